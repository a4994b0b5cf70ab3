"""The candle, and the cannon and rocket whose fuses it lights."""

import math
from dataclasses import dataclass

from pymunk import Vec2d

from game.core.clock import TICK_S
from game.core.words import N_
from game.doomberg.sim import arena
from game.doomberg.sim.chain import How
from game.doomberg.sim.design import Kind
from game.doomberg.sim.events import Doom, Phase
from game.doomberg.sim.part_type import Fused, PartType, Powered, Tab, always
from game.doomberg.sim.ruleset import NotNegative, Positive
from game.doomberg.sim.shapes import Convex, Point, disc, slab
from game.doomberg.sim.world import Contact, Piece, loose_body

FLAME = disc(14, 0, -38)
CANNONBALL = disc(12)
MUZZLE_PX = 38.0
ROCKET_HULL = Convex(((-32, -11), (14, -11), (32, -2), (32, 2), (14, 11), (-32, 11)))
_MUZZLE_FLASH, _EXHAUST = disc(22, 60, 0), disc(14, -48, 0)
_CANDLE_STEADINESS = 6.0


class Candle(Powered):
    def build(self) -> Piece:
        piece = self.add_loose()
        piece.body.moment *= _CANDLE_STEADINESS
        return piece

    def on_tick(self) -> None:
        if self.phase is Phase.ON:
            self.spread_flame(self.point(FLAME.points[0]), FLAME.radius)

    def on_wind(self, by: int) -> None:
        if self.phase is Phase.ON:
            self.enter(Phase.DONE)

    def on_flame(self, by: int, at: Point, radius: float) -> None:
        if self.phase is not Phase.ON and self.is_near(FLAME, at, radius):
            self.run.chains.cause(self.index, by, How.LIT)
            self.switch_on()


@dataclass(frozen=True)
class CannonTuning:
    fuse_s: NotNegative
    ball_speed: NotNegative


class Cannon(Fused):
    """Its ball is a second piece of the same part, with the mass that the ruleset gives the cannon."""

    fuse = disc(14, -48, 0)

    def fuse_s(self) -> float:
        return self.tuning(CannonTuning).fuse_s

    def on_timer(self) -> None:
        muzzle = self.point((MUZZLE_PX + CANNONBALL.radius, 0))
        walled_in = not self.world.in_sight(self.point((0, 0)), muzzle, self.index) or not arena.holds(*muzzle)
        self.enter(Phase.DONE, muzzle)
        if not walled_in:
            ball = loose_body(self.stuff.mass, CANNONBALL, muzzle.x, muzzle.y)
            ball.velocity = Vec2d(self.tuning(CannonTuning).ball_speed, 0).rotated(self.part.angle)
            piece = self.world.add(self.index, self.part.type, ball, [CANNONBALL], self.stuff.restitution)
            self.run.extras[self.index] = [piece]
            self.run.recount()
        self.spread_flame(self.point(_MUZZLE_FLASH.points[0]), _MUZZLE_FLASH.radius)


@dataclass(frozen=True)
class RocketTuning:
    fuse_s: NotNegative
    burn_s: Positive
    thrust: Positive
    top_speed: Positive
    lift_off_s: Positive
    sideways_drag: NotNegative


class Rocket(Fused):
    """It stays on its stick until it is lit, flies straight while it burns, and then falls like anything else."""

    fuse = disc(14, -42, 0)

    def build(self) -> Piece:
        return self.add_fixed([ROCKET_HULL])

    def fuse_s(self) -> float:
        return self.tuning(RocketTuning).fuse_s

    def on_timer(self) -> None:
        if self.phase is Phase.LIT:
            self.run.remove(self.index)
            self.run.pieces[self.index] = self.add_loose()
            self._moment, self.piece.body.moment = self.piece.body.moment, math.inf
            self.enter(Phase.ON)
            self.set_timer(self.tuning(RocketTuning).burn_s)
        else:
            self.piece.body.moment = self._moment
            self.enter(Phase.DONE)
        for other in self.everyone:
            other.on_refit(self.index)
        self.run.recount()

    def before_step(self) -> None:
        if self.phase is not Phase.ON:
            return
        tuning, body = self.tuning(RocketTuning), self.piece.body
        heading = body.rotation_vector
        along = body.velocity.dot(heading)
        power = min(1.0, (self.run.tick - self.run.since[self.index]) * TICK_S / tuning.lift_off_s)
        thrust = heading * tuning.thrust * min(1.0, power - along / tuning.top_speed)
        drift = (body.velocity - heading * along) * tuning.sideways_drag
        body.force += thrust - drift - Vec2d(0, body.mass * self.world.gravity)

    def on_tick(self) -> None:
        if self.phase is Phase.ON:
            self.spread_flame(self.point(_EXHAUST.points[0]), _EXHAUST.radius)

    def on_teleport(self, heading: float) -> None:
        self.piece.body.angle = heading

    def blow(self, piece: Piece, contact: Contact) -> tuple[Doom, Vec2d] | None:
        if self.phase is Phase.ON:
            return Doom.CARRIED, self.world.velocity_before(piece)
        return super().blow(piece, contact)

    def on_doom(self) -> None:
        """It turns for the sky, with the victim aboard."""
        if self.phase is Phase.ON:
            body = self.piece.body
            body.angle = -math.pi / 2 + math.copysign(0.3, math.cos(body.angle))
            self.set_timer(self.tuning(RocketTuning).burn_s)


CANDLE = PartType(
    kind=Kind.CANDLE,
    share_id=25,
    label=N_("Candle"),
    tab=Tab.FIRE,
    shapes=always(slab(36, 8, 0, 10), slab(12, 34, 0, -11)),
    behaviour=Candle,
    moves=True,
    upright=True,
    burns=True,
    ties=((0, -20),),
    receives=True,
)
CANNON = PartType(
    kind=Kind.CANNON,
    share_id=26,
    label=N_("Cannon"),
    tab=Tab.FIRE,
    shapes=always(slab(2 * MUZZLE_PX, 32)),
    behaviour=Cannon,
    iron=True,
    burns=True,
    doom=Doom.PUNCHED,
    symmetry_degrees=360,
    first_degrees=-30,
    receives=True,
)
ROCKET = PartType(
    kind=Kind.ROCKET,
    share_id=27,
    label=N_("Rocket"),
    tab=Tab.FIRE,
    shapes=always(ROCKET_HULL),
    behaviour=Rocket,
    burns=True,
    symmetry_degrees=360,
    first_degrees=-90,
    ties=((-32, 0),),
    receives=True,
)
