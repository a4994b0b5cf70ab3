"""The `bridge-book` sheet: a picture for each dare."""

import math
from collections.abc import Callable

from game.stage.colours import BLUE, CARD, GREEN, INK, ORANGE, PENCIL, PURPLE, RED, WHITE
from game.stage.geometry import star
from tools.art.bridge_doodles import (
    BROWN,
    GREY,
    PINK,
    SUNNY,
    a_star,
    balloon,
    bike,
    coin,
    crayon,
    fish,
    flag,
    flier,
    ground,
    hoop,
    moon,
    parking,
    pencil,
    pillow,
    sheep,
    stop,
    sun,
)
from tools.art.pen import Pen
from tools.art.shapes import arc, box, curve, ellipse, moved, thick, union
from tools.art.sheet import Sheet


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
    book = Sheet("bridge-book")
    for name, picture in PICTURES.items():
        picture(book.sprite(f"dare-{name}", line=2, largest=1.1))
    book.save()


if __name__ == "__main__":
    main()
