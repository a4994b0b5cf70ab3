"""What the ghost hand, the bots and the meter can tell by looking at a snapshot, as its viewer sees it."""

import math

from game.bruce.sim.commands import Job, SetBoiler, SetValve, Tool, UseTool
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.plumber.tools.mop import wet_cells
from game.bruce.sim.scoring.grading import BEST_STARS, flood_that_loses, marks_for
from game.bruce.sim.snapshot import Snapshot
from game.core.clock import TICK_S


def seconds_to(snapshot: Snapshot, target: Cell, start: Cell | None = None) -> float:
    """The travel time from a place to stand, or from the plumber. It is infinite where steam bars the way."""
    ticks = snapshot.board.walkways.ticks_to(target, snapshot.steam)
    return ticks.get(start or snapshot.plumber.cell, math.inf) * TICK_S


def can_reach(snapshot: Snapshot, target: Cell) -> bool:
    return seconds_to(snapshot, target) < math.inf


def is_mopping(job: Job | None) -> bool:
    return isinstance(job, UseTool) and job.tool is Tool.MOP


def is_taken(snapshot: Snapshot, job: Job) -> bool:
    """Whether the partner has it."""
    return snapshot.partner is not None and job in snapshot.partner.jobs


def valves_to_shut(snapshot: Snapshot, at: Cell) -> tuple[Cell, ...]:
    """Traced along the board's pipes, as a player does: the valves in reach that still a tile and starve the fewest."""
    if at not in snapshot.streams:
        return ()
    return snapshot.board.kindest_cut(at, snapshot.shut, snapshot.steam, snapshot.plumber.cell)


def nearest(snapshot: Snapshot, cells: list[Cell]) -> Cell | None:
    """The quickest to get to, of those that he can get to."""
    at = min(cells, key=lambda at: seconds_to(snapshot, at), default=None)
    return at if at and can_reach(snapshot, at) else None


def nearest_wet(snapshot: Snapshot, *, sewage_only: bool = False) -> Cell | None:
    pools = (pool for pool in snapshot.pools if pool.sewage_l or not sewage_only)
    wet = [at for pool in pools for at in wet_cells(pool)]
    wet = [at for at in wet if not is_taken(snapshot, UseTool(Tool.MOP, at))] if snapshot.partner else wet
    return nearest(snapshot, [at for at in wet if at not in snapshot.grease] or wet)


def nearest_mess(snapshot: Snapshot) -> Cell | None:
    """The nastiest kind first: sewage, then grease, then water."""
    return nearest_wet(snapshot, sewage_only=True) or nearest(snapshot, list(snapshot.grease)) or nearest_wet(snapshot)


def against_steam(snapshot: Snapshot) -> Job | None:
    """The next thing to shut to clear a cloud: a valve if he can get to one, or else the boiler."""
    for leak in snapshot.leaks:
        if leak.at in snapshot.steam and (valves := valves_to_shut(snapshot, leak.at)):
            return SetValve(valves[0], open=False)
    return SetBoiler(snapshot.boiler.at, on=False) if snapshot.steam and snapshot.boiler else None


def against_gas(snapshot: Snapshot) -> Job | None:
    """The next step of the gas's golden loop. There is none while the canary is still looking."""
    gas = snapshot.gas
    if gas and gas.cock.open == gas.alarmed:
        return SetValve(gas.cock.at, open=not gas.cock.open)
    return UseTool(Tool.WRENCH, gas.found) if gas and gas.found else None


def star_floods(snapshot: Snapshot) -> tuple[float, ...]:
    """The floods at which the third star goes, and the second, with the faces so far. None where time is graded."""
    rules = snapshot.board.rules.grading
    if star_seconds(snapshot):
        return ()
    return tuple(flood_that_loses(stars, snapshot.faces, rules) for stars in (BEST_STARS, BEST_STARS - 1))


def star_seconds(snapshot: Snapshot) -> tuple[float, ...]:
    """The times that earn the second star, and the third, in an endless shift that is graded by them."""
    level, rules = snapshot.board.level, snapshot.board.rules.grading
    if not (level.endless and rules.endless_graded_by_time):
        return ()
    return level.seconds * marks_for(BEST_STARS - 1, rules) / marks_for(BEST_STARS, rules), level.seconds
