"""Bruce's files of the second release open whole."""

import datetime
import shutil
from pathlib import Path

import msgspec

from game import catalog
from game.bruce.play.profiles import Profiles
from game.bruce.play.rules import daily_date
from game.core.files import read_document
from game.core.storage import Storage
from tests.samples.test_samples import holds

SECOND = Path(__file__).parent / "second"


def test_the_profiles_and_both_shifts_left_midway_open_with_all_their_values(home):
    storage = Storage(shutil.copytree(SECOND / "home", home))
    profiles = Profiles(storage)
    assert holds(msgspec.to_builtins(profiles.all), read_document(SECOND / "home/bruce/profiles.json").data["profiles"])
    last, daily = profiles.resume(), profiles.resume("daily")
    assert (last.ticks, len(last.current.plumbers)) == (600, 2)
    assert (daily.ticks, daily_date(daily)) == (300, datetime.date(2027, 1, 1))
    assert not storage.notices


def test_a_level_with_rooms_stairs_and_gas_opens_with_all_its_values(capsys):
    level = SECOND / "made/bruce-level.toml"
    assert holds(catalog.open_round(level).setup["level"], read_document(level).data)
    assert not capsys.readouterr().err


def test_a_replay_of_two_master_plumbers_ends_as_it_did():
    played = catalog.open_round(SECOND / "made/bruce-replay.json")
    played.run()
    assert played.reproduced and all(played.result()["mends_by"])
