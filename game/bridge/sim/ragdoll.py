"""The rider after a crash: seven balls, joined by distance constraints."""

import random

import pymunk
from pymunk import Vec2d

from game.bridge.sim.events import Bumped
from game.bridge.sim.physics import add_ball, short_of_scenery
from game.bridge.sim.pose import ARM_PX, LEG_PX, SEATED, RiderJoints

_RADII = (11, 5, 5, 3.5, 3.5, 3.5, 3.5)
_MASSES = (0.3, 0.4, 0.4, 0.1, 0.1, 0.14, 0.14)
_HEAD, _CHEST, _HIP = range(3)
_BONES = ((_HEAD, _CHEST), (_CHEST, _HIP))
# Each is two balls and their least and greatest distance: limbs bend, the neck nods, hands and feet stay apart.
_TETHERS = (
    *((_CHEST, hand, 14, ARM_PX) for hand in (3, 4)),
    *((_HIP, foot, 20, LEG_PX) for foot in (5, 6)),
    *((_CHEST, foot, 28, 60) for foot in (5, 6)),
    (_HEAD, _HIP, 32, 40),
    (3, 4, 12, 60),
    (5, 6, 14, 60),
)
_FRICTION, _BOUNCE = 0.6, 0.5
_THROW = Vec2d(50, -360)
_SOMERSAULT_PER_S = (5.0, 8.0)
_FLAIL_SPEED = 130
_SOFTEST_BUMP_SPEED = 150


class Ragdoll:
    def __init__(self, space: pymunk.Space, seat: Vec2d, angle: float, speed_x: float, luck: random.Random) -> None:
        spin = luck.uniform(*_SOMERSAULT_PER_S) * (-1 if angle < 0 else 1)
        self.bodies: list[pymunk.Body] = []
        chest = seat + Vec2d(*SEATED.chest).rotated(angle)
        for index, (offset, radius, mass) in enumerate(zip(SEATED, _RADII, _MASSES, strict=True)):
            # Only the wheels collide on the ride. A rider who is astride a line must not be left hanging from it.
            at = short_of_scenery(space, chest, seat + Vec2d(*offset).rotated(angle))
            body = add_ball(space, at, radius, mass, _FRICTION, bounce=_BOUNCE, rolls=False)
            turning = (Vec2d(*offset) - SEATED.chest).rotated(angle).perpendicular() * spin
            flail = Vec2d(luck.uniform(-1, 1), luck.uniform(-1, 1)) * (_FLAIL_SPEED if index > _HIP else 0)
            body.velocity = _THROW + Vec2d(speed_x, 0) + turning + flail
            self.bodies.append(body)
        for a, b in _BONES:
            length = Vec2d(*SEATED[a]).get_distance(SEATED[b])
            space.add(pymunk.SlideJoint(self.bodies[a], self.bodies[b], (0, 0), (0, 0), length, length))
        for a, b, least, most in _TETHERS:
            space.add(pymunk.SlideJoint(self.bodies[a], self.bodies[b], (0, 0), (0, 0), least, most))
        self._velocities = [body.velocity for body in self.bodies[: _HIP + 1]]

    def figure(self) -> RiderJoints:
        return RiderJoints(*((body.position.x, body.position.y) for body in self.bodies))

    def bumps(self) -> list[Bumped]:
        """The hardest knock to head, chest or hip since the last call, if it was hard enough to hear."""
        before, self._velocities = self._velocities, [body.velocity for body in self.bodies[: _HIP + 1]]
        speed, index = max(((now - before[index]).length, index) for index, now in enumerate(self._velocities))
        return [Bumped(*self.bodies[index].position, speed)] if speed > _SOFTEST_BUMP_SPEED else []
