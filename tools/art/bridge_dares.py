"""The `bridge-marks` sheet, of stickers, dare props and crash causes, and the `bridge-book` sheet, of dare pictures."""

import math
from collections.abc import Callable

from game.stage.colours import BLUE, CARD, GREEN, INK, ORANGE, PENCIL, PURPLE, RED, WHITE, YELLOW, darker, faded
from game.stage.geometry import placed, star
from tools.art.pen import Pen
from tools.art.shapes import Shape, arc, box, curve, ellipse, minus, moved, thick, union
from tools.art.sheet import Sheet

SUNNY, BROWN, GREY, PINK = "#f0b41c", "#b0703a", "#8d8a93", "#f07f9b"
METALS = {"bronze": "#d98a4e", "silver": "#c3ccd9", "gold": "#ffcf45"}


def crayon(pen: Pen, shape: Shape, colour: str = WHITE) -> None:
    """A pencil outline, coloured in by hand."""
    pen.fill(shape, "#fffdf4")
    pen.fill(shape, faded(colour, 0.38))
    pen.hatch(shape, colour, 3.2, 1.9)
    pen.ink(shape, 1, PENCIL)


def pencil(pen: Pen, line: Shape, *, dashed: bool = False) -> None:
    pen.line(line, None, PENCIL, dash=(3, 6) if dashed else None)


def bike(pen: Pen, x: float, y: float, turn: float = 0, scale: float = 1, *, ridden: bool = True) -> None:
    """Round the point midway between its axles."""
    with pen.at(x, y, turn, scale):
        for wheel in (-13, 13):
            pen.flat(ellipse(wheel, 0, 8), CARD)
            pen.fill(ellipse(wheel, 0, 1.6), INK)
        pen.line("M-13 0L-6 -12H8L0 0ZM13 0L7 -18H3")
        if ridden:
            pen.flat("-2 -24 -19 -29 -16 -24 -20 -20", RED, 0.6)
            pen.line("M0 -3L1 -10L-7 -13L-2 -25M-3 -22L4 -18")
            pen.flat(ellipse(0, -31, 6), CARD)


def flier(pen: Pen, x: float, y: float, turn: float = 0) -> None:
    with pen.at(x, y, turn):
        pen.flat("5 0 -10 -12 -9 -7 -14 -5", RED, 0.6)
        pen.line("M7 0H-10L-23 -4M-10 0L-21 7M3 0L12 11L21 10")
        pen.flat(ellipse(13, -2, 6.5), CARD)


def ground(pen: Pen, left: float = -52, right: float = 52, y: float = 32) -> None:
    pen.hatch(box(left, y, right - left, 44 - y), faded(PENCIL, 0.7), 3.5, 1.1)
    pencil(pen, [(left, y), (right, y)])


def banks(pen: Pen, y: float = 14) -> None:
    ground(pen, -54, -26, y)
    ground(pen, 26, 54, y)
    pencil(pen, f"M-26 {y}V44M26 {y}V44")


def flag(pen: Pen, x: float, y: float) -> None:
    with pen.at(x, y):
        pen.flat(box(0, -34, 18, 12), CARD, 0.7)
        for across, down in ((0, 0), (12, 0), (6, 6)):
            pen.fill(box(across, down - 34, 6, 6), INK)
        pen.line("0 0 0 -35")


def face(pen: Pen, x: float, y: float) -> None:
    for side in (-7, 7):
        pen.fill(ellipse(x + side, y - 4, 1.7, 2.4), INK)
    pencil(pen, arc(x, y + 2, 8, 6, 20, 160))


def a_star(pen: Pen) -> None:
    crayon(pen, star(0, 1, 19, 9), SUNNY)


def sun(pen: Pen) -> None:
    for ray in range(10):
        pen.line(placed([(34, 0), (45, 0)], angle=ray * math.tau / 10), 3, ORANGE)
    crayon(pen, ellipse(0, 0, 27), SUNNY)
    face(pen, 0, 0)


def moon(pen: Pen) -> None:
    crayon(pen, minus(ellipse(0, 0, 30), ellipse(-16, -8, 25)), SUNNY)
    pencil(pen, arc(17, 0, 3.5, 3, 10, 170))
    pencil(pen, arc(8, 13, 6, 5, 20, 110))


