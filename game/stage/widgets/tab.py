"""The kraft tab, at the window's left edge, that pauses a game and leads back to the hub."""

from collections.abc import Callable

from game.stage.draw.text import Style
from game.stage.layer import Layer
from game.stage.widgets.button import Button, Face


class GamesTab(Button):
    def __init__(self, parent: Layer, y: float, on_press: Callable[[], object], *, order: int = 0) -> None:
        super().__init__(parent, "games", 0, y, Face(140, 42, tilt_degrees=-1.5), on_press, order=order)

    def animate(self, dt: float) -> None:
        self.x = self.kit.bounds.left + 64
        super().animate(dt)

    def paint(self) -> None:
        self.sprite("ui/tab", 0, 0)
        self.text("Games", 30, -1, Style(20, weight=0.2))
