"""Between shifts: a man on a spinny chair heckles, Bruce answers, and the office takes Bruce's side."""

import math
from collections.abc import Callable

from game.bruce.view import actor
from game.bruce.view.menus.basement import BOOTS_Y
from game.bruce.view.menus.jokes import JOKES
from game.bruce.view.menus.menu import BigButton, Menu, bubble, fitted, lettering
from game.bruce.view.menus.office import BRUCE_X, CHAIR_X, Heckler, paint_office
from game.bruce.view.menus.portrait import Portrait
from game.bruce.view.palette import CREAM, GREEN, RED
from game.bruce.view.soundtrack import BruceSoundtrack
from game.core.words import gettext
from game.stage.easing import overshoot, smooth, wave
from game.stage.geometry import Rect, placed
from game.stage.input.events import Phase, Pointer
from game.stage.render.baked import Baked
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import wrapped
from game.stage.widgets.button import round_face

HECKLE_S, JOKE_S, LONGEST_S = 2.4, 4.4, 14.0
"""The least time that the heckle and the joke have, however short the lines, and the most for everything."""
_DOUBLE_TAP_S = 0.4
_JOKE_AFTER_S = 0.7
_WORDS = lettering(26)


class InterludeMenu(Menu):
    """`number` may be any: the jokes come round in turn."""

    def __init__(
        self, parent: Layer, soundtrack: BruceSoundtrack, number: int, hat: str | None, done: Callable[[], object]
    ) -> None:
        super().__init__(parent, soundtrack)
        self._done, self.joke = done, JOKES[number % len(JOKES)]
        self._sounds = list(self.joke.sounds)
        self.subtitle_area = None  # the bubble has the words
        Baked(self, paint_office)
        self._bruce = Portrait(self, BRUCE_X, BOOTS_Y, 1.7, hat=hat, facing=-1, say=soundtrack.say)
        self._office, self._bubble = Canvas(self), Canvas(self)
        self._retort_at_s: float | None = None
        self._said: tuple[bool, str] | None = None
        self._said_at_s = 0.0
        skip = round_face(112, "ui/next-light", GREEN)
        BigButton(self, "skip", 1186, 630, skip, self._leave, action="confirm").arrive(0.3)
        soundtrack.tell_joke(number % len(JOKES) + 1)

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.phase is Phase.RELEASE and self.time_s > _DOUBLE_TAP_S:
            self._leave()

    def advance(self, dt: float) -> None:
        spoken, talking = self.soundtrack.spoken, self.soundtrack.talking
        retorting = self.is_speaking("bruce")
        if self._retort_at_s is None and (retorting or (self.time_s > HECKLE_S and not talking)):
            self._retort_at_s = self.time_s
        answering = self._retort_at_s is not None
        joke_s = self.time_s - (self._retort_at_s or math.inf) - _JOKE_AFTER_S
        if self.time_s > LONGEST_S or (joke_s > JOKE_S and not talking):
            self._leave()
            return
        self._bruce.actor.tool = None if joke_s > 0 else self.joke.tool
        clip, face = ("thumbs-up", actor.OVERJOYED) if joke_s > 0 else ("idle", actor.PUZZLED)
        self._bruce.act(clip, actor.CHEERFUL if answering and joke_s <= 0 else face, talking=retorting)
        self._bruce.advance(dt)
        self._draw_office(joke_s)
        if spoken and (answering, spoken.text) != self._said:
            self._said, self._said_at_s = (answering, spoken.text), self.time_s
            self._draw_bubble(gettext(spoken.text), answering=answering)
        size = overshoot((self.time_s - self._said_at_s) * 4)
        self._bubble.place(BRUCE_X + 10 if self._said and self._said[0] else CHAIR_X + 10, 104, scale=size)

    def _leave(self) -> None:
        self.soundtrack.hush()
        self._done()

    def _draw_office(self, joke_s: float) -> None:
        self._office.clear()
        while self._sounds and self._sounds[0][0] <= joke_s:
            self.context.mixer.play(self._sounds.pop(0)[1], pan=-0.4)
        if joke_s > 0:
            self.joke.draw(self._office, joke_s)
        else:
            gape = 1.5 + 6 * self.is_speaking("heckler") * abs(wave(self.time_s, 0.3))
            turns = 2 * smooth(self.time_s / 1.1) * self.context.motion
            Heckler(turns=turns, look="heckler", gape=gape).draw(self._office)

    def _draw_bubble(self, words: str, *, answering: bool) -> None:
        """The heckler crosses a thing out, and Bruce gives it a star."""
        canvas, with_words = self._bubble, self.context.show_text
        canvas.clear()
        bubble(canvas, Rect.around(0, 0, 560 if with_words else 200, 160), (0, 116))
        x = -196 if with_words else 0
        fitted(canvas, self.joke.subject, Rect.around(x, 0, 116, 116))
        if answering:
            canvas.sprite("bruce-report/star", x + 44, 34, scale=0.6, angle=0.2)
        for stroke in () if answering or self.joke.boast else ([(-42, -42), (42, 42)], [(42, -42), (-42, 42)]):
            for width, colour in ((15, CREAM), (9, RED)):
                canvas.stroke(placed(stroke, x), width, colour)
        style = _WORDS if wrapped(words, _WORDS, 370).count("\n") < 3 else lettering(21)
        canvas.text(wrapped(words, style, 370), 76, -2, style)
