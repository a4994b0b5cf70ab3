"""A contraption running: the rules of collisions, blasts, doom and scoring."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Never

import numpy as np
from numpy.typing import NDArray
from pymunk import Vec2d

from game.core.clock import TICKS_PER_SECOND, ticks_in
from game.doomberg.sim import arena, assembly, blast, launchers, npc
from game.doomberg.sim.chain import Chain
from game.doomberg.sim.design import Contraption, Kind
from game.doomberg.sim.events import NPC, CameToRest, Catapulted, Doomed, Event, Exploded, Scored, Struck
from game.doomberg.sim.fields import Fields, field_of
from game.doomberg.sim.limbs import LIMBS
from game.doomberg.sim.physics import load_physics
from game.doomberg.sim.score import Score
from game.doomberg.sim.world import ANGLE, STEPS_PER_TICK, VX, Contact, Piece, World, X, Y

TIME_LIMIT_S = 20.0
AFTERMATH_TICKS = ticks_in(1.0)
STILL_PX_S = 3.0
STILL_TICKS = ticks_in(1.0)
STILL_CHECK_TICKS = 10


class Snapshot(NamedTuple):
    tick: int
    poses: NDArray[np.float64]
    """x, y and angle of each part; a seesaw's are its plank's. A spent explosive's row means nothing."""
    spent: frozenset[int]
    lit: frozenset[int]
    """Explosives that a blast has reached, and that are about to go off."""
    limbs: NDArray[np.float64]
    """The same for each of LIMBS, and empty while the NPC stands."""


