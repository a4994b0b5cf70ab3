"""The tray of parts. In a puzzle it counts what is left, and the puzzle's idea is pinned up beside them."""

from collections.abc import Callable
from functools import partial

from game.core.words import N_, gettext
from game.doomberg.sim.design import Kind
from game.doomberg.view.looks import LOOKS
from game.doomberg.view.modes.hud_state import Stock
from game.doomberg.view.scene import part_drawing
from game.doomberg.view.scene.theatre import APRON_Y
from game.stage.colours import CARD, CREAM, INK, PURPLE, RED, WHITE, YELLOW, faded, lighter
from game.stage.input.events import Phase, Pointer
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import SHOUT, Style, text_width, wrapped
from game.stage.widgets.button import Button, Face

_FIRST_X, _PITCH_PX, _RIGHT, _Y = 44, 74, 816, 675
_NARROWEST_NOTE_PX = 330
_TILTS = (-1.5, 1, -0.7, -2.5, 1.2, -1, 1.4, -1, 1.1, -1.3, 0.9)
_MOST_IN_A_ROW = 11
"""A longer stock is split into tabs."""
TABS = {
    "toys": (N_("Toys"), "#bfe6a8"),
    "build": (N_("Build"), "#f2b56e"),
    "ropes": (N_("Ropes"), "#ffe07a"),
    "power": (N_("Power"), "#9fcdf2"),
    "fire": (N_("Fire"), "#f7a3bd"),
}
"""Each tab's label and colour."""


def has_room_for_note(stock: Stock) -> bool:
    return _RIGHT - _note_left(stock) >= _NARROWEST_NOTE_PX


def _note_left(stock: Stock) -> float:
    return _FIRST_X + _PITCH_PX * (len(stock) - 0.5) + 14


class _TrayButton(Button):
    """Click it to take a part in hand, or drag one straight out of it."""

    def __init__(
        self, parent: Layer, kind: Kind, act: Callable[[str], object], carry: Callable[[Kind, Pointer], object]
    ) -> None:
        tilt = _TILTS[list(LOOKS).index(kind) % len(_TILTS)]
        face = Face(68, 71, gettext(LOOKS[kind].label), stacked=True, line=3, tilt_degrees=tilt)
        super().__init__(parent, kind, 0, _Y, face, partial(act, kind))
        self._kind, self._carry, self._carrying = kind, carry, False
        self._left: int | None = None
        self._shown_for: object = None

    def present(self, left: int | None, held: bool) -> None:
        if (left, held) == self._shown_for:
            return
        self._shown_for = (left, held)
        if left != self._left:
            self._left, self._squash = left, 0.6
            self.repaint()
        self.y = _Y - 4 * held
        ink = CARD if held else faded(INK, 0.5) if left == 0 else INK
        self.change(colour=PURPLE if held else CREAM if left == 0 else CARD, style=Style(18, ink, weight=0.22))

    def on_pointer(self, pointer: Pointer) -> None:
        self._carrying = pointer.phase is not Phase.PRESS and (self._carrying or pointer.y < APRON_Y)
        if self._carrying:
            self._held = False
            self._carry(self._kind, pointer)
        else:
            super().on_pointer(pointer)

    def paint(self) -> None:
        if self.face.colour == PURPLE:
            self.patch(0, 0, 78, 81, "#ead9ff", radius=13)
        super().paint()
        part_drawing.draw_portrait(self, self._kind, spent=self._left == 0)
        if self._left is not None:
            self.disc(25, -28, 12.5, RED if self._left else "#a59fab", line=2.2)
            self.text(str(self._left), 25, -28, Style(19, WHITE, SHOUT, weight=0.5), fit=20)


class Tray(Canvas):
    def __init__(self, parent: Layer, act: Callable[[str], object], carry: Callable[[Kind, Pointer], object]) -> None:
        super().__init__(parent)
        self._buttons = {kind: _TrayButton(self, kind, act, carry) for kind in LOOKS}
        self._tabs = {
            name: Button(
                self,
                f"tab-{name}",
                0,
                _Y,
                Face(68, 22, gettext(label), colour=colour, style=Style(17, weight=0.25), line=2.2),
                partial(self._open, name),
            )
            for name, (label, colour) in TABS.items()
        }
        self._tab = next(iter(TABS))
        self._shown_for: object = None

    def present(self, stock: Stock, note: str, held: Kind | None) -> None:
        tabbed = len(stock) > _MOST_IN_A_ROW
        kinds = [kind for kind, _ in stock if not tabbed or self._tab in LOOKS[kind].tabs]
        if (kinds, note) != self._shown_for:
            self._lay_out(kinds, animated=self._shown_for is not None)
            for place, tab in enumerate(self._tabs.values()):
                tab.visible = tabbed
                tab.x, tab.y = _RIGHT - 108 + place // 3 * _PITCH_PX, _Y + (place % 3 - 1) * 25
            self._shown_for = (kinds, note)
            self.clear()
            if note and has_room_for_note(stock):
                self._pin_up(note, _note_left(stock))
        for kind, left in stock:
            self._buttons[kind].present(left, kind is held)

    def _open(self, tab: str) -> None:
        self._tab = tab

    def _lay_out(self, kinds: list[Kind], *, animated: bool) -> None:
        for kind, button in self._buttons.items():
            arriving, button.visible = not button.visible, kind in kinds
            if button.visible:
                button.x = _FIRST_X + _PITCH_PX * kinds.index(kind)
                if animated and arriving:
                    button.arrive(0.02 * kinds.index(kind))

    def _pin_up(self, note: str, left: float) -> None:
        x, width = (left + _RIGHT) / 2, _RIGHT - left
        self.card(x, _Y, width, 66, lighter(YELLOW, 0.7), radius=3, line=2.4, angle=-0.005, lip=0, shadow=4)
        for side in (-1, 1):
            self.disc(x + side * (width / 2 - 13), _Y - 21, 4.5, RED, line=1.6)
        styles = [Style(size, weight=0.2) for size in (25, 22, 19, 16)]
        room = width - 56
        style = next((style for style in styles if wrapped(note, style, room).count("\n") < 2), styles[-1])
        if text_width(note, style) > room:  # two even lines, rather than a long one and a stray word
            room = min(room, text_width(note, style) / 2 + 2.6 * style.size)
        self.text(wrapped(note, style, room), x, _Y - 1, style, angle=-0.005, fit=width - 40)
