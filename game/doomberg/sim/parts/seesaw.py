"""The seesaw, which throws what rides on one arm when a weight lands on the other."""

import math
from dataclasses import dataclass

import pymunk
from pymunk import Vec2d

from game.core.rulesets import FIRST_RULES
from game.core.words import N_
from game.doomberg.sim.chain import How
from game.doomberg.sim.design import Kind
from game.doomberg.sim.events import Catapulted
from game.doomberg.sim.part_type import Behaviour, PartType, Tab, always
from game.doomberg.sim.ruleset import NotNegative, Positive
from game.doomberg.sim.shapes import slab
from game.doomberg.sim.world import Contact, Piece, fixed_body, loose_body

PIVOT_RISE = 20.0
POST = slab(10, 40)
PLANK = (slab(120, 10), slab(4, 11, -58, -10.5), slab(4, 11, 58, -10.5))
"""The board, and a lip at each end that keeps a load aboard until its counterweight lands."""
RIDER_REACH_PX, RIDER_HEIGHT_PX = 70.0, 45.0


@dataclass(frozen=True)
class ThrowTuning:
    most_gain: Positive
    efficiency: Positive
    full_arm: Positive
    weight_keeps: NotNegative
    wind_up_s: NotNegative
    clear_s: NotNegative


class Seesaw(Behaviour):
    def build(self) -> Piece:
        part, tuning = self.part, self.run.ruleset.seesaw
        self._throws: list[tuple[Piece, Vec2d]] = []
        self._passes: list[pymunk.Constraint] = []
        """Joints with no strength, which only let a rider pass through the plank and the weight."""
        post = fixed_body(part.x, part.y)
        self.world.add_mount(self.index, post, POST)
        # The plank keeps its true inertia: at any more it would swallow the blow that it should pass on.
        plank = loose_body(self.stuff.mass, PLANK[0], part.x, part.y - PIVOT_RISE)
        piece = self.world.add(self.index, part.type, plank, PLANK, self.stuff.restitution, hinged=True)
        pivot = pymunk.PivotJoint(post, plank, plank.position)
        pivot.collide_bodies = False
        swing = math.radians(tuning.swing_degrees)
        friction = pymunk.SimpleMotor(post, plank, 0)
        friction.max_force = tuning.pivot_friction
        self.world.space.add(pivot, pymunk.RotaryLimitJoint(post, plank, -swing, swing), friction)
        return piece

    def on_contact(self, other: Piece, contact: Contact) -> None:
        ruleset = self.run.ruleset
        if not other.kind or contact.speed <= ruleset.collision_speed:
            return
        riders = self._riders(other)
        if ruleset.seesaw.throw_speed is None:
            self._whip(riders)
        elif self._passes or self.world.velocity_before(other).y < ruleset.seesaw.throw_speed:
            return
        else:
            self._wind_up(other, riders)
        for rider in riders:
            self.run.collisions.launched.add(rider.owner)
            self.run.chains.forget(self.index, if_set_off_by=rider.owner)
            self.run.chains.cause(self.index, other.owner, How.STRUCK)
            self.run.chains.act_on(rider.owner, self.index, How.FLUNG, at_rest=True)
        if riders:
            self.run.events.append(Catapulted(self.index))

    def on_timer(self) -> None:
        if not self._throws:
            self.world.space.remove(*self._passes)
            self._passes = []
            return
        for rider, velocity in self._throws:
            if rider.id in self.world.pieces:
                self.world.set_velocity(rider, *velocity)
                rider.body.angular_velocity = 0
        self._throws = []
        self.set_timer(self.tuning(ThrowTuning).clear_s)

    def _riders(self, weight: Piece) -> list[Piece]:
        """What is aboard the arm that the weight did not land on."""
        plank = self.piece.body
        side = plank.world_to_local(weight.body.position).x
        nearby = self.world.space.bb_query(pymunk.BB.newForCircle(plank.position, RIDER_REACH_PX), pymunk.ShapeFilter())
        riders = {}
        for piece in (self.world.pieces[shape.body.id] for shape in nearby if shape.body):
            along, down = plank.world_to_local(piece.body.position)
            aboard = along * side < 0 and abs(along) < RIDER_REACH_PX and -RIDER_HEIGHT_PX < down < 0
            if aboard and piece.kind and not piece.hinged:
                riders[piece.owner] = piece
        return [riders[owner] for owner in sorted(riders)]

    def _whip(self, riders: list[Piece]) -> None:
        """Gives each rider some more of what the rigid plank gave it."""
        ruleset = self.run.ruleset
        for rider in riders:
            dvx, dvy = self.world.jolt(rider)
            if -dvy > ruleset.collision_speed:
                self.world.kick(rider, dvx * ruleset.seesaw.whip, dvy * ruleset.seesaw.whip)

    def _wind_up(self, weight: Piece, riders: list[Piece]) -> None:
        """The throw is scripted, since no plank that the solver moves throws far enough: 45° towards the weight."""
        if not riders:
            return
        tuning, plank = self.tuning(ThrowTuning), self.piece.body
        falling, arm = self.world.velocity_before(weight).y, weight.body.position.x - plank.position.x
        load = sum(rider.body.mass for rider in riders)
        gain = min(tuning.most_gain, math.sqrt(tuning.efficiency * weight.body.mass / load))
        speed = falling * gain * min(1.0, abs(arm) / tuning.full_arm) * math.sqrt(0.5)
        for rider in riders:
            self._throws.append((rider, Vec2d(math.copysign(speed, arm), -speed)))
            self.world.set_velocity(rider, 0, 0)
            self._passes += [_pass_through(rider.body, body) for body in (plank, weight.body)]
        self.world.space.add(*self._passes)
        self.world.set_velocity(weight, 0, falling * tuning.weight_keeps)
        plank.angular_velocity = falling * tuning.weight_keeps / math.copysign(max(abs(arm), tuning.full_arm), arm)
        self.set_timer(tuning.wind_up_s)


def _pass_through(first: pymunk.Body, second: pymunk.Body) -> pymunk.Constraint:
    joint = pymunk.PivotJoint(first, second, (0, 0), (0, 0))
    joint.max_force = 0
    joint.collide_bodies = False
    return joint


SEESAW = PartType(
    kind=Kind.SEESAW,
    share_id=5,
    label=N_("Seesaw"),
    tab=Tab.BUILD,
    first_rules=FIRST_RULES,
    shapes=always(POST, *(shape.placed(0, -PIVOT_RISE) for shape in PLANK)),
    behaviour=Seesaw,
    moves=True,
    upright=True,
    ties=((-58, -5), (58, -5)),
    seen_at=(0, -PIVOT_RISE),
)
