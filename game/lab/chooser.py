"""A sheet of every scene and swatch to pick from."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.words import N_, gettext
from game.lab.panel import LABEL
from game.lab.subject import effects
from game.shell.scenes import scenes
from game.stage.colours import CARD, INK, PURPLE, faded, lighter
from game.stage.render.layer import Layer
from game.stage.text.layout import Style
from game.stage.widgets.button import Button, Face
from game.stage.widgets.dialog import Dialog

_WIDTH_PX, _COLUMNS, _PITCH_PX, _HEADING_PX = 1080, 6, 52, 40
_MOST_ROWS = 9
_HEADING = Style(23, faded(INK, 0.8))
_KEYS = N_(
    "Space plays and pauses.   Left and Right step, by a second with Shift.   Home goes to the start.\n"
    "W wipes.   B pins the look to compare with.   P takes a photo.   M opens your mod.\n"
    "Ctrl+S saves values.   Tab hides the panels."
)


class Chooser(Dialog):
    def __init__(self, parent: Layer, showing: str, show: Callable[[str], object]) -> None:
        names = list(scenes())
        swatches = [name for name in effects() if name not in names][: (_MOST_ROWS - _rows(names)) * _COLUMNS]
        groups = {gettext("The real games"): names, gettext("One effect on a swatch"): swatches}
        height = 180 + sum(_HEADING_PX + _PITCH_PX * _rows(group) for group in groups.values())
        super().__init__(parent, _WIDTH_PX, height, gettext("What shall we look at?"), tilt_degrees=-0.4)
        self._show = show
        self.add_close_button()
        top, pitch = 76 - height / 2, (_WIDTH_PX - 60) / _COLUMNS
        for heading, group in groups.items():
            self.sheet.text(heading, 38 - _WIDTH_PX / 2, top + 18, _HEADING, align=0)
            for place, name in enumerate(group):
                x = (place % _COLUMNS - (_COLUMNS - 1) / 2) * pitch
                y = top + _HEADING_PX + (place // _COLUMNS + 0.45) * _PITCH_PX
                colour = lighter(PURPLE, 0.6) if name == showing else CARD
                face = Face(pitch - 14, 40, name, colour=colour, style=LABEL, line=3, tilt_degrees=place % 3 - 1)
                Button(self.sheet, f"show-{name}", x, y, face, partial(self._choose, name))
            top += _HEADING_PX + _PITCH_PX * _rows(group)
        self.sheet.text(gettext(_KEYS), 0, top + 48, Style(19, faded(INK, 0.7)), fit=_WIDTH_PX - 60)

    def _choose(self, name: str) -> None:
        self.close()
        self._show(name)


def _rows(names: Sequence[str]) -> int:
    return -(-len(names) // _COLUMNS)
