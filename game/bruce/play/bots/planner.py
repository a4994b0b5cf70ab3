"""Triage: it does whatever stops the most harm for each second that it takes, travel included.

Harm is counted in litres a second, and anything else that matters is given a rate in the same coin.
"""

from collections.abc import Container, Iterator

from game.bruce.play.bots import estimates
from game.bruce.play.bots.estimates import Option
from game.bruce.play.bots.master_options import Jetting, against_the_gas, jetting, renewals_at_hand, shutting_to_renew
from game.bruce.play.queries import (
    against_steam,
    can_reach,
    is_mopping,
    is_taken,
    nearest,
    nearest_wet,
    seconds_to,
    valves_to_shut,
)
from game.bruce.sim.commands import Job, RestartPump, SetBoiler, SetValve, Tool, UseTool
from game.bruce.sim.fluids.kinds import Fluid
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.level.network import Shut
from game.bruce.sim.plumber.tools.mop import wet_cells
from game.bruce.sim.snapshot import Grievance, Leak, Snapshot
from game.core.clock import ticks_in

REACTION_TICKS = ticks_in(2)
_CUTS_WEIGHED = 3
_CLOG_HARM = 4.0
_GREASE_HARM_PER_TILE = 0.2
_STARVING_HARM = 2.0
_ANGER_HARM = 30.0
"""Added as a tenant's patience runs out."""
_SECONDS_PER_STARVED_RISER = 1.0
_SPARE_PATIENCE = 0.75
_MARGIN_S = 4
_NEVER_GIVES_UP_ABOVE = 0.7
"""A share of patience. Where even a prompt loop outlasts it, the face is the price of the repair."""
_WORTH_MOPPING_L = 25
_WET_ENOUGH = 0.8
"""A share of patience."""
_RENEWAL_S = 3


class Planner:
    def __init__(self, jets: Jetting = Jetting.WHEN_IT_PAYS, *, prevents: bool = True) -> None:
        """Both matter only to a Master Plumber."""
        self._jets, self._prevents = jets, prevents
        self._cut: tuple[Cell, ...] = ()

    def choose(self, snapshot: Snapshot) -> Job | None:
        to_shut = [at for at in self._cut if not (at in snapshot.shut or is_taken(snapshot, SetValve(at, open=False)))]
        if valve := nearest(snapshot, to_shut):
            return SetValve(valve, open=False)
        best = _Outlook(snapshot, self._jets, self._prevents).best()
        self._cut = best.cut if best else ()
        return None if best is None or _already_mopping(snapshot, best.job) else best.job


def _already_mopping(now: Snapshot, job: Job) -> bool:
    if not (now.running and is_mopping(job)):
        return False
    return job.at[1] == now.running.at[1] and (job.at in now.grease or now.running.at not in now.grease)


