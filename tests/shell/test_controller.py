"""Everything here goes in as stick positions and button states, and nothing else."""

import math

import pytest

from game.bruce.play.hint_hand import gestures
from game.bruce.sim.commands import UseTool
from game.bruce.view.hud.toolbelt import POUCHES
from game.shell.hub import Hub
from game.stage.input.gamepad import PadState

FRAME_S = 1 / 30


class Pad:
    def __init__(self, player):
        self.player, self.state = player, PadState()
        player.stage.controller.read = lambda: self.state

    @property
    def pointer(self):
        return self.player.stage.input.pointer

    def hold(self, *buttons, stick=(0, 0)):
        self.state = PadState(stick, buttons)
        self.player.wait(FRAME_S)

    def click(self, button):
        self.hold(button)
        self.hold()

    def steer(self, x, y, *holding, within=6):
        for _ in range(300):
            gap = complex(x, y) - complex(*self.pointer)
            if abs(gap) < within:
                return self.hold(*holding)
            push = gap / abs(gap) * min(1, 0.3 + abs(gap) / 60)
            self.hold(*holding, stick=(push.real, push.imag))
        raise AssertionError(f"the stick never got to {x}, {y}")

    def tap(self, x, y):
        self.steer(x, y)
        self.click("a")

    def press(self, name):
        self.player.wait(0.6)
        button = self.player.buttons[name]
        self.tap(*button.to_page(*button.area.centre))

    def result(self, seconds):
        self.player.wait(seconds)
        assert self.player.app.round.over
        return self.player.app.round.result()


@pytest.fixture
def pad(player):
    return Pad(player)


def test_a_controller_wins_doodle_bridge_from_the_hub_and_goes_back(pad):
    pad.press("bridge")
    pad.steer(430, 519)
    pad.hold("a")
    for point in ((560, 490), (760, 490), (895, 520)):
        pad.steer(*point, "a")
    pad.hold()
    pad.click("y")
    assert pad.result(6)["outcome"] == "won"
    pad.click("start")
    pad.press("hub")
    assert isinstance(pad.player.screen, Hub)


def test_view_erases_the_bridge(pad):
    pad.press("bridge")
    pad.steer(430, 519)
    pad.hold("a")
    pad.steer(600, 500, "a")
    pad.hold()
    assert pad.player.screen.sketch.points
    pad.click("select")
    assert not pad.player.screen.sketch.points


def test_a_controller_dooms_the_npc_from_the_hub(pad):
    pad.press("doomberg")
    pad.press("ball")
    pad.tap(1140, 200)
    pad.click("y")
    assert pad.result(4)["doomed"]


def test_a_controller_earns_three_stars_with_bruce_from_the_hub(pad):
    pad.press("bruce")
    pad.press("granny-1")
    played, plan = pad.player.app.round, pad.player.screen.shift.plan
    while not played.over:
        now = played.current
        mopping = isinstance(now.running, UseTool) and now.running.tool.value == "mop"
        gesture = next(gestures(now), None) if mopping or not now.running else None
        if gesture and not (mopping and getattr(gesture.job, "tool", None) is now.running.tool):
            if isinstance(gesture.job, UseTool):
                pad.tap(*POUCHES[gesture.job.tool])
            pad.tap(*plan.page_of(gesture.job.at))
        pad.player.stage.skip(1, frame_s=0.25)
    assert played.result()["stars"] == 3


def test_the_hand_settles_on_a_valve_that_it_is_let_go_near(pad):
    pad.press("bruce")
    pad.press("granny-1")
    shift = pad.player.screen.shift
    x, y = shift.plan.page_of(next(iter(shift.played.current.board.valves)))
    pad.steer(x + 20, y - 20)
    assert math.dist(pad.pointer, (x, y)) < 1e-6


def test_the_d_pad_alone_hops_along_the_hub(pad):
    pad.steer(640, 400)
    pad.click("left")
    pad.click("a")
    assert pad.player.app.game.name == "bridge"


def test_a_name_field_opens_the_keyboard(pad):
    pad.press("doomberg")
    pad.press("saves")
    pad.press("name")
    pad.press("key-z")
    pad.press("key-done")
    assert pad.player.buttons["name"].value.endswith("z")


def test_unplugging_pauses_and_plugging_in_again_plays_on(pad):
    pad.press("bridge")
    pad.state = None
    pad.player.wait(0.2)
    assert pad.player.stage.paused
    pad.hold()
    pad.click("b")
    assert not pad.player.stage.paused
