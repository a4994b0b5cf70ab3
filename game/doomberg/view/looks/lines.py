"""Ropes, wires and belts, drawn along any path."""

import math

from game.stage.colours import INK, SHADOW, WHITE, YELLOW, faded
from game.stage.geometry import Point, Points, arc, placed
from game.stage.render.canvas import Canvas

ROPE, WIRE, BELT = "#e8bd74", "#2f6fe0", "#d8409c"
_TWIST, _SHADE = "#a8743f", faded(SHADOW, 0.2)
_SIGNAL_PX_S, _BELT_PX_S, _BELT_RADIUS = 160.0, 70.0, 8.0


def draw_shadow(canvas: Canvas, points: Points) -> None:
    canvas.stroke(placed(points, 10, 8), 5, _SHADE, blur=4, wobble=0)


def draw_rope(canvas: Canvas, points: Points, *, scale: float = 1, opacity: float = 1, colour: str = ROPE) -> None:
    canvas.stroke(points, 4 * scale + 2.8 * min(1, 2 * scale), faded(INK, opacity), wobble=0)
    canvas.stroke(points, 4 * scale, faded(colour, opacity), wobble=0)
    canvas.stroke(points, 2.1 * scale, faded(_TWIST, opacity), dash=(0.6 * scale, 5 * scale), wobble=0)


def draw_wire(
    canvas: Canvas, points: Points, *, live_s: float | None = None, scale: float = 1, opacity: float = 1
) -> None:
    """`live_s` is how long it has carried a signal, if it does."""
    live = live_s is not None
    if live:
        canvas.stroke(points, 13 * scale, faded(YELLOW, 0.45 * opacity), blur=4, wobble=0)
    canvas.stroke(points, 3.6 * scale + 2.8 * min(1, 2 * scale), faded(INK, opacity), wobble=0)
    canvas.stroke(points, 3.6 * scale, faded(YELLOW if live else WIRE, opacity), wobble=0)
    streak, shift = faded(WHITE if live else "#bfe0ff", opacity), -(live_s or 0) * _SIGNAL_PX_S
    canvas.stroke(points, 1.6 * scale, streak, dash=(3, 8), dash_shift=shift, wobble=0)


def draw_belt(
    canvas: Canvas, start: Point, end: Point, *, running_s: float = 0, scale: float = 1, opacity: float = 1
) -> None:
    reach, radius = math.dist(start, end), _BELT_RADIUS * scale
    loop = [
        *arc(0, 0, radius, start=math.pi / 2, end=1.5 * math.pi),
        *arc(reach, 0, radius, None, -math.pi / 2, math.pi / 2),
    ]
    points = placed([*loop, loop[0]], *start, math.atan2(end[1] - start[1], end[0] - start[0]))
    canvas.stroke(points, 3.4 * scale + 2.8 * min(1, 2 * scale), faded(INK, opacity), wobble=0)
    canvas.stroke(points, 3.4 * scale, faded(BELT, opacity), wobble=0)
    shift = -running_s * _BELT_PX_S
    canvas.stroke(points, 1.5 * scale, faded("#ffd3ec", opacity), dash=(3, 7), dash_shift=shift, wobble=0)
