"""The title, the instruction card and the paper buttons."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from game.bridge.sim.crossing import Mode
from game.core.words import N_, gettext
from game.stage.colours import CARD, PALE_GREEN, YELLOW, faded
from game.stage.easing import clamp, overshoot, wave
from game.stage.geometry import PAGE, Rect, spline
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import SHOUT, Style, text_width
from game.stage.widgets.button import Button, Face
from game.stage.widgets.tab import GamesTab

DRAW = N_("Draw one sturdy green bridge, then tap DRIVE.")
DRAWN = N_("Nice sketch. Tap DRIVE to test it.")
DRIVING = N_("Hold on — the doodle bike is driving!")
HINT = N_("Hint: start low, rise gently, land flat.")
CRASHED = N_("Crash! Replay or draw a smoother bridge.")
NEW_PIT = N_("New pit. Draw another safe path.")
TOO_NEAR = N_("The bike needs a run-up. Draw nearer the pit.")
OUT_OF_INK = N_("Out of ink! Tap DRIVE, or draw a shorter bridge.")

_TITLE = Style(62, font=SHOUT, weight=1.5, spacing=3, jumble=3)
_MESSAGE = Style(27, weight=0.25)
_LABEL = Style(25, font=SHOUT, weight=0.4)
_WIDEST_MESSAGE_PX = 760
_LARGEST_ZOOM = 1.35  # in a tall window, where the page is small and there is paper to spare
_NUDGE_S, _DOUBLE_CLICK_S = 0.5, 0.4


@dataclass(frozen=True)
class HudActions:
    pause: Callable[[], object]
    home: Callable[[], object]
    hint: Callable[[], object]
    skip: Callable[[], object]
    erase: Callable[[], object]
    drive: Callable[[], object]
    replay: Callable[[], object]


class _CoinButton(Button):
    def paint(self) -> None:
        super().paint()
        self.sprite("bridge/coin", self.face.width / 2 - 6, self.face.height / 2 - 2)


class Hud(Canvas):
    def __init__(self, parent: Layer, actions: HudActions) -> None:
        super().__init__(parent)
        self.title = self.message = ""
        self._left, self._top, self._right, self._bottom = (Canvas(self) for _ in range(4))
        self._heading, self._card = Canvas(self._top), Canvas(self._top)
        self._title_age_s = self._card_age_s = self._nudge_s = 0.0
        self._tab = GamesTab(self, 0, gettext("Menu"), actions.pause)
        face = Face(132, 58, icon_scale=1.1, style=_LABEL, line=4, tilt_degrees=-2)
        home = replace(face, width=68, height=62, icon="ui/home", icon_scale=1.45, tilt_degrees=-3)
        Button(self._left, "home", 60, 50, home, actions.home)
        hint = replace(face, label=gettext("HINT"), icon="bridge/bulb")
        self._hint = _CoinButton(self._right, "hint", -227, 50, hint, actions.hint, action="hint")
        skip = replace(face, label=gettext("SKIP"), icon="bridge/skip", tilt_degrees=2)
        _CoinButton(self._right, "skip", -82, 50, skip, actions.skip)
        erase = replace(face, width=146, height=54, label=gettext("ERASE"), icon="bridge/eraser", icon_scale=1)
        self._erase = Button(self._bottom, "erase", -68, -44, erase, actions.erase, action="erase")
        loud = replace(_LABEL, size=36, weight=0.7)
        drive = Face(190, 64, gettext("DRIVE"), "bridge/drive", PALE_GREEN, 1.3, style=loud, line=4.5, tilt_degrees=1.5)
        self._drive = Button(self._bottom, "drive", 116, -45, drive, actions.drive, action="drive")
        replay = replace(face, width=184, label=gettext("REPLAY"), icon="ui/replay", style=replace(_LABEL, size=29))
        self._replay = Button(self._bottom, "replay", 26, -44, replay, actions.replay, action="replay")

    def layout(self, bounds: Rect) -> None:
        zoom = clamp(bounds.height / PAGE.height * 0.75, 1, _LARGEST_ZOOM)
        for corner, x in ((self._left, bounds.left), (self._top, PAGE.centre[0]), (self._right, bounds.right)):
            corner.place(x, bounds.top, scale=zoom)
        self._bottom.place(PAGE.centre[0], bounds.bottom, scale=zoom)
        self._tab.y = bounds.top + 120 * zoom

    def show_level(self, level: int) -> None:
        if (title := gettext("LEVEL {level}").format(level=level)) == self.title:
            return
        self.title, self._title_age_s = title, 0.0
        half, heading = min(text_width(self.title, _TITLE), 420) / 2, self._heading
        heading.clear()
        swipe = spline([(8 - half, 12), (-half / 2, 4), (0, 8), (half - 8, -2)], steps=3)
        heading.stroke(swipe, 26, faded(YELLOW, 0.5), wobble=1.5)
        heading.stroke(spline([(-half, 34), (-half / 3, 31), (half / 2, 33), (half, 29)], steps=3), 3, boil=True)
        heading.text(self.title, 0, 0, _TITLE, fit=2 * half)

    def say(self, message: str) -> None:
        if message != self.message:
            self.message, self._card_age_s = message, 0.0
            self._card.clear()
            if message:
                width = min(text_width(message, _MESSAGE), _WIDEST_MESSAGE_PX) + 84
                self._card.card(0, 0, width, 46, CARD, radius=6, line=2.4, lip=0, shadow=4, dash=8)
                self._card.text(message, 0, -1, _MESSAGE, fit=_WIDEST_MESSAGE_PX)

    def nudge(self) -> None:
        """Wags the card at a player who did something too soon."""
        self._nudge_s = _NUDGE_S

    def show_buttons(self, mode: Mode, ready: bool) -> None:
        self._drive.change(beckons=ready)
        self._hint.change(enabled=mode != "won")
        riding = mode in ("driving", "crashed")
        for button, shown in (
            (self._erase, mode == "drawing"),
            (self._drive, mode == "drawing"),
            (self._replay, riding),
        ):
            if shown and not button.visible:
                button.deaf_s = _DOUBLE_CLICK_S
                button.arrive()
            button.visible = shown
        self._replay.change(beckons=mode == "crashed")

    def animate(self, dt: float) -> None:
        self._title_age_s += dt
        self._card_age_s += dt
        self._nudge_s = max(0.0, self._nudge_s - dt)
        self._heading.place(0, 48, scale=0.6 + 0.4 * overshoot(self._title_age_s / 0.3))
        wag = self._nudge_s / _NUDGE_S
        angle = -0.023 + 0.06 * wag * wave(self._nudge_s, 0.17) * self.context.motion
        self._card.place(0, 122, angle, 0.8 + 0.2 * overshoot(self._card_age_s / 0.25) + 0.12 * wag)
