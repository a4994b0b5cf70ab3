"""What a careless or unlucky player has made is still there afterwards."""

import json
import shutil
import signal
import time
from pathlib import Path

import pytest

from game import catalog
from game.core.storage import Storage
from game.doomberg.play.examples import examples
from game.doomberg.play.library.saved_designs import Shelf
from game.doomberg.play.puzzles.files import campaign
from game.doomberg.play.puzzles.progress import PuzzleProgress
from game.shell import autosave
from game.shell.settings import Settings

CASES = Path(__file__).parent / "cases"
FRIEND = CASES / "friend-machine-with-score.json"


@pytest.fixture
def unsaved_parts(home):
    shutil.copytree(CASES / "home-with-unsaved-machine", home, dirs_exist_ok=True)
    return Shelf(Storage()).draft.load().design.parts


def parts_under_saves():
    return [design.parts for design in Shelf(Storage()).designs()]


def saved_shifts(home):
    return sorted(home.glob("bruce/unfinished*.json"))


def test_opening_a_friends_machine_moves_the_unsaved_one_to_saves(unsaved_parts, player):
    player.app.open_file(FRIEND)
    player.wait(1)
    player.key("g")
    player.app.close()
    assert len(unsaved_parts) == 34
    assert unsaved_parts in parts_under_saves()


def test_an_example_displaces_the_unsaved_machine_only_once_it_is_changed(unsaved_parts, player):
    player.app.open_game(catalog.GAMES["doomberg"], next(iter(examples())))
    player.wait(1)
    assert Shelf(Storage()).draft.load().design.parts == unsaved_parts
    assert parts_under_saves() == []
    player.key("ctrl-a")
    player.key("delete")
    player.app.close()
    assert parts_under_saves() == [unsaved_parts]


def test_opening_things_again_and_again_keeps_one_copy_of_each(unsaved_parts, player):
    for _ in range(3):
        player.app.open_file(FRIEND)
        player.wait(1)
    assert len(parts_under_saves()) == 2


def test_a_design_deleted_on_another_computer_stays_deleted(unsaved_parts, home):
    shelf = Shelf(Storage())
    kept = shelf.adopt(shelf.draft.load().design)
    (path,) = home.glob("doomberg/designs/*.json")
    path.rename(f"{path}.bak")
    assert shelf.designs() == []
    assert shelf.load(kept.name) is None


def test_one_unknown_part_costs_no_stars(home):
    shutil.copytree(CASES / "home-with-unknown-part", home)
    storage = Storage()
    progress = PuzzleProgress(storage)
    assert sum(progress.standing(puzzle).stars for puzzle in campaign().values()) == 72
    assert len(storage.notices) == 1


@pytest.mark.parametrize("typo", ['"music_volume": "0.6x"', '"music_volume": 0.6x', '"music_volume": 60'])
def test_one_typo_in_the_settings_resets_that_setting_alone(home, typo):
    Settings(Storage()).set("child_lock", True)
    path = home / "settings.json"
    path.write_text(path.read_text().replace('"music_volume": 0.6', typo))
    storage = Storage()
    assert Settings(storage).preferences.child_lock
    (notice,) = storage.notices
    assert "music_volume" in notice


def test_a_shift_is_saved_on_pause_and_every_few_seconds(player, home):
    player.app.open_game(catalog.GAMES["bruce"], "granny-1")
    player.wait(autosave.EVERY_S + 1)
    (path,) = saved_shifts(home)
    timed = path.read_text()
    player.wait(1)
    player.key("escape")
    assert path.read_text() != timed
    assert str(player.app.round.ticks) in json.dumps(json.loads(path.read_text()))


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP, signal.SIGUSR1])
def test_a_signal_saves_the_shift_before_it_ends_the_program(launch, home, number):
    program = launch("--level", "granny-1", "--size", "320x180")
    program.wait_for("screen", name="bruce")
    program.wait_until(lambda: program.buttons, "the first frame")
    time.sleep(1)
    program.process.send_signal(number)
    assert program.process.wait(timeout=60) == -number
    assert saved_shifts(home)
