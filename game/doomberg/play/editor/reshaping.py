"""Turning, mirroring and stretching one part, with no thought for its neighbours."""

import math
from dataclasses import replace
from typing import NamedTuple

from msgspec import UNSET

from game.doomberg.sim.design import Part
from game.doomberg.sim.overlap import bounds
from game.doomberg.sim.part_type import Stretch
from game.doomberg.sim.parts import PARTS, size_of
from game.doomberg.sim.shapes import Point, placed_point

TURN_DEGREES = 15
SLACK_STEP_PX, MOST_SLACK_PX = 20.0, 600.0
_CATCH_DEGREES = 2
"""A free turn that comes this near to level or upright takes it exactly."""


class Grip(NamedTuple):
    """The end or edge of a part by which it is stretched: which way it faces, on the part."""

    across: int
    down: int


def degrees_of(part: Part) -> int:
    """The smallest angle that looks the same: half a turn changes only a part that aims."""
    half = 180 if PARTS[part.type].aims else 90
    return half - (half - round(math.degrees(part.angle))) % (2 * half)


def at_degrees(part: Part, degrees: float) -> Part:
    return replace(part, angle=math.radians(degrees_of(replace(part, angle=math.radians(degrees)))))


def aligned(degrees: float, *, grid: bool) -> int:
    return round(degrees / TURN_DEGREES) * TURN_DEGREES if grid else round(degrees)


def freely_turned(part: Part, degrees: float, *, grid: bool) -> Part:
    square = round(degrees / 90) * 90
    return at_degrees(part, square if abs(degrees - square) <= _CATCH_DEGREES else aligned(degrees, grid=grid))


def stands(part: Part) -> bool:
    """Whether it has a top and a bottom, as a switch has, and not a front and a back, as a cannon has."""
    return any(
        abs(top + bottom) > 1 for _, top, _, bottom in (bounds([shape]) for shape in PARTS[part.type].shapes(part))
    )


def mirrored(part: Part) -> Part:
    """Left and right change places."""
    declared = PARTS[part.type]
    if declared.flips:
        return replace(at_degrees(part, -degrees_of(part)), flipped=UNSET if part.flipped else True)
    if not declared.turns:
        return part
    return at_degrees(part, -degrees_of(part) if stands(part) else 180 - degrees_of(part))


def slacker(rope: Part, steps: int) -> Part:
    return replace(rope, slack=min(MOST_SLACK_PX, max(0.0, (rope.slack or 0.0) + steps * SLACK_STEP_PX)) or UNSET)


def grips_of(part: Part) -> dict[Grip, Point]:
    declared, (length, height) = PARTS[part.type], size_of(part)
    grips = [Grip(-1, 0), Grip(1, 0)] if declared.lengths else []
    grips += [Grip(0, -1), Grip(0, 1)] if declared.heights else []
    angle = 0.0 if declared.upright else part.angle
    return {
        grip: placed_point((grip.across * length / 2, grip.down * height / 2), part.x, part.y, angle) for grip in grips
    }


def stretched(part: Part, grip: Grip, to: Point, *, grid: bool) -> Part:
    """The opposite end stays where it is. A part that turns also swings round to follow."""
    declared = PARTS[part.type]
    anchor = grips_of(part)[Grip(-grip.across, -grip.down)]
    dx, dy = to[0] - anchor[0], to[1] - anchor[1]
    if grip.down and declared.heights:
        height = _within(dy * grip.down, declared.heights)
        return replace(part, y=round(anchor[1] + grip.down * height / 2, 2), height=height)
    if not declared.lengths:
        return part
    heading = 0.0 if grip.across > 0 else math.pi
    length = _within(math.hypot(dx, dy) if declared.turns else dx * grip.across, declared.lengths)
    if declared.turns:
        part = freely_turned(part, math.degrees(math.atan2(dy, dx)), grid=grid)
        heading = part.angle + math.pi * (dx * math.cos(part.angle) + dy * math.sin(part.angle) < 0)
    x, y = placed_point((length / 2, 0), *anchor, heading)
    return replace(part, x=round(x, 2), y=round(y, 2), length=length)


def drawn_out(part: Part, start: Point, end: Point, *, grid: bool) -> Part:
    """Stretched from one place to another: end to end, or corner to corner."""
    length, height = size_of(part)
    across, down = (1 if last >= first else -1 for first, last in zip(start, end, strict=True))
    part = replace(part, x=start[0] + across * length / 2, y=start[1] + down * height / 2, angle=0.0)
    part = stretched(part, Grip(across, 0), end, grid=grid)
    return stretched(part, Grip(0, down), end, grid=grid) if height else part


def _within(size: float, limits: Stretch) -> float:
    return float(min(max(round(size), limits.least), limits.most))
