"""The strip under the game: step, play, a ruler to scrub along, the wipe and the camera."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.core.clock import TICK_S, TICKS_PER_SECOND
from game.core.words import gettext, pgettext
from game.lab.controls import FIGURE
from game.lab.handle import Handle
from game.lab.host import Host
from game.lab.panel import DESK, PANEL_PX
from game.lab.timeline import Timeline
from game.stage.colours import BLUE, CARD, GREEN, INK, KRAFT, ORANGE, RED, WHITE, YELLOW, faded, lighter
from game.stage.easing import clamp
from game.stage.geometry import Rect
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import ROUND, Style
from game.stage.widgets.button import Button, Face, round_face

STRIP_PX = 90
_MIDDLE = 46
_RULER_LEFT, _TOOLS_PX = 222, 472
_CLOCK = Style(22, font=ROUND)
_TOOL = Face(74, 62, style=Style(17), stacked=True, line=3)
_MARK_STEPS_S = (1, 2, 5, 10, 20, 30, 60, 120, 300, 600, 1800)
_LEAST_MARK_GAP_PX = 48


class Transport(Canvas):
    def __init__(self, parent: Layer, lab: Host) -> None:
        super().__init__(parent)
        self._lab = lab
        self._window: Rect | None = None
        self._clock_text = ""
        Button(self, "step-back", 38, _MIDDLE, round_face(44, "ui/back"), partial(lab.step, -1))
        self._play = Button(self, "play", 102, _MIDDLE, round_face(64, "ui/play-light", GREEN), lab.toggle_playing)
        Button(self, "step", 166, _MIDDLE, round_face(44, "ui/next"), partial(lab.step, 1))
        self.ruler = Ruler(self, lab.timeline)
        self._tools = Canvas(self)
        self._clock = Canvas(self._tools)
        self._wipe = _Tool(self._tools, "wipe", pgettext("lab tool", "Wipe"), -290, -1.5, _wipe_icon, lab.toggle_wipe)
        _Tool(self._tools, "pin", pgettext("lab tool", "Pin"), -208, 1, _pin_icon, lab.pin)
        _Tool(self._tools, "photo", pgettext("lab tool", "Photo"), -126, -1, _camera_icon, lab.save_screenshot)
        _Tool(self._tools, "mod", pgettext("lab tool", "Mod"), -44, 1.5, _parcel_icon, lab.open_mod)

    def animate(self, dt: float) -> None:
        lab = self._lab
        if lab.stage.context.window_area != self._window:
            self._window = window = lab.stage.context.window_area
            width = window.width - PANEL_PX
            self.place(window.left, window.bottom - STRIP_PX)
            self.clear()
            self.fill(Rect(-2, 0, width + 2, STRIP_PX + 2).corners, DESK)
            self.stroke([(0, 0), (width, 0)], 3.5, wobble=0)
            self.card(width - 395, _MIDDLE, 104, 50, line=3, lip=4, shadow=4, angle=0.015)
            self._tools.place(width, _MIDDLE)
            self.ruler.area = Rect(_RULER_LEFT - 18, 16, width - _TOOLS_PX + 14, 76)
        playing = lab.timeline.playing
        self._play.change(icon="ui/pause-light" if playing else "ui/play-light", colour=ORANGE if playing else GREEN)
        self._wipe.change(colour=YELLOW if lab.wipe.visible else CARD)
        if (text := gettext("{seconds:.2f} s").format(seconds=lab.timeline.wanted * TICK_S)) != self._clock_text:
            self._clock_text = text
            self._clock.clear()
            self._clock.text(text, -352, -2, _CLOCK, align=1, fit=88)


class Ruler(Handle):
    def __init__(self, parent: Layer, timeline: Timeline) -> None:
        super().__init__(parent, Rect(0, 0, 100, 1), "ruler")
        self._timeline = timeline
        self._marker = Canvas(self)
        self._marker.stroke([(0, -22), (0, 22)], 3, RED, wobble=0)
        self._marker.shape([(-10, -31), (10, -31), (10, -21), (0, -11), (-10, -21)], RED, 2.4)

    @property
    def _scale(self) -> Rect:
        return self.area.grown(-18)

    def drag_to(self, x: float, y: float) -> None:
        self._timeline.seek(round(clamp((x - self._scale.left) / self._scale.width) * self._timeline.length))

    def looks(self) -> object:
        self._marker.place(self._x_of(self._timeline.wanted), _MIDDLE)
        return self.area, self._timeline.length

    def paint(self) -> None:
        self.card(*self.area.centre, self.area.width, 48, lighter(YELLOW, 0.35), radius=5, line=3, lip=4, shadow=4)
        seconds = self._timeline.length * TICK_S
        least_s = _LEAST_MARK_GAP_PX * seconds / self._scale.width
        step_s = next((step for step in _MARK_STEPS_S if step >= least_s), _MARK_STEPS_S[-1])
        marks = range(int(5 * seconds / step_s) + 1)
        places = [self._x_of(mark * step_s * TICKS_PER_SECOND / 5) for mark in marks]
        for mark, x in enumerate(places):
            self.stroke([(x, 24), (x, 31 if mark % 5 else 39)], 1.5, faded(INK, 0.8), wobble=0)
        for count, x in enumerate(places[::5]):
            self.text(str(count * step_s), x, 52, FIGURE)

    def _x_of(self, ticks: float) -> float:
        return self._scale.left + self._scale.width * min(1, ticks / self._timeline.length)


class _Tool(Button):
    def __init__(
        self,
        parent: Layer,
        name: str,
        label: str,
        x: float,
        tilt_degrees: float,
        icon: Callable[[Canvas], None],
        on_press: Callable[[], object],
    ) -> None:
        super().__init__(parent, name, x, 0, replace(_TOOL, label=label, tilt_degrees=tilt_degrees), on_press)
        drawing = Canvas(self)
        drawing.place(0, -11)
        icon(drawing)


def _wipe_icon(canvas: Canvas) -> None:
    canvas.shape(Rect(-15, -9, 0, 9).corners, WHITE, 2.2)
    canvas.shape(Rect(0, -9, 15, 9).corners, BLUE, 2.2)
    canvas.stroke([(0, -13), (0, 13)], 2.6, wobble=0)


def _pin_icon(canvas: Canvas) -> None:
    canvas.stroke([(1, -1), (-9, 11)], 2.6, wobble=0)
    canvas.disc(3, -4, 8, RED, line=2.2)
    canvas.disc(1, -6.5, 2, WHITE)


def _camera_icon(canvas: Canvas) -> None:
    canvas.card(-6, -9, 10, 7, INK, radius=2, line=0, lip=0, shadow=0)
    canvas.card(0, 1, 30, 19, ORANGE, radius=4, line=2.2, lip=3, shadow=0, wobble=0.3)
    canvas.disc(1, 1, 5.5, lighter(BLUE, 0.6), line=2.2)


def _parcel_icon(canvas: Canvas) -> None:
    canvas.card(0, 2, 28, 19, KRAFT, radius=2, line=2.2, lip=3, shadow=0, wobble=0.3)
    canvas.stroke([(0, -7), (0, 11)], 2.6, RED, wobble=0)
    canvas.stroke([(0, -8), (-7, -13), (-8, -9), (8, -9), (7, -13), (0, -8)], 2.2, RED, wobble=0)
