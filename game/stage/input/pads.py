"""Every pad that is plugged in, each with a pointer of its own."""

from collections.abc import Callable, Sequence

from game.stage.colours import WHITE
from game.stage.easing import clamp
from game.stage.geometry import Point
from game.stage.input import sdl
from game.stage.input.events import MOUSE
from game.stage.input.gamepad import Gamepads, Plugged
from game.stage.input.pad_pointer import PadPointer
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

STRONGEST_RUMBLE = 0.5
"""Of what the motors can do. The hands on them may be five years old."""
_LONGEST_RUMBLE_S = 0.6


class Pads(Canvas):
    def __init__(
        self,
        parent: Layer,
        targets: Callable[[], Sequence[Point]],
        on_plug: Callable[[PadPointer, bool], object],
        *,
        order: int,
    ) -> None:
        super().__init__(parent, order=order)
        self.pointers: dict[int, PadPointer] = {}
        """By device number, in the order in which they were plugged in."""
        self._targets, self._on_plug = targets, on_plug
        self._gamepads: Gamepads | None = None
        self._colours: dict[int, str] = {}
        self._last_used: PadPointer | None = None
        self._may_rumble = True
        self._rumbles: dict[int, tuple[float, float]] = {}
        """By device, the strength of the rumble under way and the seconds that are left of it."""

    def open(self) -> None:
        """Starts SDL, which can take a moment."""
        if not self._gamepads:
            library = sdl.with_pads()
            self._gamepads = Gamepads(library) if library else None
            self.context.trace("pads", sdl=bool(library))

    @property
    def family_in_use(self) -> str:
        """Whose marks prompts should show: `xbox`, `playstation` or `nintendo`, or "" while no pad is in use."""
        return self._last_used.pad.family if self._last_used and self._last_used.visible else ""

    @property
    def family(self) -> str:
        """That of the pad in use, else of any that is plugged in, else `xbox`."""
        return self.family_in_use or next((pointer.pad.family for pointer in self.pointers.values()), "xbox")

    @property
    def replace_mouse(self) -> bool:
        """Whether the mouse's player is pointing with a pad."""
        who = self.context.input.who(MOUSE)
        return any(pointer.visible and pointer.who == who for pointer in self.pointers.values())

    def colour_hands(self, colours: dict[int, str]) -> None:
        """Tints each player's hand, for as long as a second player has a seat."""
        self._colours = colours

    def allow_rumble(self, allowed: bool) -> None:
        self._may_rumble = allowed

    def rumble(self, strength: float, seconds: float = 0.15, who: int | None = None) -> None:
        """Shakes the pads in use, or one player's. Strength runs from 0 to 1, and a weak one never cuts a strong."""
        for device, pointer in self.pointers.items():
            under_way, left_s = self._rumbles.get(device, (0.0, 0.0))
            wanted = self._may_rumble and pointer.visible and who in (None, pointer.who)
            if wanted and (strength >= under_way or left_s <= 0):
                self._rumbles[device] = (strength, min(seconds, _LONGEST_RUMBLE_S))
                pointer.pad.rumble(STRONGEST_RUMBLE * clamp(strength), min(seconds, _LONGEST_RUMBLE_S))

    def mouse_used(self) -> None:
        """The hands of that player's pads make way."""
        who = self.context.input.who(MOUSE)
        for pointer in self.pointers.values():
            if pointer.who == who and not pointer.pressing:
                pointer.visible = False

    def poll(self, dt: float, *, listening: bool) -> None:
        """While the game is not `listening`, pads come and go but do nothing."""
        for change in self._gamepads.changes() if self._gamepads else ():
            if isinstance(change, Plugged):
                self._plug(change)
            elif listening:
                self._last_used = self.pointers[change.pad.device]
                self._last_used.push(change.button, change.down)
        for pointer in self.pointers.values():
            pointer.colour = self._colours.get(pointer.who, WHITE) if self.context.input.shared else WHITE
            if not listening:
                pointer.let_go()
            elif pointer.follow(dt):
                self._last_used = pointer
        self._rumbles = {device: (power, left - dt) for device, (power, left) in self._rumbles.items() if left > 0}

    def _plug(self, change: Plugged) -> None:
        if change.plugged:
            self.pointers[change.pad.device] = pointer = PadPointer(self, change.pad, self._targets)
            self._on_plug(pointer, True)
        else:
            pointer = self.pointers.pop(change.pad.device)
            pointer.let_go()
            self._on_plug(pointer, False)
            pointer.remove()
