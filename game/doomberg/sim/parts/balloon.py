"""The balloon, which rises until something pops it."""

import math
from dataclasses import dataclass

from pymunk import Vec2d

from game.core.words import N_
from game.doomberg.sim.chain import How
from game.doomberg.sim.design import Kind
from game.doomberg.sim.events import Phase
from game.doomberg.sim.part_type import Behaviour, PartType, Tab, always
from game.doomberg.sim.ruleset import NotNegative, Positive
from game.doomberg.sim.shapes import Point, disc
from game.doomberg.sim.world import Piece

SKIN = disc(22)
_FRICTION = 0.05


@dataclass(frozen=True)
class BalloonTuning:
    lifts_mass: Positive
    drag: NotNegative


class Balloon(Behaviour):
    def build(self) -> Piece:
        tuning, piece = self.tuning(BalloonTuning), self.add_loose()
        self._lift, self._drag = Vec2d(0, -tuning.lifts_mass * self.world.gravity), tuning.drag
        # It keeps its knot down, so it has to slide along a ceiling where a ball would roll.
        piece.body.moment = math.inf
        for shape in piece.body.shapes:
            shape.friction = _FRICTION
        return piece

    def before_step(self) -> None:
        if self.phase is Phase.WAITING:
            body = self.piece.body
            body.force += self._lift - body.velocity * self._drag

    def on_flame(self, by: int, at: Point, radius: float) -> None:
        self.on_blades(by, at, radius)

    def on_blades(self, by: int, at: Point, radius: float) -> None:
        if self.phase is Phase.WAITING and self.is_near(SKIN, at, radius):
            self.on_blast(by)

    def on_blast(self, by: int) -> None:
        if self.index not in self.run.timers:
            self.run.chains.cause(self.index, by, How.POPPED)
            self.set_timer()

    def on_timer(self) -> None:
        self.run.remove(self.index)
        self.enter(Phase.GONE)
        for other in self.everyone:
            other.on_refit(self.index)
        self.run.recount()


BALLOON = PartType(
    kind=Kind.BALLOON,
    share_id=16,
    label=N_("Balloon"),
    tab=Tab.ROPES,
    shapes=always(SKIN),
    behaviour=Balloon,
    moves=True,
    upright=True,
    burns=True,
    doom=None,
    ties=((0, 24),),
)
