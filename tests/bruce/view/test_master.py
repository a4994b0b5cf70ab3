"""Master Plumber, as it is seen and handled."""

import math
from functools import cache

import numpy as np
import pytest

from game.bruce.play.rules import RULES, new_round
from game.bruce.sim import events
from game.bruce.sim.commands import Tool, UseTool
from game.bruce.sim.modes import Mode
from game.bruce.sim.snapshot import Activity
from game.stage.render import canvas
from tests.bruce.view.watching import changed, just_before, pixels, run_until, taken_over, wait_until, watch

CANARY_YELLOW = (255, 216, 74)


@cache
def masters_round(name):
    return RULES.bot_replay(name, "planner", 1, master=True)


@pytest.mark.parametrize("mode", Mode)
def test_only_a_master_has_a_jetter_a_canary_and_numbers(player, mode, monkeypatch):
    texts, set_text = set(), canvas.set_text
    monkeypatch.setattr(canvas, "set_text", lambda text, *how: texts.add(text) or set_text(text, *how))
    view, master = watch(player, new_round("granny-2", 1, mode)), mode is Mode.MASTER
    assert len(view.belt.pouches.places) == 3 + master
    assert ("canary" in {poke.name for poke in view.pokes.all()}) == master
    assert ("0%" in texts) == any(text.partition(":")[2].isdigit() for text in texts) == master


def test_gas_is_found_by_eye_and_mended_with_the_sound_and_the_text_off(player):
    player.stage.mixer.set_volumes(effects=0, voice=0, music=0)
    player.stage.context.show_text = False
    view = taken_over(player, just_before(events.GasLeaked, masters_round("sewer-1"), 0.3))
    plan, before = view.plan, pixels(player)
    wait_until(player, lambda now: now.gas.hissing)
    leak, cock = view.played.current.gas.hissing, plan.page_of(view.played.current.gas.cock.at)
    assert leak not in {problem.at for problem in view.cutaway.badges.places()}, "only the canary may give it away"

    wait_until(player, lambda now: now.gas.found)
    player.wait(0.6)
    after = pixels(player)
    newly_yellow = changed(before, after) & (np.abs(after - CANARY_YELLOW).max(axis=2) < 16)
    blocks = newly_yellow.reshape(36, 20, 64, 20).sum(axis=(1, 3))
    blocks[:, round(cock[0] / 20) - 2 : round(cock[0] / 20) + 3][: round(cock[1] / 20) + 3][-9:] = 0  # its arrow
    row, column = np.unravel_index(blocks.argmax(), blocks.shape)
    canary = 20 * column + 10, 20 * row + 10
    assert math.dist(canary, plan.page_of(leak)) < 1.2 * plan.tile_px

    player.tap(*cock)
    wait_until(player, lambda now: not now.gas.cock.open)
    player.drag([view.belt.pouches.places[Tool.WRENCH], canary])
    wait_until(player, lambda now: not now.gas.alarmed)
    player.tap(*cock)
    wait_until(player, lambda now: now.gas.cock.open)
    player.wait(8)
    assert "canary" in {poke.name for poke in view.pokes.all()}, "it is back on its perch"


def test_the_jetter_is_dragged_to_a_clog_like_any_tool(player):
    played = run_until(new_round("restaurant-1", 1, Mode.MASTER), lambda now: now.clogs, step_s=1)
    view, (clog, *_) = watch(player, played), played.current.clogs
    player.drag([view.belt.pouches.places[Tool.JETTER], view.plan.page_of(clog.at)])
    wait_until(player, lambda now: now.bruce.activity is Activity.JET)
    player.wait(0.1)
    assert view.cutaway.crew.figures[0].actor.tool is Tool.JETTER
    wait_until(player, lambda now: clog.at not in [each.at for each in now.clogs])


def test_tape_on_a_still_pipe_wears_a_green_badge_that_takes_the_wrench(player):
    played = just_before(events.Renewed, masters_round("restaurant-2"), 0.5)
    worn = played.current.running.at
    view = taken_over(player, played)
    view.cutaway.badges.settle(played.current)
    ((problem, at),) = [each for each in view.cutaway.badges.places().items() if each[0].at == worn]
    assert (problem.ready, problem.pips) == (True, 0)
    orders = []
    played.send = orders.append
    player.drag([view.belt.pouches.places[Tool.WRENCH], at])
    assert orders == [UseTool(Tool.WRENCH, worn)]
