"""What a glTF material comes to under the toon shader: a colour, a picture, and how much shows through."""

import functools
import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from gltf._converter_maps import MAG_FILTER_MAP, WRAP_MODE_MAP
from panda3d.core import Texture
from PIL import Image

from game.stage.assets.models.gltf_file import GltfFile
from game.stage.assets.textures import fill_texture, use_mipmaps
from game.stage.render.batch import Floats

_LARGE_TEXELS = 2_000_000
_REPEAT, _LINEAR = 10497, 9729


@dataclass(frozen=True, eq=False)
class Material:
    round: bool
    """Seen head on. Otherwise its depth recedes."""
    inked: bool
    colour: Floats
    texture: Texture | None
    uv_set: int
    uv_matrix: Floats
    see_through: bool
    cutoff: float
    """The alpha below which a masked material is cut away, or 0 for one that is blended."""
    cut_by_picture: bool
    """Whether its texture, and not its mesh, gives it its shape."""
    double_sided: bool


class Materials:
    def __init__(self, file: GltfFile, *, large: bool) -> None:
        self._file, self._large = file, large
        self.halved = False
        """Unless it is for a `large` window, a very large texture is halved."""
        self._texture = functools.cache(self._read_texture)
        self.of = functools.cache(self._read)

    def _read(self, number: int | None) -> Material:
        described: dict[str, Any] = {} if number is None else self._file.data["materials"][number]
        colour, picture = _colour_and_picture(described)
        mode, name = described.get("alphaMode", "OPAQUE"), described.get("name", "").lower()
        cutoff = described.get("alphaCutoff", 0.5) if mode == "MASK" else 0.0
        see_through = mode == "BLEND" or cutoff > 0
        texture, has_holes = self._texture(picture["index"], see_through) if picture else (None, False)
        moved = picture.get("extensions", {}).get("KHR_texture_transform", {})
        return Material(
            round="round" in name,
            inked="plain" not in name and not has_holes,
            colour=np.array(colour),
            texture=texture,
            uv_set=moved.get("texCoord", picture.get("texCoord", 0)),
            uv_matrix=_uv_matrix(moved),
            see_through=see_through,
            cutoff=cutoff,
            cut_by_picture=has_holes,
            double_sided=described.get("doubleSided", False),
        )

    def _read_texture(self, number: int, see_through: bool) -> tuple[Texture | None, bool]:
        """The texture, and whether any of it is clear."""
        described = self._file.data["textures"][number]
        if "source" not in described:
            self._file.note("a texture has no PNG or JPEG picture, and is left out")
            return None, False
        picture = self._file.picture(described["source"])
        mode = "RGBA" if see_through else "RGB"
        picture = picture if picture.mode == mode else picture.convert(mode)
        has_holes = see_through and bool(np.asarray(picture.getchannel("A")).min() < 26)
        if not self._large and picture.width * picture.height > _LARGE_TEXELS:
            picture, self.halved = picture.reduce(2), True
        picture = picture if see_through else picture.convert("RGBa")  # its mipmaps are made sooner than RGBA's
        texture = Texture("model")
        fill_texture(texture, picture.transpose(Image.Transpose.FLIP_TOP_BOTTOM))
        sampler = self._file.data["samplers"][described["sampler"]] if "sampler" in described else {}
        texture.set_wrap_u(WRAP_MODE_MAP[sampler.get("wrapS", _REPEAT)])
        texture.set_wrap_v(WRAP_MODE_MAP[sampler.get("wrapT", _REPEAT)])
        texture.set_magfilter(MAG_FILTER_MAP[sampler.get("magFilter", _LINEAR)])
        use_mipmaps(texture)
        return texture, has_holes


def _colour_and_picture(material: dict[str, Any]) -> tuple[list[float], dict[str, Any]]:
    """Its base colour. A black thing that glows is given the colour of its glow."""
    metal = material.get("pbrMetallicRoughness", {})
    colour, picture = metal.get("baseColorFactor", [1.0] * 4), metal.get("baseColorTexture", {})
    if glossy := material.get("extensions", {}).get("KHR_materials_pbrSpecularGlossiness"):
        colour, picture = glossy.get("diffuseFactor", [1.0] * 4), glossy.get("diffuseTexture", {})
    if not any(colour[:3]) and any(material.get("emissiveFactor", ())):
        return [*material["emissiveFactor"], colour[3]], material.get("emissiveTexture", {})
    return colour, picture


def _uv_matrix(moved: dict[str, Any]) -> Floats:
    """For rows of u, v and 1."""
    (wide, tall), angle = moved.get("scale", (1, 1)), moved.get("rotation", 0)
    cos, sin = math.cos(angle), math.sin(angle)
    return np.array([(wide * cos, -wide * sin), (tall * sin, tall * cos), moved.get("offset", (0, 0))], float)
