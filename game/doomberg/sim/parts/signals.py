"""The switch and the hamster wheel, and the wire that carries their signal."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.core.words import N_
from game.doomberg.sim.chain import How
from game.doomberg.sim.design import Kind
from game.doomberg.sim.events import Phase
from game.doomberg.sim.part_type import Behaviour, PartType, Tab, Triggered, always
from game.doomberg.sim.ruleset import NotNegative
from game.doomberg.sim.shapes import disc, slab
from game.doomberg.sim.world import Contact


@dataclass(frozen=True)
class WireTuning:
    travel_s: NotNegative


class Sender(Triggered):
    """Once it is set off, it stays on."""

    def fire(self) -> None:
        self.enter(Phase.ON)
        for other in self.everyone:
            if isinstance(other, Wire) and other.source == self.index:
                other.send()


class Switch(Sender):
    knocked = How.PRESSED

    def is_worked_by(self, contact: Contact) -> bool:
        return True


class Wheel(Sender):
    knocked = How.WOKE


class Wire(Behaviour):
    """From a wheel, it is a belt. It is no link of its own."""

    def build(self) -> None:
        return None

    def connect(self, indices: Mapping[str, int]) -> None:
        self.source, self._target = (indices[name] for name in self.part.ends or ())
        self.everyone[self._target].wired = True

    def send(self) -> None:
        self.enter(Phase.ON, self.run.place_of(self.source))
        self.set_timer(self.tuning(WireTuning).travel_s)

    def on_timer(self) -> None:
        if self._target in self.run.pieces:
            self.everyone[self._target].on_signal(self.source)


SWITCH = PartType(
    kind=Kind.SWITCH,
    share_id=20,
    label=N_("Switch"),
    tab=Tab.POWER,
    shapes=always(slab(50, 14, 0, 5), slab(30, 10, 0, -7)),
    behaviour=Switch,
    symmetry_degrees=360,
    ties=((0, 0),),
    sends=True,
)
WHEEL = PartType(
    kind=Kind.WHEEL,
    share_id=21,
    label=N_("Hamster wheel"),
    tab=Tab.POWER,
    shapes=always(disc(36), slab(60, 8, 0, 40)),
    behaviour=Wheel,
    upright=True,
    ties=((0, 0),),
    sends=True,
    receives=True,
)
WIRE = PartType(
    kind=Kind.WIRE,
    share_id=22,
    label=N_("Wire"),
    tab=Tab.POWER,
    shapes=always(),
    behaviour=Wire,
    connects=True,
    counts=False,
)
