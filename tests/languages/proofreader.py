"""Watches every text that is drawn, and finds those that a reader would trip over."""

import inspect
import itertools
import math
from collections import defaultdict
from typing import NamedTuple

from game.stage.geometry import Rect
from game.stage.render.canvas import Canvas
from game.stage.text.font import font_named
from game.stage.text.layout import LINE_HEIGHT_EM, text_width
from game.stage.widgets.dialog import Dialog

SLACK_PX = 4
SMALLEST_PX = 11
"""A text that must shrink below this to fit cannot be read in a 1280x720 window."""
_INKED_HEIGHT_EM = 0.7


class Text(NamedTuple):
    words: str
    area: Rect
    size: float
    shrunk: bool
    font: str


class Proofreader:
    def __init__(self, monkeypatch):
        self.texts, self.cards = defaultdict(list), defaultdict(list)
        self.faults = set()
        self.read = set()
        self._spy(monkeypatch, "text", self._on_text)
        self._spy(monkeypatch, "card", self._on_card)
        self._spy(monkeypatch, "clear", self._on_clear)

    def look_at(self, stage):
        """At the topmost dialog, or else at the whole screen."""
        shown = list(stage.root.shown())
        dialogs = [layer for layer in shown if isinstance(layer, Dialog) and layer.modal]
        layers = [layer for layer in (dialogs[-1].shown() if dialogs else shown) if self.texts.get(layer)]
        placed = [
            (layer, text, _on_page(layer, text.area))
            for layer in layers
            for text in self.texts[layer]
            if not layer.clipped_away(*layer.to_page(*text.area.centre))
        ]
        for layer, text, area in placed:
            self.read.add(text.words)
            self._check(layer, text, area, stage.context.bounds)
        for (layer, first, here), (other, second, there) in itertools.combinations(placed, 2):
            same_sheet = self._holder(layer, here)[0] is self._holder(other, there)[0] is not None
            if same_sheet and first.words != second.words and _overlap(here, there):
                self.faults.add(f"{first.words!r} overlaps {second.words!r}")
        self.texts = defaultdict(list, {layer: texts for layer, texts in self.texts.items() if layer.parent})

    def _check(self, layer, text, area, window):
        font = font_named(text.font)
        question_mark = font.glyphs("?")[0].tolist()
        if missing := {c for c in text.words if c not in "?\n" and font.glyphs(c)[0].tolist() == question_mark}:
            self.faults.add(f"{text.words!r} has no glyph for {sorted(missing)}")
        if text.shrunk and text.size < SMALLEST_PX:
            self.faults.add(f"{text.words!r} shrinks to {text.size:.0f} px")
        holder, card = self._holder(layer, area)
        if holder and not _within(_in_frame_of(holder, layer, text.area), card):
            self.faults.add(f"{text.words!r} leaves its card")
        elif window.holds(*area.centre) and not _within(area, window):
            self.faults.add(f"{text.words!r} leaves the window")

    def _holder(self, layer, area):
        """The card that was drawn last under the text's middle, and its layer."""
        while layer:
            for card in reversed(self.cards.get(layer, ())):
                if card.holds(*layer.from_page(*area.centre)):
                    return layer, card
            layer = layer.parent
        return None, None

    def _spy(self, monkeypatch, name, note):
        real = getattr(Canvas, name)
        signature = inspect.signature(real)

        def spying(*arguments, **options):
            call = signature.bind(*arguments, **options)
            call.apply_defaults()
            note(call.arguments.pop("self"), **call.arguments)
            return real(*arguments, **options)

        monkeypatch.setattr(Canvas, name, spying)

    def _on_text(self, canvas, text, x, y, style, align, fit=math.inf, **others):
        if text.strip():
            full = text_width(text, style)
            width, size = min(full, fit), style.size * min(1, fit / max(full, 1))
            height = size * (text.count("\n") * LINE_HEIGHT_EM + _INKED_HEIGHT_EM)
            area = Rect.around(x + (0.5 - align) * width, y, width, height)
            self.texts[canvas].append(Text(text, area, size, full > fit, style.font))

    def _on_card(self, canvas, x, y, width, height, line, **others):
        if line:
            self.cards[canvas].append(Rect.around(x, y, width, height))

    def _on_clear(self, canvas):
        self.texts.pop(canvas, None)
        self.cards.pop(canvas, None)


def _round(points):
    xs, ys = zip(*points, strict=True)
    return Rect(min(xs), min(ys), max(xs), max(ys))


def _on_page(layer, area):
    """Without the layer's tilt, which would fatten a long line."""
    (x, y), right = layer.to_page(*area.centre), layer.to_page(area.centre[0] + 1, area.centre[1])
    scale = math.dist((x, y), right)
    return Rect.around(x, y, area.width * scale, area.height * scale)


def _in_frame_of(holder, layer, area):
    return _round([holder.from_page(*layer.to_page(*corner)) for corner in area.corners])


def _within(area, box):
    return all(box.grown(SLACK_PX).holds(*corner) for corner in area.corners)


def _overlap(first, second):
    across = min(first.right, second.right) - max(first.left, second.left)
    return min(across, min(first.bottom, second.bottom) - max(first.top, second.top)) > SLACK_PX
