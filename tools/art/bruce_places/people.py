"""The human tenants, at Granny's and at Wollongong Heights."""

from game.stage.colours import INK, WHITE, darker
from tools.art.bruce_kit import FOAM, GOLD, RED, TEAL
from tools.art.bruce_places.parts import NAVY, PINK, blob, blush, face, flushed
from tools.art.pen import Pen
from tools.art.shapes import box, ellipse, union

_GREY, _BLACK = "#e9e6f2", "#3b2a3c"
_HEAD_Y = -60


def body(pen: Pen, shirt: str, skin: str, temper: str) -> None:
    """One hand waves while all is well, and both go up when it is not."""
    pen.flat(blob((-10, -3, 9, 4.5), (10, -3, 9, 4.5)), NAVY, 0.7)
    for side in (-1, 1):
        x, y = (35 * side, -44) if temper or side > 0 else (-27, -16)
        pen.tube(f"M{14 * side} -31Q{29 * side} -30 {x} {y}", 8, shirt)
        pen.flat(ellipse(x, y, 5.5), skin, 0.7)
    pen.toon("M-21 -6Q-23 -40 0 -40Q23 -40 21 -6Q0 -2 -21 -6Z", shirt, 3, 0.9)


def head(pen: Pen, skin: str, temper: str) -> None:
    skin = flushed(skin, temper)
    with pen.solid(ellipse(0, _HEAD_Y, 26, 24), skin, 3, shade=darker(skin, 0.14)):
        blush(pen, 0, _HEAD_Y + 8, 17)


def _fringe(pen: Pen, colour: str) -> None:
    pen.toon("M-27 -60C-30 -94 30 -94 27 -60Q20 -73 0 -76Q-20 -73 -27 -60Z", colour, 2, 0.9)


def _spectacles(pen: Pen, colour: str) -> None:
    pen.line(blob((-10, _HEAD_Y, 8.6), (10, _HEAD_Y, 8.6)), 2, colour)


def granny(pen: Pen, temper: str) -> None:
    body(pen, "#9a7bd0", "#f9cdb0", temper)
    pen.flat("M-12 -26H12L15 -7H-15Z", WHITE, 0.5)
    pen.toon(ellipse(0, -89, 12, 9), _GREY, 2, 0.9)
    pen.line("M-18 -97L16 -84M17 -98L-14 -84", 1.8, "#b549a8")
    head(pen, "#f9cdb0", temper)
    _fringe(pen, _GREY)
    face(pen, 0, _HEAD_Y, temper)
    _spectacles(pen, "#8a55b8")


def grandson(pen: Pen, temper: str) -> None:
    with pen.at(scale=0.88):
        pen.toon("M-14 -38L-34 -6Q0 2 34 -6L14 -38Z", RED, 3, 0.8)
        body(pen, "#4f86d8", "#f7c6a0", temper)
        pen.flat("3 -31 -6 -19 0 -19 -3 -9 7 -22 1 -22", GOLD, 0.4)
        head(pen, "#f7c6a0", temper)
        hair = "M-27 -62Q-32 -84 -16 -84L-12 -95L-3 -86L5 -97L11 -86Q32 -86 27 -62Q18 -76 0 -73Q-18 -76 -27 -62Z"
        pen.toon(hair, "#e0762c", 2, 0.9)
        face(pen, 0, _HEAD_Y, temper)


def grandpa(pen: Pen, temper: str) -> None:
    body(pen, "#7fb8a0", "#f2bc98", temper)
    pen.line("M-9 -37V-6M9 -37V-6", 3, "#b5523c")
    pen.toon(blob((-25, -68, 8), (25, -68, 8)), _GREY, 2, 0.8)
    head(pen, "#f2bc98", temper)
    pen.toon(blob((-6, -86, 7), (4, -89, 9), (12, -84, 6)), WHITE, 2, 0.6, shade="#d9d6ee")
    face(pen, 0, _HEAD_Y - 3, temper, chin=15)
    pen.flat("M0 -55Q-9 -60 -19 -49Q-8 -45 0 -51Q8 -45 19 -49Q9 -60 0 -55Z", _GREY, 0.6)


