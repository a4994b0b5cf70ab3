"""Every tool, and what it does. `view/looks/tools.py` has a row for each."""

import functools
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from game.bruce.sim import events
from game.bruce.sim.basement import Basement
from game.bruce.sim.commands import Tool
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.modes import Mode
from game.bruce.sim.plumber.tools import jetter, mop, wrench
from game.bruce.sim.plumber.travel import Action
from game.bruce.sim.plumber.work import Script, Work
from game.bruce.sim.snapshot import Activity, Snapshot


@dataclass(frozen=True)
class ToolKind:
    targets: Callable[[Snapshot], Iterable[Cell]]
    """What glows during a drag, and what a drop snaps to."""
    suits: Callable[[Basement, Cell], bool]
    """Whether it is the right tool for a cell, at the moment that the plumber looks."""
    use: Callable[[Work, Cell], Script]
    """Run once he is within reach of a cell that it suits."""
    finds_own_way: Callable[[Basement, Cell], bool] = lambda basement, at: False
    """Where this holds, `use` starts at once and does its own walking."""
    modes: tuple[Mode, ...] = tuple(Mode)
    gives_way: bool = False
    """Its work has no end in sight, so the next order cuts it short, and it never draws a drop away from a pipe."""


def _plunge(work: Work, at: Cell) -> Script:
    yield work.start(Activity.PLUNGE, work.pace.plunge_s, at)
    if at not in work.basement.faults.clogs:
        return work.shrug(events.Shrugged(at))
    work.basement.clear_clog(at)
    return [Action(Activity.RECOIL, work.pace.recoil_s, at)]


TOOLS = {
    Tool.WRENCH: ToolKind(wrench.targets, wrench.suits, wrench.use),
    Tool.PLUNGER: ToolKind(
        targets=lambda snapshot: (clog.at for clog in snapshot.clogs),
        suits=lambda basement, at: at in basement.faults.clogs,
        use=_plunge,
    ),
    Tool.MOP: ToolKind(mop.targets, mop.suits, mop.use, finds_own_way=mop.is_grease, gives_way=True),
    Tool.JETTER: ToolKind(jetter.targets, jetter.suits, jetter.use, finds_own_way=jetter.suits, modes=(Mode.MASTER,)),
}


@functools.cache
def belt_for(mode: Mode) -> tuple[Tool, ...]:
    return tuple(tool for tool in Tool if mode in TOOLS[tool].modes)
