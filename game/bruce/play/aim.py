"""What a tap or a dropped tool means. Positions are in tiles from the board's top left corner.

Pass `snapshot.seen_by(who)`, and the job comes back as that player's.
"""

import math
from collections.abc import Iterator

from game.bruce.sim.commands import Job, RestartPump, SetBoiler, SetValve, Tool, UseTool
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.plumber.job_queue import undoes
from game.bruce.sim.plumber.tools import TOOLS
from game.bruce.sim.snapshot import Snapshot, Valve
from game.core.clock import ticks_in

DROP_REACH = 2.0
TAP_REACH = 1.0
_SUITED_LEAD = 1.25
"""How many tiles nearer another problem must be, to win over the one that suits the tool."""
_ON_THE_TILE = 0.6
_SQUARELY = 0.45
_PLUMBER_HALF_WIDTH, _PLUMBER_HEIGHT = 0.5, 1.6
_MASHING_TICKS = ticks_in(0.8)


def targets(snapshot: Snapshot, tool: Tool) -> tuple[Cell, ...]:
    """What this tool is right for: these glow during a drag. Mess is named by the cell above it."""
    return tuple(dict.fromkeys(TOOLS[tool].targets(snapshot))) if tool in snapshot.tools else ()


def drop(snapshot: Snapshot, tool: Tool, x: float, y: float) -> UseTool | None:
    """The tool on the nearest problem within two tiles, right for it or not."""
    near = []
    taken = snapshot.partner.jobs if snapshot.partner else ()
    for needed in snapshot.tools:
        on_floors = TOOLS[needed].gives_way
        # All of a deep flood is the mop's, however far above the floor it is touched.
        depth_y = snapshot.board.height - 0.5 if on_floors and needed is tool and y > snapshot.water_line else y
        for at in targets(snapshot, needed):
            away = min(_tiles_between(at, x, y), _tiles_between(at, x, depth_y))
            if away <= DROP_REACH and not (on_floors and UseTool(needed, at) in taken):
                # A flood is near everything, and must not draw a wrench away from a leak.
                near.append((on_floors and needed is not tool, away - _SUITED_LEAD * (needed is tool), at))
    return UseTool(tool, min(near)[2], who=snapshot.viewer) if near else None


def tap(snapshot: Snapshot, x: float, y: float, tool: Tool | None = None, *, poking: bool | None = None) -> Job | None:
    """A valve, boiler or pump within a tile, or else a drop of the tool in hand.

    A tap on a plumber is a poke, and so is one on a tenant or a toy, which a caller that draws them says with `poking`.
    A poke is no order unless it is squarely on a valve.
    """
    control = min(_controls(snapshot), key=lambda job: _tiles_between(job.at, x, y), default=None)
    control = control and control.by(snapshot.viewer)
    away = _tiles_between(control.at, x, y) if control else math.inf
    if plumber_at(snapshot, x, y) is not None if poking is None else poking:
        return control if isinstance(control, SetValve) and away <= _SQUARELY else None
    use = drop(snapshot, tool, x, y) if tool else None
    if away > TAP_REACH:
        return use
    if use is None or away <= _ON_THE_TILE:
        return control
    suits = use.at in targets(snapshot, use.tool)
    return use if _tiles_between(use.at, x, y) - _SUITED_LEAD * suits < away else control


def plumber_at(snapshot: Snapshot, x: float, y: float) -> int | None:
    """Who stands there, if anybody."""
    for plumber in snapshot.plumbers:
        if abs(x - plumber.x) <= _PLUMBER_HALF_WIDTH and 0 <= plumber.y - y <= _PLUMBER_HEIGHT:
            return plumber.who
    return None


def _controls(snapshot: Snapshot) -> Iterator[Job]:
    for valve in snapshot.all_valves:
        yield SetValve(valve.at, open=_tap_opens(snapshot, valve))
    if boiler := snapshot.boiler:
        yield SetBoiler(boiler.at, on=boiler.on if _just_now(snapshot, boiler.switched_tick) else not boiler.on)
    if snapshot.pump and not snapshot.pump.running:
        yield RestartPump(snapshot.pump.at)


def _tap_opens(snapshot: Snapshot, valve: Valve) -> bool:
    """Taps that keep coming as the handle stops still count once, and a tap after the wrench means "then reopen"."""
    reopen, gas = SetValve(valve.at, open=True), snapshot.gas.line if snapshot.gas else None
    if snapshot.running == SetValve(valve.at, open=False):
        return undoes(snapshot.board, gas, reopen, snapshot.waiting)
    if _just_now(snapshot, valve.turned_tick):
        return valve.open or undoes(snapshot.board, gas, reopen, snapshot.running)
    return not valve.open


def _just_now(snapshot: Snapshot, tick: int | None) -> bool:
    return tick is not None and snapshot.tick - tick < _MASHING_TICKS


def _tiles_between(at: Cell, x: float, y: float) -> float:
    """From the middle of the cell, as a square measures it, with a little of the true distance to settle ties."""
    across, down = abs(at[0] + 0.5 - x), abs(at[1] + 0.5 - y)
    return max(across, down) + min(across, down) / 100
