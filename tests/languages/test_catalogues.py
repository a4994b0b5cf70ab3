"""The shipped catalogues are whole and up to date. `python -m tools.languages` says what each lacks."""

import re

import polib
import pytest

from game.core import languages, words
from game.core.paths import forget_data
from game.stage.text import spare_fonts
from game.stage.text.font import font_named
from game.stage.text.layout import EXPLAIN, ROUND, SHOUT
from steam import store_text
from tools.languages import FOLDER, template

TRANSLATED = [code for code in languages.SHIPPED if code != words.ENGLISH]
FIELD = re.compile(r"\{(\w*)")


@pytest.fixture(scope="module")
def messages():
    return {(entry.msgctxt, entry.msgid) for entry in template()}


@pytest.fixture
def english_afterwards():
    yield
    words.set_language(words.ENGLISH)
    forget_data()


def entries(name):
    return polib.pofile(str(FOLDER / name))


def test_the_template_holds_every_message_of_the_game(messages):
    assert {(entry.msgctxt, entry.msgid) for entry in entries("cutaway.pot")} == messages


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_message_is_translated_with_its_fields(messages, code):
    catalogue = entries(f"{code}.po")
    assert {(entry.msgctxt, entry.msgid) for entry in catalogue.translated_entries()} == messages
    for entry in catalogue:
        last_form = [entry.msgstr, *entry.msgstr_plural.values()][-1]
        assert set(FIELD.findall(last_form)) == set(FIELD.findall(entry.msgid_plural or entry.msgid)), entry.msgid
        assert not languages.stray_fields(entry.msgid + entry.msgid_plural, entry.msgstr_plural.values())


@pytest.mark.parametrize("code", TRANSLATED)
def test_our_own_fonts_have_every_letter(english_afterwards, monkeypatch, code):
    monkeypatch.setattr(spare_fonts, "_SYSTEM_FONTS", ())
    languages.speak(code)
    forget_data()
    texts = (text for entry in entries(f"{code}.po") for text in (entry.msgstr, *entry.msgstr_plural.values()))
    letters = sorted({*"".join(texts)} - {*"?\n"})
    for font in map(font_named, (EXPLAIN, SHOUT, ROUND)):
        missing = font.glyphs("?")[0].tolist()
        found = zip(letters, font.glyphs("".join(letters)).tolist(), strict=True)
        assert [letter for letter, glyph in found if glyph == missing] == []


@pytest.mark.parametrize("code", languages.SHIPPED)
def test_the_stores_short_description_fits(english_afterwards, code):
    languages.speak(code)
    assert len(store_text.short_description()) <= store_text.LONGEST_SHORT
