"""Triage: it does whatever stops the most harm for each second that it takes, travel included.

Harm is counted in litres a second, and anything else that matters is given a rate in the same coin.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

from game.bruce.play.sight import against_steam, nearest, nearest_wet, seconds_to
from game.bruce.sim.board import Severity
from game.bruce.sim.commands import Job, RestartPump, SetBoiler, SetValve, Tool, UseTool
from game.bruce.sim.grid import Cell
from game.bruce.sim.network import Fluid
from game.bruce.sim.snapshot import Grievance, Leak, Snapshot
from game.bruce.sim.tuning import tuning
from game.core.clock import TICK_S, ticks_in

REACTION_TICKS = ticks_in(2)
_CUTS_WEIGHED = 3
_FORESIGHT_S = 30
_CLOG_HARM = 4.0
_SEWAGE_HARM = 4.0
_GREASE_HARM_PER_TILE = 0.2
_STARVING_HARM = 2.0
_ANGER_HARM = 30.0
"""Added as a tenant's patience runs out."""
_SECONDS_PER_STARVED_RISER = 1.5
_SPARE_PATIENCE = 0.8
_WORTH_MOPPING_L = 25


class Option(NamedTuple):
    urgency: float
    job: Job


class Planner:
    def choose(self, snapshot: Snapshot) -> Job | None:
        return _Outlook(snapshot).best()


