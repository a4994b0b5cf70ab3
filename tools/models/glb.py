"""Writes a model as binary glTF: one painted texture, a material a style, and a skin if it has joints."""

import hashlib
import io
import json
import math
import struct
from typing import Any

import numpy as np
from PIL import Image

from game.core.paths import shipped_root
from game.stage.assets.models.rig import PIXELS_PER_UNIT
from game.stage.colours import rgba
from tools.art.sheet import LARGE_DENSITY, shelve
from tools.models.meshing import Array
from tools.models.model import Model, Part, as_move

_TO_GLTF = np.array((1, -1, -1))
_FRAMES_PER_S = 30
_SWATCH_PX = 16
_BLEED_PX = 3
_TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
_COMPONENTS = {"float32": 5126, "uint16": 5123, "uint32": 5125}


class _File:
    def __init__(self) -> None:
        self.json: dict[str, Any] = {"asset": {"version": "2.0"}, "bufferViews": [], "accessors": []}
        self.binary = b""

    def view(self, content: bytes) -> int:
        self.json["bufferViews"].append({"buffer": 0, "byteOffset": len(self.binary), "byteLength": len(content)})
        self.binary += content + b"\0" * (-len(content) % 4)
        return len(self.json["bufferViews"]) - 1

    def accessor(self, values: Any, kind: str = "float32", *, bounded: bool = False) -> int:
        rows = np.asarray(values, dtype=kind).reshape(len(values), -1)
        accessor = {"bufferView": self.view(rows.tobytes()), "componentType": _COMPONENTS[kind], "count": len(rows)}
        bounds = {"min": rows.min(axis=0).tolist(), "max": rows.max(axis=0).tolist()} if bounded else {}
        self.json["accessors"].append({**accessor, **bounds, "type": _TYPES[rows.shape[1]]})
        return len(self.json["accessors"]) - 1

    def content(self) -> bytes:
        text = json.dumps({**self.json, "buffers": [{"byteLength": len(self.binary)}]}).encode()
        text += b" " * (-len(text) % 4)
        chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(self.binary), b"BIN\0")
        return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks) + len(self.binary)) + chunks + self.binary


def write_model(model: Model) -> None:
    """Beside each model lies the hash of what was last written, so that an artist's edit is never overwritten."""
    path = shipped_root() / "models" / f"{model.name}.glb"
    receipt = path.with_suffix(".sha256")
    if path.exists() and (not receipt.exists() or receipt.read_text().strip() != _hash(path.read_bytes())):
        print(f"models/{model.name}.glb has been edited, and is left alone. Delete it to make it again.")
        return
    file = _File()
    _add_meshes(file, model)
    if model.joints:
        _add_skeleton(file, model)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(file.content())
    receipt.write_text(_hash(file.content()) + "\n")


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _swatch(colour: str, size: tuple[int, int] = (_SWATCH_PX, _SWATCH_PX)) -> Image.Image:
    return Image.new("RGBA", size, tuple(round(channel * 255) for channel in rgba(colour)))


def _painting(part: Part, density: float) -> tuple[Image.Image, Array | None]:
    """A part's front, and where on the model its top left corner lies. An unpainted one is a small swatch."""
    if part.pen.bounds.isEmpty():
        return _swatch(part.colour), None
    area = part.path.computeTightBounds().makeOutset(_BLEED_PX, _BLEED_PX)
    size = (math.ceil(area.width() * density), math.ceil(area.height() * density))
    paint = part.pen.rasterise(area.left(), area.top(), size, density, 0).convert("RGBA")
    return Image.alpha_composite(_swatch(part.colour, size), paint), np.array((area.left(), area.top()))


