"""The `doomberg` sheet: the NPC's faces and tea things, hanging scenery, bursts, icons and badges."""

import math
import random

from game.stage.colours import (
    BLUE,
    CARD,
    CREAM,
    GREEN,
    INK,
    KRAFT,
    ORANGE,
    PALE_GREEN,
    PURPLE,
    RED,
    WHITE,
    YELLOW,
    darker,
    mix,
)
from game.stage.geometry import star
from tools.art.pen import Pen
from tools.art.shapes import Shape, arc, box, curve, ellipse, minus, moved, thick, union
from tools.art.sheet import Sheet

CHARCOAL, GOLD = "#4f4a55", "#d1a545"


def faces(sheet: Sheet) -> None:
    for name in ("head", "head-startled"):
        pen = sheet.sprite(name, line=2.3, largest=1.7, wobble=0.15)
        pen.orb(0, 0, 15, RED)
        pen.fill(ellipse(-3, 5, 3.2, 2), "#ff9e8e")
        if name == "head":
            pen.line(arc(0, -2, 3, 2.4, 10, 170), 1.8)
            pen.line(arc(9, -3, 2.8, 2.4, 10, 170), 1.8)
            pen.line(arc(6, 5, 3.4, 2.2, 20, 150), 1.7)
        else:
            for x in (-3, 7):
                pen.flat(ellipse(x, -4, 4, 4.6), WHITE, 0.55)
                pen.fill(ellipse(x, -6, 1.6), INK)
            pen.fill(ellipse(4, 7, 2, 2.6), INK)
    pen = sheet.sprite("head-doomed", line=2, largest=2.2, wobble=0.15)
    pen.toon(ellipse(0, 0, 15), CHARCOAL, 4)
    for scuff in range(3):
        pen.line([(5 + scuff * 2.4, -6 + scuff * 0.8), (7 + scuff * 2, -10 + scuff * 1.4)], 0.9, "#a59fab")
    for x in (-6, 5):
        pen.line(f"M{x - 2.5} -3l5 5m0 -5l-5 5", 1.7, CARD)
    pen.line("-4 8 -2 7 0 8.5 2 7 4 8", 1.2, CARD)
    with pen.at(-6, -11, -28):
        pen.flat(box(-6, -2.4, 12, 4.8, 2), CREAM, 0.5)
        pen.fill(box(-1.6, -1.8, 3.2, 3.6), "#cf9f66")


def tea_things(sheet: Sheet) -> None:
    def thing(name: str) -> Pen:
        return sheet.sprite(name, line=1.7, largest=1.7, wobble=0.1)

    thing("bow").flat("0 0 -7 -4 -7 4 7 -4 7 4", YELLOW, 0.8)
    thing("saucer").flat(ellipse(0, 0, 10, 2.4), WHITE)
    pen = thing("cup")
    pen.line(arc(7, 0, 4, 3.5, -90, 90), 2)
    pen.flat(curve("-7 -5 -6 2 -3 6 3 6 6 2 7 -5"), WHITE)
    pen.line("-5 -1 5 -1", 1.8, BLUE)
    pen = thing("pot")
    pen.line(arc(9, 0, 6, 5, -90, 90), 2.2)
    pen.tube("-7 2 -14 -5", 2.6, BLUE)
    pen.orb(0, 0, 9, BLUE, 1.15)
    pen.flat(ellipse(0, -10, 2.4), CARD, 0.85)
    pen = thing("table")
    pen.line("M0 -34V-8L-10 -1M0 -8L10 -1", 3)
    pen.toon("-17 -38 17 -38 19 -28 -19 -28", CARD, 2, 1.15)
    thing("star").flat(star(0, 0, 7, 3.2), YELLOW, 0.8)
    thing("spark").flat(star(0, 0, 7, 3, 6), YELLOW, 0.75)


def cut_out(pen: Pen, shape: Shape, colour: str) -> None:
    pen.shadow(shape, 6, 4, 0.2)
    pen.fill(moved(shape, 2.5, -2.5), mix(colour, "#fff6dc", 0.45))
    pen.fill(shape, colour)


def sky(sheet: Sheet) -> None:
    lumps = (ellipse(-38, 0, 18, 16), ellipse(-10, -16, 25, 24), ellipse(27, -9, 20, 18), ellipse(47, 5, 13, 11))
    cut_out(sheet.sprite("cloud"), union(*lumps, box(-40, -10, 88, 26)), "#eaf8fc")
    cut_out(sheet.sprite("sun-rays"), star(0, 0, 52, 39, 14), "#fbeeb4")
    for name in ("sun", "sun-shocked"):
        pen = sheet.sprite(name)
        cut_out(pen, ellipse(0, 0, 32), "#ffe389")
        if name == "sun":
            for x, y, rx, ry in ((-11, -3, 4, 3), (11, -3, 4, 3), (0, 7, 8, 6)):
                pen.line(arc(x, y, rx, ry, 15, 165), 2, GOLD)
        else:
            for x, y, wide, tall in ((-11, -7, 3, 4.5), (11, -7, 3, 4.5), (0, 14, 6, 8)):
                pen.fill(ellipse(x, y, wide, tall), "#c8963a")


