"""Draws the game out of sight and without the lab's panels: for screenshots, the wipe and timing."""

import time
from typing import Any

from panda3d.core import Texture
from PIL import Image

from game.stage.render.render_target import buffer_like, picture_of
from game.stage.stage import Stage
from game.stage.window.gl_finish import GlFinish


class Easel:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._buffer: Any = None

    def picture(self) -> Image.Image:
        stage, context = self._stage, self._stage.context
        stage.screen.root.animate_all(0)
        stage.renderer.submit(stage.time_s)
        self.time_drawing()
        whole = picture_of(self._buffer)
        return whole.crop(
            (0, 0, round(context.bounds.width * context.scale), round(context.bounds.height * context.scale))
        )

    def time_drawing(self) -> float:
        """Draws what was last sent to Panda3D, and says how many seconds that took, to the last pixel."""
        stage = self._stage
        if not self._buffer or tuple(self._buffer.size) != stage.context.size_px:
            self._open()
        stage.overlay.node.hide()
        stage.window.set_active(False)
        self._buffer.set_active(True)
        started = time.perf_counter()
        try:
            stage.window.get_engine().render_frame()
        except AssertionError as error:
            if not stage.context.shaders.recover(error):
                raise
        finally:
            self._buffer.set_active(False)
            stage.window.set_active(True)
            stage.overlay.node.show()
        self._finish()
        return time.perf_counter() - started

    def close(self) -> None:
        if self._buffer:
            self._buffer.get_engine().remove_window(self._buffer)
            self._buffer = None

    def _open(self) -> None:
        self.close()
        window = self._stage.window
        self._buffer = buffer_like(window, self._stage.context.size_px, Texture("easel"))
        self._buffer.set_sort(window.get_sort() + 1)  # after the layers that bake in the same frame
        self._buffer.set_clear_color(window.get_clear_color())
        region = self._buffer.make_display_region()
        region.set_camera(next(shown.camera for shown in window.active_display_regions if shown.camera))
        region.set_clear_depth_active(True)
        self._finish = GlFinish(self._buffer)
