"""Reads glTF models from models/ through panda3d-gltf, into arrays that the toon shaders draw."""

import functools
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from panda3d.core import (
    Geom,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    MaterialAttrib,
    SamplerState,
    Texture,
    TextureAttrib,
)
from PIL import Image, ImageDraw, ImageFilter

from game.core.errors import FileError
from game.core.paths import data_path
from game.stage.assets.models.gltf_file import JOINTS, UV, WEIGHTS, GltfFile
from game.stage.assets.models.outline import face_normals, ink_edges
from game.stage.assets.models.rig import MOST_JOINTS, TO_PAGE, Skeleton
from game.stage.assets.prefetch import Prefetcher
from game.stage.assets.sprites import Sprite
from game.stage.assets.textures import texture_of, use_mipmaps
from game.stage.render.batch import Floats

_GAMMA = 2.2
_SHADOW_BLUR_PX, _SHADOW_REACH_PX = 2.5, 5.0


@dataclass(frozen=True, eq=False)
class Model:
    surfaces: list[tuple[Texture, Floats]]
    """Triangles by texture, as rows of toon.vert's columns."""
    edges: Floats
    rig: Skeleton | None
    halved: bool = False

    @functools.cached_property
    def reach_px(self) -> float:
        """How far it spreads from its origin in the play plane."""
        return max(float(np.hypot(*rows[:, :2].T).max(initial=0)) for _, rows in self.surfaces)

    @functools.cached_property
    def shadow(self) -> Sprite:
        """Its blurred silhouette, at rest and seen head on."""
        points = np.vstack([rows[:, :2] for _, rows in self.surfaces])
        left, top = np.floor(points.min(axis=0) - _SHADOW_REACH_PX).tolist()
        right, bottom = np.ceil(points.max(axis=0) + _SHADOW_REACH_PX).tolist()
        shrink = max(1.0, (right - left) / 512, (bottom - top) / 512)
        mask = Image.new("L", (round((right - left) / shrink), round((bottom - top) / shrink)))
        pen = ImageDraw.Draw(mask)
        for triangle in ((points - (left, top)) / shrink).reshape(-1, 6).tolist():
            pen.polygon(triangle, 255)
        picture = Image.new("RGBA", mask.size, "white")
        picture.putalpha(mask.filter(ImageFilter.GaussianBlur(_SHADOW_BLUR_PX / shrink)))
        # At twice the size a blur is smooth without filtering, which halves its cost where there is no GPU.
        texture = texture_of(picture.resize((2 * mask.width, 2 * mask.height), Image.Resampling.BILINEAR))
        texture.minfilter = texture.magfilter = SamplerState.FT_nearest
        return Sprite(texture, (left, top, right, bottom), (0, 0, 1, 1))


class Models(dict[str, Model]):
    """Models by their path under models/, without `.glb`. Each loads when it is first asked for."""

    def __init__(self) -> None:
        super().__init__()
        self._large = False
        self._files = Prefetcher(lambda path: load_model(path, large=self._large))

    def set_large(self, large: bool) -> None:
        """Whether the window has so many pixels that it needs every texture whole."""
        self._large = large
        for name in [name for name, model in self.items() if large and model.halved]:
            self.forget(name)

    def prefetch(self, *names: str) -> None:
        """Starts reading models that will soon be drawn."""
        for name in names:
            if name not in self:
                self._files.start(data_path(f"models/{name}.glb"))

    def forget(self, name: str) -> None:
        """Frees a model that will not be drawn for a good while."""
        self.pop(name, None)
        self._files.drop(data_path(f"models/{name}.glb"))

    def __missing__(self, name: str) -> Model:
        self[name] = self._files.take(data_path(f"models/{name}.glb"))
        return self[name]


def load_model(path: Path, *, large: bool = True) -> Model:
    if not path.is_file():
        raise FileError(path, "no such file")
    try:
        model = _model_in(GltfFile(path, large=large))
    except Exception as error:  # the loader has no error type of its own: a cut file can raise anything
        raise FileError(path, f"not a whole glTF model ({error})") from None
    if model.rig and len(model.rig.joints) >= MOST_JOINTS:
        raise FileError(path, f"has {len(model.rig.joints)} joints; the most is {MOST_JOINTS - 1}")
    if not model.surfaces:
        raise FileError(path, "holds no triangles")
    return model


