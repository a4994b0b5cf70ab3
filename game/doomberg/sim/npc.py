"""The NPC: a statue until doomed, then six jointed limbs. Positions are from between its feet."""

import math

import pymunk

from game.doomberg.sim.design import Spot
from game.doomberg.sim.limbs import HEAD, LIMBS, TORSO
from game.doomberg.sim.shapes import Convex, Point, disc, slab
from game.doomberg.sim.world import Piece, World, fixed_body, loose_body

STANDING = (
    disc(15, 0, -80),
    slab(30, 50, 0, -45),
    slab(5, 30, -20, -45),
    slab(5, 30, 20, -45),
    slab(8, 20, -10, -10),
    slab(8, 20, 10, -10),
)
LIMB_RADIUS = 4.7
LIMB_RESTITUTION = 0.35
TUMBLE_RAD_S = 3.0
"""Even a blow from straight above has to tip it over."""
MASS = sum(limb.mass for limb in LIMBS)


def standing_outline(spot: Spot) -> list[Convex]:
    return [shape.placed(spot.x, spot.y) for shape in STANDING]


class Victim:
    """The NPC, or a twin of it."""

    def __init__(self, world: World, owner: int, spot: Spot) -> None:
        self._world, self._owner, self._spot = world, owner, spot
        self.statue = world.add(owner, None, fixed_body(spot.x, spot.y), STANDING)
        self.limbs: list[Piece] = []
        """Empty unless it has gone limp."""
        self.doomed = False

    def exposed_limb(self, centre: pymunk.Vec2d, reach: float) -> pymunk.Vec2d | None:
        """The nearest limb of the standing figure that a blast at `centre` reaches."""
        limbs = sorted((self.statue.body.position + limb.centre for limb in LIMBS), key=centre.get_distance)
        near = (limb for limb in limbs if limb.get_distance(centre) <= reach)
        return next((limb for limb in near if self._world.in_sight(centre, limb, self._owner)), None)

    def vanish(self) -> None:
        self.doomed = True
        self._world.remove(self.statue)

    def go_limp(self, blow_at: Point, push: pymunk.Vec2d) -> None:
        self.vanish()
        self.limbs = _ragdoll(self._world, self._owner, self._spot, blow_at, push)


def _ragdoll(world: World, owner: int, spot: Spot, blow_at: Point, push: pymunk.Vec2d) -> list[Piece]:
    """In the order of LIMBS, with the limbs nearest to the blow taking most of it."""
    feet = pymunk.Vec2d(spot.x, spot.y)
    away = math.copysign(1, push.x or spot.x - blow_at[0])
    pieces: list[Piece] = []
    for limb in LIMBS:
        reach = limb.half_length
        shape = STANDING[0].placed(0, 80) if limb is HEAD else Convex(((0, -reach), (0, reach)), LIMB_RADIUS)
        centre = feet + limb.centre
        body = loose_body(limb.mass, shape, centre.x, centre.y, 0 if limb is HEAD else limb.angle)
        nearness = max(0.4, 1.4 - centre.get_distance(blow_at) / 80)
        body.velocity = push * nearness + (away * TUMBLE_RAD_S * (TORSO.centre[1] - limb.centre[1]), 0)
        body.angular_velocity = away * TUMBLE_RAD_S
        pieces.append(world.add(owner, None, body, [shape], LIMB_RESTITUTION))
        for part in body.shapes:
            part.filter = part.filter._replace(group=1)
            part.friction = 1.5
        if limb is not TORSO:
            torso = pieces[0].body
            bend = pymunk.RotaryLimitJoint(torso, body, body.angle - limb.swing, body.angle + limb.swing)
            world.space.add(pymunk.PivotJoint(torso, body, feet + limb.joint), bend)
    return pieces
