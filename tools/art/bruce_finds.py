"""The `bruce-finds` sheet: the thirty things that come out of drains. Each is centred in about 64 px."""

from collections.abc import Callable

from game.stage.colours import INK, WHITE, darker, faded, lighter
from game.stage.geometry import star
from tools.art import bruce_kit as kit
from tools.art.bruce_kit import BRASS, COLD, CREAM, FOAM, GOLD, GREEN, HOT, MAGENTA, MOUTH, ORANGE, RED, STEEL, TEAL
from tools.art.pen import Pen
from tools.art.shapes import arc, box, ellipse, minus, moved, thick, union
from tools.art.sheet import Sheet

PINK, ROSE, LILAC, MINT, SKY, OAK = "#f79ac0", "#e9799c", "#b9a0e6", "#9fdcc4", "#a5dcf2", "#d9a56e"
NAVY, TYRE, GOLD_SHADE, WHITE_SHADE = "#28396b", "#4a4468", "#f2a626", "#ddd8e8"
HEART = "M0 9C-16 -2 -8 -14 0 -5C8 -14 16 -2 0 9Z"
SIDES = (-1, 1)


def eyes(pen: Pen, x: float, y: float, apart: float, radius: float = 3.4) -> None:
    for side in SIDES:
        pen.fill(ellipse(x + side * apart, y, radius, radius * 1.25), INK)
        pen.fill(ellipse(x + side * apart - radius * 0.3, y - radius * 0.45, radius * 0.38), WHITE)


def blush(pen: Pen, x: float, y: float, apart: float, radius: float = 5) -> None:
    for side in SIDES:
        pen.fill(ellipse(x + side * apart, y, radius, radius * 0.7), faded("#f2606a", 0.45))


def grin(pen: Pen, x: float, y: float, half_width: float) -> None:
    with pen.at(x, y, scale=half_width / 10), pen.solid("M-10 0Q0 3 10 0Q8 12 0 12Q-8 12 -10 0Z", MOUTH, 0, 0.55):
        pen.fill(ellipse(0, 12, 6, 5), "#f7777f")


def teeth(pen: Pen) -> None:
    pen.fill(box(-22, -10, 44, 22), MOUTH)
    for x in range(-23, 22, 9):
        pen.flat(box(x, -11 - (x + 4) ** 2 / 260, 9, 12, 3), WHITE, 0.55)
        pen.flat(box(x, 6, 9, 10, 3), GOLD if x == 4 else WHITE, 0.55)
    with pen.solid("M-27 -8Q-28 -25 0 -25Q28 -25 27 -8Q0 -14 -27 -8Z", PINK, 2):
        pen.line("M-19 -17Q-14 -21 -6 -21", 2.2, lighter(PINK, 0.7))
    pen.toon("M-26 13Q0 17 26 13Q26 28 0 28Q-26 28 -26 13Z", PINK, 2)


def specs(pen: Pen) -> None:
    pen.line("M-29 -2L-22 -18q3 -4 7 -1M29 -2L22 -18q-3 -4 -7 -1M-5 2q5 -5 10 0", 3.4)
    for x in (-17, 17):
        pen.toon(ellipse(x, 5, 14), MAGENTA, 1.5)
        pen.flat(ellipse(x, 5, 9.5), FOAM, 0.5)
        pen.line([(x - 4, 6), (x + 2, 0)], 2.4, WHITE)


def teapot(pen: Pen) -> None:
    pen.tube("M17 -4q16 -2 13 11q-3 7 -13 9", 4, SKY)
    pen.toon("M-16 18Q-29 14 -28 0L-34 -10H-24Q-21 2 -15 2Z", SKY, 2)
    pen.flat(box(-12, 22, 24, 6, 3), COLD)
    with pen.solid(ellipse(0, 7, 21, 18), SKY, 3):
        for turn in range(0, 360, 72):
            pen.fill(moved(ellipse(0, -5.5, 4), 0, 8, turn), WHITE)
        pen.fill(ellipse(0, 8, 3.2), GOLD)
    pen.orb(0, -19, 4.5, ROSE, 0.8)
    pen.toon("M-13 -7Q0 -25 13 -7Z", COLD, 1.5, 0.9)


