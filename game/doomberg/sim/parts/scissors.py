"""Scissors, which close on whatever is between their blades, and open again."""

from game.core.words import N_
from game.doomberg.sim.design import Kind
from game.doomberg.sim.events import Phase
from game.doomberg.sim.part_type import PartType, Tab, Triggered, always
from game.doomberg.sim.shapes import disc, slab

JAWS = disc(24, 24, 0)
_SHUT_S = 0.6


class Scissors(Triggered):
    def fire(self) -> None:
        self.enter(Phase.ON)
        self.set_timer(_SHUT_S)
        for other in self.everyone:
            other.on_blades(self.index, self.point(JAWS.points[0]), JAWS.radius)

    def on_timer(self) -> None:
        self.enter(Phase.WAITING)


SCISSORS = PartType(
    kind=Kind.SCISSORS,
    share_id=17,
    label=N_("Scissors"),
    tab=Tab.ROPES,
    shapes=always(slab(80, 24)),
    behaviour=Scissors,
    symmetry_degrees=360,
    ties=((-36, 0),),
    receives=True,
)
