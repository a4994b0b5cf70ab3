import os

import pytest

from game.stage.reload.watch import Watch


@pytest.fixture
def file(tmp_path):
    (tmp_path / "a.frag").write_text("one")
    return tmp_path / "a.frag"


def test_a_save_is_reported_once(file):
    watch = Watch([file.parent])
    assert watch.saved() == []
    file.write_text("second")
    assert (watch.saved(), watch.saved()) == ([file], [])


def test_a_second_save_with_the_same_size_and_file_time_is_still_seen(file):
    watch, stamp = Watch([file.parent]), file.stat().st_mtime_ns
    file.write_text("two")
    os.utime(file, ns=(stamp, stamp))
    assert watch.saved() == [file]


def test_the_gap_in_a_save_by_rename_is_not_reported_and_nor_are_the_drafts(file):
    watch = Watch([file.parent])
    file.rename(file.with_name("a.frag~"))
    file.with_name(".a.frag").write_text("two")
    assert watch.saved() == []
    file.with_name(".a.frag").rename(file)
    assert watch.saved() == [file]


def test_a_file_that_stays_deleted_is_reported(file):
    watch = Watch([file.parent])
    file.unlink()
    assert (watch.saved(), watch.saved()) == ([], [file])


def test_a_folder_that_is_made_later_is_watched(tmp_path):
    watch, file = Watch([tmp_path / "models"]), tmp_path / "models" / "bruce" / "mop.glb"
    file.parent.mkdir(parents=True)
    file.write_text("new")
    assert watch.saved() == [file]
