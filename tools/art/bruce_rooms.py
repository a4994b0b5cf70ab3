"""The `bruce-rooms` sheet: the fixtures upstairs, and each building's props. All stand on their origin."""

from game.stage.colours import INK, WHITE, darker, lighter
from tools.art.bruce_kit import COLD, COPPER, CREAM, STEEL, WOOD
from tools.art.pen import Pen
from tools.art.shapes import Shape, box, ellipse, minus, union
from tools.art.sheet import Sheet

SOFT, CHINA_SHADE = "#4f5068", "#d5d8e8"
ROSE, MINT, BUTTER, LILAC, SLATE = "#e59a9a", "#8cc7a8", "#f0d684", "#b5a0d8", "#8fa3b5"


def _tap(pen: Pen, x: float, y: float) -> None:
    with pen.at(x, y):
        pen.tube("M-17 0V-16Q-17 -24 -8 -24Q0 -24 0 -17", 6, STEEL)


def fixtures(sheet: Sheet) -> None:
    def sprite(name: str) -> Pen:
        return sheet.sprite(name, line=2.3, largest=1.4)

    _tap(pen := sprite("sink"), 6, -22)
    pen.toon(box(-9, -10, 18, 11, 2), WHITE, 3, shade=CHINA_SHADE)
    pen.toon("M-26 -24H26Q24 -7 0 -7Q-24 -7 -26 -24Z", WHITE, 3, shade=CHINA_SHADE)
    _tap(pen := sprite("bath"), -40, -18)
    suds = union(*(ellipse(*bubble) for bubble in ((-24, -19, 7), (0, -15, 7), (31, -20, 8), (44, -23, 10))))
    pen.toon(suds, WHITE, 3, 0.8, shade="#d9d6ee", ink="#6f6896")
    pen.toon("M-62 -18H62Q60 1 42 1H-42Q-60 1 -62 -18Z", WHITE, 3, shade=CHINA_SHADE)
    _tap(pen := sprite("kitchen"), -12, -24)
    pen.line("M6 -39H42", 4)
    pen.toon("M10 -43H38V-33Q38 -27 32 -27H16Q10 -27 10 -33Z", COPPER, 3)
    pen.line("M18 -49q-4 -4 0 -8t0 -8M31 -49q-4 -4 0 -8t0 -8", 2.6, WHITE)
    with pen.solid(box(-42, -27, 84, 28, 4), STEEL, 3):
        pen.line("M0 -19v18M-9 -13v5M9 -13v5", 1.8)
    pen = sprite("toilet")
    pen.toon(box(6, -48, 17, 30, 4), WHITE, 3, shade=CHINA_SHADE)
    pen.toon("M-20 -22H20Q20 -10 11 -7V1H-8V-7Q-20 -10 -20 -22Z", WHITE, 3, shade=CHINA_SHADE)
    sprite("running").line("0 -10 0 -3", 4.4, COLD)
    pen = sprite("lamp")
    pen.line("0 0 0 34")
    pen.flat(ellipse(0, 56, 10), "#fff6b8")
    pen.toon("M-27 54Q-25 30 0 30Q25 30 27 54Z", "#5f8f8c", 4)
    pen = sprite("worm")
    pen.line("M-32 8q10 -20 22 -4t22 -4t18 -10", 9, "#a87284")
    pen.fill(ellipse(31, -12, 1.5), INK)
    pen = sprite("window")
    pen.flat(box(-17, -30, 34, 30, 3), "#bfe8f6", 0.7, SOFT)
    pen.line("M0 -30V0M-17 -15H17", 2, CREAM)
    pen.flat(box(-21, -1, 42, 4, 2), CREAM, 0.7, SOFT)


def _part(pen: Pen, shape: Shape, colour: str) -> None:
    pen.toon(shape, colour, 3, shade=darker(colour, 0.14), ink=SOFT)


def _shelf(pen: Pen) -> None:
    pen.line("M-40 0v14l14 -14M40 0v14l-14 -14", 3, SOFT)
    _part(pen, box(-56, -6, 112, 7, 3), WOOD)