def bursts(sheet: Sheet) -> None:
    dice = random.Random(4)

    def jagged(outer: float, inner: float, spikes: int, turn: float = 0) -> Shape:
        points = [(x * (k := dice.uniform(0.9, 1.1)), y * k * 0.85) for x, y in star(0, 0, outer, inner, spikes)]
        return moved(points, turn=turn)

    pen, rim = sheet.sprite("burst", line=3.2, largest=0.9), jagged(150, 100, 13)
    pen.shadow(rim, 10, 8, 0.25)
    pen.flat(union(*(moved(rim, step, -0.72 * step) for step in range(8))), mix(RED, darker(RED), 0.4), 0.85)
    pen.flat(rim, ORANGE)
    pen.fill(jagged(116, 78, 13, 8), YELLOW)
    pen.fill(jagged(80, 52, 11), CARD)
    lumps = [ellipse(17 * math.cos(n * 1.05), 14 * math.sin(n * 1.05), dice.uniform(12, 16)) for n in range(6)]
    sheet.sprite("smoke", line=2.2, largest=1.3).toon(union(ellipse(0, 0, 17), *lumps), "#ece6e4", 4, shade="#c4b8c4")
    pen = sheet.sprite("rays")
    with pen.clip(box(-74, -70, 148, 140)):
        pen.fill(box(-74, -70, 148, 140), "#ffd98a")
        pen.fill(star(0, 10, 130, 40, 12), "#ffc05a")


def icons(sheet: Sheet) -> None:
    def icon(name: str) -> Pen:
        return sheet.sprite(name, line=2.2, largest=1.3, wobble=0.15)

    icon("pause").flat(union(box(-10, -11, 7, 22, 2), box(3, -11, 7, 22, 2)), BLUE)
    icon("play").flat("-7 -11 13 0 -7 11", GREEN)
    pen = icon("snail")
    pen.line("M11 -2L8 -11M14 -2L17 -10", 1.8)
    pen.flat(curve("-17 11 -6 6 7 5 10 -3 16 -2 16 6 10 12", closed=True), PALE_GREEN, 0.9)
    pen.flat(ellipse(-3, -1, 10), ORANGE)
    pen.line([(-3 + t * 0.065 * math.cos(t / 9), -1 + t * 0.065 * math.sin(t / 9)) for t in range(0, 100, 3)], 1.6)
    pen = icon("grid")
    pen.flat(box(-11, -11, 22, 22, 2), "#a9def5")
    pen.line("M-3.7 -11V11M3.7 -11V11M-11 -3.7H11M-11 3.7H11", 1.7)
    pen = icon("flip")
    pen.flat("-14 -9 -3 9 -14 9", ORANGE, 0.85)
    pen.flat("14 -9 3 9 14 9", CARD, 0.85)
    pen.line("0 -12 0 12", 1.6, dash=(2, 4))
    pen = icon("copy")
    pen.flat(box(-12, -12, 17, 17, 2), KRAFT)
    pen.flat(box(-5, -5, 17, 17, 2), YELLOW)
    clockwise = union(thick(arc(0, 3, 10, 10, 170, 330), 4.5), "14 -8 13 6 1 0")
    icon("turn-right").flat(clockwise, PURPLE, 0.6)
    icon("turn-left").flat(moved(clockwise, flip=True), PURPLE, 0.6)
    pen = icon("bulb")
    pen.flat(box(-4, 7, 8, 7), "#b9b6bd", 0.9)
    pen.flat([*arc(0, -4, 10, 10, 125, 415), (4, 8), (-4, 8)], YELLOW)
    pen.line("-2 -1 0 3 2 -1", 1.3)
    pen = icon("trophy")
    pen.line("M-8 -9H-14Q-14 0 -6 1M8 -9H14Q14 0 6 1")
    pen.flat("M-9 -13H9Q9 2 2 4V8H7V13H-7V8H-2V4Q-9 2 -9 -13Z", YELLOW)
    pen = icon("letter")
    pen.flat(box(-14, -10, 28, 20, 2), WHITE)
    pen.line("-13 -9 0 2 13 -9", 1.8)
    pen.flat(ellipse(0, 2, 3.4), RED, 0.6)
    pen = icon("inbox")
    pen.flat("-14 2 -7 2 -5 6 5 6 7 2 14 2 14 13 -14 13", KRAFT)
    pen.flat("-3 -14 3 -14 3 -6 8 -6 0 2 -8 -6 -3 -6", GREEN, 0.8)


