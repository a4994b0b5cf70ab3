"""Doomberg's ropes, switches and fire. A toy with moving pieces is a model for each, with its origin on the pivot.

A piece that stretches lies along y, because a model's depth follows its scale in x.
"""

import math
from collections.abc import Callable, Iterator

from game.stage.colours import BLUE, CARD, CREAM, GREEN, INK, ORANGE, RED, WHITE, YELLOW, darker, faded, lighter
from game.stage.geometry import placed
from tools.art.doomberg_gadgets import BOLT, BRASS, STEEL
from tools.art.pen import Pen
from tools.art.shapes import Shape, arc, box, curve, ellipse, minus, moved, thick, union
from tools.models.doomberg import toy
from tools.models.model import Model

IRON, NAVY, TEAL, WOOD, OAK = "#66739c", "#454f86", "#2fa8a0", "#c9793c", "#dda565"
PINK, FUR, GLINT = "#ff9fbd", "#f2a04a", faded(WHITE, 0.75)
STRETCHED_PX = 100
"""How long a stretching piece is made."""


def ring(x: float, y: float, radius: float, width: float) -> Shape:
    return minus(ellipse(x, y, radius + width / 2), ellipse(x, y, radius - width / 2))


def beam() -> Iterator[Model]:
    yield (model := toy("beam"))
    model.block(box(-5, -STRETCHED_PX / 2, 10, STRETCHED_PX), YELLOW, side=ORANGE)
    yield (model := toy("beam-stripe"))
    model.cushion("-6 3.6 -2 -3.6 6 -3.6 2 3.6", ORANGE, 0, z=0.5, ink=False)


def fittings() -> Iterator[Model]:
    yield (model := toy("hook"))
    pen = model.cushion(box(-14, -10, 28, 20, 7), STEEL, 3)
    for x in (-10, 10):
        pen.fill(ellipse(x, 0, 1.4), IRON)
    model.cushion(ellipse(0, 0, 6.5), BRASS, 4).fill(ellipse(0, 0, 2), INK)
    yield (model := toy("plug"))
    model.cushion(box(-6, -6, 12, 12, 3), YELLOW, 2).line("M-2 -2.5V2.5M2 -2.5V2.5", 1.3)


def anvil() -> Iterator[Model]:
    yield (model := toy("anvil"))
    model.cushion(ring(0, -26, 5.5, 4.5), STEEL, 2, z=5)
    waist = [*curve("35 -11 20 -7 13 1 18 10 31 14"), (33, 22), (14, 22), (11, 18), (-9, 18), (-12, 22), (-31, 22)]
    horn = [*curve("-29 14 -16 10 -10 2 -15 -6"), *curve("-15 -6 -30 -10 -42 -19"), (-20, -19), (-20, -22), (35, -22)]
    pen = model.block([*waist, *horn], IRON, 9)
    pen.line("-32 -16 -22 -15", 1.8, GLINT)
    pen.line("M-11 -16L-9 -18V-10M-1 -18H6M2.5 -18V-10M19 -10V-18L25 -10V-18", 1.7, CARD)
    pen.line(ellipse(12, -14, 3.2, 4), 1.7, CARD)


def bucket() -> Iterator[Model]:
    """Its near rim dips, so that what it holds can be seen."""
    yield (model := toy("bucket"))
    model.cushion(thick(arc(0, -33, 40, 33, 180, 360), 5.6), STEEL, 2, z=24)
    near_rim = arc(0, -34, 42, 39, 180, 0)
    model.cushion([*arc(0, -34, 42, 9, 180, 360), *near_rim[::-1]], darker(BLUE, 0.42), 0, z=20)
    pen = model.cushion([*near_rim, *arc(0, 32, 36, 5, 0, 180)], BLUE, 12, z=-14)
    pen.line(arc(0, 4, 41, 17, 172, 8), 6, YELLOW)
    pen.line("-27 25 -26 30", 3, GLINT)
    model.cushion(thick(near_rim, 6.4), STEEL, 2, z=-18)


def balloons() -> Iterator[Model]:
    for name, colour in (("", RED), ("-yellow", YELLOW), ("-green", GREEN), ("-blue", BLUE)):
        yield (model := toy(f"balloon{name}"))
        model.cushion("0 19 -5 28 5 28", darker(colour, 0.15), 0)
        pen = model.cushion(curve("0 -24 16 -18 22 -3 15 15 0 23 -15 15 -22 -3 -16 -18", closed=True), colour, 11)
        pen.line(arc(0, -3, 15, 15, 200, 245), 3.4, GLINT)


