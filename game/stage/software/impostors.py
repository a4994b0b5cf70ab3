"""Models photographed from every angle, so that a crowd of them costs a software driver little more than sprites."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from game.stage.assets.models.library import Model
from game.stage.geometry import OBLIQUE, Rect
from game.stage.render.baked import Baked
from game.stage.render.batch import Floats
from game.stage.render.canvas import MODEL_LINE, Canvas
from game.stage.render.layer import Layer
from game.stage.render.runs import Effect

ANGLES = 48
"""A multiple of four, so that whatever lies flat or stands upright is shown just as it was photographed."""
_STEP = math.tau / ANGLES
_TURNS = np.exp(1j * _STEP * np.arange(ANGLES))
_DETAIL = 1.5
"""Texels to a pixel of the window, so that filtering does not soften the ink."""
_MARGIN_PX = MODEL_LINE / 2 + 0.6
_SHEET_WIDTH_PX = 960

Places = NDArray[np.complex128]
Numbers = NDArray[np.intp]


class Turntable(Layer):
    """It shows nothing itself. Once it is `ready`, it draws its models on any canvas, by their numbers in `names`.

    Models in a crowd must not overlap in the play plane. Then no depth buffer is needed: each block is drawn whole,
    and every front over those. Only where two receding sides meet can the wrong one be on top.
    """

    def __init__(self, parent: Layer, names: Sequence[str]) -> None:
        super().__init__(parent)
        self._names = names
        self._sheet: _Sheet | None = None

    @property
    def ready(self) -> bool:
        """It never is while an artist's shader has the models moving by themselves."""
        return self._sheet is not None and self._sheet.baked.ready and not self._sheet.baked.frozen

    def animate(self, dt: float) -> None:
        models = {name: self.context.models[name] for name in self._names}
        if not self._sheet or self._sheet.models != models:
            for stale in self.children[:-1]:  # the last sheet before a reload may still be on show
                stale.remove()
            self._sheet = _Sheet(self, models)
        self._sheet.baked.animate(dt)

    def draw(self, behind: Canvas, in_front: Canvas, numbers: Numbers, poses: Floats, squashes: Floats | None) -> None:
        """Each pose is an x, y and angle. Other models that stand among them go between the two canvases.

        A squash is the share by which a model is wider, and less tall.
        """
        sheet = self._sheet
        assert sheet
        steps = np.rint(poses[:, 2] / _STEP)
        cells = numbers * ANGLES + steps.astype(np.intp) % ANGLES
        # The nearest photograph, turned the rest of the way.
        corners = sheet.corners.take(cells, axis=1) * np.exp(1j * (poses[:, 2:] - _STEP * steps[:, None]))
        if squashes is not None:
            corners += corners.conj() * (squashes * np.exp(2j * poses[:, 2]))[:, None]
        corners += poses[:, :1] + 1j * poses[:, 1:2]
        uvs, effect = sheet.uvs.take(cells, axis=1), Effect("baked", texture=sheet.baked.texture)
        if len(blocks := sheet.recedes.take(numbers).nonzero()[0]):
            blocks = blocks.take((poses[:, :2] @ OBLIQUE).take(blocks).argsort())  # sides recede under those beyond
            behind.mesh(_pairs(corners[0].take(blocks, axis=0)), _pairs(uvs[0].take(blocks, axis=0)), effect=effect)
        in_front.mesh(_pairs(corners[1]), _pairs(uvs[1]), effect=effect)


class _Sheet:
    def __init__(self, parent: Layer, models: dict[str, Model]) -> None:
        self.models = models
        points = [np.vstack([rows[:, :4] for _, rows in model.surfaces]) for model in models.values()]
        self.recedes = np.array([each[:, 3].any() for each in points])
        self.corners = np.concatenate([_outlines(each) for each in points], axis=1)
        """For wholes and then for fronts, by model and angle: two triangles, round the model's origin."""
        self._origins, size = _packed(self.corners[0])
        area = Rect(0, 0, _DETAIL * size.real, _DETAIL * size.imag)
        self.baked = Baked(parent, self._photograph, area, opaque=False, grain=False)
        self.baked.visible = False
        self.baked.place(0.5, 0)  # off the window's grid, so that its sides are never rounded to that
        on_sheet = self.corners + self._origins[:, None]
        self.uvs = on_sheet.real / size.real + 1j * (1 - on_sheet.imag / size.imag)

    def _photograph(self, canvas: Canvas, area: Rect) -> None:
        enlarged = Canvas(canvas)
        enlarged.place(0, 0, scale=_DETAIL)
        for name, origins in zip(self.models, self._origins.reshape(-1, ANGLES), strict=True):
            enlarged.models(name, np.column_stack((origins.real, origins.imag, np.angle(_TURNS))))


def _outlines(points: Floats) -> Places:
    """At each angle, a rectangle that turns with the model round all that shows of it, and one round its front."""
    flat, depth = points[:, 0] + 1j * points[:, 1], points[:, 2] * points[:, 3]
    seen = flat + complex(*OBLIQUE) * depth / _TURNS[:, None]
    outlines: Places = np.stack((_around(seen), _around(np.broadcast_to(flat, seen.shape)))) * _TURNS[:, None]
    return outlines


def _around(rows: Places) -> Places:
    left, right = rows.real.min(axis=1) - _MARGIN_PX, rows.real.max(axis=1) + _MARGIN_PX
    top, bottom = 1j * (rows.imag.min(axis=1) - _MARGIN_PX), 1j * (rows.imag.max(axis=1) + _MARGIN_PX)
    return np.column_stack((left + top, right + top, right + bottom, left + top, right + bottom, left + bottom))


def _packed(outlines: Places) -> tuple[Places, complex]:
    """An origin for each outline on shelves of one sheet, and that sheet's size."""
    origins, x, y, width, bottom = [], 0.0, 0.0, 0.0, 0.0
    for outline in outlines:
        across, down = outline.real.tolist(), outline.imag.tolist()
        room = Rect(min(across), min(down), max(across), max(down)).grown(1)
        if x and x + room.width > _SHEET_WIDTH_PX:
            x, y = 0.0, bottom
        origins.append(complex(x - room.left, y - room.top))
        x += room.width
        width, bottom = max(width, x), max(bottom, y + room.height)
    return np.array(origins), complex(width, bottom)


def _pairs(places: Places) -> Floats:
    return places.view(np.float64).reshape(-1, 2)
