"""The `bruce-kit` sheet: the pictures that Bruce's board and menus share, and the palette they are drawn in."""

from game.stage.colours import INK, WHITE, darker, faded, lighter, mix
from tools.art.pen import Pen
from tools.art.shapes import Path, arc, box, ellipse, minus, thick, union
from tools.art.sheet import Sheet

CREAM, BRASS, IRON, STEEL, WOOD, COPPER = "#fff6e0", "#efbe55", "#5c6384", "#c5d0da", "#d9b787", "#d0824f"
RED, ORANGE, GOLD, GREEN, TEAL, MAGENTA = "#e8343c", "#ff8a1e", "#ffd23f", "#5dc262", "#1fb3a0", "#b549a8"
WATER, COLD, DEEP, FOAM, HOT = "#55c3f5", "#2fa8ee", "#17508f", "#e4f8ff", "#ff6f2c"
GREASE, SEWAGE, MOUTH = "#f4cb32", "#84602f", "#6b1f3a"

DROP = "M0 -11C3 -5 7 -1 7 3.5A7 7 0 0 1 -7 3.5C-7 -1 -3 -5 0 -11Z"
WRENCH_HOOK = "M-22 2V-48Q-22 -66 -4 -66H24Q33 -66 33 -56V-47L28 -43L23 -47L18 -43L13 -47L8 -43L3 -47H-5V2Z"
WRENCH_HEEL = "M-2 -14V-27H5L9 -31L14 -27L19 -31L24 -27L29 -31V-22Q29 -14 20 -14Z"
WRENCH_HANDLE = (
    "M-20 -30H-4Q0 -30 0 -26V-19H22Q22 -5 14 4L15 54Q15 68 2 68Q-11 68 -11 54L-9 6Q-25 4 -25 -8V-25Q-25 -30 -20 -30Z"
)
PLUNGER_CUP = "M-35 56C-35 10 35 10 35 56Z"
MOP_STRANDS = [
    f"M{x} 20C{x + end / 2} 28 {end * 0.62} 36 {end * 0.74} {y - 16}S{end * 0.8 + kink} {y - 4} {end} {y}"
    for x, end, y, kink in (
        *((-16, -38, 50, -3), (16, 39, 52, 4), (-13, -28, 61, 4), (13, 29, 62, -3)),
        *((-8, -17, 63, 4), (8, 18, 66, 4), (-3, -6, 68, -3), (3, 6, 64, 4)),
    )
]


def mop_head() -> Path:
    return union(*(thick(strand, 12) for strand in MOP_STRANDS))


def mop_strands(pen: Pen) -> None:
    for index, strand in enumerate(MOP_STRANDS):
        pen.line(strand, 13, "#8b8298")
        pen.line(strand, 10, "#fffdf5" if index > 1 else "#e6e2e8")


def wrench(pen: Pen) -> None:
    with pen.solid(WRENCH_HOOK, STEEL, 3):
        pen.line("M-15 -46Q-15 -59 -3 -59H18", 3.5, WHITE)
    pen.toon(WRENCH_HEEL, STEEL, 2)
    with pen.solid(WRENCH_HANDLE, RED, 5):
        pen.line("-3 14 -4 42", 3.5, lighter(RED, 0.45))
    pen.flat(ellipse(2, 56, 4), CREAM, 0.7)
    with pen.solid(box(-30, -19, 25, 13, 5), BRASS, 2, 0.8):
        pen.line("M-23 -17v9M-17 -17v9M-11 -17v9", 1.6, darker(BRASS, 0.5))


def plunger(pen: Pen) -> None:
    with pen.solid(box(-7, -68, 14, 92, 7), WOOD, 4):
        pen.line("-2.5 -59 -2.5 -19", 2.5, lighter(WOOD, 0.7))
    pen.toon(box(-13, 10, 26, 18, 6), MAGENTA, 3)
    with pen.solid(PLUNGER_CUP, MAGENTA, 7):
        pen.line("M-23 46Q-21 34 -10 30", 4, lighter(MAGENTA, 0.6))
    pen.toon(box(-40, 53, 80, 14, 7), MAGENTA, 4)


