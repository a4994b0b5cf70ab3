"""The one reader of JSON and TOML, for levels, saves, drawings, designs and replays."""

import codecs
import json
import math
import re
import sys
import tomllib
from itertools import islice
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
import msgspec.inspect

from game.core.errors import FileError, NewerFileError, one_line
from game.core.rulesets import NEWEST_RULES
from game.core.spelling import plain, respelt, unknown_keys, with_plain_keys
from game.core.words import gettext

LARGEST_FILE_BYTES = 16 * 1024 * 1024
LONGEST_TOML = 128 * 1024
"""In characters. TOML is parsed in Python, a hundred times slower than JSON."""
MOST_VALUES = 500_000
MOST_KEYS = 10_000
DEEPEST_NESTING = 32
LARGEST_NUMBER = 2**63 - 1
FARTHEST_PX = 20_000

Coordinate = Annotated[float, msgspec.Meta(ge=-FARTHEST_PX, le=FARTHEST_PX)]
"""A position in a file. The bounds refuse what lies far outside every world."""

T = TypeVar("T")

_MOST_WARNINGS = 20
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")
_TOML_KEY = r"""(?:[\w-]+|"(?:[^"\\\n]|\\.)*"|'[^'\n]*')"""
_DEEP_TOML_KEY = re.compile(rf"\.(?:[ \t]*{_TOML_KEY}[ \t]*\.){{{DEEPEST_NESTING}}}")
"""`a.b.c...`, which takes tomllib a time that grows with the square of its length."""


class Document:
    """A parsed file that has not yet been given a type."""

    def __init__(self, source: str, data: dict[str, Any]) -> None:
        self.source, self.data = source, with_plain_keys(data)
        self.as_written = data
        """For the rare file whose own keys are names that a player chose."""

    @property
    def format(self) -> str:
        """The file's own word for what it is, or "" for a file that is not ours."""
        return plain(str(self.data.get("format", "")))

    def decode(self, kind: type[T], format: str, version: int, *, warn_of_typos: bool = False) -> T:
        """Checks that this is `format`, at `version` or older, and builds `kind` from it."""
        self.check_stamp(format, version)
        value = convert(self.data, kind, self.source)
        if warn_of_typos:
            body = {key: item for key, item in self.data.items() if key not in ("format", "version")}
            for warning in islice(unknown_keys(body, msgspec.inspect.type_info(kind)), _MOST_WARNINGS):
                print(f"cutaway: warning: {self.source}: {one_line(warning)}", file=sys.stderr)
        return value

    def check_stamp(self, format: str, version: int) -> None:
        if self.format != format:
            found = f'"{self.format}"' if self.format else gettext("none")
            cause = gettext('expected "{wanted}", found {found}').format(wanted=format, found=found)
            raise FileError(self.source, cause, "format")
        self.check_version(version)

    def check_version(self, newest: int) -> None:
        """Refuses a file that is of a later release, by its format's version or by its rules."""
        check_known(self.data.get("version"), newest, self.source, "version")
        if "rules" in self.data:
            check_known(self.data["rules"], NEWEST_RULES, self.source, "rules")


def check_known(number: object, newest: int, source: str, place: str) -> None:
    """Refuses the number of a version or a ruleset, unless it is from 1 to `newest`."""
    if isinstance(number, bool) or not isinstance(number, int) or number < 1:
        raise FileError(source, gettext("must be a whole number from 1 up"), place)
    if number > newest:
        cause = gettext("{number} needs a newer Cutaway; this one reads up to {newest}")
        raise NewerFileError(source, cause.format(number=number, newest=newest), place)


def convert(data: object, kind: type[T], source: str, place: str = "") -> T:
    """Builds a dataclass or Struct from plain data, or says where the data is wrong."""
    try:
        return msgspec.convert(respelt(data, kind), kind, str_keys=True)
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
        raise FileError(path, (error.strerror or gettext("cannot be read")).lower()) from error
    except ValueError:
        raise FileError(path, gettext("is not a name that a file can have")) from None
    if len(raw) > LARGEST_FILE_BYTES:
        raise FileError(path, gettext("larger than 16 MB"))
    try:
        text = raw.decode(json.detect_encoding(raw)).removeprefix(codecs.BOM_UTF8.decode())
    except UnicodeDecodeError as error:
        place = gettext("line {line}").format(line=raw.count(b"\n", 0, error.start) + 1)
        raise FileError(path, gettext("not UTF-8 or UTF-16 text; save it as UTF-8"), place) from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_document(path: Path) -> Document:
    return parse_document(read_text(path), str(path), toml=path.suffix.lower() == ".toml")