def pulley() -> Iterator[Model]:
    yield (model := toy("pulley"))
    pen = model.cushion(ellipse(0, 0, 16), YELLOW, 5)
    pen.flat(ellipse(0, 0, 11.5), ORANGE, 0.9)
    for turn in range(0, 360, 72):
        pen.fill(moved(ellipse(7.6, 0, 2.2), turn=turn), darker(ORANGE, 0.65))
    yield (model := toy("pulley-strap"))
    model.cushion(box(-4, -28, 8, 33, 4), STEEL, 3, z=-6).fill(ellipse(0, 0, 2), INK)
    pen = model.cushion(box(-12, -33, 24, 8, 2), IRON, 2)
    for x in (-7, 7):
        pen.fill(ellipse(x, -29, 1.3), STEEL)


def scissors() -> Iterator[Model]:
    yield (model := toy("scissors"))
    model.cushion("-7 -4 16 -7.5 35 -4.5 48 1 -7 3", STEEL, 3).line("9 -4 30 -2.5", 1.4, WHITE)
    loop = minus(ellipse(-29, 6, 13.5, 10.5), ellipse(-29, 6, 7, 4.4))
    model.cushion(union(thick("-5 0 -18 3", 7), loop), ORANGE, 3)
    model.cushion(ellipse(0, 0, 4), BRASS, 2)


def mallet() -> Iterator[Model]:
    yield (model := toy("mallet"))
    model.cushion(box(-4.5, -86, 9, 90, 4), OAK, 3, z=4)
    pen = model.block(box(-28, -117, 56, 34), WOOD, 8)
    for x in (-28, 18):
        pen.flat(box(x, -117, 10, 34), RED, 1.2)
    pen.line("-11 -109 11 -109", 2.2, faded(WHITE, 0.55))
    pen.line("M-10 -98H5M-3 -91H12", 1.2, darker(OAK, 0.5))
    model.cushion(ellipse(0, 0, 7), BRASS, 4, z=-4)
    yield (model := toy("mallet-hinge"))
    pen = model.cushion(box(-13, -13, 26, 26, 6), IRON, 3, z=12)
    for turn in range(45, 360, 90):
        pen.fill(moved(ellipse(12, 0, 1.3), turn=turn), STEEL)


def trapdoor() -> Iterator[Model]:
    yield (model := toy("trapdoor"))
    model.cushion(thick("-58 -2 -74 -14", 6), STEEL, 2, z=6)
    for x in (-56, 56):
        model.block(box(x - 7, -8, 14, 16), IRON, 8, z=1)
    pen = model.cushion(ellipse(-74, -14, 12), RED, 3, z=-2)
    pen.fill(ellipse(-74, -14, 8), CARD)
    pen.fill(ellipse(-74, -14, 4), RED)
    yield (model := toy("trapdoor-leaf"))
    pen = model.block(box(0, -5, 56, 10), YELLOW, 8)
    for x in range(3, 50, 13):
        pen.fill([(x, 5), (x + 5, -5), (x + 11, -5), (x + 6, 5)], faded(INK, 0.85))
    model.cushion(ellipse(0, 0, 4.4), STEEL, 2, z=-4)


def switch() -> Iterator[Model]:
    yield (model := toy("switch"))
    pen = model.block(box(-25, -2, 50, 14), BLUE, 8)
    pen.flat(moved(BOLT, 10, 5, scale=0.55), YELLOW, 0.6)
    pen.flat(ellipse(-15, 5, 3.2), darker(BLUE, 0.6), 0.8)
    for name, colour in (("switch-button", RED), ("switch-button-on", GREEN)):
        yield (model := toy(name))
        model.cushion(box(-5, -2, 10, 10), STEEL, 2, z=3)
        pen = model.cushion([*arc(0, -2, 18, 10, 180, 360), (18, 0), (-18, 0)], colour, 4, z=1.5)
        pen.line(arc(0, -2, 12.5, 6.5, 215, 255), 2, GLINT)


