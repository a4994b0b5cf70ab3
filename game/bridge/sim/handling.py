"""What the rider's weight does to the two wheels, besides the motor."""

import math
from collections.abc import Sequence

import pymunk

from game.bridge.sim.physics import STEP_S, touches_anything
from game.bridge.sim.world import World

_STEEPEST_WHEELIE = math.radians(30)


def shift_weight(wheels: Sequence[pymunk.Body], world: World) -> None:
    """One step. In flight he levels the bike, and on the rear wheel alone he leans back."""
    tuning, (rear, front) = world.handling, wheels
    if not (tuning.levelling_share or tuning.wheelie_lift) or touches_anything(front):
        return
    axis = (front.position - rear.position).normalized()
    down = axis.perpendicular()
    if not touches_anything(rear):
        spin = (front.velocity - rear.velocity).dot(down) / world.bike.wheelbase
        change = (-tuning.levelling_per_s * axis.angle - spin) * tuning.levelling_share
        front.velocity += down * change * world.bike.wheelbase / 2
        rear.velocity -= down * change * world.bike.wheelbase / 2
    elif axis.angle > -_STEEPEST_WHEELIE:
        front.velocity -= down * tuning.wheelie_lift * STEP_S
