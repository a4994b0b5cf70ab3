"""Bruce as the command line and the shell see him."""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from game.bruce.play.bots.driver import BOTS, bots_for, play
from game.bruce.play.bots.simple import Bot
from game.bruce.play.campaign import (
    DAILY,
    board_in,
    campaign,
    daily_shift,
    level_path,
    name_of,
    replay_path,
    shipped_board,
)
from game.bruce.play.proof import faults_in
from game.bruce.play.setups import read_setup, setup_of, shift_from
from game.bruce.sim.commands import COMMANDS, Command
from game.bruce.sim.events import Event
from game.bruce.sim.level import file as level_file
from game.bruce.sim.level.board import Board
from game.bruce.sim.modes import Mode
from game.bruce.sim.scoring.grading import BEST_STARS
from game.bruce.sim.shift import Shift
from game.bruce.sim.snapshot import Snapshot
from game.core.errors import FileError
from game.core.files import Document, read_document
from game.core.replay import Replay, decode_replay, encode_command
from game.core.round import Round
from game.core.rules import Proof, Rules

BruceRound = Round[Command, Event, Snapshot]


class BruceRules(Rules[Command, Event, Snapshot]):
    game = "bruce"
    commands = COMMANDS
    bots = tuple(BOTS)

    def start(self, setup: Mapping[str, Any], seed: int, source: str) -> Shift:
        return shift_from(read_setup(setup, source), seed, source)

    def recognises(self, document: Document) -> bool:
        return document.format == level_file.FORMAT

    def replay_of(self, document: Document) -> Replay:
        return Replay(self.game, setup_of(board_in(document)), seed=1)

    def levels(self) -> list[str]:
        return list(campaign().names)

    def has_level(self, name: str) -> bool:
        return name == DAILY or super().has_level(name)

    def check(self, document: Document) -> Proof:
        return Proof(document.source, tuple(map(str, faults_in(board_in(document)))))

    def check_shipped(self) -> Iterator[Proof]:
        for name in campaign().names:
            try:
                faults = self.check(read_document(level_path(name))).faults or self._replay_faults(name)
            except FileError as error:
                faults = (str(error),)
            yield Proof(f"{self.game}/{name}", faults)

    def bot_replay(
        self, level: str, bot: str, seed: int, *, little: bool = False, master: bool = False, plumbers: int = 1
    ) -> Replay:
        if level == DAILY:
            level, seed = daily_shift(datetime.date.today())
        board = shipped_board(level) if self.has_level(level) else board_in(read_document(Path(level)))
        mode = Mode.MASTER if master else Mode.LITTLE if little else Mode.PLUMBER
        return self.played_by(bots_for([bot] * plumbers, seed), board, seed, mode)

    def played_by(self, bots: Bot | Sequence[Bot], board: Board, seed: int, mode: Mode = Mode.PLUMBER) -> Replay:
        """A second bot plays the apprentice."""
        setup = setup_of(board, mode)
        shift = self.start(setup, seed, "round")
        commands = tuple(encode_command(tick, sent, COMMANDS) for tick, sent, _ in play(shift, bots) if sent)
        return Replay(self.game, setup, seed, commands, shift.ticks, shift.outcome())

    def _replay_faults(self, name: str) -> tuple[str, ...]:
        if name not in campaign().shifts:
            return ()
        played = Round.of(self, decode_replay(read_document(replay_path(name))), str(replay_path(name)))
        played.run()
        if played.current.board.level != shipped_board(name).level:
            return ("its stored replay is of another level; `make replays` remakes it",)
        return () if played.result()["stars"] == BEST_STARS else ("its stored replay no longer earns three stars",)


RULES = BruceRules()


def new_round(
    name: str, seed: int, mode: Mode = Mode.PLUMBER, *, owned: Sequence[str] = (), today: datetime.date | None = None
) -> BruceRound:
    """A fresh round of a shipped level. For `DAILY`, the date chooses the level and the seed."""
    daily = (today or datetime.date.today()) if name == DAILY else None
    if daily:
        name, seed = daily_shift(daily)
    setup = setup_of(shipped_board(name), mode, shift=name, daily=daily, owned=owned)
    return Round(RULES, setup, seed, f"{RULES.game}/{name}")


def shift_name(played: BruceRound) -> str | None:
    """The shipped level that a round is of, even if an update has revised it since. None for a player's own."""
    name = read_setup(played.setup).shift
    return name if name in campaign().names else name_of(played.current.board)


def daily_date(played: BruceRound) -> datetime.date | None:
    return read_setup(played.setup).daily
