"""The puzzle map: the campaign as pictures along a trail, with their stars, and the puzzles shared with the player."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from game.core.words import N_, gettext, ngettext
from game.doomberg.play.library.saved_puzzles import Collection
from game.doomberg.play.puzzles.files import campaign
from game.doomberg.play.puzzles.progress import PuzzleProgress
from game.doomberg.play.puzzles.puzzle import MOST_STARS, Puzzle
from game.doomberg.view.dialogs.gallery import QUIET
from game.doomberg.view.dialogs.thumbnail import draw_thumbnail
from game.doomberg.view.scene.part_drawing import draw_stars
from game.stage.colours import CARD, CREAM, INK, KRAFT, PURPLE, RED, WHITE, faded
from game.stage.geometry import Point, Rect, spline
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import SHOUT, Style
from game.stage.widgets.button import Button, Face, round_face
from game.stage.widgets.dialog import TITLE, Dialog, ask_to_delete

COLUMNS, PAGE_SIZE = 6, 24
_WIDTH, _HEIGHT, _PITCH = 166, 118, (190, 138)
_PICTURE = Rect(6 - _WIDTH / 2, 6 - _HEIGHT / 2, _WIDTH / 2 - 6, _HEIGHT / 2 - 31)
_TOP_Y = -285
_SHELVES = ((-250, "campaign", N_("Campaign"), "ui/map"), (-80, "shared", N_("Shared"), "doomberg/letter"))


def title_of(puzzle: Puzzle) -> str:
    """A shipped puzzle's name is translated, and a player's never is."""
    return gettext(puzzle.name) if puzzle in campaign().values() else puzzle.name or gettext("A puzzle")


def _spot(place: int) -> Point:
    return (place % COLUMNS - (COLUMNS - 1) / 2) * _PITCH[0], (place // COLUMNS - 1.5) * _PITCH[1] + 38


class _Poster(Button):
    def __init__(
        self, parent: Layer, place: int, puzzle: Puzzle, stars: int, on_press: Callable[[], object], *, number: int = 0
    ) -> None:
        face = Face(_WIDTH, _HEIGHT, colour=WHITE, line=2.8, tilt_degrees=1.6 * math.sin(place * 2.3))
        super().__init__(parent, f"puzzle-{place + 1}", *_spot(place), face, on_press)
        self.puzzle, self.stars, self.locked, self._number = puzzle, stars, False, number
        self.excuse = ""
        self.arrive(0.012 * place)

    def lock(self, wins_away: int) -> None:
        """A press then says how far off it is."""
        self.locked, self.sound = True, "ui/deny"
        self.on_press = partial(
            self._excuse_with,
            ngettext("Solve {count} more first", "Solve {count} more first", wins_away).format(count=wins_away),
        )

    def _excuse_with(self, words: str) -> None:
        self.excuse = words
        self.repaint()

    def paint(self) -> None:
        self.paint_paper()
        draw_thumbnail(self, self.puzzle.design(), _PICTURE, self.puzzle.zones)
        if self.locked:
            self.patch(*_PICTURE.centre, _PICTURE.width - 2, _PICTURE.height - 2, faded(CREAM, 0.66))
            self.sprite("ui/padlock", *_PICTURE.centre, scale=1.15)
        else:
            draw_stars(self, self.stars, _PICTURE.right - 30, _PICTURE.top + 1, 0.24)
        style = Style(19, RED if self.excuse else faded(INK, 0.5 if self.locked else 1), weight=0.25)
        self.text(self.excuse or title_of(self.puzzle), 0, _HEIGHT / 2 - 18, style, fit=_WIDTH - 14)
        if self._number:
            at = (_PICTURE.left + 5, _PICTURE.top + 4)
            self.disc(*at, 15, "#a59fab" if self.locked else RED, line=2.4)
            self.text(str(self._number), *at, Style(19, WHITE, SHOUT, weight=0.5))


class PuzzleMap(Dialog):
    def __init__(
        self,
        parent: Layer,
        standings: PuzzleProgress,
        collection: Collection,
        play: Callable[[Puzzle], object],
        act: Callable[[str], object],
    ) -> None:
        super().__init__(parent, 1190, 660, tilt_degrees=-0.4)
        self.add_close_button()
        self._standings, self._collection, self._play, self._act = standings, collection, play, act
        self._page = Canvas(self.sheet, order=-1)
        self.show(shared=False)

    def show(self, *, shared: bool, page: int = 0) -> None:
        self._page.remove()
        self._page = Canvas(self.sheet, order=-1)
        self._page.text(gettext("Puzzles"), -520, _TOP_Y, TITLE, align=0, fit=180)
        for x, name, label, icon in _SHELVES:
            lit = shared == (name == "shared")
            style = Style(23, CARD if lit else INK, weight=0.3)
            face = Face(158, 46, gettext(label), icon, PURPLE if lit else CARD, 0.9, style=style, line=3)
            Button(self._page, f"map-{name}", x, _TOP_Y, face, partial(self.show, shared=name == "shared"))
        puzzles = self._collection.puzzles() if shared else list(campaign().values())
        pages = max(1, math.ceil(len(puzzles) / PAGE_SIZE))
        page %= pages
        for step, name in ((-1, "back"), (1, "next")) if pages > 1 else ():
            turn = partial(self.show, shared=shared, page=page + step)
            Button(self._page, f"page-{name}", step * 592, 38, round_face(50, f"ui/{name}"), turn, order=1)
        if shared:
            self._show_shared(puzzles[page * PAGE_SIZE :][:PAGE_SIZE], page)
        else:
            self._show_campaign(page * PAGE_SIZE)

    def _show_campaign(self, first: int) -> None:
        page, stars, open_levels = self._page, self._standings.stars(), self._standings.open_levels()
        levels = list(campaign())[first:][:PAGE_SIZE]
        up_next = next((level for level in open_levels if not stars[level]), None)
        shut = [level for level in stars if level not in open_levels]
        for row in range(0, len(levels), COLUMNS):
            spots = [_spot(place) for place in range(row, min(row + COLUMNS, len(levels)))]
            knots = [(x + side * 60, y + side * 16 * (-1) ** n) for n, (x, y) in enumerate(spots) for side in (-1, 1)]
            page.stroke(spline(knots), 5, RED, dash=(0.1, 9), wobble=0)
        for place, level in enumerate(levels):
            puzzle, locked = campaign()[level], level not in open_levels
            poster = _Poster(page, place, puzzle, stars[level], partial(self._pick, puzzle), number=first + place + 1)
            if locked:
                poster.lock(shut.index(level) + 1)
            poster.change(beckons=level == up_next, colour=CREAM if locked else WHITE)
        page.card(440, _TOP_Y, 170, 44, WHITE, radius=22, line=3, angle=0.02, shadow=3)
        page.sprite("ui/star", 378, _TOP_Y - 3, scale=0.46, angle=-0.15)
        total = f"{sum(stars.values())} / {MOST_STARS * len(stars)}"
        page.text(total, 458, _TOP_Y - 1, Style(28, font=SHOUT, weight=0.6), angle=0.02)

    def _show_shared(self, puzzles: Sequence[Puzzle], number: int) -> None:
        page = self._page
        for x, action, label, icon in (
            (270, "make", gettext("Make one"), "make"),
            (450, "import", gettext("Import"), "inbox"),
        ):
            face = Face(166, 46, label, f"doomberg/{icon}", style=Style(23, weight=0.3), line=3, tilt_degrees=1)
            Button(page, f"map-{action}", x, _TOP_Y, face, partial(self._leave_for, action))
        for place, puzzle in enumerate(puzzles):
            _Poster(page, place, puzzle, self._standings.standing(puzzle).stars, partial(self._pick, puzzle))
            left, top = _spot(place)
            face = Face(34, 34, icon="ui/bin", icon_scale=0.66, round=True, line=2.4)
            Button(page, f"delete-{place + 1}", left - 72, top - 49, face, partial(self._delete, puzzle, number))
        for place in range(len(puzzles), PAGE_SIZE) if puzzles else ():
            page.card(*_spot(place), _WIDTH, _HEIGHT, faded(CREAM, 0.4), line=2, ink=KRAFT, lip=0, shadow=0, dash=8)
        if not puzzles:
            page.sprite("doomberg/letter", 0, -40, scale=2.2, angle=-0.1)
            page.text(
                gettext("Puzzles that you make, and those that friends send you, are kept here."),
                0,
                30,
                QUIET,
                fit=1100,
            )

    def _pick(self, puzzle: Puzzle) -> None:
        self.close()
        self._play(puzzle)

    def _leave_for(self, action: str) -> None:
        self.close()
        self._act(action)

    def _delete(self, puzzle: Puzzle, page: int) -> None:
        def delete() -> None:
            self._collection.discard(puzzle)
            self.show(shared=True, page=page)

        ask_to_delete(self, puzzle.name, delete)
