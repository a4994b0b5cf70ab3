import pytest

from game.doomberg.sim.design import Kind
from game.doomberg.sim.ruleset import load_ruleset
from game.doomberg.sim.shapes import disc
from game.doomberg.sim.world import World, loose_body


def test_only_what_is_too_fast_is_slowed_and_it_keeps_its_heading():
    world, shares = World(load_ruleset(1)), (0.5, 3, 0.999, 1, 1.001)
    top = world.ruleset.top_speed
    balls = [
        world.add(index, Kind.BALL, loose_body(1, disc(20), 100 * index, 0), [disc(20)]) for index in range(len(shares))
    ]
    for ball, share in zip(balls, shares, strict=True):
        ball.body.velocity = (-0.6 * share * top, 0.8 * share * top)
    world.refresh()
    for ball, share in zip(balls, shares, strict=True):
        speed = min(share, 1) * top
        assert tuple(ball.body.velocity) == pytest.approx((-0.6 * speed, 0.8 * speed))
