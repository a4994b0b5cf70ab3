"""The win: a sunburst, confetti, the banner with the records, and three round buttons."""

import math
from collections.abc import Callable
from dataclasses import replace

from game.bridge.play.records import WinScore
from game.core.words import gettext
from game.stage.colours import BLUE, DARK_GREEN, GREEN, INK, PURPLE, RED, SHADOW, YELLOW, faded
from game.stage.easing import overshoot, smooth, wave
from game.stage.geometry import PAGE, Rect, placed
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.render.particles import Burst, Particles
from game.stage.text.layout import SHOUT, Style, text_width
from game.stage.widgets.button import Button, round_face

CONFETTI_COLOURS = (RED, BLUE, YELLOW, GREEN, PURPLE)
_FALLING = Burst(
    ("ui/confetti",), CONFETTI_COLOURS, (20, 110), (0.5, 2.6), (5, 7), (0.75, 1.3), (-3, 3), 150, 1.1, flutter=4
)
_POPPED = replace(_FALLING, speed=(80, 900), direction=(-3.1, -0.9), drag=1.5, gravity=190)
_SHOWER_PER_S, _DRIZZLE_PER_S, _SHOWER_S = 30, 8, 4
_TITLE = Style(90, GREEN, SHOUT, weight=2.8, outline=3, drop=3, spacing=10, jumble=3)
_SCORE = Style(24, weight=0.3)
_BEST = Style(21, faded(INK, 0.72))
_NEW_BEST = Style(21, DARK_GREEN, weight=0.5)
_WIDTH, _HEIGHT = 636, 166
_REMARK_PX = 150
_CENTRE = (640, 203)


class WinBanner(Canvas):
    """`behind` is a layer under the bridge, for the sunburst and for confetti that must not hide the rider."""

    def __init__(
        self,
        parent: Layer,
        behind: Layer,
        replay: Callable[[], object],
        home: Callable[[], object],
        next_level: Callable[[], object],
    ) -> None:
        super().__init__(parent)
        self.score: WinScore | None = None
        self._rays = Canvas(behind)
        self._confetti = Particles(behind)
        self._sheet = Canvas(self)
        self._buttons = (
            Button(self, "again", 502, 376, round_face(106, "ui/replay"), replay, action="replay"),
            Button(self, "first-level", 634, 374, round_face(106, "ui/home"), home),
            Button(self, "next", 772, 372, round_face(118, "ui/next-light", GREEN), next_level, action="drive"),
        )
        self._age_s = self._owed = 0.0
        for degrees in range(5, 360, 20):
            if not (50 < degrees < 130 or 235 < degrees < 305):
                ray = placed([(150, -12), (470, -40), (480, 0), (470, 40), (150, 12)], angle=math.radians(degrees))
                self._rays.hatch([(x, y * 0.6) for x, y in ray], faded("#f2b81e", 0.55), 5, width=2.6)
        self.hide()

    def hide(self) -> None:
        self.visible = self._rays.visible = False
        self.score = None
        self._confetti.empty()

    def unfurl(self, score: WinScore, flag_x: float, flag_y: float, *, earned: bool) -> None:
        """A watched win has not `earned` anything, and claims no record."""
        self.visible = self._rays.visible = True
        self.score, self._age_s = score, 0.0
        self._paint(score, earned)
        for place, button in enumerate(self._buttons):
            button.arrive(0.3 + 0.09 * place)
        self._confetti.throw(_POPPED, flag_x, flag_y, 80)
        self._confetti.throw(replace(_POPPED, direction=(-2.3, -0.2)), PAGE.right - flag_x, flag_y + 40, 60)

    def advance(self, dt: float) -> None:
        if not self.visible:
            return
        self._age_s += dt
        age_s, bounds, motion = self._age_s, self.context.bounds, self.context.motion
        self._sheet.place(*_CENTRE, -0.044 + 0.006 * wave(age_s, 3.2) * motion, overshoot(age_s / 0.4))
        self._rays.place(640, 236, 0.03 * wave(age_s, 5) * motion, smooth(age_s / 0.5))
        self._owed += dt * (_SHOWER_PER_S if age_s < _SHOWER_S else _DRIZZLE_PER_S * motion)
        if count := int(self._owed):
            self._owed -= count
            self._confetti.throw(_FALLING, bounds.centre[0], bounds.top - 10, count, spread=(bounds.width / 2, 0))
        self._confetti.advance(dt)

    def _paint(self, score: WinScore, earned: bool) -> None:
        sheet, before = self._sheet, score.before
        sheet.clear()
        for side in (-1, 1):
            sheet.sprite("bridge/tail", side * _WIDTH / 2, _HEIGHT / 2, flip=side < 0)
        # Plain fills and lines: a card this large costs too much without a GPU.
        paper = Rect.around(0, 0, _WIDTH, _HEIGHT)
        sheet.stroke(placed(paper.corners[1:], 3, 8), 12, faded(SHADOW, 0.3), blur=14, wobble=0)
        sheet.fill(paper.corners, "#fff3b0")
        sheet.fill(paper._replace(top=paper.bottom - 10).corners, "#efdba0")
        sheet.stroke(placed(paper.grown(-15).corners, 0, -2), 2, "#d9b24e", closed=True, dash=(9, 9))
        sheet.stroke(paper.corners, 6, closed=True, wobble=1)
        sheet.text(gettext("IT’S GREAT"), 0, -17, _TITLE, fit=_WIDTH - 70)
        best_time = (
            gettext("new best!")
            if score.fastest
            else gettext("best {seconds:.2f} s").format(seconds=before.best_time_s)
        )
        least_ink = (
            gettext("new best!") if score.thriftiest else gettext("least {cm:.1f} cm").format(cm=before.least_ink_cm)
        )
        for x, icon, figure, remark, new in (
            (-140, "stopwatch", gettext("{seconds:.2f} s").format(seconds=score.time_s), best_time, score.fastest),
            (140, "drop", gettext("{cm:.1f} cm").format(cm=score.ink_cm), least_ink, score.thriftiest),
        ):
            self._paint_record(x, icon, figure, remark if earned or not new else "", _NEW_BEST if new else _BEST)

    def _paint_record(self, x: float, icon: str, figure: str, remark: str, style: Style) -> None:
        figure_px = text_width(figure, _SCORE) + 12
        left, y = x - (figure_px + min(text_width(remark, style), _REMARK_PX) - 22) / 2, 46
        self._sheet.sprite(f"bridge/{icon}", left - 18, y, scale=0.85)
        self._sheet.text(figure, left, y, _SCORE, align=0)
        self._sheet.text(remark, left + figure_px, y + 1, style, align=0, fit=_REMARK_PX)
