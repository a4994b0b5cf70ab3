"""Where Bruce is drawn: up to his work, back from a blast, and out of the way of what a player must see."""

from typing import NamedTuple

from game.bruce.sim.level.grid import Cell
from game.bruce.sim.level.tiles import TileKind
from game.bruce.sim.snapshot import Activity, Snapshot
from game.bruce.view.actor import HEIGHT_PX, HIGH_WORK, LOW_WORK
from game.bruce.view.plan import TILE, footing
from game.stage.easing import clamp

HEIGHT_TILES = 1.8
MODEL_PX_PER_TILE = HEIGHT_PX / HEIGHT_TILES
_FURTHEST_STEP_TILES, _KNOCKED_BACK_TILES, _ASIDE_TILES = 0.9, 0.6, 1.0
_AT_WORK = (Activity.REPAIR, Activity.TURN_VALVE, Activity.PLUNGE, Activity.SWITCH, Activity.BAFFLED)
_AT_LEISURE = (Activity.IDLE, Activity.POINT, Activity.SHRUG, Activity.MOP)
_ON_THE_MOVE = (Activity.WALK, Activity.CLIMB, Activity.SLIDE, Activity.WOBBLE, Activity.TIPTOE)


class Stance(NamedTuple):
    x: float
    y: float
    """Between his boots, in board pixels."""
    facing: int


def step_tiles(snapshot: Snapshot) -> float:
    """How far he stands from the middle of his tile."""
    bruce = snapshot.bruce
    if bruce.target and bruce.activity in _AT_WORK:
        return _step_up(bruce.cell, bruce.target, bruce.facing)
    if bruce.target and bruce.activity is Activity.SOAKED:
        room_behind = (bruce.cell[0] - bruce.facing, bruce.cell[1]) in snapshot.board.walkways.deck_at
        return _step_up(bruce.cell, bruce.target, bruce.facing) - bruce.facing * _KNOCKED_BACK_TILES * room_behind
    return _step_aside(snapshot) if bruce.activity in _AT_LEISURE else 0


def next_stance(snapshot: Snapshot) -> Stance:
    """Where he stands or, while he is on his way to a job, where he will."""
    bruce, walkways = snapshot.bruce, snapshot.board.walkways
    at, facing, step = bruce.cell, bruce.facing, step_tiles(snapshot)
    if bruce.target and bruce.activity in _ON_THE_MOVE:
        ticks_left = walkways.ticks_to(bruce.target, snapshot.steam)
        while ticks_left.get(at):
            at, before = walkways.next_step(at, ticks_left, snapshot.steam), at
            facing = at[0] - before[0] or facing
        facing = int(clamp(bruce.target[0] - at[0], -1, 1)) or facing
        step = _step_up(at, bruce.target, facing)
    x, y = footing(at)
    return Stance(x + step * TILE, y, facing)


def _step_up(at: Cell, target: Cell, facing: int) -> float:
    """So that his hands meet the work and do not hide it."""
    reach = (HIGH_WORK if target[1] < at[1] else LOW_WORK)[0] / MODEL_PX_PER_TILE
    return clamp(target[0] - facing * reach - at[0], -_FURTHEST_STEP_TILES, _FURTHEST_STEP_TILES)


def _step_aside(snapshot: Snapshot) -> float:
    bruce, board = snapshot.bruce, snapshot.board
    column, row = bruce.cell
    troubles = (*(leak.at for leak in snapshot.leaks), *(clog.at for clog in snapshot.clogs))
    wanted = {*board.valves, board.boiler, board.pump, *troubles}

    def hides(side: int) -> bool:
        behind = ((column + side, row), (column + side, row - 1))
        return any(at in wanted or board.tiles[at].kind is TileKind.GAUGE for at in behind if at in board.tiles)

    sides = [side for side in (0, -bruce.facing, bruce.facing) if (column + side, row) in board.walkways.deck_at]
    return _ASIDE_TILES * min(sides, key=hides) if 0 in sides else 0
