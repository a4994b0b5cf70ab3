"""Waits until the graphics driver has really drawn what it was sent."""

from panda3d.core import GraphicsOutput


class GlFinish:
    """Panda3D offers no glFinish, but reading one pixel back has to wait for all the others."""

    def __init__(self, target: GraphicsOutput) -> None:
        self._pixel = target.make_display_region(0, 1 / target.get_x_size(), 0, 1 / target.get_y_size())
        self._pixel.set_active(False)

    def __call__(self) -> None:
        self._pixel.get_screenshot()

    def close(self) -> None:
        self._pixel.window.remove_display_region(self._pixel)
