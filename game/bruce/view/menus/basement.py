"""The dark basement that Bruce stands in for the report and the gag."""

import math
import random

from game.bruce.view.palette import DEEP, FOAM
from game.stage.colours import faded
from game.stage.geometry import Rect, arc, placed, spline
from game.stage.render.canvas import Canvas

FLOOR_Y, BOOTS_Y = 622, 672
_BRICK = (84, 42)


def paint_basement(canvas: Canvas, area: Rect, spotlight_x: float, *, wet: bool) -> None:
    canvas.fill(area.grown(2).corners, "#27596b")
    wide, tall = _BRICK
    for row in range(math.floor(area.top / tall), FLOOR_Y // tall + 1):
        for column in range(math.floor(area.left / wide) - 1, math.ceil(area.right / wide) + 1):
            if random.Random(row * 997 + column).random() < 0.3:
                canvas.patch((column + row % 2 / 2) * wide, row * tall + 18, wide - 6, tall - 6, "#2d6475", radius=7)
    left, top, right, bottom = area.grown(30)
    pipes = (
        [(left, 124), *arc(80, 94, 30, start=1.57, end=0), *arc(140, 84, 30, start=3.14, end=4.71), (560, 54)],
        [(980, 250), *arc(1214, 220, 30, start=1.57, end=0), (1244, top)],
        [(980, 420), (right, 420)],
    )
    for width, colour in ((34, "#1f4a5d"), (12, "#2f6b7e")):
        for pipe in pipes:
            canvas.stroke(pipe, width, colour)
    canvas.shape(Rect(left, FLOOR_Y, right, bottom).corners, "#1f475b", 3, "#193a4e")
    for x in range(int(left), int(right + bottom - FLOOR_Y), 130):
        canvas.stroke([(x, FLOOR_Y), (x - bottom + FLOOR_Y, bottom)], 2, "#193a4e")
    reach = area.width + area.height
    for ray in range(15):
        wedge = [(0, 0), (reach, 0), (reach, 0.21 * reach)]
        canvas.fill(placed(wedge, spotlight_x, 380, ray * math.tau / 15), faded("#9ff0e0", 0.055))
    canvas.disc(spotlight_x, 400, 214, faded("#9ff0e0", 0.14))
    canvas.disc(spotlight_x, 400, 180, faded("#fff3c0", 0.16))
    if wet:
        edge = [(-184, -2), (-150, -24), (-20, -34), (136, -28), (194, -6), (150, 20), (0, 28), (-140, 20)]
        canvas.shape(placed(spline(edge, closed=True), spotlight_x, 668), "#55c3f5", 2.5, DEEP)
        canvas.stroke(arc(spotlight_x, 666, 140, 18), 3, faded(FOAM, 0.8), dash=(90, 30))
    else:
        canvas.fill(arc(spotlight_x, BOOTS_Y, 160, 20), "#193a4e")
