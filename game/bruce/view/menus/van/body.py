"""All of the van and its street that never moves."""

import math

from game.bruce.view.palette import CREAM, ORANGE
from game.stage.colours import INK, SHADOW, WHITE, darker, faded, lighter
from game.stage.geometry import Rect, arc, placed, spline
from game.stage.render.canvas import Canvas

BOX, SHELVES = Rect(292, 168, 1068, 630), Rect(310, 186, 1050, 556)
MAT = Rect(296, 560, 1064, 606)
RAIL = Rect(306, 108, 1054, 116)
WHEELS = ((430, 642), (1136, 642))
ROAD_Y = 704
BRUCE_X = 138
WOOD, BRASS = "#e2ae70", "#efbe55"
_PAINT, _STEEL, _LINING = "#2fb5ae", "#c5d0da", "#5656a0"
_LID = ((312, 176), (264, 34), (264, 20), (278, 12), (1082, 12), (1096, 20), (1096, 34), (1048, 176))
_LID_INSIDE = ((326, 168), (278, 27), (1082, 27), (1034, 168))


def paint_street(canvas: Canvas, area: Rect) -> None:
    left, top, right, bottom = area.grown(20)
    canvas.fill(Rect(left, top, right, 310).corners, "#6cbcec", to="#bfe8f4")
    canvas.fill(Rect(left, 309, right, 620).corners, "#bfe8f4", to="#ffe9c0")
    for x, y, wide, tall, colour in (
        (40, 600, 420, 150, "#a9dda0"),
        (1330, 600, 330, 290, "#a9dda0"),
        (200, 630, 620, 100, "#8fd09a"),
    ):
        canvas.fill(arc(x, y, wide, tall, math.pi, math.tau), colour)
    canvas.fill(Rect(left, 596, right, bottom).corners, "#cabed2", to="#b9acc4")
    canvas.fill(Rect(left, 588, right, 602).corners, "#efe4dc")
    canvas.disc(BRUCE_X, 450, 150, faded("#fff6c4", 0.75), blur=110)
    canvas.fill(arc(780, 692, 480, 17), faded(SHADOW, 0.28))
    canvas.fill(arc(BRUCE_X + 8, 696, 108, 13), faded(SHADOW, 0.25))


def paint_van(canvas: Canvas) -> None:
    canvas.disc(1256, 494, 30, faded("#fff0b8", 0.8), blur=36)
    canvas.sprite("bruce-van/cab", 1040, 630)
    _paint_lid(canvas)
    canvas.card(*BOX.centre, BOX.width, BOX.height, _PAINT, radius=26, line=4, lip=9, shadow=0)
    canvas.stroke(arc(322, 198, 22, start=3.2, end=4.5), 3, lighter(_PAINT, 0.6))
    for x in (417, 947):
        canvas.card(x, 169, 46, 16, _STEEL, radius=6, line=2.7, lip=3, shadow=0)
        for knuckle in (-8, 8):
            canvas.stroke([(x + knuckle, 162), (x + knuckle, 176)], 1.6, wobble=0)
    frame = SHELVES.grown(4)
    canvas.card(*frame.centre, frame.width, frame.height, WOOD, radius=14, line=2.7, lip=0, shadow=0)
    for x, _ in WHEELS:
        canvas.shape(arc(x, 630, 66, 62, math.pi, math.tau), "#3b3050", 3)


def paint_mat(canvas: Canvas) -> None:
    """The side of the van, let down. It lies in front of the wheels."""
    canvas.shape([(306, MAT.top), (1054, MAT.top), (1078, MAT.bottom), (282, MAT.bottom)], "#a9dda0", 3.3)
    canvas.shape(arc(986, 573, 40, 7), "#7fd4f5", 1.6, "#4fa8d0")
    road = spline([(326, 592), (420, 575), (520, 584), (620, 594), (720, 584), (810, 576), (900, 586), (1040, 594)])
    canvas.stroke(road, 17, "#8e93ae", wobble=0)
    canvas.stroke(road, 2, CREAM, dash=(10, 9), wobble=0)
    for x, y in ((412, 596), (444, 594), (606, 571), (640, 573), (796, 597), (826, 595)):
        canvas.disc(x, y, 3.6, WHITE)
        canvas.disc(x, y, 1.6, ORANGE)
    canvas.card(680, 611, 804, 15, ORANGE, radius=7, line=3.3, lip=4, shadow=5)
    for x in (542, 982):
        canvas.card(x, 614, 44, 16, _STEEL, radius=7, line=2.7, lip=3, shadow=0)
    for chain in ([(300, 470), (286, 604)], [(1060, 470), (1074, 604)]):
        canvas.stroke(chain, 7.5, INK, wobble=0)
        canvas.stroke(chain, 3.6, _STEEL, dash=(5, 7), wobble=0)


def _paint_lid(canvas: Canvas) -> None:
    canvas.shape(_LID, _PAINT, 4)
    canvas.fill(_LID_INSIDE, darker(_LINING, 0.35))
    canvas.fill(placed([(328, 162), (284, 28), (1080, 28), (1034, 162)], 1, 5), _LINING)
    canvas.patch(660, 88, 520, 40, faded("#c9b4f0", 0.4), radius=20, blur=80)
    for row, y in enumerate(range(44, 168, 24)):
        for x in range(300 + row * 9 + row % 2 * 18, 1066 - row * 8, 36):
            canvas.disc(x, y, 2.2, "#7878be")
    canvas.stroke(_LID_INSIDE, 2.4, closed=True)
    canvas.card(*RAIL.centre, RAIL.width, RAIL.height + 2, BRASS, radius=5, line=2.4, lip=3, shadow=3)
