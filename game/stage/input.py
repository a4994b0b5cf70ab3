"""The one input layer: devices go in, and a pointer, keys and typed text come out."""

import enum
import re
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, cast

from direct.showbase.ShowBase import ShowBase
from panda3d.core import ModifierButtons

from game.stage.geometry import PAGE, Point


class Phase(enum.Enum):
    PRESS = "press"
    MOVE = "move"
    RELEASE = "release"


@dataclass(frozen=True)
class Pointer:
    """A mouse, finger or stick, in page pixels."""

    phase: Phase
    x: float
    y: float
    secondary: bool = False
    """The right or middle button. Nothing may need it: a finger has none."""


@dataclass(frozen=True)
class Key:
    """Such as `e`, `ctrl-shift-z` or `wheel_up`. Screens never see keys, only the actions bound to them."""

    name: str
    repeat: bool = False


@dataclass(frozen=True)
class Typed:
    text: str


InputEvent = Pointer | Key | Typed
_MOUSE_BUTTONS = ("mouse1", "mouse2", "mouse3")
_MODIFIERS = {"control": "ctrl", "meta": "ctrl", "shift": "shift", "alt": "alt"}


def key_label(name: str) -> str:
    """A key's name as it is shown to players, such as `Ctrl+Z`."""
    return "+".join(part.replace("_", " ").capitalize() for part in re.split("-(?=.)", name))


class Input:
    def __init__(self, base: ShowBase, to_page: Callable[[float, float], Point]) -> None:
        self.pointer: Point = PAGE.centre
        self.down = False
        self.left_window = False
        """Whether the mouse has gone out of the window since anything last moved the pointer."""
        self._mouse_inside = False
        self.modifiers: set[str] = set()
        self._queue: deque[InputEvent] = deque()
        self._to_page = to_page
        self._window: Any = base.win if base.buttonThrowers else None
        self._mouse_px: Point | None = None
        self._held_button: str | None = None
        if base.buttonThrowers:
            thrower = cast("Any", base.buttonThrowers[0]).node()
            thrower.set_modifier_buttons(ModifierButtons())
            thrower.set_button_down_event("button-down")
            thrower.set_button_repeat_event("button-repeat")
            thrower.set_button_up_event("button-up")
            thrower.set_keystroke_event("keystroke")
            base.accept("button-down", self._button_down)
            base.accept("button-repeat", lambda name: self._button_down(name, repeat=True))
            base.accept("button-up", self._button_up)
            base.accept("keystroke", self._keystroke)

    def send(self, event: InputEvent) -> None:
        """Every device, and every test, comes in through here."""
        self._queue.append(event)

    def next_event(self) -> InputEvent | None:
        if not self._queue:
            return None
        event = self._queue.popleft()
        if isinstance(event, Pointer):
            self.pointer, self.left_window = (event.x, event.y), False
            if event.phase is not Phase.MOVE:
                self.down = event.phase is Phase.PRESS
        return event

    def poll_mouse(self) -> Point:
        if not self._window:
            return self.pointer
        mouse = self._window.get_pointer(0)
        at = self._to_page(mouse.x + 0.5, mouse.y + 0.5)
        self.left_window |= self._mouse_inside and not mouse.in_window
        self._mouse_inside = mouse.in_window
        if (mouse.x, mouse.y) != self._mouse_px and (mouse.in_window or self._held_button):
            self._mouse_px = (mouse.x, mouse.y)
            self.send(Pointer(Phase.MOVE, *at))
        return at

    def _button_down(self, name: str, repeat: bool = False) -> None:
        if name in _MOUSE_BUTTONS:
            if self._held_button is None:
                self._held_button = name
                self.send(Pointer(Phase.PRESS, *self.poll_mouse(), name != "mouse1"))
        elif name in _MODIFIERS:
            self.modifiers.add(_MODIFIERS[name])
        elif name[1:] not in _MODIFIERS:
            held = [modifier for modifier in ("ctrl", "alt", "shift") if modifier in self.modifiers]
            self.send(Key("-".join((*held, name)), repeat))

    def _button_up(self, name: str) -> None:
        if name == self._held_button:
            self.send(Pointer(Phase.RELEASE, *self.poll_mouse(), name != "mouse1"))
            self._held_button = None
        elif name in _MODIFIERS:
            self.modifiers.discard(_MODIFIERS[name])

    def _keystroke(self, text: str) -> None:
        if text.isprintable():
            self.send(Typed(text))
