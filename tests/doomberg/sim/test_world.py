import pytest

from game.doomberg.sim import assembly
from game.doomberg.sim.design import Kind, Part
from game.doomberg.sim.physics import load_physics
from game.doomberg.sim.world import World


def test_only_what_is_too_fast_is_slowed_and_it_keeps_its_heading():
    world, shares = World(load_physics()), (0.5, 3, 0.999, 1, 1.001)
    top = world.physics.top_speed
    balls = [assembly.add_part(world, index, Part(Kind.BALL, 100 * index, 0)) for index in range(len(shares))]
    for ball, share in zip(balls, shares, strict=True):
        ball.body.velocity = (-0.6 * share * top, 0.8 * share * top)
    world.refresh()
    for ball, share in zip(balls, shares, strict=True):
        speed = min(share, 1) * top
        assert tuple(ball.body.velocity) == pytest.approx((-0.6 * speed, 0.8 * speed))
