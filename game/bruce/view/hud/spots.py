"""Finds each badge and cross a clear spot beside what it is about, and keeps it there while that stays clear."""

import math
from collections.abc import Hashable, Mapping
from typing import NamedTuple

import numpy as np

from game.bruce.sim.snapshot import Snapshot
from game.bruce.view.plan import TILE, Plan, centre, footing
from game.stage.geometry import Point

_WAYS = np.arange(16) * math.tau / 16
_STAYING_BONUS = 0.5
_PIPE, _WATER, _BRUCE, _MARK, _PLAYABLE = 0.5, 1.2, 2.0, 7.0, 6.0
"""How bad it is to cover each."""


class Wish(NamedTuple):
    beside: Point
    distance: float
    radius: float


class Spots:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self.found: dict[Hashable, Point] = {}
        """In board pixels."""
        self._wishes: Mapping[Hashable, Wish] = {}

    def arrange(self, wishes: Mapping[Hashable, Wish], snapshot: Snapshot) -> None:
        if wishes == self._wishes:
            return
        self._wishes, before, self.found = wishes, self.found, {}
        things = self._things(snapshot)
        for key in sorted(wishes, key=lambda key: key not in before):
            (x, y), distance, radius = wishes[key]
            spots = np.stack((x + distance * np.cos(_WAYS), y + distance * np.sin(_WAYS)), axis=1)
            known = np.array(things)
            apart = np.linalg.norm(spots[:, None] - known[:, :2], axis=2)
            cost = (np.clip(1 - apart / (known[:, 2] + radius), 0, 1) * known[:, 3]).sum(axis=1)
            inside = self._plan.inside.grown(-radius)
            cost += np.abs(spots - np.clip(spots, inside[:2], inside[2:])).sum(axis=1) / 4
            cost += 0.1 * np.abs(np.sin(_WAYS + 0.4))  # for choice, to the side and a little above
            if key in before:
                cost -= _STAYING_BONUS * (np.linalg.norm(spots - before[key], axis=1) < TILE / 5)
            best_x, best_y = spots[cost.argmin()].tolist()
            self.found[key] = best_x, best_y
            things.append((best_x, best_y, radius + 6, _MARK))

    def _things(self, snapshot: Snapshot) -> list[tuple[float, float, float, float]]:
        """What is in the way: each thing's x, y, radius and weight."""
        board = snapshot.board
        things = [(*centre(at), 30.0, _PIPE) for at in board.tiles]
        playable = (*board.valves, board.boiler, board.pump, *(trouble.at for trouble in snapshot.clogs))
        things += [(*centre(at), 36, _PLAYABLE) for at in playable if at]
        things += [(*centre(omen.at), 40, _WATER) for omen in snapshot.omens]
        stands = board.walkways.spots(snapshot.running.at) if snapshot.running else [snapshot.bruce.cell]
        things += [(x, y - 0.7 * TILE, 36, _BRUCE) for x, y in map(footing, stands)]
        for leak in snapshot.leaks:
            (x, y), (column, row) = centre(leak.at), leak.at
            things += [(x, y, 36, _PLAYABLE), (x, y - 40, 20 * leak.severity, _WATER)]
            things += [(*centre((column, below)), 30, _WATER) for below in range(row + 1, leak.lands_row + 1)]
        return things
