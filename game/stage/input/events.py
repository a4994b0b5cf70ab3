"""What devices send and screens receive: a pointer, keys and typed text."""

import enum
from dataclasses import dataclass, field

MOUSE = 0
"""The device number of the mouse and keyboard. Each pad has another."""


class Phase(enum.Enum):
    PRESS = "press"
    MOVE = "move"
    RELEASE = "release"


@dataclass(frozen=True)
class Pointer:
    """A mouse, finger or stick, in page pixels."""

    phase: Phase
    x: float
    y: float
    secondary: bool = False
    """The right or middle button. Nothing may need it: a finger has none."""
    who: int = 0
    """Whose pointer it is. Unless a screen lets more players join, every device is player 0's."""
    device: int = MOUSE
    cancelled: bool = False
    """A release that the player did not make: a command, a pause or another press has ended the drag."""


@dataclass(frozen=True)
class Key:
    """Such as `e`, `ctrl-shift-z` or `wheel_up`. Screens never see keys, only the actions bound to them."""

    name: str
    repeat: bool = False
    device: int = field(default=MOUSE, compare=False)


@dataclass(frozen=True)
class Typed:
    text: str


InputEvent = Pointer | Key | Typed
