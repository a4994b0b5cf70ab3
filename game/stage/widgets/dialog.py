"""A sheet of paper over a dimmed screen, which takes all input until it closes."""

import math
from collections.abc import Callable
from dataclasses import replace

from game.core.words import gettext
from game.stage.colours import CARD, KRAFT, PALE_GREEN, faded
from game.stage.easing import clamp, overshoot
from game.stage.geometry import PAGE, Point, Rect
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import LINE_HEIGHT_EM, SHOUT, Style, wrapped
from game.stage.widgets.button import Button, Face
from game.stage.widgets.widget import Widget

TITLE = Style(40, font=SHOUT, weight=0.9, jumble=2, spacing=1)
_EVERYWHERE = PAGE.grown(20_000)
_ARRIVAL_S = 0.28
_MARGIN_PX = 28
_DIM = "#241538"


class Dialog(Widget):
    """Draw, and put buttons, on `sheet`, whose origin is its middle. The action `back` closes it."""

    modal = after_passes = True
    tape_side = -1
    """Which top corner is taped: -1 for the left, 1 for the right."""

    def __init__(
        self,
        parent: Layer,
        width: float,
        height: float,
        title: str = "",
        *,
        at: Point = PAGE.centre,
        dim: float = 0.55,
        tilt_degrees: float = -1.0,
        on_close: Callable[[], object] | None = None,
        order: int = 100,
    ) -> None:
        super().__init__(parent, _EVERYWHERE, order=order)
        self.at, self.on_close = at, on_close
        self.age_s = 0.0
        self._width, self._height, self._dim, self._tilt = width, height, dim, math.radians(tilt_degrees)
        self._shown_for: object = None
        self.sheet = Canvas(self)
        self.paint_sheet(width, height)
        self.sheet.text(title, 0, 48 - height / 2, TITLE, fit=width - 130)
        self.context.mixer.play("ui/open")

    def paint_sheet(self, width: float, height: float) -> None:
        self.sheet.card(7, 7, width, height, KRAFT, radius=12, line=4, lip=0, shadow=12)
        self.sheet.card(0, 0, width, height, CARD, radius=12, line=5, lip=7, shadow=0, wobble=0.9)
        side = self.tape_side
        self.sheet.sprite("ui/tape", side * (width / 2 - 16), 12 - height / 2, angle=side * 0.66, scale=1.3)

    def add_close_button(self) -> None:
        face = Face(52, 52, icon="ui/cross", round=True)
        Button(self.sheet, "close", self._width / 2 - 12, 12 - self._height / 2, face, self.close, sound="ui/close")

    def close(self) -> None:
        if self.parent:
            self.remove()
            if self.on_close:
                self.on_close()

    def on_action(self, action: str) -> bool:
        if action == "back":
            self.context.mixer.play("ui/close")
            self.close()
        return action == "back"

    def animate(self, dt: float) -> None:
        self.age_s += dt
        arrived = clamp(self.age_s / _ARRIVAL_S)
        bounds: Rect = self.context.bounds
        if (arrived, bounds, self.at, self.context.ui_scale) != self._shown_for:
            self._shown_for = (arrived, bounds, self.at, self.context.ui_scale)
            self.clear()
            if self._dim:
                self.fill(bounds.grown(2).corners, faded(_DIM, self._dim * arrived))
            self.sheet.place(*self.at, self._tilt, self._size(bounds) * (0.6 + 0.4 * overshoot(arrived)))
            self.sheet.fade(clamp(arrived * 3))

    def _size(self, bounds: Rect) -> float:
        """The player's menu size, as far as the window has room for it."""
        x, y = self.at
        wide, tall = min(x - bounds.left, bounds.right - x), min(y - bounds.top, bounds.bottom - y)
        room = min(wide / (self._width / 2 + _MARGIN_PX), tall / (self._height / 2 + _MARGIN_PX))
        return min(self.context.ui_scale, max(room, 1.0))


def ask(parent: Layer, question: str, yes: str, on_yes: Callable[[], object], no: str = "") -> Dialog:
    """A question with a tick and a cross."""
    no = no or gettext("Cancel")
    return _choice(parent, question, Face(200, 58, no, "ui/cross"), Face(200, 58, yes, "ui/tick", PALE_GREEN), on_yes)


def ask_to_delete(parent: Layer, name: str, delete: Callable[[], object]) -> Dialog:
    """Green means go, so here it is on the button that loses nothing."""
    keep, bin_it = Face(200, 58, gettext("Keep"), "ui/tick", PALE_GREEN), Face(200, 58, gettext("Delete"), "ui/bin")
    return _choice(parent, gettext("Delete “{name}” for good?").format(name=name), keep, bin_it, delete)


def _choice(parent: Layer, question: str, no: Face, yes: Face, on_yes: Callable[[], object]) -> Dialog:
    dialog = Dialog(parent, 520, 260, order=200)
    style = Style(28)
    dialog.sheet.text(wrapped(question, style, 450), 0, -42, style)

    def agree() -> None:
        dialog.close()
        on_yes()

    for name, x, face, tilt, act in (("no", -120, no, -1.0, dialog.close), ("yes", 120, yes, 1.5, agree)):
        action = "confirm" if face.colour == PALE_GREEN else ""  # Enter presses the green one
        Button(dialog.sheet, name, x, 72, replace(face, tilt_degrees=tilt), act, action=action)
    return dialog


def tell(parent: Layer, title: str, message: str) -> Dialog:
    """A message that stays until it has been read."""
    style = Style(26)
    text = wrapped(message, style, 660)
    height = 220 + (text.count("\n") + 1) * style.size * LINE_HEIGHT_EM
    dialog = Dialog(parent, 740, height, title, order=200)
    dialog.sheet.text(text, 0, -12, style)
    face = Face(180, 58, gettext("OK"), "ui/tick", PALE_GREEN, tilt_degrees=1.5)
    Button(dialog.sheet, "ok", 0, height / 2 - 58, face, dialog.close, action="confirm")
    return dialog
