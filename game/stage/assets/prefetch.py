"""Reads art on a second thread before it is wanted. Most of that time goes on PNGs, which free the interpreter."""

import contextlib
from collections.abc import Callable
from concurrent.futures import Future
from concurrent.futures.thread import ThreadPoolExecutor  # by its full name, which the freezer can follow
from pathlib import Path
from typing import Generic, TypeVar

from game.stage.linux_malloc import close_the_break

T = TypeVar("T")
_reader = ThreadPoolExecutor(1, "art")


class Prefetcher(Generic[T]):
    def __init__(self, read: Callable[[Path], T]) -> None:
        self._read = read
        self._started: dict[Path, tuple[int | None, Future[T]]] = {}

    def start(self, path: Path) -> None:
        if close_the_break() and path not in self._started:
            self._started[path] = _saved_at(path), _reader.submit(self._read, path)

    def is_read(self, path: Path) -> bool:
        return path in self._started and self._started[path][1].done()

    def drop(self, path: Path) -> None:
        """It is not wanted after all."""
        if path in self._started:
            self._started.pop(path)[1].cancel()

    def take(self, path: Path) -> T:
        """Waits if the file is being read, and reads it here if its turn has not come or it was edited since."""
        saved_at, reading = self._started.pop(path, (None, None))
        if reading and not reading.cancel() and saved_at == _saved_at(path):
            return reading.result()
        return self._read(path)


def _saved_at(path: Path) -> int | None:
    with contextlib.suppress(OSError):
        return path.stat().st_mtime_ns
    return None
