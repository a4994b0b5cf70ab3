"""The mop lifts whatever lies on a floor, until that floor is clean. Mess is named by the cell above it."""

import math

from game.bruce.sim import events
from game.bruce.sim.basement import Basement
from game.bruce.sim.beat import ml_in
from game.bruce.sim.fluids.kinds import Fluid
from game.bruce.sim.fluids.pools import FloorFluid
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.plumber.travel import Action
from game.bruce.sim.plumber.work import Script, Work
from game.bruce.sim.snapshot import Activity, Pool, Snapshot

_SHEET_DEPTH = 0.06
"""From this depth in tiles, puddles have joined into one sheet across the floor."""


def targets(snapshot: Snapshot) -> list[Cell]:
    return [*snapshot.grease, *(at for pool in snapshot.pools for at in wet_cells(pool))]


def wet_cells(pool: Pool) -> list[Cell]:
    deck = pool.deck
    if not pool.worth_mopping:
        return []
    if pool.depth >= _SHEET_DEPTH:
        return [(column, deck.row) for column in range(deck.left, deck.right + 1)]
    brown = range(math.floor(pool.brown[0]), math.ceil(pool.brown[1])) if pool.brown else ()
    return [(column, deck.row) for column in sorted({*pool.puddles, *brown})]


def is_grease(basement: Basement, at: Cell) -> bool:
    return at in basement.grease.ml


def suits(basement: Basement, at: Cell) -> bool:
    return is_grease(basement, at) or _wet_floor(basement, at) is not None


def use(work: Work, at: Cell) -> Script:
    return _mop_grease(work, at) if is_grease(work.basement, at) else _mop_pool(work, at)


def _wet_floor(basement: Basement, at: Cell) -> FloorFluid | None:
    deck = basement.board.walkways.deck_at.get(at)
    return next((floor for floor in basement.pools.floors if floor.deck is deck and floor.ml), None)


def _mop_pool(work: Work, at: Cell) -> Script:
    basement = work.basement
    mopful = ml_in(basement.board.rules.fluids.mop_l)
    work.emit(events.WorkStarted(Activity.MOP, at))
    while floor := _wet_floor(basement, at):
        fluid = floor.foulest
        passes = fluid.behaviour.mop_passes
        for ml in [min(mopful, floor.ml_of[fluid]) // passes] * (passes - 1) + [mopful // passes]:
            yield Action(Activity.MOP, work.pace.mop_water_s, at)
            basement.ledger.mopped += floor.take(ml, fluid)
            work.emit(events.Mopped(at, fluid))
    work.emit(events.MoppedUp(at))
    return []


def _mop_grease(work: Work, at: Cell) -> Script:
    """He works along the slick from its nearest edge, so as not to slide through it."""
    grease, deck = work.basement.grease, work.basement.board.walkways.deck_at[at]
    passes = Fluid.GREASE.behaviour.mop_passes
    while slick := grease.on(deck):
        edge = min(slick, key=work.feet.ticks_to)
        if not (yield from work.reach(edge)):
            return work.back_off(edge)
        work.emit(events.WorkStarted(Activity.MOP, edge))
        middle = (edge[0] + (1 if edge[0] > work.feet.cell[0] else -1), edge[1])
        for number in range(1, passes + 1):
            yield Action(Activity.MOP, work.pace.mop_grease_s, edge)
            grease.mop(middle, last_pass=number == passes)
            work.emit(events.Mopped(edge, Fluid.GREASE))
    work.emit(events.MoppedUp(at))
    return []
