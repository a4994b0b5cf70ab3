"""Where the bike and its rider are."""

from dataclasses import dataclass
from typing import NamedTuple

from game.bridge.sim.world import Point, World


class RiderJoints(NamedTuple):
    head: Point
    chest: Point
    hip: Point
    near_hand: Point
    far_hand: Point
    near_foot: Point
    far_foot: Point


SEATED = RiderJoints((-3, -62), (-7, -47), (-14, -28), (8, -36), (11, -37), (-2, -7), (2, -9))
"""From the point midway between the axles."""
ARM_PX, LEG_PX = 25, 32


@dataclass(frozen=True)
class Pose:
    """The bike and its rider at one tick."""

    rear: Point
    front: Point
    turns: tuple[float, float] = (0.0, 0.0)
    """How far each wheel has turned, in radians."""
    velocity: Point = (0.0, 0.0)
    grounded: bool = True
    ragdoll: RiderJoints | None = None

    @classmethod
    def parked(cls, world: World) -> "Pose":
        y = world.ground_y - world.bike.wheel_radius
        return cls((world.start_x, y), (world.start_x + world.bike.wheelbase, y))
