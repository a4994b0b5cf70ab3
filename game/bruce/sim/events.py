"""What happened in a tick: one event for everything that deserves a bark, a sound or an effect."""

from dataclasses import dataclass, field

from game.bruce.sim.commands import BRUCE, Job, Tool
from game.bruce.sim.fluids.kinds import Fluid
from game.bruce.sim.level.board import Severity
from game.bruce.sim.level.file import Cause
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.scoring.grading import Report
from game.bruce.sim.snapshot import Activity, Grievance


@dataclass(frozen=True)
class Event:
    """`Event.__subclasses__()` lists every kind."""

    who: int = field(default=BRUCE, kw_only=True)
    """The plumber whose order or work it came of. What nobody brought about counts as Bruce's."""


@dataclass(frozen=True)
class ShiftStarted(Event):
    pass


@dataclass(frozen=True)
class Warned(Event):
    """A failure is on its way."""

    at: Cell
    cause: Cause


@dataclass(frozen=True)
class WarningPassed(Event):
    """The pressure eased before the joint popped."""

    at: Cell


@dataclass(frozen=True)
class LeakSprang(Event):
    """Its cause tells a failed bodge, a pressure pop and the brown alert apart."""

    at: Cell
    severity: Severity
    fluid: Fluid
    cause: Cause


@dataclass(frozen=True)
class LeakWorsened(Event):
    at: Cell
    severity: Severity


@dataclass(frozen=True)
class LeakFixed(Event):
    at: Cell
    severity: Severity


@dataclass(frozen=True)
class Clogged(Event):
    """With `trap`, grease starts to overflow."""

    at: Cell
    trap: bool


@dataclass(frozen=True)
class ClogCleared(Event):
    at: Cell


@dataclass(frozen=True)
class PressureCritical(Event):
    section: int


@dataclass(frozen=True)
class SteamRose(Event):
    at: Cell


@dataclass(frozen=True)
class SteamCleared(Event):
    at: Cell


@dataclass(frozen=True)
class SewageSpilled(Event):
    """Sewage has come into view, where there was none."""

    at: Cell


@dataclass(frozen=True)
class JobTaken(Event):
    job: Job
    waits: bool


@dataclass(frozen=True)
class JobDropped(Event):
    """Cancelled, or replaced by a later one."""

    job: Job


@dataclass(frozen=True)
class WorkStarted(Event):
    """He has arrived, and starts to repair, plunge, mop, turn or switch."""

    activity: Activity
    at: Cell


@dataclass(frozen=True)
class Soaked(Event):
    """The wrench met a live pipe."""

    at: Cell
    points_at: tuple[Cell, ...]


@dataclass(frozen=True)
class SteamBlocked(Event):
    """A cloud bars his way or his work. He points at valves, or at the boiler."""

    at: Cell
    points_at: tuple[Cell, ...]


@dataclass(frozen=True)
class WrongTool(Event):
    at: Cell
    tool: Tool
    right_tool: Tool


@dataclass(frozen=True)
class Shrugged(Event):
    """The job no longer needs doing."""

    at: Cell


@dataclass(frozen=True)
class Slid(Event):
    at: Cell


@dataclass(frozen=True)
class ValveStuck(Event):
    """He has started on a valve that fights back."""

    at: Cell


@dataclass(frozen=True)
class ValveTurned(Event):
    """`all_good`: it was opened, and no leak came back to life."""

    at: Cell
    open: bool
    all_good: bool


@dataclass(frozen=True)
class ValveForgotten(Event):
    at: Cell


@dataclass(frozen=True)
class BoilerSwitched(Event):
    at: Cell
    on: bool


@dataclass(frozen=True)
class PumpShorted(Event):
    at: Cell


@dataclass(frozen=True)
class PumpStillWet(Event):
    """He tried to restart it too soon."""

    at: Cell


@dataclass(frozen=True)
class PumpRestarted(Event):
    at: Cell


@dataclass(frozen=True)
class Mopped(Event):
    """One pass."""

    at: Cell
    fluid: Fluid


@dataclass(frozen=True)
class MoppedUp(Event):
    """That floor is clean."""

    at: Cell


@dataclass(frozen=True)
class TenantUpset(Event):
    """A bubble has appeared."""

    tenant: int
    grievance: Grievance


@dataclass(frozen=True)
class TenantRelieved(Event):
    tenant: int


@dataclass(frozen=True)
class Complained(Event):
    """This tenant has turned angry."""

    tenant: int
    grievance: Grievance
    faces: int


@dataclass(frozen=True)
class DoneProperly(Event):
    """A clean golden loop."""

    streak: int


@dataclass(frozen=True)
class StreakBroken(Event):
    streak: int


@dataclass(frozen=True)
class PlumberJoined(Event):
    """The apprentice has stepped in."""


@dataclass(frozen=True)
class PlumberLeft(Event):
    """The apprentice has gone."""


@dataclass(frozen=True)
class JobRefused(Event):
    """The other plumber has it already."""

    job: Job


@dataclass(frozen=True)
class PartnerSoaked(Event):
    """`by` opened a valve on the repair that `who` was making."""

    at: Cell
    by: int


@dataclass(frozen=True)
class Found(Event):
    """A cleared clog has coughed up a thing."""

    at: Cell
    find: str


@dataclass(frozen=True)
class Jetted(Event):
    """The jetter has scoured a waste run, from the opening `at`."""

    at: Cell
    run: tuple[Cell, ...]


@dataclass(frozen=True)
class Renewed(Event):
    """Tape or rust has been replaced before it failed."""

    at: Cell


@dataclass(frozen=True)
class GasLeaked(Event):
    """`at` is for panning the hiss. Nothing may be drawn there until it is found."""

    at: Cell


@dataclass(frozen=True)
class GasFound(Event):
    """The canary has settled at the leak."""

    at: Cell


@dataclass(frozen=True)
class GasCockTurned(Event):
    at: Cell
    open: bool


@dataclass(frozen=True)
class GasJointSound(Event):
    """The wrench was on the wrong joint."""

    at: Cell


@dataclass(frozen=True)
class GasStillOn(Event):
    """The wrench met the gas leak with the cock open. He points at the cock."""

    at: Cell


@dataclass(frozen=True)
class GasFixed(Event):
    at: Cell


@dataclass(frozen=True)
class BoilerBackfired(Event):
    """Gas reached its flame. It has gone out, and nobody is hurt."""

    at: Cell


@dataclass(frozen=True)
class BoilerWontLight(Event):
    """There is still gas in the air."""

    at: Cell


@dataclass(frozen=True)
class BrownAlert(Event):
    """Sewage has burst out. It is staged once in a while, and not for every such leak."""

    at: Cell


@dataclass(frozen=True)
class TheMoment(Event):
    """In mid-repair, with other leaks running, the one `at` has got away from him."""

    at: Cell


@dataclass(frozen=True)
class ThreeAtOnce(Event):
    """The open leaks and clogs have risen to three."""


@dataclass(frozen=True)
class MaxChaos(Event):
    """The flood has risen to the spinny-chair mark."""


@dataclass(frozen=True)
class TimeRunningOut(Event):
    """Nothing new starts from here to the whistle."""


@dataclass(frozen=True)
class ShiftEnded(Event):
    report: Report
