"""The pipes as pieces of model: long straights, bends and branches, with a collar over some of the seams."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from game.bruce.sim.level.board import Board
from game.bruce.sim.level.grid import Cell, Side
from game.bruce.sim.level.tiles import PIPES, Tile, TileKind
from game.bruce.view.palette import CREAM, IRON
from game.bruce.view.plan import CEILING_PX, TILE, TREAD, WALL_PX, Plan, centre, footing
from game.stage.colours import CLEAR, INK, faded
from game.stage.geometry import PAGE, Point, Rect, arc
from game.stage.render.baked import Baked
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

HALF = TILE / 2
BEND_RADIUS = 24
BULKY = (TileKind.BOILER, TileKind.TRAP, TileKind.PUMP)
"""These stand in front of the pipes that meet them."""
_LENGTHS = (TileKind.STRAIGHT, TileKind.RISER, TileKind.MAIN, TileKind.STACK)
_CLOCKWISE = (Side.RIGHT, Side.DOWN, Side.LEFT, Side.UP)
_PIPE_Z, _COLLAR_Z = 40, 20
_STRAIGHT_PX, _CAP_PX = 50, 23
_FURTHEST_PX = 2000
"""Beyond the page, in the widest or tallest window."""


@dataclass(frozen=True)
class PipePiece:
    model: str
    place: Point
    angle: float
    cells: tuple[Cell, ...]
    stretch: float = 1
    z: float = _PIPE_Z

    def draw(self, canvas: Canvas, tint: str = CLEAR) -> None:
        name = f"bruce/{self.model}"
        canvas.model(name, *self.place, z=self.z, angle=self.angle, scale=self.stretch, scale_y=1, line=3, tint=tint)


def upright(tile: Tile) -> bool:
    return Side.UP in tile.sides and Side.DOWN in tile.sides


def end_of(plan: Plan, at: Cell, side: Side, view: Rect) -> Point:
    """Where a tile's pipe ends on one side: at its edge or, if it leaves the board, at the ceiling or out of view."""
    x, y = centre(at)
    if side.of(at) in plan.board.tiles:
        return x + side.value[0] * HALF, y + side.value[1] * HALF
    beyond = view.grown(TILE)
    ends = {Side.LEFT: (beyond.left, y), Side.RIGHT: (beyond.right, y), Side.DOWN: (x, beyond.bottom)}
    return ends.get(side, (x, plan.inside.top))


def bend(at: Cell, first: Side, second: Side) -> list[Point]:
    """The curve in an elbow, from one side to the other."""
    (x, y), (ax, ay), (bx, by) = centre(at), first.value, second.value
    pivot = x + (ax + bx) * BEND_RADIUS, y + (ay + by) * BEND_RADIUS
    start = math.atan2(-by, -bx)
    return arc(*pivot, BEND_RADIUS, start=start, end=start + math.remainder(math.atan2(-ay, -ax) - start, math.tau))


def _is_stack(board: Board, tile: Tile) -> bool:
    stacked = board.tiles[Side.DOWN.of(tile.at)] if tile.kind is TileKind.RISER else tile
    return stacked.kind is TileKind.STACK


def _run_of(board: Board, tile: Tile) -> tuple[str, Side] | None:
    """The model and the way of the straight run that a tile is part of."""
    if _is_stack(board, tile) and upright(tile):
        return "stack", Side.DOWN
    if tile.kind in _LENGTHS and len(tile.sides) == 2 and tile.sides[0] is tile.sides[1].opposite:
        return f"{_metal(tile)}-straight", Side.DOWN if upright(tile) else Side.RIGHT
    return None


def _metal(tile: Tile) -> str:
    return "iron" if tile.iron else "copper"


def _straight(model: str, start: Point, end: Point, cells: tuple[Cell, ...], z: float = _PIPE_Z) -> PipePiece:
    middle, angle = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2), 0 if start[1] == end[1] else -math.pi / 2
    return PipePiece(model, middle, angle, cells, math.dist(start, end) / TILE, z)


