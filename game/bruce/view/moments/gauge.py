"""The great gauge of "pressure critical", with its needle against the stop and steam coming out of its ears."""

import cmath
import math

from game.bruce.view.palette import CREAM, GOLD, GREEN, RED
from game.stage.colours import INK, WHITE
from game.stage.easing import wave
from game.stage.geometry import Point, arc
from game.stage.render.canvas import Canvas

GAUGE_SIZE = (124, 124)
_RADIUS, _BRASS = 52, "#efbe55"
_DIAL_START, _DIAL_SWEEP = math.radians(150), math.radians(240)


def draw_straining_gauge(
    behind: Canvas, canvas: Canvas, at: Point, pipe: Point, size: float, needle: float, time_s: float
) -> None:
    """A hose on `behind` joins it to `pipe`. `needle` is a share of the dial."""
    x, y = at[0] + 2 * wave(time_s, 0.17), at[1]
    radius = _RADIUS * size * (1 + 0.04 * wave(time_s, 0.45))
    if radius < 4:
        return
    for width, colour in ((13, INK), (8, _BRASS)):
        behind.stroke([(x, y), pipe], width * size, colour, wobble=0)
    for side in (-1, 1):
        for puff in range(3):
            blown = (1.4 * time_s + (puff + 0.5) / 3) % 1
            place = x + side * radius * (0.8 + 0.7 * blown), y - radius * (0.6 + 0.6 * blown)
            canvas.sprite("bruce-moments/puff", *place, scale=1.9 * size * math.sin(math.pi * blown))
    canvas.disc(x, y, radius + 4, WHITE)
    canvas.disc(x, y, radius, _BRASS, line=3)
    canvas.disc(x, y, 0.8 * radius, CREAM, line=2.4)
    for third, colour in enumerate((GREEN, GOLD, RED)):
        start = _DIAL_START + third * _DIAL_SWEEP / 3
        canvas.stroke(arc(x, y, 0.6 * radius, start=start, end=start + _DIAL_SWEEP / 3), 0.2 * radius, colour, wobble=0)
    tip = cmath.rect(0.66 * radius, _DIAL_START + _DIAL_SWEEP * needle * (0.96 + 0.04 * wave(time_s, 0.13)))
    canvas.stroke([(x, y), (x + tip.real, y + tip.imag)], 0.12 * radius, INK, wobble=0)
    canvas.disc(x, y, 0.13 * radius, RED, line=2.4)
