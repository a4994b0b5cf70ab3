"""Bruce's skeleton, and the stances that pose it: say where his hands and boots go, and the limbs follow.

He faces right with his boots at the origin. The lead arm and leg are on the side that he faces.
"""

import cmath
import math
from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from typing import Any, NamedTuple

from game.stage.easing import clamp, smooth
from tools.models.model import Model, Move, Pose

HIPS, NECK, HEAD = -51j, 2 - 100j, 2 - 140j
_PUT_AWAY = 0.001
"""A scale so small that neither the part nor its ink is drawn."""


class Limb(NamedTuple):
    """At rest it lies straight. Its skin passes evenly from the root's joint to the tip's, so it bends like a hose."""

    name: str
    root: complex
    tip: complex


LEAD_ARM, REAR_ARM = Limb("lead-arm", 36 - 88j, 94 - 88j), Limb("rear-arm", -36 - 88j, -94 - 88j)
LEAD_LEG, REAR_LEG = Limb("lead-leg", 20 - 52j, 20 - 22j), Limb("rear-leg", -19 - 52j, -19 - 22j)
ANKLE = -22j
HANDS = {LEAD_ARM: ("fist", "open", "point", "thumb"), REAR_ARM: ("fist", "open")}
BROWS = (HEAD + (-14 - 25j), HEAD + (28 - 25j))


@dataclass(frozen=True)
class Stance:
    """Places are complex numbers, x + yj, from between his boots. Angles are clockwise degrees."""

    hips: complex = 0
    lean: float = 0
    tilt: float = 0
    neck: complex = 0
    squash: float = 0
    roll: float = 0
    """Of all of him, round his chest: he swims on his front."""
    lead: complex = 58 - 54j
    rear: complex = -50 - 56j
    lead_elbow: float = -1
    rear_elbow: float = 1
    """Which way it bends: 1 is clockwise of the line from shoulder to hand."""
    lead_hand: str = "fist"
    rear_hand: str = "fist"
    tool: float = 14
    choke: float = 32
    """How far the middle of the tool is beyond his fist."""
    lead_boot: complex = 22
    rear_boot: complex = -24
    lead_toe: float = 0
    rear_toe: float = 0
    splayed: bool = True
    gaze: complex = 0
    brows: float = 0
    frown: float = 0
    hat: float = 0
    hair: float = 0

    def but(self, **changes: Any) -> "Stance":
        return replace(self, **changes)


def through(*keys: tuple[float, Stance]) -> Callable[[float], Stance]:
    """Eases from stance to stance, each at a progress from 0 to 1."""

    def stance_at(progress: float) -> Stance:
        after = next((index for index in range(1, len(keys)) if keys[index][0] >= progress), len(keys) - 1)
        (start, first), (end, second) = keys[after - 1], keys[after]
        share = smooth((progress - start) / (end - start))
        between = {}
        for name in (field.name for field in fields(Stance)):
            a, b = getattr(first, name), getattr(second, name)
            between[name] = (a if share < 0.5 else b) if isinstance(a, str | bool) else a + (b - a) * share
        return first.but(**between)

    return stance_at


def add_joint(model: Model, name: str, at: complex, parent: str = "root") -> str:
    model.joint(name, at.real, at.imag, parent)
    return name


def add_skeleton(model: Model) -> None:
    add_joint(model, "root", 0, "")
    add_joint(model, "body", HIPS)
    add_joint(model, "head", NECK, "body")
    add_joint(model, "hair", HEAD + (-44 - 10j), "head")
    add_joint(model, "hat", HEAD - 24j, "head")
    add_joint(model, "grip", 0)
    for limb in (LEAD_ARM, REAR_ARM, LEAD_LEG, REAR_LEG):
        add_joint(model, limb.name, limb.root)
        add_joint(model, f"{limb.name}-tip", limb.tip)


