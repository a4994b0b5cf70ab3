"""The brown alert: a fat arc out of the stack, with a duck on top. Its fly stays for as long as the sewage does."""

import math
from collections.abc import Sequence
from itertools import pairwise

from game.bruce.sim.level.grid import Cell
from game.bruce.sim.snapshot import Snapshot
from game.bruce.view.looks.fluids import SEWAGE
from game.bruce.view.plan import TILE, TREAD, Plan, centre
from game.bruce.view.plumbing.gush import POUR
from game.stage.easing import approach, clamp, lerp, overshoot, wave
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

ALERT_S = 7.0
_ACROSS_TILES, _UP_TILES = 4.6, 2.3
_FIRST_WIDTH, _LAST_WIDTH = 34, 104
_STEPS, _LUMPS = 22, 9


class BrownAlert(Canvas):
    """In board pixels."""

    def __init__(self, parent: Layer, plan: Plan) -> None:
        super().__init__(parent)
        plan.hold(self)
        self.clip(plan.inside)
        self._plan = plan
        self.at: Cell | None = None
        self._age_s = self._force = self._fly = self._fly_x = 0.0
        self.lands_x: float | None = None

    def start(self, at: Cell) -> None:
        self.at, self._age_s = at, 0

    def settle(self) -> None:
        self.at, self._force = None, 0

    def present(self, snapshot: Snapshot, water_y: float, time_s: float, dt: float) -> None:
        self.clear()
        self._age_s += dt
        leak = next((leak for leak in snapshot.leaks if leak.at == self.at), None)
        self._force = approach(self._force, bool(leak and leak.live and self._age_s < ALERT_S), 5, dt)
        self.lands_x = None
        time_s *= self.context.motion
        if leak and self._force > 0.05:
            self._arc(complex(*centre(leak.at)), min(water_y, (leak.lands_row + 1) * TILE) - TREAD, time_s)
        self._stench(snapshot, water_y, time_s, dt)

    def _arc(self, hole: complex, floor: float, time_s: float) -> None:
        inside, force = self._plan.inside, self._force
        side = math.copysign(1, inside.centre[0] - hole.real)
        start = complex(hole.real, min(hole.imag, floor))
        end = complex(start.real + side * _ACROSS_TILES * TILE * force, floor)
        peak = max(start.imag - _UP_TILES * TILE * force, inside.top + TILE)
        high = (8 * peak - start.imag - floor) / 6
        knots = (
            start,
            complex(lerp(start.real, end.real, 0.12), high),
            complex(lerp(start.real, end.real, 0.9), high),
            end,
        )

        def along(share: float, across: float = 0) -> complex:
            near, far = _towards(_towards(knots, share), share)
            half = force * lerp(_FIRST_WIDTH, _LAST_WIDTH, share) / 2
            return near + (far - near) * (share + 1j * half * across / (abs(far - near) or 1))

        self.sprite("bruce-moments/burst-stench", hole.real, hole.imag, angle=0.3 * time_s, scale=force)
        for lump in range(2 * _LUMPS):
            share = (lump / _LUMPS / 2 + 0.3 * time_s) % 1
            at = along(share, 0.62 * (-1) ** lump)
            self.sprite(
                "bruce-moments/lump",
                at.real,
                at.imag,
                scale=force * (0.45 + 0.8 * share) * (1 + 0.14 * math.sin(lump * 2.4)),
            )
        length = sum(abs(b - a) for a, b in pairwise(knots))
        strip = [
            ((step + onward) / _STEPS, edge)
            for step in range(_STEPS)
            for onward, edge in ((0, -1), (0, 1), (1, 1), (0, -1), (1, 1), (1, -1))
        ]
        corners = [along(share, edge * side) for share, edge in strip]
        self.mesh(
            [(at.real, at.imag) for at in corners],
            [(0.7 * share * length, edge) for share, edge in strip],
            SEWAGE.colour,
            effect=POUR,
        )
        churn = 0.08 * wave(time_s, 0.4)
        self.sprite(
            "bruce-moments/crown", end.real, end.imag, scale=force * (0.95 - churn / 3), scale_y=force * (0.95 + churn)
        )
        top = min((along(step / 10, edge) for step in range(11) for edge in (-1, 1)), key=lambda at: at.imag)
        self.sprite(
            "bruce-kit/duck",
            top.real,
            top.imag - 12 + 5 * wave(time_s, 0.9),
            angle=0.15 * wave(time_s, 1.3),
            scale=1.25 * force,
            flip=side < 0,
        )
        self.sprite(
            "bruce-moments/roll",
            top.real + side * 170,
            top.imag + 9 * wave(time_s, 1.7),
            angle=0.2 * wave(time_s, 2.1),
            scale=force,
            flip=side > 0,
        )
        if (flown := self._age_s) < 1.6:
            self.sprite(
                "bruce-moments/cap",
                hole.real + side * 110 * flown,
                hole.imag - 330 * flown + 260 * flown**2,
                angle=9 * flown,
            )
        for drop in range(10):
            share = (time_s * 0.9 + drop * 0.37) % 1
            at = (
                end
                + complex((drop - 4.5) * 34 * (0.4 + share), -60 - (330 + 50 * (drop % 3)) * share * (1 - share) * 1.4)
                * force
            )
            self.sprite(
                SEWAGE.sprite("drop"),
                at.real,
                at.imag,
                angle=math.pi * (1 - share) * math.copysign(1, 4.5 - drop),
                scale=1.2 * force,
            )
        self.lands_x = end.real

    def _stench(self, snapshot: Snapshot, water_y: float, time_s: float, dt: float) -> None:
        fouled = next((pool for pool in reversed(snapshot.pools) if pool.brown), None)
        self._fly = approach(self._fly, fouled is not None, 3, dt)
        if not (fouled and fouled.brown):
            return
        (left, right), y = (x * TILE for x in fouled.brown), min(water_y, (fouled.deck.row + 1) * TILE) - TREAD
        for wisp in range(min(4, 1 + int((right - left) / TILE))):
            risen = (time_s * 0.4 + wisp * 0.29 + 0.4) % 1
            x = left + (right - left) * (wisp * 0.618 + 0.3) % (right - left)
            self.sprite("bruce-moments/stink", x, y - 26 * risen, scale=0.85 * math.sin(math.pi * risen) ** 0.4)
        beyond = (
            self.lands_x + math.copysign(100, self.lands_x - centre(self.at)[0])
            if self.lands_x and self.at
            else (left + right) / 2
        )
        self._fly_x = beyond = approach(self._fly_x or beyond, beyond, 2, dt)
        inside, size = self._plan.inside, overshoot(self._fly) * (0.7 + 0.55 * self._force)
        x = clamp(beyond + 50 * wave(time_s, 7), inside.left + 60, inside.right - 60)
        y = max(y - 90 - 230 * self._force + 16 * wave(time_s, 2.3), inside.top + 50)
        self.sprite("bruce-moments/fly", x, y, angle=0.18 * wave(time_s, 1.1), scale=size)
        for heart in range(2):
            risen = (time_s * 0.5 + heart / 2 + 0.2) % 1
            self.sprite(
                "bruce-moments/heart",
                x + (26 + 20 * heart) * size,
                y - (26 + 26 * risen) * size,
                scale=size * math.sin(math.pi * risen),
            )


def _towards(points: Sequence[complex], share: float) -> list[complex]:
    """One step of de Casteljau's construction of a curve."""
    return [a + (b - a) * share for a, b in pairwise(points)]
