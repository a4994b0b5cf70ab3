"""The proof that a puzzle is solvable, is not fiddly, and has no cheap way round it."""

import math
import random
from collections.abc import Iterator, Sequence
from itertools import product

from game.doomberg.play.editor.placement import settle, shifted
from game.doomberg.play.headless_run import dooms
from game.doomberg.play.puzzles.proof_pruning import Traffic
from game.doomberg.play.puzzles.puzzle import Puzzle
from game.doomberg.sim.design import Kind, Part, linked

SLIP_PX, SLIP_TRIES, SLIP_SHARE = 3.0, 50, 0.8
LONE_GRID_PX = 20
SCATTER_TRIES, SCATTER_SHARE = 100, 0.05
TURN_DEGREES = 15
ALIKE_PX, ALIKE_DEGREES = 50, 30
DROPS_A_PART = 30
"""A random part that finds no room in so many drops stays in the tray."""


def wins(puzzle: Puzzle, placed: Sequence[Part]) -> bool:
    return dooms(puzzle.design(placed), puzzle.limit_s)


def puzzle_faults(puzzle: Puzzle) -> tuple[str, ...]:
    faults = list(solution_faults(puzzle))
    if faults:
        return tuple(faults)
    if (share := steadiness(puzzle, puzzle.solution)) < SLIP_SHARE:
        faults.append(f"solution: wins {share:.0%} of tries with parts up to {SLIP_PX:g} px off, not {SLIP_SHARE:.0%}")
    if puzzle.par > 1 and (part := next(lone_winners(puzzle), None)):
        where = f"({part.x:g}, {part.y:g}), turned {math.degrees(part.angle):.0f}°"
        faults.append(f"par: one {part.type} at {where}, wins alone")
    if (share := luck(puzzle)) >= SCATTER_SHARE:
        faults.append(f"zones: {share:.0%} of random placements win, and it must be under {SCATTER_SHARE:.0%}")
    return tuple(faults)


def solution_faults(puzzle: Puzzle) -> Iterator[str]:
    """The part of the proof that takes only a few runs."""
    solution = puzzle.solution
    if wins(puzzle, ()):
        yield "scenery: dooms the NPC untouched"
        return
    if len(solution) != puzzle.par:
        yield f"par: is {puzzle.par}, but the solution has {len(solution)} parts"
    for key, placed in (("solution", solution), ("second_solution", puzzle.second_solution)):
        if refusal := puzzle.refusal(placed):
            yield f"{key}: {refusal}"
        elif placed and not wins(puzzle, placed):
            yield f"{key}: does not doom the NPC"
        for index, part in enumerate(placed):
            if wins(puzzle, placed[:index] + placed[index + 1 :]):
                yield f"{key}[{index}]: wins without this {part.type} too"
    if alike(solution, puzzle.second_solution):
        yield "second_solution: is the first one again, give or take a little"


def alike(first: Sequence[Part], second: Sequence[Part]) -> bool:
    """Whether two solutions have the same kinds of part in much the same places."""

    def near(ours: Part, theirs: Part) -> bool:
        turn = abs(math.remainder(ours.angle - theirs.angle, math.tau if ours.type.aims else math.pi))
        close = math.hypot(ours.x - theirs.x, ours.y - theirs.y) < ALIKE_PX
        return ours.type is theirs.type and close and round(math.degrees(turn)) < ALIKE_DEGREES

    return len(first) == len(second) and all(any(near(ours, theirs) for theirs in second) for ours in first)


def dropped(puzzle: Puzzle, part: Part, placed: Sequence[Part] = ()) -> Part | None:
    """Where a part lands when a player lets go of it there, nudged and seated. None if that is not allowed."""
    landed = settle([part], (*puzzle.scenery, *placed), puzzle.npc)
    return landed[0] if landed and puzzle.in_zone(landed[0]) else None


def steadiness(puzzle: Puzzle, solution: Sequence[Part], tries: int = SLIP_TRIES, seed: int = 0) -> float:
    """The share of wins when every part is dropped a little off, across and down. A refused drop is a loss."""
    dice, won = random.Random(seed), 0
    for _ in range(tries):
        placed: list[Part] = []
        for part in solution:
            slipped = shifted(part, dice.uniform(-SLIP_PX, SLIP_PX), dice.uniform(-SLIP_PX, SLIP_PX))
            if landed := dropped(puzzle, slipped, placed):
                placed.append(landed)
        won += len(placed) == len(solution) and wins(puzzle, placed)
    return won / tries


def lone_winners(puzzle: Puzzle) -> Iterator[Part]:
    """Every single part that wins from a point of the grid, at any of its angles."""
    untouched, tried = Traffic(puzzle.design(), puzzle.limit_s), set()
    for kind, (x, y) in product(dict.fromkeys(puzzle.tray), _grid(puzzle)):
        for angle in angles_of(kind):
            part = dropped(puzzle, linked(Part(kind, x, y, angle), puzzle.scenery))
            if part and part not in tried and untouched.may_be_changed_by(part):
                tried.add(part)
                if wins(puzzle, [part]):
                    yield part


def luck(puzzle: Puzzle, tries: int = SCATTER_TRIES, seed: int = 0) -> float:
    """The share of wins when the whole tray is strewn over the zones."""
    dice = random.Random(seed)
    return sum(wins(puzzle, scattered(puzzle, puzzle.tray, dice)) for _ in range(tries)) / tries


def scattered(puzzle: Puzzle, kinds: Sequence[Kind], dice: random.Random) -> list[Part]:
    areas = [(zone.right - zone.left) * (zone.bottom - zone.top) for zone in puzzle.zones]
    placed: list[Part] = []
    for kind in kinds:
        for _ in range(DROPS_A_PART):
            (zone,) = dice.choices(puzzle.zones, areas)
            x, y = round(dice.uniform(zone.left, zone.right)), round(dice.uniform(zone.top, zone.bottom))
            part = linked(Part(kind, x, y, dice.choice(angles_of(kind))), (*puzzle.scenery, *placed))
            if landed := dropped(puzzle, part, placed):
                placed.append(landed)
                break
    return placed


def angles_of(kind: Kind) -> list[float]:
    """Every different way that the editor's steps can turn it."""
    span = 360 if kind.aims else 90 if kind is Kind.BOX else 180 if kind.turns else TURN_DEGREES
    return [math.radians(span // 2 - (span // 2 - step) % span) for step in range(0, span, TURN_DEGREES)]


def _grid(puzzle: Puzzle) -> list[tuple[float, float]]:
    def lines(low: float, high: float) -> range:
        return range(math.ceil(low / LONE_GRID_PX) * LONE_GRID_PX, math.floor(high) + 1, LONE_GRID_PX)

    zones = puzzle.zones
    return list(dict.fromkeys((x, y) for z in zones for x in lines(z.left, z.right) for y in lines(z.top, z.bottom)))
