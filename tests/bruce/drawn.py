"""Small shifts drawn as text, and ways to play them."""

from dataclasses import replace

from game.bruce.sim.commands import SetValve, Tool, UseTool
from game.bruce.sim.level.board import Board
from game.bruce.sim.level.file import DirectorPlan, Level, TimedCause
from game.bruce.sim.modes import Mode
from game.bruce.sim.places import Building, Fixture, Tenant, TenantKind
from game.bruce.sim.ruleset import ruleset
from game.bruce.sim.scoring.grading import report_on
from game.bruce.sim.shift import Shift
from game.bruce.sim.snapshot import Activity
from game.core.clock import TICKS_PER_SECOND, ticks_in

TENANTS = (
    Tenant(TenantKind.GRANNY, Fixture.SINK),
    Tenant(TenantKind.BATHER, Fixture.BATH),
    Tenant(TenantKind.CHEF, Fixture.KITCHEN),
    Tenant(TenantKind.KID, Fixture.TOILET),
)

LINE = """
    .......1
    MV─────┘
    ........
"""
KITCHEN = """
    .......3.3......
    MV─G───┘.╚V══T═S
    ...............S
"""
TOILET = """
    ...4.4..
    MV─┘.╚VS
    .D.....S
"""
VALVE = (1, 1)


def board_from(plumbing, marks=None, floors="", seconds=600, patience_s=600, cues=(), gentle=False, rules=2, **keys):
    """`marks` maps cells to mark letters. `cues` are (seconds, cause), and the director deals nothing else."""
    rows = plumbing.split()
    grid = "\n".join("".join((marks or {}).get((x, y), ".") for x in range(len(row))) for y, row in enumerate(rows))
    plan = DirectorPlan(rust=0, cues=tuple(TimedCause(at / seconds, cause) for at, cause in cues), gentle=gentle)
    level = Level("Test", Building.GRANNY, seconds, plumbing, TENANTS, floors, grid, patience_s, plan, rules=rules)
    return Board(replace(level, **keys), ruleset(rules))


def graded(tally, rules=2):
    return report_on(tally, ruleset(rules))


def shift_from(*drawing, mode=Mode.PLUMBER, **options):
    return Shift(board_from(*drawing, **options), 1, mode)


def wait(shift, seconds):
    return [event for _ in range(ticks_in(seconds)) for event in shift.tick(())]


def until(shift, kind, limit_s=600):
    """Runs up to the first event of a kind, and returns it."""
    for _ in range(ticks_in(limit_s)):
        for event in shift.tick(()):
            if isinstance(event, kind):
                return event
    raise AssertionError(f"no {kind.__name__} in {limit_s} s")


def finish(shift, *jobs):
    """Sends each job in turn, and runs until Bruce is idle after it."""
    events = []
    for job in jobs:
        events += shift.tick((job,))
        while shift.snapshot().bruce.activity is not Activity.IDLE:
            assert not shift.finished
            events += shift.tick(())
    return events


def seconds_for(shift, *jobs):
    start = shift.ticks
    finish(shift, *jobs)
    return (shift.ticks - start) / TICKS_PER_SECOND


def now_s(shift):
    return shift.ticks / TICKS_PER_SECOND


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


def shut(at=VALVE):
    return SetValve(at, open=False)


def reopen(at=VALVE):
    return SetValve(at, open=True)


def wrench(at):
    return UseTool(Tool.WRENCH, at)


def plunge(at):
    return UseTool(Tool.PLUNGER, at)


def mop(at):
    return UseTool(Tool.MOP, at)


def loop(at, valve=VALVE):
    return shut(valve), wrench(at), reopen(valve)
