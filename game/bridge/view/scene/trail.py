"""What the bike and the eraser leave behind them: smoke, dust, speed lines and crumbs."""

import math

from game.bridge.sim.pose import Pose
from game.bridge.view.scene.pencil import pencil_line
from game.stage.colours import CARD, GREEN, WHITE
from game.stage.easing import approach, clamp, wave
from game.stage.geometry import Point, Points, placed
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.render.particles import Burst, Particles

_SMOKE = Burst(("bridge/smoke",), (WHITE,), (35, 60), (3.1, 3.6), (0.7, 1), (0.55, 0.8), gravity=-25, growth=1)
_DUST = Burst(("ui/puff",), (CARD,), (30, 90), (3.2, 4.4), (0.3, 0.55), (0.4, 0.7), gravity=-30, drag=3, growth=0.7)
_CRUMBS = Burst(("ui/chip",), ("#f59aa5", GREEN), (30, 150), (-2.8, -0.3), (0.4, 0.8), (0.4, 0.8), gravity=700)
_IDLE_PUFFS_PER_S, _PUFFS_PER_PX = 2.6, 0.018
_LINES_FROM_SPEED = 150


class Trail(Canvas):
    def __init__(self, parent: Layer) -> None:
        super().__init__(parent)
        self._smoke, self._dust = Particles(self), Particles(self)
        self._owed = self._rush = self._time_s = 0.0

    def kick_dust(self, x: float, y: float, count: int) -> None:
        self._dust.throw(_DUST, x, y, count, spread=(6, 2))

    def scatter_crumbs(self, line: Points) -> None:
        for x, y in line[:: len(line) // 24 + 1]:
            self._dust.throw(_CRUMBS, x, y, 2)

    def advance(self, dt: float, pose: Pose, exhaust: Point) -> None:
        self._time_s += dt
        speed = 0 if pose.ragdoll else math.hypot(*pose.velocity)
        if not pose.ragdoll:
            self._owed += dt * (_IDLE_PUFFS_PER_S + min(speed, _LINES_FROM_SPEED) * _PUFFS_PER_PX)
        if self._owed >= 1:
            self._owed %= 1
            self._smoke.throw(_SMOKE, *exhaust, 1)
        self._smoke.advance(dt)
        self._dust.advance(dt)
        self._rush = approach(self._rush, clamp(speed / _LINES_FROM_SPEED - 1, 0, 0.7), 8, dt) if speed > 1 else 0
        self.clear()
        if self._rush > 0.05:
            heading = math.atan2(pose.front[1] - pose.rear[1], pose.front[0] - pose.rear[0])
            for row in range(3):
                x, y = -34 + 3 * row + 4 * wave(self._time_s, 0.3, 2 * row), -38 + 14 * row
                line = [(x - (52 - 9 * row) * self._rush, y), (x, y)]
                pencil_line(self, placed(line, *pose.rear, heading), 1.8, self._rush)