def sock(pen: Pen) -> None:
    with pen.solid("M-4 -29H20V8Q20 18 10 23L-10 30Q-26 30 -24 16Q-22 10 -4 3Z", WHITE, 3, shade=WHITE_SHADE):
        pen.line("M-6 -25h28M-6 -13h28M-6 -1h28", 6, MAGENTA)
        pen.fill(union(ellipse(-20, 24, 10, 12), ellipse(19, 17, 9)), GOLD)


def ring(pen: Pen) -> None:
    with pen.solid(minus(ellipse(0, 12, 19), ellipse(0, 12, 11)), GOLD, 1.5, shade=GOLD_SHADE):
        pen.line(arc(0, 12, 15, 15, 150, 210), 2, WHITE)
    with pen.solid("M-10 -28H10L18 -17L0 0L-18 -17Z", "#a8ecfa", 2):
        pen.line("M-17 -17h34M-5 -27L-7 -17L0 -1L7 -17L5 -27", 1.6, WHITE)


def umbrella(pen: Pen) -> None:
    with pen.at(0, -5, 14, 0.6):
        pen.tube("M0 -38V48q0 10 -9 10t-9 -8", 5, OAK, 0.7)
        canopy = "M-52 4C-48 -42 48 -42 52 4" + "q-13 -9 -26 0" * 4 + "Z"
        with pen.solid(canopy, RED, 4):
            pen.flat("M0 -31Q-24 -20 -26 8H0Z", CREAM, 0.5)
            pen.flat("M0 -31Q24 -20 26 8H60V-31Z", CREAM, 0.5)


def duck(pen: Pen) -> None:
    with pen.at(-3, 9, scale=1.25):
        kit.duck(pen)


def toothbrush(pen: Pen) -> None:
    with pen.at(-2, 0, 32):
        pen.flat(box(2, -32, 13, 22, 2), WHITE, 0.7)
        pen.line("M7 -26h7M7 -21h7M7 -16h7", 1.5, SKY)
        with pen.solid(box(-5, -35, 9, 70, 4.5), TEAL, 2):
            pen.line("M-5 10h9M-5 15h9M-5 20h9", 1.8, WHITE)
        pen.tube("M19 -30q4 4 0 8t0 8", 5, PINK, 0.6)


def car(pen: Pen) -> None:
    with pen.at(0, -3):
        with pen.solid("M-31 16V4Q-31 -2 -21 -3L-14 -17H9L18 -3Q32 -2 32 8V16Z", COLD, 3):
            pen.flat("M-15 -3L-10 -12H-3V-3ZM2 -3V-12H7L12 -3Z", FOAM, 0.5)
            pen.fill(ellipse(29, 5, 4), GOLD)
            pen.line("M-26 3h8", 2, lighter(COLD, 0.7))
        for x in (-16, 17):
            pen.flat(ellipse(x, 18, 9), TYRE)
            pen.fill(ellipse(x, 18, 3.6), CREAM)


def ball(pen: Pen) -> None:
    with pen.solid(ellipse(0, 0, 27), WHITE, 3, shade=WHITE_SHADE), pen.at(0, -3):
        pen.flat("M-8 -14Q-30 -6 -24 26L-40 0L-20 -30Z", COLD, 0.5)
        pen.flat("M-8 -14Q-14 14 2 32L22 26Q14 -4 -8 -14Z", HOT, 0.5)
        pen.flat("M-8 -14Q14 -20 30 2L20 -30L-4 -30Z", GOLD, 0.5)
        pen.flat(ellipse(-8, -14, 4.5), WHITE, 0.5)


def ukulele(pen: Pen) -> None:
    with pen.at(2, 0, 32):
        pen.line("M-8 -34h16M-8 -29h16", 2.6)
        with pen.solid(union(ellipse(0, 19, 17, 15), ellipse(0, 1, 12)), "#f2a65a", 3):
            pen.flat(ellipse(0, 8, 5.5), MOUTH, 0.5)
            pen.fill(box(-7, 21, 14, 4, 2), "#84502f")
        pen.flat(union(box(-3.5, -30, 7, 30), box(-5.5, -37, 11, 12, 2)), "#a56a3c", 0.8)
        pen.line("M-1.4 -30V22M1.4 -30V22", 0.8, CREAM)


