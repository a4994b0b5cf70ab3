"""The title, the instruction card and the paper buttons."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from game.bridge.sim.crossing import Mode
from game.bridge.sim.events import Cause
from game.bridge.view.hud.causes import CAUSE_LOOKS
from game.bridge.view.hud.fit import HudFit
from game.core.words import gettext
from game.stage.colours import CARD, PALE_GREEN, RED, YELLOW, faded
from game.stage.easing import overshoot, wave
from game.stage.geometry import PAGE, spline
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import LINE_HEIGHT_EM, SHOUT, Style, text_width, wrapped
from game.stage.widgets.button import Button, Face
from game.stage.widgets.tab import GamesTab

_TITLE = Style(62, font=SHOUT, weight=1.5, spacing=3, jumble=3)
_MESSAGE = Style(27, weight=0.25)
_LABEL = Style(25, font=SHOUT, weight=0.4)
_WIDEST_MESSAGE_PX = 530
_CAUSE = Style(21, RED, weight=0.45)
_STACKED_DROP_PX = 144
_NUDGE_S, _DOUBLE_CLICK_S = 0.5, 0.4


@dataclass(frozen=True)
class HudActions:
    pause: Callable[[], object]
    book: Callable[[], object]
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
        self.cause: Cause | None = None
        self._fit = HudFit()
        self._doodle, self._doodle_age_s = Canvas(self._top), 0.0
        self._doodle_side = 1
        self._card_size = (0.0, 0.0)
        self._edge = Canvas(self)
        GamesTab(self._edge, 120, gettext("Menu"), actions.pause)
        face = Face(132, 58, icon_scale=1.1, style=_LABEL, line=4, tilt_degrees=-2)
        home = replace(face, width=68, height=62, icon="ui/home", icon_scale=1.45, tilt_degrees=-3)
        Button(self._left, "home", 60, 50, home, actions.home)
        book = replace(face, width=150, label=gettext("DARES"), icon="bridge-marks/book", colour="#fff3b0")
        self._book = Button(self._left, "dares", 0, 0, book, actions.book, action="book", sound="ui/open")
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

    def layout(self, fit: HudFit) -> None:
        self._fit, bounds, zoom = fit, fit.bounds, fit.zoom
        self._left.place(bounds.left, bounds.top, scale=zoom)
        self._right.place(bounds.right, bounds.top, scale=zoom)
        self._top.place(PAGE.centre[0], bounds.top + _STACKED_DROP_PX * zoom * fit.stacked, scale=zoom)
        self._bottom.place(PAGE.centre[0], bounds.bottom, scale=zoom)
        self._edge.place(bounds.left * (1 - zoom), bounds.top, scale=zoom)  # its tab keeps to the window's edge
        self._book.x, self._book.y = (fit.width - 91, 124) if fit.width < 600 else (186, 50)
        self._paint_title()
        self._paint_card()

    def show_title(self, title: str) -> None:
        if title != self.title:
            self.title, self._title_age_s = title, 0.0
            self._paint_title()

    def say(self, message: str) -> None:
        if message != self.message:
            self.message, self._card_age_s = message, 0.0
            self._paint_card()

    def show_cause(self, cause: Cause | None, side: int) -> None:
        """A doodle of why the bike crashed, on the card's left (-1) or right (1)."""
        if cause == self.cause:
            return
        self.cause, self._doodle_side, self._doodle_age_s = cause, side, 0.0
        self._doodle.clear()
        if cause:
            self._doodle.card(0, 0, 148, 124, radius=5, line=2.4, lip=0, shadow=4)
            self._doodle.sprite(f"bridge-marks/cause-{cause}", 0, -16, scale=0.92)
            self._doodle.text(gettext(CAUSE_LOOKS[cause].label), 0, 44, _CAUSE, fit=134)

    def announce_photo(self) -> None:
        """This kind of crash is new to the album."""
        self._doodle.sprite("bridge-marks/camera", 62, -58, angle=0.25, scale=1.2)
        self._doodle.card(0, 78, 170, 28, YELLOW, radius=4, line=2, lip=0, shadow=2, angle=-0.08)
        self._doodle.text(gettext("New in the album!"), 0, 77, Style(20, weight=0.3), angle=-0.08, fit=158)

    def _paint_title(self) -> None:
        room = self._fit.width - (50 if self._fit.stacked else 640)
        half, heading = min(text_width(self.title, _TITLE), room, 520) / 2, self._heading
        heading.clear()
        swipe = spline([(8 - half, 12), (-half / 2, 4), (0, 8), (half - 8, -2)], steps=3)
        heading.stroke(swipe, 26, faded(YELLOW, 0.5), wobble=1.5)
        heading.stroke(spline([(-half, 34), (-half / 3, 31), (half / 2, 33), (half, 29)], steps=3), 3, boil=True)
        heading.text(self.title, 0, 0, _TITLE, fit=2 * half)

    def _paint_card(self) -> None:
        self._card.clear()
        if not self.message:
            return
        words = wrapped(self.message, _MESSAGE, self._fit.width - 70 if self._fit.stacked else _WIDEST_MESSAGE_PX)
        width = min(text_width(words, _MESSAGE) + 84, self._fit.width - 30)
        extra = words.count("\n") * _MESSAGE.size * LINE_HEIGHT_EM
        self._card_size = (width, 46 + extra)
        self._card.card(0, extra / 2, *self._card_size, CARD, radius=6, line=2.4, lip=0, shadow=4, dash=8)
        self._card.text(words, 0, extra / 2 - 1, _MESSAGE)

    def nudge(self) -> None:
        """Wags the card at a player who did something too soon."""
        self._nudge_s = _NUDGE_S

    def show_buttons(self, mode: Mode, *, ready: bool, celebrating: bool, over: bool) -> None:
        self._drive.change(beckons=ready)
        self._hint.change(enabled=not celebrating)
        riding = mode != "drawing" and not celebrating
        for button, shown in (
            (self._erase, mode == "drawing"),
            (self._drive, mode == "drawing"),
            (self._replay, riding),
        ):
            if shown and not button.visible:
                button.deaf_s = _DOUBLE_CLICK_S
                button.arrive()
            button.visible = shown
        self._replay.change(beckons=over)

    def animate(self, dt: float) -> None:
        self._title_age_s += dt
        self._card_age_s += dt
        self._nudge_s = max(0.0, self._nudge_s - dt)
        self._heading.place(0, 48, scale=0.6 + 0.4 * overshoot(self._title_age_s / 0.3))
        wag = self._nudge_s / _NUDGE_S
        angle = -0.023 + 0.06 * wag * wave(self._nudge_s, 0.17) * self.context.motion
        self._card.place(0, 122, angle, 0.8 + 0.2 * overshoot(self._card_age_s / 0.25) + 0.12 * wag)
        self._doodle_age_s += dt
        width, height = self._card_size
        x, y = (0, 180 + height) if self._fit.stacked else (self._doodle_side * (width / 2 + 88), 168)
        self._doodle.place(x, y, 0.06, overshoot((self._doodle_age_s - 0.25) / 0.3))
