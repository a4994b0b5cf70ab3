"""Between shifts: a man on a spinny chair heckles, Bruce answers, and the office plumbing takes Bruce's side."""

import math
import textwrap
from collections.abc import Callable

from game.bruce.sim.commands import Tool
from game.bruce.view import actor
from game.bruce.view.menus.basement import BOOTS_Y, FLOOR_Y, Portrait, paint_basement
from game.bruce.view.menus.menu import BigButton, Menu, bubble, lettering
from game.bruce.view.palette import CREAM, DEEP, FOAM, GREEN, RED
from game.bruce.view.soundtrack import BruceSoundtrack
from game.core.words import gettext
from game.stage.colours import INK, WHITE, faded
from game.stage.easing import clamp, overshoot, smooth, wave
from game.stage.geometry import Rect, arc, placed
from game.stage.input.events import Phase, Pointer
from game.stage.render.baked import Baked
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.render.particles import Burst, Particles
from game.stage.widgets.button import round_face

HECKLE_S, RETORT_S, LONGEST_S = 2.4, 2.4, 12.0
"""The least time that each has, however short his line, and the most for both."""
_CHAIR_X, _CHAIR_SCALE, _BRUCE_X, _PARTITION_X = 300, 1.4, 920, 620
_NOZZLE, _HIS_FACE = (566, 400), (336, 370)
_DOUBLE_TAP_S = 0.4
_SOAKED_AFTER_S = 0.7
_SPLASH = Burst(
    ("bruce-kit/drop",), speed=(160, 420), direction=(-3.4, -0.4), scale=(0.9, 1.6), spin=(0, 0), gravity=900
)


class GagMenu(Menu):
    def __init__(self, parent: Layer, soundtrack: BruceSoundtrack, done: Callable[[], object]) -> None:
        super().__init__(parent, soundtrack)
        self._done = done
        Baked(self, _paint)
        self._office = Canvas(self)
        self._bruce = Portrait(self, _BRUCE_X, 1.9, 0, facing=-1)
        self._splash, self._bubble = Particles(self), Canvas(self)
        self._retort_at_s: float | None = None
        self._said: tuple[bool, str] | None = None
        self._said_at_s = 0.0
        BigButton(
            self, "skip", 1186, 630, round_face(112, "ui/next-light", GREEN), self._leave, action="confirm"
        ).arrive(0.3)
        soundtrack.tell_gag()

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.phase is Phase.RELEASE and self.time_s > _DOUBLE_TAP_S:
            self._leave()

    def advance(self, dt: float) -> None:
        spoken = self.soundtrack.spoken
        speaker = spoken.name if spoken else ""
        if self._retort_at_s is None and (
            speaker == "retort" or (self.time_s > HECKLE_S and not self.soundtrack.talking)
        ):
            self._retort_at_s = self.time_s
        answering = self._retort_at_s is not None
        answered_s = self.time_s - (self._retort_at_s or math.inf)
        if self.time_s > LONGEST_S or (answered_s > RETORT_S and not self.soundtrack.talking):
            self._leave()
            return
        bruce = self._bruce.actor
        bruce.puppet.play("thumbs-up" if answering else "idle")
        bruce.expression = actor.OVERJOYED if answering else actor.PUZZLED
        bruce.tool, bruce.talking = None if answering else Tool.WRENCH, speaker == "retort"
        self._bruce.advance(dt)
        self._draw_heckler(answered_s - _SOAKED_AFTER_S, talking=speaker == "heckle")
        self._splash.advance(dt)
        if spoken and (answering, spoken.text) != self._said:
            self._said, self._said_at_s = (answering, spoken.text), self.time_s
            self._draw_bubble(gettext(spoken.text), answering=answering)
        size = overshoot((self.time_s - self._said_at_s) * 4)
        self._bubble.place(_BRUCE_X if self._said and self._said[0] else _CHAIR_X + 10, 130, scale=size)

    def _leave(self) -> None:
        self.soundtrack.hush()
        self._done()

    def _draw_heckler(self, soaked_s: float, *, talking: bool) -> None:
        canvas, soaked = self._office, soaked_s > 0
        turns = (2.2 * soaked_s if soaked else 2 * smooth(self.time_s / 1.1)) * self.context.motion
        facing = math.cos(math.tau * turns)
        wide = _CHAIR_SCALE * (0.45 + 0.55 * abs(facing))
        x = _CHAIR_X - (70 * smooth(soaked_s) if soaked else 0)
        canvas.clear()
        canvas.patch(x, BOOTS_Y + 6, 230, 22, faded(INK, 0.18), radius=11)
        canvas.sprite("bruce-report/chair", x, BOOTS_Y, scale=_CHAIR_SCALE)
        look = "heckler-behind" if facing < -0.2 else "heckler-soaked" if soaked else "heckler"
        canvas.sprite(f"bruce-report/{look}", x, BOOTS_Y, scale=wide, scale_y=_CHAIR_SCALE)
        if look != "heckler-behind":
            gape = 9 if soaked else 1.5 + 6 * talking * abs(wave(self.time_s, 0.3))
            canvas.shape(arc(x + 4 * wide, BOOTS_Y - 181 * _CHAIR_SCALE, 11 * wide, gape), "#6b1f3a", 3.4)
        if soaked_s > -0.15:
            self._squirt(x - _CHAIR_X, clamp(soaked_s / 0.15 + 1))

    def _squirt(self, rolled_px: float, reach: float) -> None:
        (from_x, from_y), (to_x, to_y) = _NOZZLE, (_HIS_FACE[0] + rolled_px + 14, _HIS_FACE[1])
        shares = [reach * step / 12 for step in range(13)]
        jet = [(from_x + (to_x - from_x) * t, from_y + (to_y - from_y) * t - 120 * t * (1 - t)) for t in shares]
        for width, colour in ((30, DEEP), (23, "#55c3f5")):
            self._office.stroke(jet, width, colour, wobble=1.5, boil=True)
        self._office.stroke(jet, 6, FOAM, dash=(26, 30), dash_shift=-500 * self.time_s)
        for puff in (-1, 1, 0):
            size = 1.7 + 0.4 * wave(self.time_s, 0.17, 2 * puff) * self.context.motion
            self._office.sprite("ui/puff", jet[-1][0] + 8, jet[-1][1] + 20 * puff, scale=size, angle=puff)
        if len(self._splash) < 16:
            self._splash.throw(_SPLASH, *jet[-1], 1, floor=BOOTS_Y)

    def _draw_bubble(self, words: str, *, answering: bool) -> None:
        """The heckler crosses out the wrench, and Bruce gives it a star."""
        canvas, with_words = self._bubble, self.context.show_text
        canvas.clear()
        bubble(canvas, Rect.around(0, 0, 540 if with_words else 200, 160), (0, 122))
        x = -186 if with_words else 0
        if answering:
            canvas.sprite("bruce-report/star", x, 2, scale=1.25, angle=-0.15)
        canvas.sprite("bruce-kit/wrench", x + 44 * answering, 8 * answering, scale=0.85 - 0.2 * answering, angle=0.5)
        for stroke in () if answering else ([(-42, -42), (42, 42)], [(42, -42), (-42, 42)]):
            for width, colour in ((15, CREAM), (9, RED)):
                canvas.stroke(placed(stroke, x), width, colour)
        canvas.text("\n".join(textwrap.wrap(words, 26)), 74, -2, lettering(26), fit=340)


