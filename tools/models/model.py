"""Builds a model from painted outlines, with joints and animation clips if it moves."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from game.stage.geometry import Point
from tools.art.pen import Pen
from tools.art.shapes import Path, Shape, moved, path_of
from tools.models import meshing
from tools.models.meshing import Array, Mesh

LAYER_PX = 4.0
"""How far in front of the last each cushion lies: enough to cover that one's outline."""


class Move(NamedTuple):
    """A joint's departure from rest. `turn` is clockwise degrees."""

    turn: float = 0
    x: float = 0
    y: float = 0
    scale: float = 1
    scale_y: float | None = None


Pose = Mapping[str, Move | float]
"""Moves by joint. A bare number is a turn."""


class Bend(NamedTuple):
    """Hands a part over to a second joint, gradually between two points: an elbow or a knee."""

    joint: str
    start: Point
    end: Point


@dataclass
class Part:
    path: Path
    style: str
    colour: str
    painted: list[Mesh]
    pen: Pen
    joint: str
    bend: Bend | None = None
    sides: list[Mesh] = field(default_factory=list)
    side_colour: str = ""

    def shares(self, points: Array) -> Array:
        """How much of each point belongs to the bend's joint."""
        if not self.bend:
            return np.zeros(len(points))
        run = np.subtract(self.bend.end, self.bend.start)
        shares: Array = np.clip((points[:, :2] - self.bend.start) @ run / (run @ run), 0, 1)
        return shares


@dataclass
class Model:
    """Parts are added from back to front. Each returns a pen that paints on its front, in the model's coordinates."""

    name: str
    largest: float = 1.0
    """The greatest scale that the game draws it at."""
    line: float = 2.0
    """The pens' ink width."""
    parts: list[Part] = field(default_factory=list)
    joints: dict[str, tuple[Point, str]] = field(default_factory=dict)
    clips: dict[str, tuple[float, Callable[[float], Pose]]] = field(default_factory=dict)
    _front_z: float = 0.0

    def block(
        self,
        shape: Shape,
        colour: str,
        depth: float = 10,
        *,
        z: float = 0,
        side: str = "",
        joint: str = "",
        ink: bool = True,
    ) -> Pen:
        """A prism from `z` back, whose top and right side show."""
        path = path_of(shape)
        rings = meshing.rings_of(path)
        sides = meshing.walls(rings, z, z + depth) + meshing.faces(rings, z + depth, 1)
        part = Part(path, _style("block", ink), colour, meshing.faces(rings, z, -1), Pen(self.line), joint)
        part.sides, part.side_colour = sides, side or colour
        return self._add(part, z)

    def cushion(
        self,
        shape: Shape,
        colour: str,
        roundness: float = 7,
        *,
        z: float | None = None,
        joint: str = "",
        bend: Bend | None = None,
        ink: bool = True,
    ) -> Pen:
        """A rounded solid, seen head on, whose shade is about half `roundness` wide. 0 is flat, for painted shading."""
        path = path_of(shape)
        z = self._front_z - LAYER_PX * bool(self.parts) if z is None else z
        mesh = meshing.cushion(path, z, roundness or 6)
        if not roundness:
            mesh.normals[:] = (0, 0, -1)
        return self._add(Part(path, _style("round", ink), colour, [mesh], Pen(self.line), joint, bend), z)

    def cutout(self, shape: Shape, colour: str, *, z: float | None = None, joint: str = "") -> Pen:
        """A flat cushion that never bends, with only the triangles and edges that its largest size needs."""
        path = path_of(shape)
        z = self._front_z - LAYER_PX * bool(self.parts) if z is None else z
        front = meshing.faces(
            [ring / self.largest for ring in meshing.rings_of(moved(path, scale=self.largest))], z, -1
        )
        return self._add(Part(path, _style("round", ink=True), colour, front, Pen(self.line), joint), z)

    def joint(self, name: str, x: float, y: float, parent: str = "") -> None:
        """A pivot, at rest in the model's coordinates. Add a parent before its children."""
        self.joints[name] = ((x, y), parent)

    def clip(self, name: str, seconds: float, pose_at: Callable[[float], Pose]) -> None:
        """An animation, as a function of its progress from 0 to 1."""
        self.clips[name] = (seconds, pose_at)

    def save(self) -> None:
        from tools.models.glb import write_model

        write_model(self)

    def _add(self, part: Part, z: float) -> Pen:
        self.parts.append(part)
        self._front_z = min(self._front_z, z)
        return part.pen


def _style(kind: str, ink: bool) -> str:
    return kind if ink else f"{kind}-plain"


def as_move(move: Move | float) -> Move:
    return move if isinstance(move, Move) else Move(move)


def keyed(*keys: tuple[float, Pose]) -> Callable[[float], Pose]:
    """A clip that eases through poses, each at a progress from 0 to 1."""

    def numbers(pose: Pose, joint: str) -> Array:
        move = as_move(pose.get(joint, 0.0))
        return np.array((*move[:4], move.scale if move.scale_y is None else move.scale_y))

    def pose_at(progress: float) -> Pose:
        after = next((index for index in range(1, len(keys)) if keys[index][0] >= progress), len(keys) - 1)
        (start, first), (end, second) = keys[after - 1], keys[after]
        share = (1 - math.cos(math.pi * min(max((progress - start) / (end - start), 0), 1))) / 2
        return {
            joint: Move(*(numbers(first, joint) * (1 - share) + numbers(second, joint) * share))
            for joint in {**first, **second}
        }

    return pose_at
