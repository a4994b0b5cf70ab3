"""The brown alert: a fat arc out of the stack, with a duck on it. Its fly stays for as long as the sewage does."""

import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from game.bruce.sim.level.grid import Cell
from game.bruce.sim.snapshot import Snapshot
from game.bruce.view.looks.fluids import SEWAGE
from game.bruce.view.looks.toys import spin
from game.bruce.view.plan import TILE, TREAD, Plan, centre
from game.bruce.view.pokes import Poke, Wiggle
from game.stage.easing import approach, clamp, lerp, overshoot, wave
from game.stage.geometry import Rect
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.render.runs import Effect
from game.stage.render.shader_warmup import ShaderWarmup

ALERT_S = 7.0
_ACROSS_TILES, _UP_TILES = 5.2, 3.9
_FIRST_WIDTH, _LAST_WIDTH = 56, 168
_STEPS, _DROPS, _WISPS = 30, 8, 3
_SLUDGE, _SLUDGE_COLOUR = Effect("pour", defines=("LUMPY",)), "#b87c34"
_CAP_FLIES_S = 1.6
_FLY_PX, _SOARS_PX = 90, 230
"""How high the fly hovers over the sewage, and how much higher during the alert."""
_STRIP_SHARES = (np.arange(_STEPS)[:, None] + (0, 0, 1, 0, 1, 1)).ravel() / _STEPS
_STRIP_EDGES = np.tile((-1.0, 1.0, 1.0, -1.0, 1.0, -1.0), _STEPS)


class _Arc:
    """A cubic curve that widens as it goes. Places are complex numbers."""

    def __init__(self, start: complex, end: complex, peak: float, force: float) -> None:
        high = (8 * peak - start.imag - end.imag) / 6
        first, second = (complex(lerp(start.real, end.real, share), high) for share in (0.12, 0.9))
        self._knots, self._force = np.array((start, first, second, end)), force
        self.length = 0.7 * float(np.abs(np.diff(self._knots)).sum())

    def at(self, shares: NDArray[np.float64], across: NDArray[np.float64]) -> NDArray[np.complex128]:
        """`across` is -1 and 1 at its edges."""
        points = self._knots[:, None]
        for _ in range(2):
            points = points[:-1] + np.diff(points, axis=0) * shares
        near, way = points[0], points[1] - points[0]
        half = self._force * (_FIRST_WIDTH + (_LAST_WIDTH - _FIRST_WIDTH) * shares) / 2
        places: NDArray[np.complex128] = near + way * (shares + 1j * half * across / np.maximum(np.abs(way), 1))
        return places


