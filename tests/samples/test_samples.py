"""Every release opens every sample whole. If one of these fails, mend the reader, never the sample."""

import hashlib
import json
import math
import re
import shutil
from pathlib import Path

import msgspec
import pytest

import game
from game import catalog
from game.core.files import read_document
from game.core.mods.library import ModLibrary
from game.core.mods.manifest import Manifest
from game.core.storage import Storage
from game.doomberg.play.examples import example_in
from game.doomberg.play.library.saved_designs import parcels_in_file
from game.doomberg.play.puzzles.files import puzzle_in
from game.doomberg.play.puzzles.puzzle import Zone
from game.doomberg.sim.design import Kind, Part, Spot
from game.stage.shaders.values import SavedValue, ShaderValues
from tests.robustness.saves import change_every_save, read_every_save
from tests.samples.first_release import HOME, MADE, SHARE_CODES

SAMPLES = Path(__file__).parent
NOT_THE_PLAYERS = {
    *("barks", "bench", "font", "scenes", "sprites", "desktop"),
    *("bruce-campaign", "bruce-tuning", "doomberg-acts", "doomberg-physics", "doomberg-sets"),
}
"""Formats that ship with the game or that it only prints, and the launcher entry's file name."""


def samples():
    return sorted(path for path in SAMPLES.glob("*/**/*") if path.is_file() and "__pycache__" not in path.parts)


def stamps(paths):
    documents = [read_document(path) for path in paths if path.suffix in (".json", ".toml")]
    return {(document.format, document.data["version"]) for document in documents if document.format}


def holds(read, written):
    """Whether all that is written was read. A later release may add fields."""
    if isinstance(written, dict):
        return all(holds(read[key], value) for key, value in written.items() if key not in ("format", "version"))
    if isinstance(written, list):
        return len(read) == len(written) and all(map(holds, read, written))
    return read == written


def test_no_sample_is_ever_edited_or_removed():
    sums = [
        f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.relative_to(SAMPLES).as_posix()}" for path in samples()
    ]
    assert sorted(sums) == sorted((SAMPLES / "SHA256SUMS").read_text().splitlines())


def test_every_format_that_players_can_hold_has_a_sample():
    source = "".join(path.read_text("utf-8") for path in Path(game.__file__).parent.rglob("*.py"))
    formats = set(re.findall(r'"cutaway\.([a-z-]+)"', source)) - NOT_THE_PLAYERS
    assert {f"cutaway.{name}" for name in formats} <= {format for format, _ in stamps(samples())}


def test_what_the_game_writes_today_is_of_a_version_that_has_a_sample(home):
    change_every_save(Storage(shutil.copytree(HOME, home)))
    shipped = Path(game.__file__).parent.with_name("levels").rglob("*.toml")
    sampled = stamps(samples())
    written = {stamp for stamp in stamps([*home.rglob("*"), *shipped]) if stamp[0] in dict(sampled)}
    assert written <= sampled


def test_every_save_opens_with_all_its_values(home):
    storage = Storage(shutil.copytree(HOME, home))
    saves = read_every_save(storage)
    read = msgspec.to_builtins(saves)

    def written(name):
        (path,) = HOME.glob(name)
        return read_document(path).data

    assert not storage.notices
    for name in ("settings", "video", "bridge"):
        assert holds(read[name], written(f"{name}.json"))
    for name in ("draft", "progress"):
        assert holds(read[name], written(f"doomberg/{name}.json"))
    assert holds(read["profiles"], written("bruce/profiles.json")["profiles"])
    assert read["unfinished"] == written("bruce/unfinished-2.json")["ticks"] == 600
    assert holds(read["designs"], [written("doomberg/designs/*")])
    assert holds(read["challenges"], written("doomberg/challenges.json")["scores"])
    assert holds(read["standings"], list(written("doomberg/puzzles.json")["puzzles"].values()))
    assert holds(read["collection"], [{**written("doomberg/collection/*"), "tray": ["ramp"]}])


@pytest.mark.parametrize("code", SHARE_CODES, ids=lambda path: path.name)
def test_a_share_code_and_its_file_open_with_all_their_values(code):
    (parcel,) = parcels_in_file(code)
    assert [parcel] == parcels_in_file(code.with_suffix(".json"))
    assert holds(parcel.data(), json.loads(code.with_suffix(".json").read_bytes()))


@pytest.mark.parametrize("sample", sorted(HOME.glob("replays/*")), ids=lambda path: path.name)
def test_a_replay_opens_with_its_setup_and_every_command(sample):
    played, written = catalog.open_round(sample), read_document(sample).data
    played.run()
    replay = played.replay().as_data()
    assert holds(replay, {key: written[key] for key in ("game", "setup", "seed")})
    # After a change to the rules it may end sooner.
    assert holds(replay["commands"], [command for command in written["commands"] if command["tick"] < played.ticks])


@pytest.mark.parametrize(("name", "key"), [("level.toml", "level"), ("world.toml", "world"), ("drawing.json", None)])
def test_a_level_world_or_drawing_opens_with_all_its_values(name, key, capsys):
    setup = catalog.open_round(MADE / name).setup
    assert holds(setup[key] if key else setup, read_document(MADE / name).data)
    assert not capsys.readouterr().err


def test_a_written_puzzle_opens_with_its_values():
    puzzle = puzzle_in(read_document(MADE / "puzzle.toml"))
    assert (puzzle.name, puzzle.tray, puzzle.npc) == ("Mind the Gap", (Kind.BOX, Kind.RAMP), Spot(1100, 580))
    assert puzzle.zones == (Zone(700, 300, 900, 460),)
    assert puzzle.design(puzzle.solution).parts == (
        Part(Kind.BALL, 780, 80),
        Part(Kind.RAMP, 790, 420, math.radians(30)),
    )


def test_an_example_opens_with_its_values():
    document = read_document(MADE / "example.toml")
    example = example_in(document)
    assert holds({**msgspec.to_builtins(example.design), **msgspec.to_builtins(example)}, document.data)


@pytest.mark.parametrize("name", ["browser-save.json", "browser-storage.json"])
def test_a_save_of_the_browser_game_opens_with_its_parts(name):
    (parcel,) = parcels_in_file(MADE / name)
    assert parcel.content.parts == (Part(Kind.BALL, 1100, 100), Part(Kind.RAMP, 300, 400, 0.3))


def test_saved_shader_values_open():
    assert ShaderValues.load([MADE / "shaders"]).values == {"water.frag": {"u_murk": SavedValue((0.7,), (0.42,))}}


def test_a_mod_and_the_choice_of_mods_open_with_their_values(home):
    library = ModLibrary(Storage(shutil.copytree(SAMPLES / "second/home", home)))
    mod = library.add(SAMPLES / "second/made/mod")
    assert mod.manifest == Manifest("Zoë's negative", "Zoë", "picture.png")
    assert [each.id for each in library.in_use()] == ["player/mod.zip", "cutaway/blueprint"]
    assert [each.id for each in library.mods[-2:]] == ["cutaway/watercolour", "cutaway/blueprint"]
