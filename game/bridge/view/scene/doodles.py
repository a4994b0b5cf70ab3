"""What somebody doodled round the edges of the page. Each level's number picks its own."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass

from game.bridge.sim.world import World
from game.bridge.view.scene.pencil import pencil_line
from game.stage.colours import BLUE, CARD, PENCIL, PURPLE, RED, faded
from game.stage.geometry import Point, Points, Rect, arc, placed, spline, star
from game.stage.render.canvas import Canvas

_CRAYON_YELLOW = "#e8ac1c"
_HORIZON_PX = 17  # above the ground's front edge


@dataclass(frozen=True)
class Doodle:
    """Its shading is baked into the page; its lines are drawn over that, and boil."""

    lines: list[Points]
    shading: Points = ()
    colour: str = faded(PENCIL, 0.45)
    gap: float = 5
    body: Points = ()
    """Rubbed white."""
    pressure: float = 0.62

    def at(self, x: float, y: float, scale: float = 1, angle: float = 0) -> "Doodle":
        shading, body, *lines = (placed(each, x, y, angle, scale) for each in (self.shading, self.body, *self.lines))
        return Doodle([*lines], shading, self.colour, self.gap, body, self.pressure)

    def shade(self, canvas: Canvas) -> None:
        if self.body:
            canvas.fill(self.body, faded(CARD, 0.6))
        if self.shading:
            crayon = not self.colour.startswith(PENCIL)
            canvas.hatch(self.shading, self.colour, self.gap, width=2.3 if crayon else 1)

    def outline(self, canvas: Canvas) -> None:
        for line in self.lines:
            pencil_line(canvas, line, 1.7, self.pressure)


def sun() -> Doodle:
    rays = [placed([(35, 0), (47, 0)], angle=ray * math.tau / 10) for ray in range(10)]
    face: list[Points] = [[(-8, -4), (-8, -2)], [(8, -4), (8, -2)], arc(0, 3, 8, 6, 0.35, 2.8)]
    return Doodle([arc(0, 0, 27, end=6.6), *rays, *face], arc(0, 0, 25), faded(_CRAYON_YELLOW, 0.7), 4)


def cloud() -> Doodle:
    puffs = ((-38, 0, 18, 16, 1.75, 4.9), (-10, -16, 25, 24, 3.3, 5.85), (27, -9, 20, 18, 4.4, 6.28))
    edge = [point for puff in (*puffs, (47, 5, 13, 11, -1.4, 1.57)) for point in arc(*puff)]
    return Doodle([[*edge, edge[0]]], [(-54, 5), (58, 5), (50, 15), (-44, 15)], body=edge)


def birds() -> Doodle:
    bird = [(-10, -3), (-6, -4.5), (-3, -3), (0, 1), (3, -4), (7, -5.5), (11, -5)]
    return Doodle([placed(bird, -15, 8), placed(bird, 15, -8)])


def moon() -> Doodle:
    edge = [*arc(0, 0, 28, start=-1.9, end=2.4), *arc(-12, -5, 23, start=1.75, end=-1.35)]
    stars = [star(x, y, 7, 3) for x, y in ((-36, -14), (44, 26), (46, -26))]
    return Doodle([[*each, each[0]] for each in (edge, *stars)], edge, faded(_CRAYON_YELLOW, 0.7), 4)


def balloon() -> Doodle:
    bag = [(-8, 20), *arc(0, -14, 27, 28, 2.45, 6.97), (8, 20)]
    basket = [(-8, 20), (-6, 32), (-5, 42), (5, 42), (6, 32), (8, 20)]
    seams = [arc(0, -11, 12, 31, start, start + math.pi) for start in (-1.57, 1.57)]
    return Doodle([[*bag, bag[0]], basket, [(-7, 32), (7, 32)], *seams], bag, faded(RED, 0.4), 5)


def kite() -> Doodle:
    sail: Points = [(12, -40), (30, -10), (-6, 22), (-16, -22)]
    tail = spline([sail[2], (-20, 36), (-38, 28), (-56, 42)], steps=4)
    return Doodle([[*sail, sail[0]], sail[::2], sail[1::2], tail], sail, faded(BLUE, 0.45), 5)


def paper_plane() -> Doodle:
    wings: Points = [(48, -22), (-6, -12), (8, -2), (10, 14), (18, 3), (32, 10)]
    loop = spline([(2, 8), (-22, 22), (-44, 10), (-32, -2), (-28, 18), (-62, 30)], steps=5)
    folds = [[wings[2], wings[0], wings[4]], loop]
    return Doodle([[*wings, wings[0]], *folds], [wings[0], *wings[2:5]], body=wings)


def planet() -> Doodle:
    ring = placed(arc(0, 0, 42, 11, -1.0, 4.15), angle=-0.3)
    return Doodle([arc(0, 0, 23, end=6.5), ring], arc(0, 0, 22), faded(PURPLE, 0.4), 5)


def fir() -> Doodle:
    side = [(0, -9), (15, -9), (6, -23), (11, -23), (3, -36), (7, -36), (0, -50)]
    crown = [*side, *((-x, y) for x, y in side[-2::-1])]
    return Doodle([[(0, 0), *crown]], crown, faded(PENCIL, 0.35), 4, pressure=0.5)


def oak() -> Doodle:
    crown = spline(star(0, -32, 18, 15.5, 7), closed=True, steps=4)
    return Doodle([[*crown, crown[0]], [(0, 0), (0, -28)], [(0, -18), (6, -26)]], crown, gap=5, pressure=0.5)


def _hill(left: float, right: float, foot: float, height: float) -> Doodle:
    across = [step / 16 for step in range(17)]
    ridge = [(left + (right - left) * t, foot - height * math.sin(math.pi * t) ** 0.9) for t in across]
    return Doodle([ridge], ridge, faded(PENCIL, 0.22), 10, pressure=0.42)


def doodles_for(level: int, world: World, area: Rect, *, bare: bool) -> list[Doodle]:
    """Level 3 has a sun and clouds. Sky and hills go on for as far as the window shows them."""
    luck = random.Random(level)
    spots: list[Point] = [(175, 240), (318, 262), (1128, 246), (1185, 160)]
    kinds: list[Callable[[], Doodle]] = [sun, cloud, cloud, birds]
    tree = fir
    if level > 3:
        spots = [(x + luck.uniform(-14, 14), y + luck.uniform(-14, 22)) for x, y in spots]
        flying = luck.sample((cloud, balloon, kite, paper_plane, planet), 2)
        kinds, tree = [luck.choice((sun, moon)), *flying, birds], luck.choice((fir, oak))
    found = [kind().at(*spot) for kind, spot in zip(kinds, spots, strict=True)]
    if bare:
        found = [cloud().at(1180, 250, 0.9), found[-1]]
    foot = world.ground_y - _HORIZON_PX
    found.append(_hill(270, world.pit_left, foot, luck.uniform(42, 60)))
    for middle in (42, 1244, -330, 1640, -760, 2080):
        if area.left - 150 < middle < area.right + 150:
            height = luck.uniform(85, 105)
            found.append(_hill(middle - 112, middle + 112, foot, height))
            found += [tree().at(middle - 18, foot - height + 4, 0.72), tree().at(middle + 10, foot - height + 2)]
            if not 0 < middle < 1280:
                found.append(cloud().at(middle + 60, luck.uniform(200, 320)))
    for row, y in enumerate(range(-60, int(area.top) + 260, -170)):
        found += [cloud().at(luck.uniform(150, 550) + row % 2 * 560, y, 1.3)]
    return found
