"""Points, rectangles and outlines on the page: pixels, y down, angles clockwise in radians."""

import math
from collections.abc import Sequence
from typing import NamedTuple

Point = tuple[float, float]
Points = Sequence[Point]


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Rect":
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def corners(self) -> list[Point]:
        return [(self.left, self.top), (self.right, self.top), (self.right, self.bottom), (self.left, self.bottom)]

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def grown(self, margin: float) -> "Rect":
        return Rect(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)


PAGE = Rect(0, 0, 1280, 720)
"""What is always in view. A window of another shape shows more, above and below or at the sides."""

OBLIQUE = (1.0, -0.72)
"""Where one pixel of depth moves a point: up and to the right."""


def without_overlaps(areas: Sequence[Rect]) -> list[Rect]:
    """Rectangles that cover what these do, and no point twice."""
    found: list[Rect] = []
    for area in areas:
        pieces = [area]
        for taken in found:
            pieces = [rest for piece in pieces for rest in _outside(piece, taken)]
        found += pieces
    return found


def _outside(area: Rect, hole: Rect) -> list[Rect]:
    top, bottom = max(area.top, hole.top), min(area.bottom, hole.bottom)
    if top >= bottom or max(area.left, hole.left) >= min(area.right, hole.right):
        return [area]
    beside = Rect(area.left, top, hole.left, bottom), Rect(hole.right, top, area.right, bottom)
    pieces = (area._replace(bottom=top), *beside, area._replace(top=bottom))
    return [piece for piece in pieces if piece.width > 0 and piece.height > 0]


def arc(x: float, y: float, rx: float, ry: float | None = None, start: float = 0, end: float = math.tau) -> list[Point]:
    ry = rx if ry is None else ry
    steps = max(6, round(abs(end - start) * math.sqrt(max(rx, ry))))
    angles = [start + (end - start) * step / steps for step in range(steps + 1)]
    return [(x + rx * math.cos(angle), y + ry * math.sin(angle)) for angle in angles]


def spline(points: Points, *, closed: bool = False, steps: int = 8) -> list[Point]:
    """A smooth (Catmull-Rom) curve through the points."""
    knots = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
    curve = []
    for span in zip(knots, knots[1:], knots[2:], knots[3:], strict=False):
        a, b, c, d = (complex(*knot) for knot in span)
        for t in (step / steps for step in range(steps)):
            at = b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
            curve.append((at.real, at.imag))
    return curve if closed else [*curve, points[-1]]


def star(x: float, y: float, outer: float, inner: float, spikes: int = 5) -> list[Point]:
    radii = enumerate((outer, inner) * spikes)
    return [(x + r * math.sin(math.pi * i / spikes), y - r * math.cos(math.pi * i / spikes)) for i, r in radii]


def placed(points: Points, x: float = 0, y: float = 0, angle: float = 0, scale: float = 1) -> list[Point]:
    cos, sin = math.cos(angle) * scale, math.sin(angle) * scale
    return [(x + px * cos - py * sin, y + px * sin + py * cos) for px, py in points]
