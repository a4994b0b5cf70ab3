"""The tenants of the restaurant and the sewer, and the dollhouse's toys that have come to life."""

from game.stage.colours import INK, WHITE, darker, lighter
from game.stage.geometry import star
from tools.art.bruce_kit import BRASS, COLD, CREAM, FOAM, GOLD, MAGENTA, MOUTH, ORANGE, STEEL, TEAL, WOOD
from tools.art.bruce_places import people
from tools.art.bruce_places.parts import (
    HEART,
    NAVY,
    OAK,
    PINK,
    ROSE,
    blob,
    blush,
    brows,
    eyes,
    face,
    flushed,
    mouth,
    wide_eyes,
)
from tools.art.bruce_trouble import jet
from tools.art.pen import Pen
from tools.art.shapes import box, ellipse, moved, union


def octopus(pen: Pen, temper: str) -> None:
    skin = flushed("#f58fb4", temper)
    with pen.at(scale=0.9):
        pen.tube("50 -50 56 -84", 3.6, OAK)
        pen.flat(ellipse(57, -89, 6, 9), OAK, 0.7)
        pen.tube("-48 -54 -54 -74", 3.6, STEEL)
        pen.line(ellipse(-56, -85, 7, 13), 2.2, STEEL)
        pen.line(ellipse(-56, -85, 2.4, 13), 2.2, STEEL)
        for flip in (False, True):
            with pen.at(flip=flip):
                for arm in ("M16 -34Q46 -28 49 -56", "M14 -26Q22 0 42 -7q7 -5 2 -11", "M6 -24Q4 -2 18 -5"):
                    pen.tube(arm, 10, skin)
                pen.fill(blob((37, -34, 2), (45, -43, 2), (28, -8, 2)), CREAM)
        with pen.solid("M-30 -54C-34 -100 34 -100 30 -54Q28 -28 0 -28T-30 -54Z", skin, 4):
            blush(pen, 0, -50, 20)
        pen.flat("M-20 -34Q0 -25 20 -34L0 -16Z", WHITE, 0.7)
        wide_eyes(pen, 0, -61, 11, 8)
        brows(pen, 0, -73, 11, temper)
        mouth(pen, 0, -47, 7, temper)
        with pen.at(-2, -82, -7, 1.1):
            people.toque(pen)


def penguin(pen: Pen, temper: str) -> None:
    coat = "#3a4570"
    pen.flat(blob((-12, -4, 12, 5), (14, -4, 12, 5)), ORANGE, 0.8)
    pen.tube("M18 -52Q36 -54 42 -68", 10, coat)
    with pen.solid("M-25 -22C-34 -60 -28 -100 0 -100C28 -100 34 -60 25 -22Q20 -6 0 -6Q-20 -6 -25 -22Z", coat, 4):
        bib = "M0 -82C-10 -98 -27 -82 -19 -62C-26 -30 -16 -10 0 -10C16 -10 26 -30 19 -62C27 -82 10 -98 0 -82Z"
        pen.fill(bib, flushed(WHITE, temper))
        blush(pen, 0, -68, 15, 4)
        pen.fill(blob((0, -40, 2), (0, -30, 2)), INK)
    eyes(pen, 1, -76, 9, 3)
    brows(pen, 1, -84, 9, temper)
    pen.flat("-6 -70 9 -70 2 -61", ORANGE, 0.65)
    pen.flat("M0 -53L-11 -59V-47ZM0 -53L11 -59V-47Z", MAGENTA, 0.65)
    pen.tube("M-24 -56Q-36 -44 -24 -38", 9, coat)
    pen.flat(box(-38, -46, 14, 24), WHITE, 0.65)
    pen.flat(ellipse(50, -98, 4), BRASS, 0.7)
    pen.toon("M31 -76C31 -102 69 -102 69 -76Z", STEEL, 4, 0.85)
    pen.flat(box(26, -77, 48, 5, 2.5), STEEL, 0.8)


