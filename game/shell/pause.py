"""The pause menu: big picture buttons, so that it needs no reading."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.core.words import gettext
from game.shell.steam.scores_dialog import SCORES_FACE
from game.stage.colours import BLUE, CARD, GREEN, ORANGE, YELLOW
from game.stage.render.layer import Layer
from game.stage.screen import GameScreen, MenuChoice
from game.stage.text.layout import Style
from game.stage.widgets.button import Button, Face, round_face
from game.stage.widgets.dialog import Dialog, ask

_PITCH_PX = 150


class PauseMenu(Dialog):
    def __init__(
        self,
        parent: Layer,
        screen: GameScreen,
        to_hub: Callable[[], object],
        rewatch: Callable[[], object] | None,
        open_settings: Callable[[], object] | None,
        on_close: Callable[[], object],
        open_scores: Callable[[], object] | None = None,
    ) -> None:
        choices = [
            (MenuChoice("hub", gettext("Games"), "ui/games", to_hub), CARD),
            *((choice, ORANGE) for choice in screen.menu()),
            *([(MenuChoice("rewatch", gettext("Watch again"), "ui/film", rewatch), YELLOW)] if rewatch else []),
            (MenuChoice("restart", gettext("Start again"), "ui/replay-light", screen.restart), BLUE),
        ]
        width = _PITCH_PX * len(choices) + 270
        super().__init__(parent, width, 330, gettext("Paused"), on_close=on_close)
        left = 105 - width / 2
        for place, (choice, colour) in enumerate(choices):
            x = left + place * _PITCH_PX
            face = round_face(112, choice.icon, colour)
            Button(self.sheet, choice.name, x, 22, face, partial(self._choose, choice)).arrive(0.05 * place)
            self.sheet.text(choice.label, x, 116, Style(24), fit=_PITCH_PX - 10)
        x = width / 2 - 135
        face = replace(round_face(150, "ui/play-light", GREEN), beckons=True)
        Button(self.sheet, "resume", x, 8, face, self.close, action="confirm").arrive(0.05 * len(choices))
        self.sheet.text(gettext("Play on"), x, 116, Style(24), fit=_PITCH_PX + 20)

        if open_settings:  # the child lock takes away both
            gear = Face(54, 52, icon="ui/gear", icon_scale=1.15, tilt_degrees=4)
            Button(self.sheet, "settings", width / 2 - 14, -153, gear, open_settings)
            door = Face(54, 52, icon="ui/door", icon_scale=1.1, tilt_degrees=-3)
            Button(self.sheet, "quit", width / 2 - 82, -157, door, partial(self._ask_to_quit, screen))
        if open_scores:
            Button(self.sheet, "scores", width / 2 - 150, -155, SCORES_FACE, open_scores)

    def on_action(self, action: str) -> bool:
        return super().on_action("back" if action == "menu" else action)

    def _ask_to_quit(self, screen: GameScreen) -> None:
        ask(self.overlay, gettext("Put the toys away and quit?"), gettext("Quit"), screen.stage.quit, gettext("Stay"))

    def _choose(self, choice: MenuChoice) -> None:
        self.close()
        choice.choose()
