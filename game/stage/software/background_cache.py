"""Without a GPU, the layers at the very back that hold still are copied into each frame instead of being drawn."""

import math
from collections.abc import Callable
from itertools import takewhile
from typing import Any

import numpy as np
from panda3d.core import NodePath

from game.stage.context import Context
from game.stage.render.camera import PageCamera
from game.stage.render.layer import BENEATH_CHILDREN, Layer
from game.stage.shaders.compile import BOILING_DRAWINGS
from game.stage.software.gl import RawGl, WindowCopy, when_drawn

_FIRST_FRAMES, JOINING_FRAMES = 2, 20
"""How long a layer holds still before it starts the background, or joins it: when it next stirs, all is drawn again."""


def _redraws_per_s(layer: Layer) -> float:
    return max(run.redraws_per_s for run in layer.runs)


class BackgroundCache:
    """Two strata: what never changes, and over that the pencil lines, with a copy for each drawing of their boil."""

    def __init__(self, context: Context, gl: RawGl) -> None:
        self._context = context
        self._view: object = None
        self._camera: PageCamera | None = None
        self._still = _Stratum(gl, lambda layer: not _redraws_per_s(layer))
        self._boiling = _Stratum(gl, lambda layer: _redraws_per_s(layer) < math.inf)
        self._restorer: NodePath[Any] | None = None

    def __len__(self) -> int:
        return self._still.held + self._boiling.held

    def update(self, layers: list[Layer], clock_s: float, camera: PageCamera) -> list[Layer]:
        """Given every layer that draws something, from back to front, it returns those that are not its own."""
        context, still, boiling = self._context, self._still, self._boiling
        view = (
            context.bounds,
            context.scale,
            camera,
            size_px := (camera.target.get_x_size(), camera.target.get_y_size()),
            context.motion,
            context.shaders.revision,
            context.bakes,
        )
        if view != self._view:
            self._view = view
            self.drop()
            self._camera = camera
        above = still.update(layers, size_px)
        rate = _redraws_per_s(above[0]) if above and 0 < still.held == len(layers) - len(above) else 0
        if 0 < rate < math.inf:
            beats = math.floor(np.float32(clock_s) * np.float32(rate))  # rounded as the shader rounds it
            above = boiling.update(above, size_px, beats % BOILING_DRAWINGS)
        elif boiling.layers:
            boiling.drop()
        self._start_from(boiling.restorer if boiling.held else still.restorer if still.held else None)
        return above

    def drop(self) -> None:
        self._still.drop()
        self._boiling.drop()
        self._start_from(None)

    def _start_from(self, restorer: "NodePath[Any] | None") -> None:
        if self._camera and restorer is not self._restorer:
            if self._restorer is not None:
                self._restorer.detach_node()
            if restorer is not None:
                restorer.reparent_to(self._camera.scene, BENEATH_CHILDREN - 1)
            self._restorer = restorer
            self._camera.target.set_clear_color_active(restorer is None)


class _Stratum:
    """A copy of the window as it is after some layers, which are hidden for as long as it is true of them."""

    def __init__(self, gl: RawGl, admits: Callable[[Layer], bool]) -> None:
        self._gl, self._admits = gl, admits
        self._size_px = (0, 0)
        self.layers: list[Layer] = []
        """Those that it is watching."""
        self._revisions: list[int] = []
        self._still_frames: list[int] = []
        self.held = self._asked = self._drawing = 0
        """How many layers from the back are hidden behind the copy, and are meant to be in it."""
        self._copies: dict[int, WindowCopy] = {}
        self._copied: dict[int, int] = {}
        """How many are in the copy of each drawing."""
        self._hidden: list[NodePath[Any]] = []
        self.restorer, self._keeper = when_drawn(self._restore), when_drawn(self._keep)

    def update(self, layers: list[Layer], size_px: tuple[int, int], drawing: int = 0) -> list[Layer]:
        self._size_px = size_px
        self._keeper.detach_node()
        unchanged = self._watch(layers)
        self._copied = {key: count for key, count in self._copied.items() if count <= unchanged}
        self._hold(self._copied.get(drawing, 0))
        self._asked, self._drawing = self.held, drawing
        least = JOINING_FRAMES if self.held else _FIRST_FRAMES
        self._asked += sum(frames >= least for frames in self._still_frames[self.held :])
        if self._asked > self.held:
            last = layers[self._asked - 1]
            self._keeper.reparent_to(last.node, BENEATH_CHILDREN + len(last.runs))
        return layers[self._asked :]

    def drop(self) -> None:
        self._keeper.detach_node()
        self._gl.spent.extend(self._copies.values())
        self.layers, self._revisions, self._still_frames, self._copies, self._copied = [], [], [], {}, {}
        self._hold(0)

    def _watch(self, layers: list[Layer]) -> int:
        """How many layers from the back are as they were. Nothing in front of one that has changed is looked at."""
        unchanged = 0
        for layer, seen, revision in zip(layers, self.layers, self._revisions, strict=False):
            if layer is not seen or layer.revision != revision:
                break
            unchanged += 1
        ahead = layers[unchanged:] if unchanged == len(self.layers) else layers[unchanged : unchanged + 1]
        self.layers[unchanged:] = fresh = list(takewhile(self._admits, ahead))
        self._revisions[unchanged:] = [layer.revision for layer in fresh]
        self._still_frames = [frames + 1 for frames in self._still_frames[:unchanged]] + [0] * len(fresh)
        return unchanged

    def _hold(self, count: int) -> None:
        if count != self.held:
            for node in self._hidden:
                node.show()
            self.held, self._hidden = count, [run.node for layer in self.layers[:count] for run in layer.runs]
            for node in self._hidden:
                node.hide()

    def _keep(self) -> None:
        if self._drawing not in self._copies:
            self._copies[self._drawing] = self._gl.window_copy()
        self._copies[self._drawing].keep(self._size_px)
        self._copied[self._drawing] = self._asked

    def _restore(self) -> None:
        self._copies[self._drawing].restore()
