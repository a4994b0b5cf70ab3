"""A tap on a plumber, a tenant or a toy: the thing moves, makes its sound and throws something small."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from game.bruce.view.looks.toys import Move, Nudge
from game.stage.geometry import PAGE, Rect
from game.stage.render.layer import Layer
from game.stage.render.particles import Burst, Particles

POKE_S = 1.5
_LEAST_STRENGTH = 0.3
_THROWN = 5


class Poke(NamedTuple):
    """Something that can be poked just now."""

    name: str
    area: Rect
    """On the page."""
    sound: str
    throws: str
    start: Callable[[], object]
    """Sets it moving."""
    pitch: float = 1


def poke_strength(motion: float) -> float:
    """Under reduced motion a poke is gentle, but it still shows."""
    return max(motion, _LEAST_STRENGTH)


class Wiggle:
    """One thing's answer to a poke."""

    def __init__(self, move: Move) -> None:
        self._move, self._age_s = move, POKE_S
        self.nudge = Nudge()

    @property
    def moving(self) -> bool:
        return self._age_s < POKE_S

    def start(self) -> None:
        self._age_s = 0

    def advance(self, dt: float, motion: float) -> Nudge:
        self._age_s += dt
        full = self._move(self._age_s / POKE_S) if self.moving else ()
        self.nudge = Nudge(*(each * poke_strength(motion) for each in full))
        return self.nudge


@cache
def _burst(sprite: str) -> Burst:
    sprites = (f"bruce-moments/{sprite}",)
    return Burst(sprites, speed=(70, 150), direction=(-2.5, -0.65), life_s=(0.7, 1.1), spin=(0, 0), gravity=-30, drag=2)


class Pokes(Particles):
    """`sources` list what can be poked, those in front first."""

    def __init__(self, parent: Layer, sources: Sequence[Callable[[], Iterable[Poke]]]) -> None:
        super().__init__(parent)
        self._sources = sources

    def all(self) -> list[Poke]:
        return [poke for source in self._sources for poke in source()]

    def at(self, x: float, y: float) -> Poke | None:
        for source in self._sources:
            if under := [poke for poke in source() if poke.area.holds(x, y)]:
                return min(under, key=lambda poke: math.dist(poke.area.centre, (x, y)))
        return None

    def answer(self, poke: Poke) -> None:
        x, _ = poke.area.centre
        poke.start()
        self.context.mixer.play(f"pokes/{poke.sound}", pitch=poke.pitch, pan=0.85 * (2 * x / PAGE.width - 1))
        self.throw(_burst(poke.throws), x, max(poke.area.top + 14, 30), _THROWN, spread=(poke.area.width / 3, 8))
        self.context.trace("bruce-poke", name=poke.name)
