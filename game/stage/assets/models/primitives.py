"""A glTF scene's triangles as they stand at rest, in page space, as rows of toon.vert's columns."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.stage.assets.models.gltf_file import MOST_TRIANGLES, GltfFile
from game.stage.assets.models.materials import Material, Materials
from game.stage.assets.models.rig import GLTF_TO_PAGE, Skeleton
from game.stage.render.batch import Floats

COLUMNS = 20
_GAMMA = 2.2
_TRIANGLES, _STRIP, _FAN = 4, 5, 6
_NOTICEABLE_PULL = 0.2


class Primitive(NamedTuple):
    material: Material
    corners: Floats
    """Shaped (triangles, 3, COLUMNS)."""


def primitives_in(file: GltfFile, materials: Materials, rig: Skeleton | None, *, posed: bool) -> Iterator[Primitive]:
    """Unless it will be `posed`, a skeleton only puts its vertices at rest."""
    count = 0
    for number, matrix in file.placed_nodes().items():
        node = file.data["nodes"][number]
        mesh = file.data["meshes"][node["mesh"]] if "mesh" in node else {"primitives": ()}
        for described in mesh["primitives"]:
            if described.get("mode", _TRIANGLES) < _TRIANGLES:
                file.note("its points and lines are left out, because only triangles are drawn")
            elif "POSITION" in described["attributes"]:
                reader = _Reader(file, described, node.get("weights", mesh.get("weights", ())))
                material = materials.of(described.get("material"))
                corners = reader.corners(material, matrix @ GLTF_TO_PAGE, rig, number, posed=posed)
                if (count := count + len(corners)) > MOST_TRIANGLES:
                    raise file.too_many_triangles()
                if len(corners):
                    yield Primitive(material, corners)


class _Reader:
    def __init__(self, file: GltfFile, described: dict[str, Any], morph_weights: list[float]) -> None:
        self._file, self._described, self._morph_weights = file, described, morph_weights
        self._attributes = described["attributes"]

    def corners(self, material: Material, to_page: Floats, rig: Skeleton | None, node: int, *, posed: bool) -> Floats:
        points = self._column("POSITION")
        rows = np.zeros((len(points), COLUMNS), np.float32)
        skin = self._file.data["nodes"][node].get("skin")
        if rig and skin is not None and "JOINTS_0" in self._attributes:
            joints, pulls = self._pulls(rig.skins[skin])
            to_page = GLTF_TO_PAGE if rig.bound_at_rest else GLTF_TO_PAGE @ _blended(rig.rest, joints, pulls)
            rows[:, 16:19] = self._bonds(joints, pulls) if posed else 0
        elif rig and posed:
            rows[:, 16] = rig.carrier_of(node)
        turn = to_page[..., :3, :3]
        rows[:, :3] = _times(points, turn) + to_page[..., 3, :3]
        rows[:, 3] = not material.round
        self._paint(rows, material)
        triangles = self._triangles(len(points))
        if "NORMAL" in self._attributes:
            rows[:, 4:7] = _unit(_times(self._column("NORMAL"), np.linalg.pinv(turn).swapaxes(-1, -2)))
            return rows[triangles]
        corners: Floats = rows[triangles]
        across = np.cross(corners[:, 1, :3] - corners[:, 0, :3], corners[:, 2, :3] - corners[:, 0, :3])
        corners[:, :, 4:7] = _unit(across)[:, None] * np.sign(np.linalg.det(turn).mean())
        return corners

    def _column(self, name: str) -> Floats:
        """With each morph target at the weight that the file starts it at."""
        values: Floats = self._file.numbers(self._attributes[name]).astype(float)
        for weight, target in zip(self._morph_weights, self._described.get("targets", ()), strict=False):
            if weight and name in target:
                values += weight * self._file.numbers(target[name])
        return values

    def _paint(self, rows: Floats, material: Material) -> None:
        rows[:, 8:12] = material.colour
        if "COLOR_0" in self._attributes:
            colours = self._column("COLOR_0")
            rows[:, 8 : 8 + colours.shape[1]] *= colours
        rows[:, 8:11] = np.maximum(rows[:, 8:11], 0) ** (1 / _GAMMA)
        if (uv_set := f"TEXCOORD_{material.uv_set}") in self._attributes:
            uvs = self._column(uv_set) @ material.uv_matrix[:2] + material.uv_matrix[2]
            rows[:, 12:14] = uvs * (1, -1) + (0, 1)  # Panda3D's pictures start at the bottom
        rows[:, 14] = material.cutoff

    def _triangles(self, vertices: int) -> NDArray[np.intp]:
        described = self._described
        order = self._file.numbers(described["indices"])[:, 0] if "indices" in described else np.arange(vertices)
        first = np.arange(max(0, len(order) - 2))
        places = np.arange(len(order) // 3 * 3).reshape(-1, 3)
        if described.get("mode") == _STRIP:
            places = np.column_stack((first, first + 1 + first % 2, first + 2 - first % 2))
        elif described.get("mode") == _FAN:
            places = np.column_stack((first + 1, first + 2, 0 * first))
        triangles: NDArray[np.intp] = order[places].astype(np.intp)
        return triangles

    def _pulls(self, skin: list[int]) -> tuple[NDArray[np.intp], Floats]:
        sets = [name.removeprefix("JOINTS") for name in self._attributes if name.startswith("JOINTS_")]
        joints = np.hstack([self._file.numbers(self._attributes[f"JOINTS{each}"]) for each in sets])
        pulls = np.hstack([self._column(f"WEIGHTS{each}") for each in sets])
        return np.take(skin, joints * (pulls > 0)), pulls / np.maximum(pulls.sum(axis=1, keepdims=True), 1e-9)

    def _bonds(self, joints: NDArray[np.intp], pulls: Floats) -> Floats:
        """Each vertex's two strongest joints, and the second one's share."""
        strongest = np.lexsort((joints, pulls))[:, :-3:-1]
        pair, shares = np.take_along_axis(joints, strongest, 1), np.take_along_axis(pulls, strongest, 1)
        if (pulls.sum(axis=1) - shares.sum(axis=1)).max() > _NOTICEABLE_PULL:
            self._file.note("only the two strongest joints of each vertex move it")
        return np.column_stack((np.where(shares > 0, pair, 0), shares[:, 1] / np.maximum(shares.sum(axis=1), 1e-9)))


def _blended(matrices: Floats, joints: NDArray[np.intp], pulls: Floats) -> Floats:
    return sum(
        (matrices[joint] * pull[:, None, None] for joint, pull in zip(joints.T, pulls.T, strict=True)), np.zeros((4, 4))
    )


def _times(rows: Floats, matrices: Floats) -> Floats:
    """By one matrix, or each by its own."""
    product: Floats = rows @ matrices if matrices.ndim == 2 else (rows[:, None] @ matrices)[:, 0]
    return product


def _unit(vectors: Floats) -> Floats:
    unit: Floats = vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-30)
    return unit
