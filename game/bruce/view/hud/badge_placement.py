"""Finds each badge and cross a clear spot beside what it is about, and keeps it there while that stays clear."""

import math
from collections.abc import Hashable, Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.bruce.sim.level.tiles import TileKind
from game.bruce.sim.snapshot import Activity, Snapshot
from game.bruce.view.plan import TILE, Plan, centre
from game.bruce.view.plumbing.fittings import calling
from game.bruce.view.stance import Stance, next_stance
from game.stage.easing import approach
from game.stage.geometry import Point

_TURNS, _FURTHER_PX = (grid.ravel() for grid in np.meshgrid(np.arange(20) * math.tau / 20, (0, 18, 44, 72)))
_WAYS = np.exp(1j * _TURNS)
_DISLIKE = _FURTHER_PX / 22 + 0.1 * np.abs(np.sin(_TURNS + 0.4))
"""For choice a mark is close, to the side and a little above."""
_STAYING_BONUS = 0.7
_GLIDE_PER_S = 16
_PIPE, _WATER, _GAUGE, _STEAM, _PLAYABLE, _BRUCE, _MARK = 0.4, 1.0, 4.0, 5.0, 8.0, 22.0, 30.0
"""How bad it is to cover each."""

Places = NDArray[np.complex128]
Thing = tuple[float, float, float, float]
"""Something in the way: its x, y, radius and weight."""


class Wish(NamedTuple):
    beside: Point
    distance: float
    radius: float


class BadgePlacement:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self.found: dict[Hashable, Point] = {}
        """In board pixels. A mark that must make way glides."""
        self._chosen: dict[Hashable, complex] = {}
        self._chosen_for: object = None
        self._covering: dict[Wish, NDArray[np.float64]] = {}
        board = plan.board
        self._plumbing: list[Thing] = [(*centre(at), 30, _PIPE) for at in board.tiles]
        self._plumbing += [(*centre(at), 26, _GAUGE) for at in board.network.of_kind(TileKind.GAUGE)]
        self._plumbing += [(*centre(at), 30, _PLAYABLE) for at in (*board.valves, board.boiler, board.pump) if at]

    def arrange(self, wishes: Mapping[Hashable, Wish], snapshot: Snapshot) -> None:
        stance = next_stance(snapshot) if wishes else None
        if (situation := (wishes, stance, calling(snapshot))) != self._chosen_for:
            self._chosen_for = situation
            self._chosen = self._choose(wishes, _passing_things(snapshot, stance)) if stance else {}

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
            crowding = np.maximum(1 - np.abs(options[index, :, None] - spots) / (radii + radii[index]), 0)
            spots[index] = options[index, (costs[index] + _MARK * crowding.sum(axis=1)).argmin()]
        return dict(zip(keys, spots.tolist(), strict=True))

    def _fixed_cost(self, wish: Wish, places: Places) -> NDArray[np.float64]:
        if wish not in self._covering:
            left, top, right, bottom = self._plan.inside.grown(-0.8 * wish.radius)
            outside = np.abs(places - (places.real.clip(left, right) + 1j * places.imag.clip(top, bottom)))
            self._covering[wish] = _DISLIKE + outside + _overlap(places, wish.radius, np.array(self._plumbing))
        return self._covering[wish]


def _overlap(places: Places, radius: float, things: NDArray[np.float64]) -> NDArray[np.float64]:
    x, y, size, weight = things.T
    cost: NDArray[np.float64] = np.maximum(1 - np.abs(places[:, None] - (x + 1j * y)) / (size + radius), 0) @ weight
    return cost


def _passing_things(snapshot: Snapshot, bruce: Stance) -> list[Thing]:
    head, body, tool = (0, 68, 36, _BRUCE), (0, 28, 26, _BRUCE), (44, 54, 22, _PLAYABLE)
    things: list[Thing] = [
        (bruce.x + bruce.facing * ahead, bruce.y - up, radius, weight)
        for ahead, up, radius, weight in (head, body, tool)
    ]
    if snapshot.bruce.target and snapshot.bruce.activity is Activity.SOAKED:  # the jet in his face
        x, y = centre(snapshot.bruce.target)
        things.append(((x + bruce.x) / 2, (y + bruce.y - head[1]) / 2, 40, _BRUCE))
    things += [(*centre(clog.at), 32, _PLAYABLE) for clog in snapshot.clogs]
    things += [(x + side * 43, y - 10, 26, _STEAM) for x, y in map(centre, snapshot.steam) for side in (-1, 1)]
    things += [(*centre(omen.at), 36, _WATER) for omen in snapshot.omens]
    things += [(x, y - 64, 20, _PLAYABLE) for x, y in map(centre, calling(snapshot))]  # the arrow
    things += [(*centre(job.at), 42, _PLAYABLE) for job in (snapshot.running, snapshot.waiting) if job]  # its ring
    for leak in snapshot.leaks:
        (x, y), (column, row) = centre(leak.at), leak.at
        things += [(x, y, 26, _PLAYABLE), (x, y - 36, 16 * leak.severity, _WATER * leak.severity)]
        things += [(*centre((column, below)), 24, _WATER) for below in range(row + 1, leak.lands_row + 1)]
    return things
