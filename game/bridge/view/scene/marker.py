"""The marker in the player's hand, its ink gauge, and the edges that it cannot cross."""

import math

from game.bridge.sim.sketch import Sketch
from game.bridge.sim.world import World
from game.bridge.view.scene.outfits import PLAIN_PEN, PenLook
from game.core.words import gettext
from game.stage.colours import CARD, GREEN, INK, PENCIL, RED, faded
from game.stage.easing import approach, clamp
from game.stage.geometry import PAGE, Point, Rect
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import Style

_SLANT = math.radians(-52)
_GAUGE_FROM = 0.4  # of the ink used: an ordinary bridge never shows it
_GAUGE_PX = 64
_EDGE_SHOWS_WITHIN_PX = 30


class Marker(Canvas):
    def __init__(self, parent: Layer) -> None:
        super().__init__(parent)
        self.speed = 0.0
        """Of the nib over the paper, in pixels a second."""
        self._at: Point = PAGE.centre
        self._lift, self._sway, self._presence = 1.0, 0.0, 0.0

    def advance(self, dt: float, sketch: Sketch, hovering_at: Point | None, pen: PenLook) -> None:
        at = sketch.tip or hovering_at
        self._presence = 1.0 if sketch.tip else approach(self._presence, at is not None, 16, dt)
        at = at or self._at
        if dt:
            self.speed = approach(self.speed, math.dist(at, self._at) / dt if sketch.tip else 0, 20, dt)
            self._sway = approach(self._sway, clamp((at[0] - self._at[0]) / dt / 3000, -0.3, 0.3), 10, dt)
        self._lift = 0.0 if sketch.tip else approach(self._lift, 1, 14, dt)
        self._at = x, y = at
        self.visible = self._presence > 0.02
        self.fade(self._presence)
        self.clear()
        angle, lift = _SLANT + self._sway * self.context.motion - 0.06 * self._lift, self._lift
        self.sprite("bridge/marker-shadow", x + 7 * lift, y + 6 * lift, angle=angle)
        self.sprite("bridge/marker", x, y, angle=angle, scale=1 + 0.04 * lift)
        if pen is not PLAIN_PEN:
            self.sprite("bridge-marks/marker-colour", x, y, angle=angle, scale=1 + 0.04 * lift, tint=pen.colours[0])
        used = sketch.length / sketch.marker.ink_limit
        if sketch.laying and used > _GAUGE_FROM:
            self._paint_gauge(clamp(x - 50, 70, PAGE.right), y - 34, 0 if sketch.dry else 1 - used)

    def _paint_gauge(self, x: float, y: float, left: float) -> None:
        self.card(x, y, _GAUGE_PX + 8, 20, CARD, line=2.5, ink=INK if left else RED, lip=0, shadow=3)
        if width := _GAUGE_PX * left:
            self.patch(
                x - (_GAUGE_PX - width) / 2, y, width, 11, GREEN if left > 0.15 else RED, radius=min(5, width / 2)
            )
        self.text(gettext("ink") if left else gettext("empty!"), x, y - 24, Style(21, INK if left else RED, weight=0.4))


class AreaEdges(Canvas):
    """While the marker is down, pencil shows where it lays no ink."""

    def __init__(self, parent: Layer) -> None:
        super().__init__(parent)
        self._edges = Canvas(self)
        self._area: Rect | None = None
        self._opacity = 0.0

    def advance(self, dt: float, sketch: Sketch, world: World, area: Rect) -> None:
        if area != self._area:
            self._area = area
            self._paint(Rect(0, area.top, area.left, world.ground_y - 18), area.bottom)
        self._opacity = approach(self._opacity, sketch.tip is not None, 9, dt)
        self.visible = self._opacity > 0.02
        self.fade(self._opacity)
        if sketch.tip:
            self._edges.visible = min(sketch.tip[1] - area.top, area.bottom - sketch.tip[1]) < _EDGE_SHOWS_WITHIN_PX

    def _paint(self, zone: Rect, bottom: float) -> None:
        self.clear()
        self._edges.clear()
        lean = 0.8
        for x in range(int(zone.left - zone.height * lean), int(zone.right), 26):
            low, high = max(0, (zone.left - x) / lean), min(zone.height, (zone.right - x) / lean)
            line = [(x + rise * lean, zone.bottom - rise) for rise in (low, high)]
            self.stroke(line, 1.3, faded(PENCIL, 0.24), grain=0.7)
        self.stroke(zone.corners[1:3], 1.8, faded(PENCIL, 0.5), dash=(9, 8), grain=0.6)
        for y in (zone.top, bottom):
            edge = [(zone.right, y), (PAGE.right, y)]
            self._edges.stroke(edge, 6, faded(CARD, 0.7), wobble=0)  # or it would be lost against the ground
            self._edges.stroke(edge, 2.4, PENCIL, dash=(9, 8))
