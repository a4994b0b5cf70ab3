"""Compiles the programs in shaders/, and compiles them again when their files change."""

import re
from dataclasses import dataclass, field
from typing import Any

from panda3d.core import GraphicsStateGuardian, Shader, StringStream

from game.core.errors import FileError
from game.core.paths import data_path
from game.stage.shader_source import ShaderSource, read_shader

STAGE_INPUTS = ("u_time", "u_motion", "u_viewport", "u_oblique", "u_slice")
"""Uniforms that the stage sets for every shader."""

_COMPILER_ERROR = re.compile(r"(\d+)[:(](\d+)\)?(?:\(\d+\))?\s*:\s*(?:(?:preprocessor )?error[^:]*:)?\s*(.+)")


@dataclass(eq=False)
class Program:
    vertex: str
    fragment: str
    defines: tuple[str, ...]
    shader: Any = None
    inputs: dict[str, tuple[float, ...]] = field(default_factory=dict)
    files: tuple[str, ...] = ()


class Shaders:
    def __init__(self, gsg: GraphicsStateGuardian, log: StringStream) -> None:
        self._gsg, self._log = gsg, log
        self.programs: dict[tuple[str, str, tuple[str, ...]], Program] = {}
        self.revision = 0
        """Goes up at each change, so that batches and baked layers know to refresh."""

    def program(self, vertex: str, fragment: str, defines: tuple[str, ...] = ()) -> Program:
        key = (vertex, fragment, defines)
        if key not in self.programs:
            program = Program(f"{vertex}.vert", f"{fragment}.frag", defines)
            self._compile(program)
            self.programs[key] = program
        return self.programs[key]

    def reload(self, file: str) -> list[FileError]:
        """Recompiles whatever uses a file. A program that fails keeps its last good shader."""
        errors = []
        for program in self.programs.values():
            if file in program.files:
                try:
                    self._compile(program)
                    self.revision += 1
                except FileError as error:
                    errors.append(error)
        return errors

    def _compile(self, program: Program) -> None:
        vertex, fragment = (read_shader(file, program.defines) for file in (program.vertex, program.fragment))
        program.files = (*vertex.files, *fragment.files)
        self._log.clear_data()
        shader = Shader.make(Shader.SL_GLSL, vertex.text, fragment.text)
        if not shader or shader.prepare_now(self._gsg.get_prepared_objects(), self._gsg) is None:
            log = self._log.data.decode(errors="replace")
            raise _located(log, vertex if "vertex" in log.partition("\n")[0] else fragment)
        program.shader = shader
        declared = vertex.uniforms() | fragment.uniforms()
        program.inputs = {name: value for name, value in declared.items() if name not in STAGE_INPUTS}


def _located(log: str, source: ShaderSource) -> FileError:
    found = _COMPILER_ERROR.search(log)
    if not found or int(found[1]) >= len(source.files):
        return FileError(data_path(f"shaders/{source.files[0]}"), " ".join(log.split()[-30:]) or "does not compile")
    return FileError(data_path(f"shaders/{source.files[int(found[1])]}"), found[3], f"line {found[2]}")
