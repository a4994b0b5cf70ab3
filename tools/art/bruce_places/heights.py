"""The basement of Wollongong Heights: painted block, concrete columns, a lift, and the car park beyond."""

from functools import partial

from game.stage.colours import INK, PLUM, WHITE, darker, faded, lighter, mix
from game.stage.geometry import Rect
from tools.art.bruce_kit import CREAM, GOLD, GREEN, IRON, RED, STEEL, TEAL
from tools.art.bruce_places import household, parts, people
from tools.art.bruce_places.parts import (
    BOTTOM,
    BUTTER,
    DARK,
    LEFT,
    LILAC,
    MINT,
    PEACH,
    PINK,
    RIGHT,
    ROSE,
    SKIRTING,
    SKY,
    TOP,
    blob,
    painted,
    rod,
    soft,
)
from tools.art.bruce_places.place import Place
from tools.art.pen import Pen
from tools.art.shapes import box, ellipse, moved, union

_CONCRETE, _STRIPE = "#acc4dc", 520


def wall(pen: Pen) -> None:
    whole = Rect(LEFT, TOP, RIGHT, BOTTOM)
    pen.fill(whole.corners, "#68a4c4")
    parts.courses(pen, whole, (46, 22), ("#98d4e4", "#8cc8e0", "#a8dce8", "#88c0dc"))
    pen.fill(box(LEFT, _STRIPE, whole.width, 200), faded("#3c6ca8", 0.42))
    for y, colour in ((_STRIPE - 26, "#f4d488"), (_STRIPE - 12, "#f0a08c")):
        pen.fill(box(LEFT, y, whole.width, 12), colour)
    _car_park(pen, Rect(452, 330, 790, SKIRTING))
    _lift(pen, 960)
    for x in (400, 840):
        pen.fill(box(x - 6, TOP, 44, 600), faded(PLUM, 0.24), blur=5)
        with painted(pen, box(x - 22, TOP, 44, SKIRTING - TOP + 6), _CONCRETE, 9):
            pen.fill(box(x - 22, 590, 44, 90), "#ecd080")
            for y in range(590, 700, 30):
                pen.fill(f"M{x - 22} {y + 22}l44 -22v14l-44 22Z", "#70708c")
    with painted(pen, box(LEFT - 5, TOP - 5, whole.width + 10, 58), _CONCRETE, 8):
        pen.line([(LEFT, 146), (RIGHT, 146)], 4, darker(_CONCRETE, 0.2), dash=(0.1, 46))
    for x in (270, 620):
        _street_window(pen, x, 182)
    parts.floor(pen, "#aeb0c0", "#6f94ac")


def _street_window(pen: Pen, x: float, top: float) -> None:
    shaft = [(x - 50, top + 10), (x + 54, top + 10), (x + 170, top + 360), (x + 10, top + 360)]
    pen.fill(shaft, faded("#fffbe0", 0.36), to=faded("#fffbe0", 0))
    soft(pen, box(x - 62, top - 6, 124, 58, 5), _CONCRETE)
    for column in range(4):
        for row in range(2):
            with painted(pen, box(x - 56 + 28 * column, top + 23 * row, 27, 22, 4), "#d8f2f8", 2):
                pen.line(f"M{x - 50 + 28 * column} {top + 14 + 23 * row}l8 -8", 2, WHITE)


def _car_park(pen: Pen, door: Rect) -> None:
    """Rows of columns lead away to the ramp, and daylight."""
    far = (650, 520)
    soft(pen, door.grown(10)._replace(bottom=door.bottom).corners, "#8890a8")
    with pen.clip(door.corners):
        for step in range(5):
            size, tone = 0.74**step, mix("#44507c", "#b8dcec", (step / 4) ** 1.4)
            left, top, right, bottom = (far[side % 2] + (door[side] - far[side % 2]) * size for side in range(4))
            pen.fill(Rect(left, top, right, bottom).corners, tone)
            pen.fill([(left, bottom), far, (right, bottom)], lighter(tone, 0.16))
            pen.line([(left, bottom), (left, top), (right, top), (right, bottom)], 22 * size, darker(tone, 0.2))
            pen.line([(far[0] - 44 * size, top + 18 * size), (far[0] + 20 * size, top + 18 * size)], 5 * size, CREAM)
        pen.fill(box(608, 474, 76, 84), "#f4fcf0")
        parts.glow(pen, 646, 520, 120, WHITE, 0.5)
        pen.line([(624, door.bottom), (646, 566)], 4, BUTTER, dash=(16, 16))
        for x, y, size, colour in ((722, 596, 0.55, MINT), (530, 642, 0.95, ROSE)):
            with pen.at(x, y, scale=size):
                _car(pen, mix(colour, "#44507c", 0.3))
        with painted(pen, box(door.left - 4, door.top - 4, door.width + 8, 84), "#c8d0dc", 0):
            for y in range(int(door.top) + 8, int(door.top) + 80, 12):
                pen.line([(door.left, y), (door.right, y)], 2, "#9ca4bc")


