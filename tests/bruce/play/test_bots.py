"""Triage beats reflexes, reflexes beat laziness, and a child gets through Granny's house."""

import pytest

from game.bruce.play.campaign import campaign
from tests.sampling import count
from tools.bruce_bots import CONTESTS, GRANNY_SHIFTS, misses_on

SEEDS = range(1, count(2, 20) + 1)


@pytest.mark.parametrize("name", campaign().names[:: count(4, 1)])
def test_the_bots_meet_every_target(name):
    assert list(misses_on(name, SEEDS)) == []


@pytest.mark.parametrize("contest", CONTESTS, ids=str)
def test_the_better_player_leads_from_the_fourth_shift_on(contest):
    assert contest.ratio(SEEDS, campaign().shifts[GRANNY_SHIFTS + count(1, 0) :: count(4, 1)]) > contest.least