def walrus(pen: Pen, temper: str) -> None:
    hide, coat = flushed("#b9907e", temper), "#7c68c8"
    with pen.at(scale=0.92):
        pen.flat(blob((-16, -4, 15, 5), (16, -4, 15, 5)), darker(hide), 0.8)
        with pen.solid("M-34 -14C-42 -70 42 -70 34 -14Q0 -2 -34 -14Z", coat, 5):
            pen.flat("M-12 -60H12L8 -6H-8Z", CREAM, 0.5)
            pen.fill(blob((0, -26, 2), (0, -16, 2)), INK)
        pen.toon(ellipse(0, -74, 29, 26), hide, 3)
        pen.flat("M5 -60L9 -36L15 -60ZM-5 -60L-9 -36L-15 -60Z", WHITE, 0.65)
        pen.toon(blob((-10, -63, 13, 9), (10, -63, 13, 9)), "#ebd3bc", 2, 0.7)
        pen.fill(blob((0, -70, 5.5, 4), (-9, -62, 1), (-15, -63, 1), (9, -62, 1), (15, -63, 1)), INK)
        pen.flat(ellipse(12, -80, 8.5), FOAM, 0.9, BRASS)
        eyes(pen, 0, -80, 12, 3)
        brows(pen, 0, -88, 12, temper)
        pen.line("M20 -78Q32 -62 24 -46", 1.6, BRASS)
        pen.toon(moved(ellipse(0, 0, 28, 10), -5, -100, -10), TEAL, 3)
        pen.tube("M26 -42Q38 -32 44 -46M-26 -42Q-42 -34 -30 -24", 10, coat)
        with pen.at(50, -58, 12):
            pen.flat(box(-12, -15, 24, 30, 2), CREAM, 0.75)
            pen.flat(star(0, 0, 9, 4.4), WHITE if temper else GOLD, 0.4)


def diner(pen: Pen, temper: str) -> None:
    fur = flushed("#f5a04a", temper)
    pen.tube("M16 -12Q46 -10 40 -36", 9, fur)
    pen.toon(ellipse(0, -27, 23, 27), fur, 4)
    pen.flat("-15 -50 15 -50 0 -22", WHITE, 0.7)
    pen.fill(blob((-4, -41, 2), (5, -43, 2), (0, -33, 2)), COLD)
    for flip in (False, True):
        with pen.at(flip=flip):
            pen.flat("27 -74 25 -100 5 -88", fur)
            pen.fill("22 -80 21 -93 11 -87", PINK)
            pen.tube("18 -38 33 -42", 9, fur)
    pen.tube("M-36 -40V-62M-41 -70v8h10v-8M-36 -70v8", 2.4, STEEL, 0.55)
    pen.flat("M34 -40V-73q9 6 5 20v13Z", STEEL, 0.6)
    pen.flat(blob((-35, -43, 6), (36, -43, 6)), CREAM, 0.7)
    with pen.solid(ellipse(0, -70, 28, 22), fur, 3):
        pen.line("M-7 -92v8M0 -93v11M7 -92v8", 2.6, darker(fur, 0.3))
        pen.fill(ellipse(0, -60, 13, 9), CREAM)
    face(pen, 0, -72, temper, 12, 11)
    pen.fill("-3.5 -67 3.5 -67 0 -62.5", ROSE)
    pen.line("M-21 -64h-11M-21 -60l-9 4M21 -64h11M21 -60l9 4", 1.2)


