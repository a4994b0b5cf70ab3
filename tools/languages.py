"""Gathers every message into `cutaway.pot`, and brings each catalogue up to date with it."""

import tomllib
from collections.abc import Iterator
from pathlib import Path

import polib
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.plurals import get_plural

from game.core.languages import SHIPPED
from game.core.paths import shipped_root
from game.core.words import ENGLISH

FOLDER = shipped_root() / "assets" / "languages"
_CODE_FOLDERS = ("game", "packaging/steam")
_WORDS_IN_DATA = {
    "levels/bruce/shifts/*.toml": ("title",),
    "levels/bruce/rules/*.toml": ("verdict",),
    "levels/doomberg/puzzles/*.toml": ("name", "idea", "thought"),
    "levels/doomberg/acts.toml": ("title",),
    "mods/*/mod.toml": ("name",),
    "levels/doomberg/examples/*.toml": ("name", "lesson"),
    "assets/voice/barks.toml": ("lines",),
}
"""The keys, at any depth of these files, whose text a player reads."""


def template() -> polib.POFile:
    entries: dict[tuple[str | None, str], polib.POEntry] = {}
    for file, context, message in (*_in_code(), *_in_data()):
        english, plural = (message, "") if isinstance(message, str) else message
        entry = entries.setdefault((context, english), polib.POEntry(msgid=english, msgctxt=context))
        entry.msgid_plural = plural or entry.msgid_plural
        if (file, "") not in entry.occurrences:
            entry.occurrences.append((file, ""))
    messages = polib.POFile(wrapwidth=0)
    messages.metadata = _headers("CODE", "Your language's name for itself", "nplurals=2; plural=(n != 1);")
    for entry in entries.values():
        entry.msgstr_plural = {0: "", 1: ""} if entry.msgid_plural else {}
        if entry.msgid:
            messages.append(entry)
    return messages


def updated(code: str, messages: polib.POFile) -> polib.POFile:
    """The language's catalogue, with exactly the template's messages."""
    path, plural = FOLDER / f"{code}.po", get_plural(code.replace("-", "_"))
    known = {(entry.msgctxt, entry.msgid): entry for entry in (polib.pofile(str(path)) if path.exists() else [])}
    catalogue = polib.POFile(wrapwidth=0)
    catalogue.header = "Model-translated from English."
    catalogue.metadata = _headers(code, SHIPPED[code], plural.plural_forms)
    for entry in messages:
        old = known.get((entry.msgctxt, entry.msgid)) or polib.POEntry()
        forms = range(plural.num_plurals if entry.msgid_plural else 0)
        catalogue.append(
            polib.POEntry(
                msgctxt=entry.msgctxt,
                msgid=entry.msgid,
                msgid_plural=entry.msgid_plural,
                msgstr="" if entry.msgid_plural else old.msgstr,
                msgstr_plural={form: old.msgstr_plural.get(form, "") for form in forms},
            )
        )
    return catalogue


def _headers(code: str, name: str, plural_forms: str) -> dict[str, str]:
    return {
        "Project-Id-Version": "Cutaway",
        "Language": code,
        "X-Language-Name": name,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": plural_forms,
    }


def _in_code() -> Iterator[tuple[str, str | None, str | tuple[str, ...]]]:
    for folder in _CODE_FOLDERS:
        for file, _, message, _, context in extract_from_dir(shipped_root() / folder, keywords=DEFAULT_KEYWORDS):
            yield f"{folder}/{Path(file).as_posix()}", context, message


def _in_data() -> Iterator[tuple[str, None, str]]:
    for pattern, keys in _WORDS_IN_DATA.items():
        for path in sorted(shipped_root().glob(pattern)):
            for text in _texts_under(keys, tomllib.loads(path.read_text("utf-8"))):
                yield path.relative_to(shipped_root()).as_posix(), None, text


def _texts_under(keys: tuple[str, ...], value: object, key: str = "") -> Iterator[str]:
    if isinstance(value, dict):
        for inner_key, inner in value.items():
            yield from _texts_under(keys, inner, inner_key)
    elif isinstance(value, list):
        for inner in value:
            yield from _texts_under(keys, inner, key)
    elif isinstance(value, str) and key in keys:
        yield value


def main() -> None:
    messages = template()
    FOLDER.mkdir(exist_ok=True)
    messages.save(str(FOLDER / "cutaway.pot"))
    for code in (code for code in SHIPPED if code != ENGLISH):
        catalogue = updated(code, messages)
        catalogue.save(str(FOLDER / f"{code}.po"))
        print(f"{code}: {len(catalogue.untranslated_entries())} of {len(catalogue)} messages are not translated")


if __name__ == "__main__":
    main()
