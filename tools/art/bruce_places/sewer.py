"""The sewer: three vaults that lead away into the dark and the light, and the street above."""

import random
from itertools import pairwise
from typing import NamedTuple

from game.bruce.view.looks.buildings import SEWER_WEIR
from game.stage.colours import INK, WHITE, darker, faded, lighter, mix
from game.stage.geometry import Point, Rect
from tools.art.bruce_kit import BRASS, CREAM, FOAM, GOLD, IRON, ORANGE, STEEL
from tools.art.bruce_places import animals, household, parts
from tools.art.bruce_places.parts import (
    BOTTOM,
    DARK,
    LEFT,
    LILAC,
    OAK,
    PINK,
    RIGHT,
    ROSE,
    SKIRTING,
    TOP,
    archway,
    blob,
    painted,
    rod,
    soft,
)
from tools.art.bruce_places.place import Place
from tools.art.pen import Pen
from tools.art.shapes import arc, box, ellipse, minus, moved, union

_LEDGE, _NIGHT, _CHANNEL = int(SEWER_WEIR.top) - 8, "#141832", "#30cca0"
_SHRINK = 0.79
"""From one rib of a tunnel to the next."""


class Tunnel(NamedTuple):
    x: float
    radius: float
    spring: float
    """The height at which its curve begins."""
    far: Point
    bend: float
    near_colour: str
    far_colour: str
    ribs: int

    def point(self, size: float, x: float, y: float) -> Point:
        """Where a point of its mouth is, so far in that things have shrunk to `size`."""
        return self.far[0] + self.bend * (1 - size) ** 3 + (x - self.far[0]) * size, self.far[1] + (
            y - self.far[1]
        ) * size

    def rib(self, size: float) -> str:
        x, top = self.point(size, self.x, self.spring - self.radius)
        return archway(x, top, 2 * self.radius * size, self.point(size, 0, _LEDGE)[1])

    def strip(self, half: float) -> list[Point]:
        sizes = [1 - step * (1 - _SHRINK**self.ribs) / 20 for step in range(21)]
        left, right = ([self.point(size, self.x + side * half, _LEDGE) for size in sizes] for side in (-1, 1))
        return left + right[::-1]


_MIDDLE = Tunnel(614, 180, 384, (614, 446), 46, "#14586a", "#d4fca8", 8)
_LEFT = Tunnel(284, 92, 430, (264, 496), -50, "#7a54a4", "#1c1440", 6)
_RIGHT = Tunnel(950, 92, 430, (910, 486), 30, "#24507c", "#8ce8ec", 6)


def wall(pen: Pen) -> None:
    whole = Rect(LEFT, TOP, RIGHT, BOTTOM)
    pen.fill(whole.corners, "#54304a")
    parts.courses(pen, whole, (48, 24), ("#8c5058", "#804858", "#985a58", "#78445a"))
    for x, y in ((420, 250), (810, 250), (260, 300), (980, 290), (614, 150)):
        parts.glow(pen, x, y, 170, "#ffa860", 0.36)
    for tunnel in (_LEFT, _RIGHT, _MIDDLE):
        _stones(pen, tunnel)
        with pen.clip(tunnel.rib(1)):
            _inside(pen, tunnel)
        pen.line(tunnel.rib(1), 3, "#241a34")
    for x, y, wide in ((490, 226, 44), (318, 336, 38), (722, 230, 34), (880, 350, 30)):
        _moss(pen, x, y, wide)
    pen.fill(box(LEFT, _LEDGE, whole.width, 14), "#bcaab4")
    pen.fill(box(LEFT, _LEDGE + 14, whole.width, 80), "#3c3050")
    parts.courses(pen, Rect(LEFT, _LEDGE + 15, RIGHT, SKIRTING), (62, 34), ("#7c6c94", "#88789c", "#74688e"))
    for x, wide in ((190, 56), (440, 40), (820, 48)):
        _moss(pen, x, _LEDGE + 10, wide)
    parts.floor(pen, "#988aa0", "#54405e")
    _river(pen)
    for corner in ("M120 100H250Q140 120 120 240Z", "M1110 100H980Q1090 120 1110 240Z"):
        pen.fill(corner, faded("#1c142c", 0.4), blur=12)
    shaft = [(584, TOP), (644, TOP), (730, 600), (540, 600)]
    pen.fill(shaft, faded("#ffe2a0", 0.22), to=faded("#ffe2a0", 0))