def mop(pen: Pen) -> None:
    with pen.solid(box(-6.5, -70, 13, 92, 6.5), TEAL, 4):
        pen.line("-2 -61 -2 -21", 2.5, lighter(TEAL, 0.7))
    pen.ink(mop_head(), 1.8)
    mop_strands(pen)
    with pen.solid(box(-23, 8, 46, 18, 7), TEAL, 3):
        pen.line("-14 14 0 14", 2.5, lighter(TEAL, 0.7))


def duck(pen: Pen) -> None:
    body = union("M-22 -12Q-14 -4 -4 -7L16 -6Q24 12 2 13Q-24 14 -22 -12Z", ellipse(9, -15, 11))
    pen.toon(body, GOLD, 2.5, shade="#f2a626")
    pen.flat("M17 -17Q29 -19 28 -13Q24 -8 17 -11Z", HOT, 0.8)
    pen.fill(ellipse(11, -18, 2.2), INK)
    pen.line("M-11 1Q-5 9 4 2", 2.2, "#d2861c")


def drop(pen: Pen, colour: str = WATER, ink: str = DEEP) -> None:
    with pen.solid(DROP, colour, 2, 0.7, shade=mix(colour, ink, 0.25), ink=ink):
        pen.fill(ellipse(-2.5, 2.5, 1.6, 2.6), faded(WHITE, 0.9))


def glove(pen: Pen) -> None:
    fingers = (thick("0 7 0 44", 15), thick("14 30 13 48", 14), thick("26 34 24 50", 13), thick("37 40 33 54", 12))
    hand = union(*fingers, thick("-19 40 -3 60", 14), "M-7 42H38Q40 66 29 74H2Q-9 64 -7 42Z")
    with pen.at(turn=-18):
        pen.shadow(hand, 5, 7)
        pen.toon(hand, WHITE, 4, shade="#d9d6ee")
        pen.line("M7.5 29V41M20.5 33V43M32 38V46", 2)
        pen.toon(box(-3, 71, 37, 13, 6), GOLD, 3)


def tenant(pen: Pen, who: int, *, angry: bool = False, worried: bool = False) -> None:
    """Granny, the girl with buns, the bather and the chef."""
    skin = ("#f9cdb0", "#b67a52", "#f2bc8e", "#d79a6a")[who]
    skin = mix(skin, "#f2544e", 0.55) if angry else skin
    hair = "#e9e6f2" if who == 0 else "#3b2a3c"
    pen.toon("M-23 34Q-21 20 0 20Q21 20 23 34Z", ("#9a7bd0", TEAL, "#f2bc8e", WHITE)[who], 3, 0.9)
    for bun in {0: [ellipse(0, -27, 11, 9)], 1: [ellipse(-24, -15, 12), ellipse(24, -15, 12)]}.get(who, []):
        pen.toon(bun, hair, 2, 0.9)
    with pen.solid(ellipse(0, 2, 26, 24), skin, 3, shade=darker(skin, 0.14)):
        for x in (-16, 16):
            pen.fill(ellipse(x, 9, 5, 3.5), faded("#f2606a", 0.45))
    if who < 2:
        pen.toon("M-27 2C-30 -30 30 -30 27 2Q20 -11 0 -13Q-20 -11 -27 2Z", hair, 2, 0.9)
    elif who == 2:
        cap = "M-27 -7C-32 -36 32 -36 27 -7q-5 4 -9 -1q-4 4 -9 -1q-4 4 -9 0q-5 4 -9 0q-5 5 -9 1q-4 5 -9 1Z"
        with pen.solid(cap, "#f79ac0", 3, 0.9):
            pen.fill(union(ellipse(-10, -19, 3), ellipse(7, -23, 3), ellipse(16, -14, 2.4)), WHITE)
    else:
        puffs = (ellipse(x, y, 10) for x, y in ((-14, -25), (0, -27), (14, -25)))
        pen.toon(union(*puffs, box(-20, -23, 40, 12, 3)), WHITE, 2, 0.9, shade="#ddd8e8")
    for x in (-10, 10):
        pen.fill(ellipse(x, 2, 2.9, 3.6), INK)
        if who == 0:
            pen.line(ellipse(x, 2, 8.5), 2, "#8a55b8")
    if angry:
        pen.line("M-18 -8L-4 -2M18 -8L4 -2", 3.4)
        pen.flat("M-9 20Q0 5 9 20Z", MOUTH, 0.7)
        pen.line("M-33 -14l-7 -5M-35 -3h-8M33 -14l7 -5M35 -3h8", 3.4, RED)
    elif worried:
        pen.line("M-17 -4L-6 -9M17 -4L6 -9", 2.8)
        pen.flat(ellipse(0, 18, 4.6, 4), MOUTH, 0.6)
    else:
        pen.flat("M-7 13Q0 15 7 13Q5 21 0 21Q-5 21 -7 13Z", "#8e2c48", 0.6)
    if who == 3:
        pen.fill("M0 8Q-8 4 -17 11Q-8 16 0 11Q8 16 17 11Q8 4 0 8Z", hair)


