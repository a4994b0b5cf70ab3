"""One draw call: vertices that are filled from numpy, with a shader and perhaps a texture."""

import functools
import math
import struct
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray
from panda3d.core import (
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    NodePath,
    OmniBoundingVolume,
    Texture,
)

from game.stage.shaders.library import Program

Floats = NDArray[np.floating[Any]]
QUAD_VERTICES = 6
_FLOAT_BYTES = 4


@functools.cache
def vertex_format(columns: tuple[str, ...], instance_columns: tuple[str, ...] = ()) -> GeomVertexFormat:
    """Every column is a vec4. The first is `p3d_Vertex` to a shader."""
    layout = GeomVertexFormat()
    for divisor, names in enumerate((("vertex", *columns), instance_columns)):
        if names:
            array = GeomVertexArrayFormat()
            for name in names:
                array.add_column(name, 4, Geom.NT_float32, Geom.C_other)
            array.set_divisor(divisor)
            layout.add_array(array)
    return GeomVertexFormat.register_format(layout)


class Batch:
    def __init__(self, program: Program, layout: GeomVertexFormat, texture: Texture | None = None) -> None:
        self._program = program
        self._inputs: Mapping[str, Any] = {}
        self.columns = layout.get_array(0).get_stride() // _FLOAT_BYTES
        self._sent = [b"", b""]
        self._arrays: dict[int, Any] = {}
        geom = Geom(GeomVertexData("batch", layout, Geom.UH_dynamic))
        geom.add_primitive(GeomTriangles(Geom.UH_static))
        geom.set_bounds(OmniBoundingVolume())
        self._geoms = GeomNode(program.fragment)
        self._geoms.add_geom(geom)
        self.node: NodePath[Any] = NodePath(self._geoms)
        if texture:
            self.node.set_texture(texture)
        self.refresh_shader()

    def refresh_shader(self) -> None:
        self.node.set_shader(self._program.shader)
        self.node.set_shader_inputs(**{**self._program.inputs, **self._inputs})

    def redraws_per_s(self, *, boils: bool = False) -> float:
        """How often time alone changes its pixels."""
        build = self._program.version.build
        if build.only_boils:
            return abs(self._program.inputs.get("u_boil_rate", (math.inf,))[0]) if boils else 0
        return math.inf if build.reads_clock else 0

    def set_inputs(self, inputs: Mapping[str, Any]) -> bool:
        """Like the other setters, it says whether anything changed."""
        if inputs == self._inputs:
            return False
        before, self._inputs = self._inputs, inputs
        self.node.set_shader_inputs(**{name: value for name, value in inputs.items() if value != before.get(name)})
        return True

    def set_vertices(self, data: bytes) -> bool:
        """Triangles, three rows each."""
        return self._send(0, data)

    def set_instances(self, data: bytes, count: int) -> bool:
        if self.node.get_instance_count() != count:
            self.node.set_instance_count(count)
        return self._send(1, data)

    def _send(self, array: int, data: bytes) -> bool:
        before = self._sent[array]
        if data == before:
            return False
        self._sent[array] = data
        if len(data) != len(before):
            # Going in by the node makes Panda3D think again about all that it knows of this batch.
            geom: Any = self._geoms.modify_geom(0)
            self._arrays[array] = geom.modify_vertex_data().modify_array(array)
            if array == 0:
                geom.modify_primitive(0).set_nonindexed_vertices(0, len(data) // (self.columns * _FLOAT_BYTES))
        self._arrays[array].modify_handle().copy_data_from(data)
        return True


def packed(rows: Floats, copies: int = 1) -> bytes:
    rows = rows.astype(np.float32, copy=False)
    return (rows if copies == 1 else rows.repeat(copies, axis=0)).tobytes()


class Rows:
    """Gathers rows in order, one at a time or an array at a time, each as so many equal vertices."""

    def __init__(self, columns: int, copies: int = 1) -> None:
        self._columns, self._copies = columns, copies
        self._pack = struct.Struct(f"{columns}f").pack
        self._chunks: list[bytes] = []
        self.clear = self._chunks.clear

    def add(self, *row: float) -> None:
        self._chunks.append(self._pack(*row) * self._copies)

    def add_packed(self, row: bytes) -> None:
        self._chunks.append(row * self._copies)

    def extend(self, rows: Floats) -> None:
        self._chunks.append(packed(rows, self._copies))

    def data(self) -> bytes:
        self._chunks[:] = [b"".join(self._chunks)]
        return self._chunks[0]

    def array(self) -> Floats:
        return np.frombuffer(self.data(), np.float32).reshape(-1, self._columns)[:: self._copies]
