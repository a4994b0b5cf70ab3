"""What a tap or a dropped tool means. Positions are in tiles from the board's top left corner."""

import math
from collections.abc import Iterator

from game.bruce.sim.commands import Job, RestartPump, SetBoiler, SetValve, Tool, UseTool
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.plumber.job_queue import undoes
from game.bruce.sim.ruleset import tuning
from game.bruce.sim.snapshot import Pool, Snapshot, Valve
from game.core.clock import ticks_in

DROP_REACH = 2.0
TAP_REACH = 1.0
_SUITED_LEAD = 1.25
"""How many tiles nearer another problem must be, to win over the one that suits the tool."""
_ON_THE_TILE = 0.6
_SHEET_DEPTH = 0.06
"""From this depth in tiles, puddles have joined into one sheet across the floor."""
_MASHING_TICKS = ticks_in(0.8)


def targets(snapshot: Snapshot, tool: Tool) -> tuple[Cell, ...]:
    """What this tool is right for: these glow during a drag. Mess is named by the cell above it."""
    if tool is Tool.WRENCH:
        return tuple(leak.at for leak in snapshot.leaks)
    if tool is Tool.PLUNGER:
        return tuple(clog.at for clog in snapshot.clogs)
    return tuple(dict.fromkeys((*snapshot.grease, *(at for pool in snapshot.pools for at in wet_cells(pool)))))


def wet_cells(pool: Pool) -> list[Cell]:
    deck = pool.deck
    if pool.water_l < tuning().fluids.puddle_l and not pool.sewage_l:
        return []
    if pool.depth >= _SHEET_DEPTH:
        return [(column, deck.row) for column in range(deck.left, deck.right + 1)]
    brown = range(math.floor(pool.brown[0]), math.ceil(pool.brown[1])) if pool.brown else ()
    return [(column, deck.row) for column in sorted({*pool.puddles, *brown})]


def drop(snapshot: Snapshot, tool: Tool, x: float, y: float) -> UseTool | None:
    """The tool on the nearest problem within two tiles, right for it or not."""
    near = []
    for needed in Tool:
        for at in targets(snapshot, needed):
            away = _tiles_between(at, x, y)
            if away <= DROP_REACH:
                # A flood is near everything, and must not draw a wrench away from a leak.
                near.append((needed is Tool.MOP and tool is not Tool.MOP, away - _SUITED_LEAD * (needed is tool), at))
    return UseTool(tool, min(near)[2]) if near else None


def tap(snapshot: Snapshot, x: float, y: float, tool: Tool | None = None) -> Job | None:
    """A valve, boiler or pump within a tile, or else a drop of the tool in hand."""
    control = min(_controls(snapshot), key=lambda job: _tiles_between(job.at, x, y), default=None)
    use = drop(snapshot, tool, x, y) if tool else None
    if control is None or (away := _tiles_between(control.at, x, y)) > TAP_REACH:
        return use
    if use is None or away <= _ON_THE_TILE:
        return control
    suits = use.at in targets(snapshot, use.tool)
    return use if _tiles_between(use.at, x, y) - _SUITED_LEAD * suits < away else control


def _controls(snapshot: Snapshot) -> Iterator[Job]:
    for valve in snapshot.valves:
        yield SetValve(valve.at, open=_tap_opens(snapshot, valve))
    if boiler := snapshot.boiler:
        yield SetBoiler(boiler.at, on=boiler.on if _just_now(snapshot, boiler.switched_tick) else not boiler.on)
    if snapshot.pump and not snapshot.pump.running:
        yield RestartPump(snapshot.pump.at)


def _tap_opens(snapshot: Snapshot, valve: Valve) -> bool:
    """Taps that keep coming as the handle stops still count once, and a tap after the wrench means "then reopen"."""
    reopen, network = SetValve(valve.at, open=True), snapshot.board.network
    if snapshot.running == SetValve(valve.at, open=False):
        return undoes(network, reopen, snapshot.waiting)
    if _just_now(snapshot, valve.turned_tick):
        return valve.open or undoes(network, reopen, snapshot.running)
    return not valve.open


def _just_now(snapshot: Snapshot, tick: int | None) -> bool:
    return tick is not None and snapshot.tick - tick < _MASHING_TICKS


def _tiles_between(at: Cell, x: float, y: float) -> float:
    """From the middle of the cell, as a square measures it, with a little of the true distance to settle ties."""
    across, down = abs(at[0] + 0.5 - x), abs(at[1] + 0.5 - y)
    return max(across, down) + min(across, down) / 100
