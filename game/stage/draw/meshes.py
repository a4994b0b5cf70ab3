"""Turns outlines and paths into the triangles of a fill: rows of x, y, u, v, colour and fringe."""

import functools

import numpy as np
from panda3d.core import Triangulator

from game.stage.colours import rgba
from game.stage.draw.batch import Floats
from game.stage.geometry import Point, Points

_TINY = 1e-6


@functools.lru_cache(maxsize=256)
def polygon_mesh(outline: tuple[Point, ...], top_colour: str, bottom_colour: str) -> Floats:
    """A polygon with a feathered rim. u and v run from 0 to 1 across its bounding box."""
    points = np.array(outline, dtype=np.float64)
    points = points[np.abs(points - np.roll(points, 1, axis=0)).sum(axis=1) > _TINY]
    count = len(points)
    if count < 3:
        return np.zeros((0, 12), dtype=np.float32)
    this = np.arange(count)
    following = (this + 1) % count
    edges = points[following] - points
    clockwise = np.sign((points[:, 0] * edges[:, 1] - points[:, 1] * edges[:, 0]).sum())
    normals = edges[:, ::-1] * (clockwise, -clockwise) / np.hypot(*edges.T)[:, None]

    rows = np.zeros((2, count, 12), dtype=np.float32)
    uv = (points - points.min(axis=0)) / (np.ptp(points, axis=0) + _TINY)
    top, bottom = np.array(rgba(top_colour)), np.array(rgba(bottom_colour))
    rows[:, :, :8] = np.hstack((points, uv, top + (bottom - top) * uv[:, 1:]))
    rows[1, :, 8:10] = _mitres(normals[this - 1], normals)
    rows[1, :, 10] = 1
    rim = np.stack((this, following, this + count, following, following + count, this + count), axis=1)
    return np.take(rows.reshape(-1, 12), np.concatenate((_triangulate(points), rim.ravel())).astype(int), axis=0)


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
    return np.take(rows.reshape(-1, 12), (corner + np.array((0, 1, count, 1, count + 1, count))).ravel(), axis=0)


def triangle_mesh(corners: Points, uvs: Points, colour: str) -> Floats:
    """Bare triangles, three corners each, for an effect that feathers its own edges."""
    rows = np.zeros((len(corners), 12), dtype=np.float32)
    rows[:, :2], rows[:, 2:4], rows[:, 4:8] = corners, uvs, rgba(colour)
    return rows


def _mitres(before: Floats, after: Floats) -> Floats:
    mitres: Floats = (before + after) / np.maximum(1 + (before * after).sum(axis=1), 0.5)[:, None]
    return mitres


def _triangulate(points: Floats) -> list[int]:
    cutter = Triangulator()
    for x, y in points.tolist():
        cutter.add_polygon_vertex(cutter.add_vertex(x, y))
    cutter.triangulate()
    corners = (cutter.get_triangle_v0, cutter.get_triangle_v1, cutter.get_triangle_v2)
    return [corner(triangle) for triangle in range(cutter.get_num_triangles()) for corner in corners]
