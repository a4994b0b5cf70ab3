"""The Linux archive, built afresh and run as a player would, with nothing in the environment to lean on."""

import hashlib
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from PIL import Image

from game import __version__, catalog
from native import CHECKOUT
from native.build import build
from native.platforms import LINUX
from tests.artist import differ
from tests.desktop import CUTAWAY
from tests.packaging.copies import (
    QUICKLY,
    SLOWLY_TRACED,
    as_a_player,
    data_in,
    line_from_source,
    lines_of,
    look_alike,
    magenta_pixels,
    modded_shot,
    output_of,
    replays,
    unpacked,
)

pytestmark = pytest.mark.skipif((sys.platform, platform.machine()) != ("linux", "x86_64"), reason="cannot run it here")


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    scratch = tmp_path_factory.mktemp("dist")
    build([LINUX], scratch / "build", scratch / "dist")
    yield scratch / "dist" / LINUX.archives[0]
    shutil.rmtree(scratch)


@pytest.fixture(scope="module")
def folder(archive):
    with unpacked(archive) as folder:
        yield folder


@pytest.fixture
def own_folder():
    """Somewhere that the player may write."""
    with tempfile.TemporaryDirectory(prefix="José ") as name:
        Path(name).chmod(0o777)
        yield Path(name)


def cutaway(folder, *words, **environment):
    return output_of([folder / "cutaway", *words], env=environment, cwd="/", **as_a_player())


@pytest.mark.parametrize("game", catalog.GAMES)
def test_it_plays_a_replay_to_the_same_end_as_the_source(folder, desktop, own_folder, game):
    file = replays(game)[0]
    output = cutaway(folder, "play", folder / file, *QUICKLY, DISPLAY=desktop.display, CUTAWAY_HOME=own_folder)
    assert lines_of(output) == [line_from_source(file)]


def test_it_loads_sdl_and_its_launcher_entry_starts_it(folder, desktop, own_folder):
    file = folder / replays("bridge")[0]
    output = cutaway(folder, "play", file, *SLOWLY_TRACED, DISPLAY=desktop.display, CUTAWAY_HOME=own_folder)
    assert {"event": "pads", "sdl": True} in lines_of(output)
    entry = Path(cutaway(folder, "launcher", XDG_DATA_HOME=own_folder).strip()).read_text()
    assert f'Exec="{folder / "cutaway"}"' in entry
    assert (folder / "cutaway.desktop").exists() and (folder / "crossfiledialog/wrapper.py").exists()


def test_it_carries_all_the_data(folder):
    assert data_in(folder) == data_in(CHECKOUT)


def test_a_shot_shows_an_artists_shader_with_a_display_or_without(folder, desktop, own_folder):
    (own_folder / "shaders").mkdir()
    magenta = "#version 150\nout vec4 colour;\nvoid main() { colour = vec4(1.0, 0.0, 1.0, 1.0); }\n"
    (own_folder / "shaders" / "text.frag").write_text(magenta)
    shot = ("shot", "hub", "--size", "640x360", "--data", own_folder, "-o")
    cutaway(folder, *shot, own_folder / "without.png")
    cutaway(folder, *shot, own_folder / "with.png", DISPLAY=desktop.display)
    assert look_alike(own_folder / "with.png", own_folder / "without.png")
    assert magenta_pixels(own_folder / "with.png") > 500


def test_it_draws_a_mods_model_and_japanese_as_the_source_does(folder, own_folder):
    shot = modded_shot(own_folder)
    cutaway(folder, *shot, own_folder / "frozen.png", CUTAWAY_HOME=own_folder)
    output_of([*CUTAWAY, *shot, own_folder / "source.png"])
    assert magenta_pixels(own_folder / "frozen.png") > 100
    assert not differ(Image.open(own_folder / "frozen.png"), Image.open(own_folder / "source.png"))


def test_without_a_display_it_says_so_in_one_sentence(folder, own_folder):
    environment = {"CUTAWAY_HOME": os.fspath(own_folder)}
    done = subprocess.run([folder / "cutaway"], env=environment, capture_output=True, text=True, **as_a_player())
    assert done.returncode == 2
    assert done.stderr.count("\n") == 1
    assert "no display" in done.stderr


def test_it_has_its_version_checksum_and_licences(archive, folder):
    assert __version__ in archive.name
    assert cutaway(folder, "--version") == f"cutaway {__version__}\n"
    checksum = hashlib.sha256(archive.read_bytes()).hexdigest()
    assert (archive.parent / "SHA256SUMS").read_text() == f"{checksum}  {archive.name}\n"
    headings = (folder / "THIRD-PARTY-LICENCES.txt").read_text().lower().replace("_", "-").split("=\n")
    pins = [line.split("==") for line in (CHECKOUT / "requirements.txt").read_text().splitlines() if "==" in line]
    for name in [*(f"{name.replace('_', '-')} {version}" for name, version in pins), "python", "openal", "fredoka"]:
        assert any(heading.startswith(name) for heading in headings), name
