"""Compiles one program, and turns whatever the driver or Panda3D says about it into a file and a line."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from panda3d.core import GraphicsStateGuardian, Shader, StringStream

from game.core.errors import FileError
from game.stage.shaders.source import ShaderSource
from game.stage.shaders.uniforms import BORROWED_INPUTS, STAGE_INPUTS, Uniform, uniforms_in

_FILE = r"(?:\d+|created-shader)"
_LOCATED_ERRORS = (
    re.compile(rf"^{_FILE}:(\d+)\(\d+\): (?:preprocessor )?error: (.+)", re.MULTILINE),  # Mesa
    re.compile(rf"^{_FILE}\((\d+)\) ?: (?:fatal )?error(?: \w+)?: (.+)", re.MULTILINE),  # NVIDIA
    re.compile(rf"^ERROR: {_FILE}:(\d+): (.+)", re.MULTILINE),  # AMD, Intel and Apple
)
_UNKNOWN_INPUT = re.compile(r"Unrecognized (?:uniform (?:matrix )?name|vertex attrib) '(\w+)")
_UNIFORM = re.compile(r"\buniform\s+(?:(?:low|medium|high)p\s+)?(\w+)\s+(\w+)")
_MOVING = re.compile(r"\b(?:u_(?:time|mouse|delta|frame)|i(?:Time|TimeDelta|Frame|Mouse|Date)|gl_FragCoord)\b")
"""What differs from frame to frame, or would differ in a picture of one layer."""
_EMPTY_VERTEX = "#version 150\nin vec4 p3d_Vertex;\nvoid main() { gl_Position = vec4(2.0, p3d_Vertex.y, 0.0, 1.0); }\n"
_EMPTY_FRAGMENT = "out vec4 cutaway_colour;\nvoid main() { cutaway_colour = vec4(0.0); }\n"
_VARYING = r"^[ \t]*(?:(?:flat|smooth|noperspective|centroid)\s+)*{}\s+(?:(?:low|medium|high)p\s+)?(\w+)\s+([\w\s,]+);"
BOILING_DRAWINGS = 5

_outcomes: dict[tuple[str, str], tuple[Any, str]] = {}
"""Panda3D compiles a given pair of texts only once, so what it said about them has to be remembered."""


@dataclass(frozen=True)
class Build:
    sources: tuple[ShaderSource, ...]
    uniforms: tuple[Uniform, ...]

    @cached_property
    def reads_clock(self) -> bool:
        return any(_MOVING.search(source.text) for source in self.sources)

    @cached_property
    def only_boils(self) -> bool:
        """Whether its `u_time` is marked `// boils`: time only redraws boiling strokes, `u_boil_rate` times a second.

        The mark is ignored once something else reads the clock too.
        """
        lines = [line for source in self.sources for line in source.lines if _MOVING.search(line.code)]
        return len(lines) == 2 and lines[0].note.startswith("boils")


class Compiler:
    def __init__(self, gsg: GraphicsStateGuardian, log: StringStream) -> None:
        self._gsg, self._log = gsg, log

    def build(self, vertex: ShaderSource, fragment: ShaderSource, rewrite: Callable[[Build], str]) -> Build:
        """Compiles and checks the two. `rewrite` gives the text that `shader` will most likely be asked for."""
        try:
            build = Build((vertex, fragment), (*uniforms_in(vertex), *uniforms_in(fragment)))
        except FileError:
            self.shader(Build((vertex, fragment), ()))  # the driver's word on a typo is the clearer
            raise
        text = rewrite(build)
        self.shader(build, text)
        # These compile and link, and then draw nonsense or stop the frame.
        _check_varyings(vertex, fragment)
        if unknown := _UNKNOWN_INPUT.search(self._compile(vertex.text, text or fragment.text)[1]):
            raise _about(unknown[1], f"{unknown[1]} is not one of Panda3D's inputs", fragment, vertex)
        for source in build.sources:
            _check_all_set(source, {*STAGE_INPUTS, *BORROWED_INPUTS, *(uniform.name for uniform in build.uniforms)})
        return build

    def shader(self, build: Build, fragment_text: str = "") -> Any:
        """`fragment_text` stands in for the fragment's own, if it compiles. A build of nothing draws nothing."""
        if not build.sources:
            return self._compile(_EMPTY_VERTEX, f"#version 150\n{_EMPTY_FRAGMENT}")[0]
        vertex, fragment = build.sources
        shader, log = self._compile(vertex.text, fragment_text or fragment.text)
        if shader is None and fragment_text:
            return self.shader(build)
        if shader is None:
            raise explain(log, vertex, fragment)
        return shader

    def accepts(self, directives: str) -> bool:
        """Whether the driver's preprocessor gets through these, which begin with a `#version`."""
        return self._compile(_EMPTY_VERTEX, f"{directives}\n{_EMPTY_FRAGMENT}")[0] is not None

    def _compile(self, vertex: str, fragment: str) -> tuple[Any, str]:
        if (vertex, fragment) not in _outcomes:
            self._log.clear_data()
            shader = Shader.make(Shader.SL_GLSL, vertex, fragment)
            works = shader and shader.prepare_now(self._gsg.get_prepared_objects(), self._gsg) is not None
            _outcomes[vertex, fragment] = (shader if works else None, self._log.data.decode(errors="replace"))
        return _outcomes[vertex, fragment]


