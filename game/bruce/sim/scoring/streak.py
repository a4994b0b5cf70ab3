"""DONE PROPERLY: golden loops in a row without a soaking, a wrong tool or an angry face."""

from collections.abc import Container, Iterable

from game.bruce.sim import events
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.ruleset import GradingTuning


class Streak:
    def __init__(self, rules: GradingTuning) -> None:
        self._rules = rules
        self.length = self.best = self.bonus = 0
        self.mended: list[Cell] = []
        """Clean repairs that count once the water is back on."""
        self.fumbled: list[Cell] = []

    def follow(self, happened: Iterable[events.Event], live: Container[Cell]) -> list[events.Event]:
        told: list[events.Event] = []
        for event in happened:
            match event:
                case events.LeakFixed(at) if at in self.fumbled:
                    self.fumbled.remove(at)
                case events.LeakFixed(at):
                    self.mended.append(at)
                case events.ClogCleared(at) if at in self.fumbled:
                    self.fumbled.remove(at)
                case events.Soaked(at) | events.WrongTool(at):
                    self.fumbled = sorted({*self.fumbled, at})
                    told += self._break()
                case events.Complained():
                    told += self._break()
                case events.ValveTurned(open=True):
                    told += [self._extend() for at in self.mended if at in live]
                    self.mended = [at for at in self.mended if at not in live]
        return told

    def _extend(self) -> events.Event:
        rules = self._rules
        self.length += 1
        self.best = max(self.best, self.length)
        self.bonus += rules.points_per_streak * min(self.length, rules.longest_paid_streak)
        return events.DoneProperly(self.length)

    def _break(self) -> list[events.Event]:
        length, self.length = self.length, 0
        self.mended = []
        return [events.StreakBroken(length)] if length else []
