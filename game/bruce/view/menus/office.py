"""The office beside Bruce's basement, and its heckler, as the interludes' jokes can pose him."""

import math
from dataclasses import dataclass

from game.bruce.view.menus.basement import BOOTS_Y, FLOOR_Y, paint_basement
from game.bruce.view.palette import DEEP, FOAM
from game.stage.colours import INK, WHITE, faded
from game.stage.easing import wave
from game.stage.geometry import Point, Points, Rect, arc, placed
from game.stage.render.canvas import Canvas

CHAIR_X, BRUCE_X, PARTITION_X = 300, 920, 620
NOZZLE = (566, 400)
SCALE = 1.4
EYES_Y, CROWN_Y, SEAT_Y, _MOUTH_Y = -216, -260, -92, -181
"""Above the chair's castors, in the pixels of its sprite."""


@dataclass(frozen=True)
class Heckler:
    x: float = CHAIR_X
    y: float = BOOTS_Y
    angle: float = 0
    turns: float = 0
    look: str = "heckler-startled"
    gape: float = 9
    on_chair: bool = True

    @property
    def facing(self) -> float:
        """From 1, towards the player, to -1."""
        return math.cos(math.tau * self.turns)

    def at(self, x: float, y: float) -> Point:
        """Where a point of his sprite is on the page."""
        return placed([(x, y)], self.x, self.y, self.angle, SCALE)[0]

    def draw(self, canvas: Canvas) -> None:
        wide = SCALE * (0.45 + 0.55 * abs(self.facing))
        look = "heckler-behind" if self.facing < -0.2 else self.look
        if self.on_chair:
            draw_chair(canvas, self.x, self.y, self.angle)
        sheet = "bruce-office" if look in ("heckler-startled", "heckler-dangling") else "bruce-report"
        canvas.sprite(f"{sheet}/{look}", self.x, self.y, angle=self.angle, scale=wide, scale_y=SCALE)
        if look != "heckler-behind":
            canvas.shape(arc(*self.at(4 * wide / SCALE, _MOUTH_Y), 11 * wide, self.gape), "#6b1f3a", 3.4)

    def wear(self, canvas: Canvas, sprite: str, x: float, y: float, scale: float = 1, angle: float = 0) -> None:
        canvas.sprite(sprite, *self.at(x, y), scale=SCALE * scale, angle=self.angle + angle)


def draw_chair(canvas: Canvas, x: float, y: float, angle: float = 0) -> None:
    canvas.patch(x, BOOTS_Y + 6, 230 / (1 + (BOOTS_Y - y) / 300), 22, faded(INK, 0.18), radius=11)
    canvas.sprite("bruce-report/chair", x, y, angle=angle, scale=SCALE)


def draw_jet(canvas: Canvas, path: Points, width: float, time_s: float) -> None:
    for wide, colour in ((width + 7, DEEP), (width, "#55c3f5")):
        canvas.stroke(path, wide, colour, wobble=1.5, boil=True)
    canvas.stroke(path, width / 4, FOAM, dash=(26, 30), dash_shift=-500 * time_s)
    x, y = path[-1]
    for puff in (-1, 1, 0):
        size = 1.7 + 0.3 * wave(time_s, 0.36, 2 * puff) * canvas.context.motion
        canvas.sprite("ui/puff", x + width * puff, y + 6 * puff, scale=size * (0.6 + width / 58), angle=puff)


def paint_office(canvas: Canvas, area: Rect) -> None:
    paint_basement(canvas, area, BRUCE_X, wet=True)
    left, top, _, bottom = area.grown(10)
    canvas.fill(Rect(left, top, PARTITION_X, FLOOR_Y).corners, "#cfd3dc", to="#b9bfce")
    canvas.shape(Rect(left, FLOOR_Y, PARTITION_X, bottom).corners, "#9298ae", 2, "#767c96")
    pale = "#858ba3"
    canvas.card(96, 330, 140, 120, "#eceef2", radius=4, line=2.5, ink=pale, angle=-0.03, lip=0, shadow=3)
    canvas.stroke([(44, 300), (74, 326), (94, 312), (120, 350), (146, 366)], 4, "#c98585")
    canvas.card(505, 278, 76, 76, "#eceef2", radius=38, line=2.5, ink=pale, lip=0, shadow=3)
    canvas.stroke([(505, 252), (505, 278), (486, 284)], 3.5, pale)
    canvas.card(500, 556, 112, 150, "#a9b0c2", radius=5, line=2.5, ink=pale, lip=0, shadow=4)
    for y in (520, 590):
        canvas.card(500, y, 94, 58, "#bcc2d1", radius=4, line=2, ink=pale, lip=0, shadow=0)
        canvas.patch(500, y - 8, 32, 6, pale, radius=3)
    for sheet in range(4):
        canvas.card(498 + sheet % 2 * 7, 476 - 8 * sheet, 76, 8, WHITE, radius=1, line=1.6, ink=pale, lip=0, shadow=0)
    for width, colour, shift in ((54, INK, 0), (46, "#ad6a4e", 0), (34, "#d0824f", -5), (6, "#eccaa5", -13)):
        canvas.stroke([(PARTITION_X + shift, top), (PARTITION_X + shift, bottom)], width, colour)
    canvas.card(NOZZLE[0] + 22, NOZZLE[1], 40, 32, "#d0824f", radius=3, shadow=0)
    for x, y, width, height in ((*NOZZLE, 16, 46), *((PARTITION_X, y, 68, 20) for y in (110, 356, 444, 660))):
        canvas.card(x, y, width, height, "#efbe55", radius=5, shadow=0)
