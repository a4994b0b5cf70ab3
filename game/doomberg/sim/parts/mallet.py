"""The mallet, which swings on a hinge. Its position is the hinge's, and at angle 0 it stands upright."""

import math
from dataclasses import dataclass

import pymunk
from pymunk import Vec2d

from game.core.words import N_
from game.doomberg.sim.chain import How
from game.doomberg.sim.design import Kind
from game.doomberg.sim.events import Doom, Phase
from game.doomberg.sim.part_type import Behaviour, PartType, Tab, always
from game.doomberg.sim.ruleset import NotNegative
from game.doomberg.sim.shapes import disc, slab
from game.doomberg.sim.world import Contact, Piece, fixed_body

ARM_PX = 100.0
HINGE = disc(8)
HEAD, HANDLE = slab(56, 34, 0, -ARM_PX), slab(8, 76, 0, -48)
_ARM_SHARE = 0.955
"""Where its weight acts, as a share of the arm: the handle is light."""


@dataclass(frozen=True)
class MalletTuning:
    hinge_friction: NotNegative


class Mallet(Behaviour):
    """The body's centre is at the hinge, which keeps it simple for ropes, so its weight is applied as a torque."""

    def build(self) -> Piece:
        part, mass = self.part, self.stuff.mass
        mount = fixed_body(part.x, part.y)
        self.world.add_mount(self.index, mount, HINGE)
        body = pymunk.Body(mass, mass * _ARM_SHARE * ARM_PX**2)
        body.position, body.angle = (part.x, part.y), part.angle
        piece = self.world.add(self.index, part.type, body, [HEAD, HANDLE], self.stuff.restitution, hinged=True)
        hinge = pymunk.PivotJoint(mount, body, body.position)
        hinge.collide_bodies = False
        self._friction = pymunk.SimpleMotor(mount, body, 0)
        self.world.space.add(hinge, self._friction)
        self._weight = mass * self.world.gravity * ARM_PX * _ARM_SHARE
        return piece

    def start(self) -> None:
        self._friction.max_force = math.inf
        if not self.wired:
            self._let_go()

    def on_signal(self, by: int) -> None:
        """A wire holds it until the signal. One that stands balanced is then tipped the way that it leans."""
        self.run.chains.cause(self.index, by, How.SIGNALLED)
        self._let_go()
        self.piece.body.angular_velocity = math.copysign(1.0, math.sin(self.part.angle))

    def before_step(self) -> None:
        body = self.piece.body
        body.torque += self._weight * math.sin(body.angle)

    def blow(self, piece: Piece, contact: Contact) -> tuple[Doom, Vec2d]:
        arm = Vec2d(contact.x, contact.y) - piece.body.position
        push = arm.perpendicular() * self.world.spin_before(piece)
        return Doom.FLATTENED if push.y > abs(push.x) else Doom.PUNCHED, push

    def _let_go(self) -> None:
        self._friction.max_force = self.tuning(MalletTuning).hinge_friction * self.world.gravity
        self.enter(Phase.ON)


MALLET = PartType(
    kind=Kind.MALLET,
    share_id=18,
    label=N_("Mallet"),
    tab=Tab.ROPES,
    shapes=always(HEAD, HANDLE, HINGE),
    behaviour=Mallet,
    symmetry_degrees=360,
    ties=((0, -ARM_PX),),
    receives=True,
    doom=Doom.PUNCHED,
)
