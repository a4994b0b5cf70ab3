"""What lies round each building: its sky, its distance, and the earth that it is dug into."""

import math
import random

from game.bruce.view.looks.skies import Sky
from game.bruce.view.palette import GOLD
from game.stage.colours import WHITE, faded, mix
from game.stage.geometry import Rect, arc
from game.stage.render.canvas import Canvas

_EARTH = ("#43304a", "#3c2b44", "#35283f")
_NIGHT = "#2c2858"


def garden(canvas: Canvas, area: Rect, ground: float, sky: Sky) -> None:
    _sky(canvas, area, ground, sky)
    for x in range(int(area.left), int(area.right) + 90, 94):
        canvas.fill(arc(x, ground + 6, 62, 34 + 12 * math.sin(x)), _at_dusk("#8fd09a", sky))
    for x in range(int(area.left), int(area.right), 13):
        canvas.patch(x, ground - 9, 8, 30, _at_dusk("#fff6e0", sky), radius=4)
    _earth(canvas, area, ground)
    _turf(canvas, area, ground, _at_dusk("#6db65b", sky))


def seaside(canvas: Canvas, area: Rect, ground: float, sky: Sky) -> None:
    _sky(canvas, area, ground, sky)
    canvas.fill(area._replace(top=ground - 30, bottom=ground).corners, _at_dusk("#4fa8dc", sky), to="#9fe0e8")
    for index, x in enumerate(range(int(area.left), int(area.right), 37)):
        canvas.patch(x, ground - 8 - index * 7 % 17, 16, 2, faded(WHITE, 0.6), radius=1)
    _earth(canvas, area, ground)
    _turf(canvas, area, ground, _at_dusk("#6db65b", sky))


def city(canvas: Canvas, area: Rect, ground: float, sky: Sky) -> None:
    _sky(canvas, area, ground, sky)
    luck, stone = random.Random(2), _at_dusk(mix("#7c80b4", sky.horizon, 0.2), sky)
    for x in range(int(area.left), int(area.right) + 60, 58):
        tall = luck.uniform(34, 66)
        canvas.patch(x, ground - tall / 2, 54, tall, stone)
        for y in range(int(ground - tall) + 12, int(ground) - 4, 17):
            for across in (-15, 0, 15):
                canvas.patch(x + across, y, 6, 9, faded(GOLD, luck.choice((0.12, 0.25 + 0.5 * sky.dark))))
    _earth(canvas, area, ground)
    canvas.shape(area._replace(top=ground, bottom=ground + 14).corners, "#9c8f9e", 3)


def street(canvas: Canvas, area: Rect, ground: float, sky: Sky) -> None:
    _sky(canvas, area, ground, sky)
    luck, x, kerb = random.Random(4), area.left, ground - 30
    while x < area.right:
        wide, top = luck.choice((74, 88, 102)), kerb - luck.uniform(30, 52)
        haze = mix(_at_dusk(luck.choice(("#a8749c", "#b98098", "#966c9c")), sky), sky.horizon, 0.45)
        canvas.fill(Rect(x, top, x + wide - 5, kerb).corners, haze)
        roof = [(x - 3, top + 1), (x + 12, top - 13), (x + wide - 17, top - 13), (x + wide - 2, top + 1)]
        canvas.fill(roof, mix(haze, "#7a5688", 0.5))
        for across in (0.2, 0.48, 0.76):
            lit = luck.random() < 0.25 + 0.5 * sky.dark
            canvas.patch(x + wide * across, top + 17, 11, 14, "#ffe0a0" if lit else faded("#86608e", 0.5), radius=3)
        x += wide
    canvas.fill(area._replace(top=kerb, bottom=kerb + 9).corners, _at_dusk("#ebd8cc", sky))
    canvas.fill(area._replace(top=kerb + 9, bottom=ground + 4).corners, _at_dusk("#8c84a0", sky))
    canvas.stroke([(area.left, ground - 10), (area.right, ground - 10)], 2.4, "#fff6e0b0", dash=(26, 30))
    _earth(canvas, area, ground)
    for stone in range(int(area.left), int(area.right) + 31, 31):
        colour = luck.choice(("#9a92ac", "#8a82a0", "#a79db2"))
        canvas.card(stone, ground + 8, 31, 18, colour, radius=5, line=2, lip=3, shadow=0)


def playroom(canvas: Canvas, area: Rect, ground: float, sky: Sky) -> None:
    """The dollhouse stands on a child's bedroom floor."""
    canvas.fill(area.corners, mix("#3c509c", "#283068", sky.dark), to=mix("#6c54a4", "#4c3878", sky.dark))
    for row, y in enumerate(range(int(area.top) + 18, 640, 58)):
        for column, x in enumerate(range(int(area.left) + row % 2 * 37, int(area.right), 74)):
            size = 1.1 if (row + column) % 2 else 0.45
            canvas.sprite("bruce-marks/twinkle", x, y, angle=column, scale=size, tint=faded(WHITE, 0.2))
    canvas.fill(area._replace(top=634, bottom=656).corners, "#7c68a8")
    canvas.fill(area._replace(top=656).corners, "#8a5c62")


def _at_dusk(colour: str, sky: Sky) -> str:
    return mix(colour, _NIGHT, 0.55 * sky.dark)


def _sky(canvas: Canvas, area: Rect, ground: float, sky: Sky) -> None:
    luck = random.Random(6)
    canvas.fill(area._replace(bottom=ground + 4).corners, sky.top, to=sky.horizon)
    for _ in range(round(area.width * (ground - area.top) / 2600 * sky.dark)):
        at = luck.uniform(area.left, area.right), luck.uniform(area.top, ground - 40)
        canvas.sprite("bruce-marks/twinkle", *at, scale=luck.uniform(0.2, 0.5), tint="#fff0b8")
    for x in range(int(area.left) + 90, int(area.right), 190):
        y, tint = luck.uniform(area.top + 20, 30), faded(WHITE, 0.85 - 0.7 * sky.dark)
        canvas.sprite("bruce-marks/cloud", x, y, scale=luck.uniform(0.5, 0.8), tint=tint)


def _earth(canvas: Canvas, area: Rect, ground: float) -> None:
    left, _, right, bottom = area
    for colour, y in zip(_EARTH, (ground + 4, 260, 480), strict=True):
        bed = [(x, y + 9 * math.sin(x / 50) * (y > 200)) for x in range(int(left), int(right) + 8, 16)]
        canvas.fill([*bed, (right + 16, bed[-1][1]), (right + 16, bottom), (left, bottom)], colour)
    luck = random.Random(3)
    for _ in range(round(area.width * area.height / 4000)):
        pebble = luck.uniform(left, right), luck.uniform(ground + 30, bottom)
        canvas.patch(*pebble, luck.uniform(10, 20), 9, faded("#5c4558", 0.7), radius=4.5)


def _turf(canvas: Canvas, area: Rect, ground: float, colour: str) -> None:
    fringe = [(x, ground + 14 + 6 * abs(math.sin(x / 8.3))) for x in range(int(area.right) + 8, int(area.left), -4)]
    canvas.shape([(area.left, ground), (area.right + 8, ground), *fringe], colour, 3)
