"""A small glTF file, written by hand."""

import base64
import io
import json

import numpy as np
from PIL import Image

SQUARE = np.array([[-0.2, -0.2, 0], [0.2, -0.2, 0], [0.2, 0.2, 0], [-0.2, -0.2, 0], [0.2, 0.2, 0], [-0.2, 0.2, 0]])
UVS = SQUARE[:, :2] * (2.5, -2.5) + 0.5
_COMPONENTS = {"f4": 5126, "i2": 5122, "u1": 5121, "u2": 5123}


def embedded(content):
    return f"data:application/octet-stream;base64,{base64.b64encode(content).decode()}"


class Gltf(dict):
    """A flat red square as large as Doomberg's box, to be changed by each test."""

    def __init__(self):
        self.content = b""
        self.material = {"name": "round plain", "pbrMetallicRoughness": {"baseColorFactor": [1, 0, 0, 1]}}
        self.node, self.primitive = {"mesh": 0}, {"material": 0}
        super().__init__(asset={"version": "2.0"}, accessors=[], bufferViews=[], materials=[self.material])
        self.update(meshes=[{"primitives": [self.primitive]}], nodes=[self.node], scenes=[{"nodes": [0]}])
        self.columns = self.primitive["attributes"] = {"POSITION": self.accessor(SQUARE)}

    def view(self, rows, kind="f4", **more):
        raw = np.array(rows).astype(f"<{kind}").tobytes()
        self["bufferViews"].append({"buffer": 0, "byteOffset": len(self.content), "byteLength": len(raw), **more})
        self.content += raw + b"\0" * (-len(raw) % 4)
        return len(self["bufferViews"]) - 1

    def accessor(self, rows, kind="f4", **more):
        width = np.array(rows).reshape(len(rows), -1).shape[1]
        described = {
            "componentType": _COMPONENTS[kind],
            "count": len(rows),
            "type": f"VEC{width}".replace("VEC1", "SCALAR"),
        }
        self["accessors"].append({"bufferView": self.view(rows, kind), **described, **more})
        return len(self["accessors"]) - 1

    def paint(self, left, right, **more):
        picture, file = Image.new("RGBA", (64, 64), left), io.BytesIO()
        picture.paste(right, (32, 0, 64, 64))
        picture.save(file, "PNG")
        self.update(images=[{"uri": embedded(file.getvalue())}], textures=[{"source": 0}])
        self.material["pbrMetallicRoughness"] = {"baseColorTexture": {"index": 0, **more}}
        self.columns[f"TEXCOORD_{more.get('texCoord', 0)}"] = self.accessor(UVS)

    def text(self, uri=None):
        return json.dumps(
            {**self, "buffers": [{"byteLength": len(self.content), "uri": uri or embedded(self.content)}]}
        )
