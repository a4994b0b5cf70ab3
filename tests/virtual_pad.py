"""A pad that SDL fakes, so that tests go through its own mappings, events and rumble. See the `plug` fixture."""

import warnings

with warnings.catch_warnings():
    warnings.simplefilter("ignore")  # it announces where it found SDL
    import sdl2
    from sdl2.joystick import CFUNC_Rumble

FRAME_S = 1 / 30
MODELS = {"playstation": (0x054C, 0x0CE6), "xbox": (0x045E, 0x028E), "nintendo": (0x057E, 0x2009)}
"""A DualSense, an Xbox 360 pad and a Switch Pro Controller, by vendor and product."""
BUTTONS = {
    "a": sdl2.SDL_CONTROLLER_BUTTON_A,
    "b": sdl2.SDL_CONTROLLER_BUTTON_B,
    "x": sdl2.SDL_CONTROLLER_BUTTON_X,
    "y": sdl2.SDL_CONTROLLER_BUTTON_Y,
    "select": sdl2.SDL_CONTROLLER_BUTTON_BACK,
    "start": sdl2.SDL_CONTROLLER_BUTTON_START,
    "lb": sdl2.SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
    "rb": sdl2.SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
    "up": sdl2.SDL_CONTROLLER_BUTTON_DPAD_UP,
    "down": sdl2.SDL_CONTROLLER_BUTTON_DPAD_DOWN,
    "left": sdl2.SDL_CONTROLLER_BUTTON_DPAD_LEFT,
    "right": sdl2.SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
}
TRIGGERS = {"lt": sdl2.SDL_CONTROLLER_AXIS_TRIGGERLEFT, "rt": sdl2.SDL_CONTROLLER_AXIS_TRIGGERRIGHT}
_FULL = 32767


class VirtualPad:
    """It works in this process, on an offscreen stage or on one with a window."""

    def __init__(self, stage, family="playstation"):
        self.stage = stage
        self.rumbles = []
        """The strength, from 0 to 1, of each rumble that reached it."""
        stage.pads.open()
        self._on_rumble = CFUNC_Rumble(lambda _, low, high: (low and self.rumbles.append(low / 65535)) or 0)
        description = sdl2.SDL_VirtualJoystickDesc(
            version=sdl2.SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
            type=sdl2.SDL_JOYSTICK_TYPE_GAMECONTROLLER,
            naxes=sdl2.SDL_CONTROLLER_AXIS_MAX,
            nbuttons=max(BUTTONS.values()) + 1,
            vendor_id=MODELS[family][0],
            product_id=MODELS[family][1],
            Rumble=self._on_rumble,
        )
        self._joystick = sdl2.SDL_JoystickOpen(sdl2.SDL_JoystickAttachVirtualEx(description))
        self._instance = sdl2.SDL_JoystickInstanceID(self._joystick)
        self.device = self._instance + 1
        self.hold()

    @property
    def hand(self):
        return self.stage.pads.pointers[self.device]

    @property
    def pointer(self):
        return self.hand.at if self.hand.visible else self.stage.input.pointer

    def unplug(self):
        if self._joystick:
            ids = [sdl2.SDL_JoystickGetDeviceInstanceID(index) for index in range(sdl2.SDL_NumJoysticks())]
            sdl2.SDL_JoystickDetachVirtual(ids.index(self._instance))
            sdl2.SDL_JoystickClose(self._joystick)
            self._joystick = None
            self.stage.skip(FRAME_S)

    def set(self, *buttons, stick=(0, 0)):
        """Holds these buttons and no others, without running a frame."""
        for name, button in BUTTONS.items():
            sdl2.SDL_JoystickSetVirtualButton(self._joystick, button, name in buttons)
        for name, axis in TRIGGERS.items():
            sdl2.SDL_JoystickSetVirtualAxis(self._joystick, axis, _FULL if name in buttons else -_FULL - 1)
        for axis, push in enumerate(stick):
            sdl2.SDL_JoystickSetVirtualAxis(self._joystick, axis, round(push * _FULL))

    def hold(self, *buttons, stick=(0, 0)):
        self.set(*buttons, stick=stick)
        self.stage.skip(FRAME_S)

    def click(self, button):
        self.hold(button)
        self.hold()

    def steer(self, x, y, *holding, within=6):
        for _ in range(300):
            gap = complex(x, y) - complex(*self.pointer)
            if abs(gap) < within:
                return self.hold(*holding)
            push = gap / abs(gap) * min(1, 0.3 + abs(gap) / 60)
            self.hold(*holding, stick=(push.real, push.imag))
        raise AssertionError(f"the stick never got to {x}, {y}")

    def tap(self, x, y):
        self.steer(x, y)
        self.click("a")

    def press(self, name):
        """Steers to a named button, once it has arrived, and presses it."""
        self.stage.skip(0.6)
        button = next(widget for widget in self.stage.router.widgets() if widget.name == name)
        self.tap(*button.to_page(*button.area.centre))