def fish(pen: Pen) -> None:
    crayon(pen, "17 0 30 -10 27 0 30 10", BLUE)
    pen.tube("-12 0 18 0", 2, WHITE, 0.7)
    for rib, reach in ((-3, 11), (4, 9), (11, 6)):
        pen.tube(curve([(rib + 2, -reach), (rib - 1, 0), (rib + 2, reach)]), 2, WHITE, 0.7)
    crayon(pen, curve("-11 -11 -23 -8 -30 1 -22 9 -11 11"), BLUE)
    pen.line("M-22 -4l4 4m0 -4l-4 4", 1.6)


def hoop(pen: Pen) -> None:
    ring = ellipse(0, 0, 15, 50)
    pen.tube(ring, 6, WHITE)
    pen.line(ring, 6, RED, dash=(8, 20))


def cross(pen: Pen) -> None:
    crayon(pen, union(thick("-15 -15 15 15", 9), thick("15 -15 -15 15", 9)), RED)


def coin(pen: Pen) -> None:
    crayon(pen, ellipse(0, 0, 16), SUNNY)
    pen.flat(star(0, 0.5, 9, 4.2), CARD, 0.6, PENCIL)


def balloon(pen: Pen, colour: str = WHITE) -> None:
    pencil(pen, curve("0 58 -5 70 4 82 -3 96"))
    crayon(pen, "0 50 -7 60 7 60", colour)
    crayon(pen, ellipse(0, 0, 51), colour)
    pencil(pen, arc(0, 0, 40, 40, 200, 240))


def stop(pen: Pen) -> None:
    pencil(pen, "0 20 0 44")
    crayon(pen, placed(star(0, 0, 24, 24, 4), angle=math.pi / 8), RED)
    pen.flat(box(-13, -4, 26, 8, 2), WHITE, 0.6, PENCIL)


def parking(pen: Pen) -> None:
    crayon(pen, box(-20, -20, 40, 40, 6), BLUE)
    pen.tube("M-6 12V-11H2C12 -11 12 3 2 3H-6", 4, WHITE, 0.6)


def pillow(pen: Pen) -> None:
    crayon(pen, "M-34 -15Q0 -6 34 -15Q27 0 34 15Q0 22 -34 15Q-27 0 -34 -15Z", PINK)
    pencil(pen, "M-12 0Q0 6 12 0")


def sheep(pen: Pen) -> None:
    pen.line("M-10 8V19M8 8V19", 3)
    crayon(
        pen,
        union(ellipse(0, 0, 16, 10), *(ellipse(x, y, 7.5) for x, y in ((-15, 0), (-7, -8), (5, -8), (-7, 6), (6, 6)))),
    )
    pen.flat(ellipse(17, -5, 7.5, 6), PENCIL, 0.6)
    pen.fill(ellipse(19, -6.5, 1.7), WHITE)


def storm(pen: Pen) -> None:
    crayon(pen, "2 14 -10 32 -1 32 -6 48 13 26 4 26 11 14", SUNNY)
    crayon(
        pen, union(ellipse(-26, 3, 19, 15), ellipse(-2, -11, 25, 24), ellipse(27, 2, 19, 16), box(-26, 0, 52, 18)), GREY
    )
    pen.line("M-14 -10L-5 -6M12 -10L3 -6M-8 8Q-1 2 6 8", 2.2)


PROPS: dict[str, Callable[[Pen], None]] = {
    draw.__name__.removeprefix("a_"): draw
    for draw in (a_star, sun, moon, fish, hoop, cross, coin, balloon, stop, parking, pillow, sheep, storm)
}


def stickers(sheet: Sheet) -> None:
    rosette = curve(star(0, 0, 22, 19, 11), closed=True)
    for name, colour in METALS.items():
        pen = sheet.sprite(name, line=1.8, largest=2.2, wobble=0.15)
        pen.shadow(ellipse(0, 0, 25), 1.5, 2.5, 0.35, 1.5)
        pen.flat(ellipse(0, 0, 25.5), WHITE, 0.4, faded(PENCIL, 0.5))
        pen.toon(rosette, colour, 3)
        pen.flat(star(0, 0.8, 13.5, 6.4), "#fffdf0", 0.8, darker(colour, 0.6))
        pen.line(arc(0, 0, 16.5, 16.5, 200, 235), 2, faded(WHITE, 0.85))
    pen = sheet.sprite("no-sticker", largest=2.2)
    pen.line(ellipse(0, 0, 22), 1.6, faded(PENCIL, 0.5), dash=(4, 5))
    pen.ink(star(0, 0.8, 12, 5.8), 0.5, faded(PENCIL, 0.35))


