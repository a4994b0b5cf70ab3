"""A controller as a pointer: the stick glides it, the d-pad hops between targets, and A presses."""

from collections.abc import Callable, Sequence

from game.stage.easing import approach, clamp
from game.stage.geometry import Point
from game.stage.input.devices import Input
from game.stage.input.events import Key, Phase, Pointer
from game.stage.input.gamepad import PadState, read_gamepads
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.widgets.pad_glyphs import draw_glyph

_DEAD_ZONE = 0.2
_TOP_SPEED_PX_S = 900
_DRAWING_SPEED_PX_S = 520
_SNAP_REACH_PX = 44
_HOPS = {"left": -1 + 0j, "right": 1 + 0j, "up": -1j, "down": 1j}
_POINTER_BUTTONS = ("a", "x")


class Controller(Canvas):
    """It draws its own hand while it is the device in use."""

    def __init__(self, parent: Layer, source: Input, targets: Callable[[], Sequence[Point]], *, order: int) -> None:
        super().__init__(parent, order=order)
        self.read: Callable[[], PadState | None] = read_gamepads
        """Python cannot fake a device, so tests put a function of their own here."""
        self.on_plug: Callable[[bool], object] = lambda plugged: None
        self.on_use: Callable[[bool], object] = lambda in_use: None
        self.state: PadState | None = None
        self.visible = False
        self._input, self._targets = source, targets
        self._at = self._hand = complex(*source.pointer)
        self._gliding = False

    @property
    def in_use(self) -> bool:
        return self.visible

    def poll(self, dt: float) -> None:
        before, now = self.state, self.read()
        self.state = now
        if self.in_use and self._input.pointer != (self._at.real, self._at.imag):
            self._set_in_use(False)  # the mouse has moved the pointer
        if before or now:
            self._follow(before or PadState(), now or PadState(), dt)
        if (before is None) != (now is None):
            self.on_plug(now is not None)
            self._set_in_use(self.in_use and now is not None)

    def animate(self, dt: float) -> None:
        self._hand += (self._at - self._hand) * approach(0, 1, 35, dt)
        self.place(self._hand.real, self._hand.imag, scale=self.context.ui_scale * (0.9 if self._input.down else 1))

    def _follow(self, before: PadState, now: PadState, dt: float) -> None:
        push = complex(*now.stick)
        tilt = clamp((abs(push) - _DEAD_ZONE) / (1 - _DEAD_ZONE))
        if (tilt or now.held) and not self.in_use:
            self._at = self._hand = complex(*self._input.pointer)
            self.clear()
            self.sprite("ui/hand", 0, 0)
            draw_glyph(self, now.family, "a", 42, 38)
            self._set_in_use(True)
        if tilt:
            speed = _DRAWING_SPEED_PX_S if self._input.down else _TOP_SPEED_PX_S
            self._move(self._at + push / abs(push) * tilt**2 * speed * dt)
        elif self._gliding:
            self._snap()
        self._gliding = bool(tilt)
        for button in before.held:
            if button not in now.held and button in _POINTER_BUTTONS:
                self._input.send(Pointer(Phase.RELEASE, self._at.real, self._at.imag, button == "x"))
        for button in now.held:
            if button not in before.held:
                self._press(button)

    def _press(self, button: str) -> None:
        if button in _POINTER_BUTTONS:
            self._input.send(Pointer(Phase.PRESS, self._at.real, self._at.imag, button == "x"))
        elif button in _HOPS:
            self._hop(_HOPS[button])
        else:
            self._input.send(Key(f"pad-{button}"))

    def _hop(self, direction: complex) -> None:
        """To the nearest target that way, where being off to one side counts threefold."""
        ahead = [offset for target in self._targets() if (offset := (complex(*target) - self._at) / direction).real > 8]
        if ahead:
            self._move(self._at + direction * min(ahead, key=lambda offset: offset.real + 3 * abs(offset.imag)))
            self.context.mixer.play("ui/hover")

    def _snap(self) -> None:
        near = [at for target in self._targets() if abs((at := complex(*target)) - self._at) < _SNAP_REACH_PX]
        if near:
            self._move(min(near, key=lambda at: abs(at - self._at)))

    def _move(self, to: complex) -> None:
        left, top, right, bottom = self.context.bounds
        self._at = complex(clamp(to.real, left, right), clamp(to.imag, top, bottom))
        self._input.send(Pointer(Phase.MOVE, self._at.real, self._at.imag))

    def _set_in_use(self, in_use: bool) -> None:
        if in_use != self.visible:
            self.visible = in_use
            self.on_use(in_use)
