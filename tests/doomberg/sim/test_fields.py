import math
from dataclasses import replace

import pytest

from game.doomberg.sim.design import Kind, Part
from game.doomberg.sim.events import Caught, Exploded, Teleported
from game.doomberg.sim.parts.portal import linked, twins
from tests.doomberg.machines import Run, design, run


def travel(played, part):
    path = played.path(part)
    return path[-1][0] - path[0][0]


def test_a_fan_blows_light_parts_farther_than_heavy_ones():
    ball, box = (run(("fan", 100, 555), (kind, 200, 560), seconds=0.5) for kind in ("ball", "box"))
    assert travel(ball, 1) > travel(box, 1) > 20
    assert ball.all(Caught) == [Caught(0, 1)]


@pytest.mark.parametrize("ball", [(60, 560), (440, 560)], ids=["behind it", "out of reach"])
def test_a_fan_leaves_alone_what_is_not_in_its_stream(ball):
    assert travel(run(("fan", 110, 555), ("ball", *ball), seconds=1), 1) == pytest.approx(0, abs=0.1)


def test_anything_fixed_stops_the_wind():
    played = run(("fan", 100, 555), ("ball", 220, 560), ("platform", 160, 505, 90), seconds=1)
    assert travel(played, 1) == pytest.approx(0, abs=0.1)


def test_an_upturned_fan_floats_a_ball_but_not_a_box():
    ball, box = (run(("fan", 300, 565, -90), (kind, 300, 500), seconds=8) for kind in ("ball", "box"))
    assert ball.path(1)[-1][1] < 460
    assert box.path(1)[-1][1] > 525


@pytest.mark.parametrize(("kind", "pulled"), [("spring", True), ("explosive", True), ("ball", False), ("box", False)])
def test_a_magnet_pulls_only_iron_even_through_a_wall(kind, pulled):
    played = run(("magnet", 400, 200), (kind, 300, 150), ("platform", 360, 200, 90), seconds=0.2)
    assert (travel(played, 1) > 10) == pulled


def test_an_explosive_that_is_pulled_onto_a_magnet_goes_off():
    (blast,) = run(("magnet", 400, 555), ("explosive", 300, 562.02), seconds=2).all(Exploded)
    assert blast.x == pytest.approx(362, abs=6)


def test_a_part_leaves_the_twin_portal_the_way_it_points_as_fast_as_it_went_in():
    played = run(("portal", 200, 400), ("portal", 700, 200, 180), ("ball", 200, 100), seconds=1)
    assert played.all(Teleported) == [Teleported(2, 0, 1)]
    path = played.path(2)
    out = next(tick for tick, pose in enumerate(path) if pose[0] > 600)
    speed_in = math.dist(path[out - 2][:2], path[out - 1][:2])
    assert path[out + 1][0] - path[out][0] == pytest.approx(-speed_in, rel=0.05)


def test_a_portal_without_a_twin_is_thin_air():
    with_portal, without = run(("ball", 200, 100), ("portal", 200, 400), seconds=2), run(("ball", 200, 100), seconds=2)
    assert with_portal.path(0)[-1].tolist() == without.path(0)[-1].tolist()


def test_a_new_portal_joins_the_one_that_has_no_twin():
    parts = []
    for x in range(4):
        parts.append(linked(Part(Kind.PORTAL, x, 0), parts))
    assert twins(parts) == {0: 1, 1: 0, 2: 3, 3: 2}
    del parts[0]
    assert twins([*parts, linked(Part(Kind.PORTAL, 9, 0), parts)]) == {0: 3, 3: 0, 1: 2, 2: 1}


def test_an_endless_fall_through_portals_stays_in_the_arena_and_repeats_exactly():
    loop = design(("portal", 300, 500), ("portal", 300, 100, 90), ("ball", 300, 200), ("fan", 600, 300))
    loop = replace(loop, parts=(*loop.parts, Part(Kind.MAGNET, 800, 400), Part(Kind.SPRING, 720, 300)))
    first, second = Run(loop, 5), Run(loop, 5)
    assert len(first.all(Teleported)) > 1
    assert first.outcome["escaped"] == 0
    assert first.machine.state() == second.machine.state()
