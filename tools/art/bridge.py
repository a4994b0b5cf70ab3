"""The `bridge` sheet: the bike, its rider's faces, the marker, what lies buried, and the HUD's icons."""

import math

from game.stage.colours import BLUE, CARD, DARK_GREEN, GREEN, INK, RED, WHITE, YELLOW, faded
from game.stage.geometry import placed
from tools.art.pen import Pen
from tools.art.shapes import arc, box, curve, ellipse, points_of, thick, union
from tools.art.sheet import Sheet

CHROME, ENGINE, TANK, STONE = "#c5c3c9", "#8d8a93", "#625e69", "#d9d1c0"


def bike(sheet: Sheet) -> None:
    pen = sheet.sprite("wheel", largest=1.6, wobble=0.25)
    pen.line(ellipse(0, 0, 14), 4.2)
    for spoke in range(4):
        pen.line(placed([(-12, 0), (12, 0)], angle=0.2 + spoke * math.pi / 4), 1.1)
    pen.fill(ellipse(0, 0, 2.8), INK)
    # Even spokes strobe at speed: a scuff and a valve show which way the wheel really turns.
    pen.line(arc(0, 0, 14, 14, -70, -25), 1.3, CARD)
    pen.fill(ellipse(-8.5, 3.5, 2), INK)

    pen = sheet.sprite("frame", line=2, largest=1.6, wobble=0.25)  # round the point midway between the axles
    pen.tube("-8 -7 -26 -13 -38 -16", 3, CHROME, 0.7)
    pen.line("-24 0 -11 -23 14 -24 1 -1 -24 0", 3)
    pen.line("-11 -23 1 -1", 2.4)
    pen.line("24 0 12 -34 6 -36", 3.2)
    pen.line(arc(24, 0, 20, 20, -125, -50), 3)
    pen.toon(box(-8, -15, 17, 15, 5), ENGINE, 2)
    pen.line("M-4 -10H5M-4 -6H5", 1.2)
    pen.toon(curve("-6 -22 1 -29 12 -28 14 -21 4 -17", closed=True), TANK, 2)
    pen.line("1 -25 8 -26", 1.5, CARD)
    pen.flat(box(-27, -27, 22, 6, 3), INK, 0.5)
    pen.flat(ellipse(19, -29, 3.5, 4.5), YELLOW, 0.9)
    sheet.sprite("smoke", largest=2).flat(ellipse(0, 0, 5), faded(CARD, 0.6), 0.5, "#6f6880")


def faces(sheet: Sheet) -> None:
    def head(mood: str) -> Pen:
        pen = sheet.sprite(f"head-{mood}", line=2.5, largest=1.6, wobble=0.2)
        pen.line("M-6 -10L-10 -15M-2 -11L-4 -17M2 -11V-16", 1.8)
        pen.toon(ellipse(0, 0, 11), CARD, 2, shade="#e4d8c6")
        if mood in ("smiling", "cheering"):
            for x in (2, 7):
                pen.fill(ellipse(x, -2, 1.4, 2), INK)
        return pen

    smile = arc(3.5, 2, 4, 3, 20, 160)
    head("smiling").line(smile, 1.4)
    head("cheering").flat(arc(3.5, 2.5, 4, 4.5, 0, 180), INK, 0.4)
    pen = head("blinking")
    pen.line("M0.5 -1.5H3.3M5.7 -1.5H8.5", 1.3)
    pen.line(smile, 1.4)
    pen = head("scared")
    for x in (0.5, 6.5):
        pen.flat(ellipse(x, -2.5, 3, 3.4), WHITE, 0.45)
        pen.fill(ellipse(x + 0.5, -2, 1.1), INK)
    pen.fill(ellipse(3, 5.2, 2.2, 2.8), INK)
    pen = head("dazed")
    for x in (-1, 5.5):
        pen.line(f"M{x - 2} -4.5l4 4m0 -4l-4 4", 1.4)
    pen.line(curve("-2 5 0 3.6 2.4 5.4 4.6 3.6 6.5 4.6"), 1.3)


def marker(sheet: Sheet) -> None:
    """Its nib is at the origin, and it lies along x."""
    sheet.sprite("marker-shadow", largest=0.4).shadow("0 0 30 -4 128 6 128 28 30 14", 2, 3, 0.3, 4)
    pen = sheet.sprite("marker")
    pen.flat("0 0 3 -4 14 -5 14 5 3 4", DARK_GREEN, 0.9)
    pen.toon("13 -6 28 -11 28 11 13 6", GREEN, 2, 0.9)
    pen.toon(box(27, -12, 92, 24, 4), CARD, 4, shade="#e4d8c6")
    pen.toon(box(104, -13, 26, 26, 6), GREEN, 4)
    pen.line(curve("42 1 52 -4 61 3 71 -4 80 3 90 -2"), 4, GREEN)


