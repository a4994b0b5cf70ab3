"""One page of the sketchbook, with its origin at its top left corner, and the pictures that are stuck on it."""

from game.bridge.sim.world import World
from game.bridge.view.scene.outfits import PenLook
from game.stage.colours import INK, PENCIL, YELLOW, faded
from game.stage.geometry import Points, Rect, placed, spline
from game.stage.render.canvas import Canvas
from game.stage.text.layout import SHOUT, Style, text_width

WIDTH, HEIGHT = 570, 600
ROWS, ROW_PX, FIRST_ROW_Y = 3, 168, 168
NAME = Style(30, font=SHOUT, weight=0.6, jumble=1.5)
NOTE = Style(22, PENCIL, weight=0.2)
_HEADING = Style(40, font=SHOUT, weight=0.9, jumble=2.5, spacing=1)
_SHOWN = Rect(320, 150, 1140, 660)


def paint_heading(canvas: Canvas, words: str, colour: str = YELLOW) -> None:
    right = 46 + min(text_width(words, _HEADING), WIDTH - 100)
    swipe = spline([(50, 56), ((right + 50) / 2, 50), (right - 6, 47)], steps=3)
    canvas.stroke(swipe, 22, faded(colour, 0.45), wobble=1.5)
    canvas.text(words, 46, 46, _HEADING, align=0, fit=WIDTH - 100)


def paint_small_drawing(canvas: Canvas, frame: Rect, world: World, line: Points, pen: PenLook) -> None:
    """The pit and a line over it, as large as fits the frame's width."""
    scale = frame.width / _SHOWN.width

    def small(points: Points) -> Points:
        inside = [(min(max(x, _SHOWN.left), _SHOWN.right), min(max(y, _SHOWN.top), _SHOWN.bottom)) for x, y in points]
        return placed(placed(inside, -_SHOWN.left, -_SHOWN.bottom), frame.left, frame.bottom, scale=scale)

    for left, right in ((_SHOWN.left, world.pit_left), (world.pit_right, _SHOWN.right)):
        canvas.shape(small(Rect(left, world.ground_y, right, _SHOWN.bottom).corners), faded(PENCIL, 0.35), 1.3, PENCIL)
    pennant = [(0, 0), (0, -100), (55, -80), (0, -60)]
    canvas.stroke(small(placed(pennant, world.flag_x, world.ground_y)), 1.3, INK, wobble=0)
    canvas.stroke(small([*line[::2], *line[-1:]]), 3.6, pen.colours[0], wobble=0)
