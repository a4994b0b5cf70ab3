"""Doomberg's toys. Each front face is the part's collision shape."""

import math

from game.stage.colours import BLUE, CARD, CREAM, INK, ORANGE, RED, WHITE, YELLOW, darker
from game.stage.geometry import placed, star
from tools.art.shapes import arc, box, curve, ellipse, minus, moved, overlap, points_of, thick, union
from tools.models.model import Model

LARGEST = 1.5
MINT, STEEL = "#5fd0b4", "#e4e6ee"


def toy(name: str) -> Model:
    return Model(f"doomberg/{name}", largest=LARGEST, line=1.5)


def ball() -> Model:
    model = toy("ball")
    pen = model.cushion(ellipse(0, 0, 20), CARD, 13)
    panel = [(0.0, 0.0), *curve("0 0 14 -5 30 -2"), *curve("17 27 12 10 0 0")]
    for turn, colour in ((0, BLUE), (120, YELLOW), (240, RED)):
        pen.fill(moved(panel, -3, -4, turn), colour)
    pen.flat(ellipse(-3, -4, 4), CARD, 0.9)
    return model


def crate() -> Model:
    model = toy("box")
    pen = model.block(box(-20, -20, 40, 40), "#d99a52")
    pen.flat(box(-14, -14, 28, 28), "#b9763a")
    pen.line("M-5 -14V14M5 -14V14", 0.8, "#94592b")
    pen.flat("-14 9 9 -14 14 -14 14 -9 -9 14 -14 14", "#ecb873")
    return model


def domino() -> Model:
    model = toy("domino")
    pen = model.block(box(-5, -30, 10, 60), CARD, 7, side="#6a6280")
    pen.line("-4 0 4 0")
    for y in (-22, -15, -8, 11, 20):
        pen.fill(ellipse(0, y, 2.1), RED if y < 0 else INK)
    return model


def ramp() -> Model:
    model = toy("ramp")
    pen = model.block(box(-60, -5, 120, 10), ORANGE)
    for x in range(-52, 52, 14):
        pen.fill([(x, 4), (x + 4, -4), (x + 10, -4), (x + 6, 4)], "#ffe9b0")
    return model


def platform() -> Model:
    model = toy("platform")
    pen = model.block(box(-75, -5, 150, 10), "#3a68b8")
    for x in (-66, 66):
        pen.fill(ellipse(x, 0, 2.3), YELLOW)
    return model


def post() -> Model:
    model = toy("post")
    model.block("-10 20 -4 -20 4 -20 10 20", "#2fa8a0", 8, z=1)
    return model


def plank() -> Model:
    model = toy("seesaw")
    pen = model.block(union(box(-60, -5, 120, 10), box(-60, -16, 5, 12), box(55, -16, 5, 12)), YELLOW, 8)
    for x in (-60, 46):
        pen.fill(box(x, -17, 14, 23), RED)
    model.cushion(ellipse(0, 0, 4.5), CARD, 3)
    return model


