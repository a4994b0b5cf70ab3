"""What fans, magnets and portals do, made visible: wind streaks, field lines, and the link between twins."""

import cmath
import functools
import math
from collections.abc import Sequence

from game.doomberg.play.editor.overlap import bounds, bounds_meet
from game.doomberg.play.editor.placement import part_at
from game.doomberg.sim import arena
from game.doomberg.sim.design import FAN_DEPTH, PORTAL_RADIUS, Kind, Part, outline, twins
from game.doomberg.sim.fields import field_of
from game.doomberg.sim.physics import load_physics
from game.doomberg.view.scene.part_drawing import portal_colours
from game.stage.colours import RED, WHITE, darker, faded
from game.stage.geometry import Point, arc, placed
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

MOST_DRAWN = 16
"""Of each kind. More than that would only be fog."""
_LANES = (-0.42, -0.21, 0.0, 0.21, 0.42)
"""Across the stream, in widths."""
_PROBE_PX, _WIND_PX_S, _GUST_GAP_PX = 8, 230.0, 100.0
_FIELD_LINES, _PULL_PERIOD_S = 12, 1.6
_BEADS, _BEAD_PERIOD_S = 4, 3.0
_WIND_INK = "#2f78b5"


@functools.lru_cache(maxsize=256)
def _lane_lengths(fan: Part, walls: tuple[Part, ...]) -> tuple[float, ...]:
    """How far the wind gets before something fixed stops it."""
    physics = load_physics().fan

    def length(lane: float) -> float:
        for along in range(_PROBE_PX, round(physics.reach), _PROBE_PX):
            x, y = _in_wind(fan, along, lane)
            if not arena.holds(x, y) or part_at(walls, x, y, _PROBE_PX / 2) is not None:
                return along
        return physics.reach

    return tuple(map(length, _LANES))


def _in_wind(fan: Part, along: float, lane: float) -> Point:
    return placed([(FAN_DEPTH / 2 + along, lane * load_physics().fan.width)], fan.x, fan.y, fan.angle)[0]


def _on_field_line(magnet: Part, line: int, out: float) -> complex:
    """`out` runs from 0 at the magnet to 1 at its reach. The lines bow away from its poles, as iron filings do."""
    way = (line + 0.5) / _FIELD_LINES * math.tau
    bowed = math.pi / 2 + way - 0.75 * (1 - out) ** 2 * math.sin(way)
    return complex(magnet.x, magnet.y) + cmath.rect(24 + out * (load_physics().magnet.reach - 24), bowed)


def _on_link(first: Part, second: Part, share: float) -> Point:
    """A slack thread from rim to rim."""
    start, end = complex(first.x, first.y), complex(second.x, second.y)
    at = start + (end - start) * share + 1j * min(200, 0.4 * abs((end - start).real)) * share * (1 - share)
    return at.real, min(at.imag, arena.GROUND - 6)


