"""Finds each badge and job tag a clear spot beside what it is about, and keeps it there while that stays clear."""

import math
from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.bruce.sim.level.tiles import TileKind
from game.bruce.sim.snapshot import Activity, Snapshot
from game.bruce.view.crew.stance import SWIMS_ABOVE_TILES, Stance, next_stance
from game.bruce.view.plan import TILE, Plan, centre
from game.bruce.view.plumbing.fittings import calling
from game.stage.easing import approach
from game.stage.geometry import Point

VALVE_PX, LEAK_PX, CLOG_PX = 28, 18, 38
"""The radius of each, which no mark may enter."""
_TURNS, _FURTHER_PX = (grid.ravel() for grid in np.meshgrid(np.arange(20) * math.tau / 20, (0, 8, 24, 48, 80)))
_WAYS = np.exp(1j * _TURNS)
_DISLIKE = _FURTHER_PX / 10 + 0.1 * np.abs(np.sin(_TURNS + 0.4))
"""For choice a mark is close, to the side and a little above."""
_STAYING_BONUS = 0.7
_GLIDE_PER_S = 16
_PIPE, _WATER, _RING, _STEAM, _GAUGE, _NEVER = 0.8, 1.2, 2.0, 3.0, 8.0, 60.0
"""How bad it is to cover each."""
_TOUCH = 0.3
"""The share of that which the slightest overlap costs."""

Places = NDArray[np.complex128]
Thing = tuple[float, float, float, float]
"""Something in the way: its x, y, radius and weight."""


class Wish(NamedTuple):
    beside: Point
    distance: float
    radius: float


class BadgePlacement:
    def __init__(self, plan: Plan, tenants: Sequence[Point]) -> None:
        """`tenants` are their faces and bubbles, on the page."""
        self._plan = plan
        self.found: dict[Hashable, Point] = {}
        """In board pixels. A mark that must make way glides."""
        self._chosen: dict[Hashable, complex] = {}
        self._chosen_for: object = None
        self._covering: dict[Wish, NDArray[np.float64]] = {}
        board = plan.board
        self._plumbing: list[Thing] = [(*centre(at), 22, _PIPE) for at in board.tiles]
        self._plumbing += [(*centre(at), 26, _GAUGE) for at in board.network.of_kind(TileKind.GAUGE)]
        self._plumbing += [(*centre(at), 34, _GAUGE) for at in (board.boiler, board.pump) if at]
        self._plumbing += [(*plan.to_board(*at), 34, _STEAM) for at in tenants]
        self._plumbing += [(*centre(at), VALVE_PX + 2, _NEVER) for at in board.valves]

    def arrange(self, wishes: Mapping[Hashable, Wish], snapshot: Snapshot) -> None:
        stances = [next_stance(snapshot.seen_by(plumber.who)) for plumber in snapshot.plumbers if wishes]
        if (situation := (wishes, stances, calling(snapshot))) != self._chosen_for:
            self._chosen_for = situation
            self._chosen = self._choose(wishes, _passing_things(snapshot, stances)) if wishes else {}

    def glide(self, dt: float) -> None:
        before, self.found = self.found, {}
        for key, spot in self._chosen.items():
            x, y = before.get(key, (spot.real, spot.imag))
            self.found[key] = approach(x, spot.real, _GLIDE_PER_S, dt), approach(y, spot.imag, _GLIDE_PER_S, dt)

    def _choose(self, wishes: Mapping[Hashable, Wish], things: list[Thing]) -> dict[Hashable, complex]:
        """Each mark picks in turn, and then once more now that it knows where the later ones went."""
        keys, known = list(wishes), np.array(things)
        options = np.array([complex(*at) + (distance + _FURTHER_PX) * _WAYS for at, distance, _ in wishes.values()])
        radii = np.array([wish.radius for wish in wishes.values()])
        spots = np.array([self._chosen.get(key, math.inf) for key in keys], dtype=complex)
        costs = [self._fixed_cost(wishes[key], places) for key, places in zip(keys, options, strict=True)]
        costs = [
            cost + _overlap(places, radius, known) - _STAYING_BONUS * (np.abs(places - spot) < TILE / 8)
            for cost, places, radius, spot in zip(costs, options, radii, spots, strict=True)
        ]
        for index in 2 * sorted(range(len(keys)), key=lambda index: keys[index] in self._chosen):
            spots[index] = math.inf
            crowding = _covered(np.abs(options[index, :, None] - spots), radii + radii[index])
            spots[index] = options[index, (costs[index] + _NEVER / 2 * crowding.sum(axis=1)).argmin()]
        return dict(zip(keys, spots.tolist(), strict=True))

    def _fixed_cost(self, wish: Wish, places: Places) -> NDArray[np.float64]:
        if wish not in self._covering:
            left, top, right, bottom = self._plan.inside.grown(-0.8 * wish.radius)
            outside = np.abs(places - (places.real.clip(left, right) + 1j * places.imag.clip(top, bottom)))
            self._covering[wish] = _DISLIKE + outside + _overlap(places, wish.radius, np.array(self._plumbing))
        return self._covering[wish]


def _covered(apart: NDArray[np.float64], reach: NDArray[np.float64]) -> NDArray[np.float64]:
    depth = 1 - apart / reach
    return np.where(depth > 0, _TOUCH + depth, 0)


def _overlap(places: Places, radius: float, things: NDArray[np.float64]) -> NDArray[np.float64]:
    x, y, size, weight = things.T
    cost: NDArray[np.float64] = _covered(np.abs(places[:, None] - (x + 1j * y)), size + radius) @ weight
    return cost


def _passing_things(snapshot: Snapshot, stances: Sequence[Stance]) -> list[Thing]:
    head, body, tool = (0, 109, 55, _NEVER), (0, 40, 42, _NEVER), (66, 80, 24, _RING)
    things: list[Thing] = []
    for plumber, (x, y, facing) in zip(snapshot.plumbers, stances, strict=True):
        for lift in (0, SWIMS_ABOVE_TILES * TILE) if plumber.swimming else (0,):
            things += [
                (x + facing * ahead, y - up - lift, radius, weight) for ahead, up, radius, weight in (head, body, tool)
            ]
        if plumber.target and plumber.activity is Activity.SOAKED:  # the jet in his face
            from_x, from_y = centre(plumber.target)
            things.append(((from_x + x) / 2, (from_y + y - head[1]) / 2, 36, _GAUGE))
        things += [(*centre(job.at), 40, _RING) for job in plumber.jobs]
    things += [(*centre(clog.at), CLOG_PX + 1, _NEVER) for clog in snapshot.clogs]
    things += [(x + side * 43, y - 10, 26, _STEAM) for x, y in map(centre, snapshot.steam) for side in (-1, 1)]
    things += [(*centre(omen.at), 30, _WATER) for omen in snapshot.omens]
    things += [(x, y - 64, 20, _GAUGE) for x, y in map(centre, calling(snapshot))]  # the arrow
    for leak in snapshot.leaks:
        (x, y), (column, row) = centre(leak.at), leak.at
        things += [(x, y, LEAK_PX + 1, _NEVER), (x, y - 36, 13 * leak.severity, _WATER * leak.severity)]
        things += [(*centre((column, below)), 18, _WATER) for below in range(row + 1, leak.lands_row + 1)]
    if gas := snapshot.gas:
        things.append((*centre(gas.cock.at), VALVE_PX, _NEVER))
        things += [
            (x, y - up, radius, _NEVER)
            for x, y in map(centre, filter(None, [gas.found]))
            for up, radius in ((0, 14), (52, 34))
        ]
    return things
