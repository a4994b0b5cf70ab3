"""glTF's keyframes as matrices, for all of a clip's frames at once. Matrices are for row vectors."""

from typing import NamedTuple

import numpy as np

from game.stage.render.batch import Floats

AT_REST = {"translation": (0.0, 0.0, 0.0), "rotation": (0.0, 0.0, 0.0, 1.0), "scale": (1.0, 1.0, 1.0)}
"""What a clip can change about a node, and its value in a node that does not give it."""


class Track(NamedTuple):
    """The keys of the translation, rotation or scale of nodes that are keyed at the same times."""

    path: str
    nodes: list[int]
    times_s: Floats
    values: Floats
    stepped: bool

    def at(self, times_s: Floats) -> Floats:
        place = np.interp(times_s, self.times_s, np.arange(len(self.values)))
        key = (place + 1e-4).astype(int)  # times are stored in 32 bits, so a frame may just miss its own key
        before: Floats = self.values[key]
        if self.stepped:
            return before
        after, share = self.values[np.minimum(key + 1, len(self.values) - 1)], (place - key)[:, None, None]
        return _turned(before, after, share) if self.path == "rotation" else before + (after - before) * share


def _turned(before: Floats, after: Floats, share: Floats) -> Floats:
    """Quaternions a share of the shorter way round, not yet of unit length."""
    cosine = (before * after).sum(axis=-1, keepdims=True)
    angle = np.maximum(np.arccos(np.minimum(np.abs(cosine), 1)), 1e-6)
    turned: Floats = before * np.sin((1 - share) * angle) + after * np.sin(share * angle) * np.copysign(1, cosine)
    return turned


def composed(translation: Floats, rotation: Floats, scale: Floats) -> Floats:
    x, y, z, w = np.moveaxis(rotation / np.maximum(np.linalg.norm(rotation, axis=-1, keepdims=True), 1e-30), -1, 0)
    halves = [
        [-y * y - z * z, x * y + z * w, x * z - y * w],
        [x * y - z * w, -x * x - z * z, y * z + x * w],
        [x * z + y * w, y * z - x * w, -x * x - y * y],
    ]
    matrices = np.zeros((*x.shape, 4, 4))
    matrices[..., :3, :3] = (np.identity(3) + 2 * np.moveaxis(np.array(halves), (0, 1), (-2, -1))) * scale[..., None]
    matrices[..., 3, :3], matrices[..., 3, 3] = translation, 1
    return matrices