def plane(pen: Pen) -> None:
    with pen.at(0, 0, -14):
        pen.toon("M-2 -4L-8 -20H1L10 -4Z", GOLD, 1.5, 0.9)
        pen.flat("M4 -7Q12 -22 21 -7Z", FOAM, 0.8)
        with pen.solid("M-31 -19H-23L-15 -7H18Q29 -7 29 2T18 11H-4Q-22 9 -28 -2Z", RED, 2.5):
            pen.line("M-22 1H27", 2.5, CREAM)
        pen.toon("M-5 4L-13 23H-2L13 4Z", GOLD, 1.5, 0.9)
        pen.flat(union(ellipse(31, -7, 2.6, 9), ellipse(31, 11, 2.6, 9)), STEEL, 0.6)
        pen.flat(ellipse(31, 2, 3.5), GOLD, 0.6)


def chicken(pen: Pen) -> None:
    with pen.at(0, 1, 12, 0.5):
        pen.tube("M-6 30L-16 56l-10 3M-16 56l-3 10M-16 56l6 7M8 30L18 54l10 0M18 54l6 9M18 54l-3 10", 4.4, ORANGE, 0.7)
        pen.toon(union(ellipse(-10, -63, 6), ellipse(-1, -67, 6.5), ellipse(8, -63, 6)), HOT, 1.5, 0.8)
        wings = thick("M-12 8Q-28 8 -34 -8M12 8Q28 10 36 -4", 11)
        body = union(ellipse(0, 14, 20, 24), thick("M0 4Q7 -22 -1 -46", 16), ellipse(-1, -49, 14), wings)
        with pen.solid(body, "#ffe066", 3, shade="#f2b232"):
            pen.line("M-6 10v.1M5 17v.1M-3 25v.1M8 6v.1", 2.6, "#c98a1c")
            pen.flat("M-9 -28q11 4 22 1v6q-11 3 -22 -1Z", HOT, 0.55)
        pen.flat("M-11 -53L-31 -58L-19 -46L-29 -35L-9 -41Z", ORANGE, 0.75)
        pen.flat(ellipse(0, -52, 6.5), WHITE, 0.6)
        pen.fill(ellipse(-1, -52, 2.4), INK)


def lobster(pen: Pen) -> None:
    shell = "#f4714e"
    with pen.at(0, 2, scale=0.88):
        for side in SIDES:
            with pen.at(flip=side < 0):
                pen.line("M4 -22q4 -14 14 -16M8 4l10 4M8 10l9 6", 2)
                pen.tube("M8 -2Q22 0 24 -10", 4.5, shell, 0.7)
                pen.toon(moved("M0 10C-13 8 -12 -10 -3 -13L0 -1L5 -12C14 -6 12 9 0 10Z", 25, -17, 14), shell, 2, 0.8)
        pen.flat("M0 18L-12 31Q0 35 12 31Z", shell, 0.8)
        with pen.solid(box(-11, -17, 22, 40, 11), shell, 3, 0.85):
            pen.line("M-11 8q11 4 22 0M-11 15q11 4 22 0", 1.5, darker(shell, 0.4))
        for x in (-5.5, 5.5):
            pen.flat(ellipse(x, -17, 5.5), WHITE, 0.6)
        eyes(pen, 1, -17, 5.5, 2.2)
        grin(pen, 0, -7, 4.5)


def ice_cream(pen: Pen) -> None:
    with pen.solid("M-14 0L0 33L14 0Z", "#f0be72", 2):
        pen.line("M-14 4l18 20M-6 0l14 15M14 4l-18 20M6 0l-14 15", 1.2, "#c48a44")
    pen.toon(union(ellipse(0, -6, 16, 11), ellipse(-11, 1, 5), ellipse(0, 2, 5), ellipse(11, 1, 5)), MINT, 2)
    with pen.solid(union(ellipse(0, -18, 13, 10), ellipse(-7, -11, 5), ellipse(6, -11, 5)), PINK, 2):
        pen.line("M-7 -20l2 -2M2 -15l3 1M4 -22l2 1", 1.8, WHITE)
    pen.orb(1, -29, 4.2, RED, 0.8)


def bone(pen: Pen) -> None:
    knuckles = (ellipse(x, y, 8.5) for x in (-24, 24) for y in (-7, 7))
    pen.toon(moved(union(box(-24, -6, 48, 12), *knuckles), turn=-35), CREAM, 2.5, shade="#e3cfae")


