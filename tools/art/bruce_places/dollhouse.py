"""The dollhouse's furniture and its roof. The game paints the rooms, since each level has its own."""

from functools import partial

from game.stage.colours import INK, WHITE, darker
from game.stage.geometry import Rect, star
from tools.art.bruce_kit import BRASS, CREAM, GOLD, IRON, MOUTH, ORANGE, STEEL, TEAL
from tools.art.bruce_places import animals, household, parts
from tools.art.bruce_places.parts import (
    BUTTER,
    HEART,
    LEAF,
    LILAC,
    MINT,
    OAK,
    PEACH,
    PINK,
    ROSE,
    SKY,
    WARM,
    archway,
    blob,
    painted,
    rod,
    soft,
)
from tools.art.bruce_places.place import Place
from tools.art.bruce_trouble import jet
from tools.art.pen import Pen
from tools.art.shapes import arc, box, ellipse, moved, union

_TRIM, _STRING, _NIGHT = "#fff3dc", "#9a7a8e", "#4a5fa8"


def roof(pen: Pen) -> None:
    """Its eaves are 1,030 px wide, and lie on the origin."""
    parts.cabinet(pen, Rect(350, -108, 392, -60), PEACH, 8)
    parts.cabinet(pen, Rect(345, -114, 397, -104), _TRIM, 8)
    with pen.solid("-512 0 -462 -84 462 -84 512 0", ROSE, 0):
        for row, y in enumerate(range(-14, -104, -18)):
            for column, x in enumerate(range(-544 + row % 2 * 17, 540, 34)):
                tile = (ROSE, "#f291ae", "#de6c94")[(column * 7 + row * row + row) % 3]
                pen.flat(f"M{x} {y - 14}v16a17 14 0 0 0 34 0v-16Z", tile, 0.5, darker(ROSE, 0.4))
    pen.flat(box(-470, -91, 940, 10, 5), _TRIM, 0.9)


def gable(pen: Pen) -> None:
    for x in (-372, 372):
        pen.flat(f"M{x - 25} -8V-50L{x} -72L{x + 25} -50V-8Z", _TRIM, 0.8)
        soft(pen, archway(x, -54, 28, -15), "#ffd978", 0)
        pen.line(f"M{x} -54v39M{x - 14} -33h28", 3, _TRIM)
        pen.tube(f"M{x - 32} -46L{x} -75L{x + 32} -46", 7, MINT)
    with pen.solid("-270 0 0 -104 270 0", "#c8966e", 0):
        for x in range(-270, 270, 30):
            pen.fill(box(x, -110, 27, 110), "#dcae84")
        parts.glow(pen, 0, -30, 190, WARM, 0.6)
        for step in range(15):
            for side in (-1, 1):
                pen.flat(ellipse(side * (258 - step * 18), 2 - step * 6.95, 9), _TRIM, 0.7)
    soft(pen, ellipse(0, -44, 23), _TRIM, 0)
    with painted(pen, ellipse(0, -44, 18), _NIGHT, 0):
        pen.fill(ellipse(-2, -44, 10), WARM)
        pen.fill(ellipse(3, -48, 8.5), _NIGHT)
    pen.tube("-278 -3 0 -108 278 -3", 14, "#7fcfc0")
    pen.flat(moved(HEART, 0, -102, scale=1.3), PINK, 0.8)


def rocking_horse(pen: Pen) -> None:
    coat = "#fff8ee"
    rod(pen, "M-20 -32L-30 -6M20 -32L30 -6", 8, coat)
    rod(pen, "M-50 -16Q0 10 50 -16", 6, ROSE)
    soft(
        pen,
        union(jet((28, -42), (50, -48), (48, -24), 7, 12), blob((-26, -76, 8), (-19, -66, 8), (-16, -55, 8))),
        LILAC,
    )
    neck, nose = jet((-22, -42), (-28, -56), (-34, -70), 22, 19), jet((-34, -70), (-42, -66), (-51, -60), 20, 15)
    soft(pen, union(box(-32, -52, 66, 26, 13), neck, nose, "M-36 -76l3 -13l8 13Z"), coat)
    pen.fill(ellipse(-38, -70, 2.2), INK)
    soft(pen, "M-10 -52h26q0 18 -13 18t-13 -18Z", MINT, 0)


def jack(pen: Pen, poked: bool) -> None:
    if poked:
        rod(pen, "M0 -30l-8 -5l17 -6l-15 -6l15 -6l-15 -6l10 -5", 2.4, STEEL)
        soft(pen, moved(box(-28, -4, 28, 4), -18, -32, 50), BUTTER, 0)
        with pen.at(5, -74, 14, 1.25):
            soft(pen, union("-11 -5 2 -26 11 -5", ellipse(2, -26, 3.4)), LILAC, 0)
            pen.toon(ellipse(0, 0, 12), "#fff0e4", 2, 0.6)
            parts.eyes(pen, 0, -2, 5, 1.7)
            parts.grin(pen, 0, 4, 4)
    parts.cabinet(pen, Rect(-20, -32, 14, 0), SKY, 8, BUTTER)
    pen.fill(star(-3, -16, 10, 5), CREAM)
    rod(pen, "M20 -20h8v-8h5", 2, STEEL)