def _paint(canvas: Canvas, area: Rect) -> None:
    paint_basement(canvas, area, _BRUCE_X, wet=True)
    left, top, _, bottom = area.grown(10)
    canvas.fill(Rect(left, top, _PARTITION_X, FLOOR_Y).corners, "#cfd3dc", to="#b9bfce")
    canvas.shape(Rect(left, FLOOR_Y, _PARTITION_X, bottom).corners, "#9298ae", 2, "#767c96")
    pale = "#858ba3"
    canvas.card(96, 330, 140, 120, "#eceef2", radius=4, line=2.5, ink=pale, angle=-0.03, lip=0, shadow=3)
    canvas.stroke([(44, 300), (74, 326), (94, 312), (120, 350), (146, 366)], 4, "#c98585")
    canvas.card(505, 278, 76, 76, "#eceef2", radius=38, line=2.5, ink=pale, lip=0, shadow=3)
    canvas.stroke([(505, 252), (505, 278), (486, 284)], 3.5, pale)
    canvas.card(500, 556, 112, 150, "#a9b0c2", radius=5, line=2.5, ink=pale, lip=0, shadow=4)
    for y in (520, 590):
        canvas.card(500, y, 94, 58, "#bcc2d1", radius=4, line=2, ink=pale, lip=0, shadow=0)
        canvas.patch(500, y - 8, 32, 6, pale, radius=3)
    for sheet in range(4):
        canvas.card(498 + sheet % 2 * 7, 476 - 8 * sheet, 76, 8, WHITE, radius=1, line=1.6, ink=pale, lip=0, shadow=0)
    for width, colour, shift in ((54, INK, 0), (46, "#ad6a4e", 0), (34, "#d0824f", -5), (6, "#eccaa5", -13)):
        canvas.stroke([(_PARTITION_X + shift, top), (_PARTITION_X + shift, bottom)], width, colour)
    canvas.card(_NOZZLE[0] + 22, _NOZZLE[1], 40, 32, "#d0824f", radius=3, shadow=0)
    for x, y, width, height in ((*_NOZZLE, 16, 46), *((_PARTITION_X, y, 68, 20) for y in (110, 356, 444, 660))):
        canvas.card(x, y, width, height, "#efbe55", radius=5, shadow=0)
