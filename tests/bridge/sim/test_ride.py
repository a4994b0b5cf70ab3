import json
import math
import random
import subprocess
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest

from game.bridge.sim.events import Bumped
from game.bridge.sim.ink import bridge_of
from game.bridge.sim.world import load_world
from tests.bridge.rides import ARCH, HUMP, driven, round_on
from tests.desktop import CUTAWAY
from tests.sampling import count

CASES = json.loads((Path(__file__).parent.parent / "strokes.json").read_text())
WORLD = load_world(1)


def straight(start, end, steps):
    return [tuple(a + (b - a) * step / steps for a, b in zip(start, end, strict=True)) for step in range(steps)]


def test_every_known_stroke_has_its_outcome_through_the_command_line(tmp_path):
    files = [tmp_path / f"{index}.json" for index in range(len(CASES))]
    for file, case in zip(files, CASES, strict=True):
        file.write_text(json.dumps({"format": "cutaway.drawing", "version": 1, "level": 3, "stroke": case["stroke"]}))
    lines = subprocess.run([*CUTAWAY, "sim", *files], capture_output=True, text=True, check=True).stdout.splitlines()
    assert [json.loads(line)["outcome"] for line in lines] == [case["outcome"] for case in CASES]


@pytest.mark.parametrize(
    ("cause", "stroke"),
    [
        ("pit", []),
        ("pit", [(350, 522), (480, 420)]),  # it tips on the way down
        ("flip", HUMP),
        ("impact", [(350, 522), (450, 420), (610, 460), (880, 540), (640, 290)]),
        ("stuck", [(400, 530), (400, 300)]),
        # A climb so steep that the motor only just beats gravity.
        ("timeout", [*straight((400, 530), (548, 293), 20), *straight((548, 293), (711, 92), 30), (711, 92)]),
    ],
)
def test_each_crash_has_its_cause(cause, stroke):
    result = driven(stroke)
    assert (result["outcome"], result["cause"]) == ("crashed", cause)


@pytest.mark.parametrize("shake_px", [0, 3, 5])
def test_tracing_the_hint_wins_even_with_a_shaky_hand(shake_px):
    luck = random.Random(shake_px)
    for _ in range(count(3, 50)):
        traced = [
            (x + luck.uniform(-1, 1) * shake_px, y + luck.uniform(-1, 1) * shake_px)
            for x, y in bridge_of(WORLD.hint, WORLD)
        ]
        assert driven(traced)["outcome"] == "won"


def test_a_bridge_may_sag_into_the_pit():
    assert driven([(440, 520), (550, 580), (665, 600), (780, 580), (890, 520)])["outcome"] == "won"


def test_the_wheels_roll_as_far_as_the_bike_goes():
    played = round_on(ARCH)
    played.run(until_tick=50)
    pose = played.current.pose
    assert pose.turns[0] * 16 == pytest.approx(pose.rear[0] - WORLD.start_x, rel=0.1)


def test_a_winner_stops_at_the_flag():
    played = round_on(ARCH)
    played.run()
    for _ in range(90):
        played.tick()
    assert played.current.pose.front == pytest.approx((WORLD.flag_x - 16, WORLD.ground_y - 16), abs=6)
    assert math.hypot(*played.current.pose.velocity) < 1


def test_the_thrown_rider_stays_in_one_piece_and_comes_to_rest_on_the_ink_alike_every_time():
    def tumble():
        played = round_on(HUMP)
        played.run()
        events = [event for _ in range(240) for event in played.tick()]
        return played.current.pose.ragdoll, events

    figure, events = tumble()
    assert any(isinstance(event, Bumped) for event in events)
    assert math.dist(figure.head, figure.chest) == pytest.approx(15.5, abs=1)
    assert all(WORLD.over_pit(x) and 470 < y < WORLD.ground_y for x, y in figure)
    assert tumble() == (figure, events)


def wild_stroke(seed):
    luck = random.Random(seed)
    x, y, size, points = luck.uniform(300, 900), luck.uniform(380, 560), luck.uniform(5, 120), luck.randint(2, 90)
    ramp = [(luck.uniform(340, 450), 522)]
    return (
        [*ramp, *((x + 3 * i + size * math.cos(i / 3), y + size * math.sin(i / 3)) for i in range(points))],
        [(400 + i * 500 / points, 520 - size * (i % 2) * luck.random()) for i in range(points)],
        [point for point in ARCH for _ in range(luck.randint(1, 9)) if luck.random() < 0.8],
        [(x, y)],
        [(x, 640), (x, y - size)],
        [*ramp, (x, y), (x, y - 3 * size), (x, y), (950, 520)],
        [*ramp, *((luck.uniform(-200, 1500), luck.uniform(-100, 900)) for _ in range(points // 8 + 1))],
        [*ramp, (560, 520), (900, 520), (900, 515), (500, 520 - size)],  # a wedge
    )[seed % 8]


def crosses(before, after, starts, ends):
    """Whether a move crosses any of the segments. All are complex numbers."""

    def side(a, b, point):
        return ((b - a).conjugate() * (point - a)).imag

    parted = side(starts, ends, before) * side(starts, ends, after) < 0
    return bool((parted & (side(before, after, starts) * side(before, after, ends) <= 0)).any())


@pytest.mark.parametrize("rules", [1, 2])
def test_no_stroke_breaks_the_physics(rules):
    for seed in range(count(48, 1200)):
        played = round_on(wild_stroke(seed), rules=rules)
        ink = np.array([complex(*point) for point in bridge_of(played.current.sketch.points, load_world(rules))])
        poses = [played.current.pose]
        while not played.over:
            played.tick()
            poses.append(played.current.pose)
            assert played.current.time_s <= 18, seed
        if rules == 2 and played.current.cause == "flip":
            assert poses[-1].grounded, seed
        for _ in range(40):
            played.tick()
            poses.append(played.current.pose)
        assert np.isfinite([*poses[-1].rear, *poses[-1].front, *np.ravel(poses[-1].ragdoll or ())]).all(), seed
        for before, after in pairwise(poses):
            for was, now in ((before.rear, after.rear), (before.front, after.front)):
                assert not crosses(complex(*was), complex(*now), ink[:-1], ink[1:]), seed
