"""The best ride of each dare, and the pens and scarves that their stickers earn."""

from dataclasses import dataclass, field, replace
from typing import Annotated

from msgspec import Meta

from game.bridge.play.drawing import DARE_RULES
from game.bridge.sim.dares.book import DARES
from game.bridge.sim.dares.dare import GOLD, Dare, Verdict
from game.bridge.sim.world import Samples
from game.core.rulesets import RulesNumber
from game.core.storage import Save, Storage

PENS = {"green": 0, "blue": 3, "red": 12, "purple": 26, "gold": 48, "rainbow": 75}
SCARVES = {"red": 0, "sky": 7, "bee": 18, "mint": 36, "royal": 60, "champion": 90}
"""How many stickers each takes."""
ALL_STICKERS = GOLD * len(DARES)


@dataclass(frozen=True)
class BestRide:
    value: float
    stickers: Annotated[int, Meta(ge=0, le=GOLD)]
    stroke: Samples


@dataclass(frozen=True)
class DareRecords:
    best: dict[str, BestRide] = field(default_factory=dict)
    pen: str = "green"
    scarf: str = "red"
    rules: RulesNumber = DARE_RULES

    @property
    def stickers(self) -> int:
        return sum(self.stickers_of(name) for name in DARES)

    def stickers_of(self, name: str) -> int:
        return self.best[name].stickers if name in self.best else 0

    def is_beaten_by(self, dare: Dare, value: float) -> bool:
        return dare.name not in self.best or not dare.measure.meets(self.best[dare.name].value, value)


class DareRecordBook:
    def __init__(self, storage: Storage) -> None:
        self._save = Save(storage, f"bridge/dares-{DARE_RULES}.json", DareRecords, "cutaway.bridge-dares", 2)
        self.records = self._save.load() or DareRecords()

    def enter(self, dare: Dare, verdict: Verdict, stroke: Samples) -> None:
        """Keeps a ride that earned a sticker, if it is the best so far."""
        if not verdict.stickers or verdict.value is None:
            return
        ride = BestRide(verdict.value, verdict.stickers, stroke)

        def with_ride(saved: DareRecords | None) -> DareRecords:
            records = saved or DareRecords()
            is_best = records.is_beaten_by(dare, ride.value)
            return replace(records, best={**records.best, dare.name: ride}) if is_best else records

        self.records = self._save.update(with_ride)

    def take_pen(self, pen: str) -> None:
        self.records = self._save.update(lambda saved: replace(saved or DareRecords(), pen=pen))

    def wear_scarf(self, scarf: str) -> None:
        self.records = self._save.update(lambda saved: replace(saved or DareRecords(), scarf=scarf))
