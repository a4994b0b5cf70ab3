"""Everything that never moves behind the action, baked into one picture."""

import math
import random

from game.bruce.sim.level.grid import Cell
from game.bruce.view.building import upstairs, walkways
from game.bruce.view.looks.buildings import BUILDING_LOOKS, BuildingLook
from game.bruce.view.palette import LAMPLIGHT, SOFT_INK
from game.bruce.view.plan import CEILING_PX, TILE, WALL_PX, Plan, footing
from game.bruce.view.plumbing import pipework
from game.stage.colours import WHITE, darker, faded, mix
from game.stage.geometry import Rect, arc
from game.stage.render.canvas import Canvas

_EARTH = ("#4b3749", "#443245", "#3d2d41")
_DEPTH_PX = 24
_SHADOW_FALLS = (11, 9)


def paint(plan: Plan, canvas: Canvas, area: Rect) -> None:
    look = BUILDING_LOOKS[plan.board.level.building]
    _outdoors(canvas, area, look, plan.room.top - 22)
    room = Canvas(canvas)
    room.clip(plan.room)
    room.fill(plan.room.corners, look.wall)
    _shadows(plan, plan.canvas(room), mix(look.wall, "#27334d", 0.22))
    look.pattern(Canvas(room), plan.room)
    _props(plan, plan.canvas(room), look)
    _depth(plan, Canvas(room), look)
    upstairs.paint_rooms(plan, Canvas(canvas), look)
    _frame(plan.room, Canvas(canvas), area, look)
    pipework.paint(plan, plan.canvas(canvas), plan.area_on_board(area))


def lamp_x(plan: Plan) -> float:
    """The lamp hangs in the clearest gap near the middle of the ceiling."""
    board = plan.board
    taken = [column for column, row in (*board.tiles, *board.walkways.ladders) if row < 2]

    def merit(column: float) -> float:
        return min(1.5, *(abs(column - other) for other in taken), 2) - abs(column + 0.5 - board.width / 2) / 12

    return plan.to_page((max((half / 2 for half in range(2 * board.width - 1)), key=merit) + 0.5) * TILE, 0)[0]


def _outdoors(canvas: Canvas, area: Rect, look: BuildingLook, ground: float) -> None:
    left, top, right, bottom = area.grown(10)
    xs = range(int(left), int(right) + 8, 4)
    canvas.fill(Rect(left, top, right, ground + 4).corners, look.sky[0], to=look.sky[1])
    for x in range(int(left), int(right), 94):
        canvas.fill(arc(x, ground + 6, 58, 28 + 12 * math.sin(x)), mix("#8fd09a", look.sky[0], 0.25))
    for colour, y in zip(_EARTH, (ground + 12, 260, 480), strict=True):
        bed = [(x, y + 9 * math.sin(x / 50) * (y > 200)) for x in xs[::4]]
        canvas.fill([*bed, (right + 16, bed[-1][1]), (right + 16, bottom), (left, bottom)], colour)
    luck = random.Random(3)
    for _ in range(round(area.width * area.height / 4000)):
        pebble = luck.uniform(left, right), luck.uniform(ground + 30, bottom)
        canvas.patch(*pebble, luck.uniform(10, 20), 9, faded("#5c4558", 0.8), radius=4.5)
    turf = [(x, ground + 16 + 6 * abs(math.sin(x / 8.3))) for x in reversed(xs)]
    canvas.shape([(left, ground), (right + 8, ground), *turf], "#6db65b", 3)
    canvas.sprite("bruce-rooms/worm", 56, 690)


def _shadows(plan: Plan, canvas: Canvas, colour: str) -> None:
    """Opaque, so that they do not darken where they overlap."""
    fallen = Canvas(canvas)
    fallen.place(*_SHADOW_FALLS)
    pipework.paint_shadow(plan, fallen, colour)
    walkways.paint_shadow(plan, fallen, colour)


