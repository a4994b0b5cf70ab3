"""The planner's guesses at how long things take and how much they matter. Harm is in litres a second."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from game.bruce.sim.commands import Job, SetValve, Tool, UseTool
from game.bruce.sim.fluids.kinds import Fluid
from game.bruce.sim.level.board import Severity
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.level.walkways import NO_STEAM
from game.bruce.sim.snapshot import Grievance, Leak, Snapshot
from game.core.clock import TICK_S

SEWAGE_HARM = 4.0
_FORESIGHT_S = 30


class Option(NamedTuple):
    urgency: float
    job: Job
    cut: tuple[Cell, ...] = ()
    """Every valve that shutting this one commits him to."""


def partners_leaks(now: Snapshot) -> list[Cell]:
    """The leaks that the partner is plainly seeing to: by the wrench, or by shutting one of their valves."""
    cuts = now.board.network.cuts
    match now.partner and now.partner.running:
        case UseTool(Tool.WRENCH, at):
            return [leak.at for leak in now.leaks if leak.at == at and not leak.live]
        case SetValve(valve, open=False):
            live = (leak.at for leak in now.leaks if leak.live)
            return [at for at in live if any(valve in kindest for kindest in cuts(at, now.shut)[:1])]
    return []


def seconds_left(now: Snapshot) -> float:
    return (now.length_ticks - now.tick) * TICK_S if now.length_ticks else math.inf


def harm_of(now: Snapshot, leak: Leak) -> float:
    """Its flow, and part of the next pip's if that is coming soon."""
    rules = now.board.rules.leaks
    flow, worse = (rules.flow_lps[min(pips, Severity.BURST) - 1] for pips in (leak.severity, leak.severity + 1))
    ahead = min(_FORESIGHT_S, seconds_left(now)) / rules.pressed_escalation_s
    flow += (worse - flow) * max(0, leak.escalation + ahead - 1) / 2
    if now.board.tiles[leak.at].iron:
        flow *= rules.waste_flow_share
    return flow * now.board.rules.fluids.sewage_weight + SEWAGE_HARM if leak.fluid is Fluid.SEWAGE else flow


def tour(now: Snapshot, start: Cell, stops: Iterable[Cell]) -> tuple[float, Cell]:
    """The seconds spent walking to each stop, nearest first and with the steam gone, and where he ends up."""
    walkways, left, ticks = now.board.walkways, list(stops), 0.0
    while left:
        away, stop = min((walkways.ticks_to(stop, NO_STEAM).get(start, math.inf), stop) for stop in left)
        left.remove(stop)
        ticks += away
        if away < math.inf:
            back = walkways.ticks_to(start, NO_STEAM)
            start = min(walkways.spots(stop), key=lambda spot: back.get(spot, math.inf)) if away else start
    return ticks * TICK_S, start


def mending_s(now: Snapshot, start: Cell, leaks: list[Leak], valves: Iterable[Cell]) -> float:
    """To mend some leaks that are still, and reopen their valves."""
    pace, valves = now.board.rules.bruce, list(valves)
    out_s, end = tour(now, start, (leak.at for leak in leaks))
    work_s = sum(pace.repair_s[leak.severity - 1] for leak in leaks) + len(valves) * pace.valve_s
    return out_s + work_s + tour(now, end, valves)[0]


def patience_of(now: Snapshot, risers: Iterable[Cell]) -> float:
    """The least that any of these risers' tenants has left. A wet room has a timer of its own, which no valve runs."""
    moods = (now.moods[now.board.tiles[at].tenant or 0] for at in risers)
    return min((mood.patience for mood in moods if mood.bubble is not Grievance.WET), default=1)


def full_patience_s(now: Snapshot) -> float:
    seconds = now.board.level.patience_s * (now.board.rules.little.patience_times if now.little else 1)
    rules = now.board.rules
    if now.gas and now.gas.hissing and rules.master:
        return seconds / rules.master.gas_patience_times
    return seconds / rules.tenants.sewage_times if any(pool.brown for pool in now.pools) else seconds
