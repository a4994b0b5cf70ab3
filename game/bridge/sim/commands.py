"""What a player can do. The names in `COMMANDS` are those in replay files."""

from dataclasses import dataclass

from game.core.files import Coordinate


@dataclass(frozen=True)
class Touch:
    """The marker comes down on the page."""

    x: Coordinate
    y: Coordinate


@dataclass(frozen=True)
class Drag:
    x: Coordinate
    y: Coordinate


@dataclass(frozen=True)
class Lift:
    pass


@dataclass(frozen=True)
class Erase:
    pass


@dataclass(frozen=True)
class Drive:
    pass


Command = Touch | Drag | Lift | Erase | Drive
COMMANDS: dict[str, type[Command]] = {"touch": Touch, "drag": Drag, "lift": Lift, "erase": Erase, "drive": Drive}
