"""The shipped shifts, in order, the daily shift, and how any level file becomes a board."""

import datetime
import difflib
import random
from dataclasses import dataclass, replace
from pathlib import Path

from game.bruce.sim.level import file as level_file
from game.bruce.sim.level.board import Board, board_of
from game.bruce.sim.level.file import Level
from game.bruce.sim.level.grid import LevelFault
from game.bruce.sim.level.typed_grids import with_plain_grids
from game.bruce.sim.places import Building
from game.bruce.sim.plumbing.schedule import shuffled
from game.bruce.sim.ruleset import ruleset
from game.core.errors import FileError
from game.core.files import Document, read_document
from game.core.paths import cached_data, data_path

DAILY = "daily"


@dataclass(frozen=True)
class Campaign:
    shifts: tuple[str, ...]
    endless: str
    other_endless: tuple[str, ...] = ()

    @property
    def endless_shifts(self) -> dict[Building, str]:
        """In the order of the buildings."""
        names = {shipped_level(name).building: name for name in (*self.other_endless, self.endless)}
        return {building: names[building] for building in Building if building in names}

    @property
    def names(self) -> tuple[str, ...]:
        return (*self.shifts, self.endless, *self.other_endless)


@cached_data
def campaign() -> Campaign:
    return read_document(data_path("levels/bruce/campaign.toml")).decode(Campaign, "cutaway.bruce-campaign", 1)


def daily_shift(date: datetime.date) -> tuple[str, int]:
    """The day's shift and seed, the same for everybody. Each shift but the gentle ones has a day before any has two."""
    shifts = campaign().shifts
    names = [name for name in shifts if not shipped_level(name).director.gentle] or shifts
    lap, place = divmod(date.toordinal(), len(names))
    return shuffled(names, random.Random(lap))[place], date.year * 10_000 + date.month * 100 + date.day


def level_path(name: str) -> Path:
    return data_path(f"levels/bruce/shifts/{name}.toml")


def replay_path(name: str) -> Path:
    """A shift's stored three-star round, played by `planner`."""
    return data_path(f"levels/bruce/replays/{name}.json")


@cached_data
def shipped_level(name: str) -> Level:
    """For its title and building, without the work of laying out its board."""
    return read_document(level_path(name)).decode(Level, level_file.FORMAT, level_file.VERSION)


@cached_data
def shipped_board(name: str) -> Board:
    return board_in(read_document(level_path(name)))


def board_in(document: Document) -> Board:
    """From a level file, as somebody typed it."""
    level = document.decode(Level, level_file.FORMAT, level_file.VERSION, warn_of_typos=True)
    try:
        return board_of(with_plain_grids(level), ruleset(level.rules))
    except LevelFault as fault:
        raise FileError(document.source, fault.cause, fault.place) from None


def board_under(level: Level, rules: int, source: str) -> Board:
    """From a level that has been read before, whose grids are taken as they stand."""
    try:
        return board_of(replace(level, rules=rules), ruleset(rules))
    except LevelFault as fault:
        raise FileError(source, fault.cause, fault.place) from None


def namesakes(level: Level) -> list[str]:
    """The shipped levels that have its title."""
    return [name for name in campaign().names if shipped_level(name).title == level.title]


def name_of(board: Board) -> str | None:
    """Which shipped level this is, if it is one."""
    return next((name for name in namesakes(board.level) if shipped_board(name).level == board.level), None)


def name_before_revision(level: Level) -> str:
    """The shipped level that an earlier version has become: the one with its title, or else the most like it."""

    def likeness(name: str) -> tuple[bool, bool, float]:
        shipped = shipped_level(name)
        drawn_alike = difflib.SequenceMatcher(None, shipped.plumbing, level.plumbing, autojunk=False).ratio()
        return shipped.endless == level.endless, shipped.title == level.title, drawn_alike

    in_its_building = [name for name in campaign().names if shipped_level(name).building is level.building]
    return max(in_its_building or campaign().names, key=likeness)
