"""A dollhouse whose top storey is an attic alone: its roof comes down to that floor, and the attic is its gable."""

import math
from itertools import pairwise

from game.bruce.sim.level.rooms import Room
from game.bruce.sim.places import RoomKind
from game.bruce.view.building.rooms import SHINGLES, TRIM, area_of
from game.bruce.view.palette import LAMPLIGHT
from game.bruce.view.plan import Plan
from game.stage.colours import INK, PLUM, WHITE, darker, faded
from game.stage.easing import lerp
from game.stage.geometry import Point, Rect, arc
from game.stage.render.canvas import Canvas

_RIDGE_Y, _APEX_Y, _OVERHANG_PX, _SLOPE_PX = 62, 14, 24, 74
_LEAST_EAVES_PX, _TALLEST_PX = 150, 170
_MINT, _PLANK, _TIMBER = "#7fcfc0", "#e4b07c", "#a8744c"


def loft_of(plan: Plan, rooms: tuple[Room, ...]) -> Rect | None:
    """The attic's area on the page, if nothing that can be played lies beside it or above it."""
    board, top = plan.board, [room for room in rooms if room.top == 0]
    if len(top) != 1 or top[0].kind is not RoomKind.ATTIC or None in board.homes:
        return None
    attic, area = top[0], area_of(plan, top[0])
    cells = (*board.tiles, *board.walkways.ladders, *((room.left, room.top) for room in rooms))
    beside = any(row <= attic.bottom and not attic.left <= column <= attic.right for column, row in cells)
    eaves = min(area.left - plan.room.left, plan.room.right - area.right)
    return None if beside or eaves < _LEAST_EAVES_PX or area.height > _TALLEST_PX else area


def gable_of(attic: Rect) -> list[Point]:
    left, top, right, floor = attic
    shoulder = top - 16
    return [
        (left - 44, floor),
        (left + 6, shoulder),
        (attic.centre[0], _APEX_Y),
        (right - 6, shoulder),
        (right + 44, floor),
    ]


def paint(canvas: Canvas, house: Rect, attic: Rect) -> None:
    left, right, floor = house.left - _OVERHANG_PX, house.right + _OVERHANG_PX, attic.bottom
    canvas.clip(Rect(left - 20, -20, right + 20, round(floor) + 8))
    _chimney(canvas, right - 190)
    _roof(canvas, left, right, floor)
    for x in ((left + attic.left) / 2 + 4, (right + attic.right) / 2 - 4):
        _dormer(canvas, x, floor - 34)
    _gable(canvas, attic)
    canvas.card((left + right) / 2, floor, right - left + 12, 13, TRIM, radius=6, line=2.6, lip=3, shadow=0)


def _chimney(canvas: Canvas, x: float) -> None:
    for puff, radius in enumerate((8, 11, 13)):
        canvas.disc(x + 44 + 17 * puff, 22 - 4 * (puff % 2), radius, "#c8c8e8")
    canvas.card(x, 46, 48, 48, "#f0a888", radius=2, line=2.4, lip=0, shadow=0)
    for row in range(3):
        canvas.stroke([(x - 22, 36 + 9 * row), (x + 22, 36 + 9 * row)], 1.4, TRIM, dash=(13, 3), dash_shift=7 * row)
    canvas.card(x, 23, 60, 12, TRIM, radius=4, line=2.4, lip=3, shadow=0)


def _roof(canvas: Canvas, left: float, right: float, floor: float) -> None:
    outline = [(left, floor), (left + _SLOPE_PX, _RIDGE_Y), (right - _SLOPE_PX, _RIDGE_Y), (right, floor)]
    canvas.fill(outline, SHINGLES[0])
    for row, y in enumerate(range(int(floor) - 14, _RIDGE_Y + 6, -18)):
        inset = 16 + _SLOPE_PX * (floor - y) / (floor - _RIDGE_Y)
        count = round((right - left - 2 * inset) / 33) + row % 2
        for column in range(count + 1):
            x, colour = lerp(left + inset, right - inset, column / count), SHINGLES[(column * 7 + row * row) % 3]
            canvas.card(x, y, 34, 30, colour, radius=15, line=1.3, ink=darker(SHINGLES[0], 0.4), lip=0, shadow=0)
    canvas.fill(outline, faded(PLUM, 0), to=faded(PLUM, 0.24))
    for width, colour in ((16, INK), (10.5, TRIM)):
        canvas.stroke(outline, width, colour)


