"""The magnet's look: field lines inside a dotted ring, and chevrons that run in along them."""

import cmath
import math
from collections.abc import Sequence

from game.core.words import N_
from game.doomberg.sim.design import Contraption, Kind, Part
from game.doomberg.sim.events import Phase
from game.doomberg.sim.ruleset import load_ruleset
from game.doomberg.view.looks.look import Aura, Card, Figure, PartLook, Portrait
from game.stage.colours import RED, faded
from game.stage.geometry import arc
from game.stage.render.canvas import Canvas

_FIELD_LINES, _PULL_PERIOD_S = 12, 1.6


class _Pull(Aura):
    def __init__(self, design: Contraption, indices: Sequence[int]) -> None:
        super().__init__(design, indices)
        self._reach = load_ruleset(design.rules).magnet.reach
        self._magnets = [design.parts[index] for index in indices]

    def paint_still(self, canvas: Canvas) -> None:
        for magnet in self._magnets:
            canvas.disc(magnet.x, magnet.y, self._reach * 0.55, faded("#ff8d7e", 0.2), blur=90)
        for magnet in self._magnets:
            canvas.stroke(arc(magnet.x, magnet.y, self._reach), 2.4, faded(RED, 0.4), dash=(0.1, 9), wobble=0)
            for line in range(_FIELD_LINES):
                points = [self._on_line(magnet, line, step / 8) for step in range(9)]
                canvas.stroke([(at.real, at.imag) for at in points], 1.8, faded(RED, 0.36))

    def paint_moving(self, canvas: Canvas, time_s: float) -> None:
        for magnet in self._magnets:
            for line in range(_FIELD_LINES):
                drawn_in = (time_s / _PULL_PERIOD_S + line % 2 / 2 + 0.3) % 1
                at, ahead = (self._on_line(magnet, line, 1 - drawn_in**2 - lead) for lead in (0, 0.02))
                tint = faded(RED, min(0.8, 2 * drawn_in))
                canvas.sprite("doomberg/chevron", at.real, at.imag, angle=cmath.phase(ahead - at), tint=tint)

    def _on_line(self, magnet: Part, line: int, out: float) -> complex:
        """`out` runs from 0 at the magnet to 1 at its reach. The lines bow away from its poles, as iron filings do."""
        way = (line + 0.5) / _FIELD_LINES * math.tau
        bowed = math.pi / 2 + way - 0.75 * (1 - out) ** 2 * math.sin(way)
        return complex(magnet.x, magnet.y) + cmath.rect(24 + out * (self._reach - 24), bowed)


LOOKS = {
    Kind.MAGNET: PartLook(
        "doomberg/magnet",
        "doomberg/clank",
        Portrait(0.82, -9, -20),
        Card(
            N_("Pulls iron things. A wire makes it wait."),
            (Figure(Kind.MAGNET, -84, 0, -90, scale=1.2), Figure(Kind.EXPLOSIVE, 76, -22), Figure(Kind.SPRING, 60, 36)),
            arrows=(((46, -20), (-40, -8)), ((36, 32), (-40, 10))),
        ),
        key="0",
        loudness=70,
        at_rest=Phase.ON,
        hum="doomberg/hum",
        bolts=((0, -13),),
        aura=_Pull,
    )
}