class Machine:
    """It takes no commands: once it runs, all that is left to do is watch."""

    def __init__(self, contraption: Contraption, limit_s: float = TIME_LIMIT_S) -> None:
        self._contraption, self._limit_ticks = contraption, ticks_in(limit_s)
        self._world = World(load_physics())
        assembly.add_arena(self._world)
        self._parts = [assembly.add_part(self._world, *numbered) for numbered in enumerate(contraption.parts)]
        self._fields = Fields(self._world, contraption.parts) if any(map(field_of, contraption.parts)) else None
        self._statue = npc.stand(self._world, contraption.npc)
        self._limbs: list[Piece] = []
        self._chain = Chain()
        self._fuses: dict[int, int] = {}
        """The tick at which each lit explosive goes off."""
        self._spent: frozenset[int] = frozenset()
        self._set_off_by_npc: set[int] = set()
        self._ticks = self._still_ticks = self._doom_tick = 0
        self._doom: Doomed | None = None
        self._launched = False
        self._score: Score | None = None
        self._events: list[Event] = []
        self._recount()

    @property
    def finished(self) -> bool:
        return self._score is not None if self._doom else self._ticks >= self._limit_ticks

    def tick(self, commands: Sequence[Never] = (), /) -> Sequence[Event]:
        self._events = self._fields.survey() if self._fields else []
        self._ticks += 1
        for _ in range(STEPS_PER_TICK):
            if self._fields:
                self._fields.push()
            if contacts := self._world.step():
                self._meet(contacts)
            if self._fuses:
                for part in [part for part, due in self._fuses.items() if due <= self._ticks]:
                    self._detonate(part)
        if self._doom is None:
            self._watch_for_rest()
        elif self._ticks == self._doom_tick + AFTERMATH_TICKS:
            parts = self._contraption.parts
            kinds = len({part.type for part in parts})
            self._score = Score(len(parts), kinds, self._doom_tick, self._chain.length(self._doom.part))
            self._events.append(Scored(self._score, self._launched))
        return self._events

    def snapshot(self) -> Snapshot:
        poses = self._world.motion.take(self._pose_cells)
        poses.flags.writeable = False
        count = len(self._parts)
        return Snapshot(self._ticks, poses[:count], self._spent, frozenset(self._fuses), poses[count:])

    def state(self) -> object:
        fuses = list(self._fuses.items()), sorted(self._spent), sorted(self._set_off_by_npc)
        state = self._ticks, self._world.motion.tolist(), fuses, self._chain.state(), self._doom, self._score
        return (state, self._fields.state()) if self._fields else state

    def outcome(self) -> dict[str, Any]:
        loose = [piece for piece in self._world.pieces.values() if piece.kind] + self._limbs
        return {
            "doomed": self._doom is not None,
            "doom_time": round(self._doom.time_s, 3) if self._doom else None,
            "collisions": self._score.collisions if self._score else 0,
            "score": self._score.total if self._score else 0,
            "stars": self._score.stars if self._score else 0,
            "escaped": sum(not arena.holds(*piece.body.position) for piece in loose),
        }

    def _recount(self) -> None:
        """Finds every body's row again, after one has come or gone."""
        self._world.refresh()
        if self._fields:
            self._fields.recount()
        rows = np.array([self._world.rows.get(piece.id, 0) for piece in self._parts + self._limbs], np.intp)
        self._pose_cells = rows[:, None] * self._world.motion.shape[1] + (X, Y, ANGLE)

    def _meet(self, contacts: list[Contact]) -> None:
        physics, chain = self._world.physics, self._chain
        blow: Contact | None = None
        for contact in contacts:
            first, second, speed = contact.first, contact.second, contact.speed
            pair = (first.owner, second.owner) if first.owner < second.owner else (second.owner, first.owner)
            if first.kind and second.kind:
                chain.links.add(pair)
            if speed <= physics.collision_speed:
                continue
            fresh = pair not in chain.collisions and (pair[0] != NPC or self._struck_the_npc(contact))
            fresh = fresh and pair[1] != NPC
            if fresh:
                chain.collisions.add(pair)
            self._events.append(Struck(pair[0], pair[1], contact.x, contact.y, contact.closing, fresh))
            if first.kind in _LIVELY:
                self._react(first, second, contact)
            if second.kind in _LIVELY:
                self._react(second, first, contact)
            if pair[0] == NPC and not self._doom and speed > physics.doom_speed:
                blow = blow or contact
        if blow:
            part = blow.first if blow.first.kind else blow.second
            share = part.body.mass / (part.body.mass + npc.MASS)
            self._doom_npc(part.owner, Vec2d(blow.x, blow.y), self._world.velocity_before(part) * share, False)

    def _struck_the_npc(self, contact: Contact) -> bool:
        """The NPC's own fall counts for nothing, so once it is limp the part must bring the speed."""
        part = contact.second if contact.first.owner == NPC else contact.first
        return not self._doom or self._world.velocity_before(part).length > self._world.physics.collision_speed

    def _react(self, piece: Piece, other: Piece, contact: Contact) -> None:
        """What a special part does when it is hit."""
        if piece.kind is Kind.SPRING:
            if other.kind and contact.closing > self._world.physics.collision_speed:
                self._chain.launched.add(other.owner)
                launchers.rebound(self._world, contact, other.kind)
        elif piece.kind is Kind.EXPLOSIVE:
            self._fuses[piece.owner] = self._ticks
            if other.owner == NPC and self._doom and not self._struck_the_npc(contact):
                self._set_off_by_npc.add(piece.owner)
        elif piece.kind is Kind.SEESAW and other.kind:
            self._catapult(piece, other)

    def _catapult(self, plank: Piece, weight: Piece) -> None:
        riders = launchers.catapult(self._world, plank, weight)
        if riders:
            self._chain.launched.update(rider.owner for rider in riders)
            self._events.append(Catapulted(plank.owner))

    def _detonate(self, part: int) -> None:
        world, chain = self._world, self._chain
        centre = self._parts[part].body.position
        del self._fuses[part]
        self._spent |= {part}
        world.remove(self._parts[part])
        self._events.append(Exploded(part, centre.x, centre.y))
        thrown = blast.throw(world, centre)
        for piece in thrown:
            if piece.kind is Kind.EXPLOSIVE:
                self._fuses.setdefault(piece.owner, self._ticks + ticks_in(world.physics.blast.fuse_s))
                if part in self._set_off_by_npc:
                    self._set_off_by_npc.add(piece.owner)
            if piece.kind and part not in self._set_off_by_npc:
                chain.links.add((min(part, piece.owner), max(part, piece.owner)))
                chain.throws.append((part, piece.owner))
                chain.launched.add(piece.owner)
        if not self._doom and (exposed := self._exposed_limb(centre)):
            chain.throws.append((part, NPC))
            self._doom_npc(part, exposed, blast.velocity_at(world, centre, exposed, npc.MASS), True)
        else:
            self._recount()

    def _exposed_limb(self, centre: Vec2d) -> Vec2d | None:
        """The nearest limb of the standing NPC that a blast at `centre` reaches."""
        limbs = sorted((self._statue.body.position + limb.centre for limb in LIMBS), key=centre.get_distance)
        near = (limb for limb in limbs if limb.get_distance(centre) <= self._world.physics.blast.doom_reach)
        return next((limb for limb in near if blast.in_sight(self._world, centre, limb)), None)

    def _doom_npc(self, part: int, blow_at: Vec2d, push: Vec2d, by_blast: bool) -> None:
        self._doom_tick, self._launched = self._ticks, part in self._chain.launched
        self._doom = Doomed(part, self._ticks / TICKS_PER_SECOND, by_blast, (push.x, push.y))
        self._events.append(self._doom)
        self._world.remove(self._statue)
        self._limbs = npc.go_limp(self._world, self._contraption.npc, blow_at, push)
        self._recount()

    def _watch_for_rest(self) -> None:
        if self._ticks % STILL_CHECK_TICKS:
            return
        still = all(abs(speed) < STILL_PX_S for speed in self._world.motion[:, VX:].flat)
        self._still_ticks = self._still_ticks + STILL_CHECK_TICKS if still else 0
        if self._still_ticks == STILL_TICKS:
            self._events.append(CameToRest())


_LIVELY = frozenset((Kind.EXPLOSIVE, Kind.SEESAW, Kind.SPRING))
