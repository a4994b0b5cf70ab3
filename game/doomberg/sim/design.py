"""The parts, their collision shapes, and a contraption made of them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import count
from typing import Annotated

import msgspec

from game.doomberg.sim import arena

MOST_PARTS = 300
STRAY_PX = 200
"""How far outside the arena a file may put something. The walls push it back in."""

X = Annotated[float, msgspec.Meta(ge=-STRAY_PX, le=arena.WIDTH + STRAY_PX)]
Y = Annotated[float, msgspec.Meta(ge=arena.LID, le=arena.HEIGHT + STRAY_PX)]
Angle = Annotated[float, msgspec.Meta(ge=-1e6, le=1e6)]
Link = Annotated[int, msgspec.Meta(ge=1, le=MOST_PARTS)]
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
    FAN = "fan"
    MAGNET = "magnet"
    PORTAL = "portal"

    @property
    def moves(self) -> bool:
        return self not in (Kind.RAMP, Kind.PLATFORM, Kind.FAN, Kind.MAGNET, Kind.PORTAL)

    @property
    def crosses(self) -> bool:
        """Ramps and platforms may cross each other: that is how longer ones are made."""
        return self in (Kind.RAMP, Kind.PLATFORM)

    @property
    def iron(self) -> bool:
        """Whether a magnet pulls it."""
        return self in (Kind.SPRING, Kind.EXPLOSIVE)

    @property
    def aims(self) -> bool:
        """Whether it points one way, to the right at angle 0. The others look the same after half a turn."""
        return self in (Kind.FAN, Kind.PORTAL)

    @property
    def turns(self) -> bool:
        """Whether the angle that it is placed at makes a difference."""
        return self.aims or self in (Kind.BOX, Kind.DOMINO, Kind.RAMP, Kind.PLATFORM)


@dataclass(frozen=True)
class Part:
    """`x` and `y` are its centre; a seesaw's are its post's."""

    type: Kind
    x: X
    y: Y
    angle: Angle = 0.0
    link: Link | msgspec.UnsetType = msgspec.UNSET
    """Portals with the same link are a pair. Unset, it is left out of files."""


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


FAN_DEPTH, PORTAL_RADIUS = 30.0, 30.0
SHAPES = {
    Kind.BALL: disc(20),
    Kind.BOX: slab(40, 40),
    Kind.DOMINO: slab(10, 60),
    Kind.RAMP: slab(120, 10),
    Kind.PLATFORM: slab(150, 10),
    Kind.SEESAW: slab(10, 40),
    Kind.SPRING: disc(15),
    Kind.EXPLOSIVE: disc(18),
    Kind.FAN: slab(FAN_DEPTH, 50),
    Kind.MAGNET: disc(20),
    Kind.PORTAL: disc(PORTAL_RADIUS),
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


def twins(parts: Sequence[Part]) -> dict[int, int]:
    """Each portal's twin, both ways round. Those of one link pair off in order, and an odd one out does nothing."""
    waiting: dict[object, int] = {}
    pairs = {}
    for index, part in enumerate(parts):
        if part.type is Kind.PORTAL and (first := waiting.setdefault(part.link, index)) != index:
            pairs[first], pairs[index] = index, waiting.pop(part.link)
    return pairs


def linked(part: Part, others: Sequence[Part]) -> Part:
    """A portal about to join `others`, as the twin of the first that has none, or else as half of a new pair."""
    if part.type is not Kind.PORTAL:
        return part
    paired = twins(others)
    links = {index: other.link for index, other in enumerate(others) if other.type is Kind.PORTAL}
    unused = next(link for link in count(1) if link not in links.values())
    return replace(part, link=next((link for index, link in links.items() if index not in paired), unused))
