"""The Windows build in dist/, under Wine. `make wine` runs this; `make test` does not, as the name has no `test_`."""

import os
import subprocess
from pathlib import Path

import pytest

from game import __version__, catalog
from native import CHECKOUT
from native.platforms import LINUX, WINDOWS
from native.windows import windows_python
from tests.packaging.copies import (
    QUICKLY,
    SLOWLY_TRACED,
    data_in,
    lines_of,
    look_alike,
    magenta_pixels,
    modded_shot,
    output_of,
    replays,
    unpacked,
)

DIST = CHECKOUT / "dist"
CONSOLE, WINDOW = f"{WINDOWS.console_program}.exe", f"{WINDOWS.window_program}.exe"


class Wine:
    """A Windows of its own, with nothing of this shell's environment but PATH."""

    def __init__(self, prefix, display):
        self.drive = prefix / "drive_c"
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": prefix,
            "DISPLAY": display,
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": prefix,
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe,winemenubuilder.exe=;ucrtbase=n,b",
            "ALSOFT_DRIVERS": "null",
        }

    def run(self, program, *words):
        return output_of(["wine", program, *words], env=self.environment, cwd=Path(program).parent)

    def close(self):
        subprocess.run(["wineserver", "--kill"], env=self.environment)


@pytest.fixture(scope="module")
def wine(tmp_path_factory, desktop):
    wine = Wine(tmp_path_factory.mktemp("wine"), desktop.display)
    wine.run("wineboot", "--init")
    yield wine
    wine.close()


@pytest.fixture(scope="module")
def windows():
    """Wine's own C runtime lacks functions that numpy calls, so the test lends it the one that Windows has."""
    with unpacked(DIST / WINDOWS.archives[0], [windows_python(CHECKOUT / "build") / "ucrtbase.dll"]) as folder:
        yield folder


@pytest.fixture(scope="module")
def linux():
    with unpacked(DIST / LINUX.archives[0]) as folder:
        yield folder


def stored_rounds(game):
    """Every replay, and Doomberg's example machines."""
    examples = sorted((CHECKOUT / "levels" / game / "examples").glob("*.toml"))
    return [*replays(game), *(path.relative_to(CHECKOUT) for path in examples)]


@pytest.mark.parametrize("game", catalog.GAMES)
def test_it_plays_a_replay_in_a_window_as_it_does_without_one(wine, windows, game):
    file = replays(game)[0]
    assert wine.run(windows / CONSOLE, "play", file, *QUICKLY) == wine.run(windows / CONSOLE, "sim", file)


def test_it_loads_sdl(wine, windows):
    output = wine.run(windows / CONSOLE, "play", replays("bridge")[0], *SLOWLY_TRACED)
    assert {"event": "pads", "sdl": True} in lines_of(output)


@pytest.mark.parametrize("game", catalog.GAMES)
def test_every_stored_round_ends_as_on_linux(wine, windows, linux, game, capsys):
    files = stored_rounds(game)
    here = lines_of(wine.run(windows / CONSOLE, "sim", *files))
    there = lines_of(output_of([linux / "cutaway", "sim", *files], env={}, cwd=linux))
    other_hashes = [
        file.name
        for file, ours, theirs in zip(files, here, there, strict=True)
        if ours.pop("state_hash") != theirs.pop("state_hash")
    ]
    with capsys.disabled():
        print(f"\n{game}: {len(files) - len(other_hashes)} of {len(files)} state hashes match Linux's", *other_hashes)
    assert dict(zip(files, here, strict=True)) == dict(zip(files, there, strict=True))
    assert [file for file, line in zip(files, here, strict=True) if line.get("reproduced") is False] == []


def test_every_puzzles_solution_still_dooms_the_npc(wine, windows):
    puzzles = sorted(path.relative_to(CHECKOUT) for path in (CHECKOUT / "levels/doomberg/puzzles").glob("*.toml"))
    lines = lines_of(wine.run(windows / CONSOLE, "sim", *puzzles))
    assert len(puzzles) == 60
    assert [puzzle.name for puzzle, line in zip(puzzles, lines, strict=True) if not line["doomed"]] == []


@pytest.mark.parametrize("game", catalog.GAMES)
def test_every_level_is_proved_there_too(wine, windows, game, capsys):
    proofs = wine.run(windows / CONSOLE, "check", "--game", game).splitlines()
    with capsys.disabled():
        print(f"\n{game}: `check` proves {len(proofs)} files")
    assert proofs
    assert all(proof.endswith(": ok") for proof in proofs)


@pytest.mark.parametrize("scene", ["hub", "bridge-draw", "doomberg", "bruce-calm"])
def test_the_program_without_a_console_draws_as_on_linux(wine, windows, linux, tmp_path, scene):
    wine.run(windows / WINDOW, "shot", scene, "-o", f"C:\\{scene} é.png")
    output_of([linux / "cutaway", "shot", scene, "-o", tmp_path / "linux.png"], env={})
    assert look_alike(wine.drive / f"{scene} é.png", tmp_path / "linux.png")


def test_it_draws_a_mods_model_and_japanese_as_on_linux(wine, windows, linux, tmp_path):
    shot = modded_shot(tmp_path)
    wine.run(windows / CONSOLE, *shot, tmp_path / "windows.png")
    output_of([linux / "cutaway", *shot, tmp_path / "linux.png"], env={"CUTAWAY_HOME": tmp_path})
    assert magenta_pixels(tmp_path / "windows.png") > 100
    assert look_alike(tmp_path / "windows.png", tmp_path / "linux.png")


def test_the_installer_installs_and_its_uninstaller_spares_a_players_files(wine):
    folder = wine.drive / "Games" / "Cutaway"
    wine.run(DIST / WINDOWS.archives[1], "/S", "/D=C:\\Games\\Cutaway")
    assert data_in(folder) == data_in(CHECKOUT)
    assert list(wine.drive.glob("users/*/**/Start Menu/Programs/Cutaway.lnk"))
    (folder / "ucrtbase.dll").write_bytes((windows_python(CHECKOUT / "build") / "ucrtbase.dll").read_bytes())
    assert wine.run(folder / CONSOLE, "--version").strip() == f"cutaway {__version__}"
    (folder / "levels" / "mine.toml").touch()
    wine.run(folder / "Uninstall.exe", "/S", "_?=C:\\Games\\Cutaway")  # so that it runs in place, and can be waited for
    left = {path.name for path in folder.rglob("*") if path.is_file()}
    assert left - {"Uninstall.exe"} == {"mine.toml", "ucrtbase.dll"}