def cot(pen: Pen) -> None:
    soft(pen, box(-46, -38, 92, 20, 6), WHITE)
    with painted(pen, box(-14, -42, 58, 24), SKY, 2):
        pen.fill(blob((0, -32, 3), (20, -27, 3), (34, -35, 3)), WHITE)
    rod(pen, "".join(f"M{x} -54v40" for x in range(-36, 46, 13)), 3.4, BUTTER)
    rod(pen, "M-48 -54h98M-48 -14h98M-48 -66v64M50 -66v64", 5.5, BUTTER)
    soft(pen, blob((-48, -69, 6), (50, -69, 6)), MINT, 0)


def bed(pen: Pen, poked: bool) -> None:
    """A poke wakes whoever is under the quilt."""
    soft(pen, archway(-48, -70, 16, 0), OAK)
    soft(pen, archway(50, -48, 14, 0), OAK)
    soft(pen, box(-40, -48, 30, 16, 8), WHITE, 2)
    with pen.at(-14, -32 if poked else -8, scale=1.1):
        household.mouse(pen)
    with painted(pen, box(-40, -36, 84, 26, 7), LILAC):
        for x in range(-30, 44, 20):
            pen.fill(star(x, -23, 6, 3), BUTTER)


def mobile(pen: Pen) -> None:
    pen.line("M0 0v16M-26 22Q0 10 26 22M-26 22v12M0 16v24M26 22v10", 1.6, _STRING)
    soft(pen, star(-26, 41, 10, 5), GOLD, 0)
    soft(pen, ellipse(0, 47, 8), SKY, 0)
    soft(pen, moved(HEART, 26, 39), ROSE, 0)


def bunting(pen: Pen) -> None:
    pen.line("M-80 0Q0 22 80 0", 1.6, _STRING)
    for place, x in enumerate(range(-66, 67, 22)):
        soft(pen, moved("-9 0 9 0 0 19", x, 11 - x * x / 580, -x / 5), (BUTTER, MINT, LILAC, WHITE)[place % 4], 0)


def rainbow(pen: Pen) -> None:
    with painted(pen, box(-24, 0, 48, 38, 3), WHITE, 0):
        for radius, colour in ((18, ROSE), (13.5, GOLD), (9, TEAL)):
            pen.line(arc(0, 30, radius, radius, 180, 360), 4.4, colour)


def landscape(pen: Pen, poked: bool) -> None:
    """A poke turns its day to night."""
    soft(pen, box(-31, 0, 62, 46, 3), BRASS, 2)
    with painted(pen, box(-25, 6, 50, 34), _NIGHT if poked else SKY, 0):
        pen.fill(blob((-9, 46, 26, 16), (21, 44, 18, 14)), LEAF)
        pen.fill(ellipse(13, 16, 5), CREAM if poked else GOLD)


def window(pen: Pen, poked: bool) -> None:
    """An owl looks in."""
    soft(pen, archway(0, 0, 46, 54), CREAM, 0)
    with painted(pen, archway(0, 4, 38, 50), _NIGHT, 0):
        pen.fill(union(star(-8, 18, 5, 2, 4), star(9, 38, 4, 1.6, 4)), WARM)
        if poked:
            soft(pen, union(ellipse(0, 40, 16, 20), "-15 28 -13 15 0 24 13 15 15 28"), OAK)
            parts.wide_eyes(pen, 0, 31, 7, 6)
            pen.fill("-3 37 3 37 0 43", ORANGE)
        else:
            pen.line("M0 4v46M-19 29h38", 3, CREAM)


def sofa(pen: Pen, poked: bool) -> None:
    cloth = "#a88ad8"
    rod(pen, "M-46 -10v8M46 -10v8", 5, OAK)
    soft(pen, union(box(-52, -72, 54, 50, 18), box(-2, -72, 54, 50, 18)), cloth)
    soft(pen, box(-54, -34, 108, 27, 8), "#bca4e0")
    for x in (-64, 44):
        soft(pen, box(x, -48, 20, 41, 10), cloth)
    soft(pen, moved(box(-13, -13, 26, 26, 7), -27, -47, -12), BUTTER)
    with pen.at(14, -32, scale=0.85):
        household.cat(pen, poked, "#fff8ee")


def piano(pen: Pen) -> None:
    parts.cabinet(pen, Rect(-40, -66, 34, 0), ROSE, 8)
    with painted(pen, box(-43, -36, 80, 13, 2), WHITE, 0):
        pen.line("".join(f"M{x} -36v7" for x in (-33, -24, -6, 3, 12, 28)), 4, IRON)
    soft(pen, box(-16, -59, 26, 19, 1), CREAM, 0)


