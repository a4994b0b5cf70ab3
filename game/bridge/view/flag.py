"""The chequered flag, waving on its pole."""

import math

from game.stage.canvas import Canvas
from game.stage.colours import CARD, INK, SHADOW, faded
from game.stage.easing import approach
from game.stage.geometry import Point
from game.stage.layer import Layer

_COLUMNS, _ROWS = 5, 4
_POLE_PX = 96


class Flag(Canvas):
    """The foot of its pole is at the origin."""

    def __init__(self, parent: Layer) -> None:
        super().__init__(parent)
        self.excited = False
        self._phase, self._gust = 0.0, 0.0
        self._cloth = Canvas(self)
        self.patch(4, -3, 20, 6, faded(INK, 0.45), radius=3, blur=2)
        self.stroke([(2, -4), (9, -_POLE_PX + 8)], 3, faded(SHADOW, 0.18), blur=4)
        pole = Canvas(self)
        pole.stroke([(0, -2), (0, -_POLE_PX)], 3.4, boil=True, wobble=0.4)
        pole.disc(0, -_POLE_PX - 3, 4.8, CARD, line=2)

    def advance(self, dt: float) -> None:
        self._gust = approach(self._gust, self.excited, 3, dt)
        self._phase += dt * (4.5 + 7 * self._gust) * self.kit.motion
        # Two strips to a square, so that the chequers bend with the cloth.
        strips = [self._seam(column / 2) for column in range(2 * _COLUMNS + 1)]
        edge = [*(seam[0] for seam in strips), *(seam[-1] for seam in reversed(strips))]
        cloth = self._cloth
        cloth.clear()
        cloth.patch(39, -61, 58, 44, faded(SHADOW, 0.24), radius=6, blur=9)
        dark: list[Point] = []
        light: list[Point] = []
        for strip in range(2 * _COLUMNS):
            near, far = strips[strip], strips[strip + 1]
            for row in range(_ROWS):
                quad = (near[row], far[row], far[row + 1], near[row], far[row + 1], near[row + 1])
                (light if (strip // 2 + row) % 2 else dark).extend(quad)
        cloth.mesh(light, light, CARD)
        cloth.mesh(dark, dark, INK)
        # Bare triangles have hard edges, which these lines cover.
        for row in range(1, _ROWS):
            cloth.stroke([seam[row] for seam in strips], 1.1, wobble=0)
        for seam in strips[2:-1:2]:
            cloth.stroke([seam[0], seam[-1]], 1.1, wobble=0)
        cloth.stroke(edge, 2.4, closed=True, wobble=0)

    def _seam(self, column: float) -> list[Point]:
        freedom = min(1.0, column / 1.5)
        angle = column * 1.15 - self._phase
        x = column * 12.5 + freedom * math.cos(angle) * 1.1
        y = 4 - _POLE_PX + column * 0.6 + freedom * (3.6 + 2 * self._gust) * math.sin(angle)
        return [(x, y + row * 11.5) for row in range(_ROWS + 1)]