def _props(plan: Plan, canvas: Canvas, look: BuildingLook) -> None:
    """Each goes on the barest patch of wall that is left."""
    board, ways = plan.board, plan.board.walkways
    bare = {(column, row) for column in range(board.width) for row in range(board.height)}
    bare -= {*board.tiles, *ways.ladders}
    lamp = plan.to_board(lamp_x(plan), 0)[0] / TILE
    free = bare - {(int(lamp + side), row) for side in (-0.5, 0.5) for row in (0, 1)}
    placed: list[Cell] = []
    tint = faded(mix(look.wall, WHITE, 0.3), 0.42)  # they sink into the wall: nothing there can be played

    def merit(at: Cell) -> float:
        room = sum((at[0] + across, at[1] + down) in bare for across in (-1, 0, 1) for down in (-1, 0, 1))
        return room / 2 + min((min(math.dist(at, other), 4) for other in placed), default=0)

    for name in (look.stood, *look.hung):
        sprite, stands = canvas.context.sprites[f"bruce-rooms/{name}"], name == look.stood
        wide = sprite.area.width > 1.3 * TILE
        spots = [at for at in sorted(free) if (at[0] + wide, at[1]) in free and (at in ways.deck_at) == stands]
        if spots:
            placed.append(at := max(spots, key=merit))
            free -= {(at[0] + across, at[1] + down) for across in range(-1, 2 + wide) for down in (-1, 0, 1)}
            x, y = footing(at)
            canvas.sprite(sprite, x + wide * TILE / 2, y - (12 if stands else -4), tint=tint)


def _depth(plan: Plan, canvas: Canvas, look: BuildingLook) -> None:
    left, top, right, bottom = room = plan.room
    back, skirting, x = left + _DEPTH_PX, bottom - _DEPTH_PX, lamp_x(plan)
    canvas.patch(room.centre[0], skirting - 20, room.width, 44, faded("#3a4a66", 0.12))
    canvas.stroke([(left, bottom), (left, top), (right + 8, top), (right + 8, bottom)], 50, "#35506a40", blur=36)
    cone = [(x - 22, top + 54), (x + 22, top + 54), (x + 200, top + 520), (x - 200, top + 520)]
    canvas.fill(cone, faded(LAMPLIGHT, 0.5), to=faded(LAMPLIGHT, 0))
    canvas.disc(x, top + 62, 56, faded(LAMPLIGHT, 0.6), blur=44)
    canvas.shape([(left, top), (back, top), (back, skirting), (left, bottom)], mix(look.wall, "#35506a", 0.4), 0)
    canvas.stroke([(back, top), (back, skirting)], 2, faded(SOFT_INK, 0.4))
    hole = left + room.width * 0.22
    canvas.fill(
        [*arc(hole, skirting - 12, 16, start=math.pi), (hole + 16, skirting), (hole - 16, skirting)], "#3a4a6666"
    )
    canvas.shape(
        [(left, bottom), (back, skirting), (right + 4, skirting), (right + 4, bottom)], look.floor, 2, SOFT_INK
    )
    for joint in range(int(left) + 70, int(right), 68):
        canvas.stroke([(joint, bottom), (joint + _DEPTH_PX, skirting)], 1.6, darker(look.floor, 0.18))
    for eye in (-5, 5):
        canvas.patch(hole + eye, skirting - 13, 4.4, 6, "#fff6e0", radius=2.2)


def _frame(room: Rect, canvas: Canvas, area: Rect, look: BuildingLook) -> None:
    left, top, right, bottom = room
    sky, deep = area.top - 8, area.bottom + 8
    canvas.shape(Rect(left, sky, right, -8).corners, look.frame, 3)
    for y in range(-30, int(sky), -70):
        for x in range(int(left) + 66, int(right), 120):
            canvas.sprite("bruce-rooms/window", x, y, scale=1.2)
    canvas.shape(Rect(left, top - CEILING_PX, right, top).corners, look.frame, 3)
    for wall in (left - WALL_PX, right):
        canvas.shape(Rect(wall, sky, wall + WALL_PX, bottom + 2).corners, look.frame, 3)
        for y in range(int(bottom) - 20, int(sky), -26):
            canvas.stroke([(wall + 3, y), (wall + WALL_PX - 3, y)], 2, darker(look.frame, 0.2))
    canvas.shape(Rect(left - WALL_PX, bottom, right + WALL_PX, min(deep, bottom + 34)).corners, "#9c8f92", 3)
