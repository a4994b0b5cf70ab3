"""Controller buttons, drawn as the pad in the player's hands marks them."""

from game.stage.colours import BLUE, CARD, GREEN, INK, RED, YELLOW, lighter
from game.stage.geometry import Rect, arc, placed
from game.stage.render.canvas import Canvas
from game.stage.text.layout import ROUND, Style

_TRIGGERS = {
    "xbox": {"lt": "LT", "rt": "RT"},
    "nintendo": {"lt": "ZL", "rt": "ZR"},
    "playstation": {"lt": "L2", "rt": "R2"},
}
_LETTERS = {
    "xbox": {"a": "A", "b": "B", "x": "X", "y": "Y", "lb": "LB", "rb": "RB", "start": "Menu", "select": "View"},
    "nintendo": {"a": "B", "b": "A", "x": "Y", "y": "X", "lb": "L", "rb": "R", "start": "+", "select": "–"},
    "playstation": {"lb": "L1", "rb": "R1", "start": "Options", "select": "Share"},
}
_XBOX_COLOURS = {"a": GREEN, "b": RED, "x": BLUE, "y": YELLOW}
_PLAYSTATION_MARKS = {
    "a": [[(-5.0, -5.0), (5.0, 5.0)], [(5.0, -5.0), (-5.0, 5.0)]],
    "b": [arc(0, 0, 6.5)],
    "x": [[*Rect(-5, -5, 5, 5).corners, (-5.0, -5.0)]],
    "y": [[(0.0, -7.0), (6.5, 4.5), (-6.5, 4.5), (0.0, -7.0)]],
}


def glyph_width(family: str, button: str) -> float:
    return 17 + 9 * max(len(_label(family, button)), 1)


def _label(family: str, button: str) -> str:
    """As it is printed on the pad, which is in English everywhere."""
    return (_LETTERS[family] | _TRIGGERS[family]).get(button, "")


def draw_glyph(canvas: Canvas, family: str, button: str, x: float, y: float) -> None:
    label = _label(family, button)
    colour = lighter(_XBOX_COLOURS.get(button, CARD)) if family == "xbox" else CARD
    canvas.card(x, y, glyph_width(family, button), 26, colour, radius=13, line=2.2, lip=2, shadow=0, wobble=0)
    canvas.text(label, x, y - 1, Style(17, font=ROUND))
    for mark in () if label else _PLAYSTATION_MARKS[button]:
        canvas.stroke(placed(mark, x, y), 2.2, INK, wobble=0)
