"""A read-only picture of a shift, holding what the screen shows and no more.

The plumbers, the clock and a valve in hand change every tick. The rest changes five times a second, so a view
should ease towards it. `streams` and `rust` stay the same objects until they change.
Positions are in tiles from the board's top left corner, y down. Shares run from 0 to 1.
"""

from collections.abc import Mapping
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from game.bruce.sim.commands import BRUCE, Job, Tool
from game.bruce.sim.fluids.kinds import Fluid
from game.bruce.sim.level.board import Board, Severity
from game.bruce.sim.level.file import Cause
from game.bruce.sim.level.gas_line import GasLine
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.level.network import Stream
from game.bruce.sim.level.walkways import Deck
from game.bruce.sim.modes import Mode
from game.bruce.sim.scoring.grading import Report


class Activity(StrEnum):
    IDLE = "idle"
    WALK = "walk"
    CLIMB = "climb"
    STAIRS = "stairs"
    SLIDE = "slide"
    WOBBLE = "wobble"
    """Finding his feet after a slide."""
    TIPTOE = "tiptoe"
    """Picking his way over grease that he has just slid on."""
    TURN_VALVE = "turn_valve"
    SWITCH = "switch"
    """At the boiler or the pump."""
    REPAIR = "repair"
    PLUNGE = "plunge"
    RECOIL = "recoil"
    MOP = "mop"
    JET = "jet"
    SOAKED = "soaked"
    STEAMED = "steamed"
    POINT = "point"
    BAFFLED = "baffled"
    """Having a go with the wrong tool."""
    SHRUG = "shrug"
    CELEBRATE = "celebrate"


class PressureZone(StrEnum):
    GREEN = "green"
    AMBER = "amber"
    RED = "red"


class Grievance(StrEnum):
    NO_WATER = "no_water"
    NO_HOT_WATER = "no_hot_water"
    BLOCKED_DRAIN = "blocked_drain"
    SMELL = "smell"
    WET = "wet"
    """Water is coming into their room."""
    GAS = "gas"
    """They can smell it."""
    NO_GAS = "no_gas"


class PlumberState(Struct, frozen=True):
    x: float
    y: float
    """Between his boots: standing in cell (c, r), he is at (c + 0.5, r + 1)."""
    cell: Cell
    """Where he stands, or is stepping to."""
    facing: int
    """-1 for left, 1 for right."""
    activity: Activity
    progress: float
    """The share done of this activity: of one step, one pass of the mop or one whole repair."""
    tool: Tool | None
    target: Cell | None
    """What he is heading for, working on or pointing at."""
    sogginess: float
    """A share that only rises."""
    who: int = BRUCE
    running: Job | None = None
    waiting: Job | None = None
    kept: tuple[Job, ...] = ()
    """Valves to reopen once the repair that needs them shut is done."""
    swimming: bool = False
    hose: tuple[Cell, ...] = ()
    """The waste run that he is jetting."""

    @property
    def jobs(self) -> tuple[Job, ...]:
        return tuple(job for job in (self.running, self.waiting, *self.kept) if job)


class Leak(Struct, frozen=True):
    at: Cell
    severity: Severity
    escalation: float
    """How full the ring is. It stays full on a burst."""
    fluid: Fluid
    live: bool
    lands_row: int
    """It falls to the bottom edge of this row."""
    valves: tuple[Cell, ...]
    """The valves still to shut, as Bruce would point them out. None if it is still, or steam bars them all."""
    since_tick: int


class Clog(Struct, frozen=True):
    """On a grease trap, a clog is the trap overflowing."""

    at: Cell
    swelling: float
    """The pressure behind it."""
    since_tick: int


class Omen(Struct, frozen=True):
    """The warning before a failure: rust blooming, tape peeling, a trap filling, a pipe gurgling or straining."""

    at: Cell
    cause: Cause
    progress: float


class Section(Struct, frozen=True):
    pressure: float
    zone: PressureZone


class Valve(Struct, frozen=True):
    at: Cell
    open: bool
    openness: float
    """1 when open and 0 when shut, and in between while Bruce turns it."""
    stuck: bool
    pulsing: bool
    """It wants a tap: Bruce has pointed at it, or it is shut with nothing left to mend."""
    turned_tick: int | None


class Boiler(Struct, frozen=True):
    at: Cell
    on: bool
    pulsing: bool
    switched_tick: int | None


class Pump(Struct, frozen=True):
    at: Cell
    running: bool
    wet: bool
    pulsing: bool


