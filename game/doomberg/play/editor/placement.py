"""Where a dropped part ends up: clear of what it may not overlap, and seated on what is just below."""

import functools
import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.doomberg.play.editor.reshaping import stands
from game.doomberg.sim import arena, npc
from game.doomberg.sim.design import Part, Spot
from game.doomberg.sim.overlap import Bounds, bounds, bounds_meet, depth
from game.doomberg.sim.parts import PARTS, outline
from game.doomberg.sim.shapes import Convex, Point, disc

GRID_PX = 40
SEAT_REACH_PX = 20.0
TOUCH_PX = 0.02
"""Overlap that counts as resting on something. A seated part starts the run already in contact."""
NUDGE_STEP_PX, NUDGE_REACH_PX = 5, 100
PICK_MARGIN_PX = 9.0
CEILING = 34.0
"""Above this a part would be lost behind the valance."""

_HIGHEST_HOOK, _NPC_LIFT_PX, _NPC_MARGIN_PX = 56.0, 40, 30.0
_NUDGES = [(0.0, -1.0), (-1.0, 0.0), (1.0, 0.0), (-0.7, -0.7), (0.7, -0.7), (0.0, 1.0), (-0.7, 0.7), (0.7, 0.7)]
_Solid = tuple[Convex, Bounds]
_Shape = tuple[_Solid, bool]
"""With whether it may cross others that may."""


def snapped(value: float) -> float:
    return float(math.floor(value / GRID_PX + 0.5) * GRID_PX)


def has_hook(part: Part) -> bool:
    return len(part.ends or ()) == 1


def hook_at(x: float, y: float) -> Point:
    """The nearest place on the back wall."""
    return float(round(min(max(x, arena.LEFT + 10), arena.RIGHT - 10))), float(
        round(min(max(y, _HIGHEST_HOOK), arena.GROUND - 6))
    )


def shifted(part: Part, dx: float, dy: float) -> Part:
    """Of a rope or wire, only a hook has a place to move."""
    if PARTS[part.type].connects:
        x, y = hook_at(part.x + dx, part.y + dy)
        return replace(part, x=x, y=y) if has_hook(part) else part
    return replace(part, x=round(part.x + dx, 2), y=round(part.y + dy, 2))


@functools.lru_cache(maxsize=2048)
def _solids(part: Part) -> tuple[_Solid, ...]:
    return tuple((shape, bounds([shape])) for shape in outline(part))


def part_at(parts: Sequence[Part], x: float, y: float, margin: float = PICK_MARGIN_PX) -> int | None:
    """The part under a point. Thin ones can be picked from a little way off, and toys come before furniture."""
    finger = disc(margin, x, y)
    reach = bounds([finger])
    touched = [
        (PARTS[part.type].counts, min(into, margin), index)
        for index, part in enumerate(parts)
        for shape, box in _solids(part)
        if bounds_meet(reach, box) and (into := depth(finger, shape)) > 0
    ]
    return max(touched)[2] if touched else None


def settle(group: Sequence[Part], others: Iterable[Part], spot: Spot, prop: Convex | None = None) -> list[Part] | None:
    """The group moved as one to where it can stay, or None if there is no room nearby."""
    solids = [part for part in group if outline(part)]
    if not solids:
        return list(group)
    site = _Site(_shapes_of(solids), _neighbours(others, spot, prop))
    offset = site.nearest_room()
    if offset is None:
        return None
    dx, dy = offset
    if all(map(_is_seated, solids)):
        dy = site.seat(dx, dy)
    return [shifted(part, dx, dy) for part in group]


def fits(part: Part, others: Iterable[Part], spot: Spot, prop: Convex | None = None) -> bool:
    """Whether it can stay exactly where it is."""
    return not outline(part) or _Site(_shapes_of([part]), _neighbours(others, spot, prop)).clear(0, 0, 2 * TOUCH_PX)


