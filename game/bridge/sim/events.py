"""What happens on a ride."""

from dataclasses import dataclass
from typing import Literal

Cause = Literal["pit", "flip", "impact", "stuck", "timeout"]


@dataclass(frozen=True)
class SetOff:
    pass


@dataclass(frozen=True)
class Jolted:
    """A wheel was knocked, and the bike rode on. `speed` is what it lost, in pixels a second."""

    x: float
    y: float
    speed: float


@dataclass(frozen=True)
class Landed:
    """The bike came down from a flight. `speed` is how fast it met the surface."""

    x: float
    y: float
    speed: float


@dataclass(frozen=True)
class Crashed:
    cause: Cause
    x: float
    y: float


@dataclass(frozen=True)
class Bumped:
    """The thrown rider hit ground or ink."""

    x: float
    y: float
    speed: float


@dataclass(frozen=True)
class Won:
    pass


@dataclass(frozen=True)
class Judged:
    """A dare's ride is over, with so many stickers, from 0 to 3."""

    stickers: int


Event = SetOff | Jolted | Landed | Crashed | Bumped | Won | Judged
