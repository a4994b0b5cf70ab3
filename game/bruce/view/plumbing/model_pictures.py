"""Models rendered once and then drawn as sprites: without a GPU, inking every fitting each frame costs too much."""

from collections.abc import Iterable

import numpy as np

from game.stage.assets.sprites import Sprite
from game.stage.geometry import Rect
from game.stage.render.baked import Baked
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

_DETAIL = 1.25
"""So that they stay sharp when they turn or swell."""
_MARGIN_PX = 4


class ModelPictures(Baked):
    """A row of Bruce's models in one texture. It shows nothing itself. `scale` is the board's."""

    def __init__(self, parent: Layer, models: Iterable[str], scale: float) -> None:
        self._scale = scale * _DETAIL
        self.pictures: dict[str, Sprite] = {}
        self._places: dict[str, tuple[float, Rect]] = {}
        """Each one's x in the row, and the room that it takes round its origin."""
        right = 0.0
        for model in models:
            points = (
                np.vstack([rows[:, :2] for _, rows in parent.context.models[f"bruce/{model}"].surfaces]) * self._scale
            )
            room = Rect(*np.floor(points.min(axis=0)).tolist(), *np.ceil(points.max(axis=0)).tolist()).grown(_MARGIN_PX)
            self._places[model], right = (right - room.left, room), right + room.width
        rooms = [room for _, room in self._places.values()]
        row = Rect(0, min(room.top for room in rooms), right, max(room.bottom for room in rooms))
        super().__init__(parent, self._paint_row, row, opaque=False)
        self.animate(0)

    def animate(self, dt: float) -> None:
        super().animate(dt)
        if self._runs:  # it has just been baked
            self.pictures = {model: self._picture(x, room) for model, (x, room) in self._places.items()}
            self.clear()

    def _paint_row(self, canvas: Canvas, area: Rect) -> None:
        for model, (x, _) in self._places.items():
            canvas.model(f"bruce/{model}", x, 0, scale=self._scale, line=2.6 * self._scale)

    def _picture(self, x: float, room: Rect) -> Sprite:
        assert self.texture
        row, (left, top, right, bottom) = self.covered, (side / self._scale for side in room)
        across = [(x + side - row.left) / row.width for side in (room.left, room.right)]
        up = [(row.bottom - side) / row.height for side in (room.top, room.bottom)]
        return Sprite(self.texture, (left, top, right, bottom), (across[0], up[0], across[1], up[1]))