class _Outlook:
    def __init__(self, now: Snapshot, jets: Jetting, prevents: bool) -> None:
        self._now, self._network, self._shut, self._rules = now, now.board.network, now.shut, now.board.rules
        self._jets, self._prevents = jets if Tool.JETTER in now.tools else Jetting.NEVER, prevents
        self._theirs = estimates.partners_leaks(now)
        noticed = now.tick - REACTION_TICKS
        self._leaks = [leak for leak in now.leaks if leak.since_tick <= noticed and leak.at not in self._theirs]
        self._clogs = [clog for clog in now.clogs if clog.since_tick <= noticed]
        self._left_s, self._pace = estimates.seconds_left(now), self._rules.bruce
        water_l = sum(pool.water_l for pool in now.pools)
        self._mop_lps = self._rules.fluids.mop_l / self._pace.mop_water_s if water_l > _WORTH_MOPPING_L else 0

    def best(self) -> Option | None:
        now = self._now
        options = [*self._shutting(), *self._mending(), *self._reopening(), *self._plunging(), *self._tidying()]
        options += [*self._drying_rooms(), *against_the_gas(now, noticed_tick=now.tick - REACTION_TICKS)]
        if self._jets is not Jetting.NEVER:
            options = jetting(now, options, self._clogs, self._jets)
        if self._prevents and now.renewable:
            options = self._with_prevention(options)
        options = [option for option in options if not is_taken(now, option.job)]
        best = max(options, key=lambda option: option.urgency, default=None)
        if best and best.urgency > 0:
            return best
        barred = options or any(leak.live and not valves_to_shut(now, leak.at) for leak in self._leaks)
        if barred and (job := against_steam(self._now)):
            return Option(0, job)
        wet = nearest_wet(self._now)
        return Option(0, UseTool(Tool.MOP, wet)) if wet else None

    def _with_prevention(self, options: list[Option]) -> list[Option]:
        """While a valve is shut anyway, what is worn behind it is replaced before it is opened."""
        if not self._shut:
            return options or list(shutting_to_renew(self._now))
        renewals = [one for one in renewals_at_hand(self._now) if self._time_for(one.job.at, _RENEWAL_S)]
        if not renewals:
            return options
        return [*renewals, *(one for one in options if not (isinstance(one.job, SetValve) and one.job.open))]

    def _drying_rooms(self) -> Iterator[Option]:
        """Water on an upper floor drips on whoever lives below, until it is mopped."""
        now = self._now
        patience = min((mood.patience for mood in now.moods if mood.bubble is Grievance.WET), default=1)
        fed = {leak.lands_row for leak in now.leaks if leak.live}
        for pool in now.pools[:-1] if patience < _WET_ENOUGH else ():
            if pool.deck.row not in fed and (at := nearest(now, wet_cells(pool))):
                seconds = self._visit_s(at) + pool.water_l / self._rules.fluids.mop_l
                yield Option(_ANGER_HARM * (1 - patience) ** 2 / seconds, UseTool(Tool.MOP, at))

    def _shutting(self) -> Iterator[Option]:
        """Each cut is judged by all the leaks that it stills, which is how one valve comes to serve several."""
        now, live = self._now, [leak for leak in self._leaks if leak.live]
        ranked = [self._network.cuts(leak.at, self._shut)[:_CUTS_WEIGHED] for leak in live]
        for cut in dict.fromkeys(cut for cuts in ranked for cut in cuts):
            first = nearest(now, list(cut))
            if first is None or not all(can_reach(now, valve) for valve in cut):
                continue
            supply = self._network.supply(self._shut.union(cut))
            stilled = [leak for leak in live if leak.at not in supply.live]
            walk_s, end = estimates.tour(now, now.plumber.cell, cut)
            shut_s, mend_s = walk_s + len(cut) * self._pace.valve_s, estimates.mending_s(now, end, stilled, cut)
            harm = sum(estimates.harm_of(now, leak) for leak in stilled)
            # With nothing shut and everybody calm, waiting gains nothing: the kindest cut is as good as it gets.
            as_good_as_it_gets = not self._shut and estimates.patience_of(now, supply.starved) == 1
            allowed = as_good_as_it_gets and any(cuts[0] == cut for cuts in ranked)
            if self._beats_mopping(harm, shut_s, shut_s + mend_s) and (allowed or self._can_wait(cut, shut_s, end)):
                seconds = shut_s + mend_s / 2 + len(supply.starved) * _SECONDS_PER_STARVED_RISER
                yield Option(harm / seconds, SetValve(first, open=False), cut)

    def _mending(self) -> Iterator[Option]:
        for leak in self._leaks:
            if not leak.live and self._time_to_mend(leak):
                seconds = seconds_to(self._now, leak.at) + self._pace.repair_s[leak.severity - 1]
                yield Option(self._impatience(self._shut) / seconds, UseTool(Tool.WRENCH, leak.at))

    def _reopening(self) -> Iterator[Option]:
        now = self._now
        for valve in sorted(self._shut):
            seconds = self._visit_s(valve)
            revived = self._network.supply(self._shut - {valve}).live
            needed_by = [leak for leak in now.leaks if leak.at in revived and not leak.live]
            if self._partner_needs(valve, revived):
                continue
            if not needed_by:
                yield Option(self._impatience(self._shut) / seconds, SetValve(valve, open=True))
            elif not any(map(self._time_to_mend, needed_by)):
                # A leak is cheaper than a face: let it run while their patience comes back.
                yield Option(_ANGER_HARM * can_reach(now, valve), SetValve(valve, open=True))
        if now.boiler and now.boiler.pulsing and not now.boiler.on:
            yield Option(_STARVING_HARM / self._visit_s(now.boiler.at), SetBoiler(now.boiler.at, on=True))

    def _partner_needs(self, valve: Cell, revived: Container[Cell]) -> bool:
        now, cuts = self._now, self._network.smallest_cuts
        match now.partner and now.partner.running:
            case UseTool(Tool.WRENCH, at):
                return at in revived and at not in now.streams
            case SetValve(open=False):
                return any(valve in cut for at in self._theirs for cut in cuts[at])
        return False

    def _plunging(self) -> Iterator[Option]:
        grease_harm = self._rules.grease.overflow_lps * self._rules.fluids.grease_weight
        for clog in self._clogs:
            seconds = seconds_to(self._now, clog.at) + self._pace.plunge_s
            can_still_pop = self._left_s > self._rules.shift.calm_end_s + seconds
            harm = _CLOG_HARM * can_still_pop + grease_harm * (clog.at in self._now.board.traps)
            if self._beats_mopping(harm, seconds, seconds) and self._time_for(clog.at, self._pace.plunge_s):
                yield Option(harm / seconds, UseTool(Tool.PLUNGER, clog.at))

    def _tidying(self) -> Iterator[Option]:
        now, fluids = self._now, self._rules.fluids
        fouling = any(leak.live and leak.fluid is Fluid.SEWAGE for leak in now.leaks)
        if not fouling and (at := nearest_wet(now, sewage_only=True)):
            patience = min((mood.patience for mood in now.moods if mood.bubble is Grievance.SMELL), default=1)
            mop_s = sum(pool.sewage_l for pool in now.pools) / fluids.mop_l * self._pace.mop_water_s
            harm = estimates.SEWAGE_HARM + _ANGER_HARM * (1 - patience) ** 2
            yield Option(harm / (self._visit_s(at) + mop_s), UseTool(Tool.MOP, at))
        chores: list[tuple[float, float, Job]] = []
        oozing = any(clog.at in now.board.traps for clog in now.clogs)
        if not oozing and (at := nearest(now, list(now.grease))):
            seconds = self._visit_s(at) + 2 * self._pace.mop_grease_s
            chores.append((_GREASE_HARM_PER_TILE * len(now.grease), seconds, UseTool(Tool.MOP, at)))
        if now.pump and now.pump.pulsing:
            harm = fluids.pumped_drain_lps * len(now.board.floor_drains)
            chores.append((harm, self._visit_s(now.pump.at), RestartPump(now.pump.at)))
        yield from (Option(harm / s, job) for harm, s, job in chores if self._beats_mopping(harm, s, s))

    def _beats_mopping(self, harm: float, stops_after_s: float, takes_s: float) -> bool:
        """Near the whistle, a small problem is better left to flood while he bails."""
        return takes_s < self._left_s and harm * (self._left_s - stops_after_s) >= self._mop_lps * takes_s

    def _impatience(self, shut: Shut) -> float:
        patience = estimates.patience_of(self._now, self._network.supply(shut).starved)
        return _STARVING_HARM + _ANGER_HARM * (1 - patience) ** 2

    def _patience_s(self, shut: Shut) -> float:
        starved = self._network.supply(shut).starved
        return estimates.patience_of(self._now, starved) * estimates.full_patience_s(self._now)

    def _time_to_mend(self, leak: Leak) -> bool:
        return self._time_for(leak.at, self._pace.repair_s[leak.severity - 1])

    def _time_for(self, at: Cell, work_s: float) -> bool:
        """Whether he can do one job there and still have every valve open before a tenant turns angry."""
        now, patience_s = self._now, self._patience_s(self._shut)
        ample_s = min(self._left_s + _MARGIN_S, _NEVER_GIVES_UP_ABOVE * estimates.full_patience_s(now))
        if patience_s > ample_s:
            return True
        out_s, there = estimates.tour(now, now.plumber.cell, [at])
        return out_s + work_s + estimates.mending_s(now, there, [], sorted(self._shut)) + _MARGIN_S < patience_s

    def _can_wait(self, cut: tuple[Cell, ...], shut_s: float, start: Cell) -> bool:
        """Whether the tenants will last until every still leak is mended and every valve is open again."""
        shut = self._shut.union(cut)
        live = self._network.supply(shut).live
        still = [leak for leak in self._leaks if leak.at not in live]
        seconds = shut_s * bool(self._shut) + estimates.mending_s(self._now, start, still, sorted(shut))
        return seconds < self._patience_s(shut) * _SPARE_PATIENCE

    def _visit_s(self, at: Cell) -> float:
        return seconds_to(self._now, at) + self._pace.switch_s
