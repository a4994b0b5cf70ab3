"""Turning a sandbox design into a puzzle, which can be shared once its maker has solved it."""

import math
from collections.abc import Collection, Sequence
from dataclasses import replace

from game.core.errors import CutawayError
from game.core.words import gettext
from game.doomberg.play.puzzles.files import LONGEST_PUZZLE_S
from game.doomberg.play.puzzles.puzzle import Puzzle, Zone
from game.doomberg.sim import arena
from game.doomberg.sim.connections import attached
from game.doomberg.sim.design import Contraption, Kind, Part
from game.doomberg.sim.parts import PARTS
from game.doomberg.sim.parts.portal import twins

ZONE_GRID_PX, ZONE_MARGIN_PX = 80, 50


def puzzle_from(
    design: Contraption, marked: Collection[int], zones: Sequence[Zone] | None = None, idea: str = ""
) -> Puzzle:
    """The marked parts go into the tray with their ropes and wires, and where they stood is the solution.

    Without `zones`, each gets its own. With an empty list, parts may go anywhere.
    """
    if not marked:
        raise CutawayError(gettext("Mark at least one part to go into the tray."))
    parts = _with_links(design.parts)
    taken = with_attached(parts, marked)
    solution = tuple(sorted((parts[index] for index in taken), key=lambda part: PARTS[part.type].connects))
    scenery = tuple(part for index, part in enumerate(parts) if index not in taken)
    tray = tuple(sorted((part.type for part in solution), key=list(Kind).index))
    if zones is None:
        zones = list(dict.fromkeys(zone_around(part) for part in solution if len(part.ends or ()) < 2))
    puzzle = Puzzle(design.name, idea, scenery, design.npc, tray, tuple(zones), len(solution), solution)
    return replace(puzzle, limit_s=LONGEST_PUZZLE_S, rules=design.rules, set=design.set)


def with_attached(parts: Sequence[Part], marked: Collection[int]) -> list[int]:
    """A rope or wire cannot stay on the stage when what it is on goes into the tray."""
    return sorted({*marked, *(join for index in marked for join in attached(parts, index))})


def zone_around(part: Part) -> Zone:
    """Its edges lie on a coarse grid, so that its middle does not give the answer away."""
    left, top = (math.floor((at - ZONE_MARGIN_PX) / ZONE_GRID_PX) * ZONE_GRID_PX for at in (part.x, part.y))
    right, bottom = (math.ceil((at + ZONE_MARGIN_PX) / ZONE_GRID_PX) * ZONE_GRID_PX for at in (part.x, part.y))
    if not arena.holds(part.x, part.y) or part.y <= 0:
        raise CutawayError(gettext("That part is off the stage, so it cannot go into the tray."))
    return Zone(max(left, arena.LEFT), max(top, 0.0), min(right, arena.RIGHT), min(bottom, arena.GROUND))


def solved_with(puzzle: Puzzle, placed: Sequence[Part]) -> Puzzle:
    """The maker's own win becomes the stored solution, and sets the par."""
    return replace(puzzle, solution=tuple(placed), par=len(placed))


def why_unshareable(puzzle: Puzzle) -> str:
    """Runs it twice. An empty answer means that it is a puzzle, and that it has been solved."""
    if refusal := puzzle.refusal(puzzle.solution):
        return refusal
    if puzzle.is_won_by(()):
        return gettext("The NPC is doomed before any part is placed. Put a part that matters into the tray.")
    if not puzzle.is_won_by(puzzle.solution):
        return gettext("It has not been solved yet: its solution does not win.")
    return ""


def _with_links(parts: Sequence[Part]) -> list[Part]:
    """Portals that are paired only by their order would find other twins once some are in the tray."""
    pairs = twins(parts)
    firsts = sorted(index for index, twin in pairs.items() if index < twin)
    links = {index: link for link, first in enumerate(firsts, 1) for index in (first, pairs[first])}
    lone = [index for index, part in enumerate(parts) if part.type is Kind.PORTAL and index not in pairs]
    links.update((index, link) for link, index in enumerate(lone, len(firsts) + 1))
    return [replace(part, link=links[index]) if index in links else part for index, part in enumerate(parts)]
