"""A celebration: a sunburst, confetti, a paper banner and round buttons."""

import math
from dataclasses import replace

from game.bridge.view.hud.fit import HudFit
from game.stage.colours import BLUE, GREEN, PURPLE, RED, SHADOW, YELLOW, faded
from game.stage.easing import clamp, overshoot, smooth, wave
from game.stage.geometry import PAGE, Rect, placed
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.render.particles import Burst, Particles
from game.stage.text.layout import SHOUT, Style
from game.stage.widgets.button import Button

CONFETTI_COLOURS = (RED, BLUE, YELLOW, GREEN, PURPLE)
TITLE = Style(90, GREEN, SHOUT, weight=2.8, outline=3, drop=3, spacing=10, jumble=3)
WIDTH, HEIGHT = 636, 166
_FALLING = Burst(
    ("ui/confetti",), CONFETTI_COLOURS, (20, 110), (0.5, 2.6), (5, 7), (0.75, 1.3), (-3, 3), 150, 1.1, flutter=4
)
_POPPED = replace(_FALLING, speed=(80, 900), direction=(-3.1, -0.9), drag=1.5, gravity=190)
_SHOWER_PER_S, _DRIZZLE_PER_S, _SHOWER_S = 30, 8, 4
_CENTRE = (640, 203)
_FOOT = (640, 440)
"""It grows from here in a tall window, so that it stays clear of the ride."""
_WIDTH_WITH_TAILS_PX = 720


class Banner(Canvas):
    """`behind` is a layer under the bridge, for the sunburst and for confetti that must not hide the rider."""

    def __init__(self, parent: Layer, behind: Layer) -> None:
        super().__init__(parent)
        self._rays = Canvas(behind)
        self._confetti = Particles(behind)
        self.sheet = Canvas(self)
        self.buttons: tuple[Button, ...] = ()
        self.age_s = self._owed = 0.0
        self._zoom = 1.0
        for degrees in range(5, 360, 20):
            if not (50 < degrees < 130 or 235 < degrees < 305):
                ray = placed([(150, -12), (470, -40), (480, 0), (470, 40), (150, 12)], angle=math.radians(degrees))
                self._rays.hatch([(x, y * 0.6) for x, y in ray], faded("#f2b81e", 0.55), 5, width=2.6)
        self.hide()

    def layout(self, fit: HudFit) -> None:
        self._zoom = zoom = clamp(fit.zoom, 1, fit.bounds.width / _WIDTH_WITH_TAILS_PX) if fit.stacked else 1
        self.place(_FOOT[0] * (1 - zoom), _FOOT[1] * (1 - zoom), scale=zoom)

    def hide(self) -> None:
        self.visible = self._rays.visible = False
        self._confetti.empty()

    def open(self, flag_x: float, flag_y: float, *, at_once: bool) -> None:
        """Shows a blank banner. `at_once` is for a moment of a replay that lies after its arrival."""
        self.visible = self._rays.visible = True
        self.age_s = _SHOWER_S if at_once else 0.0
        self._paint_paper()
        if at_once:
            return
        for place, button in enumerate(self.buttons):
            button.arrive(0.3 + 0.09 * place)
        self._confetti.throw(_POPPED, flag_x, flag_y, 80)
        self._confetti.throw(replace(_POPPED, direction=(-2.3, -0.2)), PAGE.right - flag_x, flag_y + 40, 60)

    def advance(self, dt: float) -> None:
        if not self.visible:
            return
        self.age_s += dt
        age_s, bounds, motion = self.age_s, self.context.bounds, self.context.motion
        self.sheet.place(*_CENTRE, -0.044 + 0.006 * wave(age_s, 3.2) * motion, overshoot(age_s / 0.4))
        rays_y = _FOOT[1] + (236 - _FOOT[1]) * self._zoom
        self._rays.place(640, rays_y, 0.03 * wave(age_s, 5) * motion, smooth(age_s / 0.5) * self._zoom)
        self._owed += dt * (_SHOWER_PER_S if age_s < _SHOWER_S else _DRIZZLE_PER_S * motion)
        if count := int(self._owed):
            self._owed -= count
            self._confetti.throw(_FALLING, bounds.centre[0], bounds.top - 10, count, spread=(bounds.width / 2, 0))
        self._confetti.advance(dt)

    def _paint_paper(self) -> None:
        sheet = self.sheet
        sheet.clear()
        for side in (-1, 1):
            sheet.sprite("bridge/tail", side * WIDTH / 2, HEIGHT / 2, flip=side < 0)
        # Plain fills and lines: a card this large costs too much without a GPU.
        paper = Rect.around(0, 0, WIDTH, HEIGHT)
        sheet.stroke(placed(paper.corners[1:], 3, 8), 12, faded(SHADOW, 0.3), blur=14, wobble=0)
        sheet.fill(paper.corners, "#fff3b0")
        sheet.fill(paper._replace(top=paper.bottom - 10).corners, "#efdba0")
        sheet.stroke(placed(paper.grown(-15).corners, 0, -2), 2, "#d9b24e", closed=True, dash=(9, 9))
        sheet.stroke(paper.corners, 6, closed=True, wobble=1)
