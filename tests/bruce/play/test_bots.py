"""Triage beats reflexes, reflexes beat laziness, and a child gets through Granny's house."""

import pytest

from game.bruce.play.campaign import campaign
from tests.sampling import count
from tools.bruce_bots import PLANNERS_LEAD, misses_on, planners_lead

SEEDS = range(1, count(3, 20) + 1)


@pytest.mark.parametrize("name", campaign().names)
def test_the_bots_meet_every_target(name):
    assert list(misses_on(name, SEEDS)) == []


def test_planner_leads_reflex_by_a_tenth_from_the_fourth_shift_on():
    assert planners_lead(SEEDS) >= PLANNERS_LEAD
