"""How a language is chosen, and how a translator adds one."""

import pytest

from game import catalog
from game.cli.main import main
from game.core import languages, words
from game.core.errors import FileError
from game.core.paths import set_overlay
from game.core.storage import Storage
from game.shell.language import speak_players_language
from game.shell.settings import Settings

POLISH = r"""msgid ""
msgstr ""
"X-Language-Name: Polski\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);\n"

msgid "Settings"
msgstr "Ustawienia żółwia"

msgid "{count} part"
msgid_plural "{count} parts"
msgstr[0] "{count} część"
msgstr[1] "{count} części"
msgstr[2] "{count} częściami"

msgid "Saved as {name}"
msgstr "Zapisano jako {name.__class__}"
"""


@pytest.fixture
def polish(tmp_path):
    path = tmp_path / "mod/assets/languages/pl.po"
    path.parent.mkdir(parents=True)
    path.write_text(POLISH, "utf-8")
    set_overlay(tmp_path / "mod")
    yield path
    set_overlay(None)
    words.set_language(words.ENGLISH)


@pytest.mark.parametrize(
    ("locales", "code"),
    [(["de_AT"], "de"), (["pt_PT"], "pt-BR"), (["zh_CN"], "zh-Hans"), (["fi", "ru_RU"], "ru"), (["en_GB", "ja"], "en")],
)
def test_the_nearest_of_the_systems_languages_is_taken(locales, code):
    assert languages.nearest_language(locales) == code


def test_the_players_choice_comes_before_steams_and_steams_before_the_systems(stage, monkeypatch):
    monkeypatch.setenv("LANG", "fr_FR.UTF-8")
    for chosen, from_steam, code in (("ja", "de", "ja"), ("", "de", "de"), ("", None, "fr"), ("gone", None, "fr")):
        monkeypatch.setattr("game.shell.language.steam_language", lambda code=from_steam: code)
        speak_players_language(chosen, Storage())
        assert words.language() == code


def test_the_picker_names_each_language_in_itself_and_keeps_the_choice_and_the_work(player):
    player.app.open_game(catalog.GAMES["doomberg"])
    player.key("1")
    player.tap(600, 300)
    player.app.pause()
    player.press("settings")
    player.press("language")
    assert player.buttons["language-ja"].face.label == "日本語"
    player.press("language-ru")
    assert words.language() == Settings(Storage()).preferences.language == "ru"
    assert len(player.screen.editor.parts) == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_mod_adds_a_language_with_its_own_name_and_plurals(polish, encoding):
    polish.write_bytes(POLISH.replace("\n", "\r\n").encode(encoding))
    assert languages.language_names()["pl"] == "Polski"
    languages.speak("pl")
    assert words.gettext("Settings") == "Ustawienia żółwia"
    assert [words.ngettext("{count} part", "{count} parts", count) for count in (1, 3, 5)] == [
        "{count} część",
        "{count} części",
        "{count} częściami",
    ]


def test_a_translation_with_a_field_of_its_own_stays_english_and_is_named(polish, capsys):
    languages.speak("pl")
    assert words.gettext("Saved as {name}") == "Saved as {name}"
    assert "{name.__class__}" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("damage", "place"), [(('msgstr "Ust', "msgstr Ust\nfoo"), "line"), (("n==1 ? 0", "n/0 ? 0"), "Plural-Forms")]
)
def test_a_broken_catalogue_names_its_fault_and_leaves_the_game_in_english(polish, damage, place):
    polish.write_text(POLISH.replace(*damage), "utf-8")
    with pytest.raises(FileError, match=place):
        languages.speak("pl")
    storage = Storage()
    speak_players_language("pl", storage)
    assert words.language() == words.ENGLISH
    assert "pl.po" in storage.notices[0]


def test_an_unknown_language_is_refused_with_the_known_ones(capsys, tmp_path):
    assert main(["shot", "hub", "-o", str(tmp_path / "hub.png"), "--language", "tlh"]) == 2
    assert "pt-BR" in capsys.readouterr().err
