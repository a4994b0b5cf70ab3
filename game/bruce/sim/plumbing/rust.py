"""Wear on the joints, which shows as rust and says where pressure will vent."""

import random
from collections.abc import Iterable, Mapping

from game.bruce.sim.level.board import Board
from game.bruce.sim.level.grid import Cell

CREEP_EVERY_S = 2


class Rust:
    def __init__(self, board: Board, seed: int) -> None:
        chance, rules = random.Random(f"rust {seed}"), board.rules.rust
        self._rules, self._joined = rules, board.network.joined
        self.wear: Mapping[Cell, float] = {
            at: chance.random() * rules.most_at_start + (rules.marked if at in board.rusty else 0)
            for at in board.joints
        }
        """Replaced, never changed, so snapshots can share it."""

    def set(self, at: Cell, wear: float) -> None:
        self.wear = {**self.wear, at: wear}

    def creep(self, wetted: Iterable[Cell]) -> None:
        """Bad rust spreads along the pipe, and a spray rusts what it wets."""
        rules = self._rules
        grown = {at: min(1, self.wear[at] + rules.wetted_per_s * CREEP_EVERY_S) for at in wetted if at in self.wear}
        for at, wear in self.wear.items():
            if wear >= rules.creeps_from:
                for beside in self._joined[at]:
                    if self.wear.get(beside, 1) < wear - rules.creep_gap:
                        grown.setdefault(beside, self.wear[beside] + rules.creep_per_s * CREEP_EVERY_S)
        if grown:
            self.wear = {**self.wear, **grown}
