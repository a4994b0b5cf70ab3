import pytest

from game.core.paths import data_files, data_path
from game.doomberg.play.examples import examples
from game.doomberg.sim.design import Kind
from game.doomberg.view.hud import tray
from game.doomberg.view.looks import LOOKS
from game.stage.input.events import Phase, Pointer
from tests.doomberg.view.ideas import open_idea


@pytest.mark.parametrize("kind", Kind)
def test_every_kind_has_its_row_and_its_assets(kind):
    look = LOOKS[kind]
    assert data_path(f"models/{look.model}.glb").is_file() if look.model else look.draw
    assert look.card.caption and look.card.figures
    for sound in filter(None, (look.sound, look.hum, *(reaction.sound for reaction in look.reactions.values()))):
        folder, name = sound.split("/")
        assert data_files(f"assets/sounds/{folder}", f"{name}*.ogg")


def test_every_kind_is_under_a_tab_and_shows_its_card_when_the_pointer_rests_on_it(untranslated, builder):
    untranslated.clear()
    shown = set()
    for tab in tray.TABS:
        builder.press(f"tab-{tab.name.lower()}")
        builder.wait(0.6)
        for kind in set(builder.buttons) & set(Kind) - shown:
            builder.send(Pointer(Phase.MOVE, *builder.buttons[kind].to_page(0, 0)))
            builder.wait(0.4)
            shown.add(builder.screen.tray.card_shown.kind)
    assert shown == set(Kind) and not untranslated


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
    press("sets", "set-kitchen", "zoom-in", "zoom-out", "clear", "tab-build", "portal")
    player.tap(300, 300)
    press("ramp")
    player.tap(500, 300)
    player.tap(500, 300)
    player.key("ctrl-a")
    run_to_the_end(3)
    press("reset")
    open_idea(player, "ramp-roll")
    run_to_the_end()
    press("try-again", "badges", "close", "make")
    ramp = examples()["ramp-roll"].design.parts[1]
    player.tap(ramp.x + 40, ramp.y + 20)
    press("terms", "zones-next", "zones-next", "close", "run", "share", "hint", "hint", "hint", "ramp")
    player.tap(ramp.x + 40, ramp.y + 20)
    run_to_the_end()
    press("share-puzzle", "close", "sandbox", "puzzles", "puzzle-9", "map-shared", "map-import", "close")
    press("puzzles", "puzzle-1", "hint", "sandbox", "clear", "saves", "close")
    typed_by_the_player = {examples()["ramp-roll"].design.name}
    keys = {text for text in untranslated if "+" in text or text in ("Space", "Enter")}
    assert {
        text for text in untranslated - typed_by_the_player - keys if str(home) not in text and "«" not in text
    } == set()
