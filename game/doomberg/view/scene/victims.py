"""Everybody who can be doomed: the NPC, and any twins."""

import math
from collections.abc import Mapping, Sequence

from game.doomberg.play.editor.placement import part_at
from game.doomberg.sim import arena
from game.doomberg.sim.design import Contraption, Kind, Spot
from game.doomberg.sim.events import NPC
from game.doomberg.sim.overlap import bounds
from game.doomberg.sim.parts import PARTS, outline
from game.doomberg.sim.pastime import PROP_BESIDE_PX, PROP_HEIGHT, prop_of
from game.doomberg.sim.ruleset import load_ruleset
from game.doomberg.view.looks.look import Pose
from game.doomberg.view.scene.npc import NpcLayer
from game.doomberg.view.scene.part_drawing import area_of
from game.doomberg.view.sets import SETS
from game.stage.geometry import Rect
from game.stage.render.layer import Layer

_CLASSIC_TABLE_PX, _TABLE_HALF_PX, _STARTLE_PX = 38, 14, 135


def _table_of(design: Contraption, bolted: frozenset[int]) -> tuple[float, float] | None:
    """Its x and its height. Where it is only a picture, it gives way to a puzzle's scenery and to nothing else."""
    if load_ruleset(design.rules).solid_props:
        prop = prop_of(design)
        return (Rect(*bounds([prop])).centre[0], PROP_HEIGHT) if prop else None
    spot, floors = design.npc, [part for part in design.parts if PARTS[part.type].crosses]
    clutter = [design.parts[index] for index in bolted if index < len(design.parts)]
    for offset in (PROP_BESIDE_PX, -PROP_BESIDE_PX):
        x = spot.x + offset
        stands = spot.y >= arena.GROUND or part_at(floors, x + math.copysign(6, offset), spot.y + 4, 2) is not None
        in_view = arena.LEFT + 30 < x < arena.RIGHT - 30
        if stands and in_view and all(part_at(clutter, x, spot.y - up, _TABLE_HALF_PX) is None for up in (20, 45)):
            return x, _CLASSIC_TABLE_PX
    return None


class Victims(Layer):
    def __init__(self, parent: Layer) -> None:
        super().__init__(parent)
        self.npc = NpcLayer(self)
        self.figures = {NPC: self.npc}
        """By the number that events know each by."""
        self._cast_for: object = None

    @property
    def areas(self) -> list[Rect]:
        return [figure.area for figure in self.figures.values()]

    def cast(self, design: Contraption, bolted: frozenset[int]) -> None:
        if (design, bolted) == self._cast_for:
            return
        self._cast_for = (design, bolted)
        twins = {index: Spot(part.x, part.y) for index, part in enumerate(design.parts) if part.type is Kind.TWIN}
        self.npc.toys = [area_of(part) for part in design.parts if PARTS[part.type].counts and outline(part)]
        for index in self.figures.keys() - twins.keys() - {NPC}:
            self.figures.pop(index).remove()
        for index, spot in {NPC: design.npc, **twins}.items():
            figure = self.figures[index] = self.figures.get(index) or NpcLayer(self, talks=False)
            figure.pastime = SETS[design.set].pastime
            figure.furniture = [area_of(part) for part in design.parts if part.type is Kind.BLOCK]
            figure.stand(spot, _table_of(design, bolted) if index == NPC else None)

    def startle(self, leaping: Sequence[Pose]) -> None:
        for figure in self.figures.values():
            figure.startled = any(math.dist(pose[:2], figure.head) < _STARTLE_PX for pose in leaping)

    def revive(self) -> None:
        for figure in self.figures.values():
            figure.revive()

    def present(self, dt: float, run_s: float, limbs: Mapping[int, Sequence[Pose]], poses: Sequence[Pose]) -> None:
        for index, figure in self.figures.items():
            figure.present(dt, run_s, limbs.get(index, ()), poses)