def goldfish(pen: Pen) -> None:
    pen.flat("M-4 -18L-12 -32Q0 -27 12 -32L4 -18Z", FOAM, 0.8)
    with pen.solid("M-4 -19C-34 -2 -34 30 0 30C34 30 34 -2 4 -19Z", FOAM, 0):
        pen.fill("M-30 -2q8 -5 15 0t15 0t15 0t15 0V40H-30Z", "#7fd4f5")
        with pen.at(-2, 13, scale=0.85):
            fish(pen)
    pen.flat(box(-7, -22, 14, 5, 2), ROSE, 0.6)


def fish(pen: Pen) -> None:
    pen.flat("M8 0L21 -9V9Z", ORANGE, 0.65)
    pen.toon(ellipse(-2, 0, 14, 10), ORANGE, 2, 0.7)
    pen.fill(ellipse(-8, -2, 2.2), INK)


def key(pen: Pen) -> None:
    outline = union(ellipse(0, -17, 14), box(-4, -8, 8, 40, 3), box(0, 14, 14, 6, 2), box(0, 25, 14, 6, 2))
    with pen.at(turn=38), pen.solid(minus(outline, ellipse(0, -18, 5.5)), BRASS, 2):
        pen.line(arc(0, -17, 10, 10, 150, 220), 2, WHITE)


def frog(pen: Pen) -> None:
    for side in SIDES:
        pen.toon(ellipse(side * 20, 18, 10, 9), darker(GREEN, 0.1), 2)
    body = union(ellipse(0, 11, 20, 16), ellipse(0, -4, 25, 14), ellipse(-13, -17, 9), ellipse(13, -17, 9))
    with pen.solid(body, GREEN, 3):
        pen.fill(ellipse(0, 18, 11, 8), "#f4f2a8")
        pen.fill(union(ellipse(-13, -17, 5.5), ellipse(13, -17, 5.5)), WHITE)
    eyes(pen, 0, -17, 12.5, 2.6)
    blush(pen, 0, -3, 18, 3.5)
    pen.line("M-12 -3q12 11 24 0", 2.2)


def boot(pen: Pen) -> None:
    pen.toon(box(-22, -26, 26, 14, 4), CREAM, 2, 0.9)
    with pen.solid("M-25 -17H7L9 -3Q30 -3 30 19H-27Z", "#b06c3a", 3):
        pen.flat("M-15 -18h12l-2 18h-8Z", "#6b4030", 0.5)
        pen.line("M14 0q-4 8 -2 18", 1.6, darker("#b06c3a", 0.5))
    pen.flat(box(-29, 17, 61, 8, 4), "#4a3440", 0.9)


def anchor(pen: Pen) -> None:
    shank = thick("M0 -16V27M-12 -9h24M-23 10Q-19 27 0 27T23 10", 7)
    eye = minus(ellipse(0, -23, 9), ellipse(0, -23, 3.5))
    pen.toon(union(shank, eye, "M-31 15L-25 -1L-14 11Z", "M31 15L25 -1L14 11Z"), "#7f9cc4", 1.8)
    pen.tube("M-6 -2q12 2 11 6M-6 7q12 2 11 6", 2.4, GREEN, 0.5)


def boat(pen: Pen) -> None:
    pen.line("M0 -30V14", 3)
    pen.toon("M3 -28Q24 -10 24 8H3Z", WHITE, 2, 0.85, shade=WHITE_SHADE)
    pen.flat("M-4 -20L-22 8H-4Z", GOLD, 0.85)
    with pen.solid("M-30 13H30Q25 29 14 29H-14Q-25 29 -30 13Z", HOT, 3):
        pen.line("M-10 20v.1M0 20v.1M10 20v.1", 4, CREAM)


def crown(pen: Pen) -> None:
    with pen.solid("M-24 24L-29 -12L-13 2L0 -20L13 2L29 -12L24 24Z", GOLD, 3, shade=GOLD_SHADE):
        pen.line("M-28 14h56", 2, "#d2861c")
        pen.line("M-14 19v.1M0 19v.1M14 19v.1", 4.8, TEAL)
    for x, y, colour in ((-29, -14, CREAM), (0, -22, CREAM), (29, -14, CREAM), (0, 5, ROSE)):
        pen.flat(ellipse(x, y, 4.5), colour, 0.7)


def starfish(pen: Pen) -> None:
    points = star(0, 2, 27, 13)
    with pen.at(turn=10):
        with pen.solid(union(points, thick([*points, points[0]], 8)), "#ff9a76", 2.5):
            pen.line("M0 -20v.1M0 -13v.1M-21 -5v.1M21 -5v.1M-13 20v.1M13 20v.1", 3, CREAM)
        eyes(pen, 0, 0, 6, 2.2)
        grin(pen, 0, 6, 4)


