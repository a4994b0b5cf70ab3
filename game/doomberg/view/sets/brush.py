"""Draws a piece of furniture in its own coordinates, wherever and however large it is shown."""

from dataclasses import dataclass

from game.stage.colours import INK, darker, faded, lighter, mix, rgba
from game.stage.geometry import OBLIQUE, Points, Rect, placed
from game.stage.render.canvas import Canvas

_SMALLEST_DETAIL = 0.3
"""Below this scale, bricks and knobs would be only noise."""


@dataclass(frozen=True)
class Brush:
    canvas: Canvas
    x: float
    y: float
    angle: float = 0
    scale: float = 1
    opacity: float = 1
    tint: str = "#00000000"

    @property
    def detailed(self) -> bool:
        return self.scale >= _SMALLEST_DETAIL

    def solid(self, area: Rect, colour: str, depth: float = 14) -> None:
        """A box whose top and right side recede."""
        front = placed(area.corners, self.x, self.y, self.angle, self.scale)
        dx, dy = (way * depth * self.scale for way in OBLIQUE)
        faces = []
        for (x0, y0), (x1, y1) in zip(front, [*front[1:], front[0]], strict=True):
            if (y1 - y0) * dx - (x1 - x0) * dy > 0:
                shade = lighter(colour) if abs(x1 - x0) > abs(y1 - y0) else darker(colour)
                faces.append(([(x0, y0), (x0 + dx, y0 + dy), (x1 + dx, y1 + dy), (x1, y1)], shade))
        faces.append((front, colour))
        for face, shade in faces:
            self.canvas.fill(face, self._coat(shade))
        for face, _ in faces:
            self.canvas.stroke(face, self._ink(2.2), self._coat(INK), closed=True, wobble=0.4)

    def panel(self, area: Rect, colour: str, *, radius: float = 4, line: float = 1.4, ink: str = "") -> None:
        if area.width > 2 and area.height > 2:
            ((x, y),) = placed([area.centre], self.x, self.y, self.angle, self.scale)
            self.canvas.card(
                x,
                y,
                area.width * self.scale,
                area.height * self.scale,
                self._coat(colour),
                radius=min(radius, area.width / 2, area.height / 2) * self.scale,
                line=self._ink(line),
                ink=self._coat(ink or darker(colour, 0.55)),
                angle=self.angle,
                lip=0,
                shadow=0,
                wobble=0.3,
            )

    def dot(self, x: float, y: float, radius: float, colour: str, *, line: float = 0, ink: str = "") -> None:
        self.panel(Rect.around(x, y, 2 * radius, 2 * radius), colour, radius=radius, line=line, ink=ink)

    def glow(self, x: float, y: float, radius: float, colour: str) -> None:
        ((x, y),) = placed([(x, y)], self.x, self.y, self.angle, self.scale)
        self.canvas.disc(x, y, radius * self.scale, self._coat(colour), blur=radius * self.scale)

    def shape(self, outline: Points, colour: str, line: float = 1.6) -> None:
        points = placed(outline, self.x, self.y, self.angle, self.scale)
        self.canvas.fill(points, self._coat(colour))
        if line:
            self.canvas.stroke(points, self._ink(line), self._coat(INK), closed=True, wobble=0.3)

    def line(self, points: Points, width: float, colour: str) -> None:
        points = placed(points, self.x, self.y, self.angle, self.scale)
        self.canvas.stroke(points, width * self.scale, self._coat(colour), wobble=0.3)

    def sprite(self, name: str, x: float, y: float, scale: float = 1) -> None:
        ((x, y),) = placed([(x, y)], self.x, self.y, self.angle, self.scale)
        self.canvas.sprite(name, x, y, angle=self.angle, scale=scale * self.scale, tint=faded("#ffffff", self.opacity))

    def _ink(self, width: float) -> float:
        return width * max(self.scale, 0.45)

    def _coat(self, colour: str) -> str:
        if self.opacity == 1 and not rgba(self.tint)[3]:
            return colour
        return faded(mix(colour, self.tint, rgba(self.tint)[3]), rgba(colour)[3] * self.opacity)
