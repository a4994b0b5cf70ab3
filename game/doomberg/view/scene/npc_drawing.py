"""Drawings of the NPC: limp, and in a portrait afterwards."""

import math
from collections.abc import Sequence

from game.doomberg.sim.limbs import HEAD, LIMBS, TORSO
from game.doomberg.view.looks.look import Pose
from game.doomberg.view.sets.pastimes import draw_limbs
from game.stage.colours import CARD
from game.stage.easing import wave
from game.stage.geometry import Point, Points, arc, placed
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

CHARCOAL = "#48424e"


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


def draw_limp(canvas: Canvas, poses: Sequence[Pose]) -> Point:
    """`poses` are the ragdoll's, in the order of LIMBS. It gives the place of the head."""
    lines: list[Points] = []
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
    return x, y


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
