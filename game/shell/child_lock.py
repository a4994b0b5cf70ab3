"""The padlock that stands between a locked game and the hub."""

import math
from collections.abc import Callable
from dataclasses import replace

from game.core.words import gettext
from game.stage.colours import CREAM, GREEN, INK, faded
from game.stage.geometry import Rect, arc
from game.stage.input.events import Phase, Pointer
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import Style
from game.stage.widgets.button import Button, round_face
from game.stage.widgets.dialog import Dialog
from game.stage.widgets.widget import Widget

LOCKED_GAME = "bruce"
HOLD_S = 3.0


class ChildLock(Dialog):
    def __init__(self, parent: Layer, on_unlock: Callable[[], object], on_close: Callable[[], object]) -> None:
        super().__init__(parent, 560, 340, order=200, on_close=on_close)
        self.sheet.text(gettext("Grown-ups: hold the padlock for 3 seconds."), 0, 122, Style(26), fit=510)

        def unlock() -> None:
            self.close()
            on_unlock()

        _Padlock(self.sheet, unlock).place(-125, -30)
        Button(self.sheet, "stay", 115, -30, replace(round_face(170, "ui/play-light", GREEN), beckons=True), self.close)


class _Padlock(Widget):
    def __init__(self, parent: Canvas, on_held: Callable[[], object]) -> None:
        super().__init__(parent, Rect.around(0, 0, 120, 120), name="padlock")
        self._on_held = on_held
        self._held_s: float | None = None

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.phase is Phase.PRESS:
            self._held_s = 0.0
            self.context.mixer.play("ui/press")
        elif pointer.phase is Phase.RELEASE or not self.holds(pointer.x, pointer.y):
            self._held_s = None

    def animate(self, dt: float) -> None:
        self.clear()
        self.card(0, 0, 96, 96, CREAM, radius=48, line=4)
        self.sprite("ui/padlock", 0, -2, scale=1.7)
        self.stroke(arc(0, 0, 62), 8, faded(INK, 0.12))
        if self._held_s is not None:
            self._held_s += dt
            self.stroke(arc(0, 0, 62, start=-math.pi / 2, end=math.tau * (self._held_s / HOLD_S - 0.25)), 8, GREEN)
            if self._held_s >= HOLD_S:
                self._held_s = None
                self.context.later(self._on_held)
