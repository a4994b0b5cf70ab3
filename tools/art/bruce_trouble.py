"""The `bruce-trouble` sheet: everything that goes wrong with a pipe, and the marks that call attention to it."""

import math
from itertools import pairwise
from typing import NamedTuple

from game.stage.colours import INK, WHITE, darker, faded, lighter
from game.stage.geometry import Point, star
from tools.art import bruce_kit as kit
from tools.art.bruce_kit import BRASS, COPPER, CREAM, DEEP, FOAM, GOLD, GREASE, GREEN, HOT, ORANGE, RED
from tools.art.pen import Pen
from tools.art.shapes import Path, arc, box, ellipse, moved, thick, union
from tools.art.sheet import Sheet

_CROWN = (
    "M-14 8Q-30 -8 -58 -10Q-72 -14 -64 -24Q-56 -30 -34 -24Q-40 -40 -54 -50Q-60 -64 -45 -62Q-30 -56 -20 -40"
    "Q-19 -56 -24 -70Q-22 -84 -10 -76Q-2 -64 1 -44Q10 -58 20 -72Q32 -80 34 -66Q28 -52 24 -36Q38 -48 54 -50"
    "Q68 -46 58 -35Q44 -30 36 -18Q52 -18 64 -10Q70 2 56 2Q34 -2 14 10Z"
)


class Liquid(NamedTuple):
    colour: str
    shade: str
    foam: str
    ink: str


WATER = Liquid(kit.WATER, kit.COLD, FOAM, DEEP)
SEWAGE = Liquid("#bb8d44", "#9c7338", "#e3c480", "#4a3018")
FAT = Liquid(GREASE, "#dba022", CREAM, INK)


def jet(start: Point, bend: Point, end: Point, first: float, last: float) -> Path:
    """A curved tongue of liquid that swells from one width to another."""
    a, b, c = (complex(*point) for point in (start, bend, end))
    shares = [step / 40 for step in range(41)]
    spine = [(1 - t) ** 2 * a + 2 * t * (1 - t) * b + t * t * c for t in shares]
    widths = [first + (last - first) * t**1.3 for t in shares]
    sides = [(after - at) / abs(after - at) * 0.5j for at, after in pairwise(spine)]
    offsets = [side * width for side, width in zip([*sides, sides[-1]], widths, strict=True)]
    rim = [at + offset for at, offset in zip(spine, offsets, strict=True)]
    rim += [c + offsets[-1] * 1j ** (-step / 5) for step in range(1, 10)]
    rim += [at - offset for at, offset in zip(spine[::-1], offsets[::-1], strict=True)]
    return union([(point.real, point.imag) for point in rim])


def crown(pen: Pen, liquid: Liquid = WATER) -> None:
    pen.toon(_CROWN, liquid.colour, 4, shade=liquid.shade, ink=liquid.ink)
    pen.fill(moved(_CROWN, scale=0.6), liquid.foam)
    pen.fill(star(0, 2, 24, 14, 9), lighter(liquid.foam, 0.5))


def fountain(pen: Pen, liquid: Liquid = WATER) -> None:
    arcs = (((-10, -46), (-40, -34)), ((0, -36), (-6, -54)), ((14, -52), (40, -38)))
    jets = union(*(jet((0, 0), bend, end, 4, 12) for bend, end in arcs))
    pen.toon(jets, liquid.colour, 2, 0.85, shade=liquid.shade, ink=liquid.ink)
    pen.line("M-16 -35Q-25 -40 -35 -37M-2 -33L-5 -48M17 -39Q26 -44 36 -41", 2.4, liquid.foam)


def splash(pen: Pen, liquid: Liquid = WATER) -> None:
    tips = ((-56, -8), (-42, -26), (-20, -25), (0, -16), (22, -27), (44, -24), (58, -6))
    foam = union(*(jet((x * 0.3, 4), (x * 0.55, y * 1.1), (x, y), 16, 10) for x, y in tips), ellipse(0, 3, 46, 9))
    pen.toon(foam, lighter(liquid.foam, 0.3), 3, 0.9, shade=lighter(liquid.colour, 0.4), ink=liquid.ink)


def puddle(pen: Pen, liquid: Liquid = WATER) -> None:
    shape = "M-42 1q4 -8 30 -7q40 -4 52 4q4 9 -32 9q-46 3 -50 -6Z"
    pen.toon(shape, liquid.colour, 2, 0.75, shade=liquid.shade, ink=liquid.ink)
    pen.line("M-26 -1h14M12 1h8", 2, liquid.foam)


def cloud(pen: Pen) -> None:
    lobes = ((24, 4, 17), (0, 10, 22), (-4, -14, 20), (-27, -6, 16), (-26, 14, 13), (19, -15, 13))
    pen.toon(union(*(ellipse(*lobe) for lobe in lobes)), WHITE, 5, 0.85, shade="#d9d6ee", ink="#6f6896")
    pen.line("M-14 8a9 9 0 1 1 13 -9M9 14a8 8 0 0 0 14 -6", 2.4, "#b4aed6")


