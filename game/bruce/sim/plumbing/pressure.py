"""One number a section. It climbs behind clogs and shut valves, and in the red it pops the most worn joint."""

from collections.abc import Mapping

from game.bruce.sim import events
from game.bruce.sim.beat import BEAT_S
from game.bruce.sim.level.board import Board
from game.bruce.sim.level.file import Cause
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.level.network import Network, Shut
from game.bruce.sim.plumbing.faults import Emit, PipeFaults
from game.bruce.sim.snapshot import PressureZone, Section


def backed_up_by(network: Network, clog: Cell) -> list[int]:
    """A clog's own section and, in a waste line, those up to the nearest riser and the supply that feeds it."""
    behind = [clog]
    ways = [way[: way.index(clog) + 1] for way in network.drains.values() if clog in way]
    if ways:
        behind = min(ways, key=len)
        behind += network.feeds(behind[0])[:1]
    return sorted({network.section_of[at] for at in behind if at in network.section_of})


class Pressure:
    def __init__(self, board: Board, faults: PipeFaults, emit: Emit) -> None:
        self._network, self._faults, self._emit = board.network, faults, emit
        self._rules, self._leak_rules, self._fairness = board.rules.pressure, board.rules.leaks, board.rules.fairness
        self._section_of = board.network.section_of
        sections = range(max(self._section_of.values()) + 1)
        self._joints = [[at for at in board.joints if self._section_of[at] == section] for section in sections]
        self.levels = [self._rules.resting for _ in sections]
        self.strain_s = [0.0 for _ in sections]
        self._targets = list(self.levels)
        self._targets_for: object = None
        self._shown: tuple[Section, ...] = ()

    def at(self, cell: Cell) -> float:
        return self.levels[self._section_of[cell]]

    def haste(self, cell: Cell) -> float:
        """How many times faster than usual a leak here gets worse."""
        rules, leaks = self._rules, self._leak_rules
        pressed = min(1, max(0, (self.at(cell) - rules.resting) / (rules.red - rules.resting)))
        return 1 + pressed * (leaks.escalation_s / leaks.pressed_escalation_s - 1)

    def beat(self, shut: Shut, wear: Mapping[Cell, float], tick: int) -> None:
        rules = self._rules
        if (causes := (shut, tuple(self._faults.clogs))) != self._targets_for:
            self._targets_for, self._targets = causes, self._find_targets(shut)
        for section, (level, target) in enumerate(zip(self.levels, self._targets, strict=True)):
            if level != target:
                climbed, eased = level + rules.climb_per_s * BEAT_S, level - rules.ease_per_s * BEAT_S
                self.levels[section] = min(target, climbed) if target > level else max(target, eased)
                self._shown = ()
                if level < rules.red <= self.levels[section]:
                    self._emit(events.PressureCritical(section))
            if target >= rules.red and self.levels[section] >= rules.red:
                self._strain(section, wear, tick)
            elif self.strain_s[section]:
                self._relax(section)

    def call_off_pops(self, shut: Shut) -> None:
        """Of the sections that nothing backs up any more."""
        for section, target in enumerate(self._find_targets(shut)):
            if target < self._rules.red:
                self._relax(section)

    def sections(self) -> tuple[Section, ...]:
        rules = self._rules
        self._shown = self._shown or tuple(
            Section(
                level,
                PressureZone.RED
                if level >= rules.red
                else PressureZone.AMBER
                if level >= rules.amber
                else PressureZone.GREEN,
            )
            for level in self.levels
        )
        return self._shown

    def _find_targets(self, shut: Shut) -> list[float]:
        rules, live = self._rules, self._network.supply(shut).live
        targets = [0.0 for _ in self.levels]
        for at, section in self._section_of.items():
            if at in live:
                behind_valve = any(
                    valve in shut and live.get(valve, -1) > live[at] for valve in self._network.joined[at]
                )
                targets[section] = max(targets[section], rules.behind_valve if behind_valve else rules.resting)
        for clog in self._faults.clogs:
            for section in backed_up_by(self._network, clog) if clog in live else ():
                if targets[section]:
                    targets[section] = 1
        return targets

    def _strain(self, section: int, wear: Mapping[Cell, float], tick: int) -> None:
        joints, faults = self._joints[section], self._faults
        # An open leak vents the section. Mend it and leave the clog, and the strain starts again.
        if any(at in faults.leaks for at in joints):
            self._relax(section)
            return
        self.strain_s[section] += BEAT_S
        if self.strain_s[section] < self._rules.strain_s or self._straining(section):
            return
        if self._fairness.one_pop_at_a_time and any(one.cause is Cause.PRESSURE for one in faults.threats.values()):
            return
        if sound := [at for at in joints if faults.can_fail(at)]:
            faults.warn(max(sound, key=wear.__getitem__), Cause.PRESSURE, tick)

    def _straining(self, section: int) -> list[Cell]:
        threats = self._faults.threats
        return [at for at in threats if threats[at].cause is Cause.PRESSURE and self._section_of[at] == section]

    def _relax(self, section: int) -> None:
        self.strain_s[section] = 0
        for at in self._straining(section):
            self._faults.call_off(at)
