"""The shipped puzzles. `make prove` goes on to their whole proof, with `cutaway check`."""

from dataclasses import replace
from itertools import combinations

import pytest

from game import catalog
from game.core.paths import data_files
from game.doomberg.play.designs import kinds_for
from game.doomberg.play.headless_run import dooms
from game.doomberg.play.puzzles.files import campaign
from game.doomberg.play.puzzles.proof import alike, solution_faults, wins
from game.doomberg.play.rules import RULES
from game.doomberg.sim.design import Contraption

FILES = data_files("levels/doomberg/puzzles", "*.toml")


def test_the_campaign_has_24_puzzles_and_comes_first():
    assert len({puzzle.name for puzzle in campaign().values()}) == 24
    assert RULES.levels()[:24] == list(campaign())
    assert len(set(RULES.levels())) == len(RULES.levels())


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_running_a_puzzles_file_replays_its_solution(path):
    played = catalog.open_round(path)
    played.run()
    assert played.result()["doomed"]


@pytest.mark.parametrize("level", campaign())
def test_a_puzzle_loses_untouched_and_needs_every_part_of_its_solutions(level):
    assert list(solution_faults(campaign()[level])) == []


def test_no_two_puzzles_share_a_solution():
    for first, second in combinations(campaign().values(), 2):
        assert not alike(first.solution, second.solution)
        for puzzle, other in ((first, second), (second, first)):
            assert puzzle.refusal(other.solution) or not wins(puzzle, other.solution), (puzzle.name, other.name)


def test_most_puzzles_have_a_second_solution():
    assert sum(bool(puzzle.second_solution) for puzzle in campaign().values()) > len(campaign()) / 2


def test_every_kind_of_part_is_needed_somewhere():
    assert {part.type for puzzle in campaign().values() for part in puzzle.solution} == set(kinds_for(Contraption()))


def test_the_first_puzzle_forgives_a_newcomers_aim_at_the_right_letterbox():
    puzzle = campaign()["special-delivery"]
    posted = [replace(puzzle.solution[0], x=x, y=y) for x in (192, 196, 200, 204, 208) for y in (80, 120)]
    assert all(dooms(puzzle.design([ball])) for ball in posted)
