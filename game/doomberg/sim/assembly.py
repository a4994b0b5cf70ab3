"""Puts the arena and a contraption's parts into a world."""

import math

import pymunk

from game.doomberg.sim import arena
from game.doomberg.sim.design import PIVOT_RISE, PLANK, SHAPES, Kind, Part, slab
from game.doomberg.sim.events import FLOOR
from game.doomberg.sim.world import Piece, World, fixed_body, loose_body


def add_arena(world: World) -> None:
    for number, (left, top, right, bottom) in enumerate(arena.SLABS):
        body = fixed_body((left + right) / 2, (top + bottom) / 2)
        world.add(FLOOR - number, None, body, [slab(right - left, bottom - top)])


def add_part(world: World, index: int, part: Part) -> Piece:
    """The piece that the part is seen by: for a seesaw, its plank."""
    shape = SHAPES[part.type]
    if not part.type.moves:
        solid = [] if part.type is Kind.PORTAL else [shape]
        return world.add(index, None, fixed_body(part.x, part.y, part.angle), solid)
    if part.type is Kind.SEESAW:
        return _add_seesaw(world, index, part)
    stuff = world.physics.parts[part.type]
    body = loose_body(stuff.mass, shape, part.x, part.y, part.angle, world.physics.inertia_factor)
    return world.add(index, part.type, body, [shape], stuff.restitution)


def _add_seesaw(world: World, index: int, part: Part) -> Piece:
    stuff, tuning = world.physics.parts[Kind.SEESAW], world.physics.seesaw
    post = fixed_body(part.x, part.y)
    world.add(post_of(index), None, post, [SHAPES[Kind.SEESAW]])
    # The plank keeps its true inertia: at the other parts' it would swallow the blow that it should pass on.
    plank = loose_body(stuff.mass, PLANK[0], part.x, part.y - PIVOT_RISE)
    piece = world.add(index, Kind.SEESAW, plank, PLANK, stuff.restitution)
    pivot = pymunk.PivotJoint(post, plank, plank.position)
    pivot.collide_bodies = False
    swing = math.radians(tuning.swing_degrees)
    friction = pymunk.SimpleMotor(post, plank, 0)
    friction.max_force = tuning.pivot_friction
    world.space.add(pivot, pymunk.RotaryLimitJoint(post, plank, -swing, swing), friction)
    return piece


def post_of(seesaw: int) -> int:
    """A post is scenery, numbered on from the arena's slabs, so that hitting it links nothing to its plank."""
    return FLOOR - len(arena.SLABS) - seesaw
