"""The `bruce-marks` sheet: badges, job tags, the meter's stars, the sky, and what only a Master Plumber sees."""

from game.bruce.view.looks.plumbers import PLUMBER_LOOKS
from game.stage.colours import INK, WHITE, darker, faded, lighter
from game.stage.geometry import star
from tools.art import bruce_hud as hud
from tools.art import bruce_kit as kit
from tools.art.bruce_kit import BRASS, COLD, CREAM, FOAM, GOLD, GREEN, IRON, ORANGE, RED, STEEL
from tools.art.bruce_places.parts import OAK, blob, eyes, wide_eyes
from tools.art.pen import Pen
from tools.art.shapes import box, ellipse, minus, thick, union
from tools.art.sheet import Sheet

_JET_BLUE, _GAS = "#3f7fe0", "#ffd84a"
JETTER_PARTS = (
    thick("M0 40Q0 68 -22 64T-30 34", 10),
    box(-5, -48, 10, 60),
    "M-13 -68H13L8 -44H-8Z",
    "M-14 -6H14V46H-14Z",
    thick("M12 6H30V32H12", 6),
)
"""The hose, the lance, the nozzle, the grip and the trigger's guard."""


def jetter(pen: Pen) -> None:
    hose, lance, nozzle, grip, guard = JETTER_PARTS
    pen.toon(hose, ORANGE, 2)
    pen.toon(guard, IRON, 1)
    pen.toon(lance, STEEL, 3)
    pen.toon(nozzle, BRASS, 3)
    with pen.solid(grip, _JET_BLUE, 5):
        pen.line("M-14 30h28M-14 38h28", 2.4, darker(_JET_BLUE, 0.4))
        pen.line("-6 2 -6 20", 3.5, lighter(_JET_BLUE, 0.6))


def badges(sheet: Sheet) -> None:
    """A pin is 40 px across, and its nib points right."""
    pin = union(ellipse(0, 0, 19), "13 -9 30 0 13 9")
    for name, colour in (("1", GOLD), ("2", ORANGE), ("3", RED), ("ready", GREEN)):
        pen = sheet.sprite(f"pin-{name}", line=2, largest=1.4, wobble=0.2)
        pen.ink(pin, 2.6, CREAM)
        pen.flat(pin, colour)
    for pips, colour in enumerate((GOLD, ORANGE, RED), 1):
        pen = sheet.sprite(f"pips-{pips}", line=2, largest=1.4, wobble=0.2)
        pen.flat(box(-16, -6.5, 32, 13, 6.5), CREAM, 0.85)
        for pip in range(3):
            paints = (colour, 0.5) if pip < pips else ("#d9cdb8", 0)
            pen.flat(ellipse(9.2 * pip - 9.2, 0, 3.6), *paints)
    for tool, colour in ((kit.wrench, WHITE), (kit.plunger, "#f6e6f0"), (kit.mop, "#c4ead8"), (jetter, "#d8e8fc")):
        pen = sheet.sprite(f"needs-{tool.__name__}", line=1.2, largest=1.4, wobble=0.1)
        pen.fill(ellipse(0, 0, 15.5), colour)
        with pen.at(0, 0, 42, 0.25):
            tool(pen)


def job_tags(sheet: Sheet) -> None:
    for who, look in enumerate(PLUMBER_LOOKS):
        pen = sheet.sprite(f"tag-{who}", line=2.4, largest=1.6)
        pen.flat(ellipse(0, 0, 18), CREAM)
        if who:
            pen.flat(ellipse(0, -11, 3.6), WHITE, 0.6)
        pen.toon("M-11 3C-12 -13 12 -13 11 3Z", look.colour, 2, 0.7)
        with pen.solid(box(-13, 1, 26, 8, 3.5), look.colour, 1.5, 0.7):
            pen.line("M-7 3v4M0 3v4M7 3v4", 1.4, darker(look.colour, 0.4))
    for place in (1, 2, 3):
        pen = sheet.sprite(f"place-{place}", line=2, largest=1.6, wobble=0.1)
        pen.flat(box(-4 * place - 3, -6, 8 * place + 6, 12, 6), CREAM, 0.85)
        pen.fill(blob(*((8 * dot - 4 * (place - 1), 0, 2.8) for dot in range(place))), INK)


def instruments(sheet: Sheet) -> None:
    pen = sheet.sprite("meter-glass", line=3, wobble=0.2)
    pen.line("-16 -153 -16 153", 4, faded(WHITE, 0.55))
    pen.ink(box(-26, -181, 52, 362, 24))
    for count in (2, 3):
        for name, card, paint, ink in (("kept", CREAM, GOLD, INK), ("lost", "#ddd3c4", "#b0a6b4", "#776c86")):
            pen, tall = sheet.sprite(f"stars-{count}-{name}", largest=1.3, wobble=0.2), 21 * count + 9
            pen.flat(box(-14.5, -tall / 2, 29, tall, 13), card)
            for place in range(count):
                pen.flat(star(0, 1 + 21 * (place - (count - 1) / 2), 11.5, 5.8), paint, 0.6, ink)
    jetter(sheet.sprite("jetter", line=3, largest=1.2))
    pen = sheet.sprite("pocket-jetter", line=3)
    pen.flat(box(-59, -65, 118, 130, 19), lighter(_JET_BLUE, 0.84), 0.8)
    pen.fill(ellipse(0, 0, 50), lighter(_JET_BLUE, 0.66))
    for name, colour in (("beacon", "#a86a78"), ("beacon-lit", "#ff4a48")):
        pen = sheet.sprite(name)
        pen.flat(box(-16, 0, 32, 14, 4), IRON)
        with pen.solid("M-18 14h36v16a18 20 0 0 1 -36 0Z", colour, 3):
            if name == "beacon-lit":
                pen.fill(ellipse(0, 32, 9), "#fff2c0", blur=4)
            pen.line("-11 20 -11 30", 3, WHITE)


