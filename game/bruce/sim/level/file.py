"""A level as its file has it. `board.board_of` turns the text grids into tiles and walkways."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from game.bruce.sim.places import Building, Tenant, TenantKind
from game.core.rulesets import FIRST_RULES, RulesNumber

FORMAT = "cutaway.bruce-level"
VERSION = 2
TENANTS = 4

_USUAL_TENANTS = tuple(map(Tenant, TenantKind))[:TENANTS]

Gap = Annotated[float, Meta(ge=2, le=3600)]
Grid = Annotated[str, Meta(max_length=20_000)]
Weight = Annotated[int, Meta(ge=0, le=20)]


class Cause(StrEnum):
    """Why something fails. Each shows as a warning at its own tile first."""

    RUST = "rust"
    CLOG = "clog"
    BODGE = "bodge"
    TRAP = "trap"
    SEWAGE = "sewage"
    PRESSURE = "pressure"
    """Comes of a clog that is left. The director never deals it."""


@dataclass(frozen=True)
class TimedCause:
    """A cause that comes on every seed."""

    at: Annotated[float, Meta(ge=0, le=1)]
    """The share of the shift that has gone."""
    cause: Cause


@dataclass(frozen=True)
class DirectorPlan:
    """What the director deals: the gap between causes narrows, and the weights set their mix."""

    first_gap_s: Gap = 40
    last_gap_s: Gap = 15
    rust: Weight = 1
    clog: Weight = 0
    bodge: Weight = 0
    trap: Weight = 0
    sewage: Weight = 0
    cues: Annotated[tuple[TimedCause, ...], Meta(max_length=100)] = ()
    gentle: bool = False
    """The first problem of each kind comes alone, and nothing else happens until it is mended."""
    lull_s: Gap | None = None
    """How long a basement may stand mended, open and mopped before an extra drip is dealt."""


@dataclass(frozen=True)
class Level:
    title: Annotated[str, Meta(min_length=1, max_length=60)]
    building: Building
    seconds: Annotated[float, Meta(ge=10, le=3600)]
    """The shift's length. In an endless shift, the time at which the ramp passes its last gap."""
    plumbing: Grid
    tenants: Annotated[tuple[Tenant, ...], Meta(min_length=TENANTS, max_length=TENANTS)] = _USUAL_TENANTS
    floors: Grid = ""
    marks: Grid = ""
    patience_s: Annotated[float, Meta(ge=5, le=600)] = 60
    director: DirectorPlan = DirectorPlan()
    endless: bool = False
    rooms: Grid = ""
    gas: Grid = ""
    """Master Plumber's gas line. Left out, one is laid for the level."""
    best_with_two: bool = False
    dry_boots_flood: Annotated[int, Meta(ge=1, le=100)] | None = None
    """In place of the ruleset's."""
    rules: RulesNumber = FIRST_RULES
