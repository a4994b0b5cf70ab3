"""Shallow water on the basement's floor, and all water on the floors above it."""

import math

from game.bruce.sim.plumber.tools.mop import wet_cells
from game.bruce.sim.snapshot import Pool, Snapshot
from game.bruce.view.looks.fluids import SEWAGE, WATER
from game.bruce.view.plan import TILE, Plan, footing
from game.bruce.view.plumbing.flood import SHEET_BY, SHEET_FROM
from game.stage.easing import clamp
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer


class Puddles(Canvas):
    def __init__(self, parent: Layer, plan: Plan) -> None:
        super().__init__(parent)
        plan.hold(self)

    def present(self, snapshot: Snapshot, flood_depth: float, time_s: float) -> None:
        self.clear()
        for pool in snapshot.pools:
            ground = pool is snapshot.pools[-1]
            if pool.depth < (SHEET_BY if ground else SHEET_FROM):
                self._puddles(pool, largest=1.9 if ground else 1.0)
            elif not ground:
                self._chain_of_puddles(pool)
        if snapshot.pools[-1].draining:
            for at in snapshot.board.floor_drains:
                x, y = footing(at)
                for ring in range(2):
                    self.sprite(
                        "bruce-trouble/ripple",
                        x,
                        y - flood_depth * TILE,
                        scale=1.2 * (1 - (time_s * self.context.motion + ring / 2) % 1),
                    )

    def _chain_of_puddles(self, pool: Pool) -> None:
        """One unbroken strip of water would look like another pipe."""
        sprite = (SEWAGE if pool.brown else WATER).sprite("puddle")
        for at in wet_cells(pool)[::2]:
            (x, y), uneven = footing(at), math.sin(2.4 * at[0])
            self.sprite(sprite, x, y - 2 * uneven, scale=1.15 + 0.25 * uneven, scale_y=1.15, flip=uneven > 0)

    def _puddles(self, pool: Pool, largest: float) -> None:
        for column in pool.puddles:
            size = clamp(math.sqrt((pool.water_l + pool.sewage_l) / len(pool.puddles)) / 2.2, 0.3, largest)
            look = SEWAGE if pool.brown and pool.brown[0] <= column + 0.5 <= pool.brown[1] else WATER
            at = footing((column, pool.deck.row))
            self.sprite(look.sprite("puddle"), *at, scale=size, scale_y=min(size + 0.3, 1.1))