def _car(pen: Pen, colour: str) -> None:
    soft(pen, union(box(-44, -14, 20, 20, 6), box(24, -14, 20, 20, 6)), DARK, 0)
    soft(pen, union(box(-52, -48, 104, 40, 14), box(-38, -82, 76, 50, 20)), colour)
    soft(pen, box(-29, -74, 58, 26, 11), "#90b8d8", 0)
    soft(pen, blob((-34, -31, 8), (34, -31, 8)), BUTTER, 0)
    pen.line("M-16 -28q16 12 32 0", 3, darker(colour, 0.5))


def _lift(pen: Pen, x: float) -> None:
    soft(pen, box(x - 66, 470, 132, SKIRTING - 470, 5), "#8890a8")
    for left in (x - 56, x):
        with painted(pen, box(left, 480, 56, SKIRTING - 480), "#bcc8d8", 5):
            pen.line(f"M{left + 10} 560l30 -44M{left + 14} 584l22 -32", 4, faded(WHITE, 0.45))
    soft(pen, f"M{x - 30} 462a30 30 0 0 1 60 0Z", CREAM)
    pen.line([(x, 460), (x - 15, 444)], 2.6, DARK)


def surfboard(pen: Pen, poked: bool) -> None:
    with pen.at(0, -12, scale=0.85):
        with painted(pen, "M-86 2Q-60 -14 0 -14Q62 -15 94 -6Q66 12 0 12Q-60 12 -86 2Z", "#ff8fa6", 4):
            pen.fill("M-48 -20h14l-12 40h-14ZM46 -20h14l-12 40h-14Z", CREAM)
            pen.fill("M66 -20h40v40h-52Z", GOLD)
        with pen.at(2, -5, scale=1.15):
            household.cat(pen, poked)


def spinny_chair(pen: Pen) -> None:
    rod(pen, "M0 -38V-14M-24 -7L0 -16L24 -7M18 -42Q30 -44 27 -62", 5, IRON)
    soft(pen, blob((-24, -4, 4.5), (24, -4, 4.5)), IRON, 0)
    soft(pen, box(-28, -50, 52, 14, 7), "#9a7bd0")
    soft(pen, box(17, -96, 16, 44, 8), "#9a7bd0")


def bicycle(pen: Pen) -> None:
    for x in (-34, 34):
        pen.line(f"M{x - 20} -22h40M{x} -42v40M{x - 14} -36l28 28M{x + 14} -36l-28 28", 1, STEEL)
        rod(pen, ellipse(x, -22, 20), 3, IRON)
    rod(pen, "M-34 -22L-16 -52H24L-4 -22ZM-4 -22L-18 -58M34 -22L22 -66l-9 -2", 3.6, ROSE)
    soft(pen, ellipse(-19, -60, 11, 4), DARK, 0)
    soft(pen, "27 -64 47 -64 44 -48 30 -48", PEACH, 2)
    soft(pen, ellipse(19, -71, 4.5), GOLD, 1)


def bin_chicken(pen: Pen, poked: bool) -> None:
    """An ibis lives in the wheelie bin."""
    if poked:
        pen.toon(ellipse(0, -66, 19, 14), WHITE, 3, 0.6)
        pen.tube("M6 -74Q2 -92 8 -104", 7, "#4a4468", 0.5)
        pen.flat("M10 -110Q36 -110 44 -84Q30 -102 10 -100Z", "#4a4468", 0.5)
        pen.flat(ellipse(8, -106, 8), "#4a4468", 0.5)
        parts.wide_eyes(pen, 8, -107, 0.8, 4)
    with painted(pen, "-25 -62 25 -62 20 -2 -20 -2", "#5cac84", 5):
        pen.line("M-9 -50v36M9 -50v36", 2, darker("#5cac84"))
    soft(pen, ellipse(-19, -8, 8), DARK, 0)
    with pen.at(-28, -62, -70 * poked):
        soft(pen, box(0, -8, 56, 9, 4), BUTTER, 2)