def buried(sheet: Sheet) -> None:
    sheet.sprite("pebble", line=1.7, largest=1.4).toon(ellipse(0, 0, 8, 5), STONE, 2)
    knobs = (ellipse(x, y, 7) for x in (-26, 26) for y in (-5, 5))
    sheet.sprite("bone", line=2.2).toon(union(box(-26, -5, 52, 10), *knobs), CARD, 2, shade=STONE)
    pen = sheet.sprite("fish", line=2.2)
    pen.flat("24 0 40 -12 36 0 40 12", CARD)
    pen.tube("-20 0 26 0", 2.5, CARD, 0.7)
    for rib in range(4):
        x, reach = rib * 8 - 5, 13 - rib * 2
        pen.tube(curve([(x, -reach), (x - 4, 0), (x, reach)]), 2.2, CARD, 0.7)
    pen.flat(curve("-17 -13 -32 -9 -41 1 -31 10 -17 13"), CARD)
    pen.line("M-30 -4l5 5m0 -5l-5 5", 1.6)
    pen = sheet.sprite("ammonite", line=2.2)
    pen.toon(ellipse(0, 0, 19), "#e6dfce", 3)
    pen.line([(t * 0.12 * math.cos(t / 9), t * 0.12 * math.sin(t / 9)) for t in range(0, 150, 2)], 1.8)
    pen = sheet.sprite("key", line=2.2)
    pen.toon(union(ellipse(-18, 0, 11), thick("M-10 0H26M16 0V9M24 0V9", 5)), "#e8d9a8", 2)
    pen.flat(ellipse(-18, 0, 4), ENGINE, 0.8)
    pen = sheet.sprite("boot", line=2.2)
    pen.toon("M-18 -20H2V-2Q22 0 22 12H-18Z", STONE, 3)
    pen.flat(box(-19, 11, 42, 5, 2), TANK)
    pen.line("M-4 -14H2M-4 -8H2M-2 -1L3 -2", 1.6)


def icons(sheet: Sheet) -> None:
    def icon(name: str, largest: float = 1.7) -> Pen:
        return sheet.sprite(name, line=2.2, largest=largest, wobble=0.15)

    pen = icon("bulb")
    pen.flat(box(-4, 7, 8, 7), CHROME, 0.9)
    pen.flat([*arc(0, -3, 9, 9, 125, 415), *points_of("4 8 -4 8")], YELLOW)
    pen.line("-2 -1 0 3 2 -1", 1.3)
    for degrees in (-165, -128, -90, -52, -15):
        pen.line(placed([(13, 0), (16, 0)], 0, -3, math.radians(degrees)), 1.8)
    pen = icon("skip")
    pen.flat("-13 -9 -2 0 -13 9", BLUE)
    pen.flat("-2 -9 9 0 -2 9", BLUE)
    pen.line("12 -9 12 9", 3)
    pen = icon("eraser", 2.4)
    with pen.at(turn=-35):
        pen.flat(box(-15, -8, 30, 16, 3), "#f59aa5")
        pen.flat(box(-2, -8, 17, 16), BLUE)
    icon("drive").flat("-8 -11 12 0 -8 11", GREEN)
    pen = icon("coin")
    pen.toon(ellipse(0, 0, 11), YELLOW, 2, shade="#e9a93c")
    pen.fill("-3 -5 6 0 -3 5", INK)
    pen = icon("stopwatch")
    pen.line("M0 -10V-14M-3 -14H3M8 -8L10 -10", 2.6)
    pen.flat(ellipse(0, 1, 11), WHITE)
    pen.line("0 -5 0 1 5 3", 2, RED)
    icon("drop").toon("M0 -14Q10 -1 10 4A10 9.5 0 0 1 -10 4Q-10 -1 0 -14Z", GREEN, 3)
    for name in ("ghost", "no-ghost"):
        pen = icon(name, 2.2)
        pen.toon("M-11 13V-2A11 11 0 0 1 11 -2V13L5.5 9L0 13L-5.5 9Z", WHITE, 2, shade=CHROME)
        for x in (-3, 5):
            pen.fill(ellipse(x, -2, 1.8, 2.6), INK)
    pen.tube("-13 13 13 -13", 3, RED, 0.6)


def banner_tail(sheet: Sheet) -> None:
    """The right one, round the banner's lower right corner."""
    pen = sheet.sprite("tail", line=5, wobble=0.7)
    tail = "-48 -110 74 -104 42 -46 76 16 -48 20"
    pen.shadow(tail, 0, 9, 0.3, 5)
    pen.toon(tail, "#f7d873", 5, shade="#e8c260")
    pen.flat("-48 20 0 -2 -48 -8", "#b98b3a", 0.8)


def main() -> None:
    sheet = Sheet("bridge")
    for draw in (bike, faces, marker, buried, icons, banner_tail):
        draw(sheet)
    sheet.save()


if __name__ == "__main__":
    main()
