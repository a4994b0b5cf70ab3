"""Reads a save entry by entry, and puts what it did not understand back when the save is written."""

import contextlib
import dataclasses
import functools
import json
import re
import types
import typing
from collections.abc import Collection, Iterator
from typing import Any

import msgspec

from game.core.errors import FileError
from game.core.files import convert, parse_document
from game.core.spelling import plain

_ABSENT: Any = object()
_LINE_WITH_KEY = re.compile(r'^[{,\s]*"([\w -]{1,60})"\s*:\s*', re.MULTILINE)


@dataclasses.dataclass
class Leftovers:
    """What was not understood in one object or list."""

    own: dict[Any, Any] = dataclasses.field(default_factory=dict)
    """Whole entries as they were written, by key or by index."""
    within: "dict[Any, Leftovers]" = dataclasses.field(default_factory=dict)
    """By the key or index that the entry has among the understood ones."""
    stood_in_for: Any = _ABSENT
    """What was written here, where a list keeps its place with an entry of defaults."""

    def __bool__(self) -> bool:
        return bool(self.own or self.within or self.stood_in_for is not _ABSENT)

    def listed(self, place: str = "") -> Iterator[tuple[str, Any]]:
        """Each one's place, such as `puzzles.slingshot.placed[0]`, and what was written there."""
        if self.stood_in_for is not _ABSENT:
            yield place, self.stood_in_for
        for key, written in self.own.items():
            yield _joined(place, key), written
        for key, inner in self.within.items():
            yield from inner.listed(_joined(place, key))

    def put_back(self, old: Any, new: Any) -> Any:
        """`new`, with these among it. `old` is what was understood. An entry that the game has since set gives way."""
        if self.stood_in_for is not _ABSENT:
            return self.stood_in_for if new == old else new
        if isinstance(old, dict) and isinstance(new, dict):
            whole = dict(new)
            for key in self.within.keys() & new.keys() & old.keys():
                whole[key] = self.within[key].put_back(old[key], new[key])
            return whole | {key: kept for key, kept in self.own.items() if new.get(key) == old.get(key)}
        if isinstance(old, list | tuple) and isinstance(new, list | tuple):
            items = list(new)
            for index, inner in self.within.items():
                if (now := _where_now(old, new, index)) is not None:
                    items[now] = inner.put_back(old[index], new[now])
            for index, kept in self.own.items():
                items.insert(index, kept)
            return items
        return new


class UnusableError(Exception):
    """Nothing can be made of this entry."""


def understand(data: Any, kind: Any) -> tuple[Any, Leftovers]:
    """The most of `data` that is a `kind`, as plain data, and the rest."""
    shape = _shape_of(kind)
    origin, arguments = typing.get_origin(shape), typing.get_args(shape)
    usable: Any
    if isinstance(data, dict) and (fields := _fields_of(shape)):
        usable, leftovers = _understand_object(data, lambda key: _field_for(key, data, fields))
    elif isinstance(data, dict) and origin is dict:
        usable, leftovers = _understand_object(data, lambda key: _entry_for(key, *arguments))
    elif isinstance(data, list) and (origin in (list, set, frozenset) or arguments[1:] == (...,)):
        usable, leftovers = _understand_list(data, arguments[0])
    else:
        usable, leftovers = data, Leftovers()
    if not _fits(usable, kind):
        raise UnusableError
    return usable, leftovers


def whole_lines(text: str, keys: Collection[str]) -> dict[str, Any]:
    """What can still be read of JSON with a typo in it. We write one key a line, so the typo spoils one."""
    found = {}
    for line in _LINE_WITH_KEY.finditer(text):
        if (key := plain(line[1])) in keys and key not in found:
            with contextlib.suppress(ValueError, RecursionError, FileError):
                end = json.JSONDecoder().raw_decode(text, line.end())[1]
                if re.match(r'[ \t]*(?:,[ \t]*["\n}]|[}\n])', text[end : end + 20]):
                    found[key] = parse_document(f'{{"value": {text[line.end() : end]}}}', key).data["value"]
    return found


def field_names(kind: Any) -> list[str]:
    return list(_fields_of(kind))


def _understand_object(
    data: dict[str, Any], look_up: typing.Callable[[str], tuple[str, Any] | None]
) -> tuple[dict[str, Any], Leftovers]:
    usable, leftovers = {}, Leftovers()
    for key, written in data.items():
        if not (entry := look_up(key)):
            leftovers.own[key] = written
            continue
        name, kind = entry
        try:
            usable[name], inner = understand(written, kind)
        except UnusableError:
            leftovers.own[name] = written
        else:
            if inner:
                leftovers.within[name] = inner
    return usable, leftovers


def _understand_list(data: list[Any], kind: Any) -> tuple[list[Any], Leftovers]:
    usable: list[Any] = []
    leftovers = Leftovers()
    for index, written in enumerate(data):
        try:
            item, inner = understand(written, kind)
        except UnusableError:
            if not _fits({}, kind):
                leftovers.own[index] = written
                continue
            item, inner = {}, Leftovers(stood_in_for=written)
        if inner:
            leftovers.within[len(usable)] = inner
        usable.append(item)
    return usable, leftovers


def _field_for(key: str, data: dict[str, Any], fields: dict[str, Any]) -> tuple[str, Any] | None:
    name = key if plain(key) in data else plain(key)
    return (name, fields[name]) if name in fields else None


def _entry_for(key: str, key_kind: Any, value_kind: Any) -> tuple[str, Any] | None:
    return (key, value_kind) if _fits({key: None}, types.GenericAlias(dict, (key_kind, None))) else None


def _where_now(old: typing.Sequence[Any], new: typing.Sequence[Any], index: int) -> int | None:
    """An item is found where it was, or where it has moved to, or else as the changed item in its place."""
    if index >= len(old):
        return None
    if index < len(new) and new[index] == old[index]:
        return index
    if old[index] in new:
        return new.index(old[index])
    return index if len(new) == len(old) and new[index] not in old else None


def _fits(data: Any, kind: Any) -> bool:
    try:
        convert(data, kind, "")
    except FileError:
        return False
    return True


def _joined(place: str, key: str | int) -> str:
    return f"{place}[{key}]" if isinstance(key, int) else f"{place}.{key}".lstrip(".")


def _shape_of(kind: Any) -> Any:
    """Without its constraints, and without the None that it may also be."""
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if origin is typing.Annotated:
        return _shape_of(arguments[0])
    if origin in (typing.Union, types.UnionType):
        others = [option for option in arguments if option not in (type(None), msgspec.UnsetType)]
        return _shape_of(others[0]) if len(others) == 1 else kind
    return kind


@functools.cache
def _fields_of(kind: Any) -> dict[str, Any]:
    if isinstance(kind, type) and issubclass(kind, msgspec.Struct):
        return {field.encode_name: field.type for field in msgspec.structs.fields(kind)}
    if dataclasses.is_dataclass(kind):
        hints = typing.get_type_hints(kind, include_extras=True)
        return {field.name: hints[field.name] for field in dataclasses.fields(kind)}
    return {}
