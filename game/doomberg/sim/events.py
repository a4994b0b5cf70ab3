"""What a run tells its view. A part is named by its place in the contraption's list."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from game.doomberg.sim.chain import Link
from game.doomberg.sim.design import Kind
from game.doomberg.sim.score import Score

NPC = -1
FLOOR = -2
"""The walls, the lid and other scenery that is no part count on down from here."""


class Phase(Enum):
    """How far a part has got with what it does. Most parts wait for the whole run."""

    WAITING = auto()
    LIT = auto()
    """A fuse burns, or a rope smoulders."""
    ON = auto()
    DONE = auto()
    GONE = auto()
    """Nothing is left to draw."""


class Doom(StrEnum):
    FLATTENED = "flattened"
    SOOTY = "sooty"
    PUNCHED = "punched"
    DAZED = "dazed"
    CARRIED = "carried"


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
class Changed:
    """A part has entered a new phase. The place is where it happened: for a rope, where it burns or parts."""

    part: int
    phase: Phase
    x: float
    y: float


@dataclass(frozen=True)
class Linked:
    """The run's longest chain has grown to `count` links, with this part."""

    count: int
    part: int
    x: float
    y: float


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
    doom: Doom = Doom.DAZED
    victim: int = NPC
    """The NPC, or the part that is its twin."""


@dataclass(frozen=True)
class Fate:
    """How one victim was doomed."""

    story: tuple[Link, ...]
    doom: Doom
    culprit: Kind


@dataclass(frozen=True)
class Scored:
    score: Score
    launched: bool
    """Whether a seesaw, a spring or a blast launched something on the way to the doom."""
    story: tuple[Link, ...] = ()
    """The chain of causes that ended in the doom."""
    doom: Doom = Doom.DAZED
    culprit: Kind = Kind.BALL
    """The kind of part that dealt the blow."""
    cat_startled: bool = False
    earlier: tuple[Fate, ...] = ()
    """With twins, the dooms before the last."""

    @property
    def fates(self) -> tuple[Fate, ...]:
        return (*self.earlier, Fate(self.story, self.doom, self.culprit))

    @property
    def links(self) -> int:
        return max(len(fate.story) for fate in self.fates)


@dataclass(frozen=True)
class CameToRest:
    """Everything has stopped, and the NPC still stands."""


Event = Struck | Changed | Linked | Catapulted | Exploded | Caught | Teleported | Doomed | Scored | CameToRest
