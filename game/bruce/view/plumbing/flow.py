"""The shimmer in live pipes. It drains away from a shut valve tile by tile, and fills again the same way."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise

from game.bruce.sim.level.grid import Cell, Side
from game.bruce.sim.level.network import Stream
from game.bruce.sim.level.tiles import TileKind
from game.bruce.view.looks.fluids import FLUID_LOOKS
from game.bruce.view.plan import Plan, centre
from game.bruce.view.plumbing import pipework
from game.stage.colours import faded
from game.stage.easing import clamp
from game.stage.geometry import Point, Rect
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.render.runs import Effect

SHIMMER = Effect("shimmer")
TILE_CROSSING_S = 0.11
_WINDOW_WIDTH = 13.5
_UNDER_COLLAR = 7.5
_DRAINED, _DRAINED_MIX = "#cdbfb2", 0.68
_HIDES_ITS_FLOW = (TileKind.VALVE, TileKind.GAUGE, TileKind.PUMP)


@dataclass
class _Slug:
    """The water in one tile, and when its two ends start across."""

    stream: Stream
    head_s: float
    tail_s: float = math.inf


class Flow(Canvas):
    def __init__(self, parent: Layer, plan: Plan, streams: Mapping[Cell, Stream]) -> None:
        super().__init__(parent)
        plan.hold(self)
        self._drained, self._flowing = Canvas(self), Canvas(self)
        self._plan, self._streams = plan, streams
        self._slugs = {at: _Slug(stream, -math.inf) for at, stream in streams.items()}
        self._collared = {end for at, side in pipework.collars(plan.board) for end in _both_ends(at, side)}
        self._time_s = self._settles_s = 0.0
        self.layout(self.context.bounds)

    def layout(self, bounds: Rect) -> None:
        self._view = self._plan.area_on_board(bounds)
        self._known_paths: dict[tuple[Cell, Stream], list[tuple[list[Point], float]]] = {}
        self._pieces = list(pipework.pieces(self._plan, self._view))
        self._draw()

    def present(self, streams: Mapping[Cell, Stream], dt: float) -> None:
        moving = self._time_s <= self._settles_s
        self._time_s += dt
        if streams is not self._streams:
            self._change_to(streams)
            moving = True
        if moving:
            self._draw()

    def settle(self, streams: Mapping[Cell, Stream]) -> None:
        """Shows these as they stand, with nothing draining or filling."""
        if streams is not self._streams or self._time_s <= self._settles_s:
            self._streams, self._settles_s = streams, -math.inf
            self._slugs = {at: _Slug(stream, -math.inf) for at, stream in streams.items()}
            self._draw()

    def _change_to(self, streams: Mapping[Cell, Stream]) -> None:
        stilled = {at: stream for at, stream in self._streams.items() if at not in streams}
        filled = {at: stream for at, stream in streams.items() if at not in self._streams}
        for at, start_s in self._in_turn(stilled):
            self._slugs[at].tail_s = start_s
        for at, start_s in self._in_turn(filled):
            self._slugs[at] = _Slug(streams[at], start_s)
        for at, stream in streams.items():
            self._slugs[at].stream = stream
        self._streams = streams

    def _in_turn(self, changed: Mapping[Cell, Stream]) -> Iterator[tuple[Cell, float]]:
        nearest = min((stream.distance for stream in changed.values()), default=0)
        for at, stream in changed.items():
            start_s = self._time_s + (stream.distance - nearest) * TILE_CROSSING_S
            self._settles_s = max(self._settles_s, start_s + TILE_CROSSING_S)
            yield at, start_s

    def _draw(self) -> None:
        self._drained.clear()
        self._flowing.clear()
        spans = {
            at: tuple(clamp((self._time_s - start_s) / TILE_CROSSING_S) for start_s in (slug.tail_s, slug.head_s))
            for at, slug in self._slugs.items()
        }
        full = {at: head - tail for at, (tail, head) in spans.items() if head > tail}
        dry = {at for piece in self._pieces for at in piece.cells if full.get(at, 0) < 1}
        drained = [piece for piece in self._pieces if not dry.isdisjoint(piece.cells)]
        for piece in drained:
            dryness = 1 - sum(full.get(at, 0) for at in piece.cells) / len(piece.cells)
            piece.draw(self._drained, faded(_DRAINED, _DRAINED_MIX * dryness))
        for at in full:
            stream = self._slugs[at].stream
            colour = FLUID_LOOKS[stream.fluid].in_pipe
            if (at, stream) not in self._known_paths:
                self._known_paths[at, stream] = self._paths(at, stream)
            for path, start in self._known_paths[at, stream]:
                part, skipped = _part_of(path, *spans[at])
                if part[1:]:
                    self._flowing.ribbon(part, _WINDOW_WIDTH, colour, effect=SHIMMER, start=start + skipped)

    def _paths(self, at: Cell, stream: Stream) -> list[tuple[list[Point], float]]:
        """Each way that water takes through a tile, and how far from the tile's edge it starts. Branches come first."""
        kind, middle = self._plan.board.tiles[at].kind, centre(at)
        if kind in _HIDES_ITS_FLOW:
            return []
        ends = {side: self._end(at, side) for side in (*stream.enters, *stream.leaves)}
        through = next((side for side in stream.enters if side.opposite in stream.leaves), None)
        if kind is TileKind.ELBOW and stream.enters and stream.leaves:
            first, second = stream.enters[0], stream.leaves[0]
            return [([ends[first], *pipework.bend(at, first, second), ends[second]], 0)]
        if kind is TileKind.ELBOW:  # where the two sides of a loop meet
            curves = {side: pipework.bend(at, side, other) for side, other in (stream.enters, stream.enters[::-1])}
            return [([ends[side], *curve[: len(curve) // 2 + 1]], 0) for side, curve in curves.items()]
        straight = (through, through.opposite) if through else ()
        paths = [([middle, ends[side]], pipework.HALF) for side in stream.leaves if side not in straight]
        for side in sorted(stream.enters, key=lambda side: side is through):
            onward = ends[side.opposite] if side is through else middle
            paths.append(([ends[side], onward], pipework.HALF - math.dist(ends[side], middle)))
        return paths

    def _end(self, at: Cell, side: Side) -> Point:
        x, y = pipework.end_of(self._plan, at, side, self._view)
        short = _UNDER_COLLAR * ((at, side) in self._collared)
        return x - side.value[0] * short, y - side.value[1] * short


def _both_ends(at: Cell, side: Side) -> tuple[tuple[Cell, Side], ...]:
    return (at, side), (side.of(at), side.opposite)


def _part_of(path: list[Point], tail: float, head: float) -> tuple[list[Point], float]:
    """The stretch of a path between two shares of its length, and how far along that starts."""
    if (tail, head) == (0, 1):
        return path, 0
    length = sum(math.dist(a, b) for a, b in pairwise(path))
    part: list[Point] = []
    gone = 0.0
    for a, b in pairwise(path):
        step = math.dist(a, b)
        first, last = (clamp((share * length - gone) / step) for share in (tail, head))
        if last > first:
            part += [(a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t) for t in ((last,) if part else (first, last))]
        gone += step
    return part, tail * length
