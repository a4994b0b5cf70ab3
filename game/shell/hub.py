"""The hub: a shoebox diorama for each game, on a craft desk."""

from collections.abc import Callable
from functools import partial

from game import catalog
from game.catalog import Game
from game.core.storage import Storage
from game.core.words import gettext
from game.shell.desk import Room
from game.shell.shoebox import Shoebox
from game.shell.steam.scores_dialog import SCORES_FACE
from game.stage.geometry import PAGE, Rect
from game.stage.render.canvas import Canvas
from game.stage.screen import Screen
from game.stage.stage import Stage
from game.stage.widgets.button import Button, Face
from game.stage.widgets.dialog import ask

_BOX_PITCH_PX = 415
_BOX_TOP = 240
_FIRST_READING_S, _BETWEEN_READINGS_S = 0.5, 0.3
"""Each game's saves are read in a frame of their own, after the boxes have landed."""


class Hub(Screen):
    def __init__(
        self,
        stage: Stage,
        open_game: Callable[[Game], object],
        open_settings: Callable[[], object],
        open_scores: Callable[[], object] | None = None,
        storage: Storage | None = None,
    ) -> None:
        """With a `storage`, the boxes show the player's progress."""
        super().__init__(stage)
        stage.context.sprites.prefetch("hub", "ui")
        dioramas = []
        for game in catalog.GAMES.values():
            dioramas.append(game.diorama())
            stage.context.sprites.prefetch(*dioramas[-1].sheets)
        # From the last to be drawn: the first boxes read their own while the reader is busy with the sheets.
        stage.context.models.prefetch(*(model for diorama in dioramas for model in diorama.models_shown))
        stage.context.models.prefetch(*(f"hub/{name}" for name in reversed(catalog.GAMES)))
        sheets = {"hub", "ui", *(sheet for diorama in dioramas for sheet in diorama.sheets)}
        models = {model for diorama in dioramas for model in diorama.models_shown}
        stage.context.sprites.keep_only(lambda sheet: sheet in sheets)
        stage.context.models.keep_only(lambda model: model in models or model.startswith("hub/"))
        Room(self.root)
        row = Canvas(self.root)
        fit = min(1.0, PAGE.width / (_BOX_PITCH_PX * len(catalog.GAMES) + 35))
        row.place(0, _BOX_TOP + 300 * (1 - fit), scale=fit)
        self._unread = [
            Shoebox(row, game, 38 + _BOX_PITCH_PX * place, 0, partial(open_game, game))
            for place, game in enumerate(catalog.GAMES.values())
        ]
        self._storage, self._next_reading_s = storage, _FIRST_READING_S
        self._corner = Canvas(self.root)
        self._corner.after_passes = True  # the way to the Mods page, whatever a mod draws
        gear = Face(54, 52, icon="ui/gear", icon_scale=1.15, tilt_degrees=-3)
        Button(self._corner, "settings", -118, 42, gear, open_settings)
        door = Face(54, 52, icon="ui/door", icon_scale=1.1, tilt_degrees=3)
        Button(self._corner, "quit", -48, 42, door, self._ask_to_quit, action="back")
        if open_scores:
            Button(self._corner, "scores", -188, 42, SCORES_FACE, open_scores)
        stage.mixer.music("hub")

    def present(self, dt: float, blend: float) -> None:
        self._next_reading_s -= dt
        if self._storage and self._unread and self._next_reading_s <= 0:
            self._unread.pop(0).show_progress(self._storage)
            self._next_reading_s = _BETWEEN_READINGS_S

    def layout(self, bounds: Rect) -> None:
        self._corner.place(bounds.right, bounds.top)

    def _ask_to_quit(self) -> None:
        ask(self.root, gettext("Put the toys away and quit?"), gettext("Quit"), self.stage.quit, no=gettext("Stay"))
