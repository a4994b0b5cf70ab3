"""Everything that a dare can grade a ride by."""

import cmath
import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import accumulate, groupby, pairwise

from game.bridge.sim.dares.attempt import Attempt
from game.bridge.sim.dares.dare import Measure, Prop, PropKind, Unit
from game.bridge.sim.logbook import SHORTEST_FLIGHT_S, Moment, longest_flight
from game.bridge.sim.world import PX_PER_CM, Point
from game.core.clock import TICK_S
from game.core.words import N_

SECONDS = Unit(N_("{value:.2f} s"), 1, 2)
CENTIMETRES = Unit(N_("{value:.1f} cm"), PX_PER_CM, 1)
SPEED = Unit(N_("{value:.0f} km/h"), 10, 0)
PERCENT = Unit(N_("{value:.0f}%"), 0.01, 0)
COUNT = Unit("{value:.0f}", 1, 0)

_PICKED_WITHIN_PX, _INKED_WITHIN_PX, _THROUGH_HOOP_PX = 22, 22, 30
_MIDDLE_OF_RIDER = (0, -26)
_COLOURED_WITHIN_PX, _COLOURING_GRID_PX = 11, 10


def nearest(points: Iterable[complex], to: Point) -> float:
    target = complex(*to)
    return min((abs(point - target) for point in points), default=math.inf)


def _height(attempt: Attempt, moment: Moment) -> float:
    return max(0.0, attempt.world.ground_y - attempt.world.bike.wheel_radius - moment.middle.imag)


def _time(attempt: Attempt) -> float | None:
    return len(attempt.moments) * TICK_S or None


def _of_ink(read: Callable[[Attempt], float]) -> Callable[[Attempt], float | None]:
    return lambda attempt: read(attempt) if attempt.line else None


def _of_ride(read: Callable[[Attempt], float | None]) -> Callable[[Attempt], float | None]:
    return lambda attempt: read(attempt) if attempt.moments else None


def _of_landing(read: Callable[[Attempt, Moment], float]) -> Callable[[Attempt], float | None]:
    def after_longest_flight(attempt: Attempt) -> float | None:
        flight = longest_flight(attempt.moments)
        return read(attempt, flight.landing) if flight.landing and flight.seconds >= SHORTEST_FLIGHT_S else None

    return after_longest_flight


def _longest_wheelie_s(attempt: Attempt) -> float:
    stretches = groupby(moment.rear_down and not moment.front_down for moment in attempt.moments)
    return max((len(list(stretch)) for wheelie, stretch in stretches if wheelie), default=0) * TICK_S


def _hops(attempt: Attempt) -> int:
    return sum(flight.seconds >= SHORTEST_FLIGHT_S for flight in attempt.flights)


def _hardest_landing(attempt: Attempt) -> float:
    return max(moment.landing_speed for moment in attempt.moments)


def _ink_height(attempt: Attempt) -> float:
    return max(y for _, y in attempt.line) - min(y for _, y in attempt.line)


def _throw(attempt: Attempt) -> float | None:
    return attempt.world.flag_x - attempt.moments[-1].middle.real if attempt.cause else None


LEAST_INK = Measure(N_("Ink"), CENTIMETRES, _of_ink(lambda attempt: attempt.ink_px), more_is_better=False)
FASTEST = Measure(N_("Time"), SECONDS, _time, more_is_better=False)
SLOWEST = Measure(N_("Time"), SECONDS, _time, more_is_better=True)
LONGEST_FLIGHT = Measure(
    N_("Longest flight"), SECONDS, _of_ride(lambda attempt: longest_flight(attempt.moments).seconds), True
)
HOPS = Measure(N_("Hops"), COUNT, _of_ride(_hops), more_is_better=True)
SOFTEST_LANDING = Measure(N_("Thump"), SPEED, _of_landing(lambda _, down: down.landing_speed), more_is_better=False)
LONGEST_WHEELIE = Measure(N_("Longest wheelie"), SECONDS, _of_ride(_longest_wheelie_s), more_is_better=True)
HARDEST_LANDING = Measure(N_("Biggest thump"), SPEED, _of_ride(_hardest_landing), more_is_better=True)
FLATTEST_INK = Measure(N_("Height of the drawing"), CENTIMETRES, _of_ink(_ink_height), more_is_better=False)
LONGEST_THROW = Measure(N_("From crash to flag"), CENTIMETRES, _throw, more_is_better=True)
HIGHEST = Measure(
    N_("Height"),
    CENTIMETRES,
    _of_ride(lambda attempt: max(_height(attempt, moment) for moment in attempt.moments)),
    more_is_better=True,
)
LEAST_TIME_ON_INK = Measure(
    N_("Time on the ink"),
    SECONDS,
    _of_ride(lambda attempt: sum(moment.on_ink for moment in attempt.moments) * TICK_S),
    more_is_better=False,
)
LONGEST_JUMP = Measure(
    N_("Past the far edge"),
    CENTIMETRES,
    _of_landing(lambda attempt, down: max(0.0, down.front.real - attempt.world.pit_right)),
    more_is_better=True,
)
HEIGHT_AT_FLAG = Measure(
    N_("Height at the flag"),
    CENTIMETRES,
    _of_ride(lambda attempt: _height(attempt, attempt.moments[-1])),
    more_is_better=True,
    props=(Prop("height-post", 1020, 520),),
)
DEEPEST_INK = Measure(
    N_("Depth of the highest ink"),
    CENTIMETRES,
    _of_ink(lambda attempt: max(0.0, min(y for _, y in attempt.line) - attempt.world.ground_y)),
    more_is_better=True,
    props=(Prop("ink-line", 665, 520),),
)
LATEST_INK = Measure(
    N_("Gap before the ink"),
    CENTIMETRES,
    _of_ink(lambda attempt: max(0.0, min(x for x, _ in attempt.line) - attempt.world.pit_left)),
    more_is_better=True,
    props=(Prop("ink-post", 461, 520),),
)


