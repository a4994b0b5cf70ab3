"""A model's joints and animation clips, sampled into matrices in page space."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from game.core.errors import FileError
from game.stage.assets.models.gltf_file import GltfFile
from game.stage.assets.models.keyframes import AT_REST, Track, composed
from game.stage.easing import smooth
from game.stage.render.batch import Floats

PIXELS_PER_UNIT = 100.0
MOST_JOINTS = 48
GLTF_TO_PAGE = np.diag([PIXELS_PER_UNIT, -PIXELS_PER_UNIT, -PIXELS_PER_UNIT, 1])
_PAGE_TO_GLTF = np.linalg.inv(GLTF_TO_PAGE)
LONGEST_CLIP_S = 120
_FRAMES_PER_S = 30
_CROSSFADE_S = 0.12


class Skeleton:
    """Joint 0 is the model itself, which carries every vertex that no joint does. Poses start from rest."""

    def __init__(self, file: GltfFile, *, with_clips: bool = True) -> None:
        self._nodes: list[dict[str, Any]] = file.data["nodes"]
        self._parents = {child: index for index, node in enumerate(self._nodes) for child in node.get("children", ())}
        self._lineage = list(self._under(node for node in range(len(self._nodes)) if node not in self._parents))
        """Every node, parents before their children."""
        unbinding = {}
        for skin in file.data["skins"]:
            given = file.numbers(skin["inverseBindMatrices"]) if "inverseBindMatrices" in skin else None
            for place, node in enumerate(skin["joints"]):
                unbinding[node] = np.identity(4) if given is None else given[place].reshape(4, 4)
        self._joint_nodes = [node for node in self._lineage if node in unbinding]
        self._unbinding = _PAGE_TO_GLTF @ np.array([unbinding[node] for node in self._joint_nodes])
        names = [self._nodes[node].get("name", f"bone{node}") for node in self._joint_nodes]
        self.joints = {name: index for index, name in enumerate(names, 1)}
        self.skins = [[self._joint_nodes.index(node) + 1 for node in skin["joints"]] for skin in file.data["skins"]]
        """For each of the file's skins, the joints that its vertices' numbers stand for."""
        self.rest = self._sampled([])[0]
        """For each joint, what takes a vertex from where it was bound to where the file's nodes put it."""
        self.rest[np.abs(np.linalg.det(self.rest)) < 1e-24] = np.identity(4)  # hidden until a clip shows it
        self.bound_at_rest = np.allclose(self.rest, np.identity(4), atol=1e-3)
        pivots = (np.linalg.pinv(self._unbinding) @ self.rest[1:])[:, 3]
        self.pivots = dict(zip(names, pivots, strict=True))
        self._frames: dict[str, Floats] = {}
        for index, animation in enumerate(file.data.get("animations", ()) if with_clips else ()):
            frames = self._sampled(list(_tracks(file, animation)))
            clip = animation.get("name", f"anim{index}")
            self._frames[clip] = frames if self.bound_at_rest else np.linalg.inv(self.rest) @ frames
        self.clips = list(self._frames)

    def add_alias(self, alias: str, clip: str) -> None:
        self._frames[alias] = self._frames[clip]
        self.clips.append(alias)

    def carrier_of(self, node: int) -> int:
        """The joint that carries a mesh which is not skinned: the nearest above it."""
        while node not in self._joint_nodes and node in self._parents:
            node = self._parents[node]
        return self._joint_nodes.index(node) + 1 if node in self._joint_nodes else 0

    def move(self, scale: float, shift: Floats) -> None:
        """Follows vertices that have been scaled and then shifted."""
        moved = np.diag([scale, scale, scale, 1.0])
        moved[3, :3] = shift
        self.pivots = {name: pivot @ moved for name, pivot in self.pivots.items()}
        self._frames = {clip: np.linalg.inv(moved) @ frames @ moved for clip, frames in self._frames.items()}

    def duration(self, clip: str) -> float:
        return (len(self._frames[clip]) - 1) / _FRAMES_PER_S

    def pose(self, clip: str, time_s: float, *, loop: bool = True) -> Floats:
        frames = self._frames[clip]
        frame, last = time_s * _FRAMES_PER_S, len(frames) - 1
        frame = frame % last if loop else min(frame, last - 1e-3)
        before, after = frames[int(frame)], frames[int(frame) + 1]
        pose: Floats = before + (after - before) * (frame % 1)
        return pose

    def _under(self, nodes: Iterable[int]) -> Iterator[int]:
        for node in nodes:
            yield node
            yield from self._under(self._nodes[node].get("children", ()))

    def _sampled(self, tracks: list[Track]) -> Floats:
        """A matrix for each frame and joint."""
        end_s = max((track.times_s[-1] for track in tracks), default=0.0)
        times_s = np.arange(max(math.ceil(float(end_s) * _FRAMES_PER_S), 2)) / _FRAMES_PER_S
        values = {
            path: np.tile([node.get(path, rest) for node in self._nodes], (len(times_s), 1, 1)).astype(float)
            for path, rest in AT_REST.items()
        }
        for track in tracks:
            values[track.path][:, track.nodes] = track.at(times_s)
        placed = composed(**values)
        for node in self._lineage:
            if "matrix" in self._nodes[node]:
                placed[:, node] = np.reshape(self._nodes[node]["matrix"], (4, 4))
            if node in self._parents:
                placed[:, node] = placed[:, node] @ placed[:, self._parents[node]]
        frames = np.tile(np.identity(4), (len(times_s), 1 + len(self._joint_nodes), 1, 1))
        frames[:, 1:] = self._unbinding @ placed[:, self._joint_nodes] @ GLTF_TO_PAGE
        return frames


def _tracks(file: GltfFile, animation: dict[str, Any]) -> Iterator[Track]:
    outputs: dict[tuple[str, int, str], dict[int, Floats]] = {}
    for channel in animation["channels"]:
        target, sampler = channel["target"], animation["samplers"][channel["sampler"]]
        if target["path"] == "weights":
            file.note("its clips do not move its morph targets")
        if target["path"] in AT_REST and "node" in target:
            alike = outputs.setdefault((target["path"], sampler["input"], sampler.get("interpolation")), {})
            alike[target["node"]] = file.numbers(sampler["output"])
    for (path, times, between), by_node in outputs.items():
        if file.numbers(times)[-1, 0] > LONGEST_CLIP_S:
            raise FileError(file.path, f"has a clip of more than {LONGEST_CLIP_S} seconds")
        values = np.stack(list(by_node.values()), axis=1).astype(float)
        keys = values[1::3] if between == "CUBICSPLINE" else values  # a spline's keys lie between their tangents
        yield Track(path, list(by_node), file.numbers(times)[:, 0], keys, between == "STEP")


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

    def pose(self, rig: Skeleton) -> Floats:
        pose = rig.pose(self.clip, self.time_s, loop=self.loop)
        earlier = self._fading_from
        if earlier is not None and earlier.shape == pose.shape and self._since_change_s < _CROSSFADE_S:
            pose = earlier + (pose - earlier) * smooth(self._since_change_s / _CROSSFADE_S)
        self._shown = pose.copy()
        pose[[rig.joints[name] for name in self.hidden], :3] = 0
        return pose

    def joint(self, rig: Skeleton, name: str) -> tuple[float, float, float]:
        """Where a joint now is in the model, and how far it has turned: for things that it carries."""
        self.pose(rig)
        assert self._shown is not None
        matrix = self._shown[rig.joints[name]]
        x, y = (rig.pivots[name] @ matrix)[:2]
        return float(x), float(y), math.atan2(matrix[0, 1], matrix[0, 0])
