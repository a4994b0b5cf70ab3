"""The buildings on Bruce's map. Each stands on its origin, with its depth receding up and to the right."""

from game.stage.colours import INK, WHITE, darker, faded, lighter
from tools.art import bruce_kit as kit
from tools.art.bruce_kit import BRASS, CREAM, GOLD, GREEN, IRON, RED, STEEL, TEAL, WATER, WOOD
from tools.art.pen import Pen
from tools.art.shapes import arc, box, ellipse, moved, union

GLASS = "#bfe8fa"
_DEPTH = (20, -14)


def _block(pen: Pen, left: float, top: float, width: float, colour: str, bottom: float = 0) -> None:
    (back, up), right = _DEPTH, left + width
    pen.flat([(right, top), (right + back, top + up), (right + back, bottom + up), (right, bottom)], darker(colour))
    pen.flat([(left, top), (left + back, top + up), (right + back, top + up), (right, top)], lighter(colour))
    pen.flat(box(left, top, width, bottom - top), colour)


def _gable(pen: Pen, half: float, eaves: float, peak: float, wall: str, roof: str) -> None:
    back, up = _DEPTH
    slope = [(0, peak), (back, peak + up), (half + 12 + back, eaves + up + 6), (half + 12, eaves + 6)]
    pen.flat(slope, darker(roof))
    pen.flat([(-half, eaves + 1), (0, peak), (half, eaves + 1)], wall)
    pen.tube([(-half - 9, eaves + 6), (0, peak), (half + 9, eaves + 6)], 12, roof, 1)


def _window(pen: Pen, x: float, y: float, width: float, height: float, tenant: int | None = None) -> None:
    with pen.solid(box(x - width / 2, y - height / 2, width, height, 5), GLASS if tenant is None else "#ffe9a8", 0):
        if tenant is None:
            pen.line([(x - width * 0.3, y + 3), (x - 2, y - height * 0.3)], 3, faded(WHITE, 0.9))
        else:
            with pen.at(x, y + height * 0.08, scale=height / 76):
                kit.tenant(pen, tenant)
    pen.flat(box(x - width / 2 - 4, y + height / 2 - 1, width + 8, 6, 3), CREAM, 0.8)


def _door(pen: Pen, x: float, height: float, colour: str) -> None:
    pen.toon(f"M{x - 18} 0v{18 - height}a18 18 0 0 1 36 0V0Z", colour, 4)
    pen.flat(ellipse(x + 9, -height * 0.42, 3), BRASS, 0.6)


def _bush(pen: Pen, x: float, blossom: str) -> None:
    with pen.solid(union(ellipse(x - 12, -9, 13, 11), ellipse(x, -16, 15), ellipse(x + 13, -9, 12, 11)), GREEN, 4, 0.9):
        for across, y in ((-13, -11), (-1, -22), (5, -9), (15, -13)):
            pen.fill(ellipse(x + across, y, 3), blossom)


def granny(pen: Pen) -> None:
    _block(pen, 38, -186, 22, "#c9705a", -120)
    _block(pen, -86, -104, 172, "#fbd9dc")
    for y in range(-90, -6, 15):
        pen.line([(-83, y), (83, y)], 1.2, "#e5aebb")
    _gable(pen, 86, -104, -180, "#fff0e2", "#9a7bd0")
    pen.flat("M0 -120C-24 -134 -12 -152 0 -142C12 -152 24 -134 0 -120Z", "#f2707f", 0.9)
    _window(pen, -36, -58, 70, 62, 0)
    _door(pen, 44, 76, TEAL)
    _bush(pen, -84, "#ff9ec4")
    _bush(pen, 96, GOLD)


def heights(pen: Pen) -> None:
    _block(pen, -84, -256, 168, "#f2c078")
    _block(pen, -90, -266, 180, "#d9785a", -252)
    pen.line("M-40 -272V-304M-54 -296h28M-50 -286h20")
    with pen.solid(box(24, -306, 44, 34, 8), STEEL, 5):
        pen.line("M24 -294h44M24 -284h44", 1.4, IRON)
    for x, y in ((-76, -56), (-50, -46), (34, -54), (58, -44)):
        pen.fill(box(x, y, 18, 7, 2), "#dfa35c")
    for row, y in enumerate((-218, -156, -94)):
        for column, x in enumerate((-52, 0, 52)):
            _window(pen, x, y, 42, 44, {(0, 2): 1, (1, 0): 2}.get((row, column)))
    _door(pen, 0, 54, "#3f8fdc")
    _bush(pen, -58, WHITE)
    _bush(pen, 58, WHITE)


