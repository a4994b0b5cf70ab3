"""Something to send to a friend, as a share code and as a file."""

from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from game.core.errors import FileError
from game.core.files import read_text
from game.core.storage import write_bytes, write_document


@dataclass(frozen=True)
class Shareable:
    code: str
    data: dict[str, Any]
    """The same thing as a JSON file."""
    path: Path
    """Where it is exported to, unless the player chooses."""

    def export(self) -> Path:
        """Writes the file, and its code beside it. They take a number rather than replace something else."""
        for number in count(1):
            path = self.path.with_stem(f"{self.path.stem}-{number}") if number > 1 else self.path
            if not path.exists() or self._is_in(path.with_suffix(".txt")):
                break
        write_document(path, self.data, keep_previous=False)
        write_bytes(path.with_suffix(".txt"), f"{self.code}\n".encode(), keep_previous=False)
        return path

    def _is_in(self, path: Path) -> bool:
        try:
            return read_text(path).strip() == self.code
        except FileError:
            return False