def granny(sheet: Sheet) -> None:
    _shelf(pen := _prop(sheet, "jam"))
    for x, tall, colour in ((-48, 28, ROSE), (-22, 36, BUTTER), (4, 24, LILAC), (29, 31, MINT)):
        _part(pen, box(x, -6 - tall, 21, tall, 5), colour)
        _part(pen, box(x - 1, -11 - tall, 23, 7, 2), CREAM)
        pen.fill(box(x + 4, -6 - tall * 0.6, 13, 9, 2), CREAM)
    pen = _prop(sheet, "washing")
    pen.line("M-60 -52Q0 -38 60 -52", 2, SOFT)
    _part(pen, "M-46 -49L-4 -45L2 -12H-17L-24 -28L-33 -13L-52 -17Z", ROSE)
    for x, y in ((-38, -38), (-22, -38), (-10, -27), (-42, -25)):
        pen.fill(ellipse(x, y, 2.6), CREAM)
    for x in (14, 38):
        _part(pen, f"M{x} -47h12v22q12 3 8 11q-8 5 -20 -3Z", BUTTER)
    pen = _prop(sheet, "sampler")
    pen.line("-16 -52 0 -64 16 -52", 1.6, SOFT)
    _part(pen, box(-28, -52, 56, 50, 4), WOOD)
    _part(pen, box(-22, -46, 44, 38, 2), CREAM)
    pen.fill("M0 -14C-28 -30 -8 -48 0 -33C8 -48 28 -30 0 -14Z", ROSE)
    pen = _prop(sheet, "washer")
    _part(pen, box(-32, -70, 64, 70, 7), CREAM)
    _part(pen, ellipse(0, -29, 21), SLATE)
    _part(pen, ellipse(0, -29, 14), "#bfe8f6")
    pen.line("M-32 -56H32M-23 -63h12M21 -63h1", 2.4, SOFT)
    _part(
        pen, union(ellipse(3, -80, 22, 10), ellipse(-15, -84, 10), "-25 -86 -24 -99 -16 -92 -8 -99 -5 -86"), "#f0b070"
    )
    pen.line("M-21 -84q2 2 4 0M-13 -84q2 2 4 0M23 -76q12 4 9 16", 2, SOFT)


def heights(sheet: Sheet) -> None:
    pen = _prop(sheet, "meters")
    _part(pen, box(-52, -50, 104, 50, 5), SLATE)
    for x in (-33, 0, 33):
        _part(pen, ellipse(x, -30, 12), CREAM)
        pen.line(f"M{x} -30l{4 + x / 8} -7M{x - 7} -10h14", 2, SOFT)
    pen = _prop(sheet, "surfboard")
    _part(pen, "M-62 -22Q-20 -48 56 -32V-12Q-20 4 -62 -22Z", BUTTER)
    pen.line("-50 -22 52 -22", 5, ROSE)
    pen.line("M-24 -10v10M30 -10v10", 4, SOFT)
    pen = _prop(sheet, "vent")
    _part(pen, box(-26, -42, 52, 42, 5), lighter(SLATE))
    pen.line("M-16 -31h32M-16 -21h32M-16 -11h32", 3, SOFT)
    pen = _prop(sheet, "boxes")
    for left, top, side in ((-42, -44, 44), (4, -34, 34), (-32, -72, 28)):
        _part(pen, box(left, top, side, side, 3), WOOD)
        pen.line([(left + side / 2, top + 3), (left + side / 2, top + 12)], 5, CREAM)


def restaurant(sheet: Sheet) -> None:
    pen = _prop(sheet, "pans")
    pen.line("-56 -60 56 -60", 4, SOFT)
    for x, radius, colour in ((-36, 18, COPPER), (2, 14, SLATE), (36, 11, COPPER)):
        _part(pen, union(box(x - 3, -60, 6, 28, 3), ellipse(x, radius - 36, radius)), lighter(colour, 0.2))
        pen.line(ellipse(x, radius - 36, radius - 5), 1.4, SOFT)
    pen = _prop(sheet, "sausages")
    pen.line("-50 -62 50 -62", 4, SOFT)
    for x, links, colour in ((-32, 3, ROSE), (0, 2, CREAM), (32, 3, ROSE)):
        for link in range(links):
            _part(pen, ellipse(x + link % 2 * 2, link * 19 - 50, 9 if colour == CREAM else 6.5, 10), colour)
    _shelf(pen := _prop(sheet, "cheese"))
    _part(pen, "-50 -6 -50 -24 -8 -36 -4 -6", BUTTER)
    pen.fill(union(ellipse(-36, -16, 4), ellipse(-18, -22, 3.4)), darker(BUTTER))
    for x in (6, 30):
        _part(pen, f"M{x} -6v-24q0 -6 6 -9v-11h7v11q6 3 6 9v24Z", MINT)
    pen = _prop(sheet, "barrel")
    _part(pen, "M-24 0Q-36 -33 -24 -66H24Q36 -33 24 0Z", WOOD)
    pen.line("M-28 -16H28M-28 -50H28", 4, SLATE)
    pen.line("M-10 -64Q-14 -33 -10 -2M10 -64Q14 -33 10 -2", 1.4, SOFT)


