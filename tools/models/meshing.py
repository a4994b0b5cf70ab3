"""Gives an outline depth, as a block or as a rounded cushion. Page space: x right, y down, z away."""

from dataclasses import dataclass
from typing import Any

import mapbox_earcut
import numpy as np
import skia
from numpy.typing import NDArray
from scipy.spatial import Delaunay

from tools.art.shapes import Path

Array = NDArray[Any]
_TOLERANCE_PX = 0.16
_SAMPLE_PX = 0.25
CUSHION_HEIGHT_PX = 1.2


@dataclass
class Mesh:
    points: Array
    normals: Array
    triangles: Array


def rings_of(path: Path, longest_px: float = np.inf) -> list[Array]:
    """A path's contours as polygons, each wound so that the inside is on its right."""
    rings = []
    measure = skia.PathMeasure(skia.Simplify(path), True, 8)
    while True:
        if (length := measure.getLength()) > 1:
            steps = np.linspace(0, length, int(length / _SAMPLE_PX) + 2)
            dense = np.array([tuple(measure.getPosTan(step)[0]) for step in steps])
            ring = _divided(_sharpened(dense[sorted(_keep(dense, 0, len(dense) - 1))]), longest_px)
            edges = np.roll(ring, -1, axis=0) - ring
            probes = ring + edges / 2 - 0.4 * _outward(ring)
            inside = np.mean([path.contains(*probe) for probe in probes]) > 0.5
            rings.append(ring if inside else ring[::-1])
        if not measure.nextContour():
            return rings


def _keep(points: Array, first: int, last: int) -> set[int]:
    """Douglas-Peucker: the indices, from `first` and before `last`, that hold the line's shape."""
    run, offsets = points[last] - points[first], points[first:last] - points[first]
    along = np.clip(offsets @ run / max(run @ run, 1e-9), 0, 1)
    errors = np.linalg.norm(offsets - along[:, None] * run, axis=1)
    worst = first + int(errors.argmax())
    return {first} if errors.max() < _TOLERANCE_PX else _keep(points, first, worst) | _keep(points, worst, last)


def _sharpened(ring: Array) -> Array:
    """Sampling can cut a corner into two close points, which would be inked twice."""
    return np.compress(np.linalg.norm(ring - np.roll(ring, 1, axis=0), axis=1) > 2 * _SAMPLE_PX, ring, axis=0)


def _divided(ring: Array, longest_px: float) -> Array:
    ends = np.roll(ring, -1, axis=0)
    pieces = np.maximum(1, np.ceil(np.linalg.norm(ends - ring, axis=1) / longest_px)).astype(int)
    return np.vstack([np.linspace(a, b, n, endpoint=False) for a, b, n in zip(ring, ends, pieces, strict=True)])


def _outward(ring: Array) -> Array:
    edges = np.roll(ring, -1, axis=0) - ring
    return _unit(edges[:, ::-1] * (1, -1))


def _unit(vectors: Array) -> Array:
    unit: Array = vectors / np.maximum(np.linalg.norm(vectors, axis=1), 1e-9)[:, None]
    return unit


def _at_depth(points: Array, z: float) -> Array:
    return np.hstack((points, np.full((len(points), 1), z)))


def _area(ring: Array) -> float:
    return float((ring[:, 0] * np.roll(ring[:, 1], -1) - ring[:, 1] * np.roll(ring[:, 0], -1)).sum() / 2)


def faces(rings: list[Array], z: float, facing: float) -> list[Mesh]:
    """The flat face within each outer ring, less its holes."""
    meshes = []
    for outer in (ring for ring in rings if _area(ring) > 0):
        outline = skia.Path().addPoly([skia.Point(*point) for point in outer], True)
        parts = [outer, *(ring for ring in rings if _area(ring) < 0 and outline.contains(*ring[0]))]
        points = np.vstack(parts)
        triangles = mapbox_earcut.triangulate_float64(points, np.cumsum([len(part) for part in parts], dtype=np.uint32))
        meshes.append(Mesh(_at_depth(points, z), np.tile((0, 0, facing), (len(points), 1)), triangles.reshape(-1, 3)))
    return meshes


def walls(rings: list[Array], front: float, back: float) -> list[Mesh]:
    meshes = []
    for ring in rings:
        ends = np.roll(ring, -1, axis=0)
        corners = [_at_depth(*corner) for corner in ((ring, front), (ends, front), (ends, back), (ring, back))]
        normals = np.repeat(_at_depth(_outward(ring), 0), 4, axis=0)
        triangles = (np.arange(len(ring))[:, None] * 4 + (0, 1, 2, 0, 2, 3)).reshape(-1, 3)
        meshes.append(Mesh(np.stack(corners, axis=1).reshape(-1, 3), normals, triangles))
    return meshes


def cushion(path: Path, z: float, roundness_px: float) -> Mesh:
    """A low relief whose normals roll over to the rim within `roundness_px`, so that it shades like a rounded solid."""
    rings = rings_of(path, longest_px=max(4, 1.3 * roundness_px))
    rim = np.vstack(rings)
    outward = np.vstack([_unit(_outward(ring) + np.roll(_outward(ring), 1, axis=0)) for ring in rings])
    inner: list[Array] = []
    for point, direction in zip(rim, outward, strict=True):
        for inset in roundness_px * np.array((1, 0.7, 0.45, 0.25)):  # as far in as a narrow part allows
            candidate = point - direction * inset
            if path.contains(*candidate) and np.linalg.norm(rim - candidate, axis=1).min() > 0.85 * inset:
                if all(np.linalg.norm(candidate - other) > 0.25 * inset for other in inner):
                    inner.append(candidate)
                break
    flat = np.vstack((rim, *inner))
    triangles = Delaunay(flat).simplices
    outline = skia.Path()
    for ring in rings:
        outline.addPoly([skia.Point(*point) for point in ring], True)
    a, b = flat[triangles[:, 1]] - flat[triangles[:, 0]], flat[triangles[:, 2]] - flat[triangles[:, 0]]
    has_area = np.abs(a[:, 0] * b[:, 1] - a[:, 1] * b[:, 0]) > 1e-3
    triangles = triangles[has_area & [outline.contains(*centre) for centre in flat[triangles].mean(axis=1)]]
    points = _at_depth(flat, z)
    points[len(rim) :, 2] -= CUSHION_HEIGHT_PX
    normals = np.vstack((_unit(_at_depth(outward, -0.35)), np.tile((0, 0, -1), (len(inner), 1))))
    return Mesh(points, normals, triangles)
