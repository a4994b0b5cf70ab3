"""The `bridge-marks` sheet: stickers, dare props and the causes of crashes."""

from collections.abc import Callable

from game.stage.colours import BLUE, GREEN, INK, PENCIL, RED, WHITE, YELLOW, darker, faded
from game.stage.geometry import star
from tools.art.bridge_doodles import (
    GREY,
    SUNNY,
    a_star,
    balloon,
    banks,
    bike,
    coin,
    crayon,
    cross,
    fish,
    ground,
    hoop,
    moon,
    parking,
    pencil,
    pillow,
    sheep,
    stop,
    storm,
    sun,
)
from tools.art.pen import Pen
from tools.art.shapes import arc, box, curve, ellipse
from tools.art.sheet import Sheet

METALS = {"bronze": "#d98a4e", "silver": "#c3ccd9", "gold": "#ffcf45"}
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


def main() -> None:
    marks = Sheet("bridge-marks")
    for draw in (stickers, icons, causes):
        draw(marks)
    for name, prop in PROPS.items():
        prop(marks.sprite(name, line=2.3))
    marks.save()


if __name__ == "__main__":
    main()
