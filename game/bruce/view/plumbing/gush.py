"""A column or jet of liquid, which shaders/pour.frag keeps moving."""

import functools
import math

from game.bruce.view.looks.fluids import Liquid
from game.stage.geometry import Point, Points
from game.stage.render.canvas import Canvas
from game.stage.render.runs import Effect

POUR = Effect("pour")
_STEPS = 6


def gush(canvas: Canvas, start: Point, end: Point, widths: tuple[float, float], look: Liquid) -> None:
    """From one point to another, swelling from the first width to the second."""
    if math.dist(start, end) >= 1:
        corners, uvs = _strip(start, (end[0], round(end[1], 1)), round(widths[0], 1), round(widths[1], 1))
        canvas.mesh(corners, uvs, look.colour, effect=POUR)


@functools.lru_cache(maxsize=32)
def _strip(start: Point, end: Point, first_width: float, last_width: float) -> tuple[Points, Points]:
    length = math.dist(start, end)
    along = (complex(*end) - complex(*start)) / length
    corners, uvs = [], []
    for step in range(_STEPS):
        for onward, side in ((0, -1), (0, 1), (1, 1), (0, -1), (1, 1), (1, -1)):
            share = (step + onward) / _STEPS
            half_width = (first_width + (last_width - first_width) * share) / 2
            corner = complex(*start) + along * complex(share * length, -side * half_width)
            corners.append((corner.real, corner.imag))
            uvs.append((share * length + start[0], side))
    return corners, uvs
