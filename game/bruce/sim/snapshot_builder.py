"""The troubles in a basement, as a snapshot shows them."""

from msgspec.structs import replace

from game.bruce.sim.basement import Basement
from game.bruce.sim.fluids.kinds import Fluid
from game.bruce.sim.level.board import Severity
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.snapshot import Activity, Clog, Leak, Omen, PlumberState, Snapshot, Valve

_PIPS_FOR_FULL_CHAOS = 10
_FLOOD_SHARE_OF_CHAOS = 0.7


def leaks_in(basement: Basement, bruce: Cell) -> tuple[Leak, ...]:
    shown = []
    for at, leak in basement.faults.leaks.items():
        stream = basement.controls.streams.get(at)
        fluid = stream.fluid if stream else basement.board.carries[at]
        shown.append(
            Leak(
                at,
                leak.severity,
                1 if leak.severity is Severity.BURST else leak.escalation,
                Fluid.COLD if fluid is Fluid.HOT and not basement.controls.heat else fluid,
                stream is not None,
                basement.pools.under(at).deck.row,
                basement.valves_for(at, bruce) if stream else (),
                leak.since_tick,
            )
        )
    return tuple(shown)


def clogs_in(basement: Basement) -> tuple[Clog, ...]:
    return tuple(Clog(at, basement.pressure.at(at), since) for at, since in basement.faults.clogs.items())


def valves_in_hand(picture: Snapshot, plumbers: tuple[PlumberState, ...]) -> Snapshot:
    """With each valve that is being turned as far round as it has got."""
    turned = {plumber.target: plumber.progress for plumber in plumbers if plumber.activity is Activity.TURN_VALVE}
    if not turned:
        return picture

    def in_hand(valve: Valve) -> Valve:
        return replace(valve, openness=abs(valve.openness - turned[valve.at])) if valve.at in turned else valve

    gas = picture.gas and replace(picture.gas, cock=in_hand(picture.gas.cock))
    return replace(picture, valves=tuple(map(in_hand, picture.valves)), gas=gas)


def omens_in(basement: Basement) -> tuple[Omen, ...]:
    return tuple(
        Omen(at, threat.cause, min(1, (basement.tick - threat.since_tick) / (threat.due_tick - threat.since_tick)))
        for at, threat in basement.faults.threats.items()
    )


def chaos_in(basement: Basement) -> float:
    faults = basement.faults
    pips = sum(leak.severity for leak in faults.leaks.values()) + len(faults.clogs)
    return min(1, pips / _PIPS_FOR_FULL_CHAOS + _FLOOD_SHARE_OF_CHAOS * basement.flood / 100)