def _model_in(file: GltfFile) -> Model:
    rig = Skeleton(file) if file.data.get("skins") else None
    surfaces: dict[Texture, list[Floats]] = {}
    edges = [np.zeros((0, 24), dtype=np.float32)]
    meshes: Any = file.scene.find_all_matches("**/+GeomNode")
    for found in meshes:
        skin = rig.skins[int(found.get_tag("skin"))] if rig and found.has_tag("skin") else None
        to_page = TO_PAGE if skin else np.array(found.get_mat(file.scene)) @ TO_PAGE  # only joints place a skin
        for geom, state in zip(found.node().get_geoms(), found.node().get_geom_states(), strict=True):
            if geom.get_primitive_type() != geom.PT_polygons:
                continue
            style, colour, texture = _material(state)
            vertices = _vertices(geom.get_vertex_data(), to_page, skin)
            vertices[:, 3] = "round" not in style
            vertices[:, 8:11] = (vertices[:, 8:11] * colour) ** (1 / _GAMMA)
            order = [index for primitive in geom.decompose().get_primitives() for index in primitive.get_vertex_list()]
            corners = vertices[order].reshape(-1, 3, 20)
            if "plain" not in style:
                edges.append(ink_edges(corners).astype(np.float32))
            faces_away = face_normals(corners)[:, 2] > (1e-3 if "round" in style else 0.9)
            surfaces.setdefault(texture, []).append(corners[~faces_away].reshape(-1, 20))
    stacked = [(texture, np.vstack(parts)) for texture, parts in surfaces.items()]
    return Model(stacked, np.vstack(edges), rig, file.halved)


def is_blank(texture: Texture) -> bool:
    return texture.x_size * texture.y_size == 1 and set(bytes(texture.get_ram_image())) == {255}


@functools.cache
def _blank() -> Texture:
    return texture_of(Image.new("RGBA", (1, 1), "white"))


def _material(state: Any) -> tuple[str, Floats, Texture]:
    """Its name, which chooses the style, its base colour and its base texture."""
    name, colour, texture = "", np.ones(3), _blank()
    if materials := state.get_attrib(MaterialAttrib):
        material = materials.get_material()
        name = material.name.lower()
        if material.has_base_color():
            colour = np.array(material.base_color)[:3]
    if textures := state.get_attrib(TextureAttrib):
        for stage in textures.get_on_stages():
            if stage.name == "Base Color":
                texture = textures.get_on_texture(stage)
                use_mipmaps(texture)
    return name, colour, texture


def _vertices(data: GeomVertexData, to_page: Floats, skin: list[int] | None) -> Floats:
    rows = np.zeros((data.get_num_rows(), 20), dtype=np.float32)
    rows[:, :3] = _column(data, "vertex")[:, :3] @ to_page[:3, :3] + to_page[3, :3]
    normals = _column(data, "normal")[:, :3] @ np.linalg.pinv(to_page[:3, :3]).T
    rows[:, 4:7] = normals / np.maximum(np.linalg.norm(normals, axis=1), 1e-12)[:, None]
    rows[:, 8:12] = _column(data, "color")
    rows[:, 12:14] = _column(data, UV)[:, :2] * (1, -1) + (0, 1)  # Panda3D's pictures start at the bottom
    if skin and data.has_column(JOINTS):
        rows[:, 16:19] = _bonds(np.take(skin, _column(data, JOINTS).astype(int)), _column(data, WEIGHTS))
    return rows


def _bonds(joints: Floats, weights: Floats) -> Floats:
    """Each vertex's two strongest joints, and the second one's share."""
    strongest = np.lexsort((joints, weights))[:, :-3:-1]
    pair, pulls = np.take_along_axis(joints, strongest, 1), np.take_along_axis(weights, strongest, 1)
    return np.column_stack((np.where(pulls > 0, pair, 0), pulls[:, 1] / np.maximum(pulls.sum(axis=1), 1e-9)))


def _column(data: GeomVertexData, name: str) -> Floats:
    """One column as rows of four floats, or ones if the model lacks it."""
    if not data.has_column(name):
        return np.ones((data.get_num_rows(), 4))
    layout = GeomVertexArrayFormat(name, 4, Geom.NT_float32, data.get_format().get_column(name).get_contents())
    floats = data.convert_to(GeomVertexFormat.register_format(layout))
    return np.frombuffer(floats.get_array(0).get_handle().get_data(), np.float32).reshape(-1, 4)
