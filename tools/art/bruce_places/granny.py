"""Granny's cellar: rosebud wallpaper and old timber, a glowing pantry, and windows level with the flower beds."""

from functools import partial

from game.stage.colours import INK, PLUM, WHITE, darker, faded, lighter, mix
from game.stage.geometry import Rect
from tools.art.bruce_kit import BRASS, CREAM, GOLD, ORANGE, RED, STEEL
from tools.art.bruce_places import household, parts, people
from tools.art.bruce_places.parts import (
    BOTTOM,
    BUTTER,
    DARK,
    LEAF,
    LEFT,
    LILAC,
    MINT,
    OAK,
    PEACH,
    PINK,
    RIGHT,
    ROSE,
    SKIRTING,
    SKY,
    TOP,
    archway,
    blob,
    painted,
    rod,
    soft,
)
from tools.art.bruce_places.place import Place
from tools.art.pen import Pen
from tools.art.shapes import arc, box, ellipse, moved

_TIMBER, _SAGE, _PANELS, _PANTRY_X, _DADO = "#96603f", "#74bca8", "#c07494", 615, 560


def wall(pen: Pen) -> None:
    whole = Rect(LEFT, TOP, RIGHT, BOTTOM)
    _wallpaper(pen, whole)
    pen.fill(box(LEFT, _DADO, whole.width, 130), darker(_PANELS, 0.08))
    for x in range(int(LEFT) + 12, int(RIGHT), 70):
        pen.flat(box(x, _DADO + 20, 56, 72, 5), faded(PLUM, 0.12), 0.6, darker(_PANELS, 0.25))
    parts.glow(pen, _PANTRY_X, 440, 440, "#fff0a0", 0.42)
    soft(pen, box(LEFT, _DADO - 8, whole.width, 12), CREAM)
    for x in (290, 940):
        _window(pen, x, 176)
    _pantry(pen)
    for x in (440, 790):
        pen.fill(box(x, TOP, 28, 600), faded(PLUM, 0.22), blur=5)
        for side in (-1, 1):
            rod(pen, f"M{x} 256Q{x + side * 8} 180 {x + side * 84} 150", 15, _TIMBER)
        with painted(pen, box(x - 14, TOP, 28, SKIRTING - TOP), _TIMBER, 6):
            pen.line(f"M{x - 5} 280v90M{x + 4} 420v120M{x - 3} 590v50", 1.6, darker(_TIMBER, 0.25))
    soft(pen, box(LEFT - 5, TOP - 5, whole.width + 10, 56), _TIMBER, 6)
    for x in range(int(LEFT) + 60, int(RIGHT), 82):
        soft(pen, box(x, 142, 22, 22, 3), lighter(_TIMBER, 0.2))
    parts.floor(pen, "#d8906a", "#b98a66", "#e8ac84")
    for radius, colour in ((150, ROSE), (124, CREAM), (98, SKY), (66, BUTTER)):
        pen.fill(ellipse(_PANTRY_X, BOTTOM - 12, radius, radius / 14), colour)


def _wallpaper(pen: Pen, whole: Rect) -> None:
    pen.fill(whole.corners, "#6ab4a4")
    for column, x in enumerate(range(int(LEFT), int(RIGHT) + 40, 58)):
        pen.fill(box(x + 20, TOP, 18, whole.height), faded(CREAM, 0.1))
        for y in range(int(TOP) + 31 * (column % 2), _DADO, 62):
            pen.fill(blob((x - 7, y + 6, 5, 2.8), (x + 7, y + 6, 5, 2.8)), darker(_SAGE, 0.2))
            pen.fill(ellipse(x, y, 6), mix(PINK, _SAGE, 0.35))
            pen.line(arc(x, y, 2.8, 2.8, 0, 270), 1.3, mix(ROSE, _SAGE, 0.4))


