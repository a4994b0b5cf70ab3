"""A layer that takes the pointer."""

from game.stage.geometry import Rect
from game.stage.input.events import Key, Pointer, Typed
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.widgets.overlay import Overlay, overlay_above


class Widget(Canvas):
    """The frontmost widget under a press gets it, and the rest of that drag. The screen gets what is left."""

    modal = False
    """While a modal widget is in view, nothing behind it gets any input."""

    def __init__(self, parent: Layer, area: Rect, *, name: str = "", order: int = 0) -> None:
        super().__init__(parent, order=order)
        self.area = area
        self.name = name
        """Named widgets are what `--trace` lists and a controller snaps to."""
        self.hovered = False

    @property
    def overlay(self) -> Overlay:
        return overlay_above(self)

    def holds(self, x: float, y: float) -> bool:
        return self.area.holds(*self.from_page(x, y)) and not self.clipped_away(x, y)

    def on_pointer(self, pointer: Pointer) -> None:
        """A press on this widget, and the moves and release that follow it."""

    def on_action(self, action: str) -> bool:
        """Whether it took the action."""
        return False

    def on_key(self, key: Key | Typed) -> bool:
        """Whether it took the key before that could become an action: for typing."""
        return False
