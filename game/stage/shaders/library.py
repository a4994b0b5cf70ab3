"""The programs in shaders/. Each keeps its last good version when its files are edited or broken."""

import contextlib
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from panda3d.core import GraphicsStateGuardian, SamplerState, StringStream, Texture
from PIL import Image

from game.core.errors import FileError
from game.stage.assets.textures import open_picture, texture_of, use_mipmaps
from game.stage.reload.broken_files import BrokenFiles
from game.stage.shaders.compile import Build, Compiler
from game.stage.shaders.source import Finder, ShaderSource, artists_file, name_near, read_shader, shipped_file
from game.stage.shaders.uniforms import Uniform
from game.stage.shaders.values import FILE as VALUES_FILE
from game.stage.shaders.values import ShaderValues

_REFUSED_INPUT = re.compile(r"Shader input (\w+)\S* is not")


@dataclass(frozen=True, eq=False)
class Version:
    """A build, with the pictures that its samplers ask for."""

    build: Build
    pictures: dict[str, Texture] = field(default_factory=dict)


@dataclass(eq=False)
class Program:
    vertex: str
    fragment: str
    defines: tuple[str, ...]
    version: Version
    inputs: dict[str, Any] = field(default_factory=dict)
    revision: int = 0
    """What `Shaders.revision` was when this program last began to draw differently."""
    earlier: Version | None = None
    tried: tuple[ShaderSource, ...] = ()
    set_by_game: frozenset[str] = frozenset()
    shader: Any = None
    """Its version's or, once a value has left its start, the same with every uniform free."""


@dataclass(frozen=True)
class ShaderState:
    """Every program and value at one time, for comparing with another."""

    versions: dict[Program, Version]
    values: ShaderValues


