"""The rooms inside a board, each with its own wallpaper and floor. A dollhouse that draws none is given some."""

import math
from collections.abc import Callable, Iterator
from itertools import cycle, pairwise
from typing import NamedTuple

from game.bruce.sim.level.board import Board
from game.bruce.sim.level.rooms import Room
from game.bruce.sim.places import RoomKind
from game.bruce.view.palette import LAMPLIGHT
from game.bruce.view.plan import TILE, Plan
from game.stage.colours import PLUM, WHITE, darker, faded, lighter
from game.stage.geometry import Point, Rect, arc
from game.stage.render.canvas import Canvas

_DEPTH_PX = 20
TRIM = "#fff3dc"
_USUAL_ROOMS = (RoomKind.BATHROOM, RoomKind.HALL, RoomKind.NURSERY, RoomKind.LOUNGE, RoomKind.BEDROOM, RoomKind.KITCHEN)
_USUAL_COLUMNS = 6
SHINGLES = ("#e9799c", "#f291ae", "#de6c94")


def _grid(area: Rect, across: int, down: int) -> Iterator[tuple[int, Point]]:
    """Staggered places, each with a number that changes from one to the next."""
    for row, y in enumerate(range(int(area.top) + down // 2, int(area.bottom), down)):
        for column, x in enumerate(range(int(area.left) + row % 2 * across // 2, int(area.right) + across, across)):
            yield row + column, (x, y)


def _stripes(canvas: Canvas, area: Rect) -> None:
    for x in range(int(area.left) + 30, int(area.right), 30):
        canvas.patch(x, area.centre[1], 14, area.height, faded(WHITE, 0.26))


def _gingham(canvas: Canvas, area: Rect) -> None:
    _stripes(canvas, area)
    for y in range(int(area.top) + 12, int(area.bottom), 30):
        canvas.patch(area.centre[0], y, area.width, 14, faded("#f7b54e", 0.22))


def _dots(canvas: Canvas, area: Rect) -> None:
    for _, at in _grid(area, 26, 22):
        canvas.disc(*at, 2.6, faded(WHITE, 0.45))


def _hearts(canvas: Canvas, area: Rect) -> None:
    for _, at in _grid(area, 40, 28):
        canvas.sprite("bruce-moments/heart", *at, scale=0.42, tint=faded(WHITE, 0.5), silhouette=True)


def _stars(canvas: Canvas, area: Rect) -> None:
    for number, at in _grid(area, 40, 28):
        canvas.sprite("bruce-marks/twinkle", *at, angle=number, scale=0.7, tint=faded("#fff6c8", 0.6))


def _tiles(canvas: Canvas, area: Rect) -> None:
    dado = area.bottom - 86
    _dots(canvas, area._replace(bottom=dado))
    for row in range(4):
        for column, x in enumerate(range(int(area.left), int(area.right) + 20, 20)):
            canvas.patch(x, dado + 12 + 20 * row, 18, 18, "#7fcfd8" if (row + column) % 2 else "#a2dfe4", radius=3)
    canvas.patch(area.centre[0], dado, area.width, 5, WHITE)


def _bricks(canvas: Canvas, area: Rect) -> None:
    for number, at in _grid(area, 44, 20):
        canvas.patch(*at, 40, 16, "#9c98c6" if number * 3 % 7 else "#ae98c0", radius=4)


def _planks(canvas: Canvas, area: Rect) -> None:
    for x in range(int(area.left), int(area.right) + 30, 30):
        canvas.patch(x, area.centre[1], 27, area.height, "#dcae84")


class RoomLook(NamedTuple):
    wall: str
    paper: Callable[[Canvas, Rect], None]
    floor: str
    check: str = ""
    """The second colour of a chequered floor."""
    rug: str = ""
    shade: str = ""
    """The colours of its rug and its lampshade, if it has them."""


ROOM_LOOKS = {
    RoomKind.ATTIC: RoomLook("#c8966e", _planks, "#e6be8a"),
    RoomKind.BATHROOM: RoomLook("#a8e4f0", _tiles, WHITE, "#8fb8de", rug="#f4a3bc"),
    RoomKind.CELLAR: RoomLook("#8884b4", _bricks, "#b0a4b8", shade="#f6d26a"),
    RoomKind.HALL: RoomLook("#bca4ec", _dots, "#d9a56e"),
    RoomKind.KITCHEN: RoomLook("#fddc80", _gingham, "#fff6e0", "#ee9c8c", shade="#7fcfc0"),
    RoomKind.LOUNGE: RoomLook("#90d8a4", _stripes, "#d9a56e", rug="#ee7f9c", shade="#ee7f9c"),
    RoomKind.NURSERY: RoomLook("#fbb8d0", _hearts, "#ebc698", rug="#b79be6", shade="#fde596"),
    RoomKind.BEDROOM: RoomLook("#98b8f0", _stars, "#ebc698", rug="#7fcfc0", shade="#f4a3bc"),
}


def usual_rooms(board: Board) -> tuple[Room, ...]:
    """A storey for each solid floor, cut into rooms. The lowest of several is the cellar."""
    floors = sorted({deck.row for deck in board.walkways.decks if deck.solid})
    across, kinds, rooms = max(1, round(board.width / _USUAL_COLUMNS)), cycle(_USUAL_ROOMS), []
    walls = [round(board.width * share / across) for share in range(across + 1)]
    for above, floor in pairwise((-1, *floors)):
        if floor == floors[-1] and floors[1:]:
            rooms.append(Room(RoomKind.CELLAR, 0, above + 1, board.width - 1, floor))
        else:
            rooms += [Room(next(kinds), left, above + 1, right - 1, floor) for left, right in pairwise(walls)]
    return tuple(rooms)


def area_of(plan: Plan, room: Room) -> Rect:
    """On the page. A room at the board's edge reaches the building's wall."""
    (left, top), whole = plan.to_page(room.left * TILE, room.top * TILE), plan.room
    right, bottom = plan.to_page((room.right + 1) * TILE, (room.bottom + 1) * TILE)
    last = room.right == plan.board.width - 1
    return Rect(
        left if room.left else whole.left, top if room.top else whole.top, whole.right if last else right, bottom
    )


def paint_shingles(plan: Plan, canvas: Canvas, rooms: tuple[Room, ...]) -> None:
    """The roof comes down over whatever is no room, such as the eaves beside an attic."""
    areas = [area_of(plan, room).grown(-17) for room in rooms]
    canvas.fill(plan.room.corners, SHINGLES[0])
    for number, at in reversed(list(_grid(plan.room._replace(top=plan.room.top - 18), 34, 18))):
        if not any(area.holds(*at) for area in areas):
            colour = SHINGLES[number * number % 5 % 3]
            canvas.card(*at, 34, 40, colour, radius=17, line=1.3, ink=darker(SHINGLES[0], 0.4), lip=0, shadow=0)


def paint(plan: Plan, canvas: Canvas, rooms: tuple[Room, ...]) -> None:
    for room in rooms:
        inside, area = Canvas(canvas), area_of(plan, room)
        inside.clip(area)
        _paint_room(inside, area, ROOM_LOOKS[room.kind])
        _furnish(inside, area, ROOM_LOOKS[room.kind], _clear_of_pipes(plan, room))
    edges = Canvas(canvas)
    for room in rooms:
        edges.stroke(area_of(plan, room).corners, 12, closed=True)
    for room in rooms:
        edges.stroke(area_of(plan, room).corners, 7.5, TRIM, closed=True)
    for room in rooms:
        left, _, _, floor = area_of(plan, room)
        if {(room.left - 1, room.bottom), (room.left, room.bottom)} <= plan.board.walkways.deck_at.keys():
            tall = 1.9 * plan.tile_px
            edges.card(left, floor - tall / 2, 12, tall, "#c8955e", radius=2, line=1.4, lip=0, shadow=0)  # a doorway


def _clear_of_pipes(plan: Plan, room: Room) -> float:
    """The x, near a room's middle, at which a lamp can hang."""
    pipes = [column for column, row in plan.board.tiles if row == room.top]

    def merit(column: int) -> float:
        return (column not in pipes) - abs(column - (room.left + room.right) / 2) / 10

    return plan.page_of((max(range(room.left, room.right + 1), key=merit), room.top))[0]


def _furnish(canvas: Canvas, area: Rect, look: RoomLook, lamp_x: float) -> None:
    if look.rug:
        x, y, half = area.centre[0] + _DEPTH_PX / 2, area.bottom - 11, 0.3 * area.width
        canvas.shape(arc(x, y, half, 7), look.rug, 1.5, darker(look.rug, 0.45))
        canvas.stroke(arc(x, y, half - 14, 3.4), 1.5, lighter(look.rug, 0.7), dash=(5, 5))
    if look.shade:
        x, y, floor = lamp_x, area.top + 34, area.bottom - _DEPTH_PX
        beam = [(x - 14, y), (x + 14, y), (x + 66, floor), (x - 66, floor)]
        canvas.fill(beam, faded(LAMPLIGHT, 0.6), to=faded(LAMPLIGHT, 0))
        canvas.stroke([(x, area.top), (x, y - 12)], 1.6)
        canvas.disc(x, y + 1, 5, WHITE, line=1.4)
        canvas.shape(arc(x, y, 18, 15, start=math.pi), look.shade, 1.8, darker(look.shade, 0.55))


def _paint_room(canvas: Canvas, area: Rect, look: RoomLook) -> None:
    left, top, right, bottom = area
    back, skirting = left + _DEPTH_PX, bottom - _DEPTH_PX
    canvas.fill(area.corners, look.wall)
    look.paper(canvas, area)
    canvas.disc(*area.centre, 0.36 * min(area.width, 260), faded(LAMPLIGHT, 0.5), blur=90)
    for side in (left, right):
        canvas.patch(side, area.centre[1], 56, 2 * area.height, faded(darker(look.wall, 0.6), 0.4), blur=80)
    canvas.patch(area.centre[0], skirting - 4, area.width, 8, lighter(look.wall, 0.6))
    canvas.fill(area._replace(bottom=top + 56).corners, faded(PLUM, 0.34), to=faded(PLUM, 0))
    canvas.shape(
        [(left, bottom), (back, skirting), (right + 4, skirting), (right + 4, bottom)],
        look.floor,
        1.5,
        darker(look.floor, 0.45),
    )
    for x in range(int(left), int(right), 40 if look.check else 26):
        if look.check:
            for at, y in ((x, bottom), (x + 30, bottom - 10)):
                canvas.fill([(at, y), (at + 10, y - 10), (at + 30, y - 10), (at + 20, y)], look.check)
        else:
            canvas.stroke([(x, bottom), (x + _DEPTH_PX, skirting)], 1.3, darker(look.floor, 0.2))
    canvas.shape(
        [(left, top), (back, top), (back, skirting), (left, bottom)],
        darker(look.wall, 0.2),
        1.4,
        darker(look.wall, 0.5),
    )
