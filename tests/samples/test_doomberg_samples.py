"""Doomberg's files of the second release open whole."""

import shutil

import msgspec
import pytest

from game import catalog
from game.core.files import read_document
from game.core.storage import Storage
from game.doomberg.play.editor.marks import MarksStore, Terms
from game.doomberg.play.library.saved_designs import Shelf, parcels_in_file
from game.doomberg.play.library.saved_puzzles import Collection
from game.doomberg.play.progress import Progress
from game.doomberg.play.puzzles.progress import PuzzleProgress
from game.doomberg.sim.design import Kind
from tests.samples.second_release import HOME, MADE
from tests.samples.test_samples import holds


def written(name):
    (path,) = HOME.glob(f"doomberg/{name}")
    return read_document(path).data


def test_every_save_opens_with_all_its_values(home):
    storage = Storage(shutil.copytree(HOME, home))
    shelf, progress, (puzzle,) = Shelf(storage), Progress(storage), Collection(storage).puzzles()
    read = {
        "draft.json": shelf.draft.load(),
        "designs/*": shelf.designs()[0],
        "progress.json": progress.record(),
        "bests-2.json": {"bests": progress.bests(2), "longest": progress.longest_chains(2)},
        "collection/*": {**msgspec.to_builtins(puzzle), "tray": dict.fromkeys(puzzle.tray, 1)},
    }
    for name, value in read.items():
        assert holds(msgspec.json.decode(msgspec.json.encode(value)), written(name)), name
    standing = PuzzleProgress(storage).standing(puzzle)
    assert (standing.stars, standing.best_under(2), standing.placed) == (3, 2278, puzzle.solution)
    marks = MarksStore(storage).marks_for(shelf.designs()[0])
    assert (marks.marked, marks.terms) == ({2}, Terms(anywhere=True, least_links=2, decoys=(Kind.FAN,)))
    assert not storage.notices


@pytest.mark.parametrize("name", ["doomberg-design", "doomberg-puzzle"])
def test_a_share_code_and_its_file_open_with_all_their_values(name):
    (parcel,) = parcels_in_file(MADE / f"{name}.txt")
    assert [parcel] == parcels_in_file(MADE / f"{name}.json")
    assert holds(msgspec.to_builtins(parcel.data()), read_document(MADE / f"{name}.json").data)


def test_a_replay_with_ropes_ends_as_it_did():
    played = catalog.open_round(MADE / "doomberg-replay.json")
    played.run()
    assert played.reproduced and played.result()["links"] == 5
