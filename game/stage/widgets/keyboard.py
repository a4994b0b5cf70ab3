"""An on-screen keyboard, for a controller or a finger."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from game.core.words import gettext, pgettext
from game.stage.colours import CREAM, PALE_GREEN, YELLOW
from game.stage.geometry import Rect
from game.stage.input.events import Key, Typed
from game.stage.render.layer import Layer
from game.stage.text.layout import SHOUT, Style
from game.stage.widgets.button import Button, Face
from game.stage.widgets.dialog import Dialog

_ROWS = ("1234567890-", "qwertyuiop'", "asdfghjkl!?", "zxcvbnm,._/")
_SHIFTED = str.maketrans("1234567890-'!?,._/", 'éèêëàäöüñç+"()&:=#')
_PITCH_PX = 68


class Field(Protocol):
    """The line of typing that a keyboard shows above its keys."""

    on_enter: Callable[[], object] | None

    def on_key(self, key: Key | Typed) -> bool: ...


class Keyboard(Dialog):
    def __init__(self, parent: Layer, make_field: Callable[[Layer, Rect], Field]) -> None:
        super().__init__(parent, 830, 500, tilt_degrees=0, order=300)
        self._field = make_field(self.sheet, Rect(-372, -222, 372, -168))
        self._field.on_enter = self.close
        self._shifted = False
        self._letters: dict[str, Button] = {}
        for row, letters in enumerate(_ROWS):
            for column, letter in enumerate(letters):
                face = Face(
                    60, 58, letter, style=Style(30, font=SHOUT, weight=0.3), line=3, tilt_degrees=column % 3 - 1
                )
                x, y = (column - 5) * _PITCH_PX, row * _PITCH_PX - 112
                self._letters[letter] = Button(self.sheet, f"key-{letter}", x, y, face, partial(self._type, letter))
        self._shift = Button(
            self.sheet,
            "key-shift",
            -306,
            178,
            Face(128, 58, pgettext("key", gettext("Shift")), colour=CREAM),
            self._toggle_shift,
        )
        Button(
            self.sheet,
            "key-space",
            -84,
            178,
            Face(296, 58, pgettext("key", gettext("Space"))),
            partial(self._field.on_key, Typed(" ")),
        )
        rub_out = partial(self._field.on_key, Key("backspace"))
        Button(self.sheet, "key-backspace", 128, 178, Face(108, 58, icon="ui/back", colour=CREAM), rub_out)
        Button(self.sheet, "key-done", 282, 178, Face(176, 58, gettext("Done"), "ui/tick", PALE_GREEN), self.close)

    def _type(self, letter: str) -> None:
        self._field.on_key(Typed(self._letters[letter].face.label))
        if self._shifted:
            self._toggle_shift()

    def _toggle_shift(self) -> None:
        self._shifted = not self._shifted
        self._shift.change(colour=YELLOW if self._shifted else CREAM)
        for letter, button in self._letters.items():
            button.change(label=letter.upper().translate(_SHIFTED) if self._shifted else letter)
