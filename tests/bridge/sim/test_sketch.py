import cmath
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.bridge.sim.commands import Drag, Erase, Lift, Touch
from game.bridge.sim.ink import bridge_of
from game.bridge.sim.sketch import Sketch
from game.bridge.sim.world import load_world
from tests.bridge.rides import ARCH

WORLD = load_world(1)


def traced(samples):
    return Sketch.traced(WORLD.marker, samples)


def test_a_new_drag_replaces_the_bridge_and_a_click_keeps_it():
    touched = traced(ARCH).after(Touch(600, 300))
    assert touched.after(Drag(602, 301)).after(Lift()).points == tuple(ARCH)
    assert touched.after(Drag(700, 300)).after(Lift()).points == ((600, 300), (700, 300))
    assert touched.after(Erase()).points == ()


def test_no_ink_is_laid_near_the_parked_bike():
    assert traced([(100, 500), (300, 500), (500, 500)]).points == ((340, 500), (500, 500))
    assert traced([(100, 500), (300, 500)]).points == ()


def test_a_drag_that_leaves_the_page_follows_its_edge():
    assert traced([(600, 300), (600, -50), (1500, -50), (1500, 900)]).points == (
        (600, 300),
        (600, 92),
        (1280, 92),
        (1280, 638),
    )


def test_a_scribble_stops_at_the_ink_limit():
    sketch = traced([(400 + 700 * (turn % 2), 200 + turn) for turn in range(30)])
    assert sketch.dry
    assert 2995 < sketch.length <= 3000


def test_a_fast_flick_is_a_smooth_line():
    line = [
        complex(*point) for point in bridge_of(traced([(430, 521), (600, 420), (760, 420), (900, 521)]).points, WORLD)
    ]
    steps = [b - a for a, b in pairwise(line)]
    assert max(abs(cmath.phase(b / a)) for a, b in pairwise(steps)) < 0.1


@pytest.mark.parametrize("way", [1, -1])
def test_an_end_that_hangs_a_little_above_the_ground_gets_a_ramp(way):
    bridge = bridge_of([(400, 484), (900, 459)][::way], WORLD)[::way]
    assert bridge[0] == pytest.approx((320, 524))
    assert bridge[-1] == (900, 459)  # too high


@given(st.lists(st.tuples(st.floats(-300, 1600), st.floats(-300, 1000)), max_size=30))
def test_a_kept_bridge_is_the_same_bridge(samples):
    points = traced(samples).points
    assert traced(points).points == points
