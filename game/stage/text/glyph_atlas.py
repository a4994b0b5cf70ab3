"""Turns a font's letters into distance fields, which stay sharp at any size and can be outlined."""

import functools
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

EM_PX = 64
REACH_PX = 14
"""How far from a letter's edge its field still tells the distance."""
PAGE_SIZE_PX = (1280, 1280)
FONT_FORMAT = "cutaway.font"

# A player may type a name in any script. Our fonts are Latin, so other letters come from the system's.
_SYSTEM_FONTS = (
    *("DejaVuSans.ttf", "NotoSans-Regular.ttf", "NotoSansCJK-Regular.ttc", "DroidSansFallbackFull.ttf"),
    *("wqy-microhei.ttc", "segoeui.ttf", "msyh.ttc", "malgun.ttf", "Nirmala.ttf", "seguisym.ttf"),
    *("Arial Unicode.ttf", "PingFang.ttc"),
)


@dataclass
class GlyphIndex:
    glyphs: dict[str, tuple[float, float, float, int, int, int, int]]
    """Advance, left and top from the pen, then x, y, width and height on the page of fields."""
    pen: tuple[int, int, int] = (0, 0, 0)
    """Where the next field goes: x, y, and the height of the shelf so far."""

    def add(self, page: Image.Image, letter: str, font_file: Path | str, detail: int) -> bool:
        """Draws one more letter's field on the page, if there is room, from a bitmap `detail` times as fine."""
        font = ImageFont.truetype(font_file, EM_PX * detail)
        left, top, right, bottom = (int(side) // detail for side in font.getbbox(letter, anchor="ls"))
        left, top = left - REACH_PX, top - REACH_PX
        width, height = right + 1 + REACH_PX - left, bottom + 1 + REACH_PX - top
        x, y, shelf = self.pen
        if x + width > page.width:
            x, y, shelf = 0, y + shelf, 0
        if y + height > page.height:
            return False
        bitmap = Image.new("L", (width * detail, height * detail))
        ImageDraw.Draw(bitmap).text((-left * detail, -top * detail), letter, 255, font, anchor="ls")
        inside = np.asarray(bitmap) > 127
        signed = _distance_to(~inside, REACH_PX * detail) - _distance_to(inside, REACH_PX * detail)
        field = (signed - 0.5 * np.sign(signed)).reshape(height, detail, width, detail).mean(axis=(1, 3))
        shades = np.clip(127.5 + 127.5 * field / (REACH_PX * detail), 0, 255).round().astype(np.uint8)
        page.paste(Image.fromarray(shades), (x, y))
        self.glyphs[letter] = (round(font.getlength(letter) / detail, 2), left, top, x, y, width, height)
        self.pen = (x + width, y, max(shelf, height))
        return True


def _distance_to(mask: NDArray[np.bool_], limit: int) -> NDArray[np.float32]:
    squared = np.where(mask, 0, (limit + 1) ** 2).astype(np.float32)
    for _ in range(2):
        nearest = squared.copy()
        for step in range(1, min(limit + 1, len(squared))):
            np.minimum(nearest[step:], squared[:-step] + step * step, out=nearest[step:])
            np.minimum(nearest[:-step], squared[step:] + step * step, out=nearest[:-step])
        squared = nearest.T.copy()
    return np.sqrt(squared)


def system_font_with(letter: str) -> str | None:
    for font in _system_fonts():
        if bytes(font.getmask(letter)) != bytes(font.getmask("\U0010fffd")):
            return str(font.path)
    return None


@functools.cache
def _system_fonts() -> list[ImageFont.FreeTypeFont]:
    fonts = []
    for name in _SYSTEM_FONTS:
        try:
            fonts.append(ImageFont.truetype(name, 16))
        except OSError:
            continue
    return fonts
