"""A tag on a shoebox's lid: a prize, and a bar that fills as the player collects them."""

from game.stage.colours import CARD, GREEN, YELLOW
from game.stage.easing import clamp, overshoot, smooth
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.screen import Collection
from game.stage.text.layout import ROUND, Style

WIDTH_PX = 150
_HEIGHT_PX, _PRIZE_PX = 34, 44
_BAR_LEFT, _BAR_PX = -38, 104
_ARRIVAL_S, _FILL_S = 0.3, 0.7
_COUNT = Style(16, font=ROUND, weight=0)


class ProgressTag(Canvas):
    def __init__(self, parent: Layer, collection: Collection, x: float, y: float, angle: float) -> None:
        super().__init__(parent)
        self.collection = collection
        self._at = (x, y, angle)
        self._age_s = 0.0
        self.animate(0)

    def animate(self, dt: float) -> None:
        self._age_s = min(_FILL_S, self._age_s + dt) if self.context.motion else _FILL_S
        self.place(*self._at, max(0.01, overshoot(self._age_s / _ARRIVAL_S)))
        if self.cleared_for(self._age_s, self.context.show_text):
            self._paint(smooth(self._age_s / _FILL_S))

    def _paint(self, filled: float) -> None:
        won, most, middle = self.collection.won, self.collection.most, _BAR_LEFT + _BAR_PX / 2
        self.card(0, 0, WIDTH_PX, _HEIGHT_PX, CARD, radius=17, line=3, lip=0, shadow=3)
        self.patch(middle, 0, _BAR_PX, 20, "#e6dcc4", radius=10)
        if won:
            length = 14 + (_BAR_PX - 14) * clamp(won / most) * filled
            self.patch(_BAR_LEFT + length / 2, 0, length, 20, GREEN if won >= most else YELLOW, radius=10)
        self.text(f"{won} / {most}", middle, 0, _COUNT, fit=_BAR_PX - 12)
        box = self.context.sprites[self.collection.sprite].area
        scale = _PRIZE_PX / max(box.width, box.height)
        self.sprite(self.collection.sprite, -60 - box.centre[0] * scale, -2 - box.centre[1] * scale, scale=scale)
