"""Moves textures into and out of the driver between frames, so that two scenes' art is never held at once."""

from collections.abc import Callable, Iterable
from contextlib import closing
from typing import Any

from panda3d.core import Texture

from game.stage.window.gl_finish import GlFinish

_LARGE_TEXELS = 250_000


class TextureTransfer:
    """Left alone, Panda3D uploads all of a scene's textures as it is first drawn, and keeps its own copies a frame."""

    def __init__(self) -> None:
        self._window: Any = None
        self._may_be_drawn: Callable[[Texture], bool] = lambda texture: True

    def attach(self, window: Any, may_be_drawn: Callable[[Texture], bool]) -> None:
        """Until there is a window, it does nothing."""
        self._window, self._may_be_drawn = window, may_be_drawn

    def send_soon(self, texture: Texture) -> None:
        """With the next frame, whether or not that draws it."""
        if self._window:
            texture.prepare(self._window.get_gsg().get_prepared_objects())

    def send_now(self, textures: Iterable[Texture]) -> None:
        """This waits for the driver, so small ones are left to Panda3D."""
        for texture in textures:
            if self._window and texture.x_size * texture.y_size >= _LARGE_TEXELS:
                self.send_soon(texture)
                self._flush()
                if not texture.was_image_modified(self._window.get_gsg().get_prepared_objects()):
                    texture.clear_ram_image()

    def release(self, textures: Iterable[Texture]) -> None:
        """Of art that has been forgotten. Layers that are gone would hold it until Python got round to them."""
        for texture in textures:
            if not self._may_be_drawn(texture):
                texture.release_all()

    def _flush(self) -> None:
        """Reading a pixel back is Panda3D's one way to work through its queue without drawing a frame."""
        if min(self._window.get_x_size(), self._window.get_y_size()) > 0:
            with closing(GlFinish(self._window)) as finish:
                finish()
