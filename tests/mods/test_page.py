"""Mods as a player meets them."""

import pytest

from game import catalog
from game.core import words
from game.core.errors import FileError
from game.core.mods.manifest import Manifest
from game.core.paths import data_path, shipped_root
from game.shell.mods.row import SHIPPED_NAMES
from tests.languages.test_choosing import POLISH
from tests.mods.making import GREEN, RED, folder_of, zipped


def corner(player):
    """A pixel of the scene, dimmed by whatever menu is open, as 1 for each channel that is lit."""
    player.wait(0.1)
    return tuple(int(channel > 70) for channel in player.picture().getpixel((20, 400))[:3])


def open_page(player):
    player.app.show_mods()
    player.wait(1.2)


def test_mods_are_added_ordered_and_switched_with_no_restart(player, home, tmp_path):
    folder_of(home / "mods/green", {"shaders/post.frag": GREEN})
    open_page(player)
    assert corner(player) == (0, 1, 0)
    player.press("mod-green-down")
    player.press("mods-add")
    player.type(str(zipped(tmp_path / "red.zip", {"shaders/post.frag": RED})))
    player.press("mod-add")
    assert corner(player) == (1, 0, 0)
    player.press("mod-red-down")
    player.press("mod-red-down")
    assert corner(player) == (0, 1, 0)
    player.press("mod-green-switch")
    assert corner(player) == (1, 0, 0)
    player.press("mod-red-switch")
    player.picture()
    assert not player.stage.renderer.pass_layers


def test_the_import_dialog_takes_a_mod_and_says_why_it_refuses_one(player, home, tmp_path):
    player.app.open_game(catalog.GAMES["bridge"])
    for name, path in (("../post.frag", tmp_path / "bad.zip"), ("shaders/post.frag", tmp_path / "red.zip")):
        player.app.ask_to_import()
        player.wait(0.5)
        player.buttons["code"].value = f'"{zipped(path, {name: RED})}"'
        player.press("open")
        if path.stem == "bad":
            assert not (home / "mods").exists()
            player.key("escape")
    player.wait(1.2)
    assert "mod-red-switch" in player.buttons
    assert corner(player) == (1, 0, 0)


def test_a_mods_language_is_offered_and_comes_and_goes_with_the_mod(player, home):
    folder_of(home / "mods/polish", {"assets/languages/pl.po": POLISH})
    open_page(player)
    player.press("language")
    player.press("language-pl")
    assert words.gettext("Settings") == "Ustawienia żółwia"
    open_page(player)
    player.press("mod-polish-switch")
    assert words.gettext("Settings") == "Settings"
    player.press("mod-polish-switch")
    assert words.gettext("Settings") == "Ustawienia żółwia"
    folder_of(home / "mods/polish", {"assets/languages/pl.po": POLISH.replace(" żółwia", "")})
    player.wait(1.2)
    assert words.gettext("Settings") == "Ustawienia"


def test_a_mod_whose_file_breaks_the_game_is_switched_off_and_named(player, home):
    folder_of(home / "mods/heavy", {"levels/bridge/rules/2.toml": "gravity = ["})
    open_page(player)
    with pytest.raises(FileError) as error:
        catalog.open_round(shipped_root() / "tests/samples/second/made/bridge-drawing.json")
    assert "“heavy” broke the game" in player.app.mods.blame(error.value)
    player.app.mods.apply(player.stage)
    assert data_path("levels/bridge/rules/2.toml").is_relative_to(shipped_root())


def test_a_zip_named_on_the_command_line_is_added_and_shown(launch, home, tmp_path):
    program = launch(str(zipped(tmp_path / "red.zip", {"shaders/post.frag": RED})))
    program.wait_for("screen")
    assert (home / "mods/red.zip").is_file()


def test_each_of_our_looks_has_a_name_to_translate():
    roots = sorted((shipped_root() / "mods").iterdir())
    assert tuple(Manifest.of(root).name for root in roots) == SHIPPED_NAMES
