"""Choosing the sandbox's set."""

import math
from collections.abc import Callable
from functools import partial

from game.core.words import gettext
from game.doomberg.play.designs import SET_LABELS, blank_design, on_set
from game.doomberg.sim.design import SetName
from game.doomberg.view.dialogs.gallery import QUIET
from game.doomberg.view.dialogs.thumbnail import draw_thumbnail
from game.doomberg.view.sets import SETS
from game.stage.colours import WHITE, YELLOW
from game.stage.geometry import Rect
from game.stage.render.layer import Layer
from game.stage.text.layout import SHOUT, Style
from game.stage.widgets.button import Button, Face
from game.stage.widgets.dialog import Dialog

_WIDTH, _HEIGHT, _COLUMNS = 330, 206, 3
_PICTURE = Rect(8 - _WIDTH / 2, 8 - _HEIGHT / 2, _WIDTH / 2 - 8, _HEIGHT / 2 - 42)


class _SetButton(Button):
    def paint(self) -> None:
        set_name = SetName(self.name.removeprefix("set-"))
        self.paint_paper()
        draw_thumbnail(self, on_set(blank_design(), set_name), _PICTURE)
        face = next(hanging for hanging in SETS[set_name].hangings if hanging.has_face)
        for sprite in filter(None, (face.rim, face.sprite)):
            self.sprite(sprite, _PICTURE.right - 44, _PICTURE.top + 36, scale=0.5)
        self.text(
            gettext(SET_LABELS[set_name]), 0, _HEIGHT / 2 - 24, Style(25, font=SHOUT, weight=0.5), fit=_WIDTH - 20
        )


class SetsDialog(Dialog):
    def __init__(self, parent: Layer, current: SetName, move_to: Callable[[SetName], object]) -> None:
        super().__init__(parent, 1110, 600, gettext("Choose a set"))
        self.add_close_button()
        self._move_to = move_to
        names = list(SetName)
        for place, name in enumerate(names):
            row, column = divmod(place, _COLUMNS)
            across = len(names[row * _COLUMNS :][:_COLUMNS])
            face = Face(
                _WIDTH, _HEIGHT, colour=YELLOW if name is current else WHITE, tilt_degrees=1.2 * math.sin(place * 2)
            )
            x, y = (column - (across - 1) / 2) * (_WIDTH + 22), row * (_HEIGHT + 20) - 106
            _SetButton(self.sheet, f"set-{name}", x, y, face, partial(self._pick, name)).arrive(0.03 * place)
        self.sheet.text(gettext("Your parts stay. On the moon, they fall more slowly."), 0, 258, QUIET, fit=1000)

    def _pick(self, name: SetName) -> None:
        self.close()
        self._move_to(name)
