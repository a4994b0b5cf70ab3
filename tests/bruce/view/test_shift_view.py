"""What a player sees of a shift, and what their hand does to it."""

import numpy as np
import pytest
from msgspec import structs

from game import catalog
from game.bruce.play.audio.barks import bark_sheet
from game.bruce.play.campaign import shipped_board
from game.bruce.play.hint_hand import Lesson
from game.bruce.play.rules import RULES
from game.bruce.sim.commands import SetValve, Tool, UseTool
from game.bruce.sim.snapshot import Activity
from game.bruce.view.hud.toolbelt import Pouches
from game.bruce.view.palette import GOLD
from game.bruce.view.plan import Plan
from game.bruce.view.plumbing.fittings import calling
from game.core.clock import ticks_in
from game.core.round import Round
from game.stage.colours import rgba
from game.stage.input.events import Phase, Pointer

BOARD = shipped_board("granny-1")
PLAN = Plan(BOARD)
POUCHES = Pouches((Tool.WRENCH, Tool.PLUNGER, Tool.MOP)).places
(LEAK,) = BOARD.opening_leaks
(VALVE,) = BOARD.network.cuts(LEAK, frozenset())[0]
RISING_PIPE, MAIN_PIPE = (BOARD.risers[3][0][0], 1), (0, VALVE[1])


@pytest.fixture
def shift(player):
    player.stage.context.show_text = False
    player.app.open_game(catalog.GAMES["bruce"], "granny-1")
    player.wait(0.5)
    return player.screen.shift


def now(player):
    return player.screen.round.current


def wait_until(player, condition):
    for _ in range(300):
        if condition(now(player)):
            return
        player.wait(0.1)
    raise AssertionError("it never happened")


def shut_the_valve(player):
    player.tap(*PLAN.page_of(VALVE))
    wait_until(player, lambda snapshot: VALVE in snapshot.shut)


def along(picture, at, upright):
    """The red channel down the middle of a tile's pipe, from the left or from the top."""
    x, y = map(round, PLAN.page_of(at))
    red = np.asarray(picture, dtype=float)[..., 0]
    return red[y - 30 : y + 30, x] if upright else red[y, x - 30 : x + 30]


def drift(player, at, upright):
    """How many pixels the pattern in a pipe moves, right or down, in a tenth of a second."""
    before = along(player.picture(), at, upright)
    player.wait(0.1)
    after = along(player.picture(), at, upright)
    return min(sorted(range(-8, 9), key=abs), key=lambda by: np.abs(after[8 + by : 52 + by] - before[8:52]).sum())


def test_the_shimmer_runs_with_the_flow_and_a_dead_pipe_is_pale_and_still(player, shift):
    assert drift(player, MAIN_PIPE, upright=False) >= 3
    assert drift(player, RISING_PIPE, upright=True) <= -3
    shut_the_valve(player)
    assert along(player.picture(), RISING_PIPE, upright=True).min() < 100, "the far end has yet to drain"
    player.wait(2)
    dead = along(player.picture(), RISING_PIPE, upright=True)
    player.wait(0.1)
    assert dead.min() > 170
    assert (along(player.picture(), RISING_PIPE, upright=True) == dead).all()
    assert drift(player, MAIN_PIPE, upright=False) >= 3


def test_the_hand_shows_the_wrench_and_the_valve_pulses_only_once_bruce_points(player, shift):
    player.wait(2)
    assert shift.hints.gesture.job == UseTool(Tool.WRENCH, LEAK)
    player.drag([POUCHES[Tool.WRENCH], PLAN.page_of(LEAK)])
    wait_until(player, lambda snapshot: snapshot.bruce.activity is Activity.SOAKED)
    player.wait(0.5)
    assert not calling(now(player)) and not shift.hints.gesture
    wait_until(player, lambda snapshot: snapshot.bruce.activity is Activity.POINT)
    assert calling(now(player)) == [VALVE]
    assert shift.hints.gesture.job == SetValve(VALVE, open=False)


@pytest.mark.parametrize(("tool", "glows"), [(Tool.WRENCH, True), (Tool.PLUNGER, False)])
def test_a_leak_glows_only_while_its_own_tool_is_dragged(player, shift, tool, glows):
    x, y = PLAN.page_of(LEAK)
    on_the_ring = (round(x + 27 * PLAN.scale), round(y + 27 * PLAN.scale))
    around = (on_the_ring[0] - 5, on_the_ring[1] - 5, on_the_ring[0] + 5, on_the_ring[1] + 5)
    before = np.asarray(player.picture().crop(around), dtype=int)
    player.send(Pointer(Phase.PRESS, *POUCHES[tool]))
    player.send(Pointer(Phase.MOVE, 400, 250))
    brighter = (np.asarray(player.picture().crop(around), dtype=int) - before)[..., 0].mean()
    assert (brighter > 20) == glows


def test_a_tool_dropped_on_nothing_does_nothing_and_stays_in_hand(player, shift):
    player.drag([POUCHES[Tool.WRENCH], (300, 200)])
    assert now(player).running is None
    player.tap(*PLAN.page_of(LEAK), secondary=True)
    assert now(player).running == UseTool(Tool.WRENCH, LEAK)