def explain(log: str, vertex: ShaderSource, fragment: ShaderSource) -> FileError:
    """The first error in a log, in the file where the artist can mend it."""
    for pattern in _LOCATED_ERRORS:
        if found := pattern.search(log):
            stages = re.findall(r"GLSL (vertex|fragment) shader", log[: found.start()])
            lines = (vertex if stages[-1:] == ["vertex"] else fragment).lines
            return lines[min(max(int(found[1]), 1), len(lines)) - 1].error(found[2].strip())
    said = [line for line in log.splitlines() if "error" in line.lower()]
    cause = re.sub(r"^.*?error[^:]*:\s*", "", (said[1:] or said or ["does not compile"])[0], flags=re.IGNORECASE)
    named = re.search(r"[`'\"](\w+)['\"]", cause)
    if cause.startswith("vertex shader lacks"):
        return FileError(vertex.path, cause)
    return _about(named[1] if named else "main", cause, fragment, vertex)


def _about(word: str, cause: str, *sources: ShaderSource) -> FileError:
    """An error at the first line that holds a word."""
    for source in sources if word != "main" else sources[:1]:
        if line := source.line_naming(word):
            return line.error(cause)
    return FileError(sources[0].path, cause)


def _check_varyings(vertex: ShaderSource, fragment: ShaderSource) -> None:
    offered = _varyings(vertex, "out")
    for name in _varyings(fragment, "in"):
        if _mentions(fragment, name) == 1:
            continue
        if name not in offered:
            has = ", ".join(offered) or "nothing"
            raise _about(name, f"{vertex.path.name} gives no {name}; it gives {has}", fragment)
        if _mentions(vertex, name) == 1:
            raise _about(name, f"{name} is never written, but a fragment shader reads it", vertex)


def _check_all_set(source: ShaderSource, known: set[str]) -> None:
    for kind, name in _UNIFORM.findall(source.text):
        if name not in known and not name.startswith("p3d_") and _mentions(source, name) > 1:
            raise _about(name, f"nothing sets {name}: a {kind} cannot be a uniform here, so make it const", source)


def _varyings(source: ShaderSource, direction: str) -> list[str]:
    declarations = re.findall(_VARYING.format(direction), source.text, re.MULTILINE)
    return [name.strip() for _, names in declarations for name in names.split(",")]


def _mentions(source: ShaderSource, name: str) -> int:
    return len(re.findall(rf"\b{name}\b", source.text))
