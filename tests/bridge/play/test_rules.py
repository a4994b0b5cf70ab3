import json

import pytest

from game import catalog
from game.bridge.play.rules import RULES
from game.core.errors import FileError
from game.core.files import parse_document
from game.core.paths import data_files, data_path


def test_the_shipped_level_and_every_dare_are_proved():
    proofs = {proof.subject: proof.faults for proof in RULES.check_shipped()}
    assert proofs == {f"bridge/{name}": () for name in RULES.levels()}
    assert len(proofs) == 31


def test_a_world_whose_hint_crashes_fails_its_check():
    text = data_path("levels/bridge/rules/1.toml").read_text().replace("pit_right = 870", "pit_right = 1070")
    assert RULES.check(parse_document(text, "wide.toml", toml=True)).faults == (
        "tracing the hint ends in a crash (pit)",
    )


def test_any_number_from_three_up_is_a_level():
    assert all(map(RULES.has_level, ("3", "4", "12345")))
    assert not any(map(RULES.has_level, ("2", "-3", "3.0", "", "three", "٣")))


def test_the_shipped_replays_still_end_as_recorded():
    outcomes = {}
    for path in data_files("levels/bridge/replays", "*.json"):
        played = catalog.open_round(path)
        played.run()
        assert "reproduced" not in played.result()
        outcomes[path.stem] = played.result()["outcome"]
    assert outcomes == {"win": "won", "crash": "crashed", "dare": "won"}


@pytest.mark.parametrize(
    ("fields", "place"),
    [
        ({}, "stroke"),
        ({"stroke": [[1, 2, 3]]}, r"stroke\[0\]"),
        ({"stroke": [[1e9, 2]]}, r"stroke\[0\]\[0\]"),
        ({"stroke": [], "level": 2}, "level"),
    ],
)
def test_a_bad_drawing_is_told_where_it_is_wrong(fields, place):
    document = parse_document(json.dumps({"format": "cutaway.drawing", "version": 1, **fields}), "mine.json")
    with pytest.raises(FileError, match=f"^mine.json: .*{place}"):
        catalog.round_of(document)
