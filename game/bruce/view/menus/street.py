"""A page of the map: one place's street, and the basement under it with a stop on the main for each shift."""

import itertools
import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from game.bruce.sim.places import Building, TenantKind
from game.bruce.view.looks import toys
from game.bruce.view.looks.buildings import CLIENTS_PART
from game.bruce.view.menus.props import Prop, turn_round
from game.bruce.view.palette import COLD, CREAM, FOAM, LAMPLIGHT
from game.stage.colours import INK, WHITE, darker, faded, lighter
from game.stage.geometry import Point, Rect, arc, placed, star
from game.stage.render.canvas import Canvas

GROUND_Y, BUILDING_X = 432, 660
BASEMENT = Rect(30, 462, 1250, 700)
ENDLESS_STOP = (950.0, 560.0)
STOPS_ON_A_PAGE = 8
_FIRST_X, _LAST_X, _STOP_YS = 122, 790, (534.0, 586.0)
_WIDEST_STOP_PX, _BEND_PX = 104, 22
_COPPER = "#d0824f"


@dataclass(frozen=True)
class Street:
    sky: tuple[str, str]
    paint_distance: Callable[[Canvas, Rect], None]
    verge: str
    props: tuple[Prop, ...]
    building_scale: float
    at_the_door: TenantKind = CLIENTS_PART


@dataclass(frozen=True)
class Stop:
    x: float
    y: float
    size: float


def stops_for(count: int) -> list[Stop]:
    """Up to a page of them, zigzagging from left to right."""
    pitch = (_LAST_X - _FIRST_X) / max(3, count - 1)
    size = min(_WIDEST_STOP_PX, 0.86 * pitch)
    return [Stop(_FIRST_X + pitch * index, _STOP_YS[index % 2], size) for index in range(count)]


def main_through(stops: Sequence[Stop], left: float) -> list[Point]:
    """The water main, from the window's edge to the last of these stops."""
    points = [(left, stops[0].y), (stops[0].x, stops[0].y)]
    for start, end in itertools.pairwise(stops):
        middle, way = (start.x + end.x) / 2, math.copysign(1, end.y - start.y)
        bend = min(_BEND_PX, abs(end.y - start.y) / 2)
        points += arc(middle - bend, start.y + way * bend, bend, start=-way * math.pi / 2, end=0)
        points += arc(middle + bend, end.y - way * bend, bend, start=math.pi, end=math.pi - way * math.pi / 2)
        points.append((end.x, end.y))
    return [point for point, _ in itertools.groupby(points)]


def paint_page(canvas: Canvas, area: Rect, street: Street, wall: str, stops: Sequence[Stop]) -> None:
    left, top, right, bottom = area = area.grown(20)
    canvas.fill(Rect(left, top, right, GROUND_Y).corners, street.sky[0], to=street.sky[1])
    street.paint_distance(canvas, area)
    canvas.fill(Rect(left, GROUND_Y, right, bottom).corners, "#5a4154", to="#3f2e42")
    dice = random.Random(4)
    for _ in range(round(area.width * (bottom - GROUND_Y) / 3000)):
        pebble, size = (dice.uniform(left, right), dice.uniform(GROUND_Y + 20, bottom)), dice.uniform(6, 15)
        canvas.patch(*pebble, 1.4 * size, size, "#6b5264", radius=size / 2)
    canvas.card(area.centre[0], GROUND_Y + 2, area.width, 28, street.verge, radius=0, line=2.5, lip=6, shadow=0)
    canvas.card(*BASEMENT.centre, BASEMENT.width, BASEMENT.height, wall, radius=18, line=3, lip=16, shadow=0)
    for row, _ in itertools.product(range(8), range(11)):
        x, brick = dice.uniform(BASEMENT.left + 30, BASEMENT.right - 30), (darker(wall, 0.07), lighter(wall, 0.25))
        canvas.patch(x, BASEMENT.top + 20 + row * 26, 36, 15, dice.choice(brick), radius=3)
    _paint_pipe(canvas, main_through(stops, left), "#dad3c6")


def paint_downpipe(canvas: Canvas) -> None:
    """From the water tower to the endless shift, which is why it never runs dry."""
    _paint_pipe(canvas, [(ENDLESS_STOP[0], GROUND_Y - 124), ENDLESS_STOP], COLD)


def _paint_pipe(canvas: Canvas, main: Sequence[Point], inside: str) -> None:
    canvas.stroke(placed(main, 6, 6), 28, faded(INK, 0.2), blur=4)
    for width, colour, shift in ((32, INK, 0), (27, darker(_COPPER), 0), (23, _COPPER, -1.5), (16, "#5b3038", 0)):
        canvas.stroke(placed(main, shift, shift), width, colour, wobble=0)
    canvas.stroke(main, 13, inside, wobble=0)


def _ridge(canvas: Canvas, area: Rect, height: float, period: float, swell: float, colour: str) -> None:
    xs = range(int(area.left), int(area.right) + 20, 10)
    ridge = [(x, GROUND_Y - height - swell * math.sin(x / period + height)) for x in xs]
    canvas.fill([*ridge, (xs[-1], GROUND_Y), (area.left, GROUND_Y)], colour)


def _meadow(canvas: Canvas, area: Rect) -> None:
    _ridge(canvas, area, 124, 170, 30, "#b5e0c0")
    _ridge(canvas, area, 68, 110, 22, "#93d39a")
    for y in (392, 410):
        canvas.patch(area.centre[0], y, area.width, 5, "#e6dcd2")
    for x in range(int(area.left), int(area.right), 24):
        canvas.shape(placed([(-7, 0), (-7, -44), (0, -53), (7, -44), (7, 0)], x, GROUND_Y), CREAM, 1.4, "#b5a594")


