"""Every screen, in every language."""

import re

import polib
import pytest

from game.core import languages, words
from game.doomberg.play.examples import examples
from game.stage.text import spare_fonts
from game.stage.text.layout import Style
from game.stage.widgets.dialog import Dialog
from tests.languages.proofreader import Proofreader
from tests.languages.tour import tour
from tests.sampling import count
from tools.languages import FOLDER

AS_IT_IS = re.compile(r"/home\b|^[A-Z]+\d-[A-Z2-7]{9}|\.(json|txt|zip)$|^my-mod$|^«bý Cutaway»$")
"""Paths, share codes, the names of files and folders, and the author of our own mods."""
NO_WORDS = re.compile(r"\{[^{}]*\}$|«")
"""A bare figure, or what has been translated already."""


@pytest.fixture
def proofreader(monkeypatch):
    monkeypatch.setattr(spare_fonts, "_SYSTEM_FONTS", ())
    return Proofreader(monkeypatch)


@pytest.mark.parametrize("code", count(["de"], list(languages.SHIPPED)))
def test_no_text_lacks_a_letter_leaves_its_box_or_lies_on_another(player, proofreader, code):
    languages.speak(code)
    tour(player, lambda: proofreader.look_at(player.stage))
    assert len(proofreader.read) > 400
    assert sorted(proofreader.faults) == []


def test_no_text_misses_translation(player, untranslated, monkeypatch):
    asked, translate = set(), words._PseudoTranslations.gettext
    monkeypatch.setattr(
        words._PseudoTranslations, "gettext", lambda self, text: asked.add(text) or translate(self, text)
    )
    tour(player, lambda: None)
    offered = {
        text for entry in polib.pofile(str(FOLDER / "cutaway.pot")) for text in (entry.msgid, entry.msgid_plural)
    }
    assert [text for text in asked - offered if not NO_WORDS.match(text)] == []
    names = ("Cutaway", *languages.SHIPPED.values())
    saved_as = [example.design.name for example in examples().values()]  # the tour saves them, as the player's own
    missed = [text for text in untranslated - {*names} if not (AS_IT_IS.search(text) or any(map(text.count, saved_as)))]
    assert not missed, "\n".join(map(repr, sorted(missed)))


def test_the_proofreader_sees_each_kind_of_fault(stage, proofreader):
    sheet = Dialog(stage.overlay, 300, 300).sheet
    sheet.text("Donaudampfschifffahrtsgesellschaftskapitän", 0, -100, Style(30))
    sheet.text("one", 0, 0, Style(30))
    sheet.text("two", 10, 4, Style(30))
    sheet.text("far too long for so small a place", 0, 60, Style(30), fit=60)
    sheet.text("ᚠ", 0, 100, Style(30))
    stage.skip(1)
    proofreader.look_at(stage)
    faults = " ".join(proofreader.faults)
    assert all(kind in faults for kind in ("leaves its card", "overlaps", "shrinks", "no glyph"))
