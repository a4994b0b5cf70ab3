"""A cut through the ground: a slab of hatched strata, with things buried in it."""

import math
import random

from game.stage.colours import CARD, INK, PENCIL, SHADOW, WHITE, faded
from game.stage.geometry import OBLIQUE, Point, Rect, spline
from game.stage.render.canvas import Canvas

_TOP, _SIDE, _BEDROCK = "#d9d1c0", "#55515a", "#bcb3a5"
_STRATA = ((138, "#a39b92"), (88, "#7f7a7b"), (38, "#48454d"))  # how deep each reaches
_DEEP_STRATA_EVERY_PX = 130
FINDS = ("bone", "ammonite", "fish", "key", "boot")


def paint_slab(canvas: Canvas, face: Rect, depth: float, luck: random.Random, finds: dict[Point, str]) -> None:
    """`face` is its front, which is what the wheels meet."""
    left, top, right, bottom = face
    back, rise = depth * OBLIQUE[0], depth * OBLIQUE[1]
    canvas.patch(right + back, (top + bottom) / 2 + 20, 30, face.height + 40, faded(SHADOW, 0.3), blur=20)
    side = [(right, top), (right + back, top + rise), (right + back, bottom), (right, bottom)]
    canvas.fill(side, _SIDE)
    canvas.hatch(side, faded(INK, 0.85), 5, -1.3, 1.4)
    canvas.stroke(side, 3.5, closed=True, wobble=1)
    canvas.shape([(left, top), (left + back, top + rise), (right + back, top + rise), (right, top)], _TOP, 3)
    _paint_strata(canvas, face)
    for scuff in range(int(left) + 24, int(right) - 14, 37):
        canvas.stroke(
            [(scuff, top - luck.uniform(4, 9)), (scuff + luck.uniform(8, 18), top - luck.uniform(6, 9))],
            1.1,
            faded(INK, 0.35),
        )
    for _ in range(round(face.width * face.height / 9000)):
        x, y = luck.uniform(left + 16, right - 16), luck.uniform(top + 50, bottom - 8)
        if all(math.hypot((x - spot[0]) * 0.65, y - spot[1]) > 36 for spot in finds):
            size, tint = luck.uniform(0.6, 1.2), luck.choice((WHITE, "#e4e0dc"))
            canvas.sprite("bridge/pebble", x, y, angle=luck.uniform(-0.6, 0.6), scale=size, tint=tint)
    for (x, y), name in finds.items():
        if face.holds(x, y):
            canvas.sprite(f"bridge/{name}", x, y, angle=luck.uniform(-0.2, 0.2))
    canvas.stroke(face.corners, 4, closed=True, wobble=1.1)


def paint_tuft(canvas: Canvas, x: float, y: float) -> None:
    for lean, height in ((-6, 8), (0, 13), (6, 9)):
        blade = [(x + lean * 0.3, y), (x + lean * 0.5, y - height * 0.6), (x + lean * 1.2, y - height)]
        canvas.stroke(spline(blade, steps=2), 1.7, PENCIL, boil=True)


def _paint_strata(canvas: Canvas, face: Rect) -> None:
    left, top, right, _ = face
    canvas.fill(face.corners, _BEDROCK)
    deep = range(138 + _DEEP_STRATA_EVERY_PX, int(face.height), _DEEP_STRATA_EVERY_PX)
    strata = [(depth, ("#b0a79b", "#c4bbab")[index % 2 == 0]) for index, depth in enumerate(deep)]
    across = [*range(int(left), int(right), 10), right]
    for depth, colour in (*reversed(strata), *_STRATA):
        seam = [(x, top + depth + 5 * math.sin(x / 47 + depth) + 3 * math.sin(x / 19)) for x in across]
        canvas.fill([(right, top), (left, top), *seam], colour)
        canvas.stroke(seam, 1.8, faded(INK, 0.8))
    canvas.hatch(face.corners, faded(INK, 0.5), 5.2, -0.9, 1.2)
    canvas.hatch(Rect(left, top, right, top + 84).corners, faded(INK, 0.45), 7, 0.85, 1.1)
    canvas.hatch(Rect(left, top + 3, right, top + 33).corners, faded(CARD, 0.3), 6, -0.9, 1)
