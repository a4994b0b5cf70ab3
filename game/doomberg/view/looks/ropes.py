"""The looks of ropes and of what hangs on them, cuts them, swings and drops."""

import math
from collections.abc import Sequence

from game.core.words import N_
from game.doomberg.sim.design import Kind, Part
from game.doomberg.sim.events import Phase
from game.doomberg.sim.parts.trapdoor import HINGE_X
from game.doomberg.view.looks import lines
from game.doomberg.view.looks.look import Card, Figure, PartLook, Portrait, Reaction, Toy
from game.stage.colours import BLUE, GREEN, RED, YELLOW, darker, faded
from game.stage.easing import lerp, overshoot, wave
from game.stage.geometry import arc, spline
from game.stage.render.canvas import Canvas
from game.stage.render.particles import Burst

_BALLOONS = {RED: "", YELLOW: "-yellow", GREEN: "-green", BLUE: "-blue"}
_SHREDS = Burst(("ui/chip",), (RED, YELLOW, BLUE), (160, 380), life_s=(0.5, 1.0), gravity=420, drag=3)
_FIBRES = Burst(("ui/chip",), (lines.ROPE,), (60, 180), life_s=(0.3, 0.6), scale=(0.4, 0.7), gravity=500)
_OPEN_RAD, _SNIP_S = 0.4, 0.1
_DROPPED_RAD = 1.2


def _draw_rope(canvas: Canvas, toy: Toy) -> None:
    """A sample, for the tray. On stage a rope follows its route."""
    points = [toy.at(u, v) for u, v in spline([(-30, -12), (-20, 12), (-4, 4), (6, -10), (22, 0)])]
    lines.draw_rope(canvas, points, scale=toy.scale, opacity=toy.opacity)
    canvas.sprite("doomberg-gadgets/knot", *points[0], scale=toy.scale, tint=faded("#ffffff", toy.opacity))
    toy.draw(canvas, "doomberg/hook", 22, 0)


def _draw_pulley(canvas: Canvas, toy: Toy) -> None:
    x, y, _ = toy.pose
    toy.draw_at(canvas, "doomberg/pulley", (x, y, toy.spin))
    toy.draw_at(canvas, "doomberg/pulley-strap", (x, y, 0))


def _draw_balloon(canvas: Canvas, toy: Toy) -> None:
    sway = 0.07 * wave(toy.time_s, 2.6, toy.part.x)
    toy.draw(canvas, f"doomberg/balloon{_BALLOONS[toy.colour or RED]}", z=-4, turn=sway)


def _balloon_colours(parts: Sequence[Part]) -> dict[int, str]:
    balloons = [index for index, part in enumerate(parts) if part.type is Kind.BALLOON]
    return {index: list(_BALLOONS)[number % len(_BALLOONS)] for number, index in enumerate(balloons)}


def _draw_scissors(canvas: Canvas, toy: Toy) -> None:
    gape = _OPEN_RAD if toy.phase is Phase.WAITING else lerp(_OPEN_RAD, 0.05, overshoot(toy.age_s / _SNIP_S))
    toy.draw(canvas, "doomberg/scissors", z=6, turn=gape, side=-1)
    toy.draw(canvas, "doomberg/scissors", z=-6, turn=-gape)


def _draw_mallet(canvas: Canvas, toy: Toy) -> None:
    x, y, _ = toy.pose
    toy.draw_at(canvas, "doomberg/mallet-hinge", (x, y, 0))
    toy.draw_at(canvas, "doomberg/mallet", toy.pose)


def _draw_trapdoor(canvas: Canvas, toy: Toy) -> None:
    toy.draw(canvas, "doomberg/trapdoor")
    for leaf in toy.extras:
        toy.draw_at(canvas, "doomberg/trapdoor-leaf", leaf)
    if not toy.extras:
        drop = 0 if toy.phase is Phase.WAITING else _DROPPED_RAD
        toy.draw(canvas, "doomberg/trapdoor-leaf", -HINGE_X, turn=drop)
        toy.draw(canvas, "doomberg/trapdoor-leaf", HINGE_X, turn=math.pi - drop)


def _shade_trapdoor(canvas: Canvas, toy: Toy) -> None:
    shut = [(*toy.at(u, 0), toy.pose[2] + math.pi * ((u > 0) != bool(toy.part.flipped))) for u in (-HINGE_X, HINGE_X)]
    for x, y, angle in toy.extras or shut:
        canvas.shadow("doomberg/trapdoor-leaf", x, y, angle=angle)


