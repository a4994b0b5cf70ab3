"""Bruce's tiles and fittings, each centred on a tile 68 px across."""

from game.stage.colours import INK, WHITE, darker, faded, lighter
from tools.art.bruce_kit import BRASS, COPPER, CREAM, GOLD, GREEN, IRON, RED
from tools.art.shapes import arc, box, ellipse, minus, overlap, thick, union
from tools.models.model import Model

HUB, EMPTY, TIN = "#737b9e", "#dad3c6", "#8fa3b5"
_STRAIGHT = "M-34 0H34"
_PIPES = {
    "straight": (_STRAIGHT,),
    "elbow": ("M34 0H24A24 24 0 0 0 0 24V34",),
    "tee": (_STRAIGHT, "M0 0V34"),
    "cross": (_STRAIGHT, "M0 -34V34"),
}


def _model(name: str) -> Model:
    return Model(f"bruce/{name}", largest=1.3)


def pipe(name: str, lines: tuple[str, ...], colour: str, width: float) -> None:
    """The game stretches a straight along a whole run, and shows the flow in the window down its middle."""
    model = _model(name)
    pen = model.cushion(union(*(thick(line, width, square=True) for line in lines)), colour, 8)
    for window, paint in ((16.5, darker(colour, 0.75)), (13.5, EMPTY)):
        for line in lines:
            pen.line(line, window, paint)
    if lines == (_STRAIGHT,):
        pen.line([(-40, 3.6 - width / 2), (40, 3.6 - width / 2)], 2, lighter(colour, 0.5))
        model.parts[0].painted[0].normals[:, 0] = 0  # a cylinder, with no shade at its ends to stretch
    model.save()


def collar(name: str, colour: str, width: float, height: float) -> None:
    model = _model(name)
    pen = model.cushion(box(-width / 2, -height / 2, width, height, 3.5), colour, 4)
    pen.line([(0, 5 - height / 2), (0, 11 - height / 2)], 2.6, lighter(colour, 0.7))
    model.save()


def wheel(name: str, colour: str, *, rusty: bool) -> None:
    model = _model(name)
    model.cushion(union(thick("-18 0 18 0", 7.5), thick("0 -18 0 18", 7.5)), colour, 2)
    pen = model.cushion(minus(ellipse(0, 0, 27), ellipse(0, 0, 16)), colour, 5)
    for turn in range(45, 360, 90):
        with pen.at(turn=turn):
            pen.fill(ellipse(21.5, 0, 1.7), lighter(colour, 0.6))
            if rusty:
                pen.fill(union(ellipse(21, 5, 6, 8), ellipse(17, -13, 3)), "#5e2a1c")
                pen.fill(ellipse(22, 4, 2.6, 3.6), "#e07a2c")
    model.cushion(ellipse(0, 0, 6.5), BRASS, 4)
    model.save()


def valve() -> None:
    model = _model("valve")
    model.cushion(box(-33, -15, 66, 30, 3), darker(BRASS), 6)
    model.cushion(ellipse(0, 0, 21), "#5a4a56", 0)
    model.save()
    model = _model("gate")
    pen = model.cushion(box(-9, -45, 18, 90, 5), CREAM, 4)
    for y in range(-52, 50, 14):
        pen.line([(-12, y + 12), (12, y)], 6.5, RED)
    model.save()


def gauge() -> None:
    model = _model("gauge")
    pen = model.cushion(ellipse(0, 0, 28), BRASS, 6)
    pen.flat(ellipse(0, 0, 21.5), CREAM)
    for start, end, colour in ((150, 258, GREEN), (258, 330, GOLD), (330, 390, RED)):
        pen.fill(thick(arc(0, 0, 15, 15, start, end), 7.5, square=True), colour)
    model.save()


def boiler() -> None:
    model = _model("boiler")
    for x in (-30, 16):
        model.cushion(box(x, 14, 14, 14, 4), IRON, 4)
    pen = model.cushion("M-39 10V-48C-39 -82 39 -82 39 -48V10Q39 20 29 20H-29Q-39 20 -39 10Z", "#f3e6c8", 16)
    pen.line("M-28 -55Q-25 -64 -14 -67", 4.5, WHITE)
    for y in (-51, 6):
        pen.flat(box(-45, y, 90, 8), COPPER)
        for x in range(-30, 31, 15):
            pen.fill(ellipse(x, y + 4, 1.5), faded(INK, 0.6))
    model.cushion(ellipse(0, -18, 22), IRON, 5).flat(ellipse(0, -18, 16.5), "#3b2440")
    model.save()


def trap() -> None:
    model = _model("trap")
    for x in (-31, 20):
        model.cushion(box(x, 18, 11, 11, 3), IRON, 3)
    model.cushion(box(-38, -26, 76, 49, 10), TIN, 9).flat(box(-26, -13, 52, 27, 6), "#3f4462")
    model.cushion(box(-43, -34, 86, 13, 6), lighter(TIN), 5)
    model.save()


def pump() -> None:
    model = _model("pump")
    model.cushion(box(-9, 8, 18, 14), IRON, 4)
    model.cushion(box(-28, 19, 56, 11, 4), IRON, 4)
    model.cushion(box(-11, -38, 22, 16, 5), "#3e9e8c", 4)
    model.cushion(ellipse(0, -5, 26), "#3e9e8c", 8).flat(ellipse(0, -5, 16), "#2f4a58")
    model.save()


def small_fittings() -> None:
    model = _model("cleanout")
    model.cushion(ellipse(0, 0, 21), HUB, 5)
    model.cushion(ellipse(0, 0, 14), BRASS, 4).flat(box(-5, -5, 10, 10, 2), darker(BRASS))
    model.save()
    model = _model("drain")
    pen = model.cushion(ellipse(0, 0, 28, 8.5), TIN, 3)
    for x in range(-16, 20, 8):
        pen.fill(overlap(thick([(x + 2, -6), (x - 2, 6)], 3.2), ellipse(0, 0, 23, 5)), INK)
    model.save()
    model = _model("riser")
    model.cushion(box(-25, -9, 50, 18, 6), BRASS, 5).flat("-8 4 0 -5 8 4", CREAM, 0.8)
    model.save()
    model = _model("main")
    pen = model.cushion(box(-13, -25, 26, 50, 6), HUB, 6)
    for y in (-17, 17):
        pen.flat(ellipse(0, y, 2.6), lighter(HUB), 0.6)
    model.save()


def main() -> None:
    for shape, lines in _PIPES.items():
        pipe(f"copper-{shape}", lines, COPPER, 29)
        pipe(f"iron-{shape}", lines, IRON, 32)
    pipe("stack", (_STRAIGHT,), IRON, 48)
    collar("collar", BRASS, 11, 38)
    collar("hub", HUB, 12, 43)
    collar("stack-hub", HUB, 13, 60)
    wheel("wheel", RED, rusty=False)
    wheel("wheel-stuck", "#b8503c", rusty=True)
    for make in (valve, gauge, boiler, trap, pump, small_fittings):
        make()


if __name__ == "__main__":
    main()
