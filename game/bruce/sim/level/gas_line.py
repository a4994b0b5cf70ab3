"""Master Plumber's gas line: one thin pipe behind the plumbing, as a level draws it or as it is laid for the level."""

import heapq
import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.bruce.sim.level.grid import Cell, LevelFault, Side, symbols_in
from game.bruce.sim.level.tiles import COPPER, PIPES, Tile, TileKind
from game.bruce.sim.level.walkways import Walkways
from game.core.words import gettext

_KEY = "gas"
_JOINTS_APART = 2
"""In tiles, so that the canary and a dropped wrench each pick out one."""
_COST_BEHIND_A_PIPE, _COST_BEHIND_A_FITTING = 6, 30
_COST_OUT_OF_REACH, _COST_OF_A_BEND, _COST_UNDERFOOT = 5, 4, 1
_ENTRY_ROWS = 4
_ENOUGH_JOINTS = 5


@dataclass(frozen=True)
class GasLine:
    cells: tuple[Cell, ...]
    """From the side wall that it comes through."""
    cock: Cell
    joints: tuple[Cell, ...]
    """Where it can leak: beyond the cock, within reach, and clear of the plumbing."""


def drawn_gas_line(
    drawing: str, tiles: Mapping[Cell, Tile], walkways: Walkways, width: int, height: int
) -> GasLine | None:
    symbols = symbols_in(_KEY, drawing, f"MV{COPPER}-|+", width, height)
    if not symbols:
        return None
    mains, cocks = ([at for at in symbols if symbols[at] == letter] for letter in "MV")
    if len(mains) != 1 or len(cocks) != 1 or mains[0][0] not in (0, width - 1):
        raise LevelFault(_KEY, gettext("needs one main, M, in the first or last column, and one cock, V"))
    cells = list(mains)
    while onward := [side.of(cells[-1]) for side in Side if side.of(cells[-1]) in symbols.keys() - cells]:
        if onward[1:]:
            raise LevelFault(_KEY, gettext("the gas line must not branch or touch itself"), cells[-1])
        cells += onward
    if strays := [at for at in symbols if at not in cells]:
        raise LevelFault(_KEY, gettext("this is not joined to the gas main"), strays[0])
    if cocks[0] in tiles:
        raise LevelFault(_KEY, gettext("the cock must not be behind the plumbing"), cocks[0])
    usable = [at for at in cells if at not in tiles and walkways.spots(at)]
    line = _with_joints(cells, cocks[0], usable)
    if not line.joints:
        cause = gettext("beyond its cock, the gas line needs a tile that Bruce can reach, clear of the plumbing")
        raise LevelFault(_KEY, cause, cocks[0])
    return line


def laid_gas_line(
    tiles: Mapping[Cell, Tile], walkways: Walkways, start: Cell, width: int, height: int
) -> GasLine | None:
    """From low on a side wall to the ceiling across the room. Of the ways in, the cheapest that gives enough joints."""
    region = set(walkways.region(start))
    grid = [(column, row) for column in range(width) for row in range(height)]
    in_reach = {at for at in grid if not region.isdisjoint(walkways.spots(at))}
    costs = {at: _cost_of(tiles.get(at), at in in_reach, at in walkways.steps) for at in grid}
    tappable = [at for at, tile in tiles.items() if tile.kind in (TileKind.VALVE, TileKind.BOILER, TileKind.PUMP)]
    lines: list[tuple[int, int, int, GasLine]] = []
    for wall, row in itertools.product((0, width - 1), range(max(0, height - _ENTRY_ROWS), height)):
        ends = {(column, 0) for column in range(width) if abs(column - wall) >= width * 2 // 3}
        cost, cells = _cheapest_way((wall, row), Side.LEFT if wall else Side.RIGHT, ends, costs)
        usable = [at for at in cells[1:-1] if at not in tiles and at in in_reach]
        clear = (at for at in usable if at not in walkways.ladders and all(_apart(at, other) for other in tappable))
        if (cock := next(clear, None)) and (line := _with_joints(cells, cock, usable)).joints:
            lines.append((-min(len(line.joints), _ENOUGH_JOINTS), cost, len(lines), line))
    return min(lines)[-1] if lines else None


def _cost_of(tile: Tile | None, in_reach: bool, underfoot: bool) -> int:
    hidden = 0 if tile is None else _COST_BEHIND_A_PIPE if tile.kind in PIPES else _COST_BEHIND_A_FITTING
    return 1 + hidden + _COST_OUT_OF_REACH * (not in_reach) + _COST_UNDERFOOT * underfoot


def _cheapest_way(entry: Cell, heading: Side, ends: set[Cell], costs: Mapping[Cell, int]) -> tuple[int, list[Cell]]:
    frontier = [(costs[entry], [entry], heading.value)]
    settled = set()
    while True:
        so_far, way, step = heapq.heappop(frontier)
        if way[-1] in ends:
            return so_far, way
        if (way[-1], step) not in settled:
            settled.add((way[-1], step))
            for side in (heading, Side.UP):
                if (onward := side.of(way[-1])) in costs:
                    cost = costs[onward] + _COST_OF_A_BEND * (side.value != step)
                    heapq.heappush(frontier, (so_far + cost, [*way, onward], side.value))


def _with_joints(cells: Sequence[Cell], cock: Cell, usable: Sequence[Cell]) -> GasLine:
    spaced = [cock]
    for at in cells[cells.index(cock) :]:
        if at in usable and _apart(at, spaced[-1]):
            spaced.append(at)
    return GasLine(tuple(cells), cock, tuple(spaced[1:]))


def _apart(one: Cell, other: Cell) -> bool:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) >= _JOINTS_APART
