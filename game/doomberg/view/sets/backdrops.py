"""Each set's back wall, in page pixels. It is pale and has no ink, since none of it is solid."""

import math
import random

from game.doomberg.view.scene.theatre import FLOOR_Y, paint_flat
from game.stage.colours import SHADOW, WHITE, darker, faded, lighter, mix
from game.stage.geometry import Point, Points, Rect, arc, placed, spline, star
from game.stage.render.canvas import Canvas

_FAR_RIDGE = (
    (0, 430),
    (130, 385),
    (300, 440),
    (470, 415),
    (640, 455),
    (830, 410),
    (1010, 445),
    (1160, 385),
    (1290, 420),
)
_NEAR_RIDGE = ((0, 500), (200, 530), (400, 500), (620, 535), (840, 505), (1030, 520), (1200, 488), (1290, 500))
_TREES = ((112, 528, 1.0), (470, 508, 0.75), (506, 516, 1.0))
_LAMPLIGHT = "#ffeeb0"


def _wash(canvas: Canvas, area: Rect, *colours: str) -> None:
    """Even bands from the valance down to the floor, each fading into the next."""
    canvas.fill(area.corners, colours[0])
    band_px = FLOOR_Y / (len(colours) - 1)
    for band, colour in enumerate(colours[:-1]):
        canvas.fill(
            Rect(area.left, band * band_px - 1, area.right, (band + 1) * band_px + 1).corners,
            colour,
            to=colours[band + 1],
        )


def _cut_out(canvas: Canvas, outline: Points, colour: str) -> None:
    canvas.stroke(placed(outline, 3, 2), 4, faded(SHADOW, 0.12), closed=True, blur=5, wobble=0)
    canvas.fill(placed(outline, 2.5, -2.5), mix(colour, "#fff6dc", 0.45))
    canvas.fill(outline, colour)


def _oval(x: float, y: float, rx: float, ry: float | None = None) -> list[Point]:
    return arc(x, y, rx, ry)[:-1]


def _bushes(canvas: Canvas, colour: str) -> None:
    bushes = (arc(n * 62 + 10, 572, 31, 15 + 5 * math.sin(n * 2), 3.5, math.tau - 0.36) for n in range(22))
    paint_flat(canvas, [point for bush in bushes for point in bush], FLOOR_Y, colour)


def _archway(x: float, bottom: float, width: float, height: float) -> list[Point]:
    crown = arc(x, bottom - height + width / 2, width / 2, start=math.pi, end=math.tau)
    return [(x - width / 2, bottom), *crown, (x + width / 2, bottom)]


def garden(canvas: Canvas, area: Rect) -> None:
    _wash(canvas, area, "#7cc6ee", "#c1e7f5")
    paint_flat(canvas, spline(_FAR_RIDGE), FLOOR_Y, "#b4dfe6")
    for x, y, size in _TREES:
        canvas.patch(x, y - 9 * size, 6 * size, 30 * size, "#9db9a6")
        _cut_out(canvas, _oval(x, y - 38 * size, 18 * size, 23 * size), "#a5d9c6")
    paint_flat(canvas, spline(_NEAR_RIDGE), FLOOR_Y, "#b7e3c6")
    for left, right in ((150, 420), (690, 980)):
        canvas.patch((left + right) / 2, 548, right - left + 14, 5, "#d9eee0")
        for x in range(left, right + 1, 18):
            canvas.fill([(x - 5, 580), (x - 5, 536), (x, 528), (x + 5, 536), (x + 5, 580)], "#ecf8ee")
    _bushes(canvas, "#9bd3ab")
    dice = random.Random(3)
    for x in range(96, 1230, 37):
        at = (x + dice.uniform(-12, 12), dice.uniform(566, 577))
        canvas.fill(star(*at, 4.2, 2.6), dice.choice(("#fdf6d8", "#f8cdd6", "#fbe9a4")))
    for x in range(84, 1240, 9):
        canvas.patch(x, 300, 2.6, 560, "#2a6fa008")


