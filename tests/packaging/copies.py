"""Copies of the game away from the checkout, and the replays that they are tried with."""

import contextlib
import functools
import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from PIL import Image, ImageChops, ImageStat

from game import catalog
from game.core import replay
from game.core.files import read_document
from game.core.paths import SHIPPED_FOLDERS
from native import CHECKOUT
from native.platforms import FOLDER
from tests.gltf_file import Gltf
from tests.mods.making import zipped

AWKWARD_NAME = "Jeux de Zoë и 遊戲"
QUICKLY = ("--exit", "--speed", "50", "--size", "640x360")
SLOWLY_TRACED = ("--exit", "--speed", "2", "--size", "320x180", "--trace")
"""It lasts for enough frames that SDL is started."""
NOBODY = 65534


@contextlib.contextmanager
def unpacked(archive, extras=()):
    """The archive's folder, read-only, on a path with spaces and non-ASCII letters."""
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch).chmod(0o755)
        shutil.unpack_archive(archive, Path(scratch, AWKWARD_NAME))
        folder = Path(scratch, AWKWARD_NAME, FOLDER)
        for extra in extras:
            shutil.copy(extra, folder)
        for path in [*folder.rglob("*"), folder]:
            path.chmod(path.stat().st_mode & ~0o222)
        yield folder


def as_a_player():
    """Arguments for `subprocess`: root could write to a read-only folder, so it steps down."""
    return {"user": NOBODY, "group": NOBODY, "extra_groups": []} if os.geteuid() == 0 else {}


def output_of(command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=3600, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Traceback" not in done.stderr
    return done.stdout


def lines_of(output):
    return [json.loads(line) for line in output.splitlines()]


def look_alike(first, second):
    with Image.open(first) as one, Image.open(second) as other:
        return max(ImageStat.Stat(ImageChops.difference(one, other)).mean) < 1


def modded_shot(folder):
    """A `shot` command, less its output, in Japanese and with a mod's zip that makes Doomberg's boxes magenta."""
    model = Gltf()
    model.material["pbrMetallicRoughness"]["baseColorFactor"] = [1, 0, 1, 1]
    mod = zipped(folder / "magenta.zip", {"models/doomberg/box.gltf": model.text()})
    return ["shot", "doomberg", "--at", "0", "--size", "640x360", "--language", "ja", "--data", mod, "-o"]


def magenta_pixels(file):
    with Image.open(file) as picture:
        return sum(count for count, colour in picture.getcolors(1 << 24) if colour == (255, 0, 255))


def data_in(root):
    files = [path for folder in SHIPPED_FOLDERS for path in (root / folder).rglob("*") if path.is_file()]
    return {path.relative_to(root): path.stat().st_size for path in files}


@functools.cache
def replays(game):
    """A game's shipped replays, shortest first, by their paths from the data's root."""
    documents = {path: read_document(path) for path in sorted((CHECKOUT / "levels" / game).rglob("*.json"))}
    found = {path: replay.decode_replay(read) for path, read in documents.items() if read.format == replay.FORMAT}
    assert found, f"{game} ships no replay"
    return [path.relative_to(CHECKOUT) for path in sorted(found, key=lambda path: found[path].ticks or 0)]


@functools.cache
def line_from_source(file):
    played = catalog.open_round(CHECKOUT / file)
    played.run()
    return json.loads(json.dumps(played.result()))
