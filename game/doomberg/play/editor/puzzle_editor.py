"""The editor inside a puzzle: the scenery stays, the tray runs out, and parts go only in the zones."""

import math
from collections.abc import Sequence
from dataclasses import replace

from game.core.words import gettext
from game.doomberg.play.editor.editor import EditError, Editor
from game.doomberg.play.editor.line_paths import path_of
from game.doomberg.play.editor.placement import fits, shifted
from game.doomberg.play.puzzles.puzzle import Puzzle
from game.doomberg.sim.design import Contraption, Kind, Part
from game.doomberg.sim.parts import PARTS
from game.doomberg.sim.shapes import Point

ZONE_PULL_PX = 22.0
"""A part let go this near a zone slides into it. More than half the grid, so that snapping never misses a zone."""
HINT_PULL_PX = 30.0
"""A part let go this near its hint takes the hint's very place and angle."""


class OutOfZoneError(EditError):
    pass


class PuzzleEditor(Editor):
    def __init__(self, puzzle: Puzzle, placed: Sequence[Part] = ()) -> None:
        super().__init__(puzzle.design(placed))
        self.puzzle, self.fixed = puzzle, len(puzzle.scenery)
        self.npc_moves = False
        self.hints: tuple[Part, ...] = ()

    @property
    def placed(self) -> tuple[Part, ...]:
        return self.parts[self.fixed :]

    def take(self, tool: Kind | None) -> None:
        if tool:
            self._check_stock(tool)
        super().take(tool)

    def forbids(self, part: Part) -> bool:
        return not self.puzzle.in_zone(part)

    def left_of(self, kind: Kind) -> int:
        return self.puzzle.left_in_tray(self.placed).get(kind, 0)

    def add(self, parts: Sequence[Part]) -> None:
        """The last of its kind leaves the hand empty and is selected, ready to be turned."""
        super().add(parts)
        if self.tool is None:
            self.select([len(self.parts) - 1])

    def has_followed(self, hint: Part) -> bool:
        """Whether one of the player's parts is as the hint has it."""
        if not PARTS[hint.type].connects:
            return any(replace(part, id=hint.id, link=hint.link) == hint for part in self.placed)
        wanted = self.path_of_hint(hint)
        lines = (
            path_of(self.parts, at) for at, part in enumerate(self.parts) if at >= self.fixed and part.type is hint.type
        )
        ends = ((path[0], path[-1]) for line in lines for path in (line, line[::-1]))
        return any(max(math.dist(first, wanted[0]), math.dist(last, wanted[-1])) < HINT_PULL_PX for first, last in ends)

    def path_of_hint(self, hint: Part) -> list[Point]:
        solved = self.puzzle.design(self.puzzle.solution).parts
        return path_of(solved, solved.index(hint))

    def duplicate(self) -> None:
        for part in self.chosen:
            self._check_stock(part.type)
        super().duplicate()

    def clear(self) -> None:
        self.load(self.puzzle.design())

    def undo(self) -> None:
        super().undo()
        self._drop_spent_tool()

    def redo(self) -> None:
        super().redo()
        self._drop_spent_tool()

    def _land(self, group: Sequence[Part], others: Sequence[Part]) -> list[Part] | None:
        if len(group) > 1 or PARTS[group[0].type].connects:
            return self._settle(group, others)
        hint = self._hint_near(group[0], others)
        return [hint] if hint else self._settle([self._pulled_into_zone(group[0])], others)

    def _settle(self, group: Sequence[Part], others: Sequence[Part]) -> list[Part] | None:
        """Seating never drops a part out of its zone."""
        landed = super()._settle(group, others)
        strayed = landed and any(map(self.forbids, landed)) and not any(map(self.forbids, group))
        return list(group) if strayed and all(fits(part, others, self.design.npc) for part in group) else landed

    def _hint_near(self, part: Part, others: Sequence[Part]) -> Part | None:
        def distance(hint: Part) -> float:
            return math.hypot(hint.x - part.x, hint.y - part.y)

        for hint in sorted(self.hints, key=distance):
            free = fits(hint, others, self.design.npc) and all(replace(other, id=hint.id) != hint for other in others)
            if hint.type is part.type and distance(hint) <= HINT_PULL_PX and free:
                pair_is_full = sum(other.type is hint.type and other.link == hint.link for other in others) >= 2
                return replace(hint, id=part.id, link=part.link if pair_is_full else hint.link)
        return None

    def _pulled_into_zone(self, part: Part) -> Part:
        ways_in = [
            (min(max(part.x, zone.left), zone.right) - part.x, min(max(part.y, zone.top), zone.bottom) - part.y)
            for zone in self.puzzle.zones
        ]
        shortest = min(ways_in, key=lambda way: math.hypot(*way), default=(0, 0))
        return shifted(part, *shortest) if math.hypot(*shortest) <= ZONE_PULL_PX else part

    def accept(self, design: Contraption | None) -> None:
        placed = design.parts[self.fixed :] if design else ()
        if refusal := self.puzzle.refusal(placed):
            raise (OutOfZoneError if any(map(self.forbids, placed)) else EditError)(refusal)
        super().accept(design)
        self._drop_spent_tool()

    def _check_stock(self, kind: Kind) -> None:
        left = self.puzzle.left_in_tray(self.placed)
        if kind not in left:
            raise EditError(gettext("This puzzle's tray has none of those."))
        if not left[kind]:
            raise EditError(gettext("The tray has none of those left. Drag the one on the stage, or remove it."))

    def _drop_spent_tool(self) -> None:
        if self.tool and not self.puzzle.left_in_tray(self.placed)[self.tool]:
            self.tool = None
