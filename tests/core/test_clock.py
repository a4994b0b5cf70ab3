import pytest

from game.core.clock import FixedClock


@pytest.mark.parametrize("fps", [24, 30, 60, 144, 1000])
def test_ten_seconds_are_600_ticks_at_any_frame_rate(fps):
    clock = FixedClock()
    assert sum(clock.advance(1 / fps) for _ in range(10 * fps)) == 600


def test_slow_motion_runs_fewer_ticks_and_a_pause_runs_none():
    clock = FixedClock()
    assert sum(clock.advance(1 / 60, pace=0.25) for _ in range(60)) == 15
    assert sum(clock.advance(1 / 60, pace=0) for _ in range(60)) == 0


def test_a_stall_is_dropped_instead_of_caught_up():
    clock = FixedClock()
    assert clock.advance(30.0) == 15
    assert clock.advance(1 / 60) == 1


def test_the_picture_stands_between_two_ticks():
    clock = FixedClock()
    clock.advance(1.5 / 60)
    assert clock.blend == pytest.approx(0.5)