def kitchen(canvas: Canvas, area: Rect) -> None:
    _wash(canvas, area, "#fdf3d6", "#f9e4b8")
    for x in range(60, 1280, 44):
        canvas.patch(x + 10, 190, 20, 380, faded(WHITE, 0.3))
    for x in range(60, 1280, 44):
        for y in range(86, 370, 44):
            canvas.fill(star(x + 32, y + x // 44 % 2 * 22, 3.6, 1.6, 4), "#f0cfa0cc")
    canvas.fill(Rect(area.left, 378, area.right, FLOOR_Y).corners, "#e9f5f2")
    for column in range(40):
        for row in range(column % 2, 6, 2):
            canvas.patch(column * 34 + 17, 397 + row * 34, 34, 34, "#d7ecec")
    canvas.patch(640, 376, area.width, 9, "#c3e2df")
    _window(canvas, 467, 124)
    canvas.stroke([(86, 292), (192, 292)], 3.4, "#dcc39c", wobble=0)
    for x in (102, 138, 174):
        canvas.stroke([(x, 292), (x, 330)], 3.4, "#d6c6bd", wobble=0)
    canvas.fill(arc(102, 336, 12, start=-0.17, end=3.3), "#d6c6bd")
    for width in (4, 10):
        canvas.stroke(arc(138, 334, width, 17), 1.6, "#cdbcb5", wobble=0)
    canvas.patch(174, 335, 18, 26, "#e6c79c", radius=3)
    for x in (170, 174, 178):
        canvas.stroke([(x, 328), (x, 342)], 1.6, "#fbeecd", wobble=0)


def _window(canvas: Canvas, x: float, y: float) -> None:
    _cut_out(canvas, Rect.around(x, y, 118, 94).corners, "#fffdf4")
    canvas.patch(x, y, 104, 80, "#cdebf8")
    canvas.disc(x + 29, y - 18, 10, "#fdeea6")
    for dx, dy, radius in ((-28, -8, 7), (-17, -13, 10), (-6, -8, 7)):
        canvas.disc(x + dx, y + dy, radius, WHITE)
    hill = spline([(-52, 24), (-25, 18), (10, 30), (35, 27), (52, 30)])
    canvas.fill(placed([*hill, (52, 40), (-52, 40)], x, y), "#bfe5c8")
    canvas.patch(x, y, 4, 80, "#fffdf4")
    canvas.patch(x, y, 104, 4, "#fffdf4")
    drape = [(66, -50), *spline([(29, -50), (38, -18), (56, 6), (51, 40)]), (66, 40)]
    for side in (-1, 1):
        canvas.fill([(x + side * u, y + v) for u, v in drape], "#f8c9bd")
        fold = spline([(46, -48), (51, -18), (61, 6), (59, 38)])
        canvas.stroke([(x + side * u, y + v) for u, v in fold], 1.8, "#fde6de", wobble=0)
    canvas.stroke([(x - 71, y - 50), (x + 71, y - 50)], 3.4, "#e3c294", wobble=0)


def castle(canvas: Canvas, area: Rect) -> None:
    _wash(canvas, area, "#6a62b0", "#a583c6", "#f0a5b0", "#ffd6a0", "#ffe6b4")
    canvas.patch(880, 520, 420, 220, faded(_LAMPLIGHT, 0.6), radius=110, blur=150)
    far = ((0, 470), (150, 430), (330, 470), (520, 440), (720, 480), (880, 450), (1050, 480), (1290, 440))
    paint_flat(canvas, spline(far), FLOOR_Y, "#dba9c0")
    for x, y, width in ((352, 462, 18), (378, 440, 22), (868, 452, 14), (888, 466, 12)):
        roof = darker("#c99dbf", 0.1)
        canvas.fill(Rect(x - width / 2, y, x + width / 2, FLOOR_Y).corners, "#c99dbf")
        canvas.fill(placed([(-0.68, 0.05), (0, -1.3), (0.68, 0.05)], x, y, scale=width), roof)
        canvas.fill(
            placed([(-0.04, -1.2), (-0.04, -1.7), (0.4, -1.58), (0.04, -1.46), (0.04, -1.2)], x, y, scale=width), roof
        )
        canvas.fill(_archway(x, y + width * 0.8, width * 0.24, width * 0.45), _LAMPLIGHT)
    near = ((0, 530), (200, 505), (400, 530), (640, 510), (840, 535), (1030, 505), (1290, 525))
    paint_flat(canvas, spline(near), FLOOR_Y, "#bd9cc2")
    _bushes(canvas, "#a592bd")


def factory(canvas: Canvas, area: Rect) -> None:
    _wash(canvas, area, "#bcd3d8", "#dfebe8")
    dice = random.Random(5)
    for _ in range(46):
        x, y = dice.randrange(2, 28) * 44, dice.randrange(3, 21) * 20
        for brick in range(dice.randrange(1, 4)):
            canvas.patch(x + brick * 22, y + brick % 2 * 20, 40, 16, "#9fbcc42c", radius=3)
    for x in (290, 640, 990):
        _cut_out(canvas, _archway(x, 300, 150, 190), "#a9c3cb")
        canvas.fill(_archway(x, 292, 134, 174), "#e8f6f4", to="#fdf6d8")
        for u, height, width in ((-44, 46, 30), (-16, 84, 12), (18, 34, 40), (50, 66, 10)):
            canvas.patch(x + u, 292 - height / 2, width, height, "#d5e3de")
        for u in (-22, 22):
            canvas.stroke([(x + u, 122), (x + u, 292)], 3.4, "#a9c3cb", wobble=0)
        for y in (184, 238):
            canvas.stroke([(x - 67, y), (x + 67, y)], 3.4, "#a9c3cb", wobble=0)
        canvas.fill([(x - 67, 300), (x + 67, 300), (x + 190, 580), (x + 10, 580)], "#fffbe038", to="#fffbe000")
    canvas.fill(Rect(area.left, 470, area.right, FLOOR_Y).corners, "#aecbc78c")
    canvas.patch(640, 470, area.width, 10, "#f3e3a6")
    for x in range(0, 1300, 28):
        canvas.fill([(x, 475), (x + 8, 465), (x + 20, 465), (x + 12, 475)], "#b9bdb8")
    for pipe in (
        [(60, 400), (150, 400), (150, 96), (470, 96), (470, 40)],
        [(1250, 350), (1140, 350), (1140, 440), (800, 440), (800, 590)],
    ):
        canvas.stroke(placed(pipe, 5, 4), 15, faded(SHADOW, 0.08), blur=5, wobble=0)
        canvas.stroke(pipe, 15, "#dcbfae", wobble=0)
        canvas.stroke(placed(pipe, -3, -3), 3, "#efdccd", wobble=0)
        for joint in pipe[1:-1]:
            canvas.patch(*joint, 23, 23, "#d2b19f", radius=6)
    for x, y in ((150, 250), (960, 440)):
        canvas.disc(x, y, 19, "#d2b19f")
        canvas.disc(x, y, 14, "#fbf7ea")
        canvas.stroke([(x, y), (x + 7, y - 8)], 2.2, "#e6a096", wobble=0)


def moon(canvas: Canvas, area: Rect) -> None:
    _wash(canvas, area, "#3b3c7c", "#5a58a4", "#8a82c4")
    canvas.stroke(spline([(60, 330), (400, 210), (800, 190), (1240, 70)]), 70, "#b9a4e826", blur=70, wobble=0)
    dice = random.Random(9)
    for _ in range(150):
        at = (dice.uniform(50, 1240), dice.uniform(50, 470))
        canvas.disc(*at, dice.uniform(0.7, 1.7), faded("#fff6dc", dice.uniform(0.3, 0.9)))
    peaks = [(0, 480), (90, 440), (150, 462), (250, 405), (340, 470), (470, 450), (560, 482), (700, 428), (760, 452)]
    peaks += [(830, 420), (950, 478), (1080, 440), (1160, 466), (1290, 420)]
    paint_flat(canvas, peaks, FLOOR_Y, "#9992c8")
    paint_flat(canvas, spline([(0, 520), (300, 500), (640, 515), (980, 498), (1290, 520)]), FLOOR_Y, "#bbb6dc")
    for x, y, size in (
        (170, 548, 40),
        (390, 530, 22),
        (560, 558, 34),
        (800, 536, 46),
        (1010, 556, 26),
        (1150, 532, 20),
    ):
        canvas.fill(_oval(x, y, size + 5, size * 0.24 + 3), lighter("#bbb6dc", 0.3))
        canvas.fill(_oval(x, y, size, size * 0.22), "#9f98c9", to="#b3add7")
