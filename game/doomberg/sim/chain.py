"""What set each part off, and so the chain of causes behind the doom. docs/doomberg-rules.md defines a link."""

import math
from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import NamedTuple

from game.doomberg.sim.design import Kind, Part
from game.doomberg.sim.shapes import Point

JOSTLE_TICKS = 9
"""A part that passes a knock on sooner than this was only in the way, as in a heap, and is no link."""
HEAP_PX, HEAP_TICKS = 250.0, 60
"""Knocks that come this near a blast, and this soon before or after it, are the jostling of a heap too.

So are those of what the blast threw, however long that takes to fall back.
"""


class How(StrEnum):
    """What one part did to the next."""

    STARTED = "started"
    """The first link, which nothing set off."""
    STRUCK = "struck"
    FILLED = "filled"
    PRESSED = "pressed"
    WOKE = "woke"
    TUGGED = "tugged"
    SIGNALLED = "signalled"
    LIT = "lit"
    BURNT = "burnt"
    CUT = "cut"
    POPPED = "popped"
    RELEASED = "released"
    FLUNG = "flung"
    BOUNCED = "bounced"
    BLASTED = "blasted"
    BLEW = "blew"
    ATTRACTED = "attracted"
    CARRIED = "carried"
    PUNCHED = "punched"
    TELEPORTED = "teleported"


_LAUNCHES = frozenset((How.FLUNG, How.BOUNCED, How.BLASTED))
_KNOCKS = frozenset((How.STRUCK, How.BOUNCED))
_JOSTLES = frozenset((How.STRUCK, How.BLASTED))
_RATTLES = _KNOCKS | _JOSTLES


class Link(NamedTuple):
    part: int
    """Of neighbours of one kind, which count once, the first."""
    kind: Kind
    how: How
    tick: int
    x: float
    y: float
    other: Kind | None = None
    """The kind of part that set it off, or with `on_the_way`, that it acted on."""
    on_the_way: bool = False
    """It acted on a part that was already moving, as a fan or a portal does."""
    launched: bool = False
    """A seesaw, spring or blast threw something at this point."""


Chain = tuple[Link, ...]


class Chains:
    def __init__(self, parts: Sequence[Part], place_of: Callable[[int], Point]) -> None:
        self._parts, self._place_of = parts, place_of
        self._chains: dict[int, Chain] = {}
        self.tick = 0
        self.set_off_at: dict[int, int] = {}
        """The tick at which each part was last given a cause."""
        self.longest: Chain = ()

    def ending_at(self, part: int) -> Chain:
        start = self._parts[part]
        return self._chains.get(part) or (Link(part, start.type, How.STARTED, 0, start.x, start.y),)

    def cause(self, part: int, by: int, how: How) -> None:
        """`by` has set `part` off. A part that has a cause already takes a new one only for a longer chain."""
        self._follow(self.ending_at(by), part, by, how)

    def knock(self, part: int, by: int, how: How = How.STRUCK) -> None:
        """The same for a touch, which a part that has itself only just been hit passes on without counting."""
        chain = self.ending_at(by)
        jostled = chain[-1].how in _JOSTLES and self.tick - chain[-1].tick < JOSTLE_TICKS
        along_a_row = chain[-1].kind is self._parts[part].type is Kind.DOMINO
        if jostled and not along_a_row and not _holds(chain, part):
            self._follow(chain[:-1], part, chain[-2].part, how)
        else:
            self._follow(chain, part, by, how)

    def act_on(self, part: int, by: int, how: How, *, at_rest: bool) -> None:
        """`by` has acted on `part`, which may be on its way already. Of their two pasts, the longer is kept."""
        own, theirs = self.ending_at(part), self.ending_at(by)
        if len(theirs) + at_rest > len(own) and not _holds(theirs, part):
            self._follow(theirs, part, by, how)
        elif len(theirs) > len(own):
            self._keep(part, _marked(theirs, how))
        elif not _holds(own, by):
            self._keep(part, _joined(own, self._link(by, part, how)._replace(on_the_way=True)))

    def was_tugged(self, part: int) -> bool:
        return self.ending_at(part)[-1].how is How.TUGGED

    def forget(self, part: int, if_set_off_by: int) -> None:
        """For a cause that turns out to have been only a load settling."""
        if _holds(self.ending_at(part), if_set_off_by):
            self._chains.pop(part, None)

    def blow_up(self, part: int) -> None:
        """Of the knocks in the heap that set a blast off, only what started them counts."""
        *before, last = self._without_rebounds(self.ending_at(part), self._link(part, part, How.LIT))
        while last.how in _KNOCKS and len(before) > 1 and before[-1].how in _KNOCKS and _in_heap(before[-1], last):
            dropped = before.pop()
            last = last._replace(other=before[-1].kind, launched=last.launched or dropped.launched)
        self._chains[part] = _joined(tuple(before), last) if before else (last,)

    def _without_rebounds(self, chain: Chain, blast: Link) -> Chain:
        """Leaves out a spring that an explosive only landed on, and whatever rattled between two blasts."""
        for place in reversed(range(len(chain) - 1)):
            if chain[place + 1].how not in _RATTLES:
                break
            if chain[place].kind is blast.kind and _in_heap(chain[place + 1], blast):
                return _marked(chain[: place + 1], How.BOUNCED if chain[-1].launched else How.STRUCK)
        while chain[-1].on_the_way and chain[-1].how is How.BOUNCED and blast.tick - chain[-1].tick < JOSTLE_TICKS:
            chain = chain[:-1]
        return chain

    def _follow(self, chain: Chain, part: int, by: int, how: How) -> None:
        if _holds(chain, part):
            return
        longer = _joined(chain, self._link(part, by, how))
        if len(longer) > len(self._chains.get(part, ())):
            self._keep(part, longer)
        self.set_off_at[part] = self.tick

    def _link(self, part: int, other: int, how: How) -> Link:
        kind, other_kind = self._parts[part].type, self._parts[other].type
        return Link(part, kind, how, self.tick, *self._place_of(part), other_kind, launched=how in _LAUNCHES)

    def _keep(self, part: int, chain: Chain) -> None:
        self._chains[part] = chain
        if len(chain) > len(self.longest):
            self.longest = chain


def _holds(chain: Chain, part: int) -> bool:
    return any(link.part == part for link in chain)


def _near(first: Link, second: Link) -> bool:
    return math.hypot(first.x - second.x, first.y - second.y) < HEAP_PX


def _in_heap(first: Link, second: Link) -> bool:
    return _near(first, second) and second.tick - first.tick < HEAP_TICKS


def _joined(chain: Chain, link: Link) -> Chain:
    thrown = chain[-1]
    if thrown.how is How.BLASTED and link.how in _KNOCKS and _near(thrown, link):
        chain, link = chain[:-1], link._replace(how=How.BLASTED, other=thrown.other, launched=True, on_the_way=False)
    return _marked(chain, link.how) if chain[-1].kind is link.kind else (*chain, link)


def _marked(chain: Chain, how: How) -> Chain:
    return (*chain[:-1], chain[-1]._replace(launched=True)) if how in _LAUNCHES else chain
