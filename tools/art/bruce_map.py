"""The `bruce-map` sheet: the street, a picture for what each shift brings, the profiles and the badges."""

from game.stage.colours import INK, WHITE, faded, lighter
from tools.art import bruce_kit as kit
from tools.art.bruce_kit import BRASS, COLD, COPPER, CREAM, FOAM, GOLD, GREASE, GREEN, HOT, IRON, ORANGE, RED, WOOD
from tools.art.bruce_street import BUILDINGS
from tools.art.pen import Pen
from tools.art.shapes import arc, box, ellipse, minus, moved, thick, union
from tools.art.sheet import Sheet

SKIN = "#f7b68c"


def ladder(pen: Pen) -> None:
    with pen.at(turn=10):
        pen.tube("M-13 -16h26M-13 0h26M-13 16h26", 5, WOOD)
        pen.tube("M-14 -26V26M14 -26V26", 6, WOOD)


def boiler(pen: Pen) -> None:
    with pen.solid("M-20 27V-10C-20 -34 20 -34 20 -10V27Z", "#f3e6c8", 5):
        pen.flat(box(-22, 19, 44, 10), COPPER, 0.7)
    pen.flat(ellipse(0, 0, 13), "#3b2440", 0.8)
    pen.fill("M0 -11C2 -5 8 -3 8 3C7 12 -8 12 -8 3C-8 -2 -2 -4 0 -11Z", HOT)
    pen.fill(ellipse(0, 4, 3.5, 4.5), GOLD)
    pen.toon(union(ellipse(17, -22, 8), ellipse(25, -16, 7), ellipse(16, -13, 6)), WHITE, 2, 0.7, shade="#d9d6ee")


def tape(pen: Pen) -> None:
    pen.toon(box(-28, -13, 56, 20, 3), COPPER, 3)
    pen.toon("M6 6Q10 19 21 19L19 23L22 26L19 29Q2 28 -2 8Z", "#cfd2dc", 2, 0.8)
    for x, turn in ((-11, 10), (11, 8), (0, -16)):
        pen.toon(moved(box(-6, -16, 12, 32, 3), x, -3, turn), "#dfe2ea", 2.5, 0.8)


def _spill(pen: Pen, colour: str) -> None:
    with pen.solid("M-27 16Q-28 8 -15 8Q-4 3 10 7Q28 6 27 16Q24 25 6 24Q-22 27 -27 16Z", colour, 2.5):
        pen.line("-17 14 -5 14", 3, lighter(colour, 0.6))


def grease(pen: Pen) -> None:
    _spill(pen, GREASE)
    with pen.at(-1, -11, scale=1.6):
        kit.drop(pen, GREASE, INK)


def sewage(pen: Pen) -> None:
    _spill(pen, "#9c7338")
    with pen.at(3, -9, scale=1.15):
        for x, turn in ((-5, -35), (5, 20)):
            pen.flat(moved(ellipse(0, 0, 5.5, 8.5), x, -10, turn), FOAM, 0.7)
        pen.flat(ellipse(0, 0, 11, 8), "#4a4468", 0.8)
        for x in (-11, -3):
            pen.flat(ellipse(x, -2, 4.8), WHITE, 0.6)
            pen.fill(ellipse(x - 0.7, -1.4, 2), INK)


def pump(pen: Pen) -> None:
    pen.toon(box(-22, 17, 44, 10, 4), IRON, 2)
    pen.flat(ellipse(0, -25, 5), "#9bf06e", 0.8)
    pen.toon(ellipse(0, -1, 22), "#3e9e8c", 4)
    pen.flat(ellipse(0, -1, 13), "#2f4a58", 0.7)
    for turn in range(20, 360, 90):
        pen.fill(moved("M0 0Q-7 -6 0 -12Q6 -7 0 0Z", 0, -1, turn), CREAM)


def live_pipe(pen: Pen, route: str) -> None:
    pen.tube(route, 11, COPPER, 0.9)
    pen.line(route, 5.5, COLD)


def loop(pen: Pen) -> None:
    live_pipe(pen, "M-9 -19H9Q20 -19 20 -8V8Q20 19 9 19H-9Q-20 19 -20 8V-8Q-20 -19 -9 -19Z")
    for x in (-20, 20):
        pen.toon(ellipse(x, 0, 9), RED, 2, 0.9)
        pen.flat(ellipse(x, 0, 2.6), BRASS, 0.5)


def endless(pen: Pen) -> None:
    live_pipe(pen, "M0 0C10 -22 29 -17 29 0C29 17 10 22 0 0C-10 -22 -29 -17 -29 0C-29 17 -10 22 0 0Z")


def floors(pen: Pen) -> None:
    for y in (-22, 18):
        pen.toon(minus(box(-24, y, 48, 9, 3), box(-5, -30, 10, 20)), WOOD, 2, 0.9)
    with pen.at(0, 2, scale=1.25):
        kit.drop(pen)


