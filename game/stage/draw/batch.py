"""One draw call: vertices that are filled from numpy, with a shader and perhaps a texture."""

import functools
from collections.abc import Mapping, Sequence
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

    def set_inputs(self, inputs: Mapping[str, Any]) -> None:
        if inputs != self._inputs:
            self._inputs = inputs
            self.node.set_shader_inputs(**inputs)

    def set_vertices(self, vertices: Floats) -> None:
        """Triangles, three rows each."""
        geom = self._geoms.modify_geom(0)
        geom.modify_vertex_data().modify_array_handle(0).copy_data_from(_buffer(vertices))
        if len(vertices) != self._count:
            self._count = len(vertices)
            geom.modify_primitive(0).set_nonindexed_vertices(0, self._count)

    def set_quads(self, rows: Floats) -> None:
        self.set_vertices(np.repeat(rows.astype(np.float32, copy=False), QUAD_VERTICES, axis=0))

    def set_instances(self, rows: Floats) -> None:
        self._geoms.modify_geom(0).modify_vertex_data().modify_array_handle(1).copy_data_from(_buffer(rows))
        if self.node.get_instance_count() != len(rows):
            self.node.set_instance_count(len(rows))


def _buffer(rows: Floats) -> Any:
    return np.ascontiguousarray(rows, dtype=np.float32).reshape(-1).view(np.uint8)


class Rows:
    """Gathers rows in order, one at a time or an array at a time."""

    def __init__(self) -> None:
        self._arrays: list[Floats] = []
        self._loose: list[Sequence[float]] = []
        self.add = self._loose.append

    def extend(self, rows: Floats) -> None:
        self._gather()
        self._arrays.append(rows)

    def array(self) -> Floats:
        self._gather()
        return self._arrays[0] if len(self._arrays) == 1 else np.concatenate(self._arrays)

    def clear(self) -> None:
        self._arrays.clear()
        self._loose.clear()

    def _gather(self) -> None:
        if self._loose:
            self._arrays.append(np.array(self._loose, dtype=np.float32))
            self._loose.clear()
