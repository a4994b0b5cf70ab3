import pytest

from game.core.paths import data_files, data_path
from game.doomberg.play.examples import examples
from game.doomberg.sim.design import Kind
from game.doomberg.view.hud import tray
from game.doomberg.view.looks import LOOKS


@pytest.mark.parametrize("kind", LOOKS)
def test_every_kind_has_its_row_and_its_assets(kind):
    look = LOOKS[kind]
    assert look.label and look.tabs and set(look.tabs) <= set(tray.TABS)
    assert data_path(f"models/{look.model}.glb").is_file()
    for sound in filter(None, (look.sound, look.hum)):
        folder, name = sound.split("/")
        assert data_files(f"assets/sounds/{folder}", f"{name}*.ogg")


def test_a_stock_too_long_for_one_row_is_reached_through_tabs(builder, monkeypatch):
    monkeypatch.setattr(tray, "_MOST_IN_A_ROW", 8)
    builder.wait(0.1)
    reached = set()
    for tab in tray.TABS:
        builder.press(f"tab-{tab}")
        builder.wait(0.5)
        reached |= set(builder.buttons) & set(Kind)
    assert reached == set(LOOKS)


def test_every_screen_and_dialog_is_translated(untranslated, player, home):
    def press(*names):
        for name in names:
            player.press(name)
            player.wait(0.4)

    def run_to_the_end(seconds=7):
        press("run")
        player.key("space")
        player.wait(0.5)
        player.key("space")
        player.stage.skip(seconds, frame_s=0.2)

    player.press("doomberg")
    player.wait(1.5)
    untranslated.clear()
    press("run", "pause", "reset", "make", "clear", "grid", "grid", "sound", "slow-mo", "slow-mo", "badges", "close")
    press("portal")
    player.tap(300, 300)
    press("ramp")
    player.tap(500, 300)
    player.tap(500, 300)
    player.key("ctrl-a")
    run_to_the_end(3)
    press("reset", "ideas", "load-0")
    run_to_the_end()
    press("try-again", "badges", "close", "make")
    ramp = examples()["ramp-roll"].design.parts[1]
    player.tap(ramp.x + 40, ramp.y + 20)
    press("run", "share", "hint", "hint", "ramp")
    player.tap(ramp.x + 40, ramp.y + 20)
    run_to_the_end()
    press("share-puzzle", "close", "sandbox", "puzzles", "puzzle-9", "map-shared", "map-import", "close")
    press("puzzles", "puzzle-1", "hint", "sandbox", "clear", "saves", "close")
    typed_by_the_player = {examples()["ramp-roll"].design.name}
    keys = {text for text in untranslated if "+" in text or text in ("Space", "Enter")}
    assert {
        text for text in untranslated - typed_by_the_player - keys if str(home) not in text and "«" not in text
    } == set()
