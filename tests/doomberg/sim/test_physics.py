import json
import random
from pathlib import Path

import numpy as np
import pytest

from game.core.files import Document
from game.core.replay import digest
from game.doomberg.play.examples import dooms
from game.doomberg.play.library.design_files import designs_in
from game.doomberg.sim.events import CameToRest, Catapulted, Doomed, Exploded
from tests.doomberg.machines import Run, design, run
from tests.sampling import count


def test_verdicts_agree_with_the_browser_games_physics():
    cases = json.loads((Path(__file__).parents[1] / "browser-cases.json").read_text())
    agreed = sum(dooms(designs_in(Document("case", case["design"]))[0]) == case["doomed"] for case in cases)
    assert agreed / len(cases) >= 0.88


def test_a_gentle_touch_leaves_the_npc_standing_and_a_drop_does_not():
    assert not run(("ball", 1100, 464), seconds=0.3).outcome["doomed"]
    assert run(("ball", 1100, 400)).outcome["doomed"]


def test_the_doomed_npc_falls_over_in_one_piece():
    machine = run(("ball", 1100, 100)).machine
    for _ in range(180):
        machine.tick()
    limbs = machine.snapshot().limbs
    assert len(limbs) == 6 and limbs[:, 1].min() > 535
    assert np.hypot(*(limbs[:, :2] - limbs[0, :2]).T).max() < 36


def test_a_seesaw_balances_equal_loads_and_tips_to_the_heavier():
    level = run(("seesaw", 600, 560), ("box", 565, 515), ("box", 635, 515), seconds=10)
    tipped = run(("seesaw", 600, 560), ("ball", 565, 515), ("box", 635, 515), seconds=2)
    assert abs(level.path(0)[-1][2]) < 0.02
    assert max(pose[2] for pose in tipped.path(0)) > 0.45


def test_a_box_on_a_seesaw_catapults_a_ball_higher_the_farther_it_falls():
    def rise(drop_from):
        launch = run(("seesaw", 600, 560), ("ball", 635, 515), ("box", 555, drop_from), seconds=2.5)
        assert launch.all(Catapulted)
        return 515 - min(pose[1] for pose in launch.path(1))

    assert rise(60) > 100
    assert rise(60) > rise(350) > 0


def test_a_spring_waits_on_a_seesaw_until_something_lands():
    assert run(("seesaw", 600, 560), ("spring", 640, 520), seconds=6).top_speed(1) < 150


@pytest.mark.parametrize("kind", ["ball", "box"])
def test_a_spring_throws_a_dropped_part_back_above_where_it_started(kind):
    bounce = run(("spring", 600, 565.02), (kind, 600, 400), seconds=1.6)
    assert min(pose[1] for pose in bounce.path(1)) < 400


def test_a_blast_throws_by_distance_and_weight_and_no_farther_than_its_reach():
    def kick(kind, distance):
        blast = run(("explosive", 600, 562), ("domino", 600, 500), (kind, 600 + distance, 560), seconds=0.3)
        assert len(blast.all(Exploded)) == 1
        return blast.top_speed(2)

    assert kick("ball", 75) == pytest.approx(450, rel=0.1)
    assert kick("ball", 120) == pytest.approx(180, rel=0.1)
    assert kick("box", 75) == pytest.approx(450 * 49.4 / 80, rel=0.1)
    assert kick("ball", 155) < 5


def test_blasts_chain_a_tenth_of_a_second_apart():
    chain = run(("ball", 300, 480), *[("explosive", x, 562) for x in (300, 420, 540)], seconds=1)
    ticks = [next(shot.tick for shot in chain.snapshots if part in shot.spent) for part in (1, 2, 3)]
    assert np.diff(ticks).tolist() == [6, 6]


def test_a_blast_dooms_within_100_px_unless_a_platform_shields():
    def doomed(x, *more):
        return run(("explosive", x, 500), *more, seconds=1).all(Doomed)

    assert doomed(1010)[0].by_blast
    assert not doomed(970)
    assert not doomed(1010, ("platform", 1050, 505, 90))


def test_a_machine_that_has_stopped_says_so_once():
    assert len(run(("box", 300, 400), seconds=6).all(CameToRest)) == 1


def crowd(seed):
    dice = random.Random(seed)
    kinds = ["spring", "spring", "explosive", "seesaw", "ball", "box", "domino", "ramp"]
    return design(*[(dice.choice(kinds), dice.uniform(30, 1000), dice.uniform(30, 560)) for _ in range(60)])


@pytest.mark.parametrize("seed", range(count(10, 200)))
def test_nothing_leaves_the_arena_in_a_crowd_of_springs_explosives_and_seesaws(seed):
    melee = Run(crowd(seed), 10)
    for _ in range(240):
        melee.machine.tick()
    assert melee.outcome["escaped"] == melee.machine.outcome()["escaped"] == 0
    assert all(np.isfinite(shot.poses).all() and np.isfinite(shot.limbs).all() for shot in melee.snapshots)


@pytest.mark.parametrize("seed", range(count(5, 50)))
def test_a_crowd_repeats_bit_for_bit_wherever_it_lies_in_memory(seed):
    runs = [Run(crowd(seed), 5) for _ in range(3)]
    assert len({digest(each.machine.state()) for each in runs}) == 1
    assert runs[0].events == runs[1].events == runs[2].events
