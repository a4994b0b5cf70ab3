"""The card that shows what a part does, in one picture and one line, over its button or beside it on the stage."""

import math

from game.core.words import gettext
from game.doomberg.play.editor.line_paths import drooped
from game.doomberg.sim.design import Kind, Part, SetName
from game.doomberg.sim.parts import PARTS
from game.doomberg.view.looks import LOOKS, lines
from game.doomberg.view.looks.look import Card, Toy
from game.doomberg.view.scene import part_drawing
from game.doomberg.view.scene.theatre import APRON_Y
from game.stage.colours import CARD, DARK_GREEN, KRAFT
from game.stage.easing import clamp, overshoot
from game.stage.geometry import PAGE, spline
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import SHOUT, Style, wrapped

_WIDTH, _PICTURE_PX, _WAIT_S, _RISE_S = 312, 140, 0.35, 0.2
_TITLE, _CAPTION = Style(23, font=SHOUT, weight=0.5), Style(19, weight=0.2)
_JUST_NOW_S = 0.2
"""How long ago each toy in a picture entered its phase, so that flashes are still to be seen."""


def draw_picture(canvas: Canvas, card: Card, set_name: SetName) -> None:
    for rope in card.ropes:
        lines.draw_rope(canvas, rope, scale=0.85)
    for start, end in card.wires:
        lines.draw_wire(canvas, drooped(start, end), live_s=0)
    toys = []
    for figure in card.figures:
        part = Part(figure.kind, 0, 0)
        offset = PARTS[figure.kind].seen_at[1] * figure.scale
        toy = Toy(part, (figure.x, figure.y + offset, math.radians(figure.degrees)), figure.scale, line=2.1)
        toy.opacity, toy.phase, toy.age_s, toy.set = 0.35 if figure.ghost else 1, figure.phase, _JUST_NOW_S, set_name
        toys.append(toy)
        part_drawing.draw_toy(canvas, toy)
    for toy in toys:
        if (trim := LOOKS[toy.part.type].trim) and toy.opacity == 1:
            trim(canvas, toy)
    for start, end in card.belts:
        lines.draw_belt(canvas, start, end, scale=0.85)
    for arrow in map(spline, card.arrows):
        (x0, y0), (x1, y1) = arrow[-2:]
        canvas.stroke(arrow, 2.8, DARK_GREEN, dash=(6, 6), wobble=0)
        canvas.sprite("doomberg-gadgets/arrowhead", x1, y1, angle=math.atan2(y1 - y0, x1 - x0))


class PartCard(Canvas):
    """Its origin is the middle of its foot."""

    def __init__(self, parent: Layer) -> None:
        super().__init__(parent)
        self.kind: Kind | None = None
        self._picture = Canvas(self)
        self._waited_s = 0.0
        self.visible = False

    def present(self, dt: float, kind: Kind | None, x: float, set_name: SetName) -> None:
        """`kind` is what the pointer rests on, and the card rises at `x`."""
        self._waited_s = self._waited_s + dt if kind else 0.0
        self.visible = self._waited_s > _WAIT_S
        self.kind = kind if self.visible else None
        if self.kind:
            middle = clamp(x, _WIDTH / 2 + 10, PAGE.right)
            self.place(middle, APRON_Y - 10, -0.012, overshoot((self._waited_s - _WAIT_S) / _RISE_S))
            if self.cleared_for(kind, set_name):
                self._paint(self.kind, set_name)

    def _paint(self, kind: Kind, set_name: SetName) -> None:
        caption = wrapped(gettext(LOOKS[kind].card.caption), _CAPTION, _WIDTH - 28)
        caption_px = 23 * (caption.count("\n") + 1) + 16
        height = 40 + _PICTURE_PX + caption_px
        self.card(0, -height / 2, _WIDTH, height, CARD, line=3.2, lip=4)
        self.card(
            0, -caption_px - _PICTURE_PX / 2, _WIDTH - 20, _PICTURE_PX, "#fffdf6", line=1.4, ink=KRAFT, lip=0, shadow=0
        )
        self.text(gettext(PARTS[kind].label), 0, 20 - height, _TITLE, fit=_WIDTH - 30)
        self.text(caption, 0, -caption_px / 2 - 2, _CAPTION)
        self._picture.clear()
        self._picture.place(0, -caption_px - _PICTURE_PX / 2)
        draw_picture(self._picture, LOOKS[kind].card, set_name)
