"""Where the shipped data and the player's own files are."""

import functools
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import ParamSpec, TypeVar, cast

import platformdirs

from game.core.errors import FileError

DATA_FOLDERS = ("shaders", "models", "assets", "levels")
SHIPPED_FOLDERS = (*DATA_FOLDERS, "mods")
DATA_SUFFIXES = (
    *(".vert", ".frag", ".glsl", ".inc", ".h", ".glb", ".gltf", ".bin"),
    *(".png", ".jpg", ".jpeg", ".json", ".toml", ".ogg", ".wav", ".po", ".ttf", ".otf", ".woff"),
)
SHADER_SCOPES = ("hub", "bridge", "doomberg", "bruce")
"""The folders under shaders/ whose files are used in one game, or in the hub, alone."""

P = ParamSpec("P")
T = TypeVar("T")

_overlays: list[Path] = []
_mods: list[Path] = []
_cache_clearers: list[Callable[[], None]] = []
_broken_data_listeners: list[Callable[[FileError], object]] = []


@functools.cache
def shipped_root() -> Path:
    """The folder that holds our four data folders: in a native build, a wheel or a checkout."""
    if getattr(sys, "frozen", False):
        beside = Path(sys.executable).resolve().parent
        return beside.parent / "Resources" if sys.platform == "darwin" else beside
    package = Path(__file__).resolve().parent.parent
    return package / "_data" if (package / "_data").is_dir() else package.parent


def set_overlay(folder: Path | None) -> None:
    """Lays an artist's folder over ours, file by file."""
    _overlays[:] = [folder.resolve()] if folder else []
    forget_data()


def overlay() -> Path | None:
    return _overlays[0] if _overlays else None


def set_mods(folders: Sequence[Path]) -> None:
    """Lays the player's mods over our files and under the overlay, the winning one first."""
    _mods[:] = [folder.resolve() for folder in folders]
    forget_data()


def mod_roots() -> list[Path]:
    return _mods[:]


def data_roots() -> list[Path]:
    """Every folder that data is looked for in, the winning one first."""
    return [*_overlays, *_mods, shipped_root()]


def data_path(name: str) -> Path:
    """The file that a name such as `levels/bridge/rules/1.toml` stands for."""
    for root in (*_overlays, *_mods):
        if (root / name).exists():
            return root / name
    return shipped_root() / name


def data_files(folder: str, pattern: str) -> list[Path]:
    """The files in a data folder that match a glob pattern, in order of name."""
    found: dict[Path, Path] = {}
    for root in reversed(data_roots()):
        found.update((path.relative_to(root), path) for path in (root / folder).glob(pattern))
    return [found[name] for name in sorted(found)]


def cached_data(load: Callable[P, T]) -> Callable[P, T]:
    """Remembers what a function read from the data folders, until `forget_data`."""
    last_good: dict[object, T] = {}

    @functools.wraps(load)
    def read(*args: P.args, **kwargs: P.kwargs) -> T:
        key = (args, *kwargs.items())
        try:
            last_good[key] = load(*args, **kwargs)
        except FileError as error:
            if not (_broken_data_listeners and key in last_good):
                raise
            _broken_data_listeners[0](error)
        return last_good[key]

    cached = functools.cache(read)
    _cache_clearers.append(cached.cache_clear)
    return cast("Callable[P, T]", cached)


def keep_last_good_data(tell: Callable[[FileError], object] | None) -> None:
    """From now on, data that was read once and is then edited into a fault stays as it was, and `tell` hears why."""
    _broken_data_listeners[:] = [tell] if tell else []


def forget_data() -> None:
    for clear in _cache_clearers:
        clear()


def home() -> Path:
    """The folder for saves, settings and logs."""
    return Path(os.environ.get("CUTAWAY_HOME") or platformdirs.user_data_dir("Cutaway", appauthor=False))
