"""Doom the NPC quickly enough, and the piano that was meant for it turns up late."""

from collections.abc import Callable

from game.core.words import gettext
from game.doomberg.sim import arena
from game.stage.easing import clamp, wave
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import Style

ARRIVES_S, FALL_S = 1.1, 0.8
SHOW_S = 2.9
"""From the doom until the joke has landed, and the score may follow."""
_NOTE = Style(19, weight=0.2)


class LatePiano(Canvas):
    def __init__(self, parent: Layer, on_landing: Callable[[float, float], object]) -> None:
        super().__init__(parent)
        self._on_landing = on_landing
        self._age_s: float | None = None
        self._x = 0.0

    def order_one(self) -> None:
        self._age_s = 0.0

    def cancel(self) -> None:
        self._age_s = None
        self.clear()

    def present(self, dt: float, target_x: float) -> None:
        if self._age_s is None:
            return
        before, self._age_s = self._age_s - ARRIVES_S, self._age_s + dt
        falling_s = self._age_s - ARRIVES_S
        if before < FALL_S:
            self._x = clamp(target_x, arena.LEFT + 70, arena.RIGHT - 80)
        if before < 0 <= falling_s:
            self.context.mixer.play("doomberg/whistle")
        if before < FALL_S <= falling_s:
            self.context.mixer.play("doomberg/piano")
            self._on_landing(self._x, arena.GROUND)
        self.clear()
        if falling_s < 0:
            return
        landed_s = max(0.0, falling_s - FALL_S)
        squash = 0.25 * wave(landed_s, 0.3) * 0.01**landed_s
        y = (arena.GROUND - 12) * clamp(falling_s / FALL_S) ** 2
        self.model("doomberg/piano", self._x, y, angle=-0.06, scale=1 + squash, scale_y=1 - squash)
        self.card(self._x - 4, y - 128, 128, 50, radius=4, line=2.4, angle=0.07, lip=3, shadow=3)
        self.text(gettext("Sorry I'm late.\nDid I miss it?"), self._x - 4, y - 130, _NOTE, angle=0.07, fit=118)
