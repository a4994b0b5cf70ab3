"""Cuts a polygon into triangles. Panda3D's `Triangulator` reads outside its own arrays, and now and then crashes."""

from collections import deque

from game.stage.geometry import Points

_FLAT = 1e-9


def triangulate(outline: Points) -> list[int]:
    """Three indices for each triangle. An outline that crosses itself gets some triangles, but not the right ones.

    It clips every other ear on each lap, which leaves few long slivers: those are slow to draw without a GPU.
    """
    points = [complex(x, y) for x, y in outline]
    if sum((points[index - 1].conjugate() * point).imag for index, point in enumerate(points)) < 0:
        points = [point.conjugate() for point in points]
    ring, count = deque(range(len(points))), len(points)
    dents = {i: points[i] for i in ring if _turn(points[i - 1], points[i], points[(i + 1) % count]) < -_FLAT}
    corners: list[int] = []
    passed_over = 0
    while len(ring) > 3:
        before, tip, after = ring[-2], ring[-1], ring[0]
        a, b, c = points[before], points[tip], points[after]
        if passed_over > len(ring) or (tip not in dents and not (dents and _holds_any(a, b, c, dents))):
            corners += (before, ring.pop(), after)
            dents.pop(tip, None)
            passed_over = 0
            if before in dents and _turn(points[ring[-2]], a, c) > _FLAT:
                del dents[before]
            if after in dents and _turn(a, c, points[ring[1]]) > _FLAT:
                del dents[after]
            ring.rotate(-2)
        else:
            passed_over += 1
            ring.rotate(-1)
    return [*corners, *ring] if len(ring) == 3 else corners


def _turn(a: complex, b: complex, c: complex) -> float:
    return ((b - a).conjugate() * (c - b)).imag


def _holds_any(a: complex, b: complex, c: complex, dents: dict[int, complex]) -> bool:
    first, second, third = (b - a).conjugate(), (c - b).conjugate(), (a - c).conjugate()
    for at in dents.values():
        inside = (third * (at - c)).imag >= 0 and (first * (at - a)).imag >= 0 and (second * (at - b)).imag >= 0
        if inside and at not in (a, c):
            return True
    return False
