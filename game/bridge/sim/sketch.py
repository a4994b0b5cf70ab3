"""The one stroke, as the marker lays it."""

import math
from dataclasses import dataclass, replace

from game.bridge.sim.commands import Command, Drag, Drive, Erase, Lift, Touch
from game.bridge.sim.world import PAGE_WIDTH, MarkerTuning, Point, Samples

_SHORTEST_LAST_STEP_PX = 1


@dataclass(frozen=True)
class Sketch:
    """It never changes, so a view can run ahead of the simulation and show ink in the frame that laid it."""

    marker: MarkerTuning
    points: tuple[Point, ...] = ()
    """Before smoothing. None, or at least two. Traced again, they give the same points."""
    length: float = 0.0
    dry: bool = False
    """Whether the stroke ran into the ink limit."""
    tip: Point | None = None
    """Where the marker touches the page, while it does."""
    laying: bool = False
    """Whether this drag has replaced the stroke before it, which a click without movement does not."""
    anchor: Point | None = None
    """Where this drag's stroke will begin."""

    @classmethod
    def traced(cls, marker: MarkerTuning, samples: Samples) -> "Sketch":
        """What one drag through these pointer samples leaves."""
        sketch = cls(marker)
        for index, sample in enumerate(samples):
            sketch = sketch.after(Drag(*sample) if index else Touch(*sample))
        return sketch.after(Lift())

    def after(self, command: Command) -> "Sketch":
        match command:
            case Touch(x, y):
                tip = self._on_page(x, y)
                return replace(self, tip=tip, laying=False, anchor=tip if tip[0] >= self.marker.left else None)
            case Drag(x, y) if self.tip:
                return self._dragged(self.tip, self._on_page(x, y))
            case Lift() | Drive() if self.tip:
                reaches_tip = self.laying and self.tip[0] >= self.marker.left
                ended = self._laid(self.tip, _SHORTEST_LAST_STEP_PX) if reaches_tip else self
                return replace(ended, tip=None, laying=False, anchor=None)
            case Erase():
                return Sketch(self.marker)
        return self

    def _on_page(self, x: float, y: float) -> Point:
        return _rounded(min(max(x, 0), PAGE_WIDTH), min(max(y, self.marker.top), self.marker.bottom))

    def _dragged(self, start: Point, end: Point) -> "Sketch":
        sketch, left = replace(self, tip=end), self.marker.left
        if (start[0] < left) != (end[0] < left):
            crossing = _between(start, end, (left - start[0]) / (end[0] - start[0]))
            sketch = sketch._laid(crossing, self.marker.spacing)
        return sketch._laid(end, self.marker.spacing) if end[0] >= left else sketch

    def _laid(self, point: Point, shortest_step: float) -> "Sketch":
        if self.anchor is None:
            return replace(self, anchor=point)
        points, length = (self.points, self.length) if self.laying else ((self.anchor,), 0.0)
        step = math.dist(points[-1], point)
        if step < shortest_step or (self.laying and self.dry):
            return self
        ink_left = self.marker.ink_limit - length
        if dry := step > ink_left:
            # Stopping a pixel short keeps the rounded point within the limit.
            point = _between(points[-1], point, max(0, ink_left - 1) / step)
            if (step := math.dist(points[-1], point)) < _SHORTEST_LAST_STEP_PX:
                return replace(self, dry=True)
        return replace(self, points=(*points, point), length=length + step, dry=dry, laying=True)


def _between(start: Point, end: Point, share: float) -> Point:
    return _rounded(start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share)


def _rounded(x: float, y: float) -> Point:
    return round(float(x), 1), round(float(y), 1)
