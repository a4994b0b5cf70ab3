"""The one input layer: devices go in, and pointers, keys and typed text come out."""

from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple, cast

from direct.showbase.ShowBase import ShowBase
from panda3d.core import ModifierButtons

from game.stage.geometry import PAGE, Point
from game.stage.input.events import MOUSE, InputEvent, Key, Phase, Pointer, Typed
from game.stage.input.keyboard import Keyboard, KeyDown, layout_of
from game.stage.input.mouse import Mouse


class _Click(NamedTuple):
    """A mouse button's change, before its place is known."""

    phase: Phase
    button: str


_LEFT_BUTTON = "mouse1"
_OTHER_BUTTONS = frozenset(("mouse2", "mouse3"))


class Input:
    def __init__(self, base: ShowBase, to_page: Callable[[float, float], Point]) -> None:
        self.pointer: Point = PAGE.centre
        """Where player 0 last pointed."""
        self.left_window = False
        """Whether the mouse has gone out of the window since anything last moved the pointer."""
        self.sender = MOUSE
        """The device that sent the event which is being handled."""
        self._seats: dict[int, int] = {}
        self._pressed: set[tuple[int, bool]] = set()
        self._queue: deque[InputEvent] = deque()
        self._to_page = to_page
        self._mouse = Mouse(base) if base.buttonThrowers else None
        self._heard: list[_Click | KeyDown | Key | Typed] = []
        self._keyboard = Keyboard(lambda: layout_of(base.win), lambda event: self._heard.append(event))
        self._mouse_px: Point | None = None
        self._mouse_buttons: set[str] = set()
        if base.buttonThrowers:
            self._listen_to(base)
            self._keyboard.read_layout()

    @property
    def down(self) -> bool:
        """Whether any pointer is pressing."""
        return bool(self._pressed)

    @property
    def modifiers(self) -> tuple[str, ...]:
        """Those of `ctrl`, `alt` and `shift` that are held. Command counts as `ctrl`."""
        return self._keyboard.modifiers

    @property
    def shared(self) -> bool:
        """Whether a second player has a seat."""
        return any(self._seats.values())

    def who(self, device: int) -> int:
        return self._seats.get(device, 0)

    def seat(self, device: int, who: int) -> None:
        """Gives a device to a player, until it is unplugged or the screen changes. Player 0 has all the others."""
        self._seats[device] = who

    def unseat_all(self) -> None:
        self._seats.clear()

    def reset(self) -> None:
        self._queue.clear()
        self._pressed.clear()

    def focus_changed(self) -> None:
        if self._mouse:
            self._keyboard.let_go()
            self._keyboard.read_layout()

    def send(self, event: InputEvent) -> None:
        """Every device, and every test, comes in through here."""
        self._queue.append(event)

    def next_event(self) -> InputEvent | None:
        if not self._queue:
            return None
        event = self._queue.popleft()
        self.sender = MOUSE if isinstance(event, Typed) else event.device
        if isinstance(event, Pointer):
            if event.who == 0:
                self.pointer, self.left_window = (event.x, event.y), False
            if event.phase is Phase.PRESS:
                self._pressed.add((event.device, event.secondary))
            elif event.phase is Phase.RELEASE:
                self._pressed.discard((event.device, event.secondary))
        return event

    def poll(self, dt: float) -> None:
        """Sends what the keyboard and mouse have done since the last frame, in the order in which they did it."""
        if not self._mouse:
            return
        self._keyboard.next_frame(dt)
        heard, self._heard, was_inside = self._heard, [], self._mouse.inside
        legs = iter(self._mouse.legs(sum(isinstance(event, _Click) for event in heard)))
        self.left_window |= was_inside and not self._mouse.inside
        leg = next(legs)
        self._move_along(leg, seen=self._mouse.inside)
        for event in heard:
            if isinstance(event, _Click):
                self._click(event, leg[-1])
                leg = next(legs)
                self._move_along(leg, seen=self._mouse.inside)
            else:
                self._queue.extend(self._keyboard.events_of(event) if isinstance(event, KeyDown) else [event])

    def _listen_to(self, base: ShowBase) -> None:
        thrower = cast("Any", base.buttonThrowers)[0].node()
        thrower.set_modifier_buttons(ModifierButtons())
        handlers: dict[str, Callable[[str], object]] = {
            "button_down": self._button_down,
            "button_repeat": lambda name: self._button_down(name, repeat=True),
            "button_up": self._button_up,
            "raw_button_down": self._keyboard.place_down,
            "raw_button_up": self._keyboard.place_up,
            "keystroke": self._keyboard.keystroke,
        }
        for name, handler in handlers.items():
            getattr(thrower, f"set_{name}_event")(name)
            base.accept(name, handler)

    def _click(self, click: _Click, place_px: Point) -> None:
        """The right and middle buttons are one, which is down while either is."""
        pressed = click.phase is Phase.PRESS
        (self._mouse_buttons.add if pressed else self._mouse_buttons.discard)(click.button)
        if click.button == _LEFT_BUTTON or pressed or not self._mouse_buttons & _OTHER_BUTTONS:
            self.send(self._pointer(click.phase, place_px, click.button != _LEFT_BUTTON))

    def _move_along(self, leg: list[Point], *, seen: bool) -> None:
        """A drag follows all of its way, even out of the window. Otherwise only where it ends matters."""
        for place in leg if self._mouse_buttons else leg[-1:] if seen else ():
            if place != self._mouse_px:
                self._mouse_px = place
                self.send(self._pointer(Phase.MOVE, place))

    def _pointer(self, phase: Phase, place_px: Point, secondary: bool = False) -> Pointer:
        return Pointer(phase, *self._to_page(place_px[0] + 0.5, place_px[1] + 0.5), secondary, self.who(MOUSE))

    def _button_down(self, name: str, repeat: bool = False) -> None:
        if name == _LEFT_BUTTON or name in _OTHER_BUTTONS:
            self._keyboard.clicked()
            self._heard.append(_Click(Phase.PRESS, name))
        else:
            self._keyboard.printed_down(name, repeat)

    def _button_up(self, name: str) -> None:
        if name == _LEFT_BUTTON or name in _OTHER_BUTTONS:
            self._heard.append(_Click(Phase.RELEASE, name))
        else:
            self._keyboard.printed_up(name)
