"""Without a GPU, the layers at the very back that hold still are copied into each frame instead of being drawn."""

from itertools import takewhile
from typing import Any

from panda3d.core import NodePath

from game.stage.layer import BENEATH_CHILDREN, Kit, Layer
from game.stage.llvmpipe import Llvmpipe, when_drawn

_FIRST_FRAMES, JOINING_FRAMES = 2, 20
"""How long a layer holds still before it starts the ground, or joins it: when it next stirs, all is drawn again."""


def _steady(layer: Layer) -> bool:
    return all(run.steady for run in layer.runs)


class Ground:
    def __init__(self, kit: Kit, driver: Llvmpipe) -> None:
        self._kit, self._driver = kit, driver
        self._view: object = None
        self._seen: list[tuple[Layer, object]] = []
        self._still_frames: list[int] = []
        self._held = self._asked = self._copied = 0
        """How many layers from the back are hidden behind the copy, were meant to be in it, and are in it."""
        self._hidden: list[NodePath[Any]] = []
        self._restorer, self._keeper = when_drawn(driver.restore), when_drawn(self._keep)
        self.drop()

    def __len__(self) -> int:
        return self._held

    def update(self, layers: list[Layer]) -> list[Layer]:
        """Given every layer that draws something, from back to front, it returns those that are not its own."""
        kit = self._kit
        view = (kit.bounds, kit.scale, kit.stage.size_px, kit.motion, kit.shaders.revision, kit.bakes)
        if view != self._view:
            self._view = view
            self.drop()
        self._keeper.detach_node()
        unchanged = self._watch(layers)
        self._hold(self._copied if self._copied <= unchanged else 0)
        self._copied = self._asked = self._held
        least = JOINING_FRAMES if self._held else _FIRST_FRAMES
        self._asked += sum(frames >= least for frames in self._still_frames[self._held :])
        if self._asked > self._held:
            last = layers[self._asked - 1]
            self._keeper.reparent_to(last.node, BENEATH_CHILDREN + len(last.runs))
        return layers[self._asked :]

    def drop(self) -> None:
        self._keeper.detach_node()
        self._seen, self._still_frames, self._copied = [], [], 0
        self._show_all()

    def _watch(self, layers: list[Layer]) -> int:
        """How many layers from the back are as they were. Nothing in front of one that has changed is looked at."""
        unchanged = 0
        for layer, seen in zip(layers, self._seen, strict=False):
            if (layer, layer.look) != seen:
                break
            unchanged += 1
        ahead = layers[unchanged:] if unchanged == len(self._seen) else layers[unchanged : unchanged + 1]
        fresh = [(layer, layer.look) for layer in takewhile(_steady, ahead)]
        self._seen[unchanged:] = fresh
        self._still_frames = [frames + 1 for frames in self._still_frames[:unchanged]] + [0] * len(fresh)
        return unchanged

    def _hold(self, count: int) -> None:
        if count != self._held:
            self._show_all()
            self._held = count
            self._hidden = [run.node for layer, _ in self._seen[:count] for run in layer.runs]
            for node in self._hidden:
                node.hide()
            if count:
                self._restorer.reparent_to(self._kit.stage.root.node, BENEATH_CHILDREN - 1)
                self._kit.window.set_clear_color_active(False)

    def _show_all(self) -> None:
        for node in self._hidden:
            node.show()
        self._hidden, self._held = [], 0
        self._restorer.detach_node()
        self._kit.window.set_clear_color_active(True)

    def _keep(self) -> None:
        self._driver.keep(self._kit.stage.size_px)
        self._copied = self._asked