def test_the_running_and_the_waiting_job_each_have_a_tag_that_cancels_it(player, shift):
    far_valve = SetValve(BOARD.valves[0], open=False)
    player.tap(*PLAN.page_of(far_valve.at))
    player.drag([POUCHES[Tool.WRENCH], PLAN.page_of(LEAK)])
    player.wait(0.45)
    tags = shift.cutaway.badges.jobs.tags(0)
    assert list(tags) == [far_valve, UseTool(Tool.WRENCH, LEAK)]
    assert set(tags.values()) <= set(player.screen.targets())
    player.tap(*tags[UseTool(Tool.WRENCH, LEAK)])
    assert (now(player).running, now(player).waiting) == (far_valve, None)
    player.tap(*tags[far_valve])
    assert now(player).running is None


def test_a_controller_can_snap_to_every_tool_valve_and_leak(player, shift):
    assert {*POUCHES.values(), *map(PLAN.page_of, (*BOARD.valves, LEAK))} <= set(player.screen.targets())


def test_a_shift_left_midway_resumes_where_it_was_and_remembers_its_lessons(player, shift):
    shut_the_valve(player)
    player.press("pause")
    left_at = now(player).tick
    player.press("hub")
    player.app.open_game(catalog.GAMES["bruce"])
    assert (now(player).tick, now(player).shut) == (left_at, {VALVE})
    assert Lesson.LEAK in player.screen.shift.hand.learnt


def test_a_watched_replay_earns_no_stars(player):
    played = Round.of(RULES, RULES.bot_replay("granny-1", "planner", 1, little=False))
    played.run(ticks_in(119))
    player.app.watch(played)
    player.wait(5)
    assert "next" in player.buttons
    assert not player.screen.profiles.current.shifts


def test_subtitles_show_only_when_they_are_asked_for(player, shift, monkeypatch):
    player.stage.context.show_text = True
    strip = (400, 692, 830, 716)
    plain = np.asarray(player.picture().crop(strip))
    monkeypatch.setattr(player.stage.context, "subtitles", True)
    assert np.asarray(player.picture().crop(strip)).mean() < plain.mean() - 20


def test_every_bark_has_a_picture(stage):
    for bark in bark_sheet().values():
        assert stage.context.sprites[f"bruce-hud/bark-{bark.picture}"]


def test_the_leak_that_blasted_him_stays_tied_to_its_valve_until_that_is_tapped(player, shift):
    player.drag([POUCHES[Tool.WRENCH], PLAN.page_of(LEAK)])
    wait_until(player, lambda snapshot: snapshot.bruce.activity is Activity.POINT)
    wait_until(player, lambda snapshot: snapshot.bruce.activity is Activity.IDLE)
    (left, y), (right, _) = sorted((PLAN.page_of(VALVE), PLAN.page_of(LEAK)))

    def gold_dots():
        between = player.picture().crop((round(left) + 60, round(y) - 2, round(right) - 60, round(y) + 2))
        return int((np.abs(np.asarray(between) - np.array(rgba(GOLD)[:3]) * 255).max(axis=2) < 4).sum())

    tied = gold_dots()
    player.tap(*PLAN.page_of(VALVE))
    assert tied > gold_dots() + 20


def test_an_order_that_is_called_off_tumbles_away(player, shift):
    player.drag([POUCHES[Tool.WRENCH], PLAN.page_of(LEAK)])
    player.wait(0.4)
    jobs = shift.cutaway.badges.jobs
    (tag,) = jobs.tags(0).values()
    assert len(jobs.falling) == 0
    player.tap(*tag)
    assert len(jobs.falling) == 1


def test_a_tool_goes_back_to_the_belt_once_its_job_is_given(player, shift):
    player.tap(*POUCHES[Tool.WRENCH])
    player.tap(*PLAN.page_of(LEAK))
    assert now(player).running == UseTool(Tool.WRENCH, LEAK) and shift.belt.hands[0].held is None


def test_a_drag_that_is_cut_short_gives_no_job(player, shift):
    player.send(Pointer(Phase.PRESS, *POUCHES[Tool.WRENCH]))
    player.send(Pointer(Phase.MOVE, *PLAN.page_of(LEAK)))
    player.send(Pointer(Phase.RELEASE, *PLAN.page_of(LEAK), cancelled=True))
    assert now(player).running is None and not shift.belt.hands[0].dragging


def test_nobody_upstairs_smiles_through_a_deep_flood(player, shift):
    tenants = shift.cutaway.tenants
    for flood, worried in ((50, False), (90, True)):
        tenants.present(structs.replace(now(player), flood=flood), 700, 0, 0)
        assert [name.endswith("-worried") for name in tenants.faces] == [worried] * 4


def test_an_empty_hand_on_a_drained_leak_sends_the_wrench(player, shift):
    player.tap(*PLAN.page_of(VALVE))
    wait_until(player, lambda now: VALVE in now.shut)
    player.tap(*PLAN.page_of(LEAK))
    assert UseTool(Tool.WRENCH, LEAK) in now(player).bruce.jobs


def test_a_tool_dropped_on_a_sound_pipe_gets_a_shrug_and_no_job(player, shift):
    player.drag([POUCHES[Tool.WRENCH], PLAN.page_of((1, 1))])
    player.wait(0.2)
    assert shift.cutaway.crew.figures[0].actor.puppet.clip == "shrug" and not now(player).bruce.jobs