def _turn(sides: tuple[Side, ...]) -> float:
    """Elbows and tees are modelled with their first arm to the right, and the others clockwise from it."""
    first = next(
        (index for index, side in enumerate(_CLOCKWISE) if _CLOCKWISE[index - 1] not in sides and side in sides), 0
    )
    return first * math.pi / 2


def pieces(plan: Plan, view: Rect) -> Iterator[PipePiece]:
    board = plan.board
    runs = {at: _run_of(board, tile) for at, tile in board.tiles.items()}
    for at, tile in board.tiles.items():
        run, bare_sides = runs[at], tile.sides
        if run:
            model, way = run
            bare_sides = tuple(side for side in tile.sides if side not in (way, way.opposite))
            if runs.get(way.opposite.of(at)) != run:
                cells = [at]
                while runs.get(way.of(cells[-1])) == run:
                    cells.append(way.of(cells[-1]))
                ends = end_of(plan, at, way.opposite, view), end_of(plan, cells[-1], way, view)
                yield _straight(model, *ends, tuple(cells))
        elif tile.kind in (TileKind.ELBOW, TileKind.TEE, TileKind.CROSS):
            bare_sides = ()
            yield PipePiece(f"{_metal(tile)}-{tile.kind}", centre(at), _turn(tile.sides), (at,))
        if tile.kind is TileKind.STACK and Side.UP not in tile.sides:  # it ends in a cap, above its last branch
            x, y = centre(at)
            yield _straight("stack", (x, y - _CAP_PX), end_of(plan, at, Side.DOWN, view), (at,))
            yield PipePiece("stack-hub", (x, y - _CAP_PX), -math.pi / 2, (at,), z=_COLLAR_Z)
            bare_sides = tuple(side for side in bare_sides if side is not Side.DOWN)
        for side in bare_sides:
            model = "stack" if tile.kind is TileKind.STACK and not side.value[0] else f"{_metal(tile)}-straight"
            behind = _PIPE_Z + 6 * (model != "stack")
            yield _straight(
                model, centre(at), end_of(plan, at, side, view), () if tile.kind is TileKind.VALVE else (at,), behind
            )
    for (at, side), model in collars(board).items():
        yield PipePiece(
            model, end_of(plan, at, side, view), -math.pi / 2 * (side is Side.DOWN), (at, side.of(at)), z=_COLLAR_Z
        )


def _seams(board: Board) -> Iterator[tuple[Cell, Side]]:
    """Where two pieces meet, as the right or lower edge of a tile. A stack has one at every other tile."""
    for at, tile in board.tiles.items():
        for side in (Side.RIGHT, Side.DOWN):
            if side in tile.sides and (other := board.tiles.get(side.of(at))):
                run, stacked = _run_of(board, tile), _is_stack(board, tile) and side is Side.DOWN
                if not run or run != _run_of(board, other) or run[1] is not side or (stacked and at[1] % 2):
                    yield at, side


def collars(board: Board) -> dict[tuple[Cell, Side], str]:
    """The seams that have one. They are kept few and apart, so that a healthy pipe is one calm line."""
    found: dict[tuple[Cell, Side], str] = {}
    for at, side in _seams(board):
        pair = board.tiles[at], board.tiles[side.of(at)]
        plain = all(tile.kind in (*PIPES, TileKind.RISER, TileKind.MAIN) for tile in pair)
        apart = all(math.dist(at, other) > 2 for other, _ in found)
        if side is Side.DOWN and any(_is_stack(board, tile) for tile in pair):
            found[at, side] = "stack-hub"
        elif pair[0].iron != pair[1].iron or (plain and apart and any(_run_of(board, tile) for tile in pair)):
            found[at, side] = "hub" if pair[0].iron else "collar"
    return found


