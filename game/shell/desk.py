"""The hub's room: wallpaper, the title, a craft desk, bunting and a pair of scissors."""

import math
import random

from game.stage.colours import BLUE, CARD, CREAM, GREEN, INK, ORANGE, PURPLE, RED, SHADOW, YELLOW, faded
from game.stage.easing import wave
from game.stage.geometry import Rect, spline
from game.stage.render.baked import Baked
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import SHOUT, Style

TITLE = Style(126, (RED, ORANGE, YELLOW, GREEN, BLUE, PURPLE), SHOUT, 4.6, 4, drop=5, halo=9, spacing=9, jumble=4.5)
_DESK_TOP = 486
_STRING = spline([(-10, 46), (100, 86), (215, 68), (322, -10)], steps=10)
_PENNANTS = tuple(zip((6, 11, 16, 21, 26), (YELLOW, RED, CARD, GREEN, ORANGE), strict=True))


class Room(Canvas):
    def __init__(self, parent: Layer) -> None:
        super().__init__(parent)
        Baked(self, _paint)
        self._moving = Canvas(self)
        self._time_s = 0.0

    def animate(self, dt: float) -> None:
        self._time_s += dt * self.context.motion
        canvas, bounds = self._moving, self.context.bounds
        canvas.clear()
        for knot, colour in _PENNANTS:
            (x, y), (next_x, next_y) = _STRING[knot : knot + 2]
            slope = math.atan2(next_y - y, next_x - x)
            lift = 1 + 0.07 * wave(self._time_s, 2.6, knot)
            canvas.sprite("hub/pennant", x + bounds.left, y + bounds.top, angle=slope, scale_y=lift, tint=colour)
        gape = 0.33 - 0.24 * max(0.0, wave(self._time_s, 0.7)) * (self._time_s % 4.2 > 2.8)
        for side in (-1, 1):
            canvas.sprite("hub/blade", 1046, 78, angle=side * gape - 0.31, scale_y=side)
        canvas.disc(1046, 78, 3.5, YELLOW, line=1.6)


def _paint(canvas: Canvas, area: Rect) -> None:
    paint_wall(canvas, area)
    paint_desk(canvas, area)
    canvas.patch(690, 400, 1250, 320, faded(SHADOW, 0.45), radius=30, blur=50)
    canvas.stroke([(x + area.left, y + area.top) for x, y in _STRING], 2, CREAM)
    canvas.stroke(spline([(1016, 88), (978, 102), (944, 108), (912, 102)]), 3, CARD, dash=(7, 11))
    canvas.text("Cutaway", 636, 84, TITLE)


def paint_wall(canvas: Canvas, area: Rect) -> None:
    canvas.fill(area.corners, "#27596a")
    stripes = range(int(area.left // 64) * 64, int(area.right) + 64, 64)
    for x in stripes:
        canvas.fill(Rect(x, area.top, x + 32, _DESK_TOP).corners, "#2b6071")
    for x in stripes:
        for y in range(_DESK_TOP - 18 - x // 64 % 2 * 28, int(area.top) - 10, -56):
            canvas.sprite("ui/spark", x + 48, y, scale=0.55, tint="#4b8391")
    canvas.sprite("ui/glow", 640, 150, scale=15, scale_y=7, tint=faded("#ffeeb0", 0.3))


def paint_desk(canvas: Canvas, area: Rect) -> None:
    left, right, bottom = area.left - 10, area.right + 10, area.bottom + 10
    canvas.shape(Rect(left, _DESK_TOP, right, bottom).corners, "#c98d52", 3.5)
    canvas.fill(Rect(left, _DESK_TOP, right, _DESK_TOP + 20).corners, faded(INK, 0.2), to=faded(INK, 0.05))
    for y in range(_DESK_TOP + 74, int(bottom), 88):
        canvas.stroke([(left, y), (right, y)], 2, faded("#7d4c2a", 0.7), wobble=1)
    luck = random.Random(5)
    for _ in range(int((right - left) * (bottom - _DESK_TOP) / 6500)):
        x, level = luck.uniform(left - 50, right), luck.uniform(_DESK_TOP + 14, bottom)
        grain = [(x, level), (x + luck.uniform(70, 240), level + luck.uniform(-2, 2))]
        canvas.stroke(grain, luck.uniform(1, 2), faded(luck.choice(("#a66c39", "#e0aa70")), 0.6), wobble=1.6)
    canvas.sprite("ui/glow", 640, 630, scale=14, scale_y=2.6, tint=faded("#ffeeb0", 0.25))
    canvas.sprite("hub/cutting-mat", 615, 692)
    canvas.sprite("hub/pencil", -20, 664, angle=0.19)
    canvas.sprite("hub/marker", 232, 694, angle=-0.19)
    canvas.sprite("hub/tape-roll", 1090, 672)
    for x, y, colour in ((486, 684, RED), (520, 700, "#a9def5"), (554, 670, YELLOW)):
        canvas.sprite("ui/chip", x, y, angle=x, scale=1.5, tint=colour)
