"""One glTF file: panda3d-gltf reads it and places its nodes, and numpy reads its accessors.

The library's own reading of accessors misses sparse, quantised, interleaved and unindexed ones, and is slow.
"""

import base64
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import numpy as np
from gltf import GltfSettings
from gltf._converter import Converter
from gltf._converter_maps import COMPONENT_NUM_MAP
from gltf.parseutils import is_glb_file, parse_glb_file, parse_gltf_data
from numpy.typing import NDArray
from panda3d.core import Filename
from PIL import Image

from game.core.errors import FileError
from game.stage.assets.textures import open_picture
from game.stage.render.batch import Floats

LARGEST_FILE_BYTES = 128 * 1024 * 1024
MOST_TRIANGLES = 500_000
MOST_NODES = 5_000

_NUMBERS = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
_PLACING = ("children", "matrix", "translation", "rotation", "scale")
_READ = (
    "KHR_mesh_quantization",
    "KHR_texture_transform",
    "KHR_materials_pbrSpecularGlossiness",
    "KHR_materials_unlit",
)
_ABOUT_LIGHT = ("KHR_lights", "KHR_xmp", "EXT_lights", "KHR_materials_")
"""The toon shader does all the lighting, so these change nothing here. Transmission, which would, is noted."""
_PLAIN_NAMES = {
    "KHR_draco_mesh_compression": "Draco compression",
    "EXT_meshopt_compression": "meshopt compression",
    "KHR_meshopt_compression": "meshopt compression",
    "EXT_texture_webp": "WebP pictures",
    "EXT_texture_avif": "AVIF pictures",
    "KHR_texture_basisu": "KTX2 pictures",
    "EXT_mesh_gpu_instancing": "GPU instancing",
    "KHR_materials_transmission": "transmission",
}
_WITH_FALLBACK = ("compression", "_texture_")
"""Unless one of these is required, the file holds the same thing in a plain form too."""


class GltfFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.notes: list[str] = []
        """What it holds that is not drawn as it would be elsewhere."""
        _check_size(path)
        self.data: dict[str, Any] = parse_glb_file(path) if is_glb_file(path) else _parse_text(path)
        self._buffers: dict[int, bytes] = {}
        if "_glb_bin" in self.data.get("buffers", [{}])[0]:  # the library puts a .glb's own bytes before the list
            self._buffers[0] = self.data["buffers"].pop(0)["_glb_bin"]
        if not str(self.data["asset"]["version"]).startswith("2"):
            raise FileError(path, f"is glTF {self.data['asset']['version']}; export it as glTF 2.0")
        if len(self.data.get("nodes", ())) > MOST_NODES:
            raise FileError(path, f"has more than {MOST_NODES:,} nodes")
        self._check_extensions()

    def note(self, note: str) -> None:
        if note not in self.notes:
            self.notes.append(note)

    def placed_nodes(self) -> dict[int, Floats]:
        """Each node of the scene, with its matrix for row vectors. Without a scene, every node is shown."""
        nodes = self.data.get("nodes", [])
        children = [child for node in nodes for child in node.get("children", ())]
        if len(children) != len(set(children)):
            raise ValueError("a node has two parents")
        scenes = self.data.get("scenes") or [{"nodes": sorted(set(range(len(nodes))) - set(children))}]
        bare = [{key: node[key] for key in _PLACING if key in node} | {"name": str(n)} for n, node in enumerate(nodes)]
        converter = Converter(Filename(), GltfSettings(skip_axis_conversion=True))
        converter.update({"nodes": bare, "scenes": [{"nodes": scenes[self.data.get("scene", 0)].get("nodes", [])}]})
        placed = [node for node in converter.active_scene.find_all_matches("**") if node.name.isdigit()]
        return {int(node.name): np.array(node.get_net_transform().get_mat()) for node in placed}

    def numbers(self, accessor: int) -> NDArray[Any]:
        """An accessor's elements, one a row."""
        described = self.data["accessors"][accessor]
        shape, kind = (described["count"], COMPONENT_NUM_MAP[described["type"]]), described["componentType"]
        if shape[0] > 3 * MOST_TRIANGLES:
            raise self.too_many_triangles()
        values = self._rows(described, shape, kind) if "bufferView" in described else np.zeros(shape, _NUMBERS[kind])
        if sparse := described.get("sparse"):
            places = self._rows(sparse["indices"], (sparse["count"], 1), sparse["indices"]["componentType"])
            values = values.copy()
            values[places[:, 0]] = self._rows(sparse["values"], (sparse["count"], shape[1]), kind)
        return np.maximum(values / np.iinfo(values.dtype).max, -1) if described.get("normalized") else values

    def picture(self, image: int) -> Image.Image:
        described = self.data["images"][image]
        content = (
            bytes(self._view(described["bufferView"])) if "bufferView" in described else self._at(described["uri"])
        )
        try:
            return open_picture(self.path, content)
        except FileError as error:
            raise FileError(self.path, error.cause, f"image {image}") from None

    def too_many_triangles(self) -> FileError:
        return FileError(self.path, f"has more than {MOST_TRIANGLES:,} triangles")

    def _check_extensions(self) -> None:
        required = self.data.get("extensionsRequired", [])
        for name in dict.fromkeys((*required, *self.data.get("extensionsUsed", ()))):
            if name in _READ or (name.startswith(_ABOUT_LIGHT) and name not in _PLAIN_NAMES):
                continue
            what = _PLAIN_NAMES.get(name, name)
            if name in required:
                raise FileError(self.path, f"needs {what}, which Cutaway cannot read; export it without that")
            if not any(word in name for word in _WITH_FALLBACK):
                self.note(f"it is drawn without {what}, which Cutaway lacks")

    def _rows(self, place: dict[str, Any], shape: tuple[int, int], component: int) -> NDArray[Any]:
        kind = np.dtype(_NUMBERS[component])
        stride = self.data["bufferViews"][place["bufferView"]].get("byteStride") or shape[1] * kind.itemsize
        return np.ndarray(
            shape, kind, self._view(place["bufferView"]), place.get("byteOffset", 0), (stride, kind.itemsize)
        )

    def _view(self, view: int) -> memoryview:
        described = self.data["bufferViews"][view]
        number, start = described["buffer"], described.get("byteOffset", 0)
        if number not in self._buffers:
            self._buffers[number] = self._at(self.data["buffers"][number]["uri"])
        if start + described["byteLength"] > len(self._buffers[number]):
            raise ValueError("it ends too soon")
        return memoryview(self._buffers[number])[start : start + described["byteLength"]]

    def _at(self, uri: str) -> bytes:
        """A file may name others beside it, but none outside its `models` folder."""
        if uri.startswith("data:"):
            return base64.b64decode(uri.partition(",")[2])
        name = unquote(uri).replace("\\", "/")
        folder = next((parent for parent in self.path.parents if parent.name == "models"), self.path.parent)
        if (
            ":" in name
            or name.startswith("/")
            or not (self.path.parent / name).resolve().is_relative_to(folder.resolve())
        ):
            raise FileError(self.path, f"names {name}, which is outside models/; copy it in beside the model")
        if not (self.path.parent / name).is_file():
            raise FileError(self.path, f"needs {name} beside it")
        _check_size(self.path.parent / name)
        return (self.path.parent / name).read_bytes()


def _check_size(path: Path) -> None:
    if path.stat().st_size > LARGEST_FILE_BYTES:
        raise FileError(path, f"is larger than {LARGEST_FILE_BYTES >> 20} MB")


def _parse_text(path: Path) -> dict[str, Any]:
    """From bytes, JSON is read with or without a byte order mark."""
    with path.open("rb") as file:
        data: dict[str, Any] = parse_gltf_data(file)
    return data
