"""The `bruce-report` sheet: what goes on the clipboard, and the heckler on his spinny chair."""

import math
import random

from game.stage.colours import INK, WHITE, faded
from game.stage.geometry import star
from tools.art import bruce_kit as kit
from tools.art.bruce_kit import COLD, CREAM, GOLD, GREEN, IRON, MOUTH, RED, STEEL, WATER
from tools.art.pen import Pen
from tools.art.shapes import Path, arc, box, ellipse, thick, union
from tools.art.sheet import Sheet

SUIT, CHAIR, PALE_SKIN = "#7d86a6", "#4a4468", "#f6d2b8"


def _plump_star() -> Path:
    points = star(0, 0, 48, 25)
    return union(points, thick([*points, points[0]], 10))


def stars(sheet: Sheet) -> None:
    pen = sheet.sprite("star", line=2.8, largest=1.3)
    with pen.solid(_plump_star(), GOLD, 5, shade="#f2a626"):
        pen.line("-9 -20 -2 -38", 4.5, WHITE)
        pen.fill(union(ellipse(-18, 7, 5.5, 3.5), ellipse(18, 7, 5.5, 3.5)), faded("#f58a2c", 0.6))
    pen.fill(union(ellipse(-10, -2, 3.2, 4.4), ellipse(10, -2, 3.2, 4.4)), INK)
    pen.flat("M-6 7H6Q6 16 0 16Q-6 16 -6 7Z", MOUTH, 0.6)
    sheet.sprite("no-star", line=2.8, largest=1.3).flat(_plump_star(), "#e9dcc3", ink="#b5a594")


def stationery(sheet: Sheet) -> None:
    pen = sheet.sprite("clip", line=3.4)
    clip = "M-90 0V-26Q-90 -40 -74 -40H-36Q-32 -68 0 -68Q32 -68 36 -40H74Q90 -40 90 -26V0Z"
    pen.shadow(clip, 2, 4)
    with pen.solid(clip, STEEL, 5):
        pen.line("-78 -31 -52 -31", 3.5, WHITE)
    pen.flat(ellipse(0, -49, 8), "#4a4058")
    pen = sheet.sprite("stamp", largest=1.1, wobble=0.9)
    pen.line(ellipse(0, 0, 70), 7, RED)
    pen.line(ellipse(0, 0, 59), 2.6, RED)
    pen, dice = sheet.sprite("stamp-wear"), random.Random(2)
    for _ in range(130):
        reach, angle = 74 * math.sqrt(dice.random()), dice.uniform(0, math.tau)
        pen.fill(ellipse(reach * math.cos(angle), reach * math.sin(angle), dice.uniform(0.5, 1.9)), faded(CREAM, 0.85))


def marks(sheet: Sheet) -> None:
    pen = sheet.sprite("tick", line=2, largest=1.5)
    pen.flat(ellipse(0, 0, 9), GREEN, 0.9)
    pen.line("-4.2 0 -1.2 3.6 4.2 -3", 2.7, WHITE)
    pen = sheet.sprite("waves")
    for y in (-11, 0, 11):
        pen.line(f"M-18 {y}q4.5 -7 9 0t9 0t9 0t9 0", 4.6, COLD)
    pen = sheet.sprite("complaint", line=2)
    pen.flat(union(box(-18, -16, 36, 26, 10), "-10 8 -13 19 2 8"), WHITE)
    pen.line("M0 -10v7M0 4v.1", 4.4, RED)
    kit.clog(sheet.sprite("unclogged", line=4.4, largest=0.5), cleared=True)
    pen = sheet.sprite("medal", line=2.2)
    pen.flat("-13 -21 -3 -21 4 -4 -4 -2", COLD, 0.8)
    pen.flat("13 -21 3 -21 -4 -4 4 -2", RED, 0.8)
    pen.toon(ellipse(0, 6, 14), GOLD, 2.5, shade="#f2a626")
    pen.fill(star(0, 6, 9, 4.2), CREAM)
    pen = sheet.sprite("cup", largest=1.2)
    pen.tube("M-14 -14Q-30 -16 -22 -2Q-18 3 -10 3M14 -14Q30 -16 22 -2Q18 3 10 3", 3, GOLD)
    with pen.solid("M-16 -20H16Q17 6 4 9V15H12V22H-12V15H-4V9Q-17 6 -16 -20Z", GOLD, 3, shade="#f2a626"):
        pen.line("-9 -14 -8 -4", 3, WHITE)
    pen = sheet.sprite("phone", line=3)
    pen.toon(union(thick("M4 -28Q-18 0 4 28", 13), ellipse(9, -27, 13, 11), ellipse(9, 27, 13, 11)), RED, 3)
    for radius in (12, 21):
        pen.line(arc(-16, 0, radius, radius * 1.3, 140, 220))
    van(sheet.sprite("van", line=3))


