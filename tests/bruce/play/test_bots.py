"""Triage beats reflexes, reflexes beat laziness, and a child gets through Granny's house."""

import pytest

from game.bruce.play.campaign import campaign
from tests.sampling import count
from tools.bruce_bots import CONTESTS, GRANNY_SHIFTS, misses_on


@pytest.mark.parametrize("name", campaign().names[:: count(14, 1)])
def test_the_bots_meet_every_target(name):
    """A star is worth 3,000 points, so one shift's mean over fewer than five seeds is mostly luck."""
    assert list(misses_on(name, range(1, count(5, 20) + 1))) == []


@pytest.mark.parametrize("contest", CONTESTS, ids=str)
def test_the_better_player_leads_from_the_fourth_shift_on(contest):
    shifts = campaign().shifts[GRANNY_SHIFTS + count(1, 0) :: count(4, 1)]
    assert contest.ratio(range(1, count(2, 20) + 1), shifts) > contest.least
