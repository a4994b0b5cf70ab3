"""The portal's look: a swirl in its pair's colour, and a thread to its twin."""

from collections.abc import Sequence

from game.core.words import N_, gettext
from game.doomberg.sim import arena
from game.doomberg.sim.design import Contraption, Kind, Part
from game.doomberg.sim.parts.portal import PORTAL_RADIUS, twins
from game.doomberg.view.looks.look import Aura, Card, Figure, PartLook, Portrait, Toy
from game.stage.colours import darker, faded
from game.stage.geometry import Point
from game.stage.render.canvas import Canvas

_COLOURS = ("#ff6fd2", "#ffa030", "#8fe83c", "#b58cff", "#3fe0ff")
_DULL = "#8d8791"
_BEADS, _BEAD_PERIOD_S, _SWIRL_RAD_S = 4, 3.0, -2.5


def _draw_portal(canvas: Canvas, toy: Toy) -> None:
    toy.draw(canvas, "doomberg/portal")
    canvas.model(
        "doomberg/swirl",
        *toy.at(0, 0),
        angle=_SWIRL_RAD_S * toy.time_s,
        scale=toy.scale,
        line=0.4 * toy.line,
        opacity=toy.opacity,
        tint=toy.colour or _COLOURS[0],
    )


def _colours(parts: Sequence[Part]) -> dict[int, str]:
    """Twins share a colour, and a portal without one is dull."""
    pairs = twins(parts)
    colours = {index: _DULL for index, part in enumerate(parts) if part.type is Kind.PORTAL}
    for number, first in enumerate(sorted(index for index, twin in pairs.items() if index < twin)):
        colours[first] = colours[pairs[first]] = _COLOURS[number % len(_COLOURS)]
    return colours


def _advice(parts: Sequence[Part], index: int) -> str:
    if index in twins(parts):
        return ""
    return gettext("A portal needs a twin. Place another, and whatever goes into one comes out of the other.")


def _on_thread(first: Part, second: Part, share: float) -> Point:
    start, end = complex(first.x, first.y), complex(second.x, second.y)
    at = start + (end - start) * share + 1j * min(200, 0.4 * abs((end - start).real)) * share * (1 - share)
    return at.real, min(at.imag, arena.GROUND - 6)


class _Threads(Aura):
    def __init__(self, design: Contraption, indices: Sequence[int]) -> None:
        super().__init__(design, indices)
        parts, colours = design.parts, _colours(design.parts)
        pairs = [(one, twin) for one, twin in twins(parts).items() if one < twin and twin in indices]
        self._pairs = [(parts[one], parts[twin], colours[one]) for one, twin in pairs]

    def paint_still(self, canvas: Canvas) -> None:
        for first, second, colour in self._pairs:
            for portal in (first, second):
                canvas.disc(portal.x, portal.y, PORTAL_RADIUS + 9, faded(colour, 0.9), blur=14)
        for first, second, colour in self._pairs:
            thread = [_on_thread(first, second, step / 24) for step in range(25)]
            for width, coat in ((5.0, faded(darker(colour, 0.6), 0.4)), (2.6, colour)):
                canvas.stroke(thread, width, coat, dash=(9, 11), wobble=0)

    def paint_moving(self, canvas: Canvas, time_s: float) -> None:
        for first, second, colour in self._pairs:
            for bead in range(_BEADS):
                share = (time_s / _BEAD_PERIOD_S + bead / _BEADS) % 1
                at = _on_thread(first, second, share if bead % 2 else 1 - share)
                canvas.sprite("doomberg/star", *at, angle=3 * share, scale=0.8, tint=colour, silhouette=True)


LOOKS = {
    Kind.PORTAL: PartLook(
        "doomberg/portal",
        "doomberg/warp",
        Portrait(0.6, -11),
        Card(
            N_("What goes into one comes out of its twin."),
            (
                Figure(Kind.PORTAL, -84, 30, -90),
                Figure(Kind.BALL, -84, -44, ghost=True),
                Figure(Kind.PORTAL, 10, -10),
                Figure(Kind.BALL, 108, 6),
            ),
            arrows=(((-116, -40), (-116, 10)), ((52, -12), (84, -4))),
        ),
        key="-",
        loudness=60,
        draw=_draw_portal,
        spins=True,
        bolts=((-14, -23), (-14, 23)),
        aura=_Threads,
        colours=_colours,
        advice=_advice,
    )
}
