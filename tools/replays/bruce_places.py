"""Finds, in rounds that bots really play, the moment that best shows each of Bruce's five buildings."""

import math
from collections.abc import Callable, Iterator, Mapping
from itertools import combinations, product
from typing import NamedTuple

from msgspec.structs import replace

from game.bruce.play.bots.reflex import Reflex
from game.bruce.play.campaign import shipped_board
from game.bruce.play.queries import is_mopping
from game.bruce.play.rules import RULES
from game.bruce.sim import events
from game.bruce.sim.commands import Job
from game.bruce.sim.level.board import Severity
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.snapshot import Activity, PlumberState, Snapshot
from game.core.clock import TICKS_PER_SECOND
from game.core.replay import Replay
from game.core.round import Round

_LOOK_EVERY_TICKS = 6
_CHANGES = (
    events.ShiftStarted,
    events.DoneProperly,
    events.BoilerSwitched,
    events.PressureCritical,
    events.TheMoment,
    events.ThreeAtOnce,
)
_SETTLES_S = 3.5
"""For so long after those, the pipes are still filling or something else is being staged."""
_AT_WORK = (Activity.REPAIR, Activity.PLUNGE, Activity.TURN_VALVE)

Ages = Mapping[type[events.Event], float]
"""The seconds since each kind of event last happened."""


class _Careless:
    """Plays by reflex but never mops, and for some time overlooks the first few problems that it sees."""

    def __init__(self, from_s: float, problems: int, until_s: float = math.inf) -> None:
        self._reflex, self._from_tick, self._problems = Reflex(), from_s * TICKS_PER_SECOND, problems
        self._until_tick = until_s * TICKS_PER_SECOND
        self._overlooked: set[Cell] = set()

    def choose(self, now: Snapshot) -> Job | None:
        for at in (*(leak.at for leak in now.leaks if leak.live), *(clog.at for clog in now.clogs)):
            if now.tick >= self._from_tick and len(self._overlooked) < self._problems:
                self._overlooked.add(at)
        if now.tick > self._until_tick:
            self._overlooked.clear()
        leaks = tuple(leak for leak in now.leaks if leak.at not in self._overlooked)
        clogs = tuple(clog for clog in now.clogs if clog.at not in self._overlooked)
        job = self._reflex.choose(replace(now, leaks=leaks, clogs=clogs))
        return None if is_mopping(job) else job


def _in_the_open(plumber: PlumberState, now: Snapshot) -> float:
    """From 0 in front of a valve or a problem, to 1 well clear of them all."""
    things = (
        *now.board.valves,
        *filter(None, [now.board.boiler]),
        *(leak.at for leak in now.leaks),
        *(clog.at for clog in now.clogs),
    )
    others = (math.dist(at, (plumber.x - 0.5, plumber.y - 1.7)) for at in things if at != plumber.target)
    return min(1, min(others, default=2) / 2) * (1.5 < plumber.x < now.board.width - 1.5)


def _centre_stage(plumber: PlumberState, now: Snapshot) -> float:
    """From 0 at a wall to 1 in the middle third of the room."""
    return min(1, 1.5 - 3 * abs(plumber.x / now.board.width - 0.5))


def _aloft(plumber: PlumberState, now: Snapshot) -> bool:
    return plumber.y < now.board.height - 1


def _variety(now: Snapshot, problems: int) -> float:
    """Near so many problems, of as many kinds as can be, with the tenants still in sight."""
    live = [leak for leak in now.leaks if leak.live]
    kinds = len({leak.severity for leak in live}) + bool(now.steam) + bool(now.clogs)
    complaints = sum(bool(mood.bubble) for mood in now.moods)
    drips = sum(leak.severity is Severity.DRIP for leak in live)
    return kinds - drips / 2 - abs(len(live) + len(now.clogs) - problems) / 2 - abs(complaints - 1.5) / 2


def _tidiness(now: Snapshot) -> float:
    """Water in the pipes, few scars on them, and room round each problem and each plumber."""
    things = [
        *(leak.at for leak in now.leaks),
        *(clog.at for clog in now.clogs),
        *((plumber.x - 0.5, plumber.y - 1.7) for plumber in now.plumbers),
    ]
    crowded = sum(math.dist(*pair) < 2.6 for pair in combinations(things, 2))
    scars = len(now.patches) + len(now.omens) * 3
    return 8 * len(now.streams) / len(now.board.tiles) - 1.5 * crowded - scars / 6


def _working(plumber: PlumberState) -> bool:
    return plumber.activity in _AT_WORK and 0.35 < plumber.progress < 0.85


def _deep(now: Snapshot, _: Ages) -> float:
    bruce, share = now.bruce, now.pools[-1].depth / now.board.room_height
    pouring = any(
        leak.live and leak.severity is Severity.BURST and leak.at[1] + 2 < now.water_line for leak in now.leaks
    )
    bubbling = any(leak.live and leak.at[1] > now.water_line + 1 for leak in now.leaks)
    murk = bool(now.grease) + bool(now.pools[-1].brown)
    swimming = bruce.swimming and bruce.activity is Activity.WALK and bruce.y - 1.9 > now.water_line
    return (
        8 * swimming
        + 6 * _in_the_open(bruce, now)
        + 12 * _centre_stage(bruce, now)
        - 40 * abs(share - 0.55)
        + 3 * pouring
        + 2 * bubbling
        - 1.5 * murk
        + _variety(now, 5)
    )


