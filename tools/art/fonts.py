"""Makes each font's page of distance fields. The room left on a page takes letters that players type."""

from fontTools.ttLib import TTFont
from PIL import Image

from game.core.paths import shipped_root
from game.core.storage import document_data, write_document
from game.stage.text.glyph_atlas import FONT_FORMAT, PAGE_SIZE_PX, GlyphIndex


def main() -> None:
    for font_file in sorted((shipped_root() / "assets" / "fonts").glob("*.woff")):
        page, index = Image.new("L", PAGE_SIZE_PX), GlyphIndex({})
        for letter in map(chr, sorted(TTFont(font_file).getBestCmap())):
            if letter.isprintable() and not index.add(page, letter, font_file, detail=4):
                raise SystemExit(f"{font_file.name} does not fit on one page")
        page.save(font_file.with_suffix(".png"), optimize=True)
        write_document(font_file.with_suffix(".json"), document_data(index, FONT_FORMAT, 1), keep_previous=False)
        print(f"{font_file.stem}: {len(index.glyphs)} letters, down to row {index.pen[1] + index.pen[2]}")


if __name__ == "__main__":
    main()
