"""The one writer, and the saves that are built on it."""

import contextlib
import json
import os
import tempfile
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from game.core.entries import Leftovers, UnusableError, field_names, understand, whole_lines
from game.core.errors import FileError, NewerFileError, WriteError, one_line
from game.core.files import convert, parse_document, read_text
from game.core.paths import home
from game.core.spelling import plain
from game.core.words import gettext, ngettext

T = TypeVar("T")

NOT_UNDERSTOOD = "logs/not-understood.txt"
_STAMPS = ("format", "version", "rules", "rules_hash")
"""Keys that say what a file is. They are written afresh each time."""


def document_data(value: object, format: str, version: int) -> dict[str, Any]:
    """A dataclass, Struct or dict as the plain data of one of our files."""
    return {"format": format, "version": version, **msgspec.to_builtins(value, str_keys=True)}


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

    deferring: bool = False
    _writer: threading.Thread | None = None
    _failing: set[Path] = field(default_factory=set)
    _named: set[str] = field(default_factory=set)

    def tell(self, notice: str) -> None:
        if notice not in self.notices:
            self.notices.append(notice)

    def saves_in(self, name: str) -> list[Path]:
        """The files in one of our folders, with those that are waiting to be written there."""
        self.wait()
        folder = self.folder / name
        paths = {path for path in self.unsaved if path.parent == folder}
        try:
            paths.update(folder.iterdir())
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self.tell(gettext("The folder {name} cannot be read ({cause}).").format(name=name, cause=error.strerror))
        return sorted(paths)

    @contextlib.contextmanager
    def in_background(self) -> Iterator[None]:
        """What is saved in this block goes to the disk afterwards, in another thread, so that no frame waits for it."""
        self.wait()
        self.deferring = True
        try:
            yield
        finally:
            self.deferring = False
        if self.unsaved:
            self._writer = threading.Thread(target=self.catch_up, name="saving")
            self._writer.start()

    @property
    def writing(self) -> bool:
        return bool(self._writer and self._writer.is_alive())

    def wait(self) -> None:
        """Until the background thread has done. Whatever touches a save calls this first, and so needs no lock."""
        if self._writer and self._writer is not threading.current_thread():
            self._writer.join()

    def catch_up(self) -> None:
        """Writes the saves that are waiting. Of one that has failed before, only success is news."""
        self.wait()
        for path, (save, _) in list(self.unsaved.items()):
            failed_before = path in self._failing
            if save.retry(quietly=failed_before) and failed_before:
                self.tell(gettext("{name} is saved now.").format(name=save.title))

    def note_outcome(self, path: Path, *, saved: bool) -> None:
        if saved:
            del self.unsaved[path]
            self._failing.discard(path)
        else:
            self._failing.add(path)

    def name_once(self, path: Path, leftovers: Leftovers) -> None:
        """Tells the player of entries that were not understood, unless the log of them shows that we have."""
        log = self.folder / NOT_UNDERSTOOD
        lines = {f"{path.name}: {place!r}: {json.dumps(written)}": place for place, written in leftovers.listed()}
        if not lines.keys() - self._named:
            return
        with contextlib.suppress(OSError):
            self._named.update(log.read_text("utf-8", "replace").splitlines())
        if new := [line for line in lines if line not in self._named]:
            self._named.update(new)
            notice = ngettext(
                "In {name}, {count} entry is not understood, and is kept as it is: {places}.",
                "In {name}, {count} entries are not understood, and are kept as they are: {places}.",
                len(new),
            )
            places = one_line(", ".join(lines[line] for line in new))
            self.tell(notice.format(name=path.name, count=len(new), places=places))
            with contextlib.suppress(OSError):
                log.parent.mkdir(exist_ok=True)
                with log.open("a", encoding="utf-8") as file:
                    file.writelines(f"{line}\n" for line in new)

    @contextlib.contextmanager
    def locked(self) -> Iterator[None]:
        """Keeps a second copy of the game from changing a save between our read and our write."""
        import filelock  # it brings asyncio, which would slow every launch

        self.wait()
        with contextlib.ExitStack() as stack:
            # A folder that cannot hold the lock cannot be written to either, and the write reports that.
            with contextlib.suppress(OSError):
                self.folder.mkdir(parents=True, exist_ok=True)
                stack.enter_context(filelock.FileLock(self.folder / ".lock"))
            yield


@dataclass(frozen=True)
class _Found(Generic[T]):
    """A save as it was read."""

    value: T
    leftovers: Leftovers = field(default_factory=Leftovers)
    written: dict[str, Any] = field(default_factory=dict)


