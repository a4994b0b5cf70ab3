"""Watches the data folders, and shows what an artist saves without a restart."""

import sys
from pathlib import Path

from game.core.errors import FileError
from game.core.paths import data_roots
from game.stage.stage import Stage

_POLL_S = 0.08


class LiveFiles:
    """It polls paths and compares contents, because editors save by rename and file times can be coarse."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._contents = self._read()
        self._since_poll_s = 0.0
        stage.before_present.append(self._poll)

    def _read(self) -> dict[str, bytes]:
        contents = {}
        for root in reversed(data_roots()):
            for path in (root / "shaders").rglob("*.*"):
                contents[path.relative_to(root / "shaders").as_posix()] = _content(path)
        return contents

    def _poll(self, dt: float) -> None:
        self._since_poll_s += dt
        if self._since_poll_s < _POLL_S:
            return
        self._since_poll_s = 0.0
        before, self._contents = self._contents, self._read()
        for name, content in self._contents.items():
            if content != before.get(name):
                errors: list[FileError] = self._stage.kit.shaders.reload(name)
                for error in errors[:1]:
                    print(f"cutaway: {error}", file=sys.stderr)
                    self._stage.notices.tell(str(error))
                self._stage.trace("reloaded", file=f"shaders/{name}", ok=not errors)


def _content(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError:
        return b""
