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
PX_PER_CM = 48  # two squares of the graph paper

Point = tuple[float, float]
Samples = tuple[tuple[Coordinate, Coordinate], ...]
_Across = Annotated[float, Meta(ge=0, le=PAGE_WIDTH)]
_Down = Annotated[float, Meta(ge=0, le=PAGE_HEIGHT)]
_FarDown = Annotated[float, Meta(ge=-5000, le=5000)]
_Size = Annotated[float, Meta(ge=1, le=200)]
_Amount = Annotated[float, Meta(gt=0, le=10_000)]
_Strength = Annotated[float, Meta(ge=0, le=10_000)]
_Share = Annotated[float, Meta(ge=0, le=1)]
_Seconds = Annotated[float, Meta(ge=0.1, le=120)]


@dataclass(frozen=True)
class MarkerTuning:
    top: _FarDown
    bottom: _FarDown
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
    judged_in_air: bool = True
    """Whether a bike that touches nothing can flip, or be stuck."""
    wall_speed: _Amount | None = None
    """A lower `impact_speed`, for a wall that reaches the handlebars. The bike climbs a kerb that does not."""
    kept_by_rider_in_pit: _Share = 1
    """Of the bike's forward speed. With all of it, he would be thrown to the far bank."""


@dataclass(frozen=True)
class HandlingTuning:
    """What the rider and the springs add to two bare wheels. The defaults add nothing."""

    levelling_per_s: _Strength = 0
    """In flight, the spin that he aims for, for each radian of tilt."""
    levelling_share: _Share = 0
    """How much of the way to that spin he gets in a step."""
    wheelie_lift: _Strength = 0
    """On the front wheel, while only the rear one touches, in pixels a second each second."""
    landing_soak: _Share = 0
    """The share of a blow from straight below that does not count as an impact."""
    kept_in_air_after_win: _Share = 0.85
    """Of the forward speed, each step."""


@dataclass(frozen=True)
class LineTuning:
    """How a stroke becomes the line that the wheels meet."""

    smoothing_passes: Annotated[int, Meta(ge=0, le=20)] = 2
    shortest_ramp: _Down = 0
    ramp_when_sunk: bool = False
    """Whether an end that is half sunk in the ground gets a ramp too."""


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
    handling: HandlingTuning = HandlingTuning()
    line: LineTuning = LineTuning()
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
