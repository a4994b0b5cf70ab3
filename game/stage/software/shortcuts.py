"""All that is done only to spare a software driver. The renderer imports this, and nothing else from here."""

from typing import Any

from game.stage.context import Context
from game.stage.render.camera import PageCamera
from game.stage.render.layer import Layer
from game.stage.software.background_cache import BackgroundCache
from game.stage.software.constants import with_constants
from game.stage.software.early_flush import EarlyFlush
from game.stage.software.gl import RawGl
from game.stage.software.impostors import Impostors
from game.stage.software.layer_cache import LayerCache

_SOFTWARE_DRIVERS = ("llvmpipe", "softpipe", "Apple Software Renderer", "D3D12 (Microsoft Basic Render")


def is_software(window: Any) -> bool:
    return bool(window.get_gsg().get_driver_renderer().startswith(_SOFTWARE_DRIVERS))


class SoftwareShortcuts:
    def __init__(self, context: Context) -> None:
        self._shaders = context.shaders
        self._shaders.set_rewrite(with_constants)
        gl = RawGl.load()
        self.background = BackgroundCache(context, gl) if gl else None
        self.impostors = Impostors(context)
        self.layers = LayerCache(context)
        self._early_flush = EarlyFlush(gl) if gl else None

    def update(self, layers: list[Layer], clock_s: float, camera: PageCamera) -> None:
        """Call it before each frame, with every layer that the camera will draw, from back to front."""
        self.impostors.update(layers)
        if self.background is not None:
            layers = self.background.update(layers, clock_s, camera)
        self.layers.update(layers)
        if self._early_flush:
            self._early_flush.update(layers)

    def close(self) -> None:
        self.drop()
        self._shaders.set_rewrite(None)

    def drop(self) -> None:
        """Leaves every layer to draw itself again."""
        if self.background is not None:
            self.background.drop()
        self.impostors.update([])
        self.layers.update([])
        if self._early_flush:
            self._early_flush.update([])
