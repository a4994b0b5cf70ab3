"""The `doomberg-gadgets` sheet: flames, sparks and plugs on the toys, the editor's icons, and the newer badges."""

from game.stage.colours import BLUE, CARD, DARK_GREEN, GREEN, INK, ORANGE, PURPLE, RED, WHITE, YELLOW
from game.stage.geometry import star
from tools.art.doomberg import CHARCOAL, rosette
from tools.art.pen import Pen
from tools.art.shapes import arc, box, curve, ellipse, moved, thick, union
from tools.art.sheet import Sheet

BRASS, STEEL, WICK = "#f5b93a", "#cdd8e4", "#fff0a0"
BOLT = "2 -10 -6 2 -1 2 -3 10 6 -3 1 -3"
FLAME = curve("0 1 -6 -4 -5 -12 1 -23 3 -14 6.5 -6", closed=True)


def trims(sheet: Sheet) -> None:
    def trim(name: str, line: float = 1.6) -> Pen:
        return sheet.sprite(name, line=line, largest=1.6, wobble=0.1)

    pen = trim("flame")
    pen.fill(ellipse(0, -9, 12), "#ffc04380", blur=4)
    pen.flat(FLAME, ORANGE)
    pen.fill(curve("0 -1 -3 -4 0 -13 3.4 -5", closed=True), WICK)
    pen = trim("exhaust", 1.9)
    pen.fill(ellipse(-22, 0, 22, 15), "#ffc04380", blur=5)
    pen.flat("0 -8 -22 -13 -18 -6 -46 0 -18 6 -22 13 0 8", ORANGE)
    pen.fill("0 -5 -29 0 0 5", WICK)
    pen = trim("muzzle-flash", 2.2)
    pen.fill(ellipse(32, 0, 30), "#ffc04380", blur=7)
    pen.flat("0 -9 24 -27 21 -13 50 -17 34 -4 60 1 34 7 46 20 21 13 23 27 0 9", ORANGE)
    pen.fill("1 -6 19 -15 17 -7 44 1 17 7 19 15 1 6", YELLOW)
    pen.fill("1 -3 22 0 1 4", CARD)
    pen = trim("pow", 2.2)
    pen.flat(star(0, 0, 24, 14, 9), ORANGE)
    pen.fill(moved(star(0, 0, 17, 10, 9), turn=12), YELLOW)
    pen.fill(star(0, 0, 9, 5.5, 7), CARD)
    trim("bolt", 1.4).flat(BOLT, YELLOW)
    pen = trim("knot", 1.7)
    pen.toon(ellipse(0, 0, 4.8), BRASS, 1.5)
    pen.fill(ellipse(0, 0, 1.5), INK)
    trim("snore").line("-4 -4 4 -4 -4 4 4 4", 1.9)
    trim("gleam", 1).flat(star(0, 0, 7, 2, 4), WHITE)
    pen = trim("soot")
    pen.fill(moved(union(ellipse(0, 0, 44, 6), [(x, y * 0.14) for x, y in star(0, 0, 70, 34, 9)])), CHARCOAL + "b0")


