"""The trapdoor, whose two leaves drop what they hold when its latch is struck."""

import math

from game.core.clock import TICK_S
from game.core.words import N_
from game.doomberg.sim.chain import How
from game.doomberg.sim.design import Kind, Part
from game.doomberg.sim.events import Phase
from game.doomberg.sim.part_type import PartType, Tab, Triggered
from game.doomberg.sim.shapes import Convex, disc, slab
from game.doomberg.sim.world import Contact, Piece, fixed_body

HINGE_X, LEAF_PX = 56.0, 50.0
LATCH = disc(12, -74, -14)
_DOOR = slab(2 * LEAF_PX, 10)
_SWING_TICKS = 8


def _latch(part: Part) -> Convex:
    x, y = LATCH.points[0]
    return disc(LATCH.radius, -x if part.flipped else x, y)


def _frame(part: Part) -> list[Convex]:
    return [slab(12, 10, -HINGE_X), slab(12, 10, HINGE_X), _latch(part)]


class Trapdoor(Triggered):
    """The leaves swing by script, and are solid again once they hang, so that a load always drops straight."""

    def build(self) -> Piece:
        self._door = self.add_fixed([_DOOR])
        self._swung_ticks = 0
        frame = self.add_fixed(_frame(self.part))
        hinges = [frame.body.local_to_world((x, 0)) for x in (-HINGE_X, HINGE_X)]
        leaves = [fixed_body(x, y, self.part.angle + turn) for (x, y), turn in zip(hinges, (0, math.pi), strict=True)]
        self.run.extras[self.index] = [self.world.add(self.index, None, leaf, []) for leaf in leaves]
        return frame

    def is_worked_by(self, contact: Contact) -> bool:
        return super().is_worked_by(contact) and self.is_near(_latch(self.part), (contact.x, contact.y), 10)

    def fire(self) -> None:
        self.enter(Phase.ON)
        self.set_timer()

    def on_timer(self) -> None:
        if not self._swung_ticks:
            for load in self.world.touching(self._door):
                self.run.chains.cause(load.owner, self.index, How.RELEASED)
            self.world.remove(self._door)
        self._swung_ticks += 1
        turn = math.pi / 2 * (self._swung_ticks / _SWING_TICKS) ** 2
        left, right = self.run.extras[self.index]
        left.body.angle, right.body.angle = self.part.angle + turn, self.part.angle + math.pi - turn
        if self._swung_ticks < _SWING_TICKS:
            self.set_timer(TICK_S)
        else:
            self._hang_leaves()
        self.run.recount()

    def _hang_leaves(self) -> None:
        """A leaf that would close on something stays out of its way."""
        for x in (-HINGE_X, HINGE_X):
            leaf = slab(10, LEAF_PX, x, LEAF_PX / 2)
            if not any(piece.kind for piece in self.world.overlapping(leaf.placed(*self.type.start_pose(self.part)))):
                self.add_fixed([leaf])


TRAPDOOR = PartType(
    kind=Kind.TRAPDOOR,
    share_id=19,
    label=N_("Trapdoor"),
    tab=Tab.ROPES,
    shapes=lambda part: [_DOOR, *_frame(part)],
    behaviour=Trapdoor,
    symmetry_degrees=360,
    flips=True,
    ties=(LATCH.points[0],),
    receives=True,
    terminal=LATCH.points[0],
)