def npc_landing(x: float, y: float, parts: Sequence[Part]) -> Spot | None:
    """Where the NPC stands if its feet are let go here: on the floor or on something built, clear of every part."""
    x = min(max(x, arena.LEFT + _NPC_MARGIN_PX), arena.RIGHT - _NPC_MARGIN_PX)
    floors = [shape for part in parts if PARTS[part.type].crosses for shape in outline(part)]
    boxes = (bounds([shape]) for shape in floors)
    tops = sorted(top for left, top, right, _ in boxes if left <= x <= right and top >= y - _NPC_LIFT_PX)
    for top in (*tops, arena.GROUND):
        figure = npc.standing_outline(Spot(x, top))
        site = _Site([((shape, bounds([shape])), False) for shape in figure], _shapes_of(parts))
        held_up = top >= arena.GROUND or any(depth(disc(6, x, top), floor) > 0 for floor in floors)
        if held_up and site.clear(0, 0, 2 * TOUCH_PX):
            return Spot(x, round(top, 2))
    return None


def _is_seated(part: Part) -> bool:
    """What falls is put down on a surface just below it, and so is what has a foot to stand on."""
    declared = PARTS[part.type]
    return declared.moves or declared.upright or (stands(part) and not part.angle and not declared.flips)


def _shapes_of(parts: Iterable[Part]) -> list[_Shape]:
    return [(solid, PARTS[part.type].crosses) for part in parts for solid in _solids(part)]


def _neighbours(others: Iterable[Part], spot: Spot, prop: Convex | None) -> list[_Shape]:
    figure = (*npc.standing_outline(spot), *([prop] if prop else []))
    return [*_shapes_of(others), *(((shape, bounds([shape])), False) for shape in figure)]


class _Site:
    """Some shapes among their neighbours, to be tried at different offsets."""

    def __init__(self, shapes: list[_Shape], neighbours: list[_Shape]) -> None:
        self._shapes = shapes
        self._box = left, top, right, bottom = bounds(shape for (shape, _), _ in shapes)
        # Whatever else happens, the group starts inside the arena.
        self._start = (
            max(0.0, arena.LEFT - left) + min(0.0, arena.RIGHT - right),
            max(0.0, CEILING - top) + min(0.0, arena.GROUND - bottom),
        )
        (dx, dy), margin = self._start, NUDGE_REACH_PX + SEAT_REACH_PX
        around = (left + dx - margin, top + dy - margin, right + dx + margin, bottom + dy + margin)
        self._neighbours = [neighbour for neighbour in neighbours if bounds_meet(neighbour[0][1], around)]

    def nearest_room(self) -> tuple[float, float] | None:
        x, y = self._start
        if self.clear(x, y, 2 * TOUCH_PX):
            return x, y
        for distance in range(NUDGE_STEP_PX, NUDGE_REACH_PX + 1, NUDGE_STEP_PX):
            for ux, uy in _NUDGES:
                if self.clear(x + ux * distance, y + uy * distance):
                    return self._edge((x + ux * distance, y + uy * distance), (x, y))
        return None

    def seat(self, dx: float, dy: float) -> float:
        """The offset down to a surface within reach, or the same one if there is none."""
        steps = round(SEAT_REACH_PX / NUDGE_STEP_PX)
        for step in range(1, steps + 1):
            lower = dy + step * NUDGE_STEP_PX + 2 * TOUCH_PX
            if not self.clear(dx, lower):
                return self._edge((dx, dy), (dx, lower))[1]
        return dy

    def _edge(self, free: tuple[float, float], blocked: tuple[float, float]) -> tuple[float, float]:
        while math.dist(free, blocked) > TOUCH_PX / 8:
            middle = ((free[0] + blocked[0]) / 2, (free[1] + blocked[1]) / 2)
            free, blocked = (middle, blocked) if self.clear(*middle) else (free, middle)
        return free

    def clear(self, dx: float, dy: float, allowed: float = TOUCH_PX) -> bool:
        left, top, right, bottom = self._box
        if (
            max(arena.LEFT - left - dx, right + dx - arena.RIGHT, CEILING - top - dy, bottom + dy - arena.GROUND)
            > allowed
        ):
            return False
        for (shape, (left, top, right, bottom)), crosses in self._shapes:
            box = (left + dx, top + dy, right + dx, bottom + dy)
            for (other, other_box), other_crosses in self._neighbours:
                near = not (crosses and other_crosses) and bounds_meet(box, other_box)
                if near and depth(shape.placed(dx, dy), other) > allowed:
                    return False
        return True
