"""What the ghost hand and the bots can tell by looking at a snapshot."""

import math

from game.bruce.play.aim import wet_cells
from game.bruce.sim.commands import Job, SetBoiler, SetValve, Tool, UseTool
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.snapshot import Snapshot
from game.core.clock import TICK_S


def seconds_to(snapshot: Snapshot, target: Cell, start: Cell | None = None) -> float:
    """The travel time from a place to stand, or from Bruce. It is infinite where steam bars the way."""
    ticks = snapshot.board.walkways.ticks_to(target, snapshot.steam)
    return ticks.get(start or snapshot.bruce.cell, math.inf) * TICK_S


def can_reach(snapshot: Snapshot, target: Cell) -> bool:
    return seconds_to(snapshot, target) < math.inf


def is_mopping(job: Job | None) -> bool:
    return isinstance(job, UseTool) and job.tool is Tool.MOP


def nearest(snapshot: Snapshot, cells: list[Cell]) -> Cell | None:
    """The quickest to get to, of those that he can get to."""
    at = min(cells, key=lambda at: seconds_to(snapshot, at), default=None)
    return at if at and can_reach(snapshot, at) else None


def nearest_wet(snapshot: Snapshot, *, sewage_only: bool = False) -> Cell | None:
    pools = (pool for pool in snapshot.pools if pool.sewage_l or not sewage_only)
    wet = [at for pool in pools for at in wet_cells(pool)]
    return nearest(snapshot, [at for at in wet if at not in snapshot.grease] or wet)


def nearest_mess(snapshot: Snapshot) -> Cell | None:
    """The nastiest kind first: sewage, then grease, then water."""
    return nearest_wet(snapshot, sewage_only=True) or nearest(snapshot, list(snapshot.grease)) or nearest_wet(snapshot)


def against_steam(snapshot: Snapshot) -> Job | None:
    """The next thing to shut to clear a cloud: a valve if he can get to one, or else the boiler."""
    for leak in snapshot.leaks:
        if leak.at in snapshot.steam and leak.valves:
            return SetValve(leak.valves[0], open=False)
    return SetBoiler(snapshot.boiler.at, on=False) if snapshot.steam and snapshot.boiler else None
