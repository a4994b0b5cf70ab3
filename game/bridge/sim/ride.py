"""One run of the bike over one bridge, to the flag or to a crash, and the tumble after it."""

import math
import random
from collections.abc import Sequence

import pymunk
from pymunk import Vec2d

from game.bridge.sim.events import Cause, Crashed, Event, Jolted, Landed, Won
from game.bridge.sim.handling import shift_weight
from game.bridge.sim.logbook import SHORTEST_FLIGHT_S, Moment
from game.bridge.sim.physics import (
    STEP_S,
    STEPS_PER_TICK,
    add_ball,
    limit_speed,
    scenery,
    surface_near,
    touches_anything,
)
from game.bridge.sim.pose import Pose, RiderJoints
from game.bridge.sim.ragdoll import Ragdoll
from game.bridge.sim.world import Point, World
from game.core.clock import ticks_in

_FLAG_AREA_PX = 37  # before the pole, so that the bike skids to a stop against it
_PROGRESS_PX = 2
_BEFORE_HANDLEBARS = Vec2d(38, -46)  # from midway between the axles
_DOWN_THE_PIT_PX = 30
_SOFTEST_JOLT_SPEED = 110
_KEPT_BY_BRAKES = 0.85  # of the speed, each step
_KEPT_BY_WRECK = 0.88  # of the wheels' spin, each step
_WRECK_BOUNCE = 0.4
_AFTERMATH_TICKS = ticks_in(8)


