"""A paper note that drops in from the top of the window, says something, and leaves."""

from game.stage.colours import YELLOW, lighter
from game.stage.easing import overshoot
from game.stage.geometry import PAGE
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import LINE_HEIGHT_EM, Style, text_width, wrapped

_STYLE = Style(24)
_SLIDE_S, _SHORTEST_S = 0.3, 2.0
_LETTERS_READ_PER_S = 14


class Notices(Canvas):
    def __init__(self, parent: Layer, *, order: int) -> None:
        super().__init__(parent, order=order)
        self.showing = ""
        self._waiting: dict[str, bool] = {}
        self._urgent = False
        self._age_s = self._life_s = self._height = 0.0

    def tell(self, message: str, *, urgent: bool = False) -> None:
        """An `urgent` one stays until there has been time to read it, whatever the player does."""
        if message != self.showing:
            self._waiting[message] = urgent
        else:
            self._life_s = max(self._life_s, self._age_s + _SHORTEST_S)

    def make_way(self) -> None:
        """The player has gone on to something else."""
        if not self._urgent:
            self._life_s = min(self._life_s, self._age_s + _SLIDE_S)

    def dismiss(self) -> None:
        self._waiting.clear()
        self.showing = ""
        self.clear()

    def animate(self, dt: float) -> None:
        if not self.showing:
            if not self._waiting:
                return
            message = next(iter(self._waiting))
            self._urgent = self._waiting.pop(message)
            self._show(message)
        self._age_s += dt
        left_s = self._life_s - self._age_s
        lowered = overshoot(min(self._age_s, left_s) / _SLIDE_S)
        size = min(self.context.ui_scale, 1.4)
        y = self.context.bounds.top + size * (lowered * (1.5 * self._height + 18) - self._height)
        self.place(PAGE.centre[0], y, -0.01, size)
        if left_s <= 0:
            self.showing = ""
            self.clear()

    def _show(self, message: str) -> None:
        self.showing, self._age_s, self._life_s = message, 0.0, _SHORTEST_S + len(message) / _LETTERS_READ_PER_S
        text = wrapped(message, _STYLE, 820)
        self._height = (text.count("\n") + 1) * _STYLE.size * LINE_HEIGHT_EM + 28
        self.card(0, 0, text_width(text, _STYLE) + 56, self._height, lighter(YELLOW, 0.6), radius=6, line=3)
        self.text(text, 0, -2, _STYLE)
        self.context.mixer.play("ui/notice")
