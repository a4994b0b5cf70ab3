from game.core.storage import Storage
from game.shell.app import App
from game.shell.hub import Hub
from game.shell.scenes import reach, scenes
from game.stage.input.events import Phase, Pointer
from game.stage.preferences import StagePreferences


def choose(player, *buttons):
    for name in ("settings", *buttons, "close"):
        player.press(name)


def start_again(player, home):
    player.app = App(player.stage, Storage(home))
    player.app.to_hub()


def hold(player, name, seconds):
    player.wait(0.6)
    at = player.buttons[name].to_page(0, 0)
    player.send(Pointer(Phase.PRESS, *at))
    player.wait(seconds)
    player.send(Pointer(Phase.RELEASE, *at))


def test_settings_are_remembered_and_video_ones_are_kept_apart(player, home):
    choose(player, "music_volume-less", "tab-play", "reduced_motion-more", "tab-picture", "frame_cap-less")
    player.stage.apply(StagePreferences())
    start_again(player, home)
    assert (player.stage.context.motion, player.stage.most_fps) == (0, 144)
    assert player.app.settings.preferences.music_volume == 0.5
    assert "frame_cap" in (home / "video.json").read_text()
    assert "frame_cap" not in (home / "settings.json").read_text()


def test_half_speed_runs_half_the_ticks(player):
    choose(player, "tab-play", "game_speed-less", "game_speed-less")
    reach(player.app, scenes()["bruce-calm"], seconds=2)
    assert player.app.round.ticks in (59, 60, 61)


def test_a_setting_that_is_out_of_range_is_named_and_not_used(player, home):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text('{"format": "cutaway.settings", "version": 1, "game_speed": -4}')
    start_again(player, home)
    player.wait(0.2)
    assert "game_speed" in player.stage.notices.showing
    assert player.stage.speed == 1


def test_a_remapped_key_takes_over_from_the_old_one(player):
    for name in ("settings", "tab-controls", "keys-bridge", "remap-erase"):
        player.press(name)
    player.key("x")
    player.press("close")
    player.press("bridge")
    player.drag([(430, 519), (660, 490), (890, 520)])
    player.key("e")
    assert player.app.round.current.sketch.points
    player.key("x")
    assert not player.app.round.current.sketch.points


def test_the_child_lock_stays_in_bruce_until_a_three_second_hold(player, home):
    choose(player, "tab-play", "child_lock-more")
    assert player.app.game.name == "bruce"
    start_again(player, home)
    assert player.app.game.name == "bruce"
    player.key("escape")
    player.wait(0.6)
    assert "settings" not in player.buttons
    player.press("hub")
    for _ in range(2):
        hold(player, "padlock", 2.5)
    assert player.app.game.name == "bruce"
    hold(player, "padlock", 3.1)
    assert isinstance(player.screen, Hub)


def test_the_pause_menu_makes_way_for_the_settings_and_comes_back(player):
    player.press("bridge")
    player.key("escape")
    pause_menu = player.buttons["resume"].parent.parent
    player.press("settings")
    assert not pause_menu.visible
    player.press("close")
    player.press("resume")
    assert not player.stage.paused
