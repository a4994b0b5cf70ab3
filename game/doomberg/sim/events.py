"""What a run tells its view. A part is named by its place in the contraption's list."""

from dataclasses import dataclass
from typing import NamedTuple

from game.doomberg.sim.score import Score

NPC = -1
FLOOR = -2
"""The walls and the lid count on down from here."""


class Struck(NamedTuple):
    """Two things met. A tuple, because a heap of springs makes thousands a second."""

    first: int
    second: int
    x: float
    y: float
    speed: float
    """How fast they closed on each other, in px/s."""
    fresh: bool
    """Whether this pair has never collided before."""


@dataclass(frozen=True)
class Catapulted:
    seesaw: int


@dataclass(frozen=True)
class Exploded:
    part: int
    x: float
    y: float


@dataclass(frozen=True)
class Caught:
    """A part has come into a fan's wind or a magnet's pull."""

    field: int
    part: int


@dataclass(frozen=True)
class Teleported:
    """The part has jumped, so a view must not slide it there, nor join up its trail."""

    part: int
    entrance: int
    exit: int


@dataclass(frozen=True)
class Doomed:
    part: int
    time_s: float
    by_blast: bool
    push: tuple[float, float]
    """The velocity that the blow gave the NPC."""


@dataclass(frozen=True)
class Scored:
    score: Score
    launched: bool
    """Whether a seesaw, a spring or a blast had launched the dooming part."""


@dataclass(frozen=True)
class CameToRest:
    """Everything has stopped, and the NPC still stands."""


Event = Struck | Catapulted | Exploded | Caught | Teleported | Doomed | Scored | CameToRest
