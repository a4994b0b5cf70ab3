"""Deals what is due: more of it for two, gas for a Master, and one new thing at a time on a gentle shift."""

import itertools
import random

from game.bruce.sim.basement import Basement
from game.bruce.sim.beat import BEAT_TICKS
from game.bruce.sim.level.file import Cause
from game.bruce.sim.level.grid import tiles_apart
from game.bruce.sim.modes import Mode
from game.bruce.sim.plumbing.gas import GasSupply
from game.bruce.sim.plumbing.schedule import Deal, extra_schedule, lull_schedule, places_for, schedule, shuffled
from game.core.clock import ticks_in

_GAS = "gas"
_FIRST_GAS_SHARE, _GAS_JITTER = 0.55, 0.15
"""Shares of the gap between gas leaks."""
_MOPPED_FLOOD = 0.5


class Director:
    def __init__(self, basement: Basement, seed: int, last_failure_tick: int) -> None:
        board, little = basement.board, basement.mode is Mode.LITTLE
        self._basement, self._faults, self._gentle = basement, basement.faults, board.level.director.gentle
        self._deals, self._extra_deals = schedule(board, seed, little), extra_schedule(board, seed, little)
        self.next_deal, self._next_extra = next(self._deals, None), next(self._extra_deals, None)
        self.waited_ticks = 0
        """How far a gentle shift's schedule has been put back."""
        self._met: set[str] = {Cause.RUST for _ in board.opening_leaks}
        self._met.update(Cause.TRAP if at in board.traps else Cause.CLOG for at in board.opening_clogs)
        self._faults.held = self._gentle and bool(self._met)

        self._lull_deals, self._busy_tick, self._had_a_lull = lull_schedule(board, seed), 0, False
        last_call_tick = last_failure_tick - ticks_in(board.rules.warnings.rust_s) - BEAT_TICKS
        self._last_call_tick = last_call_tick - last_call_tick % BEAT_TICKS

        self._gas_chance = random.Random(f"gas {seed}")
        self._gas_joints = itertools.cycle(shuffled(basement.gas.line.joints if basement.gas else (), self._gas_chance))
        self._gas_tick = self._gas_gap_ticks(_FIRST_GAS_SHARE)
        self._last_gas_tick = last_failure_tick - ticks_in(board.rules.shift.calm_end_s)

    def beat(self, *, two_plumbers: bool) -> None:
        if self._faults.held and self._is_calm():
            self._faults.held = False
        now = self._basement.tick - self.waited_ticks
        while self.next_deal and self.next_deal.tick <= now and self._may_start(self.next_deal.cause):
            if self._all_is_still():
                break
            self._deal(self.next_deal)
            self.next_deal = next(self._deals, None)
        if lull_s := self._basement.board.level.director.lull_s:
            self._fill_lull(lull_s)
        if self._gentle and (self._faults.held or (self.next_deal and self.next_deal.tick <= now)):
            self.waited_ticks += BEAT_TICKS
            return
        while self._next_extra and self._next_extra.tick <= now and not (two_plumbers and self._all_is_still()):
            if two_plumbers and self._may_start(self._next_extra.cause):
                self._deal(self._next_extra)
            self._next_extra = next(self._extra_deals, None)
        if self._basement.gas and now >= self._gas_tick:
            self._deal_gas(self._basement.gas)

    def _fill_lull(self, lull_s: float) -> None:
        """A player who has been left waiting also gets a drip at the last moment, to shorten the calm end."""
        basement, faults = self._basement, self._faults
        if not self._is_calm() or basement.controls.shut or basement.flood >= _MOPPED_FLOOD:
            self._busy_tick = basement.tick
        lull = basement.tick - self._busy_tick >= ticks_in(lull_s)
        keeping_up = self._had_a_lull and faults.open_problems + len(faults.threats) <= 1
        if lull or (keeping_up and basement.tick == self._last_call_tick):
            self._had_a_lull, self._busy_tick = True, basement.tick
            if basement.tick <= self._last_call_tick:
                self._deal(next(self._lull_deals))

    def _all_is_still(self) -> bool:
        """Where still pipes never fail, shutting the main puts trouble off, but does not make it go away."""
        basement = self._basement
        if not (basement.board.rules.fairness.still_pipes_never_fail and basement.controls.shut):
            return False
        return not any(map(self._faults.can_fail, places_for(basement.board, Cause.RUST)))

    def _is_calm(self) -> bool:
        gas = self._basement.gas
        return not (self._faults.open_problems or self._faults.threats or (gas and gas.leak))

    def _may_start(self, kind: str) -> bool:
        return not self._gentle or (not self._faults.held and (kind in self._met or self._is_calm()))

    def _started(self, kind: str) -> None:
        self._faults.held = self._gentle and kind not in self._met
        self._met.add(kind)

    def _deal(self, deal: Deal) -> None:
        """Starts a warning where it is due or, if that tile cannot fail now, at the nearest like it."""
        faults, due_at = self._faults, deal.at
        if due_at is None:
            return
        if due_at in faults.renewed and deal.cause is not Cause.CLOG:
            faults.renewed.remove(due_at)
            return
        for cause in (deal.cause, Cause.RUST):
            places = faults.bodges if cause is Cause.BODGE else places_for(self._basement.board, cause)
            if sound := [at for at in places if faults.can_fail(at) and at not in faults.renewed]:
                if self._may_start(cause):
                    at = min(sound, key=lambda at: tiles_apart(at, due_at))
                    faults.warn(at, cause, self._basement.tick)
                    if cause is Cause.RUST and at in faults.threats:
                        self._basement.rust.set(at, 1)
                    self._started(cause)
                return

    def _deal_gas(self, gas: GasSupply) -> None:
        tick = self._basement.tick
        if gas.open and not gas.leak and tick <= self._last_gas_tick and self._may_start(_GAS):
            gas.spring(next(self._gas_joints), tick)
            self._started(_GAS)
            self._gas_tick = tick - self.waited_ticks + self._gas_gap_ticks(1)

    def _gas_gap_ticks(self, share: float) -> int:
        master = self._basement.master
        if not master:
            return 0
        gap_s = min(master.gas_gap_s, self._basement.board.level.seconds)
        return ticks_in(gap_s * share * (1 + _GAS_JITTER * (2 * self._gas_chance.random() - 1)))
