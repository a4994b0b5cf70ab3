"""The convex shapes that everything solid is made of."""

import math
from dataclasses import dataclass

Point = tuple[float, float]


@dataclass(frozen=True)
class Convex:
    """A polygon, or with one point and a radius, a circle."""

    points: tuple[Point, ...]
    radius: float = 0.0

    def placed(self, x: float, y: float, angle: float = 0.0) -> "Convex":
        cos, sin = math.cos(angle), math.sin(angle)
        return Convex(tuple((x + u * cos - v * sin, y + u * sin + v * cos) for u, v in self.points), self.radius)


def disc(radius: float, x: float = 0.0, y: float = 0.0) -> Convex:
    return Convex(((x, y),), radius)


def slab(width: float, height: float, x: float = 0.0, y: float = 0.0) -> Convex:
    corners = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    return Convex(tuple((x + u * width / 2, y + v * height / 2) for u, v in corners))


def placed_point(point: Point, x: float, y: float, angle: float) -> Point:
    cos, sin = math.cos(angle), math.sin(angle)
    return x + point[0] * cos - point[1] * sin, y + point[0] * sin + point[1] * cos


def nearest_on_segment(point: Point, start: Point, end: Point) -> Point:
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy or 1.0)
    along = min(1.0, max(0.0, along))
    return start[0] + along * dx, start[1] + along * dy
