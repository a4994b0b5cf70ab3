"""A read-only picture of a shift, holding what the screen shows and no more.

Bruce, the clock and the valve in his hands change every tick. The rest changes five times a second, so a view should
ease towards it. `streams` and `rust` stay the same objects until they change.
Positions are in tiles from the board's top left corner, y down. Shares run from 0 to 1.
"""

from collections.abc import Mapping
from enum import StrEnum

from msgspec import Struct

from game.bruce.sim.commands import Job, Tool
from game.bruce.sim.level.board import Board, Severity
from game.bruce.sim.level.file import Cause
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.level.network import Fluid, Stream
from game.bruce.sim.level.walkways import Deck
from game.bruce.sim.scoring.grading import Report


class Activity(StrEnum):
    IDLE = "idle"
    WALK = "walk"
    CLIMB = "climb"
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
    water_l: float
    sewage_l: float
    depth: float
    """In tiles above the floor."""
    puddles: tuple[int, ...]
    """The columns where it has landed since the floor was last dry: draw puddles there while it is shallow."""
    brown: tuple[float, float] | None
    """From which x to which the sewage has spread."""
    draining: bool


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


class Snapshot(Struct, frozen=True):
    board: Board
    little: bool
    tick: int
    length_ticks: int | None
    """None in an endless shift."""
    bruce: PlumberState
    running: Job | None
    waiting: Job | None
    kept: tuple[Job, ...]
    """Valves to reopen once the repair that needs them shut is done."""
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