def wheel() -> Iterator[Model]:
    yield (model := toy("wheel"))
    pen = model.cushion(ellipse(0, 0, 34), "#e6fbf6", 0, z=9, ink=False)
    for turn in range(0, 180, 45):
        pen.line(placed([(-34, 0), (34, 0)], angle=math.radians(turn)), 1.6, lighter(TEAL, 0.3))
    pen = model.cushion(ring(0, 0, 33.5, 7), TEAL, 3, z=-8)
    for turn in range(0, 360, 30):
        pen.fill(moved(ellipse(33.5, 0, 1.1), turn=turn), "#d5fff4")
    yield (model := toy("wheel-stand"))
    model.cushion(thick("-24 38 0 0 24 38", 6), STEEL, 2, z=12)
    model.block(box(-30, 36, 60, 8), BLUE, 7)
    model.cushion(ellipse(0, 0, 6), YELLOW, 3, z=-12)
    for name, running in (("hamster", False), ("hamster-running", True)):
        yield (model := toy(name))
        model.cushion(union(ellipse(-18, 1, 3.4), ellipse(12, -11, 3.8)), FUR, 0, z=3)
        pen = model.cushion(curve("22 0 15 -9 3 -11.5 -10 -10 -17 0 -11 9 3 10.5 15 7", closed=True), FUR, 4, z=0)
        pen.fill(ellipse(8, 9, 19, 8), CARD)
        pen.fill(ellipse(9, 2.5, 3, 2), PINK)
        if running:
            pen.flat(ellipse(13.5, -3.4, 3.3), WHITE, 0.7)
            pen.fill(ellipse(14.6, -3.4, 1.8), INK)
            pen.flat(box(16, 2.6, 2.8, 3.6), WHITE, 0.6)
        else:
            pen.line(arc(13.5, -3.4, 2.6, 2, 10, 170), 1.4)
        pen.fill(ellipse(21, -0.6, 2.4), "#f06f9a")
        model.cushion(ellipse(4, -11, 4.4), FUR, 0, z=-3).fill(ellipse(4, -11, 2.1), PINK)
    yield (model := toy("hamster-leg"))
    model.cushion(thick("0 0 0 8 2.5 8", 5.6), PINK, 0, z=4)


def conveyor() -> Iterator[Model]:
    yield (model := toy("conveyor"))
    half = STRETCHED_PX / 2
    pen = model.block(box(-12, -half, 24, STRETCHED_PX), "#443d54", 8, side="#6d6584")
    pen.fill(box(-8, -half - 3, 16, STRETCHED_PX + 6), TEAL)
    yield (model := toy("conveyor-end"))
    model.block(ellipse(0, 0, 12), "#443d54", 8, z=0.3, side="#6d6584")
    pen = model.cushion(ellipse(0, 0, 8), YELLOW, 3, z=-3)
    pen.line("M-5 0H5M0 -5V5", 1.4, darker(YELLOW, 0.5))
    pen.fill(ellipse(0, 0, 2), INK)


def glove() -> Iterator[Model]:
    yield (model := toy("glove"))
    model.cushion(box(-41, -9, 10, 18, 4), RED, 3, z=3)
    pen = model.block(box(-35, -18, 30, 36, 3), BLUE, 7)
    pen.fill(ellipse(-20, 0, 11), darker(BLUE, 0.5))
    pen.flat(moved(BOLT, -20, 0, scale=0.85), YELLOW, 0.8)
    yield (model := toy("glove-strut"))
    model.cushion(box(-3, -STRETCHED_PX / 2, 6, STRETCHED_PX), STEEL, 0, z=2)
    yield (model := toy("glove-fist"))
    mitt = curve("-13 -10 -4 -16 10 -16 18 -6 17 8 8 16 -4 15 -13 10", closed=True)
    model.cushion(mitt, RED, 8, z=-4).line(arc(4, 0, 9, 10, -50, 5), 2.6, GLINT)
    model.cushion(curve("-8 -8 -6 -17 3 -21 8 -17 3 -9", closed=True), RED, 3)
    model.cushion(box(-19, -11, 9, 22, 3), CARD, 2).line("-16.5 -4 -12.5 0 -16.5 4", 1.2)


def candle() -> Iterator[Model]:
    yield (model := toy("candle"))
    model.cushion(ring(19, 3, 5, 5), BRASS, 0)
    pen = model.cushion(union(box(-6, -28, 12, 36, 2), box(-0.8, -33, 1.6, 6)), CARD, 4)
    pen.flat(curve("-7 -29 0 -30 7 -29 7 -20 3 -22 0 -15 -3 -22 -7 -21", closed=True), PINK, 0.8)
    model.cushion("-18 6 18 6 14 14 -14 14", BRASS, 3)