def rust(pen: Pen) -> None:
    blots = ((-8, -6, 11, 8), (6, 3, 13, 10), (-13, 7, 7, 6), (17, -8, 6, 5), (3, 15, 3, 7), (-24, -7, 3, 3))
    pen.fill(union(*(ellipse(*blot) for blot in blots), ellipse(26, 7, 3)), "#7e3520")
    for fleck in ((-8, -6, 5, 3.5), (8, 4, 6, 4), (-12, 8, 2.4, 2), (17, -8, 2, 2)):
        pen.fill(ellipse(*fleck), "#c4561f")


def tape(pen: Pen) -> None:
    for x, turn in ((-13, 10), (13, 8), (0, -16)):
        with pen.at(x, 0, turn), pen.solid(box(-7, -21, 14, 42, 3), "#cfd2dc", 3, 0.8):
            pen.line("-2 -15 -2 -5", 2, WHITE)


def tape_end(pen: Pen) -> None:
    pen.toon("M5 -1Q11 17 25 17L23 22L27 25L24 29Q1 27 -5 1Z", "#cfd2dc", 2, 0.8)


def stink(pen: Pen) -> None:
    for width, colour in ((7, "#3f6b2a"), (3.6, "#a5d94a")):
        pen.line("M0 21q-8 -7 0 -14t0 -14t0 -14", width, colour)


def fly(pen: Pen) -> None:
    for x, y, turn in ((-6, -10, -35), (3, -12, 15)):
        pen.flat(moved(ellipse(0, 0, 5.5, 9), x, y, turn), FOAM, 0.6)
    pen.line("M-4 6l-2 6M2 7l1 5", 1.8)
    pen.flat(ellipse(0, 0, 10, 7.5), "#4a4468", 0.7)
    for x in (-10, -3):
        pen.flat(ellipse(x, -3, 4.6), WHITE, 0.5)
        pen.fill(ellipse(x - 0.8, -2.4, 1.9), INK)
    pen.line("M-8 3.5q3 2.5 6 0", 1.3, WHITE)


def flame(pen: Pen) -> None:
    pen.fill("M0 -30C3 -21 13 -18 12 -8C11 5 -12 5 -12 -8C-12 -13 -8 -16 -7 -20L-4 -16Q-3 -24 0 -30Z", HOT)
    pen.fill("M0 -16C7 -8 7 0 0 0C-7 0 -6 -8 0 -16Z", GOLD)


def bolt(pen: Pen) -> None:
    pen.flat("4 -16 -9 3 -1 3 -4 16 9 -4 1 -4", GOLD, 0.8)


def damage(sheet: Sheet) -> None:
    def sprite(name: str) -> Pen:
        return sheet.sprite(name, line=2.8, largest=1.3)

    for draw in (cloud, rust, tape, tape_end, stink, fly, flame, bolt):
        draw(sprite(draw.__name__.replace("_", "-")))
    sprite("hole-1").line("M-5 -11l5 6l-4 5l6 4l-1 9", 3.4)
    sprite("hole-2").flat("-3 -15 6 -8 2 -3 9 3 2 8 3 15 -6 7 -3 2 -9 -3 -3 -8", "#3b2440", 0.8)
    sprite("gap").flat(box(-17, -15, 34, 30, 6), "#3b2440")
    for name, metal in (("copper", COPPER), ("iron", "#737b9e")):
        pen = sprite(f"torn-{name}")
        for side in (-1, 1):
            with pen.at(side * 19, flip=side < 0):
                pen.toon("10 -16 -2 -24 2 -11 -7 -7 1 -1 -7 6 2 10 -2 23 10 16", metal, 2, 0.85)
    pen = sprite("patch")
    with pen.solid(star(0, 0, 18, 18, 3), BRASS, 3, 0.85):
        pen.flat(ellipse(0, 0, 8), lighter(BRASS), 0.5, darker(BRASS, 0.5))
    pen = sprite("overflow")
    ooze = (
        "M-46 -26Q-44 -40 -26 -36Q-16 -46 2 -40Q22 -46 32 -36Q48 -38 48 -24V-10a5 5 0 0 1 -10 0Q35 -20 29 -16v6"
        "a5 5 0 0 1 -10 0Q13 -22 -14 -18Q-26 -18 -27 -4V20Q-26 30 -38 30Q-48 30 -46 16Z"
    )
    with pen.solid(ooze, GREASE, 3, 0.9, shade=FAT.shade):
        pen.line("M-39 -22v30M-22 -31h18", 3.2, CREAM)
    pen = sprite("dribble")
    pen.toon("M-12 0Q-5 2 -5 8V17a5 5 0 0 0 10 0V8Q5 2 12 0Z", GREASE, 2, 0, shade=FAT.shade)
    pen.line("M-12 0Q-5 2 -5 8V17a5 5 0 0 0 10 0V8Q5 2 12 0", 2)
    sprite("lump").toon(ellipse(0, 0, 27, 25), "#8a6cab", 5)
    with (pen := sprite("bulge")).clip(ellipse(0, 0, 46, 36)):  # the clog without its necks, for a pipe that lies flat
        pen.fill(ellipse(0, 0, 46, 36), "#a873c0")
        with pen.at(scale=1.25):
            kit.clog(pen)
    pen.ink(ellipse(0, 0, 46, 36))
    pen = sprite("impeller")
    for turn in range(0, 360, 90):
        pen.fill(moved("M0 0Q-8 -7 0 -14Q7 -9 0 0Z", turn=turn), CREAM)
    pen.fill(ellipse(0, 0, 3.2), BRASS)
    pen = sprite("shudder")
    for turn in (0, 180):
        pen.line(arc(0, 0, 50, 50, turn - 18, turn + 18))
        pen.line(arc(0, 0, 57, 57, turn - 9, turn + 9))
    for name, liquid in (("water", WATER), ("sewage", SEWAGE), ("grease", FAT)):
        kit.drop(sprite(f"drop-{name}"), liquid.colour, liquid.ink)
        with (pen := sprite(f"fleck-{name}")).at(turn=-90, scale=0.8):
            kit.drop(pen, liquid.colour, liquid.ink)
        for pour in (puddle,) if liquid is FAT else (puddle, crown, fountain, splash):
            pour(sprite(f"{pour.__name__}-{name}"), liquid)


