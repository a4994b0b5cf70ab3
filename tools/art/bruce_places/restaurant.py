"""The restaurant's kitchen: brick vaults over glazed tile, a great hood and its range, and the dining room's things."""

from functools import partial

from game.stage.colours import INK, PLUM, WHITE, darker, faded, lighter
from game.stage.geometry import Rect
from tools.art.bruce_kit import BRASS, CREAM, DROP, GOLD, IRON, STEEL
from tools.art.bruce_places import animals, household, parts
from tools.art.bruce_places.parts import (
    BOTTOM,
    BUTTER,
    LEFT,
    MINT,
    OAK,
    PEACH,
    PINK,
    RIGHT,
    ROSE,
    SKY,
    TOP,
    WARM,
    blob,
    painted,
    rod,
    soft,
)
from tools.art.bruce_places.place import Place
from tools.art.pen import Pen
from tools.art.shapes import arc, box, ellipse, moved

_ENAMEL, _JADE, _COPPER = "#2f7f86", "#62b0a4", "#d9773e"
_VAULTS = "M120 100H1110V290Q1096 160 946 160Q800 160 790 270H774Q770 152 618 152Q466 152 462 270H446Q436 160 290 160"


def wall(pen: Pen) -> None:
    whole = Rect(LEFT, TOP, RIGHT, BOTTOM)
    pen.fill(whole.corners, "#ffe2b8")
    for row, y in enumerate(range(104, 560, 33)):
        for column, x in enumerate(range(120, 1110, 33)):
            glaze = ("#f8b480", "#f4a474", "#fac090")[(column * 5 + row * row + column * row) % 3]
            pen.fill(box(x + 1, y + 1, 31, 31, 5), glaze)
            if (column + 2 * row) % 5:
                pen.line(f"M{x + 6} {y + 12}v-6h6", 1.6, faded("#fde3c0", 0.6))
            else:
                pen.fill(moved("M0 -9Q0 0 9 0Q0 0 0 9Q0 0 -9 0Q0 0 0 -9Z", x + 16.5, y + 16.5), "#fde3c0")
    pen.fill(box(LEFT, 556, whole.width, 130), "#cfe6d4")
    for column, x in enumerate(range(120, 1110, 26)):
        pen.fill(f"M{x + 13} 558l10 10l-10 10l-10 -10Z", _ENAMEL)
        for row, y in enumerate(range(580, 690, 26)):
            pen.fill(box(x + 1, y + 1, 24, 24, 3), _JADE if (column + row) % 2 else "#7fc4b4")
    vaults = _VAULTS + "Q146 160 120 290Z"
    pen.shadow(vaults, 6, 14, 0.3, 6)
    with painted(pen, vaults, "#8e4650", 0):
        parts.courses(pen, whole._replace(bottom=300), (32, 14), ("#b05a54", "#b05a54", "#a2504f"))
    pen.fill(box(LEFT, TOP, whole.width, 280), faded("#a03c48", 0.2), to=faded("#8e3a4a", 0))
    parts.glow(pen, 620, 450, 400, "#ffd870", 0.42)
    parts.glow(pen, 620, 360, 150, WARM, 0.6)
    parts.floor(pen, "#efe2cc", "#d0a490", "#54607e")
    _shaft(pen, 200)
    _pass(pen, 946)
    _hood(pen)
    _range(pen)


def _shaft(pen: Pen, x: float) -> None:
    """The dumb waiter's, in section. Its car is a toy."""
    pen.fill(box(x - 34, TOP, 90, 440), faded(PLUM, 0.25), blur=5)
    with painted(pen, box(x - 44, TOP - 4, 88, 446, 4), "#bcd0e0", 0):
        pen.fill(box(x - 36, TOP, 72, 340), "#7888b4", to="#94a8c8")
        pen.line(f"M{x - 8} 190V330M{x + 14} 190V250", 2, BUTTER)
        soft(pen, box(x + 7, 246, 14, 30, 3), STEEL, 2)
        soft(pen, ellipse(x + 3, 190, 14), BRASS, 2)
        pen.line(f"M{x - 6} 190h18M{x + 3} 181v18", 1.6, darker(BRASS, 0.4))
        soft(pen, box(x - 32, 470, 64, 66, 6), "#4c5480", 0)
        for y in (526, 518, 510, 502):
            soft(pen, box(x - 22, y, 44, 7, 3.5), CREAM, 0)