def cannon() -> Iterator[Model]:
    yield (model := toy("cannon"))
    model.cushion(thick(curve("-34 -3 -42 -7 -49 0"), 6), CREAM, 0, z=3)
    pen = model.cushion([*arc(-22, 0, 17, 17, 90, 270), (32, -12), (32, 12)], NAVY, 9, z=0)
    pen.flat(box(-14, -18, 6, 36), BRASS, 1.1)
    pen.line("-1 -9 23 -7.5", 2.8, faded(WHITE, 0.55))
    pen.line(arc(-22, 0, 11, 11, 215, 262), 2.8, faded(WHITE, 0.55))
    model.cushion(box(29, -16, 10, 32, 4), BRASS, 4)
    yield (model := toy("cannon-carriage"))
    model.cushion("-36 24 -36 18 -8 2 5 8 -20 24", WOOD, 3, z=-7)
    pen = model.cushion(ellipse(-2, 10, 15), RED, 3)
    pen.flat(ellipse(-2, 10, 10), "#5a3a48", 1)
    for turn in range(10, 190, 45):
        pen.line(placed([(-10, 0), (10, 0)], -2, 10, math.radians(turn)), 2.2, OAK)
    pen.flat(ellipse(-2, 10, 3.8), BRASS, 0.9)
    yield (model := toy("cannonball"))
    model.cushion(ellipse(0, 0, 12), NAVY, 8).fill(moved(ellipse(0, 0, 3.4, 2), -5, -5.5, -40), GLINT)


def rocket() -> Iterator[Model]:
    yield (model := toy("rocket"))
    for side in (1, -1):
        model.cushion([(-10, 8 * side), (-23, 19 * side), (-33, 19 * side), (-25, 6 * side)], BLUE, 2, z=2)
    model.cushion(box(-32, -6, 8, 12), IRON, 2, z=0)
    pen = model.cushion([*curve("-26 -8 -10 -11.5 11 -10.5 34 0"), *curve("34 0 11 10.5 -10 11.5 -26 8")], CARD, 6)
    pen.flat(box(13, -15, 30, 30), RED, 1.1)
    pen.fill(box(-21, -15, 5, 30), RED)
    pen.flat(ellipse(-1, 0, 5.2), "#7cc6ee", 1.2)
    pen.fill(ellipse(-2.5, -1.8, 1.5), WHITE)
    yield (model := toy("rocket-fuse"))
    model.cushion(thick(curve("-30 0 -36 2 -41 -2 -46 0"), 6), CREAM, 0, z=4)
    yield (model := toy("rocket-clamp"))
    pen = model.cushion(box(-12, -18, 12, 36, 4), IRON, 2, z=9)
    for y in (-14.5, 14.5):
        pen.fill(ellipse(-6, y, 1.3), STEEL)


def _whiskers(pen: Pen, x: float, y: float) -> None:
    with pen.at(x, y):
        pen.fill(ellipse(0, 5, 7, 4.6), CARD)
        pen.fill("-2 2 2 2 0 4.4", "#f06f9a")
        pen.line("M-3 6.5Q-1 7.5 0 5Q1 7.5 3 6.5M-7 4L-12 3M-7 6L-12 7M7 4L12 3M7 6L12 7", 0.9)


def cats() -> Iterator[Model]:
    def head(model: Model, x: float, y: float) -> Pen:
        ears = (moved("-12 -1 -11 -15 -2 -8", x, y, flip=flip) for flip in (False, True))
        pen = model.cushion(union(ellipse(x, y, 13, 11), *ears), "#9c98ad", 4)
        _whiskers(pen, x, y)
        return pen

    yield (model := toy("cat"))
    pen = model.cushion(curve("-18 18 -20 2 -8 -10 10 -12 22 0 21 18", closed=True), "#9c98ad", 7)
    pen.line("M4 -13L3 -5M11 -12L9 -4M18 -7L14 -1", 2.2, "#6d6884")
    model.cushion(thick(curve("21 10 16 15 4 15.5 -2 14"), 7), "#6d6884", 2)
    head(model, -10, 3).line("M-18 1Q-15.5 4 -13 1M-7 1Q-4.5 4 -2 1", 1.4)
    yield (model := toy("cat-startled"))
    model.cushion(thick(curve("17 -6 24 -16 23 -30"), 9), "#6d6884", 2)
    bristles = [
        (x * (1.14 if n % 2 else 1), 8 + y * (1.14 if n % 2 else 1))
        for n, (x, y) in enumerate(arc(2, 0, 18, 25, 180, 360))
    ]
    model.cushion([*bristles, (21, 18), (13, 18), (10, 4), (-6, 4), (-9, 18), (-17, 18)], "#9c98ad", 4)
    pen = head(model, -14, -6)
    for x in (-19, -9):
        pen.flat(ellipse(x, -9, 3.8), YELLOW, 0.7)
        pen.fill(ellipse(x, -9, 1, 2.4), INK)


_MAKERS: tuple[Callable[[], Iterator[Model]], ...] = (
    *(beam, fittings, anvil, bucket, balloons, pulley, scissors, mallet, trapdoor),
    *(switch, wheel, conveyor, glove, candle, cannon, rocket, cats),
)


def main() -> None:
    for make in _MAKERS:
        for model in list(make()):
            model.save()


if __name__ == "__main__":
    main()
