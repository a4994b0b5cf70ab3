"""The shipped puzzles. `make prove` goes on to their whole proof, with `cutaway check`."""

from dataclasses import replace
from itertools import permutations

import pytest

from game import catalog
from game.core.paths import data_files
from game.core.rulesets import NEWEST_RULES
from game.doomberg.play.headless_run import ending_of
from game.doomberg.play.puzzles.files import acts, campaign
from game.doomberg.play.puzzles.proof import alike, solution_faults, wins
from game.doomberg.play.rules import RULES
from game.doomberg.sim.design import SetName
from game.doomberg.sim.part_type import Tab
from game.doomberg.sim.parts import PARTS

FILES = data_files("levels/doomberg/puzzles", "*.toml")
LATER = [campaign()[path.stem[3:]] for path in FILES[24:]]
"""The first 24 files are the short puzzles that teach."""


def test_the_campaign_has_five_acts_of_twelve_each_on_its_own_set_and_comes_first():
    assert [(act.set, len(act.levels)) for act in acts()] == [(name, 12) for name in SetName]
    assert all(campaign()[level].set is act.set for act in acts() for level in act.levels)
    assert len({puzzle.name for puzzle in campaign().values()}) == 60
    assert RULES.levels()[:60] == list(campaign())
    assert len(set(RULES.levels())) == len(RULES.levels())


def test_every_puzzle_is_under_the_newest_rules_with_a_thought_and_an_aha_of_its_own():
    assert all(puzzle.rules == NEWEST_RULES and puzzle.thought for puzzle in campaign().values())
    ahas = {path.read_text(encoding="utf-8").partition("\n")[0] for path in FILES}
    assert len(ahas) == 60
    assert all(aha.startswith("# Aha: ") for aha in ahas)


def test_the_later_puzzles_are_big_open_and_long():
    assert sum(puzzle.par >= 4 for puzzle in LATER) >= 24
    assert sum(puzzle.par >= 6 for puzzle in LATER) >= 6
    assert sum(not puzzle.zones for puzzle in LATER) >= 18
    assert sum(len(puzzle.tray) > puzzle.par for puzzle in LATER) > 18
    assert sum(ending_of(puzzle.design(puzzle.solution), puzzle.limit_s).links >= 8 for puzzle in LATER) >= 18
    assert len({part.type for puzzle in LATER for part in puzzle.solution}) >= 24


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_running_a_puzzles_file_replays_its_solution(path):
    played = catalog.open_round(path)
    played.run()
    assert played.result()["doomed"]


@pytest.mark.parametrize("level", campaign())
def test_a_puzzle_loses_untouched_and_needs_every_part_of_its_solutions(level):
    assert list(solution_faults(campaign()[level])) == []


def test_no_two_puzzles_share_a_solution():
    for puzzle, other in permutations(campaign().values(), 2):
        assert not alike(puzzle.solution, other.solution)
        assert puzzle.refusal(other.solution) or not wins(puzzle, other.solution), (puzzle.name, other.name)


def test_every_kind_of_part_is_needed_somewhere():
    needed = {part.type for puzzle in campaign().values() for part in puzzle.solution}
    assert needed == {kind for kind, declared in PARTS.items() if declared.tab is not Tab.SCENERY}


def test_the_first_puzzle_forgives_a_newcomers_aim_at_the_right_letterbox():
    puzzle = campaign()["special-delivery"]
    posted = [replace(puzzle.solution[0], x=x, y=y) for x in (192, 196, 200, 204, 208) for y in (80, 120)]
    assert all(wins(puzzle, [ball]) for ball in posted)