def van(pen: Pen) -> None:
    """The other plumber's."""
    with pen.solid("M-56 24V-24Q-56 -32 -48 -32H22Q30 -32 35 -24L47 -4Q58 -2 58 8V24Z", "#9a7bd0", 5):
        pen.fill(box(-60, 12, 120, 5), CREAM)
    pen.flat("M16 -24H26L38 -4H16Z", "#bfe8fa", 0.8)
    pen.flat(ellipse(-20, -10, 17), CREAM, 0.7)
    with pen.at(-20, -10, 40, 0.22):
        pen.fill(union(kit.WRENCH_HOOK, kit.WRENCH_HEEL, kit.WRENCH_HANDLE), IRON)
    for x in (-32, 32):
        pen.flat(ellipse(x, 25, 12), CHAIR)
        pen.flat(ellipse(x, 25, 4.5), STEEL, 0.6)


def chair_base(pen: Pen) -> None:
    pen.tube("M0 -70V-26", 12, STEEL)
    pen.tube("M-62 -16Q0 -36 62 -16M0 -26V-10", 9, CHAIR)
    for x, y in ((-62, -8), (0, -4), (62, -8)):
        pen.orb(x, y, 10, IRON)


def seat(pen: Pen) -> None:
    pen.toon(box(-66, -216, 132, 140, 34), CHAIR, 7)
    pen.toon(box(-74, -92, 148, 26, 13), CHAIR, 5)


def clerk(pen: Pen, *, startled: bool, soaked: bool = False) -> None:
    """The heckler without his chair. Startled, he has thrown up his hands and lost his mug."""
    for side in (-1, 1):
        kick = 26 * startled
        pen.tube([(18 * side, -92), ((26 + kick) * side, -56 - kick * 0.6)], 22, SUIT, 1)
        pen.toon(ellipse((32 + kick * 1.3) * side, -46 - kick * 0.7, 20, 11), "#3b2a3c", 3)
        pen.tube(
            [(34 * side, -156), (62 * side, -132), (78 * side, -176 if startled or side > 0 else -108)], 18, SUIT, 1
        )
    with pen.solid("M-32 -172Q-52 -140 -42 -92Q0 -82 42 -92Q52 -140 32 -172Z", SUIT, 7):
        pen.flat("-20 -172 0 -112 20 -172", WHITE, 0.7)
        pen.flat("-5 -164 5 -164 3 -154 8 -128 0 -114 -8 -128 -3 -154", RED, 0.7)
    pen.toon(ellipse(-78, -180 if startled else -106, 12), PALE_SKIN, 2)
    if not startled:
        pen.tube(arc(98, -198, 10, 9, -80, 80), 3, WHITE)
        pen.toon(box(70, -214, 29, 32, 6), WHITE, 3)
        pen.line("M79 -222q-5 -6 0 -11t0 -11M91 -222q-5 -6 0 -11", 2.6, faded(WHITE, 0.9))
    pen.toon(ellipse(76, -182, 12), PALE_SKIN, 2)
    _hecklers_head(pen, startled=startled, soaked=soaked)


def _hecklers_head(pen: Pen, *, startled: bool, soaked: bool) -> None:
    for x in (-44, 44):
        pen.toon(union(ellipse(x, -222, 12, 16), ellipse(x * 0.9, -236, 11)), "#b9b4c4", 2)
    with pen.solid(ellipse(0, -214, 44, 48), PALE_SKIN, 4, shade="#e3ab96"):
        pen.line(arc(0, -218, 32, 36, 215, 250), 4, WHITE)
    for x in (-17, 19):
        with pen.solid(ellipse(x, -216, 15), WHITE, 0):
            pen.fill(ellipse(x + (0 if startled else 5), -214, 4), INK)
            if not startled:
                pen.flat(box(x - 17, -236, 34, 19), "#e3ab96", 0.8)
    pen.toon(ellipse(3, -200, 8, 9), "#f0b39c", 2, 0.8)
    if soaked:
        puddle = (
            "M-34 -246Q0 -282 36 -246v10a5 5 0 0 1 -10 0Q16 -252 6 -240a5 5 0 0 1 -9 0"
            "Q-14 -252 -24 -236a5 5 0 0 1 -10 -2Z"
        )
        pen.toon(puddle, WATER, 2, 0.8, shade=COLD)
    else:
        pen.line("M-30 -238l22 3M8 -240q12 -10 24 -3M-24 -256Q2 -278 28 -256M-14 -259Q4 -270 20 -259")


def heckler(sheet: Sheet) -> None:
    chair_base(sheet.sprite("chair", line=3, largest=1.4))
    for name, soaked in (("heckler", False), ("heckler-soaked", True)):
        seat(pen := sheet.sprite(name, line=3, largest=1.4))
        clerk(pen, startled=soaked, soaked=soaked)
    pen = sheet.sprite("heckler-behind", line=3)
    pen.toon(ellipse(0, -214, 44, 48), PALE_SKIN, 4, shade="#e3ab96")
    pen.toon(box(-54, -238, 108, 40, 16), "#b9b4c4", 3)
    pen.toon(box(-74, -92, 148, 26, 13), CHAIR, 5)
    with pen.solid(box(-66, -216, 132, 124, 34), CHAIR, 7):
        pen.line(box(-50, -200, 100, 92, 22), 2, IRON, dash=(6, 6))
    pen.tube("M0 -140V-76", 14, IRON)


def main() -> None:
    sheet = Sheet("bruce-report")
    for draw in (stars, stationery, marks, heckler):
        draw(sheet)
    sheet.save()


if __name__ == "__main__":
    main()
