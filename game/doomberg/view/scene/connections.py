"""The ropes, wires and belts on stage: sagging, pulled taut, burning, cut, and carrying a signal."""

import math
from collections.abc import Sequence
from itertools import pairwise

from game.doomberg.play.editor.line_paths import is_belt, path_of
from game.doomberg.play.editor.placement import has_hook
from game.doomberg.sim import arena
from game.doomberg.sim.connections import indices_of, route
from game.doomberg.sim.design import Kind, Part
from game.doomberg.sim.events import Phase
from game.doomberg.sim.parts import PARTS
from game.doomberg.sim.rope_route import length_of
from game.doomberg.view.looks import lines
from game.doomberg.view.scene.part_drawing import area_of
from game.doomberg.view.scene.parts import Moment
from game.stage.easing import clamp, lerp, overshoot, smooth, wave
from game.stage.geometry import Point, spline
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

_STUB_PX, _RECOIL_S, _SWINGS_S, _SIGNAL_S = 34.0, 0.3, 2.0, 0.6
_SCORCHED = "#a8744f"


def _first_stretch(path: Sequence[Point], length: float) -> list[Point]:
    points = [path[0]]
    for start, end in pairwise(path):
        if (span := math.dist(start, end)) >= length:
            share = length / (span or 1)
            return [*points, (lerp(start[0], end[0], share), lerp(start[1], end[1], share))]
        points.append(end)
        length -= span
    return points


def _loose_end(path: Sequence[Point], age_s: float) -> list[Point]:
    """A parted rope or wire runs back to where it is tied, and its stub swings down."""
    if age_s < _RECOIL_S:
        return _first_stretch(path, lerp(length_of(path) / 2, _STUB_PX, smooth(age_s / _RECOIL_S)))
    (x, y), (far_x, far_y) = path[:2]
    swung_s = age_s - _RECOIL_S
    angle = math.atan2(far_x - x, far_y - y) * math.cos(9 * swung_s) * math.exp(-3 * swung_s)
    bends = ((0, 0), (0.5, angle * 0.8), (1, angle + 0.15))
    knots = [(x + _STUB_PX * out * math.sin(way), y + _STUB_PX * out * math.cos(way)) for out, way in bends]
    return [(across, min(down, arena.GROUND - 2)) for across, down in spline(knots, steps=4)]


def _socket(path: Sequence[Point], part: Part, pose: Sequence[float]) -> tuple[float, float, float]:
    """Where a wire comes out from behind a part, and the way that it leaves."""
    area = area_of(part, pose).grown(2)
    start = path[0]
    for length in range(8, round(length_of(path) / 2), 4):
        start, (x, y) = _first_stretch(path, length - 4)[-1], _first_stretch(path, length)[-1]
        if not area.holds(x, y):
            return x, y, math.atan2(y - start[1], x - start[0])
    return *start, 0


