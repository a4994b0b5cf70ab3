"""A contraption running: it steps the world, tells each part what happens to it, and scores the doom."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import Any, NamedTuple, Never

import numpy as np
from numpy.typing import NDArray

from game.core.clock import ticks_in
from game.doomberg.sim import arena
from game.doomberg.sim.design import Contraption
from game.doomberg.sim.events import NPC, CameToRest, Doomed, Event, Fate, Linked, Phase, Scored, Struck
from game.doomberg.sim.fields import Fields
from game.doomberg.sim.part_type import Behaviour
from game.doomberg.sim.parts import PARTS
from game.doomberg.sim.pastime import prop_of
from game.doomberg.sim.ruleset import load_ruleset
from game.doomberg.sim.run import Run
from game.doomberg.sim.score import Score
from game.doomberg.sim.shapes import Point
from game.doomberg.sim.stillness import Stillness
from game.doomberg.sim.world import ANGLE, STEPS_PER_TICK, Contact, Piece, X, Y, fixed_body

TIME_LIMIT_S = 20.0
AFTERMATH_TICKS = ticks_in(1.0)
SETTLING_TICKS = 6
"""So soon after Run, everything is still slow, and a touch sets nothing off."""
_PROP_RESTITUTION = 0.5


class Snapshot(NamedTuple):
    tick: int
    poses: NDArray[np.float64]
    """x, y and angle of each part; a seesaw's are its plank's. A part that has gone keeps its last."""
    spent: frozenset[int]
    """The parts that have gone."""
    lit: frozenset[int]
    limbs: NDArray[np.float64]
    """The poses of the NPC's LIMBS, and empty while it stands."""
    phases: tuple[Phase, ...] = ()
    since: tuple[int, ...] = ()
    """The tick at which each part entered its phase."""
    extras: Mapping[int, NDArray[np.float64]] = MappingProxyType({})
    """The poses of a part's further pieces, such as a cannon's ball."""
    cuts: Mapping[int, Point] = MappingProxyType({})
    """Where each rope that has parted did so."""
    links: int = 0
    """The length of the longest chain so far, and from the doom on, of the doom's."""
    dooms: tuple[Doomed, ...] = ()


