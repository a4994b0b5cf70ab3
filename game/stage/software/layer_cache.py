"""Layers that have stopped changing are shown from a picture of themselves: one cheap draw call instead of many."""

from dataclasses import dataclass
from itertools import takewhile
from typing import Any

import numpy as np
from panda3d.core import LMatrix4, NodePath, Texture

from game.stage.context import Context
from game.stage.geometry import Rect
from game.stage.render.layer import BENEATH_CHILDREN, Layer
from game.stage.render.meshes import picture_mesh
from game.stage.render.render_target import RenderTarget, show_pixel_for_pixel
from game.stage.render.runs import Effect, FillRun, Run

SETTLING_FRAMES = 6
"""How long a layer must hold still before its picture is taken."""
_TRIES_A_FRAME = 3
"""Layers that are weighed up for a picture in one frame. Only one is taken, or that frame would be slow."""
_MARGIN_PX = 3
_DRAW_CALL_PX = 4000
"""A draw call costs about as much as showing so many pixels of a picture."""
_LEAST_SAVING = 1.4


@dataclass(slots=True)
class _Watch:
    revision: int
    frames: int = 0
    still: "_Still | None" = None


class LayerCache:
    """A picture lies pixel for pixel where its layer was, and is dropped as soon as that moves, fades or changes."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._watches: dict[Layer, _Watch] = {}
        self._view: object = None

    def __len__(self) -> int:
        return sum(watch.still is not None for watch in self._watches.values())

    def update(self, layers: list[Layer]) -> None:
        """Call it before each frame, with the layers that it may stand in for."""
        context = self._context
        view = (context.bounds, context.scale, context.shaders.revision)
        if view != self._view:
            self._view = view
            self._drop(self._watches)
        earlier, self._watches = self._watches, {}
        tries_left = _TRIES_A_FRAME
        for layer in layers:
            watch = earlier.get(layer)
            if not watch or watch.revision != layer.revision:
                self._watches[layer] = _Watch(layer.revision)
                continue
            self._watches[layer] = earlier.pop(layer)
            if watch.still:
                watch.still.show_when_ready()
            elif watch.frames != SETTLING_FRAMES:
                watch.frames += 1
            elif tries_left:
                watch.frames += 1
                watch.still = _still_of(layer)
                tries_left = 0 if watch.still else tries_left - 1
        self._drop(earlier)

    @staticmethod
    def _drop(watches: dict[Layer, _Watch]) -> None:
        for watch in watches.values():
            if watch.still:
                watch.still.drop()
        watches.clear()


class _Still:
    def __init__(self, layer: Layer, runs: list[Run], area: Rect) -> None:
        context, self._layer, self._runs, self._area = layer.context, layer, runs, area
        self._to_page = LMatrix4(layer.node.get_net_transform().get_mat())
        scene: NodePath[Any] = NodePath("still")
        copy = scene.attach_new_node("layer")
        copy.set_mat(self._to_page)
        for place, run in enumerate(runs):
            run.node.copy_to(copy, place)
        self._texture = Texture("still")
        size_px = (round(area.width * context.scale), round(area.height * context.scale))
        self._target = RenderTarget(context.window, scene, area, size_px, self._texture)
        self._picture: FillRun | None = None

    def show_when_ready(self) -> None:
        if self._picture or not self._target.done:
            return
        self._target.close()
        self._picture = FillRun(self._layer.context.shaders, Effect("baked", texture=self._texture))
        show_pixel_for_pixel(self._picture.node, self._texture)
        self._picture.rows.extend(picture_mesh(self._area))
        self._picture.upload()
        self._to_page.invert_in_place()
        self._picture.node.set_mat(self._to_page)
        self._picture.node.reparent_to(self._layer.node, BENEATH_CHILDREN)
        for run in self._runs:
            run.node.hide()

    def drop(self) -> None:
        self._target.close()
        if self._picture:
            self._picture.node.detach_node()
            for run in self._runs:
                run.node.show()


def _still_of(layer: Layer) -> _Still | None:
    """A picture of what the layer draws first, up to anything that moves by itself, if showing that is cheaper."""
    if not layer.opaque:
        return None  # its parts fade one by one, which a picture of them all cannot do
    footprints = list(takewhile(bool, (run.footprint() for run in layer.runs)))
    points = [footprint.points for footprint in footprints if footprint and len(footprint.points)]
    if not points:
        return None
    to_page = np.array(layer.node.get_net_transform().get_mat())
    on_page = np.vstack(points) @ to_page[:2, :2] + to_page[3, :2]
    if not np.isfinite(on_page).all():
        return None
    area = _in_window(Rect(*on_page.min(axis=0).tolist(), *on_page.max(axis=0).tolist()), layer.context)
    work = sum(footprint.work for footprint in footprints if footprint) * abs(np.linalg.det(to_page[:2, :2]))
    saved = work + _DRAW_CALL_PX * (len(footprints) - 1)
    if min(area.width, area.height) <= 0 or saved < _LEAST_SAVING * area.width * area.height + _DRAW_CALL_PX:
        return None
    return _Still(layer, layer.runs[: len(footprints)], area)


def _in_window(area: Rect, context: Context) -> Rect:
    left, top, right, bottom = area.grown(_MARGIN_PX / context.scale)
    window = context.window_area
    seen = Rect(max(left, window.left), max(top, window.top), min(right, window.right), min(bottom, window.bottom))
    return context.on_whole_pixels(seen)