def _window(pen: Pen, x: float, top: float) -> None:
    shaft = [(x - 52, top + 20), (x + 56, top + 20), (x + 190, top + 420), (x + 10, top + 420)]
    pen.fill(shaft, faded("#fffbe0", 0.5), to=faded("#fffbe0", 0))
    soft(pen, box(x - 64, top - 8, 128, 84, 12), CREAM)
    with painted(pen, box(x - 55, top, 110, 66, 7), SKY, 0):
        pen.fill(blob(*((x + across, top + 70, 26, 20) for across in range(-60, 61, 30))), LEAF)
        for across, up, colour in ((-38, 26, ROSE), (-14, 36, GOLD), (18, 22, WHITE), (40, 34, LILAC)):
            pen.line([(x + across, top + up), (x + across, top + 60)], 2.4, darker(LEAF))
            pen.fill(blob(*((x + across + a, top + up + b, 5) for a, b in ((-5, 0), (5, 0), (0, -5), (0, 5)))), colour)
            pen.fill(ellipse(x + across, top + up, 3), ORANGE)
    pen.line([(x, top), (x, top + 66)], 4, CREAM)
    for flip in (False, True):
        with pen.at(x, top - 10, flip=flip), painted(pen, "M-72 0H-30Q-36 40 -58 52L-54 90H-72Z", PINK):
            pen.fill(blob((-60, 14, 3), (-44, 10, 3), (-52, 30, 3), (-65, 44, 3), (-63, 72, 3)), WHITE)
    rod(pen, [(x - 78, top - 10), (x + 78, top - 10)], 4, BRASS)


def _pantry(pen: Pen) -> None:
    """Three arches, one behind another, with the winter's jam on every side."""
    x = _PANTRY_X
    soft(pen, archway(x, 232, 292, SKIRTING), "#f8e2b8")
    for turn in range(-90, 91, 15):
        pen.line(moved("M0 -122V-146", x, 378, turn), 2, "#c89c70")
    with pen.clip(archway(x, 254, 248, SKIRTING)):
        for step, (top, width, base) in enumerate(((254, 248, SKIRTING), (300, 190, 636), (338, 140, 608))):
            shade = mix("#8c4450", "#f4b468", step / 2)
            pen.fill(archway(x + 6 * step, top, width, base), shade)
            pen.line(archway(x + 6 * step, top, width, base + 90), 9, darker(shade, 0.2))
        pen.fill([(x - 124, SKIRTING), (x - 58, 608), (x + 82, 608), (x + 124, SKIRTING)], "#e8ac84", to="#b87058")
        for row, y in enumerate((430, 486, 542)):
            soft(pen, box(x - 54, y, 132, 5), OAK, 0)
            for place in range(5):
                colour = (ROSE, BUTTER, LILAC, PEACH, MINT)[(place + 2 * row) % 5]
                parts.jar(pen, x - 48 + 25 * place, y, mix(colour, "#e8a468", 0.12), 22 + (place * 7 + row * 3) % 9)
        for across, size in ((-30, 20), (6, 24), (50, 17)):
            soft(pen, ellipse(x + across, 610 - size * 0.7, size, size * 0.8), "#f0a050")
            pen.line(ellipse(x + across, 610 - size * 0.7, size * 0.4, size * 0.8), 1.4, "#c87838")
        pen.fill(archway(x, 254, 248, SKIRTING), faded("#ffb060", 0.08))
        parts.glow(pen, x + 12, 376, 120, opacity=0.7)
        pen.line([(x + 12, 338), (x + 12, 364)], 2, DARK)
        pen.fill(ellipse(x + 12, 370, 7), "#fffde8")


def rocking_chair(pen: Pen, poked: bool) -> None:
    for x in (-18, -4, 10):
        rod(pen, [(x, -42), (x - 8, -100)], 3, OAK)
    rod(pen, "M-26 -8L-28 -42L-38 -106Q-12 -118 14 -104L22 -42L28 -8", 5.5, OAK)
    rod(pen, "M-50 -16Q0 8 52 -16", 6, darker(OAK, 0.15))
    with painted(pen, box(-34, -50, 70, 15, 7), ROSE):
        pen.line("-30 -42 34 -42", 2, CREAM, dash=(4, 6))
    with pen.at(0, -48):
        household.cat(pen, poked, "#b8b4c8")


