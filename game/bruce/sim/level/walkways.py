"""Where Bruce can stand, what he can reach from there, and how he gets about."""

import functools
import heapq
from collections.abc import Mapping
from dataclasses import dataclass

from game.bruce.sim.level.grid import Cell, LevelFault, symbols_in
from game.bruce.sim.ruleset import BruceTuning
from game.core.clock import ticks_in
from game.core.words import gettext

Steam = frozenset[Cell]
NO_STEAM: Steam = frozenset()
_REMEMBERED_ROUTES = 1024
_RISES = {"/": 1, "\\": -1}
"""The way across in which each stair sign goes up."""


@dataclass(frozen=True)
class Deck:
    """A run of footing along the bottom edge of a row, from column `left` to `right` inclusive."""

    row: int
    left: int
    right: int
    solid: bool
    """A floor holds water; a catwalk lets it through."""


@dataclass(frozen=True)
class Flight:
    """A staircase, by the cells in which he steps on and off. It rises one row for each column."""

    foot: Cell
    head: Cell


class Walkways:
    def __init__(self, drawing: str, width: int, height: int, pace: BruceTuning) -> None:
        self._pace = pace
        symbols = symbols_in("floors", drawing, "=_H/\\", width, height)
        self._stairs = {at: symbol for at, symbol in symbols.items() if symbol in _RISES}
        self.ladders: tuple[Cell, ...] = tuple(at for at, symbol in symbols.items() if symbol == "H")
        """Bruce climbs between ladder cells, so a ladder's top cell is the one that he steps off from."""
        self.ground = Deck(height - 1, 0, width - 1, solid=True)
        upper = (deck for row in range(height - 1) for deck in _decks_in(row, symbols, width))
        self.decks: tuple[Deck, ...] = (*upper, self.ground)
        """From the top down."""
        self.deck_at = {(column, deck.row): deck for deck in self.decks for column in range(deck.left, deck.right + 1)}
        self.steps = {at: self._steps_from(at) for at in (*self.deck_at, *self.ladders, *self._stairs)}
        """For each place to stand, the places next to it and the ticks that the step takes."""
        self.flights = tuple(self._flight_from(at) for at in self._stairs if not self._next_stair(at, -1))
        self.hatches = (*((column, row - 1) for column, row in self.ladders), *(one.head for one in self.flights))
        """The cells whose footing a ladder or a staircase comes up through."""
        self.spots = functools.cache(self._spots)
        """`spots(target)` are the places from which a tile can be worked on: beside it, or one row below."""
        self.ticks_to = functools.lru_cache(_REMEMBERED_ROUTES)(self._ticks_to)
        """`ticks_to(target, steam)[start]` is the travel time to within reach. No route, no entry."""

    def _spots(self, target: Cell) -> list[Cell]:
        column, row = target
        around = ((column + across, row + down) for down in (0, 1) for across in (-1, 1, 0))
        return [at for at in around if at in self.steps]

    def next_step(self, start: Cell, ticks_left: Mapping[Cell, int], steam: Steam) -> Cell:
        allowed = (at for at in self.steps[start] if at in ticks_left and (at not in steam or start in steam))
        return min(allowed, key=lambda at: ticks_left[at] + self.steps[start][at])

    def region(self, start: Cell, steam: Steam = NO_STEAM) -> list[Cell]:
        """Everywhere that he can get to without entering a cloud."""
        found, seen = [start], {start}
        for at in found:
            fresh = [step for step in self.steps[at] if step not in seen and step not in steam]
            seen.update(fresh)
            found += fresh
        return found

    def deck_below(self, at: Cell, *, solid: bool) -> Deck:
        """What catches something that falls from a cell. With `solid`, catwalks do not."""
        column, row = at
        under = (self.deck_at.get((column, lower)) for lower in range(row, self.ground.row))
        return next((deck for deck in under if deck and (deck.solid or not solid)), self.ground)

    def _next_stair(self, at: Cell, up: int) -> Cell | None:
        onward = (at[0] + up * _RISES[self._stairs[at]], at[1] - up)
        return onward if self._stairs.get(onward) == self._stairs[at] else None

    def _flight_from(self, foot: Cell) -> Flight:
        head = foot
        while above := self._next_stair(head, 1):
            head = above
        if head == foot or foot not in self.deck_at or head not in self.deck_at:
            cause = gettext("stairs must run on a slant from one footing to another, with a sign in every row")
            raise LevelFault("floors", cause, head if foot in self.deck_at else foot)
        return Flight(foot, head)

    def _steps_from(self, at: Cell) -> dict[Cell, int]:
        column, row = at
        pace = self._pace
        steps: dict[Cell, int] = {}
        if at in self.deck_at:
            beside = ((column - 1, row), (column + 1, row))
            steps |= {step: ticks_in(pace.walk_s) for step in beside if step in self.deck_at}
        if at in self.ladders:
            rungs = ((column, row - 1), (column, row + 1))
            steps |= {step: ticks_in(pace.climb_s) for step in rungs if step in self.ladders}
        if at in self._stairs:
            treads = (self._next_stair(at, up) for up in (1, -1))
            steps |= {step: ticks_in(pace.stair_s) for step in treads if step}
        return steps

    def _ticks_to(self, target: Cell, steam: Steam) -> Mapping[Cell, int]:
        ticks: dict[Cell, int] = {}
        frontier = sorted((0, spot) for spot in self.spots(target) if spot not in steam)
        while frontier:
            so_far, at = heapq.heappop(frontier)
            if at not in ticks:
                ticks[at] = so_far
                for before, step in self.steps[at].items():
                    # He may always walk out of a cloud, but never into one.
                    if before not in ticks and (at not in steam or before in steam):
                        heapq.heappush(frontier, (so_far + step, before))
        return ticks


def _decks_in(row: int, symbols: Mapping[Cell, str], width: int) -> list[Deck]:
    """A ladder or a stair that stands in a run of footing, or at its end, is part of it."""
    decks, left = [], 0
    for run in "".join(symbols.get((column, row), " ") for column in range(width)).split(" "):
        if "=" in run and "_" in run:
            at = (left + max(run.index("="), run.index("_")), row)
            raise LevelFault("floors", gettext("a floor and a catwalk in one row need a gap between them"), at)
        if run.strip("H/\\"):
            decks.append(Deck(row, left, left + len(run) - 1, solid="_" in run))
        left += len(run) + 1
    return decks
