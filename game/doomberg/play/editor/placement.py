"""Where a dropped part ends up: clear of what it may not overlap, and seated on what is just below."""

import functools
import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.doomberg.play.editor.overlap import Bounds, bounds, bounds_meet, depth
from game.doomberg.sim import arena, npc
from game.doomberg.sim.design import Convex, Part, Spot, disc, outline

GRID_PX = 40
SEAT_REACH_PX = 20.0
TOUCH_PX = 0.02
"""Overlap that counts as resting on something. A seated part starts the run already in contact."""
NUDGE_STEP_PX, NUDGE_REACH_PX = 5, 100
PICK_MARGIN_PX = 9.0
CEILING = 34.0
"""Above this a part would be lost behind the valance."""

_NUDGES = [(0.0, -1.0), (-1.0, 0.0), (1.0, 0.0), (-0.7, -0.7), (0.7, -0.7), (0.0, 1.0), (-0.7, 0.7), (0.7, 0.7)]
_Solid = tuple[Convex, Bounds]


def snapped(value: float) -> float:
    return float(math.floor(value / GRID_PX + 0.5) * GRID_PX)


def shifted(part: Part, dx: float, dy: float) -> Part:
    return replace(part, x=round(part.x + dx, 2), y=round(part.y + dy, 2))


@functools.lru_cache(maxsize=2048)
def _solids(part: Part) -> tuple[_Solid, ...]:
    return tuple((shape, bounds([shape])) for shape in outline(part))


def part_at(parts: Sequence[Part], x: float, y: float, margin: float = PICK_MARGIN_PX) -> int | None:
    """The part under a point. Thin ones can be picked from a little way off."""
    finger = disc(margin, x, y)
    reach = bounds([finger])
    touched = [
        (min(depth(finger, shape), margin), index)
        for index, part in enumerate(parts)
        for shape, box in _solids(part)
        if bounds_meet(reach, box)
    ]
    deepest, index = max(touched, default=(0, 0))
    return index if deepest > 0 else None


def settle(group: Sequence[Part], others: Iterable[Part], spot: Spot) -> list[Part] | None:
    """The group moved as one to where it can stay, or None if there is no room nearby."""
    site = _Site(group, others, spot)
    offset = site.nearest_room()
    if offset is None:
        return None
    dx, dy = offset
    if all(part.type.moves for part in group):
        dy = site.seat(dx, dy)
    return [shifted(part, dx, dy) for part in group]


def fits(part: Part, others: Iterable[Part], spot: Spot) -> bool:
    """Whether it can stay exactly where it is."""
    return _Site([part], others, spot).clear(0, 0, 2 * TOUCH_PX)


class _Site:
    """A group of parts among its neighbours, to be tried at different offsets."""

    def __init__(self, group: Sequence[Part], others: Iterable[Part], spot: Spot) -> None:
        self._shapes = [(solid, part.type.crosses) for part in group for solid in _solids(part)]
        self._box = left, top, right, bottom = bounds(shape for (shape, _), _ in self._shapes)
        # Whatever else happens, the group starts inside the arena.
        self._start = (
            max(0.0, arena.LEFT - left) + min(0.0, arena.RIGHT - right),
            max(0.0, CEILING - top) + min(0.0, arena.GROUND - bottom),
        )
        (dx, dy), margin = self._start, NUDGE_REACH_PX + SEAT_REACH_PX
        around = (left + dx - margin, top + dy - margin, right + dx + margin, bottom + dy + margin)
        neighbours = [(solid, part.type.crosses) for part in others for solid in _solids(part)]
        neighbours += [((shape, bounds([shape])), False) for shape in npc.standing_outline(spot)]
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
