"""The chequered flag, waving on its pole."""

import numpy as np

from game.stage.colours import CARD, INK, SHADOW, faded
from game.stage.easing import approach
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

_COLUMNS, _ROWS = 5, 4
_POLE_PX = 96
_ALONG = np.arange(2 * _COLUMNS + 1) / 2
"""Two strips to a square, so that the chequers bend with the cloth."""
_FREEDOM, _DOWN = np.minimum(1, _ALONG / 1.5), 11.5j * np.arange(_ROWS + 1)
_SQUARES = {
    colour: np.array(
        [
            (strip + across) * (_ROWS + 1) + row + down
            for strip in range(2 * _COLUMNS)
            for row in range(_ROWS)
            if (strip // 2 + row) % 2 == parity
            for across, down in ((0, 0), (1, 0), (1, 1), (0, 0), (1, 1), (0, 1))
        ]
    )
    for parity, colour in enumerate((INK, CARD))
}
"""The knots at the corners of each colour's triangles."""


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
        self._phase += dt * (4.5 + 7 * self._gust) * self.context.motion
        angles = _ALONG * 1.15 - self._phase
        x = _ALONG * 12.5 + _FREEDOM * np.cos(angles) * 1.1
        y = 4 - _POLE_PX + _ALONG * 0.6 + _FREEDOM * (3.6 + 2 * self._gust) * np.sin(angles)
        knots = ((x + 1j * y)[:, None] + _DOWN).view(np.float64).reshape(len(_ALONG), _ROWS + 1, 2)
        cloth = self._cloth
        cloth.clear()
        cloth.patch(39, -61, 58, 44, faded(SHADOW, 0.24), radius=6, blur=9)
        for colour, picks in _SQUARES.items():
            corners = knots.reshape(-1, 2).take(picks, axis=0)
            cloth.mesh(corners, corners, colour)
        # Bare triangles have hard edges, which these lines cover.
        rows = knots.swapaxes(0, 1).tolist()
        for row in rows[1:-1]:
            cloth.stroke(row, 1.1, wobble=0)
        for seam in zip(rows[0][2:-1:2], rows[-1][2:-1:2], strict=True):
            cloth.stroke(seam, 1.1, wobble=0)
        cloth.stroke([*rows[0], *rows[-1][::-1]], 2.4, closed=True, wobble=0)
