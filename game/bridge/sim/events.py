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


Event = SetOff | Jolted | Crashed | Bumped | Won