def crocodile(pen: Pen, temper: str) -> None:
    hide = flushed("#5dbb5a", temper)
    with pen.at(-8):
        pen.toon(jet((-14, -12), (-40, -2), (-46, -24), 20, 6), hide, 3, 0.85)
        with pen.solid("M-28 0Q-34 -34 -22 -50H14Q24 -24 24 0Z", hide, 5, 0.85):
            pen.fill(ellipse(8, -10, 14, 26), "#e4f0a8")
            pen.line("M-3 -22h22M-4 -13h25M-4 -5h25", 1.6, "#a9c070")
        pen.toon("M-18 -44L52 -38Q58 -26 46 -23H-4Q-18 -26 -18 -44Z", hide, 3, 0.8)
        pen.flat("M-10 -46H52L47 -32H2Q-8 -34 -10 -46Z", "#8e2c48", 0.6)
        for x in (4, 17, 30, 42):
            pen.flat(f"M{x} -45l4.5 9l4.5 -9Z", WHITE, 0.45)
        skull = blob((-8, -54, 23, 16), (52, -61, 8, 7), (-16, -68, 11), (4, -69, 11))
        pen.toon(union(skull, box(-10, -62, 72, 19, 9.5)), hide, 3, 0.85)
        wide_eyes(pen, -5, -68, 10, 6.6)
        pen.fill(blob((50, -62, 1.8), (57, -61, 1.8)), INK)
        with pen.at(-10, -88, -9):
            pen.toon(ellipse(0, 0, 32, 9), "#a3abcc", 3, 0.8)
            pen.flat(ellipse(0, -1, 23, 5), "#7c84aa", 0.4)
        brows(pen, -5, -76, 10, temper)
        pen.flat(blob((-24, -3, 11, 5), (20, -3, 11, 5)), hide, 0.7)


def rat(pen: Pen, fur: str, shirt: str, temper: str = "") -> None:
    fur = flushed(fur, temper)
    pen.tube("M-12 -5Q-34 -2 -30 -20T-38 -34", 3, "#f5a8b8", 0.55)
    with pen.solid("M-17 0Q-19 -32 0 -34Q19 -32 17 0Z", shirt, 3, 0.8):
        pen.line("M-20 -10h40M-20 -19h40", 3, lighter(shirt, 0.8))
    for x in (-16, 16):
        pen.flat(ellipse(x, -60, 12), fur, 0.8)
        pen.fill(ellipse(x, -59, 7), "#f5a8b8")
    pen.toon("M-19 -46Q-18 -62 0 -62Q18 -62 19 -46Q16 -32 0 -27Q-16 -32 -19 -46Z", fur, 2.5, 0.8)
    pen.flat(box(-3.5, -32, 7, 8, 1.5), WHITE, 0.45)
    eyes(pen, 0, -46, 7.5, 2.9)
    brows(pen, 0, -54, 7.5, temper)
    pen.flat(ellipse(0, -36, 4.4, 3.4), "#f5789a", 0.5)
    pen.line("M-10 -37l-14 -2M-10 -34l-13 4M10 -37l14 -2M10 -34l13 4", 1.2)


def rats(pen: Pen, temper: str) -> None:
    with pen.at(-16, scale=1.2):
        rat(pen, "#b9b2c8", "#f58fa8", temper)
        pen.flat(moved("M0 0L-10 -6V6ZM0 0L10 -6V6Z", 10, -68, 20), GOLD, 0.55)
    with pen.at(46, turn=6, scale=0.55):
        rat(pen, "#cdbbae", GOLD, temper)
    with pen.at(20, scale=0.75):
        rat(pen, "#a9a0b8", TEAL, temper)


def mole(pen: Pen, temper: str) -> None:
    fur = flushed("#7a6490", temper)
    with pen.at(0, -9, scale=1.08):
        with pen.solid("M-28 0Q-34 -66 0 -66Q34 -66 28 0Z", fur, 5, 0.85):
            pen.fill(ellipse(0, -8, 16), lighter(fur, 0.3))
        pen.flat(blob((-11, -43, 9), (11, -43, 9)), FOAM, 0.75)
        eyes(pen, 0, -43, 10, 2.6)
        mouth(pen, 0, -27, 7, temper)
        pen.toon(ellipse(0, -33, 8, 6), "#f58fa8", 1.5, 0.65)
        pen.toon("M-25 -56Q-24 -80 0 -80Q24 -80 25 -56Z", GOLD, 3, 0.8, shade="#f2a626")
        pen.flat(box(-31, -60, 62, 7, 3.5), GOLD, 0.75)
        pen.flat(ellipse(0, -69, 6.5), WHITE, 0.65)
        brows(pen, 0, -50, 11, temper)
        pen.toon(blob((-26, 1, 16, 8), (0, -1, 26, 10), (26, 1, 16, 8)), "#9a6844", 3, 0.75)
        for x in (-25, 25):
            claws = (box(x + across, -14, 4.6, 13, 2.3) for across in (-8, -2.3, 3.4))
            pen.flat(union(ellipse(x, -14, 9, 7), *claws), "#f5b0bc", 0.6)