class Shaders:
    def __init__(self, gsg: GraphicsStateGuardian, log: StringStream, find: Finder = artists_file) -> None:
        self._gsg, self._log, self._find = gsg, log, find
        self._compiler = Compiler(gsg, log)
        self.programs: dict[tuple[str, str, tuple[str, ...]], Program] = {}
        self.faults = BrokenFiles()
        self.revision = 0
        """Goes up at each change, so that batches and baked layers know to refresh."""
        self.half_reloaded = False
        """Whether more programs are about to change, which baking should wait for."""
        self.values = self.saved_values = ShaderValues()
        self.reload_values()

    def as_shipped(self) -> "Shaders":
        """A second set that no edit reaches, for the tools that an artist mends the first with."""
        return Shaders(self._gsg, self._log, shipped_file)

    def will_set(self, program: Program, names: Iterable[str]) -> None:
        """The game gives these their values, even if an artist has put a slider on one."""
        if not program.set_by_game.issuperset(names):
            program.set_by_game = program.set_by_game.union(names)
            if any(uniform.name in program.set_by_game for uniform in program.version.build.settled):
                self._change(program, program.version)

    def program(self, vertex: str, fragment: str, defines: tuple[str, ...] = ()) -> Program:
        """If its files are broken, this is the one that we ship, and `faults` says why."""
        key = (vertex, fragment, defines)
        if key not in self.programs:
            program = Program(f"{vertex}.vert", f"{fragment}.frag", defines, Version(Build(None, (), ())))
            self._wear(program, self._edited(program) or self._fallback(program))
            self.programs[key] = program
        return self.programs[key]

    def outdated(self) -> set[str]:
        """The .frag files of the programs that `reload` would build again."""
        found = set()
        for program in self.programs.values():
            with contextlib.suppress(FileError):  # `reload` reports it
                sources = self._read(program, self._find)
                if sources != program.tried:
                    found.add(program.fragment)
        return found

    def reload(self, *, pictures: bool = False, only: str = "") -> None:
        """Builds again each program whose text has changed; with `pictures`, each that asks for one too.

        With `only`, a .frag file, the others are left for the next call.
        """
        self.half_reloaded = bool(only)
        for program in self.programs.values():
            if only not in ("", program.fragment):
                continue
            if pictures and (program.version.pictures or program in self.faults):
                program.tried = ()
            if version := self._edited(program):
                program.earlier = program.version
                self._change(program, version)

    def reload_values(self) -> None:
        try:
            saved = ShaderValues.load(self._find)
        except FileError as error:
            self.faults[VALUES_FILE] = error
            return
        self.faults.pop(VALUES_FILE, None)
        if saved != self.saved_values:  # our own save must not undo a slider that has moved since
            self.saved_values = saved
            self.set_values(saved)

    def save_values(self) -> Path:
        path, self.saved_values = self.values.save(), self.values
        return path

    def set_values(self, values: ShaderValues) -> None:
        self.wear(ShaderState({}, values))

    def look(self) -> ShaderState:
        return ShaderState({program: program.version for program in self.programs.values()}, self.values)

    def wear(self, look: ShaderState) -> None:
        self.values = look.values
        for program in self.programs.values():
            version = look.versions.get(program, program.version)
            if version is not program.version or self._inputs(version) != program.inputs:
                self._change(program, version)

    def revision_of(self, fragments: Iterable[str]) -> int:
        """When any program that uses one of these files last changed."""
        return max((p.revision for p in self.programs.values() if p.fragment in fragments), default=0)

    def recover(self, error: Exception) -> bool:
        """Panda3D finds an input of the wrong type only as it draws. Whether this was that, and is now undone."""
        refused = _REFUSED_INPUT.search(str(error))
        if not refused:
            return False
        name = refused[1]
        naming = {
            program: line
            for program in self.programs.values()
            for source in program.version.build.sources
            if (line := source.line_naming(name))
        }
        if not naming:
            return False
        program = max(reversed(naming), key=lambda program: program.revision)  # the last to change
        self.faults[program] = naming[program].error(f"the game does not set {name} to a value of this type")
        version, program.earlier = program.earlier or self._fallback(program), None
        self._change(program, version)
        return True

    def _edited(self, program: Program) -> Version | None:
        """The program as its files now are, unless they are broken or have been tried already."""
        try:
            tried, program.tried = program.tried, ()
            program.tried = self._read(program, self._find)
            if program.tried == tried:
                return None
            version = self._version(program.tried, self._find)
        except FileError as error:
            self.faults[program] = error
            return None
        self.faults.pop(program, None)
        return version

    def _fallback(self, program: Program) -> Version:
        try:
            sources = self._read(program, shipped_file)
            if sources != program.tried:
                return self._version(sources, shipped_file)
        except FileError:
            pass  # the fault that brought us here is the one to report
        return Version(self._compiler.invisible())

    def _read(self, program: Program, find: Finder) -> tuple[ShaderSource, ...]:
        return tuple(read_shader(file, program.defines, find) for file in (program.vertex, program.fragment))

    def _version(self, sources: tuple[ShaderSource, ...], find: Finder) -> Version:
        build = self._compiler.build(*sources)
        return Version(build, {u.name: _picture(u, find) for u in build.uniforms if u.kind == "sampler2D"})

    def _change(self, program: Program, version: Version) -> None:
        self.revision += 1
        self._wear(program, version)

    def _wear(self, program: Program, version: Version) -> None:
        inputs = self._inputs(version)
        moved = any(inputs[u.name] != u.start or u.name in program.set_by_game for u in version.build.settled)
        shader = self._unsettled(program, version) if moved else version.build.shader
        if shader is not program.shader or inputs != program.inputs:
            program.revision = self.revision
        program.version, program.inputs, program.shader = version, inputs, shader

    def _unsettled(self, program: Program, version: Version) -> Any:
        try:
            return self._compiler.build(*version.build.sources, settle=False).shader
        except FileError as error:
            self.faults[program] = error
            return version.build.shader

    def _inputs(self, version: Version) -> dict[str, Any]:
        numbers = {
            uniform.name: tuple(map(round, self.values.of(uniform))) if uniform.whole else self.values.of(uniform)
            for uniform in version.build.uniforms
        }
        return numbers | version.pictures


def _picture(sampler: Uniform, find: Finder) -> Texture:
    if not sampler.picture:
        return texture_of(Image.new("RGBA", (1, 1)))
    name = name_near(sampler.line, sampler.picture, find)
    if name is None:
        raise sampler.line.error(f"there is no {sampler.picture} under shaders/")
    texture = texture_of(open_picture(find(name)).convert("RGBA"))
    use_mipmaps(texture, bias=0)
    texture.set_wrap_u(SamplerState.WM_repeat)
    texture.set_wrap_v(SamplerState.WM_repeat)
    return texture
