"""`python -m tools.puzzles FILE`: takes the stored solution as a first guess, and prints better ones to paste in."""

import argparse
import random
import sys
from dataclasses import replace
from pathlib import Path

from game.core.errors import CutawayError
from game.core.files import read_document
from game.doomberg.play.puzzles.files import puzzle_in
from game.doomberg.play.puzzles.proof import luck, solution_faults, steadiness
from tools.puzzles.search import another, as_toml, steadiest
from tools.puzzles.sketch import sketch
from tools.puzzles.trace import trace

QUICK_SLIPS = 15


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--sketch", type=Path, metavar="OUT.png", help="only draw the puzzle as it is")
    parser.add_argument("--trace", action="store_true", help="only tell the solution's run, and the quick checks")
    parser.add_argument("--tries", type=int, default=200, help="for each of the two searches (default 200)")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    puzzle, dice = puzzle_in(read_document(arguments.file)), random.Random(arguments.seed)
    if arguments.sketch:
        sketch(puzzle).save(arguments.sketch)
    if arguments.trace:
        print(*trace(puzzle.design(puzzle.solution), puzzle.limit_s), *solution_faults(puzzle), sep="\n")
        print(f"It wins {steadiness(puzzle, puzzle.solution, QUICK_SLIPS):.0%} of {QUICK_SLIPS} slipped tries.")
    if arguments.sketch or arguments.trace:
        return
    found = steadiest(puzzle, puzzle.solution, arguments.tries, dice)
    if found is None:
        raise CutawayError(f"{arguments.file}: nothing near the stored solution wins; see why with --sketch")
    puzzle = replace(puzzle, solution=found[1])
    print(f"# It wins {steadiness(puzzle, puzzle.solution):.0%} of slipped tries, and luck wins {luck(puzzle):.0%}.")
    print(as_toml("solution", puzzle.solution))
    second = another(puzzle, arguments.tries, dice)
    print(as_toml("second_solution", second) if second else "# No second solution was found.")


if __name__ == "__main__":
    try:
        main()
    except CutawayError as error:
        sys.exit(str(error))
