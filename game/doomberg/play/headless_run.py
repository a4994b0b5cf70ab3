"""Running a design without a window, only for as long as the answer takes."""

from game.core import progress
from game.core.clock import ticks_in
from game.doomberg.sim.design import Contraption
from game.doomberg.sim.events import CameToRest, Scored
from game.doomberg.sim.machine import TIME_LIMIT_S, Machine
from game.doomberg.sim.score import Score


def dooms(design: Contraption, limit_s: float = TIME_LIMIT_S) -> bool:
    machine = Machine(design, limit_s)
    while not (machine.finished or machine.doomed):
        progress.report(machine.ticks / ticks_in(limit_s))
        if _came_to_rest(machine):
            break
    return machine.doomed


def ending_of(design: Contraption, limit_s: float = TIME_LIMIT_S) -> Scored | None:
    """None if the NPC survives."""
    machine = Machine(design, limit_s)
    while not machine.finished:
        progress.report(machine.ticks / ticks_in(limit_s))
        if _came_to_rest(machine):
            break
    return machine.scored


def score_of(design: Contraption, limit_s: float = TIME_LIMIT_S) -> Score | None:
    ending = ending_of(design, limit_s)
    return ending.score if ending else None


def _came_to_rest(machine: Machine) -> bool:
    """Runs one tick."""
    events = machine.tick()
    return bool(events) and isinstance(events[-1], CameToRest)
