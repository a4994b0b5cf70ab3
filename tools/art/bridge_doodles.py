"""Small crayon drawings, which the dares' props and the pictures in their book are both made of."""

import math

from game.stage.colours import BLUE, CARD, INK, ORANGE, PENCIL, RED, WHITE, faded
from game.stage.geometry import placed, star
from tools.art.pen import Pen
from tools.art.shapes import Shape, arc, box, curve, ellipse, minus, thick, union

SUNNY, BROWN, GREY, PINK = "#f0b41c", "#b0703a", "#8d8a93", "#f07f9b"


def crayon(pen: Pen, shape: Shape, colour: str = WHITE) -> None:
    """A pencil outline, coloured in by hand."""
    pen.fill(shape, "#fffdf4")
    pen.fill(shape, faded(colour, 0.38))
    pen.hatch(shape, colour, 3.2, 1.9)
    pen.ink(shape, 1, PENCIL)


def pencil(pen: Pen, line: Shape, *, dashed: bool = False) -> None:
    pen.line(line, None, PENCIL, dash=(3, 6) if dashed else None)


def bike(pen: Pen, x: float, y: float, turn: float = 0, scale: float = 1, *, ridden: bool = True) -> None:
    """Round the point midway between its axles."""
    with pen.at(x, y, turn, scale):
        for wheel in (-13, 13):
            pen.flat(ellipse(wheel, 0, 8), CARD)
            pen.fill(ellipse(wheel, 0, 1.6), INK)
        pen.line("M-13 0L-6 -12H8L0 0ZM13 0L7 -18H3")
        if ridden:
            pen.flat("-2 -24 -19 -29 -16 -24 -20 -20", RED, 0.6)
            pen.line("M0 -3L1 -10L-7 -13L-2 -25M-3 -22L4 -18")
            pen.flat(ellipse(0, -31, 6), CARD)


def flier(pen: Pen, x: float, y: float, turn: float = 0) -> None:
    with pen.at(x, y, turn):
        pen.flat("5 0 -10 -12 -9 -7 -14 -5", RED, 0.6)
        pen.line("M7 0H-10L-23 -4M-10 0L-21 7M3 0L12 11L21 10")
        pen.flat(ellipse(13, -2, 6.5), CARD)


def ground(pen: Pen, left: float = -52, right: float = 52, y: float = 32) -> None:
    pen.hatch(box(left, y, right - left, 44 - y), faded(PENCIL, 0.7), 3.5, 1.1)
    pencil(pen, [(left, y), (right, y)])


def banks(pen: Pen, y: float = 14) -> None:
    ground(pen, -54, -26, y)
    ground(pen, 26, 54, y)
    pencil(pen, f"M-26 {y}V44M26 {y}V44")


def flag(pen: Pen, x: float, y: float) -> None:
    with pen.at(x, y):
        pen.flat(box(0, -34, 18, 12), CARD, 0.7)
        for across, down in ((0, 0), (12, 0), (6, 6)):
            pen.fill(box(across, down - 34, 6, 6), INK)
        pen.line("0 0 0 -35")


def face(pen: Pen, x: float, y: float) -> None:
    for side in (-7, 7):
        pen.fill(ellipse(x + side, y - 4, 1.7, 2.4), INK)
    pencil(pen, arc(x, y + 2, 8, 6, 20, 160))


def a_star(pen: Pen) -> None:
    crayon(pen, star(0, 1, 19, 9), SUNNY)


def sun(pen: Pen) -> None:
    for ray in range(10):
        pen.line(placed([(34, 0), (45, 0)], angle=ray * math.tau / 10), 3, ORANGE)
    crayon(pen, ellipse(0, 0, 27), SUNNY)
    face(pen, 0, 0)


def moon(pen: Pen) -> None:
    crayon(pen, minus(ellipse(0, 0, 30), ellipse(-16, -8, 25)), SUNNY)
    pencil(pen, arc(17, 0, 3.5, 3, 10, 170))
    pencil(pen, arc(8, 13, 6, 5, 20, 110))


def fish(pen: Pen) -> None:
    crayon(pen, "17 0 30 -10 27 0 30 10", BLUE)
    pen.tube("-12 0 18 0", 2, WHITE, 0.7)
    for rib, reach in ((-3, 11), (4, 9), (11, 6)):
        pen.tube(curve([(rib + 2, -reach), (rib - 1, 0), (rib + 2, reach)]), 2, WHITE, 0.7)
    crayon(pen, curve("-11 -11 -23 -8 -30 1 -22 9 -11 11"), BLUE)
    pen.line("M-22 -4l4 4m0 -4l-4 4", 1.6)


def hoop(pen: Pen) -> None:
    ring = ellipse(0, 0, 15, 50)
    pen.tube(ring, 6, WHITE)
    pen.line(ring, 6, RED, dash=(8, 20))


def cross(pen: Pen) -> None:
    crayon(pen, union(thick("-15 -15 15 15", 9), thick("15 -15 -15 15", 9)), RED)


def coin(pen: Pen) -> None:
    crayon(pen, ellipse(0, 0, 16), SUNNY)
    pen.flat(star(0, 0.5, 9, 4.2), CARD, 0.6, PENCIL)


def balloon(pen: Pen, colour: str = WHITE) -> None:
    pencil(pen, curve("0 58 -5 70 4 82 -3 96"))
    crayon(pen, "0 50 -7 60 7 60", colour)
    crayon(pen, ellipse(0, 0, 51), colour)
    pencil(pen, arc(0, 0, 40, 40, 200, 240))


def stop(pen: Pen) -> None:
    pencil(pen, "0 20 0 44")
    crayon(pen, placed(star(0, 0, 24, 24, 4), angle=math.pi / 8), RED)
    pen.flat(box(-13, -4, 26, 8, 2), WHITE, 0.6, PENCIL)


def parking(pen: Pen) -> None:
    crayon(pen, box(-20, -20, 40, 40, 6), BLUE)
    pen.tube("M-6 12V-11H2C12 -11 12 3 2 3H-6", 4, WHITE, 0.6)


def pillow(pen: Pen) -> None:
    crayon(pen, "M-34 -15Q0 -6 34 -15Q27 0 34 15Q0 22 -34 15Q-27 0 -34 -15Z", PINK)
    pencil(pen, "M-12 0Q0 6 12 0")


def sheep(pen: Pen) -> None:
    pen.line("M-10 8V19M8 8V19", 3)
    crayon(
        pen,
        union(ellipse(0, 0, 16, 10), *(ellipse(x, y, 7.5) for x, y in ((-15, 0), (-7, -8), (5, -8), (-7, 6), (6, 6)))),
    )
    pen.flat(ellipse(17, -5, 7.5, 6), PENCIL, 0.6)
    pen.fill(ellipse(19, -6.5, 1.7), WHITE)


def storm(pen: Pen) -> None:
    crayon(pen, "2 14 -10 32 -1 32 -6 48 13 26 4 26 11 14", SUNNY)
    crayon(
        pen, union(ellipse(-26, 3, 19, 15), ellipse(-2, -11, 25, 24), ellipse(27, 2, 19, 16), box(-26, 0, 52, 18)), GREY
    )
    pen.line("M-14 -10L-5 -6M12 -10L3 -6M-8 8Q-1 2 6 8", 2.2)