def _count(label: str, kind: PropKind, spots: Sequence[Point], reached: Callable[[Point, Attempt], bool]) -> Measure:
    props = tuple(Prop(kind, *spot, reached=partial(reached, spot)) for spot in spots)
    return Measure(label, COUNT, lambda attempt: sum(reached(spot, attempt) for spot in spots), True, props)


def picked_up(label: str, kind: PropKind, *spots: Point) -> Measure:
    return _count(label, kind, spots, lambda spot, attempt: nearest(attempt.outline, spot) <= _PICKED_WITHIN_PX)


def inked(label: str, kind: PropKind, *spots: Point) -> Measure:
    return _count(label, kind, spots, lambda spot, attempt: nearest(attempt.ink, spot) <= _INKED_WITHIN_PX)


def lassoed(label: str, kind: PropKind, *spots: Point) -> Measure:
    def circled(spot: Point, attempt: Attempt) -> bool:
        """Whether some stretch of the line goes right round it."""
        bearings = [point - complex(*spot) for point in attempt.ink if point != complex(*spot)]
        turned = list(accumulate((cmath.phase(b / a) for a, b in pairwise(bearings)), initial=0.0))
        return max(turned) - min(turned) >= math.tau

    return _count(label, kind, spots, circled)


def hoops(*spots: Point) -> Measure:
    def flown_through(spot: Point, attempt: Attempt) -> bool:
        flying = (moment.on_bike(*_MIDDLE_OF_RIDER) for moment in attempt.moments if moment.airborne)
        return nearest(flying, spot) <= _THROUGH_HOOP_PX

    return _count(N_("Hoops"), "hoop", spots, flown_through)


def landing_near(x: float, y: float) -> Measure:
    read = _of_landing(lambda _, down: abs(down.middle.real - x))
    return Measure(N_("From the cross"), CENTIMETRES, read, more_is_better=False, props=(Prop("cross", x, y),))


def time_near(seconds: float) -> Measure:
    read = _of_ride(lambda attempt: abs(len(attempt.moments) * TICK_S - seconds))
    return Measure(N_("Early or late by"), SECONDS, read, False, riding_label=N_("{seconds:.2f} s is off by"))


def slowest_in(x: float, y: float, width: float, height: float) -> Measure:
    def read(attempt: Attempt) -> float | None:
        offsets = ((moment.middle - complex(x, y), abs(moment.velocity)) for moment in attempt.moments)
        inside = (speed for at, speed in offsets if abs(at.real) <= width / 2 and abs(at.imag) <= height / 2)
        return min(inside, default=None)

    return Measure(N_("Slowest in the box"), SPEED, read, False, (Prop("stop", x, y, width, height),))


def coloured_in(x: float, y: float, radius: int) -> Measure:
    steps = range(-radius, radius + 1, _COLOURING_GRID_PX)
    spots = [(x + across, y + down) for across in steps for down in steps if math.hypot(across, down) < radius]

    def read(attempt: Attempt) -> float:
        near = [point for point in attempt.ink if abs(point - complex(x, y)) < radius + _COLOURED_WITHIN_PX]
        return sum(nearest(near, spot) <= _COLOURED_WITHIN_PX for spot in spots) / len(spots)

    return Measure(N_("Coloured in"), PERCENT, read, True, (Prop("balloon", x, y, 2 * radius, 2 * radius),))


def stopped_near(x: float, y: float) -> Measure:
    read = _of_ride(lambda attempt: nearest([attempt.moments[-1].middle], (x, y)))
    return Measure(N_("From the space"), CENTIMETRES, read, more_is_better=False, props=(Prop("parking", x, y),))


def thrown_past(x: float, y: float) -> Measure:
    def read(attempt: Attempt) -> float | None:
        return nearest(attempt.thrown, (x, y)) if attempt.thrown else None

    return Measure(N_("From the moon"), CENTIMETRES, read, more_is_better=False, props=(Prop("moon", x, y),))


def resting_near(x: float, y: float) -> Measure:
    def read(attempt: Attempt) -> float | None:
        return nearest(attempt.thrown[-1:], (x, y)) if attempt.thrown else None

    return Measure(N_("From the pillow"), CENTIMETRES, read, more_is_better=False, props=(Prop("pillow", x, y),))