def paint_shadow(plan: Plan, canvas: Canvas, colour: str, wider: float = 0) -> None:
    for at, tile in plan.board.tiles.items():
        ends = [end_of(plan, at, side, plan.inside) for side in tile.sides]
        if tile.kind is TileKind.ELBOW:
            canvas.ribbon([ends[0], *bend(at, *tile.sides), ends[1]], 32 + wider, colour)
            continue
        for side, end in zip(tile.sides, ends, strict=True):
            wide = _is_stack(plan.board, tile) and not side.value[0]
            canvas.ribbon([centre(at), end], (50 if wide else 32) + wider, colour)


def build(parent: Layer, plan: Plan) -> None:
    """Bakes the pipes, with a pale edge that lifts them off any wall. The flood rises behind them."""
    board, far = plan.board, plan.area_on_board(PAGE.grown(_FURTHEST_PX))
    areas = [Rect.around(*centre(at), *_room_for(tile)) for at, tile in board.tiles.items()]
    for at, tile in board.tiles.items():
        for x, y in (end_of(plan, at, side, far) for side in tile.sides if side.of(at) not in board.tiles):
            middle = centre(at)
            areas.append(Rect(min(x, middle[0]), min(y, middle[1]), max(x, middle[0]), max(y, middle[1])).grown(HALF))
    areas.append(far._replace(top=board.height * TILE))
    pieces = [Rect(*plan.to_page(*area[:2]), *plan.to_page(*area[2:])) for area in areas]
    Baked(
        parent,
        lambda canvas, area: _paint(plan, plan.canvas(canvas), plan.area_on_board(area)),
        opaque=False,
        pieces=pieces,
    )


def _room_for(tile: Tile) -> tuple[float, float]:
    """A straight length leaves the rest of its tile clear."""
    if tile.kind is not TileKind.STRAIGHT:
        return TILE, TILE
    return (_STRAIGHT_PX, TILE) if upright(tile) else (TILE, _STRAIGHT_PX)


def _paint(plan: Plan, parent: Canvas, view: Rect) -> None:
    board, edge, canvas = plan.board, Canvas(parent), Canvas(parent)
    edge.clip(plan.inside)
    for wider in (14, 10, 6):
        paint_shadow(plan, edge, faded(CREAM, 0.07), wider)
    for drain in board.floor_drains:
        (x, y), below = footing(drain), board.height * TILE + 13 / plan.scale
        outfall = [(centre(board.pump)[0], below), footing(board.pump)] if board.pump else [(x, view.bottom + TILE)]
        for width, colour in ((16, INK), (10.5, IRON)):
            canvas.stroke([(x, y + TREAD), (x, below), *outfall], width, colour)
    for piece in pieces(plan, view):
        piece.draw(canvas)
    for at, tile in board.tiles.items():
        x, y = centre(at)
        if tile.kind is TileKind.VALVE:
            canvas.model("bruce/valve", x, y, z=30, angle=math.pi / 2 * upright(tile))
        elif tile.kind is TileKind.DRAIN:
            canvas.model("bruce/drain", x, y + HALF - 11 / plan.scale, line=2.4)


def openings(plan: Plan) -> Iterator[tuple[str, Point, float]]:
    """The model, place and angle of each sleeve where a pipe passes through the wall or the ceiling."""
    for at, tile in plan.board.tiles.items():
        x, y = centre(at)
        if tile.kind is TileKind.MAIN:
            yield "main", (plan.inside.left - WALL_PX / 2 if at[0] == 0 else plan.inside.right + WALL_PX / 2, y), 0
        elif tile.kind is TileKind.FIXTURE:
            yield "hub" if tile.iron else "collar", (x, y), -math.pi / 2 * (not tile.sides[0].value[0])
        elif tile.kind is TileKind.RISER:
            model = "stack-hub" if _is_stack(plan.board, tile) else "hub" if tile.iron else "riser"
            yield model, (x, plan.inside.top - CEILING_PX / 3), -math.pi / 2 * tile.iron
