"""What Bruce does for each job. A script yields his actions, and returns the gag that follows the job."""

import math
from collections.abc import Generator

from game.bruce.sim import events
from game.bruce.sim.basement import Basement
from game.bruce.sim.beat import ml_in
from game.bruce.sim.commands import Job, RestartPump, SetBoiler, SetValve, Tool, UseTool
from game.bruce.sim.fluids.pools import FloorFluid
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.level.network import Fluid
from game.bruce.sim.plumber.travel import Action, Feet
from game.bruce.sim.ruleset import tuning
from game.bruce.sim.snapshot import Activity

Gag = list[Action]
Script = Generator[Action, None, Gag]


class Work:
    def __init__(self, basement: Basement, feet: Feet) -> None:
        self._basement, self._feet, self._emit = basement, feet, basement.emit
        self._board, self._controls, self._faults = basement.board, basement.controls, basement.faults
        self._pace = tuning().bruce

    def script(self, job: Job) -> Script:
        if not self._needs_doing(job):
            return self._shrug(job.at)
        if isinstance(job, UseTool) and job.tool is Tool.MOP and job.at in self._basement.grease.ml:
            return (yield from self._mop_grease(job.at))
        if not (yield from self._feet.travel(job.at)) or job.at in self._basement.steam:
            return self._back_off(job.at)
        if not self._needs_doing(job):
            return self._shrug(job.at)
        match job:
            case SetValve(at, open):
                return (yield from self._turn(at, open))
            case SetBoiler(at, on):
                yield self._start(Activity.SWITCH, self._pace.switch_s, at)
                self._controls.switch_boiler(at, on=on, tick=self._basement.tick)
                return []
            case RestartPump(at):
                return (yield from self._restart(at))
            case UseTool(tool, at):
                return (yield from self._use(tool, at))

    def _needs_doing(self, job: Job) -> bool:
        match job:
            case SetValve(at, open):
                return at in self._board.valves and open == (at in self._controls.shut)
            case SetBoiler(at, on):
                return at == self._board.boiler and on != self._controls.heat
            case RestartPump(at):
                return at == self._board.pump and not self._controls.pumping
            case UseTool(_, at):
                return bool(self._right_tools(at))

    def _right_tools(self, at: Cell) -> list[Tool]:
        messy = at in self._basement.grease.ml or self._wet_floor(at) is not None
        needs = {Tool.WRENCH: at in self._faults.leaks, Tool.PLUNGER: at in self._faults.clogs, Tool.MOP: messy}
        return [tool for tool, needed in needs.items() if needed]

    def _wet_floor(self, at: Cell) -> FloorFluid | None:
        deck = self._board.walkways.deck_at.get(at)
        return next((floor for floor in self._basement.pools.floors if floor.deck is deck and floor.ml), None)

    def _start(self, activity: Activity, seconds: float, at: Cell) -> Action:
        self._emit(events.WorkStarted(activity, at))
        return Action(activity, seconds, at)

    def _shrug(self, at: Cell) -> Gag:
        self._emit(events.Shrugged(at))
        return [Action(Activity.SHRUG, self._pace.shrug_s)]

    def _point(self, leak: Cell, remedy: tuple[Cell, ...]) -> Gag:
        self._controls.pointed[leak] = remedy
        return [Action(Activity.POINT, self._pace.point_s, at) for at in remedy]

    def _back_off(self, target: Cell) -> Gag:
        basement, here = self._basement, self._feet.cell
        cloud = self._feet.cloud_before(target)
        if cloud is None:
            return self._shrug(target)
        # If other steam bars this cloud's valves, the way out starts with a cloud that he can still.
        remedies = ((at, basement.valves_for(at, here)) for at in (cloud, *sorted(basement.steam)))
        boiler = (self._board.boiler,) if self._board.boiler else ()
        leak, remedy = next(((at, valves) for at, valves in remedies if valves), (cloud, boiler))
        self._emit(events.SteamBlocked(cloud, remedy))
        return [Action(Activity.STEAMED, self._pace.soaked_s, cloud), *self._point(leak, remedy)]

    def _turn(self, at: Cell, open: bool) -> Script:
        stuck = at in self._controls.stuck
        if stuck:
            self._emit(events.ValveStuck(at))
        yield self._start(Activity.TURN_VALVE, self._pace.valve_s * (self._pace.stuck_valve_times if stuck else 1), at)
        self._controls.turn(at, open=open, leaks=self._faults.leaks, tick=self._basement.tick)
        return []

    def _restart(self, at: Cell) -> Script:
        yield self._start(Activity.SWITCH, self._pace.switch_s, at)
        if self._controls.pump_wet:
            self._emit(events.PumpStillWet(at))
            return [Action(Activity.SHRUG, self._pace.shrug_s)]
        self._controls.restart_pump(at)
        return []

    def _use(self, tool: Tool, at: Cell) -> Script:
        right_tools = self._right_tools(at)
        if tool not in right_tools:
            yield Action(Activity.BAFFLED, self._pace.baffled_s, at)
            self._emit(events.WrongTool(at, tool, right_tools[0]))
            return [Action(Activity.SHRUG, self._pace.shrug_s)]
        if tool is Tool.WRENCH:
            return (yield from self._repair(at))
        if tool is Tool.MOP:
            mop = self._mop_grease if at in self._basement.grease.ml else self._mop_pool
            return (yield from mop(at))
        yield self._start(Activity.PLUNGE, self._pace.plunge_s, at)
        self._faults.clear(at)
        return [Action(Activity.RECOIL, self._pace.recoil_s, at)]

    def _repair(self, at: Cell) -> Script:
        # Rule Zero. Only Bruce turns valves, so a pipe that is still now stays still until he has finished.
        if at in self._controls.streams:
            yield Action(Activity.REPAIR, self._pace.try_s, at)
            valves = self._basement.valves_for(at, self._feet.cell)
            self._emit(events.Soaked(at, valves))
            return [Action(Activity.SOAKED, self._pace.soaked_s, at), *self._point(at, valves)]
        yield self._start(Activity.REPAIR, self._pace.repair_s[self._faults.leaks[at].severity - 1], at)
        self._faults.mend(at)
        self._basement.rust.set(at, 0)
        return []

    def _mop_pool(self, at: Cell) -> Script:
        rules, ledger = tuning().fluids, self._basement.ledger
        self._emit(events.WorkStarted(Activity.MOP, at))
        while floor := self._wet_floor(at):
            sewage = floor.sewage_ml > 0
            mopful = ml_in(rules.mop_l)
            for ml in (min(mopful, floor.sewage_ml) // 2, mopful // 2) if sewage else (mopful,):
                yield Action(Activity.MOP, self._pace.mop_water_s, at)
                ledger.mopped += floor.take(ml, sewage=sewage)
                self._emit(events.Mopped(at, Fluid.SEWAGE if sewage else Fluid.COLD))
        self._emit(events.MoppedUp(at))
        return []

    def _mop_grease(self, at: Cell) -> Script:
        """He works along the slick from its nearest edge, so as not to slide through it."""
        grease, deck = self._basement.grease, self._board.walkways.deck_at[at]
        while slick := grease.on(deck):
            edge = min(slick, key=self._ticks_away)
            if not (yield from self._feet.travel(edge)) or edge in self._basement.steam:
                return self._back_off(edge)
            self._emit(events.WorkStarted(Activity.MOP, edge))
            middle = (edge[0] + (1 if edge[0] > self._feet.cell[0] else -1), edge[1])
            for last_pass in (False, True):
                yield Action(Activity.MOP, self._pace.mop_grease_s, edge)
                grease.mop(middle, last_pass=last_pass)
                self._emit(events.Mopped(edge, Fluid.GREASE))
        self._emit(events.MoppedUp(at))
        return []

    def _ticks_away(self, at: Cell) -> float:
        return self._board.walkways.ticks_to(at, self._basement.steam).get(self._feet.cell, math.inf)
