"""The puzzle map: five acts of pictures along a trail, with their stars, and the puzzles shared with the player."""

import math
from collections.abc import Callable
from functools import partial

from game.core.errors import FileError
from game.core.files import read_document
from game.core.mods.levels import shared_levels
from game.core.words import N_, gettext, ngettext
from game.doomberg.play.designs import SET_LABELS
from game.doomberg.play.library.saved_puzzles import Collection
from game.doomberg.play.puzzles.files import Act, acts, campaign, puzzle_in
from game.doomberg.play.puzzles.progress import OPEN_UNSOLVED, SOLVED_TO_GO_ON, PuzzleProgress
from game.doomberg.play.puzzles.puzzle import MOST_STARS, Puzzle
from game.doomberg.view.dialogs.gallery import QUIET
from game.doomberg.view.dialogs.thumbnail import draw_thumbnail
from game.doomberg.view.scene.part_drawing import draw_stars
from game.doomberg.view.sets import SETS
from game.stage.colours import CARD, CREAM, INK, KRAFT, PURPLE, RED, WHITE, YELLOW, faded, lighter
from game.stage.geometry import Point, Rect, spline
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import SHOUT, Style
from game.stage.widgets.button import Button, Face, round_face
from game.stage.widgets.dialog import TITLE, Dialog, ask_to_delete

PAGE_SIZE, _COLUMNS = 12, 4
_WIDTH, _HEIGHT, _PITCH = 204, 146, (228, 170)
_PICTURE = Rect(6 - _WIDTH / 2, 6 - _HEIGHT / 2, _WIDTH / 2 - 6, _HEIGHT / 2 - 33)
_BOARD = Rect(-362, -244, 574, 310)
_TOP_Y, _ACTS_X, _ACT_PITCH_PX = -285, -474, 111
_SHELVES = ((-250, "campaign", N_("Campaign"), "ui/map"), (-80, "shared", N_("Shared"), "doomberg/letter"))


def title_of(puzzle: Puzzle) -> str:
    """A shipped puzzle's name is translated, and a player's never is."""
    return gettext(puzzle.name) if puzzle in campaign().values() else puzzle.name or gettext("A puzzle")