def fridge(pen: Pen, poked: bool) -> None:
    parts.cabinet(pen, Rect(-28, -104, 20, 0), PINK)
    if poked:
        with painted(pen, box(-24, -99, 40, 93, 3), "#e4f8ff", 0), pen.at(-4, -8, scale=0.55):
            animals.penguin(pen, "")
        soft(pen, "20 -104 46 -96 46 6 20 0", PINK)
        return
    pen.line("-28 -64 20 -64", 1.6, darker(PINK, 0.45))
    rod(pen, "M-21 -88v14M-21 -54v20", 3, CREAM)
    with pen.at(2, -40, 8):
        soft(pen, box(-9, -11, 18, 22), WHITE, 0)
        pen.fill(star(0, 0, 7, 3.4), ORANGE)


def stove(pen: Pen, poked: bool) -> None:
    parts.cabinet(pen, Rect(-28, -54, 20, 0), CREAM, 10, "#8e93ae")
    soft(pen, box(-21, -35, 34, 26, 5), "#f7a65e", 0)
    pen.fill(blob((-17, -45, 2.6), (-4, -45, 2.6), (9, -45, 2.6)), IRON)
    rod(pen, "14 -66 32 -70", 3, IRON)
    soft(pen, "M-20 -69H16Q15 -58 6 -58H-10Q-19 -58 -20 -69Z", IRON, 2)
    soft(pen, moved(ellipse(0, 0, 15, 4), -2, -104 if poked else -70, -24 * poked), "#f2bc5e", 1)


def books(pen: Pen) -> None:
    parts.shelf(pen, 30, 34)
    for place, (tall, colour) in enumerate(((24, ROSE), (19, BUTTER), (28, SKY), (21, LILAC), (25, PEACH), (20, MINT))):
        soft(pen, box(-30 + 10 * place, 30 - tall, 9, tall, 1.5), colour, 0)


def trunk(pen: Pen, poked: bool) -> None:
    """The attic's ghost is shy."""
    if poked:
        with pen.at(-2, -36, 6):
            soft(pen, "M-20 0V-26C-20 -56 20 -56 20 -26V0l-8 -6l-6 6l-6 -6l-7 6l-6 -6Z", WHITE)
            parts.eyes(pen, 0, -31, 7, 2.6)
            parts.blush(pen, 0, -24, 13, 3.6)
            pen.fill(ellipse(0, -22, 2.6, 3), MOUTH)
    parts.cabinet(pen, Rect(-30, -34, 24, 0), "#a98bd6", 9, parts.DARK if poked else "")
    pen.line("M-20 -33V-1M14 -33V-1", 5, BUTTER)
    soft(pen, box(-7, -30, 8, 9, 2), BUTTER, 0)


def blocks(pen: Pen) -> None:
    for left, top, colour in ((-30, -26, MINT), (-2, -26, PEACH), (-16, -52, SKY)):
        parts.cabinet(pen, Rect(left, top, left + 26, top + 26), colour, 6)
        pen.fill(star(left + 13, top + 14, 9, 4.5), CREAM)


def towel(pen: Pen) -> None:
    rod(pen, "-26 3 26 3", 3, BRASS)
    with painted(pen, box(-18, 0, 36, 44, 4), PINK):
        pen.line("M-18 30h36M-18 36h36", 2.6, WHITE)


def tub(pen: Pen) -> None:
    rod(pen, "M-40 -8l-5 8M40 -8l5 8", 5, BRASS)
    pen.tube("M-54 -28V-44Q-54 -52 -46 -52T-38 -46", 5, STEEL, 0.6)
    soft(pen, blob((-24, -30, 8), (-10, -28, 7), (32, -31, 9), (45, -34, 11)), WHITE)
    pen.toon("M-58 -25H58Q56 -4 34 -4H-34Q-56 -4 -58 -25Z", WHITE, 4, 0.8, shade="#d5d8e8")
    pen.flat(box(-63, -29, 126, 8, 4), WHITE, 0.8)


def dresser(pen: Pen) -> None:
    pen.tube("M-29 -46V-60Q-29 -68 -20 -68T-12 -62", 5, STEEL, 0.6)
    parts.cabinet(pen, Rect(-44, -44, 36, 0), "#7fcfc0", 9, WHITE)
    for x in (-39, -2):
        soft(pen, box(x, -36, 33, 30, 4), "#9fdfd2", 0)
    soft(pen, blob((2, -52, 6), (11, -55, 8), (20, -51, 5)), WHITE, 2)


PLACE = Place(
    "dollhouse",
    None,
    tenants=(animals.doll, animals.teddy, animals.dinosaur, animals.robot),
    things=(
        *(roof, gable, tub, dresser, rocking_horse, cot, mobile, bunting, rainbow, piano, books, blocks, towel),
        *(household.jars, household.socks, household.duck, household.ball),
    ),
    changing=(
        *(jack, bed, landscape, window, sofa, fridge, stove, trunk),
        *(household.washer, household.cuckoo, household.plant, household.spider, household.mouse_hole),
    ),
    lamp=partial(household.pendant, shade=BUTTER),
)
