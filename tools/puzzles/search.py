"""Finds solutions that a hand could find too: in the middle of what works, at angles that the editor reaches."""

import json
import math
import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from statistics import fmean

import msgspec

from game.doomberg.play.puzzles.placements import TURN_DEGREES, dropped, scattered
from game.doomberg.play.puzzles.proof import alike, steadiness, wins
from game.doomberg.play.puzzles.puzzle import Puzzle
from game.doomberg.sim.connections import without
from game.doomberg.sim.design import Part
from game.doomberg.sim.parts import PARTS

Solution = tuple[Part, ...]

WIDEST_SPREAD_PX = 45.0
CENTRING_SPREAD_PX, CENTRING_TRIES, CENTRING_ROUNDS = 8.0, 20, 4
TRIAL_SLIPS = 16
STARTS = 4


def landed(puzzle: Puzzle, parts: Sequence[Part]) -> Solution | None:
    """The parts dropped on whole pixels, if the puzzle allows them all."""
    placed: list[Part] = []
    for part in parts:
        rested = dropped(puzzle, replace(part, x=round(part.x), y=round(part.y)), placed)
        if rested is None:
            return None
        placed.append(rested)
    return None if puzzle.refusal(placed) else tuple(placed)


def is_lean_win(puzzle: Puzzle, placed: Solution) -> bool:
    """Whether it wins, and needs every part to."""
    fewer = (without(placed, [index]) for index in range(len(placed)))
    return wins(puzzle, placed) and not any(wins(puzzle, rest) for rest in fewer if rest)


def wins_around(puzzle: Puzzle, guess: Solution, tries: int, dice: random.Random) -> Iterator[Solution]:
    """Starts at the guess and strays ever farther from it."""
    for attempt in range(tries):
        spread = WIDEST_SPREAD_PX * math.sqrt(attempt / tries)
        placed = landed(puzzle, [_turned(_strayed(part, spread, dice), spread, dice) for part in guess])
        if placed and is_lean_win(puzzle, placed):
            yield placed


def centred(puzzle: Puzzle, solution: Solution, dice: random.Random) -> tuple[float, Solution]:
    """Walks towards the middle of the wins nearby. Gives the steadiest solution on the way, with its share of wins."""
    best = (steadiness(puzzle, solution, TRIAL_SLIPS), solution)
    for _ in range(CENTRING_ROUNDS):
        strays = ([_strayed(part, CENTRING_SPREAD_PX, dice) for part in solution] for _ in range(CENTRING_TRIES))
        won = [placed for parts in strays if (placed := landed(puzzle, parts)) and wins(puzzle, placed)]
        middle = landed(puzzle, [_mean(same) for same in zip(solution, *won, strict=True)])
        if middle and is_lean_win(puzzle, middle):
            solution = middle
            best = max((steadiness(puzzle, middle, TRIAL_SLIPS), middle), best, key=lambda entry: entry[0])
        if best[0] == 1 or not won:
            break
    return best


def steadiest(puzzle: Puzzle, guess: Solution, tries: int, dice: random.Random) -> tuple[float, Solution] | None:
    best = None
    for placed in islice(wins_around(puzzle, guess, tries, dice), STARTS):
        found = centred(puzzle, placed, dice)
        best = found if best is None or found[0] > best[0] else best
        if best[0] == 1:
            break
    return best


def another(puzzle: Puzzle, tries: int, dice: random.Random) -> Solution | None:
    """A second solution, made by swapping one part of the first for any from the tray, put anywhere."""
    for _ in range(tries):
        parts = list(puzzle.solution)
        index = dice.randrange(len(parts))
        spare = [kind for kind, left in puzzle.left_in_tray(parts).items() if left]
        if any(other.ends or other.id for other in parts):
            return None
        for part in scattered(puzzle, [dice.choice([parts[index].type, *spare])], dice):
            parts[index] = replace(part, link=parts[index].link) if part.type is parts[index].type else part
        placed = landed(puzzle, parts)
        if placed and not alike(puzzle.solution, placed) and is_lean_win(puzzle, placed):
            return placed
    return None


def as_toml(key: str, parts: Sequence[Part]) -> str:
    lines = [f"{key} = ["]
    for part in parts:
        fields = {key: value for key, value in msgspec.to_builtins(part).items() if key != "angle"}
        if part.angle:
            fields["degrees"] = round(math.degrees(part.angle), 2)
        if len(part.ends or ()) == 2:
            del fields["x"], fields["y"]
        written = (
            f"{key} = {f'{value:g}' if isinstance(value, float) else json.dumps(value)}"
            for key, value in fields.items()
        )
        lines.append(f"    {{ {', '.join(written)} }},")
    return "\n".join([*lines, "]"])


def _strayed(part: Part, spread: float, dice: random.Random) -> Part:
    return replace(part, x=dice.gauss(part.x, spread), y=dice.gauss(part.y, spread))


def _turned(part: Part, spread: float, dice: random.Random) -> Part:
    steps = (
        round(dice.gauss(0, spread / WIDEST_SPREAD_PX)) if PARTS[part.type].turns and not PARTS[part.type].moves else 0
    )
    return replace(part, angle=math.radians(round(math.degrees(part.angle)) + steps * TURN_DEGREES))


def _mean(same: Sequence[Part]) -> Part:
    return replace(same[0], x=fmean(part.x for part in same), y=fmean(part.y for part in same))
