"""Makes sure that an artist's model can take the place of one of ours."""

from collections.abc import Sequence

import numpy as np

from game.stage.assets.models.primitives import Primitive
from game.stage.assets.models.rig import Skeleton
from game.stage.render.batch import Floats

_OVERHANG, _LEAST_OVERHANG_PX = 0.4, 10.0
"""How far it may stick out of our model on each side, as a share of that one's width or height."""
_SMALLEST_SHARE = 0.25
_DEEPEST_PX = 120.0
_CARRYING_JOINTS = ("head", "hat", "grip")
"""Things are drawn at these. The others only bend the mesh or hide parts of it, and may differ from ours."""
_STAND_INS = {
    "swim": "hustle",
    "tread": "idle",
    "giggle": "celebrate",
    "speech": "wave",
    "jet-low": "plunge-low",
    "jet-high": "plunge-high",
}
"""A model that was made for the first release lacks these clips, and plays the others in their place."""
_MOST_NAMED = 8


def box_of(primitives: Sequence[Primitive]) -> Floats:
    points = np.vstack([corners[:, :, :3].reshape(-1, 3) for _, corners in primitives])
    return np.array((points.min(axis=0), points.max(axis=0)), float)


def fill_in_clips(rig: Skeleton) -> None:
    for clip, stand_in in _STAND_INS.items():
        if clip not in rig.clips and stand_in in rig.clips:
            rig.add_alias(clip, stand_in)


def missing_from(rig: Skeleton | None, ours: Skeleton) -> str:
    """The clips and joints that the game may ask for and would not find, as a sentence."""
    clips = [name for name in ours.clips if not (rig and name in rig.clips)]
    joints = [name for name in ours.joints if name in _CARRYING_JOINTS and not (rig and name in rig.joints)]
    lacks = [f"the {kind} {_listed(names)}" for kind, names in (("clips", clips), ("joints", joints)) if names]
    return f"lacks {'; and '.join(lacks)}" if lacks else ""


def fit(primitives: Sequence[Primitive], rig: Skeleton | None, ours: Floats) -> str:
    """Scales and centres it in our model's box if it is far too large, too small or out of place, and says so."""
    box = box_of(primitives)
    size, room = np.maximum(box[1] - box[0], 1e-9), ours[1] - ours[0]
    slack = np.maximum(_OVERHANG * room[:2], _LEAST_OVERHANG_PX)
    sticks_out = (box[0, :2] < ours[0, :2] - slack).any() or (box[1, :2] > ours[1, :2] + slack).any()
    recedes = any(not material.round for material, _ in primitives)
    too_deep = recedes and np.abs(box[:, 2]).max() > max(_DEEPEST_PX, np.abs(ours[:, 2]).max())
    if not (sticks_out or too_deep or (size[:2] < _SMALLEST_SHARE * room[:2]).all()):
        return ""
    scale = np.full(3, (room[:2] / size[:2]).min())
    if recedes and not rig:
        scale[2] = min(scale[2], max(room[2], _LEAST_OVERHANG_PX) / size[2])
    shift = ours.mean(axis=0) - box.mean(axis=0) * scale
    shift[2] = ours[0, 2] - box[0, 2] * scale[2]  # its front lies where ours does
    for _, corners in primitives:
        corners[:, :, :3] = corners[:, :, :3] * scale + shift
    if rig:
        rig.move(scale[0], shift)
    centre = ours.mean(axis=0)
    width, height, depth = (f"{side:,.0f}" if side >= 10 else f"{round(side, 4):.2g}" for side in size)
    return (
        f"it is {width} × {height} px and {depth} deep, and has been fitted to our "
        f"{room[0]:.0f} × {room[1]:.0f} round ({centre[0]:z.0f}, {centre[1]:z.0f}); one unit is 100 px"
    )


def _listed(names: list[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more
