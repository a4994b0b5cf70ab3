"""The list of games. A game's code is imported only when something asks for it."""

import importlib
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.core import replay
from game.core.awards import Awards
from game.core.errors import CutawayError, FileError
from game.core.files import Document, read_document
from game.core.round import Round
from game.core.rules import Rules
from game.core.spelling import plain
from game.core.words import N_, gettext

if TYPE_CHECKING:
    from game.stage.screen import Diorama, GameScreen


@dataclass(frozen=True)
class Game:
    """`game/NAME/` holds `play.rules.RULES`, `play.awards.AWARDS`, `view.screen.SCREEN` and `view.diorama.DIORAMA`."""

    name: str
    title: str
    colour: str

    def rules(self) -> Rules[Any, Any, Any]:
        rules: Rules[Any, Any, Any] = importlib.import_module(f"game.{self.name}.play.rules").RULES
        return rules

    def awards(self) -> Awards[Any]:
        awards: Awards[Any] = importlib.import_module(f"game.{self.name}.play.awards").AWARDS
        return awards

    def screen(self) -> "type[GameScreen]":
        screen: type[GameScreen] = importlib.import_module(f"game.{self.name}.view.screen").SCREEN
        return screen

    def diorama(self) -> "type[Diorama]":
        diorama: type[Diorama] = importlib.import_module(f"game.{self.name}.view.diorama").DIORAMA
        return diorama


GAMES = {
    game.name: game
    for game in (
        Game("bridge", N_("Doodle Bridge"), "#3fb950"),
        Game("doomberg", N_("Doomberg Machine"), "#e5483c"),
        Game("bruce", N_("Bruce the Plumber"), "#f58a2c"),
    )
}


def game_of(document: Document) -> Game:
    """The game that a level, drawing, design or replay belongs to."""
    if document.format == replay.FORMAT:
        name = plain(replay.decode_replay(document).game)
        if name not in GAMES:
            raise FileError(document.source, f'"{name}" is not one of {", ".join(GAMES)}', "game")
        return GAMES[name]
    for game in GAMES.values():
        if game.rules().recognises(document):
            return game
    raise FileError(document.source, gettext("not a drawing, design, level or replay"), "format")


def round_of(document: Document) -> Round[Any, Any, Any]:
    """The round that a file stands for, ready to run."""
    rules = game_of(document).rules()
    recorded = replay.decode_replay(document) if document.format == replay.FORMAT else rules.replay_of(document)
    return Round.of(rules, recorded, document.source)


def validated(document: Document) -> Document:
    """The document, once it is known that a game's screen can open it."""
    if document.format == replay.FORMAT:
        round_of(document)
    else:
        game_of(document).rules().validate(document)
    return document


def open_round(path: Path) -> Round[Any, Any, Any]:
    return round_of(read_document(path))


def find_level(level: str, game: str | None = None) -> tuple[Game, str]:
    """The game and name behind `GAME/NAME`, or behind a bare name."""
    prefix, _, name = level.rpartition("/")
    for candidate in GAMES.values():
        if prefix in ("", candidate.name) and game in (None, candidate.name) and candidate.rules().has_level(name):
            return candidate, name
    raise CutawayError(f'--level: {game or "Cutaway"} has no level "{level}"; `cutaway levels` lists them')
