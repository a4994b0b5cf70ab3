"""Whole-screen passes: the scene is drawn into a texture, and each pass draws the picture before it again."""

from collections.abc import Sequence
from typing import Any

from panda3d.core import ColorBlendAttrib, NodePath, Texture

from game.stage.render.camera import PageCamera
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.render.render_target import buffer_like
from game.stage.render.runs import Effect

_COPY = "baked"
_FIRST_SORT = -20
"""Before the window, at 0, and after the layers that bake in the same frame."""


class PassChain:
    """While it lasts, the window's camera sees the last pass in place of the scene. It is made for one window size."""

    def __init__(self, root: Layer, scene: Layer, effects: Sequence[str], *, order: int) -> None:
        self._root, self._scene, self._context = root, scene, root.context
        context = self._context
        self._size_px = (round(context.bounds.width * context.scale), round(context.bounds.height * context.scale))
        if self._size_px != context.size_px:  # beside a margin, gl_FragCoord would not start at the picture's corner
            effects = [*effects, _COPY]
        self._cameras: list[PageCamera] = []
        self._passes: list[Canvas] = []
        source = scene
        for number, effect in enumerate(effects, 1):
            texture = self._draw_into_texture(source)
            source = Canvas(root, order=order) if number == len(effects) else Canvas(context)
            source.picture(context.bounds, Effect(effect, texture=texture))
            source.node.set_attrib(ColorBlendAttrib.make_off())
            self._passes.append(source)

    @property
    def scene_camera(self) -> PageCamera:
        return self._cameras[0]

    def update(self, clock_s: float) -> None:
        for camera in self._cameras:
            camera.set_clock(clock_s, self._context.motion)
        for offscreen in self._passes[:-1]:
            offscreen.flush()

    def close(self) -> None:
        for camera in self._cameras:
            camera.target.get_engine().remove_window(camera.target)
        for canvas in self._passes:
            canvas.remove()
        self._scene.node.reparent_to(self._root.node, self._scene.order)

    def _draw_into_texture(self, layer: Layer) -> Texture:
        window, texture = self._context.window, Texture("scene")
        buffer = buffer_like(window, self._size_px, texture)
        buffer.set_clear_color(window.get_clear_color())
        buffer.set_clear_color_active(True)
        buffer.set_sort(_FIRST_SORT + len(self._cameras))
        holder: NodePath[Any] = NodePath("pass")  # takes the camera's inputs, which would outlast it on the layer
        layer.node.reparent_to(holder)
        camera = PageCamera(buffer, holder)
        camera.look_at(self._context.bounds, self._size_px)
        self._cameras.append(camera)
        return texture
