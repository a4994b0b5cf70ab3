"""A shift's state as `state_hash` digests it.

Released hashes must never change, so the layout is the first release's. What came later is added only where it is used.
"""

from dataclasses import asdict

from game.bruce.sim.basement import Basement
from game.bruce.sim.fluids.kinds import Fluid
from game.bruce.sim.fluids.pools import FloorFluid
from game.bruce.sim.plumber.crew import Crew
from game.bruce.sim.plumber.plumber import Plumber
from game.bruce.sim.plumbing.director import Director
from game.bruce.sim.scoring.grading import Tally
from game.bruce.sim.scoring.streak import Streak

_FIRST_TALLY_FIELDS = 14


def state_of(
    basement: Basement, crew: Crew, director: Director, streak: Streak, tally: Tally, full_ticks: int
) -> tuple[object, ...]:
    controls, faults, tenants, grease = basement.controls, basement.faults, basement.tenants, basement.grease
    gas = basement.gas
    later = (
        crew.apprentice and _plumber(crew.apprentice),
        gas and (gas.open, gas.leak, gas.thickness, gas.canary, gas.leaks_fixed),
        faults.renewed,
        faults.prevented,
        director.waited_ticks,
        tally.finds,
    )
    return (
        (basement.tick, director.next_deal, full_ticks, dict(list(asdict(tally).items())[:_FIRST_TALLY_FIELDS])),
        _plumber(crew.bruce),
        (sorted(controls.shut), controls.stuck, controls.heat, controls.pumping, controls.needless_since),
        (faults.leaks, faults.clogs, faults.threats, faults.bodges, faults.patches, basement.rust.wear),
        (basement.pressure.levels, basement.pressure.strain_s),
        (basement.ledger, list(map(_floor, basement.pools.floors)), grease.ml, grease.neglect),
        (tenants.angry, tenants.tempers, tenants.next_face_tick, streak.length, streak.mended, streak.fumbled),
        *([later] if any(later) else []),
    )


def _plumber(plumber: Plumber) -> object:
    jobs = plumber.jobs
    return jobs.running, jobs.waiting, jobs.kept, plumber.feet.cell, plumber.action, plumber.ticks_left


def _floor(floor: FloorFluid) -> object:
    sewage_ml = floor.ml_of.get(Fluid.SEWAGE, 0)
    water_ml = floor.ml - sewage_ml
    return {
        "deck": floor.deck,
        "water_ml": water_ml,
        "sewage_ml": sewage_ml,
        "puddles": floor.puddles,
        "brown": floor.brown,
    }
