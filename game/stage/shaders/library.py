"""The programs in shaders/. Each keeps its last good version when its files are edited or broken."""

import contextlib
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from panda3d.core import GraphicsStateGuardian, SamplerState, StringStream, Texture
from PIL import Image

from game.core.errors import FileError
from game.core.paths import data_roots, shipped_root
from game.stage.assets.textures import open_picture, texture_of, use_mipmaps, with_alpha
from game.stage.reload.broken_files import BrokenFiles
from game.stage.shaders.compile import Build, Compiler
from game.stage.shaders.source import Finder, ShaderSource, artists_file, name_near, read_shader, shipped_file
from game.stage.shaders.uniforms import Numbers, Uniform
from game.stage.shaders.values import FILE as VALUES_FILE
from game.stage.shaders.values import ShaderValues

_REFUSED_INPUT = re.compile(r"Shader input (\w+)\S* is not")
POST = "post"
"""The effect that is drawn over the whole scene, wherever an artist has written one."""

Rewrite = Callable[[ShaderSource, Sequence[Uniform]], str]
"""Gives the text to compile for a fragment shader, given those of its controls that stand at their starts."""


@dataclass(frozen=True, eq=False)
class Version:
    """A build, with the pictures that its samplers ask for."""

    build: Build
    pictures: dict[str, Texture] = field(default_factory=dict)


_INVISIBLE = Version(Build((), ()))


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


@dataclass(frozen=True)
class ShaderState:
    """Every program and value at one time, for comparing with another."""

    versions: dict[Program, Version]
    values: ShaderValues
    has_post: bool


