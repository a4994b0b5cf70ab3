from hypothesis import given
from hypothesis import strategies as st

from game.stage.geometry import Rect, without_overlaps

SIDES = st.integers(0, 8)
RECTS = st.builds(lambda x, y, wide, tall: Rect(x, y, x + 1 + wide, y + 1 + tall), SIDES, SIDES, SIDES, SIDES)


def cells(area):
    return [(x, y) for x in range(area.left, area.right) for y in range(area.top, area.bottom)]


@given(st.lists(RECTS, max_size=6))
def test_rectangles_without_overlaps_cover_each_point_exactly_once(areas):
    covered = [cell for piece in without_overlaps(areas) for cell in cells(piece)]
    assert sorted(covered) == sorted({cell for area in areas for cell in cells(area)})
