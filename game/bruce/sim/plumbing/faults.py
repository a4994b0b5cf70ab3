"""Warnings, and the leaks and clogs that they turn into."""

from collections.abc import Callable, Container
from dataclasses import dataclass

from game.bruce.sim import events
from game.bruce.sim.beat import BEAT_S, BEAT_TICKS
from game.bruce.sim.level.board import Board, Severity
from game.bruce.sim.level.file import Cause
from game.bruce.sim.level.grid import Cell
from game.core.clock import ticks_in

Emit = Callable[[events.Event], None]


@dataclass
class OpenLeak:
    severity: Severity
    since_tick: int
    escalation: float = 0


@dataclass(frozen=True)
class Threat:
    cause: Cause
    since_tick: int
    due_tick: int


class PipeFaults:
    def __init__(self, board: Board, last_failure_tick: int, is_live: Callable[[Cell], bool], emit: Emit) -> None:
        self._is_live, self._fair = is_live, board.rules.fairness.still_pipes_never_fail
        self._board, self._last_failure_tick, self._emit = board, last_failure_tick, emit
        self.leaks = {at: OpenLeak(severity, 0) for at, severity in board.opening_leaks.items()}
        self.clogs = dict.fromkeys(board.opening_clogs, 0)
        """The tick at which each one formed."""
        self.threats: dict[Cell, Threat] = {}
        self.bodges = list(board.bodges)
        self.patches: list[Cell] = []
        self.renewed: list[Cell] = []
        """New fittings, each of which shrugs off the next failure that is dealt to it."""
        self.held = False
        """While a gentle shift teaches one problem, no other begins."""
        self.leaks_fixed = self.clogs_cleared = self.bodges_failed = self.prevented = 0

    @property
    def open_problems(self) -> int:
        return len(self.leaks) + len(self.clogs)

    def can_fail(self, at: Cell) -> bool:
        in_trouble = at in self.leaks or at in self.clogs or at in self.threats
        return not (in_trouble or self.held or (self._fair and not self._is_live(at)))

    def warn(self, at: Cell, cause: Cause, tick: int) -> None:
        """The only way to a new failure. Nothing is started that would land in the shift's last seconds."""
        due_tick = tick + ticks_in(getattr(self._board.rules.warnings, f"{cause}_s"))
        if due_tick <= self._last_failure_tick:
            self.threats[at] = Threat(cause, tick, due_tick)
            self._emit(events.Warned(at, cause))

    def call_off(self, at: Cell) -> None:
        del self.threats[at]
        self._emit(events.WarningPassed(at))

    def ripen(self, tick: int) -> None:
        if self._fair:
            self._pause_still_threats()
        for at in [at for at, threat in self.threats.items() if threat.due_tick <= tick]:
            cause = self.threats.pop(at).cause
            if cause in (Cause.CLOG, Cause.TRAP):
                self.clogs[at] = tick
                self._emit(events.Clogged(at, trap=cause is Cause.TRAP))
            else:
                self._spring(at, cause, tick)

    def escalate(self, live: Container[Cell], haste: Callable[[Cell], float]) -> None:
        for at, leak in self.leaks.items():
            if at in live and leak.severity < Severity.BURST:
                leak.escalation += BEAT_S * haste(at) / self._board.rules.leaks.escalation_s
                if leak.escalation >= 1:
                    leak.severity, leak.escalation = Severity(leak.severity + 1), 0
                    self._emit(events.LeakWorsened(at, leak.severity))

    def mend(self, at: Cell) -> None:
        self.leaks_fixed += 1
        self.patches.append(at)
        self._emit(events.LeakFixed(at, self.leaks.pop(at).severity))

    def clear(self, at: Cell) -> None:
        del self.clogs[at]
        self.clogs_cleared += 1
        self._emit(events.ClogCleared(at))

    def renew(self, at: Cell) -> None:
        self.prevented += 1
        if self.threats.pop(at, None) is None:
            self.renewed.append(at)
        self.bodges = [other for other in self.bodges if other != at]
        self.patches = [*(other for other in self.patches if other != at), at]
        self._emit(events.Renewed(at))

    def _pause_still_threats(self) -> None:
        for at, threat in list(self.threats.items()):
            if self._is_live(at):
                continue
            self.threats[at] = Threat(threat.cause, threat.since_tick + BEAT_TICKS, threat.due_tick + BEAT_TICKS)
            if self.threats[at].due_tick > self._last_failure_tick:
                self.call_off(at)

    def _spring(self, at: Cell, cause: Cause, tick: int) -> None:
        if at in self.bodges:
            self.bodges.remove(at)
            self.bodges_failed += 1
            cause = Cause.BODGE
        if at in self.patches:
            self.patches.remove(at)
        severity = Severity.SPRAY if cause in (Cause.BODGE, Cause.SEWAGE) else Severity.DRIP
        self.leaks[at] = OpenLeak(severity, tick)
        self._emit(events.LeakSprang(at, severity, self._board.carries[at], cause))
