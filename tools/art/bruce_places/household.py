"""Toys that turn up in more than one building. What stands has its foot on the origin, and what hangs its top."""

from game.stage.colours import INK, WHITE, darker, lighter
from game.stage.geometry import Rect
from tools.art import bruce_kit as kit
from tools.art.bruce_kit import BRASS, CREAM, GOLD, GREEN, IRON, ORANGE, STEEL
from tools.art.bruce_places.parts import (
    BUTTER,
    DARK,
    LEAF,
    LILAC,
    MINT,
    OAK,
    PEACH,
    PINK,
    ROSE,
    SKY,
    archway,
    blob,
    cabinet,
    eyes,
    grin,
    jar,
    painted,
    rod,
    shelf,
    shut_eyes,
    soft,
    wide_eyes,
)
from tools.art.pen import Pen
from tools.art.shapes import arc, box, ellipse, moved, union


def duck(pen: Pen) -> None:
    with pen.at(0, -14, scale=1.1):
        kit.duck(pen)


def washer(pen: Pen, poked: bool) -> None:
    cabinet(pen, Rect(-42, -86, 34, 0), "#f1eff4", 12)
    pen.line("-42 -68 34 -68", 1.6, IRON)
    soft(pen, box(-35, -81, 24, 8, 2), "#b9c4dc", 0)
    soft(pen, ellipse(23, -77, 5), STEEL, 0)
    pen.fill(ellipse(2, -77, 2.4), GREEN)
    pen.fill(ellipse(10, -77, 2.4), GOLD)
    soft(pen, ellipse(-4, -34, 27), STEEL)
    with painted(pen, ellipse(-4, -34, 19), "#5fb0e4", 0), pen.at(-3, -31, 170 if poked else 20):
        rod(pen, "M-6 -10V4Q-6 10 6 9", 8, PINK)
        pen.line("M-10 -6h8M-10 -1h8", 2, WHITE)
    pen.line(arc(-4, -34, 14, 14, 190, 250), 3, WHITE)
    if poked:
        soft(pen, blob((-20, -98, 10), (-4, -106, 14), (14, -100, 11), (28, -112, 6)), WHITE)


def cat(pen: Pen, poked: bool, fur: str = "#f4a24e") -> None:
    """Curled up asleep, until it is poked."""
    if not poked:
        pen.toon(
            union(blob((6, -12, 24, 12), (-14, -17, 14, 12)), "-27 -22 -26 -37 -16 -28 -4 -36 -2 -20"), fur, 3, 0.7
        )
        shut_eyes(pen, -14, -18, 6, 3)
        pen.tube("M27 -8q2 8 -20 5", 5, lighter(fur), 0.55)
        return
    pen.tube("M14 -5Q34 -6 30 -26Q28 -36 35 -40", 6, fur, 0.7)
    with pen.solid("M-15 0Q-19 -30 0 -32Q19 -30 17 0Z", fur, 3, 0.75):
        pen.fill(ellipse(-2, -8, 8, 14), CREAM)
    pen.toon(union(ellipse(-1, -40, 19, 15), "-19 -44 -21 -62 -5 -53", "17 -44 19 -62 3 -53"), fur, 2, 0.75)
    wide_eyes(pen, -1, -42, 7.5, 5.6)
    grin(pen, -1, -33, 4)
    pen.line("M-18 -35l-9 -1M16 -35l9 -1", 1.5)


def mouse(pen: Pen) -> None:
    fur = "#c9bed6"
    pen.line("M-8 -4q-16 4 -14 -10", 2.4, PINK)
    pen.flat(ellipse(0, -9, 9, 10), fur, 0.6)
    for x in (-8, 10):
        pen.flat(ellipse(x, -31, 7), fur, 0.6)
        pen.fill(ellipse(x, -31, 3.6), PINK)
    pen.flat(ellipse(1, -22, 10, 8.5), fur, 0.6)
    pen.fill(blob((-3, -23, 1.5), (5, -23, 1.5)), INK)
    pen.fill(ellipse(1, -19, 2, 1.5), ROSE)


def mouse_hole(pen: Pen, poked: bool) -> None:
    soft(pen, archway(0, -56, 46, -12), OAK, 0)
    soft(pen, archway(0, -51, 36, -12), DARK, 0)
    if poked:
        with pen.at(0, -2, scale=1.25):
            mouse(pen)
        soft(pen, "12 -8 12 -18 32 -24 34 -8", BUTTER, 0)
    else:
        pen.fill(blob((-5, -28, 2.4, 3.2), (5, -28, 2.4, 3.2)), CREAM)


def spider(pen: Pen, poked: bool) -> None:
    y = 58 if poked else 26
    pen.line([(0, 0), (0, y)], 1.4, CREAM)
    for side in (-1, 1):
        for reach in (-9, 0, 9):
            pen.line(f"M0 {y}q{side * 16} {reach - 9} {side * 21} {reach + 4}", 2.2, "#4a4468")
    pen.flat(ellipse(0, y, 12), "#625a8c", 0.6)
    wide_eyes(pen, 0, y - 2, 5, 4)
    if poked:
        grin(pen, 0, y + 4, 4)