class Machine:
    """It takes no commands: once it runs, all that is left to do is watch."""

    def __init__(self, design: Contraption, limit_s: float = TIME_LIMIT_S) -> None:
        self._limit_ticks = ticks_in(limit_s)
        self._run = run = Run(design, load_ruleset(design.rules))
        self.world = run.world
        self._parts: list[Behaviour] = []
        for index, part in enumerate(design.parts):
            declared = PARTS[part.type]
            self._parts.append(declared.behaviour(run, index, declared, self._parts))
        run.add_npc()
        if prop := prop_of(design):
            run.world.add_mount(len(design.parts), fixed_body(), prop, _PROP_RESTITUTION)
        run.recount()
        indices = {part.id: index for index, part in enumerate(design.parts) if part.id}
        for behaviour in self._parts:
            behaviour.connect(indices)
        for behaviour in self._parts:
            behaviour.start()
        run.events.clear()
        self._steppers, self._tickers = self._overriding("before_step"), self._overriding("on_tick")
        self._reacting = {behaviour.index: behaviour for behaviour in self._overriding("on_contact")}
        sources = [behaviour for behaviour in self._parts if behaviour.field_reach]
        self._fields = Fields(run.world, sources) if sources else None
        self._has_fields = any(behaviour.type.field for behaviour in self._parts)
        self._stillness = Stillness(run)
        self._doom_tick = self._links = 0
        self._fates: list[Fate] = []
        self.scored: Scored | None = None
        self._ending: Scored | None = None
        """All but the score, as it stood at the moment of the doom."""
        self._changes = -1
        self._catch_up()

    @property
    def finished(self) -> bool:
        return self.scored is not None if self._ending else self._run.tick >= self._limit_ticks

    @property
    def doomed(self) -> bool:
        return self._ending is not None

    @property
    def ticks(self) -> int:
        return self._run.tick

    def tick(self, commands: Sequence[Never] = (), /) -> Sequence[Event]:
        run = self._run
        run.events = []
        if self._fields:
            self._fields.survey()
        run.tick = run.chains.tick = run.tick + 1
        for _ in range(STEPS_PER_TICK):
            self._step()
        for behaviour in self._tickers:
            behaviour.on_tick()
        self._note_doom()
        if run.changes != self._changes:
            self._catch_up()
        if not self._ending:
            self._note_links()
            if self._stillness.watch():
                run.events.append(CameToRest())
        elif run.tick == self._doom_tick + AFTERMATH_TICKS:
            self.scored = self._score(self._ending)
            run.events.append(self.scored)
        return run.events

    def snapshot(self) -> Snapshot:
        poses = self.world.motion.take(self._pose_cells)
        if self._bodiless:
            poses[self._bodiless] = self._last_poses
        poses.flags.writeable = False
        spent, lit, phases, since, cuts, dooms = self._standing
        extras = {part: poses[rows] for part, rows in self._extra_rows.items()}
        parts, limbs = poses[: len(phases)], poses[self._limb_rows]
        return Snapshot(self._run.tick, parts, spent, lit, limbs, phases, since, extras, cuts, self._links, dooms)

    def state(self) -> object:
        """Released rounds are held to its hash, so its layout never changes."""
        run = self._run
        timers = list(run.timers.items()), sorted(self._standing[0]), sorted(run.set_off_by_npc)
        doom = {key: getattr(run.dooms[-1], key) for key in ("part", "time_s", "by_blast", "push") if run.dooms}
        score = self.scored.score if self.scored else None
        state = run.tick, self.world.motion.tolist(), timers, run.collisions.state(), doom or None, score
        return (state, self._fields.state() if self._fields else []) if self._has_fields else state

    def outcome(self) -> dict[str, Any]:
        run, score = self._run, self.scored.score if self.scored else None
        loose = [piece for piece in self.world.pieces.values() if piece.kind] + run.victims[NPC].limbs
        return {
            "doomed": self._ending is not None,
            "doom_time": round(run.dooms[-1].time_s, 3) if self._ending else None,
            "collisions": score.collisions if score else 0,
            "score": score.total if score else 0,
            "stars": score.stars if score else 0,
            "escaped": sum(not arena.holds(*piece.body.position) for piece in loose),
            "links": self._ending.links if self._ending else 0,
        }

    def _overriding(self, hook: str) -> list[Behaviour]:
        return [part for part in self._parts if getattr(type(part), hook) is not getattr(Behaviour, hook)]

    def _step(self) -> None:
        run = self._run
        if self._fields:
            self._fields.push()
        for behaviour in self._steppers:
            behaviour.before_step()
        if run.ropes.lines:
            run.ropes.before_step()
        if contacts := self.world.step():
            self._meet(contacts)
        if run.timers:
            for part in [part for part, due in run.timers.items() if due <= run.tick]:
                del run.timers[part]
                self._parts[part].on_timer()
                self._note_doom()
        if run.ropes.lines:
            run.ropes.after_step()

    def _catch_up(self) -> None:
        """Works out again what changes only when a part's phase does, or when a body comes or goes."""
        run, rows = self._run, self.world.rows
        self._changes = run.changes
        if self._fields:
            self._fields.recount()
        self._stillness.recount()
        count = len(self._parts)
        self._bodiless = [index for index in range(count) if index not in run.pieces]
        self._last_poses = np.array([run.last_poses[index] for index in self._bodiless])
        seen = [rows[run.pieces[index].id] if index in run.pieces else 0 for index in range(count)]
        spans = {}
        for owner, pieces in (*run.extras.items(), (NPC, run.victims[NPC].limbs)):
            spans[owner] = slice(len(seen), len(seen) + len(pieces))
            seen += [rows[piece.id] for piece in pieces]
        self._limb_rows = spans.pop(NPC)
        self._extra_rows = spans
        self._pose_cells = np.array(seen, np.intp)[:, None] * self.world.motion.shape[1] + (X, Y, ANGLE)
        spent, lit = (frozenset(at for at in range(count) if run.phases[at] is phase) for phase in _NAMED_PHASES)
        self._standing = spent, lit, tuple(run.phases), tuple(run.since), dict(run.cuts), tuple(run.dooms)

    def _meet(self, contacts: list[Contact]) -> None:
        run, ruleset, tally, reacting = self._run, self._run.ruleset, self._run.collisions, self._reacting
        blows: list[tuple[int, Piece, Contact]] = []
        for contact in contacts:
            first, second, speed = contact.first, contact.second, contact.speed
            pair = (first.owner, second.owner) if first.owner < second.owner else (second.owner, first.owner)
            if first.kind and second.kind:
                tally.touches.add(pair)
                if contact.first_still is not contact.second_still and run.tick > SETTLING_TICKS:
                    moved, mover = (first, second) if contact.first_still else (second, first)
                    run.chains.knock(moved.owner, mover.owner, self._parts[moved.owner].knocked)
            if speed > ruleset.collision_speed:
                fresh = pair not in tally.pairs and (pair[0] != NPC or run.struck_the_npc(contact)) and pair[1] != NPC
                if fresh:
                    tally.pairs.add(pair)
                run.events.append(Struck(pair[0], pair[1], contact.x, contact.y, contact.closing, fresh))
                victim, piece = (second, first) if first.kind else (first, second)
                if victim.owner in run.victims and piece.kind and speed > ruleset.doom_speed:
                    blows.append((victim.owner, piece, contact))
            if first.owner in reacting:
                reacting[first.owner].on_contact(second, contact)
            if second.owner in reacting:
                reacting[second.owner].on_contact(first, contact)
        if blows:
            self._deal(blows)

    def _deal(self, blows: list[tuple[int, Piece, Contact]]) -> None:
        """Every blow is measured before any lands, since a doom changes the world's rows."""
        run = self._run
        standing = [blow for blow in blows if not run.victims[blow[0]].doomed]
        effects = [self._parts[piece.owner].blow(piece, contact) for _, piece, contact in standing]
        for (victim, piece, contact), effect in zip(standing, effects, strict=True):
            if effect and not run.victims[victim].doomed:
                run.doom(victim, piece.owner, effect[0], (contact.x, contact.y), effect[1])
                self._parts[piece.owner].on_doom()
        self._note_doom()

    def _note_doom(self) -> None:
        run = self._run
        for doom in run.dooms[len(self._fates) :]:
            self._fates.append(Fate(run.chains.ending_at(doom.part), doom.doom, run.design.parts[doom.part].type))
        if self._ending or not run.all_doomed:
            return
        doom, (*earlier, last) = run.dooms[-1], self._fates
        launched = doom.part in run.collisions.launched
        if run.ruleset.scores_along_chain:
            launched = launched or any(link.launched for link in last.story)
        self._note_links()
        score = Score(0, 0, run.tick, 0)
        self._ending = Scored(score, launched, last.story, last.doom, last.culprit, earlier=tuple(earlier))
        self._doom_tick, self._links = run.tick, self._ending.links

    def _note_links(self) -> None:
        longest = self._run.chains.longest
        if len(longest) > max(self._links, 1):
            self._links = len(longest)
            self._run.events.append(Linked(self._links, longest[-1].part, longest[-1].x, longest[-1].y))

    def _score(self, ending: Scored) -> Scored:
        run = self._run
        kinds = [behaviour.type.kind for behaviour in self._parts if behaviour.type.counts]
        culprits = [run.dooms[-1].part, *(link.part for link in ending.story if run.ruleset.scores_along_chain)]
        score = Score(len(kinds), len(set(kinds)), self._doom_tick, run.collisions.count(culprits))
        return replace(ending, score=score, cat_startled=run.cat_startled)


_NAMED_PHASES = (Phase.GONE, Phase.LIT)
