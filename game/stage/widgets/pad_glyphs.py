"""Controller buttons, drawn as the pad in the player's hands marks them."""

from game.stage.colours import BLUE, CARD, GREEN, INK, RED, YELLOW, lighter
from game.stage.geometry import Point, Rect, arc, placed
from game.stage.render.canvas import Canvas
from game.stage.text.layout import ROUND, Style

_LETTERS = {
    "xbox": {"a": "A", "b": "B", "x": "X", "y": "Y", "lb": "LB", "rb": "RB", "lt": "LT", "rt": "RT"},
    "nintendo": {"a": "B", "b": "A", "x": "Y", "y": "X", "lb": "L", "rb": "R", "lt": "ZL", "rt": "ZR"},
    "playstation": {"lb": "L1", "rb": "R1", "lt": "L2", "rt": "R2"},
}
_XBOX_COLOURS = {"a": GREEN, "b": RED, "x": BLUE, "y": YELLOW}
_THREE_BARS = [[(-5.5, y), (5.5, y)] for y in (-5.0, -0.5, 4.0)]
_MINUS = [(-5.5, -0.5), (5.5, -0.5)]
_MARKS: dict[str, dict[str, list[list[Point]]]] = {
    "xbox": {
        "start": _THREE_BARS,
        "select": [[(-2, 1.5), (-6, 1.5), (-6, -6), (2, -6), (2, -2)], [*Rect(-2, -2, 6, 5).corners, (-2, -2)]],
    },
    "nintendo": {"start": [_MINUS, [(0, -6), (0, 5)]], "select": [_MINUS]},
    "playstation": {
        "a": [[(-5, -5), (5, 5)], [(5, -5), (-5, 5)]],
        "b": [arc(0, 0, 6.5)],
        "x": [[*Rect(-5, -5, 5, 5).corners, (-5, -5)]],
        "y": [[(0, -7), (6.5, 4.5), (-6.5, 4.5), (0, -7)]],
        "start": _THREE_BARS,
        "select": [[(1.8 * x, -5), (x, 4)] for x in (-3.5, 0, 3.5)],
    },
}


def glyph_width(family: str, button: str) -> float:
    return 17 + 9 * max(len(_LETTERS[family].get(button, "")), 1)


def draw_glyph(canvas: Canvas, family: str, button: str, x: float, y: float) -> None:
    colour = lighter(_XBOX_COLOURS.get(button, CARD)) if family == "xbox" else CARD
    canvas.card(x, y, glyph_width(family, button), 26, colour, radius=13, line=2.2, lip=2, shadow=0, wobble=0)
    canvas.text(_LETTERS[family].get(button, ""), x, y - 1, Style(17, font=ROUND))
    for mark in _MARKS[family].get(button, ()):
        canvas.stroke(placed(mark, x, y), 2.2, INK, wobble=0)
