"""The best time, the least ink, and the bridge that the ghost rides, kept apart for each ruleset."""

from dataclasses import dataclass, replace
from typing import Annotated

from msgspec import Meta

from game.bridge.sim.crossing import Snapshot
from game.bridge.sim.world import PX_PER_CM, Samples
from game.core.rulesets import FIRST_RULES, NEWEST_RULES, RulesNumber, version_for
from game.core.storage import Save, Storage

_Best = Annotated[float, Meta(gt=0, le=100_000)] | None


@dataclass(frozen=True)
class Records:
    """Every level has the same pit, so one set of records serves them all."""

    best_time_s: _Best = None
    least_ink_cm: _Best = None
    best_stroke: Samples = ()
    ghost: bool = True
    """Whether the ghost is shown. The first ruleset's file holds this choice for all of them."""
    rules: RulesNumber = FIRST_RULES


@dataclass(frozen=True)
class WinScore:
    """A win, as finely as the banner shows it, and the records that stood before it."""

    time_s: float
    ink_cm: float
    before: Records

    @classmethod
    def of(cls, won: Snapshot, before: Records) -> "WinScore":
        return cls(round(won.time_s, 2), max(0.1, round(won.sketch.length / PX_PER_CM, 1)), before)

    @property
    def fastest(self) -> bool:
        return self.before.best_time_s is None or self.time_s < self.before.best_time_s

    @property
    def thriftiest(self) -> bool:
        return self.before.least_ink_cm is None or self.ink_cm < self.before.least_ink_cm


def _file_name(rules: int) -> str:
    return "bridge.json" if rules == FIRST_RULES else f"bridge/records-{rules}.json"


class RecordBook:
    def __init__(self, storage: Storage) -> None:
        self._saves = {
            rules: Save(storage, _file_name(rules), Records, "cutaway.bridge-records", version_for(rules))
            for rules in range(FIRST_RULES, NEWEST_RULES + 1)
        }
        self.by_rules = {rules: save.load() or Records(rules=rules) for rules, save in self._saves.items()}

    @property
    def ghost_shown(self) -> bool:
        return self.by_rules[FIRST_RULES].ghost

    def enter(self, won: Snapshot, rules: int) -> WinScore:
        """Keeps whatever this win beats."""
        scores = []

        def beaten(saved: Records | None) -> Records:
            records = saved or Records(rules=rules)
            scores.append(score := WinScore.of(won, records))
            if score.fastest:
                records = replace(records, best_time_s=score.time_s, best_stroke=won.sketch.points)
            return replace(records, least_ink_cm=score.ink_cm) if score.thriftiest else records

        self.by_rules[rules] = self._saves[rules].update(beaten)
        return scores[0]

    def toggle_ghost(self) -> None:
        shown, save = not self.ghost_shown, self._saves[FIRST_RULES]
        self.by_rules[FIRST_RULES] = save.update(lambda saved: replace(saved or Records(), ghost=shown))
