"""The `hub` sheet: what lies on the craft desk and hangs above it."""

from game.stage.colours import CARD, CREAM, DARK_GREEN, GREEN, INK, WHITE, YELLOW, darker, faded, lighter
from game.stage.geometry import star
from tools.art.pen import Pen
from tools.art.shapes import box, curve, ellipse, minus, union
from tools.art.sheet import Sheet


def pencil(pen: Pen) -> None:
    pen.shadow(box(0, -7, 220, 14), 2, 7, 0.35)
    pen.flat(box(-18, -7, 24, 14, 4), "#f59aa5")
    pen.toon(box(0, -7, 200, 14), YELLOW)
    pen.flat(box(-4, -7, 10, 14), "#c8c8cf")
    pen.flat("200 -7 226 0 200 7", CREAM)
    pen.fill("216 -3 226 0 216 3", INK)
    pen.line("14 -3 192 -3", 1.6, faded(WHITE, 0.6))


def marker(pen: Pen) -> None:
    pen.shadow("0 0 30 -6 130 -2 130 20 30 14", 3, 6)
    pen.flat("0 0 3 -4 14 -5 14 5 3 4", DARK_GREEN)
    pen.toon("13 -6 28 -11 28 11 13 6", GREEN, 2)
    pen.toon(box(27, -12, 92, 24, 4), CARD)
    pen.toon(box(104, -13, 26, 26, 6), GREEN)
    pen.line(curve("42 1 52 -4 61 3 71 -4 80 3 90 -2"), 4, GREEN)


def tape_roll(pen: Pen) -> None:
    pen.shadow(ellipse(0, 18, 44, 20), 8, 8, 0.35)
    pen.flat("28 28 230 56 226 47 232 38 40 12", lighter(YELLOW, 0.2))
    pen.flat(union(ellipse(0, 14, 42, 22), box(-42, 0, 84, 14)), darker(YELLOW))
    pen.flat(ellipse(0, 0, 42, 22), lighter(YELLOW, 0.3))
    with pen.solid(ellipse(0, 0, 27, 13), "#a8743f", 0):
        pen.fill(ellipse(0, 9, 24, 11), "#c98d52")


def cutting_mat(pen: Pen) -> None:
    mat = "-145 -50 285 -50 145 50 -285 50"
    pen.shadow(mat, 3, 4)
    with pen.solid(mat, "#4b8f88", 0):
        for step in range(16):
            pen.line([(step * 30 - 145, -50), (step * 30 - 285, 50)], 1.1, faded("#bfe8d2", 0.45))
            pen.line([(-300, step * 18 - 44), (300, step * 18 - 44)], 1.1, faded("#bfe8d2", 0.45))
    paper = "25 -32 175 -32 115 12 -35 12"
    pen.shadow(paper, 3, 3, blur=2)
    pen.flat(paper, CARD)
    lying_star = [(70 + x - y * 0.57, y * 0.44 - 9) for x, y in star(0, 0, 40, 19)]
    pen.fill(lying_star, YELLOW)
    pen.line([*lying_star, lying_star[0]], 1.8, dash=(5, 4))


def blade(pen: Pen) -> None:
    """Half a pair of scissors, round its rivet."""
    grip = minus(ellipse(34, 3, 21, 14), ellipse(34, 3, 13.5, 6.5))
    pen.shadow(grip, 3, 5, 0.25, 2)
    pen.toon("-62 0 -10 -7 16 -3 16 4 -8 4", "#dfe6ec", 2)
    pen.toon(grip, "#f58a2c", 2)


def main() -> None:
    sheet = Sheet("hub")
    for draw in (pencil, marker, tape_roll, cutting_mat, blade):
        draw(sheet.sprite(draw.__name__.replace("_", "-"), line=2.3))
    pen = sheet.sprite("pennant", line=2.4)
    pen.shadow("-23 0 23 0 0 48")
    pen.toon("-23 0 23 0 0 48", WHITE, 3)
    sheet.save()


if __name__ == "__main__":
    main()
