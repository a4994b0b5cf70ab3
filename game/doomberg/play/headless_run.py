"""Running a design without a window, only for as long as the answer takes."""

from game.doomberg.sim.design import Contraption
from game.doomberg.sim.events import CameToRest, Doomed, Scored
from game.doomberg.sim.machine import TIME_LIMIT_S, Machine
from game.doomberg.sim.score import Score


def dooms(design: Contraption, limit_s: float = TIME_LIMIT_S) -> bool:
    machine = Machine(design, limit_s)
    while not machine.finished:
        for event in machine.tick():
            if isinstance(event, Doomed | CameToRest):
                return isinstance(event, Doomed)
    return False


def score_of(design: Contraption, limit_s: float = TIME_LIMIT_S) -> Score | None:
    """None if the NPC survives."""
    machine = Machine(design, limit_s)
    while not machine.finished:
        for event in machine.tick():
            if isinstance(event, Scored):
                return event.score
    return None
