"""Ways in which a player might put a tray's parts down, for the proof to try."""

import math
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import permutations, product

from game.doomberg.play.editor.placement import CEILING, settle
from game.doomberg.play.puzzles.puzzle import Puzzle, Zone
from game.doomberg.sim import arena
from game.doomberg.sim.connections import can_tie, can_wire, tied, wired
from game.doomberg.sim.design import MOST_PULLEYS, Kind, Part
from game.doomberg.sim.parts import PARTS
from game.doomberg.sim.parts.portal import linked
from game.doomberg.sim.shapes import Point

GRID_PX = 20
TURN_DEGREES = 15
DROPS_A_PART = 30
"""A random part that finds no room in so many drops stays in the tray."""
NEAR_PX = 45.0
_STAGE = Zone(arena.LEFT, CEILING, arena.RIGHT, arena.GROUND)


def dropped(puzzle: Puzzle, part: Part, placed: Sequence[Part] = ()) -> Part | None:
    """Where a part lands when a player lets go of it there, nudged and seated. None if that is not allowed."""
    landed = [part] if PARTS[part.type].connects else settle([part], (*puzzle.scenery, *placed), puzzle.npc)
    return landed[0] if landed and puzzle.in_zone(landed[0]) and not puzzle.displaces_prop(landed) else None


def angles_of(kind: Kind) -> list[float]:
    """Every different way that the editor's steps can turn it."""
    span = PARTS[kind].symmetry_degrees or TURN_DEGREES
    return [math.radians(span // 2 - (span // 2 - step) % span) for step in range(0, span, TURN_DEGREES)]


def grid(puzzle: Puzzle) -> list[Point]:
    def lines(low: float, high: float) -> range:
        return range(math.ceil(low / GRID_PX) * GRID_PX, math.floor(high) + 1, GRID_PX)

    zones = puzzle.zones or (_STAGE,)
    return list(dict.fromkeys((x, y) for z in zones for x in lines(z.left, z.right) for y in lines(z.top, z.bottom)))


def on_the_grid(puzzle: Puzzle, kind: Kind) -> Iterator[Part]:
    """One part, not yet dropped, at every point of the grid and every angle, flipped and not."""
    for (x, y), angle in product(grid(puzzle), angles_of(kind)):
        part = Part(kind, x, y, angle)
        yield part
        if PARTS[kind].flips:
            yield replace(part, flipped=True)


def joins(puzzle: Puzzle, kind: Kind) -> Iterator[Part]:
    """Every wire, or every straight rope, between two parts of the scenery."""
    parts = puzzle.named_scenery
    for first, second in permutations(range(len(parts)), 2):
        if kind is Kind.WIRE and can_wire(parts, first, second):
            yield wired(parts, first, second)[-1]
        elif kind is Kind.ROPE and first < second and can_tie(parts, first) and can_tie(parts, second):
            yield tied(parts, first, second)[-1]


def scattered(
    puzzle: Puzzle, kinds: Sequence[Kind], dice: random.Random, placed: Sequence[Part] = (), near: Sequence[Point] = ()
) -> list[Part]:
    """`placed`, and those kinds at random: anywhere allowed, or about the points `near`. Ropes and wires come last."""
    parts = list(placed)
    for kind in sorted(kinds, key=lambda kind: PARTS[kind].connects):
        if PARTS[kind].connects:
            parts = _joined(puzzle, kind, parts, dice)
            continue
        for _ in range(DROPS_A_PART):
            part = linked(_random_part(puzzle, kind, dice, near), (*puzzle.scenery, *parts))
            if landed := dropped(puzzle, part, parts):
                parts.append(landed)
                break
    return parts


def spare_kinds(puzzle: Puzzle, placed: Sequence[Part]) -> list[Kind]:
    return list(Counter(puzzle.left_in_tray(placed)).elements())


def _random_point(puzzle: Puzzle, dice: random.Random, near: Sequence[Point]) -> Point:
    if near:
        x, y = dice.choice(near)
        return round(dice.gauss(x, NEAR_PX)), round(dice.gauss(y, NEAR_PX))
    zones = puzzle.zones or (_STAGE,)
    (zone,) = dice.choices(zones, [(zone.right - zone.left) * (zone.bottom - zone.top) for zone in zones])
    return round(dice.uniform(zone.left, zone.right)), round(dice.uniform(zone.top, zone.bottom))


def _random_part(puzzle: Puzzle, kind: Kind, dice: random.Random, near: Sequence[Point]) -> Part:
    declared = PARTS[kind]
    part = Part(kind, *_random_point(puzzle, dice, near), dice.choice(angles_of(kind)))
    if declared.lengths:
        part = replace(part, length=round(dice.uniform(declared.lengths.least, declared.lengths.most)))
    return replace(part, flipped=True) if declared.flips and dice.random() < 0.5 else part


def _joined(puzzle: Puzzle, kind: Kind, placed: list[Part], dice: random.Random) -> list[Part]:
    parts, fixed = puzzle.design(placed).parts, len(puzzle.scenery)
    if kind is Kind.WIRE:
        pairs = [pair for pair in permutations(range(len(parts)), 2) if can_wire(parts, *pair)]
        return list(wired(parts, *dice.choice(pairs))[fixed:]) if pairs else placed
    ends = [index for index in range(len(parts)) if can_tie(parts, index)]
    if not ends:
        return placed
    first = ends.pop(dice.randrange(len(ends)))
    second = dice.choice(ends) if ends and dice.random() < 0.7 else _random_point(puzzle, dice, ())
    pulleys = [index for index, part in enumerate(parts) if PARTS[part.type].guide_radius]
    over = dice.sample(pulleys, dice.randint(0, min(MOST_PULLEYS, len(pulleys))))
    return list(tied(parts, first, second, over)[fixed:])
