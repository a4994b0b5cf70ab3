"""The looks of the plain toys: things that roll, fall, hold, throw and go bang."""

import math

from game.core.words import N_
from game.doomberg.sim.design import PIVOT_RISE, Kind
from game.doomberg.view.looks.look import PartLook, Portrait, Toy
from game.stage.render.canvas import Canvas

ROUND_Z = -4.0
"""Round toys roll along the front edge of blocks, so they are drawn just before them."""


def draw_spark(canvas: Canvas, toy: Toy, u: float, v: float) -> None:
    x, y = toy.at(u, v)
    flicker = 1 + 0.15 * math.sin(toy.time_s * 11 + x)
    canvas.sprite("doomberg/spark", x, y, angle=toy.time_s * 3, scale=toy.scale * flicker)


def _draw_seesaw(canvas: Canvas, toy: Toy) -> None:
    x, y, _ = toy.pose
    y += PIVOT_RISE * toy.scale
    canvas.model("doomberg/post", x, y, scale=toy.scale, line=toy.line, opacity=toy.opacity, tint=toy.tint)
    toy.draw(canvas, "doomberg/seesaw")


LOOKS = {
    Kind.BALL: PartLook(
        N_("Ball"),
        "doomberg/ball",
        "doomberg/rubber",
        Portrait(0.88, -11),
        ("toys",),
        key="1",
        loudness=20,
        z=ROUND_Z,
        bouncy=True,
        trail="#3f82ca",
    ),
    Kind.BOX: PartLook(
        N_("Box"),
        "doomberg/box",
        "doomberg/crate",
        Portrait(0.72, -8),
        ("toys",),
        key="2",
        loudness=30,
        trail="#ab6c3c",
    ),
    Kind.DOMINO: PartLook(
        N_("Domino"),
        "doomberg/domino",
        "doomberg/clack",
        Portrait(0.62, -10, 14),
        ("toys",),
        key="3",
        loudness=40,
        padlock=(0, 0),
    ),
    Kind.RAMP: PartLook(
        N_("Ramp"),
        "doomberg/ramp",
        "doomberg/plank",
        Portrait(0.45, -10, -17, thickness=1.9),
        ("toys", "build"),
        key="4",
        bolts=((-50, 0), (50, 0)),
    ),
    Kind.PLATFORM: PartLook(
        N_("Platform"),
        "doomberg/platform",
        "doomberg/plank",
        Portrait(0.35, -9, thickness=2.4),
        ("toys", "build"),
        key="5",
        bolts=((-65, 0), (65, 0)),
    ),
    Kind.SEESAW: PartLook(
        N_("Seesaw"),
        "doomberg/seesaw",
        "doomberg/plank",
        Portrait(0.45, -14, -12),
        ("toys",),
        key="6",
        rest=(0, -PIVOT_RISE),
        draw=_draw_seesaw,
        bolts=((0, 11),),
    ),
    Kind.SPRING: PartLook(
        N_("Spring"),
        "doomberg/spring",
        "doomberg/boing",
        Portrait(1.05, -11, -14),
        ("toys",),
        key="7",
        loudness=90,
        z=ROUND_Z,
        bouncy=True,
        trail="#c63c92",
    ),
    Kind.EXPLOSIVE: PartLook(
        N_("Explosive"),
        "doomberg/explosive",
        "doomberg/iron",
        Portrait(0.75, -6),
        ("toys", "fire"),
        key="8",
        loudness=10,
        z=ROUND_Z,
        trim=lambda canvas, toy: draw_spark(canvas, toy, 21, -27),
        trail="#d2433e",
    ),
}
