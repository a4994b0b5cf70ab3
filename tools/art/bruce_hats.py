"""The `bruce-hats` sheet. A hat is in the pixels of Bruce's model, with its origin at the middle of its brim."""

from game.stage.colours import INK, WHITE, darker, lighter
from game.stage.geometry import star
from tools.art.bruce_finds import GOLD_SHADE, PINK, SIDES, WHITE_SHADE, eyes
from tools.art.bruce_kit import BRASS, COLD, CREAM, GOLD, GREEN, MOUTH, RED, STEEL, TEAL
from tools.art.pen import Pen
from tools.art.shapes import box, ellipse, moved, union
from tools.art.sheet import Sheet

DOME = "M-48 4C-50 -58 50 -58 48 4Q0 -4 -48 4Z"
"""Just large enough to hide the top of the beanie."""


def cork(pen: Pen) -> None:
    for x, length in ((-66, 14), (-48, 22), (50, 22), (68, 14)):
        pen.line([(x, 0), (x, length)], 1.8)
        pen.toon(box(x - 4.5, length, 9, 13, 3), "#f9bc98", 2, 0.7)
    pen.toon(ellipse(0, -3, 76, 12), "#b98452", 3)
    with pen.solid("M-46 -6L-38 -50Q-16 -60 0 -50Q16 -60 38 -50L46 -6Q0 6 -46 -6Z", "#c9935c", 6):
        pen.line("M-48 -15Q0 -3 48 -15", 10, TEAL)
        pen.line("M0 -50v12", 2, darker("#c9935c", 0.4))


def party(pen: Pen) -> None:
    with pen.solid("M-44 2L0 -88L44 2Q0 10 -44 2Z", PINK, 6):
        pen.line("M-44 -4L40 -26M-34 -32L30 -50M-20 -58L20 -70", 9, GOLD)
    pen.toon(union(*(ellipse(x, 3 - x * x / 500, 7.5) for x in range(-42, 43, 12))), TEAL, 2, 0.8)
    pen.toon(union(*(moved(ellipse(0, 6, 6), 0, -90, turn) for turn in range(0, 360, 60))), TEAL, 2, 0.8)


def pirate(pen: Pen) -> None:
    felt = "#44406a"
    outline = "M-74 12Q-84 -14 -56 -18Q-42 -64 0 -64Q42 -64 56 -18Q84 -14 74 12Q0 -12 -74 12Z"
    with pen.solid(outline, felt, 6, shade="#322c52"):
        pen.line("M-76 6Q0 -19 76 6", 6, GOLD)
    pen.line("M-19 -46L19 -21M19 -46L-19 -21", 4.5, WHITE)
    pen.flat(union(ellipse(0, -38, 12, 11), box(-7, -33, 14, 11, 3)), WHITE, 0.6, felt)
    pen.line("M-4.6 -38v.1M4.6 -38v.1", 6)


def viking(pen: Pen) -> None:
    for side in SIDES:
        with pen.at(flip=side < 0), pen.solid("M40 -8Q78 -14 68 -66Q58 -38 32 -34Z", CREAM, 3, shade="#e3cfae"):
            pen.line("M52 -10l-6 -30M66 -24l-14 -20", 1.6, "#c9b08a")
    with pen.solid(DOME, STEEL, 6):
        pen.flat(box(-6, -50, 12, 50), BRASS, 0.7)
        pen.line("M-34 -20Q-28 -32 -16 -34", 3.5, WHITE)
    with pen.solid(box(-52, -9, 104, 15, 6), BRASS, 3):
        pen.line("".join(f"M{x} -2v.1" for x in range(-40, 41, 20)), 4.5, darker(BRASS, 0.55))


def chef(pen: Pen) -> None:
    puffs = (ellipse(-34, -44, 23), ellipse(0, -56, 27), ellipse(34, -44, 23))
    with pen.solid(union(*puffs, box(-42, -40, 84, 36, 6)), WHITE, 5, shade=WHITE_SHADE):
        pen.line("M-20 -12q0 -14 -4 -24M0 -12v-28M20 -12q0 -14 4 -24", 2.4, "#cfc8de")
    pen.toon(box(-47, -12, 94, 17, 6), WHITE, 3, shade=WHITE_SHADE)