def spring() -> Model:
    model = toy("spring")
    coils = ((9.5, 9.0), (3.0, 13.5), (-3.8, 13.5), (-10.0, 9.0))
    hoops = [placed(arc(0, 0, reach, 3, 0, 180), 0, y - 1, 0.07) for y, reach in coils]
    pen = model.cushion(union(ellipse(0, 0, 14), *(thick(hoop, 4.5) for hoop in hoops)), "#7d2466", 6)
    for y, reach in coils:
        pen.line([(-reach, y + 1), (reach * 0.9, y - 4.6)], 2, "#c9489a")
    for hoop in hoops:
        pen.tube(hoop, 3.2, "#ff86cb", 0.7)
        pen.line(hoop[len(hoop) * 6 // 10 : len(hoop) * 8 // 10], 1.3, WHITE)
    return model


def explosive() -> Model:
    model = toy("explosive")
    model.cushion(moved(thick(curve("0 -22 2 -29 8 -32"), 3.6), turn=22), CREAM, 0)
    model.cushion(moved(box(-5, -23, 10, 9, 2), turn=22), "#8a8594", 3)
    pen = model.cushion(ellipse(0, 0, 18), RED, 11)
    pen.flat(star(1, 2, 9.5, 4.6, 7), YELLOW, 0.8)
    return model


def fan() -> Model:
    """Seen from the side, blowing to the right. Its blades are models of their own, so that they can turn."""
    model = toy("fan")
    pen = model.block(union(box(-15, -25, 6, 50, 2), box(-12, -11, 16, 22, 4)), MINT, 7, z=2)
    pen.line("M-13 -4H-9M-13 0H-9M-13 4H-9", 1.2)
    model.cushion(ellipse(1, 0, 12, 25), MINT, 4, z=1)
    pen = model.cushion(ellipse(4.5, 0, 11.5, 25), CARD, 0, z=-2)
    for turn in range(0, 180, 30):
        ((x, y),) = placed([(1, 0)], angle=math.radians(turn))
        pen.line([(4.5 + 11 * x, 24 * y), (4.5 - 11 * x, -24 * y)], 0.8, "#8a8594")
    model.cushion(ellipse(6, 0, 3, 4), YELLOW, 2, z=-12)
    return model


def blade() -> Model:
    model = toy("blade")
    model.cushion(curve("0 0 9 -5.5 19 -5 21 2 13 6", closed=True), BLUE, 3)
    return model


def magnet() -> Model:
    model = toy("magnet")
    shoe = thick([(-11, 17), (-13.5, 6), *arc(0, 0, 13.5, 13.5, 180, 360), (13.5, 6), (11, 17)], 13)
    pen = model.block(overlap(shoe, box(-21, -21, 42, 39)), RED, 8)
    pen.flat(overlap(shoe, box(-21, 7, 42, 11)), STEEL)
    pen.line(arc(0, 0, 15, 15, 200, 250), 2, "#ffb3a6")
    return model


def portal() -> Model:
    """A brass porthole, whose arrow shows the way out."""
    model = toy("portal")
    model.cushion(ellipse(0, 0, 26), "#2c1f52", 0, z=14, ink=False)
    pen = model.cushion(minus(union(ellipse(0, 0, 30), "24 -14 44 0 24 14"), ellipse(0, 0, 23)), YELLOW, 4, z=4)
    for turn in range(60, 360, 60):
        pen.fill(moved(ellipse(26.5, 0, 1.5), turn=turn), INK)
    return model


def swirl() -> Model:
    """White, to be tinted in its pair's colour."""
    model = toy("swirl")
    spiral = [placed([(1.05 * step, 0)], angle=step * 0.16)[0] for step in range(21)]
    model.cushion(union(*(moved(thick(spiral, 4.4), turn=turn) for turn in (0, 120, 240))), WHITE, 0, z=9)
    return model


def piano() -> Model:
    model = toy("piano")
    case = "#7a4632"
    for x in (-52, 42):
        model.block(box(x, -12, 10, 12), darker(case), 10, z=2)
    pen = model.block(union(box(-56, -96, 112, 84), box(-60, -101, 120, 8)), case, 16)
    pen.flat(box(-46, -86, 92, 26, 3), darker(case))
    pen.flat(moved(points_of("-13 -9 13 -9 13 9 -13 9"), 0, -71, -4), CARD)
    pen.line("M-6 -67V-76L5 -77V-68", 1.4)
    pen.flat(box(-56, -53, 112, 17), WHITE)
    for key in range(1, 14):
        pen.line([(key * 8 - 56, -53), (key * 8 - 56, -36)], 0.9)
        if key % 7 not in (0, 3):
            pen.fill(box(key * 8 - 58.4, -53, 4.8, 10), INK)
    for x in (-9, 0, 9):
        pen.flat(ellipse(x, -18, 2.6, 3.6), YELLOW, 0.7)
    return model


def main() -> None:
    for make in (ball, crate, domino, ramp, platform, post, plank, spring, explosive, piano):
        make().save()
    for make in (fan, blade, magnet, portal, swirl):
        make().save()


if __name__ == "__main__":
    main()
