"""The bark and the sound effect that each event calls for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.bruce.play.hint_hand import Gesture, Lesson
from game.bruce.sim import events as happened
from game.bruce.sim.commands import BRUCE, SetBoiler, SetValve, UseTool
from game.bruce.sim.fluids.kinds import Fluid
from game.bruce.sim.level.board import Severity
from game.bruce.sim.level.file import Cause, Level
from game.bruce.sim.places import Building
from game.bruce.sim.scoring.grading import Report
from game.bruce.sim.snapshot import Activity, Grievance, Snapshot
from game.core.clock import ticks_in


@dataclass(frozen=True)
class SoundCue:
    bark: str | None
    sound: str | None = None
    """Inside assets/sounds/bruce."""
    outdates: tuple[str, ...] = ()
    """Barks that are no longer worth saying, if they are still waiting."""
    then: str | None = None
    """A second bark, which follows the first."""


_WARNINGS = {
    Cause.RUST: SoundCue("rust", "rust"),
    Cause.CLOG: SoundCue("gurgle", "gurgle"),
    Cause.BODGE: SoundCue("tape-peeling", "tape-peel"),
    Cause.TRAP: SoundCue("trap-filling", "trap-filling"),
    Cause.SEWAGE: SoundCue("about-to-pop", "rumble"),
    Cause.PRESSURE: SoundCue("about-to-pop", "strain"),
}
_MASTERS_LESSONS = {Lesson.GAS: "teach-gas", Lesson.PREVENTION: "teach-prevent"}
_FLOOD_MARKS = ((15, "wading"), (30, "flood-rising"), (45, "floating"))
_MINUTE_TICKS = ticks_in(60)
_WARNED = tuple(cue.bark for cue in _WARNINGS.values() if cue.bark)
_LEAKS = {Severity.DRIP: "drip", Severity.SPRAY: "spray", Severity.BURST: "burst"}
_WORK = {Activity.REPAIR: "working", Activity.PLUNGE: "plunging", Activity.MOP: "mopping", Activity.JET: "jetting"}
"""A valve or a switch is quick, so he saves his breath for when it has turned."""
_GRIEVANCES = {
    Grievance.NO_WATER: "no-water",
    Grievance.NO_HOT_WATER: "no-hot-water",
    Grievance.BLOCKED_DRAIN: "blocked-drain",
    Grievance.SMELL: "smell",
    Grievance.WET: "tenant-wet",
    Grievance.GAS: "smell-of-gas",
    Grievance.NO_GAS: "no-gas",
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
    happened.PlumberJoined: SoundCue("apprentice-joins", "join", ("apprentice-leaves",), then="apprentice-hello"),
    happened.PlumberLeft: SoundCue("apprentice-leaves", "leave", ("apprentice-joins", "apprentice-hello")),
    happened.JobRefused: SoundCue("job-claimed", "shrug"),
    happened.PartnerSoaked: SoundCue("forgiven", "soaked"),
    happened.Jetted: SoundCue("jetted", "unclogged", ("jetting", "teach-jetter")),
    happened.Renewed: SoundCue("prevented", "fixed", ("working", "teach-prevent")),
    happened.GasLeaked: SoundCue("gas", "canary"),
    happened.GasFound: SoundCue("gas-found", "canary", ("gas",)),
    happened.GasJointSound: SoundCue("gas-not-here", "shrug"),
    happened.GasStillOn: SoundCue("gas-live", "shrug"),
    happened.GasFixed: SoundCue("gas-fixed", "fixed", ("gas", "gas-found", "gas-boiler", "smell-of-gas")),
    happened.BoilerBackfired: SoundCue("boiler-backfired", "backfire", ("gas-boiler",)),
    happened.BoilerWontLight: SoundCue("boiler-wont-light", "shrug"),
    happened.BrownAlert: SoundCue("sewage", then="brown-alert"),
    happened.TheMoment: SoundCue("the-moment", "moment", ("spray", "burst")),
    happened.ThreeAtOnce: SoundCue("three-at-once"),
    happened.MaxChaos: SoundCue("max-chaos"),
    happened.TimeRunningOut: SoundCue("shift-nearly-over"),
}
_APPRENTICES_OWN: dict[type[happened.Event], str] = {
    happened.LeakFixed: "apprentice-fixed",
    happened.Soaked: "apprentice-soaked",
    happened.PartnerSoaked: "apprentice-forgives",
}
"""Bruce speaks for the rest of what she does."""


def cue_for(event: happened.Event) -> SoundCue:
    cue = _bruces_cue(event)
    return cue if event.who == BRUCE else replace(cue, bark=_APPRENTICES_OWN.get(type(event), cue.bark))


def _bruces_cue(event: happened.Event) -> SoundCue:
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
        case happened.GasCockTurned(open=reopened):
            return SoundCue("gas-on", "valve-open") if reopened else SoundCue("gas-off", "valve-shut", ("teach-gas",))
        case happened.Found(find=find):
            return SoundCue("find", "find", ("clog-cleared",), then=f"find-{find}")
        case happened.TenantUpset(tenant=tenant, grievance=grievance):
            return SoundCue(_GRIEVANCES[grievance], f"tenant-{tenant + 1}")
        case happened.Complained(tenant=tenant):
            return SoundCue("complaint", f"grumble-{tenant + 1}")
        case happened.ShiftEnded(report=report):
            return SoundCue("sent-home", "phone") if report.tally.sent_home else SoundCue("whistle", "whistle")
    return _PLAIN[type(event)]


def opening_bark(level: Level, turn: int, *, daily: bool) -> str:
    """Bruce's answer to the client's greeting. `turn` counts the shifts that he has begun."""
    if daily or level.endless:
        return "daily-start" if daily else "endless-start"
    return f"hello-{level.building}" if turn % 2 else "shift-start"


def reminders(before: Snapshot, now: Snapshot) -> Iterator[str]:
    """What deserves a word between two moments of a shift, though no event marks it."""
    if now.pump and before.pump and now.pump.pulsing and not before.pump.pulsing:
        yield "pump-forgotten"
    if now.boiler and before.boiler and now.boiler.pulsing and not before.boiler.pulsing and not now.boiler.on:
        yield "boiler-forgotten"
    if now.gas and before.gas and now.gas.alarmed and not before.gas.alarmed and now.boiler and now.boiler.on:
        yield "gas-boiler"
    yield from (bark for flood, bark in _FLOOD_MARKS if before.peak_flood < flood <= now.peak_flood)
    if now.bruce.swimming and not before.bruce.swimming:
        yield "swimming"
    if now.board.level.endless and before.tick // _MINUTE_TICKS < now.tick // _MINUTE_TICKS:
        yield "endless-minute"


def teaching_bark(gesture: Gesture) -> str:
    """What Bruce says while the ghost hand shows a job."""
    if gesture.lesson in _MASTERS_LESSONS:
        return _MASTERS_LESSONS[gesture.lesson]
    match gesture.job:
        case UseTool(tool=tool):
            return f"teach-{tool}"
        case SetValve(open=reopen):
            return "teach-reopen" if reopen else "teach-valve"
        case SetBoiler(on=on):
            return "boiler-forgotten" if on else "teach-boiler"
    return "teach-pump"


def verdict_bark(verdict: str) -> str:
    return "-".join(["verdict", *re.findall(r"[a-z]+", verdict.lower())])


def report_barks(report: Report, building: Building, *, new_best: bool = False, new_hat: bool = False) -> list[str]:
    """The clipboard read aloud, for a player who cannot read it, and the client seeing Bruce off."""
    tally = report.tally
    remarks = {
        "dry-boots": report.dry_boots,
        "valve-left-shut": tally.valves_left_shut,
        "teamwork": tally.mends_by[1:],
        "new-best": new_best and tally.par_s,
        "new-hat": new_hat,
        f"client-goodbye-{building}": not tally.sent_home,
        f"goodbye-{building}": not tally.sent_home,
    }
    said = (bark for bark, due in remarks.items() if due)
    return [f"stars-{report.stars}", verdict_bark(report.verdict), *said, "shift-end"]
