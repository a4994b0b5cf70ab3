"""The one input layer: devices go in, and a pointer, keys and typed text come out."""

from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple, cast

from direct.showbase.ShowBase import ShowBase
from panda3d.core import ModifierButtons

from game.stage.geometry import PAGE, Point
from game.stage.input.events import InputEvent, Key, Phase, Pointer, Typed
from game.stage.input.mouse import Mouse


class _Click(NamedTuple):
    """A mouse button's change, before its place is known."""

    phase: Phase
    secondary: bool


_MOUSE_BUTTONS = ("mouse1", "mouse2", "mouse3")
_MODIFIERS = {"control": "ctrl", "meta": "ctrl", "shift": "shift", "alt": "alt"}


class Input:
    def __init__(self, base: ShowBase, to_page: Callable[[float, float], Point]) -> None:
        self.pointer: Point = PAGE.centre
        self.down = False
        self.left_window = False
        """Whether the mouse has gone out of the window since anything last moved the pointer."""
        self.modifiers: set[str] = set()
        self._queue: deque[InputEvent] = deque()
        self._to_page = to_page
        self._mouse = Mouse(base) if base.buttonThrowers else None
        self._heard: list[_Click | Key | Typed] = []
        self._dragging = False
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

    def poll(self) -> None:
        """Sends what the keyboard and mouse have done since the last frame, in the order in which they did it."""
        if not self._mouse:
            return
        heard, self._heard, was_inside = self._heard, [], self._mouse.inside
        legs = iter(self._mouse.legs(sum(isinstance(event, _Click) for event in heard)))
        self.left_window |= was_inside and not self._mouse.inside
        leg = next(legs)
        self._move_along(leg, seen=self._mouse.inside)
        for event in heard:
            if isinstance(event, _Click):
                self.send(self._pointer(event.phase, leg[-1], event.secondary))
                self._dragging, leg = event.phase is Phase.PRESS, next(legs)
                self._move_along(leg, seen=self._mouse.inside)
            else:
                self.send(event)

    def _move_along(self, leg: list[Point], *, seen: bool) -> None:
        """A drag follows all of its way, even out of the window. Otherwise only where it ends matters."""
        for place in leg if self._dragging else leg[-1:] if seen else ():
            if place != self._mouse_px:
                self._mouse_px = place
                self.send(self._pointer(Phase.MOVE, place))

    def _pointer(self, phase: Phase, place_px: Point, secondary: bool = False) -> Pointer:
        return Pointer(phase, *self._to_page(place_px[0] + 0.5, place_px[1] + 0.5), secondary)

    def _button_down(self, name: str, repeat: bool = False) -> None:
        if name in _MOUSE_BUTTONS:
            if self._held_button is None:
                self._held_button = name
                self._heard.append(_Click(Phase.PRESS, name != "mouse1"))
        elif name in _MODIFIERS:
            self.modifiers.add(_MODIFIERS[name])
        elif name[1:] not in _MODIFIERS:
            held = [modifier for modifier in ("ctrl", "alt", "shift") if modifier in self.modifiers]
            self._heard.append(Key("-".join((*held, name)), repeat))

    def _button_up(self, name: str) -> None:
        if name == self._held_button:
            self._heard.append(_Click(Phase.RELEASE, name != "mouse1"))
            self._held_button = None
        elif name in _MODIFIERS:
            self.modifiers.discard(_MODIFIERS[name])

    def _keystroke(self, text: str) -> None:
        if text.isprintable():
            self._heard.append(Typed(text))
