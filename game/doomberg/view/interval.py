"""The sign that comes down on strings while a run is paused."""

from game.stage.canvas import Canvas
from game.stage.colours import BLUE, CARD, INK
from game.stage.draw.text import SHOUT, Style
from game.stage.easing import clamp, overshoot, wave
from game.stage.geometry import PAGE
from game.stage.layer import Layer

_HANGS_AT_Y, _LOWERING_S = 104, 0.3


class IntervalSign(Canvas):
    def __init__(self, parent: Layer) -> None:
        super().__init__(parent)
        self.lowered = False
        self._down = self._time_s = 0.0
        self._sign = sign = Canvas(self)
        for x in (-70, 70):
            sign.stroke([(x, -_HANGS_AT_Y), (x, -20)], 1.8, wobble=0)
        sign.card(0, 0, 196, 50, CARD, line=3)
        for x in (-74, -62):
            sign.card(x, -2, 8, 24, BLUE, radius=2, line=2, lip=0, shadow=0)
        sign.text("PAUSED", 18, -2, Style(28, INK, SHOUT, weight=0.6, jumble=2.5, spacing=1))
        sign.visible = False

    def animate(self, dt: float) -> None:
        step = dt / _LOWERING_S if self.kit.motion else 1
        self._down, self._time_s = clamp(self._down + (step if self.lowered else -step)), self._time_s + dt
        self._sign.visible = self._down > 0
        if self._down:
            sway = 0.02 * wave(self._time_s, 2.8) * self.kit.motion
            self._sign.place(PAGE.centre[0], 20 + (_HANGS_AT_Y - 20) * overshoot(self._down), sway)
