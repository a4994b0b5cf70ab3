"""The staged moments, finds and hats, and what reduced motion and a low quality do to the picture."""

from pathlib import Path

import pytest

from game import catalog
from game.bruce.sim import events
from game.bruce.sim.commands import SetValve
from game.core.clock import ticks_in
from game.shell.scenes import scenes
from tests.bruce.view.watching import changed, pixels, start, taken_over, wait_until, watch
from tests.sampling import count
from tests.shell.test_accessibility import film, most_flashes_in_a_second

MOMENTS = {
    "the-moment": lambda now: events.TheMoment(now.leaks[0].at),
    "pressure": lambda now: events.PressureCritical(now.board.network.section_of[now.leaks[0].at]),
    "spinny-chair": lambda now: events.MaxChaos(),
    "find": lambda now: events.Found(now.leaks[0].at, now.board.level.building.finds[0]),
    "brown-alert": lambda now: events.BrownAlert(now.leaks[0].at),
}


def scene(name, before_s):
    played = catalog.open_round(Path(scenes()[name].file))
    played.run(ticks_in(scenes()[name].seconds - before_s))
    return played


def round_valves(view, picture):
    places = [map(round, view.plan.page_of(at)) for at in view.plan.board.valves]
    return [picture[y - 10 : y + 10, x - 10 : x + 10] for x, y in places]


@pytest.mark.parametrize("name", MOMENTS)
def test_a_moment_fills_the_eye_but_covers_no_valve_and_takes_no_control_away(player, name):
    view = start(player, "granny-1")
    player.stage.context.motion = 0
    player.wait(2)
    now, before = view.played.current, pixels(player)
    view.cutaway.hear(MOMENTS[name](now), now)
    player.wait(1)
    staged = changed(before, pixels(player))
    assert staged.sum() > 15_000
    assert sum(patch.mean() > 0.1 for patch in round_valves(view, staged)) == 0
    valve = now.board.valves[0]
    player.tap(*view.plan.page_of(valve))
    assert view.played.current.running == SetValve(valve, open=False)
    player.wait(8)
    assert not view.cutaway.staging.playing and view.cutaway.brown_alert.lands_x is None


def test_the_moments_one_on_another_do_not_flash(player):
    view = watch(player, scene("bruce-deep", 10))
    for moment in MOMENTS.values():
        view.cutaway.hear(moment(view.played.current), view.played.current)
    assert view.played.current.alarm
    assert most_flashes_in_a_second(film(player, count(1.2, 8))) <= 3


def test_each_place_s_scene_shows_what_it_is_there_for(player):
    def shown(name):
        return watch(player, scene(f"bruce-{name}", 7), 7).cutaway

    deep = shown("deep")
    assert deep.crew.figures[0].actor.puppet.clip == "swim" and deep.lighting.gloom > 0.8
    assert sum(at != (toy.x, toy.y) for toy, at in deep.toys.places.items()) >= 3
    sewer = shown("sewer")
    assert sewer.brown_alert.lands_x and len(sewer.crew.figures) == 2
    assert "find" in shown("restaurant").staging.playing


def test_reduced_motion_calms_the_deep_flood_and_a_low_quality_thins_it(player):
    def stirred(*, reduced):
        player.app.settings.set("reduced_motion", reduced)
        played = scene("bruce-deep", 3)
        view = taken_over(player, played)
        wait_until(player, lambda now: not now.running)
        player.wait(3)
        before = pixels(player)
        player.wait(0.4)
        assert len(view.cutaway.badges.places()) >= len(played.current.leaks)
        return changed(before, pixels(player)).mean()

    full = stirred(reduced=False)
    assert stirred(reduced=True) < 0.3 * full

    def goldfish():
        red, green, blue = pixels(player)[round(player.screen.shift.cutaway.flood.line_y) :].transpose(2, 0, 1)
        return ((red > green) & (green > blue)).sum()

    with_them = goldfish()
    player.stage.context.decorations = False
    player.wait(0.05)
    assert goldfish() < with_them - 200


def test_a_tap_on_the_flood_sloshes_it_and_gives_no_order(player):
    view, orders = taken_over(player, scene("bruce-deep", 0)), []
    view.played.send = orders.append
    flood, room = view.cutaway.flood, view.plan.room
    controls = [view.plan.page_of(at)[0] for at in (*view.plan.board.valves, view.plan.board.boiler)]
    places = [(x, room.bottom - 30) for x in range(int(room.left) + 20, int(room.right), 20)]
    x, y = max((at for at in places if not view.pokes.at(*at)), key=lambda at: min(abs(at[0] - c) for c in controls))
    flood.sloshes.clear()
    player.tap(x, y)
    assert max(force for at, force in flood.sloshes.items() if abs(at - x) < 70) > 0.9 and not orders


def test_he_works_in_the_hat_that_was_chosen(player, monkeypatch):
    bare = start(player, "granny-1").cutaway.crew.figures[0].area
    before = pixels(player)
    monkeypatch.setattr("game.bruce.play.records.Profile.hats", ("wizard",))
    player.screen.profiles.wear("wizard")
    player.screen.restart()
    player.wait(0.5)
    left, top, right, _ = map(round, bare)
    assert changed(before, pixels(player))[top - 30 : top + 10, left:right].sum() > 600


def test_the_first_release_s_water_shader_still_draws_the_flood(player, artist):
    artist.go_live()
    view = watch(player, scene("bruce-deep", 0.5))
    ours = pixels(player)
    artist.save("shaders/water.frag", (Path(__file__).parent / "first_release_water.frag").read_text())
    player.wait(0.1)
    theirs, (left, _, right, bottom) = pixels(player), map(round, view.plan.room)
    under = slice(round(view.cutaway.flood.line_y) + 60, bottom), slice(left, right)
    red, _, blue = theirs[under].mean(axis=(0, 1))
    assert not artist.faults and changed(ours, theirs)[under].mean() > 0.1 and blue > red + 40
