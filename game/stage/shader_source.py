"""Reads a shader file: expands its includes, and finds the uniforms that it declares."""

import posixpath
import re
from dataclasses import dataclass

from game.core.errors import FileError
from game.core.files import read_text
from game.core.paths import data_path

_INCLUDE = re.compile(r'\s*#\s*include\s+"([^"]+)"')
_UNIFORM = re.compile(r"^\s*uniform\s+(float|int|bool|vec[234])\s+(\w+)\s*(?:=\s*([^;]+))?;", re.MULTILINE)
_NUMBER = re.compile(r"(?<![\w.])-?(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?")


@dataclass(frozen=True)
class ShaderSource:
    text: str
    files: tuple[str, ...]
    """Every file that went in. A compiler's message names one by its index here."""

    def uniforms(self) -> dict[str, tuple[float, ...]]:
        """Each plain uniform's initialiser, or zero. Panda3D refuses to draw while one is unset."""
        starts = {}
        for kind, name, initialiser in _UNIFORM.findall(self.text):
            size = int(kind[-1]) if kind.startswith("vec") else 1
            numbers = [float(number) for number in _NUMBER.findall(initialiser.replace("true", "1"))] or [0.0]
            if not name.startswith("p3d_"):
                starts[name] = tuple((numbers * size)[:size])
        return starts


def read_shader(name: str, defines: tuple[str, ...] = ()) -> ShaderSource:
    """`name` is relative to shaders/, as includes are. Each file is included once."""
    files: list[str] = []
    lines: list[str] = []

    def expand(file: str, within: tuple[str, ...]) -> None:
        index = len(files)
        files.append(file)
        path = data_path(f"shaders/{file}")
        for number, line in enumerate(read_text(path).split("\n"), 1):
            if line.lstrip().startswith("#version"):
                lines.extend([line, *(f"#define {define}" for define in defines), f"#line {number + 1} {index}"])
            elif include := _INCLUDE.match(line):
                included = posixpath.normpath(include[1])
                if included in (*within, file):
                    raise FileError(path, f"{included} includes itself", f"line {number}")
                if not data_path(f"shaders/{included}").is_file():
                    raise FileError(path, f"there is no {included} to include", f"line {number}")
                if included not in files:
                    lines.append(f"#line 1 {len(files)}")
                    expand(included, (*within, file))
                lines.append(f"#line {number + 1} {index}")
            else:
                lines.append(line)

    expand(name, ())
    return ShaderSource("\n".join(lines), tuple(files))