def _add_meshes(file: _File, model: Model) -> None:
    density = LARGE_DENSITY * model.largest
    surfaces = [(part, part.painted, *_painting(part, density)) for part in model.parts]
    surfaces += [(part, part.sides, _swatch(part.side_colour), None) for part in model.parts if part.sides]
    places, size = shelve([picture.size for _, _, picture, _ in surfaces])
    page = Image.new("RGB", size)
    joints = {name: index for index, name in enumerate(("", *model.joints))}
    styles: dict[str, list[tuple[Array, Array]]] = {}
    for (part, meshes, picture, corner), place in zip(surfaces, places, strict=True):
        page.paste(picture, place)
        for mesh in meshes:
            count = len(mesh.points)
            texels = np.full((count, 2), _SWATCH_PX / 2) if corner is None else (mesh.points[:, :2] - corner) * density
            shares = part.shares(mesh.points)[:, None]
            bonds = np.tile((joints[part.joint], joints[part.bend.joint] if part.bend else 0, 0, 0), (count, 1))
            weights = np.hstack((1 - shares, shares, np.zeros((count, 2))))
            points, normals = mesh.points * _TO_GLTF / PIXELS_PER_UNIT, _unit(mesh.normals) * _TO_GLTF
            rows = np.hstack((points, normals, (texels + place) / size, bonds * (weights > 0), weights))
            styles.setdefault(part.style, []).append((rows, _wound(mesh.triangles, points, normals)))

    primitives = []
    for material, pieces in enumerate(styles.values()):
        rows = np.vstack([rows for rows, _ in pieces])
        starts = np.cumsum([0, *(len(rows) for rows, _ in pieces)])
        indices = np.concatenate([piece[1].ravel() + start for piece, start in zip(pieces, starts, strict=False)])
        columns = {"POSITION": file.accessor(rows[:, :3], bounded=True), "NORMAL": file.accessor(rows[:, 3:6])}
        columns["TEXCOORD_0"] = file.accessor(rows[:, 6:8])
        if model.joints:
            columns |= {"JOINTS_0": file.accessor(rows[:, 8:12], "uint16"), "WEIGHTS_0": file.accessor(rows[:, 12:])}
        primitives.append({"attributes": columns, "indices": file.accessor(indices, "uint32"), "material": material})

    png = io.BytesIO()
    page.save(png, "PNG")
    surface = {"baseColorTexture": {"index": 0}, "metallicFactor": 0}
    file.json |= {
        "images": [{"bufferView": file.view(png.getvalue()), "mimeType": "image/png"}],
        "samplers": [{"wrapS": 33071, "wrapT": 33071}],  # clamp to the edge
        "textures": [{"source": 0, "sampler": 0}],
        "materials": [{"name": style, "pbrMetallicRoughness": surface} for style in styles],
        "meshes": [{"primitives": primitives}],
        "nodes": [{"name": model.name.rpartition("/")[2], "mesh": 0}],
        "scenes": [{"nodes": [0]}],
        "scene": 0,
    }


def _unit(normals: Array) -> Array:
    """As glTF asks. One of no length, as at the tip of a sliver, faces the viewer."""
    lengths = np.linalg.norm(normals, axis=1, keepdims=True)
    return np.where(lengths > 1e-6, normals / np.maximum(lengths, 1e-6), (0, 0, -1))


def _wound(triangles: Array, points: Array, normals: Array) -> Array:
    """Counter-clockwise from outside, as glTF asks."""
    a, b, c = points[triangles.T]
    backwards = (np.cross(b - a, c - a) * normals[triangles].sum(axis=1)).sum(axis=1) < 0
    return np.where(backwards[:, None], triangles[:, ::-1], triangles)


def _offset(x: float, y: float) -> list[float]:
    return [x / PIXELS_PER_UNIT, -y / PIXELS_PER_UNIT, 0.0]


def _add_skeleton(file: _File, model: Model) -> None:
    nodes = file.json["nodes"]
    pivots = {"": (0.0, 0.0), **{name: pivot for name, (pivot, _) in model.joints.items()}}
    node_of = {name: index for index, name in enumerate(pivots, 2)}
    rests = {name: np.subtract(pivot, pivots[parent]) for name, (pivot, parent) in model.joints.items()}
    nodes += [{"name": "armature", "children": [2]}, {"name": "origin"}]
    for name, (_, parent) in model.joints.items():
        nodes.append({"name": name, "translation": _offset(*rests[name])})
        nodes[node_of[parent]].setdefault("children", []).append(node_of[name])
    unbind = [[1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, *_offset(-x, -y), 1] for x, y in pivots.values()]
    nodes[0]["skin"] = 0
    nodes[1]["children"].append(0)
    file.json["skins"] = [{"joints": list(node_of.values()), "inverseBindMatrices": file.accessor(unbind)}]
    file.json["scenes"] = [{"nodes": [1]}]

    for clip, (seconds, pose_at) in model.clips.items():
        frames = max(1, round(seconds * _FRAMES_PER_S))
        poses = [pose_at(min(frame / frames, 1)) for frame in range(frames + 2)]
        # The stage drops the frame at a clip's very end, so the last pose is held for half a frame more.
        times = file.accessor(np.minimum(np.arange(frames + 2), frames + 0.5) / _FRAMES_PER_S, bounded=True)
        animation: dict[str, Any] = {"name": clip, "channels": [], "samplers": []}
        for joint in dict.fromkeys(joint for pose in poses for joint in pose):
            moves = [as_move(pose.get(joint, 0.0)) for pose in poses]
            halves = [math.radians(-move.turn) / 2 for move in moves]
            tracks = {
                "translation": [_offset(*(rests[joint] + (move.x, move.y))) for move in moves],
                "rotation": [[0, 0, math.sin(half), math.cos(half)] for half in halves],
                "scale": [[move.scale, move.scale if move.scale_y is None else move.scale_y, 1] for move in moves],
            }
            for path, values in tracks.items():
                target = {"node": node_of[joint], "path": path}
                animation["channels"].append({"sampler": len(animation["samplers"]), "target": target})
                animation["samplers"].append({"input": times, "output": file.accessor(values)})
        file.json.setdefault("animations", []).append(animation)
