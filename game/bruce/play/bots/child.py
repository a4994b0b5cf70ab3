"""A model of a small player: slow, easily distracted, and led by whatever pulses."""

import random
from collections.abc import Sequence
from typing import TypeVar

from game.bruce.play.hint_hand import GhostHand, pulsing
from game.bruce.play.queries import is_taken, nearest_mess
from game.bruce.sim.commands import Job, Tool, UseTool
from game.bruce.sim.snapshot import Snapshot
from game.core.clock import ticks_in

QUICKEST_S, SLOWEST_S = 4, 8
WRONG_TOOL_CHANCE = 0.25

T = TypeVar("T")


class Child:
    def __init__(self, seed: int | str) -> None:
        self._chance = random.Random(f"child {seed}")
        self._hand = GhostHand()
        self._acts_tick: int | None = None

    def choose(self, snapshot: Snapshot) -> Job | None:
        if self._acts_tick is not None and snapshot.tick < self._acts_tick:
            return None
        job = self._fancy(snapshot)
        if job and self._acts_tick is None:
            self._acts_tick = snapshot.tick + ticks_in(QUICKEST_S + (SLOWEST_S - QUICKEST_S) * self._chance.random())
            return None
        self._acts_tick = None
        if isinstance(job, UseTool) and self._chance.random() < WRONG_TOOL_CHANCE:
            job = UseTool(self._any([tool for tool in snapshot.tools if tool is not job.tool]), job.at)
        if job:
            self._hand.heard(job, snapshot)
        return job

    def _fancy(self, snapshot: Snapshot) -> Job | None:
        still = [UseTool(Tool.WRENCH, leak.at) for leak in snapshot.leaks if not leak.live]
        if snapshot.gas and snapshot.gas.found and not snapshot.gas.cock.open:
            still.append(UseTool(Tool.WRENCH, snapshot.gas.found))
        if still := [job for job in still if not is_taken(snapshot, job)]:
            return self._any(still)
        free = (gesture for gesture in pulsing(snapshot) if not is_taken(snapshot, gesture.job))
        gesture = next(free, None) or self._hand.showing(snapshot)
        if gesture and not isinstance(gesture.job, UseTool):
            return gesture.job
        problems = [UseTool(Tool.WRENCH, leak.at) for leak in snapshot.leaks]
        problems += [UseTool(Tool.PLUNGER, clog.at) for clog in snapshot.clogs]
        if not snapshot.running and (mess := nearest_mess(snapshot)):
            problems.append(UseTool(Tool.MOP, mess))
        return self._any(problems) if problems else None

    def _any(self, items: Sequence[T]) -> T:
        return items[int(self._chance.random() * len(items))]
