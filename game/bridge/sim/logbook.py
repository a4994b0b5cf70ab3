"""What a ride leaves to be measured: where the bike was at each tick, and the flights that this adds up to."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from game.core.clock import TICK_S

SHORTEST_FLIGHT_S = 0.2
"""Less than this is a bounce."""


class Moment(NamedTuple):
    """One tick of driving. Positions and velocities are x + y j."""

    rear: complex
    front: complex
    velocity: complex
    rear_down: bool
    front_down: bool
    on_ink: bool
    landing_speed: float
    """How fast the bike met the surface, in the tick in which it came down."""

    @property
    def middle(self) -> complex:
        return (self.rear + self.front) / 2

    @property
    def airborne(self) -> bool:
        return not (self.rear_down or self.front_down)

    def on_bike(self, x: float, y: float) -> complex:
        """Where a point is that is fixed to the bike, given from midway between the axles."""
        axis = self.front - self.rear
        return self.middle + complex(x, y) * axis / abs(axis)


class Flight(NamedTuple):
    seconds: float
    landing: Moment | None
    """None while it lasts, or if the ride ended first."""


def flights_in(moments: Sequence[Moment]) -> list[Flight]:
    """Every stretch with both wheels clear, however short."""
    flights, passed = [], 0
    for airborne, stretch in groupby(moment.airborne for moment in moments):
        ticks = len(list(stretch))
        passed += ticks
        if airborne:
            flights.append(Flight(ticks * TICK_S, moments[passed] if passed < len(moments) else None))
    return flights


def longest_flight(moments: Sequence[Moment]) -> Flight:
    return max(flights_in(moments), key=lambda flight: flight.seconds, default=Flight(0.0, None))
