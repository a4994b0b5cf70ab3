"""Master Plumber's gas: one unseen leak at a time, the cock that stops it, and the canary that finds it."""

import math

from game.bruce.sim import events
from game.bruce.sim.beat import BEAT_S
from game.bruce.sim.level.gas_line import GasLine
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.plumbing.faults import Emit
from game.bruce.sim.ruleset import MasterTuning
from game.bruce.sim.snapshot import Gas, Grievance, Valve

_CANARY_ABOVE = 0.6
"""In tiles, from the middle of the cock that it perches over or of the leak that it has found."""


class GasSupply:
    def __init__(self, line: GasLine, rules: MasterTuning, emit: Emit) -> None:
        self.line, self.rules, self._emit = line, rules, emit
        self.open = True
        self.leak: Cell | None = None
        self.thickness = 0.0
        self.canary = _over(line.cock)
        self.leaks_fixed = self._since_tick = 0
        self._found: Cell | None = None
        self._turned_tick: int | None = None

    @property
    def hissing(self) -> Cell | None:
        return self.leak if self.open else None

    @property
    def would_backfire(self) -> bool:
        return self.thickness >= self.rules.gas_backfires_at

    @property
    def is_about(self) -> bool:
        """Whether a flame is unsafe."""
        return self.hissing is not None or self.thickness >= self.rules.gas_backfires_at / 2

    @property
    def grievance(self) -> Grievance | None:
        return Grievance.GAS if self.hissing else None if self.open else Grievance.NO_GAS

    @property
    def haste(self) -> float:
        """How many times faster than usual all patience runs out."""
        return self.rules.gas_patience_times if self.hissing else 1

    def spring(self, at: Cell, tick: int) -> None:
        self.leak, self._since_tick = at, tick
        self._emit(events.GasLeaked(at))

    def turn(self, *, open: bool, tick: int) -> None:
        self.open, self._turned_tick = open, tick
        self._emit(events.GasCockTurned(self.line.cock, open))

    def mend(self, at: Cell) -> None:
        self.leak = self._found = None
        self.leaks_fixed += 1
        self._emit(events.GasFixed(at))

    def beat(self) -> None:
        change = BEAT_S / self.rules.gas_builds_s if self.hissing else -BEAT_S / self.rules.gas_clears_s
        self.thickness = min(1, max(0, self.thickness + change))
        if self._fly_to(_over(self.leak or self.line.cock)) and self.leak and not self._found:
            self._found = self.leak
            self._emit(events.GasFound(self.leak))

    def shown(self) -> Gas:
        wants_a_tap = self.open == (self.leak is not None)
        cock = Valve(self.line.cock, self.open, float(self.open), False, wants_a_tap, self._turned_tick)
        alarmed = self.leak is not None
        return Gas(self.line, cock, self.thickness, self.hissing, self.canary, alarmed, self._found, self._since_tick)

    def _fly_to(self, goal: tuple[float, float]) -> bool:
        """Returns whether it is there."""
        across, down = goal[0] - self.canary[0], goal[1] - self.canary[1]
        away, step = math.sqrt(across * across + down * down), self.rules.canary_tiles_per_s * BEAT_S
        if away <= step:
            self.canary = goal
            return True
        self.canary = self.canary[0] + across * step / away, self.canary[1] + down * step / away
        return False


def _over(at: Cell) -> tuple[float, float]:
    return at[0] + 0.5, at[1] + 0.5 - _CANARY_ABOVE
