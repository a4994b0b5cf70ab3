"""The shipped shifts, in order, and how any level becomes a round's setup."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.bruce.sim.level import file as level_file
from game.bruce.sim.level.board import Board, board_of
from game.bruce.sim.level.file import Level
from game.bruce.sim.level.grid import LevelFault
from game.core.errors import FileError
from game.core.files import Document, read_document
from game.core.paths import cached_data, data_path
from game.core.storage import document_data


@dataclass(frozen=True)
class Campaign:
    shifts: tuple[str, ...]
    endless: str

    @property
    def names(self) -> tuple[str, ...]:
        return (*self.shifts, self.endless)


@cached_data
def campaign() -> Campaign:
    return read_document(data_path("levels/bruce/campaign.toml")).decode(Campaign, "cutaway.bruce-campaign", 1)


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


def board_in(document: Document, *, warn_of_typos: bool = True) -> Board:
    try:
        return board_of(document.decode(Level, level_file.FORMAT, level_file.VERSION, warn_of_typos=warn_of_typos))
    except LevelFault as fault:
        raise FileError(document.source, fault.cause, fault.place) from None


def setup_of(board: Board, *, little: bool = False) -> dict[str, Any]:
    """What `Round(RULES, setup, seed)` takes. It holds the whole level, so a replay stands alone."""
    return {"level": document_data(board.level, level_file.FORMAT, level_file.VERSION), "little": little}


def name_of(board: Board) -> str | None:
    """Which shipped level this is, if it is one."""
    namesakes = (name for name in campaign().names if shipped_level(name).title == board.level.title)
    return next((name for name in namesakes if shipped_board(name).level == board.level), None)
