"""Makes each font's page of distance fields: every letter of a small font, and of a large one those in a catalogue."""

from collections.abc import Iterable
from pathlib import Path

from fontTools.ttLib import TTFont
from PIL import Image

from game.core.languages import SHIPPED, catalogues
from game.core.paths import shipped_root
from game.core.storage import document_data, write_document
from game.stage.text.glyph_atlas import FONT_FORMAT, PAGE_SIZE_PX, GlyphIndex, GlyphPage, draw_glyph
from game.stage.text.spare_fonts import SPARE_FONTS

_SPARE_PAGE_PX = (2560, 8192)
"""It is cut off below its last letter."""


def letters_of(font_file: Path) -> set[str]:
    return {letter for letter in map(chr, TTFont(font_file).getBestCmap()) if letter.isprintable()}


def make_page(font_file: Path, letters: Iterable[str], size_px: tuple[int, int], size: float = 1.0) -> GlyphPage:
    page = GlyphPage(Image.new("L", size_px), GlyphIndex({}))
    for letter in sorted(letters):
        if not page.add(letter, draw_glyph(letter, font_file, 4 if size_px == PAGE_SIZE_PX else 3, size)):
            raise SystemExit(f"{font_file.name} does not fit on one page")
    return page


def save(page: GlyphPage, font_file: Path) -> None:
    page.picture.save(font_file.with_suffix(".png"), optimize=True)
    write_document(font_file.with_suffix(".json"), document_data(page.index, FONT_FORMAT, 1), keep_previous=False)
    print(f"{font_file.stem}: {len(page.index.glyphs)} letters")


def make_spare_pages() -> None:
    """Run it again when a catalogue has gained letters. Until then they are drawn as they are first needed."""
    latin = letters_of(shipped_root() / "assets" / "fonts" / "patrick-hand.woff")
    texts = {code: path.read_text("utf-8") for code, path in catalogues().items()}
    for spare in SPARE_FONTS:
        used = texts.get(spare.language, "") if spare.language else "".join(texts.values())
        letters = letters_of(spare.file) & (set(used + "".join(SHIPPED.values())) - latin)
        page = make_page(spare.file, letters, _SPARE_PAGE_PX, spare.size)
        page.picture = page.picture.crop((0, 0, page.picture.width, max(1, sum(page.index.pen[1:]))))
        save(page, spare.file)


def main() -> None:
    for font_file in sorted((shipped_root() / "assets" / "fonts").glob("*.woff")):
        save(make_page(font_file, letters_of(font_file), PAGE_SIZE_PX), font_file)
    make_spare_pages()


if __name__ == "__main__":
    main()