def canary(pen: Pen, *, wings: int, alarmed: bool) -> None:
    """`wings` is 0 when it is perched, and -1 or 1 for each beat of its flight."""
    pen.line("M-3 10v6M4 10v6", 2, ORANGE)
    pen.toon(union(ellipse(0, 1, 13, 11), ellipse(8, -10, 10), "-8 -3 -24 -8 -21 3 -8 8"), _GAS, 2.5, shade="#f2b232")
    pen.flat(f"M-8 0Q-14 {22 * wings} 4 {18 * wings}L5 0Z" if wings else "M-9 -1Q-6 10 5 2Z", "#ffe98a", 0.7)
    pen.flat("M16 -14l10 -5l-6 8l7 4l-11 0Z" if alarmed else "16 -13 25 -10 16 -7", ORANGE, 0.6)
    pen.toon("M-1 -16Q0 -27 9 -26T18 -17Z", WHITE, 1.5, 0.7)
    (wide_eyes if alarmed else eyes)(pen, 10, -11, 0.8, 4.4 if alarmed else 2)


def gas(sheet: Sheet) -> None:
    def sprite(name: str) -> Pen:
        return sheet.sprite(name, line=2.3, largest=1.5, wobble=0.2)

    canary(sprite("canary"), wings=0, alarmed=False)
    canary(sprite("canary-up"), wings=-1, alarmed=True)
    canary(sprite("canary-down"), wings=1, alarmed=True)
    sprite("perch").tube("M-16 17H16M0 17V34", 3, OAK, 0.7)
    sprite("gas-joint").toon(box(-7, -10, 14, 20, 3), BRASS, 2, 0.85)
    with (pen := sprite("gas-cock")).solid(ellipse(0, 0, 17), CREAM, 2):
        pen.line(ellipse(0, 0, 14), 4, _GAS)
    pen = sprite("gas-lever")
    pen.toon(union(box(-6, -6, 36, 12, 6), ellipse(0, 0, 9)), RED, 2)
    pen.flat(ellipse(0, 0, 3.4), BRASS, 0.6)
    pen = sprite("gas")
    with pen.at(-4):
        hud.smell(pen)
    with pen.at(24, 22, scale=0.7):
        _gas_flame(pen)
    pen = sprite("no_gas")
    pen.flat(box(-32, 12, 44, 9, 3), IRON)
    with pen.at(-10, 10):
        _gas_flame(pen)
    pen.line("M20 -10l16 16m0 -16l-16 16", 5, RED)
    pen = sprite("wet")
    pen.toon(blob((-16, -8, 13), (0, -13, 15), (17, -7, 12), (0, -3, 20, 9)), "#b4bcd8", 3)
    for x in (-16, 0, 16):
        with pen.at(x, 18, scale=0.7):
            kit.drop(pen)
    sprite("soot").toon(blob((0, 0, 15), (-13, 5, 10), (13, 5, 11), (4, -11, 10)), "#5a5068", 3, 0.7)


def _gas_flame(pen: Pen) -> None:
    pen.flat("M0 -30C3 -21 13 -18 12 -8C11 5 -12 5 -12 -8C-12 -18 -3 -21 0 -30Z", COLD, 0.7)
    pen.fill("M0 -16C7 -8 7 0 0 0C-7 0 -6 -8 0 -16Z", FOAM)


def sky(sheet: Sheet) -> None:
    pen = sheet.sprite("sun")
    pen.fill(star(0, 0, 30, 21, 12), "#ffe98a")
    pen.fill(ellipse(0, 0, 19), "#ffd23f")
    sheet.sprite("moon").fill(minus(ellipse(0, 0, 19), ellipse(9, -6, 16)), "#fff0b8")
    sheet.sprite("cloud").fill(union(blob((-22, 0, 16), (0, -9, 21), (24, 1, 15)), box(-38, 0, 77, 16, 8)), WHITE)
    sheet.sprite("lightning").flat("6 -32 -10 0 3 0 -6 32 24 -10 9 -10 22 -32", "#fff0a0", 0.6)
    sheet.sprite("twinkle").fill(star(0, 0, 8, 4), WHITE)


def main() -> None:
    sheet = Sheet("bruce-marks")
    for draw in (badges, job_tags, instruments, gas, sky):
        draw(sheet)
    sheet.save()


if __name__ == "__main__":
    main()