def sweeper(pen: Pen, temper: str) -> None:
    pen.tube("-33 -76 -39 -12", 5, WOOD, 0.7)
    pen.flat("-52 -15 -26 -13 -23 0 -57 0", GOLD, 0.7)
    pen.line("M-48 -9l-2 8M-40 -8v7M-32 -8l1 7", 1.4, darker(GOLD, 0.5))
    people.body(pen, "#4f86d8", GOLD, temper)
    pen.line("-19 -17 19 -17", 5, FOAM)
    people.head(pen, "#b0764e", temper)
    pen.toon("M-25 -74Q-24 -96 2 -95Q25 -94 25 -74Z", "#4f86d8", 3, 0.8)
    pen.flat("M-27 -78H24Q38 -77 38 -72H-27Z", NAVY, 0.7)
    face(pen, 0, -59, temper)


def teddy(pen: Pen, temper: str) -> None:
    fur, pale = flushed("#d18f4e", temper), "#f8ddb0"
    pen.tube("M-14 -42L-29 -52M14 -42L29 -52" if temper else "M-14 -42L-27 -28M14 -42L27 -28", 12, fur)
    with pen.solid(ellipse(0, -29, 21, 23), fur, 4):
        pen.fill(ellipse(0, -26, 12, 14), pale)
        pen.line("M0 -34v16M-3 -30h6M-3 -23h6", 1.5, darker(fur))
    for side in (-1, 1):
        pen.toon(ellipse(side * 15, -9, 11, 10), fur, 2)
        pen.fill(ellipse(side * 15, -8, 5.5), pale)
        pen.toon(ellipse(side * 20, -87, 10), fur, 2)
        pen.fill(ellipse(side * 20, -87, 5), PINK)
    with pen.solid(ellipse(0, -68, 27, 23), fur, 3):
        pen.fill(ellipse(0, -59, 12, 9), pale)
        blush(pen, 0, -61, 19)
    face(pen, 0, -73, temper, 11, 13)
    pen.fill(ellipse(0, -65, 4.4, 3.2), INK)
    pen.flat("M0 -43L-13 -49V-36ZM0 -43L13 -49V-36Z", TEAL, 0.7)


def robot(pen: Pen, temper: str) -> None:
    tin, light = "#7fb8e6", "#ff7a6a" if temper == "angry" else "#9bf7e4"
    with pen.at(scale=0.95):
        for side in (-1, 1):
            y = -62 if temper else -28
            pen.tube(f"M{side * 10} -22V-8M{side * 18} -44Q{side * 36} -42 {side * 36} {y}", 6.5, STEEL)
            pen.flat(ellipse(side * 36, y, 5), ORANGE, 0.7)
            pen.toon(f"M{side * 12 - 11} 0q0 -11 11 -11t11 11Z", ORANGE, 2)
        with pen.solid(box(-21, -55, 42, 36, 8), tin, 4):
            pen.flat(box(-13, -48, 26, 21, 5), CREAM, 0.55)
            pen.fill(moved(HEART, 0, -37, scale=0.85), ROSE)
        pen.line("0 -92 0 -102", 2.6)
        pen.flat(ellipse(0, -104, 5), GOLD, 0.7)
        pen.flat(box(-31, -81, 62, 15, 4), ORANGE, 0.8)
        with pen.solid(box(-26, -93, 52, 38, 11), tin, 4):
            pen.flat(box(-20, -87, 40, 26, 8), NAVY, 0.5)
        pen.fill(blob((-9, -77, 4, 5), (9, -77, 4, 5)), light)
        pen.line("M-6 -66q6 -5 12 0" if temper else "M-6 -69q6 5 12 0", 2.4, light)
        brows(pen, 0, -84, 9, temper)