def icons(sheet: Sheet) -> None:
    def icon(name: str) -> Pen:
        return sheet.sprite(name, line=2.2, largest=1.4, wobble=0.15)

    for name, sign in (("zoom-in", "M-8 -3H2M-3 -8V2"), ("zoom-out", "M-8 -3H2")):
        pen = icon(name)
        pen.tube("5 5 12 12", 3.4, "#c9793c")
        pen.flat(ellipse(-3, -3, 10.5), "#dff3ff")
        pen.line(sign, 2.4)
    pen = icon("sets")
    pen.flat(box(-14, -11, 28, 23, 2), "#a9def5")
    pen.fill(arc(0, 11, 13, 8, 180, 360), GREEN)
    pen.fill(ellipse(2, -3, 3), YELLOW)
    for flip in (False, True):
        pen.flat(moved("M-14 -11H-4Q-6 0 -11 3L-9 12H-14Z", flip=flip), RED, 0.7)
    icon("arrow").flat("-9 -3 1 -3 1 -8 10 0 1 8 1 3 -9 3", PURPLE, 0.6)
    pen = icon("stretch")
    pen.flat(ellipse(0, 0, 11), PURPLE)
    for flip in (False, True):
        pen.fill(moved("8 0 2 -5 2 5", flip=flip), WHITE)
    pen = icon("turn")
    pen.flat(ellipse(0, 0, 11), PURPLE)
    pen.line(arc(0, 0.5, 5.5, 5.5, 60, 310), 2.2, WHITE)
    pen.fill("7.5 -7 7.5 0 1 -1.5", WHITE)
    for name, line in (("slack", curve("-12 -7 -7 5 0 9 7 5 12 -7")), ("taut", [(-12, 0), (12, 0)])):
        pen = icon(name)
        pen.tube(line, 3.4, "#e8bd74", 0.6)
        for end in (line[0], line[-1]):
            pen.flat(ellipse(end[0], end[1], 3.2), BRASS, 0.6)
    pen = icon("links")
    for x in (-6, 6):
        pen.tube(box(x - 8, -5, 16, 10, 5), 2.4, YELLOW, 0.55)
    pen = icon("hook-icon")
    pen.tube([(0, -8), (0, -3), *arc(0, 4, 6.5, 6.5, -80, 190)], 3, STEEL, 0.7)
    pen.flat(ellipse(0, -10, 4), BRASS, 0.8)
    pen = icon("ball-icon")
    pen.flat(ellipse(0, 0, 10), CARD, 0)
    with pen.clip(ellipse(0, 0, 10)):
        for turn, colour in ((0, BLUE), (120, YELLOW), (240, RED)):
            pen.fill(moved("0 0 20 -4 11 17", -1, -1, turn), colour)
    pen.ink(ellipse(0, 0, 10), 0.8)
    pen = icon("beam-icon")
    with pen.at(turn=-24), pen.solid(box(-13, -4.5, 26, 9), ORANGE, 0, 0.8):
        for x in (-10, -1, 8):
            pen.fill([(x, 5), (x + 3, -5), (x + 7, -5), (x + 4, 5)], "#ffe9b0")
    pen = icon("pointer")
    pen.flat(union(thick("0 3 0 16", 6.5), box(-3, 11, 18, 16, 5), thick("-8 15 -1 23", 6)), WHITE, 0.9)
    icon("arrowhead").flat("-3 -6 7 0 -3 6", DARK_GREEN, 0.4, DARK_GREEN)
    pen = icon("cat-icon")
    pen.toon(union(ellipse(0, 2, 12, 10), "-12 0 -11 -13 -2 -6", "12 0 11 -13 2 -6"), ORANGE, 2, 0.9)
    pen.line("M-7 1Q-5 3.5 -3 1M3 1Q5 3.5 7 1M-2 6L0 7.5L2 6", 1.4)


def badges(sheet: Sheet) -> None:
    pen = rosette(sheet, "chain-letter", BLUE)
    pen.flat(ellipse(0, 0, 12), YELLOW, 0.8)
    pen.line("M-5 6L0 -7L5 6M-3 2H3", 2.2)
    pen = rosette(sheet, "long-story", PURPLE)
    for flip in (False, True):
        pen.flat(moved("M0 -6Q6 -10 12 -7V8Q6 5 0 9Z", flip=flip), WHITE, 0.75)
        pen.line(moved("M3 -3L9 -4M3 1L9 0", flip=flip), 1.1)
    pen = rosette(sheet, "four-ways", ORANGE)
    pen.flat(ellipse(-6, -7, 4.6), BLUE, 0.6)
    pen.tube(curve("2 -11 7 -4 11 -9"), 2.4, "#e8bd74", 0.45)
    pen.flat(moved(BOLT, -6, 6, scale=0.7), YELLOW, 0.5)
    pen.flat(moved(FLAME, 6, 12, scale=0.58), RED, 0.5)
    anvil = "-14 -6 -7 -8 12 -8 12 -4 5 -1 5 3 10 8 -8 8 -3 3 -4 -2"
    rosette(sheet, "flat-out", "#66739c").toon(anvil, "#66739c", 1.5, 0.75)
    pen = rosette(sheet, "frequent-flyer", RED)
    with pen.at(turn=-45):
        pen.flat("-7 -3 -16 0 -7 3", YELLOW, 0.5)
        pen.flat("-3 0 -10 -8 -10 8", BLUE, 0.6)
        pen.flat("M-8 -4Q4 -8 14 0Q4 8 -8 4Z", WHITE, 0.7)
        pen.flat("M7 -4L14 0L7 4Z", RED, 0.6)


def main() -> None:
    sheet = Sheet("doomberg-gadgets")
    for draw in (trims, icons, badges):
        draw(sheet)
    sheet.save()


if __name__ == "__main__":
    main()