def teddy(pen: Pen) -> None:
    fur, muzzle = "#d18f4e", "#f8ddb0"
    with pen.at(0, 32, scale=0.66):
        with pen.solid(ellipse(0, -29, 21, 23), fur, 4):
            pen.fill(ellipse(0, -26, 12, 14), muzzle)
            pen.line("M0 -34v16M-3 -30h6M-3 -23h6", 1.5, darker(fur))
        for side in SIDES:
            pen.tube([(16 * side, -41), (26 * side, -28)], 12, fur, 0.9)
            for x, y, radius, inside in ((15, -10, 10.5, muzzle), (20, -87, 10, PINK)):
                pen.toon(ellipse(side * x, y, radius), fur, 2)
                pen.fill(ellipse(side * x, y, 5.2), inside)
        with pen.solid(ellipse(0, -68, 27, 23), fur, 3):
            pen.fill(ellipse(0, -60, 12, 9), muzzle)
        blush(pen, 0, -61, 19)
        eyes(pen, 0, -72, 11)
        pen.fill(ellipse(0, -64, 4.4, 3.2), INK)
        pen.line("M-6 -58q3 4 6 -1q3 5 6 1", 1.8)
        pen.flat("M0 -44L-13 -50V-37ZM0 -44L13 -50V-37Z", TEAL, 0.7)
        pen.flat(ellipse(0, -44, 3.4), TEAL, 0.6)


def robot(pen: Pen) -> None:
    tin = "#7fb8e6"
    with pen.at(0, 32, scale=0.59):
        for side in SIDES:
            with pen.at(flip=side < 0):
                pen.tube("M10 -22V-8M18 -46Q32 -44 31 -28", 6.5, STEEL)
                pen.toon("M1 0q0 -11 11 -11t11 11Z", ORANGE, 2)
                pen.flat(ellipse(31, -26, 5), ORANGE, 0.7)
        with pen.solid(box(-21, -55, 42, 36, 8), tin, 4):
            pen.flat(box(-13, -48, 26, 21, 5), CREAM, 0.55)
            pen.fill(moved(HEART, 0, -37, scale=0.85), ROSE)
        pen.line("M0 -92v-10", 2.6)
        pen.flat(ellipse(0, -105, 5), GOLD, 0.7)
        pen.flat(box(-31, -81, 62, 15, 4), ORANGE, 0.8)
        with pen.solid(box(-26, -93, 52, 38, 11), tin, 4):
            pen.flat(box(-20, -87, 40, 26, 8), NAVY, 0.5)
        pen.fill(union(ellipse(-9, -77, 4, 5), ellipse(8, -77, 4, 5)), "#9bf7e4")
        pen.line("M-6 -69q5 5 11 0", 2.4, "#9bf7e4")


def doll(pen: Pen) -> None:
    skin, hair = "#b97b55", "#7a3fa0"
    with pen.at(0, 32, scale=0.62):
        for side in SIDES:
            with pen.at(flip=side < 0):
                pen.tube("M7 -26L11 -6", 8, CREAM)
                pen.line("M5 -19h8M6 -12h8", 3, ROSE)
                pen.flat(ellipse(13, -4, 8, 5), NAVY, 0.7)
                pen.tube("M10 -52L28 -44", 8, skin)
                pen.tube("M21 -90Q34 -108 41 -96M21 -90Q34 -96 42 -84M21 -90Q34 -88 35 -76", 5.5, hair, 0.7)
        dress = "M-11 -59H11L25 -26q-6 7 -12 2q-6 7 -13 1q-7 6 -13 -1q-6 5 -12 -2Z"
        with pen.solid(dress, GOLD, 3, shade=GOLD_SHADE):
            pen.line("M-9 -33v.1M0 -44v.1M9 -33v.1", 5, WHITE)
        with pen.solid(ellipse(0, -77, 24, 22), skin, 3):
            pen.flat("M-26 -76Q-30 -104 0 -102Q30 -104 26 -76Q10 -80 0 -92Q-10 -80 -26 -76Z", hair, 0.6)
        for side in SIDES:
            pen.flat(ellipse(side * 23, -91, 4.5), TEAL, 0.6)
        blush(pen, 0, -69, 16)
        eyes(pen, 0, -76, 9, 3.4)
        grin(pen, 0, -68, 6)