class Connections:
    """Lines are drawn behind the parts, and their fittings, with the belts, in front."""

    def __init__(self, behind: Layer, in_front: Layer) -> None:
        self._wires, self._ropes = Canvas(behind), Canvas(behind)
        self._plugs, self._knots, self._moving = Canvas(in_front), Canvas(in_front), Canvas(in_front)
        self._parts: Sequence[Part] = ()
        self._ends: dict[int, list[int]] = {}
        self._rope_list: list[int] = []
        self._wire_list: list[int] = []
        self._belts: dict[int, list[Point]] = {}
        self._wire_paths: dict[int, list[Point]] = {}
        self.spins: dict[int, float] = {}
        """How far each pulley has been turned by its rope."""

    def draw(self, parts: Sequence[Part], now: Moment) -> None:
        if parts != self._parts:
            self._survey(parts)
        if self._ends or self._moving.runs or self._ropes.runs or self._wires.runs:
            self._moving.clear()
            self._draw_ropes(now)
            self._draw_wires(now)
            for index, (start, end) in self._belts.items():
                lines.draw_belt(self._moving, start, end, running_s=now.age_s(index) if self._is_on(index, now) else 0)

    def _survey(self, parts: Sequence[Part]) -> None:
        self._parts = parts
        self._ends = {
            at: indices_of(parts, part.ends or ()) for at, part in enumerate(parts) if PARTS[part.type].connects
        }
        self._rope_list = [index for index in self._ends if parts[index].type is Kind.ROPE]
        self._belts = {index: path_of(parts, index) for index in self._ends if is_belt(parts, index)}
        self._wire_list = [index for index in self._ends if index not in self._belts and index not in self._rope_list]

    def _is_on(self, index: int, now: Moment) -> bool:
        return bool(now.phases) and now.phases[index] is Phase.ON

    def _pulls_on(self, line: int, end: int) -> bool:
        """A fixed part that flies off, such as a rocket, takes its rope along and leaves its wire behind."""
        return self._parts[line].type is Kind.ROPE or PARTS[self._parts[end].type].moves

    def _subject(self, indices: Sequence[int], now: Moment, settles_s: float) -> list[object]:
        """All that the drawing of these lines depends on."""
        ends = [end for index in indices for end in self._ends[index] if self._pulls_on(index, end)]
        ages = [
            (now.phases[index], min(now.age_s(index), settles_s) * bool(now.since[index]))
            for index in indices
            if now.phases
        ]
        return [self._parts, now.poses[ends].round(1).tobytes(), ages, [now.phases[end] for end in ends if now.phases]]

    def _draw_ropes(self, now: Moment) -> None:
        if not self._ropes.cleared_for(*self._subject(self._rope_list, now, _SWINGS_S)):
            return
        self._knots.clear()
        self.spins = {}
        pieces: list[tuple[list[Point], str]] = []
        for index in self._rope_list:
            phase = now.phases[index] if now.phases else Phase.WAITING
            path = path_of(self._parts, index, now.poses)
            tied = [not now.phases or now.phases[end] is not Phase.GONE for end in self._ends[index]]
            if phase is Phase.DONE:
                taut = route(self._parts, index, now.poses)
                ways = zip((taut, taut[::-1]), (*tied, True), strict=False)
                pieces += [(_loose_end(way, now.age_s(index)), lines.ROPE) for way, there in ways if there]
            else:
                pieces.append((path, _SCORCHED if phase is Phase.LIT else lines.ROPE))
                self._turn_pulleys(index, now)
            for at, there in zip((path[0], path[-1]), tied, strict=False):
                if there:
                    self._knots.sprite("doomberg-gadgets/knot", *at)
        for rope in (self._parts[index] for index in self._rope_list):
            if has_hook(rope):
                self._knots.model("doomberg/hook", rope.x, rope.y)
        for path, _ in pieces:
            lines.draw_shadow(self._ropes, path)
        for path, colour in pieces:
            lines.draw_rope(self._ropes, path, colour=colour)

    def _turn_pulleys(self, index: int, now: Moment) -> None:
        if over := indices_of(self._parts, self._parts[index].over or ()):
            end, first_bend, *_ = route(self._parts, index, now.poses)
            for pulley in over:
                way = math.copysign(1, first_bend[0] - self._parts[over[0]].x)
                self.spins[pulley] = way * math.dist(end, first_bend) / PARTS[self._parts[pulley].type].guide_radius

    def _torn_out_s(self, wire: int, now: Moment) -> float | None:
        """How long ago the rocket at its end lifted off, until the wire has stopped swinging."""
        end = self._ends[wire][1]
        if self._parts[end].type is not Kind.ROCKET or not now.phases or now.phases[end] in (Phase.WAITING, Phase.LIT):
            return None
        return min(now.age_s(end), _SWINGS_S) if self._is_on(end, now) else _SWINGS_S

    def _draw_wires(self, now: Moment) -> None:
        torn = {index: ago for index in self._wire_list if (ago := self._torn_out_s(index, now)) is not None}
        if self._wires.cleared_for(*self._subject(self._wire_list, now, _SIGNAL_S), torn):
            self._plugs.clear()
            self._wire_paths = {}
            for index in self._wire_list:
                ends = self._ends[index]
                follows = self._pulls_on(index, ends[1])
                path = path_of(self._parts, index, now.poses if follows else None)
                path = self._wire_paths[index] = _loose_end(path, torn[index]) if index in torn else path
                lines.draw_shadow(self._wires, path)
                lines.draw_wire(self._wires, path, live_s=now.age_s(index) if self._is_on(index, now) else None)
                for end, way in zip(ends[: 2 - (index in torn)], (path, path[::-1]), strict=False):
                    x, y, angle = _socket(way, self._parts[end], (*way[0], self._parts[end].angle))
                    self._plugs.model("doomberg/plug", x, y, angle=angle)
        for index, path in self._wire_paths.items():
            if self._is_on(index, now) and (age_s := now.age_s(index)) < _SIGNAL_S:
                at = _first_stretch(path, length_of(path) * clamp(3 * age_s / _SIGNAL_S))[-1]
                size = 1.5 * overshoot((_SIGNAL_S - age_s) / 0.15)
                self._moving.sprite("doomberg-gadgets/bolt", *at, angle=0.3 * wave(age_s, 0.1), scale=size)
