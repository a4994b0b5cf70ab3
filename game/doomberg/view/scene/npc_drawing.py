"""Drawings of the NPC: taking tea, limp, and in a portrait afterwards."""

import math
from collections.abc import Sequence

from game.doomberg.sim.limbs import HEAD, LIMBS, TORSO
from game.doomberg.view.looks.look import Pose
from game.stage.colours import CARD, INK, RED, SHADOW, WHITE, faded
from game.stage.easing import lerp, smooth, wave
from game.stage.geometry import Points, arc, placed, spline
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

CHARCOAL = "#48424e"
SIP_PERIOD_S = 6.0
SIP_STARTS_S = 1.0
_SIP_S, _LIFT_S = 2.6, 0.6


class DizzyStars(Canvas):
    def __init__(self, parent: Layer, scale: float = 1) -> None:
        super().__init__(parent)
        self._scale, self._stars = scale, Canvas(self)
        self.stroke(arc(0, 0, 24 * scale, 7 * scale), 1.5 * scale, CARD, wobble=0)

    def circle(self, x: float, y: float, time_s: float) -> None:
        self.place(x, y)
        self._stars.clear()
        for number in range(3):
            turn, scale = time_s * 2.6 + number * math.tau / 3, self._scale
            at = (24 * scale * math.cos(turn), 7 * scale * math.sin(turn))
            self._stars.sprite("doomberg/star", *at, angle=turn / 2, scale=scale * (1 + 0.15 * math.sin(turn)))


def draw_limbs(canvas: Canvas, limbs: Sequence[Points], colour: str, scale: float = 1) -> None:
    for width, coat in ((5.2 * scale + 4.2, INK), (5.2 * scale, colour)):
        for limb in limbs:
            canvas.stroke(limb, width, coat, wobble=0)


def draw_at_tea(canvas: Canvas, time_s: float, motion: float, *, startled: bool = False) -> None:
    """Standing on the origin: breathing, tapping a foot, and every so often sipping."""
    into_sip = (time_s - SIP_STARTS_S) % SIP_PERIOD_S
    sip = 0 if startled else smooth(min(into_sip, _SIP_S - into_sip) / _LIFT_S)
    rise = 0.9 * wave(time_s, 3) * motion
    tap = 3.5 * max(0, wave(time_s, 0.7)) * (1 - sip) * motion
    cup = (lerp(27, 19, sip), lerp(-62, -75, sip) + rise)
    hand = (cup[0] + 5, cup[1] + 8)
    shoulder = (0, -58 + rise)
    canvas.patch(6, -3, 48, 8, faded(SHADOW, 0.22), radius=4, blur=3)
    limbs: list[Points] = [
        [(0, -64 + rise), (0, -33)],
        [(0, -33), (-7, -18), (-8, -4), (-14, -4)],
        [(0, -33), (7, -19), (7, -4), (14, -4 - tap)],
        [shoulder, (lerp(13, 15, sip), lerp(-45, -51, sip) + rise), hand],
        [shoulder, (-12, -46 + rise), (-22, -52 + rise)],
    ]
    draw_limbs(canvas, limbs, RED)
    for wisp in (0, 7):
        curls = [
            (cup[0] + wisp - 2 + 2.2 * wave(time_s * motion, 1.6, step * 1.7), cup[1] - 11 - 6 * step)
            for step in range(4)
        ]
        canvas.stroke(spline(curls, steps=3), 2, faded(WHITE, 0.9), wobble=0)
    canvas.sprite("doomberg/saucer", -24, -57 + rise)
    canvas.sprite("doomberg/head-startled" if startled else "doomberg/head", 0, -80 + rise, angle=-0.2 * sip)
    canvas.sprite("doomberg/bow", 0, -63 + rise)
    canvas.sprite("doomberg/cup", *cup, angle=-0.55 * sip)


def draw_limp(canvas: Canvas, poses: Sequence[Pose], stars: DizzyStars, time_s: float) -> None:
    """`poses` are the ragdoll's, in the order of LIMBS."""
    lines = []
    for limb, (x, y, angle) in zip(LIMBS, poses, strict=True):
        reach = limb.half_length
        if limb is TORSO:
            lines.append(placed([(0, -reach), (0, reach)], x, y, angle))
        elif limb is not HEAD:
            bend = math.copysign(3.5, limb.centre[0])
            lines.append(placed([(0, -reach), (bend, 0), (0, reach), (1.6 * bend, reach + 1)], x, y, angle))
    draw_limbs(canvas, lines, CHARCOAL)
    x, y, angle = poses[LIMBS.index(HEAD)]
    canvas.sprite("doomberg/head-doomed", x, y, angle=angle)
    stars.circle(x, y - 29, time_s)


def draw_shoulders(canvas: Canvas) -> None:
    """What holds still in a photograph 148 by 140 round the origin."""
    canvas.sprite("doomberg/rays", 0, 0)
    shoulders = [(-47, 70), (-40, 49), (-10, 42), (-9, 30), (9, 30), (10, 42), (33, 51), (38, 70)]
    canvas.shape(shoulders, CHARCOAL, 4)


def draw_portrait(canvas: Canvas, stars: DizzyStars, time_s: float) -> None:
    """What moves in it, over the shoulders."""
    curl = [(4 * wave(time_s, 1.4, step / 2), 48 - 3.5 * step) for step in range(13)]
    for side in (-1, 1):
        canvas.stroke([(side * 54 + across, y) for across, y in curl], 4, "#8d8791", wobble=0)
    canvas.sprite("doomberg/head-doomed", 3, 14, angle=0.2 + 0.08 * wave(time_s, 2.4), scale=2.05)
    stars.circle(2, -38, time_s)