def marks(sheet: Sheet) -> None:
    def sprite(name: str) -> Pen:
        return sheet.sprite(name, line=2.6, largest=1.3)

    badge = union(ellipse(0, 0, 30), "26 -11 46 0 26 11")
    sprite("badge-ready").flat(badge, GREEN)
    for pips, colour in enumerate((GOLD, ORANGE, RED), 1):
        sprite(f"badge-{pips}").flat(badge, colour)
        pen = sprite(f"pips-{pips}")
        pen.flat(box(-26, -9.5, 52, 19, 9.5), CREAM, 0.85)
        for pip in range(3):
            paints = (colour, 0.7, INK) if pip < pips else ("#e6dcc6", 0.6, "#a99c94")
            pen.flat(ellipse(pip * 15 - 15, 0, 5.6), *paints)
    for tool, colour in ((kit.wrench, WHITE), (kit.plunger, "#f6e6f0"), (kit.mop, "#c4ead8")):
        pen = sheet.sprite(f"needs-{tool.__name__}", line=1.8, largest=1.3)
        pen.fill(ellipse(0, 0, 23), colour)
        with pen.at(0, 1, 42, 0.35):
            tool(pen)
    pen = sprite("warning")
    pen.toon(union(thick("0 -13 14 11 -14 11 0 -13", 7), "0 -13 14 11 -14 11"), GOLD, 2, shade="#f2a626")
    pen.line("M0 -7v9M0 8v.1", 4)
    pen = sprite("no-flow")
    pen.flat(ellipse(0, 0, 15), CREAM, 0.85)
    kit.drop(pen)
    pen.line("-10 10 10 -10", 3.4, RED)
    with (pen := sprite("arrow")).solid("0 0 -21 -23 -9 -23 -9 -42 9 -42 9 -23 21 -23", GOLD, 3, shade="#f2a626"):
        pen.line("-4 -36 -4 -22", 2.6, WHITE)
    pen = sprite("halo")
    pen.line(ellipse(0, 0, 41), 17, faded("#fff2a0", 0.5))
    for radius, width, colour in ((38, 6.5, WHITE), (38, 3, GOLD), (49, 3.5, faded(WHITE, 0.85))):
        pen.line(ellipse(0, 0, radius), width, colour)
    for name, colour, dashes in (("running", GREEN, 6), ("waiting", CREAM, 12)):
        pen, step = sprite(name), math.tau * 41 / dashes
        for width, paint in ((9.5, INK), (5.5, colour)):
            pen.line(ellipse(0, 0, 41), width, paint, dash=(step - 19, 19))
    pen = sprite("cancel")
    pen.shadow(ellipse(0, 0, 21), 2, 3)
    pen.toon(ellipse(0, 0, 21), CREAM, 3, 1.1, shade="#e6d6b8")
    pen.line("M-8.5 -8.5L8.5 8.5M8.5 -8.5L-8.5 8.5", 6.5)
    sprite("spark").flat("M0 -11Q1.5 -1.5 11 0Q1.5 1.5 0 11Q-1.5 1.5 -11 0Q-1.5 -1.5 0 -11Z", WHITE, 0.4, GOLD)
    sprite("bubble").flat(ellipse(0, 0, 5), faded(FOAM, 0.6), 0.6, DEEP)
    sprite("ripple").line(ellipse(0, 0, 30, 5.5), 2.4, FOAM)


def main() -> None:
    sheet = Sheet("bruce-trouble")
    damage(sheet)
    marks(sheet)
    sheet.save()


if __name__ == "__main__":
    main()
