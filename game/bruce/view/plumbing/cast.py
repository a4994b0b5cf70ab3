"""A model rendered once and then drawn as a sprite: without a GPU, inking every fitting each frame costs too much."""

import numpy as np

from game.stage.baked import Baked
from game.stage.draw.sprites import Sprite
from game.stage.geometry import Rect
from game.stage.layer import Layer

_DETAIL = 1.25
"""So that it stays sharp when it turns or swells."""


class Cast(Baked):
    """It shows nothing itself. `scale` is the board's."""

    picture: Sprite

    def __init__(self, parent: Layer, model: str, scale: float) -> None:
        scale *= _DETAIL
        points = np.vstack([vertices[:, :2] for _, vertices in parent.kit.models[model].surfaces]) * scale
        area = Rect(*np.floor(points.min(axis=0)).tolist(), *np.ceil(points.max(axis=0)).tolist()).grown(4)
        self._scale = scale
        super().__init__(
            parent, lambda canvas, _: canvas.model(model, 0, 0, scale=scale, line=2.6 * scale), area, opaque=False
        )
        self.animate(0)

    def animate(self, dt: float) -> None:
        super().animate(dt)
        if self.texture and self._runs:  # it has just been baked
            left, top, right, bottom = (side / self._scale for side in self.covered)
            self.picture = Sprite(self.texture, (left, top, right, bottom), (0, 1, 1, 0))
            self.clear()
