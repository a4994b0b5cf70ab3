"""What a player can ask of a plumber. `play.aim` turns taps and drops into these."""

from enum import StrEnum
from typing import Annotated, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.bruce.sim.level.grid import Cell

BRUCE, APPRENTICE = 0, 1


class Tool(StrEnum):
    """In the order of the belt. `plumber/tools` says what each one does."""

    WRENCH = "wrench"
    PLUNGER = "plunger"
    MOP = "mop"
    JETTER = "jetter"


class _Order(Struct, frozen=True, kw_only=True, omit_defaults=True):
    who: Annotated[int, Meta(ge=BRUCE, le=APPRENTICE)] = BRUCE
    """Whose order it is. A job in a plumber's queue has this cleared, as the queue says whose it is."""

    def by(self, who: int) -> Self:
        return self if who == self.who else replace(self, who=who)


class UseTool(_Order, frozen=True):
    tool: Tool
    at: Cell
    """A leak, a clog, or the cell above a messy piece of floor."""


class SetValve(_Order, frozen=True):
    """The gas cock is a valve too."""

    at: Cell
    open: bool


class SetBoiler(_Order, frozen=True):
    at: Cell
    on: bool


class RestartPump(_Order, frozen=True):
    at: Cell


class Cancel(_Order, frozen=True):
    """Drops the running, waiting or kept job at a cell; of several there, the one that would be done last."""

    at: Cell


class Join(_Order, frozen=True):
    """The apprentice steps in beside Bruce, whoever asks."""


class Leave(_Order, frozen=True):
    """The apprentice drops her jobs and goes, whoever asks. Bruce never leaves."""


Job = UseTool | SetValve | SetBoiler | RestartPump
Command = Job | Cancel | Join | Leave

COMMANDS: dict[str, type[Command]] = {
    "tool": UseTool,
    "valve": SetValve,
    "boiler": SetBoiler,
    "pump": RestartPump,
    "cancel": Cancel,
    "join": Join,
    "leave": Leave,
}
