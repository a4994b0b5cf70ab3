import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from game import catalog
from game.bridge.play.records import RecordBook
from game.core.errors import NewerFileError
from game.core.files import parse_document
from game.core.storage import Storage

SAMPLES = Path(__file__).parents[2] / "samples"


def run(played):
    played.run()
    return played


def reopened(played):
    return run(catalog.round_of(parse_document(json.dumps(played.replay().as_data()), "replay.json")))


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("first/made/drawing.json", 1),
        ("first/made/world.toml", 1),
        ("second/made/bridge-drawing.json", 2),
        ("second/made/bridge-world.toml", 2),
        ("second/made/bridge-dare.json", 2),
    ],
)
def test_a_file_and_its_replay_are_ridden_under_the_rules_that_it_names(name, rules, capsys):
    played = run(catalog.open_round(SAMPLES / name))
    assert (played.result()["outcome"], played.result()["rules"]) == ("won", rules)
    assert played.replay().as_data()["version"] == rules
    assert reopened(played).result() == played.result()
    assert not capsys.readouterr().err


def test_a_replay_carries_a_players_own_world():
    text = (SAMPLES / "first/made/world.toml").read_text().replace("cruising_speed = 260", "cruising_speed = 130")
    played = run(catalog.round_of(parse_document(text, "slow.toml", toml=True)))
    assert played.result()["time"] > 5
    assert reopened(played).result() == played.result()


def test_a_drawing_of_later_rules_is_refused_as_newer():
    text = '{"format": "cutaway.drawing", "version": 2, "rules": 99, "stroke": []}'
    with pytest.raises(NewerFileError, match="rules"):
        catalog.round_of(parse_document(text, "later.json"))


def test_a_faster_win_under_new_rules_leaves_the_released_records_alone(home):
    shutil.copytree(SAMPLES / "second/home/bridge", home / "bridge")
    released = Path(shutil.copy(SAMPLES / "first/home/bridge.json", home)).read_bytes()
    won = run(catalog.open_round(SAMPLES / "second/made/bridge-drawing.json")).current
    assert RecordBook(Storage(home)).enter(replace(won, time_s=2), rules=2).before.best_time_s == 2.25
    book = RecordBook(Storage(home))
    assert [records.best_time_s for records in book.by_rules.values()] == [3.33, 2]
    assert not book.ghost_shown
    assert (home / "bridge.json").read_bytes() == released
