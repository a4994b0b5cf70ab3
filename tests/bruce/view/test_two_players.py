"""A mouse and a pad at one screen."""

import pytest

from game import catalog
from game.bruce.sim.commands import SetValve, Tool, UseTool
from game.stage.input.events import Phase, Pointer
from tests.bruce.view.watching import start, wait_until


@pytest.fixture
def view(player):
    return start(player, "granny-1")


def plumbers(player):
    return player.screen.round.current.plumbers


def test_one_button_brings_the_apprentice_in_and_sends_her_home(player, view, plug):
    assert "apprentice" not in player.buttons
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


def test_the_mouse_and_a_pad_play_a_shift_together_and_stay_two_for_the_next(player, view, plug):
    board, pad = view.plan.board, plug()
    (leak,) = board.opening_leaks
    (valve,) = board.network.cuts(leak, frozenset())[0]
    pad.click("y")
    player.send(Pointer(Phase.PRESS, *view.belt.pouches.places[Tool.WRENCH]))
    player.send(Pointer(Phase.MOVE, 700, 200))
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
