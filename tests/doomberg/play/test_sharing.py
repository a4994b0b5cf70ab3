import base64
import json
import textwrap
import zlib
from dataclasses import replace

import pytest

from game.cli.main import main
from game.core.errors import FileError
from game.core.storage import Storage
from game.doomberg.play.examples import examples
from game.doomberg.play.library.saved_designs import Shelf, parcels_in_file
from game.doomberg.play.library.shared_item import Parcel, parcels_in_text
from game.doomberg.sim.design import Spot
from tests.doomberg.machines import design, read_share_code, share_code

MACHINE = design(("ramp", 200, 200.25, 28.0001), ("seesaw", 800, 559.4), ("box", 5, 6, -17), name="橋 v2")
BROWSER_SAVE = {
    "version": 1,
    "timestamp": 1798198782070,
    "name": "t",
    "objects": [
        {"type": "ramp", "x": 200, "y": 200, "angle": 5.9865},
        {"type": "seesaw", "x": 800, "y": 559.4, "angle": 0, "seesawId": 0},
        {"type": "ball", "x": 1100, "y": 100, "angle": 0},
    ],
}


def test_awkward_names_save_and_load_as_typed(home):
    names = ["../x", "CON", "a/b", "Zoë", "橋", "doom", "Doom", "x" * 30]
    machines = [design(("ball", 100 + number, 100), name=name) for number, name in enumerate(names)]
    assert all(Shelf(Storage()).save(machine) for machine in machines)
    shelf = Shelf(Storage())
    assert [shelf.load(name) for name in names] == machines
    shelf.delete("doom")
    assert {saved.name for saved in shelf.designs()} == set(names) - {"doom"}
    assert {path.parent for path in home.parent.rglob("*.json")} == {home / "doomberg" / "designs"}


def test_an_import_or_an_export_overwrites_nothing():
    shelf, other = Shelf(Storage()), replace(MACHINE, parts=())
    shelf.save(MACHINE)
    assert [shelf.adopt(machine).name for machine in (other, other, MACHINE)] == ["橋 v2 2", "橋 v2 2", "橋 v2"]
    first, second = shelf.shareable(Parcel(MACHINE)).export(), shelf.shareable(Parcel(other)).export()
    assert parcels_in_file(first) == parcels_in_file(first.with_suffix(".txt")) == [Parcel(MACHINE)]
    assert parcels_in_file(second) == [Parcel(other)]


@pytest.mark.parametrize("mangle", [str, str.lower, lambda code: "\r\n".join(textwrap.wrap(code, 20)), ' "{}" '.format])
def test_a_share_code_carries_a_design_exactly(mangle):
    moved = replace(MACHINE, npc=Spot(600, 300))
    assert read_share_code(mangle(share_code(moved))) == moved


def test_a_small_machines_code_fits_a_chat_message():
    assert len(share_code(examples()["ramp-roll"].design)) < 140


def test_every_single_slip_in_a_code_is_noticed():
    code = share_code(MACHINE)
    for index in range(6, len(code)):
        for slip in ("", "A" if code[index] != "A" else "C", "é"):
            with pytest.raises(FileError, match="mistyped"):
                read_share_code(code[:index] + slip + code[index + 1 :])


def test_a_code_that_inflates_hugely_is_refused():
    packed = zlib.compress(b" " * 10_000_000, 9, -15)
    with pytest.raises(FileError, match="more than any design"):
        read_share_code("DOOM1-" + base64.b32encode(packed + zlib.crc32(packed).to_bytes(4)).decode())


def test_a_dump_of_the_browsers_storage_gives_its_designs_and_skips_the_rest():
    save = json.dumps(BROWSER_SAVE)
    found = parcels_in_text(json.dumps({"doomberg_a": save, "doomberg_sound_enabled": "true", "doomberg_b": save}))
    assert [parcel.content.name for parcel in found] == ["a", "b"]
    assert [(part.type, part.y, part.angle) for part in found[0].content.parts[:2]] == [
        ("ramp", 200, 5.9865),
        ("seesaw", 559.4, 0),
    ]


def test_sim_gives_one_result_for_a_browser_save_its_design_file_and_its_replay(tmp_path, capsys):
    save, replay = tmp_path / "save.json", tmp_path / "replay.json"
    save.write_text(json.dumps(BROWSER_SAVE), encoding="utf-16")
    exported = Shelf(Storage()).shareable(parcels_in_file(save)[0]).export()
    assert main(["sim", str(save), str(exported), "--record", str(replay)]) == main(["sim", str(replay)]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert len(lines) == 3 and len(set(lines)) == 1
    assert json.loads(lines[0]).items() >= {"game": "doomberg", "doomed": True, "stars": 2, "escaped": 0}.items()


@pytest.mark.parametrize(
    ("objects", "complaint"),
    [
        ([{"type": "piano", "x": 1, "y": 1}], r'objects\[0\].type: "piano" is not one of ball'),
        ([{"type": "ball", "x": 1e7, "y": 1}], r"objects\[0\].x"),
        ([{"type": "ball", "x": 1}], "missing required field y"),
        ([{"type": "ball", "x": 1, "y": 1}] * 301, "the most is 300"),
        ("ball", "expected array"),
    ],
)
def test_a_broken_design_gets_a_plain_message(objects, complaint):
    with pytest.raises(FileError, match=complaint):
        parcels_in_text(json.dumps({"version": 1, "objects": objects}))
