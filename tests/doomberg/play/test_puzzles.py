"""Puzzles: what may be placed, stars and hints, making and sharing one, and the proof."""

import json
from dataclasses import replace

import pytest

from game.core.errors import CutawayError, FileError
from game.core.files import parse_document
from game.core.storage import Storage
from game.doomberg.play.headless_run import score_of
from game.doomberg.play.library.shared_item import Parcel, parcels_in_text, wrap
from game.doomberg.play.puzzles import proof
from game.doomberg.play.puzzles.files import campaign, puzzle_data, puzzle_in
from game.doomberg.play.puzzles.maker import puzzle_from, solved_with
from game.doomberg.play.puzzles.progress import PuzzleProgress
from game.doomberg.play.puzzles.proof_pruning import Traffic
from game.doomberg.play.puzzles.puzzle import Zone
from tests.doomberg.machines import design

POSTED = design(("ball", 300, 100), ("portal", 300, 300), ("portal", 1100, 300, 90), name="Zoë's 橋")
DROP = design(("ball", 1100, 200))


def parts(*rows):
    return design(*rows).parts


def made(machine, marked, zones=()):
    return replace(puzzle_from(machine, marked, zones), limit_s=2.0)


@pytest.mark.parametrize(
    ("rows", "refusal"),
    [
        ([("ball", 1050, 200)], ""),
        ([("box", 1050, 200)], "run out of this part: Box"),
        ([("ball", 1050, 200), ("ball", 1110, 200)], "run out of this part: Ball"),
        ([("ball", 500, 200)], "marked zone"),
        ([("ball", 1100, 520)], "no room"),
    ],
)
def test_parts_come_from_the_tray_and_go_where_a_zone_has_room(rows, refusal):
    said = made(DROP, [0], [Zone(1000, 100, 1160, 560)]).refusal(parts(*rows))
    assert refusal in said
    assert bool(said) == bool(refusal)


def test_each_part_over_par_costs_a_star():
    assert [replace(made(DROP, [0]), par=2).stars(used) for used in range(1, 6)] == [3, 3, 2, 1, 1]


def test_stars_hints_and_the_last_attempt_are_kept(tmp_path):
    puzzle = made(POSTED, [1, 2])
    progress = PuzzleProgress(Storage(tmp_path))
    assert [len(progress.take_hint(puzzle)) for _ in range(3)] == [1, 2, 2]
    progress.add_win(puzzle, puzzle.solution, 2000)
    progress.add_win(puzzle, puzzle.solution * 2, 1500)
    progress.keep_attempt(puzzle, puzzle.solution[:1])
    kept = PuzzleProgress(Storage(tmp_path)).standing(puzzle)
    assert (kept.stars, kept.best_score, kept.hints, kept.placed) == (3, 2000, 2, puzzle.solution[:1])


def test_solving_any_open_puzzle_opens_another(tmp_path):
    progress, levels = PuzzleProgress(Storage(tmp_path)), list(campaign())
    assert progress.open_levels() == levels[:3]
    second = campaign()[levels[1]]
    progress.add_win(second, second.solution, 2000)
    assert progress.open_levels() == levels[:4]


@pytest.mark.parametrize("form", [Parcel.code, lambda parcel: json.dumps(parcel.data())], ids=["code", "file"])
def test_a_solved_puzzle_travels_whole_with_its_makers_score(form):
    puzzle = made(POSTED, [1])
    (received,) = parcels_in_text(form(wrap(puzzle)))
    assert received.content == puzzle
    assert received.challenge() == received.claimed == score_of(POSTED).total


def test_portals_keep_their_twins_when_some_go_into_the_tray():
    machine = replace(POSTED, parts=POSTED.parts + parts(("portal", 600, 100), ("portal", 700, 100)))
    assert wrap(made(machine, [1, 3])).claimed


def test_an_edited_score_is_no_challenge():
    (received,) = parcels_in_text(json.dumps({**wrap(DROP).data(), "score": 9999}))
    assert received.challenge() == score_of(DROP).total


def test_a_puzzle_is_neither_sent_nor_received_until_it_is_solved():
    unsolved = made(design(("ball", 900, 200)), [0], [Zone(800, 100, 1160, 300)])
    with pytest.raises(CutawayError, match="not been solved"):
        wrap(unsolved)
    with pytest.raises(FileError, match="not a solved puzzle"):
        parcels_in_text(Parcel(unsolved).code())
    assert wrap(solved_with(unsolved, DROP.parts)).claimed


def test_a_machine_that_needs_none_of_its_tray_is_no_puzzle():
    with pytest.raises(CutawayError, match="before any part is placed"):
        wrap(made(design(("ball", 1100, 200), ("box", 300, 300)), [1]))


@pytest.mark.parametrize(
    ("change", "place"),
    [
        ({"tray": {"piano": 1}}, "tray"),
        ({"tray": {"ball": 0}}, "tray"),
        ({"tray": {"ball": 300, "box": 1}}, "tray"),
        ({"tray": {"anvil": 1}}, "tray"),
        ({"zones": [{"left": 9, "top": 0, "right": 1, "bottom": 9}]}, "zones[0]"),
        ({"solution": [{"type": "ramp", "x": 1, "y": 1, "degrees": "steep"}]}, "solution[0].degrees"),
        ({"limit_s": 1e9}, "limit_s"),
        ({"version": 3}, "version"),
    ],
)
def test_a_broken_file_is_refused_by_its_field(change, place):
    with pytest.raises(FileError) as refused:
        puzzle_in(parse_document(json.dumps({**puzzle_data(made(DROP, [0])), **change}), "broken.json"))
    assert place in str(refused.value)


@pytest.mark.parametrize(
    ("puzzle", "fault"),
    [
        (made(design(("ball", 1100, 200), ("box", 300, 300)), [1]), "untouched"),
        (made(design(("ball", 900, 200)), [0]), "does not doom"),
        (made(design(("ball", 1100, 200), ("box", 300, 300)), [0, 1]), "without this box"),
        (replace(made(DROP, [0]), par=2), "par: is 2"),
        (replace(made(DROP, [0]), second_solution=parts(("ball", 1105, 210))), "the first one again"),
        (made(design(("ball", 1100, 200)), [0], [Zone(1099, 199, 1101, 201)]), "3 px off"),
        (made(DROP, [0]), "random placements"),
        (made(POSTED, [0, 1], [Zone(290, 90, 310, 310), Zone(1090, 390, 1110, 410)]), "one ball at (1100, 400)"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_proof_catches(puzzle, fault):
    assert fault in " ".join(proof.puzzle_faults(puzzle))


@pytest.mark.parametrize(
    ("row", "matters"),
    [
        (("ramp", 300, 180), True),
        (("ramp", 600, 180), False),
        (("fan", 100, 180), True),
        (("fan", 100, 180, 180), False),
        (("magnet", 400, 150), False),
        (("ball", 600, 180), True),
    ],
)
def test_the_proof_skips_only_fixed_parts_that_nothing_comes_near(row, matters):
    assert Traffic(POSTED, 1.0).may_be_changed_by(*parts(row)) is matters
