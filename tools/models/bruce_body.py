"""A plumber from the neck down: hi-vis vest, singlet, shorts, boots and flippers."""

import cmath
import contextlib
import math
from collections.abc import Iterator
from typing import NamedTuple

from game.stage.colours import INK, faded
from tools.art.bruce_kit import CREAM, GOLD, ORANGE
from tools.art.pen import Pen
from tools.art.shapes import Shape, box, ellipse, moved, thick, union
from tools.models.bruce_rig import ANKLE, HANDS, HIPS, LEAD_ARM, LEAD_LEG, REAR_ARM, REAR_LEG, Limb, add_joint
from tools.models.model import Bend, Model

SKIN, SKIN_SHADE, CREASE = "#f7b68c", "#e39374", "#b8664f"
HI_VIS, NAVY, SHORTS, LEATHER, SOLE = "#ddf23c", "#28396b", "#4f86b8", "#8e5530", "#4a3440"
_TAPE, _TAPE_EDGE, _MUD = "#f4f7fa", "#93a63a", "#957038"
_TORSO = "M-30 -54C-46 -42 -47 -14 -41 0Q2 10 44 0C52 -16 48 -42 32 -54Z"
_SPLATS = ((34, -30, 6), (29, -26, 3.6), (39, -24, 3.6), (27, -17, 1.8), (42, -37, 1.6), (-28, -5, 4), (-20, -2, 1.8))
_FINGERS = {
    "fist": ((75, 10),),
    "open": ((-34, 19), (0, 21), (32, 19), (88, 16)),
    "point": ((0, 31), (80, 12)),
}
"""Each finger's angle from the line of the arm, and its length."""
_FLIPPER = "M-14 -16Q10 -22 28 -20Q52 -30 68 -24Q62 -16 68 -10Q61 -4 66 3Q40 6 24 1H-15Z"


class Build(NamedTuple):
    """What differs between the plumbers' bodies."""

    skin: str = SKIN
    shade: str = SKIN_SHADE
    arm_girth: float = 21
    legs: tuple[str, str] = (SKIN, SKIN_SHADE)
    shorts: str = SHORTS
    boots: str = LEATHER
    toecaps: str = "#b98452"
    singlet: str = NAVY
    torso: str = _TORSO


BRUCE = Build()
APPRENTICE = Build(
    skin="#e2a274",
    shade="#c67f5e",
    arm_girth=16,
    legs=("#3c4f8c", NAVY),
    shorts="#3c4f8c",
    boots=GOLD,
    toecaps="#ffe98a",
    singlet="#9a7bd0",
    torso="M-26 -54C-38 -44 -42 -14 -47 14Q2 24 49 14C45 -16 40 -44 28 -54Z",
)
"""Her vest is one of Bruce's, and comes down to her knees."""


@contextlib.contextmanager
def part(
    model: Model,
    shape: Shape,
    colour: str,
    joint: str,
    at: complex,
    *,
    roundness: float = 0,
    shade: str = "",
    flip: bool = False,
    z: float | None = None,
    bend: Bend | None = None,
) -> Iterator[Pen]:
    """A cushion drawn round `at`. With `shade` that is painted on, because the shader's plum turns skin grey."""
    outline = moved(shape, at.real, at.imag, flip=flip)
    if roundness or bend:
        pen = model.cushion(outline, colour, roundness, joint=joint, z=z, bend=bend)
    else:
        pen = model.cutout(outline, colour, joint=joint, z=z)
    if shade:
        area = outline.getBounds()
        pen.toon(outline, colour, min(4.5, 0.17 * min(area.width(), area.height())), 0, shade=shade)
    with pen.at(at.real, at.imag, flip=flip):
        yield pen


def solid(
    model: Model, shape: Shape, colour: str, joint: str, at: complex, *, roundness: float = 0, shade: str = ""
) -> None:
    with part(model, shape, colour, joint, at, roundness=roundness, shade=shade):
        pass


def add_arm(model: Model, arm: Limb, build: Build) -> None:
    _limb(model, arm, build.arm_girth, build.skin, build.shade)


def _limb(model: Model, limb: Limb, girth: float, colour: str, shade: str) -> None:
    ends = (limb.root.real, limb.root.imag), (limb.tip.real, limb.tip.imag)
    with part(model, thick(ends, girth), colour, limb.name, 0, shade=shade, bend=Bend(f"{limb.name}-tip", *ends)):
        pass


def add_legs(model: Model, build: Build, *, from_behind: bool = False, flippers: bool = False) -> None:
    for leg in (REAR_LEG, LEAD_LEG):
        _limb(model, leg, 18, *build.legs)
        for flip in (False, True) if leg is REAR_LEG and not from_behind else (False,):
            joint = f"{leg.name}-boot{'-out' * flip}"
            _boot(model, joint, leg, build, flip=flip, heel=from_behind)
            if flippers:
                _flipper(model, joint, leg, flip=flip)
    for leg in (REAR_LEG, LEAD_LEG):
        joint = add_joint(model, f"{leg.name}-shorts", leg.root)
        solid(model, box(-19, -11, 38, 27, 7), build.shorts, joint, leg.root, roundness=8)


