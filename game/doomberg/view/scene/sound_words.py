"""The comic words that pop up where something has just happened."""

from dataclasses import dataclass

from game.doomberg.view.room import find_room
from game.stage.colours import RED, WHITE
from game.stage.easing import overshoot, wave
from game.stage.geometry import Point, Rect
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import SHOUT, Style, text_width

SHOUTED = Style(58, RED, SHOUT, weight=1.5, outline=3, drop=3, spacing=4, jumble=5)
_LIFE_S, _MOST_WORDS = 2.6, 6


@dataclass
class _Word:
    canvas: Canvas
    area: Rect
    left_s: float
    age_s: float = 0.0


class SoundWords(Layer):
    def __init__(self, parent: Layer) -> None:
        super().__init__(parent)
        self._words: list[_Word] = []

    @property
    def areas(self) -> list[Rect]:
        return [word.area for word in self._words]

    def pop(
        self, text: str, colour: str, near: Point, clear_of: list[Rect], *, loud: bool, stays: bool = False
    ) -> None:
        """One that `stays` is there until the run is reset, and the others then make way."""
        style = Style(21, colour, weight=0.5, outline=1.2, outline_colour=WHITE)
        if loud:
            style = Style(38 if stays else 32, colour, SHOUT, weight=1.3, outline=2.3, drop=2, spacing=3, jumble=4)
        size = (text_width(text, style) + 16, style.size + 16)
        area = find_room(size, (near[0], near[1] - 40), [*clear_of, *self.areas], reach_px=260 if stays else 140)
        canvas = Canvas(self)
        canvas.text(text, 0, 0, style)
        canvas.place(*area.centre, scale=0)
        for word in self._words[: len(self._words) if stays else 1 - _MOST_WORDS]:
            word.left_s = min(word.left_s, 0.5 if stays else 0.15)
        self._words.append(_Word(canvas, area, float("inf") if stays else _LIFE_S))

    def empty(self) -> None:
        for word in self._words:
            word.canvas.remove()
        self._words = []

    def present(self, dt: float) -> None:
        for word in self._words[:]:
            word.age_s, word.left_s = word.age_s + dt, word.left_s - dt
            if word.left_s <= 0:
                word.canvas.remove()
                self._words.remove(word)
                continue
            shiver = 0.1 * wave(word.age_s, 0.2) * max(0.0, 1 - 2 * word.age_s) * self.context.motion
            word.canvas.place(*word.area.centre, shiver - 0.15, overshoot(min(word.age_s, word.left_s) / 0.18))