def _dormer(canvas: Canvas, x: float, sill: float) -> None:
    walls = [(x - 33, sill), (x - 33, sill - 60), (x, sill - 90), (x + 33, sill - 60), (x + 33, sill)]
    canvas.patch(x + 9, sill - 26, 70, 70, faded(PLUM, 0.35), blur=10)
    canvas.shape(walls, TRIM, 2.4)
    pane = [(x - 20, sill - 9), *arc(x, sill - 46, 20, start=math.pi), (x + 20, sill - 9)]
    canvas.shape(pane, "#ffd468", 1.6, _TIMBER)
    canvas.disc(x, sill - 34, 14, faded(WHITE, 0.7), blur=24)
    for bar in ([(x, sill - 65), (x, sill - 10)], [(x - 19, sill - 38), (x + 19, sill - 38)]):
        canvas.stroke(bar, 3.4, TRIM)
    for width, colour in ((13, INK), (8.5, _MINT)):
        canvas.stroke([(x - 42, sill - 54), (x, sill - 93), (x + 42, sill - 54)], width, colour)
    for flower in range(5):
        canvas.disc(x - 24 + 12 * flower, sill - 8 - 3 * (flower % 2), 6, ("#ffd23f", "#6db65b")[flower % 2], line=1.2)
    canvas.card(x, sill + 2, 74, 13, _MINT, radius=4, line=2.2, lip=3, shadow=0)


def _gable(canvas: Canvas, attic: Rect) -> None:
    outline, (middle, _), floor = gable_of(attic), attic.centre, attic.bottom
    slopes = list(pairwise(outline))
    canvas.stroke([(x + 10, y + 6) for x, y in outline], 26, faded(PLUM, 0.35), blur=8)
    canvas.fill(outline, darker(_PLANK, 0.3), to=_PLANK)
    for (from_x, from_y), (to_x, to_y) in slopes:
        for seam in range(math.ceil(from_x / 30) * 30, math.ceil(to_x), 30):
            canvas.stroke(
                [(seam, lerp(from_y, to_y, (seam - from_x) / (to_x - from_x))), (seam, floor)], 2, darker(_PLANK, 0.2)
            )
    canvas.patch(middle, floor - 84, 0.6 * attic.width, 90, faded(LAMPLIGHT, 0.45), radius=45, blur=90)
    boards = [
        (attic.left - 40, floor),
        (attic.left - 30, floor - 20),
        (attic.right + 30, floor - 20),
        (attic.right + 40, floor),
    ]
    canvas.shape(boards, "#e6be8a", 1.5, _TIMBER)
    canvas.card(middle, attic.top - 5, attic.width - 10, 11, _TIMBER, radius=2, line=1.4, lip=3, shadow=4)
    for side in (-1, 1):
        canvas.sprite("bruce-dollhouse/bunting", middle + side * 104, 84, angle=side * 0.12, scale=0.95)
    canvas.disc(middle, 82, 27, TRIM, line=2)
    canvas.disc(middle, 82, 21, "#3c4c98", line=1.4)
    canvas.sprite("bruce-marks/moon", middle, 82, scale=0.7)
    for (from_x, from_y), (to_x, to_y) in slopes:
        count = round(math.dist((from_x, from_y), (to_x, to_y)) / 19)
        for scallop in range(count):
            x, y = lerp(from_x, to_x, (scallop + 0.5) / count), lerp(from_y, to_y, (scallop + 0.5) / count)
            inward = complex(to_x - from_x, to_y - from_y) * 9j / (19 * count)
            canvas.disc(x + inward.real, y + inward.imag, 9, TRIM, line=1.7)
    for width, colour in ((20, INK), (14.5, _MINT)):
        canvas.stroke(outline, width, colour)
    canvas.sprite("bruce-moments/heart", middle, _APEX_Y + 5, scale=1.4)
