"""Tells of broken data files, on a note over the game and on the terminal, until they are mended."""

import sys
from dataclasses import replace
from pathlib import Path

from game.core.errors import FileError, FileNote
from game.core.files import read_text
from game.core.paths import data_roots
from game.core.words import gettext, ngettext
from game.stage.colours import CARD, INK, RED, WHITE, darker, faded, lighter
from game.stage.context import Context
from game.stage.geometry import PAGE, Rect
from game.stage.input.events import Phase, Pointer
from game.stage.render.layer import Layer
from game.stage.text.layout import LINE_HEIGHT_EM, ROUND, SHOUT, Style, wrapped
from game.stage.widgets.widget import Widget

_WIDTH_PX, _MARGIN_PX, _CODE_ROW_PX = 860, 24, 24
_PLACE = Style(25, darker(RED), SHOUT, weight=0.4)
_CAUSE = Style(22)
_CODE = Style(16, font=ROUND, weight=-0.15)
_ASIDE = Style(17, faded(INK, 0.65))


class BrokenFileNote(Widget):
    """A tap puts it away until something else breaks."""

    def __init__(self, parent: Layer, *, order: int) -> None:
        super().__init__(parent, Rect(0, 0, 0, 0), order=order)
        self.showing: list[str] = []
        self._game: Context = self.context
        self._height = 0.0

    def prepare(self) -> None:
        """Builds shaders of its own, so that it stays legible whatever is done to the game's."""
        if self.context is self._game:
            self.context = replace(self._game, shaders=self._game.shaders.as_shipped(), show_text=True)
            for vertex, fragment in (("card", "card"), ("sprite", "text"), ("sprite", "sprite")):
                self.context.shaders.program(vertex, fragment)

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.phase is Phase.RELEASE:
            self.context.mixer.play("ui/close")
            self._put_away()

    def animate(self, dt: float) -> None:
        if not (self._game.shaders.faults or self.showing):
            return
        faults = self._game.shaders.faults.distinct()
        if (messages := list(map(str, faults))) != self.showing:
            for fault in faults:
                if str(fault) not in self.showing:
                    print("cutaway:", " ".join(str(fault).splitlines()), file=sys.stderr, flush=True)
                    self.context.trace("fault", file=fault.source, place=fault.place, cause=fault.cause)
            self.showing = messages
            self._put_away()
            if faults:
                self._paint((self._game.shaders.faults.errors() or faults)[-1], len(faults) - 1)
        self.place(PAGE.centre[0], self._game.bounds.bottom - self._height - 26, -0.006)

    def _put_away(self) -> None:
        self.clear()
        self.area = Rect(0, 0, 0, 0)

    def _paint(self, fault: FileError, others: int) -> None:
        self.prepare()
        left, room = _MARGIN_PX - _WIDTH_PX / 2, _WIDTH_PX - 2 * _MARGIN_PX
        cause = wrapped(fault.cause[:300], _CAUSE, room)
        cause_px = (cause.count("\n") + 1) * _CAUSE.size * LINE_HEIGHT_EM
        excerpt = _excerpt(fault)
        code_top = 58 + cause_px
        self._height = height = code_top + len(excerpt) * _CODE_ROW_PX + 46
        self.area = Rect.around(0, height / 2, _WIDTH_PX, height)
        self.card(0, height / 2, _WIDTH_PX, height, CARD, line=4, ink=darker(RED), shadow=9)
        for row, (_, _, guilty) in enumerate(excerpt):
            y = code_top + (row + 0.5) * _CODE_ROW_PX
            self.patch(0, y, room, _CODE_ROW_PX + 1, lighter(RED, 0.72) if guilty else WHITE, radius=3)
        self.sprite("ui/tape", left - 10, 8, angle=-0.66, scale=1.1)
        self.sprite("ui/cross", -left - 8, 28, scale=0.8)
        place = ", ".join(filter(None, (_short_name(fault.source), fault.place)))
        self.text(place, left + 10, 30, _PLACE, align=0, fit=room - 50)
        self.text(cause, left, 50 + cause_px / 2, _CAUSE, align=0)
        for row, (number, code, _) in enumerate(excerpt):
            y = code_top + (row + 0.5) * _CODE_ROW_PX
            self.text(str(number), left + 38, y, _CODE, align=1)
            self.text(code, left + 54, y, _CODE, align=0, fit=room - 64)
        used = isinstance(fault, FileNote)
        aside = gettext("The game is using this file.") if used else gettext("The game is running without this change.")
        if others:
            more = ngettext("The terminal lists {count} more.", "The terminal lists {count} more.", others)
            aside = f"{aside} {more.format(count=others)}"
        self.text(aside, left, height - 26, _ASIDE, align=0, fit=room)


def _short_name(source: str) -> str:
    path = Path(source)
    return next((path.relative_to(root).as_posix() for root in data_roots() if path.is_relative_to(root)), source)


def _excerpt(fault: FileError) -> list[tuple[int, str, bool]]:
    """The line at fault and its neighbours: a missing semicolon is reported on the line after it."""
    word, _, rest = fault.place.partition(" ")
    try:
        guilty, lines = int(rest.partition(",")[0]), read_text(Path(fault.source)).split("\n")
    except (ValueError, FileError):
        return []
    numbers = range(max(1, guilty - 1), min(len(lines), guilty + 1) + 1) if word == "line" else ()
    return [(number, lines[number - 1].expandtabs(4)[:130], number == guilty) for number in numbers]