def _pass(pen: Pen, x: float) -> None:
    """An arch through to the bakery, where the bread oven is alight."""
    top, sill = 236, 452
    soft(pen, parts.archway(x, top - 14, 208, sill), "#f8dcb0")
    with painted(pen, parts.archway(x, top, 180, sill), "#9c5058", 0):
        parts.courses(pen, Rect(x - 100, top, x + 100, sill), (30, 14), ("#b46058", "#ac5856", "#bc6c5c"))
        parts.glow(pen, x, 400, 170, "#ffb050", 0.6)
        soft(pen, parts.archway(x, 334, 132, sill + 4), "#e8b484", 6)
        with painted(pen, parts.archway(x, 372, 76, sill - 16), "#d85838", 0):
            parts.glow(pen, x, 432, 76, "#ffe070", 1)
        pen.line(parts.archway(x, top - 2, 184, sill + 20), 20, faded(PLUM, 0.25))
    for across, wide in ((-58, 20), (62, 17), (30, 14)):
        with painted(pen, ellipse(x + across, sill - 8, wide, 12), "#e0a058", 2):
            pen.line(f"M{x + across - 7} {sill - 16}l3 7M{x + across + 3} {sill - 17}l3 7", 2, BUTTER)
    soft(pen, box(x - 112, sill - 2, 224, 12, 4), OAK)


def _hood(pen: Pen) -> None:
    hood = "M580 100H660V216Q668 266 744 284V306H496V284Q572 266 580 216Z"
    pen.shadow(hood, 9, 7, 0.2)
    with painted(pen, hood, _JADE, 12):
        pen.line("M594 120V218Q586 260 530 282", 4, "#bfe8dc")
        pen.line("M620 100V284M645 220Q654 266 690 284", 1.4, _ENAMEL)
    with painted(pen, box(488, 284, 264, 24, 6), "#f0c070"):
        pen.line("502 296 746 296", 4, darker(BRASS, 0.4), dash=(0.1, 18))


def _range(pen: Pen) -> None:
    pen.fill(box(504, 556, 258, 120), faded(PLUM, 0.25), blur=5)
    parts.cabinet(pen, Rect(494, 566, 744, 682), _ENAMEL, 16, "#59607e")
    for x in (506, 628):
        soft(pen, box(x, 594, 104, 72, 8), lighter(_ENAMEL, 0.14), 0)
        rod(pen, f"M{x + 16} 604h72", 4, BRASS)
        with painted(pen, box(x + 14, 615, 76, 42, 12), "#f58a3c", 0):
            parts.glow(pen, x + 52, 650, 56, "#ffe98a", 1)
    soft(pen, "M536 652q0 -16 22 -16t22 16Z", "#c9783c", 2)
    for x in range(516, 730, 34):
        soft(pen, ellipse(x, 580, 5), BRASS, 0)
    for x in (540, 622, 704):
        for across in (-20, -7, 7, 20):
            pen.fill(moved(DROP, x + across, 552, scale=0.8), "#ff9a3c")
            pen.fill(moved(DROP, x + across, 554, scale=0.4), GOLD)


def _pot(pen: Pen, wide: float, tall: float, colour: str) -> None:
    rod(pen, [(-wide / 2 - 7, 9 - tall), (wide / 2 + 7, 9 - tall)], 4, darker(colour, 0.3))
    with painted(pen, box(-wide / 2, -tall, wide, tall, 7), colour, 5):
        pen.line([(8 - wide / 2, 9 - tall), (8 - wide / 2, -8)], 3, lighter(colour, 0.7))
    soft(pen, box(-wide / 2 - 3, -tall - 3, wide + 6, 6, 3), lighter(colour, 0.3), 0)


