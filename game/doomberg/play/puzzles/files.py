"""Puzzle files, and the campaign that ships in them."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Annotated, Any

import msgspec

from game.core.errors import FileError
from game.core.files import Document, read_document
from game.core.paths import cached_data, data_files
from game.core.storage import document_data
from game.doomberg.play.library.design_files import parts_from, tidy_name, tidy_text
from game.doomberg.play.puzzles.puzzle import Puzzle, Zone
from game.doomberg.sim.design import MOST_PARTS, Kind, Spot
from game.doomberg.sim.machine import TIME_LIMIT_S

FORMAT = "cutaway.puzzle"
VERSION = 1
LONGEST_IDEA = 120
LONGEST_PUZZLE_S = 60.0

_Count = Annotated[int, msgspec.Meta(ge=1, le=MOST_PARTS)]


@dataclass(frozen=True)
class _File:
    tray: Annotated[dict[Kind, _Count], msgspec.Meta(min_length=1)]
    zones: Annotated[tuple[Zone, ...], msgspec.Meta(min_length=1, max_length=MOST_PARTS)]
    scenery: list[Any]
    solution: Annotated[list[Any], msgspec.Meta(min_length=1)]
    second_solution: list[Any] = field(default_factory=list)
    name: str = ""
    idea: str = ""
    npc: Spot = field(default_factory=Spot)
    par: _Count | None = None
    limit_s: Annotated[float, msgspec.Meta(ge=1, le=LONGEST_PUZZLE_S)] = TIME_LIMIT_S
    score: int | None = None
    """The maker's claim, which only `parcels` reads."""


def holds_puzzle(document: Document) -> bool:
    return document.format == FORMAT


def puzzle_in(document: Document) -> Puzzle:
    source, data = document.source, {"second_solution": [], **document.data}
    file = document.decode(_File, FORMAT, VERSION, warn_of_typos=True)
    for index, zone in enumerate(file.zones):
        if zone.left >= zone.right or zone.top >= zone.bottom:
            raise FileError(source, "left must be less than right, and top less than bottom", f"zones[{index}]")
    scenery, solution, second = (parts_from(data, key, source, 1) for key in ("scenery", "solution", "second_solution"))
    tray = tuple(sorted(Counter(file.tray).elements(), key=list(Kind).index))
    if len(scenery) + max(len(tray), len(solution), len(second)) > MOST_PARTS:
        raise FileError(source, f"with the scenery, it makes more than {MOST_PARTS} parts", "tray")
    name, idea, par = tidy_name(file.name), tidy_text(file.idea, LONGEST_IDEA), file.par or len(solution)
    return Puzzle(name, idea, scenery, file.npc, tray, file.zones, par, solution, second, file.limit_s)


def puzzle_data(puzzle: Puzzle) -> dict[str, Any]:
    return {**document_data(puzzle, FORMAT, VERSION), "tray": dict(Counter(kind.value for kind in puzzle.tray))}


def as_saved(puzzle: Puzzle) -> Puzzle:
    """For digests, which tell the 80 of a puzzle just made from the 80.0 that is read back from its file."""
    return msgspec.convert(msgspec.to_builtins(puzzle), Puzzle)


@cached_data
def campaign() -> dict[str, Puzzle]:
    """In order, by level name, which is the file's without its number."""
    files = data_files("levels/doomberg/puzzles", "*.toml")
    return {path.stem.lstrip("0123456789-"): puzzle_in(read_document(path)) for path in files}
