"""The times of day. A building's shifts take them in turn."""

import zlib
from dataclasses import dataclass

from game.bruce.play.campaign import campaign, name_of, shipped_level
from game.bruce.sim.level.board import Board
from game.stage.colours import WHITE


@dataclass(frozen=True)
class Sky:
    top: str
    horizon: str
    orb: str
    """The sprite of the sun or the moon."""
    indoors: str = WHITE
    """What it multiplies the back wall by."""
    dark: float = 0
    """From 0 by day to 1 at night."""


_SUN, _MOON = "bruce-marks/sun", "bruce-marks/moon"
MORNING = Sky("#8fd2f0", "#fdf0c8", _SUN)
NOON = Sky("#6cbcec", "#d3f0f7", _SUN)
SUNSET = Sky("#f09a94", "#ffd9a0", _SUN, "#ffeedd", 0.25)
DUSK = Sky("#3a4084", "#c8749a", _MOON, "#fff6ec", 0.7)
NIGHT = Sky("#242a60", "#524a90", _MOON, "#fff0f0", 1)


def turn_of(board: Board) -> int:
    """Which of its building's shifts this is. A player's own level gets a number from its title."""
    level, name = board.level, name_of(board)
    if name is None:
        return zlib.crc32(level.title.encode(errors="replace"))
    return [each for each in campaign().names if shipped_level(each).building is level.building].index(name)
