"""A node in the picture: it can be placed, faded, clipped and hidden, and holds what is drawn on it."""

import math
from collections.abc import Callable, Hashable, Sequence
from typing import Any, TypeVar, cast

from panda3d.core import LMatrix4, LPoint3, NodePath, ScissorEffect

from game.stage.context import Context
from game.stage.geometry import Point, Rect
from game.stage.render.runs import Run
from game.stage.render.solids import SolidRun

R = TypeVar("R", bound=Run)
BENEATH_CHILDREN = -1_000_000
_DEPTH_SLICES = 256
_NO_SUBJECT = object()


class Layer:
    """Things appear in the order in which they were drawn, and child layers over them, by `order` and then by age."""

    after_passes = False
    """Whether whole-screen passes leave it alone, as they do a menu. Set it as the layer is made."""

    def __init__(self, parent: "Layer | Context", *, order: int = 0) -> None:
        self.node: NodePath[Any] = NodePath(type(self).__name__)
        self.parent = parent if isinstance(parent, Layer) else None
        self.context: Context = parent.context if isinstance(parent, Layer) else parent
        self.children: list[Layer] = []
        self.order = order
        self._visible = True
        self._faded_to = 1.0
        self._placing: object = None
        self._clip: Rect | None = None
        self._runs: list[tuple[Hashable, Run]] = []
        self._spare: list[tuple[Hashable, Run]] = []
        self.runs: list[Run] = []
        """What was drawn here, as of the last `flush`."""
        self.solids: list[SolidRun] = []
        self.revision = 0
        """Goes up when a `flush` finds that different, or it or a layer that holds it is moved, faded or clipped."""
        self._in_view: list[Layer] | None = None
        self._lively: tuple[Sequence[Layer], list[Layer]] = (), []
        """What was in view when it was last animated, and those of them that move by themselves."""
        self._changed = False
        self._cleared_for: object = _NO_SUBJECT
        self._shader_revision = self.context.shaders.revision
        if self.parent:
            self.node.reparent_to(self.parent.node, order)
            self.parent.children.append(self)
            self.parent.children.sort(key=lambda child: child.order)
            self._rearranged()

    def place(self, x: float, y: float, angle: float = 0, scale: float = 1, scale_y: float | None = None) -> None:
        if (placing := (x, y, angle, scale, scale_y)) == self._placing:
            return
        self._placing = placing
        cos, sin = math.cos(angle), math.sin(angle)
        wide, tall = scale or 1e-4, (scale if scale_y is None else scale_y) or 1e-4
        self.node.set_mat(LMatrix4(cos * wide, sin * wide, 0, 0, -sin * tall, cos * tall, 0, 0, 0, 0, 1, 0, x, y, 0, 1))
        self._stirred()

    def fade(self, opacity: float) -> None:
        if opacity != self._faded_to:
            self._faded_to = opacity
            self.node.set_alpha_scale(opacity)
            self._stirred()

    @property
    def opaque(self) -> bool:
        """Whether neither it nor any layer that holds it is faded."""
        return self._faded_to == 1 and (self.parent is None or self.parent.opaque)

    def clip(self, area: Rect) -> None:
        """Shows nothing outside an upright rectangle, given in this layer's own coordinates."""
        if area != self._clip:
            self._clip = area
            self.node.set_effect(ScissorEffect.make_node(LPoint3(*area[:2], 0), LPoint3(*area[2:], 0)))
            self._stirred()

    @property
    def visible(self) -> bool:
        return self._visible

    @visible.setter
    def visible(self, visible: bool) -> None:
        if visible != self._visible:
            self._visible = visible
            self._rearranged()
            if visible:
                self.node.show()
            else:
                self.node.hide()

    def to_page(self, x: float, y: float) -> Point:
        point = self.node.get_net_transform().get_mat().xform_point((x, y, 0))
        return point.x, point.y

    def from_page(self, x: float, y: float) -> Point:
        point = self.node.get_relative_point(self.node.get_top(), (x, y, 0))
        return point.x, point.y

    def clipped_away(self, x: float, y: float) -> bool:
        """Whether this layer shows nothing at a point of the page because of a clip."""
        if self._clip and not self._clip.holds(*self.from_page(x, y)):
            return True
        return self.parent is not None and self.parent.clipped_away(x, y)

    def clear(self) -> None:
        """Wipes what was drawn here. Until then it stays, at no cost in Python."""
        self._cleared_for = _NO_SUBJECT
        if self._runs:
            for _, run in self._runs:
                run.clear()
            self._spare, self._runs, self._changed = self._runs, [], True

    def cleared_for(self, *subject: object) -> bool:
        """Wipes it to be drawn again, unless it already shows this: every value that the drawing depends on.

        A bake or a reloaded sheet changes pictures under it, so it is wiped after those too.
        """
        if (subject := (*subject, self.context.bakes)) == self._cleared_for:
            return False
        self.clear()
        self._cleared_for = subject
        return True

    def remove(self) -> None:
        for child in self.children[:]:
            child.remove()
        self._rearranged()
        if self.parent:
            self.parent.children.remove(self)
            self.parent = None
        self._visible = False
        self.node.detach_node()
        # Layers point at each other, so their vertices would otherwise wait for a full collection.
        self.node.node().remove_all_children()
        self._runs, self._spare, self.runs, self.solids = [], [], [], []

    def animate(self, dt: float) -> None:
        """Called each frame while the layer is in view, paused or not."""

    def animate_all(self, dt: float) -> None:
        """Animates each layer that is `shown` once, even those that another adds as it is animated."""
        done: set[Layer] = set()
        listed = None
        while listed is not self.shown():
            listed = self.shown()
            if self._lively[0] is not listed:
                self._lively = listed, [layer for layer in listed if type(layer).animate is not Layer.animate]
            for layer in self._lively[1]:
                if layer not in done:
                    done.add(layer)
                    layer.animate(dt)
                    if self._in_view is not listed:
                        break

    def shown(self) -> Sequence["Layer"]:
        """This layer and all that are visible under it, from back to front."""
        if self._in_view is None:
            self._in_view = (
                [self, *(layer for child in self.children for layer in child.shown())] if self._visible else []
            )
        return self._in_view

    def flush(self) -> list["Layer"]:
        """Sends what changed in this layer and under it to Panda3D, and returns the layers that draw something."""
        depth_slice, drawing, shader_revision = 0, [], self.context.shaders.revision
        for layer in self.shown():
            if layer._changed or layer._shader_revision != shader_revision:
                layer._upload()
            if layer.runs:
                drawing.append(layer)
                for solids in layer.solids:
                    solids.depth_slice[0] = min(depth_slice, _DEPTH_SLICES - 1)
                    depth_slice += 1
        return drawing

    def _rearranged(self) -> None:
        self._in_view = None
        if self.parent:
            self.parent._rearranged()

    def _stirred(self) -> None:
        self.revision += 1
        for child in self.children:
            child._stirred()

    def _run(self, key: Hashable, make: Callable[[], R]) -> R:
        """The run that drawing of this kind goes into: the last one if it fits, else one reused or made."""
        if not (self._runs and self._runs[-1][0] == key):
            return self._new_run(key, make)
        self._changed = True
        return cast("R", self._runs[-1][1])

    def _new_run(self, key: Hashable, make: Callable[[], R]) -> R:
        for place, (kind, _) in enumerate(self._spare):
            if kind == key:
                self._runs.append(self._spare.pop(place))
                break
        else:
            self._runs.append((key, make()))
        self._changed = True
        return cast("R", self._runs[-1][1])

    def _upload(self) -> None:
        if self._shader_revision != self.context.shaders.revision:
            self._shader_revision = self.context.shaders.revision
            self._spare.clear()
            for _, run in self._runs:
                run.refresh_shader()
        if not self._changed:
            return
        self._changed = False
        runs = [run for _, run in self._runs]
        for run in runs:
            self.revision += run.upload()
        if runs != self.runs:
            self.revision += 1
            for run in self.runs:
                run.node.detach_node()
            for place, run in enumerate(runs):
                run.node.reparent_to(self.node, BENEATH_CHILDREN + place)
            self.runs, self.solids = runs, [run for run in runs if isinstance(run, SolidRun)]
