import math
from dataclasses import replace
from datetime import date
from itertools import combinations

import msgspec
import numpy as np
import pytest

from game import catalog
from game.bruce.play.audio.barks import bark_sheet
from game.bruce.play.campaign import campaign, daily_shift, level_path, name_of, shipped_level
from game.bruce.play.profiles import Profiles
from game.bruce.play.rules import new_round
from game.bruce.sim.commands import Join
from game.bruce.sim.modes import Mode
from game.bruce.sim.places import Building
from game.bruce.sim.scoring.grading import Tally
from game.bruce.view.looks.shifts import picture_of
from game.bruce.view.menus import clipboard, interlude, map_pages
from game.bruce.view.menus.jokes import JOKES
from game.bruce.view.menus.report import News, ReportMenu
from game.bruce.view.menus.report_rows import abridged, rows_of
from game.bruce.view.menus.street import STOPS_ON_A_PAGE, stops_for
from game.core.paths import set_overlay
from game.core.storage import Storage
from game.shell.app import App
from game.stage.geometry import PAGE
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
    return [name for name, button in player.buttons.items() if button.face.beckons and name in campaign().names]


def ended(tally):
    return msgspec.structs.replace(new_round("heights-3", 1).current, report=graded(tally))


def show_report(player, tally):
    """Returns the list that its buttons add their names to."""
    pressed = []
    choices = {name: lambda name=name: pressed.append(name) for name in ("to_map", "rewatch", "again", "onward")}
    player.screen.view.remove()
    player.screen.soundtrack.hush()
    player.screen.view = ReportMenu(
        player.screen.root, player.screen.soundtrack, ended(tally), player.screen.profiles, News(), **choices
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


def pages(player):
    """Turns to each in turn."""
    for number in range(len(player.screen.view.pages)):
        player.press(f"page-{number + 1}")
        yield player.screen.view.page


def assert_every_poke_answers(player, least):
    menu = player.screen.view
    pokes = menu.pokes.all()
    assert len(pokes) >= least
    for poke in pokes:
        area = poke.area
        spots = [
            (area.left + area.width * x, area.top + area.height * y) for x in (0.5, 0.2, 0.8) for y in (0.5, 0.2, 0.8)
        ]
        widgets = [widget for widget in player.stage.router.widgets() if widget is not menu]
        free = [spot for spot in spots if PAGE.holds(*spot) and not any(widget.holds(*spot) for widget in widgets)]
        player.stage.context.mixer.heard.clear()
        menu.pokes.empty()
        player.tap(*next(spot for spot in free if menu.pokes.at(*spot).area == area))
        assert f"pokes/{poke.sound}" in player.stage.context.mixer.heard, poke.name
        assert len(menu.pokes), poke.name
    assert player.screen.view is menu


def test_a_new_player_is_one_tap_from_the_first_shift_as_little_plumber_with_no_text_to_read(at_map):
    at_map.stage.context.show_text = False
    assert pulsing(at_map) == ["granny-1"]
    assert [at_map.buttons[f"mode-{mode}"].face.beckons for mode in Mode] == [True, False, False]
    at_map.press("granny-1")
    assert (playing(at_map), at_map.screen.round.current.mode) == ("granny-1", Mode.LITTLE)
    assert Profiles(at_map.app.storage).current.mode_chosen


def test_each_profile_has_its_own_next_shift_and_mode_and_master_its_own_stars(player):
    Profiles(player.app.storage).record("granny-1", graded(SPOTLESS))
    player.app.open_game(catalog.GAMES["bruce"])
    assert pulsing(player) == ["granny-2"]
    assert player.buttons["granny-1"].best.dry_boots
    player.press("mode-master")
    assert (pulsing(player), player.buttons["granny-1"].best) == (["granny-1"], None)
    assert "mode-master" not in player.buttons
    for name in ("profile-3", "switch-profile", "mode-little", "mode", "mode-plumber"):
        player.press(name)
    assert [profile.mode for profile in Profiles(player.app.storage).all] == [Mode.MASTER, Mode.LITTLE, Mode.PLUMBER]


def test_every_shift_is_on_a_page_where_everything_answers_a_poke(at_map):
    at_map.press("mode-little")
    seen = set()
    for _ in pages(at_map):
        seen |= set(at_map.buttons)
        at_map.wait(0.7)
        assert_every_poke_answers(at_map, least=6)
    assert seen >= {*campaign().names, "daily", "van"}


def test_the_map_holds_any_number_of_shifts(player, monkeypatch):
    many = replace(campaign(), shifts=tuple(name for name in campaign().shifts for _ in range(4)))
    monkeypatch.setattr(map_pages, "campaign", lambda: many)
    assert sum(len(page.shifts) for page in map_pages.map_pages()) == len(many.shifts)
    player.app.open_game(catalog.GAMES["bruce"])
    stops = stops_for(STOPS_ON_A_PAGE)
    assert sum(name.startswith("page-") for name in player.buttons) == len(map_pages.map_pages()) > len(Building)
    assert all(math.dist((a.x, a.y), (b.x, b.y)) > a.size > 70 for a, b in combinations(stops, 2))


def test_a_tap_on_a_building_starts_a_shift_there_and_the_map_opens_there_afterwards(at_map):
    for name in ("mode-plumber", "page-4"):
        at_map.press(name)
    at_map.wait(0.6)
    at_map.tap(660, 370)
    assert playing(at_map) == "sewer-1"
    for name in ("pause", "map"):
        at_map.press(name)
    assert at_map.screen.view.page.building is Building.SEWER


def test_the_calendar_starts_the_shift_of_the_day(at_map):
    for name in ("mode-plumber", "daily"):
        at_map.press(name)
    assert (playing(at_map), at_map.screen.round.seed) == daily_shift(date.today())
    at_map.screen.restart()
    assert (playing(at_map), at_map.screen.round.seed) == daily_shift(date.today())


def test_every_shift_has_a_picture_of_its_own(stage):
    sprites = {picture_of(name, shipped_level(name)).sprite for name in campaign().shifts}
    assert len(sprites) == len(campaign().shifts)
    assert all(stage.context.sprites[sprite] for sprite in sprites)


def test_a_shift_opened_by_name_goes_on_from_where_it_was_left(at_map):
    at_map.press("granny-2")
    at_map.wait(1)
    seed, ticks = at_map.screen.round.seed, at_map.screen.round.ticks
    at_map.app.to_hub()
    at_map.app.open_game(catalog.GAMES["bruce"], "granny-2")
    assert (at_map.screen.round.seed, at_map.screen.round.ticks) == (seed, ticks)


def test_shifts_that_a_folder_adds_have_a_page_and_a_broken_one_a_notice(player, tmp_path):
    folder = tmp_path / "mine/levels/bruce/shifts"
    folder.mkdir(parents=True)
    (folder / "ours.toml").write_text(level_path("granny-1").read_text().replace('title = "', 'title = "My '))
    (folder / "torn.toml").write_text("format =")
    set_overlay(tmp_path / "mine")
    try:
        player.app.open_game(catalog.GAMES["bruce"])
        notices = []
        player.app.storage.tell = notices.append
        for name in ("page-6", "shared-torn", "shared-ours"):
            player.press(name)
        assert "torn.toml" in notices[0]
        assert player.screen.round.current.board.level.title == f"My {shipped_level('granny-1').title}"
    finally:
        set_overlay(None)


def test_the_report_counts_in_pictures():
    rows = rows_of(snapshot := ended(SOGGY_BUT_STANDING), snapshot.report)
    leaks, clogs, bodges, flood, _, valves, _ = rows
    assert [sum(picture.ticked for picture in row.pictures) for row in (leaks, clogs, valves)] == [7, 2, 2]
    assert (len(bodges.pictures), flood.flood, valves.pictures[-1].sprite) == (2, 62, "bruce-kit/valve-shut")
    assert [row for row in rows if row.is_a_loss or row.points < 0] == [valves]
    assert valves.is_a_loss
    assert valves.points < 0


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
    said = barks_over(at_map, 18)
    assert said[:3] == ["stars-2", "verdict-soggy-but-standing", "valve-left-shut"]
    assert said[3:] == ["client-goodbye-heights", "goodbye-heights", "shift-end"]


def test_everything_on_the_report_answers_a_poke(at_map):
    show_report(at_map, replace(SOGGY_BUT_STANDING, mends_by=(5, 4), finds=("duck",)))
    at_map.stage.skip(clipboard.FILLED_IN_S + 0.4, 0.2)
    assert_every_poke_answers(at_map, least=8)


def test_a_finger_still_busy_at_the_toolbelt_does_not_dismiss_the_report(at_map):
    pressed = show_report(at_map, replace(SOGGY_BUT_STANDING, sent_home=True))
    at_map.wait(0.2)
    at_map.tap(1170, 560)
    assert not pressed
    at_map.wait(1.5)
    for name in ("map", "again", "next"):
        at_map.press(name)
    assert pressed == ["to_map", "again", "onward"]


def show_interlude(player, number):
    """Returns the list that it adds its length to."""
    screen, ends = player.screen, []
    screen.view.remove()
    screen.view = menu = interlude.InterludeMenu(
        screen.root, screen.soundtrack, number, None, lambda: (ends.append(menu.time_s), menu.remove())
    )
    return ends


def test_a_tap_skips_an_interlude(at_map):
    ends = show_interlude(at_map, 0)
    at_map.wait(0.6)
    at_map.tap(200, 200)
    assert (len(ends), barks_over(at_map, 1)) == (1, [])


def test_each_interlude_has_its_own_lines_and_picture_and_ends_by_itself(at_map):
    assert len(JOKES) == len(bark_sheet()["heckle"].lines) == len(bark_sheet()["retort"].lines) == 8
    offices = []
    for number, joke in enumerate(JOKES):
        ends, heard = show_interlude(at_map, number), at_map.stage.context.mixer.heard
        heard.clear()
        while f"voice/retort-{number + 1}-excited" not in heard:
            at_map.stage.skip(0.2, 0.2)
        at_map.stage.skip(interlude.JOKE_S - 0.2, 0.2)
        offices.append(np.asarray(at_map.picture().crop((0, 0, 600, 720)).reduce(4), int))
        while not ends:
            at_map.stage.skip(0.2, 0.2)
        assert ends[0] < interlude.LONGEST_S
        assert {f"voice/heckle-{number + 1}-heckler", *(sound for _, sound in joke.sounds)} <= set(heard)
    assert all((np.abs(a - b).max(axis=2) > 40).mean() > 0.05 for a, b in combinations(offices, 2))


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
    at_map.press("switch-profile")
    assert not marked()


def test_the_report_holds_both_plumbers_and_a_new_hat_and_is_there_after_playing_the_shift_again(at_map):
    at_map.press("granny-1")
    at_map.screen.round.send(Join(who=1))
    at_map.wait(0.5)
    at_map.screen.round.run(at_map.screen.round.current.length_ticks - 10)
    at_map.wait(4)
    bruce, apprentice = at_map.screen.view.send_off.plumbers
    at_map.wait(1.5)
    at_map.press("new-hat")
    assert (bruce.actor.hat, apprentice.actor.hat, Profiles(at_map.app.storage).current.hat) == ("cork", None, "cork")
    at_map.press("rewatch")
    at_map.press("leave")
    assert isinstance(at_map.screen.view, ReportMenu)


def test_poking_a_mascot_keeps_the_profile_until_its_tick_is_pressed(at_map):
    for _ in range(3):
        at_map.press("profile-2")
    assert Profiles(at_map.app.storage).chosen == 0 and "switch-profile" in at_map.buttons
    at_map.wait(4.5)
    assert "switch-profile" not in at_map.buttons
