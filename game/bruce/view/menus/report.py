"""The end of a shift: Bruce beside his clipboard, reading it aloud, and four picture buttons."""

import math
from collections.abc import Callable
from functools import partial

from game.bruce.sim.snapshot import Snapshot
from game.bruce.view import actor
from game.bruce.view.menus import clipboard
from game.bruce.view.menus.basement import Portrait, paint_basement
from game.bruce.view.menus.clipboard import Clipboard
from game.bruce.view.menus.menu import BigButton, Menu, bubble, lettering
from game.bruce.view.palette import COLD, CREAM, GOLD, GREEN, ORANGE, RED
from game.bruce.view.soundtrack import BruceSoundtrack
from game.core.words import gettext
from game.stage.easing import overshoot, wave
from game.stage.geometry import Rect
from game.stage.input.events import Phase, Pointer
from game.stage.render.baked import Baked
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.render.particles import Burst, Particles
from game.stage.widgets.button import round_face

_BRUCE_X, _BRUCE_SCALE = 224, 2.15
_BUTTONS_AT_S = 1.2
"""They stand where the toolbelt was, so they wait for a busy finger to stop."""
_REACTION_S = 2.1
_SPARKS = Burst(("ui/spark",), (GOLD, CREAM), speed=(160, 340), life_s=(0.35, 0.6), gravity=200, drag=3, growth=-0.6)
_CONFETTI = Burst(
    ("ui/confetti",), (GOLD, RED, COLD, GREEN, ORANGE), (250, 720), (-2.6, -0.5), (1.6, 2.6), gravity=420, flutter=9
)


class ReportMenu(Menu):
    def __init__(
        self,
        parent: Layer,
        soundtrack: BruceSoundtrack,
        snapshot: Snapshot,
        *,
        new_best: bool,
        to_map: Callable[[], object],
        rewatch: Callable[[], object],
        again: Callable[[], object],
        onward: Callable[[], object],
    ) -> None:
        """`snapshot` is the shift's last, which holds its report."""
        super().__init__(parent, soundtrack)
        assert snapshot.report
        self.report = report = snapshot.report
        self._sogginess = 0 if report.dry_boots else snapshot.bruce.sogginess
        Baked(self, self._paint)
        self.portrait = Portrait(self, _BRUCE_X, _BRUCE_SCALE, self._sogginess)
        self.portrait.with_duck &= not report.tally.sent_home
        self.clipboard = Clipboard(self, snapshot, report, new_best=new_best)
        self._phone_call = Canvas(self)
        self._particles = Particles(self)
        self._subtitle = Canvas(self)
        self._filled_in = False
        self._cues: list[tuple[float, Callable[[], object]]] = [
            *((clipboard.STARS_AT_S[star], partial(self._land_star, star)) for star in range(report.stars)),
            (clipboard.STAMP_AT_S, soundtrack.stamp),
        ]
        buttons = (
            BigButton(self, "map", 1150, 82, round_face(108, "ui/map", ORANGE), to_map),
            BigButton(self, "rewatch", 1150, 214, round_face(108, "ui/film", GOLD), rewatch),
            BigButton(self, "again", 1150, 360, round_face(136, "ui/replay-light", COLD), again),
            BigButton(self, "next", 1150, 556, round_face(188, "ui/play-light", GREEN), onward, action="confirm"),
        )
        buttons[-1].change(beckons=True)
        for index, button in enumerate(buttons):
            button.arrive(_BUTTONS_AT_S + 0.08 * index)
        soundtrack.read_report(report)

    def on_pointer(self, pointer: Pointer) -> None:
        """A tap hurries the next star or the stamp."""
        if pointer.phase is Phase.PRESS and self._cues:
            self.time_s = max(self.time_s, self._cues[0][0])

    def advance(self, dt: float) -> None:
        while self._cues and self._cues[0][0] <= self.time_s:
            self._cues.pop(0)[1]()
        if not self._filled_in:
            self.clipboard.fill_in(self.time_s)
            self._filled_in = self.time_s >= clipboard.FILLED_IN_S
        self._act()
        self.portrait.advance(dt)
        self._particles.advance(dt)
        if self.report.tally.sent_home:
            self._draw_phone_call()
        self._subtitle.clear()
        if (spoken := self.soundtrack.spoken) and self.context.subtitles:
            self._subtitle.text(gettext(spoken.text), _BRUCE_X + 6, 700, lettering(21, CREAM, outline=3.5), fit=440)

    def _paint(self, canvas: Canvas, area: Rect) -> None:
        paint_basement(canvas, area, _BRUCE_X + 8, wet=self._sogginess >= actor.DAMP)
        self.clipboard.paint_blank(canvas)

    def _land_star(self, star: int) -> None:
        self.soundtrack.land_star(star + 1)
        at = self.clipboard.to_page(*clipboard.STARS[star][:2])
        self._particles.throw(_SPARKS, *at, 14)
        if star == len(clipboard.STARS) - 1 and self.context.motion:
            self._particles.throw(_CONFETTI, _BRUCE_X, 300, 70, spread=(60, 20))

    def _act(self) -> None:
        bruce, reacting = self.portrait.actor, self.time_s < _REACTION_S
        if reacting and self.report.tally.sent_home:
            bruce.puppet.play("shrug", loop=False)
            bruce.expression = actor.PUZZLED
        else:
            bruce.puppet.play("celebrate" if reacting and self.context.motion else "thumbs-up")
            bruce.expression = actor.OVERJOYED if self.time_s % 9 < 6.5 else actor.CHEERFUL
        bruce.talking = self.soundtrack.spoken is not None

    def _draw_phone_call(self) -> None:
        """Granny on the phone, and the other plumber's van on its way."""
        canvas, shake = self._phone_call, wave(self.time_s, 0.14) * self.context.motion
        canvas.clear()
        canvas.place(236, 96, -0.03, overshoot(self.time_s * 3))
        bubble(canvas, Rect.around(0, 0, 400, 140), (10, 100))
        canvas.stroke(
            [(-24, 4), (24, 4)], 6, dash=(1, 13), dash_shift=-20 * self.time_s * self.context.motion, wobble=0
        )
        canvas.sprite("bruce-kit/tenant-0-angry", -92, -2, scale=1.4, angle=0.04 * shake)
        canvas.sprite("bruce-report/phone", -142, 6, angle=-0.15 + 0.1 * shake * (self.time_s % 1.4 < 0.6))
        canvas.sprite("bruce-report/van", 108, -4 * abs(math.sin(9 * self.time_s)) * self.context.motion, scale=1.15)