def _stones(pen: Pen, tunnel: Tunnel) -> None:
    luck, radius = random.Random(tunnel.x), tunnel.radius
    count, thick = (17, 28) if tunnel is _MIDDLE else (11, 22)
    stones = []
    for course, y in enumerate(range(int(tunnel.spring), _LEDGE, 36)):
        wide = thick + 8 * (course % 2)
        stones += [box(x, y, wide, 36, 4) for x in (tunnel.x + radius, tunnel.x - radius - wide)]
    for stone in range(count):
        turns = (180 + 180 * stone / count, 180 + 180 * (stone + 1) / count)
        outer = radius + thick + (12 if stone == count // 2 else 6 * (stone % 2))
        inside, outside = (arc(tunnel.x, tunnel.spring, each, each, *turns) for each in (radius, outer))
        stones.append(moved(inside + outside[::-1]))
    for shape in stones:
        pen.toon(shape, luck.choice(("#b4a0b4", "#a492ac", "#c0acb8")), 3, 0.6, ink="#33243e")


def _inside(pen: Pen, tunnel: Tunnel) -> None:
    luck, (x, radius, spring) = random.Random(1), tunnel[:3]
    heights = range(_LEDGE, int(spring), -26)
    curve = [arc(x, spring, radius, radius, turn, turn + 1)[0] for turn in range(180, 361, 9 if radius > 130 else 15)]
    edge = [*((x - radius, y) for y in heights), *curve, *((x + radius, y) for y in reversed(heights))]
    for rib in range(tunnel.ribs):
        near, far, haze = _SHRINK**rib, _SHRINK ** (rib + 1), (rib / tunnel.ribs) ** 1.25
        colour = mix(tunnel.near_colour, tunnel.far_colour, haze)
        pen.fill(tunnel.rib(near), colour)
        for course, (a, b) in enumerate(pairwise(edge)):
            for shares in pairwise((0, 0.5, 1) if course % 2 else (0, 0.25, 0.75, 1)):
                first, second = (near + (far - near) * share for share in shares)
                brick = [tunnel.point(size, *at) for size, at in ((first, a), (second, a), (second, b), (first, b))]
                pen.fill(brick, mix(colour, tunnel.far_colour, luck.uniform(0, 0.1)))
                pen.line([*brick, brick[0]], 1.7 * near, mix(colour, _NIGHT, 0.3 * (1 - haze)))
        pen.line(tunnel.rib(far), 30 * far, mix(colour, _NIGHT, 0.42 * (1 - haze)))
        pen.line(tunnel.rib(far), 5 * far, mix(colour, tunnel.far_colour, 0.3))
    pen.fill(tunnel.rib(_SHRINK**tunnel.ribs), tunnel.far_colour)
    distant = mix(tunnel.near_colour, tunnel.far_colour, 0.8)
    pen.fill(tunnel.strip(radius), distant, to=mix(tunnel.near_colour, "#8fa0a0", 0.35))
    for rib in range(tunnel.ribs):
        ends = [tunnel.point(_SHRINK**rib, x + side * radius, _LEDGE) for side in (-1, 1)]
        pen.line(ends, 2 * _SHRINK**rib, faded(_NIGHT, 0.35))


def _river(pen: Pen) -> None:
    """It falls over a weir into a grating, so that nobody takes it for the flood. The game adds the foam."""
    luck, tunnel = random.Random(4), _MIDDLE
    pen.fill(tunnel.strip(108), lighter(tunnel.far_colour, 0.7), to=_CHANNEL)
    pen.line(tunnel.strip(108), 1.6, faded("#1c5a54", 0.6))
    for _ in range(44):
        size = luck.uniform(0.25, 0.95)
        x, y = tunnel.point(size, tunnel.x + luck.uniform(-92, 68), _LEDGE)
        pen.line(f"M{x} {y}q{12 * size} {4 * size} {26 * size} 0", 2.6 * size, faded("#e6ffd8", 0.7))
    parts.glow(pen, 640, 446, 130, "#f4ffc8", 0.7)
    for size, side in ((0.62, -1), (0.39, 1)):
        x, y = tunnel.point(size, tunnel.x + side * 112, 310)
        with pen.at(x, y, scale=size):
            pen.line("0 -44 0 0", 3)
            lantern(pen)
    left, top, right, bottom = SEWER_WEIR
    parts.glow(pen, tunnel.x, bottom - 30, 240, "#60f0c0", 0.26)
    with painted(pen, box(left - 26, bottom - 2, right - left + 52, 17, 8), "#2c3c54", 0):
        pen.line([(left - 20, bottom + 7), (right + 20, bottom + 7)], 5, "#7c84aa", dash=(0.1, 11))
    fall = f"M{left + 6} {_LEDGE - 1}H{right - 6}Q{right} {top} {right + 2} {bottom}"
    fall += f"H{left - 2}Q{left} {top} {left + 6} {_LEDGE - 1}Z"
    pen.fill(fall, _CHANNEL, to="#c8fce0")
    pen.line([(left + 8, top - 4), (right - 8, top - 4)], 5, faded("#eafff0", 0.85), dash=(30, 9))
    pen.fill(blob(*((x, bottom - 2, luck.uniform(8, 12)) for x in range(int(left), int(right) + 8, 13))), "#e4fbe0")


def _moss(pen: Pen, x: float, y: float, wide: int) -> None:
    luck = random.Random(x)
    beards = (box(x + across, y + 2, 8, luck.uniform(9, 28), 4) for across in range(3, wide - 5, 9))
    pen.toon(union(box(x, y, wide, 9, 4.5), *beards), "#6fa850", 2, 0.5, shade="#4c8450", ink="#27403a")


def lantern(pen: Pen) -> None:
    parts.glow(pen, 0, 26, 62, "#ffc864", 0.6)
    with pen.at(0, 22, scale=1.1):
        pen.flat("-11 -12 11 -12 14 12 8 19 -8 19 -14 12", "#ffe58a", 0.7)
        pen.fill(ellipse(0, 4, 6, 9), WHITE)
        pen.line("M-5 -12L-6 18M5 -12L6 18", 1.4, "#8a5a34")
        pen.flat("M-15 -11Q0 -30 15 -11Z", "#3f4462", 0.7)
        pen.flat(box(-11, 17, 22, 6, 2), "#3f4462", 0.7)


def _lamp(pen: Pen) -> None:
    pen.line("0 0 0 32", 2.4)
    with pen.at(0, 30):
        lantern(pen)


def toadstools(pen: Pen, poked: bool) -> None:
    cap = PINK if poked else "#7cebda"
    parts.glow(pen, 0, -22, 56 if poked else 40, cap, 0.55)
    for x, size, turn in ((-19, 1.2, -16), (19, 1, 20), (0, 1.8, 0)):
        with pen.at(x, 0, turn, size):
            soft(pen, box(-2.5, -14, 5, 14, 2), CREAM, 0)
            soft(pen, "M-11 -12Q0 -30 11 -12Z", cap, 1)
            pen.fill(blob((-3, -17, 1.7), (4, -15, 1.3)), WHITE)


def bat(pen: Pen, poked: bool) -> None:
    fur = "#8a78b8"
    pen.line("M-4 0v10M4 0v10", 2.4)
    for flip in (False, True) if poked else ():
        with pen.at(flip=flip):
            pen.toon("M6 36Q30 46 46 30Q38 24 38 14Q28 18 24 10Q16 16 6 12Z", darker(fur, 0.2), 2, 0.6)
    pen.toon(
        union(ellipse(0, 24, 14, 17), ellipse(0, 41, 13, 11), "-12 44 -12 60 -2 50 2 50 12 60 12 44"), fur, 3, 0.65
    )
    if poked:
        parts.wide_eyes(pen, 0, 43, 5.5, 4.6)
    else:
        parts.shut_eyes(pen, 0, 42, 5.5, 3)
        pen.line("M-12 16L6 31M12 16L-6 31", 1.6)


def outfall(pen: Pen, poked: bool) -> None:
    """Something with many arms lives in it."""
    soft(pen, ellipse(0, 30, 30), "#8890b0")
    soft(pen, ellipse(0, 30, 22), "#1c1830", 0)
    if poked:
        pen.tube("M-6 42Q-30 58 -38 38q-2 -10 -10 -8M8 42Q34 56 36 28q0 -12 10 -12", 7, LILAC, 0.6)
        pen.toon(ellipse(0, 32, 17, 16), LILAC, 3, 0.6)
        parts.wide_eyes(pen, 0, 28, 7, 5.4)
        parts.grin(pen, 0, 37, 4)
    else:
        pen.fill(blob((-6, 30, 3.4, 4.6), (6, 30, 3.4, 4.6)), GOLD)
        pen.fill(blob((-5, 31, 1.4, 2.4), (7, 31, 1.4, 2.4)), INK)


def lifebuoy(pen: Pen) -> None:
    with painted(pen, minus(ellipse(0, 27, 27), ellipse(0, 27, 13)), CREAM):
        pen.line("M-22 5L22 49M22 5L-22 49", 11, PINK)


def paper_boat(pen: Pen) -> None:
    soft(pen, "-10 -14 2 -40 14 -14", WHITE, 2)
    soft(pen, "-32 -20 0 -13 34 -20 20 0 -18 0", CREAM, 2)


def snail(pen: Pen, poked: bool) -> None:
    if not poked:
        pen.line("M18 -24l-2 -12M24 -24l4 -11", 2, "#c8d890")
        soft(pen, union(box(-26, -9, 50, 9, 4), box(14, -28, 14, 26, 7)), "#c8d890", 2)
        parts.wide_eyes(pen, 22, -37, 6, 3.6)
    with painted(pen, ellipse(-4, -17 if poked else -22, 17), "#f0a878"):
        pen.line(moved("M0 0q6 -2 5 4q-2 8 -10 4q-8 -8 0 -15q12 -6 18 6", -6, -19 if poked else -24), 2, darker(ROSE))


def trolley(pen: Pen) -> None:
    pen.line("M-30 -50H34M-27 -39H31M-18 -60L-14 -28M-4 -60L-2 -28M10 -60L9 -28M24 -60L20 -28", 1.6, STEEL)
    rod(pen, "M-46 -70h9L-24 -28H28L37 -60H-33M-24 -28L-27 -13H28", 2.6, STEEL)
    soft(pen, blob((-22, -6, 6), (22, -6, 6)), IRON, 0)
    rod(pen, "-48 -70 -40 -70", 5, ROSE)


def treasure(pen: Pen, poked: bool) -> None:
    if poked:
        parts.glow(pen, 0, -40, 50, GOLD, 0.9)
        soft(pen, "-28 -28 -32 -60 24 -64 28 -28", darker(OAK, 0.35))
        soft(pen, blob((-14, -30, 11, 8), (2, -33, 13, 10), (17, -29, 9, 7)), GOLD, 2)
    with painted(pen, box(-29, -28, 58, 28, 3) if poked else "M-29 0V-30Q-29 -46 0 -46T29 -30V0Z", "#b8764c"):
        pen.line("M-18 0V-48M18 0V-48M-30 -27H30", 4, BRASS)
    soft(pen, box(-5, -30, 10, 12, 2), BRASS, 0)


def busker(pen: Pen) -> None:
    with pen.at(scale=0.8):
        animals.rat(pen, "#b9b2c8", "#7c68c8")
        rod(pen, "4 -16 34 -34", 4, OAK)
        soft(pen, ellipse(0, -14, 12), CREAM, 2)


def traffic_cone(pen: Pen) -> None:
    with painted(pen, "-14 -5 -4 -42 4 -42 14 -5", ORANGE, 2):
        pen.line("-14 -22 14 -22", 8, WHITE)
    soft(pen, box(-20, -6, 40, 6, 2), ORANGE, 0)


def hydrant(pen: Pen) -> None:
    pen.toon(box(-11, -38, 22, 38, 3), GOLD, 4, 0.75)
    pen.toon("M-13 -38Q0 -58 13 -38Z", GOLD, 2, 0.75)
    pen.flat(box(-18, -30, 36, 9, 3), BRASS, 0.65)
    pen.flat(ellipse(0, -25, 6), BRASS, 0.6)


def standpipe(pen: Pen) -> None:
    pen.tube("M0 0V-66Q0 -82 -16 -80", 6, STEEL, 0.7)
    pen.flat(moved("M-11 7Q0 -10 11 7Z", -20, -78, 30), STEEL, 0.7)


def fountain(pen: Pen) -> None:
    pen.toon(box(-8, -26, 16, 26), "#a3abcc", 3, 0.75)
    pen.tube("M0 -30V-48", 5, STEEL, 0.6)
    pen.tube("M0 -50q-12 -10 -16 12M0 -50q12 -10 16 12", 2.6, FOAM, 0.3)
    pen.toon("M-26 -36H26Q24 -20 0 -20T-26 -36Z", "#a3abcc", 3, 0.75)


def dunny(pen: Pen) -> None:
    with pen.solid(box(-24, -68, 48, 68, 3), "#4fa79c", 5, 0.8):
        pen.flat(box(-16, -60, 32, 60, 2), "#7ccdbc", 0.6)
        pen.flat("M2 -52a8 8 0 1 0 5 13a7 7 0 0 1 -5 -13Z", CREAM, 0.45)
        pen.fill(ellipse(10, -27, 2.4), DARK)
    pen.flat("-31 -66 0 -83 31 -66", CREAM, 0.8)


PLACE = Place(
    "sewer",
    wall,
    tenants=(animals.sweeper, animals.rats, animals.crocodile, animals.mole),
    things=(
        *(lantern, lifebuoy, paper_boat, trolley, busker, household.duck),
        *(traffic_cone, hydrant, standpipe, fountain, dunny),
    ),
    changing=(toadstools, bat, outfall, snail, treasure, household.frog, household.spider, household.welly),
    lamp=_lamp,
)