def stockpot(pen: Pen, poked: bool) -> None:
    """The steam of cooking has no outline: it bars nobody's way."""
    pen.fill(blob((14, -78, 11), (30, -92, 16), (22, -110, 14), (48, -104, 15)), faded(WHITE, 0.6))
    if poked:
        with pen.at(0, -66, 70):
            household.fish(pen, SKY)
    _pot(pen, 62, 56, "#b7c4d4")
    with pen.at(0, -100 if poked else -64, -24 if poked else -8):
        soft(pen, ellipse(0, -10, 4), BRASS, 0)
        soft(pen, "M-32 2Q0 -16 32 2Z", STEEL, 0)


def saucepan(pen: Pen) -> None:
    pen.line("M-8 -38q-6 -6 0 -12t0 -12M8 -42q-6 -6 0 -12t0 -12", 3.2, faded(WHITE, 0.8))
    _pot(pen, 52, 30, "#e9a06a")


def jam_pan(pen: Pen, poked: bool) -> None:
    pen.line("M-8 -48q-6 -6 0 -12t0 -12M8 -52q-6 -6 0 -12t0 -12", 3.2, faded(WHITE, 0.8))
    _pot(pen, 50, 40, PINK)
    if poked:
        soft(pen, blob((-18, -44, 12), (0, -54, 17), (20, -44, 12), (-24, -30, 5, 12), (14, -32, 5, 10)), CREAM)


def pans(pen: Pen) -> None:
    rod(pen, "M-120 0v14H120v-14", 3, IRON)
    for x, size, long, colour in (
        (-100, 16, 14, _COPPER),
        (-57, 22, 20, "#6c7294"),
        (-9, 18, 12, _COPPER),
        (70, 20, 18, SKY),
    ):
        y = 20 + long + size
        rod(pen, [(x, 18), (x, y)], 5, darker(colour, 0.3))
        with painted(pen, ellipse(x, y, size), colour):
            pen.line(ellipse(x, y, size - 4.5), 1.5, darker(colour))
            pen.line(arc(x, y, size - 8, size - 8, 190, 260), 2.5, lighter(colour, 0.7))
    rod(pen, "30 18 30 62", 3, STEEL)
    soft(pen, "M20 62h20q0 14 -10 14t-10 -14Z", STEEL, 2)
    pen.line("M108 14v18", 2, IRON)
    for wide in (8, 3):
        pen.line(ellipse(108, 50, wide, 18), 2, "#8e93ae")


def lobster_tank(pen: Pen, poked: bool) -> None:
    shell = "#f4714e"
    with painted(pen, box(-56, -78, 112, 74, 8), "#d6f6f4", 0):
        pen.fill("M-60 -62" + "q10 -6 20 0t20 0" * 3 + "V0H-60Z", "#7fdcec", to="#3fafd0")
        pen.fill("M-60 -12q30 -8 60 -2t60 -2V0H-60Z", BUTTER)
        pen.line("M-44 -10q-8 -12 0 -20t0 -20M46 -10q8 -10 0 -16t0 -14", 5, "#3fae7a")
        with pen.at(0, -36, -6, 0.8):
            for flip in (False, True):
                with pen.at(flip=flip):
                    y = -24 if poked else -10
                    pen.line("M8 4l10 4M8 10l9 6M4 -22q4 -10 12 -12", 2)
                    pen.tube(f"M8 -2Q22 0 24 {y}", 4.5, shell, 0.6)
                    pen.toon(
                        moved("M0 10C-13 8 -12 -10 -3 -13L0 -1L5 -12C14 -6 12 9 0 10Z", 25, y - 7, 14), shell, 2, 0.6
                    )
            pen.flat("M0 18L-12 31Q0 35 12 31Z", shell, 0.6)
            pen.toon(box(-11, -17, 22, 40, 11), shell, 3, 0.6)
            parts.wide_eyes(pen, 0, -17, 5.5, 5.4)
            parts.grin(pen, 0, -7, 6 if poked else 4)
        pen.line("-48 -68 -48 -50", 4, faded(WHITE, 0.8))
    for y in (-84, -8):
        soft(pen, box(-60, y, 120, 8, 4), BRASS, 2)