class Fields(Layer):
    def __init__(self, parent: Layer) -> None:
        super().__init__(parent)
        self._still, self._moving = Canvas(self), Canvas(self)
        self._parts: Sequence[Part] = ()
        self._winds: list[tuple[Part, tuple[float, ...]]] = []
        self._magnets: list[Part] = []
        self._links: list[tuple[Part, Part, str]] = []

    def present(self, parts: Sequence[Part], time_s: float) -> None:
        if parts != self._parts:
            self._parts = parts
            self._survey(parts)
            self._paint_still(parts)
        self._moving.clear()
        for fan, lengths in self._winds:
            self._draw_gusts(fan, lengths, time_s)
        for magnet in self._magnets:
            self._draw_pull(magnet, time_s)
        for first, second, colour in self._links:
            for bead in range(_BEADS):
                share = (time_s / _BEAD_PERIOD_S + bead / _BEADS) % 1
                at = _on_link(first, second, share if bead % 2 else 1 - share)
                self._moving.sprite("doomberg/star", *at, angle=3 * share, scale=0.8, tint=colour, silhouette=True)

    def _survey(self, parts: Sequence[Part]) -> None:
        """The last come first, so that the part in hand always shows its field."""
        fans, self._magnets = (
            [part for part in reversed(parts) if part.type is kind][:MOST_DRAWN] for kind in (Kind.FAN, Kind.MAGNET)
        )
        solid = [part for part in parts if not part.type.moves and part.type is not Kind.PORTAL] if fans else []
        walls = [(part, bounds(outline(part))) for part in solid]
        self._winds = []
        for fan in fans:
            stream = bounds(filter(None, [field_of(fan)]))
            near = tuple(wall for wall, box in walls if wall is not fan and bounds_meet(box, stream))
            self._winds.append((fan, _lane_lengths(fan, near)))
        colours = portal_colours(parts)
        links = [(parts[one], parts[twin], colours[one]) for one, twin in twins(parts).items() if one < twin]
        self._links = links[-MOST_DRAWN:]

    def _paint_still(self, parts: Sequence[Part]) -> None:
        canvas, physics = self._still, load_physics()
        canvas.clear()
        for fan, lengths in self._winds:
            for lane, length in zip(_LANES, lengths, strict=True):
                for share in (1, 0.66, 0.33):  # three coats, so that it pales as the wind does
                    ends = [_in_wind(fan, along, lane) for along in (0, min(length, share * physics.fan.reach))]
                    canvas.ribbon(ends, physics.fan.width / len(_LANES) + 0.7, faded(WHITE, 0.13))
        for magnet in self._magnets:
            canvas.disc(magnet.x, magnet.y, physics.magnet.reach * 0.55, faded("#ff8d7e", 0.2), blur=90)
        for first, second, colour in self._links:
            for portal in (first, second):
                canvas.disc(portal.x, portal.y, PORTAL_RADIUS + 9, faded(colour, 0.9), blur=14)
        for magnet in self._magnets:
            rim = arc(magnet.x, magnet.y, physics.magnet.reach)
            canvas.stroke(rim, 2.4, faded(RED, 0.4), dash=(0.1, 9), wobble=0)
            for line in range(_FIELD_LINES):
                points = [_on_field_line(magnet, line, step / 8) for step in range(9)]
                canvas.stroke([(at.real, at.imag) for at in points], 1.8, faded(RED, 0.36))
        for first, second, colour in self._links:
            thread = [_on_link(first, second, step / 24) for step in range(25)]
            for width, coat in ((5.0, faded(darker(colour, 0.6), 0.4)), (2.6, colour)):
                canvas.stroke(thread, width, coat, dash=(9, 11), wobble=0)

    def _draw_gusts(self, fan: Part, lengths: Sequence[float], time_s: float) -> None:
        reach = load_physics().fan.reach
        for number, (lane, length) in enumerate(zip(_LANES, lengths, strict=True)):
            first = (time_s * _WIND_PX_S + number * 0.41 * _GUST_GAP_PX) % _GUST_GAP_PX
            for along in (first + gust * _GUST_GAP_PX for gust in range(math.ceil(length / _GUST_GAP_PX))):
                size = min(1, along / 30, (length - along) / 24)
                if size > 0:
                    sprite = "doomberg/streak" if number % 2 else "doomberg/gust"
                    tint = faded(_WIND_INK if number % 2 else WHITE, 1 - 0.7 * along / reach)
                    self._moving.sprite(sprite, *_in_wind(fan, along, lane), angle=fan.angle, scale=size, tint=tint)

    def _draw_pull(self, magnet: Part, time_s: float) -> None:
        for line in range(_FIELD_LINES):
            drawn_in = (time_s / _PULL_PERIOD_S + line % 2 / 2 + 0.3) % 1
            at, ahead = (_on_field_line(magnet, line, 1 - drawn_in**2 - lead) for lead in (0, 0.02))
            tint = faded(RED, min(0.8, 2 * drawn_in))
            self._moving.sprite("doomberg/chevron", at.real, at.imag, angle=cmath.phase(ahead - at), tint=tint)
