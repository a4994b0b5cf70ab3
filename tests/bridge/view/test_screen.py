import numpy as np
import pytest

from game import catalog
from game.bridge.play.records import RecordBook
from game.core.paths import data_path
from game.stage.input.events import Phase, Pointer
from tests.bridge.rides import ARCH, WALL, round_on

FLAT = [(450, 521), (880, 521)]


@pytest.fixture
def player(player):
    player.app.open_game(catalog.GAMES["bridge"])
    player.wait(0.1)
    return player


def ride(player, stroke):
    player.drag(stroke)
    player.key("enter")
    while not player.screen.round.over:
        player.stage.skip(0.5, frame_s=0.25)


def mode(player):
    return player.screen.round.current.mode


def test_the_card_and_the_buttons_follow_the_round(player):
    hud = player.screen.hud
    assert (hud.title, hud.message) == ("LEVEL 3", "Draw one sturdy green bridge, then tap DRIVE.")
    player.drag(ARCH)
    assert hud.message == "Nice sketch. Tap DRIVE to test it."
    assert {"drive", "erase", "replay"} & set(player.buttons) == {"drive", "erase"}
    player.press("drive")
    assert hud.message == "Hold on — the doodle bike is driving!"
    assert {"drive", "erase", "replay"} & set(player.buttons) == {"replay"}
    player.wait(4)
    assert {"again", "first-level", "next"} <= set(player.buttons)
    assert "bridge/fanfare" in player.stage.mixer.heard
    player.press("next")
    assert (hud.title, hud.message, player.screen.sketch.points) == ("LEVEL 4", "New pit. Draw another safe path.", ())


def test_drive_needs_a_bridge(player):
    player.tap(600, 400)
    player.press("drive")
    player.key("space")
    assert mode(player) == "drawing"
    assert player.stage.mixer.heard[-1] == "ui/deny"


def test_r_keeps_the_bridge_and_e_clears_it_even_in_mid_ride(player):
    player.drag(ARCH)
    for key, bridge in (("r", tuple(ARCH)), ("e", ())):
        player.key("space")
        player.wait(0.5)
        assert mode(player) == "driving"
        player.key(key)
        assert (mode(player), player.screen.sketch.points) == ("drawing", bridge)
        assert player.screen.round.current.pose.rear == (150, 504)


def test_skip_counts_up_and_home_goes_back_to_three(player):
    for button, title in (("skip", "LEVEL 4"), ("skip", "LEVEL 5"), ("home", "LEVEL 3")):
        player.drag(ARCH)
        player.press(button)
        assert (player.screen.hud.title, player.screen.sketch.points) == (title, ())


def test_the_hint_stays_while_it_is_traced(player):
    player.press("hint")
    assert player.screen.hud.message == "Hint: start low, rise gently, land flat."
    player.drag(ARCH)
    assert player.screen.scene.hint.visible


def test_a_drag_from_outside_the_drawing_area_lays_nothing(player):
    player.drag([(400, 60), (500, 300), (800, 300)])
    player.drag([(1000, 680), (900, 300)])
    assert player.screen.sketch.points == ()


def test_after_a_crash_the_next_drag_is_a_new_bridge(player):
    ride(player, WALL)
    assert player.screen.hud.message == "Crash! Replay or draw a smoother bridge."
    assert "replay" in player.buttons
    assert player.screen.scene.crash_effects.said[0] == "CRASH!"
    ride(player, ARCH)
    assert mode(player) == "won"


def test_ink_is_under_the_pointer_before_any_tick_has_run(player):
    for event in (Pointer(Phase.PRESS, 500, 300), Pointer(Phase.MOVE, 600, 250), Pointer(Phase.MOVE, 603, 250)):
        player.stage.input.send(event)
    player.stage.frame(0)
    assert player.screen.round.ticks == 0
    assert player.screen.scene.ink.line[-1] == (603, 250)


def test_the_squeak_follows_the_hand_and_the_engine_follows_the_speed(player):
    sounds = player.screen.soundtrack
    player.send(Pointer(Phase.PRESS, 430, 521))
    for x in range(450, 900, 20):
        player.send(Pointer(Phase.MOVE, x, 521))
    assert sounds.marker.volume > 0.7
    player.wait(0.5)
    assert sounds.marker.volume < 0.05
    player.key("enter")
    setting_off = sounds.engine.pitch
    player.wait(0.8)
    assert sounds.engine.volume > 0.5
    assert sounds.engine.pitch > 1.5 * setting_off


def test_it_opens_again_at_the_level_that_was_reached(player):
    player.press("skip")
    player.app.to_hub()
    player.app.open_game(catalog.GAMES["bridge"])
    assert player.screen.hud.title == "LEVEL 4"


def test_each_record_is_kept_apart_and_the_fastest_run_is_the_ghost(player):
    ride(player, ARCH)
    arch = player.screen.banner.score
    player.key("r")
    ride(player, FLAT)
    flat = player.screen.banner.score
    assert (flat.fastest, flat.thriftiest) == (False, True)
    saved = RecordBook(player.app.storage).by_rules[2]
    assert (saved.best_time_s, saved.least_ink_cm, saved.best_stroke) == (arch.time_s, flat.ink_cm, tuple(ARCH))
    for shown in (True, False):
        player.key("r")
        player.key("enter")
        player.wait(0.5)
        assert player.screen.scene.ghost.visible == shown
        player.key("escape")
        player.press("ghost")


