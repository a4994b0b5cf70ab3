"""What a key is called in bindings, whatever the keyboard's layout, and how it is shown to the player.

Panda3D reports a key twice: by what is printed on it, if it has a name for that, and by its place, which is named as
on a US keyboard. The number row goes by place. Letters go by print, or by place where the layout has no Latin letters.
"""

import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from string import ascii_lowercase

from game.core.words import N_, gettext

NUMBER_ROW = frozenset("1234567890-=")
_LETTERS = frozenset(ascii_lowercase)
_BY_PLACE = "at_"
"""Begins the name of a key, such as Ö, whose print has no name or has the name of a key in the number row."""
_LABELS = {
    "ctrl": N_("Cmd") if sys.platform == "darwin" else N_("Ctrl"),
    "alt": N_("Option") if sys.platform == "darwin" else N_("Alt"),
    "shift": N_("Shift"),
    "enter": N_("Enter"),
    "space": N_("Space"),
    "escape": N_("Esc"),
    "tab": N_("Tab"),
    "backspace": N_("Backspace"),
    "delete": N_("Del"),
    "insert": N_("Ins"),
    "home": N_("Home"),
    "end": N_("End"),
    "page_up": N_("Page Up"),
    "page_down": N_("Page Down"),
    "arrow_left": N_("Left arrow"),
    "arrow_right": N_("Right arrow"),
    "arrow_up": N_("Up arrow"),
    "arrow_down": N_("Down arrow"),
    "caps_lock": N_("Caps Lock"),
    "num_lock": N_("Num Lock"),
    "scroll_lock": N_("Scroll Lock"),
    "print_screen": N_("Print Screen"),
    "pause": N_("Pause/Break"),
    "menu": N_("Menu key"),
    "wheel_up": N_("Wheel up"),
    "wheel_down": N_("Wheel down"),
    "wheel_left": N_("Wheel left"),
    "wheel_right": N_("Wheel right"),
    "mouse4": N_("Mouse 4"),
    "mouse5": N_("Mouse 5"),
}


@dataclass(frozen=True)
class Layout:
    prints: Mapping[str, str] = field(default_factory=dict)
    """What is printed on the key at each place. Without any, it is a US keyboard."""

    @property
    def latin(self) -> bool:
        return not self.prints or sum(text.lower() in _LETTERS for text in self.prints.values()) > len(_LETTERS) / 2

    def name_of(self, printed: str, place: str) -> str:
        """Either may be empty."""
        if len(place) != 1 or len(printed) > 1 or printed in _LETTERS:
            return printed or place
        if place in NUMBER_ROW or not self.latin:
            return place
        return printed if printed and printed not in NUMBER_ROW else _BY_PLACE + place

    def label_of(self, name: str) -> str:
        if name in _LABELS:
            return gettext(_LABELS[name])
        if name.startswith(_BY_PLACE) or (name in NUMBER_ROW and not name.isdigit()):
            place = name.removeprefix(_BY_PLACE)
            name = self.prints.get(place) or place
        return name if len(name.upper()) != len(name) else name.replace("_", " ").capitalize()  # ß has no capital


_layout = Layout()


def set_layout(layout: Layout) -> None:
    global _layout
    _layout = layout


def key_label(name: str) -> str:
    """A key's name as it is shown to players, such as `Ctrl+Z`."""
    return "+".join(map(_layout.label_of, re.split("(?<=[a-z])-(?=.)", name)))
