"""The layer over every screen, which holds the shell's menus and the notices."""

from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.widgets.notice import Notices


class Overlay(Canvas):
    """Whole-screen passes leave it alone."""

    def __init__(self, root: Layer, *, order: int) -> None:
        super().__init__(root, order=order)
        self.notices = Notices(self, order=1_000)


def overlay_above(layer: Layer) -> Overlay:
    """The overlay of the tree that a layer is in."""
    while layer.parent:
        layer = layer.parent
    return next(child for child in layer.children if isinstance(child, Overlay))
