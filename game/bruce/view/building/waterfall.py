"""The moving part of a weir in the back wall: streaks that fall, and foam that churns at its foot."""

import math

from game.stage.colours import WHITE, faded
from game.stage.easing import lerp, wave
from game.stage.geometry import Rect
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

_STREAKS, _PUFFS, _FALLS_PX_PER_S = 11, 12, 70
_FOAM = "#eefff0"


class Waterfall(Canvas):
    def __init__(self, parent: Layer, area: Rect | None) -> None:
        super().__init__(parent)
        self._area = area

    def present(self, water_y: float, time_s: float) -> None:
        """It shortens as the flood rises, and the foam rides on the flood's far edge."""
        self.clear()
        if not self._area or water_y < self._area.top + 30 or not self.context.decorations:
            return
        left, top, right, bottom = self._area
        bottom, time_s = min(bottom, water_y - 24), time_s * self.context.motion
        for streak in range(_STREAKS):
            x = lerp(left + 12, right - 12, streak / (_STREAKS - 1))
            fallen = _FALLS_PX_PER_S * time_s + 37 * streak**2
            self.stroke([(x, top), (x, bottom)], 3, faded(WHITE, 0.8), wobble=0, dash=(20, 26), dash_shift=-fallen)
        for puff in range(_PUFFS):
            x, churn = lerp(left - 8, right + 8, puff / (_PUFFS - 1)), wave(time_s, 1.1, 2.4 * puff)
            size = 1.35 + 0.2 * math.sin(1.7 * puff) + 0.18 * churn
            self.sprite("bruce-moments/puff", x, bottom - 5 - 2 * churn, scale=size, flip=puff % 2 > 0, tint=_FOAM)
