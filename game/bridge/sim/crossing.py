"""One round: a bridge is drawn, and then it is driven."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from game.bridge.sim.commands import Command, Drive
from game.bridge.sim.events import Cause, Event, SetOff
from game.bridge.sim.ink import bridge_of
from game.bridge.sim.pose import Pose
from game.bridge.sim.ride import Ride
from game.bridge.sim.sketch import Sketch
from game.bridge.sim.world import Samples, World
from game.core.clock import TICK_S

Mode = Literal["drawing", "driving", "won", "crashed"]


@dataclass(frozen=True)
class Snapshot:
    mode: Mode
    sketch: Sketch
    pose: Pose
    time_s: float
    cause: Cause | None


class Crossing:
    """It waits in `drawing` for as long as it is left, and ignores every command after `Drive`."""

    def __init__(self, world: World, stroke: Samples = (), seed: int = 0) -> None:
        self._world, self._seed = world, seed
        self._sketch = Sketch.traced(world.marker, stroke)
        self._ride: Ride | None = None

    @property
    def finished(self) -> bool:
        return self._ride is not None and self._ride.finished

    def tick(self, commands: Sequence[Command], /) -> Sequence[Event]:
        if self._ride:
            return self._ride.tick()
        for command in commands:
            self._sketch = self._sketch.after(command)
            if isinstance(command, Drive):
                self._ride = Ride(self._world, bridge_of(self._sketch.points, self._world), self._seed)
                return [SetOff(), *self._ride.tick()]
        return ()

    def snapshot(self) -> Snapshot:
        ride = self._ride
        if ride is None:
            return Snapshot("drawing", self._sketch, Pose.parked(self._world), 0.0, None)
        mode: Mode = "won" if ride.won else "crashed" if ride.cause else "driving"
        return Snapshot(mode, self._sketch, ride.pose(), round(ride.ticks * TICK_S, 3), ride.cause)

    def state(self) -> object:
        return self._sketch, self._ride and self._ride.state()

    def outcome(self) -> dict[str, Any]:
        now = self.snapshot()
        return {"outcome": now.mode, "cause": now.cause, "time": now.time_s, "ink": round(now.sketch.length)}
