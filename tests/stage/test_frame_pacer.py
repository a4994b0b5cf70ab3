"""Frames against a pretended display, with a sleep that always runs over."""

import itertools
import math
import random

import pytest

from game.stage.window.frame_pacer import FramePacer, even_rate


def frames(true_hz, cap, *, vsync=True):
    """For ten seconds: how many refreshes each frame was on show for, and the seconds that it counted as."""
    now, luck = [0.0], random.Random(1)

    def sleep(seconds):
        now[0] += seconds + luck.uniform(0.0002, 0.001)

    pacer, shown, counted = FramePacer(lambda: now[0], sleep), [], []
    while now[0] < 10:
        counted.append(pacer.wait(even_rate(cap, round(true_hz)), round(true_hz)))
        now[0] += 0.002
        shown.append(math.ceil(now[0] * true_hz))
        if vsync:
            now[0] = shown[-1] / true_hz + luck.uniform(0, 0.0005)
    return [after - before for before, after in itertools.pairwise(shown[5:])], counted


@pytest.mark.parametrize(
    ("hz", "cap", "refreshes"), [(60, None, 1), (59.94, 60, 1), (144, None, 1), (144, 60, 2), (60, 30, 2), (60, 144, 1)]
)
def test_every_frame_is_on_show_equally_long_and_no_time_is_lost(hz, cap, refreshes):
    shown, counted = frames(hz, cap)
    assert set(shown) == {refreshes}
    assert sum(counted) == pytest.approx(10, abs=0.05)
    assert counted.count(refreshes / round(hz)) > 0.95 * len(counted)


def test_a_driver_that_never_waits_for_the_display_is_still_held_to_its_rate():
    assert len(frames(60, None, vsync=False)[1]) == pytest.approx(610, abs=3)
