"""The one reader of JSON and TOML, for levels, saves, drawings, designs and replays."""

import codecs
import difflib
import json
import math
import re
import sys
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
import msgspec.inspect

from game.core.errors import FileError, NewerFileError

LARGEST_FILE_BYTES = 16 * 1024 * 1024
DEEPEST_NESTING = 32
LARGEST_NUMBER = 2**63 - 1
FARTHEST_PX = 20_000

Coordinate = Annotated[float, msgspec.Meta(ge=-FARTHEST_PX, le=FARTHEST_PX)]
"""A position in a file. The bounds refuse what lies far outside every world."""

T = TypeVar("T")


@dataclass(frozen=True)
class Document:
    """A parsed file that has not yet been given a type."""

    source: str
    data: dict[str, Any]

    @property
    def format(self) -> str:
        """The file's own word for what it is, or "" for a file that is not ours."""
        return str(self.data.get("format", "")).strip().lower()

    def decode(self, kind: type[T], format: str, version: int, *, warn_of_typos: bool = False) -> T:
        """Checks that this is `format`, at `version` or older, and builds `kind` from it."""
        if self.format != format:
            found = f'"{self.format}"' if self.format else "none"
            raise FileError(self.source, f'expected "{format}", found {found}', "format")
        self.check_version(version)
        value = convert(self.data, kind, self.source)
        if warn_of_typos:
            body = {key: item for key, item in self.data.items() if key not in ("format", "version")}
            for warning in _unknown_keys(body, msgspec.inspect.type_info(kind), ""):
                print(f"cutaway: warning: {self.source}: {warning}", file=sys.stderr)
        return value

    def check_version(self, newest: int) -> None:
        version = self.data.get("version")
        if isinstance(version, bool) or not isinstance(version, int) or version < 1:
            raise FileError(self.source, "must be a whole number from 1 up", "version")
        if version > newest:
            cause = f"{version} needs a newer Cutaway; this one reads up to {newest}"
            raise NewerFileError(self.source, cause, "version")


def convert(data: object, kind: type[T], source: str, place: str = "") -> T:
    """Builds a dataclass or Struct from plain data, or says where the data is wrong."""
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        cause, _, where = str(error).partition(" - at `$")
        cause = cause.replace("`", "")
        raise FileError(source, cause[:1].lower() + cause[1:], (place + where.rstrip("`")).lstrip(".")) from None


def read_text(path: Path) -> str:
    """A text file as UTF-8 or UTF-16, with or without a BOM, with plain newlines."""
    try:
        with path.open("rb") as file:
            raw = file.read(LARGEST_FILE_BYTES + 1)
    except OSError as error:
        raise FileError(path, (error.strerror or "cannot be read").lower()) from error
    if len(raw) > LARGEST_FILE_BYTES:
        raise FileError(path, "larger than 16 MB")
    try:
        text = raw.decode(json.detect_encoding(raw)).removeprefix(codecs.BOM_UTF8.decode())
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise FileError(path, "not UTF-8 or UTF-16 text; save it as UTF-8", f"line {line}") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_document(path: Path) -> Document:
    return parse_document(read_text(path), str(path), toml=path.suffix.lower() == ".toml")


def parse_document(text: str, source: str, *, toml: bool = False) -> Document:
    if not text.strip():
        raise FileError(source, "is empty")
    try:
        data = tomllib.loads(text) if toml else json.loads(text)
    except json.JSONDecodeError as error:
        raise FileError(source, f"not valid JSON ({error.msg})", f"line {error.lineno}, column {error.colno}") from None
    except tomllib.TOMLDecodeError as error:
        cause, _, place = str(error).partition(" (at ")
        raise FileError(source, f"not valid TOML ({cause})", place.rstrip(")")) from None
    except RecursionError:
        raise FileError(source, f"nested more than {DEEPEST_NESTING} deep") from None
    except ValueError:
        raise FileError(source, "holds a number that is too long") from None
    if not isinstance(data, dict):
        raise FileError(source, "must hold one object, in braces")
    _refuse_wild_values(data, source, ())
    return Document(source, data)


def _refuse_wild_values(container: dict[str, Any] | list[Any], source: str, trail: tuple[str | int, ...]) -> None:
    if len(trail) >= DEEPEST_NESTING:
        raise FileError(source, f"nested more than {DEEPEST_NESTING} deep")
    items: Any = container.items() if isinstance(container, dict) else enumerate(container)
    for key, value in items:
        if isinstance(value, dict | list):
            _refuse_wild_values(value, source, (*trail, key))
        elif isinstance(value, float) and not math.isfinite(value):
            raise FileError(source, "must be a finite number", _place((*trail, key)))
        elif isinstance(value, int) and abs(value) > LARGEST_NUMBER:
            raise FileError(source, "is too large a number", _place((*trail, key)))
        elif isinstance(value, str) and re.search("[\ud800-\udfff]", value):
            raise FileError(source, "holds half of a Unicode character", _place((*trail, key)))


def _place(trail: tuple[str | int, ...]) -> str:
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in trail).lstrip(".")


def _unknown_keys(data: object, kind: msgspec.inspect.Type, prefix: str) -> Iterator[str]:
    """One warning for each key that the type has no field for."""
    match kind:
        case msgspec.inspect.DataclassType() | msgspec.inspect.StructType() if isinstance(data, dict):
            fields = {field.encode_name: field.type for field in kind.fields}
            for key, value in data.items():
                if key in fields:
                    yield from _unknown_keys(value, fields[key], f"{prefix}{key}.")
                else:
                    guess = difflib.get_close_matches(key.lower(), fields, n=1)
                    yield f"{prefix}{key}: unknown key, ignored" + (f"; did you mean {guess[0]}?" if guess else "")
        case msgspec.inspect.CollectionType() if isinstance(data, list):
            for index, item in enumerate(data):
                yield from _unknown_keys(item, kind.item_type, f"{prefix.rstrip('.')}[{index}].")
        case msgspec.inspect.UnionType():
            for option in kind.types:
                yield from _unknown_keys(data, option, prefix)
