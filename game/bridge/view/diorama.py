"""Doodle Bridge in its shoebox: the rider shows off on top of a green bridge."""

import cmath
import math
import random
from collections.abc import Sequence
from typing import get_args

from game.bridge.sim.pose import Pose
from game.bridge.view.scene.bike import Bike
from game.bridge.view.scene.doodles import cloud, sun
from game.bridge.view.scene.flag import Flag
from game.bridge.view.scene.ink import paint_ink
from game.bridge.view.scene.outfits import PEN_LOOKS, PLAIN_PEN, PLAIN_SCARF, SCARF_LOOKS
from game.bridge.view.scene.page import paint_paper
from game.bridge.view.scene.pencil import pencil_line
from game.bridge.view.scene.terrain import paint_slab
from game.bridge.view.scene.trail import Trail
from game.core.storage import Storage
from game.stage.colours import INK, faded
from game.stage.easing import approach, wave
from game.stage.geometry import Rect
from game.stage.render.baked import Baked
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.screen import Collection, Diorama

_ZOOM = 1.5
_GROUND_Y = 222
_CREST = complex(168, 191)
_ARCH_RADIUS_PX = 225
_ARCH_HALF_ANGLE = 0.5
_WHEELBASE_PX, _AXLE_ABOVE_INK_PX = 48, 21
_SKY = (sun().at(82, 46, 0.66), cloud().at(274, 56, 0.7))


def _on_arch(angle: float, height: float = 0) -> complex:
    return _CREST + _ARCH_RADIUS_PX * 1j + cmath.rect(_ARCH_RADIUS_PX + height, angle - math.pi / 2)


class BridgeDiorama(Diorama):
    sheets = ("bridge",)

    def __init__(self, parent: Layer) -> None:
        super().__init__(parent)
        self._pen = PLAIN_PEN
        self._scenery = Baked(self, self._paint, self.OPENING)
        pencilled = Canvas(self)
        for doodle in _SKY:
            doodle.outline(pencilled)
        self._flag = Flag(self)
        self._flag.place(284, _GROUND_Y - 5, scale=0.8)
        close_up = Canvas(self)
        close_up.place(0, 0, scale=_ZOOM)
        self._trail = Trail(close_up)
        self._bike = Bike(close_up)
        self._bike.cheering = True
        self._time_s = self._turn = self._wheelie = 0.0

    def show_progress(self, storage: Storage) -> Sequence[Collection]:
        """The bridge is drawn with the chosen pen, and the rider wears the chosen scarf."""
        from game.bridge.play.crash_album import CrashAlbum
        from game.bridge.play.dare_records import ALL_STICKERS, DareRecordBook
        from game.bridge.sim.events import Cause

        records, causes = DareRecordBook(storage).records, get_args(Cause)
        self._bike.scarf = SCARF_LOOKS.get(records.scarf, PLAIN_SCARF)
        if (pen := PEN_LOOKS.get(records.pen, PLAIN_PEN)) != self._pen:
            self._pen = pen
            self._scenery.rebake()
        return (
            Collection("bridge-marks/gold", records.stickers, ALL_STICKERS),
            Collection("bridge-marks/camera", len(set(causes).intersection(CrashAlbum(storage).photos)), len(causes)),
        )

    def animate(self, dt: float) -> None:
        moving_s = dt * self.context.motion
        self._time_s += moving_s
        self._wheelie = approach(self._wheelie, self.excited, 7, dt)
        self._turn += moving_s * (9 + 8 * self._wheelie)
        along = -0.2 + 0.07 * wave(self._time_s, 4.2)
        rear = _on_arch(along, _AXLE_ABOVE_INK_PX * _ZOOM - 2) / _ZOOM
        tilt = along + 0.14 - self._wheelie * (0.36 + 0.06 * wave(self._time_s, 0.7))
        front = rear + cmath.rect(_WHEELBASE_PX, tilt)
        pose = Pose((rear.real, rear.imag), (front.real, front.imag), (self._turn, self._turn + 1), (240, 0), False)
        self._flag.excited = self.excited
        self._flag.advance(dt)
        self._bike.advance(dt, pose)
        self._trail.advance(moving_s, pose, self._bike.exhaust)

    def _paint(self, canvas: Canvas, area: Rect) -> None:
        paper = Canvas(canvas)
        paper.place(-420, -150, scale=0.8)
        paint_paper(paper, Rect(500, 160, 980, 580), 4)
        scenery = Canvas(canvas)
        for doodle in _SKY:
            doodle.shade(scenery)
        self.walls(scenery, "#dcc79b", "#b9a57f")
        scenery.fill(Rect(0, _GROUND_Y, area.right, area.bottom).corners, faded(INK, 0), to=faded(INK, 0.22))
        for x in range(120, 260, 24):
            pencil_line(scenery, [(x, 238), (x - 16, 270)], 1.4, 0.5)
        for left, right in ((-10, 82), (256, 350)):
            paint_slab(scenery, Rect(left, _GROUND_Y, right, 300), 20, random.Random(left), {})
        arch = (_on_arch(_ARCH_HALF_ANGLE * step / 14) for step in range(-14, 15))
        paint_ink(scenery, [(at.real, at.imag) for at in arch], self._pen)


DIORAMA = BridgeDiorama