class Ride:
    def __init__(self, world: World, bridge: Sequence[Point], seed: int = 0) -> None:
        self.ticks = 0
        """Of driving: it stops at the flag or the crash."""
        self.won = False
        self.cause: Cause | None = None
        self.moments: list[Moment] = []
        """One for each tick of driving."""
        self.tumble: list[RiderJoints] = []
        """The thrown rider, at each tick after a crash."""
        self._air_ticks = 0
        self._world, self._bridge, self._seed = world, bridge, seed
        self._space = scenery(world, bridge)
        parked, bike = Pose.parked(world), world.bike
        self._wheels = [
            add_ball(self._space, at, bike.wheel_radius, 1, bike.friction, rolls=True)
            for at in (parked.rear, parked.front)
        ]
        self._space.add(pymunk.PinJoint(self._wheels[0], self._wheels[1]))
        self._ragdoll: Ragdoll | None = None
        self._farthest_x, self._progress_tick = self._middle.x, 0
        self._ticks_after = 0

    @property
    def finished(self) -> bool:
        return self.won or self.cause is not None

    def tick(self) -> Sequence[Event]:
        if self.finished:
            return self._settle()
        before = [wheel.velocity for wheel in self._wheels]
        for _ in range(STEPS_PER_TICK):
            self._run_motor()
            shift_weight(self._wheels, self._world)
            self._step()
        self.ticks += 1
        self.moments.append(moment := self._moment((before[0] + before[1]) / 2))
        landings = self._landings(moment)
        if self._middle.x > self._farthest_x + _PROGRESS_PX:
            self._farthest_x, self._progress_tick = self._middle.x, self.ticks
        if self._wheels[1].position.x >= self._world.flag_x - _FLAG_AREA_PX:
            self.won = True
            return [*landings, Won()]
        if cause := self._crash_cause(max(map(self._speed_lost, before, self._wheels))):
            return [self._crash(cause, (before[0].x + before[1].x) / 2)]
        knocks = (((wheel.velocity - was).length, wheel) for was, wheel in zip(before, self._wheels, strict=True))
        return landings or [Jolted(*wheel.position, speed) for speed, wheel in knocks if speed > _SOFTEST_JOLT_SPEED]

    def pose(self) -> Pose:
        rear, front = self._wheels
        return Pose(
            (rear.position.x, rear.position.y),
            (front.position.x, front.position.y),
            (rear.angle, front.angle),
            (self._velocity.x, self._velocity.y),
            any(map(touches_anything, self._wheels)),
            self._ragdoll.figure() if self._ragdoll else None,
        )

    def state(self) -> object:
        bodies = [(*body.position, *body.velocity, body.angle, body.angular_velocity) for body in self._bodies]
        return self.ticks, self.won, self.cause, self._farthest_x, self._progress_tick, bodies

    @property
    def _bodies(self) -> list[pymunk.Body]:
        return self._wheels + (self._ragdoll.bodies if self._ragdoll else [])

    @property
    def _middle(self) -> Vec2d:
        return (self._wheels[0].position + self._wheels[1].position) / 2

    @property
    def _velocity(self) -> Vec2d:
        return (self._wheels[0].velocity + self._wheels[1].velocity) / 2

    @property
    def _axis(self) -> Vec2d:
        return (self._wheels[1].position - self._wheels[0].position).normalized()

    def _moment(self, velocity_before: Vec2d) -> Moment:
        under = [surface_near(self._space, wheel.position, self._world.bike.wheel_radius) for wheel in self._wheels]
        surfaces = [surface for surface in under if surface]
        landing_speeds = [-velocity_before.dot(surface.gradient) for surface in surfaces if self._air_ticks]
        return Moment(
            rear=complex(*self._wheels[0].position),
            front=complex(*self._wheels[1].position),
            velocity=complex(*self._velocity),
            rear_down=under[0] is not None,
            front_down=under[1] is not None,
            on_ink=any(isinstance(surface.shape, pymunk.Segment) for surface in surfaces),
            landing_speed=max([0.0, *landing_speeds]),
        )

    def _landings(self, moment: Moment) -> list[Event]:
        flown, self._air_ticks = self._air_ticks, self._air_ticks + 1 if moment.airborne else 0
        if moment.airborne or flown < ticks_in(SHORTEST_FLIGHT_S):
            return []
        return [Landed(*self._middle, moment.landing_speed)]

    def _speed_lost(self, was: Vec2d, wheel: pymunk.Body) -> float:
        """Less what the springs soak up, which is nothing in a blow from ahead."""
        from_below = abs((wheel.velocity - was).normalized().cross(self._axis))
        return (was.length - wheel.velocity.length) * (1 - self._world.handling.landing_soak * from_below)

    def _run_motor(self) -> None:
        """It pushes along the bike, on the ground and in the air alike."""
        bike, axis = self._world.bike, self._axis
        gain = min(bike.acceleration * STEP_S, bike.cruising_speed - self._velocity.dot(axis))
        if gain > 0:
            for wheel in self._wheels:
                wheel.velocity += axis * gain

    def _step(self) -> None:
        for body in self._bodies:
            limit_speed(body, self._world.bike.top_speed)
        self._space.step(STEP_S)

    def _crash_cause(self, speed_lost: float) -> Cause | None:
        world, (x, y) = self._world, self._middle
        cause: Cause | None = None
        judged = world.crash.judged_in_air or any(map(touches_anything, self._wheels))
        if speed_lost > world.crash.impact_speed or self._hit_wall(speed_lost):
            cause = "impact"
        elif judged and abs(self._axis.angle) > math.radians(world.crash.flip_degrees):
            cause = "flip"
        elif judged and self.ticks - self._progress_tick >= ticks_in(world.crash.stuck_s):
            cause = "stuck"
        elif self.ticks >= ticks_in(world.crash.timeout_s):
            cause = "timeout"
        if y > world.ground_y + _DOWN_THE_PIT_PX and all(ink_y < y for _, ink_y in self._bridge):
            return "pit"
        if cause and world.over_pit(x) and (self._velocity.y > 0 or y > world.ground_y):
            held_up = any(abs(ink_x - x) < world.bike.wheelbase and ink_y > y for ink_x, ink_y in self._bridge)
            return cause if held_up else "pit"
        return cause

    def _hit_wall(self, speed_lost: float) -> bool:
        least = self._world.crash.wall_speed
        if least is None or speed_lost <= least:
            return False
        ahead = self._middle + _BEFORE_HANDLEBARS.rotated(self._axis.angle)
        return surface_near(self._space, ahead, self._world.bike.wheel_radius) is not None

    def _crash(self, cause: Cause, speed_x: float) -> Crashed:
        self.cause = cause
        if cause == "pit":
            speed_x *= self._world.crash.kept_by_rider_in_pit
        self._ragdoll = Ragdoll(self._space, self._middle, self._axis.angle, speed_x, random.Random(self._seed))
        for wheel in self._wheels:
            for tyre in wheel.shapes:
                tyre.elasticity = _WRECK_BOUNCE
        return Crashed(cause, *self._middle)

    def _settle(self) -> Sequence[Event]:
        """The motor is off: a winner brakes, and a wreck tumbles."""
        self._ticks_after += 1
        if self._ticks_after > _AFTERMATH_TICKS:
            return ()
        velocity_before = self._velocity
        for _ in range(STEPS_PER_TICK):
            in_the_air = self.won and not any(map(touches_anything, self._wheels))
            kept = self._world.handling.kept_in_air_after_win if in_the_air else _KEPT_BY_BRAKES
            velocity = self._velocity
            for wheel in self._wheels:
                wheel.angular_velocity *= _KEPT_BY_BRAKES if self.won else _KEPT_BY_WRECK
                if self.won:  # he stops turning too, so that he comes down on his wheels
                    wheel.velocity = (wheel.velocity.x * kept, velocity.y if in_the_air else wheel.velocity.y)
            self._step()
        if self._ragdoll:
            self.tumble.append(self._ragdoll.figure())
            return self._ragdoll.bumps()
        return self._landings(self._moment(velocity_before))
