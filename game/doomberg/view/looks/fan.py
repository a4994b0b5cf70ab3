"""The fan's look: turning blades, and streaks that show how far its wind gets."""

import cmath
import functools
import math
from collections.abc import Sequence

from game.core.words import N_
from game.doomberg.play.editor.placement import part_at
from game.doomberg.sim import arena
from game.doomberg.sim.design import Contraption, Kind, Part
from game.doomberg.sim.events import Phase
from game.doomberg.sim.overlap import bounds, bounds_meet
from game.doomberg.sim.parts import PARTS, field_of, outline
from game.doomberg.sim.parts.forces import FAN_DEPTH
from game.doomberg.sim.ruleset import FanPhysics, load_ruleset
from game.doomberg.view.looks.look import Aura, Card, Figure, PartLook, Portrait, Toy
from game.stage.colours import WHITE, faded
from game.stage.geometry import Point, placed
from game.stage.render.canvas import Canvas

_HUB, _FORESHORTENING, _TURNS_RAD_S = (5.0, 0.0), 0.45, 10.0
_LANES = (-0.42, -0.21, 0.0, 0.21, 0.42)
"""Across the stream, in widths."""
_PROBE_PX, _WIND_PX_S, _GUST_GAP_PX = 8, 230.0, 100.0
_WIND_INK = "#2f78b5"


def _draw_fan(canvas: Canvas, toy: Toy) -> None:
    toy.draw(canvas, "doomberg/fan")
    for blade in range(3):
        turn = _TURNS_RAD_S * toy.time_s * (toy.phase is Phase.ON) + blade * math.tau / 3
        tip = complex(_FORESHORTENING * math.cos(turn), math.sin(turn))
        canvas.model(
            "doomberg/blade",
            *toy.at(*_HUB),
            z=-6,
            angle=toy.pose[2] + cmath.phase(tip),
            scale=toy.scale * abs(tip),
            scale_y=toy.scale * (1.6 - 0.8 * abs(tip)),
            line=0.5 * toy.line,
            opacity=toy.opacity,
        )


def _in_wind(fan: Part, tuning: FanPhysics, along: float, lane: float) -> Point:
    return placed([(FAN_DEPTH / 2 + along, lane * tuning.width)], fan.x, fan.y, fan.angle)[0]


@functools.lru_cache(maxsize=256)
def _lane_lengths(fan: Part, tuning: FanPhysics, walls: tuple[Part, ...]) -> tuple[float, ...]:
    """How far the wind gets before something fixed stops it."""

    def length(lane: float) -> float:
        for along in range(_PROBE_PX, round(tuning.reach), _PROBE_PX):
            x, y = _in_wind(fan, tuning, along, lane)
            if not arena.holds(x, y) or part_at(walls, x, y, _PROBE_PX / 2) is not None:
                return along
        return tuning.reach

    return tuple(map(length, _LANES))


class _Wind(Aura):
    def __init__(self, design: Contraption, indices: Sequence[int]) -> None:
        super().__init__(design, indices)
        ruleset = load_ruleset(design.rules)
        self._tuning = ruleset.fan
        solid = [part for part in design.parts if outline(part) and not PARTS[part.type].moves]
        solid = [part for part in solid if part.type is not Kind.PORTAL]
        walls = [(part, bounds(outline(part))) for part in solid]
        self._winds: list[tuple[Part, tuple[float, ...]]] = []
        for fan in (design.parts[index] for index in indices):
            stream = bounds(filter(None, [field_of(fan, ruleset)]))
            near = tuple(wall for wall, box in walls if wall is not fan and bounds_meet(box, stream))
            self._winds.append((fan, _lane_lengths(fan, self._tuning, near)))

    def paint_still(self, canvas: Canvas) -> None:
        tuning = self._tuning
        for fan, lengths in self._winds:
            for lane, length in zip(_LANES, lengths, strict=True):
                for share in (1, 0.66, 0.33):  # three coats, so that it pales as the wind does
                    ends = [_in_wind(fan, tuning, along, lane) for along in (0, min(length, share * tuning.reach))]
                    canvas.ribbon(ends, tuning.width / len(_LANES) + 0.7, faded(WHITE, 0.13))

    def paint_moving(self, canvas: Canvas, time_s: float) -> None:
        for fan, lengths in self._winds:
            for number, length in enumerate(lengths):
                self._paint_lane(canvas, fan, number, length, time_s)

    def _paint_lane(self, canvas: Canvas, fan: Part, number: int, length: float, time_s: float) -> None:
        first = (time_s * _WIND_PX_S + number * 0.41 * _GUST_GAP_PX) % _GUST_GAP_PX
        for along in (first + gust * _GUST_GAP_PX for gust in range(math.ceil(length / _GUST_GAP_PX))):
            size = min(1, along / 30, (length - along) / 24)
            if size > 0:
                sprite = "doomberg/streak" if number % 2 else "doomberg/gust"
                tint = faded(_WIND_INK if number % 2 else WHITE, 1 - 0.7 * along / self._tuning.reach)
                at = _in_wind(fan, self._tuning, along, _LANES[number])
                canvas.sprite(sprite, *at, angle=fan.angle, scale=size, tint=tint)


LOOKS = {
    Kind.FAN: PartLook(
        "doomberg/fan",
        "doomberg/grille",
        Portrait(0.74, -11),
        Card(
            N_("Blows things along. A wire makes it wait."),
            (Figure(Kind.FAN, -100, 10, scale=1), Figure(Kind.BALL, 86, 10)),
            arrows=tuple(((-66, y), (44, y)) for y in (-10, 10, 30)),
        ),
        key="9",
        loudness=80,
        draw=_draw_fan,
        at_rest=Phase.ON,
        spins=True,
        hum="doomberg/whirr",
        bolts=((-12, -20), (-12, 20)),
        aura=_Wind,
    )
}
