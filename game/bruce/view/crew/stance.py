"""Where a snapshot's own plumber is drawn: up to the work, back from a blast, and out of the way of what matters."""

import math
from collections.abc import Mapping
from functools import lru_cache
from itertools import product, takewhile
from typing import NamedTuple

from game.bruce.sim.level.grid import Cell
from game.bruce.sim.level.tiles import TileKind
from game.bruce.sim.snapshot import Activity, PlumberState, Snapshot
from game.bruce.view.actor import HEIGHT_PX, HIGH_WORK, LOW_WORK
from game.bruce.view.plan import TILE, footing
from game.bruce.view.plumbing.wear import RUST_SHOWS_FROM
from game.stage.easing import clamp

HEIGHT_TILES = 2.4
MODEL_PX_PER_TILE = HEIGHT_PX / HEIGHT_TILES
SWIMS_ABOVE_TILES = 0.35
ON_THE_MOVE = (Activity.WALK, Activity.CLIMB, Activity.STAIRS, Activity.SLIDE, Activity.WOBBLE, Activity.TIPTOE)
_FURTHEST_STEP_TILES, _KNOCKED_BACK_TILES, _ASIDE_TILES = 1.3, 0.6, (0.5, 0.75, 1, 1.5, 2)
_AT_WORK = (Activity.REPAIR, Activity.TURN_VALVE, Activity.PLUNGE, Activity.SWITCH, Activity.BAFFLED, Activity.JET)
_AT_LEISURE = (Activity.IDLE, Activity.POINT, Activity.SHRUG, Activity.MOP, Activity.CELEBRATE)
_ARM_TILES = 0.3
"""What he holds out moves the middle of what he hides this far ahead of him."""
_COVERS_TILES, _IN_MID_AIR = 1.4, 5
"""How far from a fitting he begins to hide it, and how many hidden fittings are as bad as having no floor."""


class Stance(NamedTuple):
    x: float
    y: float
    """Between his boots, in board pixels."""
    facing: int


class _Room(NamedTuple):
    """The steps from his tile that a plumber may take."""

    at: Cell
    facing: int
    steps: tuple[float, ...]


def facing_of(snapshot: Snapshot) -> int:
    """At work it may differ from the simulation's, which does not care from which side he comes at a job."""
    plumber = snapshot.plumber
    if plumber.target and plumber.activity in (*_AT_WORK, Activity.SOAKED):
        return _facing_for(snapshot, plumber.cell, plumber.target, plumber.facing)
    return plumber.facing


def step_tiles(snapshot: Snapshot) -> float:
    """How far he stands from the middle of his tile."""
    plumber, facing = snapshot.plumber, facing_of(snapshot)
    if plumber.target and plumber.activity in _AT_WORK:
        return _step_up(snapshot, plumber.cell, plumber.target, facing)
    if plumber.target and plumber.activity is Activity.SOAKED:
        step = _step_up(snapshot, plumber.cell, plumber.target, facing)
        further = step - facing * _KNOCKED_BACK_TILES
        return further if _has_floor(snapshot, plumber.cell, further) else step
    return _step_aside(snapshot) if plumber.activity in _AT_LEISURE else 0


def next_stance(snapshot: Snapshot) -> Stance:
    """Where he stands or, while he is on his way to a job, where he will."""
    plumber, walkways = snapshot.plumber, snapshot.board.walkways
    at, facing, step = plumber.cell, facing_of(snapshot), step_tiles(snapshot)
    if plumber.target and plumber.activity in ON_THE_MOVE:
        ticks_left = walkways.ticks_to(plumber.target, snapshot.steam)
        while ticks_left.get(at):
            at, before = walkways.next_step(at, ticks_left, snapshot.steam), at
            facing = at[0] - before[0] or facing
        facing = _facing_for(snapshot, at, plumber.target, facing)
        step = _step_up(snapshot, at, plumber.target, facing)
    x, y = footing(at)
    return Stance(x + step * TILE, y, facing)


