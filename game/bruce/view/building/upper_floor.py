"""The storey above each basement, behind the tenants who live there."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.bruce.view.looks.skies import Sky
from game.bruce.view.palette import LAMPLIGHT
from game.bruce.view.plan import CEILING_PX, WALL_PX
from game.stage.colours import INK, WHITE, darker, faded
from game.stage.geometry import Rect, arc
from game.stage.render.canvas import Canvas

_TRIM = "#fff3dc"


class Storey(NamedTuple):
    """On the page."""

    area: Rect
    """From the top of the window down to its floor."""
    homes: Sequence[Rect]
    """One for each tenant who lives in it."""
    gaps: Sequence[float]
    """The x of each stretch of wall that nothing stands before, widest first."""
    frame: str
    sky: Sky


def cottage(canvas: Canvas, storey: Storey) -> None:
    _flats(canvas, storey, ("#e6c8f0", "#fbe0a0", "#bce4e4", "#f8c8c8"), "bruce-granny/cottage-window")


def apartments(canvas: Canvas, storey: Storey) -> None:
    _flats(canvas, storey, ("#eba09a", "#efd293", "#9ccdd8", "#b4d09a"), "bruce-heights/flat-window")


def dining_room(canvas: Canvas, storey: Storey) -> None:
    left, _, right, floor = area = storey.area
    canvas.fill(area.corners, "#8e3a62")
    for row, y in enumerate(range(int(floor) - 58, int(area.top), -24)):
        for x in range(int(left) + 12 + row % 2 * 17, int(right), 34):
            canvas.sprite("bruce-marks/twinkle", x, y, scale=0.5, tint="#b0567c")
    canvas.fill(area._replace(top=floor - 44).corners, "#6a2c52")
    canvas.stroke([(left, floor - 44), (right, floor - 44)], 3, "#efbe55")
    _floor(canvas, area, "#3f8c88")
    for home in storey.homes:
        canvas.disc(home.centre[0], 44, 80, faded("#ffc98a", 0.5), blur=70)
    swag = max(floor - 120, -4)
    for x in range(int(left) + 24, int(right), 44):  # a swag of velvet, hung with lights
        canvas.shape(arc(x, swag, 24, 15, start=0, end=math.pi), "#c8445c", 1.4, "#5c2040")
        canvas.disc(x + 22, swag + 12, 7, faded(LAMPLIGHT, 0.7), blur=12)
        canvas.disc(x + 22, swag + 12, 3, LAMPLIGHT)
    for index, gap in enumerate(storey.gaps):
        if index % 2:
            canvas.sprite("bruce-restaurant/fish-picture", gap, floor - 52)
        else:
            canvas.sprite("bruce-restaurant/lamp", gap, -14, scale=0.6)
            canvas.sprite("bruce-restaurant/dining-table", gap, floor - 3)
    _shell(canvas, storey)


def pavement(canvas: Canvas, storey: Storey) -> None:
    floor = storey.area.bottom
    for index, x in enumerate(storey.gaps):
        if index % 2:
            canvas.sprite("bruce-sewer/traffic-cone", x, floor - 3, scale=0.85)
        else:
            canvas.shape(arc(x, floor - 11, 34, 8), "#a3abcc", 2.2)
            canvas.shape(arc(x, floor - 11, 25, 5), "#7c84aa", 1.2)


def roof(canvas: Canvas, storey: Storey) -> None:
    """Whoever lives up here has a dormer with its front off."""
    left, _, right, floor = storey.area
    middle, tall = (left + right) / 2, floor / 110
    canvas.sprite("bruce-dollhouse/roof", middle, floor + 2, scale_y=tall)
    if not storey.homes:
        canvas.sprite("bruce-dollhouse/gable", middle, floor + 2, scale_y=tall * 0.94)
    for home, colour in zip(storey.homes, ("#bfeaf0", "#fde596", "#cdbdf0", "#a6dab0"), strict=False):
        gable = [(home.left + 4, 30), (home.centre[0], 2), (home.right - 4, 30)]
        canvas.shape(
            [(home.left + 8, floor), (home.left + 8, 30), gable[1], (home.right - 8, 30), (home.right - 8, floor)],
            colour,
        )
        _floor(canvas, home.grown(-9)._replace(bottom=floor), "#ebc698")
        for width, coat in ((15, INK), (10, "#7fcfc0")):
            canvas.stroke(gable, width, coat)
    canvas.card(middle, floor + CEILING_PX / 2, right - left + 56, CEILING_PX, _TRIM, radius=6, line=3, lip=3, shadow=0)


def _flats(canvas: Canvas, storey: Storey, colours: Sequence[str], window: str) -> None:
    floor = storey.area.bottom
    canvas.fill(storey.area.corners, storey.frame)
    for y in range(-30, int(storey.area.top), -70):
        for x in range(int(storey.area.left) + 66, int(storey.area.right), 120):
            canvas.sprite(window, x, y)
    for home, colour in zip(storey.homes, colours, strict=False):
        canvas.fill(home.corners, darker(colour, 0.16), to=colour)
        for x in range(int(home.left) + 26, int(home.right) - 6, 24):
            canvas.patch(x, home.centre[1], 11, home.height, faded(WHITE, 0.18))
        canvas.disc(home.centre[0], floor - 50, 64, faded(LAMPLIGHT, 0.5), blur=60)
        _floor(canvas, home, "#b8865c")
    for gap in storey.gaps:
        canvas.sprite(window, gap, floor - 38, tint=storey.sky.indoors)
    for home in storey.homes:
        canvas.shape(Rect(home.left - 5, home.top, home.left + 3, floor).corners, storey.frame, 2.4)
    _shell(canvas, storey)


def _floor(canvas: Canvas, room: Rect, colour: str) -> None:
    left, top, right, floor = room
    canvas.fill(
        [(left, max(top, 30)), (left + 16, max(top, 30) - 12), (left + 16, floor - 12), (left, floor)], faded(INK, 0.14)
    )
    canvas.fill([(left, floor), (left + 16, floor - 12), (right, floor - 12), (right, floor)], colour)


def _shell(canvas: Canvas, storey: Storey) -> None:
    """The cut edges of its floor and its outer walls."""
    left, top, right, floor = storey.area
    for wall in (left - WALL_PX, right):
        canvas.shape(Rect(wall, top, wall + WALL_PX, floor).corners, storey.frame, 3)
    canvas.shape(Rect(left - WALL_PX, floor, right + WALL_PX, floor + CEILING_PX).corners, storey.frame, 3)