def gramophone(pen: Pen) -> None:
    parts.cabinet(pen, Rect(-26, -30, 22, 0), "#b8764c", 8)
    soft(pen, ellipse(2, -35, 20, 4), DARK, 0)
    rod(pen, "M30 -16h9v-9", 2.4, STEEL)
    soft(pen, "M18 -36Q34 -58 4 -72L-12 -98L-38 -58L-2 -60Q20 -54 12 -36Z", BRASS)
    soft(pen, moved(ellipse(0, 0, 14, 27), -25, -78, 32), lighter(BRASS, 0.4))
    pen.fill(moved(ellipse(0, 0, 5, 10), -22, -76, 32), darker(BRASS, 0.5))


def knitting(pen: Pen) -> None:
    rod(pen, "M-2 -30L-18 -62M4 -30L14 -64", 2, STEEL)
    for x, y, colour in ((-15, -30, ROSE), (15, -30, SKY), (0, -36, BUTTER)):
        with painted(pen, ellipse(x, y, 13), colour):
            pen.line(f"M{x - 12} {y - 2}q12 -10 24 -2M{x - 8} {y - 10}q10 -2 18 2", 1.4, darker(colour))
    with painted(pen, "M-31 -26H31L24 0H-24Z", OAK):
        pen.line("M-32 -18h64M-32 -9h64", 4, darker(OAK, 0.18), dash=(5, 9))


def budgie(pen: Pen, poked: bool) -> None:
    soft(pen, archway(0, 8, 52, 70), faded(CREAM, 0.5), 0)
    rod(pen, "-18 56 18 56", 2, OAK)
    if poked:
        pen.flat("M0 42Q-26 16 -22 44ZM0 42Q26 16 22 44Z", SKY, 0.5)
    pen.toon(blob((0, 44, 9, 12), (1, 32, 8)), "#7fd0f0", 2, 0.55)
    pen.flat("7 30 14 33 7 36", GOLD, 0.4)
    pen.fill(ellipse(3, 31, 1.7), INK)
    for width in (52, 30):
        pen.line(f"M{-width / 2} 70V34a{width / 2} 26 0 0 1 {width} 0V70", 2, darker(BRASS, 0.2))
    rod(pen, ellipse(0, 4, 4), 1.6, BRASS)
    soft(pen, box(-29, 67, 58, 9, 3), BRASS)


def teapot(pen: Pen) -> None:
    rod(pen, "M0 -44V-6M-17 -2L0 -12L17 -2", 5, OAK)
    with painted(pen, "M-36 -50H36L39 -32" + "q-7.8 8 -15.6 0" * 5 + "Z", WHITE, 2):
        pen.line("-38 -38 38 -38", 2, PINK, dash=(1, 6))
    rod(pen, "M-22 -74q-12 6 0 16M4 -60Q16 -60 17 -76", 4, SKY)
    with painted(pen, blob((-8, -65, 17, 15), (-8, -82, 4)), SKY):
        pen.fill(moved(parts.HEART, -8, -65, scale=0.7), WHITE)
    soft(pen, "M19 -60h15q0 10 -7 10t-8 -10Z", PINK, 1)


def bloomers(pen: Pen) -> None:
    pen.line("M-66 0Q0 18 66 0", 1.8, DARK)
    with painted(pen, "M-48 5L4 9Q16 32 8 50H-14L-22 30L-32 48L-54 44Q-58 24 -48 5Z", PINK):
        pen.fill(blob((-40, 18, 3), (-22, 17, 3), (-4, 24, 3), (-44, 34, 3), (-4, 40, 3)), WHITE)
    pen.line("M-54 45L-32 49M-14 51H8", 5, WHITE, dash=(0.1, 5))
    for x in (22, 44):
        with painted(pen, f"M{x} {14 - x / 5}h12v24q12 3 8 11q-8 5 -20 -3Z", BUTTER, 2):
            pen.line(f"M{x} 14h14M{x} 23h14", 3.4, MINT)


