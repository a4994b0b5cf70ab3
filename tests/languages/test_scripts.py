"""Letters and line breaks beyond the Latin alphabet."""

import numpy as np
import pytest

from game.core.paths import forget_data
from game.stage.render.canvas import Canvas
from game.stage.text import spare_fonts
from game.stage.text.font import font_named
from game.stage.text.glyph_atlas import PAGE_SIZE_PX
from game.stage.text.layout import EXPLAIN, ROUND, SHOUT, Style, text_width, wrapped


@pytest.fixture(autouse=True)
def only_our_fonts(monkeypatch):
    monkeypatch.setattr(spare_fonts, "_SYSTEM_FONTS", ())
    forget_data()
    yield
    forget_data()


@pytest.mark.parametrize("name", [EXPLAIN, SHOUT, ROUND])
def test_each_font_can_write_polish_czech_turkish_russian_japanese_and_chinese(name):
    font = font_named(name)
    assert font.glyphs("?")[0].tolist() not in font.glyphs("łąřěğşİЖёあ橋桥们").tolist()


def test_the_atlas_grows_and_what_was_drawn_before_stays_as_it_was(stage):
    canvas = Canvas(stage.screen.root)
    canvas.text("Cutaway 橋", 640, 360, Style(90))
    before = np.asarray(stage.screenshot())
    font = font_named(EXPLAIN)
    letters = [letter for letter in map(chr, range(0x4E00, 0x5400)) if spare_fonts.has_letter(JAPANESE.file, letter)]
    places = {tuple(row) for row in font.glyphs("".join(letters[:420]))[:, 3:5].tolist()}
    assert len(places) == 420
    assert font.page_px[0] > PAGE_SIZE_PX[0]
    assert np.array_equal(np.asarray(stage.screenshot()), before)
    canvas.clear()
    canvas.text("Cutaway 橋", 640, 360, Style(90))
    assert np.abs(np.asarray(stage.screenshot()).astype(int) - before).max() <= 4


def test_japanese_fills_its_lines_and_none_begins_with_closing_punctuation():
    text, style = "ブルースは、「きょうもがんばるぞ！」と言いました。でも、パイプは爆発しました。", Style(24)
    for width in range(120, 300, 11):
        lines = wrapped(text, style, width).split("\n")
        assert "".join(lines) == text
        assert not any(line[0] in "、。」！ょ" or line[-1] == "「" for line in lines)
        assert all(width - 100 < text_width(line, style) <= width for line in lines[:-1])


JAPANESE = next(spare for spare in spare_fonts.SPARE_FONTS if spare.language == "ja")
