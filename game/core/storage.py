"""The one writer, and the saves that are built on it."""

import contextlib
import json
import os
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, TypeVar

import filelock
import msgspec

from game.core.errors import FileError, NewerFileError, WriteError
from game.core.files import read_document
from game.core.paths import home
from game.core.words import gettext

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
        raise WriteError(path, (error.strerror or str(error)).lower()) from error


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
    unsaved: "dict[Path, tuple[Save[Any], list[Callable[[Any], Any]]]]" = field(default_factory=dict)
    """The changes that have not reached the disk, oldest first. They outlive the screen that made them."""

    def tell(self, notice: str) -> None:
        if notice not in self.notices:
            self.notices.append(notice)

    def saves_in(self, name: str) -> list[Path]:
        """The files in one of our folders, with those that are waiting to be written there."""
        folder = self.folder / name
        paths = {path for path in self.unsaved if path.parent == folder}
        try:
            paths.update(folder.iterdir())
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self.tell(gettext("The folder {name} cannot be read ({cause}).").format(name=name, cause=error.strerror))
        return sorted(paths)

    def catch_up(self) -> None:
        """Tries the saves that failed again. The player has been told of them, so only success is news."""
        for save, _ in list(self.unsaved.values()):
            told = self.notices[:]
            saved = save.retry()
            self.notices[:] = told
            if saved:
                self.tell(gettext("{name} is saved now.").format(name=save.title))

    @contextlib.contextmanager
    def locked(self) -> Iterator[None]:
        """Keeps a second copy of the game from changing a save between our read and our write."""
        with contextlib.ExitStack() as stack:
            # A folder that cannot hold the lock cannot be written to either, and the write reports that.
            with contextlib.suppress(OSError):
                self.folder.mkdir(parents=True, exist_ok=True)
                stack.enter_context(filelock.FileLock(self.folder / ".lock"))
            yield


class Save(Generic[T]):
    """One typed file in the player's folder. It never raises: failures become notices."""

    def __init__(
        self, storage: Storage, name: str, kind: type[T], format: str, version: int = 1, *, title: str = ""
    ) -> None:
        self.path = storage.folder / name
        self.title = title or self.path.name
        """What the player is told could not be saved."""
        self._storage, self._kind, self._format, self._version = storage, kind, format, version
        self._untouchable = False

    def load(self) -> T | None:
        """What was saved, or None, with any changes on top that could not be saved yet."""
        value = self._read()
        for change in self._unsaved:
            value = change(value)
        return value

    def write(self, value: T) -> bool:
        """Whether it reached the disk. If not, it is still what `load` gives until the program ends."""
        self._storage.unsaved[self.path] = (self, [lambda _: value])
        return self.retry()

    def update(self, change: Callable[[T | None], T]) -> T:
        """Saves `change(what is saved now)`, so that two running copies both keep their progress.

        Until it is saved, `change` is called again at every `load`, so it must always mean the same.
        """
        with self._storage.locked():
            value = change(self.load())
            self._storage.unsaved[self.path] = (self, [*self._unsaved, change])
            self._write(value)
            return value

    def retry(self) -> bool:
        with self._storage.locked():
            return self._write(self.load())

    def delete(self) -> None:
        self._storage.unsaved.pop(self.path, None)
        try:
            previous_copy(self.path).unlink(missing_ok=True)
            self.path.unlink(missing_ok=True)
        except OSError as error:
            self._tell(gettext("{name} could not be deleted ({cause})."), self.path.name, error.strerror)

    @property
    def _unsaved(self) -> list[Callable[[T | None], T]]:
        return self._storage.unsaved.get(self.path, (self, []))[1]

    def _read(self) -> T | None:
        """A damaged file is set aside and its previous copy is tried."""
        self._untouchable = False
        for path in (self.path, previous_copy(self.path)):
            try:
                return read_document(path).decode(self._kind, self._format, self._version)
            except FileError as error:
                if isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
                    continue
                if isinstance(error, NewerFileError) or isinstance(error.__cause__, OSError):
                    self._untouchable = True
                    cause = f"{error.place} {error.cause}".strip()
                    self._tell(gettext("{name} is left as it is: {cause}."), path.name, cause)
                    return None
                self._set_aside(path)
        return None

    def _write(self, value: T | None) -> bool:
        if self._untouchable:
            self._tell(gettext("{name} could not be opened, so nothing was saved over it."), self.path.name)
            return False
        try:
            write_document(self.path, document_data(value, self._format, self._version))
        except FileError as error:
            self._tell(gettext("{name} could not be saved ({cause})."), self.title, error.cause)
            return False
        del self._storage.unsaved[self.path]
        return True

    def _set_aside(self, path: Path) -> None:
        number = 1
        while (aside := path.with_name(f"{path.name}.damaged-{number}")).exists():
            number += 1
        try:
            path.rename(aside)
        except OSError:
            self._untouchable = True
            self._tell(gettext("{name} is damaged, and is left as it is."), path.name)
        else:
            damaged = gettext("{name} was damaged. It is kept as {copy}.")
            self._storage.tell(damaged.format(name=path.name, copy=aside.name))

    def _tell(self, notice: str, name: str, cause: str | None = None) -> None:
        self._storage.tell(notice.format(name=name, cause=cause))
