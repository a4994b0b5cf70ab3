"""The bark and the sound effect that each event calls for."""

import re
from dataclasses import dataclass

from game.bruce.sim import events as happened
from game.bruce.sim.commands import Job, SetBoiler, SetValve, UseTool
from game.bruce.sim.fluids.kinds import Fluid
from game.bruce.sim.level.board import Severity
from game.bruce.sim.level.file import Cause
from game.bruce.sim.scoring.grading import Report
from game.bruce.sim.snapshot import Activity, Grievance


@dataclass(frozen=True)
class SoundCue:
    bark: str | None
    sound: str | None = None
    """Inside assets/sounds/bruce."""
    outdates: tuple[str, ...] = ()
    """Barks that are no longer worth saying, if they are still waiting."""


_WARNINGS = {
    Cause.RUST: SoundCue("rust", "rust"),
    Cause.CLOG: SoundCue("gurgle", "gurgle"),
    Cause.BODGE: SoundCue("tape-peeling", "tape-peel"),
    Cause.TRAP: SoundCue("trap-filling", "trap-filling"),
    Cause.SEWAGE: SoundCue("about-to-pop", "rumble"),
    Cause.PRESSURE: SoundCue("about-to-pop", "strain"),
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
    Grievance.WET: "complaint",
    Grievance.GAS: "smell",
    Grievance.NO_GAS: "no-hot-water",
}
_PLAIN: dict[type[happened.Event], SoundCue] = {
    happened.ShiftStarted: SoundCue("shift-start"),
    happened.WarningPassed: SoundCue("pressure-eased", outdates=("about-to-pop", "pressure")),
    happened.LeakFixed: SoundCue("leak-fixed", "fixed", ("working", "teach-wrench")),
    happened.ClogCleared: SoundCue("clog-cleared", "unclogged", ("plunging", "teach-plunger")),
    happened.PressureCritical: SoundCue("pressure", "strain"),
    happened.SteamRose: SoundCue("steam", "steam"),
    happened.SteamCleared: SoundCue("steam-cleared", outdates=("steam", "teach-boiler")),
    happened.SewageSpilled: SoundCue("sewage", "sewage"),
    happened.JobTaken: SoundCue("on-my-way", "order"),
    happened.JobDropped: SoundCue("never-mind", outdates=("on-my-way",)),
    happened.Soaked: SoundCue("soaked", "soaked"),
    happened.SteamBlocked: SoundCue("steam-in-the-way", "steam"),
    happened.WrongTool: SoundCue("wrong-tool", "shrug"),
    happened.Shrugged: SoundCue("nothing-to-do", "shrug"),
    happened.Slid: SoundCue("sliding", "slide"),
    happened.ValveStuck: SoundCue("valve-stuck"),
    happened.ValveForgotten: SoundCue("valve-forgotten"),
    happened.PumpShorted: SoundCue("pump-dead", "pump-short"),
    happened.PumpStillWet: SoundCue("pump-still-wet", "shrug"),
    happened.PumpRestarted: SoundCue("pump-restarted", "pump-start", ("pump-forgotten", "teach-pump")),
    happened.Mopped: SoundCue("mopping"),
    happened.MoppedUp: SoundCue("mopped", "clean", ("mopping", "teach-mop")),
    happened.TenantRelieved: SoundCue("tenant-happy", outdates=tuple(_GRIEVANCES.values())),
    happened.DoneProperly: SoundCue("all-good", "done-properly"),
    happened.StreakBroken: SoundCue("streak-broken"),
    happened.PlumberJoined: SoundCue("shift-start"),
    happened.PlumberLeft: SoundCue("shift-end"),
    happened.JobRefused: SoundCue("never-mind", "shrug"),
    happened.PartnerSoaked: SoundCue("soaked", "soaked"),
    happened.Found: SoundCue("clog-cleared"),
    happened.Jetted: SoundCue("clog-cleared", "unclogged"),
    happened.Renewed: SoundCue("leak-fixed", "fixed"),
    happened.GasLeaked: SoundCue("smell"),
    happened.GasFound: SoundCue("teach-wrench"),
    happened.GasCockTurned: SoundCue("working", "valve-shut"),
    happened.GasJointSound: SoundCue("nothing-to-do", "shrug"),
    happened.GasStillOn: SoundCue("teach-valve"),
    happened.GasFixed: SoundCue("leak-fixed", "fixed"),
    happened.BoilerBackfired: SoundCue("boiler-off", "boiler-off"),
    happened.BoilerWontLight: SoundCue("nothing-to-do", "shrug"),
    happened.BrownAlert: SoundCue("sewage"),
    happened.TheMoment: SoundCue("three-at-once"),
    happened.ThreeAtOnce: SoundCue("three-at-once"),
    happened.MaxChaos: SoundCue("max-chaos"),
    happened.TimeRunningOut: SoundCue("shift-nearly-over"),
}


def cue_for(event: happened.Event) -> SoundCue:
    match event:
        case happened.Warned(cause=cause):
            return _WARNINGS[cause]
        case happened.LeakSprang(fluid=Fluid.SEWAGE):
            return SoundCue("sewage", "sewage", _WARNED)
        case happened.LeakSprang(cause=Cause.BODGE):
            return SoundCue("tape-failed", "tape-snap", _WARNED)
        case happened.LeakSprang(severity=severity):
            return SoundCue("burst" if severity == Severity.BURST else "leak", _LEAKS[severity], _WARNED)
        case happened.LeakWorsened(severity=severity):
            return SoundCue("burst" if severity == Severity.BURST else "spray", _LEAKS[severity])
        case happened.Clogged(trap=trap):
            return SoundCue("grease", "grease", _WARNED) if trap else SoundCue("clog", "clog", _WARNED)
        case happened.WorkStarted(activity=activity):
            return SoundCue(_WORK.get(activity), outdates=("on-my-way",))
        case happened.ValveTurned(open=False):
            return SoundCue("valve-shut", "valve-shut", ("valve-stuck", "teach-valve"))
        case happened.ValveTurned(all_good=all_good):
            outdates = ("valve-stuck", "valve-forgotten", "teach-reopen")
            return SoundCue("all-good" if all_good else "valve-open", "valve-open", outdates)
        case happened.BoilerSwitched(on=on):
            name = "boiler-on" if on else "boiler-off"
            return SoundCue(name, name, ("boiler-forgotten", "teach-boiler"))
        case happened.TenantUpset(tenant=tenant, grievance=grievance):
            return SoundCue(_GRIEVANCES[grievance], f"tenant-{tenant + 1}")
        case happened.Complained(tenant=tenant):
            return SoundCue("complaint", f"grumble-{tenant + 1}")
        case happened.ShiftEnded(report=report):
            return SoundCue("sent-home", "phone") if report.tally.sent_home else SoundCue("whistle", "whistle")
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
