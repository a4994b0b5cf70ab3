"""Draws a scene into a texture, once, as the next frame is drawn."""

from typing import Any

from panda3d.core import FrameBufferProperties, NodePath, SamplerState, Texture
from PIL import Image

from game.stage.geometry import Rect
from game.stage.render.camera import PageCamera

_BAKING_SORT = -100
_NEAREST = SamplerState()
_NEAREST.minfilter = _NEAREST.magfilter = SamplerState.FT_nearest
_NEAREST.wrap_u = _NEAREST.wrap_v = SamplerState.WM_clamp


def show_pixel_for_pixel(node: "NodePath[Any]", texture: Texture) -> None:
    """Where a texture's pixels lie on the window's own, the cheapest filter is exact."""
    node.set_texture(texture, _NEAREST)


def buffer_like(window: Any, size_px: tuple[int, int], texture: Texture) -> Any:
    """A software driver compiles each shader again for each pixel format, so this asks for the window's own."""
    wants = FrameBufferProperties()
    wants.rgb_color = True
    wants.color_bits = wants.alpha_bits = 1  # any number, which leaves the order of the channels to the driver too
    wants.set_depth_bits(window.get_fb_properties().depth_bits)
    buffer = window.make_texture_buffer(texture.name, *size_px, texture, False, wants)
    buffer.set_sort(_BAKING_SORT)
    texture.minfilter = texture.magfilter = SamplerState.FT_linear
    texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    return buffer


def picture_of(target: Any) -> Image.Image:
    """What a window or buffer last drew."""
    texture = target.get_screenshot()
    size = (texture.get_x_size(), texture.get_y_size())
    return Image.frombytes("RGB", size, bytes(texture.get_ram_image_as("RGB")), "raw", "RGB", 0, -1)


class RenderTarget:
    def __init__(
        self, window: Any, scene: "NodePath[Any]", area: Rect, size_px: tuple[int, int], texture: Texture
    ) -> None:
        self._buffer = buffer_like(window, size_px, texture)
        self._buffer.set_clear_color((0, 0, 0, 0))
        self._buffer.set_clear_color_active(True)
        self._buffer.set_one_shot(True)
        PageCamera(self._buffer, scene).look_at(area, size_px)

    @property
    def done(self) -> bool:
        # With a window system, a buffer opens only at the next drawn frame, and is not active until then either.
        return bool(self._buffer and self._buffer.is_valid() and not self._buffer.is_active())

    def close(self) -> None:
        """Frees all but the texture."""
        if self._buffer:
            self._buffer.get_engine().remove_window(self._buffer)
            self._buffer = None
