"""The paths that ropes and wires hang in, which are drawn, and by which they are picked."""

import cmath
import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from game.doomberg.play.editor.placement import PICK_MARGIN_PX, has_hook, part_at
from game.doomberg.sim import arena
from game.doomberg.sim.connections import indices_of, rope_length, route
from game.doomberg.sim.design import Kind, Part
from game.doomberg.sim.parts import PARTS, size_of
from game.doomberg.sim.rope_route import length_of
from game.doomberg.sim.shapes import Point, nearest_on_segment, placed_point

_SAG_STEPS = 14
_TAUT_PX, _ROLLER_PX, _HOOK_PX = 1.5, 12.0, 18.0


def bowed(start: Point, end: Point, depth: float) -> list[Point]:
    """A curve that hangs below the straight line, or beside an upright one, and rests on the floor."""
    first, span = complex(*start), complex(*end) - complex(*start)
    across = 1j * span / abs(span) * math.copysign(1, span.real) if span else 1j
    down = cmath.rect(1, cmath.phase(across + 0.8j))
    shares = (step / _SAG_STEPS for step in range(_SAG_STEPS + 1))
    points = (first + span * share + down * 4 * depth * share * (1 - share) for share in shares)
    return [(at.real, min(at.imag, arena.GROUND - 2)) for at in points]


def slackened(taut: Sequence[Point], length: float) -> list[Point]:
    """A rope of that length along a route. Its longest span takes all the slack."""
    slack = length - length_of(taut)
    if slack < _TAUT_PX:
        return list(taut)
    span = max(range(len(taut) - 1), key=lambda index: math.dist(taut[index], taut[index + 1]))
    start, end = taut[span], taut[span + 1]
    depth = math.sqrt(3 * math.dist(start, end) * slack / 8 + slack * slack / 4)
    return [*taut[:span], *bowed(start, end, depth), *taut[span + 2 :]]


def drooped(start: Point, end: Point) -> list[Point]:
    return bowed(start, end, min(56, 10 + 0.16 * math.dist(start, end)))


def is_belt(parts: Sequence[Part], index: int) -> bool:
    """A wheel's wire is its belt."""
    line = parts[index]
    return line.type is Kind.WIRE and parts[indices_of(parts, line.ends or ())[0]].type is Kind.WHEEL


def path_of(parts: Sequence[Part], index: int, poses: Any = None) -> list[Point]:
    """Before Run, or at a snapshot's `poses`. A belt's is the straight line between its hubs."""
    points = route(parts, index, poses)
    if parts[index].type is Kind.ROPE:
        return slackened(points, rope_length(parts, index))
    if not is_belt(parts, index):
        return drooped(*points)
    driven = parts[indices_of(parts, parts[index].ends or ())[1]]
    if reach := max(0.0, size_of(driven)[0] / 2 - _ROLLER_PX):
        rollers = (placed_point((side * reach, 0), driven.x, driven.y, driven.angle) for side in (-1, 1))
        points[1] = min(rollers, key=lambda roller: math.dist(roller, points[0]))
    return points


def distance_to(path: Sequence[Point], at: Point) -> float:
    return min(math.dist(at, nearest_on_segment(at, *span)) for span in pairwise(path))


def pick(parts: Sequence[Part], at: Point, first: int = 0) -> int | None:
    """What is under a point, among the parts from `first` on: a hook, else a toy, else a line, else furniture."""
    for index, part in enumerate(parts[first:], first):
        if has_hook(part) and math.dist((part.x, part.y), at) <= _HOOK_PX:
            return index
    found = part_at(parts[first:], *at)
    solid = None if found is None else first + found
    if solid is not None and PARTS[parts[solid].type].counts:
        return solid
    lines = (index for index in range(first, len(parts)) if PARTS[parts[index].type].connects)
    distance, line = min(((distance_to(path_of(parts, index), at), index) for index in lines), default=(math.inf, 0))
    return line if distance <= PICK_MARGIN_PX else solid
