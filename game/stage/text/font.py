"""One of our three fonts, with a page of letters that grows as it borrows those that it lacks."""

import unicodedata

import numpy as np
from PIL import Image

from game.core import words
from game.core.paths import cached_data
from game.stage.assets.textures import texture_of
from game.stage.render.batch import Floats
from game.stage.text.glyph_atlas import Glyph, GlyphPage
from game.stage.text.spare_fonts import spare_glyph

LARGEST_PAGE_PX = 5120


class Font:
    def __init__(self, name: str, language: str) -> None:
        self._name, self._language = name, language
        self._page = GlyphPage.read(f"assets/fonts/{name}")
        self.texture = texture_of(self._page.picture)
        """A page that grows gets a new one, so that text which is already drawn keeps its own."""

    @property
    def page_px(self) -> tuple[int, int]:
        return self._page.picture.size

    def glyphs(self, line: str) -> Floats:
        """One row of `GlyphIndex.glyphs` a letter."""
        letters, known = unicodedata.normalize("NFC", line), self._page.index.glyphs
        if missing := [letter for letter in dict.fromkeys(letters) if letter not in known]:
            self._borrow(missing)
        return np.array([known[letter] for letter in letters], dtype=np.float64).reshape(-1, 7)

    def _borrow(self, letters: list[str]) -> None:
        size_px, known = self.page_px, self._page.index.glyphs
        for letter in letters:
            glyph = spare_glyph(letter, self._name, self._language) if letter.isprintable() else None
            if not (glyph and self._add(letter, glyph)):
                known[letter] = known[" " if letter.isspace() else "?"]
        if self.page_px == size_px:
            self.texture.set_ram_image(self._page.picture.tobytes())
        else:
            self.texture = texture_of(self._page.picture)

    def _add(self, letter: str, glyph: Glyph) -> bool:
        while not self._page.add(letter, glyph):
            width, height = self.page_px
            if width >= LARGEST_PAGE_PX and height >= LARGEST_PAGE_PX:
                return False
            larger = Image.new("L", (2 * width, height) if width < height else (width, 2 * height))
            larger.paste(self._page.picture)
            if larger.width > width:  # the new half is filled from its top
                self._page.left_px = width
                self._page.index.pen = (width, 0, 0)
            elif self._page.left_px:
                self._page.left_px = 0
                self._page.index.pen = (0, height, 0)
            self._page.picture = larger
        return True


def font_named(name: str) -> Font:
    return _font(name, words.language())


@cached_data
def _font(name: str, language: str) -> Font:
    return Font(name, language)