def doll(pen: Pen, temper: str) -> None:
    skin, hair = flushed("#b97b55", temper), "#7a3fa0"
    for leg in ("-7 -26 -11 -6", "7 -26 12 -6"):
        pen.tube(leg, 8, CREAM)
        pen.line(leg, 7, ROSE, dash=(0.1, 11))
    pen.flat(blob((-13, -4, 8, 5), (14, -4, 8, 5)), NAVY, 0.7)
    pen.tube(f"M-10 -52L-30 {-60 if temper else -44}M10 -52Q26 -52 34 -64", 8, skin)
    with pen.solid("M-11 -59H11L25 -26q-6 7 -12 2q-6 7 -13 1q-7 6 -13 -1q-6 5 -12 -2Z", GOLD, 3, shade="#f2a626"):
        pen.fill(blob((-9, -33, 2.6), (0, -44, 2.6), (-3, -28, 2)), WHITE)
        pen.flat(box(4, -38, 10, 9, 1), TEAL, 0.45)
    for side in (-1, 1):
        for x, y in ((41, -96), (42, -84), (35, -76)):
            pen.tube(f"M{side * 21} -90Q{side * 34} {y - 12} {side * x} {y}", 5.5, hair, 0.7)
    with pen.solid(ellipse(0, -77, 24, 22), skin, 3):
        blush(pen, 0, -69, 16)
        pen.flat("M-26 -78Q-30 -104 0 -102Q30 -104 26 -78Q10 -84 0 -93Q-10 -84 -26 -78Z", hair, 0.6)
    pen.flat(blob((-23, -91, 4.5), (23, -91, 4.5)), TEAL, 0.6)
    face(pen, 0, -76, temper, 9, 8)


def dinosaur(pen: Pen, temper: str) -> None:
    hide = flushed("#6ccb6a", temper)
    with pen.at(scale=0.94):
        for x, y, turn in ((-44, -23, -10), (-30, -29, -35), (-21, -44, -65), (-18, -62, -80), (-17, -80, -65)):
            pen.flat(moved("-7 3 0 -11 7 3", x, y, turn), ORANGE, 0.7)
        pen.toon(box(8, -18, 18, 18, 7), darker(hide, 0.12), 2)
        tail = jet((-4, -22), (-36, -10), (-54, -28), 28, 6)
        whole = union(ellipse(2, -32, 24, 25), tail, box(-16, -94, 40, 60, 19), box(-4, -86, 48, 31, 15))
        with pen.solid(whole, hide, 3):
            pen.fill(ellipse(16, -30, 13, 20), "#f4f2a8")
            pen.line("M5 -38h22M4 -30h24M6 -22h20", 1.5, "#c9cc72")
        pen.toon(box(-13, -19, 21, 19, 8), hide, 2)
        cap = "M-20 -88C-26 -114 30 -116 27 -92q-4 4 -9 0q-4 4 -9 1q-5 4 -10 1q-4 5 -9 2q-5 5 -10 0Z"
        with pen.solid(cap, PINK, 3, 0.8):
            pen.fill(blob((-7, -100, 2.6), (6, -103, 2.6), (16, -97, 2)), WHITE)
        eyes(pen, 11, -78, 8, 3.2)
        brows(pen, 11, -85, 8, temper)
        pen.fill(ellipse(37, -77, 1.6), INK)
        jaws = "M10 -60Q24 -74 38 -61Z" if temper else "M8 -68Q24 -64 38 -68Q34 -57 22 -57Q11 -57 8 -68Z"
        with pen.solid(jaws, MOUTH, 0, 0.55):
            pen.fill("M14 -68l3 6l3 -6ZM26 -68l3 6l3 -6Z", WHITE)
        pen.tube("4 -46 16 -42", 7, hide, 0.7)
