"""A set's scenery, swaying on its strings."""

import math

from game.doomberg.view.sets import Hanging, SetLook
from game.stage.easing import wave
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer


class _Piece(Canvas):
    """Its origin is where its string is tied."""

    def __init__(self, parent: Layer, hanging: Hanging, string: str) -> None:
        super().__init__(parent)
        self.hanging = hanging
        self.stroke([(0, 0), (0, hanging.y)], 1.2, string, wobble=0)
        self.rim, self.face = Canvas(self), Canvas(self)
        if hanging.rim:
            self.rim.sprite(hanging.rim, 0, 0, scale=hanging.scale)

    def show(self, *, shocked: bool) -> None:
        sprite = self.hanging.sprite + ("-shocked" if shocked and self.hanging.has_face else "")
        if self.face.cleared_for(sprite):
            self.face.sprite(sprite, 0, self.hanging.y, scale=self.hanging.scale)


class Hangings(Layer):
    def __init__(self, parent: Layer) -> None:
        super().__init__(parent)
        self._pieces: list[_Piece] = []
        self._time_s = self._jolt = 0.0

    def hang(self, look: SetLook) -> None:
        for piece in self._pieces:
            piece.remove()
        self._jolt = float(bool(self._pieces))
        self._pieces = [_Piece(self, hanging, look.string) for hanging in look.hangings]

    def jolt(self) -> None:
        self._jolt = 1.0

    def present(self, dt: float, shocked: bool) -> None:
        self._time_s += dt
        self._jolt *= math.exp(-1.2 * dt)
        motion = self.context.motion
        for piece in self._pieces:
            x, y = piece.hanging.x, piece.hanging.y
            sway = 0.014 * wave(self._time_s, 6, x) + 0.07 * self._jolt * wave(self._time_s, 1.3, x)
            piece.place(x, 0, sway * motion)
            piece.show(shocked=shocked)
            if piece.hanging.rim:
                piece.rim.place(0, y, 0.25 * wave(self._time_s, 9) * motion)
