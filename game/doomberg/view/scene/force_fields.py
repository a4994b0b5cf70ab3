"""What parts do at a distance, made visible: each kind's aura, behind the parts."""

from collections.abc import Sequence

from game.doomberg.sim.design import Contraption
from game.doomberg.sim.events import Phase
from game.doomberg.view.looks import LOOKS
from game.doomberg.view.looks.look import Aura
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

MOST_DRAWN = 16
"""Of each kind. More than that would only be fog."""


class ForceFields(Layer):
    def __init__(self, parent: Layer) -> None:
        super().__init__(parent)
        self._still, self._moving = Canvas(self), Canvas(self)
        self._surveyed_for: object = None
        self._auras: list[Aura] = []

    def present(self, design: Contraption, time_s: float, phases: Sequence[Phase] = ()) -> None:
        """In a run, a part that has to be switched on has no aura until its phase says so."""
        if (design, phases) != self._surveyed_for:
            self._surveyed_for = (design, phases)
            self._survey(design, phases)
        self._moving.clear()
        for aura in self._auras:
            aura.paint_moving(self._moving, time_s)

    def _survey(self, design: Contraption, phases: Sequence[Phase]) -> None:
        """The last parts are the ones drawn, so that the part in hand always shows its field."""
        self._auras = []
        self._still.clear()
        for kind, look in LOOKS.items():
            indices = [index for index, part in enumerate(design.parts) if part.type is kind] if look.aura else []
            indices = [index for index in indices if not phases or phases[index] is look.at_rest]
            if look.aura and indices and (look.aura.in_a_run or not phases):
                self._auras.append(look.aura(design, indices[-MOST_DRAWN:]))
                self._auras[-1].paint_still(self._still)
