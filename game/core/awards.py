"""How a game declares its achievements and leaderboards.

Both are read from the game's saves. So whatever was done offline, or before Steam knew of it, counts later, and a
round that earns no records earns nothing here either.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from game.core.storage import Storage
from game.core.words import grouped

Saved = TypeVar("Saved")


@dataclass(frozen=True)
class Achievement(Generic[Saved]):
    name: str
    """Once released, it never changes."""
    title: str
    description: str
    """Both are marked with `N_`."""
    sprite: str
    is_earned: Callable[[Saved], object]
    caption: str = ""
    """A numeral on the icon, which tells apart achievements that share a sprite."""
    hidden: bool = False


@dataclass(frozen=True)
class Score:
    """A leaderboard, and the player's best on it."""

    board: str
    title: str
    """In the player's language."""
    best: int | None
    describe: Callable[[int], str] = grouped
    in_milliseconds: bool = False
    lowest_wins: bool = False

    def beats(self, other: int) -> bool:
        return self.best is not None and (self.best < other if self.lowest_wins else self.best > other)


@dataclass(frozen=True)
class Awards(Generic[Saved]):
    read: Callable[[Storage], Saved]
    achievements: Sequence[Achievement[Saved]]
    scores: Callable[[Saved], Sequence[Score]]


def api_name(game: str, name: str) -> str:
    """What Steamworks calls an achievement or a leaderboard, such as `BRUCE_DRY_BOOTS`."""
    return f"{game}_{name}".upper().replace("-", "_")
