"""Bruce as the command line and the shell see him."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.bruce.play.bots.driver import BOTS, play
from game.bruce.play.bots.simple import Bot
from game.bruce.play.campaign import board_in, campaign, level_path, replay_path, setup_of, shipped_board
from game.bruce.play.proof import faults_in
from game.bruce.sim.commands import COMMANDS, Command
from game.bruce.sim.events import Event
from game.bruce.sim.level import file as level_file
from game.bruce.sim.level.board import Board
from game.bruce.sim.shift import Shift
from game.bruce.sim.snapshot import Snapshot
from game.core.errors import FileError
from game.core.files import Document, convert, read_document
from game.core.replay import Replay, decode_replay, encode_command
from game.core.round import Round
from game.core.rules import Proof, Rules

BEST_STARS = 3

BruceRound = Round[Command, Event, Snapshot]


@dataclass(frozen=True)
class _Setup:
    level: dict[str, Any]
    little: bool = False


class BruceRules(Rules[Command, Event, Snapshot]):
    game = "bruce"
    commands = COMMANDS
    bots = tuple(BOTS)

    def start(self, setup: Mapping[str, Any], seed: int, source: str) -> Shift:
        parts = convert(setup, _Setup, source, "setup")
        return Shift(board_in(Document(source, parts.level), warn_of_typos=False), seed, little=parts.little)

    def recognises(self, document: Document) -> bool:
        return document.format == level_file.FORMAT

    def replay_of(self, document: Document) -> Replay:
        return Replay(self.game, setup_of(board_in(document)), seed=1)

    def levels(self) -> list[str]:
        return list(campaign().names)

    def check(self, document: Document) -> Proof:
        return Proof(document.source, tuple(map(str, faults_in(board_in(document)))))

    def check_shipped(self) -> Iterator[Proof]:
        for name in campaign().names:
            try:
                faults = self.check(read_document(level_path(name))).faults or self._replay_faults(name)
            except FileError as error:
                faults = (str(error),)
            yield Proof(f"{self.game}/{name}", faults)

    def bot_replay(self, level: str, bot: str, seed: int, *, little: bool) -> Replay:
        board = shipped_board(level) if self.has_level(level) else board_in(read_document(Path(level)))
        return self.played_by(BOTS[bot](seed), board, seed, little=little)

    def played_by(self, bot: Bot, board: Board, seed: int, *, little: bool = False) -> Replay:
        shift = Shift(board, seed, little=little)
        commands = tuple(encode_command(tick, job, COMMANDS) for tick, job, _ in play(shift, bot) if job)
        setup = setup_of(board, little=little)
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


def new_round(name: str, seed: int, *, little: bool = False) -> BruceRound:
    """A fresh round of a shipped level."""
    return Round(RULES, setup_of(shipped_board(name), little=little), seed, f"{RULES.game}/{name}")
