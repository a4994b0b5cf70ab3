"""Badges, tags, bubbles and plumbers keep out of each other's way."""

import math
from itertools import combinations
from operator import attrgetter

import pytest
from msgspec.structs import replace

from game.bruce.play.campaign import campaign
from game.bruce.play.rules import new_round
from game.bruce.sim.commands import SetValve
from game.bruce.sim.snapshot import Activity
from game.bruce.view.crew.stance import facing_of, next_stance, step_tiles
from game.bruce.view.hud.badge_placement import CLOG_PX, LEAK_PX, VALVE_PX
from game.bruce.view.hud.problems import problems
from game.bruce.view.plan import TILE, centre
from game.bruce.view.plumbing.fittings import calling
from game.core.clock import ticks_in
from game.stage.geometry import arc
from tests.bruce.view.watching import at_its_worst, pixels, played_by, run_until, start, watch
from tests.sampling import count

DRAWN_SHARE = 0.85
"""Of the radius that holds a badge and its pips, its round part takes this much."""
HEAD_AND_BODY = ((1.6, 0.67), (0.6, 0.53))
"""The height above a plumber's boots and the radius of each, in tiles."""


def assert_the_badges_cover_nothing(view):
    now, plan, badges = view.played.current, view.plan, view.cutaway.badges
    badges.settle(now)
    places, reach = badges.places(), DRAWN_SHARE * badges.radius
    things = [(plan.page_of(at), VALVE_PX * plan.scale) for at in now.board.valves]
    things += [(plan.page_of(leak.at), LEAK_PX * plan.scale) for leak in now.leaks]
    things += [(plan.page_of(clog.at), CLOG_PX * plan.scale) for clog in now.clogs]
    for plumber in now.plumbers:
        x, y, _ = next_stance(now.seen_by(plumber.who))
        things += [(plan.to_page(x, y - up * TILE), radius * plan.tile_px) for up, radius in HEAD_AND_BODY]
    assert list(places) == [problem for _, problem in problems(now)]
    for problem, at in places.items():
        assert plan.room.holds(*at) and badges.problem_badged_at(*at) == problem
        assert all(math.dist(at, thing) >= reach + radius for thing, radius in things), problem
    assert all(math.dist(*pair) >= 2 * reach for pair in combinations(places.values(), 2))
    assert 38 <= round(40 * plan.mark_scale * plan.scale, 6) <= 52


@pytest.mark.parametrize("name", campaign().shifts[:: -count(8, 1)])
@pytest.mark.parametrize("bot", ["idle", "reflex"])
def test_at_a_shift_s_worst_no_badge_covers_a_valve_a_plumber_or_another_problem(player, bot, name):
    assert_the_badges_cover_nothing(watch(player, at_its_worst(bot, name)))


def test_fifteen_problems_each_have_a_clear_badge_close_by(player):
    crowded = run_until(played_by("idle", "dollhouse-2"), lambda now: len(list(problems(now))) >= 15, step_s=1)
    view = watch(player, crowded, 0.1)
    assert_the_badges_cover_nothing(view)
    on_pipes = {problem: at for problem, at in view.cutaway.badges.places().items() if problem.tool != "mop"}
    touching = [
        math.dist(at, view.plan.page_of(problem.at)) < 1.3 * view.plan.tile_px for problem, at in on_pipes.items()
    ]
    assert sum(touching) >= len(touching) - 1


def test_a_plumber_on_the_move_passes_in_front_of_the_badges(player):
    cutaway = start(player, "granny-1").cutaway
    assert cutaway.children.index(cutaway.crew) > cutaway.children.index(cutaway.badges)


@pytest.mark.parametrize("name", campaign().names[2 :: count(12, 1)])
def test_his_first_bubble_hides_no_valve(player, name):
    view = start(player, name)
    while not view.speech.bubble_at:
        player.wait(0.2)
    assert all(math.dist(view.speech.bubble_at, view.plan.page_of(at)) > 50 for at in view.plan.board.valves)


