"""Has the driver compile an effect as a screen opens, so that its first use does not stall the game."""

from game.stage.colours import CLEAR
from game.stage.geometry import PAGE, Rect
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.render.runs import Effect


class ShaderWarmup(Canvas):
    """It draws a clear speck with the effect for one frame: drivers put off their work until something is drawn."""

    def __init__(self, parent: Layer, effect: Effect) -> None:
        super().__init__(parent)
        self.fill(Rect.around(*PAGE.centre, 1, 1).corners, CLEAR, effect=effect)

    def animate(self, dt: float) -> None:
        if self.runs:
            self.clear()
