"""Doomberg's actions, each with its name on the controls page and its default keys."""

from game.core.words import N_
from game.doomberg.sim.parts import PARTS
from game.doomberg.view.looks import LOOKS

BINDINGS: dict[str, tuple[str, tuple[str, ...]]] = {
    "run": (N_("Run"), ("enter", "pad-y")),
    "pause": (N_("Pause"), ("space", "pad-select")),
    "slow-mo": (N_("Slow-mo"), ("s",)),
    "reset": (N_("Reset"), ("r",)),
    "turn-left": (N_("Turn left"), ("q", "wheel_up", "pad-lb")),
    "turn-right": (N_("Turn right"), ("e", "wheel_down", "pad-rb")),
    "flip": (N_("Flip"), ("f",)),
    "duplicate": (N_("Copy"), ("ctrl-d",)),
    "remove": (N_("Remove"), ("delete", "backspace")),
    "select-all": (N_("Select all"), ("ctrl-a",)),
    "undo": (N_("Undo"), ("ctrl-z",)),
    "redo": (N_("Redo"), ("ctrl-y", "ctrl-shift-z")),
    "grid": (N_("Grid"), ("g",)),
    "saves": (N_("Saves"), ("ctrl-s",)),
    "puzzles": (N_("Puzzles"), ("p",)),
    "sandbox": (N_("Sandbox"), ("b",)),
    "hint": (N_("Hint"), ("h",)),
    "make": (N_("Make"), ("m",)),
    **{kind.value: (PARTS[kind].label, (look.key,)) for kind, look in LOOKS.items() if look.key},
    "next-tab": (N_("Next tab"), ("t",)),
    "zoom-in": (N_("Zoom in"), ("page_up", "ctrl-wheel_up", "pad-rt")),
    "zoom-out": (N_("Zoom out"), ("page_down", "ctrl-wheel_down", "pad-lt")),
    "scrub-back": (N_("Ruler back"), (",",)),
    "scrub-on": (N_("Ruler on"), (".",)),
    "nudge-left": (N_("Nudge left"), ("arrow_left",)),
    "nudge-right": (N_("Nudge right"), ("arrow_right",)),
    "nudge-up": (N_("Nudge up"), ("arrow_up",)),
    "nudge-down": (N_("Nudge down"), ("arrow_down",)),
    "shove-left": (N_("10 px left"), ("shift-arrow_left",)),
    "shove-right": (N_("10 px right"), ("shift-arrow_right",)),
    "shove-up": (N_("10 px up"), ("shift-arrow_up",)),
    "shove-down": (N_("10 px down"), ("shift-arrow_down",)),
}