def _sewer(now: Snapshot, ages: Ages) -> float:
    first, second = now.plumbers[0], now.plumbers[-1]
    spewing = [leak.at for leak in now.leaks if leak.live and leak.fluid.behaviour.reeks]
    alert = bool(spewing) and 2 < ages.get(events.BrownAlert, 0) < 6.5
    splashed = sum(abs(one.x - x) < 7 and one.y > y - 4.5 for x, y in spewing[:1] for one in now.plumbers)
    crew = sum(
        3 * _working(one) + 2 * _in_the_open(one, now) - 5 * (one.activity is Activity.CLIMB) for one in now.plumbers
    )
    aloft = 2 * bool(now.clogs) + 3 * any(_aloft(plumber, now) for plumber in now.plumbers)
    apart = min(abs(first.x - second.x), 6) / 2
    return 16 * alert - 3 * splashed - 2 * now.alarm + crew + apart + aloft - abs(now.flood - 8) / 3 + _variety(now, 3)


def _restaurant(now: Snapshot, ages: Ages) -> float:
    found = 0.6 < ages.get(events.Found, 0) < 1.7
    sliding = now.bruce.activity is Activity.SLIDE and now.bruce.progress > 0.3
    mess = (
        min(sum(at[1] == now.board.height - 1 for at in now.grease), 9)
        + 2 * bool(now.falls)
        + 2 * bool(now.steam)
        - max(0, now.flood - 7)
    )
    staged = 3 * _in_the_open(now.bruce, now) + 3 * _centre_stage(now.bruce, now)
    return 12 * found + 9 * sliding - 3 * now.alarm + mess + staged + _variety(now, 3)


def _dollhouse(now: Snapshot, _: Ages) -> float:
    umbrellas = sum(mood.wet for mood in now.moods)
    climbing = now.bruce.activity is Activity.STAIRS and 5.4 < now.bruce.y < now.board.height - 3.4
    return (
        8 * climbing
        - sum(pool.depth > 0.04 for pool in now.pools[:-1])
        + 3 * any(clog.at not in now.board.traps for clog in now.clogs)
        - 2 * bool(now.grease)
        - 3 * now.alarm
        + 3 * (umbrellas in (1, 2))
        + 4 * any(leak.live and leak.severity is not Severity.DRIP and 1 < leak.at[1] < 8 for leak in now.leaks)
        - abs(now.flood - 14) / 4
        + 2 * _in_the_open(now.bruce, now)
        + _variety(now, 4)
    )


def _granny(now: Snapshot, _: Ages) -> float:
    return (
        6 * _working(now.bruce)
        + 4 * _centre_stage(now.bruce, now)
        + 4 * any(leak.live and leak.severity is not Severity.DRIP for leak in now.leaks)
        - 6 * now.alarm
        - abs(now.flood - 14) / 3
        + 3 * _in_the_open(now.bruce, now)
        + _variety(now, 3)
    )


class Search(NamedTuple):
    merit: Callable[[Snapshot, Ages], float]
    levels: tuple[str, ...]
    carelessness: tuple[tuple[float, int] | tuple[float, int, float], ...]
    """Each is from when a bot overlooks problems, how many, and perhaps until when."""
    seeds: range = range(1, 7)
    plumbers: int = 1


SEARCHES = {
    "bruce-granny": Search(_granny, ("granny-3",), ((60, 2),), range(3, 4)),
    "bruce-deep": Search(_deep, ("heights-4",), ((20, 5),), range(13, 14)),
    "bruce-restaurant": Search(_restaurant, ("restaurant-2",), ((0, 0),), range(31, 32)),
    "bruce-sewer": Search(_sewer, ("endless-sewer",), ((0, 0),), range(1, 2), plumbers=2),
    "bruce-dollhouse": Search(_dollhouse, ("dollhouse-1",), ((100, 1),), range(19, 20)),
}
"""Each is narrowed to the round that looked best of a wider search."""


def best_moment(search: Search) -> tuple[Replay, float]:
    replays = (
        RULES.played_by([_Careless(*careless) for _ in range(search.plumbers)], shipped_board(level), seed)
        for level, careless, seed in product(search.levels, search.carelessness, search.seeds)
    )
    moments = ((merit, replay, tick) for replay in replays for merit, tick in _merits(replay, search.merit))
    _, replay, tick = max(moments, key=lambda moment: moment[0])
    return replay, tick / TICKS_PER_SECOND


def _merits(replay: Replay, merit: Callable[[Snapshot, Ages], float]) -> Iterator[tuple[float, int]]:
    played, last_ticks = Round.of(RULES, replay), {}
    while not played.over:
        last_ticks.update({type(event): played.ticks for event in played.tick()})
        if played.ticks % _LOOK_EVERY_TICKS == 0 and not played.over:
            ages = {kind: (played.ticks - tick) / TICKS_PER_SECOND for kind, tick in last_ticks.items()}
            changing = min(ages.get(kind, _SETTLES_S) for kind in _CHANGES) < _SETTLES_S
            yield merit(played.current, ages) + _tidiness(played.current) - 3 * changing, played.ticks
