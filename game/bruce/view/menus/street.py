"""The map's scenery: a street of buildings, each over its own basement, and a stop on the main for every shift."""

import itertools
import math
import random
from collections.abc import Sequence
from dataclasses import dataclass

from game.bruce.play.campaign import campaign, shipped_level
from game.bruce.view.looks.buildings import BUILDING_LOOKS
from game.stage.colours import INK, darker, faded, lighter
from game.stage.geometry import Point, Rect, arc, placed
from game.stage.render.canvas import Canvas

GROUND_Y = 424
_FIRST_X, _LAST_X = 80, 1200
_MIDDLE_Y, _BAND_PX = 558, 208
"""The band of earth that the stops lie in."""
_WIDEST_STOP_PX, _STOP_SHARE = 80, 0.78
"""The most that a stop measures, and the most that it takes of the distance to the next."""
_TOWER = ("bruce-map/water-tower", "#a9d4e8")
_BEND_PX = 26
_COPPER = "#d0824f"


@dataclass(frozen=True)
class Stop:
    shift: str
    x: float
    y: float
    size: float


@dataclass(frozen=True)
class Site:
    sprite: str
    wall: str
    stops: tuple[Stop, ...]

    @property
    def x(self) -> float:
        return (self.stops[0].x + self.stops[-1].x) / 2


def stops_for(names: Sequence[str]) -> list[Stop]:
    """They zigzag from left to right, in as many rows as lets them be largest."""
    pitch = (_LAST_X - _FIRST_X) / max(1, len(names) - 1)

    def size_in(rows: int) -> float:
        return min(_WIDEST_STOP_PX, _STOP_SHARE * min(pitch * rows, math.hypot(pitch, _BAND_PX / rows)))

    rows = max(range(2, 7), key=size_in)
    heights = [_MIDDLE_Y + _BAND_PX * ((row + 0.5) / rows - 0.5) for row in range(rows)]
    return [Stop(name, _FIRST_X + pitch * at, heights[at % rows], size_in(rows)) for at, name in enumerate(names)]


def sites() -> list[Site]:
    def building(stop: Stop) -> tuple[str, str]:
        look = BUILDING_LOOKS[shipped_level(stop.shift).building]
        return _TOWER if stop.shift == campaign().endless else (look.on_map, look.map_wall)

    return [Site(*look, tuple(group)) for look, group in itertools.groupby(stops_for(campaign().names), building)]


def main_through(stops: list[Stop], left: float) -> list[Point]:
    """The water main, from the window's edge to the last of these stops."""
    points = [(left, stops[0].y), (stops[0].x, stops[0].y)]
    for start, end in itertools.pairwise(stops):
        down = math.copysign(_BEND_PX, end.y - start.y)
        points += arc(end.x - _BEND_PX, start.y + down, _BEND_PX, start=-math.copysign(math.pi / 2, down), end=0)
        points.append((end.x, end.y))
    return points


def paint_street(canvas: Canvas, area: Rect) -> None:
    left, top, right, bottom = area.grown(20)
    canvas.fill(Rect(left, top, right, GROUND_Y).corners, "#7cc6ee", to="#d9f2f7")
    canvas.sprite("bruce-map/sun", 96, 150)
    for x, y, scale in (
        (290, 150, 0.9),
        (690, 148, 1.2),
        (935, 186, 0.8),
        (1200, 150, 0.9),
        (-190, 90, 1),
        (1500, 60, 1.2),
    ):
        canvas.sprite("bruce-map/cloud", x, y, scale=scale)
    for height, period, colour in ((104, 170, "#b5e0c0"), (52, 110, "#93d39a")):
        ridge = [
            (x, GROUND_Y - height - 26 * math.sin(x / period + height)) for x in range(int(left), int(right) + 20, 20)
        ]
        canvas.fill([*ridge, (ridge[-1][0], GROUND_Y), (left, GROUND_Y)], colour)
    canvas.fill(Rect(left, GROUND_Y, right, bottom).corners, "#5a4154", to="#3f2e42")
    dice = random.Random(4)
    for _ in range(round(area.width * (bottom - GROUND_Y) / 3000)):
        pebble, size = (dice.uniform(left, right), dice.uniform(GROUND_Y + 20, bottom)), dice.uniform(6, 15)
        canvas.patch(*pebble, 1.4 * size, size, "#6b5264", radius=size / 2)
    canvas.card((left + right) / 2, GROUND_Y - 1, right - left, 28, "#62bf5c", radius=0, line=2.5, lip=6, shadow=0)
    street = sites()
    for site in street:
        _paint_basement(canvas, site)
    main = main_through([stop for site in street for stop in site.stops], left)
    canvas.stroke(placed(main, 6, 6), 26, faded(INK, 0.2), blur=4)
    for width, colour, shift in ((29, INK, 0), (24, darker(_COPPER), 0), (20, _COPPER, -1.5), (14, "#5b3038", 0)):
        canvas.stroke(placed(main, shift, shift), width, colour, wobble=0)
    canvas.stroke(main, 11, "#dad3c6", wobble=0)


def _paint_basement(canvas: Canvas, site: Site) -> None:
    wall, width = site.wall, site.stops[-1].x - site.stops[0].x + 84
    canvas.card(site.x, 568, width, 246, wall, radius=14, line=3, lip=16, shadow=0)
    dice = random.Random(site.sprite.partition("/")[2])
    for row in range(9):
        for _ in site.stops:
            x = site.x + dice.uniform(-0.5, 0.5) * (width - 44)
            canvas.patch(x, 462 + row * 24, 30, 13, dice.choice((darker(wall, 0.07), lighter(wall, 0.25))), radius=3)
