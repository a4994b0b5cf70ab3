"""The `bruce-hud` sheet: the clock, the flood meter, the toolbelt, and the pictures in every speech bubble."""

from collections.abc import Callable
from functools import partial

from game.stage.colours import INK, WHITE, faded, lighter
from game.stage.geometry import star
from tools.art import bruce_kit as kit
from tools.art import bruce_trouble as trouble
from tools.art.bruce_kit import BRASS, COLD, CREAM, GOLD, GREEN, HOT, IRON, MAGENTA, ORANGE, RED, STEEL, TEAL
from tools.art.pen import Pen
from tools.art.shapes import arc, box, ellipse, thick, union
from tools.art.sheet import Sheet

SKIN, LEATHER = "#f7b68c", "#a8683c"
Drawing = Callable[[Pen], None]


def clock(pen: Pen) -> None:
    pen.tube("M-28 36l-7 11M28 36l7 11", 6, BRASS)
    for side in (-1, 1):
        with pen.at(side * 31, -39, side * 38):
            pen.toon("M-17 6A17 17 0 0 1 17 6Z", BRASS, 3)
    pen.toon(ellipse(0, 0, 46), TEAL, 4)
    pen.flat(ellipse(0, 0, 36), CREAM, 0.8)


def instruments(sheet: Sheet) -> None:
    clock(sheet.sprite("clock", line=3))
    pen = sheet.sprite("dial", line=3)
    pen.ink(ellipse(0, 0, 36), 0.8)
    for hour in range(12):
        with pen.at(turn=30 * hour):
            pen.line("0 29 0 33", 2, faded(INK, 0.5))
    pen = sheet.sprite("meter", line=3)
    pen.toon(box(-40, -195, 80, 390, 36), CREAM, 4)
    pen.fill(box(-26, -181, 52, 362, 24), "#d8e8e6")
    pen = sheet.sprite("meter-glass", line=3, wobble=0.2)
    pen.line("-16 -153 -16 153", 4, faded(WHITE, 0.55))
    pen.ink(box(-26, -181, 52, 362, 24))
    for band, colour in enumerate((RED, ORANGE, GOLD, GREEN)):
        pen.flat(box(21, band * 79 - 155, 11, 72, 5), colour, 0.65)
    pen = sheet.sprite("buckle", line=3)
    pen.tube(box(-26, -17, 52, 34, 9), 8, BRASS, 1)
    pen.flat(box(-4, -21, 8, 30, 4), BRASS, 0.7)
    for name, leather, thread in (("pouch", "#c4834c", lighter(LEATHER, 0.6)), ("pouch-held", GOLD, WHITE)):
        pen = sheet.sprite(name, line=3)
        if leather == GOLD:
            pen.fill(box(-77, -83, 154, 166, 34), GOLD, blur=5)
        with pen.solid(box(-74, -80, 148, 160, 30), leather, 5):
            pen.line(box(-66, -72, 132, 144, 24), 2, thread, dash=(7, 6))
    for tool, colour in (("wrench", RED), ("plunger", MAGENTA), ("mop", TEAL)):
        pen = sheet.sprite(f"pocket-{tool}", line=3)
        pen.flat(box(-59, -65, 118, 130, 19), lighter(colour, 0.84), 0.8)
        pen.fill(ellipse(0, 0, 50), lighter(colour, 0.66))
    for name, width in (("complaint", 43), ("speech", 34)):
        tail = [(width - 4, -6), (width + 15, 12), (width - 6, 15)]
        sheet.sprite(name, line=2.8, largest=1.3).flat(union(box(-width, -31, 2 * width, 62, 20), tail), WHITE)


def _tap(pen: Pen, colour: str) -> None:
    pen.tube("M-30 -6H-4Q8 -6 8 5", 11, STEEL)
    pen.flat(box(-14, -21, 6, 10), STEEL, 0.8)
    pen.flat(box(-22, -25, 22, 7, 3), colour, 0.8)


