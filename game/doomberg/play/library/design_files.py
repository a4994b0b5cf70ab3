"""Design files: ours, the browser game's, and a dump of the browser's storage."""

import math
import re
from dataclasses import dataclass, replace
from typing import Any

from game.core.errors import FileError
from game.core.files import Document, convert, parse_document
from game.core.spelling import plain, with_plain_keys
from game.core.storage import document_data
from game.doomberg.sim.design import MOST_PARTS, Angle, Contraption, Kind, Part

FORMAT = "cutaway.design"
VERSION = 1
BROWSER_VERSION = 1
BROWSER_PREFIX = "doomberg_"
LONGEST_NAME = 30
MOST_IN_A_DUMP = 200

_KINDS = frozenset(Kind)
_CONTROL_CODE = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_BLANKS_IN_FRONT = re.compile(r"^[\s\x00-\x1f\x7f-\x9f]+")


@dataclass(frozen=True)
class _Turn:
    """What a level maker may write in place of `angle`."""

    degrees: Angle


def tidy_text(text: str, longest: int) -> str:
    """On one line and of a length that fits, otherwise as typed."""
    kept = _BLANKS_IN_FRONT.sub("", text, count=1)[:longest]
    return _CONTROL_CODE.sub(" ", kept).strip()


def tidy_name(name: str) -> str:
    return tidy_text(name, LONGEST_NAME)


def design_data(contraption: Contraption) -> dict[str, Any]:
    return document_data(contraption, FORMAT, VERSION)


def holds_designs(document: Document) -> bool:
    if document.format:
        return document.format == FORMAT
    return "objects" in document.data or any(key.startswith(BROWSER_PREFIX) for key in document.data)


def designs_in(document: Document) -> list[Contraption]:
    """Every design in a file: at least one."""
    if not holds_designs(document):
        raise FileError(document.source, "not a Doomberg design")
    if document.format:
        document.check_version(VERSION)
        return [contraption_from(document.data, document.source)]
    return [_browser_design(document)] if "objects" in document.data else _storage_dump(document)


def contraption_from(data: dict[str, Any], source: str) -> Contraption:
    data = with_plain_keys(data)
    contraption = convert({**data, "parts": ()}, Contraption, source)
    return replace(contraption, name=tidy_name(contraption.name), parts=parts_from(data, "parts", source))


def parts_from(data: dict[str, Any], key: str, source: str) -> tuple[Part, ...]:
    if key not in data:
        raise FileError(source, "is missing", key)
    entries = convert(data[key], list[dict[str, Any]], source, key)
    if len(entries) > MOST_PARTS:
        raise FileError(source, f"holds {len(entries)} parts, and the most is {MOST_PARTS}", key)
    parts = []
    for index, entry in enumerate(map(with_plain_keys, entries)):
        place, kind = f"{key}[{index}]", plain(str(entry.get("type", "")))
        if kind not in _KINDS:
            raise FileError(source, f'"{kind[:LONGEST_NAME]}" is not one of {", ".join(Kind)}', f"{place}.type")
        part = convert({**entry, "type": kind}, Part, source, place)
        if "degrees" in entry:
            part = replace(part, angle=math.radians(convert(entry, _Turn, source, place).degrees))
        parts.append(part)
    return tuple(parts)


def _browser_design(document: Document, name: str = "") -> Contraption:
    if "version" in document.data:
        document.check_version(BROWSER_VERSION)
    name = name or convert(document.data.get("name") or "", str, document.source, "name")
    return Contraption(tidy_name(name), parts_from(document.data, "objects", document.source))


def _storage_dump(dump: Document) -> list[Contraption]:
    designs = []
    saves = {key: value for key, value in dump.as_written.items() if key.lower().startswith(BROWSER_PREFIX)}
    if len(saves) > MOST_IN_A_DUMP:
        raise FileError(dump.source, f"holds {len(saves)} saves, and the most is {MOST_IN_A_DUMP}")
    for key, value in saves.items():
        source = f"{dump.source}: {key}"
        if isinstance(value, str) and value.lstrip().startswith("{"):
            value = parse_document(value, source).data
        if isinstance(value, dict) and "objects" in (save := Document(source, value)).data:
            designs.append(_browser_design(save, key[len(BROWSER_PREFIX) :]))
    if not designs:
        raise FileError(dump.source, "holds no Doomberg designs")
    return designs
