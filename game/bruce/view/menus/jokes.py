"""The eight picture jokes. Each draws the office as it is so many seconds after Bruce's answer has taken effect."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass

from game.bruce.sim.commands import Tool
from game.bruce.view.menus.basement import BOOTS_Y
from game.bruce.view.menus.office import (
    BRUCE_X,
    CHAIR_X,
    CROWN_Y,
    EYES_Y,
    NOZZLE,
    PARTITION_X,
    SCALE,
    SEAT_Y,
    Heckler,
    draw_chair,
    draw_jet,
)
from game.bruce.view.palette import DEEP, FOAM
from game.stage.colours import WHITE, faded
from game.stage.easing import clamp, lerp, overshoot, smooth, wave
from game.stage.geometry import Point
from game.stage.render.canvas import Canvas

_SOAKED = "heckler-soaked"


@dataclass(frozen=True)
class Joke:
    """It goes with the lines of the same number in the barks `heckle` and `retort`."""

    subject: str
    """The sprite of what they are arguing about."""
    draw: Callable[[Canvas, float], None]
    sounds: tuple[tuple[float, str], ...]
    """Each with when it is heard."""
    tool: Tool = Tool.WRENCH
    boast: bool = False
    """Whether the heckler is for the subject, for once."""


def _lob(start: Point, end: Point, rise: float, share: float) -> Point:
    return lerp(start[0], end[0], share), lerp(start[1], end[1], share) - 4 * rise * share * (1 - share)


def _sway(canvas: Canvas, time_s: float, period_s: float, phase: float = 0) -> float:
    return wave(time_s, period_s, phase) * canvas.context.motion


def _heap(count: int, width: float, height: float) -> list[tuple[float, float, float]]:
    """Places and angles in a mound round the chair, from the bottom up."""
    dice, places = random.Random(count), []
    for index in range(count):
        level = 1 - math.sqrt(1 - index / count)
        across = (index * 0.618 % 1 - 0.5) * width * (1 - level)
        places.append((CHAIR_X + across, BOOTS_Y - height * level, dice.uniform(-0.7, 0.7)))
    return places


_PAPERS, _DUCKS = _heap(130, 500, 270), _heap(46, 470, 250)


def squirt(canvas: Canvas, time_s: float) -> None:
    heckler = Heckler(CHAIR_X - 70 * smooth(time_s), turns=1.4 * time_s * canvas.context.motion, look=_SOAKED)
    heckler.draw(canvas)
    reach = clamp(time_s / 0.15)
    draw_jet(canvas, [_lob(NOZZLE, heckler.at(40, EYES_Y), 30, reach * step / 12) for step in range(13)], 23, time_s)
    for drop in range(8):
        age = (1.5 * time_s + drop / 8) % 1
        end = (heckler.x + 60 * (drop - 4), BOOTS_Y - 40)
        canvas.sprite("bruce-kit/drop", *_lob(heckler.at(36, EYES_Y), end, 130, age), scale=1.5 * reach)


def paperwork(canvas: Canvas, time_s: float) -> None:
    Heckler().draw(canvas)
    for index, (x, y, angle) in enumerate(_PAPERS):
        if (to_fall := 1 - clamp((time_s - index / 80) / 0.6)) < 1:
            drift = 50 * to_fall * wave(time_s, 0.7, index)
            canvas.sprite("bruce-office/paper", x + drift, y - 800 * to_fall, angle=angle + 2 * to_fall, scale=SCALE)
    last = 1 - smooth((time_s - 1.9) / 1.2)
    x, y = Heckler().at(0, CROWN_Y - 8)
    canvas.sprite("bruce-office/paper", x + 90 * last * wave(time_s, 0.8), y - 460 * last, angle=1.4, scale=SCALE)


def geyser(canvas: Canvas, time_s: float) -> None:
    height = 200 * overshoot(time_s / 0.6) + 22 * _sway(canvas, time_s, 0.9) * clamp(time_s)
    canvas.card(CHAIR_X, BOOTS_Y + 4, 120 * overshoot(time_s * 6), 26, "#55c3f5", radius=13, ink=DEEP, shadow=0)
    Heckler(y=BOOTS_Y - height, angle=0.13 * _sway(canvas, time_s, 1.3), look=_SOAKED).draw(canvas)
    draw_jet(canvas, [(CHAIR_X, BOOTS_Y - 14), (CHAIR_X, BOOTS_Y - height)], 46, time_s)


def aquarium(canvas: Canvas, time_s: float) -> None:
    left, bottom = canvas.context.bounds.left - 20, canvas.context.bounds.bottom + 20
    surface = lerp(BOOTS_Y + 40, 236, smooth(time_s / 1.6))
    afloat = smooth(time_s - 0.8)
    bob = afloat * (34 + 10 * _sway(canvas, time_s, 1.7))
    heckler = Heckler(y=BOOTS_Y - bob, angle=0.08 * afloat * _sway(canvas, time_s, 2.3))
    heckler.draw(canvas)
    heckler.wear(canvas, "bruce-office/mask", 0, EYES_Y, overshoot((time_s - 0.9) * 4))
    if surface > NOZZLE[1]:
        draw_jet(canvas, [_lob(NOZZLE, (470, surface), 50, step / 10) for step in range(11)], 28, time_s)
    edge = PARTITION_X - 26
    waves = [(x, surface + 6 * _sway(canvas, time_s, 1.2, x / 30)) for x in (*range(int(left), edge - 8, 16), edge)]
    canvas.fill([*waves, (edge, bottom), (left, bottom)], faded("#55c3f5", 0.45))
    canvas.stroke(waves, 5, FOAM)
    for index, (y, size) in enumerate(((400, 2.2), (560, 1.5), (480, 1.8), (630, 1.3))):
        if (swum := 150 * (time_s - 1.2 - 0.45 * index)) > 0:
            canvas.sprite(
                "bruce-office/fish", 540 - swum, y + 8 * wave(time_s, 1, index), scale=size * clamp(swum / 30)
            )


def plunger_hat(canvas: Canvas, time_s: float) -> None:
    flown, stuck_s = clamp(time_s / 0.7), time_s - 0.7
    twang = math.exp(-2 * stuck_s) * wave(stuck_s, 0.36) if stuck_s > 0 else 0
    heckler = Heckler(CHAIR_X - 30 * smooth(stuck_s * 2), angle=0.06 * twang)
    heckler.draw(canvas)
    x, y = _lob((BRUCE_X - 130, 400), heckler.at(0, CROWN_Y + 12), 190, flown)
    angle = 0.45 * twang - 2 * math.tau * flown * canvas.context.motion
    canvas.sprite("bruce-kit/plunger", x + 66 * math.sin(angle), y - 66 * math.cos(angle), angle=angle, scale=1.3)
    if stuck_s > 0:
        heckler.wear(canvas, "bruce-office/dizzy-eyes", 0, EYES_Y)


def ducks(canvas: Canvas, time_s: float) -> None:
    heckler = Heckler()
    heckler.draw(canvas)
    for index, (x, y, angle) in enumerate([*_DUCKS, (*heckler.at(0, CROWN_Y - 12), 0)]):
        if (flown := clamp((time_s - index / 24 - 0.7 * (index == len(_DUCKS))) / 0.55)) > 0:
            at, size = _lob(NOZZLE, (x, y), 140, flown), 1.8 * min(1, 0.4 + 3 * flown)
            canvas.sprite("bruce-kit/duck", *at, angle=angle * 0.6 + 5 * (1 - flown), scale=size, flip=index % 3 > 0)


def helicopter(canvas: Canvas, time_s: float) -> None:
    """He spins until he takes off, and sends a postcard."""
    top = canvas.context.bounds.top
    height = (BOOTS_Y - top + 60) * clamp((time_s - 0.7) / 1.5) ** 2
    turns = min(2.6, 1 + time_s) * time_s * canvas.context.motion
    heckler = Heckler(CHAIR_X + 40 * _sway(canvas, time_s, 1) * clamp(time_s - 0.7), BOOTS_Y - height, turns=turns)
    heckler.draw(canvas)
    for index, y in enumerate((-230, -160, -90)):
        reach = (96 + 14 * index) * clamp(time_s * 2)
        swish = [heckler.at(reach * math.cos(step / 4), y + 14 * math.sin(step / 4)) for step in range(13)]
        canvas.stroke(swish, 5, faded(WHITE, 0.9), dash=(70, 40), dash_shift=700 * time_s * canvas.context.motion)
    if (fallen := smooth((time_s - 2.2) / 1.2)) > 0:
        at = (CHAIR_X + 80 * (1 - fallen) * wave(time_s, 0.9), lerp(top - 140, 440, fallen))
        canvas.sprite("bruce-office/postcard", *at, angle=-0.1 + 0.5 * (1 - fallen) * wave(time_s, 0.9), scale=SCALE)


def crocodile(canvas: Canvas, time_s: float) -> None:
    """She strolls in, he leaps for the ceiling, and she has her turn."""
    leapt, seated = overshoot((time_s - 0.8) / 0.35), clamp((time_s - 1.3) / 0.5)
    stroll = (lerp(canvas.context.bounds.left - 200, 90, smooth(time_s / 0.7)), BOOTS_Y - 50)
    if not leapt:
        Heckler().draw(canvas)
    else:
        draw_chair(canvas, CHAIR_X, BOOTS_Y)
        canvas.sprite("bruce-office/empty-seat", CHAIR_X, BOOTS_Y, scale=SCALE)
        clinging = (lerp(CHAIR_X, PARTITION_X - 108, leapt), lerp(BOOTS_Y, 560, leapt))
        Heckler(*clinging, 0.03 * _sway(canvas, time_s, 0.36), look="heckler-dangling", on_chair=False).draw(canvas)
    at = _lob(stroll, (CHAIR_X - 6, BOOTS_Y + SEAT_Y * SCALE), 110, seated)
    facing = math.cos(math.tau * 0.8 * max(0, time_s - 1.9) * canvas.context.motion)
    wide = SCALE * math.copysign(0.4 + 0.6 * abs(facing), facing)
    canvas.sprite("bruce-office/crocodile", *at, scale=wide, scale_y=SCALE)


JOKES = (
    Joke("bruce-kit/wrench", squirt, ((0, "bruce/soaked"), (0.5, "bruce/chair"))),
    Joke("bruce-kit/mop", paperwork, ((0, "pokes/flutter"), (0.6, "pokes/flutter"), (3.1, "pokes/ding")), Tool.MOP),
    Joke("bruce-kit/valve-open", geyser, ((0, "bruce/burst"), (0.4, "bruce/slide"))),
    Joke("bruce-kit/drop", aquarium, ((0, "bruce/spray"), (0.9, "pokes/pop"), (1.5, "pokes/bubble"))),
    Joke("bruce-kit/plunger", plunger_hat, ((0, "ui/whoosh"), (0.7, "pokes/boing")), Tool.PLUNGER),
    Joke("bruce-kit/clog", ducks, ((0.1, "pokes/quack"), (0.8, "pokes/quack"), (3.1, "pokes/quack"))),
    Joke(
        "bruce-office/empty-chair",
        helicopter,
        ((0, "pokes/whirr"), (0.8, "bruce/slide"), (3.3, "pokes/ding")),
        boast=True,
    ),
    Joke("bruce-office/crocodile", crocodile, ((0.3, "pokes/roar"), (0.8, "pokes/boing"), (1.9, "bruce/chair"))),
)
