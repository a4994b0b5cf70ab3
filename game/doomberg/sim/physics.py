"""The constants of levels/doomberg/rules/N.toml, which says what each one means."""

from dataclasses import dataclass
from typing import Annotated

import msgspec

from game.core.errors import FileError
from game.core.paths import cached_data
from game.core.ruleset_files import ruleset_document
from game.doomberg.sim.design import Kind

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


@dataclass(frozen=True)
class SeesawPhysics:
    swing_degrees: Positive
    pivot_friction: NotNegative
    whip: NotNegative


@dataclass(frozen=True)
class FanPhysics:
    reach: Positive
    width: Positive
    ball_push: NotNegative


@dataclass(frozen=True)
class MagnetPhysics:
    reach: Positive
    pull: NotNegative


@dataclass(frozen=True)
class Physics:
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


@cached_data
def load_physics() -> Physics:
    document = ruleset_document("doomberg", 1)
    physics = document.decode(Physics, "cutaway.doomberg-physics", 1, warn_of_typos=True)
    for kind in Kind:
        if kind.moves and kind not in physics.parts:
            raise FileError(document.source, f"{kind} needs a mass and a restitution", "parts")
    return physics
