"""Every language, under its own name, so that a player who cannot read the present one can still leave it."""

from collections.abc import Callable
from functools import partial

from game.core import words
from game.core.languages import language_names
from game.core.words import gettext
from game.stage.colours import CARD, YELLOW, lighter
from game.stage.render.layer import Layer
from game.stage.text.layout import Style
from game.stage.widgets.button import Button, Face
from game.stage.widgets.dialog import Dialog

_WIDTH_PX, _ROW_PITCH_PX, _MOST_ROWS = 700, 72, 6


class LanguagePicker(Dialog):
    def __init__(self, parent: Layer, choose: Callable[[str], object]) -> None:
        names = language_names()
        columns = max(2, -(-len(names) // _MOST_ROWS))
        height = 190 + -(-len(names) // columns) * _ROW_PITCH_PX
        super().__init__(parent, _WIDTH_PX, height, gettext("Language"), tilt_degrees=0.7, order=200)
        self._choose = choose
        self.add_close_button()
        pitch = (_WIDTH_PX - 60) / columns
        for place, (code, name) in enumerate(names.items()):
            row, column = divmod(place, columns)
            colour = lighter(YELLOW, 0.2) if code == words.language() else CARD
            face = Face(pitch - 22, 56, name, colour=colour, tilt_degrees=(1.0, -1.2, -0.6)[place % 3])
            x, y = (column - (columns - 1) / 2) * pitch, 132 - height / 2 + row * _ROW_PITCH_PX
            Button(self.sheet, f"language-{code}", x, y, face, partial(self._pick, code))
        note = gettext("The translations were made by AI models. Bruce speaks English.")
        self.sheet.text(note, 0, height / 2 - 52, Style(21, "#6f6572"), fit=_WIDTH_PX - 70)

    def _pick(self, code: str) -> None:
        self.close()
        self._choose(code)
