"""What a player can ask of Bruce. `play.aim` turns taps and drops into these."""

from dataclasses import dataclass
from enum import StrEnum

from game.bruce.sim.level.grid import Cell


class Tool(StrEnum):
    WRENCH = "wrench"
    PLUNGER = "plunger"
    MOP = "mop"


@dataclass(frozen=True)
class UseTool:
    tool: Tool
    at: Cell
    """A leak, a clog, or the cell above a messy piece of floor."""


@dataclass(frozen=True)
class SetValve:
    at: Cell
    open: bool


@dataclass(frozen=True)
class SetBoiler:
    at: Cell
    on: bool


@dataclass(frozen=True)
class RestartPump:
    at: Cell


@dataclass(frozen=True)
class Cancel:
    """Drops the running, waiting or kept job at a cell; of several there, the one that would be done last."""

    at: Cell


Job = UseTool | SetValve | SetBoiler | RestartPump
Command = Job | Cancel

COMMANDS: dict[str, type[Command]] = {
    "tool": UseTool,
    "valve": SetValve,
    "boiler": SetBoiler,
    "pump": RestartPump,
    "cancel": Cancel,
}
