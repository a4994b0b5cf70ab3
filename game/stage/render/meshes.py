"""Turns outlines and paths into the triangles of a fill: rows of x, y, u, v, colour and fringe."""

import functools
import math
from collections.abc import Sequence
from struct import Struct

import mapbox_earcut
import numpy as np

from game.stage.colours import WHITE, rgba
from game.stage.geometry import Point, Points, Rect
from game.stage.render.batch import Floats

_TINY = 1e-6
_CORNER_AND_UV, _COLOUR_AND_FRINGE = Struct("4f").pack, Struct("8f").pack


@functools.lru_cache(maxsize=256)
def polygon_mesh(outline: tuple[Point, ...], top_colour: str, bottom_colour: str) -> Floats:
    """A polygon with a feathered rim. u and v run from 0 to 1 across its bounding box."""
    pairs = zip(outline, (*outline[-1:], *outline), strict=False)
    points = [point for point, before in pairs if math.dist(point, before) > _TINY]
    count = len(points)
    if count < 3:
        return np.zeros((0, 12), dtype=np.float32)
    xs, ys = zip(*points, strict=True)
    left, top, width, height = min(xs), min(ys), max(xs) - min(xs) + _TINY, max(ys) - min(ys) + _TINY
    high, low = rgba(top_colour), rgba(bottom_colour)
    vertices: list[float] = []
    for (x, y), way_out in zip(points, _ways_out(points), strict=True):
        down = (y - top) / height
        colour = high if high == low else [a + (b - a) * down for a, b in zip(high, low, strict=True)]
        shared = (x, y, (x - left) / width, down, *colour)
        vertices += (*shared, 0.0, 0.0, 0.0, 0.0, *shared, way_out.real, way_out.imag, 1.0, 0.0)
    corners = [2 * corner for corner in triangulate(points)]
    for this in range(0, 2 * count, 2):
        following = (this + 2) % (2 * count)
        corners += (this, following, this + 1, following, following + 1, this + 1)
    return np.array(vertices, dtype=np.float32).reshape(-1, 12).take(corners, axis=0)


def triangulate(outline: Points) -> list[int]:
    """Three indices for each triangle. Panda3D's own `Triangulator` reads outside its arrays, and can crash."""
    points = np.array(outline, np.float64).reshape(-1, 2)
    if len(points) < 3 or not np.isfinite(points).all():
        return []
    corners: list[int] = mapbox_earcut.triangulate_float64(points, np.array([len(points)], np.uint32)).tolist()
    return corners


def _ways_out(points: Points) -> list[complex]:
    """For each corner of a polygon, where it goes when every side moves outwards by one."""
    corners = [complex(*point) for point in points]
    sides = [end - start for start, end in zip(corners, (*corners[1:], corners[0]), strict=True)]
    clockwise = sum((corner.conjugate() * side).imag for corner, side in zip(corners, sides, strict=True)) > 0
    normals = [side / (abs(side) + _TINY) * (-1j if clockwise else 1j) for side in sides]
    pairs = zip((normals[-1], *normals), normals, strict=False)
    return [(before + after) / max(1 + (before * after.conjugate()).real, 0.5) for before, after in pairs]


@functools.lru_cache(maxsize=256)
def ribbon_mesh(path: tuple[Point, ...], width: float, colour: str, start: float) -> Floats:
    """A band along a path. u is `start` plus the distance along it; v is the distance from its middle."""
    points = np.array(path, dtype=np.float64)
    edges = np.diff(points, axis=0)
    lengths = np.hypot(*edges.T) + _TINY
    normals = edges[:, ::-1] * (-1, 1) / lengths[:, None]
    across = _mitres(np.vstack((normals[:1], normals)), np.vstack((normals, normals[-1:])))
    count = len(points)
    rows = np.zeros((4, count, 12), dtype=np.float32)
    for lane, side in enumerate((-1, -1, 1, 1)):
        rows[lane, :, :2] = points + across * side * width / 2
        rows[lane, :, 3] = side * width / 2
        if lane in (0, 3):
            rows[lane, :, 8:10], rows[lane, :, 10] = across * side, 1
    rows[:, :, 2] = start + np.concatenate(([0], np.cumsum(lengths)))
    rows[:, :, 4:8] = rgba(colour)
    corner = (np.arange(3)[:, None] * count + np.arange(count - 1)).reshape(-1, 1)
    corners = (corner + np.array((0, 1, count, 1, count + 1, count))).ravel()
    triangles: Floats = rows.reshape(-1, 12).take(corners, axis=0)
    return triangles


def triangle_mesh(corners: Points | Floats, uvs: Points | Floats, colour: str) -> Floats:
    """Bare triangles, three corners each, for an effect that feathers its own edges."""
    if isinstance(corners, np.ndarray):
        rows = np.zeros((len(corners), 12), dtype=np.float32)
        rows[:, :2], rows[:, 2:4], rows[:, 4:8] = corners, uvs, rgba(colour)
        return rows
    rest = _COLOUR_AND_FRINGE(*rgba(colour), 0, 0, 0, 0)
    data = b"".join([_CORNER_AND_UV(*corner, *uv) + rest for corner, uv in zip(corners, uvs, strict=True)])
    return np.ndarray((len(corners), 12), np.float32, data)


def picture_mesh(area: Rect, pieces: Sequence[Rect] = ()) -> Floats:
    """Shows a texture that was drawn into, and that covers an area: all of it, or only these pieces."""
    corners = [piece.corners[corner] for piece in pieces or [area] for corner in (0, 1, 2, 0, 2, 3)]
    uvs = [((x - area.left) / area.width, (area.bottom - y) / area.height) for x, y in corners]
    return triangle_mesh(corners, uvs, WHITE)


def _mitres(before: Floats, after: Floats) -> Floats:
    mitres: Floats = (before + after) / np.maximum(1 + (before * after).sum(axis=1), 0.5)[:, None]
    return mitres
