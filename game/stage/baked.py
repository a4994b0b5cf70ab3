"""Scenery that is drawn once into a texture, with paper grain, instead of every frame."""

from collections.abc import Callable
from typing import Any

from panda3d.core import ColorBlendAttrib, FrameBufferProperties, SamplerState, Texture

from game.stage.camera import PageCamera
from game.stage.canvas import Canvas
from game.stage.draw.runs import Effect
from game.stage.geometry import Rect
from game.stage.layer import Layer

PAPER_GRAIN = Effect("paper", multiply=True)
_LARGEST_SIDE_PX = 8192


class Baked(Canvas):
    """`paint` draws the scenery, given a canvas and the area to cover.

    Without an `area` it covers the window. It bakes again when the window's size or a live file changes.
    """

    def __init__(
        self,
        parent: Layer,
        paint: Callable[[Canvas, Rect], None],
        area: Rect | None = None,
        *,
        opaque: bool = True,
        order: int = 0,
    ) -> None:
        super().__init__(parent, order=order)
        self._paint, self._area, self._opaque = paint, area, opaque
        self._baked_for: object = None
        self._buffer: Any = None
        self._scenery = Canvas(self.kit)
        self._fragments: set[str] = set()
        self._shaded_at = 0
        self.texture: Texture | None = None
        """The latest bake, for an effect that looks through to the scenery."""

    def rebake(self) -> None:
        self._baked_for = None

    def animate(self, dt: float) -> None:
        # With a window system, a buffer opens only at the next drawn frame, and is not active until then either.
        if self._buffer and self._buffer.is_valid() and not self._buffer.is_active():
            self._close_buffer()
        area = self._area or self.kit.bounds
        shaders = self.kit.shaders
        if (area, self.kit.scale) != self._baked_for:
            self._baked_for = (area, self.kit.scale)
            self._paint_scenery(area)
            self._bake(area)
        elif self._shaded_at != shaders.revision and shaders.revision_of(self._fragments) > self._shaded_at:
            self._bake(area)  # without painting again, so that a slider stays smooth
        self._shaded_at = shaders.revision

    def remove(self) -> None:
        self._close_buffer()
        self._scenery.remove()
        super().remove()

    @property
    def fragments(self) -> set[str]:
        """The .frag files that went into it."""
        return self._fragments

    def _paint_scenery(self, area: Rect) -> None:
        self._scenery.remove()
        self._scenery = Canvas(self.kit)
        self._paint(self._scenery, area)
        Canvas(self._scenery, order=1_000).fill(area.corners, effect=PAPER_GRAIN)
        self._scenery.flush()
        self._fragments = {batch.name for batch in self._scenery.node.find_all_matches("**/+GeomNode")}

    def _bake(self, area: Rect) -> None:
        self._close_buffer()
        width, height = (
            min(max(1, round(side * self.kit.scale)), _LARGEST_SIDE_PX) for side in (area.width, area.height)
        )
        self._scenery.flush()

        wants = FrameBufferProperties()
        wants.set_rgba_bits(8, 8, 8, 8)
        wants.set_depth_bits(24)
        if not self.texture or (self.texture.x_size, self.texture.y_size) != (width, height):
            self.texture = Texture("baked")  # else it is kept, for the effects that hold it
        texture = self.texture
        self._buffer = self.kit.window.make_texture_buffer("baked", width, height, texture, False, wants)
        self._buffer.set_clear_color((0, 0, 0, 0))
        self._buffer.set_clear_color_active(True)
        self._buffer.set_one_shot(True)
        camera = PageCamera(self._buffer, self._scenery.node)
        camera.look_at(area, (width, height))
        camera.set_clock(0, 0)
        # A backdrop lies pixel for pixel on the window, where the cheapest filter is exact.
        sampling: Any = SamplerState.FT_linear if self._area else SamplerState.FT_nearest
        texture.set_minfilter(sampling)
        texture.set_magfilter(sampling)
        texture.set_wrap_u(SamplerState.WM_clamp)
        texture.set_wrap_v(SamplerState.WM_clamp)

        self.clear()
        order = (0, 1, 2, 0, 2, 3)
        uvs = ((0, 1), (1, 1), (1, 0), (0, 0))
        self.mesh([area.corners[i] for i in order], [uvs[i] for i in order], effect=Effect("baked", texture=texture))
        if self._opaque:
            self._runs[-1][1].node.set_attrib(ColorBlendAttrib.make_off())

    def _close_buffer(self) -> None:
        if self._buffer:
            self._buffer.get_engine().remove_window(self._buffer)
            self._buffer = None