def dino(pen: Pen) -> None:
    hide = "#6ccb6a"
    with pen.at(3, 31, scale=0.66):
        for x, y, turn in ((-36, -24, -10), (-25, -32, -45), (-19, -47, -70), (-17, -63, -80), (-16, -80, -65)):
            pen.flat(moved("M-7 3L0 -11L7 3Z", x, y, turn), ORANGE, 0.7)
        pen.toon(box(8, -18, 18, 18, 7), darker(hide, 0.12), 2)
        tail = "M-4 -38Q-30 -18 -47 -32Q-42 -4 -4 -9Z"
        body = union(ellipse(2, -32, 24, 25), tail, box(-16, -94, 40, 60, 19), box(-4, -86, 48, 31, 15))
        with pen.solid(body, hide, 3), pen.clip(ellipse(2, -32, 24, 25)):
            pen.fill(ellipse(16, -30, 13, 20), "#f4f2a8")
            pen.line("M5 -38h22M4 -30h24M6 -22h20", 1.5, "#c9cc72")
        pen.toon(box(-13, -19, 21, 19, 8), hide, 2)
        eyes(pen, 11, -79, 8, 3.2)
        pen.fill(ellipse(37, -77, 1.6), INK)
        with pen.solid("M8 -68Q24 -64 38 -68Q34 -57 22 -57Q11 -57 8 -68Z", MOUTH, 0, 0.55):
            pen.fill("M14 -68l3 6l3 -6ZM26 -68l3 6l3 -6Z", WHITE)
        pen.tube("M2 -46L14 -42", 7, hide, 0.7)


def horse(pen: Pen) -> None:
    coat = "#fff8ee"
    with pen.at(1, 26, scale=0.62):
        pen.tube("M-20 -32L-28 -8M20 -32L28 -8", 8, coat)
        pen.tube("M-48 -14Q0 12 48 -14", 7, ROSE)
        pen.toon(thick("M28 -43Q47 -48 45 -28", 10), LILAC, 2, 0.9)
        pen.toon(union(ellipse(-26, -76, 8), ellipse(-19, -66, 8), ellipse(-16, -55, 8)), LILAC, 2, 0.9)
        body = union(box(-32, -52, 66, 26, 13), thick("M-22 -42L-32 -70L-45 -61", 20), "M-36 -76l3 -14l9 14Z")
        pen.toon(body, coat, 3, shade="#e6d5d2")
        pen.fill(ellipse(-36, -70, 2.8), INK)
        pen.flat("M-9 -52h26q0 18 -13 18t-13 -18Z", TEAL, 0.7)


def rocket(pen: Pen) -> None:
    pen.flat("M-6 20Q-7 28 0 34Q7 28 6 20Z", GOLD, 0.7)
    for side in SIDES:
        pen.toon(moved("M10 2Q24 10 22 28L8 19Z", flip=side < 0), RED, 1.5, 0.9)
    with pen.solid("M0 -33Q22 -12 10 21H-10Q-22 -12 0 -33Z", WHITE, 3, shade=WHITE_SHADE):
        pen.flat("M-20 -40H20V-19Q0 -13 -20 -19Z", RED, 0.6)
        pen.line("M-14 14h28", 3, COLD)
    pen.flat(ellipse(0, -2, 7.5), STEEL, 0.7)
    pen.orb(0, -2, 4.5, COLD, 0.4)


SMALL = (
    *(teeth, specs, teapot, sock, ring, umbrella, duck, toothbrush, car, ball, ukulele, plane, lobster),
    *(ice_cream, bone, goldfish, key, frog, boot, anchor, boat, crown, starfish, doll, horse, dino),
)
LARGE: dict[Callable[[Pen], None], float] = {teddy: 1.7, robot: 1.8, rocket: 1.7, chicken: 2.4}
"""Those with a tall place in the van, and how large they are there. Their ink is finer to match."""


def main() -> None:
    sheet = Sheet("bruce-finds")
    for draw in SMALL:
        draw(sheet.sprite(draw.__name__.replace("_", "-"), line=2.3, largest=1.3, wobble=0.25))
    for large, largest in LARGE.items():
        large(sheet.sprite(large.__name__, line=2.9 / largest**0.85, largest=largest, wobble=0.15))
    sheet.save()


if __name__ == "__main__":
    main()
