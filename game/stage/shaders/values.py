"""shaders/values.json: what an artist has set the sliders and pickers to."""

from dataclasses import dataclass, field
from pathlib import Path

from game.core.files import read_document
from game.core.paths import data_roots
from game.core.storage import document_data, write_document
from game.stage.shaders.source import Finder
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
    """By the file that declares the uniform, then by its name."""

    @classmethod
    def load(cls, find: Finder) -> "ShaderValues":
        path = find(FILE)
        return read_document(path).decode(cls, FORMAT, 1) if path.exists() else cls()

    def save(self) -> Path:
        path = data_roots()[0] / "shaders" / FILE
        write_document(path, document_data(self, FORMAT, 1))
        return path

    def of(self, uniform: Uniform) -> Numbers:
        choice = self.values.get(uniform.line.file, {}).get(uniform.name)
        if choice and len(choice.value) == len(uniform.start) and choice.replaces in (None, uniform.start):
            return tuple(min(max(number, -1e9), 1e9) for number in choice.value)
        return uniform.start

    def changed(self, uniform: Uniform, value: Numbers) -> "ShaderValues":
        file = uniform.line.file
        choices = {name: choice for name, choice in self.values.get(file, {}).items() if name != uniform.name}
        if value != uniform.start:
            choices[uniform.name] = SavedValue(value, uniform.start)
        return ShaderValues({name: kept for name, kept in {**self.values, file: choices}.items() if kept})
