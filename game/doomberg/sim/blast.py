"""What an explosion reaches, and how hard it pushes."""

import pymunk
from pymunk import Vec2d

from game.doomberg.sim.design import Kind
from game.doomberg.sim.events import NPC
from game.doomberg.sim.world import Piece, World

_EVERYTHING = pymunk.ShapeFilter()
UP = Vec2d(0, -1)


def in_sight(world: World, centre: Vec2d, target: Vec2d) -> bool:
    """Ramps and platforms shield what is behind them."""
    for hit in world.space.segment_query(centre, target, 0, _EVERYTHING):
        body = hit.shape.body
        if body is not None and body.body_type == pymunk.Body.STATIC and world.pieces[body.id].owner >= 0:
            return False
    return True


def velocity_at(world: World, centre: Vec2d, target: Vec2d, mass: float) -> Vec2d:
    """The kick for a body of some mass: straight away from the centre, and fading to nothing at the rim."""
    physics = world.physics
    offset = target - centre
    strength = max(0.0, 1 - offset.length / physics.blast.reach) * physics.parts[Kind.BALL].mass / mass
    return (offset.normalized() if offset.length else UP) * physics.blast.ball_speed * strength


def throw(world: World, centre: Vec2d) -> list[Piece]:
    """Pushes every loose body in reach, and says which they were."""
    reach = world.physics.blast.reach
    thrown = []
    for piece in world.pieces.values():
        body = piece.body
        if body.body_type != pymunk.Body.DYNAMIC:
            continue
        target = body.position
        if target.get_distance(centre) >= reach or not in_sight(world, centre, target):
            continue
        # A limb is pushed as if it were a ball, or the ragdoll would be torn apart.
        mass = world.physics.parts[Kind.BALL].mass if piece.owner == NPC else body.mass
        # Pushing a little off centre, towards the side that faces the blast, sets long things spinning.
        nearest = min((shape.point_query(centre) for shape in body.shapes), key=lambda hit: (hit.distance, hit.point))
        kick = velocity_at(world, centre, target, mass)
        if piece.kind is Kind.SEESAW:
            kick = velocity_at(world, centre, nearest.point, mass)
        body.apply_impulse_at_world_point(kick * body.mass, target.interpolate_to(nearest.point, 0.5))
        thrown.append(piece)
    return thrown
