"""A run is a stretch of drawing of one kind, which goes to the GPU as one batch."""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from panda3d.core import ColorBlendAttrib, NodePath, Texture

from game.stage.geometry import Points
from game.stage.render.batch import QUAD_VERTICES, Batch, Floats, Rows, vertex_format
from game.stage.shaders.library import Shaders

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
    defines: tuple[str, ...] = ()


PLAIN = Effect("fill")


# What a pixel of each kind costs without a GPU, beside a pixel of a texture that is merely copied.
_FILL_WORK, _EFFECT_WORK, _ATLAS_WORK, _CARD_WORK, _STROKE_WORK = 0.6, 2.0, 2.0, 2.0, 2.5

_FEW_POINTS = 40
"""Up to here, a loop cuts a stroke into segments faster than numpy does."""
_WIDTH, _WOBBLE, _TRAVELLED, _BLUR = 12, 13, 16, 19
"""Columns of a stroke's rows."""
_BOIL_IN_STYLE = 6
_MOST_WOBBLE, _BLOCK_PX = 2.5, 4
"""The top of `u_wobble`'s range, and the side of the squares in which llvmpipe shades."""


class Footprint(NamedTuple):
    points: Floats
    """Nothing is drawn outside their hull."""
    work: float
    """As many square page pixels of a copied texture would cost the same."""


def footprint_of(places: Floats, boxes: Floats, work: float) -> Footprint:
    """Of rectangles: left, top, right and bottom, each round an x and y and turned by an angle."""
    corners = (boxes[:, [0, 2, 2, 0]] + 1j * boxes[:, [1, 1, 3, 3]]) * np.exp(1j * places[:, 2:3])
    points = np.stack((corners.real + places[:, :1], corners.imag + places[:, 1:2]), axis=2)
    return Footprint(points.reshape(-1, 2), work * float(np.abs((boxes[:, 2:] - boxes[:, :2]).prod(axis=1)).sum()))


class Run(ABC):
    node: "NodePath[Any]"

    @abstractmethod
    def clear(self) -> None: ...

    @abstractmethod
    def upload(self) -> bool:
        """Whether it differs from what was sent before."""

    @abstractmethod
    def refresh_shader(self) -> None: ...

    @property
    @abstractmethod
    def redraws_per_s(self) -> float:
        """How often time alone changes it: never, a few times if it boils, or infinitely often."""

    def footprint(self) -> Footprint | None:
        """None if its pixels may change without an upload."""
        return None


class _OneBatch(Run):
    def __init__(self, batch: Batch, vertices_a_row: int = QUAD_VERTICES) -> None:
        self.batch, self.node = batch, batch.node
        self.rows = Rows(batch.columns, vertices_a_row)

    def clear(self) -> None:
        self.rows.clear()

    def upload(self) -> bool:
        return self.batch.set_vertices(self.rows.data())

    def refresh_shader(self) -> None:
        self.batch.refresh_shader()

    @property
    def redraws_per_s(self) -> float:
        return self.batch.redraws_per_s()


class AtlasRun(_OneBatch):
    """Sprites or letters from one texture."""

    def __init__(self, shaders: Shaders, fragment: str, texture: Texture) -> None:
        layout = vertex_format(("a_box", "a_patch", "a_colour", "a_style"))
        super().__init__(Batch(shaders.program("sprite", fragment), layout, texture))
        self.texture = texture

    def footprint(self) -> Footprint | None:
        if self.redraws_per_s or self.texture.get_render_to_texture():
            return None
        rows = self.rows.array()
        return footprint_of(rows[:, :3], rows[:, 4:8], _ATLAS_WORK)