def puzzle_things(sheet: Sheet) -> None:
    def icon(name: str) -> Pen:
        return sheet.sprite(name, line=2.2, largest=1.6, wobble=0.15)

    knobbed = union(box(-12, -8, 20, 20, 2), ellipse(-2, -11, 4.4), ellipse(11, 2, 4.4))
    piece = minus(minus(knobbed, ellipse(-10, 2, 3.6)), ellipse(-2, 10, 3.6))
    icon("jigsaw").toon(piece, GREEN, 2)
    pen = icon("bucket")
    pen.tube("5 -2 10 -13", 2.6, YELLOW)
    pen.flat(curve("-10 -3 -6 -9 0 -10 6 -8 9 -3"), KRAFT, 0.8)
    pen.toon("-12 -4 11 -4 8 13 -9 13", RED, 2)
    pen.line(arc(-0.5, -3, 11, 9, 10, 170), 1.6)
    pen = icon("make")
    pen.toon(moved(piece, -3, 1, scale=0.9), ORANGE, 2)
    with pen.at(8, 1, 35):
        pen.flat("-3 7 3 7 0 14", CREAM, 0.7)
        pen.flat(box(-3, -14, 6, 21, 1), YELLOW, 0.8)
    pen = sheet.sprite("gust", line=2.4, wobble=0)
    pen.line([(-24, 0), *arc(16, -5, 5, 5, 90, -170)], 2.4, WHITE)
    sheet.sprite("streak", wobble=0).line(curve("-20 0 -7 -1.4 7 1.4 20 0"), 2.4, WHITE)
    sheet.sprite("chevron", wobble=0).line("-3 -5 3 0 -3 5", 2.6, WHITE)
    pen = sheet.sprite("bolt", line=1.5, largest=1.5, wobble=0)
    pen.toon([(6 * math.cos(n * math.tau / 6), 6 * math.sin(n * math.tau / 6)) for n in range(6)], "#e4e6ee", 1.5)
    pen.line("-2.4 1.8 2.4 -1.8", 1.5)
    pen = sheet.sprite("lock", line=1.5, largest=1.3, wobble=0)
    pen.tube(arc(0, -3, 3.6, 5, 180, 360), 1.8, "#e4e6ee", 0.8)
    pen.flat(box(-6, -3, 12, 10, 2), "#c5c9d8")
    pen.line("0 0.6 0 3.4", 1.8)


def rosette(sheet: Sheet, name: str, colour: str) -> Pen:
    pen = sheet.sprite(f"badge-{name}", line=2.2, largest=1.2, wobble=0.15)
    for flip in (False, True):
        pen.flat(moved("2 10 16 8 22 36 13 31 7 38", flip=flip), darker(colour))
    pen.toon(curve(star(0, 0, 27, 23, 12), closed=True), colour, 3)
    pen.flat(ellipse(0, 0, 17), CARD, 0.8)
    return pen


def badges(sheet: Sheet) -> None:
    rosette(sheet, "minimalist", BLUE).orb(0, 0, 6.5, BLUE, 0.8)
    pen = rosette(sheet, "rube-goldberg-master", ORANGE)
    for step in (-1, 0, 1):
        pen.line(moved(box(-6, -3.4, 12, 6.8, 3.4), step * 6, step * -6, -45), 2.2, INK if step else ORANGE)
    pen = rosette(sheet, "precision-engineer", RED)
    pen.flat(ellipse(0, 1, 10), WHITE, 0.9)
    pen.line("M-3 -12H3M0 1V-6M0 1L5 -2", 2)
    pen = rosette(sheet, "domino-effect", "#6a6280")
    for x, turn in ((-7, 26), (1, 13), (8, 0)):
        pen.flat(moved(box(-2.2, -9, 4.4, 18), x, 0, turn), WHITE, 0.7)
    pen = rosette(sheet, "no-direct-hit", "#d8409c")
    pen.line("M-11 8Q-2 -22 8 2", 2.4, dash=(0.1, 4.4))
    pen.flat("3 3 12 0 10 10", RED, 0.6)
    pen = rosette(sheet, "variety-show", PURPLE)
    for place, colour in enumerate((RED, ORANGE, YELLOW, GREEN, BLUE, PURPLE)):
        pen.flat(moved(ellipse(0, -9, 3.8), turn=place * 60), colour, 0.55)
    rosette(sheet, "perfect-score", GREEN).flat(star(0, 1, 13, 6), YELLOW, 0.8)
    rosette(sheet, "secret", YELLOW).flat(union(ellipse(-4, 6, 5, 4), thick("M0 6V-10Q2 -4 8 -3", 2.4)), INK, 0.2)


def main() -> None:
    sheet = Sheet("doomberg")
    for draw in (faces, tea_things, sky, bursts, icons, puzzle_things, badges):
        draw(sheet)
    sheet.save()


if __name__ == "__main__":
    main()
