import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from game import catalog
from game.bridge.play import dare_proof
from game.bridge.play.crash_album import CrashAlbum
from game.bridge.play.dare_proof import attempt_with, dare_faults, met_by_straight_lines, share_met
from game.bridge.play.dare_records import ALL_STICKERS, PENS, SCARVES, DareRecordBook
from game.bridge.play.drafts import Drafts
from game.bridge.play.drawing import Drawing
from game.bridge.play.ride_code import code_of
from game.bridge.play.rules import RULES
from game.bridge.sim.dares.book import DARES
from game.bridge.sim.dares.dare import Verdict
from game.core import share_codes
from game.core.errors import FileError, NewerFileError
from game.core.files import parse_document
from game.core.storage import Storage
from tests.bridge.rides import ARCH, driven, round_on
from tests.bridge.sim.test_ride import wild_stroke
from tests.sampling import PROVING, count

SAMPLES = Path(__file__).parents[2] / "samples" / "second"
RAMP = [[430, 519], [660, 440]]


def line_of(document):
    played = catalog.round_of(document)
    played.run()
    return played.result()


def file_with(**fields):
    return parse_document(json.dumps({"format": "cutaway.drawing", "version": 2, "rules": 2, **fields}), "mine.json")


@pytest.mark.parametrize(
    ("fields", "met"),
    [
        ({}, None),
        ({"dare": "dare-big-air"}, False),
        ({"dare": "dare-short-change"}, True),
        ({"dare": " Bridge/Dare-Short-Change"}, True),
    ],
)
def test_the_line_says_whether_the_dare_was_met_and_the_ride_is_the_same(fields, met):
    line = line_of(file_with(stroke=RAMP, **fields))
    assert (line["outcome"], line["dare_met"]) == ("won", met)
    assert line["air_s"] == pytest.approx(0.57, abs=0.03)
    assert line["ticks"] == line_of(file_with(stroke=RAMP))["ticks"]


@pytest.mark.parametrize(
    ("fields", "cause"), [({"dare": "big air"}, 'no dare "big air"'), ({"dare": "dare-sun", "rules": 1}, '"rules": 2')]
)
def test_a_drawing_with_a_wrong_dare_is_told_why(fields, cause):
    with pytest.raises(FileError, match=cause):
        catalog.round_of(file_with(stroke=RAMP, **fields))


def test_a_good_figure_earns_nothing_while_a_condition_is_missed():
    line = driven([(600, 300), (640, 300)], rules=2, dare="dare-short-change")
    assert (line["dare_measure"], line["stickers"], line["dare_met"]) == (0.8, 0, False)


def test_a_round_waits_for_the_thrown_rider_only_where_its_dare_watches_him():
    dare = DARES["dare-special-delivery"]
    watched, plain = (driven(dare.gold_stroke, rules=2, dare=name) for name in (dare.name, None))
    assert (watched["outcome"], watched["stickers"]) == ("crashed", 3)
    assert watched["time"] == plain["time"]
    assert watched["ticks"] > plain["ticks"] + 30


def test_every_dare_can_judge_any_stroke():
    for seed in range(count(8, 200)):
        attempt = attempt_with(wild_stroke(seed))
        assert all(0 <= dare.judge(attempt).stickers <= 3 for dare in DARES.values())


def test_marks_get_harder_and_every_reward_can_be_earned():
    assert all([dare.marks_met(mark) for mark in dare.marks] == [1, 2, 3] for dare in DARES.values())
    assert max(*PENS.values(), *SCARVES.values()) == ALL_STICKERS == 90


def test_the_proof_finds_a_dare_that_is_too_hard_too_easy_or_the_same_as_another(monkeypatch):
    big_air = DARES["dare-big-air"]
    book = {
        "dare-sun": replace(big_air, name="dare-sun", marks=(5, 6, 7)),
        "dare-moon": replace(big_air, name="dare-moon", marks=(0, 0.1, 0.2)),
    }
    monkeypatch.setattr(dare_proof, "DARES", book)
    assert dare_faults("dare-sun") == (
        "its gold stroke does not earn gold",
        "its gold stroke earns gold in dare-moon too",
        "with a wobble of 3 px its gold stroke earns a sticker in only 0% of tries",
    )
    assert met_by_straight_lines() == ["dare-moon"]


@pytest.mark.skipif(not PROVING, reason="`check` samples ten wobbles of each")
@pytest.mark.parametrize("name", DARES)
def test_a_gold_stroke_bears_other_wobbles_than_those_of_the_check(name):
    assert share_met(DARES[name], range(100, 160)) >= 0.8


def test_only_a_better_ride_takes_the_place_of_the_best(home):
    dare = DARES["dare-short-change"]
    for value, stickers, stroke in ((3.5, 2, ARCH), (5, 1, RAMP), (0.5, 0, RAMP)):
        DareRecordBook(Storage(home)).enter(dare, Verdict(value, (True,), stickers), stroke)
    records = DareRecordBook(Storage(home)).records
    assert (records.stickers, records.best[dare.name].stroke) == (2, tuple(ARCH))


@pytest.mark.parametrize("seed", [0, 1, 5, 6])
def test_a_code_carries_the_very_same_ride_through_a_chat(seed):
    points = round_on(wild_stroke(seed), rules=2, dare="dare-sun").current.sketch.points
    code = code_of(Drawing(points, rules=2, dare="dare-sun"))
    document = RULES.document_in_code(f"beat this!\n{code[:40].lower()}\n{code[40:]} good luck")
    assert RULES.drawing_of(document) == Drawing(points, rules=2, dare="dare-sun", friend=True)
    assert line_of(document) == driven(points, rules=2, dare="dare-sun")


def test_a_bad_code_is_refused_and_other_text_is_not_a_code():
    assert RULES.document_in_code("doodle me a bridge") is None
    with pytest.raises(FileError, match="cut short"):
        RULES.document_in_code(code_of(Drawing(tuple(ARCH)))[:-9])
    with pytest.raises(FileError, match="steps"):
        RULES.document_in_code(share_codes.sealed("DOODLE", 1, {"rules": 2, "steps": [[1]]}))
    with pytest.raises(NewerFileError):
        line_of(RULES.document_in_code(share_codes.sealed("DOODLE", 1, {"rules": 99, "steps": []})))


def test_the_sample_saves_and_code_open_with_their_values(home):
    storage = Storage(shutil.copytree(SAMPLES / "home", home))
    records, draft = DareRecordBook(storage).records, Drafts(storage).of("dare-hoops")
    assert (records.stickers_of("dare-hoops"), records.pen, records.scarf) == (3, "blue", "red")
    assert draft.stroke == ((430, 521), (560, 470))
    assert draft.friend == RULES.drawing_of(RULES.document_in_code((SAMPLES / "made/bridge-code.txt").read_text()))
    assert CrashAlbum(storage).photos["impact"].pose.ragdoll.head[0] == pytest.approx(670, abs=40)
    assert not storage.notices
