"""The parts, their collision shapes, and a contraption made of them."""

import math
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

import msgspec

from game.doomberg.sim import arena

MOST_PARTS = 300
STRAY_PX = 200
"""How far outside the arena a file may put something. The walls push it back in."""

X = Annotated[float, msgspec.Meta(ge=-STRAY_PX, le=arena.WIDTH + STRAY_PX)]
Y = Annotated[float, msgspec.Meta(ge=arena.LID, le=arena.HEIGHT + STRAY_PX)]
Angle = Annotated[float, msgspec.Meta(ge=-1e6, le=1e6)]
Point = tuple[float, float]


class Kind(StrEnum):
    BALL = "ball"
    BOX = "box"
    DOMINO = "domino"
    RAMP = "ramp"
    PLATFORM = "platform"
    SEESAW = "seesaw"
    SPRING = "spring"
    EXPLOSIVE = "explosive"

    @property
    def moves(self) -> bool:
        return self not in (Kind.RAMP, Kind.PLATFORM)

    @property
    def turns(self) -> bool:
        """Whether the angle that it is placed at makes a difference."""
        return self in (Kind.BOX, Kind.DOMINO, Kind.RAMP, Kind.PLATFORM)


@dataclass(frozen=True)
class Part:
    """`x` and `y` are its centre; a seesaw's are its post's."""

    type: Kind
    x: X
    y: Y
    angle: Angle = 0.0


@dataclass(frozen=True)
class Spot:
    """Where the NPC's feet are."""

    x: X = 1100.0
    y: Y = arena.GROUND


@dataclass(frozen=True)
class Contraption:
    name: str = ""
    parts: Annotated[tuple[Part, ...], msgspec.Meta(max_length=MOST_PARTS)] = ()
    npc: Spot = Spot()


@dataclass(frozen=True)
class Convex:
    """A polygon, or with one point and a radius, a circle."""

    points: tuple[Point, ...]
    radius: float = 0.0

    def placed(self, x: float, y: float, angle: float = 0.0) -> "Convex":
        cos, sin = math.cos(angle), math.sin(angle)
        return Convex(tuple((x + u * cos - v * sin, y + u * sin + v * cos) for u, v in self.points), self.radius)


def disc(radius: float, x: float = 0.0, y: float = 0.0) -> Convex:
    return Convex(((x, y),), radius)


def slab(width: float, height: float, x: float = 0.0, y: float = 0.0) -> Convex:
    corners = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    return Convex(tuple((x + u * width / 2, y + v * height / 2) for u, v in corners))


SHAPES = {
    Kind.BALL: disc(20),
    Kind.BOX: slab(40, 40),
    Kind.DOMINO: slab(10, 60),
    Kind.RAMP: slab(120, 10),
    Kind.PLATFORM: slab(150, 10),
    Kind.SEESAW: slab(10, 40),
    Kind.SPRING: disc(15),
    Kind.EXPLOSIVE: disc(18),
}
PIVOT_RISE = 20.0
PLANK = (slab(120, 10), slab(4, 11, -58, -10.5), slab(4, 11, 58, -10.5))
"""The board, and a lip at each end that keeps a load aboard until its counterweight lands."""


def outline(part: Part) -> list[Convex]:
    """The space that a part takes up before Run."""
    if part.type is Kind.SEESAW:
        plank = [shape.placed(part.x, part.y - PIVOT_RISE) for shape in PLANK]
        return [SHAPES[Kind.SEESAW].placed(part.x, part.y), *plank]
    return [SHAPES[part.type].placed(part.x, part.y, part.angle)]
