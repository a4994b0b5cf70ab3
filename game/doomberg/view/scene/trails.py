"""Dotted trails of the last run, which stay while the player tinkers."""

import math
from collections.abc import Mapping, Sequence

from game.doomberg.sim.design import Part
from game.doomberg.view.looks import LOOKS
from game.doomberg.view.looks.look import Pose
from game.stage.colours import WHITE, faded
from game.stage.geometry import Point
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

DOT_GAP_PX = 15.0
DOTS_A_PART, MOST_DOTS = 80, 700
_RIM, _SHOT = faded(WHITE, 0.8), "#6d6f9c"


class Trails(Canvas):
    def __init__(self, parent: Layer) -> None:
        super().__init__(parent)
        self._tracked: dict[int, tuple[str, list[Point]]] = {}
        self._dots = 0

    def begin(self, parts: Sequence[Part], poses: Sequence[Pose]) -> None:
        self.clear()
        self._dots = 0
        self._tracked = {
            index: (LOOKS[part.type].trail, [(poses[index][0], poses[index][1])])
            for index, part in enumerate(parts)
            if LOOKS[part.type].trail
        }

    def follow_shot(self, part: int, x: float, y: float) -> None:
        """What a part has fired leaves a trail in its name."""
        self._tracked.setdefault(part, (_SHOT, [(x, y)]))

    def jump(self, part: int, x: float, y: float) -> None:
        """Its trail starts again where it came out of a portal."""
        if part in self._tracked:
            self._tracked[part][1].append((x, y))

    def follow(self, poses: Sequence[Pose], shots: Mapping[int, Sequence[Pose]], spent: frozenset[int]) -> None:
        for index, (colour, dots) in self._tracked.items() if self._dots < MOST_DOTS else ():
            x, y, _ = shots[index][0] if index in shots else poses[index]
            while (gap := math.dist(dots[-1], (x, y))) >= DOT_GAP_PX:
                if index in spent or len(dots) > DOTS_A_PART or self._dots >= MOST_DOTS:
                    break
                (last_x, last_y), share = dots[-1], DOT_GAP_PX / gap
                dots.append((last_x + (x - last_x) * share, last_y + (y - last_y) * share))
                self._dots += 1
                self.card(*dots[-1], 6, 6, colour, radius=3, line=1.3, ink=_RIM, lip=0, shadow=0, wobble=0)
