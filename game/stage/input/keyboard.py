"""Turns Panda3D's reports of keys and the wheel into `Key` and `Typed` events."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from game.stage.input.events import Key, Typed
from game.stage.input.key_names import Layout, set_layout

MOST_NOTCHES_AT_ONCE = 3
MOST_NOTCHES_PER_S = 10
"""A trackpad reports a whole notch of the wheel for each tiny scroll, up to a hundred a second."""
_MODIFIERS = {"control": "ctrl", "meta": "ctrl", "shift": "shift", "alt": "alt"}
_PLACE_COMES_FIRST = sys.platform != "win32"


@dataclass
class KeyDown:
    """A key that is waiting for the second of its two reports."""

    modifiers: tuple[str, ...]
    printed: str = ""
    place: str = ""
    repeat: bool = False
    typed: str = ""


class Keyboard:
    def __init__(self, read_layout: Callable[[], Layout], hear: Callable[[KeyDown | Key | Typed], object]) -> None:
        self._read_layout, self._hear = read_layout, hear
        self._layout = Layout()
        self._modifiers_down: set[str] = set()
        self._lone_modifier = ""
        self._places_down: set[str] = set()
        self._places: dict[str, str] = {}
        """Where each printed key was last pressed, as a repeat comes without its place."""
        self._half_heard: KeyDown | None = None
        self._latest: KeyDown | None = None
        self._just_pressed = False
        self._notches = float(MOST_NOTCHES_AT_ONCE)

    @property
    def modifiers(self) -> tuple[str, ...]:
        held = {_MODIFIERS[name] for name in self._modifiers_down}
        return tuple(modifier for modifier in ("ctrl", "alt", "shift") if modifier in held)

    def read_layout(self) -> None:
        self._layout = self._read_layout()
        set_layout(self._layout)

    def next_frame(self, dt: float) -> None:
        self._half_heard = None
        self._just_pressed = False
        self._notches = min(self._notches + MOST_NOTCHES_PER_S * dt, MOST_NOTCHES_AT_ONCE)

    def let_go(self) -> None:
        """The window has lost the focus, and will not hear of keys that come up."""
        self._modifiers_down.clear()
        self._places_down.clear()
        self._lone_modifier = ""

    def clicked(self) -> None:
        self._lone_modifier = ""

    def printed_down(self, name: str, repeat: bool = False) -> None:
        if name in _MODIFIERS:
            if name not in self._modifiers_down:
                self._lone_modifier = "" if self._modifiers_down else name
            self._modifiers_down.add(name)
        elif name.startswith("wheel"):
            self._turn_wheel(name)
        elif name[1:] not in _MODIFIERS:
            key = self._key_for(second_report=_PLACE_COMES_FIRST)
            key.printed = name
            key.repeat |= repeat

    def printed_up(self, name: str) -> None:
        """A modifier that is pressed and let go by itself is a key like any other."""
        self._half_heard = None
        self._modifiers_down.discard(name)
        if name == self._lone_modifier:
            self._lone_modifier = ""
            self._hear(Key(_MODIFIERS[name]))

    def place_down(self, place: str) -> None:
        if place[1:] not in _MODIFIERS:
            key = self._key_for(second_report=not _PLACE_COMES_FIRST)
            key.place = place
            self._places_down.add(place)

    def place_up(self, place: str) -> None:
        self._half_heard = None
        self._places_down.discard(place)

    def keystroke(self, text: str) -> None:
        """Ctrl or Command with a letter types nothing. Ctrl with Alt is how Windows reports AltGr, which does."""
        shortcut = "ctrl" in self.modifiers and "alt" not in self.modifiers
        text = text if text.isprintable() and not shortcut else ""
        key = self._latest
        if key and self._just_pressed and len(key.place) == 1:
            key.typed = text
        else:
            if text:
                self._hear(Typed(text))
            if key and not key.printed and not self._just_pressed and key.place in self._places_down:
                self._hear(KeyDown(self.modifiers, place=key.place, repeat=True))  # all that a nameless key repeats
        self._just_pressed = False

    def events_of(self, key: KeyDown) -> list[Key | Typed]:
        """The text comes first, so that a key which opens a field does not type into it."""
        if not key.repeat:
            self.read_layout()  # the player may switch at any time
            self._places[key.printed] = key.place
        name = self._layout.name_of(key.printed, key.place or self._places.get(key.printed, ""))
        named = Key("-".join((*key.modifiers, name)), key.repeat)
        return [Typed(key.typed), named] if key.typed else [named]

    def _key_for(self, *, second_report: bool) -> KeyDown:
        self._lone_modifier = ""
        key = self._half_heard if second_report else None
        if key is None:
            self._hear(key := KeyDown(self.modifiers))
            self._latest, self._just_pressed = key, True
        self._half_heard = None if second_report else key
        return key

    def _turn_wheel(self, name: str) -> None:
        self._lone_modifier = ""
        if self._notches >= 1:
            self._notches -= 1
            self._hear(Key("-".join((*self.modifiers, name))))


def layout_of(window: Any) -> Layout:
    keys = window.get_keyboard_map()
    places = (str(keys.get_raw_button(index)) for index in range(keys.get_num_buttons()))
    return Layout(
        {
            place: keys.get_mapped_button_label(index) or str(keys.get_mapped_button(index)).replace("none", "")
            for index, place in enumerate(places)
            if len(place) == 1
        }
    )
