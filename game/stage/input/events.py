"""What devices send and screens receive: a pointer, keys and typed text."""

import enum
import re
from dataclasses import dataclass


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


@dataclass(frozen=True)
class Key:
    """Such as `e`, `ctrl-shift-z` or `wheel_up`. Screens never see keys, only the actions bound to them."""

    name: str
    repeat: bool = False


@dataclass(frozen=True)
class Typed:
    text: str


InputEvent = Pointer | Key | Typed


def key_label(name: str) -> str:
    """A key's name as it is shown to players, such as `Ctrl+Z`."""
    return "+".join(part.replace("_", " ").capitalize() for part in re.split("-(?=.)", name))