def restaurant(pen: Pen) -> None:
    _block(pen, -76, -142, 148, "#fff0cf")
    _window(pen, -26, -50, 76, 62, 3)
    _door(pen, 44, 72, "#3e9e8c")
    scallops = (ellipse(x, -94, 12, 11) for x in range(-74, 72, 24))
    with pen.solid(union("-74 -128 70 -128 82 -94 -86 -94", *scallops), WHITE, 0):
        for x in range(-86, 72, 48):
            pen.fill([(x * 0.86, -128), ((x + 24) * 0.86, -128), (x + 24, -94), (x + 24, -80), (x, -80), (x, -94)], RED)
    pen.line("M-14 -148V-160M22 -148V-160", 4)
    with pen.at(4, -182):
        pen.toon("M-40 12H40Q40 28 24 28H-24Q-40 28 -40 12Z", "#e9a55a", 3)
        pen.flat(box(-43, 2, 86, 13, 6), "#84502f")
        pen.flat("M-44 -4H44q2 10 -9 8q-8 7 -17 0q-9 7 -18 0q-9 7 -18 0q-9 7 -17 0q-11 2 -9 -8Z", GREEN, 0.9)
        with pen.solid("M-41 -3C-41 -42 41 -42 41 -3Z", "#f2b263", 5):
            pen.line("M-20 -18l4 -2M0 -25h4M16 -16l4 2M-4 -13h4", 2.6, CREAM)


def sewer(pen: Pen) -> None:
    for x, y in ((-34, -142), (0, -158), (36, -140)):
        pen.tube(f"M{x} {y}q-8 -7 0 -14t0 -14t0 -14", 4, "#a5d94a", 0.7)
    mound = "M-76 0V-62C-76 -150 72 -150 72 -62V0Z"
    pen.flat(moved(mound, 14, -9), darker("#a08a92"))
    with pen.solid(mound, "#a08a92", 0):
        for row, y in enumerate(range(-128, 0, 17)):
            for x in range(-92 + row % 2 * 17, 80, 34):
                pen.fill(box(x, y, 30, 13, 3), "#b9a3a3" if (x + y) % 3 else "#ad8f8c")
    pen.toon(ellipse(-2, -56, 50), IRON, 5)
    with pen.solid(ellipse(-2, -56, 38), "#33243a", 0):
        for x in (-14, 10):
            pen.fill(ellipse(x, -64, 8, 10), GOLD)
            pen.fill(ellipse(x + 1, -63, 2.6, 6), INK)
    ooze = "M-32 -34Q-2 -44 28 -34Q22 -22 24 -10Q46 -8 44 0H-48Q-50 -8 -28 -10Q-26 -22 -32 -34Z"
    with pen.solid(ooze, "#9c7338", 3):
        pen.line("M-14 -28v14M8 -30v10", 3, "#c79d58")


def dollhouse(pen: Pen) -> None:
    _block(pen, -72, -186, 140, "#f79ac0")
    with pen.at(-2):
        _gable(pen, 70, -186, -250, "#ffe3ef", TEAL)
        pen.flat(ellipse(0, -208, 12), GLASS)
        pen.line("M-12 -208h24M0 -220v24", 1.8)
    papers = ("#fff0a8", "#cdeccf", "#d3e6fb", "#e6d5fa", "#ffd9c2", "#fff6e0")
    for room, paper in enumerate(papers):
        x, y = -64 + room % 2 * 65, -178 + room // 2 * 59
        with pen.solid(box(x, y, 59, 52, 3), paper, -4, 0.8, shade=darker(paper, 0.15)), pen.at(x + 30, y + 52):
            _furnish(pen, room)


def _furnish(pen: Pen, room: int) -> None:
    if room in (0, 3):
        with pen.at(0, -21, scale=0.62):
            kit.tenant(pen, 2 if room else 1)
    if room == 3:
        pen.flat("M-25 -12H25Q24 0 12 0H-12Q-24 0 -25 -12Z", WHITE, 0.7)
    elif room == 1:
        pen.flat("M-22 0V-28h5v14h39V0Z", RED, 0.7)
        pen.flat(ellipse(-9, -18, 8, 4), WHITE, 0.7)
    elif room in (2, 5):
        pen.flat("M-24 0v-10h12v-10h12v-10h12v-10h18V0Z", WOOD, 0.7)
    elif room == 4:
        with pen.at(0, -12, scale=0.8):
            kit.duck(pen)


def water_tower(pen: Pen) -> None:
    """Over the endless shift, because it never runs dry."""
    pen.tube("M-26 -6L20 -60L-18 -108M26 -6L-20 -60L18 -108", 3, WOOD, 0.7)
    pen.tube("M-28 -3L-19 -112M28 -3L19 -112", 7, WOOD)
    with pen.solid(box(-38, -182, 76, 72, 14), WATER, 7):
        pen.line(arc(0, -176, 44, 12, 0, 180), 2, faded(INK, 0.4))
        with pen.at(0, -138, scale=1.7):
            kit.drop(pen, WHITE)
    pen.toon("-46 -178 0 -212 46 -178", RED, 5)


BUILDINGS = (granny, heights, restaurant, sewer, dollhouse, water_tower)