def cuckoo(pen: Pen, poked: bool) -> None:
    with pen.at(0, 32, scale=1.15):
        pen.line("M-7 18v22M7 18v14", 1.4, darker(OAK, 0.5))
        soft(pen, blob((-7, 42, 3.5, 7), (7, 34, 3.5, 7)), BRASS, 1)
        soft(pen, "M-16 20V-10L0 -25L16 -10V20Z", OAK)
        rod(pen, "-21 -7 0 -27 21 -7", 4, ROSE)
        soft(pen, ellipse(0, 7, 9.5), CREAM, 0)
        pen.line("M0 1v6h4", 1.5)
        soft(pen, archway(0, -17, 10, -5), DARK if poked else PEACH, 0)
        if poked:
            rod(pen, "M0 -9l8 -3l3 5l6 -6l3 5l6 -4", 1.6, STEEL)
            pen.flat("42 -19 52 -20 45 -15 52 -11 42 -10", ORANGE, 0.5)
            pen.toon(ellipse(34, -14, 10, 9), GOLD, 2, 0.6)
            pen.fill(ellipse(37, -17, 1.8), INK)


def jars(pen: Pen) -> None:
    shelf(pen, 36, 50)
    for x, colour, tall in ((-45, ROSE, 24), (-22, BUTTER, 31), (1, LILAC, 21), (24, MINT, 27)):
        jar(pen, x, 36, colour, tall)


def socks(pen: Pen) -> None:
    pen.line("M-66 0Q0 22 66 0", 1.8, CREAM)
    for x, colour in ((-44, BUTTER), (-14, PINK), (16, MINT), (46, SKY)):
        with pen.at(x, 10 - x * x / 420, scale=1.3), painted(pen, "M-5 0H6V16L-6 25Q-14 24 -12 17L-5 12Z", colour, 1.5):
            pen.fill(box(-6, 0, 14, 5), WHITE)


def plant(pen: Pen, poked: bool) -> None:
    for turn, size in ((-42, 1), (42, 1), (-14, 1.25), (16, 1.2)):
        soft(pen, moved("M0 0Q-13 -20 0 -38Q13 -20 0 0Z", 0, -20, turn, size), LEAF, 2)
    for x, y in ((-22, -54), (0, -70), (22, -54)) if poked else ():
        soft(pen, blob((x - 6, y, 6), (x + 6, y, 6), (x, y - 6, 6), (x, y + 6, 6)), PINK, 1)
        pen.fill(ellipse(x, y, 3.6), GOLD)
    soft(pen, "-15 -23 15 -23 11 0 -11 0", PEACH)


def crate(pen: Pen) -> None:
    cabinet(pen, Rect(-30, -52, 22, 0), "#cf9c5e")
    with painted(pen, box(-22, -44, 36, 36), "#a9754a", 0):
        rod(pen, "-30 0 22 -52", 8, "#cf9c5e")


def welly(pen: Pen, poked: bool) -> None:
    if poked:
        with pen.at(-1, -38, scale=0.62):
            frog(pen, False)
    soft(pen, "M-13 -40H10V-16Q29 -16 29 -3H-14Z", "#79be5a")
    soft(pen, box(-15, -5, 46, 6, 3), DARK, 0)
    soft(pen, box(-15, -44, 27, 7, 3), lighter("#79be5a"), 0)


def frog(pen: Pen, poked: bool) -> None:
    pen.toon(blob((-20, -8, 10, 8), (20, -8, 10, 8)), darker(GREEN, 0.1), 2, 0.7)
    pen.toon(blob((0, -15, 20, 15), (0, -29, 25, 14), (-13, -42, 9), (13, -42, 9)), GREEN, 3, 0.7)
    pen.fill(blob((-13, -42, 5.5), (13, -42, 5.5)), WHITE)
    eyes(pen, 0, -42, 12.5, 2.6)
    pen.line("M-13 -29q13 9 26 0", 2.2)
    pen.flat(ellipse(0, -12, 19, 13) if poked else ellipse(0, -9, 11, 7), "#f4f2a8", 0.5 * poked)


def ball(pen: Pen) -> None:
    with painted(pen, ellipse(0, -21, 21), BUTTER):
        pen.line("M-24 -28Q0 -10 24 -28", 9, ROSE)


def fish(pen: Pen, colour: str = ORANGE) -> None:
    pen.flat("8 0 21 -9 21 9", colour, 0.6)
    pen.toon(ellipse(-2, 0, 14, 10), colour, 2, 0.6)
    pen.fill(ellipse(-8, -2, 2.2), INK)


def pendant(pen: Pen, shade: str) -> None:
    """A lamp whose bulb is 56 px below its hook."""
    pen.line("0 0 0 34", 2.4)
    pen.flat(ellipse(0, 56, 10), "#fffde8", 0.6)
    with pen.solid("M-29 55Q-27 30 0 30Q27 30 29 55Z", shade, 4, 0.8):
        pen.line("M-19 47Q-16 38 -7 36", 3, lighter(shade, 0.7))
