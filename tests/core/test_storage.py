import errno
import os
import random
import subprocess
import sys
import time
from dataclasses import dataclass

import pytest

from game.core.storage import Save, Storage
from tests.sampling import count


@dataclass
class Tally:
    total: int
    padding: str = ""


COUNTER = """
import sys
from game.core.storage import Save, Storage
from tests.core.test_storage import Tally
save = Save(Storage(), "tally.json", Tally, "test.tally")
print(flush=True)
for _ in range(int(sys.argv[1])):
    save.update(lambda old: Tally(old.total + 1, "x" * 200_000))
"""


@pytest.fixture
def storage():
    return Storage()


def tally(storage):
    return Save(storage, "tally.json", Tally, "test.tally")


def start_counter(times):
    process = subprocess.Popen([sys.executable, "-c", COUNTER, str(times)], stdout=subprocess.PIPE)
    process.stdout.readline()
    return process


def test_nothing_saved_loads_as_nothing_and_is_no_news(storage):
    assert tally(storage).load() is None
    assert storage.notices == []


def test_a_damaged_save_is_set_aside_and_the_previous_copy_opens(storage, home):
    tally(storage).write(Tally(1))
    tally(storage).write(Tally(2))
    (home / "tally.json").write_text('{"total": 2, "form')
    assert tally(storage).load() == Tally(1)
    tally(storage).write(Tally(3))
    assert (home / "tally.json.damaged-1").read_text() == '{"total": 2, "form'
    (notice,) = storage.notices
    assert notice.startswith("tally.json was damaged (line 1, column 14: not valid JSON")
    assert notice.endswith("It is kept as tally.json.damaged-1.")


def test_a_save_from_a_later_release_is_never_overwritten(storage, home):
    home.mkdir()
    newer = '{"format": "test.tally", "version": 2, "total": 7}'
    (home / "tally.json").write_text(newer)
    assert not tally(storage).write(Tally(1))
    assert (home / "tally.json").read_text() == newer
    assert "newer Cutaway" in storage.notices[0]


def test_a_full_disk_keeps_the_old_save_and_the_player_is_told(storage, home, monkeypatch):
    def no_space(handle):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    save = tally(storage)
    save.write(Tally(1))
    with monkeypatch.context() as full:
        full.setattr(os, "fsync", no_space)
        assert not save.write(Tally(2))
    assert storage.notices == ["tally.json could not be saved (no space left on device)."]
    assert tally(Storage()).load() == Tally(1)
    assert save.update(lambda old: Tally(old.total + 1)) == tally(Storage()).load() == Tally(3)
    assert not list(home.glob("*.tmp"))


def test_a_folder_that_cannot_be_written_to_is_reported(storage, home):
    home.write_text("a file, where the folder should be")
    assert not tally(storage).write(Tally(1))
    assert "could not be saved" in storage.notices[0]


def test_two_copies_of_the_game_both_keep_their_progress(storage):
    tally(storage).write(Tally(0))
    for copy in [start_counter(25), start_counter(25)]:
        copy.communicate()
    assert tally(storage).load().total == 50


def test_a_save_opens_whole_wherever_the_process_was_killed(storage):
    luck, total = random.Random(1), 0
    tally(storage).write(Tally(0))
    for _ in range(count(4, 50)):
        process = start_counter(10**6)
        time.sleep(luck.uniform(0.02, 0.1))
        process.kill()
        process.communicate()
        before, total = total, tally(storage).load().total
        assert total >= before
    assert total > 0
    assert storage.notices == []