def _seaside(canvas: Canvas, area: Rect) -> None:
    canvas.fill(Rect(area.left, 310, area.right, GROUND_Y).corners, "#4fb4e4", to="#8fe0e6")
    dice = random.Random(2)
    for _ in range(round(area.width / 30)):
        x, y = dice.uniform(area.left, area.right), dice.uniform(320, 376)
        canvas.stroke([(x, y), (x + 8, y - 3), (x + 16, y), (x + 24, y - 3), (x + 32, y)], 2, faded(FOAM, 0.8))
    _ridge(canvas, area, 46, 40, 4, WHITE)
    _ridge(canvas, area, 37, 90, 4, "#fbe6b0")


def _town(canvas: Canvas, area: Rect, *, far: str, near: str, stars: int = 0) -> None:
    dice = random.Random(6)
    for _ in range(stars):
        x, y, size = dice.uniform(area.left, area.right), dice.uniform(area.top, 280), dice.uniform(2, 6)
        canvas.fill(star(x, y, size, size * 0.35, 4), faded(CREAM, 0.85))
    for colour, heights, lit in ((far, (120, 210), 0.0), (near, (60, 140), 0.45)):
        for x in range(int(area.left) // 92 * 92 + round(80 * lit), int(area.right) + 92, 92):
            height = dice.uniform(*heights)
            canvas.patch(x, GROUND_Y - height / 2, 86, height, colour, radius=5)
            for across, y in itertools.product((-24, 0, 24), range(int(GROUND_Y - height) + 20, GROUND_Y - 24, 28)):
                if dice.random() < lit:
                    canvas.patch(x + across, y, 11, 14, faded(LAMPLIGHT, 0.8), radius=2)


def _playroom(canvas: Canvas, area: Rect) -> None:
    for x in range(int(area.left) // 80 * 80, int(area.right) + 80, 80):
        canvas.patch(x, (area.top + GROUND_Y) / 2, 36, GROUND_Y - area.top, faded(WHITE, 0.25))
        for y in range(GROUND_Y - 90 - x // 80 % 2 * 40, int(area.top), -80):
            canvas.fill(star(x + 40, y, 8, 4), faded(WHITE, 0.65))
    for band, colour in enumerate(("#f7a8b8", "#fbcf9c", "#fdeea6", "#bce8c0", "#b0d8f6")):
        canvas.stroke(arc(BUILDING_X, GROUND_Y, 290 - 19 * band, start=math.pi), 20, colour, wobble=0)
    canvas.card(area.centre[0], GROUND_Y - 24, area.width, 40, CREAM, radius=0, line=1.6, ink="#c9b0c8", shadow=0)


def _standing(name: str, x: float, move: toys.Move, sound: str, throws: str = "star", pitch: float = 1) -> Prop:
    return Prop(f"bruce-map-props/{name}", x, GROUND_Y - 6, move, sound, throws, pitch=pitch)


_SUN = Prop("bruce-map/sun", 196, 166, turn_round, "twinkle")
_CLOUDS = (
    Prop("bruce-map/cloud", 372, 170, toys.wobble, "flutter", "puff"),
    Prop("bruce-map/cloud", 1060, 164, toys.wobble, "flutter", "puff", 0.85, pitch=1.3),
)
_LAMP = _standing("street-lamp", 1176, toys.rattle, "ding")
STREETS = {
    Building.GRANNY: Street(
        ("#8fd2f0", "#fdf0c8"),
        _meadow,
        "#62bf5c",
        (
            _SUN,
            *_CLOUDS,
            _standing("apple-tree", 1188, toys.rock, "tweet", "note"),
            _standing("sunflower", 1120, toys.swing, "twinkle", "heart"),
            _standing("gnome", 498, toys.hop, "hello", pitch=1.4),
        ),
        1.42,
        TenantKind.CHEF,  # Granny is at her window
    ),
    Building.HEIGHTS: Street(
        ("#6cbcec", "#d3f0f7"),
        _seaside,
        "#f2d492",
        (
            _SUN,
            *_CLOUDS,
            _standing("palm", 1172, toys.rock, "knock"),
            _standing("sandcastle", 526, toys.wobble, "tune"),
            _standing("gull", 1128, toys.hop, "quack", "feather", 1.7),
        ),
        1.0,
    ),
    Building.RESTAURANT: Street(
        ("#f09a94", "#ffd9a0"),
        partial(_town, far="#eeae9c", near="#d68e94"),
        "#d9c2b0",
        (
            _SUN,
            *_CLOUDS,
            _LAMP,
            _standing("cafe-table", 1226, toys.rattle, "clink", "heart"),
            _standing("pot-plant", 512, toys.wobble, "boing"),
        ),
        1.4,
    ),
    Building.SEWER: Street(
        ("#2c3270", "#7a6aa8"),
        partial(_town, far="#555294", near="#413f7c", stars=70),
        "#9aa0b8",
        (
            Prop("bruce-map-props/moon", 206, 168, toys.swing, "hoot"),
            _LAMP,
            _standing("dustbin", 1126, toys.rattle, "meow"),
            _standing("hydrant", 502, toys.wobble, "bubble", "bubble"),
        ),
        1.42,
    ),
    Building.DOLLHOUSE: Street(
        ("#d3c8f4", "#fbe0ec"),
        _playroom,
        "#e2b684",
        (
            _standing("balloons", 1180, toys.rock, "squeak", "heart"),
            _standing("blocks", 1230, toys.rattle, "knock"),
            _standing("spinning-top", 520, toys.spin, "whirr", "note"),
        ),
        1.16,
    ),
}
POST_OFFICE = Street(("#9fdcc4", "#fdf0c8"), _meadow, "#62bf5c", (_SUN, *_CLOUDS, _LAMP), 3.2)
"""Where the shifts that mods add arrive."""
