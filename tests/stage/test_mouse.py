"""A click lands where it was made, however far the mouse has gone by the next frame."""

import pytest

from game.stage.input.mouse import cut_at_clicks

A, B, C, D = (0, 0), (50, 0), (50, 50), (100, 50)


@pytest.mark.parametrize(
    ("way", "clicks", "legs"),
    [
        ([A], 0, [[A]]),
        ([None], 0, [[D]]),
        ([A, A, B, C], 1, [[A], [B, C]]),
        ([A, B, B, C, C, D], 2, [[B], [C], [D]]),
        ([A, A, B, B, C], 1, [[B], [C]]),
        ([A, B, C], 2, [[B, C], [C], [C]]),
    ],
    ids=["still", "first frame", "press and go", "a whole drag", "a stray repeat", "no repeats"],
)
def test_the_way_is_cut_where_the_place_repeats(way, clicks, legs):
    found = cut_at_clicks(way, way[-1] or D, clicks)
    assert [list(dict.fromkeys(leg)) for leg in found] == legs


def test_a_mouse_that_reports_every_pixel_is_thinned_but_ends_where_it_is():
    (leg,) = cut_at_clicks([(x, 0) for x in range(41)], (40, 0), 0)
    assert leg == [(12, 0), (24, 0), (36, 0), (40, 0)]