class Shaders:
    def __init__(
        self, gsg: GraphicsStateGuardian, log: StringStream, faults: BrokenFiles | None = None, *, shipped: bool = False
    ) -> None:
        self._gsg, self._log, self._shipped = gsg, log, shipped
        self._compiler = Compiler(gsg, log)
        self._rewrite: Rewrite | None = None
        self.scope = ""
        """The game, or the hub, whose own shaders and values come first."""
        self.programs: dict[tuple[str, str, tuple[str, ...]], Program] = {}
        self.faults = BrokenFiles() if faults is None else faults
        self.revision = 0
        """Goes up at each change, so that batches and baked layers know to refresh."""
        self.half_reloaded = False
        """Whether more programs are about to change, which baking should wait for."""
        self.values = self.saved_values = ShaderValues()
        self._has_post = self._find(f"{POST}.frag").is_file()
        self.reload_values()

    @property
    def passes(self) -> tuple[str, ...]:
        """The effects to draw over the whole scene. One of which no version has ever worked is left out."""
        return (POST,) if self._has_post and self.program("fill", POST).version.build.sources else ()

    def set_scope(self, scope: str) -> None:
        earlier, self.scope = self.scope, scope
        if scope != earlier:
            if any((folder / each).is_dir() for folder in self._folders() for each in (earlier, scope) if each):
                self.reload(pictures=True, afresh=True)
            self.set_values(self.values)

    def set_rewrite(self, rewrite: Rewrite | None) -> None:
        if rewrite is not self._rewrite:
            self._rewrite = rewrite
            for program in self.programs.values():
                self._change(program, program.version)

    def as_shipped(self) -> "Shaders":
        """A second set that no edit reaches, for the tools that an artist mends the first with."""
        return Shaders(self._gsg, self._log, shipped=True)

    def will_set(self, program: Program, names: Iterable[str]) -> None:
        """The game gives these their values, even if an artist has put a slider on one."""
        if not program.set_by_game.issuperset(names):
            program.set_by_game = program.set_by_game.union(names)
            if any(each.adjustable and each.name in program.set_by_game for each in program.version.build.uniforms):
                self._change(program, program.version)

    def program(self, vertex: str, fragment: str, defines: tuple[str, ...] = ()) -> Program:
        """If its files are broken, this is the one that we ship, and `faults` says why."""
        key = (vertex, fragment, defines)
        if key not in self.programs:
            program = Program(f"{vertex}.vert", f"{fragment}.frag", defines, _INVISIBLE)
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

    def reload(self, *, pictures: bool = False, only: str = "", afresh: bool = False) -> None:
        """Builds again each program whose text has changed; with `pictures`, each that asks for one too.

        With `only`, a .frag file, the others are left for the next call.
        `afresh` is for another game or other mods, where a broken file gives way to ours and not to the last good one.
        """
        self.half_reloaded = bool(only)
        self._has_post = self._find(f"{POST}.frag").is_file()
        for program in self.programs.values():
            if program.fragment == f"{POST}.frag" and not self._has_post:
                self.faults.pop(program, None)
                program.tried, program.earlier = (), None
                self._wear(program, _INVISIBLE)
            elif only in ("", program.fragment):
                if pictures and (program.version.pictures or program in self.faults):
                    program.tried = ()
                if version := self._edited(program):
                    program.earlier = None if afresh else program.version
                    self._change(program, version)
                elif afresh and program in self.faults:
                    self._change(program, self._fallback(program))

    def reload_values(self) -> None:
        try:
            saved = ShaderValues.load(self._folders())
        except FileError as error:
            self.faults[VALUES_FILE] = error
            return
        self.faults.pop(VALUES_FILE, None)
        if saved != self.saved_values:  # our own save must not undo a slider that has moved since
            self.saved_values = saved
            self.set_values(saved)

    def save_values(self) -> Path:
        path, self.saved_values = self.values.save(self._folders()[0]), self.values
        return path

    def value_of(self, uniform: Uniform) -> Numbers:
        return self.values.of(uniform, self.scope)

    def set_values(self, values: ShaderValues) -> None:
        self.wear(ShaderState({}, values, self._has_post))

    def look(self) -> ShaderState:
        return ShaderState(
            {program: program.version for program in self.programs.values()}, self.values, self._has_post
        )

    def wear(self, look: ShaderState) -> None:
        self.values, self._has_post = look.values, look.has_post and self._find(f"{POST}.frag").is_file()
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

    def _folders(self) -> list[Path]:
        return [root / "shaders" for root in ([shipped_root()] if self._shipped else data_roots())]

    def _find(self, name: str) -> Path:
        return shipped_file(name) if self._shipped else artists_file(name, self.scope)

    def _edited(self, program: Program) -> Version | None:
        """The program as its files now are, unless they are broken or have been tried already."""
        try:
            tried, program.tried = program.tried, ()
            program.tried = self._read(program, self._find)
            if program.tried == tried:
                return None
            version = self._version(program, program.tried, self._find)
        except FileError as error:
            self.faults[program] = error
            return None
        self.faults.pop(program, None)
        return version

    def _fallback(self, program: Program) -> Version:
        try:
            sources = self._read(program, shipped_file)
            if sources != program.tried:
                return self._version(program, sources, shipped_file)
        except FileError:
            pass  # the fault that brought us here is the one to report
        return _INVISIBLE

    def _read(self, program: Program, find: Finder) -> tuple[ShaderSource, ...]:
        files = (program.vertex, program.fragment)
        return tuple(read_shader(file, program.defines, find, self._compiler.accepts) for file in files)

    def _version(self, program: Program, sources: tuple[ShaderSource, ...], find: Finder) -> Version:
        vertex, fragment = sources
        build = self._compiler.build(vertex, fragment, partial(self._rewritten, program))
        return Version(build, {u.name: _picture(u, find) for u in build.uniforms if u.kind == "sampler2D"})

    def _change(self, program: Program, version: Version) -> None:
        self.revision += 1
        self._wear(program, version)

    def _wear(self, program: Program, version: Version) -> None:
        inputs = self._inputs(version)
        try:
            shader = self._compiler.shader(version.build, self._rewritten(program, version.build))
        except FileError as error:  # it compiled only as it was rewritten
            self.faults[program] = error
            shader = program.shader
        if shader is not program.shader or inputs != program.inputs:
            program.revision = self.revision
        program.version, program.inputs, program.shader = version, inputs, shader

    def _rewritten(self, program: Program, build: Build) -> str:
        """Nothing once a control has left its start, so that dragging a slider compiles only once."""
        controls = [uniform for uniform in build.uniforms if uniform.adjustable]
        moved = any(self.value_of(each) != each.start or each.name in program.set_by_game for each in controls)
        return self._rewrite(build.sources[1], controls) if self._rewrite and controls and not moved else ""

    def _inputs(self, version: Version) -> dict[str, Any]:
        numbers = {
            uniform.name: tuple(map(round, self.value_of(uniform))) if uniform.whole else self.value_of(uniform)
            for uniform in version.build.uniforms
        }
        return numbers | version.pictures


def _picture(sampler: Uniform, find: Finder) -> Texture:
    if not sampler.picture:
        return texture_of(Image.new("RGBA", (1, 1)))
    name = name_near(sampler.line, sampler.picture, find)
    if name is None:
        raise sampler.line.error(f"there is no {sampler.picture} under shaders/")
    texture = texture_of(with_alpha(open_picture(find(name))))
    use_mipmaps(texture, bias=0)
    texture.set_wrap_u(SamplerState.WM_repeat)
    texture.set_wrap_v(SamplerState.WM_repeat)
    return texture
