"""Everything here goes in through SDL, from a virtual PS5 pad."""

import math

import pytest

from game.bruce.play.hint_hand import gestures
from game.bruce.sim.commands import UseTool
from game.shell.hub import Hub


@pytest.fixture
def pad(player, plug):
    return plug("playstation")


def result_after(player, seconds):
    player.wait(seconds)
    assert player.app.round.over
    return player.app.round.result()


def test_a_controller_wins_doodle_bridge_from_the_hub_and_goes_back(pad, player):
    pad.press("bridge")
    pad.steer(430, 519)
    pad.hold("a")
    for point in ((560, 490), (760, 490), (895, 520)):
        pad.steer(*point, "a")
    pad.hold()
    pad.click("y")
    assert result_after(player, 6)["outcome"] == "won"
    pad.click("start")
    pad.press("hub")
    assert isinstance(player.screen, Hub)


def test_view_erases_the_bridge(pad, player):
    pad.press("bridge")
    pad.steer(430, 519)
    pad.hold("a")
    pad.steer(600, 500, "a")
    pad.hold()
    assert player.screen.sketch.points
    pad.click("select")
    assert not player.screen.sketch.points


def test_a_controller_dooms_the_npc_from_the_hub(pad, player):
    pad.press("doomberg")
    pad.press("ball")
    pad.tap(1140, 200)
    pad.click("y")
    assert result_after(player, 4)["doomed"]


def test_a_controller_earns_three_stars_with_bruce_from_the_hub(pad, player):
    pad.press("bruce")
    pad.press("granny-1")
    played, plan = player.app.round, player.screen.shift.plan
    while not played.over:
        now = played.current
        mopping = isinstance(now.running, UseTool) and now.running.tool.value == "mop"
        gesture = next(gestures(now), None) if mopping or not now.running else None
        if gesture and not (mopping and getattr(gesture.job, "tool", None) is now.running.tool):
            if isinstance(gesture.job, UseTool):
                pad.tap(*player.screen.shift.belt.pouches.places[gesture.job.tool])
            pad.tap(*plan.page_of(gesture.job.at))
        player.stage.skip(1, frame_s=0.25)
    assert played.result()["stars"] == 3


def test_the_hand_settles_on_a_valve_that_it_is_let_go_near(pad, player):
    pad.press("bruce")
    pad.press("granny-1")
    shift = player.screen.shift
    x, y = shift.plan.page_of(next(iter(shift.played.current.board.valves)))
    pad.steer(x + 20, y - 20)
    assert math.dist(pad.pointer, (x, y)) < 1e-6


def test_the_d_pad_alone_hops_along_the_hub(pad, player):
    pad.steer(640, 400)
    pad.click("left")
    pad.click("a")
    assert player.app.game.name == "bridge"


def test_a_name_field_opens_the_keyboard(pad, player):
    pad.press("doomberg")
    pad.press("saves")
    pad.press("name")
    pad.press("key-z")
    pad.press("key-done")
    assert player.buttons["name"].value.endswith("z")


def test_unplugging_pauses_and_plugging_in_again_plays_on(pad, player, plug):
    pad.press("bridge")
    pad.unplug()
    player.wait(0.2)
    assert player.stage.paused
    plug("xbox").click("b")
    assert not player.stage.paused
