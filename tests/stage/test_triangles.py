"""A filled shape covers its outline exactly, and no outline can hang or crash the game."""

import cmath
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.stage.geometry import arc, star
from game.stage.render.meshes import triangulate


def area(points):
    return abs(sum(a[0] * b[1] - a[1] * b[0] for a, b in zip(points, (*points[1:], points[0]), strict=True))) / 2


def covered(outline):
    """More than its area, if any triangles overlap or stick out."""
    corners = [outline[index] for index in triangulate(outline)]
    return sum(area(corners[first : first + 3]) for first in range(0, len(corners), 3))


def spiral():
    turns = [step * 0.3 for step in range(50)]
    walls = [cmath.rect(20 + 5 * turn, turn) for turn in turns] + [cmath.rect(8 + 5 * t, t) for t in turns[::-1]]
    return [(at.real, at.imag) for at in walls]


SHAPES = {
    "triangle": [(0, 0), (4, 0), (0, 3)],
    "disc": arc(600, 400, 80)[:-1],
    "star": star(0, 0, 50, 12, 9),
    "spiral": spiral(),
    "comb": [
        *((x + dx, y) for x in range(0, 40, 4) for dx, y in ((0, 9), (0, 0), (2, 0), (2, 9))),
        *((38, 12), (20, 12), (0, 12)),
    ],
    "swags": [(0, -40), *(at for x in range(8) for at in arc(32 + 64 * x, 0, 32, 17, math.pi, 0)[:-1]), (512, -40)],
}


@pytest.mark.parametrize("name", SHAPES)
@pytest.mark.parametrize("way", [1, -1])
def test_the_triangles_cover_a_shape_exactly_from_whichever_corner_it_starts(name, way):
    shape = SHAPES[name][::way]
    for start in range(len(shape)):
        assert covered(shape[start:] + shape[:start]) == pytest.approx(area(shape))


@given(st.lists(st.integers(1, 9), min_size=3, max_size=40))
def test_and_any_burst(reaches):
    spikes = [cmath.rect(reach, index * math.tau / len(reaches)) for index, reach in enumerate(reaches)]
    burst = [(at.real, at.imag) for at in spikes]
    assert covered(burst) == pytest.approx(area(burst))


@given(st.lists(st.tuples(*[st.sampled_from([0, 1, 2, 3, math.nan, math.inf])] * 2), max_size=20))
def test_a_scribble_gets_whole_triangles_of_its_own_corners(scribble):
    corners = triangulate(scribble)
    assert len(corners) % 3 == 0
    assert set(corners) <= set(range(len(scribble)))
