"""The suggested curve: dashes that draw themselves, then march the way to go."""

from game.stage.colours import GREEN, faded
from game.stage.easing import smooth
from game.stage.geometry import Points
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

_DRAWN_IN_S = 0.7
_MARCH_PX_PER_S = 26


class Hint(Canvas):
    def __init__(self, parent: Layer) -> None:
        super().__init__(parent)
        self.visible = False
        self._line: Points = ()
        self._age_s = 0.0

    def show(self, line: Points) -> None:
        self.visible, self._line, self._age_s = True, line, 0.0

    def advance(self, dt: float) -> None:
        if not self.visible:
            return
        self._age_s += dt
        line = self._line[: max(2, round(len(self._line) * smooth(self._age_s / _DRAWN_IN_S)))]
        self.clear()
        shift = -self._age_s * _MARCH_PX_PER_S * self.context.motion
        self.stroke(line, 9, faded(GREEN, 0.55), dash=(14, 19), dash_shift=shift)
        for end in (line[0], line[-1]):
            self.disc(*end, 11, faded(GREEN, 0.5))
