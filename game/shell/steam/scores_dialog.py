"""The leaderboards: a game's boards down the left, and the player and their friends on the right."""

import math
from collections.abc import Callable
from functools import partial

from game import catalog
from game.catalog import Game
from game.core.awards import Score
from game.core.words import gettext
from game.stage.colours import CARD, CREAM, DARK_GREEN, INK, PALE_GREEN, WHITE, YELLOW, faded, lighter
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import SHOUT, Style, wrapped
from game.stage.widgets.button import Button, Face, round_face
from game.stage.widgets.dialog import Dialog
from game.steam.leaderboards import Entry, Standings

SCORES_FACE = Face(54, 52, icon="ui/star", icon_scale=0.4, tilt_degrees=2)
"""Of the button that opens it."""
_ROWS = 7
_TOP_Y, _PITCH_PX = -112, 50
_BOARDS_X, _TABLE_X, _TABLE_PX = -285, 165, 520
_MEDALS = (YELLOW, "#d5dbe3", "#e0a266")


class ScoresDialog(Dialog):
    def __init__(
        self,
        parent: Layer,
        game: Game | None,
        scores_of: Callable[[Game], list[Score]],
        fetch: Callable[[Game, Score, Callable[[Standings], object]], object],
    ) -> None:
        super().__init__(parent, 940, 610, gettext("Friends’ scores"), tilt_degrees=0.5, order=150)
        self._scores_of, self._fetch = scores_of, fetch
        self._page, self._table = Canvas(self.sheet), Canvas(self.sheet)
        self.add_close_button()
        self._turn_to(game or next(iter(catalog.GAMES.values())))

    def _turn_to(self, game: Game) -> None:
        self._game, self._scores = game, self._scores_of(game)
        self._choose(0)

    def _choose(self, chosen: int) -> None:
        self._page.remove()
        self._page = page = Canvas(self.sheet)
        self._table = Canvas(page)
        for place, game in enumerate(catalog.GAMES.values()):
            face = Face(270, 50, gettext(game.title), colour=_lit(game is self._game), line=3)
            Button(page, f"scores-{game.name}", (place - 1) * 286, -190, face, partial(self._turn_to, game))
        if not self._scores:
            self._say(gettext("There are no scores while a mod changes this game’s rules."), x=0)
            return
        first = chosen - chosen % _ROWS
        for row, score in enumerate(self._scores[first : first + _ROWS]):
            face = Face(280, 42, score.title, colour=_lit(first + row == chosen), style=Style(22, weight=0.3), line=2.5)
            y = _TOP_Y + row * _PITCH_PX
            Button(page, f"board-{score.board}", _BOARDS_X, y, face, partial(self._choose, first + row))
        self._add_page_turners(first // _ROWS)
        self._say(gettext("Asking Steam…"))
        self._fetch(self._game, self._scores[chosen], partial(self._show, page, self._scores[chosen]))

    def _add_page_turners(self, number: int) -> None:
        if (pages := math.ceil(len(self._scores) / _ROWS)) > 1:
            counter = gettext("Page {page} of {pages}").format(page=number + 1, pages=pages)
            self._page.text(counter, _BOARDS_X, 250, Style(21, weight=0.3), fit=170)
            for step, name in ((-1, "back"), (1, "next")):
                turn = partial(self._choose, (number + step) % pages * _ROWS)
                Button(self._page, f"boards-{name}", _BOARDS_X + step * 116, 250, round_face(44, f"ui/{name}"), turn)

    def _show(self, page: Canvas, score: Score, standings: Standings) -> None:
        if page is not self._page or not self.parent:
            return
        if not standings:
            unreachable = gettext("Steam cannot be reached. Your scores are kept, and will be sent later.")
            self._say(unreachable if standings is None else gettext("Nobody has a score here yet. Be the first!"))
            return
        self._clear_table()
        ranked = list(enumerate(standings, 1))
        mine_below = [row for row in ranked[_ROWS:] if row[1].mine]
        for row, (rank, entry) in enumerate([*ranked[: _ROWS - len(mine_below)], *mine_below]):
            self._draw_entry(_TOP_Y + 16 + row * _PITCH_PX, rank, entry, score.describe(entry.score))

    def _draw_entry(self, y: float, rank: int, entry: Entry, value: str) -> None:
        table, left, right = self._table, _TABLE_X - _TABLE_PX / 2, _TABLE_X + _TABLE_PX / 2
        if entry.mine:
            table.patch(_TABLE_X, y, _TABLE_PX - 24, _PITCH_PX - 6, PALE_GREEN, radius=10)
        table.disc(left + 42, y, 18, _MEDALS[rank - 1] if rank <= len(_MEDALS) else CARD, line=2.4)
        table.text(str(rank), left + 42, y - 1, Style(22, font=SHOUT, weight=0.4), fit=28)
        table.text(entry.name, left + 76, y, Style(27), align=0, fit=280)
        table.text(value, right - 28, y, Style(27, DARK_GREEN, SHOUT, 0.4), align=1, fit=125)

    def _say(self, message: str, x: float = _TABLE_X) -> None:
        self._clear_table(x)
        style = Style(26, faded(INK, 0.7))
        self._table.text(wrapped(message, style, _TABLE_PX - 80), x, 60, style)

    def _clear_table(self, x: float = _TABLE_X) -> None:
        self._table.clear()
        self._table.card(x, 68, _TABLE_PX, 404, WHITE, line=2.5, lip=0, shadow=3)
        for row in range(_ROWS):
            y = _TOP_Y + 16 + (row + 0.5) * _PITCH_PX
            self._table.stroke([(x - _TABLE_PX / 2 + 16, y), (x + _TABLE_PX / 2 - 16, y)], 1.3, faded("#9cc2e0", 0.5))


def _lit(chosen: bool) -> str:
    return lighter(YELLOW, 0.2) if chosen else CREAM
