"""Where a board lies on the page. The basement is drawn in board pixels, `TILE` to a tile, on scaled layers."""

from game.bruce.sim.level.board import Board
from game.bruce.sim.level.grid import Cell
from game.stage.easing import clamp
from game.stage.geometry import Point, Rect
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

TILE = 68
TREAD = 8
"""How far back from a floor's front edge things stand."""
WALL_PX, CEILING_PX = 14, 16

_LEFT, _RIGHT, _FLOOR = 128, 1102, 696
_HIGHEST_CEILING, _LOWEST_CEILING = 114, 136
LARGEST_ROOM = Rect(_LEFT, _HIGHEST_CEILING, _RIGHT, _FLOOR)
_LARGEST_SCALE = 1.3


def centre(at: Cell) -> Point:
    return (at[0] + 0.5) * TILE, (at[1] + 0.5) * TILE


def footing(at: Cell) -> Point:
    """Where something stands, or lies, in a cell."""
    return (at[0] + 0.5) * TILE, (at[1] + 1) * TILE - TREAD


class Plan:
    def __init__(self, board: Board) -> None:
        self.board = board
        width, height = board.width * TILE, board.height * TILE
        self.scale = min((_RIGHT - _LEFT) / width, (_FLOOR - _HIGHEST_CEILING) / height, _LARGEST_SCALE)
        self.left, self.top = (_LEFT + _RIGHT - width * self.scale) / 2, _FLOOR - height * self.scale
        self.room = Rect(_LEFT, round(clamp(self.top, _HIGHEST_CEILING, _LOWEST_CEILING)), _RIGHT, _FLOOR)
        """The basement on the page. It is taller than a low board, whose risers reach up to its ceiling."""
        self.inside = self.area_on_board(self.room)
        self.tile_px = TILE * self.scale
        self.mark_scale = 0.95 / min(self.scale, 0.95)
        """Badges and tags stay large enough to read and to hit on the widest boards."""

    def to_page(self, x: float, y: float) -> Point:
        return self.left + x * self.scale, self.top + y * self.scale

    def to_board(self, x: float, y: float) -> Point:
        return (x - self.left) / self.scale, (y - self.top) / self.scale

    def area_on_board(self, area: Rect) -> Rect:
        return Rect(*self.to_board(area.left, area.top), *self.to_board(area.right, area.bottom))

    def page_of(self, at: Cell) -> Point:
        return self.to_page(*centre(at))

    def hold(self, layer: Layer) -> None:
        """From now on the layer draws in board pixels."""
        layer.place(self.left, self.top, 0, self.scale)

    def canvas(self, parent: Layer) -> Canvas:
        canvas = Canvas(parent)
        self.hold(canvas)
        return canvas
