"""The proof that a puzzle is solvable, is not fiddly, and has no cheap way round it."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from game.core import progress
from game.core.parallel import parallel_map
from game.doomberg.play.designs import is_classic
from game.doomberg.play.editor.placement import shifted
from game.doomberg.play.puzzles.placements import dropped, joins, on_the_grid, scattered, spare_kinds
from game.doomberg.play.puzzles.proof_pruning import Traffic
from game.doomberg.play.puzzles.puzzle import Puzzle
from game.doomberg.sim.connections import without
from game.doomberg.sim.design import Kind, Part
from game.doomberg.sim.parts import PARTS
from game.doomberg.sim.parts.portal import linked
from game.doomberg.sim.shapes import Point

SLIP_PX, SLIP_TRIES, SLIP_SHARE = 3.0, 50, 0.8
SCATTER_TRIES, SCATTER_SHARE = 100, 0.05
LONE_TRIES, FEWER_TRIES = 200, 150
"""The budget of each search for a shortcut, in runs."""
ALIKE_PX, ALIKE_DEGREES = 50, 30
_AIMED_PX = 25.0

Placed = Sequence[Part]


def wins(puzzle: Puzzle, placed: Placed) -> bool:
    return puzzle.is_won_by(placed)


def puzzle_faults(puzzle: Puzzle) -> tuple[str, ...]:
    if faults := tuple(solution_faults(puzzle)):
        return faults
    checks: tuple[Callable[[Puzzle], str], ...] = (_fiddliness, _lone_shortcut, _shorter_solution, _luckiness)
    return tuple(fault for check in progress.in_steps(checks) if (fault := check(puzzle)))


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
            yield f"{key}: does not doom the NPC" + (", or misses a condition" if puzzle.conditions() else "")
        for index, part in enumerate(placed):
            if wins(puzzle, without(placed, [index])):
                yield f"{key}[{index}]: wins without this {part.type} too"
    if alike(solution, puzzle.second_solution):
        yield "second_solution: is the first one again, give or take a little"


def alike(first: Placed, second: Placed) -> bool:
    """Whether two solutions have the same kinds of part in much the same places."""

    def near(ours: Part, theirs: Part) -> bool:
        turn = abs(math.remainder(ours.angle - theirs.angle, math.tau if PARTS[ours.type].aims else math.pi))
        close = math.hypot(ours.x - theirs.x, ours.y - theirs.y) < ALIKE_PX and ours.ends == theirs.ends
        return ours.type is theirs.type and close and round(math.degrees(turn)) < ALIKE_DEGREES

    return len(first) == len(second) and all(any(near(ours, theirs) for theirs in second) for ours in first)


def steadiness(puzzle: Puzzle, solution: Placed, tries: int = SLIP_TRIES, seed: int = 0) -> float:
    """The share of wins when every part is dropped a little off, across and down. A refused drop is a loss."""
    dice, cases = random.Random(seed), []
    for _ in range(tries):
        placed: list[Part] = []
        for part in solution:
            slipped = shifted(part, dice.uniform(-SLIP_PX, SLIP_PX), dice.uniform(-SLIP_PX, SLIP_PX))
            if landed := dropped(puzzle, slipped, placed):
                placed.append(landed)
        if len(placed) == len(solution):
            cases.append(placed)
    return sum(parallel_map(partial(wins, puzzle), cases)) / tries


def luck(puzzle: Puzzle, tries: int = SCATTER_TRIES, seed: int = 0) -> float:
    """The share of wins when the whole tray is strewn about, and its ropes and wires joined at random."""
    dice = random.Random(seed)
    cases = [scattered(puzzle, puzzle.tray, dice) for _ in range(tries)]
    return sum(parallel_map(partial(wins, puzzle), cases)) / tries


def lone_winners(puzzle: Puzzle, tries: int | None = None, seed: int = 0) -> Iterator[Part]:
    """Single parts that win, of every one there is, or of so many."""
    traffic = Traffic(puzzle.design(), puzzle.limit_s)
    if tries is None:
        cases = [part for kind in dict.fromkeys(puzzle.tray) for part in on_the_grid(puzzle, kind)]
        landings = (_landing(puzzle, traffic, part) for part in progress.in_steps(cases))
        return _winners(puzzle, list(dict.fromkeys(filter(None, landings))))
    dice = random.Random(seed)
    kinds = [_lone_parts(puzzle, traffic, kind, dice) for kind in dict.fromkeys(puzzle.tray)]
    return _winners(puzzle, list(islice(_in_turn(kinds), tries)))


def shorter_solutions(puzzle: Puzzle, tries: int = FEWER_TRIES, seed: int = 0) -> Iterator[Placed]:
    """Wins with two parts or more, but fewer than par: some of the solution, and others from the tray at random."""
    dice, solution = random.Random(seed), puzzle.solution
    busy = _busy_places(puzzle, Traffic(puzzle.design(solution), puzzle.limit_s), dice)
    cases = []
    for _ in range(tries if puzzle.par > 2 else 0):
        kept = without(solution, dice.sample(range(len(solution)), dice.randint(2, len(solution))))
        spare = spare_kinds(puzzle, kept)
        count = dice.randint(1 if kept else 2, min(3, puzzle.par - 1 - len(kept)))
        cases.append(scattered(puzzle, dice.sample(spare, min(count, len(spare))), dice, kept, busy))
    return (case for case, won in zip(cases, parallel_map(partial(wins, puzzle), cases), strict=True) if won)


def described(placed: Placed) -> str:
    def one(part: Part) -> str:
        if len(part.ends or ()) == 2:
            return f"{part.type} from {' to '.join(part.ends or ())}"
        return f"{part.type} at ({part.x:g}, {part.y:g}), turned {math.degrees(part.angle):.0f}°"

    return "; ".join(map(one, placed))


def _fiddliness(puzzle: Puzzle) -> str:
    share = steadiness(puzzle, puzzle.solution)
    fault = f"solution: wins {share:.0%} of tries with parts up to {SLIP_PX:g} px off, not {SLIP_SHARE:.0%}"
    return fault if share < SLIP_SHARE else ""


def _lone_shortcut(puzzle: Puzzle) -> str:
    """A classic puzzle has small zones and no ropes, so that every placement can be tried."""
    tries = None if puzzle.zones and is_classic(puzzle.design()) else LONE_TRIES
    part = next(lone_winners(puzzle, tries), None) if puzzle.par > 1 else None
    return f"par: one {described([part])}, wins alone" if part else ""


def _shorter_solution(puzzle: Puzzle) -> str:
    placed = None if is_classic(puzzle.design()) else next(shorter_solutions(puzzle), None)
    return f"par: {len(placed)} parts win: {described(placed)}" if placed else ""


def _luckiness(puzzle: Puzzle) -> str:
    share = luck(puzzle)
    fault = f"zones: {share:.0%} of random placements win, and it must be under {SCATTER_SHARE:.0%}"
    return fault if share >= SCATTER_SHARE else ""


def _winners(puzzle: Puzzle, parts: list[Part]) -> Iterator[Part]:
    results = parallel_map(partial(wins, puzzle), [[part] for part in parts])
    return (part for part, won in zip(parts, results, strict=True) if won)


def _landing(puzzle: Puzzle, traffic: Traffic, part: Part) -> Part | None:
    landed = dropped(puzzle, linked(part, puzzle.scenery))
    return landed if landed and traffic.may_be_changed_by(landed) else None


def _lone_parts(puzzle: Puzzle, traffic: Traffic, kind: Kind, dice: random.Random) -> Iterator[Part]:
    """In an order that puts the likeliest first: all joins, or drops from above a target and drops anywhere in turn."""
    if PARTS[kind].connects:
        straight = list(joins(puzzle, kind))
        dice.shuffle(straight)
        others = (
            found[0] for _ in range(LONE_TRIES) if kind is Kind.ROPE and (found := scattered(puzzle, [kind], dice))
        )
        yield from (part for part in _in_turn([iter(straight), others]) if puzzle.in_zone(part))
        return
    anywhere = list(on_the_grid(puzzle, kind))
    dice.shuffle(anywhere)
    targets = [(puzzle.npc.x, puzzle.npc.y), *_working_parts(puzzle)]
    aimed = (part for part in anywhere if any(abs(part.x - x) < _AIMED_PX and part.y < y for x, y in targets))
    tried = set()
    for part in _in_turn([aimed, iter(anywhere)]) if PARTS[kind].moves else anywhere[: 10 * LONE_TRIES]:
        if (landed := _landing(puzzle, traffic, _stretched(part, dice))) and landed not in tried:
            tried.add(landed)
            yield landed


def _stretched(part: Part, dice: random.Random) -> Part:
    lengths = PARTS[part.type].lengths
    return replace(part, length=dice.choice(lengths)) if lengths else part


def _working_parts(puzzle: Puzzle) -> list[Point]:
    declared = ((part, PARTS[part.type]) for part in puzzle.scenery)
    return [(part.x, part.y) for part, kind in declared if not (kind.crosses or kind.connects)]


def _busy_places(puzzle: Puzzle, traffic: Traffic, dice: random.Random) -> list[Point]:
    """Where the solution's run takes things, where the scenery's working parts stand, and above the NPC."""
    passed = sorted({(round(place.real, -1), round(place.imag, -1)) for place in traffic.places.tolist()})
    working = [(puzzle.npc.x, puzzle.npc.y - 150), *_working_parts(puzzle)]
    return [*working, *dice.sample(passed, min(len(passed), 2 * len(working)))]


def _in_turn(sources: list[Iterator[Part]]) -> Iterator[Part]:
    while sources:
        for source in list(sources):
            if part := next(source, None):
                yield part
            else:
                sources.remove(source)
