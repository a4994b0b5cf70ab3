"""A full disk, a read-only folder and a second copy of the game lose nothing, and the player is told."""

import contextlib
import errno
import os
import shutil

import pytest

from game import catalog
from game.bruce.play.profiles import Profiles
from game.bruce.sim.scoring.grading import Tally
from game.core.storage import Storage
from game.doomberg.play.library.saved_designs import Draft, Shelf
from game.doomberg.sim.design import Contraption, Kind, Part
from tests.bruce.drawn import graded
from tests.robustness.saves import change_every_save, read_every_save
from tests.samples.first_release import HOME

FAULTS = {
    "full": (errno.ENOSPC, ["os.fsync"]),
    "read-only": (errno.EACCES, ["tempfile.mkstemp", "os.unlink", "os.rename"]),
}
"""File modes would not do: they hold back neither root nor Windows."""


@contextlib.contextmanager
def disk_that_is(fault):
    number, calls = FAULTS[fault]

    def refuse(*_, **__):
        raise OSError(number, os.strerror(number))

    with pytest.MonkeyPatch.context() as patch:
        for call in calls:
            patch.setattr(call, refuse)
        yield os.strerror(number).lower()


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file() and path.name != ".lock"}


@pytest.fixture
def after_an_evening(tmp_path):
    storage = Storage(shutil.copytree(HOME, tmp_path / "healthy"))
    change_every_save(storage)
    assert not storage.notices
    return read_every_save(storage)


@pytest.mark.parametrize("fault", FAULTS)
def test_saves_that_fail_are_reported_harm_nothing_and_are_made_once_the_disk_allows(fault, home, after_an_evening):
    storage = Storage(shutil.copytree(HOME, home))
    before, files = read_every_save(storage), contents(home)
    assert all(after_an_evening[name] != saved for name, saved in before.items())
    with disk_that_is(fault) as cause:
        change_every_save(storage)
        told = storage.notices[:]
        storage.catch_up()
    assert storage.notices == told
    # A shift whose stars could not be saved stays midway, and is one more file.
    assert sum(notice.endswith(f"could not be saved ({cause}).") for notice in told) == len(before) + 1
    assert contents(home) == files
    assert read_every_save(storage) == after_an_evening
    storage.catch_up()
    assert read_every_save(Storage(home)) == after_an_evening


def test_a_folder_that_may_not_be_read_is_reported(home, monkeypatch):
    def refuse(folder):
        raise OSError(errno.EACCES, "Permission denied")

    storage = Storage(shutil.copytree(HOME, home))
    monkeypatch.setattr(type(home), "iterdir", refuse)
    assert Shelf(storage).designs() == []
    assert storage.notices == ["The folder doomberg/designs cannot be read (Permission denied)."]


def test_progress_that_waits_for_the_disk_joins_what_another_copy_saved_meanwhile(home):
    waiting, win = Storage(home), graded(Tally())
    with disk_that_is("full"):
        Profiles(waiting).record("granny-1", win)
    Profiles(Storage(home)).record("sewer-1", win)
    waiting.catch_up()
    assert Profiles(Storage(home)).current.shifts.keys() == {"granny-1", "sewer-1"}


def test_two_copies_both_keep_the_machine_on_their_workbench(home):
    def bench(kind, number):
        return Draft(Contraption(parts=(Part(kind, 100, 100),) * number))

    storage = Storage(home)
    one, other = Shelf(Storage(home)), Shelf(storage)
    for number in (1, 2, 3):
        one.keep_draft(bench(Kind.BALL, number), bench(Kind.BALL, number - 1))
        other.keep_draft(bench(Kind.BOX, number), bench(Kind.BOX, number - 1))
    assert one.draft.load() == bench(Kind.BOX, 3)
    assert one.load("Other window 1").parts == bench(Kind.BALL, 3).design.parts
    assert storage.notices == ["The other window's machine is under Saves, as “Other window 1”."]


def test_the_player_sees_that_a_save_failed_and_it_is_made_on_leaving(player, home):
    player.app.open_game(catalog.GAMES["bridge"])
    with disk_that_is("full"):
        player.screen.saves.levels.toggle_ghost()
        player.wait(0.2)
    assert player.stage.notices.showing == "bridge.json could not be saved (no space left on device)."
    player.app.close()
    assert not read_every_save(Storage(home))["bridge"].ghost
