"""What the NPC does on each set until it is doomed: its pose, its costume, its belongings and its small talk."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.core.words import N_
from game.stage.colours import INK, RED, SHADOW, WHITE, faded
from game.stage.easing import clamp, lerp, smooth, wave
from game.stage.geometry import Point, Points, spline
from game.stage.render.canvas import Canvas

PERIOD_S = 6.0
"""Once in so long it does its one thing: sips, pipes, preens, bites or putts."""
STARTS_S = 1.0
_DEED_S, _LIFT_S = 2.6, 0.6
_SETS = "doomberg-sets"


class Moment(NamedTuple):
    time_s: float
    deed: float
    """From 0 at rest to 1 in the middle of its one thing."""


class Held(NamedTuple):
    sprite: str
    x: float
    y: float
    angle: float = 0


class Stance(NamedTuple):
    """From between its feet. Each arm is an elbow and a hand."""

    arms: tuple[tuple[Point, Point], ...]
    held: tuple[Held, ...]
    nod: float = 0
    steam: Point | None = None


@dataclass(frozen=True)
class Pastime:
    status: str
    stance: Callable[[Moment], Stance]
    sound: str
    table: str
    """What stands beside it, with the `ornament` on top."""
    ornament: str
    small_talk: tuple[str, ...]
    epitaphs: tuple[str, ...]
    """Captions for the photograph that is taken afterwards."""
    hat: str = ""
    clothes: str = ""
    on_back: str = ""


def _sipping(now: Moment) -> Stance:
    x, y = lerp(27, 19, now.deed), lerp(-62, -75, now.deed)
    arms = (((lerp(13, 15, now.deed), lerp(-45, -51, now.deed)), (x + 5, y + 8)), ((-12, -46), (-22, -52)))
    held = (Held("doomberg/saucer", -24, -57), Held("doomberg/cup", x, y, -0.55 * now.deed))
    return Stance(arms, held, -0.2 * now.deed, steam=(x, y))


def _icing(now: Moment) -> Stance:
    swirl = now.time_s * 7
    x = lerp(27, 37, now.deed) + 2 * now.deed * math.cos(swirl)
    y = lerp(-66, -72, now.deed) + 1.5 * now.deed * math.sin(swirl)
    arms = (((14, -50), (x - 3, y + 6)), ((9, -62), (x - 10, y - 3)))
    return Stance(arms, (Held(f"{_SETS}/icing-bag", x, y, lerp(-0.5, 0.05, now.deed)),), 0.18 * now.deed)


def _preening(now: Moment) -> Stance:
    x, y = lerp(30, 27, now.deed), lerp(-54, -62, now.deed)
    pat = (lerp(-8, -17, now.deed), lerp(-38, -84, now.deed) + 2 * now.deed * wave(now.time_s, 0.4))
    held = (Held(f"{_SETS}/mirror", x, y, lerp(0.4, 0.15, now.deed)),)
    return Stance((((15, -48), (x, y)), ((-19, lerp(-48, -66, now.deed)), pat)), held, -0.22 * now.deed)


def _lunching(now: Moment) -> Stance:
    x, y = lerp(30, 22, now.deed), lerp(-60, -74, now.deed)
    arms = (((14, -47), (x - 1, y + 8)), ((-15, -48), (-7, -38)))
    return Stance(arms, (Held(f"{_SETS}/sandwich", x, y),), 0.07 * now.deed * wave(now.time_s, 0.25))


def _putting(now: Moment) -> Stance:
    """The ball rolls to the rock, and back again."""
    into_s = (now.time_s - STARTS_S) % PERIOD_S
    swing = 0.4 * math.sin(math.pi * clamp(into_s / 0.6)) - 0.25 * math.sin(math.pi * clamp((into_s - 0.6) / 0.7))
    rolled = math.sin(math.pi * clamp((into_s - 0.6) / 3))
    held = (
        Held(f"{_SETS}/putter", 12, -44, swing - 0.1),
        Held(f"{_SETS}/golf-ball", 28 + 8 * rolled, -4 - 46 * rolled),
    )
    return Stance((((4, -48), (12, -43)), ((13, -53), (13, -45))), held, 0.25 - 0.4 * rolled)


TEA = Pastime(
    N_("Alive, sipping tea"),
    _sipping,
    "doomberg/sip",
    "doomberg/table",
    "doomberg/pot",
    (N_("Lovely."), N_("Nice day for it."), N_("So peaceful."), N_("Ooh, Earl Grey."), N_("What could\ngo wrong?")),
    (N_("Tea is cancelled."), N_("One lump, or two?"), N_("Should have had coffee."), N_("Feeling a bit flat.")),
)
ICING = Pastime(
    N_("Alive, icing a cake"),
    _icing,
    "doomberg/icing",
    f"{_SETS}/stool",
    f"{_SETS}/cake",
    (N_("Perfect."), N_("One more swirl."), N_("Light as air."), N_("Nothing can\nspoil this.")),
    (N_("Dessert is off."), N_("A little overdone."), N_("That takes the cake.")),
    hat=f"{_SETS}/chef-hat",
    clothes=f"{_SETS}/apron",
)
PREENING = Pastime(
    N_("Alive, and gorgeous"),
    _preening,
    "doomberg/gleam",
    f"{_SETS}/plinth",
    f"{_SETS}/goblet",
    (N_("Magnificent."), N_("Long live me."), N_("My good side."), N_("They all\nadore me.")),
    (N_("A short reign."), N_("We are not amused."), N_("Crowned again.")),
    hat=f"{_SETS}/crown",
    on_back=f"{_SETS}/cape",
)
LUNCH = Pastime(
    N_("Alive, at lunch"),
    _lunching,
    "doomberg/munch",
    f"{_SETS}/toolbox",
    f"{_SETS}/flask",
    (N_("Cheese again."), N_("Not my shift."), N_("Five more minutes."), N_("400 days with\nno accident.")),
    (N_("0 days with no accident."), N_("Clocked off."), N_("Lunch is over.")),
    hat=f"{_SETS}/hard-hat",
    clothes=f"{_SETS}/dungarees",
)
PUTTING = Pastime(
    N_("Alive, putting"),
    _putting,
    "doomberg/putt",
    f"{_SETS}/moon-rock",
    f"{_SETS}/flag",
    (N_("Fore!"), N_("One small putt."), N_("No atmosphere."), N_("Safest place\nthere is.")),
    (N_("A hole in one."), N_("We have a problem."), N_("Spaced out.")),
    hat=f"{_SETS}/helmet",
    on_back=f"{_SETS}/air-tank",
)


def draw_limbs(canvas: Canvas, limbs: list[Points], colour: str, scale: float = 1) -> None:
    for width, coat in ((5.2 * scale + 4.2, INK), (5.2 * scale, colour)):
        for limb in limbs:
            canvas.stroke(limb, width, coat, wobble=0)


def draw_at_pastime(canvas: Canvas, pastime: Pastime, time_s: float, motion: float, *, startled: bool = False) -> None:
    """Standing on the origin: breathing, tapping a foot, and every so often doing its one thing."""
    into_s = (time_s - STARTS_S) % PERIOD_S
    deed = 0 if startled else smooth(min(into_s, _DEED_S - into_s) / _LIFT_S)
    rise = 0.9 * wave(time_s, 3) * motion
    tap = 3.5 * max(0, wave(time_s, 0.7)) * (1 - deed) * motion
    stance = pastime.stance(Moment(time_s, deed))
    canvas.patch(6, -3, 48, 8, faded(SHADOW, 0.22), radius=4, blur=3)
    if pastime.on_back:
        canvas.sprite(pastime.on_back, 0, -44 + rise)
    limbs: list[Points] = [
        [(0, -64 + rise), (0, -33)],
        [(0, -33), (-7, -18), (-8, -4), (-14, -4)],
        [(0, -33), (7, -19), (7, -4), (14, -4 - tap)],
        *([(0, -58 + rise), *((x, y + rise) for x, y in arm)] for arm in stance.arms),
    ]
    draw_limbs(canvas, limbs, RED)
    if stance.steam:
        _draw_steam(canvas, stance.steam[0], stance.steam[1] + rise, time_s * motion)
    canvas.sprite("doomberg/head-startled" if startled else "doomberg/head", 0, -80 + rise, angle=stance.nod)
    canvas.sprite("doomberg/bow", 0, -63 + rise)
    if pastime.clothes:
        canvas.sprite(pastime.clothes, 0, -44 + rise / 2)
    if pastime.hat:
        lift = 11 + 5 * startled
        at = (lift * math.sin(stance.nod - 0.1), -80 + rise - lift * math.cos(stance.nod))
        canvas.sprite(pastime.hat, *at, angle=stance.nod - 0.1)
    for thing in stance.held:
        canvas.sprite(thing.sprite, thing.x, thing.y + rise, angle=thing.angle)


def _draw_steam(canvas: Canvas, x: float, y: float, time_s: float) -> None:
    for wisp in (0, 7):
        curls = [(x + wisp - 2 + 2.2 * wave(time_s, 1.6, step * 1.7), y - 11 - 6 * step) for step in range(4)]
        canvas.stroke(spline(curls, steps=3), 2, faded(WHITE, 0.9), wobble=0)
