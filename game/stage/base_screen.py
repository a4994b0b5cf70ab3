"""What the stage asks of the screen in view."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from game.stage.geometry import Point, Rect
from game.stage.input.events import Pointer
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer


class BaseScreen:
    """It draws nothing and ignores input. A real screen derives from `Screen`, which also knows its stage."""

    keys: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """This screen's named actions, each with its default keys. `back` and `confirm` are every screen's."""
    key_labels: ClassVar[Mapping[str, str]] = {}
    """What the controls page calls each of those actions, marked with `N_`."""

    def __init__(self, scene: Layer) -> None:
        self.root = Canvas(scene)
        self.pace = 1.0
        """Ticks run for each tick of real time: 0 holds the simulation, 0.25 is slow motion."""

    def tick(self) -> None:
        """Advances the simulation by one tick, and turns its events into effects."""

    def present(self, dt: float, blend: float) -> None:
        """Draws a frame, `blend` of the way from the previous snapshot to the current one. Not called while paused."""

    def layout(self, bounds: Rect) -> None:
        """The window now shows `bounds`. Also called before the first frame."""

    def on_pointer(self, pointer: Pointer) -> None:
        """Presses that no widget took, the drags that follow them, and hovering. Every press gets its release."""

    def is_dragging(self, press: Pointer) -> bool:
        """Whether a press that is still held has hold of something. If so, a second button only helps to hold it."""
        return not press.secondary

    def on_player_left(self, who: int) -> None:
        """The pad of a player who had joined was unplugged."""

    def on_action(self, action: str) -> bool:
        """Whether it took an action that no widget did."""
        return False

    def targets(self) -> Sequence[Point]:
        """Places in the scene, besides its buttons, that a controller's pointer snaps to."""
        return ()

    def reload(self) -> None:
        """A model, sprite or sound was edited: draw again whatever is drawn only once."""

    def close(self) -> None:
        """The player is leaving or the program is ending: keep their work."""
