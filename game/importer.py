"""The one importer, for the Import dialog and the command line: a path, a share code or a file's text."""

import os
import re
from pathlib import Path

from game import catalog
from game.core.desktop import path_in
from game.core.errors import FileError
from game.core.files import Document, parse_document, read_text
from game.core.mods import manifest
from game.core.words import gettext

_LONGEST_PATH = 4096
_LIKE_A_PATH = re.compile(
    r"""["'\s]*(?:[/~]|\.\.?[/\\]|[a-z]:[/\\]|file:|[^{]*\.(?:json|toml|txt|zip)["'\s]*$)""", re.I
)


def mod_named(text: str) -> Path | None:
    """The mod that a typed path stands for: a zip, a `mod.toml`, or a folder that has one."""
    path = path_in(text) if 0 < len(text.strip()) <= _LONGEST_PATH else Path()
    if path.suffix.lower() == ".zip" or path.name == manifest.FILE:
        return path if os.path.isfile(path) else None  # noqa: PTH113
    return path if path.name and os.path.isfile(path / manifest.FILE) else None  # noqa: PTH113


def document_named(argument: str) -> Document:
    """What an argument on the command line stands for: a file, or else a share code."""
    path = path_in(argument)
    return (None if os.path.exists(path) else _in_code(argument)) or document_in_file(path)  # noqa: PTH110


def document_pasted(text: str) -> Document:
    """What a player has pasted or typed."""
    if len(text) <= _LONGEST_PATH:
        path = path_in(text)
        if os.path.isfile(path):  # noqa: PTH113
            return document_in_file(path)
        if _LIKE_A_PATH.match(text) and not _in_code(text):
            raise FileError(path, gettext("no such file"))
    return _in_text(text.removeprefix("\N{BYTE ORDER MARK}"), gettext("Pasted text"), "")


def document_in_file(path: Path) -> Document:
    return _in_text(read_text(path), str(path), path.suffix.lower())


def _in_text(text: str, source: str, suffix: str) -> Document:
    """Data is tried before codes, since a design's name may look like one."""
    is_data = suffix in (".json", ".toml") or text.lstrip()[:1] in "{["
    data = text if is_data else text[text.find("{") : text.rfind("}") + 1]  # a chat puts words and fences round it
    try:
        return parse_document(data, source, toml=suffix == ".toml")
    except FileError:
        if found := _in_code(text):
            return found
        if is_data or '"' in data:
            raise
    raise FileError(source, gettext("holds no share code, and is not one of our JSON or TOML files"))


def _in_code(text: str) -> Document | None:
    return next(filter(None, (game.rules().document_in_code(text) for game in catalog.GAMES.values())), None)
