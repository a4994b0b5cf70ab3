"""A mouse and a pad at one screen."""

import sys

import pytest

from game import catalog
from game.bruce.play.campaign import shipped_board
from game.bruce.sim import events
from game.bruce.sim.commands import SetValve, Tool, UseTool
from game.bruce.view.hud.toolbelt import Pouches
from game.bruce.view.plan import Plan
from game.stage.input.events import Phase, Pointer
from tests.bruce.view.watching import start, wait_until


@pytest.fixture
def view(player):
    return start(player, "granny-1")


def plumbers(player):
    return player.screen.round.current.plumbers


def test_one_button_brings_the_apprentice_in_and_sends_her_home(player, view, plug):
    pad = plug()
    player.wait(0.5)
    assert "apprentice" in player.buttons
    for expected in (2, 1, 2):
        pad.click("y")
        player.wait(0.2)
        assert len(plumbers(player)) == len(view.cutaway.crew.figures) == expected
    pad.unplug()
    player.wait(0.2)
    assert len(plumbers(player)) == 1


def test_one_mouse_gives_each_job_to_the_free_plumber_and_keeps_a_loop_with_one(player, view):
    board = view.plan.board
    (leak,), (main, valve) = board.opening_leaks, sorted(board.valves)
    player.press("apprentice")
    player.wait(0.2)
    player.tap(*view.plan.page_of(valve))
    player.drag([view.belt.pouches.places[Tool.WRENCH], view.plan.page_of(leak)])
    assert [len(plumber.jobs) for plumber in plumbers(player)] == [2, 0]
    wait_until(player, lambda now: not now.leaks)
    player.tap(*view.plan.page_of(main))
    player.tap(*view.plan.page_of(valve))
    assert [plumber.running.at for plumber in plumbers(player)] == [valve, main]
    player.screen.restart()
    player.wait(0.2)
    for expected in (2, 1, 2):
        assert len(plumbers(player)) == expected
        player.press("apprentice")
        player.wait(0.2)


def test_a_pad_takes_over_an_apprentice_who_shared_the_mouse(player, view, plug):
    player.press("apprentice")
    pad = plug()
    pad.click("y")
    assert len(plumbers(player)) == 2 and pad.hand.who == 1 and not view.seat.one_hand_for_both


def test_the_mouse_and_a_pad_play_a_shift_together_and_stay_two_for_the_next(player, view, plug):
    board, pad = view.plan.board, plug()
    (leak,) = board.opening_leaks
    (valve,) = board.network.cuts(leak, frozenset())[0]
    player.send(Pointer(Phase.PRESS, *view.belt.pouches.places[Tool.WRENCH]))
    player.send(Pointer(Phase.MOVE, 700, 200))
    pad.click("y")  # in the middle of his drag
    pad.tap(*view.plan.page_of(valve))
    assert [plumber.running for plumber in plumbers(player)] == [None, SetValve(valve, open=False)]
    assert view.belt.hands[0].dragging and not view.belt.hands[1].held
    wait_until(player, lambda now: valve in now.shut)
    player.send(Pointer(Phase.MOVE, *view.plan.page_of(leak)))
    player.send(Pointer(Phase.RELEASE, *view.plan.page_of(leak)))
    assert plumbers(player)[0].running == UseTool(Tool.WRENCH, leak)
    wait_until(player, lambda now: not now.leaks)
    pad.tap(*view.plan.page_of(valve))
    wait_until(player, lambda now: not now.shut)
    view.played.run()
    assert len(view.played.current.report.tally.mends_by) == 2
    player.screen.restart()
    player.wait(0.2)
    assert len(plumbers(player)) == 2


def test_a_tag_cancels_only_its_own_player_s_job(player, view, plug):
    pad, valve = plug(), view.plan.board.valves[0]
    pad.click("y")
    pad.tap(*view.plan.page_of(valve))
    player.wait(0.4)
    (tag,) = view.cutaway.badges.jobs.tags(1).values()
    assert not view.cutaway.badges.jobs.job_tagged_at(*tag, 0)
    assert view.cutaway.badges.jobs.job_tagged_at(*tag, 1).at == valve


def test_a_resumed_shift_has_both_plumbers_and_gives_the_pad_back_to_her(player, view, plug):
    pad = plug()
    pad.click("y")
    player.wait(0.5)
    player.app.to_hub()
    player.app.open_game(catalog.GAMES["bruce"])
    player.wait(0.2)
    assert len(plumbers(player)) == 2 and pad.hand.who == 1


def test_two_pads_play_together_and_only_hers_sends_her_home(player, view, plug):
    his, hers = plug("xbox"), plug()
    first, second = view.plan.board.valves[:2]
    hers.click("y")
    his.click("y")
    his.steer(*view.plan.page_of(first))
    hers.tap(*view.plan.page_of(second))
    his.click("a")
    assert [plumber.running.at for plumber in plumbers(player)] == [first, second]
    hers.click("y")
    assert [plumber.running.at for plumber in plumbers(player)] == [first]


def test_the_glove_helps_an_idle_apprentice_while_bruce_is_busy(player, view, plug):
    plug().click("y")
    player.wait(2)
    player.tap(*view.plan.page_of(view.plan.board.valves[0]))
    view.hand.learnt.clear()
    player.wait(0.1)
    assert plumbers(player)[0].running and view.hints.gesture


def test_a_valve_opened_on_a_partner_s_repair_soaks_him_and_is_forgiven(player, view, plug):
    board, pad, heard = view.plan.board, plug(), []
    (leak,) = board.opening_leaks
    (valve,) = board.network.cuts(leak, frozenset())[0]
    hear = view.cutaway.hear
    view.cutaway.hear = lambda event, now: heard.append(type(event)) or hear(event, now)
    pad.click("y")
    pad.tap(*view.plan.page_of(valve))
    wait_until(player, lambda now: valve in now.shut)
    player.wait(1)
    player.drag([view.belt.pouches.places[Tool.WRENCH], view.plan.page_of(leak)])
    wait_until(player, lambda now: now.bruce.activity == "repair")
    pad.click("a")
    wait_until(player, lambda now: events.PartnerSoaked in heard)
    assert "forgiven" in view.cutaway.staging.playing and max(pad.rumbles, default=0) < 1


def test_in_a_real_window_the_mouse_and_a_pad_play_one_shift_at_once(launch):
    board, command = shipped_board("granny-1"), [sys.executable, "-m", "tests.bruce.view.pad_player"]
    program = launch("bruce", "--level", "granny-1", "--size", "640x360", command=command)
    program.move(*Pouches((Tool.WRENCH, Tool.PLUNGER, Tool.MOP)).places[Tool.WRENCH])
    program.xdotool("mousedown", 1)
    program.wait_for("bruce-tool")
    program.move(*Plan(board).page_of(*board.opening_leaks))
    program.wait_for("bruce", what="ValveTurned", who=1)
    program.xdotool("mouseup", 1)
    program.wait_for("bruce", what="LeakFixed", who=0)
    program.wait_for("bruce", what="ValveTurned", who=1)
    assert program.wait_for("round")["leaks_fixed"] == 1
    program.wait_for("bruce-view", name="report")
