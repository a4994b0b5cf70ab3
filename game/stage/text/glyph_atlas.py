"""Turns a font's letters into distance fields, which stay sharp at any size and can be outlined."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from game.core.files import read_document
from game.core.paths import data_path
from game.stage.assets.textures import open_picture

EM_PX = 64
REACH_PX = 14
"""How far from a letter's edge its field still tells the distance."""
PAGE_SIZE_PX = (1280, 1280)
FONT_FORMAT = "cutaway.font"


class Glyph(NamedTuple):
    advance: float
    left: int
    top: int
    """Of its field, from the pen."""
    field: Image.Image


@dataclass
class GlyphIndex:
    glyphs: dict[str, tuple[float, float, float, int, int, int, int]]
    """Advance, left and top from the pen, then x, y, width and height on the page of fields."""
    pen: tuple[int, int, int] = (0, 0, 0)
    """Where the next field goes: x, y, and the height of the shelf so far."""


@dataclass
class GlyphPage:
    picture: Image.Image
    index: GlyphIndex
    left_px: int = 0
    """Where each new shelf starts."""

    @classmethod
    def read(cls, stem: str) -> "GlyphPage":
        index = read_document(data_path(f"{stem}.json")).decode(GlyphIndex, FONT_FORMAT, 1)
        return cls(open_picture(data_path(f"{stem}.png")), index)

    def glyph(self, letter: str) -> Glyph | None:
        if letter not in self.index.glyphs:
            return None
        advance, left, top, x, y, width, height = self.index.glyphs[letter]
        return Glyph(advance, int(left), int(top), self.picture.crop((x, y, x + width, y + height)))

    def add(self, letter: str, glyph: Glyph) -> bool:
        """Says whether there was room."""
        width, height = glyph.field.size
        x, y, shelf = self.index.pen
        if x + width > self.picture.width:
            x, y, shelf = self.left_px, y + shelf, 0
        if y + height > self.picture.height:
            return False
        self.picture.paste(glyph.field, (x, y))
        self.index.glyphs[letter] = (glyph.advance, glyph.left, glyph.top, x, y, width, height)
        self.index.pen = (x + width, y, max(shelf, height))
        return True


def draw_glyph(letter: str, font_file: Path | str, detail: int, size: float = 1.0) -> Glyph:
    """From a bitmap `detail` times as fine as the field."""
    font = ImageFont.truetype(font_file, round(EM_PX * detail * size))
    left, top, right, bottom = (int(side) // detail for side in font.getbbox(letter, anchor="ls"))
    left, top = left - REACH_PX, top - REACH_PX
    width, height = right + 1 + REACH_PX - left, bottom + 1 + REACH_PX - top
    bitmap = Image.new("L", (width * detail, height * detail))
    ImageDraw.Draw(bitmap).text((-left * detail, -top * detail), letter, 255, font, anchor="ls")
    inside = np.asarray(bitmap) > 127
    signed = _distance_to(~inside, REACH_PX * detail) - _distance_to(inside, REACH_PX * detail)
    field = (signed - 0.5 * np.sign(signed)).reshape(height, detail, width, detail).mean(axis=(1, 3))
    shades = np.clip(127.5 + 127.5 * field / (REACH_PX * detail), 0, 255).round().astype(np.uint8)
    return Glyph(round(font.getlength(letter) / detail, 2), left, top, Image.fromarray(shades))


def _distance_to(mask: NDArray[np.bool_], limit: int) -> NDArray[np.float32]:
    squared = np.where(mask, 0, (limit + 1) ** 2).astype(np.float32)
    for _ in range(2):
        nearest = squared.copy()
        for step in range(1, min(limit + 1, len(squared))):
            np.minimum(nearest[step:], squared[:-step] + step * step, out=nearest[step:])
            np.minimum(nearest[:-step], squared[step:] + step * step, out=nearest[:-step])
        squared = nearest.T.copy()
    return np.sqrt(squared)