def sewer(sheet: Sheet) -> None:
    pen = _prop(sheet, "outfall")
    _part(pen, ellipse(0, -32, 32), SLATE)
    _part(pen, ellipse(0, -32, 24), "#4a5560")
    pen.fill(union(ellipse(-6, -32, 3, 4), ellipse(6, -32, 3, 4)), BUTTER)
    pen.line("M-13 -51v38M0 -55v46M13 -51v38", 3, SLATE)
    pen = _prop(sheet, "lifebuoy")
    with pen.solid(minus(ellipse(0, -28, 27), ellipse(0, -28, 13)), CREAM, 3, ink=SOFT):
        pen.line("M-30 -28H30M0 -58V2", 12, ROSE)
    pen = _prop(sheet, "lantern")
    pen.line("M0 -62V-48", 2.4, SOFT)
    _part(pen, box(-13, -42, 26, 34, 9), "#fff2a0")
    for y in (-48, -11):
        _part(pen, box(-15, y, 30, 8, 3), SLATE)
    pen.line("M-5 -40v29M5 -40v29", 1.6, SOFT)
    pen = _prop(sheet, "toadstools")
    for x, tall, wide, colour in ((-20, 44, 22, ROSE), (16, 26, 16, LILAC)):
        _part(pen, box(x - 5, -tall, 10, tall, 4), CREAM)
        _part(pen, f"M{x - wide} {8 - tall}a{wide} {wide} 0 0 1 {2 * wide} 0Z", colour)
        pen.fill(union(ellipse(x - 7, -tall, 3), ellipse(x + 6, -2 - tall, 2.5)), CREAM)


def dollhouse(sheet: Sheet) -> None:
    pen = _prop(sheet, "curtains")
    _part(pen, box(-30, -62, 60, 58, 4), "#bfe8f6")
    pen.line("M0 -60V-6M-28 -33H28", 3, CREAM)
    for flip in (False, True):
        with pen.at(flip=flip):
            _part(pen, "M-38 -66H-8Q-12 -38 -28 -28L-24 0H-38Z", ROSE)
    pen = _prop(sheet, "cuckoo")
    pen.line("M-7 -22v14M7 -22v20", 2, SOFT)
    _part(pen, "-19 -22 -19 -50 0 -66 19 -50 19 -22", WOOD)
    _part(pen, ellipse(0, -38, 11), CREAM)
    pen.line("M0 -45v7h5M-24 -46L0 -68L24 -46", 2.6, SOFT)
    pen = _prop(sheet, "bunting")
    for x, colour in zip(range(-48, 49, 24), (BUTTER, MINT, LILAC, ROSE, BUTTER), strict=True):
        top = -34 - x * x / 200
        _part(pen, [(x - 11, top + x / 9), (x + 11, top - x / 9), (x, top + 24)], colour)
    pen = _prop(sheet, "teddy")
    limbs = ((-16, -7, 9), (16, -7, 9), (-18, -27, 7), (18, -27, 7), (0, -20, 18))
    _part(pen, union(*(ellipse(*limb) for limb in limbs)), WOOD)
    _part(pen, union(ellipse(0, -48, 16), ellipse(-13, -61, 6), ellipse(13, -61, 6)), WOOD)
    pen.fill(union(ellipse(0, -43, 7, 5), ellipse(0, -18, 9)), CREAM)
    pen.line("M-6 -52v.1M6 -52v.1M0 -45v.1", 3.6, SOFT)


def _prop(sheet: Sheet, name: str) -> Pen:
    return sheet.sprite(name, line=1.8, largest=1.2)


def main() -> None:
    sheet = Sheet("bruce-rooms")
    for draw in (fixtures, granny, heights, restaurant, sewer, dollhouse):
        draw(sheet)
    sheet.save()


if __name__ == "__main__":
    main()
