"""Reads a shader file and expands its includes, remembering where each line came from."""

import posixpath
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from game.core.errors import FileError
from game.core.files import read_text
from game.core.paths import data_path, shipped_root

DEEPEST_INCLUDE = 16
MOST_LINES = 20_000
LONGEST_LINE = 2_000
MOST_CHARACTERS = 500_000

_INCLUDE = re.compile(r"\s*#\s*(?:pragma\s+)?include\b(.*)")
_QUOTED = re.compile(r'\s*"([^"\0]{1,200})"\s*')
_VERSION = re.compile(r"\s*#\s*version\b")
_COMMENT = re.compile(r"//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)

Finder = Callable[[str], Path]
"""Gives the file for a name under shaders/."""


def artists_file(name: str) -> Path:
    return data_path(f"shaders/{name}")


def shipped_file(name: str) -> Path:
    return shipped_root() / "shaders" / name


class Line(NamedTuple):
    code: str
    """Without its comments."""
    note: str
    """What follows `//`."""
    file: str
    path: Path
    number: int

    def error(self, cause: str) -> FileError:
        return FileError(self.path, cause, f"line {self.number}")


@dataclass(frozen=True)
class ShaderSource:
    """Drivers disagree about `#line`, so the compiler sees one plain text and we map its line numbers back."""

    path: Path
    lines: tuple[Line, ...]

    @cached_property
    def text(self) -> str:
        return "".join(f"{line.code}\n" for line in self.lines)

    def line_at(self, offset: int) -> Line:
        """The line that holds a character of `text`."""
        return self.lines[self.text.count("\n", 0, offset)]

    def line_naming(self, word: str) -> Line | None:
        found = re.search(rf"\b{re.escape(word)}\b", self.text)
        return self.line_at(found.start()) if found else None


def read_shader(name: str, defines: tuple[str, ...] = (), find: Finder = artists_file) -> ShaderSource:
    """`name` is relative to shaders/. Each file is included once, however often it is asked for."""
    lines: list[Line] = []
    seen = {name}
    lines_read = characters_read = 0

    def expand(file: str, within: tuple[str, ...]) -> None:
        nonlocal lines_read, characters_read
        text = read_text(path := find(file)).removesuffix("\n")
        characters_read += len(text)
        if characters_read > MOST_CHARACTERS:
            raise FileError(path, f"makes the shader longer than {MOST_CHARACTERS} characters")
        for line in _lines_of(file, path, text):
            lines_read += 1
            if include := _INCLUDE.match(line.code):
                included = _included(line, include[1], within, find)
                if included not in seen:
                    seen.add(included)
                    expand(included, (*within, included))
            elif lines or line.code.strip():
                lines.append(line)
            if lines_read > MOST_LINES:
                raise line.error(f"makes the shader longer than {MOST_LINES} lines")

    expand(name, (name,))
    if not lines:
        raise FileError(find(name), "is empty")
    if not _VERSION.match(lines[0].code):
        raise lines[0].error("a shader must begin with #version 150")
    defined = (lines[0]._replace(code=f"#define {define}") for define in defines)
    return ShaderSource(find(name), (lines[0], *defined, *lines[1:]))


def name_near(line: Line, written: str, find: Finder) -> str | None:
    """The file that a line asks for: from shaders/, or else from beside the file that asks."""
    written = written.replace("\\", "/")
    for name in map(posixpath.normpath, (written, posixpath.join(posixpath.dirname(line.file), written))):
        if not name.startswith(("../", "/")) and ":" not in name and find(name).is_file():
            return name
    return None


def _included(line: Line, argument: str, within: tuple[str, ...], find: Finder) -> str:
    quoted = _QUOTED.fullmatch(argument)
    if not quoted:
        raise line.error('an include is written #include "include/NAME.glsl"')
    name = name_near(line, quoted[1], find)
    if name is None:
        raise line.error(f"there is no {quoted[1]} under shaders/ to include")
    if name in within:
        raise line.error(f"include cycle: {' includes '.join((*within[within.index(name) :], name))}")
    if len(within) > DEEPEST_INCLUDE:
        raise line.error(f"includes are nested more than {DEEPEST_INCLUDE} deep")
    return name


@lru_cache(maxsize=128)  # each save reads every program again, and they share their includes
def _lines_of(file: str, path: Path, text: str) -> list[Line]:
    if text.count("\n") > MOST_LINES:
        raise FileError(path, f"is longer than {MOST_LINES} lines")
    for number, written in enumerate(text.split("\n"), 1):
        if len(written) > LONGEST_LINE:
            raise FileError(path, f"is longer than {LONGEST_LINE} characters", f"line {number}")
    notes: dict[int, str] = {}
    number, counted_to = 1, 0

    def blank(comment: re.Match[str]) -> str:
        nonlocal number, counted_to
        number, counted_to = number + text.count("\n", counted_to, comment.start()), comment.start()
        if comment[0].startswith("//"):
            notes[number] = comment[0].lstrip("/").strip()
        elif not comment[0][2:].endswith("*/"):
            raise FileError(path, "this comment is never closed with */", f"line {number}")
        return " " + "\n" * comment[0].count("\n")

    codes = _COMMENT.sub(blank, text).split("\n")
    lines = [Line(code.rstrip(), notes.get(n, ""), file, path, n) for n, code in enumerate(codes, 1)]
    for line in lines:
        if (stray := re.search(r"[^\t\f\v -~]", line.code)) and not _INCLUDE.match(line.code):
            raise line.error(f"GLSL does not allow the character U+{ord(stray[0]):04X} outside a comment")
    return lines
