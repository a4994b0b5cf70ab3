"""The kraft tab, at the window's left edge, that leads back to the hub: at once, or by way of the pause menu."""

from collections.abc import Callable

from game.stage.render.layer import Layer
from game.stage.text.layout import Style
from game.stage.widgets.button import Button, Face


class GamesTab(Button):
    def __init__(self, parent: Layer, y: float, label: str, on_press: Callable[[], object]) -> None:
        super().__init__(parent, "games", 0, y, Face(140, 42, label, tilt_degrees=-1.5), on_press)

    def animate(self, dt: float) -> None:
        self.x = self.context.bounds.left + 64
        super().animate(dt)

    def paint(self) -> None:
        self.sprite("ui/tab", 0, 0)
        self.text(self.face.label, 30, -1, Style(20, weight=0.2), fit=76)
