"""The dark basement that Bruce stands in for the report and the gag, and Bruce himself at full size."""

import math
import random

from game.bruce.view import actor
from game.bruce.view.actor import Actor
from game.bruce.view.palette import DEEP, FOAM, GOLD
from game.stage.assets.models.rig import Puppet
from game.stage.colours import faded
from game.stage.easing import wave
from game.stage.geometry import Point, Rect, arc, placed, spline
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

FLOOR_Y, BOOTS_Y = 622, 672
_BRICK = (84, 42)
_DRIPS = ((-160, 330, 1.6), (-148, 520, 1.4), (170, 470, 1.5), (162, 300, 1.2), (144, 540, 1.2), (-172, 450, 1.1))
_SPARKS = ((170, 262, 2.0), (-162, 250, 1.4), (206, 312, 1.0))
_DUCK_ON_BEANIE = (2, -58)


def paint_basement(canvas: Canvas, area: Rect, spotlight_x: float, *, wet: bool) -> None:
    canvas.fill(area.grown(2).corners, "#27596b")
    wide, tall = _BRICK
    for row in range(math.floor(area.top / tall), FLOOR_Y // tall + 1):
        for column in range(math.floor(area.left / wide) - 1, math.ceil(area.right / wide) + 1):
            if random.Random(row * 997 + column).random() < 0.3:
                canvas.patch((column + row % 2 / 2) * wide, row * tall + 18, wide - 6, tall - 6, "#2d6475", radius=7)
    left, top, right, bottom = area.grown(30)
    pipes = (
        [(left, 124), *arc(80, 94, 30, start=1.57, end=0), *arc(140, 84, 30, start=3.14, end=4.71), (560, 54)],
        [(980, 250), *arc(1214, 220, 30, start=1.57, end=0), (1244, top)],
        [(980, 420), (right, 420)],
    )
    for width, colour in ((34, "#1f4a5d"), (12, "#2f6b7e")):
        for pipe in pipes:
            canvas.stroke(pipe, width, colour)
    canvas.shape(Rect(left, FLOOR_Y, right, bottom).corners, "#1f475b", 3, "#193a4e")
    for x in range(int(left), int(right + bottom - FLOOR_Y), 130):
        canvas.stroke([(x, FLOOR_Y), (x - bottom + FLOOR_Y, bottom)], 2, "#193a4e")
    reach = area.width + area.height
    for ray in range(15):
        wedge = [(0, 0), (reach, 0), (reach, 0.21 * reach)]
        canvas.fill(placed(wedge, spotlight_x, 380, ray * math.tau / 15), faded("#9ff0e0", 0.055))
    canvas.disc(spotlight_x, 400, 214, faded("#9ff0e0", 0.14))
    canvas.disc(spotlight_x, 400, 180, faded("#fff3c0", 0.16))
    if wet:
        edge = [(-184, -2), (-150, -24), (-20, -34), (136, -28), (194, -6), (150, 20), (0, 28), (-140, 20)]
        canvas.shape(placed(spline(edge, closed=True), spotlight_x, 668), "#55c3f5", 2.5, DEEP)
        canvas.stroke(arc(spotlight_x, 666, 140, 18), 3, faded(FOAM, 0.8), dash=(90, 30))
    else:
        canvas.fill(arc(spotlight_x, BOOTS_Y, 160, 20), "#193a4e")


class Portrait(Canvas):
    """Bruce in the spotlight. The wetter he got, the more he drips; soggy enough, he has a duck on his head."""

    def __init__(self, parent: Layer, x: float, scale: float, sogginess: float, *, facing: int = 1) -> None:
        super().__init__(parent)
        self.actor = Actor("bruce/plumber-portrait", Puppet("idle"), sogginess=sogginess)
        self.with_duck = sogginess >= actor.SOGGY
        self._x, self._scale, self._facing = x, scale, facing
        self._time_s = 0.0

    def advance(self, dt: float) -> None:
        self._time_s += dt
        self.actor.advance(dt)
        self.clear()
        self.actor.draw(self, self._x, BOOTS_Y, self._scale, facing=self._facing)
        if self.with_duck:
            along, down, angle = self.actor.beside(self, "hat", _DUCK_ON_BEANIE)
            self.sprite("bruce-kit/duck", *self._on_page(along, down), angle=angle, scale=0.82 * self._scale)
        for index, (x, y, size) in enumerate(_DRIPS[: round(self.actor.sogginess * 9)]):
            age = (0.7 * self._time_s * self.context.motion + 0.37 * index) % 1
            tint = faded("#ffffff", 5 * min(age + 0.1, 1 - age))
            self.sprite("bruce-kit/drop", self._x + x, y + 100 * age**2, scale=size, tint=tint)
        for index, (x, y, size) in enumerate(_SPARKS):
            twinkle = 1 + 0.3 * wave(self._time_s, 1.3, 2 * index) * self.context.motion
            self.sprite("ui/spark", self._x + x, y, scale=size * twinkle, tint=GOLD)

    def _on_page(self, along: float, down: float) -> Point:
        return self._x + self._facing * along * self._scale, BOOTS_Y + down * self._scale