def cake(pen: Pen, poked: bool) -> None:
    """On a trolley. A poke lights its candle."""
    rod(pen, "M-26 -8V-40H26V-8M-26 -18H26", 3, STEEL)
    soft(pen, blob((-26, -5, 5), (26, -5, 5)), IRON, 0)
    with painted(pen, box(-22, -62, 44, 20, 4), PINK, 2):
        pen.fill("M-22 -64h44v8q-5 6 -11 0q-5 6 -11 0q-5 6 -11 0q-6 6 -11 0Z", CREAM)
    with painted(pen, box(-14, -77, 28, 15, 4), MINT, 2):
        pen.fill(box(-14, -78, 28, 6), CREAM)
    rod(pen, "0 -78 0 -88", 3, ROSE)
    if poked:
        parts.glow(pen, 0, -98, 26, WARM, 1)
        pen.fill(moved(DROP, 0, -97, scale=0.8), GOLD)


def flour(pen: Pen, poked: bool) -> None:
    with pen.at(2, -50 if poked else -28):
        household.mouse(pen)
    with painted(pen, "M-22 0Q-28 -30 -14 -44l-4 -10h36l-4 10Q28 -30 22 0Z", CREAM, 4):
        pen.line("M0 -8v-22M0 -14l-6 -6M0 -14l6 -6M0 -22l-6 -6M0 -22l6 -6", 2.2, OAK)


def sausages(pen: Pen) -> None:
    for x, links in ((-10, 4), (12, 3)):
        pen.line([(x, 0), (x, 14)], 2, OAK)
        for link in range(links):
            soft(pen, ellipse(x + link % 2 * 4 - 2, 22 + link * 21, 6.5, 12), "#c4665e", 2)


def cheese(pen: Pen) -> None:
    parts.shelf(pen, 36, 46)
    parts.jar(pen, -40, 36, "#a5ce7a", 30)
    parts.jar(pen, -16, 36, ROSE, 22)
    with painted(pen, "10 36 10 20 40 11 40 36", BUTTER, 0):
        pen.fill(blob((20, 28, 3), (32, 22, 2.4)), "#e2b650")


def plates(pen: Pen) -> None:
    for place in range(9):
        soft(pen, box(-22 + (place * 5) % 7, -7 - 7 * place, 40, 7, 3.5), SKY if place % 3 == 1 else WHITE, 1)
    soft(pen, "M-8 -76h18q0 13 -9 13t-9 -13Z", PINK, 1)


def jelly(pen: Pen) -> None:
    rod(pen, "M0 -14V-3M-12 -2h24", 4, STEEL)
    with painted(pen, "M-24 -18L-19 -48Q-12 -56 -6 -50Q0 -58 6 -50Q12 -56 19 -48L24 -18Z", "#8cd88c"):
        pen.line("M-13 -44L-16 -24", 3, WHITE)
        parts.eyes(pen, 2, -37, 6, 1.8)
        parts.grin(pen, 2, -32, 3.6)
    soft(pen, box(-30, -19, 60, 6, 3), WHITE, 0)


