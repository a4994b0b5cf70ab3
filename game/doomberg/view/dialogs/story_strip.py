"""The strip that covers the tray after a doom: the stars, the story, the links, the score, and what to do next."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.core.words import gettext, grouped, ngettext
from game.doomberg.view.dialogs.results import Result
from game.doomberg.view.scene.story_marks import draw_letter
from game.stage.colours import CARD, CREAM, INK, RED, WHITE, YELLOW
from game.stage.easing import clamp, overshoot
from game.stage.geometry import Rect
from game.stage.input.events import Phase, Pointer
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.render.particles import Burst, Particles
from game.stage.text.layout import SHOUT, Style, text_width
from game.stage.widgets.button import Button, Face
from game.stage.widgets.widget import Widget

_AREA = Rect(8, 610, 1272, 714)
_STARS = ((52, 638, 0.44, -0.24), (100, 629, 0.58, 0.0), (148, 638, 0.44, 0.24))
_SPARKS = Burst(("ui/spark",), (YELLOW, WHITE), (140, 320), life_s=(0.3, 0.55), gravity=200, drag=3, growth=-0.6)
_RISE_S, _STARS_AT_S, _STAR_S, _COUNT_S, _PAGE_S = 0.25, 0.9, 0.22, 0.8, 7.0
_SETTLED_S = _STARS_AT_S + 3 * _STAR_S + 0.3
_TEXT_LEFT, _SCORE_X, _BUTTONS_PX = 212, 872, 330
_SIZES = ((23, 3), (21, 3), (19, 3), (19, 4), (17, 4), (15, 5))
"""Sizes of lettering to try, each with the lines of it that fit."""
_TOKENS = re.compile(r"\[[A-Z]+\]|[\u3000-\u9fff\uff00-\uffef]|[^\s\[\u3000-\u9fff\uff00-\uffef]+|\s|\[")
_LETTER = re.compile(r"\[([A-Z]+)\]")
_NEVER_FIRST = ".,!?…。、，！ "


class _Token(NamedTuple):
    text: str
    x: float


def _width(token: str, style: Style) -> float:
    return style.size * 1.12 if _LETTER.fullmatch(token) else text_width(token, style)


def _set_lines(story: str, style: Style, width: float) -> list[list[_Token]]:
    """Words and lettered discs, line by line. A name stays with its letter."""
    lines: list[list[_Token]] = [[]]
    x = 0.0
    tokens = _TOKENS.findall(story)
    for place, token in enumerate(tokens):
        ahead = tokens[place + 1 : place + 3]
        its_letter = ahead if len(ahead) == 2 and ahead[0].isspace() and _LETTER.fullmatch(ahead[1]) else []
        if x + sum(_width(kept, style) for kept in (token, *its_letter)) > width and token[0] not in _NEVER_FIRST:
            lines.append([])
            x = 0.0
        lines[-1].append(_Token(token, x))
        x += _width(token, style)
    return lines


class StoryStrip(Widget):
    """Without `act`, it has no buttons: it is being filmed."""

    def __init__(self, parent: Layer, result: Result, act: Callable[[str], object] | None) -> None:
        super().__init__(parent, _AREA.grown(8), order=40)
        self.result, self._act = result, act
        self.age_s = 0.0
        self._stars_heard = 0
        self._shift = 0 if act else _BUTTONS_PX
        self._story, self._figures = Canvas(self), Canvas(self)
        self._sparks = Particles(self, order=1)
        width = _SCORE_X - 88 + self._shift - _TEXT_LEFT
        for size, rows in _SIZES:
            self._style, self._rows = Style(size, weight=0.22), rows
            self._lines = _set_lines(" ".join(result.story), self._style, width)
            if len(self._lines) <= rows:
                break
        self._paint()
        if act:
            self._add_buttons(act)

    @property
    def has_risen(self) -> bool:
        return self.age_s > _RISE_S / 2

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.phase is Phase.PRESS:
            self.age_s = _SETTLED_S if self.age_s < _SETTLED_S else (self.age_s // _PAGE_S + 1) * _PAGE_S

    def on_action(self, action: str) -> bool:
        if action == "back" and self._act:
            self._act("reset")
        return action == "back" and self._act is not None

    def animate(self, dt: float) -> None:
        self.age_s += dt
        self.place(0, 110 * (1 - overshoot(self.age_s / _RISE_S)) * self.context.motion)
        if self._stars_heard < self.result.stars and self.age_s >= _STARS_AT_S + self._stars_heard * _STAR_S:
            self.context.mixer.play("ui/star", pitch=1 + self._stars_heard * 0.12)
            self._sparks.throw(_SPARKS, *_STARS[self._stars_heard][:2], 10)
            self._stars_heard += 1
        self._sparks.advance(dt)
        if self._figures.cleared_for(age_s := min(self.age_s, _SETTLED_S)):
            self._paint_figures(age_s)
        pages = -(-len(self._lines) // self._rows)
        if self._story.cleared_for(page := int(self.age_s / _PAGE_S) % pages):
            self._paint_story(self._lines[page * self._rows :][: self._rows])
            if pages > 1:
                self._paint_page_dots(page, pages)

    def _paint(self) -> None:
        result, x = self.result, _SCORE_X + self._shift
        self.card(*_AREA.centre, _AREA.width, _AREA.height, CARD, radius=10, line=3.5, shadow=4)
        for edge in (_TEXT_LEFT - 13, x - 74):
            self.patch(edge, 661, 1.5, 78, "#d9c7a0")
        self.card(x, 636, 126, 28, "#4a2f3c", radius=14, line=0, lip=0, shadow=0)
        self.sprite("doomberg-gadgets/links", x - 41, 636, scale=0.85)
        links = ngettext("{count} link", "{count} links", result.links).format(count=result.links)
        self.text(links, x + 16, 635, Style(21, CARD, weight=0.4), fit=78)
        shout = Style(33, RED, SHOUT, weight=1.4, outline=2, drop=2, spacing=2, jumble=3)
        self.text(result.heading, 102, 683, shout, angle=-0.03, fit=170)

    def _add_buttons(self, act: Callable[[str], object]) -> None:
        small, (plain, green) = Style(19, weight=0.3), self.result.choices
        Button(
            self,
            "breakdown",
            _SCORE_X,
            680,
            Face(126, 46, colour="#ffe285", line=0),
            partial(act, "breakdown"),
            order=-1,
        )
        film = Face(82, 74, gettext("Watch"), "ui/film", CREAM, style=small, stacked=True, line=3, tilt_degrees=-1.5)
        Button(self, "rewatch", 986, 660, film, partial(act, "rewatch"))
        face = Face(
            88, 74, gettext(plain.label), plain.icon, CREAM, style=small, stacked=True, line=3, tilt_degrees=1.2
        )
        Button(self, plain.name, 1078, 660, face, partial(act, plain.action))
        lettering = Style(25, CARD, SHOUT, weight=1, outline=2.2, spacing=1)
        face = Face(
            130,
            76,
            gettext(green.label),
            green.icon,
            "#4fcb5c",
            style=lettering,
            stacked=True,
            line=4,
            tilt_degrees=-1.5,
        )
        Button(self, green.name, 1196, 660, face, partial(act, green.action), action="confirm")

    def _paint_figures(self, age_s: float) -> None:
        canvas, result = self._figures, self.result
        for star, (x, y, size, tilt) in enumerate(_STARS):
            landed = overshoot((age_s - _STARS_AT_S - star * _STAR_S) / 0.25) if star < result.stars else 0
            if landed < 1:
                canvas.sprite("ui/star-empty", x, y, angle=tilt, scale=size * 0.9)
            canvas.sprite("ui/star", x, y, angle=tilt + 1 - landed, scale=size * landed)
        total = grouped(round(result.score.total * clamp(age_s / _COUNT_S)))
        canvas.text(total, _SCORE_X + self._shift, 678, Style(40, INK, SHOUT, weight=1.2), fit=118)

    def _paint_page_dots(self, page: int, pages: int) -> None:
        pitch = min(14, 72 / pages)
        for dot in range(pages):
            y = _AREA.centre[1] + (dot - (pages - 1) / 2) * pitch
            self._story.disc(_SCORE_X - 74 + self._shift, y, 4.5, RED if dot == page else CARD, line=1.6)

    def _paint_story(self, lines: list[list[_Token]]) -> None:
        style, pitch = self._style, 88 / self._rows
        rows = [(_AREA.centre[1] - 3 + (row - (len(lines) - 1) / 2) * pitch, line) for row, line in enumerate(lines)]
        letters = []
        for y, line in rows:
            for text, x in line:
                if letter := _LETTER.fullmatch(text):
                    letters.append((letter[1], _TEXT_LEFT + x + style.size * 0.56, y + 1))
                else:
                    self._story.text(text, _TEXT_LEFT + x, y, style, align=0)
        for name, x, y in letters:
            draw_letter(self._story, name, x, y, style.size * 0.49)
