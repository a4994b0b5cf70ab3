"""The boxing glove, which punches once when its box is struck."""

import math
from dataclasses import dataclass

from pymunk import Vec2d

from game.core.clock import TICK_S
from game.core.words import N_
from game.doomberg.sim.chain import How
from game.doomberg.sim.design import Kind
from game.doomberg.sim.events import Doom, Phase
from game.doomberg.sim.part_type import PartType, Tab, Triggered, always
from game.doomberg.sim.ruleset import NotNegative, Positive
from game.doomberg.sim.shapes import disc, slab
from game.doomberg.sim.world import Contact, Piece, fixed_body

FIST = disc(18, 17, 0)
_OUT_TICKS, _HELD_TICKS, _BACK_TICKS = 6, 14, 16


@dataclass(frozen=True)
class GloveTuning:
    reach: Positive
    ball_speed: NotNegative


class Glove(Triggered):
    """The fist is no solid body, which would crush things into walls: it gives what it meets a speed."""

    def build(self) -> Piece:
        piece = self.add_fixed(self.type.shapes(self.part))
        self._heading = Vec2d(1, 0).rotated(self.part.angle)
        self._home = piece.body.local_to_world(FIST.points[0])
        self._fist = fixed_body(self._home.x, self._home.y, self.part.angle)
        self.run.extras[self.index] = [self.world.add(self.index, None, self._fist, [])]
        self._ticks, self._out_px, self._blocked = 0, 0.0, False
        self._punched = {self.index}
        return piece

    def is_worked_by(self, contact: Contact) -> bool:
        return super().is_worked_by(contact) and self.piece.body.world_to_local((contact.x, contact.y)).x < FIST.radius

    def fire(self) -> None:
        self.enter(Phase.ON)
        self.set_timer(TICK_S)

    def on_timer(self) -> None:
        self._ticks += 1
        if self._ticks <= _OUT_TICKS and not self._blocked:
            self._out_px = self.tuning(GloveTuning).reach * self._ticks / _OUT_TICKS
            self._punch(self._home + self._heading * self._out_px)
        back = max(0, self._ticks - _OUT_TICKS - _HELD_TICKS) / _BACK_TICKS
        self._fist.position = self._home + self._heading * self._out_px * (1 - back)
        self.run.recount()
        if back < 1:
            self.set_timer(TICK_S)
        else:
            self.enter(Phase.DONE)

    def _punch(self, at: Vec2d) -> None:
        run, speed = self.run, self.tuning(GloveTuning).ball_speed
        # Narrower than the fist, so that it passes over the shelf that the glove stands on.
        for piece in self.world.overlapping(disc(FIST.radius - 3, at.x, at.y)):
            if piece.owner in self._punched:
                continue
            self._punched.add(piece.owner)
            if piece.owner in run.victims:
                if not run.victims[piece.owner].doomed:
                    run.doom(piece.owner, self.index, Doom.PUNCHED, at, (self._heading + Vec2d(0, -0.4)) * speed)
                continue
            if piece.kind:
                self._throw(piece, at, speed)
            self._blocked = self._blocked or not piece.kind
            if piece.owner >= 0:
                self.everyone[piece.owner].on_punch(self.index)

    def _throw(self, piece: Piece, at: Vec2d, speed: float) -> None:
        body, ball_mass = piece.body, self.run.ruleset.parts[Kind.BALL].mass
        self.run.chains.act_on(piece.owner, self.index, How.PUNCHED, at_rest=True)
        velocity = self._heading * speed * min(1.0, math.sqrt(ball_mass / body.mass))
        if piece.hinged:
            arm = at - body.position
            body.angular_velocity = arm.cross(velocity) / max(arm.length_squared, FIST.radius**2)
        else:
            body.velocity = velocity


GLOVE = PartType(
    kind=Kind.GLOVE,
    share_id=24,
    label=N_("Boxing glove"),
    tab=Tab.POWER,
    shapes=always(slab(52, 36, -9), FIST),
    behaviour=Glove,
    symmetry_degrees=360,
    ties=((-35, 0),),
    receives=True,
    doom=Doom.PUNCHED,
)