def valve(pen: Pen, *, shut: bool) -> None:
    """Open, a plus with water behind it. Shut, a cross on the dark, and a struck-out drop."""
    for x in (-32, 22):
        pen.toon(box(x, -18, 10, 36, 3.5), BRASS, 3, 0.85)
    pen.fill(ellipse(0, 0, 20), "#5a4a56" if shut else FOAM)
    with pen.at(turn=45 if shut else 0):
        pen.tube("M-18 0H18M0 -18V18", 6, RED, 0.7)
    with pen.solid(minus(ellipse(0, 0, 27), ellipse(0, 0, 16)), RED, 2.5):
        pen.line(arc(0, 0, 22, 22, 195, 250), 3.4, lighter(RED, 0.65))
    pen.toon(ellipse(0, 0, 6.5), BRASS, 1.5, 0.7)
    if shut:
        with pen.at(25, 19):
            pen.flat(ellipse(0, 0, 16), CREAM, 0.8)
            drop(pen)
            pen.line("-10 10 10 -10", 3.4, RED)


def clog(pen: Pen, *, cleared: bool = False) -> None:
    belly = (
        "M-16 -46C-16 -34 -28 -34 -33 -22C-36 -14 -46 -10 -45 5C-44 30 -16 30 -16 46"
        "H16C16 30 44 30 45 5C46 -10 36 -14 33 -22C28 -34 16 -34 16 -46Z"
    )
    with pen.solid(belly, "#a873c0", 6):
        pen.fill("M-40 -50H40V-32Q0 -22 -40 -32ZM-40 50H40V34Q0 26 -40 34Z", IRON)
        pen.line("M-37 -2Q-35 -9 -30 -14", 3.2, faded(WHITE, 0.8))
        pen.fill(union(ellipse(-26, 8, 10, 8), ellipse(26, 8, 10, 8)), faded("#ff8fb8", 0.85))
        if cleared:
            pen.line("M-22 -6q6 -10 12 0M22 -6q-6 -10 -12 0M-11 8q11 14 22 0", 4.4)
        else:
            pen.line("M-21 -15l11 6l-11 5M21 -15l-11 6l11 5", 3.4)
            pen.line("M-11 13l5.5 -4l5.5 4l5.5 -4l5.5 4M-14 5q4 6 0 13M14 5q-4 6 0 13", 2.6)
    for y in (-53, 41):
        pen.toon(box(-21, y, 42, 13, 3.5), "#737b9e", 3, 0.85)


def main() -> None:
    sheet = Sheet("bruce-kit")
    for tool in (wrench, plunger, mop):
        tool(sheet.sprite(tool.__name__, line=3, largest=1.2))
    duck(sheet.sprite("duck", largest=1.8))
    drop(sheet.sprite("drop", line=2.4, largest=2.2, wobble=0.1))
    glove(sheet.sprite("glove", line=3, largest=1.2))
    for who in range(4):
        tenant(sheet.sprite(f"tenant-{who}", largest=1.4), who)
        tenant(sheet.sprite(f"tenant-{who}-angry", largest=1.4), who, angry=True)
        tenant(sheet.sprite(f"tenant-{who}-worried", largest=1.4), who, worried=True)
    valve(sheet.sprite("valve-open", line=3), shut=False)
    valve(sheet.sprite("valve-shut", line=3), shut=True)
    clog(sheet.sprite("clog", line=3))
    sheet.save()


if __name__ == "__main__":
    main()
