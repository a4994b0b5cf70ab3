"""Commands in mid-drag, double clicks and extra buttons, in the games themselves."""

from game import catalog
from game.shell.hub import Hub
from game.stage.input.events import Phase, Pointer


def double_click(player, name):
    player.press(name)
    player.wait(0.1)
    player.tap(*player.stage.input.pointer)
    player.wait(1)


def test_running_in_mid_drag_leaves_the_dragged_part_in_the_tray(player):
    player.app.open_game(catalog.GAMES["doomberg"], "counter-offer")
    player.wait(1)
    box = player.buttons["box"]
    tray = box.to_page(*box.area.centre)
    player.drag([tray, (600, 300), (601, 103)])
    player.wait(0.6)
    for phase, place in ((Phase.PRESS, tray), (Phase.MOVE, (300, 300)), (Phase.MOVE, (220, 120))):
        player.send(Pointer(phase, *place))
    player.key("enter")
    player.send(Pointer(Phase.RELEASE, 220, 120))
    assert len(player.screen.editor.placed) == 1
    assert player.app.round.ticks


def test_a_double_click_on_games_stops_at_the_hub(player):
    player.app.open_game(catalog.GAMES["bruce"], "granny-1")
    player.wait(1)
    player.key("escape")
    double_click(player, "hub")
    assert isinstance(player.screen, Hub)


def test_a_double_click_on_try_again_places_no_stray_ball(player):
    player.app.open_game(catalog.GAMES["doomberg"])
    player.press("ball")
    player.tap(1140, 200)
    player.key("enter")
    player.wait(8)
    double_click(player, "try-again")
    assert len(player.screen.editor.parts) == 1


def test_a_valve_obeys_a_click_while_the_right_button_is_held(player):
    player.app.open_game(catalog.GAMES["bruce"], "granny-1")
    player.wait(5)
    played = player.app.round
    valve = player.screen.shift.plan.page_of(next(iter(played.current.board.valves)))
    player.send(Pointer(Phase.PRESS, 640, 20, secondary=True))
    player.wait(0.3)
    before = len(played.replay().commands)
    player.tap(*valve)
    assert len(played.replay().commands) == before + 1


def test_the_pause_menu_quits_but_not_under_the_child_lock(player):
    player.app.open_game(catalog.GAMES["bruce"])
    player.app.settings.set("child_lock", True)
    player.key("escape")
    assert "quit" not in player.buttons
    player.key("escape")
    player.app.settings.set("child_lock", False)
    player.key("escape")
    player.press("quit")
    player.press("yes")
    assert not player.stage.running


def test_every_action_with_a_key_has_a_label_and_the_settings_are_translated(player, untranslated):
    player.app.open_settings()
    for tab in ("sound", "picture", "play", "controls"):
        player.press(f"tab-{tab}")
    for game in catalog.GAMES.values():
        keys = game.screen().keys
        assert {action for action in keys if not keys[action][0].startswith("pad-")} <= set(game.screen().key_labels)
    assert untranslated <= {"Cutaway"}
