"""Finds the catalogues in `assets/languages/`, chooses among them, and reads one."""

import io
import re
import sys
from collections.abc import Iterable
from gettext import GNUTranslations
from pathlib import Path

from game.core import words
from game.core.errors import FileError, one_line
from game.core.files import read_text
from game.core.paths import data_files

SHIPPED = {
    words.ENGLISH: "English",
    "de": "Deutsch",
    "fr": "Français",
    "es": "Español",
    "pt-BR": "Português (Brasil)",
    "ru": "Русский",
    "ja": "日本語",
    "zh-Hans": "简体中文",
}
"""Each language's name for itself. A mod's catalogue gives its own, in a header."""

_NAME_HEADER = re.compile(r'^"X-Language-Name:([^"\\]{1,40})', re.MULTILINE)
_FIELD_OR_BRACE = re.compile(r"\{[^{}]*\}|[{}]")
_TRADITIONAL_CHINESE = ("zh-tw", "zh-hk", "zh-mo")
_COUNTS_TRIED = range(200)


def catalogues() -> dict[str, Path]:
    return {path.stem: path for path in data_files("assets/languages", "*.po")}


def language_names() -> dict[str, str]:
    found = catalogues()
    ours = {code: name for code, name in SHIPPED.items() if code in found or code == words.ENGLISH}
    return ours | {code: _own_name(path) for code, path in found.items() if code not in ours}


def nearest_language(locales: Iterable[str]) -> str:
    """The first that we have of the player's languages, such as `pt_PT`, `de-AT` or `zh_CN`, or else English."""
    codes = {code.lower().replace("_", "-"): code for code in (words.ENGLISH, *catalogues())}
    for locale in locales:
        wanted = locale.lower().replace("_", "-")
        wanted = "zh-hant" if wanted in _TRADITIONAL_CHINESE else wanted
        language = wanted.partition("-")[0]
        related = (code for key, code in codes.items() if key.partition("-")[0] == language)
        if code := codes.get(wanted) or codes.get(language) or next(related, None):
            return code
    return words.ENGLISH


def speak(code: str) -> None:
    """A language with no catalogue is English."""
    path = catalogues().get(code)
    words.set_language(code, read_catalogue(path) if path else None)


def read_catalogue(path: Path) -> GNUTranslations:
    """A translation whose `{fields}` are not among the English one's is left out, with a warning."""
    import polib

    try:
        catalogue = polib.pofile(read_text(path) + "\n", encoding="utf-8")  # it would take a lone line for a path
        catalogue.metadata["Content-Type"] = "text/plain; charset=UTF-8"
        for entry in catalogue.translated_entries():
            translated = [entry.msgstr, *entry.msgstr_plural.values()]
            if stray := ", ".join(stray_fields(entry.msgid + entry.msgid_plural, translated)):
                warning = f'line {entry.linenum}: the English has no {stray}, so "{entry.msgid}" stays English'
                print(f"cutaway: warning: {path}: {one_line(warning)}", file=sys.stderr)
                entry.flags.append("fuzzy")
        translations = GNUTranslations(io.BytesIO(catalogue.to_binary()))
        for count in _COUNTS_TRIED:
            translations.ngettext(path.stem, path.stem, count)  # which works out the plural form
    except OSError as error:
        place = re.search(r"line \d+", str(error))
        raise FileError(path, "not a gettext catalogue", place[0] if place else "") from None
    except (ValueError, IndexError, ArithmeticError, SyntaxError):
        raise FileError(path, "is not understood", "Plural-Forms") from None
    return translations


def stray_fields(english: str, translations: Iterable[str]) -> list[str]:
    """A number's field may lose its comma."""
    allowed = set(_FIELD_OR_BRACE.findall(english + english.replace(":,}", "}")))
    return sorted({field for text in translations for field in _FIELD_OR_BRACE.findall(text)} - allowed)


def _own_name(path: Path) -> str:
    try:
        header = _NAME_HEADER.search(read_text(path))
    except FileError:
        header = None
    return header[1].strip() if header else path.stem