class CardRun(_OneBatch):
    def __init__(self, shaders: Shaders) -> None:
        layout = vertex_format(("a_shape", "a_colour", "a_ink", "a_style"))
        super().__init__(Batch(shaders.program("card", "card"), layout))

    def footprint(self) -> Footprint | None:
        if self.redraws_per_s:
            return None
        rows = self.rows.array()
        reach = rows[:, 4:6] + (rows[:, 6:7] + rows[:, 17:18]) / 2 + rows[:, 18:19]
        return footprint_of(rows[:, :3], np.hstack((-reach, reach)), _CARD_WORK)


class FillRun(_OneBatch):
    def __init__(self, shaders: Shaders, effect: Effect) -> None:
        program, layout = shaders.program("fill", effect.name, effect.defines), vertex_format(("a_colour", "a_fringe"))
        shaders.will_set(program, effect.inputs)
        super().__init__(Batch(program, layout, effect.texture), vertices_a_row=1)
        self.inputs: Mapping[str, Any] = {}
        self._self_contained = not (effect.texture or effect.multiply)
        self._work = _FILL_WORK if effect.name == PLAIN.name else _EFFECT_WORK
        if effect.multiply:
            self.node.set_attrib(MULTIPLY)

    def upload(self) -> bool:
        return self.batch.set_inputs(self.inputs) | self.batch.set_vertices(self.rows.data())

    def footprint(self) -> Footprint | None:
        if self.redraws_per_s or not self._self_contained:
            return None
        points = self.rows.array()[:, :2]
        one, other = points[1::3] - points[::3], points[2::3] - points[::3]
        area = np.abs(one[:, 0] * other[:, 1] - one[:, 1] * other[:, 0]).sum() / 2
        return Footprint(points, self._work * float(area))


class StrokeRun(_OneBatch):
    def __init__(self, shaders: Shaders) -> None:
        layout = vertex_format(("a_neighbours", "a_colour", "a_style", "a_dashes"))
        super().__init__(Batch(shaders.program("pencil", "pencil"), layout))
        self._boils = False

    def clear(self) -> None:
        self.rows.clear()
        self._boils = False

    def add(self, points: Points, style: tuple[float, ...], travelled: float, dashes: tuple[float, ...]) -> None:
        """A row for each segment, with its two neighbours and the length so far."""
        add, path = self.rows.add, (points[0], *points, points[-1])
        self._boils = self._boils or bool(style[_BOIL_IN_STYLE])
        if len(points) > _FEW_POINTS:
            self.rows.extend(_segments(np.array(path, dtype=np.float32), (*style, travelled, *dashes)))
            return
        for before, start, end, after in zip(path, path[1:], path[2:], path[3:], strict=False):
            add(*start, *end, *before, *after, *style, travelled, *dashes)
            travelled += math.dist(start, end)

    @property
    def redraws_per_s(self) -> float:
        return self.batch.redraws_per_s(boils=self._boils)

    def footprint(self) -> Footprint | None:
        if self.redraws_per_s:
            return None
        rows = self.rows.array()
        reach = (rows[:, _WIDTH] + rows[:, _BLUR]) / 2 + _MOST_WOBBLE * rows[:, _WOBBLE]
        ends, slack = rows[:, :4].reshape(-1, 2, 2), math.sqrt(2) * reach[:, None, None]
        length, breadth = np.hypot(*(ends[:, 1] - ends[:, 0]).T) + reach, 2 * reach
        work = _STROKE_WORK * float(((length + _BLOCK_PX) * (breadth + _BLOCK_PX)).sum())
        corners = [ends + slack * corner for corner in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
        return Footprint(np.concatenate(corners).reshape(-1, 2), work)


def _segments(path: Floats, style: tuple[float, ...]) -> Floats:
    """The rows that `StrokeRun.add` gathers one by one, all at once."""
    start, end = path[1:-2], path[2:-1]
    rows = np.hstack((start, end, path[:-3], path[3:], np.full((len(start), len(style)), style, dtype=np.float32)))
    rows[1:, _TRAVELLED] += np.hypot(*(end - start)[:-1].T).cumsum()
    return rows
