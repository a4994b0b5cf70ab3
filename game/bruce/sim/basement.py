"""Everything in a shift but Bruce and the clock, and the order in which it moves on each beat."""

from game.bruce.sim import events
from game.bruce.sim.beat import ml_in, ml_per_beat
from game.bruce.sim.fluids.grease import Grease
from game.bruce.sim.fluids.pools import Ledger, Pools
from game.bruce.sim.level.board import Board, Severity
from game.bruce.sim.level.file import Cause
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.level.network import Fluid
from game.bruce.sim.level.walkways import NO_STEAM
from game.bruce.sim.plumbing.director import Deal, places_for
from game.bruce.sim.plumbing.faults import Emit, PipeFaults
from game.bruce.sim.plumbing.pressure import Pressure
from game.bruce.sim.plumbing.rust import CREEP_EVERY_S, Rust
from game.bruce.sim.plumbing.valves import PipeControls
from game.bruce.sim.ruleset import tuning
from game.bruce.sim.scoring.tenants import Tenants
from game.core.clock import ticks_in

_CREEP_TICKS = ticks_in(CREEP_EVERY_S)


class Basement:
    def __init__(self, board: Board, seed: int, little: bool, last_failure_tick: int, emit: Emit) -> None:
        self.board, self.emit = board, emit
        self.tick = 0
        self.ledger = Ledger()
        self.controls = PipeControls(board, emit)
        self.faults = PipeFaults(board, last_failure_tick, emit)
        self.rust = Rust(board, seed)
        self.pressure = Pressure(board, self.faults, emit)
        self.pools = Pools(board, self.ledger)
        self.grease = Grease(board, self.ledger)
        self.tenants = Tenants(board, little, emit)
        self.steam = NO_STEAM
        self.sewage_at: Cell | None = None
        self.flood = 0.0
        self.settle()

    @property
    def standing_ml(self) -> int:
        return sum(floor.ml for floor in self.pools.floors) + sum(self.grease.ml.values())

    def beat(self) -> None:
        controls, faults = self.controls, self.faults
        if faults.threats:
            faults.ripen(self.tick)
        self.pressure.beat(controls.shut, self.rust.wear, self.tick)
        faults.escalate(controls.streams, self.pressure.haste)
        spraying = self._leak()
        self.pools.beat(controls.pumping)
        if self.board.traps:
            self._ooze()
        if self.board.pump:
            self._soak_pump(self.board.pump, spraying)
        if self.tick % _CREEP_TICKS == 0:
            self.rust.creep((x + across, y + down) for x, y in spraying for across in (-1, 0, 1) for down in (-1, 0, 1))
        self._smell()
        self.tenants.beat(controls.streams, controls.shut, self.sewage_at, self.tick)
        self.settle()

    def settle(self) -> None:
        """Brings the steam, the pulsing and the meter up to date, after a beat or a piece of Bruce's work."""
        streams, leaks = self.controls.streams, self.faults.leaks
        steam = frozenset(at for at in leaks if at in streams and streams[at].fluid is Fluid.HOT)
        if steam != self.steam:
            for at in sorted(steam ^ self.steam):
                self.emit(events.SteamRose(at) if at in steam else events.SteamCleared(at))
            self.steam = steam
        self.controls.review(leaks, self.tick)
        rules = tuning().fluids
        nasty_ml = sum(self.grease.ml.values()) * rules.grease_weight
        for floor in self.pools.floors:
            nasty_ml += floor.water_ml + floor.sewage_ml * rules.sewage_weight
        self.flood = min(100, 100 * nasty_ml / ml_in(rules.full_l))

    def deal(self, deal: Deal) -> None:
        """Starts a warning where the director asks or, if that tile is in trouble already, at the nearest like it."""
        if deal.at is None:
            return
        column, row = deal.at
        for cause in (deal.cause, Cause.RUST):
            places = self.faults.bodges if cause is Cause.BODGE else places_for(self.board, cause)
            sound = [at for at in places if self.faults.is_sound(at)]
            if sound:
                at = min(sound, key=lambda at: abs(at[0] - column) + abs(at[1] - row))
                self.faults.warn(at, cause, self.tick)
                if cause is Cause.RUST and at in self.faults.threats:
                    self.rust.set(at, 1)
                return

    def valves_for(self, leak: Cell, start: Cell) -> tuple[Cell, ...]:
        """The kindest valves that still a leak, among those that steam does not bar from `start`."""
        ticks_to = self.board.walkways.ticks_to
        cuts = self.board.network.cuts(leak, self.controls.shut)
        return next((cut for cut in cuts if all(start in ticks_to(valve, self.steam) for valve in cut)), ())

    def _leak(self) -> list[Cell]:
        """Pours every live leak onto its floor, and returns those that spray."""
        rules, spraying = tuning().leaks, []
        for at, leak in self.faults.leaks.items():
            if stream := self.controls.streams.get(at):
                share = rules.waste_flow_share if self.board.tiles[at].iron else 1
                ml = ml_per_beat(rules.flow_lps[leak.severity - 1] * share)
                self.ledger.leaked += ml
                self.pools.pour(at, ml, sewage=stream.fluid is Fluid.SEWAGE)
                if leak.severity > Severity.DRIP:
                    spraying.append(at)
        return spraying

    def _ooze(self) -> None:
        self.grease.beat([trap for trap in self.board.traps if trap in self.faults.clogs])
        if self.grease.source and self.grease.seeds_a_clog():
            downstream = self.board.network.way_down(self.grease.source)
            for at in [at for at in downstream if at in self.board.cloggable and self.faults.is_sound(at)][:1]:
                self.faults.warn(at, Cause.CLOG, self.tick)

    def _soak_pump(self, pump: Cell, spraying: list[Cell]) -> None:
        ground = self.pools.ground
        sprayed = any(abs(at[0] - pump[0]) <= 1 and self.pools.under(at) is ground for at in spraying)
        self.controls.wet_pump(pump, wet=sprayed or self.pools.depth(ground) >= tuning().fluids.pump_height)

    def _smell(self) -> None:
        fouled = [(round(floor.brown[0]), floor.deck.row) for floor in self.pools.floors if floor.brown]
        if fouled and not self.sewage_at:
            self.sewage_at = fouled[0]
            self.emit(events.SewageSpilled(fouled[0]))
        elif not fouled:
            self.sewage_at = None
