"""Takes a typed number for a slider, or a hex colour for a picker."""

import re
from collections.abc import Callable

from game.core.words import gettext
from game.stage.colours import INK, PALE_GREEN, RED, darker, faded, rgba
from game.stage.geometry import Rect
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.shaders.uniforms import Numbers
from game.stage.text.layout import Style
from game.stage.widgets.button import Button, Face
from game.stage.widgets.dialog import Dialog
from game.stage.widgets.field import TextField

_LARGEST = 1e9


def number_in(text: str) -> Numbers:
    """With a decimal point or comma. Nothing, if it is not one."""
    try:
        number = float(text.replace(",", ".").replace("−", "-").strip().removesuffix("f"))
    except ValueError:
        return ()
    return (number,) if abs(number) <= _LARGEST else ()


def colour_in(text: str) -> Numbers:
    """Three, four, six or eight hex digits. Nothing, if it is not that."""
    found = re.fullmatch(r"(?:#|0x)?([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})", text.strip().lower())
    if not found:
        return ()
    digits = found[1] if len(found[1]) > 4 else "".join(2 * digit for digit in found[1])
    return tuple(round(part, 4) for part in rgba(f"#{digits}")[: len(digits) // 2])


class TypingDialog(Dialog):
    def __init__(
        self, parent: Layer, name: str, value: str, *, colour: bool, then: Callable[[Numbers], object]
    ) -> None:
        super().__init__(parent, 480, 290, name, dim=0.2)
        self._read, self._then = colour_in if colour else number_in, then
        self._hint = gettext("Type a colour such as #ffcf45.") if colour else gettext("Type a number such as 0.25.")
        self.add_close_button()
        self._field = TextField(self.sheet, "typed", Rect(-190, -52, 190, 2), value=value, on_enter=self._take)
        self._field.editor.select(0, len(value))
        self._line = Canvas(self.sheet)
        self._say(faded(INK, 0.7))
        Button(
            self.sheet, "ok", 0, 92, Face(170, 54, gettext("OK"), "ui/tick", PALE_GREEN, tilt_degrees=1.2), self._take
        )

    def _say(self, colour: str) -> None:
        self._line.clear()
        self._line.text(self._hint, 0, 30, Style(22, colour), fit=420)

    def _take(self) -> None:
        if numbers := self._read(self._field.value):
            self.close()
            self._then(numbers)
        else:
            self.context.mixer.play("ui/deny")
            self._say(darker(RED))