def radio(pen: Pen) -> None:
    parts.shelf(pen, 56, 42)
    rod(pen, "20 20 34 0", 1.6, STEEL)
    soft(pen, box(-34, 20, 68, 36, 7), PEACH)
    for x in (-18, 18):
        soft(pen, ellipse(x, 40, 11), IRON, 0)
        pen.fill(ellipse(x, 40, 4), STEEL)
    pen.line("-14 25 14 25", 3, CREAM)


def dartboard(pen: Pen) -> None:
    soft(pen, ellipse(0, 28, 28), IRON)
    for turn in range(0, 360, 60):
        pen.fill(moved("0 0 -6 -22 6 -22", 0, 28, turn), CREAM)
    pen.line(ellipse(0, 28, 22), 3, MINT)
    pen.line(ellipse(0, 28, 12), 3, ROSE)
    rod(pen, "2 26 20 14", 2, STEEL)
    soft(pen, "18 15 24 3 32 14", BUTTER, 0)


def letterboxes(pen: Pen, poked: bool) -> None:
    soft(pen, box(-45, 0, 90, 56, 4), "#8890a8")
    for place, colour in enumerate((PINK, BUTTER, MINT, SKY, LILAC, PEACH)):
        x, y = place % 3 * 28 - 41, place // 3 * 25 + 4
        soft(pen, box(x, y, 26, 23, 2), colour, 2)
        pen.line([(x + 6, y + 8), (x + 20, y + 8)], 2.4, DARK)
        if poked:
            with pen.at(x + 13, y + 15, place * 17 % 40 - 20):
                soft(pen, box(-10, -7, 20, 14, 1), WHITE, 0)
                pen.line("-10 -7 0 1 10 -7", 1.2, IRON)


def fan(pen: Pen, poked: bool) -> None:
    soft(pen, box(-30, 0, 60, 60, 7), _CONCRETE)
    soft(pen, ellipse(0, 30, 24), IRON, 0)
    for turn in range(0, 360, 30 if poked else 90):
        pen.fill(moved("M0 0Q-13 -12 0 -22Q12 -14 0 0Z", 0, 30, turn + 20), faded(CREAM, 0.45 if poked else 0.9))
    pen.fill(ellipse(0, 30, 4), PEACH)


def meters(pen: Pen, poked: bool) -> None:
    soft(pen, box(-44, 0, 88, 46, 5), "#8fa3b5")
    for x, colour in ((-27, GREEN), (0, GOLD), (27, RED)):
        soft(pen, ellipse(x, 17, 10), CREAM, 0)
        pen.line(f"M{x} 17l{7 if poked else x / 6 - 2} {3 if poked else -7}", 1.8, INK)
        soft(pen, ellipse(x, 36, 5 if poked else 3.4), lighter(colour, 0.3) if poked else IRON, 0)


def esky(pen: Pen, poked: bool) -> None:
    if poked:
        with pen.at(0, -42, 70, 1.2):
            household.fish(pen, SKY)
    parts.cabinet(pen, Rect(-30, -32, 26, 0), "#5f9fe0", 8)
    with pen.at(-33, -32, -40 * poked):
        soft(pen, box(0, -9, 66, 10, 4), WHITE, 2)
    rod(pen, "M-14 -24v7h24v-7", 2.6, WHITE)


def flat_window(pen: Pen) -> None:
    soft(pen, box(-24, -46, 48, 46, 4), CREAM, 0)
    pen.fill(box(-20, -42, 40, 38, 2), SKY)
    pen.fill(box(-20, -16, 40, 12), "#5fb0e4")
    pen.fill("M4 -18V-32L13 -18Z", WHITE)
    pen.line("M0 -42V-4", 2.6, CREAM)


PLACE = Place(
    "heights",
    wall,
    tenants=(people.caller, people.swimmer, people.bather, people.cook),
    things=(spinny_chair, bicycle, radio, dartboard, flat_window, household.crate, household.duck, household.socks),
    changing=(
        *(surfboard, bin_chicken, letterboxes, fan, meters, esky),
        *(household.washer, household.welly, household.spider),
    ),
    lamp=partial(household.pendant, shade=lighter(TEAL, 0.15)),
)
