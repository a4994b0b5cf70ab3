"""A ruleset, which is the layout and tuning that every level shares: levels/bridge/rules/N.toml."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from game.core.files import Coordinate, Document
from game.core.paths import cached_data
from game.core.ruleset_files import ruleset_document
from game.core.rulesets import FIRST_RULES, RulesNumber

WORLD_FORMAT = "cutaway.bridge-world"
PAGE_WIDTH, PAGE_HEIGHT = 1280, 720

Point = tuple[float, float]
Samples = tuple[tuple[Coordinate, Coordinate], ...]
_Across = Annotated[float, Meta(ge=0, le=PAGE_WIDTH)]
_Down = Annotated[float, Meta(ge=0, le=PAGE_HEIGHT)]
_Size = Annotated[float, Meta(ge=1, le=200)]
_Amount = Annotated[float, Meta(gt=0, le=10_000)]
_Seconds = Annotated[float, Meta(ge=0.1, le=120)]


@dataclass(frozen=True)
class MarkerTuning:
    top: _Down
    bottom: _Down
    left: _Across
    spacing: _Size
    radius: _Size
    ink_limit: _Amount
    highest_ramp: _Down
    ramp_run: _Size


@dataclass(frozen=True)
class BikeTuning:
    wheel_radius: _Size
    wheelbase: _Size
    gravity: _Amount
    friction: _Amount
    acceleration: _Amount
    cruising_speed: _Amount
    top_speed: _Amount


@dataclass(frozen=True)
class CrashTuning:
    flip_degrees: _Size
    impact_speed: _Amount
    stuck_s: _Seconds
    timeout_s: _Seconds


@dataclass(frozen=True)
class World:
    ground_y: _Down
    pit_left: _Across
    pit_right: _Across
    flag_x: _Across
    start_x: _Across
    hint: Annotated[Samples, Meta(min_length=2, max_length=500)]
    marker: MarkerTuning
    bike: BikeTuning
    crash: CrashTuning
    rules: RulesNumber = FIRST_RULES
    """The ruleset that it is, or is a changed copy of. It labels a round, and nothing in a ride depends on it."""

    def __post_init__(self) -> None:
        if not self.start_x < self.pit_left < self.pit_right < self.flag_x:
            raise ValueError("start_x, pit_left, pit_right and flag_x must rise in that order")
        if self.marker.top >= self.marker.bottom:
            raise ValueError("marker.top must be less than marker.bottom")

    def over_pit(self, x: float) -> bool:
        return self.pit_left < x < self.pit_right


def decode_world(document: Document) -> World:
    return document.decode(World, WORLD_FORMAT, 2, warn_of_typos=True)


@cached_data
def load_world(rules: int) -> World:
    return decode_world(ruleset_document("bridge", rules))
