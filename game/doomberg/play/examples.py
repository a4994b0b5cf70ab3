"""The shipped example machines, one for each technique."""

from dataclasses import dataclass, replace

from game.core.errors import FileError
from game.core.files import Document, convert, read_document
from game.core.paths import cached_data, data_files
from game.doomberg.play.headless_run import dooms
from game.doomberg.play.library.design_files import designs_in
from game.doomberg.sim.connections import without
from game.doomberg.sim.design import Contraption


@dataclass(frozen=True)
class _Notes:
    lesson: str = ""
    key_part: int | None = None


@dataclass(frozen=True)
class Example:
    design: Contraption
    lesson: str
    key_part: int | None
    """The part that the technique hangs on: without it the NPC must survive."""


def example_in(document: Document) -> Example:
    design, notes = designs_in(document)[0], convert(document.data, _Notes, document.source)
    if notes.key_part is not None and not 0 <= notes.key_part < len(design.parts):
        raise FileError(document.source, f"must count from 0 to {len(design.parts) - 1}", "key_part")
    return Example(design, notes.lesson, notes.key_part)


@cached_data
def examples() -> dict[str, Example]:
    """By level name, which is the file's without its number, and in the order of those numbers."""
    files = sorted(data_files("levels/doomberg/examples", "*.toml"), key=lambda path: len(path.stem.split("-")[0]))
    return {path.stem.lstrip("0123456789-"): example_in(read_document(path)) for path in files}


def faults_of(example: Example) -> tuple[str, ...]:
    """A design that names no key part promises nothing, so it only has to be readable."""
    design, key = example.design, example.key_part
    if key is None:
        return ()
    if not dooms(design):
        return ("parts: the machine does not doom the NPC",)
    if dooms(replace(design, parts=without(design.parts, [key]))):
        return (f"key_part: the NPC is doomed without that {design.parts[key].type} too",)
    return ()
