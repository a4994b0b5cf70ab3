"""The way that a rope takes from one end to the other, round the rims of its pulleys."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.doomberg.sim.design import Part
from game.doomberg.sim.part_type import PartType
from game.doomberg.sim.shapes import Point, placed_point

SHORTEST_ROPE_PX = 30.0
_ARC_STEP = math.radians(30)

Typed = tuple[Part, PartType]


class Route(NamedTuple):
    """As the machine stands before Run. The bends stay where they are, however the ends move."""

    ties: tuple[Point, ...]
    """Where each end is tied, on its part."""
    points: tuple[Point, ...]
    """The first end, the bends, and the second end or the hook."""
    length: float


def route_of(rope: Part, ends: Sequence[Typed], pulleys: Sequence[Typed]) -> Route:
    centres = [(part.x, part.y) for part, _ in pulleys]
    far = (ends[1][0].x, ends[1][0].y) if len(ends) > 1 else (rope.x, rope.y)
    stops = [(ends[0][0].x, ends[0][0].y), *centres, far]
    tied = [_nearest_tie(end, towards) for end, towards in zip(ends, (stops[1], stops[-2]), strict=False)]
    stops = [tied[0][1], *centres, tied[1][1] if len(ends) > 1 else far]
    # A radius is signed by the way that the rope turns there, and the ends have none.
    radii = [0.0, *(declared.guide_radius * _turn(*stops[at : at + 3]) for at, (_, declared) in enumerate(pulleys)), 0]
    headings = [_heading(*span, *signed) for span, signed in zip(pairwise(stops), pairwise(radii), strict=True)]
    points = [stops[0]]
    for centre, radius, (arriving, leaving) in zip(centres, radii[1:], pairwise(headings), strict=False):
        points += _arc(centre, radius, arriving, leaving)
    points.append(stops[-1])
    length = max(SHORTEST_ROPE_PX, length_of(points) + (rope.slack or 0.0))
    return Route(tuple(tie for tie, _ in tied), tuple(points), length)


def length_of(points: Sequence[Point]) -> float:
    return sum(math.dist(*span) for span in pairwise(points))


def _nearest_tie(end: Typed, towards: Point) -> tuple[Point, Point]:
    """On the part, and in the world."""
    part, declared = end
    ties = [(-x if part.flipped else x, y) for x, y in declared.ties]
    places = [(tie, placed_point(tie, *declared.start_pose(part))) for tie in ties]
    return min(places, key=lambda place: math.dist(place[1], towards))


def _turn(before: Point, at: Point, after: Point) -> int:
    cross = (at[0] - before[0]) * (after[1] - at[1]) - (at[1] - before[1]) * (after[0] - at[0])
    return 1 if cross >= 0 else -1


def _heading(start: Point, end: Point, start_radius: float, end_radius: float) -> float:
    """Of the line that touches both circles."""
    lean = (end_radius - start_radius) / (math.dist(start, end) or 1.0)
    return math.atan2(end[1] - start[1], end[0] - start[0]) - math.asin(max(-1.0, min(1.0, lean)))


def _arc(centre: Point, radius: float, arriving: float, leaving: float) -> list[Point]:
    side = math.copysign(1, radius)
    swept = (leaving - arriving) * side % math.tau
    steps = math.ceil(swept / _ARC_STEP) or 1
    headings = (arriving + side * swept * step / steps for step in range(steps + 1))
    return [(centre[0] + radius * math.sin(heading), centre[1] - radius * math.cos(heading)) for heading in headings]
