"""A mod as one zip. A zip comes from a stranger, so all of its list is checked before anything is written."""

import filecmp
import io
import re
import stat
import tempfile
import zipfile
import zlib
from pathlib import Path

from game.core import progress
from game.core.errors import FileError, WriteError
from game.core.mods import manifest
from game.core.mods.contents import MOST_FILES, is_litter, is_paperwork, names_in, root_in
from game.core.paths import DATA_FOLDERS, DATA_SUFFIXES, shipped_root
from game.core.words import gettext

LARGEST_MOD_BYTES = 256 * 1024 * 1024
"""As a zip, and unpacked."""
_LARGEST_LIST_BYTES = 4 * 1024 * 1024
_CHUNK_BYTES = 1024 * 1024
_DEEPEST = 16
_ENCRYPTED = 0x1
_UNPORTABLE = re.compile(r'.*[<>"|?*\0-\x1f].*|.*[. ]|(con|prn|aux|nul|com\d|lpt\d)(\..*)?', re.IGNORECASE | re.DOTALL)
"""Windows refuses these names, or takes them for other files or for devices."""


class _BoundedFile(io.BufferedReader):
    """zipfile reads a zip's whole list at once, and would spend a minute on one of millions."""

    def read(self, size: int | None = -1) -> bytes:
        if size and size > _LARGEST_LIST_BYTES:
            raise FileError(self.name, _too_many_files())
        return super().read(size)


def unpack(path: Path, into: Path) -> None:
    """Makes the folder `into`, with the mod's own folders at its top. A zip that is refused leaves nothing."""
    try:
        if path.stat().st_size > LARGEST_MOD_BYTES:
            raise FileError(path, _too_large())
        with _BoundedFile(io.FileIO(path)) as file, zipfile.ZipFile(file) as archive:
            entries = _checked_entries(archive, path)
            into.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=into.parent, prefix=".unpacking-") as scratch:
                _extract(archive, entries, Path(scratch, "mod"))
                root = root_in(Path(scratch, "mod"))
                if not any(each.name.lower() in (*DATA_FOLDERS, manifest.FILE) for each in root.iterdir()):
                    raise FileError(path, holds_no_mod())
                root.rename(into)
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError):
        raise FileError(path, gettext("not a whole zip file")) from None
    except OSError as error:
        cause = gettext("could not be unpacked ({cause})").format(cause=(error.strerror or str(error)).lower())
        raise FileError(path, cause) from None


def pack(root: Path) -> bytes:
    """Only what the game could read, and without copies of our own files, which would hide our later ones."""
    picture = manifest.Manifest.of(root).picture_in(root)
    names = [name for name in names_in(root) if _belongs(root, name) or (root / name).resolve() == picture]
    if not any(name.partition("/")[0] in DATA_FOLDERS for name in names):
        raise FileError(root, gettext("holds nothing that differs from our own files"))
    content = io.BytesIO()
    try:
        if sum((root / name).stat().st_size for name in names) > LARGEST_MOD_BYTES:
            raise FileError(root, _too_large())
        with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            for name in progress.in_steps(names):
                _parts_of(name, root)
                archive.write(root / name, name)
    except OSError as error:
        raise WriteError(error.filename or root, (error.strerror or str(error)).lower()) from None
    return content.getvalue()


def holds_no_mod() -> str:
    return gettext("holds no mod: none of the folders shaders, models, assets and levels")


def _belongs(root: Path, name: str) -> bool:
    is_data = name.partition("/")[0] in DATA_FOLDERS and name.lower().endswith(DATA_SUFFIXES)
    ours = shipped_root() / name
    is_copy = ours.is_file() and filecmp.cmp(root / name, ours, shallow=False)
    return (is_data or is_paperwork(name) or name == manifest.FILE) and not is_copy


def _checked_entries(archive: zipfile.ZipFile, path: Path) -> dict[tuple[str, ...], zipfile.ZipInfo]:
    listed, entries = archive.infolist(), {}
    if len(listed) > 2 * MOST_FILES or sum(not entry.filename.endswith("/") for entry in listed) > MOST_FILES:
        raise FileError(path, _too_many_files())
    if sum(entry.file_size for entry in listed) > LARGEST_MOD_BYTES:  # zipfile inflates none past its stated size
        raise FileError(path, _too_large())
    for entry in listed:
        name = _name_of(entry)
        parts = _parts_of(name, path)
        if stat.S_IFMT(entry.external_attr >> 16) not in (0, stat.S_IFREG, stat.S_IFDIR):
            raise FileError(path, gettext("is a link; a mod may hold only files"), name)
        if entry.flag_bits & _ENCRYPTED:
            raise FileError(path, gettext("has a password; zip it again without one"))
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise FileError(path, gettext("uses an unusual compression; zip it again with Deflate"))
        if parts and not (name.endswith("/") or any(map(is_litter, parts))):
            entries[parts] = entry
    return entries


def _name_of(entry: zipfile.ZipInfo) -> str:
    return entry.filename.replace("\\", "/")


def _parts_of(name: str, source: Path) -> tuple[str, ...]:
    parts = tuple(part for part in name.split("/") if part not in ("", "."))
    if name.startswith("/") or ".." in parts or ":" in name:
        raise FileError(source, gettext("would be written outside the mod's folder"), name)
    if len(parts) > _DEEPEST or any(_UNPORTABLE.fullmatch(part) and not is_litter(part) for part in parts):
        if not any(map(is_litter, parts)) and not name.endswith("Icon\r"):  # a Mac's picture for a folder
            raise FileError(source, gettext("is not a name that a file can have on every system"), name)
        return ()
    return parts


def _extract(archive: zipfile.ZipFile, entries: dict[tuple[str, ...], zipfile.ZipInfo], into: Path) -> None:
    into.mkdir()
    done, total = 0, sum(entry.file_size for entry in entries.values())
    for parts, entry in entries.items():
        target = into.joinpath(*parts)
        target.parent.mkdir(parents=True, exist_ok=True)
        with archive.open(entry) as packed, target.open("wb") as unpacked:
            while chunk := packed.read(_CHUNK_BYTES):
                done += unpacked.write(chunk)
                progress.report(done / total)


def _too_large() -> str:
    return gettext("is larger than {size} MB when unpacked").format(size=LARGEST_MOD_BYTES >> 20)


def _too_many_files() -> str:
    return gettext("holds more than {count:,} files").format(count=MOST_FILES)