def pose_of(stance: Stance, model: Model) -> Pose:
    """The moves of those joints that the model has."""
    s = stance
    pose = {
        "root": _move(s.roll, NECK - NECK * _turned(s.roll))._replace(scale=1 + 0.7 * s.squash, scale_y=1 - s.squash),
        "body": _move(s.lean, s.hips),
        "head": _move(s.tilt, s.neck),
        "hair": Move(s.hair),
        "hat": Move(-s.hat * 0.5, y=-s.hat),
        "eyes-open": _move(0, s.gaze),
        "pupils": _move(0, s.gaze),
        "rear-brow": Move(s.frown, y=-s.brows),
        "lead-brow": Move(-s.frown, y=-s.brows),
        "grip": _move(s.tool, s.lead - s.choke * 1j * _turned(s.tool)),
    }
    arms = ((LEAD_ARM, s.lead, s.lead_elbow, s.lead_hand), (REAR_ARM, s.rear, s.rear_elbow, s.rear_hand))
    for arm, wrist, elbow, hand in arms:
        shoulder = HIPS + s.hips + (arm.root - HIPS) * _turned(s.lean)
        if arm is REAR_ARM:  # he turns his chest to reach across it
            shoulder += clamp(0.35 * wrist.real, 0, 26)
        bend = _bend(arm, shoulder, wrist, elbow)
        pose |= _limb(arm, shoulder, bend, wrist)
        turn = -8 if hand == "thumb" else _degrees((wrist - bend) / (arm.tip - arm.root))
        for kind in HANDS[arm]:
            held = _move(turn, wrist - arm.tip)
            pose[f"{arm.name}-{kind}"] = held if kind == hand else held._replace(scale=_PUT_AWAY)
    for leg, boot, toe in ((LEAD_LEG, s.lead_boot, s.lead_toe), (REAR_LEG, s.rear_boot, s.rear_toe)):
        hip, ankle = leg.root + s.hips, boot + ANKLE * _turned(toe)
        outward = leg is REAR_LEG and s.splayed
        knee = _bend(leg, hip, ankle, 0.7 if outward else -0.7)
        pose |= _limb(leg, hip, knee, ankle)
        pose[f"{leg.name}-shorts"] = _move(0.7 * _degrees((knee + ankle - 2 * hip) / 1j), s.hips)
        worn = _move(toe, boot - (leg.tip - ANKLE))
        shed = worn._replace(scale=_PUT_AWAY)
        pose[f"{leg.name}-boot"], pose[f"{leg.name}-boot-out"] = (shed, worn) if outward else (worn, shed)
    return {joint: move for joint, move in pose.items() if joint in model.joints}


def _bend(limb: Limb, root: complex, tip: complex, side: float) -> complex:
    """The control point of its curve: the less far it reaches, the more it bows."""
    length, span = abs(limb.tip - limb.root), tip - root
    slack = math.sqrt(max(length**2 - abs(span) ** 2, 0) + (0.3 * length) ** 2)
    return (root + tip) / 2 + side * 0.62j * span * min(slack / abs(span), 1.2)


def _limb(limb: Limb, root: complex, bend: complex, tip: complex) -> dict[str, Move]:
    # Any two bones that differ by `bow` blend into the same curve. These two pinch it least.
    rest, span, bow = limb.tip - limb.root, 0.85 * (tip - root), 2 * bend - root - tip
    girth = (abs(span + bow / 2) / abs(span)) ** 0.6
    moves = {}
    for joint, shift, bone in (
        (limb.name, root - limb.root, span + bow / 2),
        (f"{limb.name}-tip", tip - limb.tip, span - bow / 2),
    ):
        stretch = abs(bone / rest)
        wide, tall = (stretch, girth) if rest.real else (girth, stretch)
        moves[joint] = Move(_degrees(bone / rest), shift.real, shift.imag, wide, tall)
    return moves


def _move(turn: float, shift: complex) -> Move:
    return Move(turn, shift.real, shift.imag)


def _turned(degrees: float) -> complex:
    return cmath.rect(1, math.radians(degrees))


def _degrees(direction: complex) -> float:
    return math.degrees(cmath.phase(direction))
