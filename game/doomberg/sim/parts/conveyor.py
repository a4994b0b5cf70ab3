"""The conveyor, which carries things to the right, or to the left if it is flipped."""

from dataclasses import dataclass

from pymunk import Vec2d

from game.core.words import N_
from game.doomberg.sim.chain import How
from game.doomberg.sim.design import Kind, Part
from game.doomberg.sim.events import Phase
from game.doomberg.sim.part_type import PartType, Powered, Stretch, Tab
from game.doomberg.sim.ruleset import NotNegative
from game.doomberg.sim.shapes import Convex, slab

LENGTHS = Stretch(80, 160, 500)
THICKNESS_PX, _ROUNDING_PX = 24.0, 10.0


@dataclass(frozen=True)
class ConveyorTuning:
    speed: NotNegative
    spin_keeps: NotNegative


def _belt(part: Part) -> list[Convex]:
    core = slab((part.length or LENGTHS.usual) - 2 * _ROUNDING_PX, THICKNESS_PX - 2 * _ROUNDING_PX)
    return [Convex(core.points, _ROUNDING_PX)]


class Conveyor(Powered):
    def start(self) -> None:
        self._carried: set[int] = set()
        super().start()

    def switch_on(self) -> None:
        super().switch_on()
        speed = self.tuning(ConveyorTuning).speed * (-1 if self.part.flipped else 1)
        for shape in self.piece.body.shapes:
            shape.surface_velocity = Vec2d(speed, 0).rotated(self.part.angle)

    def on_tick(self) -> None:
        for load in self.world.touching(self.piece) if self.phase is Phase.ON else ():
            # A ball would only spin where it lies, so the belt grips it.
            load.body.angular_velocity *= self.tuning(ConveyorTuning).spin_keeps
            if load.owner not in self._carried:
                self._carried.add(load.owner)
                at_rest = self.run.tick - self.run.since[self.index] <= 1
                self.run.chains.act_on(load.owner, self.index, How.CARRIED, at_rest=at_rest)


CONVEYOR = PartType(
    kind=Kind.CONVEYOR,
    share_id=23,
    label=N_("Conveyor"),
    tab=Tab.POWER,
    shapes=_belt,
    behaviour=Conveyor,
    symmetry_degrees=180,
    flips=True,
    lengths=LENGTHS,
    receives=True,
    acts_only_nearby=True,
)
