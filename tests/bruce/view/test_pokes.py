"""Plumbers, tenants and toys answer a tap, and a tap on them is never an order."""

import math
import random

import numpy as np
import pytest

from game.bruce.play import aim
from game.bruce.play.campaign import campaign, shipped_board
from game.bruce.sim.commands import Tool, UseTool
from game.bruce.sim.places import Building
from game.bruce.view.building.site import site_of
from game.bruce.view.hud.problems import faulty
from game.bruce.view.plan import Plan, footing
from game.stage.input.events import Phase, Pointer
from tests.bruce.view.watching import start
from tests.sampling import count

FIRST_SHIFTS = [f"{building}-1" for building in Building]


def on_something_playable(view, at):
    now, plan = view.played.current, view.plan
    things = (*now.board.valves, now.board.boiler, now.board.pump, *faulty(now))
    near = any(math.dist(at, plan.page_of(thing)) < plan.tile_px / 2 for thing in things if thing)
    return near or view.cutaway.badges.problem_badged_at(*at)


def on_a_puddle(view, at):
    plan = view.plan
    puddles = (plan.to_page(*footing(cell)) for cell in aim.targets(view.played.current, Tool.MOP))
    return any(abs(at[0] - x) <= 0.8 * plan.tile_px and abs(at[1] - y) <= 0.3 * plan.tile_px for x, y in puddles)


def test_every_shift_has_a_dozen_toys_and_a_building_s_shifts_differ(stage):
    dressings = set()
    for name in campaign().names:
        site = site_of(Plan(shipped_board(name)), stage.context.sprites)
        assert len(site.toys) >= 12, name
        dressings.add((site.look.sheet, site.sky, frozenset(placed.toy for placed in site.toys)))
    assert len(dressings) == len(campaign().names)


@pytest.mark.parametrize("name", FIRST_SHIFTS)
def test_random_taps_on_plumbers_tenants_and_toys_give_no_order(player, name, monkeypatch):
    view, luck = start(player, name), random.Random(name)
    orders, heard, taps = [], [], 0
    monkeypatch.setattr(player.stage.context.mixer, "play", lambda sound, **_: heard.append(sound))
    view.played.send = orders.append
    while taps < 500:
        area = luck.choice(view.pokes.all()).area
        at = luck.uniform(area.left, area.right), luck.uniform(area.top, area.bottom)
        view.belt.hands[0].held = held = luck.choice((None, *view.played.current.tools))
        if not (on_something_playable(view, at) or (held is Tool.MOP and on_a_puddle(view, at))):
            taps += 1
            heard.clear()
            view.on_pointer(Pointer(Phase.PRESS, *at))
            view.on_pointer(Pointer(Phase.RELEASE, *at))
            assert any(sound.startswith("pokes/") for sound in heard)
            if taps % 50 == 0:
                player.wait(0.1)
    assert not orders


@pytest.mark.parametrize("name", FIRST_SHIFTS[:: count(5, 1)])
def test_every_poke_answers_in_picture_and_sound_even_under_reduced_motion(player, name, monkeypatch):
    view, heard = start(player, name), []
    monkeypatch.setattr(player.stage.context.mixer, "play", lambda sound, **_: heard.append(sound))
    player.stage.context.motion = 0
    player.wait(3)
    before = np.asarray(player.picture(), dtype=int)
    pokes = view.pokes.all()
    for poke in pokes:
        heard.clear()
        view.pokes.answer(poke)
        assert heard == [f"pokes/{poke.sound}"]
    view.pokes.empty()  # so that the things themselves must move
    player.wait(0.12)
    changed = np.abs(np.asarray(player.picture(), dtype=int) - before).max(axis=2) > 30
    for poke in pokes:
        left, top, right, bottom = (max(0, round(side)) for side in poke.area)
        assert changed[top:bottom, left:right].sum() > 15, poke.name


def test_the_mop_in_hand_finds_a_puddle_at_bruce_s_feet_where_an_empty_hand_pokes_him(player):
    view, orders = start(player, "granny-1"), []
    player.wait(3)
    view.played.send = orders.append
    puddle = aim.targets(view.played.current, Tool.MOP)[0]
    at, figure = view.plan.to_page(*footing(puddle)), view.cutaway.crew.figures[0]
    figure.area = figure.area.around(*at, 100, 150)
    for held in (None, Tool.MOP):
        view.belt.hands[0].held = held
        view.on_pointer(Pointer(Phase.PRESS, *at))
    assert orders == [UseTool(Tool.MOP, puddle)]


def test_a_tap_squarely_on_a_valve_is_an_order_even_through_bruce(player):
    view = start(player, "granny-1")
    valve = view.plan.board.valves[0]
    at = view.plan.page_of(valve)
    figure = view.cutaway.crew.figures[0]
    figure.area = figure.area.around(*at, 100, 150)
    view.on_pointer(Pointer(Phase.PRESS, *at))
    player.wait(0.1)
    assert view.played.current.running.at == valve
