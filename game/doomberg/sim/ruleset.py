"""The constants and switches of levels/doomberg/rules/N.toml, which says what each one means."""

import functools
from dataclasses import dataclass, field
from typing import Annotated, Any, TypeVar

import msgspec

from game.core.files import convert
from game.core.paths import cached_data
from game.core.ruleset_files import ruleset_document
from game.doomberg.sim.design import Kind, SetName

T = TypeVar("T")
Positive = Annotated[float, msgspec.Meta(gt=0, le=1e9)]
NotNegative = Annotated[float, msgspec.Meta(ge=0, le=1e9)]


@dataclass(frozen=True)
class Stuff:
    mass: Positive
    restitution: NotNegative


@dataclass(frozen=True)
class BlastPhysics:
    reach: Positive
    ball_speed: NotNegative
    doom_reach: NotNegative
    fuse_s: NotNegative
    jolt_reach: NotNegative = 0.0
    flame_fuse_s: NotNegative = 0.0
    landing_speed: NotNegative = 0.0


@dataclass(frozen=True)
class SeesawPhysics:
    swing_degrees: Positive
    pivot_friction: NotNegative
    whip: NotNegative = 0.0
    throw_speed: Positive | None = None


@dataclass(frozen=True)
class FanPhysics:
    reach: Positive
    width: Positive
    ball_push: NotNegative


@dataclass(frozen=True)
class MagnetPhysics:
    reach: Positive
    pull: NotNegative


@dataclass(frozen=True, eq=False)
class Ruleset:
    """A switch that a file leaves out is off, as it was in the first release."""

    gravity: Positive
    air_keeps: Annotated[float, msgspec.Meta(gt=0, le=1)]
    friction: NotNegative
    inertia_factor: Positive
    top_speed: Positive
    collision_speed: Positive
    doom_speed: Positive
    blast: BlastPhysics
    seesaw: SeesawPhysics
    fan: FanPhysics
    magnet: MagnetPhysics
    parts: dict[Kind, Stuff]
    tunnel_guard_speed: Positive | None = None
    plain_arithmetic: bool = False
    staged_dooms: bool = False
    solid_props: bool = False
    scores_along_chain: bool = False
    set_gravity: dict[SetName, Positive] = field(default_factory=dict)
    tuning: dict[Kind, dict[str, Any]] = field(default_factory=dict)
    """Each kind's own numbers, which its behaviour gives a type."""


@cached_data
def load_ruleset(number: int) -> Ruleset:
    return ruleset_document("doomberg", number).decode(Ruleset, "cutaway.doomberg-physics", 1, warn_of_typos=True)


def tuning_of(ruleset: Ruleset, kind: Kind, shape: type[T]) -> T:
    """The ruleset's table `[tuning.KIND]`, as a dataclass."""
    tuning: T = _decoded(ruleset, kind, shape)  # type: ignore[arg-type]
    return tuning


@functools.lru_cache(maxsize=256)
def _decoded(ruleset: Ruleset, kind: Kind, shape: Any) -> Any:
    return convert(ruleset.tuning.get(kind, {}), shape, "Doomberg's rules", f"tuning.{kind}")