def icons(sheet: Sheet) -> None:
    def icon(name: str) -> Pen:
        return sheet.sprite(name, line=2.2, largest=2.2, wobble=0.15)

    pen = icon("book")
    pen.flat(box(-10, -13, 25, 29, 2), WHITE, 0.8)
    pen.toon(box(-12, -16, 25, 29, 3), BLUE, 2)
    pen.flat(star(2, -1, 8, 3.8), YELLOW, 0.5)
    for y in (-10, -2, 6):
        pen.line(f"-16 {y} -9 {y}", 2.2)
    pen = icon("letter")
    pen.flat(box(-15, -10, 30, 21, 2), WHITE)
    pen.line("-14 -9 0 3 14 -9", 1.8)
    pen.flat(ellipse(0, 3, 3.6), RED, 0.6)
    pen = icon("camera")
    pen.flat(box(-8, -14, 12, 7, 2), GREY)
    pen.toon(box(-15, -9, 30, 21, 4), RED, 2)
    pen.flat(ellipse(0, 1.5, 7), WHITE)
    pen.fill(ellipse(0, 1.5, 3), INK)
    pen = icon("pens")
    for turn, colour in ((-22, BLUE), (20, RED), (0, GREEN)):
        with pen.at(0, 12, turn):
            pen.flat("-3.5 0 -3.5 -22 0 -29 3.5 -22 3.5 0", colour, 0.8)
    pen.toon(box(-11, 0, 22, 15, 3), YELLOW, 2)
    pen = sheet.sprite("marker-colour")  # white, to be tinted and laid over the marker's green
    pen.toon("0 0 3 -4 13 -6 28 -11 28 11 13 6 3 4", WHITE, 2, 0.9)
    pen.toon(box(104, -13, 26, 26, 6), WHITE, 4)
    pen.line(curve("42 1 52 -4 61 3 71 -4 80 3 90 -2"), 5, WHITE)


def causes(sheet: Sheet) -> None:
    def cause(name: str) -> Pen:
        return sheet.sprite(f"cause-{name}", line=2.2, largest=1.5)

    pen = cause("pit")
    banks(pen, -6)
    bike(pen, -6, 22, 62, 0.85)
    pen.line("M-16 -34Q4 -34 6 -10M-1 -17L6 -9L12 -18", 3, RED)
    pen = cause("flip")
    ground(pen)
    bike(pen, 4, 2, -125)
    pen.line("M38 6Q36 -36 -14 -30M-5 -38L-15 -30L-5 -23", 3, RED)
    pen = cause("impact")
    ground(pen)
    pen.line("30 30 30 -32", 7, GREEN)
    pen.flat(star(24, 14, 21, 10, 7), YELLOW, 0.8, RED)
    bike(pen, 0, 17, 20)
    pencil(pen, "M-48 0H-30M-52 10H-32M-46 20H-32")
    pen = cause("stuck")
    pen.line(curve("-48 -4 -30 24 0 34 28 24 42 -26"), 6, GREEN)
    bike(pen, -2, 21)
    pen.line("M-26 -28H14M-19 -34L-27 -28L-19 -22M7 -34L15 -28L7 -22", 3, RED)
    pen = cause("timeout")
    crayon(pen, "M-20 -32H20Q20 -10 4 0Q20 10 20 32H-20Q-20 10 -4 0Q-20 -10 -20 -32Z")
    crayon(pen, "M-18 32Q-14 16 0 13Q14 16 18 32Z", SUNNY)
    pen.line("M-25 -33H25M-25 33H25", 5, RED)


def _at(pen: Pen, draw: Callable[[Pen], None], x: float, y: float, scale: float = 1, turn: float = 0) -> None:
    with pen.at(x, y, turn, scale):
        draw(pen)


def join_the_dots(pen: Pen) -> None:
    pencil(pen, curve("-52 26 -34 4 -8 -22 14 16 38 -16"), dashed=True)
    for x, y in ((-34, 6), (-8, -24), (14, 20), (40, -16)):
        _at(pen, a_star, x, y, 0.78, x)


