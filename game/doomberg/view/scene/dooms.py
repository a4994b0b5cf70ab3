"""The five dooms: how each looks, sounds and is shouted."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.core.words import N_
from game.doomberg.sim import arena
from game.doomberg.sim.design import Spot
from game.doomberg.sim.events import Doom
from game.doomberg.view.looks.look import Pose
from game.doomberg.view.scene.npc_drawing import CHARCOAL, draw_limp
from game.doomberg.view.sets.pastimes import draw_limbs
from game.stage.colours import WHITE, faded
from game.stage.easing import clamp, lerp, overshoot, smooth, wave
from game.stage.geometry import Point, Points, Rect, placed
from game.stage.render.canvas import Canvas

_HEAD = "doomberg/head-doomed"
_FLIGHT_S, _SLIDE_S, _CURTAIN_PX, _BACK_PX = 0.55, 2.2, 52.0, 16.0


class Fallen(NamedTuple):
    spot: Spot
    age_s: float
    push: Point
    limbs: Sequence[Pose]
    """The ragdoll's poses, if there is one."""
    culprit: Pose
    time_s: float
    furniture: Sequence[Rect] = ()


class DoomLook(NamedTuple):
    word: str
    sound: str
    draw: Callable[[Canvas, Fallen], Point]
    """It gives the place of the head."""
    sees_stars: bool = True
    stays: bool = True
    """Whether the victim ends about where it stood."""


def _draw_body(canvas: Canvas, bones: Sequence[Points], head: Point, x: float, y: float, angle: float = 0) -> Point:
    draw_limbs(canvas, [placed(bone, x, y, angle) for bone in bones], CHARCOAL)
    (at,) = placed([head], x, y, angle)
    canvas.sprite(_HEAD, *at, angle=angle)
    return at


def _dazed(canvas: Canvas, fallen: Fallen) -> Point:
    if fallen.limbs:
        return draw_limp(canvas, fallen.limbs)
    sitting = (
        [(0, -32), (-4, -6), (18, -14), (30, -4)],
        [(-4, -5), (-38, -4), (-41, -12)],
        [(-19, -10), (0, -27), (17, -16)],
    )
    return _draw_body(canvas, sitting, (3, -44), fallen.spot.x, fallen.spot.y)


def _flattened(canvas: Canvas, fallen: Fallen) -> Point:
    """Its head and feet stick out on either side of what fell on it, and one foot twitches."""
    x, y = lerp(fallen.spot.x, fallen.culprit[0], abs(fallen.culprit[0] - fallen.spot.x) < 50), fallen.spot.y
    spread = overshoot(fallen.age_s / 0.16)
    twitch = 5 * max(0, wave(fallen.time_s, 0.3)) * (fallen.time_s % 2.4 < 0.6)
    bones = (
        [(-44, -4), (62, -4), (66, -14)],
        [(30, -5), (48, -11), (58, -22 - twitch), (54, -29 - twitch)],
        [(-34, -5), (-43, -17), (-40, -27)],
    )
    draw_limbs(canvas, [[(x + u * spread, y + v) for u, v in bone] for bone in bones], CHARCOAL)
    head = (x - 68 * spread, y - 18)
    canvas.sprite(_HEAD, *head, scale=1.65, scale_y=1.2)
    return head


def _sooty(canvas: Canvas, fallen: Fallen) -> Point:
    """It stands just as it stood, and smokes."""
    x, y = fallen.spot.x, fallen.spot.y
    canvas.sprite("doomberg-gadgets/soot", x, y - 3)
    for wisp in range(3):
        risen = (fallen.time_s / 2.4 + wisp / 3) % 1
        at = (x + 9 * math.sin(5 * risen + wisp), y - 92 - 52 * risen)
        canvas.sprite(
            "doomberg/smoke", *at, scale=0.15 + 0.3 * math.sin(math.pi * risen), tint=faded("#b9b2bd", 1 - risen**3)
        )
    bones = (
        [(0, -62), (0, -32), (-10, -17), (-10, -4), (-16, -4)],
        [(0, -32), (10, -17), (10, -4), (16, -4)],
        [(-23, -36), (-15, -47), (0, -56), (15, -48), (26, -57)],
    )
    head = _draw_body(canvas, bones, (0, -77), x, y, 0.03 * wave(fallen.time_s, 1.9))
    canvas.sprite("doomberg/bow", head[0], head[1] + 18, angle=0.4, tint=faded(WHITE, 0.85))
    return head


def _flight_of(fallen: Fallen, way: float) -> tuple[float, float, float]:
    """The x of what a punched victim hits, the y at which it sticks, and the y of the floor there."""
    x, y = fallen.spot.x, fallen.spot.y
    high = max(120.0, y - 290)
    stops = [(arena.RIGHT - _CURTAIN_PX if way > 0 else arena.LEFT + _CURTAIN_PX, high)]
    for box in fallen.furniture:
        face = (box.left if way > 0 else box.right) - way * _BACK_PX
        if (face - x) * way > 0 and box.top < y - 120 < box.bottom:
            stops.append((face, max(high, box.top + 30)))
    wall, stuck = min(stops, key=lambda stop: stop[0] * way)
    floors = [box.top for box in fallen.furniture if box.left < wall < box.right and box.top > stuck + 38]
    return wall, stuck, min(floors, default=arena.GROUND)


def _punched(canvas: Canvas, fallen: Fallen) -> Point:
    """It cartwheels into a wall or the curtain, and slides down it."""
    way = math.copysign(1, fallen.push[0])
    wall, stuck, floor = _flight_of(fallen, way)
    flown, slid = clamp(fallen.age_s / _FLIGHT_S), smooth((fallen.age_s - _FLIGHT_S - 0.3) / _SLIDE_S)
    x = lerp(fallen.spot.x, wall, flown)
    y = lerp(lerp(fallen.spot.y - 45, stuck, 1 - (1 - flown) ** 2), floor - 38, slid)
    kick = 4 * wave(fallen.time_s, 0.35) * (slid < 1)
    bones = (
        [(6, -16), (12, 2), (6, 16), (-14, 18 + kick), (-30, 22), (-34, 15)],
        [(6, 16), (-6, 29 - kick), (-22, 34), (-26, 28)],
        [(10, -6), (-8, -3), (-24, -8 + kick)],
    )
    facing = [[(u * way, v) for u, v in bone] for bone in bones]
    return _draw_body(canvas, facing, (2 * way, -29), x, y, way * math.tau * flown)


def _carried(canvas: Canvas, fallen: Fallen) -> Point:
    if fallen.limbs:
        return draw_limp(canvas, fallen.limbs)
    flap = 4 * wave(fallen.time_s, 0.2)
    bones = (
        [(10, -16), (-14, -20), (-34, -20), (-52, -22 + flap)],
        [(-34, -20), (-50, -12 - flap)],
        [(0, -18), (6, -4), (2, 6)],
    )
    return _draw_body(canvas, bones, (20, -28), *fallen.culprit)


DOOMS = {
    Doom.DAZED: DoomLook(N_("BONK!"), "doomberg/doom", _dazed),
    Doom.FLATTENED: DoomLook(N_("CLANG!"), "doomberg/flattened", _flattened),
    Doom.SOOTY: DoomLook(N_("KABOOM!"), "doomberg/sooty", _sooty, sees_stars=False),
    Doom.PUNCHED: DoomLook(N_("WHAM!"), "doomberg/punched", _punched, stays=False),
    Doom.CARRIED: DoomLook(N_("BYE!"), "doomberg/carried-off", _carried, sees_stars=False, stays=False),
}
