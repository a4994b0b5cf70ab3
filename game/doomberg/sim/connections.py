"""Ropes and wires in a design: making them, checking them, and finding the way that they take."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from msgspec import UNSET

from game.core.words import gettext
from game.doomberg.sim.design import MOST_PULLEYS, Kind, Part
from game.doomberg.sim.parts import PARTS
from game.doomberg.sim.rope_route import Route, route_of
from game.doomberg.sim.shapes import Point, placed_point

MOST_ROPES = 60


def named_by(part: Part) -> tuple[str, ...]:
    """The ids of the parts that a rope or wire needs."""
    return (*(part.ends or ()), *(part.over or ()))


def attached(parts: Sequence[Part], index: int) -> list[int]:
    """The ropes and wires on a part."""
    name = parts[index].id
    return [at for at, part in enumerate(parts) if name and name in named_by(part)]


def indices_of(parts: Sequence[Part], names: Sequence[str]) -> list[int]:
    return [next(index for index, part in enumerate(parts) if part.id == name) for name in names]


def can_tie(parts: Sequence[Part], index: int) -> bool:
    return bool(PARTS[parts[index].type].ties)


def can_wire(parts: Sequence[Part], source: int, target: int) -> bool:
    """A source may have many wires, and a target has a socket for one."""
    name = parts[target].id
    taken = name and any(part.type is Kind.WIRE and named_by(part)[1:] == (name,) for part in parts)
    return source != target and PARTS[parts[source].type].sends and PARTS[parts[target].type].receives and not taken


def wired_parts(parts: Sequence[Part]) -> set[int]:
    """The parts that wait for a signal."""
    names = {named_by(part)[-1] for part in parts if part.type is Kind.WIRE}
    return {index for index, part in enumerate(parts) if part.id in names}


def with_ids(parts: Sequence[Part], indices: Collection[int]) -> list[Part]:
    """Gives an id to each of those parts that has none."""
    free = _free_ids(parts)
    return [replace(part, id=next(free)) if at in indices and not part.id else part for at, part in enumerate(parts)]


def tied(parts: Sequence[Part], first: int, second: int | Point, over: Sequence[int] = ()) -> tuple[Part, ...]:
    """With a new rope on the end, from a part to another or to a hook at a point."""
    ends = [first, second] if isinstance(second, int) else [first]
    named = with_ids(parts, [*ends, *over])
    x, y = (0.0, 0.0) if isinstance(second, int) else second
    return (*named, Part(Kind.ROPE, x, y, ends=_ids(named, ends), over=_ids(named, over) or UNSET))


def wired(parts: Sequence[Part], source: int, target: int) -> tuple[Part, ...]:
    """With a new wire on the end."""
    named = with_ids(parts, [source, target])
    return (*named, Part(Kind.WIRE, 0.0, 0.0, ends=_ids(named, [source, target])))


def without(parts: Sequence[Part], indices: Collection[int]) -> tuple[Part, ...]:
    """A rope or wire goes with either of its ends. A rope that loses a pulley stays, and takes the shorter way."""
    gone = {parts[index].id for index in indices}
    kept = [part for at, part in enumerate(parts) if at not in indices and gone.isdisjoint(part.ends or ())]
    return tuple(
        replace(part, over=tuple(name for name in part.over if name not in gone) or UNSET) if part.over else part
        for part in kept
    )


def copies(parts: Sequence[Part], indices: Collection[int]) -> list[Part]:
    """Those parts with new ids, and after them the ropes and wires that join nothing else."""
    free = _free_ids(parts)
    solid = [parts[index] for index in indices if not PARTS[parts[index].type].connects]
    names = {part.id: next(free) for part in solid if part.id}
    joins = [part for part in parts if part.ends and all(name in names for name in named_by(part))]
    return [renamed(part, names) for part in (*solid, *(replace(join, id=UNSET) for join in joins))]


def renamed(part: Part, names: dict[str, str]) -> Part:
    ends, over = (
        tuple(names.get(name, name) for name in field) if field else UNSET for field in (part.ends, part.over)
    )
    return replace(part, id=names.get(part.id, part.id) if part.id else UNSET, ends=ends, over=over)


def route(parts: Sequence[Part], index: int, poses: Any = None) -> list[Point]:
    """The points of a taut rope or a straight wire, before Run or at a snapshot's `poses`."""
    return routing(parts, index)(poses)


