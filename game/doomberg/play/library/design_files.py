"""Design files: ours, the browser game's, and a dump of the browser's storage."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from game.core.errors import FileError
from game.core.files import Document, convert, parse_document
from game.core.rulesets import FIRST_RULES, version_for
from game.core.spelling import plain, with_plain_keys
from game.core.storage import document_data
from game.core.words import gettext
from game.doomberg.sim.connections import first_fault
from game.doomberg.sim.crowding import MOST_OVERLAPS, is_too_crowded
from game.doomberg.sim.design import MOST_PARTS, Angle, Contraption, Kind, Part
from game.doomberg.sim.part_type import PartType
from game.doomberg.sim.parts import PARTS

FORMAT = "cutaway.design"
VERSION = 2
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
    return document_data(contraption, FORMAT, version_for(contraption.rules))


def holds_designs(document: Document) -> bool:
    if document.format:
        return document.format == FORMAT
    return "objects" in document.data or any(key.startswith(BROWSER_PREFIX) for key in document.data)


def designs_in(document: Document) -> list[Contraption]:
    """Every design in a file: at least one."""
    if not holds_designs(document):
        raise FileError(document.source, gettext("not a Doomberg design"))
    if document.format:
        document.check_version(VERSION)
        return [contraption_from(document.data, document.source)]
    return [_browser_design(document)] if "objects" in document.data else _storage_dump(document)


def contraption_from(data: dict[str, Any], source: str) -> Contraption:
    data = with_plain_keys(data)
    contraption = convert({**data, "parts": ()}, Contraption, source)
    parts = parts_from(data, "parts", source, contraption.rules)
    check_together(parts, source, "parts")
    return replace(contraption, name=tidy_name(contraption.name), parts=parts)


def parts_from(data: dict[str, Any], key: str, source: str, rules: int) -> tuple[Part, ...]:
    if key not in data:
        raise FileError(source, gettext("is missing"), key)
    entries = convert(data[key], list[dict[str, Any]], source, key)
    if len(entries) > MOST_PARTS:
        cause = gettext("holds {count} parts, and the most is {most}")
        raise FileError(source, cause.format(count=len(entries), most=MOST_PARTS), key)
    return tuple(_part(with_plain_keys(entry), source, f"{key}[{at}]", rules) for at, entry in enumerate(entries))


def check_together(parts: Sequence[Part], source: str, key: str, first: int = 0) -> None:
    """Refuses a machine whose ropes or wires make no sense, or that would choke the solver.

    `key` names the list in the file that holds the parts from `first` on.
    """
    if fault := first_fault(parts):
        raise FileError(source, fault[1], f"{key}[{fault[0] - first}]")
    if is_too_crowded(parts):
        cause = gettext("its parts lie inside each other in more than {count:,} places")
        raise FileError(source, cause.format(count=MOST_OVERLAPS), key)


def check_rules_allow(kind: Kind, rules: int, source: str, place: str) -> None:
    if (needed := PARTS[kind].first_rules) > rules:
        cause = gettext('"{kind}" needs a file with "version" 2 and "rules" {number}')
        raise FileError(source, cause.format(kind=kind, number=needed), place)


def _part(entry: dict[str, Any], source: str, place: str, rules: int) -> Part:
    kind = plain(str(entry.get("type", "")))
    if kind not in _KINDS:
        cause = gettext('"{word}" is not one of {choices}')
        raise FileError(source, cause.format(word=kind[:LONGEST_NAME], choices=", ".join(Kind)), f"{place}.type")
    declared = PARTS[Kind(kind)]
    check_rules_allow(declared.kind, rules, source, f"{place}.type")
    fields = {"type": kind, **{name: entry[name] for name in _fields_of(declared, rules) if name in entry}}
    if declared.connects and isinstance(fields.get("ends"), list | tuple) and len(fields["ends"]) == 2:
        fields = {"x": 0, "y": 0, **fields}
    part = convert(_with_text_ids(fields), Part, source, place)
    for name, stretch in (("length", declared.lengths), ("height", declared.heights)):
        if stretch and name in fields and not stretch.least <= getattr(part, name) <= stretch.most:
            cause = gettext("must be from {least:g} to {most:g}").format(least=stretch.least, most=stretch.most)
            raise FileError(source, cause, f"{place}.{name}")
    if "degrees" in entry:
        part = replace(part, angle=math.radians(convert(entry, _Turn, source, place).degrees))
    return part


def _fields_of(declared: PartType, rules: int) -> list[str]:
    """The fields that mean something for this kind. Others are ignored, as the browser game's `id` always was."""
    meant = {
        "id": rules > FIRST_RULES,
        "length": declared.lengths,
        "height": declared.heights,
        "flipped": declared.flips,
        **dict.fromkeys(("ends", "over", "slack"), declared.connects),
    }
    return ["x", "y", "angle", "link", *(name for name, wanted in meant.items() if wanted)]


def _with_text_ids(fields: dict[str, Any]) -> dict[str, Any]:
    """An id may be written as a whole number."""

    def text(name: object) -> object:
        return str(name) if type(name) is int else name

    lists = {key: list(map(text, fields[key])) for key in ("ends", "over") if isinstance(fields.get(key), list)}
    return {**fields, **lists, **({"id": text(fields["id"])} if "id" in fields else {})}


def _browser_design(document: Document, name: str = "") -> Contraption:
    if "version" in document.data:
        document.check_version(BROWSER_VERSION)
    name = name or convert(document.data.get("name") or "", str, document.source, "name")
    parts = parts_from(document.data, "objects", document.source, FIRST_RULES)
    check_together(parts, document.source, "objects")
    return Contraption(tidy_name(name), parts)


def _storage_dump(dump: Document) -> list[Contraption]:
    designs = []
    saves = {key: value for key, value in dump.as_written.items() if key.lower().startswith(BROWSER_PREFIX)}
    if len(saves) > MOST_IN_A_DUMP:
        cause = gettext("holds {count} saves, and the most is {most}")
        raise FileError(dump.source, cause.format(count=len(saves), most=MOST_IN_A_DUMP))
    for key, value in saves.items():
        source = f"{dump.source}: {key}"
        if isinstance(value, str) and value.lstrip().startswith("{"):
            value = parse_document(value, source).data
        if isinstance(value, dict) and "objects" in (save := Document(source, value)).data:
            designs.append(_browser_design(save, key[len(BROWSER_PREFIX) :]))
    if not designs:
        raise FileError(dump.source, gettext("holds no Doomberg designs"))
    return designs
