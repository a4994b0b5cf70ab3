"""Design files: ours, the browser game's, and a dump of the browser's storage."""

import unicodedata
from dataclasses import replace
from typing import Any

from game.core.errors import FileError
from game.core.files import Document, convert, parse_document
from game.core.storage import document_data
from game.doomberg.sim.parts import MOST_PARTS, Contraption, Kind, Part

FORMAT = "cutaway.design"
VERSION = 1
BROWSER_VERSION = 1
BROWSER_PREFIX = "doomberg_"
LONGEST_NAME = 30


def tidy_name(name: str) -> str:
    """A name on one line and of a length that fits, otherwise as typed."""
    return "".join(" " if unicodedata.category(letter) == "Cc" else letter for letter in name).strip()[:LONGEST_NAME]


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
    contraption = convert({**data, "parts": ()}, Contraption, source)
    return replace(contraption, name=tidy_name(contraption.name), parts=_parts(data, "parts", source))


def _parts(data: dict[str, Any], key: str, source: str) -> tuple[Part, ...]:
    if key not in data:
        raise FileError(source, "is missing", key)
    entries = convert(data[key], list[dict[str, Any]], source, key)
    if len(entries) > MOST_PARTS:
        raise FileError(source, f"holds {len(entries)} parts, and the most is {MOST_PARTS}", key)
    parts = []
    for index, entry in enumerate(entries):
        place, kind = f"{key}[{index}]", str(entry.get("type", "")).strip().lower()
        if kind not in list(Kind):
            raise FileError(source, f'"{kind[:LONGEST_NAME]}" is not one of {", ".join(Kind)}', f"{place}.type")
        parts.append(convert({**entry, "type": kind}, Part, source, place))
    return tuple(parts)


def _browser_design(document: Document, name: str = "") -> Contraption:
    if "version" in document.data:
        document.check_version(BROWSER_VERSION)
    name = name or convert(document.data.get("name") or "", str, document.source, "name")
    return Contraption(tidy_name(name), _parts(document.data, "objects", document.source))


def _storage_dump(dump: Document) -> list[Contraption]:
    designs = []
    for key, value in dump.data.items():
        source = f"{dump.source}: {key}"
        if not key.startswith(BROWSER_PREFIX):
            continue
        if isinstance(value, str) and value.lstrip().startswith("{"):
            value = parse_document(value, source).data
        if isinstance(value, dict) and "objects" in value:
            designs.append(_browser_design(Document(source, value), key.removeprefix(BROWSER_PREFIX)))
    if not designs:
        raise FileError(dump.source, "holds no Doomberg designs")
    return designs
