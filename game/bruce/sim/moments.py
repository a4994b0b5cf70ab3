"""The big moments, which the view stages, and the things that clogs cough up. Neither changes how a shift goes."""

import random
from collections.abc import Collection, Iterator, Sequence

from game.bruce.sim import events
from game.bruce.sim.basement import Basement
from game.bruce.sim.level.board import Board
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.plumber.plumber import Plumber
from game.bruce.sim.plumbing.schedule import shuffled
from game.bruce.sim.snapshot import Activity
from game.core.clock import ticks_in

_MANY_PROBLEMS = 3
_LEAKS_BEHIND_HIM = 2
_CHAOS_REARMS_BELOW = 0.7
"""The share of the spinny-chair mark that the flood must fall to before Bruce gives the speech again."""
_MOMENTS_APART_TICKS = ticks_in(75)


class Moments:
    def __init__(self, basement: Basement) -> None:
        self._basement = basement
        self.max_chaos = self._many_problems = False
        self._next_moment_tick = self._next_alert_tick = 0

    def beat(self) -> None:
        basement = self._basement
        many_problems = basement.faults.open_problems >= _MANY_PROBLEMS
        if many_problems and not self._many_problems:
            basement.emit(events.ThreeAtOnce())
        mark = basement.board.rules.shift.max_chaos_flood * (_CHAOS_REARMS_BELOW if self.max_chaos else 1)
        if basement.flood >= mark and not self.max_chaos:
            basement.emit(events.MaxChaos())
        self._many_problems, self.max_chaos = many_problems, basement.flood >= mark

    def follow(self, happened: Sequence[events.Event], plumbers: Sequence[Plumber]) -> Iterator[events.Event]:
        for event in happened:
            if isinstance(event, events.ShiftStarted):
                for at in self._basement.faults.leaks:
                    yield from self._brown_alert(at)
            elif isinstance(event, events.LeakSprang | events.LeakWorsened):
                yield from list(self._brown_alert(event.at)) or self._the_moment(event.at, plumbers)

    def _brown_alert(self, at: Cell) -> Iterator[events.Event]:
        stream, tick = self._basement.controls.streams.get(at), self._basement.tick
        if stream and stream.fluid.behaviour.reeks and tick >= self._next_alert_tick:
            self._next_alert_tick = tick + _MOMENTS_APART_TICKS
            yield events.BrownAlert(at)

    def _the_moment(self, at: Cell, plumbers: Sequence[Plumber]) -> Iterator[events.Event]:
        basement = self._basement
        if sum(map(basement.is_live, basement.faults.leaks)) < _LEAKS_BEHIND_HIM:
            return
        for plumber in plumbers:
            elsewhere = plumber.action.activity is Activity.REPAIR and plumber.action.target != at
            if elsewhere and basement.tick >= self._next_moment_tick:
                self._next_moment_tick = basement.tick + _MOMENTS_APART_TICKS
                yield events.TheMoment(at, who=plumber.who)


class Finds:
    def __init__(self, board: Board, seed: int, owned: Collection[str]) -> None:
        """What the player does not own yet comes up first."""
        self._rules, self._chance = board.rules.finds, random.Random(f"finds {seed}")
        hidden = sorted(shuffled(board.level.building.finds, self._chance), key=lambda find: find in owned)
        self._hidden = hidden[: self._rules.most_a_shift]
        self.found: tuple[str, ...] = ()

    def follow(self, happened: Sequence[events.Event]) -> Iterator[events.Event]:
        for event in happened:
            if isinstance(event, events.ClogCleared) and self._hidden and self._chance.random() < self._rules.chance:
                self.found += (self._hidden.pop(0),)
                yield events.Found(event.at, self.found[-1], who=event.who)
