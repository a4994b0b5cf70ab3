"""The bark and the sound effect that each event calls for."""

import re
from dataclasses import dataclass

from game.bruce.sim import events as happened
from game.bruce.sim.commands import Job, SetBoiler, SetValve, UseTool
from game.bruce.sim.level.board import Severity
from game.bruce.sim.level.file import Cause
from game.bruce.sim.level.network import Fluid
from game.bruce.sim.scoring.grading import Report
from game.bruce.sim.snapshot import Activity, Grievance


@dataclass(frozen=True)
class Cue:
    bark: str | None
    sound: str | None = None
    """Inside assets/sounds/bruce."""
    outdates: tuple[str, ...] = ()
    """Barks that are no longer worth saying, if they are still waiting."""


_WARNINGS = {
    Cause.RUST: Cue("rust", "rust"),
    Cause.CLOG: Cue("gurgle", "gurgle"),
    Cause.BODGE: Cue("tape-peeling", "tape-peel"),
    Cause.TRAP: Cue("trap-filling", "trap-filling"),
    Cause.SEWAGE: Cue("about-to-pop", "rumble"),
    Cause.PRESSURE: Cue("about-to-pop", "strain"),
}
_WARNED = tuple(cue.bark for cue in _WARNINGS.values() if cue.bark)
_LEAKS = {Severity.DRIP: "drip", Severity.SPRAY: "spray", Severity.BURST: "burst"}
_WORK = {Activity.REPAIR: "working", Activity.PLUNGE: "plunging", Activity.MOP: "mopping"}
"""A valve or a switch is quick, so he saves his breath for when it has turned."""
_GRIEVANCES = {
    Grievance.NO_WATER: "no-water",
    Grievance.NO_HOT_WATER: "no-hot-water",
    Grievance.BLOCKED_DRAIN: "blocked-drain",
    Grievance.SMELL: "smell",
}
_PLAIN: dict[type[happened.Event], Cue] = {
    happened.ShiftStarted: Cue("shift-start"),
    happened.WarningPassed: Cue("pressure-eased", outdates=("about-to-pop", "pressure")),
    happened.LeakFixed: Cue("leak-fixed", "fixed", ("working", "teach-wrench")),
    happened.ClogCleared: Cue("clog-cleared", "unclogged", ("plunging", "teach-plunger")),
    happened.PressureCritical: Cue("pressure", "strain"),
    happened.SteamRose: Cue("steam", "steam"),
    happened.SteamCleared: Cue("steam-cleared", outdates=("steam", "teach-boiler")),
    happened.SewageSpilled: Cue("sewage", "sewage"),
    happened.JobTaken: Cue("on-my-way", "order"),
    happened.JobDropped: Cue("never-mind", outdates=("on-my-way",)),
    happened.Soaked: Cue("soaked", "soaked"),
    happened.SteamBlocked: Cue("steam-in-the-way", "steam"),
    happened.WrongTool: Cue("wrong-tool", "shrug"),
    happened.Shrugged: Cue("nothing-to-do", "shrug"),
    happened.Slid: Cue("sliding", "slide"),
    happened.ValveStuck: Cue("valve-stuck"),
    happened.ValveForgotten: Cue("valve-forgotten"),
    happened.PumpShorted: Cue("pump-dead", "pump-short"),
    happened.PumpStillWet: Cue("pump-still-wet", "shrug"),
    happened.PumpRestarted: Cue("pump-restarted", "pump-start", ("pump-forgotten", "teach-pump")),
    happened.Mopped: Cue("mopping"),
    happened.MoppedUp: Cue("mopped", "clean", ("mopping", "teach-mop")),
    happened.TenantRelieved: Cue("tenant-happy", outdates=tuple(_GRIEVANCES.values())),
    happened.DoneProperly: Cue("all-good", "done-properly"),
    happened.StreakBroken: Cue("streak-broken"),
    happened.ThreeAtOnce: Cue("three-at-once"),
    happened.MaxChaos: Cue("max-chaos"),
    happened.TimeRunningOut: Cue("shift-nearly-over"),
}


def cue_for(event: happened.Event) -> Cue:
    match event:
        case happened.Warned(cause=cause):
            return _WARNINGS[cause]
        case happened.LeakSprang(fluid=Fluid.SEWAGE):
            return Cue("sewage", "sewage", _WARNED)
        case happened.LeakSprang(cause=Cause.BODGE):
            return Cue("tape-failed", "tape-snap", _WARNED)
        case happened.LeakSprang(severity=severity):
            return Cue("burst" if severity == Severity.BURST else "leak", _LEAKS[severity], _WARNED)
        case happened.LeakWorsened(severity=severity):
            return Cue("burst" if severity == Severity.BURST else "spray", _LEAKS[severity])
        case happened.Clogged(trap=trap):
            return Cue("grease", "grease", _WARNED) if trap else Cue("clog", "clog", _WARNED)
        case happened.WorkStarted(activity=activity):
            return Cue(_WORK.get(activity), outdates=("on-my-way",))
        case happened.ValveTurned(open=False):
            return Cue("valve-shut", "valve-shut", ("valve-stuck", "teach-valve"))
        case happened.ValveTurned(all_good=all_good):
            outdates = ("valve-stuck", "valve-forgotten", "teach-reopen")
            return Cue("all-good" if all_good else "valve-open", "valve-open", outdates)
        case happened.BoilerSwitched(on=on):
            name = "boiler-on" if on else "boiler-off"
            return Cue(name, name, ("boiler-forgotten", "teach-boiler"))
        case happened.TenantUpset(tenant=tenant, grievance=grievance):
            return Cue(_GRIEVANCES[grievance], f"tenant-{tenant + 1}")
        case happened.Complained(tenant=tenant):
            return Cue("complaint", f"grumble-{tenant + 1}")
        case happened.ShiftEnded(report=report):
            return Cue("sent-home", "phone") if report.tally.sent_home else Cue("whistle", "whistle")
    return _PLAIN[type(event)]


def teaching_bark(job: Job) -> str:
    """What Bruce says while the ghost hand shows a job."""
    match job:
        case UseTool(tool=tool):
            return f"teach-{tool}"
        case SetValve(open=reopen):
            return "teach-reopen" if reopen else "teach-valve"
        case SetBoiler(on=on):
            return "boiler-forgotten" if on else "teach-boiler"
    return "teach-pump"


def verdict_bark(verdict: str) -> str:
    return "-".join(["verdict", *re.findall(r"[a-z]+", verdict.lower())])


def report_barks(report: Report) -> list[str]:
    """The clipboard read aloud, for a player who cannot read it."""
    badge = ["dry-boots"] if report.dry_boots else []
    return [f"stars-{report.stars}", verdict_bark(report.verdict), *badge, "shift-end"]
