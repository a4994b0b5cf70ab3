"""Where a snapshot's own plumber is drawn: up to the work, back from a blast, and out of the way of what matters."""

from typing import NamedTuple

from game.bruce.sim.level.grid import Cell
from game.bruce.sim.level.tiles import TileKind
from game.bruce.sim.snapshot import Activity, Snapshot
from game.bruce.view.actor import HEIGHT_PX, HIGH_WORK, LOW_WORK
from game.bruce.view.plan import TILE, footing
from game.stage.easing import clamp

HEIGHT_TILES = 1.8
MODEL_PX_PER_TILE = HEIGHT_PX / HEIGHT_TILES
SWIMS_ABOVE_TILES = 0.35
ON_THE_MOVE = (Activity.WALK, Activity.CLIMB, Activity.STAIRS, Activity.SLIDE, Activity.WOBBLE, Activity.TIPTOE)
_FURTHEST_STEP_TILES, _KNOCKED_BACK_TILES, _ASIDE_TILES = 0.9, 0.6, 1.0
_AT_WORK = (Activity.REPAIR, Activity.TURN_VALVE, Activity.PLUNGE, Activity.SWITCH, Activity.BAFFLED, Activity.JET)
_AT_LEISURE = (Activity.IDLE, Activity.POINT, Activity.SHRUG, Activity.MOP, Activity.CELEBRATE)


class Stance(NamedTuple):
    x: float
    y: float
    """Between his boots, in board pixels."""
    facing: int


def step_tiles(snapshot: Snapshot) -> float:
    """How far he stands from the middle of his tile."""
    plumber = snapshot.plumber
    if plumber.target and plumber.activity in _AT_WORK:
        return _step_up(plumber.cell, plumber.target, plumber.facing)
    if plumber.target and plumber.activity is Activity.SOAKED:
        room_behind = (plumber.cell[0] - plumber.facing, plumber.cell[1]) in snapshot.board.walkways.deck_at
        return (
            _step_up(plumber.cell, plumber.target, plumber.facing) - plumber.facing * _KNOCKED_BACK_TILES * room_behind
        )
    return _step_aside(snapshot) if plumber.activity in _AT_LEISURE else 0


def next_stance(snapshot: Snapshot) -> Stance:
    """Where he stands or, while he is on his way to a job, where he will."""
    plumber, walkways = snapshot.plumber, snapshot.board.walkways
    at, facing, step = plumber.cell, plumber.facing, step_tiles(snapshot)
    if plumber.target and plumber.activity in ON_THE_MOVE:
        ticks_left = walkways.ticks_to(plumber.target, snapshot.steam)
        while ticks_left.get(at):
            at, before = walkways.next_step(at, ticks_left, snapshot.steam), at
            facing = at[0] - before[0] or facing
        facing = int(clamp(plumber.target[0] - at[0], -1, 1)) or facing
        step = _step_up(at, plumber.target, facing)
    x, y = footing(at)
    return Stance(x + step * TILE, y, facing)


def _step_up(at: Cell, target: Cell, facing: int) -> float:
    """So that his hands meet the work and do not hide it."""
    reach = (HIGH_WORK if target[1] < at[1] else LOW_WORK)[0] / MODEL_PX_PER_TILE
    return clamp(target[0] - facing * reach - at[0], -_FURTHEST_STEP_TILES, _FURTHEST_STEP_TILES)


def _step_aside(snapshot: Snapshot) -> float:
    plumber, board = snapshot.plumber, snapshot.board
    column, row = plumber.cell
    troubles = (*(leak.at for leak in snapshot.leaks), *(clog.at for clog in snapshot.clogs))
    wanted = {*board.valves, board.boiler, board.pump, *troubles, *board.network.of_kind(TileKind.GAUGE)}
    wanted |= {snapshot.gas.cock.at, snapshot.gas.found} if snapshot.gas else set()
    partner, taken = snapshot.partner, None
    if (
        partner
        and partner.cell[1] == row
        and partner.activity not in ON_THE_MOVE
        and (plumber.who or partner.activity not in _AT_LEISURE)
    ):
        taken = partner.cell[0] + step_tiles(snapshot.seen_by(partner.who))

    def hides(side: int) -> float:
        crowding = 0 if taken is None else 2 * max(0, 1 - abs(column + side * _ASIDE_TILES - taken))
        return crowding + (not wanted.isdisjoint(((column + side, row), (column + side, row - 1))))

    deck_at = board.walkways.deck_at
    sides = [side for side in (0, -plumber.facing, plumber.facing) if (column + side, row) in deck_at]
    if taken is not None:  # with a partner in the way, the nearest clear place may be one further
        sides += [2 * side for side in sides if side and (column + 2 * side, row) in deck_at]
    return _ASIDE_TILES * min(sides, key=hides) if 0 in sides else 0
