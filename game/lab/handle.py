"""What the lab's sliders, pickers and wipe have in common: they follow a drag."""

from game.stage.geometry import Rect
from game.stage.input.events import Phase, Pointer
from game.stage.render.layer import Layer
from game.stage.widgets.widget import Widget


class Handle(Widget):
    """It keeps hold of the pointer itself, because scrubbing back opens a new screen, which ends the router's drag."""

    def __init__(self, parent: Layer, area: Rect, name: str) -> None:
        super().__init__(parent, area, name=name)
        self.held = False
        self._painted: object = None

    def drag_to(self, x: float, y: float) -> None:
        raise NotImplementedError

    def looks(self) -> object:
        """Whatever `paint` depends on."""
        raise NotImplementedError

    def paint(self) -> None:
        raise NotImplementedError

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.phase is Phase.PRESS:
            self.held = True
            self.context.mixer.play("ui/type")
        self._follow()

    def animate(self, dt: float) -> None:
        self._follow()
        if (looks := (self.looks(), self.held or self.hovered)) != self._painted:
            self._painted = looks
            self.clear()
            self.paint()

    def knob(self, x: float, y: float, colour: str, radius: float = 8) -> None:
        self.disc(x, y, radius + 1.5 * (self.held or self.hovered), colour, line=2.4)

    def _follow(self) -> None:
        if self.held:
            self.drag_to(*self.from_page(*self.context.input.pointer))
            self.held = self.context.input.down
