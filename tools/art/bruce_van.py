"""The `bruce-van` sheet: the parts of Bruce's van that are not plain boxes, and the whole van as the map shows it."""

from game.stage.colours import INK, WHITE, darker, faded, lighter
from tools.art import bruce_finds as finds
from tools.art import bruce_kit as kit
from tools.art.bruce_kit import BRASS, CREAM, GOLD, ORANGE, STEEL
from tools.art.pen import Pen
from tools.art.shapes import arc, box, ellipse, moved
from tools.art.sheet import Sheet

PAINT, GLASS = "#2fb5ae", "#a8e2f5"


def cab(pen: Pen) -> None:
    """Its origin is at the foot of its back edge."""
    with pen.at(-1040, -630):
        outline = "M1040 300H1130Q1180 300 1198 346L1226 428Q1266 446 1266 520V606Q1266 630 1242 630H1040Z"
        with pen.solid(outline, PAINT, 9, 1.3):
            pen.toon("M1030 290H1270V446H1030Z", CREAM, 0, 0)
            pen.line("M1132 306Q1176 308 1191 348L1220 434", 9, "#e6d8c4")
            pen.flat(box(1030, 440, 250, 16), ORANGE, 0.7)
            pen.line("M1078 458V536Q1078 552 1094 552H1186Q1202 552 1202 536V458", 2.4, darker(PAINT, 0.5))
            pen.line("M1224 470Q1236 474 1240 484", 4, lighter(PAINT, 0.6))
        with pen.solid("M1086 334H1130Q1154 334 1164 360L1186 424H1086Z", GLASS, 0, 1.1):
            pen.fill(box(1078, 372, 26, 60, 12), "#6ca8d0")
            pen.line("M1166 424l-14 -26M1142 406l20 -18", 6, finds.NAVY)
            pen.line("M1104 366l16 -24M1112 372l8 -12", 5, faded(WHITE, 0.7))
        pen.flat(box(1086, 466, 22, 8, 4), STEEL, 0.7)
        with pen.solid(box(1214, 600, 60, 26, 12), STEEL, 4):
            pen.line("M1226 608h18", 3, WHITE)


def badge(pen: Pen) -> None:
    pen.flat(ellipse(0, 0, 30), CREAM, 0.8)
    with pen.at(scale=2.1):
        kit.drop(pen)
    finds.eyes(pen, 0, 4, 5.5, 2)
    pen.line("M-4 11q4 4 8 0", 1.8)


def headlamp(pen: Pen) -> None:
    pen.toon(ellipse(0, 0, 16, 22), STEEL, 2)
    with pen.solid(ellipse(3, 0, 11, 17), "#fff3a8", 2, 0.7, shade=GOLD):
        pen.line("M-1 -4q0 -5 3 -7", 2.4, WHITE)


def wheel(pen: Pen) -> None:
    with pen.solid(ellipse(0, 0, 52), "#4f4a6e", 5, 1.2):
        pen.line(ellipse(0, 0, 43), 3, "#3f3a5a", dash=(7, 11))
    pen.toon(ellipse(0, 0, 29), CREAM, 3)
    for turn in range(0, 360, 72):
        pen.fill(moved(ellipse(0, -19, 3.4), turn=turn), "#9aa3c8")
    pen.toon(ellipse(0, 0, 10), BRASS, 2, 0.8)


def beacon(pen: Pen) -> None:
    with pen.at(0, -48, scale=0.74):
        kit.plunger(pen)


def dice(pen: Pen) -> None:
    pen.line("M0 0v16", 1.6)
    with pen.at(0, 24, 14):
        pen.toon(box(-9, -9, 18, 18, 5), finds.PINK, 1.5, 0.6)
        pen.line("M-4 -4v.1M0 0v.1M4 4v.1", 3.2)


def small_van(pen: Pen) -> None:
    """On its origin, with its wheels left off so that they can turn."""
    with pen.at(-62, -146, -24, 0.75):
        finds.dino(pen)
    with pen.at(-14, -146, 0, 0.7):
        finds.duck(pen)
    with pen.at(58, -124, 8, 0.32):
        kit.plunger(pen)
    pen.tube("M-96 -126v-9H16v9", 3.5, STEEL)
    with pen.solid("M20 -104H62Q84 -104 92 -84L102 -62Q120 -56 120 -34V-28Q120 -18 110 -18H20Z", PAINT, 5):
        pen.fill(box(20, -110, 110, 52), CREAM)
        pen.flat(box(10, -60, 120, 8), ORANGE, 0.7)
    with pen.solid("M44 -93H62Q75 -93 80 -81L87 -66H44Z", GLASS, 0, 0.9):
        pen.line("M54 -74l8 -12", 3.5, faded(WHITE, 0.8))
    pen.flat(ellipse(115, -42, 5.5, 8), "#fff3a8", 0.8)
    pen.toon(box(98, -27, 29, 12, 6), STEEL, 2, 0.9)
    with pen.solid(box(-112, -126, 146, 108, 14), PAINT, 6):
        pen.line(arc(-92, -106, 12, 12, 180, 270), 3.5, lighter(PAINT, 0.6))
        pen.flat(box(-120, -52, 160, 8), ORANGE, 0.7)
    with pen.solid(box(-94, -114, 112, 54, 9), "#e2ae70", 0, 0.9):
        for x, colour, toy in (
            (-73, "#fbc9d8", finds.teddy),
            (-38, "#fde596", finds.ball),
            (-3, "#b8e0f6", finds.crown),
        ):
            pen.flat(box(x - 16, -109, 32, 44, 6), colour, 0.4)
            with pen.at(x, -85, scale=0.46):
                pen.line_px /= 2
                toy(pen)
                pen.line_px *= 2
    for x in (-62, 70):
        pen.fill(f"M{x - 28} -18a28 27 0 0 1 56 0Z", INK)


def main() -> None:
    sheet = Sheet("bruce-van")
    for draw in (cab, badge, headlamp, wheel, beacon, dice):
        draw(sheet.sprite(draw.__name__, line=3))
    sheet.save()


if __name__ == "__main__":
    main()