def koala(pen: Pen) -> None:
    for x in (-22, 22):
        pen.toon(ellipse(x, -13, 13), "#aeb4c6", 2)
        pen.fill(ellipse(x, -13, 7), "#f7c3d2")
    pen.toon(ellipse(0, 3, 23, 21), "#aeb4c6", 3)
    pen.fill(union(ellipse(-12, -1, 2.8), ellipse(12, -1, 2.8), ellipse(0, 5, 6, 8.5)), INK)
    pen.line("M-5 17q5 3 10 0", 1.8)


def frog(pen: Pen) -> None:
    pen.toon(union(ellipse(0, 6, 28, 19), ellipse(-14, -12, 11), ellipse(14, -12, 11)), GREEN, 3)
    for x in (-14, 14):
        pen.flat(ellipse(x, -12, 6.5), WHITE, 0.6)
        pen.fill(ellipse(x, -11.5, 3.2), INK)
        pen.fill(ellipse(1.4 * x, 7, 4, 3), faded("#f2706a", 0.6))
    pen.flat("M-13 6Q0 10 13 6Q9 18 0 18Q-9 18 -13 6Z", kit.MOUTH, 0.7)


def little_plumber(pen: Pen) -> None:
    """A child in Bruce's beanie."""
    with pen.solid(ellipse(0, 6, 21, 19), SKIN, 2.5, shade="#e39374"):
        pen.fill(union(ellipse(-13, 11, 4.5, 3), ellipse(13, 11, 4.5, 3)), faded("#f2706a", 0.6))
    pen.fill(union(ellipse(-8, 5, 2.8, 3.6), ellipse(8, 5, 2.8, 3.6)), INK)
    pen.flat("M-6 13Q0 15 6 13Q5 20 0 20Q-5 20 -6 13Z", kit.MOUTH, 0.6)
    pen.toon(ellipse(0, -27, 6), CREAM, 1.5, 0.8)
    pen.toon("M-20 -7C-22 -30 22 -30 20 -7Z", ORANGE, 3)
    pen.toon(box(-23, -11, 46, 10, 5), ORANGE, 2)


def dry_boots(pen: Pen) -> None:
    petals = (moved(ellipse(0, -33, 9), turn=turn) for turn in range(0, 360, 24))
    for turn in (-20, 20):
        pen.toon(moved("-11 20 11 20 11 60 0 52 -11 60", turn=turn), RED, 3)
    pen.toon(union(ellipse(0, 0, 35), *petals), GOLD, 4, shade="#f2a626")
    pen.flat(ellipse(0, 0, 29), CREAM, 0.7)
    pen.toon("M-15 -18H4L5 -4C19 -4 21 4 20 11H-16Z", "#b06c3a", 3, 0.9)
    pen.flat(box(-17, 10, 39, 6, 3), "#4a3440", 0.7)
    pen.fill("M15 -22Q15 -14 23 -14Q15 -14 15 -6Q15 -14 7 -14Q15 -14 15 -22Z", ORANGE)


def stopwatch(pen: Pen) -> None:
    pen.flat(union(box(-3, -22, 6, 8), box(-7, -25, 14, 5, 2)), BRASS, 0.8)
    pen.toon(ellipse(0, 0, 18), GREEN, 2)
    pen.flat(ellipse(0, 0, 12.5), CREAM, 0.6)
    pen.line("0 -8 0 0 6 3", 2.6)


def cloud(pen: Pen) -> None:
    puffs = (ellipse(x, y, radius) for x, y, radius in ((-34, 0, 17), (-8, -14, 25), (24, -5, 20), (44, 4, 13)))
    pen.toon(union(*puffs, thick("-34 4 44 4", 26)), WHITE, 5, 0, shade="#dcecf7")


def sun(pen: Pen) -> None:
    for turn in range(0, 360, 30):
        pen.line(moved("M0 -44V-55", turn=turn), 6, "#ffe27a")
    pen.toon(ellipse(0, 0, 35), GOLD, 4, 0.7, shade="#f9b93a", ink="#e09a2a")
    for x in (-12, 12):
        pen.line(arc(x, -2, 6, 6, 190, 350), 2.8, "#a8651c")
    pen.line(arc(0, 6, 13, 11, 20, 160), 2.8, "#a8651c")


def main() -> None:
    sheet = Sheet("bruce-map")
    icons = (ladder, boiler, tape, grease, sewage, pump, loop, endless, floors, koala, frog, little_plumber, stopwatch)
    for draw in (*BUILDINGS, *icons, dry_boots, cloud, sun):
        draw(sheet.sprite(draw.__name__.replace("_", "-"), largest=1 if draw in BUILDINGS else 1.3))
    sheet.save()


if __name__ == "__main__":
    main()
