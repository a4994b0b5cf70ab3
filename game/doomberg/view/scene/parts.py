"""All the parts on stage with their shadows, and the wobble of one that was just placed or struck."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from game.doomberg.sim.design import Kind, Part
from game.doomberg.view.looks import LOOKS
from game.doomberg.view.looks.look import Toy
from game.doomberg.view.scene import part_drawing
from game.stage.colours import CLEAR, faded
from game.stage.easing import wave
from game.stage.render.batch import Floats
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

WOBBLE_S = 0.4
_STEELY = faded("#9daccb", 0.87)


class PartsLayer(Canvas):
    def __init__(self, parent: Layer) -> None:
        super().__init__(parent)
        self.wobbles: dict[int, float] = {}
        """How long each has yet to wobble."""
        self._parts: Sequence[Part] = ()
        self._sorted_for: object = None
        self._by_kind: dict[Kind, list[int]] = {}
        self._rows: dict[Kind, NDArray[np.intp]] = {}
        self._colours: dict[int, str] = {}
        self._steel: dict[int, str] = {}

    def wobble(self, parts: Iterable[int]) -> None:
        self.wobbles.update(dict.fromkeys(parts, WOBBLE_S))

    def set_parts(self, parts: Sequence[Part], bolted: frozenset[int], spent: frozenset[int]) -> None:
        """`bolted` parts are a puzzle's scenery."""
        if (parts, bolted, spent) != self._sorted_for:
            self._sorted_for, self._by_kind = (parts, bolted, spent), {}
            self._parts = parts
            for index, part in enumerate(parts):
                if index not in spent:
                    self._by_kind.setdefault(part.type, []).append(index)
            self._rows = {kind: np.array(indices) for kind, indices in self._by_kind.items()}
            self._colours = part_drawing.own_colours(parts)
            self._steel = {index: _STEELY for index in bolted if parts[index].type.crosses}

    def of_kind(self, kind: Kind) -> Sequence[int]:
        return self._by_kind.get(kind, ())

    def draw(self, poses: Floats, tints: Mapping[int, str], time_s: float, dt: float) -> None:
        """`poses` has a row for every part."""
        self.wobbles = {index: left_s - dt for index, left_s in self.wobbles.items() if left_s > dt}
        self.clear()
        for kind, rows in self._rows.items():
            self.shadows(LOOKS[kind].model, poses.take(rows, axis=0))
        tints, motion = {**self._steel, **tints}, self.context.motion
        squashes = {i: 0.45 * left_s * wave(WOBBLE_S - left_s, 0.2, 1) * motion for i, left_s in self.wobbles.items()}
        for kind, indices in self._by_kind.items():
            look = LOOKS[kind]
            apart = indices if look.draw else [index for index in indices if index in tints or index in squashes]
            if plain := [index for index in indices if index not in apart] if apart else indices:
                self.models(look.model, poses.take(plain, axis=0), z=look.z)
            for index in apart:
                toy = Toy(self._parts[index], poses[index].tolist(), squash=squashes.get(index, 0))
                toy.tint, toy.colour = tints.get(index, CLEAR), self._colours.get(index, "")
                toy.time_s = time_s * motion
                part_drawing.draw_toy(self, toy)
