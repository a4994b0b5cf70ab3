"""A save is read entry by entry: what is not understood is kept, written back untouched, and named once."""

import json
from dataclasses import dataclass, field, replace
from typing import Literal

import pytest

from game.core.storage import Save, Storage


@dataclass(frozen=True)
class Toy:
    kind: Literal["ball", "box"]
    x: float = 0


@dataclass(frozen=True)
class Level:
    stars: int = 0
    toys: tuple[Toy, ...] = ()


@dataclass(frozen=True)
class Book:
    levels: dict[str, Level] = field(default_factory=dict)
    volume: float = 1.0
    locked: bool = False


@pytest.fixture
def path(home):
    home.mkdir()
    return home / "book.json"


def book(storage=None):
    return Save(storage or Storage(), "book.json", Book, "test.book")


def store(path, **body):
    path.write_text(json.dumps({"format": "test.book", "version": 1, **body}, indent=1))


def test_one_bad_entry_leaves_the_others_and_is_written_back_untouched(path):
    toys = [{"kind": "ball"}, {"kind": "kite", "string": [1, 2]}, {"kind": "box", "x": 4}]
    store(path, levels={"one": {"stars": 3, "toys": toys}, "two": {"stars": "many"}, "three": {"stars": 2}})
    saved = book().update(lambda old: replace(old, volume=0.5))
    assert saved.levels == {"one": Level(3, (Toy("ball"), Toy("box", 4))), "two": Level(), "three": Level(2)}
    levels = json.loads(path.read_text())["levels"]
    assert levels["one"]["toys"][1] == toys[1]
    assert levels["two"]["stars"] == "many"


def test_unknown_fields_survive_at_every_depth(path):
    store(path, hats=["fez"], levels={"one": {"stars": 1, "medal": {"gold": True}, "toys": [{"kind": "box", "z": 9}]}})
    book().update(lambda old: replace(old, levels={"one": replace(old.levels["one"], stars=3)}))
    written = json.loads(path.read_text())
    assert written["hats"] == ["fez"]
    assert written["levels"]["one"] == {"stars": 3, "medal": {"gold": True}, "toys": [{"kind": "box", "z": 9}]}


def test_an_entry_is_named_once_however_often_the_game_is_launched(path):
    store(path, volume="loud", locked=True)
    first, second = Storage(), Storage()
    assert book(first).load() == book(first).load() == book(second).load() == Book(locked=True)
    assert first.notices == ["In book.json, 1 entry is not understood, and is kept as it is: volume."]
    assert second.notices == []


def test_setting_a_spoilt_entry_again_mends_it(path):
    store(path, volume="loud")
    book().update(lambda old: replace(old, volume=0.25))
    assert json.loads(path.read_text())["volume"] == 0.25


@pytest.mark.parametrize("typo", ['"volume": 0,5', '"volume": loud', '"volume" 0.5', 'volume": 0.5'])
def test_a_typo_that_breaks_the_json_costs_that_line_alone(path, typo):
    book().write(Book({"one": Level(3)}, 0.5, locked=True))
    path.write_text(path.read_text().replace('"volume": 0.5', typo))
    storage = Storage()
    loaded = book(storage).load()
    assert (loaded.levels, loaded.locked) == ({"one": Level(3)}, True)
    assert "volume: line 4" in storage.notices[0]
    assert book().load() == loaded


def test_a_save_whose_file_was_deleted_stays_deleted(path):
    book().write(Book(volume=0.1))
    book().write(Book(volume=0.2))
    path.unlink()
    assert book().load() is None


def test_a_save_made_in_the_background_is_what_loads_next(path):
    storage = Storage()
    with storage.in_background():
        book(storage).write(Book(volume=0.3))
        assert not path.exists()
    assert book(storage).load() == book().load() == Book(volume=0.3)
