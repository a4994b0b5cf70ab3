"""The NPC's limbs, from between its feet. The hub draws them too, and must not wait for pymunk to load."""

import math
from dataclasses import dataclass

from game.doomberg.sim.shapes import Point


@dataclass(frozen=True)
class Limb:
    joint: Point
    """Where it hangs from the torso."""
    centre: Point
    mass: float
    swing: float
    """How far it turns either way, in radians."""

    @property
    def half_length(self) -> float:
        return math.dist(self.joint, self.centre)

    @property
    def angle(self) -> float:
        """At zero a limb hangs straight down from its joint."""
        return math.atan2(self.joint[0] - self.centre[0], self.centre[1] - self.joint[1])


TORSO = Limb((0, -64), (0, -48.5), 24, 0)
HEAD = Limb((0, -64), (0, -80), 12, 0.7)
LIMBS = (
    TORSO,
    HEAD,
    Limb((0, -58), (-11, -50), 4, 2.4),
    Limb((0, -58), (11, -50), 4, 2.4),
    Limb((0, -33), (-4, -19), 6, 1.3),
    Limb((0, -33), (4, -19), 6, 1.3),
)
