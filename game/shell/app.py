"""Moves the player between the hub and the games, and keeps each finished round as a replay."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from game import catalog, importer
from game.catalog import Game
from game.core import replay, words
from game.core.files import Document
from game.core.mods.levels import rules_are_changed
from game.core.round import Round
from game.core.storage import Storage
from game.core.words import gettext
from game.shell.autosave import Autosave
from game.shell.child_lock import LOCKED_GAME, ChildLock
from game.shell.housekeeping import Housekeeping
from game.shell.hub import Hub
from game.shell.language import speak_players_language
from game.shell.mods.active import ActiveMods
from game.shell.pause import PauseMenu
from game.shell.recorder import Recorder
from game.shell.settings import SMALLEST_SIDE_PX, Settings
from game.shell.steam.link import SteamLink
from game.stage.listener import StageListener
from game.stage.preferences import StagePreferences
from game.stage.screen import GameScreen
from game.stage.stage import Stage
from game.stage.widgets.dialog import Dialog
from game.steam.client import Client


class App(StageListener):
    def __init__(
        self,
        stage: Stage,
        storage: Storage,
        settings: Settings | None = None,
        mods: ActiveMods | None = None,
        *,
        attentive: bool = False,
        steam: Client | None = None,
    ) -> None:
        self.stage, self.storage = stage, storage
        self.settings = settings or Settings(storage)
        self.mods = mods or ActiveMods(storage)
        self.mods.on_languages = self._follow_languages
        self.attentive = attentive
        """Whether it pauses when the player goes away. An artist who is off in an editor does not want that."""
        self.game: Game | None = None
        self._menu: Dialog | None = None
        self._settings_menu: Dialog | None = None
        self._opened_px = stage.context.size_px
        self.recorder = Recorder(storage)
        self.autosave = Autosave(stage, storage)
        stage.listen(self)
        stage.listen(self.autosave)
        stage.listen(self.mods)
        stage.listen(Housekeeping(stage))
        self.steam = SteamLink(self, steam) if steam else None
        self.apply("fullscreen" if self.settings.video.fullscreen and not stage.options.size_px else "")

    @property
    def round(self) -> Round[Any, Any, Any] | None:
        return self.stage.screen.round if isinstance(self.stage.screen, GameScreen) else None

    @property
    def _open_scores(self) -> Callable[[], None] | None:
        return self.steam.open_scores if self.steam and self.steam.shows_friends else None

    def to_hub(self) -> None:
        """Or, under the child lock, to the padlock that guards it."""
        if not self.settings.preferences.child_lock:
            self._leave()
            self.game = None
            self.stage.context.shaders.set_scope("hub")
            self.stage.screens.show(
                lambda: Hub(self.stage, self.open_game, self.open_settings, self._open_scores, self.storage)
            )
            self.stage.trace("screen", name="hub")
        elif self.game and self.game.name == LOCKED_GAME:
            self._set_paused(True)
            self._menu = ChildLock(self.stage.overlay, self._unlock, self._resume)
        else:
            self.open_game(catalog.GAMES[LOCKED_GAME])

    def open_settings(self, tab: str = "sound") -> None:
        from game.shell.mods.page import ModsPage
        from game.shell.settings_menu import SettingsMenu  # like the cinema, they would slow every launch

        if self._menu:
            self._menu.visible = False
        publish = self.steam.publisher.offer if self.steam and self.steam.working else None
        mods_page = partial(ModsPage, stage=self.stage, active=self.mods, publish=publish)
        self._settings_menu = SettingsMenu(self.stage, self.settings, mods_page, self.apply, self._close_settings, tab)

    def show_mods(self) -> None:
        if not self.settings.preferences.child_lock:
            self.pause()
            self.open_settings("mods")

    def _follow_languages(self, changed: set[str]) -> None:
        """A mod has brought, changed or taken away the catalogues of these languages."""
        chosen = self.settings.preferences.language
        if changed & {chosen, words.language()}:
            speak_players_language(chosen if chosen in changed else words.language(), self.storage)
            if self._settings_menu:
                self._settings_menu.close()
                self._reopen()
                self.show_mods()

    def apply(self, changed: str = "") -> None:
        """Makes the stage follow the settings. The window changes only for a setting that is about it."""
        chosen, video = self.settings.preferences, self.settings.video
        self.stage.apply(
            StagePreferences(
                effects_volume=chosen.effects_volume,
                voice_volume=chosen.voice_volume,
                music_volume=chosen.music_volume,
                reduced_motion=chosen.reduced_motion,
                rumble=chosen.rumble,
                subtitles=chosen.subtitles,
                ui_scale=video.ui_scale,
                game_speed=chosen.game_speed,
                most_fps=video.frame_cap or None,
                quality=video.quality,
                keys=chosen.keys.get(self.game.name, {}) if self.game else {},
            )
        )
        if changed in ("fullscreen", "window_size"):
            self.stage.display.set_mode(video.fullscreen, video.window_size, resize=changed == "window_size")
        elif changed == "language":
            speak_players_language(chosen.language, self.storage)
            self._reopen()

    def _reopen(self) -> None:
        """Makes the screen again, from the work that it keeps."""
        if self.game:
            self.open_game(self.game)
        else:
            self.to_hub()

    def open_game(self, game: Game, level: str | None = None) -> None:
        self._open(game, lambda screen: screen.open(level))

    def open_file(self, path: Path) -> None:
        self.open_document(importer.document_in_file(path))

    def open_document(self, document: Document) -> None:
        if document.format == replay.FORMAT:
            self.watch(catalog.round_of(document))
        else:
            self._open(catalog.game_of(document), lambda screen: screen.open_file(document))

    def ask_to_import(self) -> None:
        from game.shell.import_dialog import ImportDialog

        outbox = self.storage.folder / (self.game.name if self.game else "doomberg") / "shared"
        ImportDialog(self.stage.screen.root, outbox, self._receive, self.mods.library, self.show_mods)

    def _receive(self, document: Document) -> None:
        game, screen = catalog.game_of(document), self.stage.screen
        if self.settings.preferences.child_lock and game.name != LOCKED_GAME:
            self.to_hub()
        elif document.format == replay.FORMAT:
            self.open_document(document)
        elif game is self.game and isinstance(screen, GameScreen):
            screen.receive(document)
        else:
            self._open(game, lambda screen: screen.receive(document))

    def watch(self, played: Round[Any, Any, Any]) -> None:
        self._open(catalog.GAMES[played.rules.game], lambda screen: screen.watch(played))

    def rewatch(self) -> None:
        from game.shell.cinema.screen import Cinema

        if (game := self.game) and (run := self.recorder.last_run):
            self.autosave.save()
            self.stage.screens.cover(
                lambda: Cinema(self.stage, game, run.whole_replay(), self.recorder.folder, self._leave_cinema)
            )
            self.stage.trace("screen", name="cinema")

    def pause(self) -> None:
        screen = self.stage.screen
        if isinstance(screen, GameScreen) and not self._menu:
            self._set_paused(True)
            self.autosave.save()
            open_settings = None if self.settings.preferences.child_lock else self.open_settings
            rewatch = self.rewatch if self.recorder.last_run else None
            self._menu = PauseMenu(
                self.stage.overlay, screen, self.to_hub, rewatch, open_settings, self._resume, self._open_scores
            )

    def close(self) -> None:
        """The program is ending."""
        self.stage.screens.uncover()
        self.stage.screen.close()
        if self.steam:
            self.steam.close()
        video, size = self.settings.video, self.stage.context.size_px
        if not (video.fullscreen or self.stage.options.size_px) and size != self._opened_px:
            self.settings.set("window_size", (max(size[0], SMALLEST_SIDE_PX), max(size[1], SMALLEST_SIDE_PX)))
        self.storage.catch_up()
        for path in self.storage.unsaved:
            print(f"cutaway: {path}: the last changes could not be saved", file=sys.stderr)

    def abandon(self) -> None:
        """Clears the stage after an error, once the game has had its chance to save."""
        self.game = self._settings_menu = None
        self.stage.screens.abandon()
        for dialog in [layer for layer in self.stage.overlay.children if isinstance(layer, Dialog)]:
            dialog.remove()
        self._resume()

    def _set_paused(self, paused: bool) -> None:
        self.stage.set_paused(paused, may_rest=self.attentive)

    def _resume(self) -> None:
        self._menu = None
        self._set_paused(False)

    def _leave(self) -> None:
        if self._menu:
            self._menu.close()

    def _leave_cinema(self) -> None:
        self.stage.screens.uncover()
        if self.round and not self.round.over:
            self.pause()

    def _close_settings(self) -> None:
        self._settings_menu = None
        if self._menu:
            self._menu.visible = True
        if self.settings.preferences.child_lock:
            self._leave()
            if not (self.game and self.game.name == LOCKED_GAME):
                self.to_hub()

    def _unlock(self) -> None:
        self.settings.set("child_lock", False)
        self.to_hub()

    def on_focus_lost(self) -> None:
        if self.attentive:
            self.pause()

    def on_plug(self, plugged: bool, *, in_use: bool) -> None:
        self.stage.notices.tell(gettext("Controller connected.") if plugged else gettext("Controller unplugged."))
        if not plugged and in_use:
            self.pause()

    def _open(self, game: Game, start: Callable[[GameScreen], None]) -> None:
        def make() -> GameScreen:
            self.stage.context.sprites.keep_only(lambda sheet: sheet.partition("-")[0] in (game.name, "ui"))
            self.stage.context.models.keep_only(lambda model: model.startswith(f"{game.name}/"))
            screen = game.screen()(self.stage, self)
            start(screen)
            return screen

        self._leave()
        self.game, self.recorder.last_run = game, None
        self.apply()
        self.stage.context.shaders.set_scope(game.name)
        self.stage.screens.show(make)
        self.stage.mixer.music(game.name)
        if self.attentive and rules_are_changed(game.name):
            self.stage.notices.tell(gettext("A mod has changed this game's rules, so no records are kept."))
        self.stage.trace("screen", name=game.name)

    def on_unclaimed_action(self, action: str) -> None:
        if action in ("back", "menu"):
            self.pause()
        elif action == "fullscreen":
            self.settings.set("fullscreen", not self.stage.display.fullscreen)
            self.apply("fullscreen")

    def before_present(self, dt: float) -> None:
        if isinstance(self.stage.screen, GameScreen):
            self.recorder.follow(self.stage.screen)
        while self.storage.notices:
            self.stage.notices.tell(self.storage.notices.pop(0), urgent=True)
