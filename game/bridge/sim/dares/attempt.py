"""One try at a dare, as far as it has got: all that a measure may read."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from game.bridge.sim.events import Cause
from game.bridge.sim.logbook import Flight, Moment, flights_in
from game.bridge.sim.pose import SEATED, RiderJoints
from game.bridge.sim.world import Point, World

_FRAME = (0, -10)


@dataclass(frozen=True)
class Attempt:
    world: World
    line: Sequence[Point] = ()
    """The smoothed stroke. The ramps that it is given are not the player's ink."""
    ink_px: float = 0
    moments: Sequence[Moment] = ()
    tumble: Sequence[RiderJoints] = ()
    won: bool = False
    cause: Cause | None = None

    @cached_property
    def flights(self) -> list[Flight]:
        return flights_in(self.moments)

    @cached_property
    def ink(self) -> list[complex]:
        return [complex(*point) for point in self.line]

    @cached_property
    def outline(self) -> list[complex]:
        """Everywhere that the wheels, the frame and the seated rider have been."""
        return [
            point
            for moment in self.moments
            for point in (moment.rear, moment.front, *(moment.on_bike(*at) for at in (_FRAME, SEATED.hip, SEATED.head)))
        ]

    @cached_property
    def thrown(self) -> list[complex]:
        """Everywhere that the rider's chest has been since the crash."""
        return [complex(*figure.chest) for figure in self.tumble]