def gnome(pen: Pen, poked: bool) -> None:
    soft(pen, blob((-8, -3, 8, 4), (8, -3, 8, 4)), DARK, 0)
    soft(pen, "M-16 -5Q-18 -32 0 -32Q18 -32 16 -5Z", "#6f9fd8")
    soft(pen, ellipse(0, -38, 13), PEACH, 2)
    soft(pen, "M-14 -37Q0 -30 14 -37Q12 -16 0 -12Q-12 -16 -14 -37Z", WHITE, 2)
    parts.eyes(pen, 0, -41, 5.5, 1.7)
    soft(pen, ellipse(0, -36, 4), ROSE, 0)
    with pen.at(0, -62 if poked else -45, 16 * poked):
        soft(pen, "M-15 0Q-8 -22 4 -32Q10 -16 15 0Z", lighter(RED, 0.2))


def portrait(pen: Pen, poked: bool) -> None:
    """Grandpa as a young sailor. He winks."""
    pen.line("-14 14 0 0 14 14", 1.6, DARK)
    soft(pen, ellipse(0, 44, 29, 35), BRASS)
    with painted(pen, ellipse(0, 44, 22, 28), MINT, 0):
        soft(pen, ellipse(0, 72, 20, 16), "#6f9fd8")
        soft(pen, ellipse(0, 45, 13), PEACH, 2)
        soft(pen, box(-13, 27, 26, 9, 4), WHITE, 1)
    pen.fill(ellipse(-5, 43, 1.8), INK)
    pen.line("M2 43h6" if poked else "M5 43v.1", 2 if poked else 3.6)
    pen.line("M-9 47q4 5 9 1q5 4 9 -1", 2.6, darker(OAK, 0.4))
    if poked:
        soft(pen, box(-3, 51, 7, 9, 3), ROSE, 0)


def grandfather_clock(pen: Pen, poked: bool) -> None:
    wood = "#b8764c"
    soft(pen, box(-17, -104, 34, 90, 2), wood)
    with painted(pen, archway(0, -92, 22, -30), DARK, 0):
        x = 7 if poked else -3
        rod(pen, [(0, -92), (x, -46)], 1.6, BRASS)
        soft(pen, ellipse(x, -44, 7), BRASS, 1)
    soft(pen, box(-23, -22, 46, 22, 3), wood)
    soft(pen, archway(0, -148, 48, -98), wood)
    soft(pen, ellipse(0, -122, 17), CREAM, 0)
    pen.line("M0 -135v13l-3 -8" if poked else "M-8 -130l8 8l9 -9", 2)
    pen.line(arc(0, -122, 10, 10, 40, 140), 1.6, ROSE)


def cottage_window(pen: Pen) -> None:
    soft(pen, archway(0, -52, 44, 0), CREAM, 0)
    pen.fill(archway(0, -48, 36, -4), SKY)
    pen.line("M0 -48V-4M-18 -24H18", 2.6, CREAM)
    soft(pen, blob((-16, -4, 7), (-5, -6, 7), (6, -4, 7), (16, -6, 7)), LEAF, 1)
    pen.fill(blob((-15, -7, 3), (-3, -9, 3), (14, -9, 3)), ROSE)
    soft(pen, box(-25, -2, 50, 8, 2), OAK, 0)


PLACE = Place(
    "granny",
    wall,
    tenants=(people.granny, people.grandson, people.grandpa, people.dog),
    things=(
        *(gramophone, knitting, teapot, bloomers, cottage_window),
        *(household.jars, household.duck),
    ),
    changing=(
        *(rocking_chair, budgie, gnome, portrait, grandfather_clock),
        *(household.washer, household.cuckoo, household.mouse_hole, household.spider, household.plant, household.welly),
    ),
    lamp=partial(household.pendant, shade=ROSE),
)
