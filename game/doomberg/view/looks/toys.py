"""The looks of the plain toys: things that roll, fall, hold, throw and go bang."""

import math

from game.core.words import N_
from game.doomberg.sim.design import Kind
from game.doomberg.sim.parts.seesaw import PIVOT_RISE
from game.doomberg.sim.ruleset import load_ruleset
from game.doomberg.view.looks.look import Aura, Card, Figure, PartLook, Portrait, Toy
from game.stage.colours import ORANGE, RED, faded
from game.stage.geometry import arc
from game.stage.render.canvas import Canvas

ROUND_Z = -4.0
"""Round toys roll along the front edge of blocks, so they are drawn just before them."""


def draw_spark(canvas: Canvas, toy: Toy, u: float, v: float) -> None:
    x, y = toy.at(u, v)
    flicker = 1 + 0.15 * math.sin(toy.time_s * 11 + x)
    canvas.sprite("doomberg/spark", x, y, angle=toy.time_s * 3, scale=toy.scale * flicker)


class _Blast(Aura):
    """A ring round all that a blast can throw, and a glow where it also dooms, and works latches and buttons."""

    in_a_run = False

    def paint_still(self, canvas: Canvas) -> None:
        blast = load_ruleset(self.design.rules).blast
        for part in (self.design.parts[index] for index in self.indices):
            canvas.disc(part.x, part.y, blast.jolt_reach or blast.doom_reach, faded(ORANGE, 0.2), blur=6)
            canvas.stroke(arc(part.x, part.y, blast.reach), 3.2, faded(RED, 0.7), dash=(0.1, 9), wobble=0)


def _draw_seesaw(canvas: Canvas, toy: Toy) -> None:
    x, y, _ = toy.pose
    y += PIVOT_RISE * toy.scale
    canvas.model("doomberg/post", x, y, scale=toy.scale, line=toy.line, opacity=toy.opacity, tint=toy.tint)
    toy.draw(canvas, "doomberg/seesaw")


LOOKS = {
    Kind.BALL: PartLook(
        "doomberg/ball",
        "doomberg/rubber",
        Portrait(0.88, -11),
        Card(
            N_("Rolls down slopes, and bounces."),
            (Figure(Kind.RAMP, -60, 0, 20), Figure(Kind.BALL, -84, -32, ghost=True), Figure(Kind.BALL, 100, 0)),
            arrows=(((-56, -26), (-4, -6), (34, 48), (74, 12)),),
        ),
        key="1",
        starter=True,
        loudness=20,
        z=ROUND_Z,
        bouncy=True,
        trail="#3f82ca",
    ),
    Kind.BOX: PartLook(
        "doomberg/box",
        "doomberg/crate",
        Portrait(0.72, -8),
        Card(
            N_("Falls hard, and weighs things down."),
            (Figure(Kind.SEESAW, 0, 38, -16, scale=1), Figure(Kind.BOX, -42, 8, -16), Figure(Kind.BALL, 42, -16)),
            arrows=(((-48, -58), (-48, -22)),),
        ),
        key="2",
        starter=True,
        loudness=30,
        trail="#ab6c3c",
    ),
    Kind.DOMINO: PartLook(
        "doomberg/domino",
        "doomberg/clack",
        Portrait(0.62, -10, 14),
        Card(
            N_("Topples its neighbour. Drag to lay a row."),
            (
                Figure(Kind.BALL, -100, 28),
                *(Figure(Kind.DOMINO, -44 + 34 * n, 20 + lean / 6, lean) for n, lean in enumerate((55, 35, 15, 0, 0))),
            ),
            arrows=(((-50, -24), (20, -36), (90, -24)),),
        ),
        key="3",
        starter=True,
        loudness=40,
        padlock=(0, 0),
    ),
    Kind.RAMP: PartLook(
        "doomberg/ramp",
        "doomberg/plank",
        Portrait(0.45, -10, -17, thickness=1.9),
        Card(
            N_("Steers what falls on it. Turn it to aim."),
            (Figure(Kind.RAMP, -20, 18, 20, scale=1), Figure(Kind.BALL, -50, -15)),
            arrows=(((-20, -10), (40, 10), (84, 46)),),
        ),
        key="4",
        starter=True,
        bolts=((-50, 0), (50, 0)),
    ),
    Kind.PLATFORM: PartLook(
        "doomberg/platform",
        "doomberg/plank",
        Portrait(0.35, -9, thickness=2.4),
        Card(
            N_("Holds things up until they are pushed off."),
            (Figure(Kind.PLATFORM, -10, 22, scale=1), Figure(Kind.BOX, -50, 1), Figure(Kind.BALL, 40, 1)),
            arrows=(((64, -4), (92, 10), (104, 46)),),
        ),
        key="5",
        starter=True,
        bolts=((-65, 0), (65, 0)),
    ),
    Kind.SEESAW: PartLook(
        "doomberg/seesaw",
        "doomberg/plank",
        Portrait(0.45, -14, -12),
        Card(
            N_("A weight on one end throws what is on the other."),
            (Figure(Kind.SEESAW, 10, 40, 18, scale=0.9), Figure(Kind.BOX, 52, 14, 18), Figure(Kind.BALL, 28, -44)),
            arrows=(((-38, -4), (-26, -32), (2, -46)), ((92, -40), (92, 10))),
        ),
        key="6",
        starter=True,
        draw=_draw_seesaw,
        bolts=((0, 11),),
    ),
    Kind.SPRING: PartLook(
        "doomberg/spring",
        "doomberg/boing",
        Portrait(1.05, -11, -14),
        Card(
            N_("Sends things away faster than they came."),
            (Figure(Kind.SPRING, 0, 40, scale=1), Figure(Kind.BALL, -80, -20, ghost=True), Figure(Kind.BALL, 90, -40)),
            arrows=(((-60, -4), (-20, 26)), ((20, 22), (68, -24))),
        ),
        key="7",
        starter=True,
        loudness=90,
        z=ROUND_Z,
        bouncy=True,
        trail="#c63c92",
    ),
    Kind.EXPLOSIVE: PartLook(
        "doomberg/explosive",
        "doomberg/iron",
        Portrait(0.75, -6),
        Card(
            N_("Goes off a moment after a hard knock, a flame or a signal."),
            (Figure(Kind.EXPLOSIVE, 0, 26, scale=1.1), Figure(Kind.BOX, -96, -26, -25), Figure(Kind.BALL, 98, -30)),
            arrows=(((-32, 12), (-70, -12)), ((38, 10), (74, -14))),
        ),
        key="8",
        starter=True,
        loudness=10,
        z=ROUND_Z,
        trim=lambda canvas, toy: draw_spark(canvas, toy, 21, -27),
        trail="#d2433e",
        aura=_Blast,
    ),
}
