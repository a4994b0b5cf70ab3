"""Models photographed from every angle, so that a crowd of them costs a software driver little more than sprites."""

import math

import numpy as np
from numpy.typing import NDArray

from game.stage.assets.models.model import Model
from game.stage.colours import WHITE
from game.stage.context import Context
from game.stage.geometry import OBLIQUE, Rect
from game.stage.render.baked import Baked
from game.stage.render.batch import Floats
from game.stage.render.canvas import MODEL_LINE, Canvas
from game.stage.render.layer import Layer
from game.stage.render.meshes import triangle_mesh
from game.stage.render.runs import Effect, FillRun
from game.stage.render.solids import Copies, SolidRun

CROWD = 30
_LARGEST_REACH_PX = 45
_RESTING_FRAMES = 4
"""After so long at rest the models are drawn again, in time for the layer cache to take their picture."""
ANGLES = 48
"""A multiple of four, so that whatever lies flat or stands upright is shown just as it was photographed."""
_STEP = math.tau / ANGLES
_TURNS = np.exp(1j * _STEP * np.arange(ANGLES))
_DETAIL = 1.5
"""Texels to a pixel of the window, so that filtering does not soften the ink."""
_MARGIN_PX = MODEL_LINE / 2 + 0.6
_SHEET_WIDTH_PX = 960

Places = NDArray[np.complex128]


class Impostors:
    """Stands in for the small models that `Canvas.models` drew, wherever there is a crowd of them on the move."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._crowds: dict[SolidRun, _Crowd] = {}

    def __len__(self) -> int:
        return sum(len(crowd.replaced) for crowd in self._crowds.values())

    def update(self, layers: list[Layer]) -> None:
        earlier, self._crowds = self._crowds, {}
        for layer in layers:
            for run in layer.solids:
                small = [copies for copies in run.plain_copies() if copies.model.reach_px <= _LARGEST_REACH_PX]
                if sum(copies.count for copies in small) >= (1 if run in earlier else CROWD):
                    self._crowds[run] = earlier.pop(run) if run in earlier else _Crowd(self._context, run)
                    self._crowds[run].update(small, layer.revision)
        for crowd in earlier.values():
            crowd.close()


class _Crowd:
    """Its models do not overlap in the play plane, so it needs no depth buffer.

    Each block is drawn whole, then the run's other models, then every front. Only where two receding sides meet can
    the wrong one be on top.
    """

    def __init__(self, context: Context, run: SolidRun) -> None:
        self._context, self._run = context, run
        self._sheet: _Sheet | None = None
        self._pictures: list[FillRun] = []
        self._revision = self._still_frames = 0
        self.replaced: list[Copies] = []

    def update(self, crowd: list[Copies], revision: int) -> None:
        self._still_frames = self._still_frames + 1 if revision == self._revision else 0
        self._revision = revision
        models = [copies.model for copies in crowd]
        if not self._sheet or not set(models) <= set(self._sheet.models):
            self.close()
            self._sheet = _Sheet(self._context, models)
        baked = self._sheet.baked
        baked.animate(0)
        moving = self._still_frames < _RESTING_FRAMES and sum(copies.count for copies in crowd) >= CROWD
        self._replace(crowd if moving and baked.ready and not baked.frozen else [])
        if self.replaced:
            self._draw(self._sheet)

    def close(self) -> None:
        self._replace([])
        if self._sheet:
            self._sheet.baked.remove()

    def _replace(self, crowd: list[Copies]) -> None:
        if crowd != self.replaced:
            for copies in {*self.replaced, *crowd}:
                copies.set_drawn(copies not in crowd)
            self.replaced = crowd
        while self._pictures and not crowd:
            self._pictures.pop().node.detach_node()

    def _draw(self, sheet: "_Sheet") -> None:
        poses = np.vstack([copies.rows.array() for copies in self.replaced])[:, (0, 1, 3)].astype(np.float64)
        numbers = np.repeat(
            [sheet.models.index(copies.model) for copies in self.replaced], [copies.count for copies in self.replaced]
        )
        steps = np.rint(poses[:, 2] / _STEP)
        cells = numbers * ANGLES + steps.astype(np.intp) % ANGLES
        # The nearest photograph, turned the rest of the way.
        corners = sheet.corners.take(cells, axis=1) * np.exp(1j * (poses[:, 2:] - _STEP * steps[:, None]))
        corners += poses[:, :1] + 1j * poses[:, 1:2]
        uvs = sheet.uvs.take(cells, axis=1)
        blocks = sheet.recedes.take(numbers).nonzero()[0]
        blocks = blocks.take((poses[:, :2] @ OBLIQUE).take(blocks).argsort())  # sides recede under those beyond
        wholes, fronts = self._pictures or self._add_pictures(sheet)
        _show(wholes, corners[0].take(blocks, axis=0), uvs[0].take(blocks, axis=0))
        _show(fronts, corners[1], uvs[1])

    def _add_pictures(self, sheet: "_Sheet") -> list[FillRun]:
        for order in (-2, 3):
            picture = FillRun(self._context.shaders, Effect("baked", texture=sheet.baked.texture))
            picture.node.set_depth_test(False)
            picture.node.reparent_to(self._run.node, order)
            self._pictures.append(picture)
        return self._pictures


class _Sheet:
    def __init__(self, context: Context, models: list[Model]) -> None:
        self.models = models
        points = [model.points for model in models]
        self.recedes = np.array([each[:, 3].any() for each in points])
        self.corners = np.concatenate([_outlines(each) for each in points], axis=1)
        """For wholes and then for fronts, by model and angle: two triangles, round the model's origin."""
        self._origins, size = _packed(self.corners[0])
        area = Rect(0, 0, _DETAIL * size.real, _DETAIL * size.imag)
        self.baked = Baked(Canvas(context), self._photograph, area, opaque=False, grain=False)
        self.baked.place(0.5, 0)  # off the window's grid, so that its sides are never rounded to that
        on_sheet = self.corners + self._origins[:, None]
        self.uvs = on_sheet.real / size.real + 1j * (1 - on_sheet.imag / size.imag)

    def _photograph(self, canvas: Canvas, area: Rect) -> None:
        enlarged = Canvas(canvas)
        enlarged.place(0, 0, scale=_DETAIL)
        for model, origins in zip(self.models, self._origins.reshape(-1, ANGLES), strict=True):
            enlarged.models(model, np.column_stack((origins.real, origins.imag, np.angle(_TURNS))))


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


def _show(picture: FillRun, corners: Places, uvs: Places) -> None:
    picture.clear()
    picture.rows.extend(triangle_mesh(_pairs(corners), _pairs(uvs), WHITE))
    picture.upload()


def _pairs(places: Places) -> Floats:
    return places.view(np.float64).reshape(-1, 2)
