"""The sounds that last: which of them a moment of a shift is making, how loudly and where."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.bruce.sim.fluids.kinds import Fluid
from game.bruce.sim.level.board import Severity
from game.bruce.sim.level.file import Cause
from game.bruce.sim.snapshot import Activity, PressureZone, Snapshot

ONE_SOURCE = 0.7
LAPPING_FLOOD = 50
"""The water is at its loudest from this mark on the meter."""

_LEAKS = {Severity.DRIP: "drip-loop", Severity.SPRAY: "spray-loop", Severity.BURST: "burst-loop"}
_WITH_A_TOOL = (Activity.REPAIR, Activity.PLUNGE, Activity.MOP, Activity.JET, Activity.BAFFLED)


@dataclass(frozen=True)
class AmbientSound:
    volume: float
    x: float
    """In tiles from the board's left edge."""


def ambience_of(snapshot: Snapshot) -> dict[str, AmbientSound]:
    """One noise a kind. Several sources of it are louder than one, and are heard from between them."""
    if snapshot.report:
        return {}
    sources: dict[str, list[AmbientSound]] = {}
    for name, volume, x in (*_plumbing(snapshot), *_room(snapshot), *_work(snapshot)):
        if volume > 0:
            sources.setdefault(name, []).append(AmbientSound(volume, x))
    return {
        name: AmbientSound(
            min(1.0, sum(noise.volume**2 for noise in noises) ** 0.5),
            sum(noise.x * noise.volume for noise in noises) / sum(noise.volume for noise in noises),
        )
        for name, noises in sources.items()
    }


def _plumbing(snapshot: Snapshot) -> Iterator[tuple[str, float, float]]:
    for leak in snapshot.leaks:
        if leak.live:
            yield "sewage-loop" if leak.fluid == Fluid.SEWAGE else _LEAKS[leak.severity], ONE_SOURCE, leak.at[0] + 0.5
    for clog in snapshot.clogs:
        name = "grease-loop" if clog.at in snapshot.board.traps else "clog-loop"
        yield name, ONE_SOURCE * (0.7 + 0.5 * clog.swelling), clog.at[0] + 0.5
    for column, _ in sorted(snapshot.steam):
        yield "steam-loop", ONE_SOURCE, column + 0.5
    for omen in snapshot.omens:
        if omen.cause == Cause.PRESSURE:
            yield "pressure-loop", ONE_SOURCE * (0.5 + omen.progress), omen.at[0] + 0.5
    if snapshot.gas and snapshot.gas.hissing:
        yield "gas-loop", 1.0, snapshot.gas.hissing[0] + 0.5
    if snapshot.pump and snapshot.pump.running:
        yield "pump-loop", ONE_SOURCE, snapshot.pump.at[0] + 0.5


def _room(snapshot: Snapshot) -> Iterator[tuple[str, float, float]]:
    middle = snapshot.board.width / 2
    yield "flood-loop", ONE_SOURCE * min(1.0, snapshot.flood / LAPPING_FLOOD), middle
    for pool in snapshot.pools:
        if pool.brown:
            yield "sewage-loop", ONE_SOURCE / 2, sum(pool.brown) / 2
    if any(section.zone == PressureZone.RED for section in snapshot.sections):
        yield "pressure-loop", ONE_SOURCE / 3, middle
    if snapshot.alarm:
        yield "alarm-loop", ONE_SOURCE / 2, middle


def _work(snapshot: Snapshot) -> Iterator[tuple[str, float, float]]:
    for plumber in snapshot.plumbers:
        if plumber.activity == Activity.TURN_VALVE:
            stuck = any(valve.stuck and valve.at == plumber.target for valve in snapshot.valves)
            yield "stuck-valve-loop" if stuck else "valve-loop", 1.0, plumber.x
        elif plumber.tool and plumber.activity in _WITH_A_TOOL:
            yield f"{plumber.tool}-loop", 1.0, plumber.x
