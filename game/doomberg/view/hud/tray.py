"""The tray of parts, with tabs if it is long. In a puzzle it counts what is left, and has the puzzle's note."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.core.words import N_, gettext
from game.doomberg.sim.design import Kind, SetName
from game.doomberg.sim.part_type import Tab
from game.doomberg.sim.parts import PARTS
from game.doomberg.view.hud.part_card import PartCard
from game.doomberg.view.looks import LOOKS
from game.doomberg.view.modes.hud_state import Stock
from game.doomberg.view.scene import part_drawing
from game.doomberg.view.scene.theatre import APRON_Y
from game.stage.colours import CARD, CREAM, INK, PURPLE, RED, WHITE, YELLOW, faded, lighter, mix
from game.stage.easing import clamp
from game.stage.geometry import PAGE
from game.stage.input.events import Phase, Pointer
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import SHOUT, Style, text_width, wrapped
from game.stage.widgets.button import Button, Face

_LEFT, _RIGHT, _Y = 12, 748, 677
_WIDEST_PITCH_PX, _NARROWEST_PITCH_PX, _NARROWEST_NOTE_PX = 105, 68, 250
_TILTS = (-1.5, 1, -0.7, -2, 1.2, -1, 1.4, -1, 1.1, -1.3, 0.9)
_MOST_IN_A_ROW = 11
"""A longer stock is split into tabs."""
_TAB_PITCH_PX, _TAB_Y = 100, 622
_MOST_SQUEEZE = 1.4
"""A label that is wider than its button by more takes two lines."""
_BESIDE_PX = 250
"""From a part on the stage to the middle of its card."""


class TabLook(NamedTuple):
    label: str
    colour: str
    icon: str
    icon_y: float = -2
    note: str = ""
    """Pinned up beside its parts, if they are few."""


TABS = {
    Tab.TOYS: TabLook(N_("Toys"), "#ff9d8f", "ball-icon"),
    Tab.BUILD: TabLook(N_("Build"), "#ffbb6b", "beam-icon"),
    Tab.ROPES: TabLook(N_("Ropes"), "#ffe07a", "hook-icon"),
    Tab.POWER: TabLook(N_("Power"), "#9fd2ff", "bolt"),
    Tab.FIRE: TabLook(N_("Fire"), "#ff9fbd", "flame", 7, N_("A flame or a wire lights any fuse.")),
}
TABS_END_X = _LEFT + len(TABS) * _TAB_PITCH_PX


def tabs_of(kind: Kind) -> set[Tab]:
    """Furniture is under Build."""
    own = PARTS[kind].tab if PARTS[kind].tab in TABS else Tab.BUILD
    return {own, Tab.TOYS} if LOOKS[kind].starter else {own}


def has_tabs(stock: Stock) -> bool:
    return len(stock) > _MOST_IN_A_ROW


def has_room_for_note(stock: Stock) -> bool:
    return len(stock) * _NARROWEST_PITCH_PX + _NARROWEST_NOTE_PX <= _RIGHT - _LEFT


class _TrayButton(Button):
    """Click it to take a part in hand, or drag one straight out of it."""

    def __init__(
        self, parent: Layer, kind: Kind, act: Callable[[str], object], carry: Callable[[Kind, Pointer], object]
    ) -> None:
        tilt = _TILTS[list(LOOKS).index(kind) % len(_TILTS)]
        face = Face(68, 68, line=3, tilt_degrees=tilt)
        super().__init__(parent, kind, 0, _Y, face, partial(act, kind))
        self._kind, self._carry = kind, carry
        self.carrying = self.visible = False
        self._left: int | None = None
        self._set = SetName.GARDEN
        self._shown_for: object = None

    def present(self, left: int | None, held: bool, set_name: SetName) -> None:
        if (left, held, set_name) == self._shown_for:
            return
        self._shown_for = (left, held, set_name)
        if (left, set_name) != (self._left, self._set):
            self._left, self._set, self._squash = left, set_name, 0.6
            self.repaint()
        self.y = _Y - 3 * held
        ink = CARD if held else faded(INK, 0.5) if left == 0 else INK
        self.change(colour=PURPLE if held else CREAM if left == 0 else CARD, style=Style(18, ink, weight=0.22))

    def on_pointer(self, pointer: Pointer) -> None:
        carrying = pointer.phase is not Phase.PRESS and (self.carrying or 0 < pointer.y < APRON_Y)
        self.carrying = carrying and pointer.phase is not Phase.RELEASE
        if carrying:
            self._held = False
            self._carry(self._kind, pointer)
        else:
            super().on_pointer(pointer)

    def paint(self) -> None:
        width = self.face.width
        if self.face.colour == PURPLE:
            self.patch(0, 0, width + 10, 78, "#ead9ff", radius=13)
        super().paint()
        part_drawing.draw_portrait(self, self._kind, self._set, spent=self._left == 0)
        label, style, room = gettext(PARTS[self._kind].label), self.face.style, width - 6
        if " " in label and text_width(label, style) > _MOST_SQUEEZE * room:
            self.patch(0, 11, room, 15, self.face.colour, radius=4)
            self.text("\n".join(label.rsplit(" ", 1)), 0, 16, replace(style, size=13), fit=room)
        else:
            self.text(label, 0, 19, style, fit=room)
        if self._left is not None:
            self.disc(width / 2 - 9, -27, 12, RED if self._left else "#a59fab", line=2.2)
            self.text(str(self._left), width / 2 - 9, -27, Style(18, WHITE, SHOUT, weight=0.5), fit=20)


class _TabButton(Button):
    def __init__(self, parent: Layer, place: int, tab: Tab, on_press: Callable[[], object]) -> None:
        x = _LEFT + (place + 0.5) * _TAB_PITCH_PX
        super().__init__(parent, f"tab-{tab.name.lower()}", x, _TAB_Y, Face(_TAB_PITCH_PX - 5, 26), on_press)
        self._look = TABS[tab]

    def paint(self) -> None:
        look, width, is_open = self._look, self.face.width, self.face.colour == self._look.colour
        colour, top = look.colour if is_open else mix(look.colour, "#b98650", 0.25), -17 if is_open else -12
        self.card(0, (top + 14) / 2, width, 14 - top, colour, radius=7, line=2.6, lip=0, shadow=0, wobble=0.3)
        if is_open:
            self.patch(0, 13, width - 3.5, 10, colour)
        self.sprite(f"doomberg-gadgets/{look.icon}", 17 - width / 2, look.icon_y + 2, scale=0.78)
        self.text(gettext(look.label), 13, 0, Style(20, weight=0.5 if is_open else 0.2), fit=width - 38)


class Tray(Canvas):
    """Its tabs and its card reach above the apron, so they go on `over`."""

    def __init__(
        self, parent: Layer, over: Layer, act: Callable[[str], object], carry: Callable[[Kind, Pointer], object]
    ) -> None:
        super().__init__(parent)
        self._buttons = {kind: _TrayButton(self, kind, act, carry) for kind in Kind}
        self._tabs = {tab: _TabButton(over, place, tab, partial(self._open, tab)) for place, tab in enumerate(TABS)}
        self.card_shown = PartCard(over)
        self.studied: tuple[Kind, float] | None = None
        """A part on the stage whose card to show, and its x."""
        self._tab = next(iter(TABS))
        self._kinds: list[Kind] = []
        self._held: Kind | None = None
        self._shown_for: object = None

    def turn_tab(self) -> None:
        tabs = list(TABS)
        self._open(tabs[(tabs.index(self._tab) + 1) % len(tabs)])

    def present(self, dt: float, stock: Stock, note: str, held: Kind | None, set_name: SetName) -> None:
        if held and held is not self._held and self._tab not in tabs_of(held):
            self._open(min(tabs_of(held), key=list(TABS).index))
        self._held = held
        if (now := (stock, note, held, set_name, self._tab)) != self._shown_for:
            self._lay_out(stock, note, animated=self._shown_for is not None)
            self._shown_for = now
            for kind, left in stock:
                self._buttons[kind].present(left, kind is held, set_name)
        under = next((kind for kind in self._kinds if self._buttons[kind].hovered), None)
        if under and not self._buttons[under].carrying:
            self.card_shown.present(dt, under, self._buttons[under].x, set_name)
        else:
            studied, x = self.studied or (None, 0)
            self.card_shown.present(dt, studied, x + math.copysign(_BESIDE_PX, PAGE.centre[0] - x), set_name)

    def _open(self, tab: Tab) -> None:
        self._tab = tab

    def _lay_out(self, stock: Stock, note: str, *, animated: bool) -> None:
        tabbed = has_tabs(stock)
        shown = tuple((kind, left) for kind, left in stock if not tabbed or self._tab in tabs_of(kind))
        kinds = self._kinds = [kind for kind, _ in shown]
        note = gettext(TABS[self._tab].note) if tabbed else note
        pinned = bool(note) and has_room_for_note(shown)
        room = _RIGHT - _LEFT - (_NARROWEST_NOTE_PX + 120) * pinned
        pitch = clamp(room / max(len(kinds), 1), _NARROWEST_PITCH_PX * pinned, _WIDEST_PITCH_PX - 15 * pinned)
        for kind, button in self._buttons.items():
            arriving, button.visible = not button.visible, kind in kinds
            if button.visible:
                button.x = _LEFT + pitch * (kinds.index(kind) + 0.5)
                button.change(width=round(pitch - 7))
                if animated and arriving:
                    button.arrive(0.02 * kinds.index(kind))
        for tab, tab_button in self._tabs.items():
            tab_button.visible = tabbed
            tab_button.change(colour=TABS[tab].colour if tab is self._tab else CARD)
        self.clear()
        if tabbed:
            size = (_RIGHT - _LEFT + 12, 81)
            self.card((_LEFT + _RIGHT) / 2, _Y - 1, *size, TABS[self._tab].colour, radius=8, line=2.6, lip=0, shadow=0)
        if pinned:
            self._pin_up(note, _LEFT + pitch * len(kinds) + 8)

    def _pin_up(self, note: str, left: float) -> None:
        x, width = (left + _RIGHT) / 2, _RIGHT - left
        self.card(x, _Y, width, 68, lighter(YELLOW, 0.7), radius=3, line=2.4, angle=-0.005, lip=0, shadow=4)
        for side in (-1, 1):
            self.disc(x + side * (width / 2 - 10), _Y - 24, 4, RED, line=1.6)
        room = width - 36
        styles = [(Style(size, weight=0.2), rows) for size, rows in ((25, 2), (22, 2), (19, 2), (17, 3), (13, 4))]
        style = next((style for style, rows in styles if wrapped(note, style, room).count("\n") < rows), styles[-1][0])
        if room < text_width(note, style) < 1.6 * room:  # two even lines, rather than a long one and a stray word
            room = min(room, text_width(note, style) / 2 + 2.6 * style.size)
        self.text(wrapped(note, style, room), x, _Y - 1, style, angle=-0.005, fit=width - 24)
