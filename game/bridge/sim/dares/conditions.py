"""What a dare can ask for besides its measure. A ride that misses one earns no sticker."""

from game.bridge.sim.dares.attempt import Attempt
from game.bridge.sim.dares.dare import Condition, Prop, PropKind
from game.bridge.sim.dares.measures import nearest
from game.bridge.sim.logbook import SHORTEST_FLIGHT_S, longest_flight
from game.core.words import N_

_STORM_PX, _HEAD_PX = 46, 12


def _rider_at_flag(attempt: Attempt) -> bool:
    return any(x + _HEAD_PX >= attempt.world.flag_x for figure in attempt.tumble for x, _ in figure)


def _spans_pit(attempt: Attempt) -> bool:
    across = [x for x, _ in attempt.line]
    return bool(across) and min(across) <= attempt.world.pit_left and max(across) >= attempt.world.pit_right


FLAG = Condition(N_("Reach the flag"), lambda attempt: attempt.won)
CRASH = Condition(N_("Crash"), lambda attempt: attempt.cause is not None)
STUCK = Condition(N_("Stop gently and upright"), lambda attempt: attempt.cause == "stuck")
RIDER_AT_FLAG = Condition(N_("Throw the rider to the flag"), _rider_at_flag)
BANK_TO_BANK = Condition(N_("Draw from bank to bank"), _spans_pit, (Prop("bank", 461, 520), Prop("bank", 870, 520)))
HALF_SECOND_FLIGHT = Condition(N_("Fly for half a second"), lambda ride: longest_flight(ride.moments).seconds >= 0.5)
NO_HOP = Condition(
    N_("Never take off"), lambda ride: longest_flight(ride.moments).seconds < SHORTEST_FLIGHT_S, is_limit=True
)


def touching(label: str, kind: PropKind, x: float, y: float, radius: float) -> Condition:
    def touched(attempt: Attempt) -> bool:
        return nearest(attempt.outline, (x, y)) <= radius

    return Condition(label, touched, (Prop(kind, x, y, reached=touched),))


def clear_of_storm(x: float, y: float) -> Condition:
    def struck(attempt: Attempt) -> bool:
        return nearest(attempt.outline, (x, y)) <= _STORM_PX

    props = (Prop("storm", x, y, reached=struck),)
    return Condition(N_("Keep out of the storm"), lambda attempt: not struck(attempt), props, is_limit=True)


def ink_within(left: float, top: float, right: float, bottom: float) -> Condition:
    def holds(attempt: Attempt) -> bool:
        return all(left <= x <= right and top <= y <= bottom for x, y in attempt.line)

    box = Prop("ink-box", (left + right) / 2, (top + bottom) / 2, right - left, bottom - top)
    return Condition(N_("Draw only in the box"), holds, (box,), is_limit=True)