class BrownAlert(Canvas):
    """In board pixels."""

    def __init__(self, parent: Layer, plan: Plan) -> None:
        super().__init__(parent)
        plan.hold(self)
        self.clip(plan.inside._replace(bottom=plan.inside.bottom + TILE / 4))
        ShaderWarmup(parent, _SLUDGE)
        self._plan = plan
        self.at: Cell | None = None
        self.lands_x: float | None = None
        """While the arc is in view."""
        self._age_s = self._force = self._fly = self._fly_x = 0.0
        self._fly_area: Rect | None = None
        self._twirl = Wiggle(spin)

    def pokes(self) -> Iterator[Poke]:
        if self._fly_area:
            yield Poke("fly", self._fly_area, "whirr", "heart", self._twirl.start, 1.6)

    def start(self, at: Cell) -> None:
        self.at, self._age_s = at, 0

    def settle(self) -> None:
        self.at, self._force = None, 0

    def present(self, snapshot: Snapshot, water_y: float, time_s: float, dt: float) -> None:
        self.clear()
        self._age_s += dt
        leak = next((leak for leak in snapshot.leaks if leak.at == self.at), None)
        self._force = approach(self._force, bool(leak and leak.live and self._age_s < ALERT_S), 5, dt)
        self.lands_x = self._fly_area = None
        self._twirl.advance(dt, self.context.motion)
        time_s *= self.context.motion
        if leak and self._force > 0.05:
            self._erupt(complex(*centre(leak.at)), min(water_y, (leak.lands_row + 1) * TILE) - 2 * TREAD, time_s)
        self._stench(snapshot, water_y, time_s, dt)

    def _put(self, sprite: str, at: complex, scale: float = 1, angle: float = 0, *, flip: bool = False) -> None:
        self.sprite(sprite, at.real, at.imag, angle=angle, scale=scale * self._force, flip=flip)

    def _erupt(self, hole: complex, floor: float, time_s: float) -> None:
        """From under water, it starts at the surface."""
        inside, force = self._plan.inside, self._force
        side = math.copysign(1, inside.centre[0] - hole.real)
        start = complex(hole.real, min(hole.imag, floor))
        end = complex(start.real + side * _ACROSS_TILES * TILE * force, floor)
        rise = max(_UP_TILES * TILE - 0.6 * (floor - start.imag), 1.3 * TILE)  # from high up it has enough of a fall
        arc = _Arc(start, end, max(start.imag - rise * force, inside.top + 1.6 * TILE), force)
        self.lands_x = end.real

        self._put("bruce-moments/burst-stench", hole, 1.55 + 0.06 * wave(time_s, 0.8), 0.3 * time_s)
        self._fumes(arc, side, time_s)
        corners = arc.at(_STRIP_SHARES, _STRIP_EDGES * side)
        uvs = np.column_stack((_STRIP_SHARES * arc.length, _STRIP_EDGES))
        self.mesh(np.column_stack((corners.real, corners.imag)), uvs, _SLUDGE_COLOUR, effect=_SLUDGE)
        self._splash(end, time_s)
        top = complex(corners[corners.imag.argmin()])
        (seat,) = arc.at(np.array([0.3 + 0.03 * wave(time_s, 1.7)]), np.array([-side])).tolist()
        self._put("bruce-kit/duck", seat - 16j, 1.5, -side * 0.4 + 0.15 * wave(time_s, 1.3), flip=side < 0)
        self._put(
            "bruce-moments/roll",
            top + side * 150 + 1j * (9 * wave(time_s, 1.7) - 50),
            1.3,
            0.2 * wave(time_s, 2.1),
            flip=side > 0,
        )
        if (flown_s := self._age_s) < _CAP_FLIES_S:
            self._put("bruce-moments/cap", hole + flown_s * complex(side * 110, 260 * flown_s - 330), angle=9 * flown_s)

    def _fumes(self, arc: _Arc, side: float, time_s: float) -> None:
        """They rise off its back."""
        wisps = np.arange(_WISPS)
        for wisp, at in enumerate(arc.at(0.7 + 0.1 * wisps, np.full(_WISPS, -1.35 * side)).tolist()):
            risen = (time_s * 0.45 + wisp * 0.37 + 0.3) % 1
            self._put("bruce-moments/stink", at - 30j * risen, 1.2 * math.sin(math.pi * risen) ** 0.4, 0.3 * side)

    def _splash(self, at: complex, time_s: float) -> None:
        churn, size = 0.08 * wave(time_s, 0.4), 1.3 * self._force
        self.sprite("bruce-moments/spill", at.real, at.imag, scale=size * clamp(0.6 + self._age_s / 4), scale_y=size)
        self.sprite("bruce-moments/crown", at.real, at.imag, scale=size * (1 - churn / 3), scale_y=size * (1 + churn))
        for drop in range(_DROPS) if self.context.decorations else ():
            share, lane = (time_s * 0.9 + drop * 0.618) % 1, drop - (_DROPS - 1) / 2
            flown = complex(lane * 56 * (0.5 + share), -80 - (560 + 70 * (drop % 3)) * share * (1 - share))
            self._put(SEWAGE.sprite("drop"), at + flown * self._force, 1.5, math.copysign(math.pi * (1 - share), -lane))

    def _stench(self, snapshot: Snapshot, water_y: float, time_s: float, dt: float) -> None:
        fouled = next((pool for pool in reversed(snapshot.pools) if pool.brown), None)
        self._fly = approach(self._fly, fouled is not None, 3, dt)
        if not (fouled and fouled.brown):
            return
        left, right = (x * TILE for x in fouled.brown)
        surface = min(water_y, (fouled.deck.row + 1) * TILE) - TREAD
        for wisp in range(min(4, 1 + int((right - left) / TILE))):
            risen, x = (time_s * 0.4 + wisp * 0.29 + 0.4) % 1, lerp(left, right, (wisp * 0.618 + 0.3) % 1)
            self.sprite("bruce-moments/stink", x, surface - 26 * risen, scale=0.85 * math.sin(math.pi * risen) ** 0.4)
        wanted = (left + right) / 2
        if self.lands_x and self.at:
            wanted = self._in_the_open(self.lands_x, math.copysign(1, self.lands_x - centre(self.at)[0]), surface)
        self._fly_x = approach(self._fly_x or wanted, wanted, 2, dt)
        self._happy_fly(
            self._fly_x + 50 * wave(time_s, 7),
            surface - _FLY_PX - _SOARS_PX * self._force + 16 * wave(time_s, 2.3),
            time_s,
        )

    def _in_the_open(self, splash_x: float, side: float, surface: float) -> float:
        """An x beyond the splash at which few pipes pass in front of the fly."""
        y, pipes = surface - _FLY_PX - _SOARS_PX, [centre(at) for at in self._plan.board.tiles]
        xs = (splash_x + side * away for away in range(60, 340, 40))
        return min(xs, key=lambda x: sum(abs(x - at_x) < 110 and abs(y - at_y) < 60 for at_x, at_y in pipes))

    def _happy_fly(self, x: float, y: float, time_s: float) -> None:
        inside, size = self._plan.inside.grown(-56), overshoot(self._fly) * (0.7 + 0.8 * self._force)
        x, y = clamp(x, inside.left, inside.right), max(y, inside.top)
        self._twirl.nudge.draw(self, "bruce-moments/fly", x, y, angle=0.18 * wave(time_s, 1.1), scale=size)
        self._fly_area = Rect.around(*self._plan.to_page(x, y), 52, 52)
        for heart in range(2):
            risen = (time_s * 0.5 + heart / 2 + 0.2) % 1
            at = x + (26 + 20 * heart) * size, y - (26 + 26 * risen) * size
            self.sprite("bruce-moments/heart", *at, scale=size * math.sin(math.pi * risen))
