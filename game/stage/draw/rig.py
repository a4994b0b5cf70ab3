"""A model's joints and animation clips, sampled into matrices in page space."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from panda3d.core import (
    AnimControlCollection,
    CharacterJoint,
    JointVertexTransform,
    LMatrix4,
    NodePath,
    PartGroup,
    auto_bind,
)

from game.stage.draw.batch import Floats
from game.stage.easing import smooth

PIXELS_PER_UNIT = 100.0
MOST_JOINTS = 48
TO_PAGE = np.array([[1, 0, 0, 0], [0, 0, 1, 0], [0, -1, 0, 0], [0, 0, 0, 1 / PIXELS_PER_UNIT]]) * PIXELS_PER_UNIT
"""From Panda3D's axes and units to the page's, for row vectors."""
_FROM_PAGE = np.linalg.inv(TO_PAGE)
_CROSSFADE_S = 0.12


def _joints_under(group: PartGroup) -> Iterator[CharacterJoint]:
    for child in group.get_children():
        if isinstance(child, CharacterJoint):
            yield child
        yield from _joints_under(child)


def _matrix(read_into: Callable[[LMatrix4], None]) -> Floats:
    matrix = LMatrix4()
    read_into(matrix)
    return np.array([tuple(row) for row in matrix.rows])


class Rig:
    """Joint 0 is the model itself, which carries every vertex that no joint does."""

    def __init__(self, scene: "NodePath[Any]") -> None:
        self._scene = scene
        characters: Any = scene.find_all_matches("**/+Character")
        self._bundles = [found.node().get_bundle(0) for found in characters]
        self._joints = [joint for bundle in self._bundles for joint in _joints_under(bundle)]
        self._skins = [JointVertexTransform(joint) for joint in self._joints]
        self.joints = {joint.name: index for index, joint in enumerate(self._joints, 1)}
        self.pivots = {joint.name: (_matrix(joint.get_net_transform) @ TO_PAGE)[3] for joint in self._joints}
        self._controls = AnimControlCollection()
        auto_bind(scene.node(), self._controls, ~0)
        self.clips = [self._controls.get_anim_name(index) for index in range(self._controls.get_num_anims())]
        self._frames: dict[tuple[str, int], Floats] = {}

    def duration(self, clip: str) -> float:
        control = self._controls.find_anim(clip)
        return max(control.get_num_frames() - 1, 1) / control.get_frame_rate()

    def pose(self, clip: str, time_s: float, *, loop: bool = True) -> Floats:
        control = self._controls.find_anim(clip)
        last = max(control.get_num_frames() - 1, 1)
        frame = time_s * control.get_frame_rate()
        frame = frame % last if loop else min(frame, last - 1e-3)
        before, after = self._frame(clip, int(frame)), self._frame(clip, int(frame) + 1)
        return before + (after - before) * (frame % 1)

    def _frame(self, clip: str, frame: int) -> Floats:
        if (clip, frame) not in self._frames:
            self._controls.find_anim(clip).pose(frame)
            for bundle in self._bundles:
                bundle.force_update()
            matrices = [np.identity(4), *(_matrix(skin.get_matrix) for skin in self._skins)]
            self._frames[clip, frame] = _FROM_PAGE @ np.array(matrices) @ TO_PAGE
        return self._frames[clip, frame]


@dataclass
class Puppet:
    """What one animated model is doing. Pass it to `Canvas.model`."""

    clip: str
    loop: bool = True
    time_s: float = 0.0
    hidden: tuple[str, ...] = ()
    """Joints whose own meshes are not drawn: the faces and tools that are not in use."""
    _shown: Floats | None = field(default=None, repr=False)
    _fading_from: Floats | None = field(default=None, repr=False)
    _since_change_s: float = field(default=0.0, repr=False)

    def play(self, clip: str, *, loop: bool = True) -> None:
        """Crossfades into a clip, unless it is already playing."""
        if clip != self.clip:
            self.clip, self.loop, self.time_s = clip, loop, 0.0
            self._fading_from, self._since_change_s = self._shown, 0.0

    def advance(self, dt: float) -> None:
        self.time_s += dt
        self._since_change_s += dt

    def pose(self, rig: Rig) -> Floats:
        pose = rig.pose(self.clip, self.time_s, loop=self.loop)
        earlier = self._fading_from
        if earlier is not None and earlier.shape == pose.shape and self._since_change_s < _CROSSFADE_S:
            pose = earlier + (pose - earlier) * smooth(self._since_change_s / _CROSSFADE_S)
        self._shown = pose.copy()
        pose[[rig.joints[name] for name in self.hidden], :3] = 0
        return pose

    def joint(self, rig: Rig, name: str) -> tuple[float, float, float]:
        """Where a joint now is in the model, and how far it has turned: for things that it carries."""
        self.pose(rig)
        assert self._shown is not None
        matrix = self._shown[rig.joints[name]]
        x, y = (rig.pivots[name] @ matrix)[:2]
        return float(x), float(y), math.atan2(matrix[0, 1], matrix[0, 0])