class Pool(Struct, frozen=True):
    """What stands on one solid floor."""

    deck: Deck
    litres: Mapping[Fluid, float]
    """Of each fluid that it has any of."""
    depth: float
    """In tiles above the floor."""
    puddles: tuple[int, ...]
    """The columns where it has landed since the floor was last dry: draw puddles there while it is shallow."""
    brown: tuple[float, float] | None
    """From which x to which the sewage has spread."""
    draining: bool
    worth_mopping: bool

    @property
    def water_l(self) -> float:
        """All that does not reek."""
        return sum(litres for fluid, litres in self.litres.items() if not fluid.behaviour.reeks)

    @property
    def sewage_l(self) -> float:
        """All that does."""
        return sum(litres for fluid, litres in self.litres.items() if fluid.behaviour.reeks)


class Gas(Struct, frozen=True):
    line: GasLine
    cock: Valve
    thickness: float
    """The share of the room that it has filled."""
    hissing: Cell | None
    """For panning the hiss. A gas leak is invisible: only the canary may show where it is."""
    canary: tuple[float, float]
    alarmed: bool
    """There is a leak to mend, and the canary has left its perch."""
    found: Cell | None
    """The joint at which the canary has settled."""
    since_tick: int
    """When the canary took alarm."""


class Fall(Struct, frozen=True):
    """Fluid on its way from the bottom edge of one row to the bottom edge of a lower one."""

    column: int
    from_row: int
    to_row: int
    fluid: Fluid
    pouring: bool
    """Over an edge, and not drop by drop."""


class Mood(Struct, frozen=True):
    """One tenant's, in the order of the level's tenants."""

    angry: bool
    bubble: Grievance | None
    patience: float
    """The share that is left."""
    wet: bool = False
    """Water is coming into their room, whatever their bubble says."""


class Snapshot(Struct, frozen=True):
    board: Board
    mode: Mode
    tools: tuple[Tool, ...]
    """The belt."""
    tick: int
    length_ticks: int | None
    """None in an endless shift."""
    plumbers: tuple[PlumberState, ...]
    """Bruce, and then the apprentice while she is in."""
    streams: Mapping[Cell, Stream]
    """Live tiles only."""
    sections: tuple[Section, ...]
    """Numbered as in `board.network.section_of`, which is how a gauge finds its own."""
    rust: Mapping[Cell, float]
    """Each worn joint's wear, as a share."""
    bodges: tuple[Cell, ...]
    """Tape that still holds. One that is peeling has an omen too."""
    patches: tuple[Cell, ...]
    omens: tuple[Omen, ...]
    leaks: tuple[Leak, ...]
    clogs: tuple[Clog, ...]
    steam: frozenset[Cell]
    valves: tuple[Valve, ...]
    boiler: Boiler | None
    pump: Pump | None
    pools: tuple[Pool, ...]
    """One for each solid floor, from the top down: the last is the flood."""
    grease: Mapping[Cell, float]
    """How thick it lies, as a share, on the footing under each greased cell."""
    falls: tuple[Fall, ...]
    flood: float
    """The meter, from 0 to 100."""
    peak_flood: float
    moods: tuple[Mood, ...]
    streak: int
    chaos: float
    """A share that sums up the mess, for the music and for Bruce's delight."""
    alarm: bool
    report: Report | None
    """Set when the shift is over."""
    gas: Gas | None = None
    """None in a child's modes."""
    renewable: tuple[Cell, ...] = ()
    """The tape and bad rust that a Master Plumber may replace, once the pipe is still."""
    finds: tuple[str, ...] = ()
    viewer: int = BRUCE
    """Whose `plumber`, `running`, `waiting` and `kept` are meant."""

    def seen_by(self, who: int) -> "Snapshot":
        return self if who == self.viewer else replace(self, viewer=who)

    @property
    def bruce(self) -> PlumberState:
        return self.plumbers[BRUCE]

    @property
    def plumber(self) -> PlumberState:
        return self.plumbers[-1 if self.viewer else 0]

    @property
    def partner(self) -> PlumberState | None:
        return self.plumbers[0 if self.viewer else -1] if self.plumbers[1:] else None

    @property
    def running(self) -> Job | None:
        return self.plumber.running

    @property
    def waiting(self) -> Job | None:
        return self.plumber.waiting

    @property
    def kept(self) -> tuple[Job, ...]:
        return self.plumber.kept

    @property
    def all_valves(self) -> tuple[Valve, ...]:
        """With the gas cock."""
        return (*self.valves, self.gas.cock) if self.gas else self.valves

    @property
    def little(self) -> bool:
        return self.mode is Mode.LITTLE

    @property
    def water_line(self) -> float:
        """The y of the flood's surface."""
        return self.board.height - self.pools[-1].depth

    @property
    def faces(self) -> int:
        return sum(mood.angry for mood in self.moods)

    @property
    def shut(self) -> frozenset[Cell]:
        return frozenset(valve.at for valve in self.valves if not valve.open)
