"""The `bruce-shift-pictures` sheet: each dilemma as a picture, about 58 px across, for its button on the map."""

from game.stage.colours import WHITE, lighter
from tools.art import bruce_kit as kit
from tools.art.bruce_finds import PINK, SKY, WHITE_SHADE
from tools.art.bruce_kit import BRASS, COLD, COPPER, CREAM, FOAM, GOLD, GREASE, HOT, IRON, RED, STEEL, WOOD
from tools.art.bruce_map import ladder, live_pipe
from tools.art.pen import Pen
from tools.art.shapes import box, ellipse, moved, union
from tools.art.sheet import Sheet


def _valve(pen: Pen, x: float, y: float, radius: float = 9) -> None:
    pen.toon(ellipse(x, y, radius), RED, 2, 0.9)
    pen.flat(ellipse(x, y, 0.3 * radius), BRASS, 0.5)


def _drop(pen: Pen, x: float, y: float, scale: float = 0.8) -> None:
    with pen.at(x, y, scale=scale):
        kit.drop(pen)


def _water(pen: Pen, top: float, colour: str = COLD) -> None:
    crests = "q7 -7 14 0" * 4
    with pen.solid(f"M-28 {top}{crests}Q22 27 0 27Q-22 27 -28 {top}Z", colour, 2, 0.8):
        pen.line(f"M-12 {top + 7}h8M5 {top + 8}h6", 2.2, lighter(colour, 0.6))


def big_tap(pen: Pen) -> None:
    pen.tube("M-8 -20V-6", 6, BRASS)
    pen.toon("M-28 -9H6Q22 -9 22 8H9Q9 4 4 4H-28Z", BRASS, 3)
    pen.toon(box(-23, -27, 30, 9, 4.5), RED, 2)
    for x, y in ((3, 21), (15, 22), (26, 17)):
        _drop(pen, x, y, 0.62)


def steamy_ladder(pen: Pen) -> None:
    ladder(pen)
    pen.tube("M-29 8H-16", 8, HOT)
    puffs = (ellipse(*puff) for puff in ((-9, 6, 9), (3, 0, 12), (17, 4, 10), (6, 10, 9)))
    pen.toon(union(*puffs), WHITE, 2.5, 0.8, shade=WHITE_SHADE)


def two_wings(pen: Pen) -> None:
    pen.toon(box(-14, 8, 28, 17), CREAM, 2, 0.9)
    for x, colour in ((-17, PINK), (17, SKY)):
        pen.toon(box(x - 10, -13, 20, 38), colour, 3, 0.9)
        pen.toon(moved("-13 0 0 -14 13 0", x, -13), RED, 2, 0.9)
        for y in (-6, 8):
            pen.flat(box(x - 4, y, 8, 9, 2), GOLD, 0.5)


def butter(pen: Pen) -> None:
    pen.toon(ellipse(0, 14, 29, 10), WHITE, 2, 0.9, shade=WHITE_SHADE)
    pen.flat("-20 -6 -8 -17 23 -17 12 -6", lighter(GOLD, 0.55), 0.9)
    pen.flat("12 -6 23 -17 23 3 12 13", GREASE, 0.9)
    pen.flat("M-20 -6H12V13Q8 20 2 15Q-4 13 -7 20Q-13 24 -14 14L-20 13Z", GOLD, 0.9)


def long_drain(pen: Pen) -> None:
    route = "M-23 -20H12a10 10 0 0 1 0 20H-12a10 10 0 0 0 0 20H23"
    pen.tube(route, 10, IRON, 0.9)
    pen.line(route, 4.5, "#b9c98a")
    with pen.at(0, 0, scale=0.3):
        kit.clog(pen)


def dumb_waiter(pen: Pen) -> None:
    pen.tube("M-22 16L0 -24L22 16", 1.6, WOOD, 0.6)
    pen.toon(ellipse(0, -23, 6), BRASS, 1.5, 0.8)
    pen.toon(union("M-17 16a17 18 0 0 1 34 0Z", ellipse(0, -4, 3.5)), STEEL, 3, 0.9)
    pen.line("M-10 10q1 -6 7 -8", 2.4, WHITE)
    pen.toon(box(-26, 16, 52, 8, 3), WOOD, 2, 0.9)


def sump(pen: Pen) -> None:
    pen.toon(ellipse(0, 0, 26), STEEL, 3)
    pen.flat(ellipse(0, 0, 19), IRON, 0.7)
    for x, half in ((-11, 9), (-3.7, 14), (3.7, 14), (11, 9)):
        pen.line(f"M{x} {-half}V{half}", 3.6, "#2c2338")
    _water(pen, 11, "#9c7338")


def both_ends(pen: Pen) -> None:
    live_pipe(pen, "M-22 10H22")
    for x in (-22, 22):
        _valve(pen, x, 10, 10)
    for x, y in ((-11, -9), (0, -16), (11, -9)):
        _drop(pen, x, y)


def islands(pen: Pen) -> None:
    for x, top in ((-19, -4), (0, -18), (19, -9)):
        pen.toon(box(x - 6, top, 12, 16 - top), "#b7a9a0", 2, 0.8)
        _valve(pen, x, top - 4, 7.5)
    _water(pen, 12)


def bath(pen: Pen) -> None:
    pen.toon(union(ellipse(-14, -12, 8), ellipse(-3, -15, 9), ellipse(16, -10, 7)), FOAM, 1.5, 0.7)
    with pen.at(9, -18, scale=0.42):
        kit.duck(pen)
    pen.toon("M-25 -6H25Q24 12 10 12H-10Q-24 12 -25 -6Z", PINK, 3)
    pen.toon(box(-28, -10, 56, 7, 3.5), WHITE, 1.5, 0.9, shade=WHITE_SHADE)
    for x, y in ((-12, 22), (1, 25), (14, 21)):
        _drop(pen, x, y, 0.6)


def bed(pen: Pen) -> None:
    pen.toon(box(-27, -20, 7, 36, 3.5), WOOD, 2, 0.9)
    pen.toon(box(20, -9, 7, 25, 3.5), WOOD, 2, 0.9)
    pen.toon(ellipse(-12, -9, 9, 6), WHITE, 1.5, 0.8, shade=WHITE_SHADE)
    with pen.solid("M-20 -3H-7Q-4 -13 6 -11Q20 -10 20 -2V10H-20Z", RED, 2.5, 0.9):
        pen.fill(union(ellipse(3, -4, 2), ellipse(12, -1, 2), ellipse(-6, 2, 2)), CREAM)
    pen.line("M2 -27h7l-7 8h7", 2.2)
    _water(pen, 12)


def tower(pen: Pen) -> None:
    pen.toon(box(-12, -14, 24, 41), PINK, 3, 0.9)
    pen.toon("-17 -14 0 -31 17 -14", "#2fb5ae", 2, 0.9)
    for y in (-9, 3, 15):
        pen.flat(box(-6, y, 8, 8, 2), GOLD, 0.5)
    pen.tube("M17 26V-6H12", 4.5, COPPER)
    _valve(pen, 17, 12, 6)


def main() -> None:
    sheet = Sheet("bruce-shift-pictures")
    upstairs = (big_tap, steamy_ladder, two_wings, butter, long_drain, dumb_waiter)
    for draw in (*upstairs, sump, both_ends, islands, bath, bed, tower):
        draw(sheet.sprite(draw.__name__.replace("_", "-"), largest=1.5))
    sheet.save()


if __name__ == "__main__":
    main()
