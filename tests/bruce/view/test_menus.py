from dataclasses import replace

import msgspec
import numpy as np
import pytest

from game import catalog
from game.bruce.play.campaign import campaign, name_of
from game.bruce.play.profiles import Profiles
from game.bruce.play.rules import new_round
from game.bruce.sim.scoring.grading import Tally
from game.bruce.view.menus import clipboard, gag
from game.bruce.view.menus.report import ReportMenu
from game.bruce.view.menus.report_rows import abridged, rows_of
from game.core.storage import Storage
from game.shell.app import App
from game.stage.input.events import Phase, Pointer
from tests.bruce.drawn import graded
from tests.player import Player

SOGGY_BUT_STANDING = Tally(
    62, 30, 2, valves_left_shut=1, valves_open=2, leaks_fixed=7, clogs_cleared=2, bodges_failed=2
)
SPOTLESS = Tally(peak_flood=3)


@pytest.fixture
def at_map(stage, home):
    app = App(stage, Storage(home))
    app.open_game(catalog.GAMES["bruce"])
    stage.skip(0.1)
    return Player(app)


def playing(player):
    return name_of(player.screen.round.current.board)


def pulsing(player):
    return [name for name, button in player.buttons.items() if button.face.beckons]


def ended(tally):
    return msgspec.structs.replace(new_round("heights-3", 1).current, report=graded(tally))


def show_report(player, tally):
    """Returns the list that its buttons add their names to."""
    pressed = []
    choices = {name: lambda name=name: pressed.append(name) for name in ("to_map", "rewatch", "again", "onward")}
    player.screen.view.remove()
    player.screen.view = ReportMenu(
        player.screen.root, player.screen.soundtrack, ended(tally), new_best=False, **choices
    )
    return pressed


def gold_stars(player):
    picture, card = player.picture(), player.screen.view.clipboard
    colours = [picture.getpixel(tuple(map(round, card.to_page(x, y - 16)))) for x, y, *_ in clipboard.STARS]
    return sum(red > 230 and blue < 110 for red, _, blue in colours)


def barks_over(player, seconds):
    heard = []
    for _ in range(int(seconds * 5)):
        player.stage.skip(0.2, 0.2)
        heard += [spoken.name] if (spoken := player.screen.soundtrack.spoken) else []
    return list(dict.fromkeys(heard))


def test_a_new_player_is_one_tap_from_the_first_shift_with_no_text_to_read(at_map):
    at_map.stage.context.show_text = False
    assert set(at_map.buttons) >= set(campaign().names)
    assert pulsing(at_map) == ["granny-1"]
    at_map.press("granny-1")
    assert playing(at_map) == "granny-1"


def test_each_profile_has_its_own_next_shift_and_little_plumber_switch(player):
    Profiles(player.app.storage).record("granny-1", graded(SPOTLESS))
    player.app.open_game(catalog.GAMES["bruce"])
    assert pulsing(player) == ["granny-2"]
    assert player.buttons["granny-1"].best.dry_boots
    player.press("profile-3")
    player.press("little")
    assert pulsing(player) == ["granny-1"]
    assert [profile.little for profile in Profiles(player.app.storage).all] == [False, False, True]


def test_a_tap_on_a_building_starts_a_shift_there(at_map):
    at_map.tap(at_map.buttons["sewer-1"].x + 40, 370)
    assert playing(at_map) == "sewer-1"


def test_the_report_counts_in_pictures():
    rows = rows_of(snapshot := ended(SOGGY_BUT_STANDING), snapshot.report)
    leaks, clogs, bodges, flood, _, valves, _ = rows
    assert [sum(picture.ticked for picture in row.pictures) for row in (leaks, clogs, valves)] == [7, 2, 2]
    assert (len(bodges.pictures), flood.flood, valves.pictures[-1].sprite) == (2, 62, "bruce-kit/valve-shut")


def test_a_row_too_long_for_the_card_still_shows_the_valve_left_shut():
    snapshot = ended(replace(SOGGY_BUT_STANDING, valves_open=9))
    shown = [picture.sprite for picture in abridged(rows_of(snapshot, snapshot.report)[5].pictures, 4)]
    assert shown == ["bruce-kit/valve-open", "bruce-kit/valve-open", "ui/plus", "bruce-kit/valve-shut"]


def test_stars_land_one_at_a_time_and_only_those_earned(at_map):
    show_report(at_map, SOGGY_BUT_STANDING)
    counts = []
    for moment in (0.3, clipboard.STARS_AT_S[0] + 0.2, clipboard.FILLED_IN_S):
        at_map.wait(moment - at_map.screen.view.time_s)
        counts.append(gold_stars(at_map))
    assert counts == [0, 1, 2]


def test_the_report_is_read_aloud(at_map):
    show_report(at_map, SOGGY_BUT_STANDING)
    assert barks_over(at_map, 14) == ["stars-2", "verdict-soggy-but-standing", "shift-end"]


def test_a_finger_still_busy_at_the_toolbelt_does_not_dismiss_the_report(at_map):
    pressed = show_report(at_map, replace(SOGGY_BUT_STANDING, sent_home=True))
    at_map.wait(0.2)
    at_map.tap(1170, 560)
    assert not pressed
    at_map.wait(1.5)
    for name in ("map", "again", "next"):
        at_map.press(name)
    assert pressed == ["to_map", "again", "onward"]


@pytest.mark.parametrize("skipped", [False, True])
def test_the_gag_ends_after_bruce_has_answered_or_at_a_tap(at_map, skipped):
    screen, ends = at_map.screen, []
    screen.view.remove()
    screen.view = menu = gag.GagMenu(screen.root, screen.soundtrack, lambda: (ends.append(menu.time_s), menu.remove()))
    if skipped:
        at_map.wait(0.6)
        at_map.tap(200, 200)
    assert barks_over(at_map, gag.LONGEST_S) == ([] if skipped else ["heckle", "retort"])
    assert len(ends) == 1
    assert ends[0] < (1 if skipped else gag.LONGEST_S)


def test_bruce_waves_from_his_shoebox_when_the_pointer_comes(player):
    beside_his_head = (930, 360, 975, 410)
    before = np.asarray(player.picture().crop(beside_his_head), dtype=int)
    player.send(Pointer(Phase.MOVE, 1040, 300))
    player.wait(0.5)
    after = np.asarray(player.picture().crop(beside_his_head), dtype=int)

    def skin(pixels):
        return (np.abs(pixels - (247, 182, 140)).sum(axis=2) < 24).sum()

    assert skin(after) > skin(before) + 100


def test_the_map_marks_the_shift_that_this_profile_left_midway(at_map):
    def marked():
        return [button.name for button in at_map.screen.view.shifts if button.midway]

    assert not marked()
    for name in ("granny-3", "pause", "map"):
        at_map.press(name)
    assert marked() == ["granny-3"]
    at_map.press("profile-2")
    assert not marked()


def test_the_report_plays_the_shift_again_and_is_there_afterwards(at_map):
    at_map.press("granny-1")
    at_map.wait(0.5)
    at_map.screen.round.run()
    at_map.wait(4)
    at_map.press("rewatch")
    at_map.press("leave")
    assert isinstance(at_map.screen.view, ReportMenu)
