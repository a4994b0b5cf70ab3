"""The `ui` sheet: icons about 32 px across, the hub's tab, and plain particles to tint."""

import math

from game.stage.colours import BLUE, CARD, GREEN, INK, KRAFT, ORANGE, PURPLE, RED, WHITE, YELLOW, darker, faded, lighter
from game.stage.geometry import placed, star
from tools.art.pen import Pen
from tools.art.shapes import arc, box, ellipse, moved, points_of, thick, union
from tools.art.sheet import Sheet

STEEL, WOOD = "#a9bccb", "#e9b66c"


def boxes(pen: Pen) -> None:
    """The hub's three shoeboxes."""
    for place, colour in enumerate((GREEN, RED, ORANGE)):
        with pen.at(place * 13 - 20, -4):
            pen.flat("0 0 3 -3 14 -3 11 0", lighter(colour), 0.6)
            pen.flat("11 0 14 -3 14 9 11 12", darker(colour), 0.6)
            pen.flat(box(0, 0, 11, 12), colour, 0.7)


def arrows(sheet: Sheet) -> None:
    """Each in ink for pale buttons, and as `NAME-light` for coloured ones."""
    undo = union(thick("M-6 -4H3Q12 -3 11 4Q10 11 -3 11", 3.6), "-14 -4 -4 -12 -4 4")
    shapes = {
        "play": "-7 -11 13 0 -7 11",
        "next": "-14 -5 0 -5 0 -13 15 0 0 13 0 5 -14 5",
        "back": "14 -5 0 -5 0 -13 -15 0 0 13 0 5 14 5",
        "replay": union(thick(arc(0, 2, 11, 11, -10, 280), 5), "0 -17 13 -8 -1 -1"),
        "undo": undo,
        "redo": moved(undo, flip=True),
        "pause": union(box(-10, -11, 7, 22, 2.5), box(3, -11, 7, 22, 2.5)),
        "plus": union(thick("-10 0 10 0", 5), thick("0 -10 0 10", 5)),
        "minus": thick("-10 0 10 0", 5),
    }
    for name, shape in shapes.items():
        sheet.sprite(name, largest=2.2, wobble=0.15).flat(shape, INK, 0.3)
        sheet.sprite(f"{name}-light", line=1.7, largest=3, wobble=0.15).flat(shape, CARD)


def icons(sheet: Sheet) -> None:
    def icon(name: str) -> Pen:
        return sheet.sprite(name, line=2.2, largest=2.2, wobble=0.15)

    pen = icon("home")
    pen.flat(box(6, -13, 4, 9), CARD, 0.9)
    pen.flat("-10 -2 0 -11 10 -2 10 13 -10 13", CARD)
    pen.flat("-15 0 0 -14 15 0", RED)
    pen.fill(box(-3, 4, 6, 9), INK)
    boxes(icon("games"))
    icon("tick").flat(thick("-10 1 -3 9 11 -9", 6), GREEN)
    icon("cross").flat(union(thick("-8 -8 8 8", 6), thick("8 -8 -8 8", 6)), RED)
    pen = icon("gear")
    tooth = points_of("10 -4 14.5 -2.8 14.5 2.8 10 4")
    pen.flat([point for step in range(8) for point in placed(tooth, angle=step * math.tau / 8)], STEEL)
    pen.flat(ellipse(0, 0, 4.5), CARD)
    pen = icon("door")
    pen.flat(box(-14, -13, 17, 26), INK)
    pen.flat("-14 -13 -3 -9 -3 16 -14 13", WOOD, 0.9)
    pen.fill(ellipse(-6, 3, 1.3), INK)
    pen.flat("1 -3 8 -3 8 -7 16 0 8 7 8 3 1 3", RED, 0.75)
    for name in ("sound", "muted"):
        pen = icon(name)
        pen.flat("-13 -5 -7 -5 1 -11 1 11 -7 5 -13 5", YELLOW)
        if name == "sound":
            pen.line(arc(2, 0, 6, 6, -45, 45))
            pen.line(arc(2, 0, 12, 12, -45, 45))
        else:
            pen.line("M6 -5L15 5M15 -5L6 5", 3, RED)
    pen = icon("folder")
    pen.flat("-13 -11 -4 -11 -1 -7 11 -7 11 10 -13 10", ORANGE)
    pen.flat("-9 -2 15 -2 11 10 -13 10", YELLOW)
    pen = icon("clipboard")
    pen.flat(box(-11, -11, 22, 25, 3), WOOD)
    pen.flat(box(-7, -6, 14, 16, 1), WHITE, 0.6)
    pen.flat(box(-5, -14, 10, 6, 2), STEEL, 0.7)
    pen.line("M-4 -1H4M-4 4H2", 1.4)
    pen = icon("letter")
    pen.flat(box(-14, -10, 28, 20, 2), WHITE)
    pen.line("-13 -9 0 2 13 -9", 1.8)
    pen.flat(ellipse(0, 2, 3.4), RED, 0.6)
    pen = icon("globe")
    pen.flat(ellipse(0, 0, 14), lighter(BLUE, 0.35))
    pen.line("M0 -14Q-13 0 0 14Q13 0 0 -14M-14 0H14M-11 -8Q0 -4 11 -8M-11 8Q0 4 11 8", 1.5)
    pen = icon("bin")
    pen.flat("-9 -6 9 -6 7 13 -7 13", RED)
    pen.line("-12 -7 12 -7", 3)
    pen.line("M-4 -8L-3 -12H3L4 -8M-3 -1L-2.5 8M3 -1L2.5 8", 1.8)
    pen = icon("padlock")
    pen.tube("M-7 -2V-7A7 7 0 0 1 7 -7V-2", 3, STEEL)
    pen.toon(box(-12, -2, 24, 17, 4), YELLOW, 2.5)
    pen.fill(union(ellipse(0, 5, 2.6), box(-1.1, 5, 2.2, 6, 1)), INK)
    pen = icon("keyboard")
    pen.flat(box(-15, -9, 30, 19, 3), STEEL, 0.9)
    pen.line("M-10 -4H11M-10 0.5H11", 2.6, dash=(0.1, 4.9))
    pen.line("-6 5.5 6 5.5", 2.4)
    pen = icon("film")
    for x, radius in ((-8, 6), (4, 7)):
        pen.flat(ellipse(x, -2 - radius, radius), CARD)
        pen.fill(ellipse(x, -2 - radius, 2), INK)
    pen.flat("8 4 17 -2 17 13 8 8", STEEL)
    pen.toon(box(-15, -2, 24, 16, 3), PURPLE, 2.5)
    pen = icon("map")
    pen.flat("-15 -10 -5 -13 5 -10 15 -13 15 10 5 13 -5 10 -15 13", CARD)
    pen.fill("-5 -12 5 -9 5 12 -5 9", faded(BLUE, 0.3))
    pen.line("M-10 7Q-6 -6 0 1T8 -3", 1.8, RED, dash=(1.5, 3.2))
    pen.flat(ellipse(9, -5, 2.6), RED, 0.5)


