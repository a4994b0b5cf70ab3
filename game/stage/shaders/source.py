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
from game.core.paths import data_roots, shipped_root
from game.stage.shaders.conditions import BRANCHING, DIRECTIVE, Conditions, Judge
from game.stage.shaders.dialects import Wrapping, wrapping_for

DEEPEST_INCLUDE = 32
MOST_LINES = 20_000
MOST_CONDITIONS = 1_000
LONGEST_LINE = 2_000
MOST_CHARACTERS = 500_000

_INCLUDE = re.compile(r"\s*#\s*(?:pragma\s+)?include\b(.*)")
_QUOTED = re.compile(r'\s*["<]([^">\0]{1,200})[">]\s*')
_GUARD = re.compile(r"^\s*#\s*(?:ifndef|if\s*!\s*defined|pragma\s+once)\b", re.MULTILINE)
_DECLARATION = re.compile(r"\buniform\s+(?:(?:low|medium|high)p\s+)?\w+\s+\w+")
_OLD_LOOKUP = re.compile(r"\btexture(?:2D|Cube)(?=(?:Lod)?\s*\()")
_VERSION = re.compile(r"\s*#\s*version\b")
_COMMENT = re.compile(r"//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)

Finder = Callable[[str], Path]
"""Gives the file for a name under shaders/."""


def artists_file(name: str, scope: str = "") -> Path:
    """In each data folder in turn, `shaders/SCOPE/NAME` comes before `shaders/NAME`."""
    folders = (root / "shaders" / each for root in data_roots() for each in dict.fromkeys((scope, "")))
    return next((folder / name for folder in folders if (folder / name).exists()), shipped_file(name))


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


def read_shader(
    name: str, defines: tuple[str, ...] = (), find: Finder = artists_file, judge: Judge | None = None
) -> ShaderSource:
    """`name` is relative to shaders/. Dead branches are left out, and each file is included once."""
    path, expansion = find(name), _Expansion(find, judge)
    written = expansion.read(name)
    first = next((line for line in written if line.code.strip()), None)
    if first is None:
        raise FileError(path, "is empty")
    if _VERSION.match(first.code):
        wrapping = Wrapping((first.code,))
        written = written[written.index(first) + 1 :]
    else:
        wrapping = _wrapping(first, written)
    version, *declarations = (first._replace(code=code, note="") for code in wrapping.before)
    defined = [version._replace(code=f"#define {define}") for define in defines]
    ending = [version._replace(code=code, number=written[-1].number) for code in wrapping.after]
    expansion.renamed = wrapping.renamed
    expansion.add([version, *defined, *declarations, *written, *ending], (name,))
    return ShaderSource(path, tuple(expansion.lines))


def _wrapping(first: Line, written: list[Line]) -> Wrapping:
    if wrapping := wrapping_for("\n".join(line.code for line in written)):
        return wrapping
    raise first.error("a shader must begin with #version 150, or have Shadertoy's mainImage")


class _Expansion:
    def __init__(self, find: Finder, judge: Judge | None) -> None:
        self._find, self._conditions = find, Conditions(judge)
        self.renamed: tuple[tuple[str, str], ...] = ()
        self.lines: list[Line] = []
        self._included: set[str] = set()
        self._lines_read = self._characters_read = self._questions = 0

    def read(self, name: str) -> list[Line]:
        path = self._find(name)
        text = read_text(path).removesuffix("\n")
        self._characters_read += len(text)
        if self._characters_read > MOST_CHARACTERS:
            raise FileError(path, f"makes the shader longer than {MOST_CHARACTERS} characters")
        return _lines_of(name, path, text)

    def add(self, lines: list[Line], within: tuple[str, ...]) -> None:
        for line in lines:
            self._count(line)
            directive = DIRECTIVE.match(line.code)
            if directive:
                self._follow(line, directive[1], directive[2])
            if directive and directive[1] in BRANCHING:
                self._keep(line)  # for the compiler to check
            elif self._conditions.live and (include := _INCLUDE.match(line.code)):
                self._include(line, include[1], within)
            elif self._conditions.live:
                self._keep(line)

    def _count(self, line: Line) -> None:
        self._lines_read += 1
        if self._lines_read > MOST_LINES:
            raise line.error(f"makes the shader longer than {MOST_LINES} lines")

    def _follow(self, line: Line, directive: str, rest: str) -> None:
        self._questions += directive in ("if", "elif") or (directive in BRANCHING and "GL_" in rest)
        if self._questions > MOST_CONDITIONS:
            raise line.error(f"a shader may have {MOST_CONDITIONS} #if and #elif lines")
        self._conditions.follow(directive, rest)

    def _keep(self, line: Line) -> None:
        code = line.code
        if stray := re.search(r"[^\t\f\v -~]", code):
            raise line.error(f"GLSL does not allow the character U+{ord(stray[0]):04X} outside a comment")
        for old, new in self.renamed:
            code = re.sub(rf"\b{old}\b", new, code)
        code = _DECLARATION.sub(lambda found: " ".join(map(self._conditions.spelt_out, found[0].split())), code)
        code = _OLD_LOOKUP.sub("texture", code)  # libraries use these below GLSL 3.00, and macOS has dropped them
        self.lines.append(line if code == line.code else line._replace(code=code))

    def _include(self, line: Line, argument: str, within: tuple[str, ...]) -> None:
        quoted = _QUOTED.fullmatch(argument)
        if not quoted:
            raise line.error('an include is written #include "include/NAME.glsl"')
        name = name_near(line, quoted[1], self._find)
        if name is None:
            raise line.error(f"there is no {quoted[1]} under shaders/ to include")
        if name in within and not _GUARD.search(read_text(self._find(name))):
            raise line.error(f"include cycle: {' includes '.join((*within[within.index(name) :], name))}")
        if name in within or name in self._included:
            return
        if len(within) > DEEPEST_INCLUDE:
            raise line.error(f"includes are nested more than {DEEPEST_INCLUDE} deep")
        self._included.add(name)
        self.add(self.read(name), (*within, name))


def name_near(line: Line, written: str, find: Finder) -> str | None:
    """The file that a line asks for: from shaders/, or else from beside the file that asks."""
    written = written.replace("\\", "/")
    for name in map(posixpath.normpath, (written, posixpath.join(posixpath.dirname(line.file), written))):
        if not name.startswith(("../", "/")) and ":" not in name and find(name).is_file():
            return name
    return None


@lru_cache(maxsize=512)  # each save reads every program again, and they share their includes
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
    lines: list[Line] = []
    for n, code in enumerate(codes, 1):
        if lines and lines[-1].code.endswith("\\"):  # GLSL 1.50 has no continued lines, and libraries do
            lines[-1] = lines[-1]._replace(code=f"{lines[-1].code[:-1]}{code.rstrip()}")
        else:
            lines.append(Line(code.rstrip(), notes.get(n, ""), file, path, n))
    return lines