def _facing_for(snapshot: Snapshot, at: Cell, target: Cell, arriving: int) -> int:
    """A job in his own column can be done from either side, so he takes the one where he hides less."""
    if target[0] != at[0]:
        return 1 if target[0] > at[0] else -1
    wanted = _worth_seeing(snapshot) | {target: 0}

    def harm(facing: int) -> float:
        step = _step_up(snapshot, at, target, facing)
        return _hidden(wanted, at, step) + _IN_MID_AIR * (not _has_floor(snapshot, at, -facing))

    return min(arriving, -arriving, key=harm)


def _step_up(snapshot: Snapshot, at: Cell, target: Cell, facing: int) -> float:
    """So that his hands meet the work and do not hide it. At the end of a floor he stands closer."""
    reach = (HIGH_WORK if target[1] < at[1] else LOW_WORK)[0] / MODEL_PX_PER_TILE
    step = target[0] - facing * reach - at[0]
    furthest = _FURTHEST_STEP_TILES if _has_floor(snapshot, at, step) else 0.9
    return clamp(step, -furthest, furthest)


def _has_floor(snapshot: Snapshot, at: Cell, step: float) -> bool:
    return (at[0] + round(step), at[1]) in snapshot.board.walkways.deck_at


def _worth_seeing(snapshot: Snapshot) -> dict[Cell, float]:
    """How much it matters that each shows, beside a valve."""
    board, gas = snapshot.board, snapshot.gas
    rusty = (at for at, wear in snapshot.rust.items() if wear >= RUST_SHOWS_FROM)
    controls = (*board.valves, board.boiler, board.pump, *((gas.cock.at, gas.found) if gas else ()))
    troubles = (*(leak.at for leak in snapshot.leaks), *(clog.at for clog in snapshot.clogs))
    return {
        **dict.fromkeys((*board.network.of_kind(TileKind.GAUGE), *rusty), 0.25),
        **dict.fromkeys((*filter(None, controls), *(omen.at for omen in snapshot.omens)), 1),
        **dict.fromkeys(troubles, 2),
    }


def _hidden(wanted: Mapping[Cell, float], at: Cell, step: float) -> float:
    """How much of them he stands in front of. His beanie hides less than the rest of him."""
    return sum(
        worth * (0.5 if at[1] - row == 2 else 1) * max(0, _COVERS_TILES - abs(column - at[0] - step))
        for (column, row), worth in wanted.items()
        if 0 <= at[1] - row <= 2
    )


def _step_aside(snapshot: Snapshot) -> float:
    me = snapshot.plumber
    together = [each for each in snapshot.plumbers if each.cell[1] == me.cell[1] and each.activity not in ON_THE_MOVE]
    rooms = tuple(_room_of(snapshot, each) for each in together)
    return _best_steps(rooms, tuple(_worth_seeing(snapshot).items()))[together.index(me)]


def _room_of(snapshot: Snapshot, plumber: PlumberState) -> _Room:
    (column, row), decks = plumber.cell, snapshot.board.walkways.deck_at
    if plumber.activity not in _AT_LEISURE:
        return _Room(plumber.cell, plumber.facing, (step_tiles(snapshot.seen_by(plumber.who)),))

    def has_floor(step: float) -> bool:
        return all((column + near, row) in decks for near in (0, math.floor(step), math.ceil(step)))

    back, ahead = (
        takewhile(has_floor, [side * tiles for tiles in _ASIDE_TILES]) for side in (-plumber.facing, plumber.facing)
    )
    return _Room(plumber.cell, plumber.facing, (0, *back, *ahead))


@lru_cache(4)
def _best_steps(rooms: tuple[_Room, ...], worths: tuple[tuple[Cell, float], ...]) -> tuple[float, ...]:
    """Two who share a floor take the best pair of places, so that neither is left the one before a valve."""
    wanted = dict(worths)
    harms = [
        {step: _hidden(wanted, at, step + _ARM_TILES * facing) + 0.1 * abs(step) for step in steps}
        for at, facing, steps in rooms
    ]

    def harm(steps: tuple[float, ...]) -> float:
        first, *other = (room.at[0] + step for room, step in zip(rooms, steps, strict=True))
        crowding = sum(2 * max(0, _COVERS_TILES - abs(first - second)) for second in other)
        return crowding + sum(his[step] for his, step in zip(harms, steps, strict=True))

    return min(product(*harms), key=harm)
