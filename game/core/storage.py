"""The one writer, and the saves that are built on it."""

import contextlib
import json
import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from game.core.errors import FileError, NewerFileError
from game.core.files import read_document
from game.core.paths import home

T = TypeVar("T")


def document_data(value: object, format: str, version: int) -> dict[str, Any]:
    """A dataclass, Struct or dict as the plain data of one of our files."""
    return {"format": format, "version": version, **msgspec.to_builtins(value)}


def write_document(path: Path, data: dict[str, Any], *, keep_previous: bool = True) -> None:
    """Writes JSON with one top-level key a line."""
    lines = (
        f"{json.dumps(key)}: {json.dumps(item, ensure_ascii=False, allow_nan=False)}" for key, item in data.items()
    )
    write_bytes(path, ("{" + ",\n ".join(lines) + "}\n").encode(), keep_previous=keep_previous)


def write_bytes(path: Path, content: bytes, *, keep_previous: bool = True) -> None:
    """Replaces a file so that, whenever the power fails, it holds all of the old or all of the new."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if keep_previous and path.is_file():
            _replace(previous_copy(path), path.read_bytes())
        _replace(path, content)
    except OSError as error:
        raise FileError(path, f"could not be saved ({(error.strerror or str(error)).lower()})") from error


def previous_copy(path: Path) -> Path:
    return path.with_name(path.name + ".bak")


def _replace(path: Path, content: bytes) -> None:
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=".saving-", suffix=".tmp")
    draft = Path(name)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.chmod(0o644)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@dataclass
class Storage:
    """The player's folder. What goes wrong in it lands in `notices`, which the shell shows."""

    folder: Path = field(default_factory=home)
    notices: list[str] = field(default_factory=list)

    def tell(self, notice: str) -> None:
        if notice not in self.notices:
            self.notices.append(notice)

    @contextlib.contextmanager
    def locked(self) -> Iterator[None]:
        """Keeps a second copy of the game from changing a save between our read and our write."""
        with contextlib.ExitStack() as stack:
            # A folder that cannot hold the lock cannot be written to either, and the write reports that.
            with contextlib.suppress(OSError):
                self.folder.mkdir(parents=True, exist_ok=True)
                lock = stack.enter_context((self.folder / ".lock").open("ab"))
                if sys.platform == "win32":
                    import msvcrt

                    msvcrt.locking(lock.fileno(), msvcrt.LK_LOCK, 1)
                    stack.callback(msvcrt.locking, lock.fileno(), msvcrt.LK_UNLCK, 1)
                else:
                    import fcntl

                    fcntl.flock(lock, fcntl.LOCK_EX)
            yield


class Save(Generic[T]):
    """One typed file in the player's folder. It never raises: failures become notices."""

    def __init__(self, storage: Storage, name: str, kind: type[T], format: str, version: int = 1) -> None:
        self.path = storage.folder / name
        self._storage, self._kind, self._format, self._version = storage, kind, format, version
        self._untouchable = False
        self._unsaved: T | None = None

    def load(self) -> T | None:
        """What was saved, or None. A damaged file is set aside and its previous copy is tried."""
        if self._unsaved is not None:
            return self._unsaved
        self._untouchable = False
        for path in (self.path, previous_copy(self.path)):
            try:
                return read_document(path).decode(self._kind, self._format, self._version)
            except FileError as error:
                if isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
                    continue
                if isinstance(error, NewerFileError) or isinstance(error.__cause__, OSError):
                    self._untouchable = True
                    self._storage.tell(f"{path.name} is left as it is: {error.place} {error.cause}.".replace("  ", " "))
                    return None
                self._set_aside(path)
        return None

    def write(self, value: T) -> bool:
        """Whether it reached the disk. If not, it is still what `load` gives until the game ends."""
        with self._storage.locked():
            self.load()
            return self._write(value)

    def update(self, change: Callable[[T | None], T]) -> T:
        """Saves `change(what is saved now)`, so that two running copies both keep their progress."""
        with self._storage.locked():
            value = change(self.load())
            self._write(value)
            return value

    def delete(self) -> None:
        self._unsaved = None
        try:
            previous_copy(self.path).unlink(missing_ok=True)
            self.path.unlink(missing_ok=True)
        except OSError as error:
            self._storage.tell(f"{self.path.name} could not be deleted ({error.strerror}).")

    def _write(self, value: T) -> bool:
        self._unsaved = value
        if self._untouchable:
            self._storage.tell(f"{self.path.name} could not be opened, so nothing was saved over it.")
            return False
        try:
            write_document(self.path, document_data(value, self._format, self._version))
        except FileError as error:
            self._storage.tell(f"{self.path.name} {error.cause}.")
            return False
        self._unsaved = None
        return True

    def _set_aside(self, path: Path) -> None:
        number = 1
        while (aside := path.with_name(f"{path.name}.damaged-{number}")).exists():
            number += 1
        try:
            path.rename(aside)
        except OSError:
            self._untouchable = True
            self._storage.tell(f"{path.name} is damaged, and is left as it is.")
        else:
            self._storage.tell(f"{path.name} was damaged. It is kept as {aside.name}.")
