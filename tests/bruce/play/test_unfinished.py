"""Shifts that were left midway."""

import datetime
import shutil
from pathlib import Path

from game.bruce.play.campaign import DAILY, name_of
from game.bruce.play.profiles import Profiles
from game.bruce.play.rules import RULES, daily_date, new_round, shift_name
from game.bruce.sim.commands import APPRENTICE, Join
from game.bruce.sim.modes import Mode
from game.core.round import Round
from game.core.storage import Storage
from tests.bruce.drawn import shut, wrench

REVISED = Path(__file__).parent / "home-midway-shift-of-revised-level"


def opened(folder):
    return Profiles(Storage(folder))


def leave(folder, played, ticks):
    played.run(ticks)
    opened(folder).keep_unfinished(played)


def test_a_shift_left_midway_resumes_exactly_and_is_forgotten_once_finished(tmp_path):
    played = new_round("granny-1", seed=7, mode=Mode.LITTLE)
    played.send(shut((5, 4)))
    played.send(wrench((8, 4)))
    played.run(200)
    opened(tmp_path).keep_unfinished(played)
    profiles = opened(tmp_path)
    resumed = profiles.resume()
    assert name_of(resumed.current.board) == "granny-1" and resumed.current.little and not resumed.watching
    for either in (played, resumed):
        either.run()
    assert resumed.result() == played.result() and played.result()["leaks_fixed"] == 1
    profiles.record_round(resumed)
    assert profiles.resume() is None


def test_an_unfinished_shift_that_cannot_be_played_is_a_notice(tmp_path):
    storage = Storage(tmp_path)
    Profiles(storage).keep_unfinished(new_round("granny-1", seed=1))
    saved = tmp_path / "bruce/unfinished-1.json"
    saved.write_text(saved.read_text(encoding="utf-8").replace("MV", "M?"), encoding="utf-8")
    assert Profiles(storage).resume() is None and "cannot be resumed" in storage.notices[0]


def test_a_resumed_shift_holds_both_plumbers_and_their_jobs(tmp_path):
    played = new_round("granny-1", seed=7, mode=Mode.MASTER)
    for command in (Join(), shut((5, 4)), wrench((8, 4)).by(APPRENTICE)):
        played.send(command)
    leave(tmp_path, played, 30)
    resumed = opened(tmp_path).resume().current
    assert resumed.plumbers == played.current.plumbers and resumed.partner.running and resumed.gas


def test_starting_other_shifts_loses_none_that_was_left(tmp_path):
    day = datetime.date(2027, 1, 1)
    left = {"granny-1": 100, "sewer-1": 200, DAILY: 300, "endless": 400}
    for name, ticks in left.items():
        leave(tmp_path, new_round(name, 1, Mode.LITTLE, today=day), ticks)
    profiles = opened(tmp_path)
    assert {name: profiles.resume(name).ticks for name in profiles.all_left_midway()} == left
    assert daily_date(profiles.resume(DAILY)) == day

    finished = profiles.resume("granny-1")
    leave(tmp_path, finished, 500)
    finished.run()
    profiles.record_round(finished)
    assert set(profiles.all_left_midway()) == left.keys() - {"granny-1"}


def test_each_mode_and_each_profile_resumes_only_its_own(tmp_path):
    for ticks, mode in enumerate(Mode, 1):
        leave(tmp_path, new_round("granny-1", 1, mode), ticks)
    profiles = opened(tmp_path)
    for ticks, mode in enumerate(Mode, 1):
        profiles.set_mode(mode)
        resumed = profiles.resume("granny-1")
        assert (resumed.ticks, resumed.current.mode) == (ticks, mode)
    profiles.choose(1)
    assert profiles.resume() is None and profiles.all_left_midway() == []


def test_a_shift_from_the_first_release_whose_level_has_been_revised_earns_its_stars_and_is_then_forgotten(tmp_path):
    profiles = opened(shutil.copytree(REVISED, tmp_path, dirs_exist_ok=True))
    played = profiles.resume()
    assert name_of(played.current.board) is None
    played.run()
    assert profiles.record_round(played)
    again = opened(tmp_path)
    assert list(again.current.shifts) == ["granny-1"] and again.resume() is None


def test_a_shift_stays_itself_when_an_update_changes_its_title_and_length(tmp_path):
    setup = new_round("sewer-2", 1, Mode.LITTLE).setup
    leave(tmp_path, Round(RULES, {**setup, "level": {**setup["level"], "title": "Old", "seconds": 45}}, 1), 100)
    leave(tmp_path, new_round("granny-1", 1, Mode.LITTLE), 100)
    played = opened(tmp_path).resume("sewer-2")
    assert (shift_name(played), played.current.board.level.seconds, played.ticks) == ("sewer-2", 45, 100)
