import pytest

from game.doomberg.sim.score import Score
from tests.doomberg.machines import run


@pytest.mark.parametrize(
    ("parts", "seconds", "kinds", "collisions", "total", "stars"),
    [(1, 1.2, 1, 3, 2040, 2), (2, 2.5, 2, 5, 2261, 2), (10, 5, 6, 20, 3472, 3), (3, 0.8, 3, 12, 3219, 3)],
)
def test_the_worked_examples(parts, seconds, kinds, collisions, total, stars):
    score = Score(parts, kinds, round(seconds * 60), collisions)
    assert (score.total, score.stars) == (total, stars)


def test_no_bonus_goes_below_zero_or_above_its_top():
    score = Score(parts=200, kinds=8, doom_ticks=1100, collisions=0)
    assert (score.efficiency, score.speed, score.variety, score.total, score.stars) == (0, 0, 600, 1600, 1)


JUNK = [("box", 100, 50), ("box", 105, 0), ("domino", 90, 200), ("spring", 200, 500), ("explosive", 120, 400)]


@pytest.mark.parametrize("junk", [[], [*JUNK, ("ramp", 100, 300, 20), ("seesaw", 300, 560)]])
@pytest.mark.parametrize("x", [1075, 1090, 1100, 1112, 1130])
def test_one_dropped_ball_never_earns_three_stars(x, junk):
    for y in (30, 250, 430):
        alone, littered = run(("ball", x, y)).outcome, run(("ball", x, y), *junk).outcome
        assert littered["doomed"] and littered["stars"] < 3
        assert littered["collisions"] == alone["collisions"] <= 3


def test_a_pair_that_keeps_bouncing_counts_once():
    assert run(("ball", 1100, 440)).outcome["collisions"] <= 2


def test_a_blast_counts_each_body_that_it_throws():
    bare = run(("explosive", 1020, 500)).outcome
    crowded = run(("explosive", 1020, 500), ("box", 900, 560), ("box", 945, 560)).outcome
    assert crowded["collisions"] >= bare["collisions"] + 2
