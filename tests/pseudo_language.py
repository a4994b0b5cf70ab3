"""In the pseudo-language every translated vowel has an accent, so a plain one gives a missed string away."""

import re

from game.core import words
from game.stage.render.canvas import Canvas

_PLAIN_WORD = re.compile(r"[A-Za-z][AEIOUYaeiouy]|[AEIOUYaeiouy][A-Za-z]")


def watch_for_plain_text(monkeypatch):
    missed = set()
    draw = Canvas.text

    def text(canvas, message, *arguments, **options):
        if _PLAIN_WORD.search(message):
            missed.add(message)
        return draw(canvas, message, *arguments, **options)

    monkeypatch.setattr(Canvas, "text", text)
    words.set_language(words.PSEUDO)
    yield missed
    words.set_language(words.ENGLISH)
