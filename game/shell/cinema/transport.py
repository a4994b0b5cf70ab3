"""The strip of film along the bottom of a replay, with its knob."""

from collections.abc import Callable

from game.stage.colours import CARD, INK, RED, YELLOW, faded
from game.stage.easing import clamp
from game.stage.geometry import Rect
from game.stage.input.events import Phase, Pointer
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.widgets.widget import Widget


class FilmStrip(Widget):
    """`on_drag` gets the share of the way along, and whether the knob was let go there."""

    def __init__(self, parent: Layer, left: float, right: float, on_drag: Callable[[float, bool], object]) -> None:
        super().__init__(parent, Rect(left - 16, -32, right + 16, 32), name="film")
        self._left, self._length, self._on_drag = left, right - left, on_drag
        self._share = 0.0
        self.card(left + self._length / 2, 0, self._length + 16, 36, INK, radius=5, line=0, lip=0, shadow=0)
        for y in (-12, 12):
            self.stroke([(left, y), (right, y)], 4, CARD, wobble=0, dash=(2, 11))
        self._knob = Canvas(self)

    def show(self, share: float, ready: float) -> None:
        """The film is pale as far as it has loaded."""
        x = self._left + share * self._length
        self._knob.clear()
        self._knob.patch(
            self._left + ready * self._length / 2, 0, ready * self._length, 12, faded(CARD, 0.35), radius=3
        )
        self._knob.patch((self._left + x) / 2, 0, x - self._left, 12, YELLOW, radius=3)
        self._knob.card(x, 0, 22, 50, RED, radius=8, line=3, shadow=3)

    def on_pointer(self, pointer: Pointer) -> None:
        if self.context.bounds.grown(2000).holds(pointer.x, pointer.y):
            self._share = clamp((self.from_page(pointer.x, pointer.y)[0] - self._left) / self._length)
        self._on_drag(self._share, pointer.phase is Phase.RELEASE)