LOOKS = {
    Kind.ROPE: PartLook(
        "doomberg/hook",
        "doomberg/tie",
        Portrait(0.9, -8),
        Card(
            N_("Drag from a part to another, or to the wall. Go over pulleys on the way."),
            (Figure(Kind.BALLOON, -70, -38), Figure(Kind.DOMINO, -70, 42, 90), Figure(Kind.ANVIL, 66, 34)),
            ropes=(((-70, -18), (-70, 38)), ((66, -58), (66, 12))),
        ),
        draw=_draw_rope,
        reactions={
            Phase.LIT: Reaction("doomberg/fizz", N_("fzzz"), darker("#f58a2c")),
            Phase.DONE: Reaction("doomberg/twang", bits=_FIBRES),
        },
    ),
    Kind.PULLEY: PartLook(
        "doomberg/pulley",
        "doomberg/tink",
        Portrait(0.8, -3),
        Card(
            N_("Turns a rope, so that one end falling lifts the other. Things bounce off it."),
            (
                Figure(Kind.PULLEY, -30, -34),
                Figure(Kind.PULLEY, 30, -34),
                Figure(Kind.ANVIL, -44, 42, scale=0.7),
                Figure(Kind.BALL, 44, 10),
            ),
            arrows=(((-98, 0), (-98, 50)), ((88, 36), (88, -14))),
            ropes=(((-44, 24), *arc(-30, -34, 14, None, math.pi, 4.71), *arc(30, -34, 14, None, 4.71, 6.28), (44, 0)),),
        ),
        draw=_draw_pulley,
        bolts=((0, -29),),
    ),
    Kind.BUCKET: PartLook(
        "doomberg/bucket",
        "doomberg/pail",
        Portrait(0.4, -5),
        Card(
            N_("Catches things, and gets heavier."),
            (Figure(Kind.BALL, -84, -36, ghost=True), Figure(Kind.BALL, 10, 12), Figure(Kind.BUCKET, 10, 24)),
            arrows=(((-62, -40), (-30, -32), (-12, -12)), ((76, 0), (76, 50))),
            ropes=(((10, -62), (10, -30)),),
        ),
        loudness=75,
        trail="#3f82ca",
        padlock=(26, 24),
    ),
    Kind.BALLOON: PartLook(
        "doomberg/balloon",
        "doomberg/balloon",
        Portrait(0.72, -12, 10),
        Card(
            N_("Rises, and lifts light things. Blades, flames and blasts pop it."),
            (Figure(Kind.BALLOON, 0, -34, scale=1), Figure(Kind.DOMINO, 0, 46, 90)),
            arrows=(((56, 30), (56, -40)),),
            ropes=(((0, -10), (0, 42)),),
        ),
        loudness=50,
        draw=_draw_balloon,
        spins=True,
        bouncy=True,
        trail="#e5483c",
        colours=_balloon_colours,
        reactions={Phase.GONE: Reaction("doomberg/pop", N_("POP!"), YELLOW, loud=True, bits=_SHREDS)},
    ),
    Kind.SCISSORS: PartLook(
        "doomberg/scissors",
        "doomberg/tink",
        Portrait(0.62, -10),
        Card(
            N_("Cut a rope or pop a balloon, when struck, tugged or wired."),
            (
                Figure(Kind.BALL, -44, -42, scale=0.7),
                Figure(Kind.SCISSORS, -4, -4, scale=1),
                Figure(Kind.ANVIL, 28, 46, scale=0.6),
            ),
            arrows=(((84, 10), (84, 54)),),
            ropes=(((28, -62), (28, 30)),),
        ),
        loudness=55,
        draw=_draw_scissors,
        bolts=((0, 0),),
        reactions={Phase.ON: Reaction("doomberg/snip", N_("snip!"), at=(30, 0))},
    ),
    Kind.ANVIL: PartLook(
        "doomberg/anvil",
        "doomberg/anvil",
        Portrait(0.66, -6, x=-1),
        Card(
            N_("Is very, very heavy."),
            (Figure(Kind.ANVIL, 0, 10, scale=1.4),),
            arrows=(((-90, -30), (-90, 40)), ((96, -30), (96, 40))),
        ),
        loudness=95,
        trail="#66739c",
        padlock=(24, 14),
    ),
    Kind.MALLET: PartLook(
        "doomberg/mallet",
        "doomberg/mallet",
        Portrait(0.4, 4, 52, x=-20),
        Card(
            N_("Swings on its hinge at the lightest push. A wire makes it wait."),
            (
                Figure(Kind.MALLET, -40, 40, scale=0.75, ghost=True),
                Figure(Kind.MALLET, -40, 40, 78, scale=0.75),
                Figure(Kind.BALL, -94, -36, scale=0.7),
            ),
            arrows=(((-6, -48), (32, -34), (50, -8)),),
        ),
        loudness=85,
        draw=_draw_mallet,
        bolts=((0, 0),),
    ),
    Kind.TRAPDOOR: PartLook(
        "doomberg/trapdoor",
        "doomberg/plank",
        Portrait(0.42, -12, x=2),
        Card(
            N_("Drops what it holds, when its target is struck or wired."),
            (
                Figure(Kind.BALL, -100, -44, scale=0.7),
                Figure(Kind.TRAPDOOR, 14, -10, phase=Phase.ON, scale=1),
                Figure(Kind.BOX, 14, 30, 12, scale=0.7),
            ),
            arrows=(((14, -50), (14, -2)),),
        ),
        draw=_draw_trapdoor,
        shadow=_shade_trapdoor,
        bolts=((-56, 0), (56, 0)),
        reactions={Phase.ON: Reaction("doomberg/trapdoor", N_("clunk!"), darker(BLUE))},
    ),
}