def routing(parts: Sequence[Part], index: int) -> Callable[[Any], list[Point]]:
    """`route` for one rope or wire as a function of the poses, which is quick enough to call at every frame."""
    ends = indices_of(parts, parts[index].ends or ())
    if parts[index].type is Kind.WIRE:
        ties: Sequence[Point] = [_terminal(parts[end]) for end in ends]
        poses = [(parts[end].x, parts[end].y, parts[end].angle) for end in ends]
        start: Sequence[Point] = [placed_point(tie, *pose) for tie, pose in zip(ties, poses, strict=True)]
    else:
        ties, start, _ = _route(parts, index)

    def at(poses: Any) -> list[Point]:
        points = list(start)
        for side, end, tie in zip((0, -1), ends, ties, strict=False) if poses is not None else ():
            points[side] = placed_point(tie, *poses[end])
        return points

    return at


def _terminal(part: Part) -> Point:
    x, y = PARTS[part.type].terminal
    return -x if part.flipped else x, y


def rope_length(parts: Sequence[Part], index: int) -> float:
    return _route(parts, index).length


def first_fault(parts: Sequence[Part]) -> tuple[int, str] | None:
    """The first part whose id, rope or wire makes no sense, and why."""
    named: dict[str, Part] = {}
    for index, part in enumerate(parts):
        if part.id and part.id in named:
            return index, gettext('Another part has the id "{name}" too.').format(name=part.id)
        if part.id:
            named[part.id] = part
    sockets: set[str] = set()
    ropes = 0
    for index, part in enumerate(parts):
        ropes += part.type is Kind.ROPE
        if ropes > MOST_ROPES:
            return index, gettext("A machine may have {count} ropes at most.").format(count=MOST_ROPES)
        if PARTS[part.type].connects and (fault := _fault(part, named, sockets)):
            return index, fault
    return None


def _fault(part: Part, named: dict[str, Part], sockets: set[str]) -> str:
    names = named_by(part)
    if missing := [name for name in names if name not in named]:
        return gettext('No part has the id "{name}".').format(name=missing[0])
    if len(set(names)) < len(names):
        return gettext("A rope or wire cannot go to the same part twice.")
    ends = [PARTS[named[name].type] for name in part.ends or ()]
    if part.type is Kind.WIRE:
        if len(names) != 2 or len(ends) != 2 or not (ends[0].sends and ends[1].receives):
            return gettext("A wire runs from a switch or a hamster wheel to a part that it can set off.")
        taken = names[1] in sockets
        sockets.add(names[1])
        return gettext("That part has a wire already.") if taken else ""
    if not ends or not all(end.ties for end in ends):
        return gettext("A rope needs a loose part, a latch or a button to be tied to.")
    if len(names) - len(ends) > MOST_PULLEYS or not all(
        PARTS[named[name].type].guide_radius for name in part.over or ()
    ):
        return gettext("A rope runs over pulleys only, and over {count} at most.").format(count=MOST_PULLEYS)
    return ""


def _route(parts: Sequence[Part], index: int) -> Route:
    rope = parts[index]
    ends, over = ([parts[at] for at in indices_of(parts, names or ())] for names in (rope.ends, rope.over))
    return route_of(rope, [(end, PARTS[end.type]) for end in ends], [(at, PARTS[at.type]) for at in over])


def _ids(parts: Sequence[Part], indices: Sequence[int]) -> tuple[str, ...]:
    return tuple(str(parts[index].id) for index in indices)


def _free_ids(parts: Sequence[Part]) -> Iterator[str]:
    used = {part.id for part in parts}
    return (name for name in map(str, count(1)) if name not in used)
