"""A puzzle maker's marks on a design: which parts go into the tray, and where they may be put."""

from dataclasses import dataclass, replace
from typing import Annotated

from msgspec import Meta

from game.core.storage import Save, Storage
from game.core.words import gettext
from game.doomberg.play.editor.editor import EditError
from game.doomberg.play.puzzles.maker import puzzle_from, with_attached, zone_around
from game.doomberg.play.puzzles.puzzle import Puzzle, Zone
from game.doomberg.sim import arena
from game.doomberg.sim.design import Contraption, Kind
from game.doomberg.sim.parts import PARTS

MOST_LINKS, MOST_DECOYS = 30, 4
ZONE_STEP_PX, SMALLEST_ZONE_PX, MOST_DRAWN_ZONES = 10, 40, 20


def zone_between(x0: float, y0: float, x1: float, y1: float) -> Zone:
    """From one corner to the other, on the stage and on round numbers."""

    def edges(first: float, second: float, low: float, high: float) -> list[float]:
        return sorted(min(max(float(round(at / ZONE_STEP_PX) * ZONE_STEP_PX), low), high) for at in (first, second))

    (left, right), (top, bottom) = edges(x0, x1, arena.LEFT, arena.RIGHT), edges(y0, y1, 0.0, arena.GROUND)
    return Zone(left, top, right, bottom)


@dataclass(frozen=True)
class Terms:
    """What a maker asks of the player, besides the parts."""

    anywhere: bool = False
    """Whether it has no zones."""
    finish_with: Kind | None = None
    least_links: Annotated[int, Meta(ge=0, le=MOST_LINKS)] = 0
    decoys: tuple[Kind, ...] = ()


@dataclass(frozen=True)
class _Saved:
    design: Contraption
    marked: frozenset[int]
    drawn: tuple[Zone, ...]
    terms: Terms


class PuzzleMarks:
    def __init__(self, design: Contraption) -> None:
        self.design = design
        self.marked: frozenset[int] = frozenset()
        self.drawn: tuple[Zone, ...] = ()
        self.terms = Terms()

    @property
    def in_tray(self) -> list[int]:
        """The marked parts, with their ropes and wires."""
        return with_attached(self.design.parts, self.marked)

    @property
    def zones(self) -> tuple[Zone, ...]:
        """Those that were drawn, and one round each marked part that they leave out."""
        if self.terms.anywhere:
            return ()
        parts = [part for part in (self.design.parts[index] for index in self.in_tray) if len(part.ends or ()) < 2]
        outside = [part for part in parts if not any(zone.holds(part.x, part.y) for zone in self.drawn)]
        return tuple(dict.fromkeys((*self.drawn, *map(zone_around, outside))))

    def toggle(self, index: int) -> None:
        part = self.design.parts[index]
        if not (PARTS[part.type].counts or PARTS[part.type].connects):
            raise EditError(gettext("Furniture and characters stay on the stage."))
        if index in self.in_tray and index not in self.marked:
            raise EditError(gettext("That goes into the tray with the part that it is on."))
        if len(part.ends or ()) < 2:
            zone_around(part)  # refuses a part that is off the stage
        self.marked ^= {index}

    def draw(self, zone: Zone) -> None:
        if min(zone.right - zone.left, zone.bottom - zone.top) < SMALLEST_ZONE_PX:
            raise EditError(gettext("That zone is too small. Drag out a bigger one."))
        if len(self.drawn) >= MOST_DRAWN_ZONES:
            raise EditError(gettext("{count} zones is the most.").format(count=MOST_DRAWN_ZONES))
        self.drawn += (zone,)
        self.terms = replace(self.terms, anywhere=False)

    def rub_out(self, zone: Zone) -> None:
        self.drawn = tuple(other for other in self.drawn if other != zone)

    def clear(self) -> None:
        self.marked, self.drawn, self.terms = frozenset(), (), Terms()

    def conditions(self) -> list[str]:
        design, terms = self.design, self.terms
        bare = Puzzle("", "", design.parts, design.npc, (), (), 0, ())
        return replace(bare, finish_with=terms.finish_with, least_links=terms.least_links).conditions()

    def puzzle(self) -> Puzzle:
        """Ready for its maker to solve."""
        puzzle, terms = puzzle_from(self.design, self.marked, self.zones), self.terms
        tray = tuple(sorted((*puzzle.tray, *terms.decoys), key=list(Kind).index))
        puzzle = replace(puzzle, tray=tray, finish_with=terms.finish_with, least_links=terms.least_links)
        if puzzle.is_won_by(()):
            raise EditError(gettext("The NPC is doomed even without those. Put a part that matters into the tray."))
        return puzzle


class MarksStore:
    """The puzzle that is being made, kept from one sitting to the next."""

    def __init__(self, storage: Storage) -> None:
        self._save = Save(storage, "doomberg/maker.json", _Saved, "cutaway.doomberg-maker")
        self._kept: _Saved | None = None

    def marks_for(self, design: Contraption) -> PuzzleMarks:
        """Marks stay on the parts that have not been changed since they were made."""
        marks, saved = PuzzleMarks(design), self._kept or self._save.load()
        if saved:
            was_marked = {part for index, part in enumerate(saved.design.parts) if index in saved.marked}
            marks.marked = frozenset(index for index, part in enumerate(design.parts) if part in was_marked)
            if marks.marked or saved.design.parts == design.parts:
                marks.drawn, marks.terms = saved.drawn, saved.terms
        return marks

    def keep(self, marks: PuzzleMarks) -> None:
        if (now := _Saved(marks.design, marks.marked, marks.drawn, marks.terms)) != self._kept:
            self._kept = now
            self._save.write(now)
