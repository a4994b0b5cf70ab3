"""The sign that comes down on strings while a run is paused, or when it has come to nothing."""

from typing import NamedTuple

from game.core.words import N_, gettext
from game.stage.colours import CARD, INK, RED
from game.stage.easing import clamp, overshoot, wave
from game.stage.geometry import PAGE
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import SHOUT, Style, text_width

_HANGS_AT_Y, _LOWERING_S = 108, 0.3
_ADVICE = Style(21, weight=0.2)


class Sign(NamedTuple):
    word: str
    icon: str
    colour: str = INK
    advice: str = ""
    condition: str = ""
    """Shown in place of the advice. It is in the player's language already."""


PAUSED = Sign(N_("PAUSED"), "doomberg/pause")
MISSED = Sign(N_("MISSED!"), "ui/replay", RED, N_("Reset, and tinker"))
NOT_QUITE = Sign(N_("NOT QUITE!"), "ui/replay", RED)
STILL_GOING = Sign(N_("STILL GOING"), "ui/replay", INK, N_("Reset when you like"))


class HangingSign(Canvas):
    def __init__(self, parent: Layer) -> None:
        super().__init__(parent)
        self.sign: Sign | None = None
        self._down = self._time_s = 0.0
        self._board = Canvas(self)
        self._board.visible = False

    def show(self, sign: Sign | None) -> None:
        if sign and sign != self.sign:
            self._paint(sign)
        self.sign = sign

    def animate(self, dt: float) -> None:
        step = dt / _LOWERING_S if self.context.motion else 1
        self._down, self._time_s = clamp(self._down + (step if self.sign else -step)), self._time_s + dt
        self._board.visible = self._down > 0
        if self._down:
            sway = 0.02 * wave(self._time_s, 2.8) * self.context.motion
            self._board.place(PAGE.centre[0], 20 + (_HANGS_AT_Y - 20) * overshoot(self._down), sway)

    def _paint(self, sign: Sign) -> None:
        board, lettering = self._board, Style(30, sign.colour, SHOUT, weight=0.7, jumble=2.5, spacing=1)
        word, advice = gettext(sign.word), sign.condition or gettext(sign.advice)
        half = max(text_width(word, lettering), text_width(advice, _ADVICE)) / 2 + 42
        board.clear()
        for x in (28 - half, half - 28):
            board.stroke([(x, -_HANGS_AT_Y), (x, -20)], 1.8, wobble=0)
        extra = 26 if advice else 0
        board.card(0, extra / 2, 2 * half, 50 + extra, CARD, line=3)
        board.sprite(sign.icon, 30 - half, extra / 2 - 2)
        board.text(word, 20, -2, lettering)
        board.text(advice, 20, 27, _ADVICE)
