"""Draws a group of models that share one space: all their surfaces, then all their outlines."""

import math

import numpy as np
from numpy.typing import NDArray
from panda3d.core import NodePath, PTA_float, PTA_LMatrix4f

from game.stage.assets.models.model import Model
from game.stage.assets.models.rig import MOST_JOINTS
from game.stage.geometry import OBLIQUE
from game.stage.render.batch import QUAD_VERTICES, Batch, Floats, Rows, packed, vertex_format
from game.stage.render.runs import Footprint, Run, footprint_of
from game.stage.shaders.library import Shaders

_INSTANCE = ("a_place", "a_size", "a_tint")
_SURFACE = ("a_normal", "a_colour", "a_uv", "a_bond")
_EDGE = ("a_end", "a_face", "a_other_face", "a_bond", "a_end_bond")
_JOINT = 16
"""The column, in a row of either kind, that holds its strongest joint."""
_WORK = 3.0
_PLAIN = -1
"""In place of the number of a pose: the copies that `extend` added, which have no scale, tint or fade."""


class Copies:
    """Every copy of one model in the group, instanced. Each posed copy has one of these to itself."""

    def __init__(self, shaders: Shaders, model: Model, posed: bool, rim: bool, parent: NodePath) -> None:
        defines = ("SKINNED",) if posed else ()
        self.model, self._posed, self._rim = model, posed, rim
        self.rows, self.count = Rows(4 * len(_INSTANCE)), 0
        self._shown = self._drawn = True
        self.batches = []
        for texture, vertices, see_through, _ in model.surfaces:
            kinds = ("TEXTURED",) * bool(texture) + ("SEE_THROUGH",) * see_through
            surface = Batch(
                shaders.program("toon", "toon", defines + kinds), vertex_format(_SURFACE, _INSTANCE), texture
            )
            surface.set_vertices(packed(vertices))
            surface.node.set_depth_write(True)
            surface.node.reparent_to(parent, see_through)
            self.batches.append(surface)
        if len(model.edges):
            self._add_outline(shaders, defines, parent, order=2)
            if rim:
                self._add_outline(shaders, (*defines, "RIM"), parent, order=-1)
        if posed:
            self._joints = PTA_LMatrix4f.empty_array(MOST_JOINTS)
            self._joints_shown = b""
            for batch in self.batches:
                batch.node.set_shader_input("u_joints", self._joints)

    def _add_outline(self, shaders: Shaders, defines: tuple[str, ...], parent: NodePath, *, order: int) -> None:
        outline = Batch(shaders.program("outline", "outline", defines), vertex_format(_EDGE, _INSTANCE))
        outline.set_vertices(packed(self.model.edges, QUAD_VERTICES))
        outline.node.reparent_to(parent, order)
        self.batches.append(outline)

    def set_pose(self, pose: Floats) -> None:
        np.asarray(memoryview(self._joints))[: len(pose)] = pose  # type: ignore[arg-type]
        shown = np.asarray(pose[:, :3].any(axis=(1, 2)))
        if shown.tobytes() != self._joints_shown:
            self._joints_shown = shown.tobytes()
            self._keep_only(shown)

    def _keep_only(self, joints: NDArray[np.bool_]) -> None:
        """Most of a character is faces and tools that are not in use, and skinning them would be wasted."""
        model = self.model
        for batch, (_, vertices, *_) in zip(self.batches, model.surfaces, strict=False):
            seen = joints[vertices[:, _JOINT].astype(np.intp)].reshape(-1, 3).any(axis=1)
            batch.set_vertices(packed(vertices[seen.repeat(3)]))
        edges = model.edges[joints[model.edges[:, _JOINT].astype(np.intp)]]
        for batch in self.batches[len(model.surfaces) :]:
            batch.set_vertices(packed(edges, QUAD_VERTICES))

    def set_drawn(self, drawn: bool) -> None:
        """They are not drawn while something else stands in for them."""
        self._drawn = drawn
        for batch in self.batches:
            (batch.node.show if drawn and self._shown else batch.node.hide)()

    def upload(self) -> bool:
        if changed := self._shown != bool(self.count):
            self._shown = bool(self.count)
            self.set_drawn(self._drawn)
        for batch in self.batches if self._shown else ():
            changed |= batch.set_instances(self.rows.data(), self.count) or self._posed
        return changed

    @property
    def redraws_per_s(self) -> float:
        return math.inf if self._posed else max(batch.redraws_per_s() for batch in self.batches)

    def footprint(self) -> Footprint | None:
        if self.redraws_per_s or self._rim:  # only the shader knows how far a rim reaches
            return None
        rows = self.rows.array()
        points = self.model.points
        depth = np.abs(points[:, 2] * points[:, 3]).max() * np.hypot(*OBLIQUE)
        scale = np.abs(rows[:, 4:6])
        reach = np.abs(points[:, :2]).max(axis=0) * scale + depth * scale[:, :1] + rows[:, 6:7]
        return footprint_of(rows[:, [0, 1, 3]], np.hstack((-reach, reach)), _WORK)


class SolidRun(Run):
    def __init__(self, shaders: Shaders) -> None:
        self._shaders = shaders
        self._copies: dict[tuple[Model, int, bool], Copies] = {}
        self._posed = 0
        self.depth_slice = PTA_float.empty_array(1)
        self.node = NodePath("solids")
        self.node.set_depth_test(True)
        self.node.set_shader_input("u_slice", self.depth_slice)

    def add(self, model: Model, row: tuple[float, ...], pose: Floats | None, rim: bool = False) -> None:
        self._posed += pose is not None
        copies = self._copies_of(model, 0 if pose is None else self._posed, rim)
        copies.rows.add(*row)
        copies.count += 1
        if pose is not None:
            copies.set_pose(pose)

    def extend(self, model: Model, rows: Floats) -> None:
        copies = self._copies_of(model, _PLAIN)
        copies.rows.extend(rows)
        copies.count += len(rows)

    def plain_copies(self) -> list[Copies]:
        return [copies for (_, posed, _), copies in self._copies.items() if posed == _PLAIN and copies.count]

    def _copies_of(self, model: Model, posed: int, rim: bool = False) -> Copies:
        copies = self._copies.get((model, posed, rim))
        if copies is None:
            copies = self._copies[model, posed, rim] = Copies(self._shaders, model, posed > 0, rim, self.node)
        return copies

    def clear(self) -> None:
        self._posed = 0
        for copies in self._copies.values():
            copies.rows.clear()
            copies.count = 0

    def upload(self) -> bool:
        changes = [copies.upload() for copies in self._copies.values()]
        return any(changes)

    @property
    def redraws_per_s(self) -> float:
        return max((copies.redraws_per_s for copies in self._copies.values() if copies.count), default=0)

    def footprint(self) -> Footprint | None:
        wanted = [copies.footprint() for copies in self._copies.values() if copies.count]
        found = [footprint for footprint in wanted if footprint]
        if len(found) < len(wanted):
            return None
        return Footprint(np.vstack([each.points for each in found]), sum(each.work for each in found))

    def refresh_shader(self) -> None:
        for copies in self._copies.values():
            for batch in copies.batches:
                batch.refresh_shader()
