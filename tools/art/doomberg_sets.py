"""The `doomberg-sets` sheet: each set's hanging scenery, and the NPC's hats and belongings."""

from game.stage.colours import BLUE, CARD, CREAM, GREEN, INK, RED, WHITE, YELLOW, darker, faded
from game.stage.geometry import placed, star
from tools.art.doomberg import cut_out
from tools.art.pen import Pen
from tools.art.shapes import arc, box, curve, ellipse, minus, moved, overlap, union
from tools.art.sheet import Sheet

BRASS, STEEL, OAK, PINK = "#f5b93a", "#cdd8e4", "#dda565", "#ff9fbd"


def face(pen: Pen, colour: str, *, shocked: bool, size: float = 1) -> None:
    with pen.at(scale=size):
        if shocked:
            for x, y, wide, tall in ((-11, -7, 3, 4.5), (11, -7, 3, 4.5), (0, 14, 6, 8)):
                pen.fill(ellipse(x, y, wide, tall), colour)
        else:
            for x, y, wide, tall in ((-11, -3, 4, 3), (11, -3, 4, 3), (0, 7, 8, 6)):
                pen.line(arc(x, y, wide, tall, 15, 165), 2, colour)


def onlookers(sheet: Sheet) -> None:
    """Each set has one face in its scenery, which sleeps until the doom."""
    for ending, shocked in (("", False), ("-shocked", True)):
        pen = sheet.sprite(f"clock{ending}")
        cut_out(pen, ellipse(0, 0, 31), "#f8c9bd")
        pen.fill(ellipse(0, 0, 24), "#fffdf4")
        for hour in range(12):
            pen.fill(moved(ellipse(0, -20.5, 1), turn=hour * 30), "#e3bdb6")
        face(pen, "#c4a09c", shocked=shocked, size=0.72)
        pen = sheet.sprite(f"moon{ending}")
        pen.fill(ellipse(0, 0, 46), "#ffeeb055", blur=10)
        cut_out(pen, ellipse(0, 0, 35), "#fff3c9")
        for x, y, radius in ((-20, 16, 5), (18, -21, 4), (24, 12, 3)):
            pen.fill(ellipse(x, y, radius), "#f5e2ae")
        face(pen, "#c9a06a", shocked=shocked)
        pen = sheet.sprite(f"cog{ending}")
        cut_out(pen, ellipse(0, 0, 29), "#dfe7ea")
        face(pen, "#8fa5b2", shocked=shocked, size=0.85)
        pen = sheet.sprite(f"earth{ending}")
        pen.fill(ellipse(0, 0, 48), "#9fd8ff55", blur=9)
        cut_out(pen, ellipse(0, 0, 38), "#8fcdf0")
        for land in (
            "-40 -22 -18 -36 -6 -24 -22 -14 -26 2 -40 0",
            "14 -40 40 -20 38 4 25 -6 16 -20",
            "8 26 26 16 32 30 10 42",
        ):
            pen.fill(overlap(curve(land, closed=True), ellipse(0, 0, 38)), "#a9dfb2")
        face(pen, "#4a7fb0", shocked=shocked)


