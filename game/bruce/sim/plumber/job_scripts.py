"""What a plumber does for each job. Each tool's own part is in `tools`."""

from game.bruce.sim import events
from game.bruce.sim.basement import Basement
from game.bruce.sim.commands import Job, RestartPump, SetBoiler, SetValve, Tool, UseTool
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.plumber.tools import TOOLS, belt_for
from game.bruce.sim.plumber.travel import Action
from game.bruce.sim.plumber.work import Script, Work
from game.bruce.sim.snapshot import Activity


def script_for(work: Work, job: Job) -> Script:
    basement = work.basement
    if not _needs_doing(basement, job):
        return work.shrug(events.Shrugged(job.at))
    if isinstance(job, UseTool) and TOOLS[job.tool].finds_own_way(basement, job.at):
        return (yield from TOOLS[job.tool].use(work, job.at))
    if not (yield from work.reach(job.at)):
        return work.back_off(job.at)
    if not _needs_doing(basement, job):
        return work.shrug(events.Shrugged(job.at))
    match job:
        case SetValve():
            return (yield from _turn(work, job))
        case SetBoiler():
            return (yield from _switch(work, job))
        case RestartPump(at):
            return (yield from _restart(work, at))
        case UseTool(tool, at):
            return (yield from _use(work, tool, at))


def _needs_doing(basement: Basement, job: Job) -> bool:
    board, controls, gas = basement.board, basement.controls, basement.gas
    match job:
        case SetValve(at, open) if gas and at == gas.line.cock:
            return open != gas.open
        case SetValve(at, open):
            return at in board.valves and open == (at in controls.shut)
        case SetBoiler(at, on):
            return at == board.boiler and on != controls.heat
        case RestartPump(at):
            return at == board.pump and not controls.pumping
        case UseTool(tool, at):
            return tool in belt_for(basement.mode) and bool(_right_tools(basement, at))


def _right_tools(basement: Basement, at: Cell) -> list[Tool]:
    return [tool for tool in belt_for(basement.mode) if TOOLS[tool].suits(basement, at)]


def _turn(work: Work, job: SetValve) -> Script:
    basement, pace = work.basement, work.pace
    stuck = job.at in basement.controls.stuck
    if stuck:
        work.emit(events.ValveStuck(job.at))
    yield work.start(Activity.TURN_VALVE, pace.valve_s * (pace.stuck_valve_times if stuck else 1), job.at)
    if not _needs_doing(basement, job):
        return work.shrug(events.Shrugged(job.at))
    if basement.gas and job.at == basement.gas.line.cock:
        basement.gas.turn(open=job.open, tick=basement.tick)
    else:
        basement.controls.turn(job.at, open=job.open, leaks=basement.faults.leaks, tick=basement.tick)
    return []


def _switch(work: Work, job: SetBoiler) -> Script:
    basement = work.basement
    yield work.start(Activity.SWITCH, work.pace.switch_s, job.at)
    if not _needs_doing(basement, job):
        return work.shrug(events.Shrugged(job.at))
    if job.on and basement.controls.gas_about:
        return work.shrug(events.BoilerWontLight(job.at))
    basement.controls.switch_boiler(job.at, on=job.on, tick=basement.tick)
    return []


def _restart(work: Work, at: Cell) -> Script:
    yield work.start(Activity.SWITCH, work.pace.switch_s, at)
    if work.basement.controls.pump_wet:
        return work.shrug(events.PumpStillWet(at))
    work.basement.controls.restart_pump(at)
    return []


def _use(work: Work, tool: Tool, at: Cell) -> Script:
    right_tools = _right_tools(work.basement, at)
    if tool in right_tools:
        return (yield from TOOLS[tool].use(work, at))
    yield Action(Activity.BAFFLED, work.pace.baffled_s, at)
    return work.shrug(events.WrongTool(at, tool, right_tools[0]))