def test_a_replay_holds_the_drawing_as_it_was_made_without_the_long_pauses(player, home):
    player.stage.skip(30, frame_s=0.25)
    ride(player, ARCH)
    again = catalog.open_round(home / "replays" / "last-bridge.json")
    again.run()
    assert again.result() == player.screen.round.result()
    assert again.ticks < 300
    assert [command["do"] for command in again.replay().commands] == ["touch", *["drag"] * 4, "lift", "drive"]


def test_a_watched_replay_shows_the_marker_at_work_and_earns_nothing(player):
    player.app.open_file(data_path("levels/bridge/replays/win.json"))
    player.wait(0.9)
    assert player.screen.marker.visible
    assert 500 < player.screen.scene.ink.line[-1][0] < 800
    player.stage.skip(6, frame_s=0.25)
    assert player.screen.banner.visible
    assert RecordBook(player.app.storage).by_rules[2].best_time_s is None


def test_a_stroke_on_the_parked_bike_lays_no_ink_and_the_card_says_why(player):
    player.drag([(180, 515), (180, 400)])
    assert not player.screen.sketch.points
    assert "run-up" in player.screen.hud.message


def test_a_hint_takes_away_neither_a_ride_nor_its_banner(player):
    ride(player, ARCH)
    player.press("hint")
    assert mode(player) == "won"


@pytest.mark.parametrize("wall_x", range(560, 660, 10))
def test_a_rider_who_meets_a_wall_is_not_left_hanging_from_it(wall_x):
    played = round_on([(wall_x, 600), (wall_x, 300)])
    played.run()
    for _ in range(300):
        played.tick()
    head, chest = played.current.pose.ragdoll[:2]
    assert not (300 < head[1] < 600 and (head[0] - wall_x) * (chest[0] - wall_x) < 0)


def test_a_fall_into_the_pit_leaves_the_failed_bridge_in_view_and_a_word_from_below(player):
    ride(player, [(x, 275) for x in range(600, 730, 10)])
    player.wait(3)
    red, green, _ = player.picture().getpixel((660, 270))
    assert green > red + 40
    assert player.screen.scene.crash_effects.said[-1] == "I'm okay!"


def test_the_ghost_gives_up_when_the_player_crashes(player):
    ride(player, FLAT)
    player.key("e")
    player.drag([(400, y) for y in range(519, 300, -20)])
    player.key("enter")
    player.wait(0.4)
    assert player.screen.scene.ghost.visible
    while mode(player) == "driving":
        player.wait(0.1)
    player.wait(0.7)
    assert not player.screen.scene.ghost.visible


@pytest.mark.parametrize("clicks_before", [0, 1], ids=["DRIVE", "REPLAY"])
def test_a_double_click_does_not_press_the_button_that_takes_its_place(player, clicks_before):
    player.drag(ARCH)
    player.wait(0.6)
    shared = (720, 675) if clicks_before == 0 else (610, 675)
    if clicks_before:
        player.press("drive")
        player.wait(0.6)
    player.tap(*shared)
    player.wait(0.15)
    player.tap(*shared)
    assert mode(player) == ("drawing" if clicks_before else "driving")
    assert player.screen.sketch.points


def test_the_word_pit_pales_under_a_bridge_that_sags_across_it(player):
    def blackest():
        return player.picture().convert("L").crop((630, 558, 720, 572)).getextrema()[0]

    assert blackest() < 60
    player.drag([(440, 515), (520, 600), (660, 620), (800, 600), (890, 515)])
    player.send(Pointer(Phase.MOVE, 200, 200))
    player.wait(0.4)
    assert blackest() > 120


@pytest.mark.parametrize("wall_x", [425, 900])
def test_the_crash_label_is_on_the_side_of_the_page_where_the_crash_is(player, wall_x):
    ride(
        player, [*(FLAT if wall_x > FLAT[1][0] else ()), (wall_x - 7, 521), (wall_x, 519), (wall_x, 510), (wall_x, 400)]
    )
    player.wait(0.5)
    red, green, _ = np.asarray(player.picture().crop((0, 240, 1280, 330)), dtype=int).transpose(2, 0, 1)
    assert abs(np.median((red - green > 120).nonzero()[1]) - wall_x) < 200


def test_every_word_is_translated(player, untranslated):
    player.app.open_game(catalog.GAMES["bridge"])
    player.press("hint")
    player.drag([(400 + 700 * (turn % 2), 200 + turn) for turn in range(7)])
    for stroke in (ARCH, [(600, 300), (700, 300)], FLAT):
        ride(player, stroke)
        player.wait(2.5)
        player.key("e")
    player.key("g")
    player.wait(0.2)
    assert player.screen.hud.title == "«LÉVÉL 3»"
    assert not untranslated
