"""Remembers a game's last run, and saves each finished round as a replay."""

from typing import Any

from game.core.errors import FileError
from game.core.round import Round
from game.core.storage import Storage, write_document
from game.core.words import gettext
from game.stage.screen import GameScreen


class Recorder:
    def __init__(self, storage: Storage) -> None:
        self.folder = storage.folder / "replays"
        self.last_run: Round[Any, Any, Any] | None = None
        self._storage = storage
        self._kept: Round[Any, Any, Any] | None = None

    def follow(self, screen: GameScreen) -> None:
        played = screen.round
        if played and screen.under_way:
            self.last_run = played
        if played and played.over and played is not self._kept:
            self._kept = played
            if not played.from_replay:
                self._save(played)
            elif not played.reproduced:
                self._storage.tell(gettext("This replay no longer ends as it did when it was recorded."))
            screen.stage.trace("round", **played.result())

    def _save(self, played: Round[Any, Any, Any]) -> None:
        try:
            write_document(self.folder / f"last-{played.rules.game}.json", played.replay().as_data())
        except FileError as error:
            self._storage.tell(gettext("The replay could not be saved ({cause}).").format(cause=error.cause))