def big_air(pen: Pen) -> None:
    crayon(pen, union(ellipse(14, 30, 15, 10), ellipse(30, 24, 14), ellipse(44, 31, 11, 9)), "#a9d4f0")
    pencil(pen, curve("-52 38 -42 14 -24 -4"), dashed=True)
    bike(pen, 4, -4, -20, 1.15)


def fish_bones(pen: Pen) -> None:
    pen.line("-50 -8 -2 -40", 4, BROWN)
    pencil(pen, "M-2 -40Q22 -38 22 -8C22 2 10 2 11 -6")
    _at(pen, fish, 6, 22, 1.35, 6)


def short_change(pen: Pen) -> None:
    with pen.at(-6, 0, -40):
        crayon(pen, "-30 0 -8 -13 -8 13", "#e9c48b")
        pen.fill("-30 0 -21 -5 -21 5", INK)
        crayon(pen, box(-8, -13, 22, 26), GREEN)
        crayon(pen, box(14, -13, 15, 26, 4), PINK)
    _at(pen, coin, 34, 24, 0.8)


def high_five(pen: Pen) -> None:
    _at(pen, sun, 20, -8, 0.75)
    bike(pen, -26, 26, -35)


def slowcoach(pen: Pen) -> None:
    crayon(pen, "M-48 34Q-30 22 14 20Q20 -6 32 -4Q46 0 38 22Q36 34 20 34Z", GREEN)
    crayon(pen, ellipse(-10, 2, 26), ORANGE)
    pencil(pen, [(t * 0.19 * math.cos(t / 9) - 10, t * 0.19 * math.sin(t / 9) + 2) for t in range(0, 120, 2)])
    for x in (25, 42):
        pencil(pen, [(32, -4), (x, -20)])
        pen.flat(ellipse(x, -23, 4.5), WHITE, 0.8)
        pen.fill(ellipse(x + 1, -23, 1.7), INK)


def kangaroo(pen: Pen) -> None:
    pencil(pen, "M-54 38Q-42 8 -30 38Q-18 16 -8 38", dashed=True)
    body = curve(
        "-42 -4 -16 -2 2 -16 20 -18 24 -28 21 -42 30 -33 38 -31 50 -22 36 -16 28 4 12 14 10 24 32 30 28 35 0 31 -8 12",
        closed=True,
    )
    crayon(pen, body, ORANGE)
    pencil(pen, "M26 -4L38 2M10 0Q18 8 25 2")
    pen.fill(ellipse(37, -25, 1.8), INK)


def hoops(pen: Pen) -> None:
    for x, y, turn in ((-38, 10, -20), (40, 10, 20), (0, -4, 0)):
        _at(pen, hoop, x, y, 0.62, turn)
    bike(pen, 0, 6, 0, 0.8)


def bullseye(pen: Pen) -> None:
    for radius, colour in ((44, RED), (30, WHITE), (15, RED)):
        crayon(pen, ellipse(4, 22, radius, radius * 0.42), colour)
    pencil(pen, "M-50 -10Q-14 -66 4 14", dashed=True)
    pen.line("-6 4 4 18 10 2", 3)


def feather(pen: Pen) -> None:
    crayon(pen, "M-30 26Q-34 -6 -8 -22L-4 -12L2 -28Q24 -38 48 -34Q44 -12 30 2L18 2L22 10Q0 30 -30 26Z", "#7cc6ee")
    pencil(pen, "M-44 40Q-6 -4 36 -26M-10 6L-12 -8M2 -4L16 -3M14 -13L14 -25")


def pole_vault(pen: Pen) -> None:
    ground(pen)
    flag(pen, 14, 32)
    pencil(pen, curve("-50 26 -36 -2 -16 -16"), dashed=True)
    bike(pen, 14, -16, -6, 0.8)


def wet_paint(pen: Pen) -> None:
    crayon(pen, "M-50 36Q-40 24 -10 30Q30 22 50 34Q30 46 0 40Q-30 46 -50 36Z", GREEN)
    crayon(pen, box(-24, -22, 46, 52, 4), GREY)
    crayon(pen, "M-26 -24H24V-6Q18 0 14 -8Q12 14 5 10Q2 6 2 -8Q-6 -2 -10 -10Q-14 4 -20 0Q-24 -4 -26 -10Z", GREEN)
    pencil(pen, arc(-1, -22, 24, 20, 180, 360))


