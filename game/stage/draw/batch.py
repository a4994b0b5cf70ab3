"""One draw call: vertices that are filled from numpy, with a shader and perhaps a texture."""

import functools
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

from game.stage.shaders import Program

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
        self._count = 0
        self.columns = layout.get_array(0).get_stride() // _FLOAT_BYTES
        self._sent = [b"", b""]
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

    @property
    def reads_clock(self) -> bool:
        return any(source.line_naming("u_time") for source in self._program.version.build.sources)

    def set_inputs(self, inputs: Mapping[str, Any]) -> bool:
        """Like the other setters, it says whether anything changed."""
        if inputs == self._inputs:
            return False
        self._inputs = inputs
        self.node.set_shader_inputs(**inputs)
        return True

    def set_vertices(self, vertices: Floats) -> bool:
        """Triangles, three rows each."""
        return self._send(0, vertices, copies=1)

    def set_quads(self, rows: Floats) -> bool:
        return self._send(0, rows, copies=QUAD_VERTICES)

    def set_instances(self, rows: Floats) -> bool:
        if self.node.get_instance_count() != len(rows):
            self.node.set_instance_count(len(rows))
        return self._send(1, rows, copies=1)

    def _send(self, array: int, rows: Floats, copies: int) -> bool:
        rows = rows.astype(np.float32, copy=False)
        data = rows.tobytes()
        if data == self._sent[array]:
            return False
        self._sent[array] = data
        geom: Any = self._geoms.modify_geom(0)
        handle = geom.modify_vertex_data().modify_array_handle(array)
        handle.copy_data_from(data if copies == 1 else rows.repeat(copies, axis=0).tobytes())
        if array == 0 and len(rows) * copies != self._count:
            self._count = len(rows) * copies
            geom.modify_primitive(0).set_nonindexed_vertices(0, self._count)
        return True


class Rows:
    """Gathers rows in order, one at a time or an array at a time."""

    def __init__(self, columns: int) -> None:
        self._columns = columns
        self._arrays: list[Floats] = []
        self._loose: list[float] = []
        self.add = self._loose.extend

    def extend(self, rows: Floats) -> None:
        self._gather()
        self._arrays.append(rows)

    def array(self) -> Floats:
        self._gather()
        if len(self._arrays) > 1:
            self._arrays = [np.concatenate(self._arrays)]
        return self._arrays[0]

    def clear(self) -> None:
        self._arrays.clear()
        self._loose.clear()

    def _gather(self) -> None:
        if self._loose:
            packed = struct.pack(f"{len(self._loose)}f", *self._loose)  # thrice as quick as numpy's own conversion
            self._arrays.append(np.frombuffer(packed, np.float32).reshape(-1, self._columns))
            self._loose.clear()
