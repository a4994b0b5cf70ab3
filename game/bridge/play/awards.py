"""Doodle Bridge's achievements, and a leaderboard for each dare."""

from dataclasses import dataclass
from functools import partial
from typing import get_args

from game.bridge.play.crash_album import CrashAlbum
from game.bridge.play.dare_records import ALL_STICKERS, PENS, DareRecordBook, DareRecords
from game.bridge.play.records import RecordBook
from game.bridge.sim.dares.book import DARES
from game.bridge.sim.dares.dare import GOLD, Dare, Unit
from game.bridge.sim.dares.measures import SECONDS
from game.bridge.sim.events import Cause
from game.core.awards import Achievement, Awards, Score
from game.core.storage import Storage
from game.core.words import N_, gettext


@dataclass(frozen=True)
class Saved:
    has_crossed: bool
    dares: DareRecords
    crashes: frozenset[str]

    @classmethod
    def read(cls, storage: Storage) -> "Saved":
        has_crossed = any(records.best_time_s for records in RecordBook(storage).by_rules.values())
        return cls(has_crossed, DareRecordBook(storage).records, frozenset(CrashAlbum(storage).photos))

    @property
    def golds(self) -> int:
        return sum(self.dares.stickers_of(name) == GOLD for name in DARES)


def _for_dare(name: str, title: str, description: str) -> Achievement[Saved]:
    dare = f"dare-{name}"
    return Achievement(name, title, description, f"bridge-book/{dare}", lambda saved: saved.dares.stickers_of(dare))


ACHIEVEMENTS: tuple[Achievement[Saved], ...] = (
    Achievement(
        "first-crossing",
        N_("Mind the Gap"),
        N_("Reach the flag"),
        "bridge/head-cheering",
        lambda saved: saved.has_crossed,
    ),
    Achievement(
        "first-sticker",
        N_("I Dare You"),
        N_("Earn a sticker in the dare book"),
        "bridge-marks/bronze",
        lambda saved: saved.dares.stickers,
    ),
    Achievement(
        "ten-golds",
        N_("Teacher’s Pet"),
        N_("Earn gold in 10 dares"),
        "bridge-marks/gold",
        lambda saved: saved.golds >= 10,
        caption="10",
    ),
    Achievement(
        "every-dare",
        N_("Cover to Cover"),
        N_("Earn a sticker in every dare"),
        "bridge-marks/book",
        lambda saved: all(map(saved.dares.stickers_of, DARES)),
    ),
    Achievement(
        "rainbow-pen",
        N_("Full Pencil Case"),
        N_("Earn every pen"),
        "bridge-marks/pens",
        lambda saved: saved.dares.stickers >= max(PENS.values()),
    ),
    Achievement(
        "all-gold",
        N_("Gold Standard"),
        N_("Earn gold in every dare"),
        "bridge-marks/gold",
        lambda saved: saved.dares.stickers == ALL_STICKERS,
        caption=str(len(DARES)),
    ),
    Achievement(
        "crash-album",
        N_("Say Cheese"),
        N_("Collect a photo of every kind of crash"),
        "bridge-marks/camera",
        lambda saved: saved.crashes.issuperset(get_args(Cause)),
    ),
    _for_dare("sun", N_("Icarus on Wheels"), N_("Touch the sun, and earn a sticker for it")),
    _for_dare("special-delivery", N_("Who Needs a Bike?"), N_("Earn a sticker by reaching the flag without the bike")),
    _for_dare("moon", N_("One Small Crash"), N_("Earn a sticker by throwing the rider at the moon")),
    _for_dare("grand-finale", N_("The Last Page"), N_("Earn a sticker in the last dare")),
)


def scores(saved: Saved) -> list[Score]:
    return [_score_in(dare, saved.dares) for dare in DARES.values()]


def _score_in(dare: Dare, records: DareRecords) -> Score:
    """Steam keeps whole numbers: milliseconds, or the measure with its decimal point left out."""
    unit, best = dare.measure.unit, records.best.get(dare.name)
    per_unit = 1000 if unit is SECONDS else 10**unit.digits
    return Score(
        f"{dare.name}-r{records.rules}",
        gettext(dare.title),
        round(best.value * per_unit) if best else None,
        partial(_describe, unit, per_unit),
        in_milliseconds=unit is SECONDS,
        lowest_wins=not dare.measure.more_is_better,
    )


def _describe(unit: Unit, per_unit: int, score: int) -> str:
    return gettext(unit.template).format(value=score / per_unit)


AWARDS = Awards(Saved.read, ACHIEVEMENTS, scores)