@pytest.mark.parametrize("arriving", [-1, 1])
def test_he_turns_a_valve_from_the_side_on_which_he_hides_no_other(arriving):
    now = new_round("granny-3", 1).current
    first, second = sorted(now.board.valves)[:2]
    assert second[0] - first[0] == 2
    bruce = replace(now.bruce, activity=Activity.TURN_VALVE, target=first, facing=arriving)
    working = replace(now, plumbers=(replace(bruce, x=first[0] + 0.5, cell=(first[0], bruce.cell[1])),))
    assert facing_of(working) == 1 and step_tiles(working) < -1


def test_a_valve_that_wants_a_tap_shows_in_front_of_him(player):
    def in_the_way(now):
        bruce = now.bruce
        return [at for at in calling(now) if abs(at[0] + 0.5 - bruce.x) < 0.2 and 0 <= bruce.cell[1] - at[1] <= 1]

    played = new_round("granny-2", 1)
    first, second, third = sorted(played.current.board.valves)
    for valve, wait_s in ((second, 5), (first, 8), (third, 0)):
        played.send(SetValve(valve, open=False))
        played.run(played.ticks + ticks_in(wait_s))
    (valve,) = in_the_way(run_until(played, in_the_way, step_s=0.02).current)
    view = watch(player, played, 0.02)
    picture = pixels(player)
    zoom = picture.shape[1] / 1280
    x, y = view.plan.page_of(valve)
    rim = [picture[round(down * zoom), round(across * zoom)] for across, down in arc(x, y, 22 * view.plan.scale)]
    assert sum(red > 150 and green < 110 for red, green, _ in rim) > 0.6 * len(rim)


def test_he_waits_beside_a_valve_and_never_in_front_of_it():
    played = new_round("granny-1", 1)
    for valve in played.current.board.valves:
        played.send(SetValve(valve, open=False))
        played.run(played.ticks + ticks_in(6))
        assert abs(next_stance(played.current).x - centre(valve)[0]) > 0.8 * TILE


def test_two_who_wait_on_one_tile_hide_neither_a_valve_nor_each_other():
    now = new_round("granny-1", 1).current
    both = replace(now, plumbers=(now.bruce, replace(now.bruce, who=1)))
    bruce, apprentice = (next_stance(both.seen_by(who)).x for who in (0, 1))
    assert abs(bruce - apprentice) > 1.2 * TILE
    assert all(abs(x - centre(valve)[0]) > 0.8 * TILE for x in (bruce, apprentice) for valve in now.board.valves)


def test_he_does_not_wait_in_front_of_a_leak_or_of_the_warning_of_one():
    for troubles in ("leaks", "omens"):
        now = run_until(played_by("planner", "granny-1"), attrgetter(troubles)).current
        trouble = replace(getattr(now, troubles)[0], at=(8, 4))
        bruce = replace(now.bruce, activity=Activity.IDLE, x=8.5, cell=(8, 5))
        clear = replace(now, plumbers=(bruce,), leaks=(), omens=(), rust={})
        assert step_tiles(clear) == 0 and abs(step_tiles(replace(clear, **{troubles: (trouble,)}))) >= 1


def test_he_walks_out_of_the_way_and_does_not_glide(player):
    crew, now = start(player, "granny-1").cutaway.crew, new_round("granny-1", 1).current
    clear = replace(now, plumbers=(replace(now.bruce, x=8.5, cell=(8, 5)),), leaks=(), rust={})
    leaking = replace(clear, leaks=now.leaks)
    crew.settle()
    clips = []
    for shown in (clear, *[leaking] * 60):
        crew.present(shown, shown, 1, math.inf, 1 / 60)
        clips.append(crew.figures[0].actor.puppet.clip)
    assert [clips[0], clips[5], clips[-1]] == ["idle", "hustle", "idle"]