def dumb_waiter(pen: Pen, poked: bool) -> None:
    """A poke lifts the cover off the roast."""
    soft(pen, box(-35, 0, 70, 76, 7), OAK)
    with painted(pen, box(-28, 8, 56, 58, 4), WARM, 0):
        soft(pen, "M-16 58q0 -20 16 -20t16 20Z", "#d98c4c", 3)
        rod(pen, "M9 44l8 -8M-9 44l-8 -8", 4, CREAM)
        with pen.at(0, 26 if poked else 58, -16 * poked):
            soft(pen, ellipse(0, -30, 4), BRASS, 0)
            with painted(pen, "M-24 0q0 -28 24 -28t24 28Z", STEEL):
                pen.line("M-16 -8q1 -11 9 -14", 3, WHITE)
        soft(pen, box(-26, 57, 52, 5, 2), WHITE, 0)


def barrel(pen: Pen) -> None:
    with painted(pen, "M-22 0Q-33 -31 -22 -62H22Q33 -31 22 0Z", OAK, 5):
        pen.line("M-9 -62Q-13 -31 -9 0M9 -62Q13 -31 9 0", 1.4, darker(OAK))
        pen.line("M-32 -15H32M-32 -47H32", 5, "#8fa3b5")


def _tap(pen: Pen, x: float, y: float) -> None:
    rod(pen, f"M{x - 17} {y}v-14q0 -8 9 -8t8 7", 5.5, STEEL)


def steel_sink(pen: Pen) -> None:
    _tap(pen, 6, -34)
    parts.cabinet(pen, Rect(-28, -32, 22, 0), STEEL, 7)
    pen.line("-3 -26 -3 -4", 1.4, IRON)


def counter(pen: Pen) -> None:
    _tap(pen, -12, -34)
    parts.cabinet(pen, Rect(-44, -32, 38, 0), "#c98d52", 7, CREAM)
    for x in (-39, 0):
        soft(pen, box(x, -26, 34, 21, 3), OAK, 0)
    with painted(pen, box(8, -53, 26, 16, 3), PINK, 2):
        pen.line("8 -45 34 -45", 3, CREAM)
    soft(pen, ellipse(21, -56, 3.5), ROSE, 0)


def urn(pen: Pen) -> None:
    soft(pen, box(-20, -42, 36, 42, 9), BRASS, 5)
    soft(pen, "M-18 -40q16 -18 32 0Z", lighter(BRASS, 0.3), 2)
    soft(pen, blob((-2, -51, 3), (-2, -25, 7)), CREAM, 0)
    rod(pen, "M16 -24h8v4", 3, STEEL)
    soft(pen, box(18, -9, 13, 9), WHITE, 0)


def dining_table(pen: Pen) -> None:
    parts.glow(pen, 20, -58, 30, WARM, 0.9)
    rod(pen, "M0 -22V-3M-12 -2h24", 5, BRASS)
    soft(pen, "M-30 -36h60l4 20" + "q-6.8 7 -13.6 0" * 5 + "Z", WHITE, 2)
    with pen.at(-9, -43, scale=0.7):
        household.fish(pen, "#8fc8e8")
    soft(pen, box(17, -53, 6, 17), CREAM, 0)
    pen.fill(moved(DROP, 20, -59, scale=0.55), GOLD)


def fish_picture(pen: Pen) -> None:
    soft(pen, box(-26, -38, 52, 38, 3), BRASS, 2)
    soft(pen, box(-21, -33, 42, 28), MINT, 0)
    soft(pen, "M6 -19l10 -7v14Z", PEACH, 0)
    soft(pen, ellipse(-3, -19, 11, 8), PEACH, 1)
    pen.fill(ellipse(-8, -21, 1.6), INK)


PLACE = Place(
    "restaurant",
    wall,
    tenants=(animals.walrus, animals.diner, animals.penguin, animals.octopus),
    things=(
        *(saucepan, pans, sausages, cheese, plates, jelly, barrel, household.duck),
        *(steel_sink, counter, urn, dining_table, fish_picture),
    ),
    changing=(stockpot, jam_pan, lobster_tank, cake, flour, dumb_waiter, household.mouse_hole),
    lamp=partial(household.pendant, shade=BRASS),
)
