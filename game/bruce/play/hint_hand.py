"""The ghost hand, which shows the next gesture when something is new or the player seems stuck."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from game.bruce.play.queries import (
    against_gas,
    against_steam,
    can_reach,
    is_mopping,
    is_taken,
    nearest_mess,
    seconds_to,
    valves_to_shut,
)
from game.bruce.sim.commands import BRUCE, Command, Job, RestartPump, SetBoiler, SetValve, Tool, UseTool
from game.bruce.sim.snapshot import Activity, Snapshot
from game.core.clock import ticks_in

STUCK_AFTER_TICKS = ticks_in(10)


class Lesson(StrEnum):
    """Profiles remember these by name."""

    LEAK = "leak"
    SHUT = "shut"
    REPAIR = "repair"
    REOPEN = "reopen"
    PUDDLE = "puddle"
    CLOG = "clog"
    TRAP = "trap"
    STEAM = "steam"
    BOILER = "boiler"
    GREASE = "grease"
    SEWAGE = "sewage"
    PUMP = "pump"
    LOOP = "loop"
    GAS = "gas"
    GAS_REPAIR = "gas-repair"
    JETTER = "jetter"
    PREVENTION = "prevention"


@dataclass(frozen=True)
class Gesture:
    """A UseTool is shown as a drag from the toolbelt to `job.at`, and any other job as a tap there."""

    job: Job
    lesson: Lesson


def gestures(snapshot: Snapshot) -> Iterator[Gesture]:
    """What is worth doing now, best first: a loop that is under way is finished before another is begun."""
    free = (gesture for gesture in _worth_doing(snapshot) if not is_taken(snapshot, gesture.job))
    return (gesture for gesture in free if can_reach(snapshot, gesture.job.at))


def pulsing(snapshot: Snapshot) -> Iterator[Gesture]:
    if snapshot.gas and (cock := snapshot.gas.cock).pulsing:
        yield Gesture(SetValve(cock.at, open=not cock.open), Lesson.GAS if cock.open else Lesson.REOPEN)
    for valve in snapshot.valves:
        if valve.pulsing:
            yield Gesture(SetValve(valve.at, open=not valve.open), Lesson.SHUT if valve.open else Lesson.REOPEN)
    if snapshot.boiler and snapshot.boiler.pulsing:
        yield Gesture(SetBoiler(snapshot.boiler.at, on=not snapshot.boiler.on), Lesson.BOILER)
    if snapshot.pump and snapshot.pump.pulsing:
        yield Gesture(RestartPump(snapshot.pump.at), Lesson.PUMP)


def _worth_doing(snapshot: Snapshot) -> Iterator[Gesture]:
    leaks = sorted(snapshot.leaks, key=lambda leak: (-leak.severity, seconds_to(snapshot, leak.at)))
    yield from (Gesture(UseTool(Tool.WRENCH, leak.at), Lesson.REPAIR) for leak in leaks if not leak.live)
    if isinstance(gas_repair := against_gas(snapshot), UseTool):
        yield Gesture(gas_repair, Lesson.GAS_REPAIR)
    for worn in snapshot.renewable:
        if worn not in snapshot.streams:
            yield Gesture(UseTool(Tool.WRENCH, worn), Lesson.PREVENTION)
    yield from pulsing(snapshot)
    if Tool.JETTER in snapshot.tools and snapshot.grease:
        yield Gesture(UseTool(Tool.JETTER, next(iter(snapshot.grease))), Lesson.JETTER)
    for clog in snapshot.clogs:
        yield Gesture(UseTool(Tool.PLUNGER, clog.at), Lesson.TRAP if clog.at in snapshot.board.traps else Lesson.CLOG)
    for leak in leaks:
        if valves := valves_to_shut(snapshot, leak.at):
            lesson = Lesson.STEAM if leak.at in snapshot.steam else Lesson.LOOP if valves[1:] else Lesson.SHUT
            yield Gesture(SetValve(valves[0], open=False), lesson)
    if job := against_steam(snapshot):
        yield Gesture(job, Lesson.STEAM)
    if not (snapshot.leaks or snapshot.clogs or snapshot.shut) and (at := nearest_mess(snapshot)):
        sewage = any(pool.sewage_l for pool in snapshot.pools)
        lesson = Lesson.GREASE if at in snapshot.grease else Lesson.SEWAGE if sewage else Lesson.PUDDLE
        yield Gesture(UseTool(Tool.MOP, at), lesson)


class GhostHand:
    """Tell it each command with `heard`, ask `showing` each frame, and keep `learnt` in the profile."""

    def __init__(self, learnt: Iterable[str] = ()) -> None:
        self.learnt = set(learnt)
        self._busy_tick = 0

    def showing(self, snapshot: Snapshot) -> Gesture | None:
        mopping = is_mopping(snapshot.running)
        if snapshot.report or snapshot.plumber.activity is Activity.SOAKED or (snapshot.running and not mopping):
            return None
        offered = [gesture for gesture in self._offered(snapshot) if not (mopping and is_mopping(gesture.job))]
        new = next((gesture for gesture in offered if gesture.lesson not in self.learnt), None)
        stuck = snapshot.tick - self._busy_tick >= STUCK_AFTER_TICKS
        return new or (offered[0] if stuck and offered else None)

    def heard(self, command: Command, snapshot: Snapshot) -> None:
        self._busy_tick = snapshot.tick
        for gesture in self._offered(snapshot):
            if gesture.job == command.by(BRUCE) or (
                is_mopping(gesture.job) and isinstance(command, UseTool) and is_mopping(command)
            ):
                self.learnt.add(gesture.lesson)
        if isinstance(command, SetValve):
            self.learnt.add(Lesson.LEAK)

    def _offered(self, snapshot: Snapshot) -> list[Gesture]:
        # The very first leak gets the wrench while it is live: the soaking that follows is what teaches Rule Zero.
        if Lesson.LEAK not in self.learnt and not snapshot.shut and snapshot.leaks and not snapshot.steam:
            return [Gesture(UseTool(Tool.WRENCH, leak.at), Lesson.LEAK) for leak in snapshot.leaks]
        return list(gestures(snapshot))