def hangings(sheet: Sheet) -> None:
    pen = sheet.sprite("star")
    pen.fill(ellipse(0, 0, 14), "#ffeeb050", blur=5)
    pen.fill(star(0, 0, 11, 5.3), "#fff0b8")
    lumps = (ellipse(-38, 0, 18, 16), ellipse(-10, -16, 25, 24), ellipse(27, -9, 20, 18), ellipse(47, 5, 13, 11))
    cut_out(sheet.sprite("dusk-cloud", largest=0.8), union(*lumps, box(-40, -10, 88, 26)), "#eab6cf")
    teeth = (moved(box(-7, -50, 14, 100, 3), turn=turn) for turn in range(0, 180, 36))
    cut_out(sheet.sprite("cog-teeth"), union(ellipse(0, 0, 39), *teeth), "#aebfc9")
    pen = sheet.sprite("lamp")
    pen.fill(ellipse(0, 16, 22), "#fff3b890", blur=8)
    pen.fill(ellipse(0, 12, 8), "#fffbe0")
    cut_out(pen, union(arc(0, 12, 27, 20, 180, 360), box(-5, -14, 10, 9, 2)), "#9cc4b8")
    pen = sheet.sprite("planet")
    cut_out(pen, ellipse(0, 0, 19), "#e8b9a6")
    pen.line(placed(arc(0, 0, 33, 8, -55, 235), angle=-0.28), 3.6, "#f6e2bc")
    pen = sheet.sprite("onions")
    for x, y in ((0, -20), (-7, -6), (8, 2), (-3, 17)):
        bulb = union(ellipse(x, y, 9, 8), [(x - 4, y - 6), (x, y - 14), (x + 4, y - 6)])
        cut_out(pen, bulb, "#efd2a6")
        pen.line(arc(x, y, 4, 7, -70, 70), 1, "#dfba88")


def belonging(sheet: Sheet, name: str) -> Pen:
    return sheet.sprite(name, line=1.7, largest=1.7, wobble=0.1)


def kitchen(sheet: Sheet) -> None:
    pen = belonging(sheet, "chef-hat")
    pen.toon(union(ellipse(-9, -14, 7), ellipse(0, -18, 8.5), ellipse(9, -14, 7), box(-9, -14, 18, 10)), WHITE, 2, 1.1)
    pen.flat(box(-10, -8, 20, 9, 2), WHITE, 1.1)
    pen = belonging(sheet, "apron")
    pen.flat("-5 -10 5 -10 9 16 -9 16", WHITE)
    pen.flat(box(-4, 3, 8, 6), "#9fd8f5", 0.6)
    pen = belonging(sheet, "icing-bag")
    pen.flat("8 2 13 1 15 9", BRASS, 0.7)
    pen.toon(curve("-13 -7 -5 -13 5 -7 12 5 -1 4 -10 0", closed=True), WHITE, 1.5)
    pen = belonging(sheet, "stool")
    for x in (-13, 13):
        pen.tube([(x * 0.7, -32), (x, -2)], 3, OAK)
    pen.line("-11 -14 11 -14", 2)
    pen.toon(box(-20, -38, 40, 6, 2), OAK, 1.5)
    pen = belonging(sheet, "cake")
    for half, top, height in ((16, -2, 11), (11, -12, 10)):
        pen.toon(box(-half, top, 2 * half, height, 2), "#a8623f", 2)
        drips = (ellipse(-half + half / 4 + drip * half / 2, top + 3, half / 4, 3) for drip in range(4))
        pen.flat(union(box(-half, top, 2 * half, 3), *drips), PINK, 0.75)
    pen.orb(3, -15.5, 3.2, RED, 0.7)


def castle(sheet: Sheet) -> None:
    pen = belonging(sheet, "crown")
    pen.toon("-11 0 -14 -15 -6 -8 0 -18 6 -8 14 -15 11 0", YELLOW, 2)
    for x, colour in ((-7, BLUE), (0, RED), (7, BLUE)):
        pen.fill(ellipse(x, -4, 1.5 if x else 2.2), colour)
    pen = belonging(sheet, "cape")
    pen.toon(curve("-5 -18 -15 4 -21 30 0 32 15 30 11 2 5 -18", closed=True), "#8f5be0", 3)
    pen.flat(box(-21, 27, 38, 7, 3.5), WHITE, 0.8)
    for x in range(-15, 15, 7):
        pen.fill(ellipse(x, 30.5, 0.9, 1.4), INK)
    pen = belonging(sheet, "mirror")
    pen.tube("0 2 0 -12", 2.4, BRASS, 0.7)
    pen.flat(ellipse(0, -20, 8, 10), BRASS)
    pen.fill(ellipse(0, -20, 5, 7), "#e3f6ff")
    pen.fill(ellipse(-0.5, -19, 3), "#f3a59c")
    pen = belonging(sheet, "plinth")
    pen.toon("-10 -32 10 -32 10 -6 -10 -6", "#d9cfe2", 3)
    pen.line("M-4 -28V-10M3 -28V-10", 1, "#9d8bb4")
    for top in (-38, -7):
        pen.toon(box(-18, top, 36, 7, 2), "#e6deec", 1.5)
    pen = belonging(sheet, "goblet")
    pen.toon("M-8 -9H8Q8 2 1.5 3V7H6V9H-6V7H-1.5V3Q-8 2 -8 -9Z", YELLOW, 2)
    pen.fill(ellipse(0, -3.5, 1.8), RED)