def dog(pen: Pen, temper: str) -> None:
    coat = flushed("#e8b878", temper)
    pen.tube("M16 -10Q40 -12 36 -36", 7, coat)
    with pen.solid("M-22 -2Q-26 -46 0 -46Q26 -46 22 -2Z", coat, 4):
        pen.fill(ellipse(0, -14, 11, 18), WHITE)
    pen.flat(blob((-12, -3, 9, 5), (12, -3, 9, 5)), WHITE, 0.7)
    pen.flat("M-16 -40H16L0 -22Z", RED, 0.7)
    with pen.solid(ellipse(0, -58, 26, 22), coat, 3):
        pen.fill(ellipse(0, -48, 14, 11), WHITE)
    for flip in (False, True):
        with pen.at(flip=flip):
            pen.toon("M14 -77Q40 -82 35 -46Q22 -46 14 -77Z", "#9a6238", 2, 0.8)
    face(pen, 0, -63, temper, chin=14)
    pen.fill(ellipse(0, -54, 5, 3.6), INK)


def caller(pen: Pen, temper: str) -> None:
    """She is always on the telephone."""
    body(pen, "#f08a6c", "#e8b48e", temper)
    pen.toon(blob((-23, -70, 11), (-13, -82, 12), (4, -85, 12), (20, -76, 12)), "#c8b8e8", 2, 0.9)
    head(pen, "#e8b48e", temper)
    for x, y in ((-15, -81), (0, -85), (15, -81)):
        pen.toon(box(x - 7, y - 5, 14, 10, 4), PINK, 2, 0.6)
    face(pen, 0, _HEAD_Y, temper)
    pen.tube("M29 -66Q38 -54 27 -42", 7, TEAL)
    pen.flat(blob((26, -66, 7, 5), (24, -42, 7, 5)), TEAL, 0.7)


def swimmer(pen: Pen, temper: str) -> None:
    """She has been hoping for a flood."""
    body(pen, TEAL, "#b67a52", temper)
    with pen.solid(box(-33, -27, 66, 19, 9.5), GOLD, 3, 0.8):
        pen.fill(union(box(-20, -30, 11, 30), box(9, -30, 11, 30)), WHITE)
    pen.toon(blob((-24, -78, 12), (24, -78, 12)), _BLACK, 2, 0.9)
    head(pen, "#b67a52", temper)
    _fringe(pen, _BLACK)
    for x in (-18, 1):
        pen.flat(box(x, -84, 17, 10, 5), FOAM, 0.6)
    face(pen, 0, _HEAD_Y, temper)


def bather(pen: Pen, temper: str) -> None:
    body(pen, "#f2bc8e", "#f2bc8e", temper)
    with pen.solid(box(-22, -24, 44, 20, 4), WHITE, 2, 0.8):
        pen.line("M-22 -10h44", 3, PINK)
    head(pen, "#f2bc8e", temper)
    cap = "M-27 -69C-32 -98 32 -98 27 -69q-5 4 -9 -1q-4 4 -9 -1q-4 4 -9 0q-5 4 -9 0q-5 5 -9 1q-4 5 -9 1Z"
    with pen.solid(cap, PINK, 3, 0.9):
        pen.fill(blob((-10, -81, 3), (7, -85, 3), (16, -76, 2.4)), WHITE)
    face(pen, 0, _HEAD_Y + 1, temper)


def toque(pen: Pen) -> None:
    puffs = union(blob((-14, -14, 10), (0, -17, 11), (14, -14, 10)), box(-19, -12, 38, 13, 3))
    pen.toon(puffs, WHITE, 2, 0.9, shade="#ddd8e8")


def cook(pen: Pen, temper: str) -> None:
    body(pen, WHITE, "#d79a6a", temper)
    pen.fill(blob((-5, -24, 2), (5, -24, 2), (-5, -15, 2), (5, -15, 2)), INK)
    head(pen, "#d79a6a", temper)
    with pen.at(0, -74):
        toque(pen)
    face(pen, 0, _HEAD_Y, temper, chin=12)
    pen.fill("M0 -54Q-8 -58 -17 -51Q-8 -46 0 -51Q8 -46 17 -51Q8 -58 0 -54Z", _BLACK)
