"""A round's setup: what `Round(RULES, setup, seed)` takes. It holds the whole level, so a replay stands alone."""

import datetime
from collections.abc import Mapping, Sequence
from typing import Annotated, Any

import msgspec

from game.bruce.play.campaign import board_under
from game.bruce.sim.level import file as level_file
from game.bruce.sim.level.board import Board
from game.bruce.sim.level.file import Level
from game.bruce.sim.modes import Mode
from game.bruce.sim.shift import Shift
from game.core.errors import FileError
from game.core.files import Document, convert
from game.core.rulesets import FIRST_RULES, NEWEST_RULES, RulesNumber, version_for
from game.core.storage import document_data
from game.core.words import gettext


class Setup(msgspec.Struct, frozen=True, omit_defaults=True):
    level: dict[str, Any]
    little: bool = False
    master: bool = False
    rules: RulesNumber = FIRST_RULES
    shift: str | None = None
    """The shipped level that it was started from, which it stays even after an update has revised that level."""
    daily: datetime.date | None = None
    owned: Annotated[tuple[str, ...], msgspec.Meta(max_length=1000)] = ()
    """The player's finds, as the others come up first."""

    @property
    def mode(self) -> Mode:
        return Mode.MASTER if self.master else Mode.LITTLE if self.little else Mode.PLUMBER


def setup_of(
    board: Board,
    mode: Mode = Mode.PLUMBER,
    *,
    shift: str | None = None,
    daily: datetime.date | None = None,
    owned: Sequence[str] = (),
) -> dict[str, Any]:
    """A level whose own rules have no Master Plumber is played by one under the newest."""
    rules = NEWEST_RULES if mode is Mode.MASTER and not board.rules.master else board.level.rules
    level = {**document_data(board.level, level_file.FORMAT, version_for(rules)), "rules": rules}
    here = tuple(find for find in owned if find in board.level.building.finds)
    setup = Setup(level, mode is Mode.LITTLE, mode is Mode.MASTER, rules, shift, daily, here)
    return {"level": level, "little": setup.little, **msgspec.to_builtins(setup)}


def read_setup(setup: Mapping[str, Any], source: str = "round") -> Setup:
    return convert(setup, Setup, source, "setup")


def level_in(setup: Setup, source: str) -> Level:
    return Document(source, setup.level).decode(Level, level_file.FORMAT, level_file.VERSION)


def shift_from(setup: Setup, seed: int, source: str) -> Shift:
    board = board_under(level_in(setup, source), setup.rules, source)
    if setup.master and not board.rules.master:
        cause = gettext("rules {number} have no Master Plumber").format(number=setup.rules)
        raise FileError(source, cause, "setup.master")
    return Shift(board, seed, setup.mode, setup.owned)
