"""How far two convex shapes reach into each other."""

import math
from collections.abc import Iterable, Iterator

from game.doomberg.sim.shapes import Convex, Point

Bounds = tuple[float, float, float, float]


def bounds(shapes: Iterable[Convex]) -> Bounds:
    """Left, top, right and bottom."""
    corners = [(x + r, y + r) for shape in shapes for x, y in shape.points for r in (-shape.radius, shape.radius)]
    xs, ys = zip(*corners, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def bounds_meet(first: Bounds, second: Bounds) -> bool:
    return first[0] <= second[2] and second[0] <= first[2] and first[1] <= second[3] and second[1] <= first[3]


def depth(first: Convex, second: Convex) -> float:
    """The shortest push that would part them, in pixels: zero or less if they are apart."""
    least = math.inf
    for ax, ay in _axes(first, second):
        ours = [x * ax + y * ay for x, y in first.points]
        theirs = [x * ax + y * ay for x, y in second.points]
        least = min(least, min(max(ours) - min(theirs), max(theirs) - min(ours)) + first.radius + second.radius)
        if least <= 0:
            break
    return least


def _axes(first: Convex, second: Convex) -> Iterator[Point]:
    for shape, other in ((first, second), (second, first)):
        if len(shape.points) == 1:
            x, y = shape.points[0]
            directions = [(u - x, v - y) for u, v in other.points]
        else:
            edges = zip(shape.points, shape.points[1:] + shape.points[:1], strict=True)
            directions = [(b[1] - a[1], a[0] - b[0]) for a, b in edges]
        for x, y in directions:
            length = math.hypot(x, y)
            yield (x / length, y / length) if length else (0.0, 1.0)
