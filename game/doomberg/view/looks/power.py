"""The looks of wires and of what sends or waits for a signal."""

import math

from game.core.words import N_
from game.doomberg.sim.design import Kind
from game.doomberg.sim.events import Phase
from game.doomberg.sim.parts import size_of
from game.doomberg.view.looks import lines
from game.doomberg.view.looks.look import Card, Figure, PartLook, Portrait, Reaction, Toy
from game.doomberg.view.looks.scenery import draw_snores, shade_outline
from game.stage.colours import BLUE, RED, WHITE, YELLOW, darker
from game.stage.easing import clamp, overshoot, wave
from game.stage.geometry import Point, spline
from game.stage.render.canvas import Canvas
from game.stage.render.particles import Burst

_SPARKS = Burst(("ui/spark",), (YELLOW, WHITE), (90, 220), life_s=(0.25, 0.5), gravity=0, drag=4, growth=-0.8)
_WHEEL_RAD_S, _STRIDE_S = 7.0, 0.17
_BELT_PX_S, _CHEVRON_GAP_PX, _ROLLER_PX = 110.0, 16, 12
_FIST_AT_REST_PX, _FIST_OUT_PX, _STRUTS = 17, 80, 3


def _draw_wire(canvas: Canvas, toy: Toy) -> None:
    """A sample, for the tray. On stage a wire droops between its ends."""
    points = [toy.at(u, v) for u, v in spline([(-24, 8), (-12, -10), (2, 8), (14, 4), (24, -10)])]
    lines.draw_wire(canvas, points, scale=toy.scale, opacity=toy.opacity)
    toy.draw(canvas, "doomberg/plug", -24, 8, turn=0.4)
    toy.draw(canvas, "doomberg/plug", 24, -10, turn=-0.9)


def _draw_switch(canvas: Canvas, toy: Toy) -> None:
    toy.draw(canvas, "doomberg/switch")
    if toy.phase is Phase.WAITING:
        toy.draw(canvas, "doomberg/switch-button", 2, -6)
    else:
        toy.draw(canvas, "doomberg/switch-button-on", 2, -6 + 4 * overshoot(toy.age_s / 0.12))


def _draw_wheel(canvas: Canvas, toy: Toy) -> None:
    running, time_s = toy.phase is Phase.ON, toy.time_s
    toy.draw(canvas, "doomberg/wheel-stand")
    toy.draw(canvas, "doomberg/wheel", turn=_WHEEL_RAD_S * time_s * running)
    if not running:
        toy.draw(canvas, "doomberg/hamster", -1, 16 + 0.6 * wave(time_s, 2.2))
        return
    jump = 12 * math.sin(math.pi * clamp(toy.age_s / 0.25))
    y = 14 - jump + 1.2 * wave(time_s, _STRIDE_S)
    for u, beat in ((-11, 0), (-7, 2.2), (6, math.pi), (10, 5.3)):
        toy.draw(canvas, "doomberg/hamster-leg", u, y + 6, turn=0.9 * wave(time_s, _STRIDE_S, beat))
    toy.draw(canvas, "doomberg/hamster-running", -1, y, turn=-0.12)


def _draw_conveyor(canvas: Canvas, toy: Toy) -> None:
    reach = size_of(toy.part)[0] / 2 - _ROLLER_PX
    toy.stretch(canvas, "doomberg/conveyor", toy.at(-reach, 0), toy.at(reach, 0))
    turn = toy.time_s * _BELT_PX_S / _ROLLER_PX * (toy.phase is Phase.ON)
    for u in (-reach, reach):
        toy.draw(canvas, "doomberg/conveyor-end", u, turn=turn)


def _draw_chevrons(canvas: Canvas, toy: Toy) -> None:
    on = toy.phase is Phase.ON
    reach = size_of(toy.part)[0] / 2 - 2 * _ROLLER_PX
    shift = toy.time_s * _BELT_PX_S / 2 % _CHEVRON_GAP_PX if on else _CHEVRON_GAP_PX / 2
    angle, tint = toy.pose[2] + math.pi * bool(toy.part.flipped), "#eaffb8" if on else "#1f7078"
    for u in range(round(-reach), round(reach - shift), _CHEVRON_GAP_PX):
        size = toy.scale * clamp((reach - abs(u + shift)) / 5)
        canvas.sprite("doomberg/chevron", *toy.at(u + shift, 0), angle=angle, scale=size, tint=tint)


def _fist_reach(toy: Toy) -> float:
    if toy.extras:
        return math.dist(toy.extras[0][:2], toy.pose[:2]) / toy.scale
    return _FIST_OUT_PX if toy.phase is Phase.ON else _FIST_AT_REST_PX


