"""Everything in a shift but the plumbers and the clock, and the order in which it moves on each beat."""

from game.bruce.sim import events
from game.bruce.sim.beat import ml_per_beat
from game.bruce.sim.fluids.grease import Grease
from game.bruce.sim.fluids.pools import Ledger, Pools
from game.bruce.sim.level.board import Board, Severity
from game.bruce.sim.level.file import Cause
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.level.rooms import Room
from game.bruce.sim.level.walkways import NO_STEAM
from game.bruce.sim.modes import Mode
from game.bruce.sim.plumbing.faults import Emit, PipeFaults
from game.bruce.sim.plumbing.gas import GasSupply
from game.bruce.sim.plumbing.pressure import Pressure
from game.bruce.sim.plumbing.rust import CREEP_EVERY_S, Rust
from game.bruce.sim.plumbing.valves import PipeControls
from game.bruce.sim.scoring.tenants import Tenants
from game.core.clock import ticks_in

_CREEP_TICKS = ticks_in(CREEP_EVERY_S)
_WET_FEET_DEPTH = 0.5


class Basement:
    def __init__(self, board: Board, seed: int, mode: Mode, last_failure_tick: int, emit: Emit) -> None:
        self.board, self.mode, self.emit = board, mode, emit
        self.master = board.rules.master if mode is Mode.MASTER else None
        self.tick = 0
        self.ledger = Ledger()
        self.controls = PipeControls(board, emit)
        self.faults = PipeFaults(board, last_failure_tick, self.controls.is_live, emit)
        self.rust = Rust(board, seed)
        self.pressure = Pressure(board, self.faults, emit)
        self.pools = Pools(board, self.ledger)
        self.grease = Grease(board, self.ledger)
        self.gas = GasSupply(board.gas_line, self.master, emit) if self.master and board.gas_line else None
        self.tenants = Tenants(board, mode is Mode.LITTLE, self.gas is not None, emit)
        rooms = ((tenant, home and board.room_at(home)) for tenant, home in enumerate(board.homes))
        self._lived_in = {tenant: room for tenant, room in rooms if room}
        self._flow_ml = {
            iron: [ml_per_beat(lps * share) for lps in board.rules.leaks.flow_lps]
            for iron, share in ((False, 1), (True, board.rules.leaks.waste_flow_share))
        }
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
        self.tenants.mind_taps(controls.streams, controls.shut)
        self.tenants.mind_smell(self.sewage_at)
        if self._lived_in:
            self.tenants.mind_wet_rooms([tenant for tenant, room in self._lived_in.items() if self._is_wet(room)])
        if self.gas:
            self._spread_gas(self.gas)
        self.tenants.beat(self.tick)
        self.settle()

    def settle(self) -> None:
        """Brings the steam, the pulsing and the meter up to date, after a beat or a piece of work."""
        streams, leaks = self.controls.streams, self.faults.leaks
        steam = frozenset([at for at in leaks if at in streams and streams[at].fluid.behaviour.steams])
        if steam != self.steam:
            for at in sorted(steam ^ self.steam):
                self.emit(events.SteamRose(at) if at in steam else events.SteamCleared(at))
            self.steam = steam
        self.controls.review(leaks, self.tick)
        self.flood = self.pools.measure(sum(self.grease.ml.values()))

    def is_live(self, at: Cell) -> bool:
        return at in self.controls.streams or bool(self.gas and self.gas.hissing == at)

    def valves_for(self, leak: Cell, start: Cell) -> tuple[Cell, ...]:
        return self.board.kindest_cut(leak, self.controls.shut, self.steam, start)

    def clear_clog(self, at: Cell) -> None:
        self.faults.clear(at)
        if self.board.rules.fairness.clearing_calls_off_pops:
            self.pressure.call_off_pops(self.controls.shut)

    def renewable(self) -> tuple[Cell, ...]:
        """The tape and bad rust that have not failed yet, for a Master Plumber."""
        if not self.master:
            return ()
        faults, worst = self.faults, self.master.renewable_wear
        worn = (at for at, wear in self.rust.wear.items() if wear >= worst or at in faults.bodges)
        blocking = [at for at, threat in faults.threats.items() if threat.cause is Cause.CLOG]
        return tuple(at for at in worn if not (at in faults.leaks or at in faults.clogs or at in blocking))

    def _leak(self) -> list[Cell]:
        """Pours every live leak onto its floor, and returns those that spray."""
        spraying = []
        for at, leak in self.faults.leaks.items():
            if stream := self.controls.streams.get(at):
                self.pools.pour(at, self._flow_ml[self.board.tiles[at].iron][leak.severity - 1], stream.fluid)
                if leak.severity > Severity.DRIP:
                    spraying.append(at)
        return spraying

    def _is_wet(self, room: Room) -> bool:
        return (
            any(room.holds(at) and at in self.controls.streams for at in self.faults.leaks)
            or any(room.holds((fall.column, fall.to_row)) for fall in self.pools.falls)
            or self.pools.depth_at(room.bottom + 1) > _WET_FEET_DEPTH
        )

    def _spread_gas(self, gas: GasSupply) -> None:
        gas.beat()
        self.controls.gas_about = gas.is_about
        if self.board.boiler and self.controls.heat and gas.would_backfire:
            self.controls.switch_boiler(self.board.boiler, on=False, tick=self.tick)
            self.emit(events.BoilerBackfired(self.board.boiler))
            self.tenants.startle()
        self.tenants.mind_gas(gas.grievance, gas.haste)

    def _ooze(self) -> None:
        self.grease.beat([trap for trap in self.board.traps if trap in self.faults.clogs])
        if self.grease.source and self.grease.seeds_a_clog():
            downstream = self.board.network.way_down(self.grease.source)
            for at in [at for at in downstream if at in self.board.cloggable and self.faults.can_fail(at)][:1]:
                self.faults.warn(at, Cause.CLOG, self.tick)

    def _soak_pump(self, pump: Cell, spraying: list[Cell]) -> None:
        ground = self.pools.ground
        sprayed = any(abs(at[0] - pump[0]) <= 1 and self.pools.under(at) is ground for at in spraying)
        self.controls.wet_pump(pump, wet=sprayed or self.pools.depth(ground) >= self.board.rules.fluids.pump_height)

    def _smell(self) -> None:
        fouled = [(round(floor.brown[0]), floor.deck.row) for floor in self.pools.floors if floor.brown]
        if fouled and not self.sewage_at:
            self.sewage_at = fouled[0]
            self.emit(events.SewageSpilled(fouled[0]))
        elif not fouled:
            self.sewage_at = None
