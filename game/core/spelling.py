"""Keys and named values as people type them: in any letter case, with stray spaces, and sometimes misspelt."""

import difflib
import functools
import math
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import msgspec.inspect as types

Respell = Callable[[Any], Any]
_LONGEST_KEY_GUESSED_AT = 40


def plain(word: str) -> str:
    return word.strip().lower()


def with_plain_keys(data: dict[str, Any]) -> dict[str, Any]:
    """Of two keys that differ only in letter case, one is left as it is, so that neither is lost."""
    if (keys := "".join(data)).islower() and " " not in keys:
        return dict(data)
    fixed: dict[str, Any] = {}
    for key, value in data.items():
        wanted = plain(key)
        fixed[key if wanted in data or wanted in fixed else wanted] = value
    return fixed


def respelt(data: object, kind: Any) -> object:
    """Puts the field names and enum values of `kind` right in plain data. Free text and names stay as typed."""
    return _respeller_of(kind)(data)


@functools.cache
def _respeller_of(kind: Any) -> Respell:
    return _respeller(types.type_info(kind)) or _as_typed


def _as_typed(data: Any) -> Any:
    return data


def _respeller(kind: types.Type) -> Respell | None:
    """None where there is nothing to put right, so that a long list of numbers is never walked."""
    match kind:
        case types.DataclassType() | types.StructType():
            return _for_fields({field.encode_name: _respeller(field.type) for field in kind.fields})
        case types.EnumType():
            return _for_choices(member.value for member in kind.cls)
        case types.LiteralType():
            return _for_choices(kind.values)
        case types.CollectionType() if item := _respeller(kind.item_type):
            return _for_items(item, kind.max_length or math.inf)
        case types.DictType():
            return _for_mapping(_respeller(kind.key_type), _respeller(kind.value_type))
        case types.UnionType():
            return next(filter(None, map(_respeller, kind.types)), None)
    return None


def _for_fields(fields: dict[str, Respell | None]) -> Respell:
    deeper = {name: respell for name, respell in fields.items() if respell}

    def respell_fields(data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        fixed = with_plain_keys(data)
        for name in deeper.keys() & fixed.keys():
            fixed[name] = deeper[name](fixed[name])
        return fixed

    return respell_fields


def _for_items(item: Respell, most: float) -> Respell:
    """A list that is too long is about to be refused, and is not worth the time."""
    return lambda data: list(map(item, data)) if isinstance(data, (list, tuple)) and len(data) <= most else data


def _for_choices(choices: Iterable[object]) -> Respell:
    known = {plain(choice): choice for choice in choices if isinstance(choice, str)}
    return lambda data: known.get(plain(data), data) if isinstance(data, str) else data


def _for_mapping(for_key: Respell | None, for_value: Respell | None) -> Respell | None:
    if not (for_key or for_value):
        return None
    key, value = for_key or _as_typed, for_value or _as_typed
    return lambda data: {key(name): value(item) for name, item in data.items()} if isinstance(data, dict) else data


def unknown_keys(data: object, kind: types.Type, prefix: str = "") -> Iterator[str]:
    """One warning for each key that the type has no field for."""
    match kind:
        case types.DataclassType() | types.StructType() if isinstance(data, dict):
            fields = {field.encode_name: field.type for field in kind.fields}
            for key, value in with_plain_keys(data).items():
                if key in fields:
                    yield from unknown_keys(value, fields[key], f"{prefix}{key}.")
                else:
                    guess = difflib.get_close_matches(key[:_LONGEST_KEY_GUESSED_AT].lower(), fields, n=1)
                    yield f"{prefix}{key}: unknown key, ignored" + (f"; did you mean {guess[0]}?" if guess else "")
        case types.CollectionType() if isinstance(data, list):
            for index, item in enumerate(data):
                yield from unknown_keys(item, kind.item_type, f"{prefix.rstrip('.')}[{index}].")
        case types.UnionType():
            for option in kind.types:
                yield from unknown_keys(data, option, prefix)
