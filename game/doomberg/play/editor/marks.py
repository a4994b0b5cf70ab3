"""A puzzle maker's marks on a design: which parts go into the tray, and where they may be put."""

from game.core.words import gettext
from game.doomberg.play.editor.editor import EditError
from game.doomberg.play.headless_run import dooms
from game.doomberg.play.puzzles.maker import puzzle_from, zone_around
from game.doomberg.play.puzzles.puzzle import Puzzle, Zone
from game.doomberg.sim import arena
from game.doomberg.sim.design import Contraption

ZONE_STEP_PX, SMALLEST_ZONE_PX, MOST_DRAWN_ZONES = 10, 40, 20


def zone_between(x0: float, y0: float, x1: float, y1: float) -> Zone:
    """From one corner to the other, on the stage and on round numbers."""

    def edges(first: float, second: float, low: float, high: float) -> list[float]:
        return sorted(min(max(float(round(at / ZONE_STEP_PX) * ZONE_STEP_PX), low), high) for at in (first, second))

    (left, right), (top, bottom) = edges(x0, x1, arena.LEFT, arena.RIGHT), edges(y0, y1, 0.0, arena.GROUND)
    return Zone(left, top, right, bottom)


class PuzzleMarks:
    def __init__(self, design: Contraption) -> None:
        self.design = design
        self.marked: frozenset[int] = frozenset()
        self.drawn: tuple[Zone, ...] = ()

    @property
    def zones(self) -> tuple[Zone, ...]:
        """Those that were drawn, and one round each marked part that they leave out."""
        parts = [self.design.parts[index] for index in sorted(self.marked)]
        outside = [part for part in parts if not any(zone.holds(part.x, part.y) for zone in self.drawn)]
        return tuple(dict.fromkeys((*self.drawn, *map(zone_around, outside))))

    def toggle(self, index: int) -> None:
        zone_around(self.design.parts[index])  # refuses a part that is off the stage
        self.marked ^= {index}

    def draw(self, zone: Zone) -> None:
        if min(zone.right - zone.left, zone.bottom - zone.top) < SMALLEST_ZONE_PX:
            raise EditError(gettext("That zone is too small. Drag out a bigger one."))
        if len(self.drawn) >= MOST_DRAWN_ZONES:
            raise EditError(gettext("{count} zones is the most.").format(count=MOST_DRAWN_ZONES))
        self.drawn += (zone,)

    def rub_out(self, zone: Zone) -> None:
        self.drawn = tuple(other for other in self.drawn if other != zone)

    def clear(self) -> None:
        self.marked, self.drawn = frozenset(), ()

    def puzzle(self) -> Puzzle:
        """Ready for its maker to solve."""
        puzzle = puzzle_from(self.design, self.marked, self.zones)
        if dooms(puzzle.design(), puzzle.limit_s):
            raise EditError(gettext("The NPC is doomed even without those. Put a part that matters into the tray."))
        return puzzle
