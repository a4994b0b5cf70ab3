"""The valves, the boiler and the pump: how they stand, and which of them want a tap."""

from collections.abc import Collection, Mapping

from game.bruce.sim import events
from game.bruce.sim.level.board import Board
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.level.network import ALL_OPEN, Stream
from game.bruce.sim.plumbing.faults import Emit
from game.bruce.sim.snapshot import Boiler, Pump, Valve
from game.core.clock import ticks_in


class PipeControls:
    def __init__(self, board: Board, emit: Emit) -> None:
        self._board, self._emit = board, emit
        self.shut = ALL_OPEN
        self.stuck = list(board.stuck_valves)
        self.turned_tick: dict[Cell, int] = {}
        self.heat, self.pumping, self.pump_wet = True, board.pump is not None, False
        self.gas_about = False
        """While it is, the boiler wants switching off, and will not light."""
        self._switched_tick: int | None = None
        self.pointed: dict[Cell, tuple[Cell, ...]] = {}
        """For each leak that has stopped Bruce, what he pointed at."""
        self.needless_since: dict[Cell, int] = {}
        """Shut valves, and a cold boiler, that no leak needs any more."""
        self._reminded: list[Cell] = []
        self.streams: Mapping[Cell, Stream] = {}
        self._reflow()

    def is_live(self, at: Cell) -> bool:
        return at in self.streams

    def turn(self, valve: Cell, *, open: bool, leaks: Collection[Cell], tick: int) -> None:
        all_good = open and self._could_open(valve, leaks)
        self.shut = self.shut - {valve} if open else self.shut | {valve}
        self.turned_tick[valve] = tick
        self.stuck = [other for other in self.stuck if other != valve]
        self._reflow()
        self._emit(events.ValveTurned(valve, open, all_good))

    def switch_boiler(self, at: Cell, *, on: bool, tick: int) -> None:
        self.heat, self._switched_tick = on, tick
        self._reflow()
        self._emit(events.BoilerSwitched(at, on))

    def restart_pump(self, at: Cell) -> None:
        self.pumping = True
        self._reflow()
        self._emit(events.PumpRestarted(at))

    def wet_pump(self, at: Cell, *, wet: bool) -> None:
        self.pump_wet = wet
        if wet and self.pumping:
            self.pumping = False
            self._reflow()
            self._emit(events.PumpShorted(at))

    def review(self, leaks: Collection[Cell], tick: int) -> None:
        """Works out what should pulse, and calls out once for each valve that has been forgotten."""
        if not (self.shut or self.pointed or self.needless_since or not self.heat):
            return
        self.pointed = {at: cells for at, cells in self.pointed.items() if at in leaks and at in self.streams}
        needless = [valve for valve in sorted(self.shut) if self._is_needless(valve, leaks)]
        would_steam = any(at in self.streams and at in self._board.can_steam for at in leaks)
        if self._board.boiler and not (self.heat or would_steam or self.gas_about):
            needless.append(self._board.boiler)
        self.needless_since = {at: self.needless_since.get(at, tick) for at in needless}
        overdue_tick = tick - ticks_in(self._board.rules.shift.forgotten_after_s)
        forgotten = [at for at in needless if at in self.shut and self.needless_since[at] <= overdue_tick]
        for valve in forgotten:
            if valve not in self._reminded:
                self._emit(events.ValveForgotten(valve))
        self._reminded = forgotten

    def valves(self, tick: int) -> tuple[Valve, ...]:
        pulsing = self._pulsing(tick)
        return tuple(
            Valve(
                at,
                at not in self.shut,
                float(at not in self.shut),
                at in self.stuck,
                at in pulsing,
                self.turned_tick.get(at),
            )
            for at in self._board.valves
        )

    def boiler(self, tick: int) -> Boiler | None:
        at = self._board.boiler
        if at is None:
            return None
        return Boiler(at, self.heat, (self.heat and self.gas_about) or at in self._pulsing(tick), self._switched_tick)

    def pump(self) -> Pump | None:
        at = self._board.pump
        return Pump(at, self.pumping, self.pump_wet, not (self.pumping or self.pump_wet)) if at else None

    def _pulsing(self, tick: int) -> list[Cell]:
        settled_tick = tick - ticks_in(self._board.rules.shift.pulse_after_s)
        pointed = (at for cells in self.pointed.values() for at in cells)
        to_shut = [at for at in pointed if (self.heat if at == self._board.boiler else at not in self.shut)]
        return to_shut + [at for at, since in self.needless_since.items() if since <= settled_tick]

    def _is_needless(self, valve: Cell, leaks: Collection[Cell]) -> bool:
        """On a loop, the first valve shut stills nothing yet, but it is half of the answer."""
        network = self._board.network
        for at in leaks:
            for cut in network.smallest_cuts[at] if at in self.streams else ():
                if valve in cut and cut - self.shut == set(network.cuts(at, self.shut)[0]):
                    return False
        return self._could_open(valve, leaks)

    def _could_open(self, valve: Cell, leaks: Collection[Cell]) -> bool:
        revived = self._board.network.supply(self.shut - {valve}).live
        return not any(at in revived and at not in self.streams for at in leaks)

    def _reflow(self) -> None:
        self.streams = self._board.network.streams(self.shut, self.heat, self.pumping)
