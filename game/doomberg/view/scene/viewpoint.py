"""How much of the stage is in view: zooming up to double size, and panning."""

from game.doomberg.view.scene.theatre import OPENING, WORLD_X, WORLD_Y
from game.stage.easing import approach, clamp
from game.stage.geometry import Point

MOST_ZOOM, ZOOM_STEP = 2.0, 0.5
_GLIDE_PER_S, _SETTLED = 14.0, 0.002
_EDGE_PX, _EDGE_PAN_PX_S = 36.0, 520.0


class Viewpoint:
    """A point of the unzoomed page is shown at that point times `zoom`, plus `shift`."""

    def __init__(self) -> None:
        self.zoom = 1.0
        self.shift: Point = (0.0, 0.0)
        self.wanted_zoom = 1.0
        self._wanted_shift: Point = (0.0, 0.0)

    def to_world(self, x: float, y: float) -> Point:
        return (x - self.shift[0]) / self.zoom - WORLD_X, (y - self.shift[1]) / self.zoom - WORLD_Y

    def to_page(self, x: float, y: float) -> Point:
        return (x + WORLD_X) * self.zoom + self.shift[0], (y + WORLD_Y) * self.zoom + self.shift[1]

    def step_zoom(self, steps: int, about: Point) -> None:
        """What is at the page's point `about` stays there."""
        zoom = clamp(self.wanted_zoom + steps * ZOOM_STEP, 1, MOST_ZOOM)
        growth, (dx, dy) = zoom / self.wanted_zoom, self._wanted_shift
        self.wanted_zoom = zoom
        self._aim(about[0] - (about[0] - dx) * growth, about[1] - (about[1] - dy) * growth)

    def pan(self, dx: float, dy: float) -> None:
        """At once, by page pixels."""
        self._aim(self._wanted_shift[0] + dx, self._wanted_shift[1] + dy)
        if self.zoom == self.wanted_zoom:
            self.shift = self._wanted_shift

    def pan_at_edge(self, x: float, y: float, dt: float) -> None:
        """Follows a drag that has reached the edge of the opening."""
        inner, step = OPENING.grown(-_EDGE_PX), _EDGE_PAN_PX_S * dt
        self.pan(step * ((x < inner.left) - (x > inner.right)), step * ((y < inner.top) - (y > inner.bottom)))

    def show_all(self) -> None:
        self.wanted_zoom, self._wanted_shift = 1.0, (0.0, 0.0)

    def glide(self, dt: float, *, whole_stage: bool, at_once: bool) -> None:
        """A run shows the `whole_stage`, and editing then goes on where it was."""
        zoom, (dx, dy) = (1.0, (0.0, 0.0)) if whole_stage else (self.wanted_zoom, self._wanted_shift)
        if at_once or abs(zoom - self.zoom) < _SETTLED:
            self.zoom, self.shift = zoom, (dx, dy)
        else:
            self.zoom = approach(self.zoom, zoom, _GLIDE_PER_S, dt)
            self.shift = approach(self.shift[0], dx, _GLIDE_PER_S, dt), approach(self.shift[1], dy, _GLIDE_PER_S, dt)

    def _aim(self, dx: float, dy: float) -> None:
        spare = 1 - self.wanted_zoom
        self._wanted_shift = (
            clamp(dx, OPENING.right * spare, OPENING.left * spare),
            clamp(dy, OPENING.bottom * spare, OPENING.top * spare),
        )
