"""A liquid that has spread along a floor."""

from collections.abc import Iterable
from itertools import groupby

from game.bruce.sim.level.grid import Cell
from game.bruce.view.looks.fluids import Liquid
from game.bruce.view.plan import TILE
from game.stage.colours import lighter
from game.stage.render.canvas import Canvas


def runs_of(cells: Iterable[Cell]) -> list[list[Cell]]:
    """Cells that lie side by side, from left to right."""
    ordered = enumerate(sorted(cells, key=lambda at: at[::-1]))
    return [[at for _, at in run] for _, run in groupby(ordered, lambda item: (item[1][0] - item[0], item[1][1]))]


def slick(canvas: Canvas, run: list[Cell], y: float, look: Liquid) -> None:
    left, right = run[0][0] * TILE + 14, (run[-1][0] + 1) * TILE - 10
    canvas.stroke([(left, y), (right, y)], look.thickness + 4.5, look.ink, wobble=2.4)
    canvas.stroke([(left, y), (right, y)], look.thickness, look.colour, wobble=2.4)
    canvas.stroke([(left + 6, y - 2), (right - 6, y - 2)], 2.8, lighter(look.colour, 0.75), dash=(20, 41), wobble=2.4)
