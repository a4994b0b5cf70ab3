"""Puzzle files, and the campaign that ships in them."""

from collections import Counter
from dataclasses import dataclass, field, fields, replace
from typing import Annotated, Any

import msgspec

from game.core.errors import FileError
from game.core.files import Document, read_document
from game.core.mods.levels import campaign_files
from game.core.paths import cached_data, data_path
from game.core.rulesets import FIRST_RULES, RulesNumber
from game.core.storage import document_data
from game.core.words import gettext
from game.doomberg.play.library.design_files import check_rules_allow, check_together, parts_from, tidy_name, tidy_text
from game.doomberg.play.puzzles.puzzle import Puzzle, Zone
from game.doomberg.sim.design import MOST_PARTS, Kind, SetName, Spot
from game.doomberg.sim.machine import TIME_LIMIT_S

FORMAT = "cutaway.puzzle"
VERSION = 2
LONGEST_IDEA = 120
LONGEST_PUZZLE_S = 60.0

_PART_LISTS = ("scenery", "solution", "second_solution")
_LATER_FIELDS = frozenset(("rules", "set", "thought", "finish_with", "least_links"))
_Count = Annotated[int, msgspec.Meta(ge=1, le=MOST_PARTS)]


@dataclass(frozen=True)
class _File:
    tray: Annotated[dict[Kind, _Count], msgspec.Meta(min_length=1)]
    scenery: list[Any]
    solution: Annotated[list[Any], msgspec.Meta(min_length=1)]
    second_solution: list[Any] = field(default_factory=list)
    zones: Annotated[tuple[Zone, ...], msgspec.Meta(max_length=MOST_PARTS)] = ()
    rules: RulesNumber = FIRST_RULES
    set: SetName = SetName.GARDEN
    thought: str = ""
    finish_with: Kind | None = None
    least_links: Annotated[int, msgspec.Meta(ge=0, le=MOST_PARTS)] = 0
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
            cause = gettext("left must be less than right, and top less than bottom")
            raise FileError(source, cause, f"zones[{index}]")
    scenery, solution, second = (parts_from(data, key, source, file.rules) for key in _PART_LISTS)
    tray = tuple(sorted(Counter(file.tray).elements(), key=list(Kind).index))
    if len(scenery) + max(len(tray), len(solution), len(second)) > MOST_PARTS:
        cause = gettext("with the scenery, it makes more than {count} parts").format(count=MOST_PARTS)
        raise FileError(source, cause, "tray")
    for kind in file.tray:
        check_rules_allow(kind, file.rules, source, "tray")
    puzzle = Puzzle(
        name=tidy_name(file.name),
        idea=tidy_text(file.idea, LONGEST_IDEA),
        scenery=scenery,
        npc=file.npc,
        tray=tray,
        zones=file.zones,
        par=file.par or len(solution),
        solution=solution,
        second_solution=second,
        limit_s=file.limit_s,
        rules=file.rules,
        set=file.set,
        thought=tidy_text(file.thought, LONGEST_IDEA),
        finish_with=file.finish_with,
        least_links=file.least_links,
    )
    for key, placed in zip(_PART_LISTS, ((), solution, second), strict=True):
        check_together(puzzle.design(placed).parts, source, key, len(scenery) if placed else 0)
    return puzzle


def puzzle_data(puzzle: Puzzle) -> dict[str, Any]:
    """A puzzle that the first release could have made is written as it wrote it."""
    data = {field.name: getattr(puzzle, field.name) for field in fields(puzzle)}
    data = {key: value for key, value in data.items() if key not in _LATER_FIELDS or value != getattr(Puzzle, key)}
    version = VERSION if data.keys() & _LATER_FIELDS or not puzzle.zones else 1
    return {**document_data(data, FORMAT, version), "tray": dict(Counter(kind.value for kind in puzzle.tray))}


def as_saved(puzzle: Puzzle) -> Puzzle:
    """For digests, which tell the 80 of a puzzle just made from the 80.0 that is read back from its file."""
    return msgspec.convert(msgspec.to_builtins(puzzle), Puzzle)


@dataclass(frozen=True)
class Act:
    title: str
    set: SetName
    levels: tuple[str, ...]


@dataclass(frozen=True)
class _ActsFile:
    act: tuple[Act, ...]


@cached_data
def _puzzles() -> dict[str, Puzzle]:
    """By level name, which is the file's without its number."""
    files = campaign_files("levels/doomberg/puzzles", "*.toml")
    return {path.stem.lstrip("0123456789-"): puzzle_in(read_document(path)) for path in files}


@cached_data
def acts() -> tuple[Act, ...]:
    """A puzzle that no act lists comes last in the act of its set."""
    listed = read_document(data_path("levels/doomberg/acts.toml")).decode(_ActsFile, "cutaway.doomberg-acts", 1).act
    puzzles, named = _puzzles(), {level for act in listed for level in act.levels}

    def levels_of(act: Act) -> tuple[str, ...]:
        others = (level for level, puzzle in puzzles.items() if level not in named and puzzle.set is act.set)
        return (*(level for level in act.levels if level in puzzles), *others)

    return tuple(replace(act, levels=levels_of(act)) for act in listed)


@cached_data
def campaign() -> dict[str, Puzzle]:
    """In the order of the acts, by level name."""
    return {level: _puzzles()[level] for act in acts() for level in act.levels}
