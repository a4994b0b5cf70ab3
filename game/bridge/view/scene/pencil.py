"""The pencil that the page was sketched with."""

from game.stage.colours import PENCIL, faded
from game.stage.geometry import Points
from game.stage.render.canvas import Canvas


def pencil_line(canvas: Canvas, line: Points, width: float = 1.8, pressure: float = 0.65) -> None:
    """A boiling graphite line, gone over a second time with a looser hand."""
    canvas.stroke(line, width, faded(PENCIL, pressure), wobble=0.7, boil=True, grain=0.6)
    canvas.stroke(line, width * 0.5, faded(PENCIL, pressure * 0.55), wobble=1.6, boil=True, grain=0.8)
