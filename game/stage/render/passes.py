"""Whole-screen passes: the scene is drawn into a texture, and each pass draws the picture before it again."""

from collections.abc import Sequence
from typing import Any

from panda3d.core import BitMask32, ColorBlendAttrib, NodePath, Texture

from game.stage.render.camera import PageCamera
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.render.moment import Moment
from game.stage.render.render_target import buffer_like
from game.stage.render.runs import Effect

WINDOW_CAMERA, _PASS_CAMERA = BitMask32.bit(1), BitMask32.bit(2)
_COPY = "baked"
_FIRST_SORT = -20
"""Before the window, at 0, and after the layers that bake in the same frame."""


class PassChain:
    """While it lasts, the window shows the last pass, and over that the scene's layers that are `after_passes`.

    It is made for one window size.
    """

    def __init__(self, root: Layer, scene: Layer, effects: Sequence[str]) -> None:
        self.effects = tuple(effects)
        self._scene, self._context = scene, root.context
        context = self._context
        self._size_px = (round(context.bounds.width * context.scale), round(context.bounds.height * context.scale))
        if self._size_px != context.size_px:  # beside a margin, gl_FragCoord would not start at the picture's corner
            effects = [*effects, _COPY]
        self._cameras: list[PageCamera] = []
        self._passes: list[Canvas] = []
        self._sorted: Sequence[Layer] = ()
        self._after: list[Layer] = []
        self._within: set[Layer] = set()
        scene.node.hide(WINDOW_CAMERA)
        source = scene
        for number, effect in enumerate(effects, 1):
            texture = self._draw_into_texture(source)
            source = Canvas(root, order=scene.order - 1) if number == len(effects) else Canvas(context)
            source.picture(context.bounds, Effect(effect, texture=texture))
            source.node.set_attrib(ColorBlendAttrib.make_off())
            self._passes.append(source)

    @property
    def scene_camera(self) -> PageCamera:
        return self._cameras[0]

    @property
    def layers(self) -> Sequence[Layer]:
        return self._passes[: len(self.effects)]

    def update(self, moment: Moment) -> set[Layer]:
        """Returns the layers that go through the passes."""
        for camera in self._cameras:
            camera.set_moment(moment)
        for offscreen in self._passes[:-1]:
            offscreen.flush()
        if (shown := self._scene.shown()) is not self._sorted:
            self._sorted = shown
            self._draw_after([layer for layer in shown if layer.after_passes])
            self._within = set(shown) - {layer for lifted in self._after for layer in lifted.shown()}
        return self._within

    def close(self) -> None:
        for camera in self._cameras:
            camera.target.get_engine().remove_window(camera.target)
            camera.scene.get_children().detach()
        for canvas in self._passes:
            canvas.remove()
        self._draw_after([])
        self._scene.node.show(WINDOW_CAMERA)

    def _draw_after(self, layers: list[Layer]) -> None:
        for layer in self._after:
            layer.node.show(WINDOW_CAMERA | _PASS_CAMERA)
        for layer in layers:
            layer.node.hide(_PASS_CAMERA)
            layer.node.show_through(WINDOW_CAMERA)
        self._after = layers

    def _draw_into_texture(self, layer: Layer) -> Texture:
        window, texture = self._context.window, Texture("scene")
        buffer = buffer_like(window, self._size_px, texture)
        buffer.set_clear_color(window.get_clear_color())
        buffer.set_clear_color_active(True)
        buffer.set_sort(_FIRST_SORT + len(self._cameras))
        holder: NodePath[Any] = NodePath("pass")  # takes the camera's inputs, which would outlast it on the layer
        layer.node.instance_to(holder)
        camera = PageCamera(buffer, holder, _PASS_CAMERA)
        camera.look_at(self._context.bounds, self._size_px)
        self._cameras.append(camera)
        return texture
