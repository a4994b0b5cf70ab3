"""What Bruce's menus share."""

import math

from game.bruce.play.audio.barks import Speaker
from game.bruce.view.palette import CREAM
from game.bruce.view.pokes import Pokes
from game.bruce.view.soundtrack import BruceSoundtrack
from game.core.words import gettext
from game.stage.colours import INK, darker, lighter
from game.stage.geometry import Point, Rect, arc
from game.stage.input.events import Phase, Pointer
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import ROUND, Style
from game.stage.widgets.button import Button
from game.stage.widgets.widget import Widget


class Menu(Widget):
    """It covers the window, whatever its shape, and takes every press that its buttons do not."""

    modal = True

    def __init__(self, parent: Layer, soundtrack: BruceSoundtrack) -> None:
        super().__init__(parent, Rect(-math.inf, -math.inf, math.inf, math.inf))
        self.soundtrack = soundtrack
        self.time_s = 0.0
        self.pokes: Pokes | None = None
        self._subtitle = Canvas(self, order=1)
        self.subtitle_area: Rect | None = Rect(40, 686, 1240, 714)

    def say_now(self, bark: str) -> None:
        """Cuts short whatever is being said: a child's tap is answered at once."""
        self.soundtrack.hush()
        self.soundtrack.say(bark)

    def is_speaking(self, speaker: Speaker) -> bool:
        return (spoken := self.soundtrack.spoken) is not None and spoken.speaker == speaker

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.phase is Phase.PRESS and self.pokes is not None and (poke := self.pokes.at(pointer.x, pointer.y)):
            self.pokes.answer(poke)

    def animate(self, dt: float) -> None:
        if not self.context.paused:
            self.time_s += dt
            if self.pokes is not None:
                self.pokes.advance(dt)
            self._draw_subtitle()
            self.advance(dt)

    def advance(self, dt: float) -> None:
        """Draws a frame. Not called while paused."""

    def _draw_subtitle(self) -> None:
        spoken, area = self.soundtrack.spoken if self.context.subtitles else None, self.subtitle_area
        if self._subtitle.cleared_for(spoken) and spoken and area:
            self._subtitle.text(gettext(spoken.text), *area.centre, lettering(21, CREAM, outline=3.5), fit=area.width)


class BigButton(Button):
    """Round, and standing proud of the wall, like the button on a toy."""

    def paint_paper(self) -> None:
        face = self.face
        super().paint_paper()
        self.disc(0, 9, face.width / 2, darker(face.colour, 0.42), line=face.line)
        self.card(0, 0, face.width, face.width, face.colour, radius=face.width / 2, line=face.line, lip=6, shadow=0)
        self.stroke(arc(0, 0, 0.4 * face.width, start=3.5, end=4.35), 6, lighter(face.colour, 0.7), wobble=0)


def lettering(size: float, colour: str = INK, *, outline: float = 0) -> Style:
    return Style(size, colour, ROUND, weight=0, outline=outline)


def fitted(canvas: Canvas, sprite: str, area: Rect) -> None:
    """A sprite, as large as fits in the middle of an area."""
    box, (x, y) = canvas.context.sprites[sprite].area, area.centre
    scale = min(area.width / box.width, area.height / box.height)
    canvas.sprite(sprite, x - box.centre[0] * scale, y - box.centre[1] * scale, scale=scale)


def minutes(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


def bubble(canvas: Canvas, area: Rect, speaker: Point) -> None:
    """A speech bubble whose tail hangs towards `speaker`."""
    canvas.card(*area.centre, area.width, area.height, CREAM, radius=30, line=4)
    x, y = min(max(speaker[0], area.left + 48), area.right - 48), area.bottom
    canvas.fill([(x - 20, y - 9), (x + 20, y - 9), (x + 18, y - 1), speaker, (x - 18, y - 1)], CREAM)
    canvas.stroke([(x - 19, y), speaker, (x + 19, y)], 4, wobble=0)
