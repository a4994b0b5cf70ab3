"""Reads whatever controller is plugged in just now."""

from dataclasses import dataclass
from typing import Any

from panda3d.core import GamepadButton, InputDevice, InputDeviceManager

from game.stage.geometry import Point

_BUTTONS = {
    "a": GamepadButton.face_a(),
    "b": GamepadButton.face_b(),
    "x": GamepadButton.face_x(),
    "y": GamepadButton.face_y(),
    "lb": GamepadButton.lshoulder(),
    "rb": GamepadButton.rshoulder(),
    "start": GamepadButton.start(),
    "select": GamepadButton.back(),
    "left": GamepadButton.dpad_left(),
    "right": GamepadButton.dpad_right(),
    "up": GamepadButton.dpad_up(),
    "down": GamepadButton.dpad_down(),
}
_GAMEPAD: Any = InputDevice.DeviceClass.gamepad
_FAMILY_OF_VENDOR = {0x054C: "playstation", 0x057E: "nintendo"}


@dataclass(frozen=True)
class PadState:
    stick: Point = (0.0, 0.0)
    """From -1 to 1, y down."""
    held: tuple[str, ...] = ()
    """Named as on an Xbox pad: `a` is the bottom face button on any."""
    family: str = "xbox"


def read_gamepads() -> PadState | None:
    """The controller that is being used, else the first one, else None. Asking each frame is what hot-plugs them."""
    states = [_read(pad) for pad in InputDeviceManager.get_global_ptr().get_devices(_GAMEPAD)]
    return max(states, key=lambda state: len(state.held) + abs(complex(*state.stick)), default=None)


def _read(pad: Any) -> PadState:
    pad.poll()
    stick = (pad.find_axis(InputDevice.Axis.left_x).value, -pad.find_axis(InputDevice.Axis.left_y).value)
    held = tuple(name for name, button in _BUTTONS.items() if pad.find_button(button).pressed)
    return PadState(stick, held, _FAMILY_OF_VENDOR.get(pad.vendor_id, "xbox"))
