"""Watches what is at rest: for the end of a run, and for parts that start to move without being hit."""

import math

import numpy as np

from game.core.clock import ticks_in
from game.doomberg.sim.chain import How
from game.doomberg.sim.run import Run
from game.doomberg.sim.world import SPIN, SPIN_ARM_PX, STILL_PX_S, VX, VY, Y

CHECK_TICKS = 10
AT_REST_PX_S = 3.0
AT_REST_TICKS = ticks_in(1.0)
FLOATED_OFF_Y, FLOATING_PX_S = -80.0, 140.0
"""A balloon that has drifted this far above the stage is as good as at rest."""
NEIGHBOUR_PX = 90.0
RECENT_TICKS = ticks_in(0.8)


class Stillness:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._rest_ticks = 0
        self._loose: list[int] = []
        self._rows = np.zeros(0, np.intp)
        self._still: set[int] = set()

    def recount(self) -> None:
        run = self._run
        self._loose = [index for index, piece in run.pieces.items() if piece.kind]
        self._rows = np.array([run.world.rows[run.pieces[index].id] for index in self._loose], np.intp)

    def watch(self) -> bool:
        """Call it every tick. It says, once, when the whole machine has come to rest."""
        run = self._run
        if run.tick % CHECK_TICKS:
            return False
        motion = run.world.motion
        speeds = np.abs(motion[:, VX:])
        still = speeds[self._rows] @ (1.0, 1.0, 0.0) + np.abs(motion[self._rows, SPIN]) * SPIN_ARM_PX < STILL_PX_S
        was_still, self._still = self._still, {self._loose[at] for at in still.nonzero()[0].tolist()}
        for part in sorted(was_still - self._still):
            self._find_cause(part)
        floated_off = (motion[:, Y] < FLOATED_OFF_Y) & (motion[:, VY] < 0) & (motion[:, VY] > -FLOATING_PX_S)
        at_rest = not run.timers and (speeds[~floated_off] < AT_REST_PX_S).all()
        self._rest_ticks = self._rest_ticks + CHECK_TICKS if at_rest else 0
        return self._rest_ticks == AT_REST_TICKS

    def _find_cause(self, part: int) -> None:
        """It was pushed by something that it was touching already, or lost its support: a neighbour just set off."""
        run, set_off_at = self._run, self._run.chains.set_off_at
        if part not in run.pieces or set_off_at.get(part, -RECENT_TICKS) > run.tick - RECENT_TICKS:
            return
        here = run.place_of(part)
        recent = [other for other, tick in set_off_at.items() if tick > run.tick - RECENT_TICKS]
        moving = (other for other in recent if other in run.pieces and run.pieces[other].kind)
        distance, nearest = min(((math.dist(here, run.place_of(other)), other) for other in moving), default=(0, None))
        if nearest is not None and distance < NEIGHBOUR_PX:
            run.chains.knock(part, nearest, How.RELEASED if run.chains.was_tugged(nearest) else How.STRUCK)