def home_bank(pen: Pen) -> None:
    ground(pen, -54, 4, 24)
    pencil(pen, "M4 24V44")
    crayon(pen, box(-44, -6, 36, 30), SUNNY)
    crayon(pen, "-51 -6 -26 -30 -1 -6", RED)
    crayon(pen, box(-31, 7, 11, 17), BLUE)
    pencil(pen, "M4 -14Q32 -44 50 14", dashed=True)
    pencil(pen, "41 7 50 17 55 4")


def basement(pen: Pen) -> None:
    crayon(pen, "M-50 -22H-32V-6H-14V10H4V26H50V40H-50Z", BROWN)
    pencil(pen, "M28 -42V-20")
    crayon(pen, ellipse(28, -10, 10), SUNNY)
    pencil(pen, "M12 -8H7M44 -8H50M39 2L43 7M17 2L14 5M28 6V11")


def late_catch(pen: Pen) -> None:
    fingers = (thick([(4 + x * 0.5, 22), (8 + x, y)], 13) for x, y in ((-24, 8), (-4, -6), (10, -8), (24, -3), (34, 8)))
    crayon(pen, union(ellipse(10, 24, 22, 17), *fingers), BROWN)
    pencil(pen, curve("-54 -36 -44 -34 -34 -28"), dashed=True)
    crayon(pen, ellipse(-22, -22, 11))
    pen.line(arc(-33, -22, 9, 9, -50, 50), 1.6, RED)


def pancake(pen: Pen) -> None:
    pen.line("22 24 54 14", 7, PENCIL)
    crayon(pen, "M-46 20H26L18 36H-38Z", GREY)
    crayon(pen, moved(ellipse(0, 0, 30, 9), -8, -24, -12), SUNNY)
    pencil(pen, "M-26 8V-4M-10 10V-6M6 6V-8")


def treasure(pen: Pen) -> None:
    crayon(pen, "M-32 -2L-38 -26Q0 -46 38 -26L32 -2Z", BROWN)
    for x, y in ((-18, -4), (18, -3), (0, -9)):
        _at(pen, coin, x, y, 0.75)
    crayon(pen, box(-36, 0, 72, 36, 3), BROWN)
    crayon(pen, box(-7, 0, 14, 16, 3), SUNNY)


def colouring(pen: Pen) -> None:
    _at(pen, balloon, -12, -14, 0.56)
    pen.line("-32 -26 -14 -38 -35 -12 -2 -35 -30 0 6 -26", 4.5, GREEN)
    with pen.at(8, -18, 42):
        crayon(pen, "0 0 13 -7 56 -7 56 7 13 7", GREEN)


def flat_out(pen: Pen) -> None:
    crayon(pen, "-4 6 -52 -2 -38 10 -54 18 -36 21 -46 32 -4 28", ORANGE)
    bike(pen, 18, 22, 0, 1.45)
    pencil(pen, "M-50 -26H-20M-42 -14H-16")


def wheelie(pen: Pen) -> None:
    ground(pen)
    bike(pen, 8, 9, -36, 1.4)
    pencil(pen, "M-50 14H-32M-46 24H-26")


def glued(pen: Pen) -> None:
    with pen.at(-14, 4, 24):
        crayon(pen, "-7 18 7 18 0 38", ORANGE)
        crayon(pen, box(-17, -38, 34, 56, 8))
        crayon(pen, box(-17, -22, 34, 24), BLUE)
    crayon(pen, "M-30 40Q-10 30 12 33Q34 26 52 38Q20 46 -30 40Z", SUNNY)
    bike(pen, 28, 25, 0, 0.8)


def rodeo(pen: Pen) -> None:
    _at(pen, sheep, 10, 20, 1.2)
    pen.tube(moved(ellipse(0, 0, 32, 10), 10, -26, -8), 2, BROWN, 0.5)
    pen.tube(curve("-21 -21 -40 -12 -36 12 -52 30"), 2, BROWN, 0.5)


def stop_sign(pen: Pen) -> None:
    ground(pen)
    _at(pen, stop, 28, -16, 1.05)
    bike(pen, -24, 20, 14)