def _spot(place: int, middle_x: float) -> Point:
    return middle_x + (place % _COLUMNS - (_COLUMNS - 1) / 2) * _PITCH[0], (place // _COLUMNS - 1) * _PITCH[1] + 52


class _Poster(Button):
    def __init__(
        self, parent: Layer, name: str, at: Point, puzzle: Puzzle, stars: int, on_press: Callable[[], object]
    ) -> None:
        face = Face(_WIDTH, _HEIGHT, colour=WHITE, line=2.8, tilt_degrees=1.6 * math.sin(sum(at)))
        super().__init__(parent, name, *at, face, on_press)
        self.puzzle, self.stars, self.locked = puzzle, stars, False
        self.number = 0
        self.excuse = self.byline = ""

    def lock(self, wins_away: int) -> None:
        """A press then says how far off it is."""
        self.locked, self.sound = True, "ui/deny"
        words = ngettext("Solve {count} more first", "Solve {count} more first", wins_away)
        self.on_press = partial(self._excuse_with, words.format(count=wins_away))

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
            draw_stars(self, self.stars, _PICTURE.right - 32, _PICTURE.top + 1, 0.26)
        style = Style(21, RED if self.excuse else faded(INK, 0.5 if self.locked else 1), weight=0.25)
        self.text(self.excuse or title_of(self.puzzle), 0, _HEIGHT / 2 - 19, style, fit=_WIDTH - 14)
        if self.byline:
            self.patch(0, _PICTURE.bottom - 11, _PICTURE.width - 2, 20, faded(CARD, 0.88))
            self.text(self.byline, 0, _PICTURE.bottom - 11, Style(16), fit=_PICTURE.width - 10)
        if self.number:
            at = (_PICTURE.left + 5, _PICTURE.top + 4)
            self.disc(*at, 15, "#a59fab" if self.locked else RED, line=2.4)
            self.text(str(self.number), *at, Style(19, WHITE, SHOUT, weight=0.5))


class _Ticket(Button):
    def __init__(
        self, parent: Layer, number: int, stars: int, on_press: Callable[[], object], *, is_open: bool, shown: bool
    ) -> None:
        face = Face(
            196, 100, colour=YELLOW if shown else WHITE if is_open else CREAM, line=3, tilt_degrees=math.sin(number * 2)
        )
        x, y = _ACTS_X + 8 * shown, _BOARD.top + (number + 0.5) * _ACT_PITCH_PX
        super().__init__(parent, f"act-{number + 1}", x, y, face, on_press)
        self._number, self._stars, self._is_open = number, stars, is_open

    def paint(self) -> None:
        act = acts()[self._number]
        look, window = SETS[act.set], Rect(-90, -42, -18, 38)
        self.paint_paper()
        self.fill(window.corners, look.sky[0], to=look.sky[1])
        self.stroke([(-54, 16), (-54, 37)], 7, RED, wobble=0)
        self.stroke(window.corners, 2, closed=True)
        self.sprite("doomberg/head", -54, 6, scale=1.15)
        self.sprite("doomberg/bow", -54, 26, scale=1.15)
        self.sprite(look.pastime.hat or "doomberg/cup", *((-55, -7) if look.pastime.hat else (-33, 20)), scale=1.15)
        self.text(
            gettext("Act {number}").format(number=self._number + 1), 38, -28, Style(23, font=SHOUT, weight=0.6), fit=100
        )
        self.text(gettext(SET_LABELS[act.set]), 38, -3, Style(21, weight=0.2), fit=100)
        if self._is_open:
            self.sprite("ui/star", 4, 23, scale=0.24)
            self.text(f"{self._stars} / {MOST_STARS * len(act.levels)}", 50, 24, Style(20, weight=0.3))
        else:
            self.sprite("ui/padlock", 38, 24, scale=0.75)


class PuzzleMap(Dialog):
    def __init__(
        self,
        parent: Layer,
        standings: PuzzleProgress,
        collection: Collection,
        play: Callable[[Puzzle], object],
        act: Callable[[str], object],
        level: str | None,
    ) -> None:
        """It opens at the act of `level`, or else of the first puzzle that waits to be solved."""
        super().__init__(parent, 1190, 660, tilt_degrees=-0.4)
        self.add_close_button()
        self._standings, self._collection, self._play, self._act = standings, collection, play, act
        self._page = Canvas(self.sheet, order=-1)
        stars = standings.stars()
        level = level or next((level for level in standings.open_levels() if not stars[level]), None)
        self._first_act = next((number for number, found in enumerate(acts()) if level in found.levels), 0)
        self.show_act(self._first_act)

    def show_act(self, number: int, first: int = 0) -> None:
        page, stars, open_levels = self._turn_to("campaign"), self._standings.stars(), self._standings.open_levels()
        for place, other in enumerate(acts()):
            earned, is_open = sum(stars[level] for level in other.levels), bool({*other.levels} & {*open_levels})
            _Ticket(page, place, earned, partial(self.show_act, place), is_open=is_open, shown=place == number)
        act, look = acts()[number], SETS[acts()[number].set]
        page.card(*_BOARD.centre, _BOARD.width, _BOARD.height, lighter(look.sky[1], 0.45), line=2.6, lip=0, shadow=0)
        page.text(
            gettext(act.title), _BOARD.centre[0], _BOARD.top + 22, Style(27, font=SHOUT, weight=0.7, jumble=2), fit=800
        )
        levels = act.levels[first:][:PAGE_SIZE]
        for row in range(0, len(levels), _COLUMNS):
            spots = [_spot(place, _BOARD.centre[0]) for place in range(len(levels))[row:][:_COLUMNS]]
            knots = [(x + side * 80, y + side * 16 * (-1) ** n) for n, (x, y) in enumerate(spots) for side in (-1, 1)]
            page.stroke(spline(knots), 5, RED, dash=(0.1, 9), wobble=0)
        up_next = next((level for level in act.levels if level in open_levels and not stars[level]), None)
        for place, level in enumerate(levels):
            puzzle, name = campaign()[level], f"puzzle-{list(campaign()).index(level) + 1}"
            poster = _Poster(
                page, name, _spot(place, _BOARD.centre[0]), puzzle, stars[level], partial(self._pick, puzzle)
            )
            poster.number = first + place + 1
            if level not in open_levels:
                poster.lock(_wins_until(level, act, stars, open_levels))
            poster.change(beckons=level == up_next, colour=CREAM if poster.locked else WHITE)
            poster.arrive(0.015 * place)
        self._add_page_turners(len(act.levels), first, partial(self.show_act, number), (_BOARD.left, _BOARD.right))
        page.card(440, _TOP_Y, 170, 44, WHITE, radius=22, line=3, angle=0.02, shadow=3)
        page.sprite("ui/star", 376, _TOP_Y - 3, scale=0.46, angle=-0.15)
        total = f"{sum(stars.values())} / {MOST_STARS * len(stars)}"
        page.text(total, 460, _TOP_Y - 1, Style(28, font=SHOUT, weight=0.6), angle=0.02, fit=116)

    def show_shared(self, first: int = 0) -> None:
        page = self._turn_to("shared")
        for across, action, label, icon in (
            (270, "make", gettext("Make one"), "make"),
            (450, "import", gettext("Import"), "inbox"),
        ):
            face = Face(166, 46, label, f"doomberg/{icon}", style=Style(23, weight=0.3), line=3, tilt_degrees=1)
            Button(page, f"map-{action}", across, _TOP_Y, face, partial(self._leave_for, action))
        everything = [*((puzzle, "") for puzzle in self._collection.puzzles()), *self._from_mods()]
        first = first if first < len(everything) else 0
        shown = everything[first:][:PAGE_SIZE]
        for place, (puzzle, byline) in enumerate(shown):
            (x, y), stars = _spot(place, 0), self._standings.standing(puzzle).stars
            _Poster(page, f"puzzle-{place + 1}", (x, y), puzzle, stars, partial(self._pick, puzzle)).byline = byline
            if not byline:
                face = Face(34, 34, icon="ui/bin", icon_scale=0.66, round=True, line=2.4)
                Button(page, f"delete-{place + 1}", x - 92, y - 63, face, partial(self._delete, puzzle, first))
        for place in range(len(shown), PAGE_SIZE) if shown else ():
            page.card(*_spot(place, 0), _WIDTH, _HEIGHT, faded(CREAM, 0.4), line=2, ink=KRAFT, lip=0, shadow=0, dash=8)
        if not shown:
            page.sprite("doomberg/letter", 0, -40, scale=2.2, angle=-0.1)
            page.text(
                gettext("Puzzles that you make, and those that friends send you, are kept here."),
                0,
                30,
                QUIET,
                fit=1100,
            )
        self._add_page_turners(len(everything), first, self.show_shared, (-520, 520))

    def _turn_to(self, shelf: str) -> Canvas:
        self._page.remove()
        self._page = Canvas(self.sheet, order=-1)
        self._page.text(gettext("Puzzles"), -520, _TOP_Y, TITLE, align=0, fit=180)
        for x, name, label, icon in _SHELVES:
            show = partial(self.show_shared, 0) if name == "shared" else partial(self.show_act, self._first_act)
            style = Style(23, CARD if name == shelf else INK, weight=0.3)
            face = Face(158, 46, gettext(label), icon, PURPLE if name == shelf else CARD, 0.9, style=style, line=3)
            Button(self._page, f"map-{name}", x, _TOP_Y, face, show)
        return self._page

    def _add_page_turners(self, count: int, first: int, show: Callable[[int], object], xs: Point) -> None:
        pages = math.ceil(count / PAGE_SIZE)
        for step, name, x in ((-1, "back", xs[0]), (1, "next", xs[1])) if pages > 1 else ():
            turn = partial(show, (first + step * PAGE_SIZE) % (pages * PAGE_SIZE))
            Button(self._page, f"page-{name}", x, 52, round_face(46, f"ui/{name}"), turn, order=1)

    def _from_mods(self) -> list[tuple[Puzzle, str]]:
        found = []
        for level in shared_levels("doomberg"):
            try:
                found.append(
                    (puzzle_in(read_document(level.path)), " · ".join(filter(None, (level.mod, level.author))))
                )
            except FileError as error:
                self.overlay.notices.tell(str(error))
        return found

    def _pick(self, puzzle: Puzzle) -> None:
        self.close()
        self._play(puzzle)

    def _leave_for(self, action: str) -> None:
        self.close()
        self._act(action)

    def _delete(self, puzzle: Puzzle, first: int) -> None:
        def delete() -> None:
            self._collection.discard(puzzle)
            self.show_shared(first)

        ask_to_delete(self, puzzle.name, delete)


def _wins_until(level: str, act: Act, stars: dict[str, int], open_levels: list[str]) -> int:
    """How many more puzzles have to be solved before a locked one opens."""
    shut = [other for other in act.levels if other not in open_levels]
    if len(shut) < len(act.levels):
        return shut.index(level) + 1
    wins = max(0, shut.index(level) + 1 - OPEN_UNSOLVED)
    for earlier in reversed(acts()[: acts().index(act)]):
        wins += max(0, SOLVED_TO_GO_ON - sum(bool(stars[other]) for other in earlier.levels))
        if {*earlier.levels} & {*open_levels}:
            break
    return wins
