"""All the solid parts on stage with their shadows, and the wobble of one that was just placed or struck."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from game.core.clock import TICK_S
from game.doomberg.sim.connections import wired_parts
from game.doomberg.sim.design import Contraption, Kind
from game.doomberg.sim.events import Phase
from game.doomberg.sim.parts import PARTS
from game.doomberg.view.looks import LOOKS
from game.doomberg.view.looks.look import Pose, Toy
from game.doomberg.view.scene import part_drawing
from game.stage.colours import CLEAR, faded
from game.stage.easing import wave
from game.stage.render.batch import Floats
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

WOBBLE_S = 0.4
_STEELY = faded("#9daccb", 0.87)


@dataclass
class Moment:
    """How the parts stand just now. Before Run it has only their poses."""

    poses: Floats
    phases: Sequence[Phase] = ()
    since: Sequence[int] = ()
    tick: float = 0
    extras: Mapping[int, Sequence[Pose]] = field(default_factory=dict)
    spins: Mapping[int, float] = field(default_factory=dict)

    def age_s(self, part: int) -> float:
        return max(0.0, self.tick - self.since[part]) * TICK_S


class PartsLayer(Canvas):
    """What never changes in a run goes on `still`, which is further back. Flames and sparks go on `trims`."""

    def __init__(self, parent: Layer, still: Canvas) -> None:
        super().__init__(parent)
        self._still, self._trims = still, Canvas(parent, order=1)
        self.wobbles: dict[int, float] = {}
        """How long each has yet to wobble."""
        self._design = Contraption()
        self._sorted_for: object = None
        self._by_kind: dict[Kind, list[int]] = {}
        self._rows: dict[Kind, NDArray[np.intp]] = {}
        self._still_parts: list[int] = []
        self._colours: dict[int, str] = {}
        self._steel: dict[int, str] = {}
        self._wired: set[int] = set()

    def wobble(self, parts: Iterable[int]) -> None:
        self.wobbles.update(dict.fromkeys(parts, WOBBLE_S))

    def set_design(self, design: Contraption, bolted: frozenset[int], spent: frozenset[int]) -> None:
        """`bolted` parts are a puzzle's scenery."""
        if (design, bolted, spent) == self._sorted_for:
            return
        self._sorted_for, self._design = (design, bolted, spent), design
        self._by_kind, self._still_parts = {}, []
        for index, part in enumerate(design.parts):
            if LOOKS[part.type].still:
                self._still_parts.append(index)
            elif index not in spent and not PARTS[part.type].connects and part.type is not Kind.TWIN:
                self._by_kind.setdefault(part.type, []).append(index)
        self._still_parts.sort(key=self._depth_order)
        self._rows = {kind: np.array(indices) for kind, indices in self._by_kind.items()}
        self._wired = wired_parts(design.parts)
        self._colours = part_drawing.own_colours(design.parts)
        types = {index: PARTS[design.parts[index].type] for index in bolted if index < len(design.parts)}
        self._steel = {index: _STEELY for index, declared in types.items() if declared.crosses and declared.counts}

    def of_kind(self, kind: Kind) -> Sequence[int]:
        return self._by_kind.get(kind, ())

    def draw(self, now: Moment, tints: Mapping[int, str], time_s: float, dt: float) -> None:
        self.wobbles = {index: left_s - dt for index, left_s in self.wobbles.items() if left_s > dt}
        tints, motion = {**self._steel, **tints}, self.context.motion
        squashes = {i: 0.45 * left_s * wave(WOBBLE_S - left_s, 0.2, 1) * motion for i, left_s in self.wobbles.items()}
        self._draw_still(tints)
        self.clear()
        self._trims.clear()
        toys: dict[int, Toy] = {}
        for kind, indices in self._by_kind.items():
            look = LOOKS[kind]
            special = look.draw or look.trim or look.shadow
            for index in indices if special else (index for index in indices if index in tints or index in squashes):
                toy = toys[index] = self._toy(index, now, time_s * motion)
                toy.squash, toy.tint = squashes.get(index, 0), tints.get(index, CLEAR)
            if not look.shadow:
                self.shadows(look.model, now.poses.take(self._rows[kind], axis=0))
        for toy in toys.values():
            if shade := LOOKS[toy.part.type].shadow:
                shade(self, toy)
        for kind, indices in self._by_kind.items():
            if plain := [index for index in indices if index not in toys] if toys else indices:
                self.models(LOOKS[kind].model, now.poses.take(plain, axis=0), z=LOOKS[kind].z)
        for toy in toys.values():
            part_drawing.draw_toy(self, toy)
            if trim := LOOKS[toy.part.type].trim:
                trim(self._trims, toy)

    def _depth_order(self, index: int) -> tuple[bool, float, float]:
        """Furniture before beams. Depth recedes up and to the right, so what is there is drawn last."""
        part = self._design.parts[index]
        area = part_drawing.area_of(part)
        return PARTS[part.type].counts, -round(area.bottom), area.left

    def _toy(self, index: int, now: Moment, time_s: float) -> Toy:
        part = self._design.parts[index]
        toy = Toy(part, now.poses[index].tolist(), time_s=time_s, colour=self._colours.get(index, ""))
        toy.phase = Phase.WAITING if index in self._wired else LOOKS[part.type].at_rest
        toy.spin = now.spins.get(index, 0)
        if now.phases:
            toy.phase, toy.extras = now.phases[index], now.extras.get(index, ())
            toy.age_s = now.age_s(index) if now.since[index] else toy.age_s
        return toy

    def _draw_still(self, tints: Mapping[int, str]) -> None:
        design = self._design
        pieces = [(design.parts[index], tints.get(index, CLEAR)) for index in self._still_parts]
        if not self._still.cleared_for(pieces, design.set):
            return
        toys = [part_drawing.at_rest(part, set_name=design.set) for part, _ in pieces]
        for toy in toys:
            if shade := LOOKS[toy.part.type].shadow:
                shade(self._still, toy)
        for toy, (_, tint) in zip(toys, pieces, strict=True):
            toy.tint = tint
            part_drawing.draw_toy(self._still, toy)