def parse_document(text: str, source: str, *, toml: bool = False) -> Document:
    if not text.strip():
        raise FileError(source, gettext("is empty"))
    _refuse_what_is_slow_to_parse(text, source, toml=toml)
    try:
        data = tomllib.loads(text) if toml else json.loads(text)
    except json.JSONDecodeError as error:
        cause = _lookalike_at(text[error.pos : error.pos + 1]) or error.msg
        place = gettext("line {line}, column {column}").format(line=error.lineno, column=error.colno)
        raise FileError(source, gettext("not valid JSON ({cause})").format(cause=cause), place) from None
    except tomllib.TOMLDecodeError as error:
        cause, _, place = str(error).partition(" (at ")
        if at := re.match(r"line (\d+), column (\d+)", place):
            cause = _lookalike_at(text.split("\n")[int(at[1]) - 1][int(at[2]) - 1 :]) or cause
        raise FileError(source, gettext("not valid TOML ({cause})").format(cause=cause), place.rstrip(")")) from None
    except RecursionError:
        raise _too_deep(source) from None
    except ValueError:
        raise FileError(source, gettext("holds a number that is too long")) from None
    if not isinstance(data, dict):
        raise FileError(source, gettext("must hold one object, in braces"))
    _refuse_wild_values(data, source, ())
    return Document(source, data)


def _lookalike_at(rest: str) -> str:
    """Web pages and word processors swap in characters that look right, so the place alone would not help."""
    if rest.startswith("\N{NO-BREAK SPACE}"):
        return gettext("a no-break space; type a plain one")
    return gettext("a curly quotation mark; type a straight one") if re.match("[\u2018-\u201e]", rest) else ""


def _refuse_what_is_slow_to_parse(text: str, source: str, *, toml: bool) -> None:
    if toml and len(text) > LONGEST_TOML:
        raise FileError(source, gettext("longer than {count:,} characters").format(count=LONGEST_TOML))
    if toml and _DEEP_TOML_KEY.search(text):
        raise _too_deep(source)
    if sum(map(text.count, ",[{")) > MOST_VALUES:
        raise FileError(source, gettext("holds more than {count:,} values").format(count=MOST_VALUES))


def _refuse_wild_values(container: dict[str, Any] | list[Any], source: str, trail: tuple[str | int, ...]) -> None:
    if len(trail) >= DEEPEST_NESTING:
        raise _too_deep(source)
    if isinstance(container, dict) and len(container) > MOST_KEYS:
        raise FileError(source, gettext("has more than {count:,} keys").format(count=MOST_KEYS), _place(trail))
    if isinstance(container, dict) and _HALF_A_CHARACTER.search("".join(container)):
        raise FileError(source, gettext("has a key that holds half of a Unicode character"), _place(trail))
    items: Any = container.items() if isinstance(container, dict) else enumerate(container)
    for key, value in items:
        if isinstance(value, (dict, list)):
            _refuse_wild_values(value, source, (*trail, key))
        elif isinstance(value, float) and not math.isfinite(value):
            raise FileError(source, gettext("must be a finite number"), _place((*trail, key)))
        elif isinstance(value, int) and abs(value) > LARGEST_NUMBER:
            raise FileError(source, gettext("is too large a number"), _place((*trail, key)))
        elif isinstance(value, str) and _HALF_A_CHARACTER.search(value):
            raise FileError(source, gettext("holds half of a Unicode character"), _place((*trail, key)))


def _too_deep(source: str) -> FileError:
    return FileError(source, gettext("nested more than {count} deep").format(count=DEEPEST_NESTING))


def _place(trail: tuple[str | int, ...]) -> str:
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in trail).lstrip(".")
