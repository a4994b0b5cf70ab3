"""The jetter scours one waste run from its nearest opening: every clog, and all the grease that its traps have spilt.

Its water ends up on the floor.
"""

from collections.abc import Container

from game.bruce.sim import events
from game.bruce.sim.basement import Basement
from game.bruce.sim.beat import ml_in
from game.bruce.sim.fluids.kinds import Fluid
from game.bruce.sim.level.board import Board
from game.bruce.sim.level.file import Cause
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.plumber.travel import Action
from game.bruce.sim.plumber.work import Script, Work
from game.bruce.sim.snapshot import Activity, Snapshot


def targets(snapshot: Snapshot) -> list[Cell]:
    return [*(clog.at for clog in snapshot.clogs if snapshot.board.tiles[clog.at].iron), *snapshot.grease]


def suits(basement: Basement, at: Cell) -> bool:
    return _pipe_meant(basement, at) is not None


def run_for(board: Board, at: Cell, clogs: Container[Cell]) -> tuple[Cell, ...]:
    """Of the runs through an iron tile, the one with the most clogs."""
    return tuple(max(board.network.runs_through(at), key=lambda run: sum(tile in clogs for tile in run)))


def use(work: Work, at: Cell) -> Script:
    basement, faults = work.basement, work.basement.faults
    pipe, rules = _pipe_meant(basement, at), basement.master
    assert pipe and rules
    run = work.hose = run_for(basement.board, pipe, faults.clogs)
    opening = min((tile for tile in basement.board.openings if tile in run), key=work.feet.ticks_to)
    if not (yield from work.reach(opening)):
        return work.back_off(opening)
    if not suits(basement, at):
        return work.shrug(events.Shrugged(at))
    yield work.start(Activity.JET, rules.jet_s, opening)
    work.emit(events.Jetted(opening, run))
    for tile in run:
        if tile in faults.clogs:
            basement.clear_clog(tile)
        elif tile in faults.threats and faults.threats[tile].cause in (Cause.CLOG, Cause.TRAP):
            faults.call_off(tile)
    basement.grease.wash_away(run)
    basement.pools.pour(opening, ml_in(rules.jet_l), Fluid.COLD)
    return [Action(Activity.RECOIL, work.pace.recoil_s, opening)]


def _pipe_meant(basement: Basement, at: Cell) -> Cell | None:
    """A clog itself, or the trap that a slick came from."""
    if at in basement.faults.clogs and basement.board.tiles[at].iron:
        return at
    return basement.grease.trap_of[at] if at in basement.grease.ml else None
