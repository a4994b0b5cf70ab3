"""A run is a stretch of drawing of one kind, which goes to the GPU as one batch."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from panda3d.core import ColorBlendAttrib, NodePath, Texture

from game.stage.draw.batch import Batch, Rows, vertex_format
from game.stage.geometry import Points
from game.stage.shaders import Shaders

MULTIPLY = ColorBlendAttrib.make(
    *(ColorBlendAttrib.M_add, ColorBlendAttrib.O_fbuffer_color, ColorBlendAttrib.O_incoming_color),
    *(ColorBlendAttrib.M_add, ColorBlendAttrib.O_zero, ColorBlendAttrib.O_one),
)


@dataclass(frozen=True)
class Effect:
    """`shaders/NAME.frag`, to colour a fill, ribbon or mesh, and the values of its uniforms."""

    name: str
    inputs: Mapping[str, Any] = field(default_factory=dict)
    texture: Texture | None = None
    multiply: bool = False
    """Blend as twice the product with what is beneath, instead of painting over it."""


PLAIN = Effect("fill")


class Run(ABC):
    node: "NodePath[Any]"

    @abstractmethod
    def clear(self) -> None: ...

    @abstractmethod
    def upload(self) -> None: ...

    @abstractmethod
    def refresh_shader(self) -> None: ...


class _OneBatch(Run):
    def __init__(self, batch: Batch) -> None:
        self.batch, self.node = batch, batch.node
        self.rows = Rows()

    def clear(self) -> None:
        self.rows.clear()

    def upload(self) -> None:
        self.batch.set_quads(self.rows.array())

    def refresh_shader(self) -> None:
        self.batch.refresh_shader()


class AtlasRun(_OneBatch):
    """Sprites or letters from one texture."""

    def __init__(self, shaders: Shaders, fragment: str, texture: Texture) -> None:
        layout = vertex_format(("a_box", "a_patch", "a_colour", "a_style"))
        super().__init__(Batch(shaders.program("sprite", fragment), layout, texture))


class CardRun(_OneBatch):
    def __init__(self, shaders: Shaders) -> None:
        layout = vertex_format(("a_shape", "a_colour", "a_ink", "a_style"))
        super().__init__(Batch(shaders.program("card", "card"), layout))


class FillRun(_OneBatch):
    def __init__(self, shaders: Shaders, name: str, texture: Texture | None, multiply: bool) -> None:
        super().__init__(Batch(shaders.program("fill", name), vertex_format(("a_colour", "a_fringe")), texture))
        self.inputs: Mapping[str, Any] = {}
        if multiply:
            self.node.set_attrib(MULTIPLY)

    def upload(self) -> None:
        self.batch.set_inputs(self.inputs)
        self.batch.set_vertices(self.rows.array())


class StrokeRun(_OneBatch):
    """Holds one row of style a stroke, and cuts all its strokes into segments at once."""

    def __init__(self, shaders: Shaders) -> None:
        layout = vertex_format(("a_neighbours", "a_colour", "a_style", "a_dashes"))
        super().__init__(Batch(shaders.program("pencil", "pencil"), layout))
        self._points: list[tuple[float, float]] = []
        self._counts: list[int] = []

    def add(self, points: Points, style: tuple[float, ...]) -> None:
        self._points.extend(points)
        self._counts.append(len(points))
        self.rows.add(style)

    def clear(self) -> None:
        super().clear()
        self._points.clear()
        self._counts.clear()

    def upload(self) -> None:
        points = np.array(self._points, dtype=np.float32)
        counts = np.array(self._counts)
        last = np.cumsum(counts) - 1
        first = last - counts + 1
        stroke = np.repeat(np.arange(len(counts)), counts - 1)
        start = np.arange(len(stroke)) + stroke
        before, after = np.maximum(start - 1, first[stroke]), np.minimum(start + 2, last[stroke])
        rows = np.hstack((points[start], points[start + 1], points[before], points[after], self.rows.array()[stroke]))
        lengths = np.hypot(rows[:, 2] - rows[:, 0], rows[:, 3] - rows[:, 1])
        travelled = np.cumsum(lengths) - lengths
        rows[:, 16] += travelled - travelled[first[stroke] - stroke]
        self.batch.set_quads(rows)
