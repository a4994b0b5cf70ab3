"""Sets text as rows of letters. A string is only ever data here: there is no markup."""

import functools
import math
import re
from dataclasses import dataclass

import numpy as np

from game.stage.colours import INK, SHADOW, darker, faded, rgba
from game.stage.render.batch import Floats
from game.stage.text.font import Font, font_named
from game.stage.text.glyph_atlas import EM_PX, REACH_PX

SHOUT = "comic-neue-bold"
EXPLAIN = "patrick-hand"
ROUND = "fredoka-semibold"

LINE_HEIGHT_EM = 1.2
_BASELINE_BELOW_MIDDLE_EM = 0.32
_TWO_TONE_FROM_WEIGHT = 2.0

_WIDE = "\u3001-\u30ff\u4e00-\u9fff\uff01-\uff60"
_OPENS, _CLOSES = "「『（【“‘", "、。，．！？：；」』）】”’…・ー〜～っゃゅょぁぃぅぇぉッャュョァィゥェォ々"
_UNBROKEN = re.compile(rf" *[{_OPENS}]*(?:[{_WIDE}]|[^ {_WIDE}]+)[{_CLOSES}]*| +")
"""What a line may not break inside: a word, or one Chinese or Japanese character with its punctuation."""


@dataclass(frozen=True)
class Style:
    """Lettering. Lengths are page pixels; weight, outline and halo together reach a fifth of the size at most."""

    size: float = 22
    colour: str | tuple[str, ...] = INK
    """Several colours are dealt out letter by letter."""
    font: str = EXPLAIN
    weight: float = 0.15
    outline: float = 0
    outline_colour: str = INK
    drop: float = 0
    """How far the outline is extruded down and to the right."""
    halo: float = 0
    """A border of cut paper, with a soft shadow, round the outline."""
    spacing: float = 0
    jumble: float = 0
    """How much each letter tilts and hops, in degrees."""


def text_width(text: str, style: Style) -> float:
    return _text_width(font_named(style.font), text, style)


@functools.lru_cache(maxsize=1024)
def _text_width(font: Font, text: str, style: Style) -> float:
    lines = (font.glyphs(line) for line in text.split("\n"))
    return max(float(line[:, 0].sum()) * style.size / EM_PX + style.spacing * (len(line) - 1) for line in lines)


def wrapped(text: str, style: Style, width: float) -> str:
    """The text with line breaks, so that it fits a width. A word too long for a line is cut."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in _UNBROKEN.findall(paragraph):
            if line.strip() and text_width(line + word, style) > width:
                lines.append(line)
                line, word = "", word.lstrip(" ")
            line += word
            while len(line) > 1 and text_width(line, style) > width:
                cut = max(1, int(len(line) * width / text_width(line, style)) - 1)
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return "\n".join(lines)


def set_text(text: str, style: Style, align: float) -> Floats:
    """Rows for sprite.vert round the origin, back to front: halo, outline, then the letters."""
    font = font_named(style.font)
    text_width(text, style)  # which borrows any new letters, and so settles the page's size
    return _set_text(font, font.page_px, text, style, align)


@functools.lru_cache(maxsize=512)
def _set_text(font: Font, page_px: tuple[int, int], text: str, style: Style, align: float) -> Floats:
    scale = style.size / EM_PX
    lines = text.split("\n")
    glyphs = font.glyphs("".join(lines))
    pens = []
    for number, line in enumerate(lines):
        advances = font.glyphs(line)[:, 0] * scale + style.spacing
        x = np.cumsum(advances) - advances / 2 - style.spacing / 2 - text_width(line, style) * align
        pens.append(np.stack((x, np.full_like(x, (number - (len(lines) - 1) / 2) * LINE_HEIGHT_EM * style.size)), 1))
    order = np.arange(len(glyphs))
    rows = np.zeros((len(glyphs), 20), dtype=np.float32)
    rows[:, :2] = np.vstack(pens)
    rows[:, 1] += style.jumble * 0.45 * np.sin(order * 2.4 + 1)
    rows[:, 2] = math.radians(style.jumble) * np.sin(order * 2.1 + 4)
    rows[:, 18] = REACH_PX * scale
    origin = np.stack((glyphs[:, 1] - glyphs[:, 0] / 2, glyphs[:, 2] + _BASELINE_BELOW_MIDDLE_EM * EM_PX), axis=1)
    page_size = page_px * 2

    def coat(colours: tuple[str, ...], weight: float, shift: float = 0, softness: float = 0) -> Floats:
        coated = rows.copy()
        spare = max(0.5, REACH_PX - (weight + softness + 2) / scale)  # field that this coat would not show
        inset = np.hstack((np.full((len(rows), 2), spare), glyphs[:, 5:7] - spare))
        coated[:, 4:8] = (np.tile(origin, 2) + inset) * scale
        coated[:, 8:12] = (np.tile(glyphs[:, 3:5], 2) + inset) / page_size
        coated[:, 12:16] = np.array([rgba(colour) for colour in colours])[order % len(colours)]
        coated[:, :2] += (0.6 * shift, shift)
        coated[:, 16:18] = (weight, softness)
        return coated

    outlined = style.weight + style.outline
    coats = []
    if style.halo:
        coats.append(coat((faded(SHADOW, 0.25),), outlined + style.halo * 0.7, style.halo + 2, style.halo * 1.5))
        coats.append(coat(("#fff8e3",), outlined + style.halo, style.drop / 2))
    if style.outline:
        shifts = np.linspace(0, style.drop, math.ceil(style.drop / 2) + 1)
        coats += [coat((style.outline_colour,), outlined, shift) for shift in shifts]
    colours = (style.colour,) if isinstance(style.colour, str) else style.colour
    if style.outline and style.weight >= _TWO_TONE_FROM_WEIGHT:
        coats.append(coat(tuple(darker(colour, 0.2) for colour in colours), style.weight))
        coats.append(coat(colours, style.weight * 0.55, -0.38 * style.weight))
    else:
        coats.append(coat(colours, style.weight))
    return np.vstack(coats)
