"""Marker ink: the bridge on the page, and the old one being rubbed out."""

import cmath
import functools
import random
from itertools import cycle, pairwise

from game.bridge.sim.commands import Lift
from game.bridge.sim.ink import bridge_of, smoothed
from game.bridge.sim.sketch import Sketch
from game.bridge.sim.world import World
from game.bridge.view.scene.outfits import PLAIN_PEN, PenLook
from game.stage.colours import SHADOW, faded
from game.stage.geometry import Point, Points, placed
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

_WIDTH_PX, _CORE_PX = 14, 4.5
_BAND_POINTS = 5
_FADE_S = 0.3
_STRAIGHT_ENOUGH = 0.14  # radians
_LONGEST_SEGMENT_PX = 40


def paint_ink(canvas: Canvas, line: Points, pen: PenLook = PLAIN_PEN) -> None:
    path, sheen = _thinned(line), faded(pen.sheen, 0.7)
    canvas.stroke(placed(path, 7, 11), _WIDTH_PX - 3, faded(SHADOW, 0.24), blur=8, wobble=0)
    canvas.stroke(path, _WIDTH_PX + 2.5, pen.colours[0], wobble=0.9, blur=1.2)
    if len(pen.colours) > 1:
        for start, colour in zip(range(0, len(line), _BAND_POINTS), cycle(pen.colours)):
            canvas.stroke(line[start : start + _BAND_POINTS + 1], _WIDTH_PX + 2.5, colour, wobble=0.9)
    canvas.stroke(placed(path, 0, 0.5), _CORE_PX, pen.core, wobble=1)
    canvas.stroke(placed(path, -1, -5), 1.1, sheen, dash=(41, 19), wobble=0.9)
    canvas.stroke(placed(path, 1, 5), 1.1, sheen, dash=(17, 33), wobble=0.9)
    for index in range(0, len(line), 2):
        x, y, size, colour = _speck(index, pen.colours)
        canvas.stroke([(line[index][0] + x, line[index][1] + y)], size, colour, wobble=0)


@functools.cache
def _speck(index: int, colours: tuple[str, ...]) -> tuple[float, float, float, str]:
    """The same for ever, so that dots stay put while the stroke grows."""
    luck = random.Random(index)
    offset = luck.uniform(-9, 9), luck.choice((-1, 1)) * luck.uniform(9, 19)
    return *offset, luck.uniform(3, 7.5), faded(colours[index // _BAND_POINTS % len(colours)], luck.uniform(0.35, 0.6))


def _thinned(line: Points) -> list[Point]:
    """Drops the points that hardly bend it: a wide stroke costs by the segment."""
    kept, turned, run, heading = [line[0]], 0.0, 0.0, 0j
    for start, end in pairwise(line):
        step = complex(*end) - complex(*start)
        turned += abs(cmath.phase(step / heading)) if heading and step else 0
        if run and (turned > _STRAIGHT_ENOUGH or run > _LONGEST_SEGMENT_PX):
            kept.append(start)
            turned = run = 0.0
        run, heading = run + abs(step), step
    return [*kept, line[-1]]


class Ink(Canvas):
    def __init__(self, parent: Layer) -> None:
        super().__init__(parent)
        self.line: list[Point] = []
        """The bridge as it is shown."""
        self._old, self._new = Canvas(self), Canvas(self)
        self._shown: Sketch | None = None
        self._pen = PLAIN_PEN
        self._old_left_s = 0.0

    def show(self, sketch: Sketch, world: World, pen: PenLook) -> None:
        shown, self._shown = self._shown, sketch
        if (sketch, pen) == (shown, self._pen):
            return
        if shown and shown.points and sketch.points[:2] != shown.points[:2]:
            self._old.clear()
            paint_ink(self._old, self.line, self._pen)
            self._old_left_s = _FADE_S
        # Wet ink reaches right to the nib, and gets its ramps when the marker lifts.
        self.line = smoothed(sketch.after(Lift()).points, world) if sketch.laying else bridge_of(sketch.points, world)
        self._pen = pen
        self._new.clear()
        if self.line:
            paint_ink(self._new, self.line, pen)
        if sketch.anchor and not sketch.laying:
            self._new.disc(*sketch.anchor, _WIDTH_PX / 2 + 1, pen.colours[0])

    def advance(self, dt: float) -> None:
        self._old_left_s = max(0.0, self._old_left_s - dt)
        self._old.visible = self._old_left_s > 0
        self._old.fade((self._old_left_s / _FADE_S) ** 2)
