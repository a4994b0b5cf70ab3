"""Finds the files that have been saved. It polls, because that alone survives every editor and file system."""

import contextlib
import os
import time
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.core.paths import DATA_SUFFIXES

_COARSEST_FILE_TIME_S = 2.5
"""FAT stamps files to two seconds, so a file this young can change again without its time or size changing."""
_SETTLE_S = 0.004
_LARGEST_COMPARED_BYTES = 1 << 20


class _State(NamedTuple):
    stamp: tuple[int, int, int]
    """Time, size and inode."""
    checksum: int | None


class Watch:
    """Watches files, and folders at any depth. A file is reported once two looks in a row agree about it."""

    def __init__(self, places: list[Path]) -> None:
        self._places = places
        self._states = dict(self._look({}))
        self._unsettled: set[str] = set()

    def add(self, place: Path) -> None:
        self._places = [*self._places, place]
        self._states = dict(self._look({})) | self._states

    def saved(self) -> list[Path]:
        changed = self._changes()
        changing: set[str] = set()
        if changed:
            time.sleep(_SETTLE_S)
            # An editor that saves by rename, or by truncating, leaves nothing there for a moment.
            changing = self._changes() | {path for path in changed if not self._has_content(path)}
        settled, self._unsettled = (self._unsettled | changed) - changing, changing
        return [Path(path) for path in sorted(settled)]

    def _changes(self) -> set[str]:
        before, self._states = self._states, dict(self._look(self._states))
        return {path for path in before.keys() | self._states.keys() if _differ(before, self._states, path)}

    def _has_content(self, path: str) -> bool:
        return path in self._states and self._states[path].stamp[1] > 0

    def _look(self, before: dict[str, _State]) -> Iterator[tuple[str, _State]]:
        now_s = time.time()
        for place in self._places:
            for path, status in _files(str(place)):
                young = abs(now_s - status.st_mtime) < _COARSEST_FILE_TIME_S
                compared = young and status.st_size <= _LARGEST_COMPARED_BYTES
                # A file that has just come of age is compared once more, in case it changed since the last look.
                owed = path in before and before[path].checksum is not None
                checksum = _checksum(path) if compared or owed else None
                if owed and not compared and checksum == before[path].checksum:
                    checksum = None
                yield path, _State((status.st_mtime_ns, status.st_size, status.st_ino), checksum)


def _differ(before: dict[str, _State], after: dict[str, _State], path: str) -> bool:
    old, new = before.get(path), after.get(path)
    if old is None or new is None or old.stamp != new.stamp:
        return True
    return None not in (old.checksum, new.checksum) and old.checksum != new.checksum


def _files(place: str) -> Iterator[tuple[str, os.stat_result]]:
    """With plain strings: paths would cost more than the system calls do."""
    try:
        entries = list(os.scandir(place))
    except NotADirectoryError:
        with contextlib.suppress(OSError):
            yield place, Path(place).stat()
        return
    except OSError:
        return
    for entry in entries:
        try:
            if entry.name.startswith("."):  # editors' drafts and locks
                continue
            if entry.is_dir(follow_symlinks=False):
                yield from _files(entry.path)
            elif entry.name.lower().endswith(DATA_SUFFIXES):
                yield entry.path, entry.stat()
        except OSError:  # it was renamed as we looked
            continue


def _checksum(path: str) -> int:
    try:
        return zlib.crc32(Path(path).read_bytes())
    except OSError:
        return 0
