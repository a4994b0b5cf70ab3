"""Finds the edges of a mesh that may need ink, as rows for outline.vert."""

import numpy as np
from numpy.typing import NDArray

from game.stage.render.batch import Floats

_CREASE_COSINE = 0.8


def face_normals(corners: Floats) -> Floats:
    """For triangles as rows of toon.vert's columns, shaped (triangles, 3, 20). They point as the vertex normals do."""
    normals = np.cross(corners[:, 1, :3] - corners[:, 0, :3], corners[:, 2, :3] - corners[:, 0, :3])
    normals *= np.where((normals * corners[:, :, 4:7].sum(axis=1)).sum(axis=1) < 0, -1, 1)[:, None]
    unit: Floats = normals / np.maximum(np.linalg.norm(normals, axis=1), 1e-9)[:, None]
    return unit


def ink_edges(corners: Floats) -> Floats:
    """Rims, creases, and edges that are a silhouette at some turn of the model in the picture plane."""
    normals = face_normals(corners)
    starts, ends = corners.reshape(-1, 20), np.roll(corners, -1, axis=1).reshape(-1, 20)
    # Exporters split vertices along hard edges, so weld by position, and by joint to keep limbs apart.
    welded = _numbered(np.hstack((starts[:, :3], starts[:, 16:17])).round(2))
    first_end, second_end = welded, np.roll(welded.reshape(-1, 3), -1, axis=1).ravel()
    keys = np.minimum(first_end, second_end) * len(starts) + np.maximum(first_end, second_end)
    order = np.argsort(keys, kind="stable")
    _, first, uses = np.unique(keys[order], return_index=True, return_counts=True)
    edge, twin = order[first], order[first + uses - 1]

    face, other = normals[edge // 3], normals[twin // 3]
    rim, block = uses == 1, starts[edge, 3] > 0.5
    agreement = (face * other).sum(axis=1)
    always = rim | (block & (agreement < _CREASE_COSINE))
    head_on_silhouette = (face[:, 2] < 0) != (other[:, 2] < 0)
    wanted = always | np.where(block, agreement < 0.9999, head_on_silhouette)
    face[rim & ~block] = other[rim & ~block] = (0, 0, -1)

    rows = np.zeros((len(edge), 24), dtype=np.float32)
    rows[:, :4], rows[:, 4:7], rows[:, 7] = starts[edge, :4], ends[edge, :3], always
    rows[:, 8:11], rows[:, 12:15] = face, other
    rows[:, 16:20], rows[:, 20:24] = starts[edge, 16:], ends[edge, 16:]
    return np.compress(wanted, rows, axis=0)


def _numbered(rows: Floats) -> NDArray[np.intp]:
    """A number for each row, which equal rows share. `np.unique` is several times slower over rows."""
    order = np.lexsort(rows.T[::-1])
    numbers = np.zeros(len(rows), np.intp)
    numbers[order[1:]] = np.diff(rows[order], axis=0).any(axis=1).cumsum()
    return numbers
