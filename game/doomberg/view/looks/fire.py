"""The looks of the candle, and of what has a fuse to light."""

import math

from game.core.words import N_
from game.doomberg.sim.design import Kind
from game.doomberg.sim.events import Phase
from game.doomberg.view.looks.look import Card, Figure, PartLook, Portrait, Reaction, Toy
from game.doomberg.view.looks.toys import ROUND_Z, draw_spark
from game.stage.colours import ORANGE, RED, darker
from game.stage.easing import clamp, overshoot, wave
from game.stage.render.canvas import Canvas

FUSE_LIT = Reaction("doomberg/fizz", N_("fzzz"), darker(ORANGE))
_FLASH_S, _RECOIL_S, _FUSE_S = 0.4, 0.45, 0.5


def _draw_flame(canvas: Canvas, toy: Toy) -> None:
    """It stays upright however the candle leans."""
    if toy.phase is Phase.ON:
        x, y = toy.at(0, -31)
        size = toy.scale * 0.85 * overshoot(toy.age_s / 0.2 + 0.3)
        lean, stretch = 0.1 * wave(toy.time_s, 0.9, x / 50), 1 + 0.1 * wave(toy.time_s, 0.23)
        canvas.sprite("doomberg-gadgets/flame", x, y, angle=lean, scale=size, scale_y=size * stretch)


def _draw_cannon(canvas: Canvas, toy: Toy) -> None:
    x, y, _ = toy.pose
    kick = math.sin(math.pi * clamp(toy.age_s / _RECOIL_S) ** 0.4) if toy.phase is Phase.DONE else 0
    toy.draw(canvas, "doomberg/cannon", -11 * kick, side=toy.right_way_up)
    toy.draw_at(canvas, "doomberg/cannon-carriage", (x, y, 0), sides=(toy.right_way_up, 1))
    for ball in toy.extras:
        toy.draw_at(canvas, "doomberg/cannonball", (ball[0], ball[1], 0), z=ROUND_Z + 8)


def _trim_cannon(canvas: Canvas, toy: Toy) -> None:
    if toy.phase is Phase.LIT:
        draw_spark(canvas, toy, -48 + 10 * clamp(toy.age_s / _FUSE_S), 0)
    elif toy.phase is Phase.DONE and toy.age_s < _FLASH_S:
        size = toy.scale * overshoot(min(toy.age_s / 0.07, (_FLASH_S - toy.age_s) / 0.12))
        canvas.sprite("doomberg-gadgets/muzzle-flash", *toy.at(38, 0), angle=toy.pose[2], scale=size)


def _draw_rocket(canvas: Canvas, toy: Toy) -> None:
    if toy.phase in (Phase.WAITING, Phase.LIT):
        toy.draw(canvas, "doomberg/rocket-clamp")
        toy.draw(canvas, "doomberg/rocket-fuse")
    shiver = 1.2 * wave(toy.time_s, 0.06) * (toy.phase is Phase.LIT)
    toy.draw(canvas, "doomberg/rocket", 0, shiver, z=ROUND_Z)


def _trim_rocket(canvas: Canvas, toy: Toy) -> None:
    if toy.phase is Phase.LIT:
        draw_spark(canvas, toy, -43 + 9 * clamp(toy.age_s / _FUSE_S), 0)
    elif toy.phase is Phase.ON:
        length = toy.scale * overshoot(toy.age_s / 0.15) * (1 + 0.14 * wave(toy.time_s, 0.09))
        canvas.sprite("doomberg-gadgets/exhaust", *toy.at(-33, 0), angle=toy.pose[2], scale=length, scale_y=toy.scale)


LOOKS = {
    Kind.CANDLE: PartLook(
        "doomberg/candle",
        "doomberg/tink",
        Portrait(0.66, 0),
        Card(
            N_("Lights fuses, burns ropes and pops balloons. Wind blows it out, and a wire makes it wait."),
            (Figure(Kind.CANDLE, -50, 40, phase=Phase.ON, scale=1.1), Figure(Kind.CANNON, 4, -14, -15, Phase.LIT, 1)),
        ),
        loudness=15,
        trim=_draw_flame,
        at_rest=Phase.ON,
        padlock=(-12, 4),
        trail="#d99a1c",
        reactions={Phase.DONE: Reaction("doomberg/puff", N_("pff"), "#8d8791", smoke=True, at=(0, -38))},
    ),
    Kind.CANNON: PartLook(
        "doomberg/cannon",
        "doomberg/iron",
        Portrait(0.62, -11, -18, x=1),
        Card(
            N_("Fires one ball, when a flame or a wire lights its fuse. Its flash is a flame."),
            (Figure(Kind.CANDLE, -112, 50, phase=Phase.ON), Figure(Kind.CANNON, -64, 4, -20, Phase.DONE, 1)),
            arrows=(((40, -32), (84, -40), (124, -28)),),
        ),
        loudness=60,
        draw=_draw_cannon,
        trim=_trim_cannon,
        shot="doomberg/cannonball",
        bolts=((-24, 0),),
        reactions={
            Phase.LIT: FUSE_LIT._replace(at=(-48, 0)),
            Phase.DONE: Reaction("doomberg/cannon", N_("BOOM!"), RED, loud=True, smoke=True, at=(50, 0)),
        },
    ),
    Kind.ROCKET: PartLook(
        "doomberg/rocket",
        "doomberg/iron",
        Portrait(0.62, -11, -35, x=1),
        Card(
            N_("Flies when it is lit, and tows what is tied to it."),
            (Figure(Kind.ROCKET, 40, -20, -25, Phase.ON, 1), Figure(Kind.BOX, -90, 40, -20, scale=0.7)),
            ropes=(((-78, 32), (22, -6)),),
            arrows=(((82, -40), (120, -56)),),
        ),
        loudness=35,
        draw=_draw_rocket,
        trim=_trim_rocket,
        exhaust=70,
        trail="#f58a2c",
        padlock=(-8, 12),
        reactions={
            Phase.LIT: FUSE_LIT._replace(at=(-42, 0)),
            Phase.ON: Reaction("doomberg/rocket", N_("whoosh!"), smoke=True, at=(-50, 0)),
        },
    ),
}