def bunny(pen: Pen) -> None:
    for x, turn in ((-20, -12), (22, 18)):
        with pen.at(x, -28, turn), pen.solid(ellipse(0, -30, 14, 36), WHITE, 3, shade=WHITE_SHADE):
            pen.fill(ellipse(0, -28, 6.5, 26), PINK)
    pen.toon(DOME, WHITE, 5, shade=WHITE_SHADE)
    eyes(pen, 0, -21, 16, 3.6)
    pen.flat("M-5 -17h10l-5 6Z", PINK, 0.6)
    pen.line("M-26 -12l-12 -2M26 -12l12 -2M-6 -8q4 3 6 -3q2 6 6 3", 1.6)


def propeller(pen: Pen) -> None:
    pen.tube("M0 -40V-60", 3.5, STEEL)
    pen.toon(moved(ellipse(-21, 0, 21, 6), 0, -62, 6), RED, 2, 0.9)
    pen.toon(moved(ellipse(21, 0, 21, 6), 0, -62, 6), COLD, 2, 0.9)
    pen.orb(0, -62, 5.5, GOLD, 0.8)
    with pen.solid(DOME, GOLD, 5):
        pen.flat("M0 -44Q-22 -30 -20 6H-60V-44Z", RED, 0.6)
        pen.flat("M0 -44Q22 -30 20 6H60V-44Z", COLD, 0.6)
    pen.toon("M-49 0Q10 -10 56 -2Q80 2 80 10Q30 0 -49 8Z", GREEN, 2)


def wizard(pen: Pen) -> None:
    cloth = "#8f5be0"
    pen.toon(ellipse(0, -1, 72, 11), darker(cloth, 0.12), 3)
    with pen.solid("M-46 -4Q-26 -62 4 -88Q32 -94 48 -68Q30 -74 25 -62L46 -4Q0 8 -46 -4Z", cloth, 6):
        pen.line("M-48 -11Q0 1 48 -11", 8, GOLD)
        for x, y, size in ((-14, -32, 10), (16, -26, 6), (8, -58, 7)):
            pen.fill(star(x, y, size, size * 0.45), CREAM)
    pen.flat(star(50, -62, 10, 5), GOLD, 0.7)


def shark(pen: Pen) -> None:
    skin = "#6fa8d6"
    pen.toon("M-16 -40Q-16 -70 -26 -80Q6 -76 18 -42Z", skin, 3)
    pen.toon("M-42 -26Q-62 -28 -74 -52Q-80 -34 -72 -22Q-80 -12 -78 0Q-62 -14 -44 -8Z", skin, 3)
    for x in range(-38, 50, 14):
        pen.flat([(x - 7, -2), (x, 14), (x + 7, -2)], WHITE, 0.7)
    with pen.solid("M-50 3C-54 -58 40 -60 68 -16Q70 2 52 3Z", skin, 5):
        pen.line("M-50 1H62", 7, MOUTH)
        pen.line("M-28 -28q-4 7 0 14M-19 -30q-4 8 0 16M-10 -31q-4 8 0 17", 2, darker(skin, 0.45))
        pen.line("M-4 -39Q12 -42 24 -37", 3, lighter(skin, 0.6))
    pen.flat(ellipse(30, -22, 8), WHITE, 0.7)
    pen.fill(ellipse(32, -21, 3.6), INK)


def hard_hat(pen: Pen) -> None:
    """It stands for Master Plumber in the menus, and is not one to be won."""
    with pen.solid("M-50 2C-54 -62 54 -62 50 2Z", GOLD, 6, shade=GOLD_SHADE):
        pen.line("M-36 -20Q-32 -32 -22 -36", 4, WHITE)
    pen.toon(box(-62, -4, 124, 12, 6), GOLD, 3, shade=GOLD_SHADE)
    pen.toon(ellipse(0, -24, 15), STEEL, 2, 0.8)
    pen.flat(star(0, -23, 11, 5.5), "#8f5be0", 0.5)


def main() -> None:
    sheet = Sheet("bruce-hats")
    for draw in (cork, party, pirate, viking, chef, bunny, propeller, wizard, shark, hard_hat):
        draw(sheet.sprite(draw.__name__.replace("_", "-"), line=2.4, largest=1.8, wobble=0.25))
    sheet.save()


if __name__ == "__main__":
    main()
