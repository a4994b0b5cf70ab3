"""A rope or wire while it is being drawn out: where it starts, which pulleys it has passed, and where it may end."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.core.words import gettext
from game.doomberg.play.editor.editor import EditError
from game.doomberg.play.editor.placement import hook_at, part_at
from game.doomberg.sim import connections
from game.doomberg.sim.design import MOST_PULLEYS, Kind, Part
from game.doomberg.sim.parts import PARTS
from game.doomberg.sim.rope_route import SHORTEST_ROPE_PX
from game.doomberg.sim.shapes import Point, placed_point

CATCH_PX = 16.0
"""An end takes hold of a part from this far off."""
_PULLEY_CATCH_PX = 30.0


def starts(parts: Sequence[Part], kind: Kind) -> list[int]:
    """The parts that a rope or wire can be drawn from. A wire can be drawn from either of its ends."""
    everyone = range(len(parts))
    if kind is Kind.ROPE:
        return [index for index in everyone if connections.can_tie(parts, index)]
    senders = [index for index in everyone if PARTS[parts[index].type].sends]
    return [at for at in everyone if at in senders or any(connections.can_wire(parts, by, at) for by in senders)]


def caught(parts: Sequence[Part], among: Sequence[int], at: Point) -> int | None:
    """Which of those parts an end would take hold of: by its body, or by a place where it is tied."""
    if (found := part_at([parts[index] for index in among], *at, CATCH_PX)) is not None:
        return among[found]
    ties = (
        (math.dist(at, placed_point(tie, *PARTS[parts[index].type].start_pose(parts[index]))), index)
        for index in among
        for tie in (*PARTS[parts[index].type].ties, (0, 0))
    )
    distance, index = min(ties, default=(math.inf, 0))
    return index if distance <= 2 * CATCH_PX else None


@dataclass(frozen=True)
class Linking:
    parts: tuple[Part, ...]
    kind: Kind
    first: int | Point
    """The part that it starts from, or for a rope, a hook on the wall."""
    over: tuple[int, ...] = ()

    @classmethod
    def begun(cls, parts: tuple[Part, ...], kind: Kind, at: Point) -> "Linking":
        possible = starts(parts, kind)
        if (first := caught(parts, possible, at)) is not None:
            return cls(parts, kind, first)
        if kind is Kind.WIRE:
            raise EditError(gettext("A wire runs from a switch or a hamster wheel to a part that glows."))
        if not possible:
            raise EditError(gettext("Place something to tie it to first, such as a bucket."))
        return cls(parts, kind, hook_at(*at))

    def ends(self) -> list[int]:
        """The parts that it could end on."""
        parts, first = self.parts, self.first
        if self.kind is Kind.WIRE and isinstance(first, int):
            return [at for at in range(len(parts)) if self._wiring(first, at)]
        return [index for index in starts(parts, self.kind) if index != first]

    def pulleys(self) -> list[int]:
        """Those that it could still pass over."""
        if self.kind is not Kind.ROPE or len(self.over) == MOST_PULLEYS:
            return []
        return [at for at, part in enumerate(self.parts) if PARTS[part.type].guide_radius and at not in self.over]

    def pulley_at(self, at: Point) -> int | None:
        reachable = (*self.over[-1:], *self.pulleys())
        near = (index for index in reachable if math.dist(at, self._place_of(index)) <= _PULLEY_CATCH_PX)
        return next(near, None)

    def passing(self, at: Point) -> "Linking":
        """After the hand has come to a place, where it may have met a pulley."""
        pulley = self.pulley_at(at)
        return self if pulley is None or pulley in self.over else replace(self, over=(*self.over, pulley))

    def outline(self, at: Point) -> list[Point]:
        """Its way so far, while it has no other end."""
        return [*(self._place_of(stop) for stop in (self.first, *self.over)), at]

    def finished(self, at: Point, hook: Point) -> tuple[Part, ...] | None:
        """The parts with it added, if it can end there. On nothing, a rope ends at `hook`."""
        parts, first = self.parts, self.first
        last = None if self.pulley_at(at) is not None else caught(parts, self.ends(), at)
        if not isinstance(first, int):
            return None if last is None else connections.tied(parts, last, first, self.over[::-1])
        if self.kind is Kind.WIRE:
            wiring = None if last is None else self._wiring(first, last)
            return connections.wired(parts, *wiring) if wiring else None
        if last is not None:
            return connections.tied(parts, first, last, self.over)
        too_near = caught(parts, [first], at) is not None or math.dist(*self.outline(at)[-2:]) < SHORTEST_ROPE_PX
        return None if too_near else connections.tied(parts, first, hook_at(*hook), self.over)

    def refusal(self, at: Point) -> str:
        """Why it cannot end there."""
        wired = sorted(connections.wired_parts(self.parts) - {self.first})
        if self.kind is Kind.WIRE and caught(self.parts, wired, at) is not None:
            return gettext("That part has a wire already.")
        return gettext("Let go of it on a part that glows.")

    def _wiring(self, first: int, last: int) -> tuple[int, int] | None:
        """The source and the target, whichever end the wire was drawn from."""
        return next((pair for pair in ((first, last), (last, first)) if connections.can_wire(self.parts, *pair)), None)

    def _place_of(self, stop: int | Point) -> Point:
        return (self.parts[stop].x, self.parts[stop].y) if isinstance(stop, int) else stop