def _draw_glove(canvas: Canvas, toy: Toy) -> None:
    reach = _fist_reach(toy)
    pitch = (reach - 10) / _STRUTS
    spread = math.sqrt(max(0.0, 36**2 - pitch**2)) / 3 + 3
    for side in (-1, 1):
        joints: list[Point] = [toy.at(pitch * n - 6, side * spread * (-1) ** n) for n in range(_STRUTS + 1)]
        for strut in range(_STRUTS):
            toy.stretch(canvas, "doomberg/glove-strut", joints[strut], joints[strut + 1], z=2 * side + 2)
    toy.draw(canvas, "doomberg/glove", side=toy.right_way_up)
    toy.draw(canvas, "doomberg/glove-fist", reach, side=toy.right_way_up)


def _draw_pow(canvas: Canvas, toy: Toy) -> None:
    if toy.phase is Phase.ON and toy.age_s < 0.4:
        size = toy.scale * overshoot(min(toy.age_s, 0.4 - toy.age_s) / 0.12)
        canvas.sprite("doomberg-gadgets/pow", *toy.at(_fist_reach(toy) + 30, 0), scale=size)


LOOKS = {
    Kind.WIRE: PartLook(
        "doomberg/plug",
        "doomberg/plug",
        Portrait(0.9, -10),
        Card(
            N_("Drag from a switch or a hamster wheel to what it should start."),
            (Figure(Kind.SWITCH, -84, 20, phase=Phase.ON, scale=1), Figure(Kind.FAN, 70, -4, scale=1)),
            wires=(((-58, 26), (54, 4)),),
            arrows=(((96, -4), (128, -4)),),
        ),
        draw=_draw_wire,
    ),
    Kind.SWITCH: PartLook(
        "doomberg/switch",
        "doomberg/clack",
        Portrait(0.9, -7, x=-4),
        Card(
            N_("Signals along its wires when it is pressed or tugged."),
            (
                Figure(Kind.BALL, -82, 0),
                Figure(Kind.SWITCH, -84, 32, phase=Phase.ON, scale=1),
                Figure(Kind.GLOVE, 36, -24, phase=Phase.ON),
            ),
            wires=(((-58, 38), (14, -10)),),
            arrows=(((-82, -58), (-82, -26)),),
        ),
        loudness=45,
        draw=_draw_switch,
        bolts=((-21, 7),),
        reactions={Phase.ON: Reaction("doomberg/switch", N_("click"), darker(BLUE), bits=_SPARKS)},
    ),
    Kind.WHEEL: PartLook(
        "doomberg/wheel",
        "doomberg/grille",
        Portrait(0.5, -12),
        Card(
            N_("Runs when it is bumped or wired, and passes that on along its belt."),
            (
                Figure(Kind.BALL, -114, -26, scale=0.6),
                Figure(Kind.WHEEL, -66, 8, phase=Phase.ON, scale=1.1),
                Figure(Kind.CONVEYOR, 68, -10, phase=Phase.ON, scale=0.7),
            ),
            belts=(((-66, 8), (20, -10)),),
            arrows=(((40, -38), (104, -38)),),
        ),
        loudness=65,
        draw=_draw_wheel,
        trim=lambda canvas, toy: draw_snores(canvas, toy, 15, 2),
        spins=True,
        hum="doomberg/scamper",
        bolts=((-24, 40), (24, 40)),
        reactions={Phase.ON: Reaction("doomberg/squeak", N_("squeak!"), darker("#f58a2c"), at=(84, 30))},
    ),
    Kind.CONVEYOR: PartLook(
        "doomberg/conveyor",
        "doomberg/rubber",
        Portrait(0.62, -9, size=(100, 24), x=-3),
        Card(
            N_("Carries things along. A wire or a belt makes it wait."),
            (
                Figure(Kind.CONVEYOR, 0, 26, phase=Phase.ON, scale=1.2),
                Figure(Kind.BOX, -56, -5, ghost=True),
                Figure(Kind.BOX, 52, -5),
            ),
            arrows=(((-28, -10), (24, -10)),),
        ),
        draw=_draw_conveyor,
        trim=_draw_chevrons,
        shadow=shade_outline,
        at_rest=Phase.ON,
        spins=True,
        hum="doomberg/rumble",
        bolts=((0, 9),),
    ),
    Kind.GLOVE: PartLook(
        "doomberg/glove",
        "doomberg/rubber",
        Portrait(0.72, -9, x=1),
        Card(
            N_("Punches once, when its button is struck or wired."),
            (Figure(Kind.GLOVE, -74, 10, phase=Phase.ON, scale=1), Figure(Kind.BALL, 104, -14)),
            arrows=(((34, 6), (78, -8)),),
        ),
        loudness=25,
        draw=_draw_glove,
        trim=_draw_pow,
        bolts=((-30, 13),),
        reactions={Phase.ON: Reaction("doomberg/punch", N_("POW!"), RED, loud=True, at=(80, 0))},
    ),
}
