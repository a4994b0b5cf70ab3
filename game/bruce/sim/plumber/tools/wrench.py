"""The wrench mends a leak on a still pipe. For a Master Plumber it also mends gas, and replaces tape and rust."""

from collections.abc import Iterator

from game.bruce.sim import events
from game.bruce.sim.basement import Basement
from game.bruce.sim.commands import APPRENTICE, BRUCE
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.plumber.travel import Action
from game.bruce.sim.plumber.work import Script, Work
from game.bruce.sim.plumbing.gas import GasSupply
from game.bruce.sim.snapshot import Activity, Snapshot


def targets(snapshot: Snapshot) -> Iterator[Cell]:
    """Until the canary has settled, any gas joint may be the one."""
    yield from (leak.at for leak in snapshot.leaks)
    yield from (at for at in snapshot.renewable if at not in snapshot.streams)
    if (gas := snapshot.gas) and gas.alarmed:
        yield from (gas.found,) if gas.found else gas.line.joints


def suits(basement: Basement, at: Cell) -> bool:
    gas = basement.gas
    return at in basement.faults.leaks or at in basement.renewable() or bool(gas and gas.leak and at in gas.line.joints)


def use(work: Work, at: Cell) -> Script:
    basement = work.basement
    if basement.gas and at in basement.gas.line.joints:
        return (yield from _mend_gas(work, basement.gas, at))
    if basement.is_live(at):
        yield Action(Activity.REPAIR, work.pace.try_s, at)
    if basement.is_live(at):  # Rule Zero
        valves = basement.valves_for(at, work.feet.cell)
        work.emit(events.Soaked(at, valves))
        return [Action(Activity.SOAKED, work.pace.soaked_s, at), *work.point(at, valves)]
    leak = basement.faults.leaks.get(at)
    renew_s = basement.master.renew_s if basement.master else 0
    yield work.mend(work.pace.repair_s[leak.severity - 1] if leak else renew_s, at)
    if basement.is_live(at):
        work.emit(events.PartnerSoaked(at, by=APPRENTICE if work.who == BRUCE else BRUCE))
        return [Action(Activity.SOAKED, work.pace.soaked_s, at)]
    if at in basement.faults.leaks:
        basement.faults.mend(at)
    elif at in basement.renewable():
        basement.faults.renew(at)
    basement.rust.set(at, 0)
    return []


def _mend_gas(work: Work, gas: GasSupply, at: Cell) -> Script:
    yield Action(Activity.REPAIR, work.pace.try_s, at)
    if at != gas.leak:
        return work.shrug(events.GasJointSound(at))
    if not gas.open:
        yield work.mend(gas.rules.gas_repair_s, at)
    if gas.open:
        work.emit(events.GasStillOn(at))
        return [Action(Activity.POINT, work.pace.point_s, gas.line.cock)]
    gas.mend(at)
    return []
