from types import SimpleNamespace

import pytest

from game.core.storage import Storage
from game.stage.geometry import Rect
from game.stage.screen import Screen
from game.stage.widgets.button import Button, Face
from game.stage.widgets.dialog import ask
from game.stage.widgets.field import TextField
from game.stage.window.display import fitting_size
from tests.player import Player


class Table(Screen):
    keys = {"erase": ("e",)}  # noqa: RUF012

    def __init__(self, stage):
        super().__init__(stage)
        self.heard = []
        Button(self.root, "erase", 200, 200, Face(100, 50), lambda: self.heard.append("erased"), action="erase")

    def on_pointer(self, pointer):
        if pointer.phase.value != "move":
            self.heard.append(pointer.phase.value)


@pytest.fixture
def hand(stage):
    stage.screens.show(lambda: Table(stage))
    stage.skip(0.1)
    return Player(SimpleNamespace(stage=stage, storage=Storage()))


def test_a_button_fires_on_release_and_sounds(hand):
    hand.tap(200, 200)
    assert hand.screen.heard == ["erased"]
    assert "ui/press" in hand.stage.mixer.heard


def test_sliding_off_a_button_cancels_it(hand):
    hand.drag([(200, 200), (500, 500)])
    assert hand.screen.heard == []


def test_a_drag_that_ends_over_a_button_stays_the_screens(hand):
    hand.drag([(500, 500), (200, 200)])
    assert hand.screen.heard == ["press", "release"]


def test_a_key_presses_its_button_with_shift_held_too(hand):
    hand.key("e")
    hand.key("shift-e")
    hand.key("ctrl-e")
    assert hand.screen.heard == ["erased", "erased"]


def test_nothing_behind_a_dialog_gets_input_until_esc_closes_it(hand):
    ask(hand.screen.root, "Sure?", "Yes", lambda: hand.screen.heard.append("yes"))
    hand.tap(200, 200)
    hand.key("e")
    hand.key("escape")
    assert hand.screen.heard == []
    hand.key("e")
    assert hand.screen.heard == ["erased"]


def test_typing_in_a_field_fires_no_shortcut_and_stops_at_its_limit(hand):
    field = TextField(hand.screen.root, "name", Rect(400, 400, 800, 450), longest=4)
    hand.key("e")
    hand.type("Zoë橋!!")
    hand.key("backspace")
    assert (field.value, hand.screen.heard) == ("Zoë", [])


def test_a_finger_types_on_the_screen_keyboard(hand):
    field = TextField(hand.screen.root, "name", Rect(400, 400, 800, 450))
    for key in ("name-keyboard", "key-shift", "key-h", "key-i", "key-x", "key-backspace", "key-done"):
        hand.press(key)
    assert field.value == "Hi"


@pytest.mark.parametrize(
    ("saved", "desktop", "zoom", "opened"),
    [
        ((1600, 900), (1920, 1080), 1, (1600, 900)),
        ((2560, 1440), (1920, 1080), 1, (1280, 720)),
        (None, (3840, 2160), 2, (2560, 1440)),
        (None, (1024, 768), 1, (1024, 576)),
    ],
)
def test_the_window_opens_at_a_size_that_fits_the_desktop(saved, desktop, zoom, opened):
    assert fitting_size(saved, desktop, zoom) == opened


@pytest.mark.parametrize("urgent", [False, True])
def test_a_notice_makes_way_at_the_next_press_unless_it_is_urgent(player, urgent):
    player.stage.notices.tell("Something has happened.", urgent=urgent)
    player.wait(0.5)
    player.tap(5, 700)
    player.wait(0.4)
    assert bool(player.stage.notices.showing) is urgent
