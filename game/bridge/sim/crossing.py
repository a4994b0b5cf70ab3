"""One round: a bridge is drawn, and then it is driven."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from game.bridge.sim.commands import Command, Drive
from game.bridge.sim.dares.attempt import Attempt
from game.bridge.sim.dares.dare import Dare
from game.bridge.sim.events import Cause, Event, Judged, SetOff
from game.bridge.sim.ink import bridge_of, smoothed
from game.bridge.sim.logbook import longest_flight
from game.bridge.sim.pose import Pose
from game.bridge.sim.ride import Ride
from game.bridge.sim.sketch import Sketch
from game.bridge.sim.world import PAGE_HEIGHT, Point, Samples, World
from game.core.clock import TICK_S, ticks_in

Mode = Literal["drawing", "driving", "won", "crashed"]

_LONGEST_TUMBLE_TICKS = ticks_in(4)
_STILL_TICKS, _STILL_PX = ticks_in(0.3), 2


@dataclass(frozen=True)
class Snapshot:
    mode: Mode
    sketch: Sketch
    pose: Pose
    time_s: float
    cause: Cause | None
    attempt: Attempt
    """It stops changing when the round is over."""


class Crossing:
    """It waits in `drawing` for as long as it is left, and ignores every command after `Drive`."""

    def __init__(self, world: World, stroke: Samples = (), seed: int = 0, dare: Dare | None = None) -> None:
        self._world, self._seed, self._dare = world, seed, dare
        self._sketch = Sketch.traced(world.marker, stroke)
        self._ride: Ride | None = None
        self._line: Sequence[Point] = ()
        self._ended: Attempt | None = None

    @property
    def finished(self) -> bool:
        return self._ended is not None

    def tick(self, commands: Sequence[Command], /) -> Sequence[Event]:
        if self._ride:
            return self._ride_on(self._ride)
        for command in commands:
            self._sketch = self._sketch.after(command)
            if isinstance(command, Drive):
                self._line = smoothed(self._sketch.points, self._world)
                self._ride = Ride(self._world, bridge_of(self._sketch.points, self._world), self._seed)
                return [SetOff(), *self._ride_on(self._ride)]
        return ()

    def snapshot(self) -> Snapshot:
        ride = self._ride
        if ride is None:
            return Snapshot("drawing", self._sketch, Pose.parked(self._world), 0.0, None, Attempt(self._world))
        mode: Mode = "won" if ride.won else "crashed" if ride.cause else "driving"
        time_s = round(ride.ticks * TICK_S, 3)
        return Snapshot(mode, self._sketch, ride.pose(), time_s, ride.cause, self._ended or self._attempt(ride))

    def state(self) -> object:
        return self._sketch, self._ride and self._ride.state()

    def outcome(self) -> dict[str, Any]:
        now = self.snapshot()
        verdict = self._dare.judge(now.attempt) if self._dare else None
        stickers = verdict and verdict.stickers * self.finished
        return {
            "outcome": now.mode,
            "cause": now.cause,
            "time": now.time_s,
            "ink": round(now.sketch.length),
            "air_s": round(longest_flight(now.attempt.moments).seconds, 3),
            "dare_met": bool(stickers) if verdict else None,
            "dare_measure": verdict and verdict.value,
            "stickers": stickers,
        }

    def _ride_on(self, ride: Ride) -> Sequence[Event]:
        events = ride.tick()
        if self._ended or not ride.finished:
            return events
        if ride.cause and self._dare and self._dare.watches_tumble and not _has_come_down(ride):
            return events
        self._ended = self._attempt(ride)
        return [*events, Judged(self._dare.judge(self._ended).stickers)] if self._dare else events

    def _attempt(self, ride: Ride) -> Attempt:
        moments, tumble = tuple(ride.moments), tuple(ride.tumble)
        return Attempt(self._world, self._line, self._sketch.length, moments, tumble, ride.won, ride.cause)


def _has_come_down(ride: Ride) -> bool:
    """Whether the thrown rider lies still, has fallen off the page, or has had time enough."""
    if len(ride.tumble) < _STILL_TICKS:
        return False
    chest = ride.tumble[-1].chest
    still = all(math.dist(figure.chest, chest) < _STILL_PX for figure in ride.tumble[-_STILL_TICKS:])
    return still or chest[1] > PAGE_HEIGHT or len(ride.tumble) >= _LONGEST_TUMBLE_TICKS
