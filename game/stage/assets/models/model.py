"""A glTF model as the arrays that the toon shaders draw."""

import functools
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from panda3d.core import SamplerState, Texture
from PIL import Image, ImageDraw, ImageFilter

from game.core.errors import FileError, FileNote
from game.stage.assets.models.fitting import box_of, fill_in_clips, fit, missing_from
from game.stage.assets.models.gltf_file import GltfFile
from game.stage.assets.models.materials import Material, Materials
from game.stage.assets.models.outline import face_normals, ink_edges
from game.stage.assets.models.primitives import COLUMNS, primitives_in
from game.stage.assets.models.rig import MOST_JOINTS, Skeleton
from game.stage.assets.sprites import Sprite
from game.stage.assets.textures import texture_of
from game.stage.render.batch import Floats

_SHADOW_BLUR_PX, _SHADOW_REACH_PX = 2.5, 5.0


class Surface(NamedTuple):
    texture: Texture | None
    rows: Floats
    """Triangles, as rows of toon.vert's columns."""
    see_through: bool
    casts_shadow: bool


@dataclass(frozen=True, eq=False)
class Model:
    surfaces: list[Surface]
    edges: Floats
    rig: Skeleton | None
    box: Floats
    """The least and the greatest x, y and z of its vertices."""
    halved: bool = False
    note: FileNote | None = None

    @property
    def textures(self) -> set[Texture]:
        return {surface.texture for surface in self.surfaces if surface.texture}

    @functools.cached_property
    def points(self) -> Floats:
        """Each vertex's x, y and z, and whether its depth recedes."""
        return np.vstack([surface.rows[:, :4] for surface in self.surfaces])

    @functools.cached_property
    def reach_px(self) -> float:
        """How far it spreads from its origin in the play plane."""
        return float(np.hypot(*self.points[:, :2].T).max())

    @functools.cached_property
    def shadow(self) -> Sprite:
        """Its blurred silhouette, at rest and seen head on."""
        left, top = np.floor(self.box[0, :2] - _SHADOW_REACH_PX).tolist()
        right, bottom = np.ceil(self.box[1, :2] + _SHADOW_REACH_PX).tolist()
        shrink = max(1.0, (right - left) / 512, (bottom - top) / 512)
        mask = Image.new("L", (max(1, round((right - left) / shrink)), max(1, round((bottom - top) / shrink))))
        pen = ImageDraw.Draw(mask)
        for rows in (surface.rows for surface in self.surfaces if surface.casts_shadow):
            for triangle in ((rows[:, :2] - (left, top)) / shrink).reshape(-1, 6).tolist():
                pen.polygon(triangle, 255)
        picture = Image.new("RGBA", mask.size, "white")
        picture.putalpha(mask.filter(ImageFilter.GaussianBlur(_SHADOW_BLUR_PX / shrink)))
        # At twice the size a blur is smooth without filtering, which halves its cost where there is no GPU.
        texture = texture_of(picture.resize((2 * mask.width, 2 * mask.height), Image.Resampling.BILINEAR))
        texture.minfilter = texture.magfilter = SamplerState.FT_nearest
        return Sprite(texture, (left, top, right, bottom), (0, 0, 1, 1))


def load_model(path: Path, *, large: bool = True, replaces: Model | None = None) -> Model:
    """One that `replaces` another must have its clips and joints, and is fitted to it if their sizes differ much."""
    if not path.is_file():
        raise FileError(path, "no such file")
    try:
        with np.errstate(all="ignore"):
            return _model_in(GltfFile(path), large, replaces)
    except FileError:
        raise
    except Exception as error:  # a cut or damaged file can raise anything
        raise FileError(path, f"not a whole glTF model ({str(error) or type(error).__name__})") from None


def _model_in(file: GltfFile, large: bool, replaces: Model | None) -> Model:
    posed = replaces is None or replaces.rig is not None
    rig = Skeleton(file, with_clips=posed) if file.data.get("skins") else None
    if replaces and rig:
        fill_in_clips(rig)
    if replaces and replaces.rig and (missing := missing_from(rig, replaces.rig)):
        raise FileError(file.path, missing)
    if rig and posed and len(rig.joints) >= MOST_JOINTS:
        raise FileError(file.path, f"has {len(rig.joints)} joints; the most is {MOST_JOINTS - 1}")
    materials = Materials(file, large=large)
    primitives = list(primitives_in(file, materials, rig, posed=posed))
    if not primitives:
        raise FileError(file.path, "holds no triangles, and Cutaway draws nothing else")
    if not all(np.isfinite(corners).all() for _, corners in primitives):
        raise ValueError("some of its numbers are not finite")
    rig = rig if posed else None
    if replaces and (note := fit(primitives, rig, replaces.box)):
        file.note(note)
    edges = [np.zeros((0, 24), np.float32)]
    alike: dict[tuple[Texture | None, bool, bool], list[Floats]] = {}
    for material, corners in primitives:
        if material.double_sided and _faces_away(corners, material).all():
            corners[:, :, 4:7] *= -1
        if material.inked:
            edges.append(ink_edges(corners).astype(np.float32))
        kind = (material.texture, material.see_through, not material.cut_by_picture)
        alike.setdefault(kind, []).append(_in_sight(corners, material))
    surfaces = [_surface(np.vstack(parts), *kind) for kind, parts in alike.items() if any(map(len, parts))]
    if not surfaces:
        raise FileError(file.path, "faces away from the viewer, who is on +Z; turn it round, or make it double-sided")
    notes = FileNote(file.path, "; ".join(file.notes)) if file.notes else None
    return Model(surfaces, np.vstack(edges), rig, box_of(primitives), materials.halved, notes)


def _faces_away(corners: Floats, material: Material) -> NDArray[np.bool_]:
    away: NDArray[np.bool_] = face_normals(corners)[:, 2] > (1e-3 if material.round else 0.9)
    return away


def _in_sight(corners: Floats, material: Material) -> Floats:
    """Without the triangles that no turn in the picture plane would show."""
    away = _faces_away(corners, material)
    if material.double_sided:
        corners[away, :, 4:7] *= -1
        return corners
    return corners[~away]


def _surface(corners: Floats, texture: Texture | None, see_through: bool, casts_shadow: bool) -> Surface:
    if see_through:  # blending needs the far ones first
        corners = corners[np.argsort(-corners[:, :, 2].sum(axis=1), kind="stable")]
    return Surface(texture, corners.reshape(-1, COLUMNS), see_through, casts_shadow)