def factory(sheet: Sheet) -> None:
    pen = belonging(sheet, "hard-hat")
    pen.toon(arc(0, 2, 15, 13, 180, 360), YELLOW, 2, 1.1)
    pen.line("0 -10 0 -3", 1.2)
    pen.flat(box(-17, 0, 38, 4, 2), YELLOW)
    pen = belonging(sheet, "dungarees")
    pen.line("M-4 -8L-5 -15M4 -8L5 -15", 2.2, darker(BLUE))
    pen.toon("-6 -8 6 -8 7 8 11 19 2 21 0 15 -2 21 -11 19 -7 8", BLUE, 2)
    pen.flat(box(-3, -4, 6, 5), "#9fd2ff", 0.5)
    pen = belonging(sheet, "sandwich")
    pen.flat("-9 2 12 -8 10 8", CREAM)
    pen.line(curve("-7 4 -2 4 1 7 6 7 10 9"), 2.4, GREEN)
    pen = belonging(sheet, "toolbox")
    pen.toon(box(-18, -38, 36, 37, 2), RED, 3)
    for y in (-27, -15):
        pen.line([(-18, y), (18, y)], 1.2)
    for y in (-32, -21, -8):
        pen.tube([(-5, y), (5, y)], 1.6, STEEL, 0.5)
    pen = belonging(sheet, "flask")
    pen.toon(box(-6, -10, 12, 19, 2), BLUE, 2)
    pen.flat(box(-5, -16, 10, 6, 2), CARD)


def moon(sheet: Sheet) -> None:
    pen = belonging(sheet, "helmet")
    pen.fill(ellipse(0, 11, 21), faded("#cfeeff", 0.3))
    pen.tube(arc(0, 11, 21, 21, 0, 360), 1.6, WHITE, 0.6)
    pen.line(arc(0, 11, 17, 17, 200, 245), 2.2, WHITE)
    pen = belonging(sheet, "air-tank")
    pen.toon(box(-18, -16, 14, 27, 4), WHITE, 2)
    pen.fill(box(-17, -7, 12, 4), "#f58a2c")
    pen = belonging(sheet, "putter")
    pen.tube("0 -3 0 39 7 39", 2, STEEL, 0.7)
    pen.tube("0 -3 0 6", 2.6, INK, 0.3)
    belonging(sheet, "golf-ball").orb(0, 0, 3.8, WHITE, 0.8)
    pen = belonging(sheet, "moon-rock")
    rock = minus(curve("-19 0 -20 -22 -15 -37 0 -38 16 -37 20 -20 19 0 0 1", closed=True), box(-30, 0, 60, 9))
    pen.toon(rock, "#cfcbe4", 3)
    for x, y, radius in ((-8, -25, 4), (8, -14, 5), (-7, -9, 2.4)):
        pen.fill(ellipse(x, y, radius), "#a9a2cc")
    pen = belonging(sheet, "flag")
    pen.tube("0 9 0 -26", 1.6, WHITE, 0.6)
    pen.flat("1 -26 18 -19 1 -12", YELLOW, 0.9)


def main() -> None:
    sheet = Sheet("doomberg-sets")
    for draw in (onlookers, hangings, kitchen, castle, factory, moon):
        draw(sheet)
    sheet.save()


if __name__ == "__main__":
    main()