def _strike_out(pen: Pen, x: float, y: float) -> None:
    """A ring and a bar, as on a shut valve: a cross would hide what it forbids."""
    pen.line(arc(x, y, 15, 15, 0, 360), 3.6, RED)
    pen.line([(x - 10, y + 10), (x + 10, y - 10)], 3, RED)


def no_water(pen: Pen) -> None:
    with pen.at(-6, 2, scale=0.85):
        _tap(pen, COLD)
    with pen.at(22, 4, scale=0.95):
        kit.drop(pen)
    _strike_out(pen, 22, 3)


def no_hot_water(pen: Pen) -> None:
    with pen.at(-6, 2, scale=0.85):
        _tap(pen, HOT)
    with pen.at(22, 13, scale=0.8):
        trouble.flame(pen)
    _strike_out(pen, 22, 3)


def blocked_drain(pen: Pen) -> None:
    pen.toon("M-30 -6Q-30 -20 -16 -17Q-6 -26 4 -18Q20 -21 19 -6V9a4 4 0 0 1 -8 0V0H-30Z", "#86c7b8", 2)
    pen.toon("M-32 -8H12Q10 12 -5 13V24H-15V13Q-30 12 -32 -8Z", WHITE, 3)
    pen.line("M23 -20l12 12m0 -12l-12 12", 5.5, RED)


def smell(pen: Pen) -> None:
    with pen.at(-16, 1), pen.solid("M4 -21C0 -8 -17 2 -16 11C-15 19 -4 18 -1 16C8 21 17 14 12 6Z", SKIN, 2.5):
        pen.fill(ellipse(0, 12, 3.6, 2.2), INK)
    for x in (12, 27):
        with pen.at(x):
            trouble.stink(pen)


def thumbs_up(pen: Pen) -> None:
    pen.toon(union(box(-17, -6, 28, 28, 10), thick("-5 0 -9 -19", 12)), SKIN, 2)
    for y in (13, 4, -5):
        pen.toon(box(-2, y, 22, 9, 4.5), SKIN, 1.5, 0.8)


def whistle(pen: Pen) -> None:
    pen.toon(union(ellipse(7, 6, 15), box(-24, -9, 32, 11, 2)), STEEL, 3)
    pen.flat(ellipse(7, 6, 5), IRON, 0.7)
    pen.line("M-4 -15l-3 -8M5 -16v-9M14 -14l5 -8", 2.6, ORANGE)


def boots(pen: Pen) -> None:
    pen.toon("M-17 -20H5L6 -2C22 -3 25 6 24 14H-19Z", "#8e5530", 3)
    pen.flat(box(-21, 12, 47, 7, 3), "#4a3440")


def clipboard(pen: Pen) -> None:
    pen.toon(box(-18, -21, 36, 45, 5), "#b97a47", 2)
    pen.flat(box(-13, -15, 26, 34), CREAM, 0.6)
    pen.flat(box(-8, -25, 16, 10, 3), STEEL, 0.8)
    pen.line("-7 3 -2 9 8 -4", 4, GREEN)


def phone(pen: Pen) -> None:
    pen.toon("M-12 -5H12L20 20H-20Z", RED, 2)
    pen.toon("M-24 -4Q-26 -19 0 -19Q26 -19 24 -4H12V-10H-12V-4Z", RED, 2)
    pen.flat(ellipse(0, 8, 7), CREAM, 0.7)


def spinny_chair(pen: Pen) -> None:
    pen.line("M0 4V17M-15 22L0 16L15 22M11 2Q19 1 17 -10", 4)
    pen.toon(box(-18, -2, 33, 9, 4), IRON, 2)
    pen.toon(box(11, -26, 10, 23, 5), IRON, 2)


def shrug(pen: Pen) -> None:
    pen.tube("M-11 -10C-11 -26 13 -25 12 -10C11 -2 0 -3 0 7", 7, MAGENTA)
    pen.flat(ellipse(0, 20, 4.6), MAGENTA)


