"""A puzzle's markings on the stage: the zones where parts may go, and the ghosts that hints reveal."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.doomberg.play.editor.placement import CEILING
from game.doomberg.play.puzzles.puzzle import Zone
from game.doomberg.sim.design import Kind, Part
from game.doomberg.view.looks import lines
from game.doomberg.view.scene import part_drawing
from game.stage.colours import DARK_GREEN, ORANGE, WHITE, YELLOW, faded
from game.stage.easing import approach, wave
from game.stage.geometry import Point, Rect, arc
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

_ALARM_S = 0.9
_WASH = "#f1ffd0"


class Hints(NamedTuple):
    place: tuple[float, float, float] | None = None
    """The middle and radius of somewhere worth a look."""
    parts: tuple[Part, ...] = ()
    lines: tuple[tuple[Kind, tuple[Point, ...]], ...] = ()
    """The paths of ropes and wires."""


_NO_HINTS = Hints()


def _cells_and_edges(zones: Sequence[Zone]) -> tuple[list[Rect], list[list[Point]]]:
    """Zones that overlap are drawn as one shape: pieces that do not, and the straight lines round them."""
    xs = sorted({x for zone in zones for x in (zone.left, zone.right)})
    ys = sorted({max(y, CEILING) for zone in zones for y in (zone.top, zone.bottom)})

    def inside(x: float, y: float) -> bool:
        return any(zone.holds(x, y) for zone in zones) and y > CEILING

    cells = [Rect(x0, y0, x1, y1) for x0, x1 in pairwise(xs) for y0, y1 in pairwise(ys)]
    cells = [cell for cell in cells if inside(*cell.centre)]
    edges: dict[tuple[int, Point], Point] = {}
    """Each line's start, by its side of the shape and its end. Cells come in order, so neighbours join up."""
    for cell in cells:
        (left, top, right, bottom), (x, y) = cell, cell.centre
        sides = (
            ((left, top), (right, top), (x, top - 0.01)),
            ((left, bottom), (right, bottom), (x, bottom + 0.01)),
            ((left, top), (left, bottom), (left - 0.01, y)),
            ((right, top), (right, bottom), (right + 0.01, y)),
        )
        for side, (start, end, beyond) in enumerate(sides):
            if not inside(*beyond):
                edges[side, end] = edges.pop((side, start), start)
    return cells, [[start, end] for (_, end), start in edges.items()]


class ZoneLayer(Layer):
    def __init__(self, parent: Layer, behind_furniture: Layer) -> None:
        super().__init__(parent)
        self._wash = Canvas(behind_furniture)
        self._zones, self._alarm, self._hints = Canvas(self), Canvas(self), Canvas(self)
        self.faint = False
        """During a run."""
        self._marked: Sequence[Zone] = ()
        self._hinted = _NO_HINTS
        self._time_s = self._alarm_s = 0.0
        self._opacity = 1.0
        self.visible = False

    def show(self, zones: Sequence[Zone], hints: Hints = _NO_HINTS) -> None:
        if zones != self._marked:
            self._marked = zones
            self._paint_zones(zones)
        if hints != self._hinted:
            self._hinted = hints
            self._paint_hints(hints)
        self.visible = bool(zones) or hints != _NO_HINTS

    def flash(self) -> None:
        """Answers a part let go elsewhere: here is where it can go."""
        self._alarm_s = _ALARM_S

    def animate(self, dt: float) -> None:
        self._time_s += dt
        self._alarm_s = max(0.0, self._alarm_s - dt)
        self._opacity = approach(self._opacity, 0.4 if self.faint else 1, 8, dt)
        self._zones.fade(self._opacity)
        self._wash.fade(self._opacity)
        self._alarm.visible, self._hints.visible = self._alarm_s > 0, not self.faint
        self._alarm.fade(self._alarm_s / _ALARM_S)
        self._hints.fade(0.88 + 0.12 * wave(self._time_s, 1.6) * self.context.motion)

    def _paint_hints(self, hints: Hints) -> None:
        canvas = self._hints
        canvas.clear()
        if hints.place:
            x, y, radius = hints.place
            canvas.disc(x, y, radius, faded(YELLOW, 0.32), blur=24)
            canvas.stroke(arc(x, y, radius), 3.4, ORANGE, dash=(2, 10))
            canvas.sprite(
                "doomberg/bulb", x - 0.7 * radius, max(y - 0.7 * radius, CEILING + 24), angle=-0.25, scale=1.2
            )
        for kind, path in hints.lines:
            canvas.stroke(path, 16, faded(YELLOW, 0.6), wobble=0)
            (lines.draw_rope if kind is Kind.ROPE else lines.draw_wire)(canvas, path, opacity=0.6)
        for part in hints.parts:
            part_drawing.draw_halo(canvas, part, faded(YELLOW, 0.6), ORANGE)
        for part in hints.parts:
            part_drawing.draw_whole(canvas, part_drawing.at_rest(part, opacity=0.7))
        for part in hints.parts:
            canvas.sprite("doomberg/bulb", part.x - 30, part.y - 42, angle=-0.25)

    def _paint_zones(self, zones: Sequence[Zone]) -> None:
        self._wash.clear()
        self._zones.clear()
        self._alarm.clear()
        cells, edges = _cells_and_edges(zones)
        corners = [cell.corners[corner] for cell in cells for corner in (0, 1, 2, 0, 2, 3)]
        if corners:
            self._wash.mesh(corners, corners, faded(_WASH, 0.26))
            self._alarm.mesh(corners, corners, faded(YELLOW, 0.55))
        for cell in cells:
            self._wash.hatch(cell.corners, faded(DARK_GREEN, 0.13), gap=13, width=1.6)
        for width, colour, dash in ((6.5, faded(WHITE, 0.75), (0, 0)), (2.8, DARK_GREEN, (9, 8))):
            for edge in edges:
                self._zones.stroke(edge, width, colour, dash=dash)
        for edge in edges:
            self._alarm.stroke(edge, 7, ORANGE)