def earthquake(pen: Pen) -> None:
    crayon(pen, "-54 16 -10 26 -2 32 -8 36 -2 44 -54 44", BROWN)
    crayon(pen, "54 16 10 26 8 32 2 36 6 44 54 44", BROWN)
    bike(pen, 0, 14, 0, 1.15)
    pen.line("M-32 6L-46 -4M-30 -8L-38 -22M32 6L46 -4M30 -8L38 -22", 3, ORANGE)


def special_delivery(pen: Pen) -> None:
    ground(pen)
    flag(pen, 34, 32)
    bike(pen, -34, 19, 170, 0.85, ridden=False)
    pencil(pen, curve("-38 4 -32 -14 -22 -22"), dashed=True)
    flier(pen, 8, -26, 6)


def parking_space(pen: Pen) -> None:
    crayon(pen, union(ellipse(-30, 30, 22, 11), ellipse(0, 30, 24, 13), ellipse(30, 30, 22, 11)), "#a9d4f0")
    pencil(pen, "30 0 30 22")
    _at(pen, parking, 30, -18, 0.9)
    bike(pen, -18, 11)


def over_the_moon(pen: Pen) -> None:
    _at(pen, moon, 8, 14, 0.95)
    flier(pen, -4, -30, -8)
    for x, y in ((-40, 10), (46, -26)):
        _at(pen, a_star, x, y, 0.42)


def bedtime(pen: Pen) -> None:
    _at(pen, pillow, -4, 18, 1.3)
    crayon(pen, ellipse(-8, 2, 14))
    pencil(pen, "M-17 0Q-14 4 -11 0M-5 0Q-2 4 1 0M-10 9H-6")
    pen.line("M12 -18H21L12 -9H21M28 -38H43L28 -23H43", 2.6, BLUE)


def on_the_dot(pen: Pen) -> None:
    pencil(pen, "M-18 28L-26 40M18 28L26 40")
    for side in (-1, 1):
        crayon(pen, moved(ellipse(0, 0, 14, 9), side * 23, -27, side * 38), SUNNY)
    crayon(pen, ellipse(0, 4, 32), RED)
    crayon(pen, ellipse(0, 4, 24))
    pen.line("0 -14 0 4 14 4", 3)


def grand_finale(pen: Pen) -> None:
    pen.line(union(ellipse(-24, -16, 12), ellipse(24, -16, 12)), 3, PENCIL)
    crayon(pen, union("M-24 -36H24Q26 6 5 12V26H-5V12Q-26 6 -24 -36Z", box(-18, 25, 36, 13, 3)), SUNNY)
    pen.flat(star(0, -14, 12, 5.5), CARD, 0.7, PENCIL)
    for x, y, colour in ((-46, -32, RED), (46, -30, BLUE), (-40, 18, PURPLE), (42, 16, GREEN)):
        pen.fill(star(x, y, 8, 3, 4), colour)


PICTURES: dict[str, Callable[[Pen], None]] = {
    "join-the-dots": join_the_dots, "big-air": big_air, "fish-bones": fish_bones, "short-change": short_change,
    "sun": high_five, "slowcoach": slowcoach, "kangaroo": kangaroo, "hoops": hoops, "bullseye": bullseye,
    "feather": feather, "pole-vault": pole_vault, "wet-paint": wet_paint, "home-bank": home_bank,
    "basement": basement, "late-catch": late_catch, "pancake": pancake, "treasure": treasure, "colouring": colouring,
    "flat-out": flat_out, "wheelie": wheelie, "glued": glued, "rodeo": rodeo, "stop-sign": stop_sign,
    "earthquake": earthquake, "special-delivery": special_delivery, "parking": parking_space, "moon": over_the_moon,
    "bedtime": bedtime, "on-the-dot": on_the_dot, "grand-finale": grand_finale,
}  # fmt: skip


def main() -> None:
    marks = Sheet("bridge-marks")
    for draw in (stickers, icons, causes):
        draw(marks)
    for name, prop in PROPS.items():
        prop(marks.sprite(name, line=2.3))
    marks.save()
    book = Sheet("bridge-book")
    for name, picture in PICTURES.items():
        picture(book.sprite(f"dare-{name}", line=2, largest=1.1))
    book.save()


if __name__ == "__main__":
    main()
