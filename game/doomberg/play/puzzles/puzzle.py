"""A puzzle: fixed scenery, a tray of parts, zones to put them in, and a par."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from game.doomberg.play.editor.placement import fits
from game.doomberg.sim.design import Contraption, Kind, Part, Spot, X, Y
from game.doomberg.sim.machine import TIME_LIMIT_S

MOST_STARS = 3


@dataclass(frozen=True)
class Zone:
    """Where a part's centre may go."""

    left: X
    top: Y
    right: X
    bottom: Y

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom


@dataclass(frozen=True)
class Puzzle:
    name: str
    idea: str
    """One line for the player, which sets the scene without giving the answer."""
    scenery: tuple[Part, ...]
    npc: Spot
    tray: tuple[Kind, ...]
    """One entry for each part that the player is given."""
    zones: tuple[Zone, ...]
    par: int
    solution: tuple[Part, ...]
    """In the order that hints reveal it."""
    second_solution: tuple[Part, ...] = ()
    limit_s: float = TIME_LIMIT_S
    """A run with no doom by then is lost."""

    def design(self, placed: Sequence[Part] = ()) -> Contraption:
        """What runs: the scenery, and after it the player's parts."""
        return Contraption(self.name, (*self.scenery, *placed), self.npc)

    def left_in_tray(self, placed: Sequence[Part]) -> dict[Kind, int]:
        """Every kind in the tray, even those that have run out."""
        used = Counter(part.type for part in placed)
        return {kind: count - used[kind] for kind, count in Counter(self.tray).items()}

    def in_zone(self, part: Part) -> bool:
        return any(zone.holds(part.x, part.y) for zone in self.zones)

    def refusal(self, placed: Sequence[Part]) -> str:
        """Why the player's parts may not stand like this, or "" if they may."""
        for index, part in enumerate(placed):
            if self.left_in_tray(placed[:index]).get(part.type, 0) < 1:
                return f"The tray has no {part.type} left."
            if not self.in_zone(part):
                return f"The {part.type} has to go in a marked zone."
            if not fits(part, (*self.scenery, *placed[:index]), self.npc):
                return f"There is no room for the {part.type} there."
        return ""

    def stars(self, parts_used: int) -> int:
        """For a win: three at par or under, and one fewer for each part over, down to one."""
        return max(1, MOST_STARS - max(0, parts_used - self.par))

    def hints(self, count: int) -> tuple[Part, ...]:
        return self.solution[:count]
