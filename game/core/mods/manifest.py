"""`mod.toml`: what a mod says of itself."""

import json
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from game.core.files import Document, read_document
from game.core.storage import write_bytes

FILE = "mod.toml"
FORMAT = "cutaway.mod"
LONGEST_NAME = 60
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg")


@dataclass(frozen=True)
class Manifest:
    name: str = ""
    author: str = ""
    picture: str = ""
    """A file in the mod."""

    @classmethod
    def of(cls, root: Path, default_name: str = "", *, warn_of_typos: bool = False) -> "Manifest":
        """A mod needs no manifest, and a manifest needs no `format` or `version`."""
        written = cls()
        if (root / FILE).exists():
            document = read_document(root / FILE)
            whole = Document(document.source, {"format": FORMAT, "version": 1, **document.data})
            written = whole.decode(cls, FORMAT, 1, warn_of_typos=warn_of_typos)
        return replace(written, name=_line(written.name) or _line(default_name), author=_line(written.author))

    @classmethod
    def named(cls, name: str) -> "Manifest":
        return cls(_line(name))

    def picture_in(self, root: Path) -> Path | None:
        """Its picture, if that is a file inside the mod."""
        if not (self.picture.lower().endswith(PICTURE_SUFFIXES) and self.picture.isprintable()):
            return None
        path = (root / self.picture.replace("\\", "/")[:200]).resolve()
        return path if path.is_relative_to(root.resolve()) and path.is_file() else None

    def save(self, root: Path) -> None:
        fields = {"format": FORMAT, "version": 1, **asdict(self)}
        lines = (f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in fields.items())
        write_bytes(root / FILE, "".join(lines).encode(), keep_previous=False)


def _line(text: str) -> str:
    return "".join(filter(str.isprintable, " ".join(text.split())))[:LONGEST_NAME]
