from dataclasses import replace

import pytest

from game.bruce.play.campaign import board_in, campaign, level_path, shipped_board
from game.bruce.play.proof import faults_in
from game.bruce.play.rules import RULES
from game.bruce.sim.level.board import Board
from game.bruce.sim.level.file import Cause
from game.bruce.sim.places import Building
from game.core.errors import FileError
from game.core.files import parse_document, read_document
from game.core.paths import shipped_root
from tests.bruce.drawn import LINE, board_from

HOT = ".......1\n.......│\nMVB─V──┘"


def faults(*drawing, **options):
    return [str(fault) for fault in faults_in(board_from(*drawing, **options))]


def test_every_shipped_level_is_fair_and_has_a_stored_three_star_replay():
    assert {proof.subject: proof.faults for proof in RULES.check_shipped()} == {
        f"bruce/{name}": () for name in RULES.levels()
    }


def test_the_campaign_is_twenty_four_different_basements_and_an_endless_one_in_each_building():
    levels = [shipped_board(name).level for name in campaign().shifts]
    assert len({shipped_board(name).level.plumbing for name in campaign().names}) == 29
    assert [level.building for level in levels] == [building for building in Building for _ in range(5)][1:]
    assert list(campaign().endless_shifts) == list(Building)
    assert sum(level.best_with_two for level in levels) == 3
    assert all(all(shipped_board(f"dollhouse-{number}").homes) for number in range(1, 6))
    assert shipped_board("heights-3").level.seconds == 8 * 60


def test_every_shipped_level_has_a_gas_line_with_several_joints_to_choose_from():
    assert [name for name in campaign().names if len(shipped_board(name).gas_line.joints) < 2] == []


def test_a_joint_out_of_reach_is_named_unless_it_is_welded():
    high = "..1..\n..└─┐\n....│\nMV──┘\n....."
    assert faults(high, {(4, 1): "W"}) == [
        "plumbing, row 2, column 3: Bruce cannot reach this elbow; he needs a way to stand beside it or one row below"
    ]
    assert faults(high, {(4, 1): "W", (2, 1): "W"}) == []


def test_a_level_that_loses_its_ladders_fails_for_its_valves_and_its_catwalks():
    level = shipped_board("heights-1").level
    found = " ".join(
        map(
            str,
            faults_in(Board(replace(level, floors=level.floors.replace("H", ".")), shipped_board("heights-1").rules)),
        )
    )
    assert "cannot reach this valve" in found and "it needs a ladder" in found


def test_a_joint_that_no_valve_stills_is_named():
    assert faults("..1.2\nM─┴V┘") == ["plumbing, row 2, column 3: this tee can leak, but no 3 valves or fewer still it"]


def test_a_dead_end_behind_steam_is_named_and_a_way_round_mends_it():
    marks = {(6, 2): "J", (7, 2): "W"}
    assert faults(HOT, marks) == [
        "floors, row 3, column 8: steam can shut Bruce in here, away from its valves and the boiler"
    ]
    assert faults(HOT, marks, ".\n.....H=H\n.....H.H") == []


def test_the_director_may_not_ask_for_what_the_board_lacks():
    assert faults(LINE, cues=[(60, Cause.TRAP)]) == ["director.cues[0]: trap needs a grease trap"]


@pytest.mark.parametrize(
    ("encoding", "change"),
    [
        ("utf-8-sig", str),
        ("utf-16", str),
        ("utf-8", lambda text: text.replace("\n", "\r\n")),
        ("utf-8", lambda text: text.replace("\n", " \t\n")),
        ("utf-8", lambda text: text.replace("\n", "\n    ")),
        ("utf-8", lambda text: text.replace("MV", "mv").replace("H=", "h=")),
    ],
)
def test_a_level_saved_another_way_is_the_same_board(tmp_path, encoding, change):
    path = tmp_path / "mine.toml"
    path.write_bytes(change(level_path("heights-3").read_text(encoding="utf-8")).encode(encoding))
    board, clean = board_in(read_document(path)), shipped_board("heights-3")
    assert (board.tiles, board.walkways.decks, board.joints) == (clean.tiles, clean.walkways.decks, clean.joints)


def test_a_broken_file_is_one_line_with_its_name_row_and_column():
    text = level_path("granny-1").read_text(encoding="utf-8").replace("MV┴──V", "MV┴─.V")
    with pytest.raises(FileError, match=r"^mine.toml: plumbing, row 5, column 4: this pipe has an open end"):
        RULES.check(parse_document(text, "mine.toml", toml=True))


@pytest.mark.parametrize("example", [1, 2])
def test_the_levels_in_the_manual_are_fair(example):
    manual = (shipped_root() / "docs/bruce-levels.md").read_text(encoding="utf-8")
    text = manual.split("```toml")[example].split("```")[0]
    assert RULES.check(parse_document(text, "manual", toml=True)).faults == ()