def gauge(pen: Pen) -> None:
    pen.toon(ellipse(0, 0, 23), BRASS, 3)
    pen.flat(ellipse(0, 0, 17), CREAM, 0.7)
    for start, end, colour in ((150, 258, GREEN), (258, 330, GOLD), (330, 390, RED)):
        pen.fill(thick(arc(0, 0, 12, 12, start, end), 6, square=True), colour)
    pen.line("0 0 13 2", 3.2)


def boiler(pen: Pen) -> None:
    pen.toon("M-18 23V-10C-18 -29 18 -29 18 -10V23Z", "#f3e6c8", 4)
    pen.flat(ellipse(0, 5, 12), "#3b2440")
    with pen.at(0, 13, scale=0.6):
        trouble.flame(pen)


def pump(pen: Pen) -> None:
    pen.toon(box(-21, 15, 42, 9, 3), IRON, 2)
    pen.toon(ellipse(0, -2, 20), "#3e9e8c", 3)
    trouble.bolt(pen)


def flood(pen: Pen) -> None:
    with pen.at(0, -3, scale=0.8):
        kit.duck(pen)
    pen.line("M-24 9q6 -7 12 0t12 0t12 0t12 0M-24 20q6 -7 12 0t12 0t12 0t12 0", 5, COLD)


def slick(pen: Pen, liquid: trouble.Liquid) -> None:
    with pen.at(0, 17, scale=0.6):
        trouble.puddle(pen, liquid)
    with pen.at(0, -6, scale=1.4):
        kit.drop(pen, liquid.colour, liquid.ink)


def bark_pictures(sheet: Sheet) -> None:
    """Each is about 50 px across, and is named as in assets/voice/barks.toml."""
    pictures: dict[str, tuple[Drawing, float, float]] = {
        "angry": (partial(kit.tenant, who=0, angry=True), 0.68, 0),
        "tenant": (partial(kit.tenant, who=0), 0.68, 0),
        "burst": (trouble.crown, 0.42, 12),
        "soaked": (trouble.splash, 0.46, 5),
        "spray": (trouble.fountain, 0.6, 18),
        "drip": (kit.drop, 2, 1),
        "clock": (clock, 0.45, 1),
        "clog": (kit.clog, 0.47, 0),
        "valve": (partial(kit.valve, shut=False), 0.8, 0),
        "steam": (trouble.cloud, 0.64, 0),
        "rust": (trouble.rust, 0.95, -3),
        "tape": (trouble.tape, 1, 0),
        "sewage": (trouble.fly, 1.5, 6),
        "grease": (partial(slick, liquid=trouble.FAT), 1, 0),
        "slide": (boots, 1, 0),
        "heckler": (spinny_chair, 1, 0),
        "star": (lambda pen: pen.toon(star(0, 0, 25, 13), GOLD, 3), 1, 2),
        "excited": (lambda pen: pen.toon("M0 20C-44 -8 -12 -34 0 -11C12 -34 44 -8 0 20Z", RED, 3), 1, 1),
    }
    pictures |= {tool.__name__: (tool, 0.37, 0) for tool in (kit.wrench, kit.plunger, kit.mop)}
    own = (thumbs_up, whistle, boots, clipboard, phone, spinny_chair, shrug, gauge, boiler, pump, flood)
    pictures |= {draw.__name__.replace("_", "-"): (draw, 1, 0) for draw in own}
    for name, (draw, scale, y) in pictures.items():
        with (pen := sheet.sprite(f"bark-{name}", line=2.2, wobble=0.2)).at(0, y, scale=scale):
            draw(pen)


def main() -> None:
    sheet = Sheet("bruce-hud")
    instruments(sheet)
    frames = {
        no_water: (-46.71, -28.87, 43.55, 32.67),
        no_hot_water: (-46.71, -28.87, 43.55, 30.62),
        blocked_drain: (-36.33, -26.09, 41.62, 29.29),
        smell: None,
    }
    for grievance, frame in frames.items():
        grievance(sheet.sprite(grievance.__name__, line=2.3, largest=1.3, frame=frame))
    bark_pictures(sheet)
    sheet.save()


if __name__ == "__main__":
    main()
