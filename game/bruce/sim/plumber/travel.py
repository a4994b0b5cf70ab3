"""A plumber getting to a job, one step at a time, over whatever is in the way by then."""

import math
from collections.abc import Generator
from typing import NamedTuple

from game.bruce.sim import events
from game.bruce.sim.basement import Basement
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.level.walkways import NO_STEAM, Deck
from game.bruce.sim.snapshot import Activity


class Action(NamedTuple):
    activity: Activity
    seconds: float
    target: Cell | None = None
    to: Cell | None = None
    """Where it takes him. A move cannot be cut short."""


class Feet:
    def __init__(self, basement: Basement, cell: Cell) -> None:
        self._basement, self._walkways = basement, basement.board.walkways
        self.cell = cell
        """Where he stands, or is stepping to."""

    def travel(self, target: Cell) -> Generator[Action, None, bool]:
        """Returns whether he got within reach."""
        pace, grease = self._basement.board.rules.bruce, self._basement.grease.ml
        # Once he has slid on a deck he picks his way over it, so grease can slow him but never trap him.
        slid_on: list[Deck] = []
        while True:
            ticks_left = self._walkways.ticks_to(target, self._basement.steam)
            if not ticks_left.get(self.cell):
                return self.cell in ticks_left
            step = self._walkways.next_step(self.cell, ticks_left, self._basement.steam)
            if step[0] == self.cell[0]:
                yield Action(Activity.CLIMB, pace.climb_s, target, step)
            elif step[1] != self.cell[1]:
                yield Action(Activity.STAIRS, pace.stair_s, target, step)
            elif step not in grease or self._basement.pools.is_over_head(step[1] + 1):
                yield Action(Activity.WALK, pace.walk_s, target, step)
            elif self._walkways.deck_at[step] in slid_on:
                yield Action(Activity.TIPTOE, pace.tiptoe_s, target, step)
            else:
                slid_on.append(self._walkways.deck_at[step])
                end = self._end_of_slide(step)
                self._basement.emit(events.Slid(step))
                yield Action(Activity.SLIDE, pace.slide_s * abs(end[0] - self.cell[0]), target, end)
                yield Action(Activity.WOBBLE, pace.wobble_s, target)

    def ticks_to(self, target: Cell) -> float:
        return self._walkways.ticks_to(target, self._basement.steam).get(self.cell, math.inf)

    def cloud_before(self, target: Cell) -> Cell | None:
        """The first cloud on the way that he would take if there were no steam, or the one on the target."""
        steam, at = self._basement.steam, self.cell
        ticks_left = self._walkways.ticks_to(target, NO_STEAM)
        while ticks_left.get(at):
            at = self._walkways.next_step(at, ticks_left, NO_STEAM)
            if at in steam:
                return at
        return next((cloud for cloud in (target, at) if cloud in steam), None)

    def _end_of_slide(self, at: Cell) -> Cell:
        direction = at[0] - self.cell[0]
        while at in self._basement.grease.ml:
            onward = (at[0] + direction, at[1])
            if onward not in self._walkways.deck_at or onward in self._basement.steam:
                break
            at = onward
        return at
