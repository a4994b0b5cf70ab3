"""Moves the player between the hub and the games, and keeps each finished round as a replay."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from game import catalog
from game.catalog import Game
from game.core import replay
from game.core.errors import FileError
from game.core.files import read_document
from game.core.round import Round
from game.core.storage import Storage, write_document
from game.shell.hub import Hub
from game.shell.pause import PauseMenu
from game.stage.screen import GameScreen
from game.stage.stage import Stage


class App:
    def __init__(self, stage: Stage, storage: Storage) -> None:
        self.stage, self.storage = stage, storage
        self.game: Game | None = None
        self._pause_menu: PauseMenu | None = None
        self._kept: Round[Any, Any, Any] | None = None
        stage.router.unclaimed = self._on_action
        stage.before_present.append(self._keep_up)

    @property
    def round(self) -> Round[Any, Any, Any] | None:
        return self.stage.screen.round if isinstance(self.stage.screen, GameScreen) else None

    def run(self) -> None:
        try:
            self.stage.run()
        finally:
            self.stage.screen.close()

    def to_hub(self) -> None:
        self._leave()
        self.game = None
        self.stage.show(lambda: Hub(self.stage, self.open_game))
        self.stage.trace("screen", name="hub")

    def open_game(self, game: Game, level: str | None = None) -> None:
        self._open(game, lambda screen: screen.open(level))

    def open_file(self, path: Path) -> None:
        document = read_document(path)
        if document.format == replay.FORMAT:
            self.watch(catalog.round_of(document))
        else:
            self._open(catalog.game_of(document), lambda screen: screen.open_file(document))

    def watch(self, played: Round[Any, Any, Any]) -> None:
        self._open(catalog.GAMES[played.rules.game], lambda screen: screen.watch(played))
        self._kept = played

    def pause(self) -> None:
        screen = self.stage.screen
        if isinstance(screen, GameScreen) and not self._pause_menu:
            self.stage.set_paused(True)
            self._pause_menu = PauseMenu(self.stage.overlay, screen, self.to_hub, self._resume)

    def _resume(self) -> None:
        self._pause_menu = None
        self.stage.set_paused(False)

    def _leave(self) -> None:
        if self._pause_menu:
            self._pause_menu.close()

    def _open(self, game: Game, start: Callable[[GameScreen], None]) -> None:
        def make() -> GameScreen:
            screen = game.screen()(self.stage, self)
            start(screen)
            return screen

        self._leave()
        self.game = game
        self.stage.show(make)
        self.stage.mixer.music(game.name)
        self.stage.trace("screen", name=game.name)

    def _on_action(self, action: str) -> None:
        if action == "back":
            self.pause()

    def _keep_up(self, dt: float) -> None:
        played = self.round
        if played and played.over and played is not self._kept:
            self._kept = played
            try:
                path = self.storage.folder / "replays" / f"last-{played.rules.game}.json"
                write_document(path, played.replay().as_data())
            except FileError as error:
                self.storage.tell(f"The replay {error.cause}.")
            self.stage.trace("round", **played.result())
        while self.storage.notices:
            self.stage.notices.tell(self.storage.notices.pop(0))
