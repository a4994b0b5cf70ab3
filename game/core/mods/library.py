"""Every mod on this computer, which of them are on, and in what order."""

import shutil
import zlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from game.core.errors import FileError, WriteError
from game.core.mods import archive, manifest
from game.core.mods.contents import is_litter, names_in, root_in
from game.core.mods.manifest import Manifest
from game.core.paths import DATA_FOLDERS, shipped_root
from game.core.storage import Save, Storage, write_bytes

FOLDER = "mods"
_CACHE = "cache/mods"


@dataclass(frozen=True)
class ModSource:
    """Somewhere that mods come from, such as the player's folder or a shop's subscriptions."""

    name: str
    """It is stored, as the first part of each mod's id."""
    places: Callable[[], Iterable[Path]]
    """A folder or a zip for each mod."""
    ours: bool = False
    """Our own looks start off, are on one at a time, and are never blamed for a crash."""


@dataclass(frozen=True)
class Mod:
    id: str
    source: ModSource
    place: Path
    manifest: Manifest
    root: Path | None = None
    """The folder that holds its data folders. It has none if it cannot be used."""
    problem: str = ""


@dataclass(frozen=True)
class Choices:
    order: tuple[str, ...] = ()
    """Ids, the winning one first. A mod that is not here comes before them all."""
    on: dict[str, bool] = field(default_factory=dict)


def places_in(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.glob("*")) if not is_litter(path.name) and (path.is_dir() or is_zip(path))]


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file()


def free_name(wanted: Path) -> Path:
    """The path itself, or with the first number that is not taken."""
    path, number = wanted, 1
    while path.exists():
        number += 1
        path = wanted.with_name(f"{wanted.name}-{number}")
    return path


class ModLibrary:
    def __init__(self, storage: Storage, more_sources: Sequence[ModSource] = ()) -> None:
        self.folder, self._cache = storage.folder / FOLDER, storage.folder / _CACHE
        self._players = ModSource("player", lambda: places_in(self.folder))
        self.sources = [
            self._players,
            *more_sources,
            ModSource("cutaway", lambda: places_in(shipped_root() / FOLDER), True),
        ]
        self._save = Save(storage, "mods.json", Choices, "cutaway.mods")
        self._choices = self._save.load() or Choices()
        self._found: list[Mod] = []
        self._unpacked_into: set[Path] = set()
        self._refused: dict[Path, FileError] = {}

    @property
    def mods(self) -> list[Mod]:
        """As of the last `scan`, the winning one first."""
        order = self._choices.order
        return sorted(self._found, key=lambda mod: order.index(mod.id) if mod.id in order else -1)

    def is_on(self, mod: Mod) -> bool:
        return self._choices.on.get(mod.id, not mod.source.ours)

    def is_players(self, mod: Mod) -> bool:
        """Whether it lies in the player's own folder, and can be used."""
        return mod.source is self._players and mod.root is not None

    def in_use(self) -> list[Mod]:
        return [mod for mod in self.mods if mod.root and self.is_on(mod)]

    def roots(self) -> list[Path]:
        return [mod.root for mod in self.in_use() if mod.root]

    def scan(self) -> None:
        """It unpacks each zip that is new, and reports its progress."""
        self._unpacked_into.clear()
        self._found = [self._read(source, place) for source in self.sources for place in source.places()]
        for stale in set(self._cache.glob("*")) - self._unpacked_into:
            shutil.rmtree(stale, ignore_errors=True)

    def switch(self, mod: Mod, on: bool) -> None:
        rivals = [other.id for other in self._found if on and mod.source.ours and other.source.ours]
        self._change(lambda saved: replace(saved, on={**saved.on, **dict.fromkeys(rivals, False), mod.id: on}))

    def move(self, mod: Mod, step: int) -> None:
        """Towards the winning end, for a step of -1."""
        order = [each.id for each in self.mods]
        place = min(max(order.index(mod.id) + step, 0), len(order) - 1)
        order.remove(mod.id)
        order.insert(place, mod.id)
        self._change(lambda saved: replace(saved, order=(*order, *(gone for gone in saved.order if gone not in order))))

    def add(self, path: Path) -> Mod:
        """Copies a zip, or a folder as a zip, into the player's folder, and switches it on. It replaces a namesake."""
        path = path.parent if path.name == manifest.FILE else path
        if path.parent.resolve() != self.folder.resolve():
            if not path.is_dir():
                Manifest.of(self._unpacked(path))
            content = archive.pack(root_in(path)) if path.is_dir() else path.read_bytes()
            path = self.folder / f"{path.resolve().name if path.is_dir() else path.stem}.zip"
            write_bytes(path, content)
        self.scan()
        mod = self._read(self._players, path)
        self.switch(mod, on=True)
        return mod

    def editable(self, mod: Mod | None) -> Path:
        """A folder of the player's own to work in: the mod's, or a new copy of it, or with no mod, `my-mod`."""
        if mod and mod.root and self.is_players(mod) and mod.place.is_dir():
            return mod.root
        if not (mod and mod.root):
            return make_mod_folder(self.folder / "my-mod")
        copy = make_mod_folder(free_name(self.folder / f"my-{mod.place.stem}"), like=mod.root)
        replace(mod.manifest, name=copy.name).save(copy)
        self.switch(mod, on=False)
        return copy

    def _change(self, change: Callable[[Choices], Choices]) -> None:
        self._choices = self._save.update(lambda saved: change(saved or Choices()))

    def _read(self, source: ModSource, place: Path) -> Mod:
        name = place.name if place.is_dir() else place.stem
        mod = Mod(f"{source.name}/{place.name}", source, place, Manifest.named(name))
        try:
            root = root_in(place) if place.is_dir() else self._unpacked(place)
            names_in(root)
            return replace(mod, root=root, manifest=Manifest.of(root, name))
        except FileError as error:
            file = manifest.FILE if error.source.endswith(manifest.FILE) else ""
            return replace(mod, problem=": ".join(filter(None, (file, error.place, error.cause))))
        except OSError as error:
            return replace(mod, problem=(error.strerror or str(error)).lower())

    def _unpacked(self, path: Path) -> Path:
        stamp = ""
        if path.is_file():
            stamp = f"{path.resolve()} {path.stat().st_size} {path.stat().st_mtime_ns}"
        folder = self._cache / f"{zlib.crc32(stamp.encode(errors='replace')):08x}" / (path.stem.strip(". ") or "mod")
        self._unpacked_into.add(folder.parent)
        if folder in self._refused and stamp:
            raise self._refused[folder]
        if not folder.exists():
            try:
                archive.unpack(path, folder)
            except FileError as error:
                self._refused[folder] = error
                raise
        return folder


def make_mod_folder(folder: Path, like: Path | None = None) -> Path:
    """With the four data folders in it, and a copy of the files of another."""
    try:
        if like:
            for name in names_in(like):
                write_bytes(folder / name, (like / name).read_bytes(), keep_previous=False)
        for name in DATA_FOLDERS:
            (folder / name).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise WriteError(folder, (error.strerror or str(error)).lower()) from error
    return folder