def _boot(model: Model, joint: str, leg: Limb, build: Build, *, flip: bool, heel: bool) -> None:
    sole = box(-17, -5, 34, 6, 3) if heel else box(-16, -5, 48, 6, 3)
    upper = "M-12 -22H12Q18 -14 16 -3H-16Q-18 -14 -12 -22Z" if heel else "M-13 -21H11L12 -17C28 -18 31 -9 30 -3H-15Z"
    sock, at = box(-11, -29, 22, 11, 4), leg.tip - ANKLE
    with part(model, union(sock, upper, sole), build.boots, add_joint(model, joint, at), at, flip=flip) as pen:
        pen.toon(sock, CREAM, 2, 0)
        with pen.solid(upper, build.boots, 3, 0.8):
            pen.fill(box(-3, -24, 6, 14, 2) if heel else ellipse(25, -8, 10, 11), build.toecaps)
            if not heel:
                pen.fill("M-7 -21h9l-2 10h-5Z", faded(INK, 0.55))
                pen.line("M18 -12l4 3M22 -13l3 2", 1.3, faded(INK, 0.6))
        pen.flat(sole, SOLE, 0.8)


def _flipper(model: Model, boot: str, leg: Limb, *, flip: bool) -> None:
    at, heel = leg.tip - ANKLE, box(-18, -24, 32, 27, 8)
    joint = add_joint(model, boot.replace("boot", "flipper"), at, boot)
    with part(model, union(_FLIPPER, heel), GOLD, joint, at, shade="#f2a626", flip=flip) as pen:
        pen.line("M26 -13L56 -18M26 -6L55 -4", 2.6, "#d98a1c")
        pen.toon(heel, ORANGE, 3, 0.85)


def add_torso(model: Model, build: Build) -> None:
    """A second, muddy vest lies over the clean one."""
    for joint in ("body", add_joint(model, "mud", HIPS, "body")):
        with part(model, build.torso, build.singlet, joint, HIPS) as pen:
            pen.flat(ellipse(4, -46, 13, 15), build.shade, 0.6)
            for panel in ("M-60 -60H-14Q-6 -28 -9 28H-60Z", "M60 -60H22Q19 -28 24 28H60Z"):
                with pen.solid(panel, HI_VIS, 0, 0.85):
                    pen.flat("M-60 -23Q0 -13 60 -23v11Q0 -2 -60 -12Z", _TAPE, 0.6, _TAPE_EDGE)
            for x, y, radius in _SPLATS if joint == "mud" else ():
                pen.fill(ellipse(x, y, radius, 0.85 * radius), _MUD)
            pen.fill("M34 -56Q48 -20 30 0Q0 4 -50 -6V28H60V-56Z", faded("#3f6a3a", 0.22))


def add_back(model: Model, build: Build) -> None:
    with part(model, build.torso, HI_VIS, "body", HIPS, shade="#b5cc3a") as pen:
        for width, colour in ((12, _TAPE_EDGE), (9, _TAPE)):
            pen.line("M-26 -52L26 -10M28 -52L-24 -10M-50 -11Q0 -2 52 -11", width, colour)


def add_hands(model: Model, build: Build, z: float, *, fists_only: bool = False) -> None:
    skin, shade = build.skin, build.shade
    for arm, depth in ((REAR_ARM, z), (LEAD_ARM, z - 4)):
        for kind in HANDS[arm][: 1 if fists_only else None]:
            joint = add_joint(model, f"{arm.name}-{kind}", arm.tip)
            with part(model, _hand(kind), skin, joint, arm.tip, shade=shade, flip=arm is REAR_ARM, z=depth) as pen:
                if kind == "fist":
                    pen.line("M6 -3h6M6 3.5h6", 1.8, CREASE)
                for y in (7, -1, -9) if kind == "thumb" else ():
                    pen.toon(box(0, y, 19, 8.4, 4.2), skin, 1.5, 0.7, shade=shade)


def _hand(kind: str) -> Shape:
    if kind == "thumb":
        knuckles = (box(0, y, 19, 8.4, 4.2) for y in (7, -1, -9))
        return union(box(-13, -10, 27, 25, 10), thick("M-4 0Q-4 -12 -8 -22", 13), *knuckles)
    tips = (cmath.rect(length, -math.radians(angle)) for angle, length in _FINGERS[kind])
    return union(ellipse(0, 0, 13), *(thick([(0, 0), (tip.real, tip.imag)], 11.5) for tip in tips))
