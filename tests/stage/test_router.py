"""Who gets a press: through commands in mid-drag, double clicks, extra buttons and several players."""

from types import SimpleNamespace

import pytest

from game.core.storage import Storage
from game.stage.input.events import Key, Phase, Pointer
from game.stage.screen import Screen
from game.stage.widgets.button import Button, Face
from game.stage.widgets.dialog import ask
from tests.player import Player

PRESS, MOVE, RELEASE = Phase
LEFT, RIGHT = False, True


class Table(Screen):
    keys = {"run": ("r",), "turn-left": ("q",)}  # noqa: RUF012

    def __init__(self, stage):
        super().__init__(stage)
        self.heard = []
        self.any_button_drags = False
        Button(self.root, "more", 200, 200, Face(100, 50), lambda: self.heard.append("more"))

    def on_pointer(self, pointer):
        if pointer.phase is not MOVE:
            self.heard.append(("cancelled" if pointer.cancelled else pointer.phase.value, pointer.x, pointer.who))

    def on_action(self, action):
        self.heard.append(action)
        return True

    def is_dragging(self, press):
        return self.any_button_drags or super().is_dragging(press)


@pytest.fixture
def hand(stage):
    stage.screens.show(lambda: Table(stage))
    stage.skip(0.6)
    return Player(SimpleNamespace(stage=stage, storage=Storage()))


def heard_after(hand, *steps):
    for step in steps:
        hand.send(Key(step) if isinstance(step, str) else Pointer(step[0], step[1], 500, *step[2:]))
    return hand.screen.heard


def test_a_command_ends_the_drag_first_and_the_real_release_is_not_heard(hand):
    heard = heard_after(hand, (PRESS, 500), (MOVE, 600), "r", (MOVE, 700), (RELEASE, 700))
    assert heard == [("press", 500, 0), ("cancelled", 600, 0), "run"]


def test_turning_and_unbound_keys_leave_a_drag_alone(hand):
    heard = heard_after(hand, (PRESS, 500), "q", "k", (RELEASE, 700))
    assert heard == [("press", 500, 0), "turn-left", ("release", 700, 0)]


def test_a_command_lets_go_of_a_held_button_without_firing_it(hand):
    hand.send(Pointer(PRESS, 200, 200))
    hand.key("r")
    hand.send(Pointer(RELEASE, 200, 200))
    assert hand.screen.heard == ["run"]


def test_a_click_is_obeyed_while_the_right_button_rests(hand):
    heard = heard_after(hand, (PRESS, 400, RIGHT), (MOVE, 600), (PRESS, 600), (RELEASE, 600), (RELEASE, 600, RIGHT))
    assert heard[2:] == [("press", 600, 0), ("release", 600, 0)]


@pytest.mark.parametrize("first", [LEFT, RIGHT])
@pytest.mark.parametrize("lifted", [LEFT, RIGHT])
@pytest.mark.parametrize("second_at", [500, 600])
def test_a_drag_lasts_until_the_last_of_two_buttons_is_lifted(hand, first, lifted, second_at):
    hand.screen.any_button_drags = True
    both = [(PRESS, 500, first), (MOVE, second_at), (PRESS, second_at, not first)]
    heard = heard_after(hand, *both, (RELEASE, 650, lifted), (MOVE, 700), (RELEASE, 700, not lifted))
    assert heard == [("press", 500, 0), ("release", 700, 0)]


def test_the_second_half_of_a_double_click_does_not_reach_what_the_first_uncovered(hand):
    ask(hand.screen.root, "Sure?", "Yes", lambda: None)
    hand.press("yes")
    x, y = hand.stage.input.pointer
    hand.tap(x + 3, y)
    assert hand.screen.heard == []
    hand.wait(0.5)
    hand.tap(x, y)
    assert len(hand.screen.heard) == 2


def test_quick_clicks_on_one_button_all_count(hand):
    for _ in range(3):
        hand.tap(200, 200)
    assert hand.screen.heard == ["more"] * 3


def test_a_press_made_while_the_next_screen_was_loading_is_dropped(hand):
    hand.stage.later(lambda: hand.stage.screens.show(lambda: Table(hand.stage)))
    hand.wait(1 / 30)
    assert heard_after(hand, (PRESS, 900), (RELEASE, 900)) == []
    assert len(heard_after(hand, (PRESS, 900), (RELEASE, 900))) == 2


def test_each_player_has_a_drag_and_a_command_ends_only_its_senders(hand, plug):
    pad = plug()
    hand.stage.input.seat(pad.device, 1)
    pad.steer(800, 500)
    pad.hold("a")
    heard_after(hand, (PRESS, 500), "r")
    pad.hold()
    kinds = [each if isinstance(each, str) else each[::2] for each in hand.screen.heard]
    assert kinds == [("press", 1), ("press", 0), ("cancelled", 0), "run", ("release", 1)]


def test_a_nudged_pad_does_not_move_the_mouses_drag(hand, plug):
    pad = plug()
    hand.send(Pointer(PRESS, 500, 500))
    pad.steer(900, 300)
    hand.key("r")
    assert hand.screen.heard[1] == ("cancelled", 500, 0)
