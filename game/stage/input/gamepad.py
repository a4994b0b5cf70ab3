"""The pads that are plugged in, through SDL's controller mappings. Buttons are named as on an Xbox pad."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from game.stage.input import sdl

BUTTONS = {
    0: "a",
    1: "b",
    2: "x",
    3: "y",
    4: "select",
    6: "start",
    9: "lb",
    10: "rb",
    11: "up",
    12: "down",
    13: "left",
    14: "right",
    20: "select",  # a PlayStation pad's touchpad, which is where its players look for it
}
"""By SDL_GameControllerButton. `a` is the bottom face button on any pad."""
TRIGGERS = {4: "lt", 5: "rt"}
FAMILIES = {
    **dict.fromkeys((3, 4, 7), "playstation"),
    **dict.fromkeys((5, 11, 12, 13), "nintendo"),
}
"""By SDL_GameControllerType. Any other pad is marked as an Xbox pad is."""
_FULL_AXIS = 32767
_FULL_MOTOR = 65535
_TRIGGER_DOWN, _TRIGGER_UP = 0.55, 0.35


class Gamepad:
    def __init__(self, library: Any, handle: int, instance: int) -> None:
        self._library, self._handle = library, handle
        self.device = instance + 1
        self.family = FAMILIES.get(library.SDL_GameControllerGetType(handle), "xbox")
        self.stick = [0.0, 0.0]
        """The left one, from -1 to 1, with y down."""
        self.triggers_down: set[str] = set()

    def rumble(self, strength: float, seconds: float) -> None:
        motor = round(strength * _FULL_MOTOR)
        self._library.SDL_GameControllerRumble(self._handle, motor, motor, round(1000 * seconds))

    def close(self) -> None:
        self._library.SDL_GameControllerClose(self._handle)


class Plugged(NamedTuple):
    pad: Gamepad
    plugged: bool


class Pushed(NamedTuple):
    pad: Gamepad
    button: str
    down: bool


class Gamepads:
    def __init__(self, library: Any) -> None:
        self._library = library
        self._event = sdl.Event()
        self._open: dict[int, Gamepad] = {}

    def changes(self) -> Iterator[Plugged | Pushed]:
        """What has happened since the last call, in order. Sticks are only brought up to date."""
        event = self._event
        while self._library.SDL_PollEvent(event):
            if event.type == sdl.CONTROLLERDEVICEADDED:
                yield from self._add(event.which)
            elif not (pad := self._open.get(event.which)):
                continue
            elif event.type == sdl.CONTROLLERDEVICEREMOVED:
                self._open.pop(event.which).close()
                yield Plugged(pad, False)
            elif event.type in (sdl.CONTROLLERBUTTONDOWN, sdl.CONTROLLERBUTTONUP) and event.control in BUTTONS:
                yield Pushed(pad, BUTTONS[event.control], event.type == sdl.CONTROLLERBUTTONDOWN)
            elif event.type == sdl.CONTROLLERAXISMOTION:
                yield from _move_axis(pad, event.control, event.value / _FULL_AXIS)

    def _add(self, index: int) -> Iterator[Plugged]:
        instance = self._library.SDL_JoystickGetDeviceInstanceID(index)
        if instance not in self._open and (handle := self._library.SDL_GameControllerOpen(index)):
            self._open[instance] = Gamepad(self._library, handle, instance)
            yield Plugged(self._open[instance], True)


def _move_axis(pad: Gamepad, axis: int, value: float) -> Iterator[Pushed]:
    if axis < len(pad.stick):
        pad.stick[axis] = value
    elif trigger := TRIGGERS.get(axis):
        was_down = trigger in pad.triggers_down
        if was_down != (value > (_TRIGGER_UP if was_down else _TRIGGER_DOWN)):
            pad.triggers_down ^= {trigger}
            yield Pushed(pad, trigger, not was_down)