class _Outlook:
    def __init__(self, snapshot: Snapshot) -> None:
        self._now, self._network, self._shut = snapshot, snapshot.board.network, snapshot.shut
        noticed = snapshot.tick - REACTION_TICKS
        self._leaks = [leak for leak in snapshot.leaks if leak.since_tick <= noticed]
        self._clogs = [clog for clog in snapshot.clogs if clog.since_tick <= noticed]
        self._left_s = (snapshot.length_ticks - snapshot.tick) * TICK_S if snapshot.length_ticks else math.inf
        self._pace = tuning().bruce
        water_l = sum(pool.water_l for pool in snapshot.pools)
        self._mop_lps = tuning().fluids.mop_l / self._pace.mop_water_s if water_l > _WORTH_MOPPING_L else 0

    def best(self) -> Job | None:
        options = [*self._shutting(), *self._mending(), *self._reopening(), *self._plunging(), *self._tidying()]
        best = max(options, key=lambda option: option.urgency, default=None)
        job = best.job if best and best.urgency > 0 else None
        if job is None and (options or not self._mop_lps):
            job = against_steam(self._now) if any(leak.at in self._now.steam for leak in self._leaks) else None
        if job is None and (wet := nearest_wet(self._now)):
            job = UseTool(Tool.MOP, wet)
        return None if self._already_mopping(job) else job

    def _already_mopping(self, job: Job | None) -> bool:
        running, grease = self._now.running, self._now.grease
        if not (isinstance(job, UseTool) and job.tool is Tool.MOP and running):
            return False
        return job.at[1] == running.at[1] and (job.at in grease or running.at not in grease)

    def _shutting(self) -> Iterator[Option]:
        """Each cut is judged by all the leaks that it stills, which is how one valve comes to serve several."""
        live = [leak for leak in self._leaks if leak.live]
        cuts = {cut: None for leak in live for cut in self._network.cuts(leak.at, self._shut)[:_CUTS_WEIGHED]}
        for cut in cuts:
            first = nearest(self._now, list(cut))
            supply = self._network.supply(self._shut.union(cut))
            stilled = [leak for leak in live if leak.at not in supply.live]
            if first is None or not all(seconds_to(self._now, valve) < math.inf for valve in cut):
                continue
            shut_s = seconds_to(self._now, first) + self._tour_s(first, cut) + len(cut) * self._pace.valve_s
            mend_s = self._mend_s(first, stilled) + (shut_s - seconds_to(self._now, first))
            harm = sum(self._harm(leak) for leak in stilled)
            starved = [at for at in supply.starved if at not in self._network.supply(self._shut).starved]
            pays = self._beats_mopping(harm, shut_s, shut_s + mend_s)
            if pays and self._tenants_can_wait(supply.starved, mend_s + self._owed_s()):
                seconds = shut_s + mend_s / 2 + len(starved) * _SECONDS_PER_STARVED_RISER
                yield Option(harm / seconds, SetValve(first, open=False))

    def _mending(self) -> Iterator[Option]:
        for leak in self._leaks:
            if not leak.live:
                seconds = seconds_to(self._now, leak.at) + self._pace.repair_s[leak.severity - 1]
                yield Option(self._impatience(self._shut) / seconds, UseTool(Tool.WRENCH, leak.at))

    def _reopening(self) -> Iterator[Option]:
        for valve in sorted(self._shut):
            revived = self._network.supply(self._shut - {valve}).live
            seconds = seconds_to(self._now, valve) + self._pace.valve_s
            if not any(leak.at in revived and not leak.live for leak in self._now.leaks):
                yield Option(self._impatience(frozenset({valve})) / seconds, SetValve(valve, open=True))
        boiler = self._now.boiler
        if boiler and boiler.pulsing and not boiler.on:
            yield Option(self._impatience(self._shut) / self._visit_s(boiler.at), SetBoiler(boiler.at, on=True))

    def _plunging(self) -> Iterator[Option]:
        grease_harm = tuning().grease.overflow_lps * tuning().fluids.grease_weight
        for clog in self._clogs:
            seconds = seconds_to(self._now, clog.at) + self._pace.plunge_s
            can_still_pop = self._left_s > tuning().shift.calm_end_s + seconds
            harm = _CLOG_HARM * can_still_pop + grease_harm * (clog.at in self._now.board.traps)
            if self._beats_mopping(harm, seconds, seconds):
                yield Option(harm / seconds, UseTool(Tool.PLUNGER, clog.at))

    def _tidying(self) -> Iterator[Option]:
        now, fluids = self._now, tuning().fluids
        fouling = any(leak.live and leak.fluid is Fluid.SEWAGE for leak in now.leaks)
        if not fouling and (at := nearest_wet(now, sewage_only=True)):
            patience = min((mood.patience for mood in now.moods if mood.bubble is Grievance.SMELL), default=1)
            mop_s = sum(pool.sewage_l for pool in now.pools) / fluids.mop_l * 2 * self._pace.mop_water_s
            harm = _SEWAGE_HARM + _ANGER_HARM * (1 - patience) ** 2
            yield Option(harm / (self._visit_s(at) + mop_s / 2), UseTool(Tool.MOP, at))
        oozing = any(clog.at in now.board.traps for clog in now.clogs)
        if not oozing and (at := nearest(now, list(now.grease))):
            harm, seconds = _GREASE_HARM_PER_TILE * len(now.grease), self._visit_s(at) + 2 * self._pace.mop_grease_s
            if self._beats_mopping(harm, seconds, seconds):
                yield Option(harm / seconds, UseTool(Tool.MOP, at))
        if now.pump and now.pump.pulsing:
            harm, seconds = fluids.pumped_drain_lps * len(now.board.floor_drains), self._visit_s(now.pump.at)
            if self._beats_mopping(harm, seconds, seconds):
                yield Option(harm / seconds, RestartPump(now.pump.at))

    def _harm(self, leak: Leak) -> float:
        """Its flow, part of the way to the next pip's if that is coming soon."""
        rules = tuning().leaks
        worse = rules.flow_lps[min(leak.severity + 1, Severity.BURST) - 1]
        flow = rules.flow_lps[leak.severity - 1]
        ahead_s = min(_FORESIGHT_S, self._left_s)
        flow += (worse - flow) * max(0, leak.escalation + ahead_s / rules.pressed_escalation_s - 1) / 2
        if self._now.board.tiles[leak.at].iron:
            flow *= rules.waste_flow_share
        return flow * tuning().fluids.sewage_weight + _SEWAGE_HARM if leak.fluid is Fluid.SEWAGE else flow

    def _beats_mopping(self, harm: float, stops_after_s: float, takes_s: float) -> bool:
        """Near the whistle, a small problem is better left to flood while he bails."""
        return takes_s < self._left_s and harm * (self._left_s - stops_after_s) >= self._mop_lps * takes_s

    def _impatience(self, shut: frozenset[Cell]) -> float:
        tenants = (self._now.board.tiles[at].tenant or 0 for at in self._network.supply(shut).starved)
        patience = min((self._now.moods[tenant].patience for tenant in tenants), default=1)
        return _STARVING_HARM + _ANGER_HARM * (1 - patience) ** 2

    def _tenants_can_wait(self, starved: tuple[Cell, ...], seconds: float) -> bool:
        """With nothing shut and everybody calm, waiting gains nothing, so the answer is yes."""
        now = self._now
        patience = min((now.moods[now.board.tiles[at].tenant or 0].patience for at in starved), default=1)
        lasts_s = now.board.level.patience_s * (tuning().little.patience_times if now.little else 1)
        if any(pool.sewage_l for pool in now.pools):
            lasts_s /= tuning().tenants.sewage_times
        return seconds < patience * lasts_s * _SPARE_PATIENCE or not self._shut

    def _owed_s(self) -> float:
        still = [leak for leak in self._leaks if not leak.live]
        return sum(seconds_to(self._now, leak.at) + self._pace.repair_s[leak.severity - 1] for leak in still)

    def _mend_s(self, valve: Cell, leaks: list[Leak]) -> float:
        repairs_s = sum(self._pace.repair_s[leak.severity - 1] for leak in leaks)
        return repairs_s + 2 * self._tour_s(valve, tuple(leak.at for leak in leaks))

    def _tour_s(self, start: Cell, stops: tuple[Cell, ...]) -> float:
        """Roughly: the way from one tile to the farthest of some others, once the steam is gone."""
        walkways = self._now.board.walkways
        spots = walkways.spots(start)
        ticks = (walkways.ticks_to(stop, frozenset()) for stop in stops)
        return max((min(way.get(spot, math.inf) for spot in spots) for way in ticks), default=0) * TICK_S

    def _visit_s(self, at: Cell) -> float:
        return seconds_to(self._now, at) + self._pace.switch_s
