"""Drives panda3d-gltf, and spares it the work that it does a vertex or a frame at a time and that we never use."""

import io
from pathlib import Path
from typing import Any

import numpy as np
from gltf import GltfSettings
from gltf._converter import Converter
from gltf._converter_maps import MAG_FILTER_MAP, WRAP_MODE_MAP
from gltf.parseutils import parse_gltf_file
from panda3d.core import Filename, NodePath, Texture
from PIL import Image

from game.stage.assets.textures import fill_texture
from game.stage.render.batch import Floats

UV, JOINTS, WEIGHTS = "uv", "bones", "pulls"
"""Vertex columns, under names that the converter copies whole. It would go through each vertex to flip or skin it."""
_RENAMED = {"TEXCOORD_0": UV, "JOINTS_0": JOINTS, "WEIGHTS_0": WEIGHTS}
_KEPT = ("POSITION", "NORMAL", "COLOR_0", *_RENAMED)
_NUMBERS = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
_LARGE_TEXELS = 2_000_000
_REPEAT, _LINEAR = 10497, 9729


class GltfFile:
    """`scene` has the meshes at rest. A skinned one is tagged with its `skin`, and the toon shader bends it."""

    def __init__(self, path: Path, *, large: bool = True) -> None:
        self._large, self.halved = large, False
        """Unless it is for a `large` window, a very large texture is halved."""
        self.data: dict[str, Any] = parse_gltf_file(path)
        self._converter = converter = Converter(Filename.from_os_specific(str(path)), GltfSettings(no_srgb=True))
        converter.calculate_tangents = lambda geom: None
        converter.load_texture = self._load_texture
        nodes = self.data.get("nodes", [])
        for mesh in self.data.get("meshes", []):
            mesh.pop("weights", None)
            for primitive in mesh["primitives"]:
                primitive.pop("targets", None)
                given = primitive["attributes"]
                primitive["attributes"] = {_RENAMED.get(name, name): given[name] for name in _KEPT if name in given}
        unskinned = [{key: value for key, value in node.items() if key != "skin"} for node in nodes]
        converter.update({**self.data, "nodes": unskinned, "skins": [], "animations": []})
        for node in nodes:
            if "skin" in node and "mesh" in node:
                converter.meshes[node["mesh"]].set_tag("skin", str(node["skin"]))
        self.scene: NodePath[Any] = converter.active_scene

    def numbers(self, accessor: int) -> Floats:
        """An accessor's elements, one a row."""
        described = self.data["accessors"][accessor]
        content = self._converter.get_buffer_from_accessor(self.data, accessor, unpack=False)
        values = np.frombuffer(content, _NUMBERS[described["componentType"]]).reshape(described["count"], -1)
        return values / np.iinfo(values.dtype).max if described.get("normalized") else values

    def _load_texture(self, index: int, described: dict[str, Any], data: dict[str, Any]) -> None:
        """Pillow decodes an embedded picture several times as fast as Panda3D."""
        view = data["images"][described["source"]].get("bufferView") if "source" in described else None
        if view is None:
            Converter.load_texture(self._converter, index, described, data)
            return
        picture: Image.Image = Image.open(io.BytesIO(self._converter.get_buffer_view(data, view)))
        picture = picture.convert("RGBa" if picture.mode == "RGB" else "RGBA")  # an opaque one shrinks sooner so
        if not self._large and picture.width * picture.height > _LARGE_TEXELS:
            picture, self.halved = picture.reduce(2), True
        texture = self._converter.textures[index] = Texture("embedded")
        fill_texture(texture, picture.transpose(Image.Transpose.FLIP_TOP_BOTTOM))
        sampler = data["samplers"][described["sampler"]] if "sampler" in described else {}
        texture.set_wrap_u(WRAP_MODE_MAP[sampler.get("wrapS", _REPEAT)])
        texture.set_wrap_v(WRAP_MODE_MAP[sampler.get("wrapT", _REPEAT)])
        texture.set_magfilter(MAG_FILTER_MAP[sampler.get("magFilter", _LINEAR)])
