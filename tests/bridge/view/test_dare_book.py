from typing import get_args

import pytest

from game import catalog
from game.bridge.play.dare_records import PENS, SCARVES, DareRecordBook
from game.bridge.play.drawing import Drawing
from game.bridge.play.ride_code import code_of
from game.bridge.play.rules import RULES
from game.bridge.sim.dares.book import DARES
from game.bridge.sim.events import Cause
from game.bridge.view.dares.props import PROP_LOOKS
from game.bridge.view.hud.causes import CAUSE_LOOKS
from game.bridge.view.hud.fit import HudFit
from game.bridge.view.scene.outfits import PEN_LOOKS, SCARF_LOOKS
from game.core.paths import data_path
from game.stage.render.camera import bounds_in
from tests.bridge.rides import ARCH, WALL
from tests.bridge.view.test_screen import FLAT, ride

HOOPS = DARES["dare-hoops"]


def open_bridge(player, level=None):
    player.app.open_game(catalog.GAMES["bridge"], level)
    player.wait(0.1)
    return player.screen


def ink_colour(player):
    line = player.screen.scene.ink.line
    x, y = line[len(line) // 2]
    return player.picture().getpixel((round(x), round(y)))[:3]


def test_everything_declared_has_its_look(stage):
    sprites = [f"bridge-book/{name}" for name in DARES] + [f"bridge-marks/cause-{cause}" for cause in get_args(Cause)]
    kinds = {prop.kind for dare in DARES.values() for prop in dare.props}
    sprites += [f"bridge-marks/{kind}" for kind in kinds if not PROP_LOOKS[kind].paint]
    assert all(stage.context.sprites[name] for name in sprites)
    assert (list(PEN_LOOKS), list(SCARF_LOOKS), tuple(CAUSE_LOOKS)) == (list(PENS), list(SCARVES), get_args(Cause))


def test_a_dare_is_picked_from_the_book_and_its_stickers_earn_a_pen_for_dares_only(player):
    screen = open_bridge(player)
    for button in ("dares", "pencil-case", "pen-blue"):
        player.press(button)
    assert screen.saves.dares.records.pen == "green"
    for button in ("chapter-2", HOOPS.name):
        player.press(button)
    assert (screen.hud.title, screen.hud.message) == (HOOPS.title, HOOPS.goal)
    ride(player, HOOPS.gold_stroke)
    player.wait(1.5)
    assert (screen.dare_view.banner.stickers, screen.dare_view.banner.news) == (3, "A new pen is in the book!")
    assert player.stage.mixer.heard.count("bridge/sticker") == 3
    for button in ("book", "pencil-case", "pen-blue", "close", "again"):
        player.press(button)
    player.wait(0.2)
    _, green, blue = ink_colour(player)
    assert blue > green + 40
    player.press("home")
    player.drag(ARCH)
    _, green, blue = ink_colour(player)
    assert (screen.hud.title, green > blue + 40) == ("LEVEL 3", True)
    assert DareRecordBook(player.app.storage).records.best[HOOPS.name].stroke == HOOPS.gold_stroke


def test_the_meter_follows_the_marker_and_then_the_ride(player):
    meter = open_bridge(player, "dare-short-change").dare_view.meter
    player.drag([(450, 500), (546, 500)])
    player.wait(0.1)
    assert meter.reading == "2.0 cm"
    meter = open_bridge(player, "dare-slowcoach").dare_view.meter
    player.drag(FLAT)
    player.key("enter")
    player.wait(1)
    assert 0.9 < float(meter.reading.removesuffix(" s")) < 1.1


def test_a_miss_says_why_earns_nothing_and_the_next_drag_tries_again(player):
    screen = open_bridge(player, "dare-slowcoach")
    ride(player, FLAT)
    assert screen.hud.message == "Not yet! Time: 2.45 s. Bronze is 3.20 s."
    assert screen.saves.dares.records.stickers == 0
    assert screen.saves.levels.by_rules[2].best_time_s is None
    player.drag(ARCH)
    assert (screen.round.current.mode, screen.sketch.points) == ("drawing", tuple(ARCH))


def test_a_hint_is_words_first_and_then_a_peek(player):
    screen = open_bridge(player, HOOPS.name)
    player.key("h")
    assert (HOOPS.hint in screen.hud.message, screen.scene.hint.visible) == (True, False)
    player.key("h")
    assert screen.scene.hint.visible


def test_a_crash_shows_its_cause_and_is_photographed(player):
    screen = open_bridge(player)
    ride(player, WALL)
    player.wait(0.3)
    assert screen.hud.cause == "impact"
    assert open_bridge(player).saves.album.photos["impact"].pose.ragdoll


def test_a_landing_thumps(player):
    open_bridge(player)
    ride(player, [(430, 519), (660, 440)])
    assert "bridge/thump" in player.stage.mixer.heard


def test_each_page_keeps_its_drawing_and_a_file_does_not_take_its_place(player):
    screen = open_bridge(player)
    player.drag(ARCH)
    screen.open(HOOPS.name)
    player.drag(FLAT)
    screen.keep_work()
    player.app.open_file(data_path("levels/bridge/replays/win.json"))
    player.wait(2)
    assert open_bridge(player, HOOPS.name).sketch.points == tuple(FLAT)
    assert open_bridge(player).sketch.points == tuple(ARCH)
    player.key("e")
    assert open_bridge(player).sketch.points == ()


def test_a_friends_code_opens_its_dare_and_rides_along_as_a_ghost(player):
    screen = open_bridge(player)
    player.drag(ARCH)
    code = code_of(Drawing.for_dare(DARES["dare-short-change"], ((430, 519), (660, 440))))
    screen.receive(RULES.document_in_code(code))
    assert (screen.hud.title, screen.sketch.points) == ("Short change", ())
    player.drag(screen.dare.gold_stroke)
    player.key("enter")
    player.wait(0.5)
    assert screen.scene.ghost.visible
    player.wait(3)
    player.key("r")
    ride(player, screen.dare.gold_stroke)
    assert screen.dare_view.banner.news == "You beat your friend!"
    player.press("share")
    assert "copy" in player.buttons
    assert screen.saves.drafts.of(None).stroke == tuple(ARCH)


@pytest.mark.parametrize("name", ["win", "crash", "dare"])
def test_a_jump_shows_the_end_of_a_replay_and_then_its_start_in_silence(player, name):
    path = data_path(f"levels/bridge/replays/{name}.json")
    scout = catalog.open_round(path)
    start, events = scout.current, scout.run()
    player.app.open_file(path)
    screen, heard = player.screen, len(player.stage.mixer.heard)

    def shows_the_end(snapshot, past):
        screen.round.previous = screen.round.current = snapshot
        screen.jump(past)
        screen.present(0, 1)
        return screen.banner.visible or screen.dare_view.banner.visible or "CRASH!" in screen.scene.crash_effects.said

    assert (shows_the_end(scout.current, events), shows_the_end(start, [])) == (True, False)
    assert len(player.stage.mixer.heard) == heard
    assert screen.saves.dares.records.stickers == 0


@pytest.mark.parametrize("size", [(1280, 720), (1280, 800), (1280, 1024), (720, 1280), (600, 900), (480, 960)])
def test_ink_is_laid_to_92_px_from_the_top_of_the_window_and_82_from_its_bottom(size):
    bounds = bounds_in(*size)
    scale = size[0] / bounds.width
    area = HudFit.of(bounds, scale).drawing_area
    assert ((area.top - bounds.top) * scale, (bounds.bottom - area.bottom) * scale) == pytest.approx((92, 82))


def test_in_a_tall_window_buttons_fit_a_finger_and_only_a_dare_keeps_to_the_page(player, monkeypatch):
    screen, bounds = open_bridge(player), bounds_in(390, 844)
    monkeypatch.setattr(player.stage.context, "scale", 390 / bounds.width)
    screen.layout(bounds)
    monkeypatch.undo()
    player.wait(0.5)
    for name in ("home", "hint", "skip", "dares", "erase", "drive"):
        button = player.buttons[name]
        top, bottom = (button.to_page(0, y)[1] for y in (button.area.top, button.area.bottom))
        assert (bottom - top) * 390 / bounds.width >= 44
        assert bounds.holds(*button.to_page(*button.area.centre))
    player.drag([(500, 300), (500, -100), (700, 900)])
    assert screen.sketch.points == ((500, 300), (500, -100), (700, 900))
    screen.open(HOOPS.name)
    player.drag([(500, 300), (500, -100), (700, 900)])
    assert screen.sketch.points == ((500, 300), (500, 92), (700, 638))


def test_every_word_of_the_book_is_translated(player, untranslated):
    screen = open_bridge(player, HOOPS.name)
    for stroke in (FLAT, WALL, HOOPS.gold_stroke):
        ride(player, stroke)
        player.wait(0.3)
    player.key("b")
    for tab in (*(f"chapter-{number}" for number in range(1, 6)), "pencil-case", "album"):
        player.buttons[tab].press()
        player.wait(0.05)
    player.key("b")
    for name in DARES:
        screen.open(name)
        screen.present(0, 1)
        screen.hud.say("")
    assert not untranslated
