"""The ride under rules 2."""

import math
import random

import pytest

from game.bridge.sim.events import Landed
from tests.bridge.rides import ARCH, WALL, driven, round_on
from tests.bridge.sim.test_ride import CASES
from tests.sampling import count


def take_off_ramp(seed):
    luck = random.Random(seed)
    left, right, height, bend = (luck.uniform(*span) for span in ((350, 460), (666, 800), (60, 110), (1, 3)))
    return [(left + (right - left) * step / 40, 520 - height * (step / 40) ** bend) for step in range(41)]


def uneven_bridge(seed):
    """An arch, a bowl, a row of humps or an S, by a more or less steady hand."""
    luck = random.Random(seed)
    left, right, shake = luck.uniform(345, 460), luck.uniform(872, 980), luck.uniform(0, 4)
    height, waves = ((luck.uniform(0, 200), 1), (-luck.uniform(10, 115), 1), (luck.uniform(-80, 80), 2), (30, 5))[
        seed % 4
    ]
    along = [step / 70 for step in range(71)]
    return [
        (left + (right - left) * t, 519 - height * math.sin(waves * math.pi * t) + luck.uniform(-shake, shake))
        for t in along
    ]


def test_take_off_ramps_reach_the_flag_through_the_air():
    results = [driven(take_off_ramp(seed), rules=2) for seed in range(count(20, 500))]
    assert sum(result["outcome"] == "won" for result in results) >= 0.95 * len(results)
    assert all(result["air_s"] > 0.3 for result in results)


def test_what_won_under_the_first_rules_still_wins():
    strokes = [*(case["stroke"] for case in CASES), *map(uneven_bridge, range(count(16, 600)))]
    won = [stroke for stroke in strokes if driven(stroke)["outcome"] == "won"]
    assert len(won) > 30
    assert [index for index, stroke in enumerate(won) if driven(stroke, rules=2)["outcome"] != "won"] == []


@pytest.mark.parametrize("stroke", [ARCH, [(430, 519), (900, 519)], [(450, 522), (880, 522)]])
def test_a_plain_bridge_is_ridden_without_a_hop(stroke):
    assert driven(stroke, rules=2)["air_s"] < 0.1


def test_the_rider_levels_the_bike_in_flight_and_it_lands_once():
    played = round_on([(440, 521), (530, 490), (590, 430), (610, 400)], rules=2)
    events = played.run() + [event for _ in range(90) for event in played.tick()]
    landings = [event for event in events if isinstance(event, Landed)]
    flying = [moment.front - moment.rear for moment in played.current.attempt.moments if moment.airborne]
    assert flying[0].imag < -25
    assert abs(flying[-1].imag) < 6
    assert [landing.speed > 400 for landing in landings] == [True]


@pytest.mark.parametrize(
    ("cause", "stroke"),
    [
        ("pit", []),
        ("flip", [(420, 521), (500, 515), (560, 485), (595, 430), (600, 370), (580, 320)]),
        ("impact", WALL),
        ("stuck", [(420, 521), (600, 521), (750, 521), (756, 512), (700, 490), (645, 468)]),
        ("timeout", [(414, 523), (411, 503), (470, 430), (534, 342), (620, 234), (707, 125)]),
    ],
)
def test_each_crash_still_has_its_cause(cause, stroke):
    assert driven(stroke, rules=2)["cause"] == cause