class Save(Generic[T]):
    """One typed file in the player's folder, read entry by entry. It never raises: failures become notices."""

    def __init__(
        self, storage: Storage, name: str, kind: type[T], format: str, version: int = 1, *, title: str = ""
    ) -> None:
        self.path = storage.folder / name
        self.title = title or self.path.name
        """What the player is told could not be saved."""
        self._storage, self._kind, self._format, self._version = storage, kind, format, version
        self._found: _Found[T] | None = None
        self._untouchable = self._quiet = False

    def load(self) -> T | None:
        """What was saved, or None, with any changes on top that could not be saved yet."""
        self._storage.wait()
        self._found = self._read()
        value = self._found.value if self._found else None
        for change in self._unsaved:
            value = change(value)
        return value

    def write(self, value: T) -> bool:
        """Whether it reached the disk, or is on its way. If not, it is what `load` gives until the program ends."""
        self._storage.wait()
        self._storage.unsaved[self.path] = (self, [lambda _: value])
        return self._storage.deferring or self.retry()

    def update(self, change: Callable[[T | None], T]) -> T:
        """Saves `change(what is saved now)`, so that two running copies both keep their progress.

        Until it is saved, `change` is called again at every `load`, so it must always mean the same.
        """
        with contextlib.nullcontext() if self._storage.deferring else self._storage.locked():
            value = change(self.load())
            self._storage.unsaved[self.path] = (self, [*self._unsaved, change])
            if not self._storage.deferring:
                self._write(value)
            return value

    def retry(self, *, quietly: bool = False) -> bool:
        self._quiet = quietly
        with self._storage.locked():
            saved = self._write(self.load())
        self._quiet = False
        return saved

    def delete(self) -> None:
        self._storage.wait()
        self._storage.unsaved.pop(self.path, None)
        try:
            previous_copy(self.path).unlink(missing_ok=True)
            self.path.unlink(missing_ok=True)
        except OSError as error:
            self._tell(gettext("{name} could not be deleted ({cause})."), self.path.name, error.strerror)

    @property
    def _unsaved(self) -> list[Callable[[T | None], T]]:
        return self._storage.unsaved.get(self.path, (self, []))[1]

    def _read(self) -> _Found[T] | None:
        self._untouchable = False
        text = ""
        try:
            text = read_text(self.path)
            found = self._understand(text)
        except FileError as error:
            if isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
                # A previous copy with no save beside it is of a deleted file, unless we set that file aside.
                return self._previous() if self._aside(1).exists() else None
            if isinstance(error, NewerFileError) or isinstance(error.__cause__, OSError):
                self._untouchable = True
                cause = f"{error.place} {error.cause}".strip()
                self._tell(gettext("{name} is left as it is: {cause}."), self.path.name, cause)
                return None
            return self._rescue(text, error)
        self._storage.name_once(self.path, found.leftovers)
        return found

    def _understand(self, text: str, *, previous_helps: bool = True) -> _Found[T]:
        document = parse_document(text, str(self.path))
        document.check_stamp(self._format, self._version)
        fields = field_names(self._kind)
        body = {key: item for key, item in document.as_written.items() if plain(key) not in {*_STAMPS} - {*fields}}
        with contextlib.suppress(FileError):
            value = convert(document.data, self._kind, document.source)
            if not fields or _as_json(value) == body:
                return _Found(value, written=document.as_written)
        try:
            usable, leftovers = understand(body, self._kind)
        except UnusableError:
            return _Found(convert(document.data, self._kind, document.source))  # which says why not
        if previous_helps and (spoilt := leftovers.own.keys() & fields) and (previous := self._previous()):
            usable |= {key: item for key, item in _as_json(previous.value).items() if key in spoilt}
        return _Found(convert(usable, self._kind, document.source), leftovers, document.as_written)

    def _previous(self) -> _Found[T] | None:
        try:
            found = self._understand(read_text(previous_copy(self.path)), previous_helps=False)
        except FileError:
            return None
        return _Found(found.value, found.leftovers)

    def _rescue(self, text: str, error: FileError) -> _Found[T] | None:
        """Sets a damaged file aside. What can be read of it is laid over its previous copy, and saved in its place."""
        found = self._previous()
        fields = field_names(self._kind)
        lines = whole_lines(text, fields) if self._format in text else {}
        spoilt = [name for name in fields if lines and name in text and name not in lines]
        if not self._set_aside(error, spoilt):
            return found
        stamp = {"format": self._format, "version": self._version}
        if lines:
            with contextlib.suppress(FileError):
                data = {**stamp, **(self._data(found.value, found) if found else {}), **lines}
                found = self._understand(json.dumps(data))
                write_document(self.path, data, keep_previous=False)
        return found

    def _data(self, value: T | None, found: _Found[T] | None) -> dict[str, Any]:
        data = document_data(value, self._format, self._version)
        if found and found.leftovers:
            data = found.leftovers.put_back(_as_json(found.value), _as_json(data))
        return data

    def _write(self, value: T | None) -> bool:
        """Follows a `load`, under the lock."""
        saved = False
        if self._untouchable:
            self._tell(gettext("{name} could not be opened, so nothing was saved over it."), self.path.name)
        else:
            try:
                data = self._data(value, self._found)
                if not (self._found and self._found.written == _as_json(data)):
                    write_document(self.path, data)
                saved = True
            except FileError as error:
                self._tell(gettext("{name} could not be saved ({cause})."), self.title, error.cause)
        self._storage.note_outcome(self.path, saved=saved)
        return saved

    def _aside(self, number: int) -> Path:
        return self.path.with_name(f"{self.path.name}.damaged-{number}")

    def _set_aside(self, error: FileError, spoilt: list[str]) -> bool:
        aside = next(path for number in count(1) if not (path := self._aside(number)).exists())
        try:
            self.path.rename(aside)
        except OSError:
            self._untouchable = True
            self._tell(gettext("{name} is damaged, and is left as it is."), self.path.name)
            return False
        damaged = gettext("{name} was damaged ({cause}). It is kept as {copy}.")
        cause = ": ".join(filter(None, (", ".join(spoilt), error.place, error.cause)))
        self._storage.tell(damaged.format(name=self.path.name, cause=cause, copy=aside.name))
        return True

    def _tell(self, notice: str, name: str, cause: str | None = None) -> None:
        if not self._quiet:
            self._storage.tell(notice.format(name=name, cause=cause))


def _as_json(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))
