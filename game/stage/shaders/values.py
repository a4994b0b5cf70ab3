"""values.json: what an artist has set the sliders and pickers to, for every game or for one."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from game.core.files import read_document
from game.core.paths import SHADER_SCOPES
from game.core.storage import document_data, write_document
from game.stage.shaders.uniforms import Numbers, Uniform

FILE = "values.json"
FORMAT = "cutaway.shader-values"


@dataclass(frozen=True)
class SavedValue:
    value: Numbers
    replaces: Numbers | None = None
    """The initialiser that it was chosen over. Once that is edited, the edit wins."""


@dataclass(frozen=True)
class ShaderValues:
    values: dict[str, dict[str, SavedValue]] = field(default_factory=dict)
    """By the file that declares the uniform, then by its name. `bruce/water.frag` is `water.frag` in Bruce alone."""

    @classmethod
    def load(cls, folders: Iterable[Path]) -> "ShaderValues":
        """From several shaders/ folders, the winning one first."""
        values: dict[str, dict[str, SavedValue]] = {}
        for folder in folders:
            for scope in (*SHADER_SCOPES, ""):
                if (path := folder / scope / FILE).exists():
                    for file, saved in read_document(path).decode(cls, FORMAT, 1).values.items():
                        key = _key(scope, file)
                        values[key] = saved | values.get(key, {})
        return cls(values)

    def save(self, folder: Path) -> Path:
        """Each game's own values go into its folder."""
        by_scope: dict[str, dict[str, dict[str, SavedValue]]] = {scope: {} for scope in ("", *SHADER_SCOPES)}
        for key, saved in self.values.items():
            scope, _, file = key.partition("/") if key.partition("/")[0] in SHADER_SCOPES else ("", "", key)
            by_scope[scope][file] = saved
        for scope, values in by_scope.items():
            if values or not scope or (folder / scope / FILE).exists():
                write_document(folder / scope / FILE, document_data(ShaderValues(values), FORMAT, 1))
        return folder / FILE

    def of(self, uniform: Uniform, scope: str = "") -> Numbers:
        for key in (_key(scope, uniform.line.file), uniform.line.file):
            saved = self.values.get(key, {}).get(uniform.name)
            if saved and len(saved.value) == len(uniform.start) and saved.replaces in (None, uniform.start):
                return tuple(min(max(number, -1e9), 1e9) for number in saved.value)
        return uniform.start

    def holds(self, uniform: Uniform, scope: str) -> bool:
        return uniform.name in self.values.get(_key(scope, uniform.line.file), {})

    def without(self, uniform: Uniform, scope: str = "") -> "ShaderValues":
        key = _key(scope, uniform.line.file)
        others = {name: saved for name, saved in self.values.get(key, {}).items() if name != uniform.name}
        return ShaderValues({file: kept for file, kept in {**self.values, key: others}.items() if kept})

    def changed(self, uniform: Uniform, value: Numbers, scope: str = "") -> "ShaderValues":
        rest, key = self.without(uniform, scope), _key(scope, uniform.line.file)
        if value == rest.of(uniform):
            return rest
        saved = {**rest.values.get(key, {}), uniform.name: SavedValue(value, uniform.start)}
        return ShaderValues({**rest.values, key: saved})


def _key(scope: str, file: str) -> str:
    return f"{scope}/{file}" if scope else file
