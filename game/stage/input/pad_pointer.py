"""One pad as a pointer: the stick glides it, the d-pad hops between targets, and A presses."""

from collections.abc import Callable, Sequence

from game.stage.colours import WHITE
from game.stage.easing import approach, clamp
from game.stage.geometry import Point
from game.stage.input.events import Key, Phase, Pointer
from game.stage.input.gamepad import Gamepad
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.widgets.pad_glyphs import draw_glyph

_DEAD_ZONE = 0.2
_TOP_SPEED_PX_S = 900
_DRAWING_SPEED_PX_S = 520
_SNAP_REACH_PX = 44
_HOPS = {"left": -1 + 0j, "right": 1 + 0j, "up": -1j, "down": 1j}
_POINTER_BUTTONS = ("a", "x")
_REPEATING_BUTTONS = (*_HOPS, "lb", "rb")
_REPEAT_AFTER_S, _REPEAT_EVERY_S = 0.45, 0.12


class PadPointer(Canvas):
    """It draws its own hand, which shows from when the pad is touched until its player takes the mouse."""

    def __init__(self, parent: Layer, pad: Gamepad, targets: Callable[[], Sequence[Point]]) -> None:
        super().__init__(parent)
        self.pad, self._targets = pad, targets
        self._input = self.context.input
        self.colour = WHITE
        self.visible = False
        self._at = self._hand = complex(*self._input.pointer)
        self._gliding = False
        self._held: dict[str, float] = {}
        """Each button that is down, and the seconds until it repeats."""

    @property
    def at(self) -> Point:
        return self._at.real, self._at.imag

    @property
    def who(self) -> int:
        return self._input.who(self.pad.device)

    def push(self, button: str, down: bool) -> None:
        if down:
            self._wake()
            self._held[button] = _REPEAT_AFTER_S
            self._press(button, repeat=False)
        elif self._held.pop(button, None) is not None and button in _POINTER_BUTTONS:
            self._send(Phase.RELEASE, secondary=button == "x")

    def follow(self, dt: float) -> bool:
        """Moves with the stick, and repeats what is held. Whether the stick is pushed."""
        push = complex(*self.pad.stick)
        if tilt := clamp((abs(push) - _DEAD_ZONE) / (1 - _DEAD_ZONE)):
            self._wake()
            speed = _DRAWING_SPEED_PX_S if self.pressing else _TOP_SPEED_PX_S
            self._move(self._at + push / abs(push) * tilt**2 * speed * dt)
        elif self._gliding:
            self._snap()
        self._gliding = bool(tilt)
        for button in self._held.keys() & _REPEATING_BUTTONS:
            self._held[button] -= dt
            if self._held[button] <= 0:
                self._held[button] = _REPEAT_EVERY_S
                self._press(button, repeat=True)
        return self._gliding

    def let_go(self) -> None:
        """The pad is gone, or is no longer listened to."""
        for button in self._held.keys() & _POINTER_BUTTONS:
            self._send(Phase.RELEASE, secondary=button == "x", cancelled=True)
        self._held.clear()
        self._gliding = False

    def animate(self, dt: float) -> None:
        if self.cleared_for(self.colour):
            self.sprite("ui/hand", 0, 0, tint=self.colour)
            draw_glyph(self, self.pad.family, "a", 42, 38)
        self._hand += (self._at - self._hand) * approach(0, 1, 35, dt)
        self.place(self._hand.real, self._hand.imag, scale=self.context.ui_scale * (0.9 if self.pressing else 1))

    @property
    def pressing(self) -> bool:
        return any(button in self._held for button in _POINTER_BUTTONS)

    def _wake(self) -> None:
        if not self.visible:
            self.visible = True
            self._at = self._hand = complex(*self._input.pointer)

    def _press(self, button: str, *, repeat: bool) -> None:
        if button in _POINTER_BUTTONS:
            self._send(Phase.PRESS, secondary=button == "x")
        elif button in _HOPS:
            self._hop(_HOPS[button])
        else:
            self._input.send(Key(f"pad-{button}", repeat, self.pad.device))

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
        self._send(Phase.MOVE)

    def _send(self, phase: Phase, *, secondary: bool = False, cancelled: bool = False) -> None:
        self._input.send(Pointer(phase, *self.at, secondary, self.who, self.pad.device, cancelled))