def props(sheet: Sheet) -> None:
    pen = sheet.sprite("tab", line=3)
    tab = "-90 -19 70 -19 62 0 70 19 -90 19"
    pen.shadow(tab, 2, 4, 0.35)
    pen.toon(tab, KRAFT, 4, shade=darker(KRAFT, 0.15))
    pen.line("-47 -8 -55 -1 -47 6", 3.2)
    with pen.at(-20, -2, scale=0.95):
        boxes(pen)
    torn = "-28 -10 28 -10 25 -5 29 0 25 5 28 10 -28 10 -25 5 -29 0 -25 -5"
    sheet.sprite("tape", largest=1.4).fill(torn, faded("#f6e3a1", 0.85))
    pen = sheet.sprite("hand", line=2.4, largest=1.5)
    with pen.at(turn=-22):
        hand = "-4 2 -3 -1 0 -2 3 -1 4 2 4 12 9 11 11 13 15 13 17 16 21 17 22 26 18 37 1 37 -11 23 -10 19 -7 19 -4 22"
        pen.shadow(hand)
        pen.toon(hand, WHITE, 2)
        pen.flat(box(-1, 36, 21, 7, 2), PURPLE, 0.9)
        pen.line("M10 14V20M16 16V21", 1.5)
    outline = star(0, 0, 54, 30)
    pen = sheet.sprite("star", line=4, largest=1.2)
    pen.shadow(outline, 3, 6)
    pen.toon(outline, YELLOW, 6, shade="#e9a93c")
    pen.line("-11 -16 -3 -34", 4, WHITE)
    sheet.sprite("star-empty", line=4, largest=1.2).toon(outline, "#efe3ca", -4, shade="#dccdb2", ink="#b5a594")


def particles(sheet: Sheet) -> None:
    sheet.sprite("dot", largest=2, wobble=0).fill(ellipse(0, 0, 4), WHITE)
    sheet.sprite("glow", largest=0.6, wobble=0).fill(ellipse(0, 0, 26), WHITE, blur=12)
    sheet.sprite("dash", largest=2, wobble=0).line("-8 0 8 0", 3, WHITE)
    sheet.sprite("spark", largest=2, wobble=0).fill("M0 -10Q0 0 10 0Q0 0 0 10Q0 0 -10 0Q0 0 0 -10Z", WHITE)
    sheet.sprite("chip", line=1.5, largest=1.5, wobble=0).flat("-6 -4 7 -2 2 5", WHITE)
    pen = sheet.sprite("confetti", largest=1.4, wobble=0)
    pen.fill(box(-9, -4.5, 18, 9), WHITE)
    pen.fill(box(2, -4.5, 7, 9), "#d2c8d4")
    puff = union(*(ellipse(x, y, r) for x, y, r in ((-8, 3, 7), (0, -4, 9), (9, 2, 7), (1, 5, 7))))
    sheet.sprite("puff", line=1.6, largest=2.5).toon(puff, WHITE, 2.5, shade="#d9d3e0", ink="#6f6880")


def main() -> None:
    sheet = Sheet("ui")
    for draw in (arrows, icons, props, particles):
        draw(sheet)
    sheet.save()


if __name__ == "__main__":
    main()
