"""A column or jet of liquid, which shaders/pour.frag keeps moving."""

import math

from game.bruce.view.palette import LOOSE
from game.stage.canvas import Canvas
from game.stage.draw.runs import Effect
from game.stage.geometry import Point

POUR = Effect("pour")
_STEPS = 6


def gush(canvas: Canvas, start: Point, end: Point, widths: tuple[float, float], look: str) -> None:
    """From one point to another, swelling from the first width to the second."""
    length = math.dist(start, end)
    if length < 1:
        return
    along = (complex(*end) - complex(*start)) / length
    corners, uvs = [], []
    for step in range(_STEPS):
        for onward, side in ((0, -1), (0, 1), (1, 1), (0, -1), (1, 1), (1, -1)):
            share = (step + onward) / _STEPS
            half_width = (widths[0] + (widths[1] - widths[0]) * share) / 2
            corner = complex(*start) + along * complex(share * length, -side * half_width)
            corners.append((corner.real, corner.imag))
            uvs.append((share * length + start[0], side))
    canvas.mesh(corners, uvs, LOOSE[look], effect=POUR)
