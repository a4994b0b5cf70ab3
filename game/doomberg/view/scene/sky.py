"""Clouds and a sun, swaying on their strings."""

import math

from game.stage.easing import wave
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

STRING = "#5f9cc4b0"
_CLOUDS = ((330, 104, 0.8), (620, 184, 0.7), (925, 140, 0.9))
_SUN = (1090, 160)


def hang_cloud(parent: Layer, y: float, size: float) -> Canvas:
    """Its origin is where its strings are tied."""
    cloud = Canvas(parent)
    for x in (-22 * size, 25 * size):
        cloud.stroke([(x, 0), (x, y)], 1.2, STRING, wobble=0)
    cloud.sprite("doomberg/cloud", 0, y, scale=size)
    return cloud


class Sky(Layer):
    def __init__(self, parent: Layer) -> None:
        super().__init__(parent)
        self._clouds = [(x, hang_cloud(self, y, size)) for x, y, size in _CLOUDS]
        self._sun = Canvas(self)
        self._sun.stroke([(0, 0), (0, _SUN[1])], 1.2, STRING, wobble=0)
        self._face = Canvas(self._sun)
        self._time_s = self._jolt = 0.0

    def jolt(self) -> None:
        self._jolt = 1.0

    def present(self, dt: float, shocked: bool) -> None:
        self._time_s += dt
        self._jolt *= math.exp(-1.2 * dt)

        def sway(x: float) -> float:
            return (
                0.014 * wave(self._time_s, 6, x) + 0.07 * self._jolt * wave(self._time_s, 1.3, x)
            ) * self.context.motion

        for x, cloud in self._clouds:
            cloud.place(x, 0, sway(x))
        x, y = _SUN
        self._sun.place(x, 0, sway(x))
        self._face.clear()
        self._face.sprite("doomberg/sun-rays", 0, y, angle=0.1 * wave(self._time_s, 9) * self.context.motion)
        self._face.sprite("doomberg/sun-shocked" if shocked else "doomberg/sun", 0, y)
