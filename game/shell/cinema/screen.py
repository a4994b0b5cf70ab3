"""A game's last run, played again in a screen of its own while the player's real one waits."""

import tempfile
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import ClassVar

from game.catalog import Game
from game.core.clock import TICKS_PER_SECOND
from game.core.errors import FileError
from game.core.replay import Replay
from game.core.storage import Storage, write_document
from game.core.stored_round import StoredRound
from game.core.words import gettext
from game.shell.cinema.exporting import Exporting
from game.shell.cinema.transport import FilmStrip
from game.shell.reel import Reel
from game.stage.colours import GREEN, KRAFT
from game.stage.geometry import PAGE, Rect
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.screen import Screen
from game.stage.stage import Stage
from game.stage.text.layout import SHOUT, Style
from game.stage.widgets.button import Button, Face, round_face
from game.stage.widgets.file_dialogs import tell_of_file
from game.stage.widgets.widget import Widget

_STEP_TICKS = 30
_LOADING_S_A_FRAME = 0.012
_BAR_PX = 92
_OUT_OF_REACH = 0.3
"""The opacity of the shown game's buttons, which cannot be pressed here."""


class _Projectionist:
    """The shell that the shown game sees: it has a folder of its own, so that watching changes no save."""

    def __init__(self, leave: Callable[[], object]) -> None:
        self.folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.storage = Storage(Path(self.folder.name))
        self._leave = leave

    def pause(self) -> None:
        self._leave()

    to_hub = rewatch = ask_to_import = pause


class _Glass(Widget):
    """Keeps the pointer and keys from the shown game's buttons."""

    modal = True

    def __init__(self, parent: Layer, on_action: Callable[[str], bool]) -> None:
        super().__init__(parent, PAGE.grown(20_000))
        self._on_action = on_action

    def on_action(self, action: str) -> bool:
        return self._on_action(action)


class Cinema(Screen):
    keys: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "play": ("space", "pad-y"),
        "step-back": ("arrow_left", "pad-lb"),
        "step-on": ("arrow_right", "pad-rb"),
    }

    def __init__(self, stage: Stage, game: Game, replay: Replay, folder: Path, leave: Callable[[], object]) -> None:
        super().__init__(stage)
        self._folder = folder
        stage.set_margin(0, _BAR_PX)
        self._shell = _Projectionist(leave)
        self.shown = game.screen()(stage, self._shell)
        stored = StoredRound(game.rules(), replay)
        self.shown.watch(stored)
        self.reel = Reel(self.shown, stored)
        self._warned = False
        self._playing, self._dragging = True, False
        self._saved_as: Path | None = None

        self._glass = _Glass(stage.overlay, self._step)
        self._bar = bar = Canvas(self._glass)
        bar.card(0, 20, 20_000, 40 + _BAR_PX, KRAFT, line=5, shadow=0)
        Button(bar, "leave", -570, 0, round_face(60, "ui/cross"), leave, action="back", sound="ui/close")
        self._play = Button(bar, "play", -490, -2, round_face(76, "ui/pause-light", GREEN), self._toggle, action="play")
        self._film = FilmStrip(bar, -416, 176, self._drag)
        self._clock = Canvas(bar)
        Button(bar, "save-replay", 392, -1, Face(136, 56, gettext("Save"), "ui/folder", tilt_degrees=-1.5), self._save)
        Button(bar, "gif", 536, -1, Face(126, 56, gettext("GIF"), "ui/film", tilt_degrees=1.5), self._export)

    def layout(self, bounds: Rect) -> None:
        self.shown.layout(bounds)
        self._bar.place(PAGE.centre[0], bounds.bottom + _BAR_PX / 2)

    def tick(self) -> None:
        self.reel.tick()

    def present(self, dt: float, blend: float) -> None:
        reel, stored = self.reel, self.reel.stored
        stored.load_for(_LOADING_S_A_FRAME)
        if not (stored.reproduced or self._warned):
            self._warned = True
            self.stage.notices.tell(gettext("This replay no longer ends as it did when it was recorded."), urgent=True)
        self._playing &= self._dragging or reel.position < reel.length
        rolling = self._playing and not self._dragging
        self.pace = float(rolling)
        self.stage.mixer.pause(not rolling)
        ended = reel.position >= reel.length
        blend = stored.between_snapshots(blend if rolling else 1.0)
        self.shown.present(dt if rolling or self._dragging or ended else 0.0, blend)
        for layer in self.shown.root.shown():
            if isinstance(layer, Button):
                layer.fade(_OUT_OF_REACH)
        self._play.change(icon="ui/pause-light" if self._playing else "ui/play-light")
        self._film.show(min(reel.position / reel.length, 1), reel.reachable / reel.length)
        minutes, seconds = divmod(reel.position / TICKS_PER_SECOND, 60)
        self._clock.clear()
        self._clock.text(f"{minutes:.0f}:{seconds:04.1f}", 216, -2, Style(28, font=SHOUT, weight=0.4), align=0)

    def close(self) -> None:
        self._glass.remove()
        self.shown.close()
        self.shown.root.remove()
        self._shell.folder.cleanup()
        self.stage.set_margin(0, 0)

    def _toggle(self) -> None:
        if self.reel.position >= self.reel.length:
            self._go_to(0)
        self._playing = not self._playing

    def _step(self, action: str) -> bool:
        if direction := {"step-back": -1, "step-on": 1}.get(action):
            self._go_to(self.reel.position + direction * max(_STEP_TICKS, self.reel.length // 40))
        return bool(direction)

    def _drag(self, share: float, let_go: bool) -> None:
        self._dragging = not let_go
        self._go_to(round(share * self.reel.length))

    def _go_to(self, tick: int) -> None:
        if (tick := min(max(tick, 0), self.reel.reachable)) != self.reel.position:
            self.reel.jump_to(tick)

    def _keep(self) -> Path | None:
        replay = self.reel.stored.replay()
        path = self._saved_as or self._folder / f"{replay.game}-{time.strftime('%Y-%m-%d-%H%M%S')}.json"
        try:
            write_document(path, replay.as_data(), keep_previous=False)
        except FileError as error:
            unsaved = gettext("The replay could not be saved ({cause}).")
            self.stage.notices.tell(unsaved.format(cause=error.cause), urgent=True)
            return None
        self._saved_as = path
        return path

    def _save(self) -> None:
        if path := self._keep():
            self._playing = False
            tell_of_file(self._glass, gettext("The replay is saved"), path)

    def _export(self) -> None:
        self._playing = False
        if path := self._keep():
            Exporting(self._glass, path, path.with_suffix(".gif"))
