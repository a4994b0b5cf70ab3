"""Where things went in a run. A part that acts only nearby, where none of them came, cannot change how it ends."""

import cmath
import math
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from game.core.clock import TICK_S
from game.doomberg.sim.design import Contraption, Part
from game.doomberg.sim.events import CameToRest, Caught, Event, Exploded
from game.doomberg.sim.machine import Machine
from game.doomberg.sim.overlap import bounds, depth
from game.doomberg.sim.parts import PARTS, field_of, outline
from game.doomberg.sim.parts.portal import twins
from game.doomberg.sim.pastime import prop_of
from game.doomberg.sim.ruleset import load_ruleset
from game.doomberg.sim.shapes import Convex

MARGIN_PX = 1.0
_PROP_REACH_PX = 100.0


class Traffic:
    def __init__(self, design: Contraption, limit_s: float) -> None:
        self._design, self._ruleset = design, load_ruleset(design.rules)
        machine = Machine(design, limit_s)
        sizes = np.array([_size(part) for part in design.parts])
        events: list[Event] = []
        snapshots = [machine.snapshot()]
        while not (machine.finished or machine.doomed) and CameToRest() not in events[-1:]:
            events += machine.tick()
            snapshots.append(machine.snapshot())
        places = np.array([now.poses for now in snapshots]).reshape(len(snapshots), -1, 3) @ (1, 1j, 0)
        strides = np.minimum(np.abs(np.diff(places, axis=0, append=places[-1:])), self._ruleset.top_speed * TICK_S)
        turned = np.array([now.poses[:, 2] != snapshots[0].poses[:, 2] for now in snapshots]).any(axis=0)
        loose = np.array([PARTS[part.type].moves for part in design.parts], bool) | turned | strides.any(axis=0)
        extras = [(complex(*pose[:2]), sizes[at]) for now in snapshots for at, of in now.extras.items() for pose in of]
        extras = list(dict.fromkeys(extras))
        self.places = np.concatenate([places[:, loose].ravel(), [place for place, _ in extras]])
        """Of everything that moved, or was free to, at every tick."""
        iron = np.array([PARTS[part.type].iron for part in design.parts], bool)
        self._iron_places = np.concatenate([places[:, iron].ravel(), [place for place, _ in extras]])
        self._radii = MARGIN_PX + np.concatenate(
            [(strides + sizes)[:, loose].ravel(), [size + self._ruleset.top_speed * TICK_S for _, size in extras]]
        )
        self._blasts = np.array([complex(event.x, event.y) for event in events if isinstance(event, Exploded)])
        sources = dict.fromkeys(event.field for event in events if isinstance(event, Caught))
        self._fields = [field for at in sources if (field := field_of(design.parts[at], self._ruleset))]
        self._prop = prop_of(design)

    def may_be_changed_by(self, part: Part) -> bool:
        declared, design = PARTS[part.type], self._design
        if not declared.acts_only_nearby or self._enters(part):
            return True
        twin = twins((*design.parts, part)).get(len(design.parts))
        if twin is not None and self._enters(design.parts[twin]):
            return True
        for shape in declared.shapes(part):
            touched = (_distances(self.places, shape, part) <= self._radii).any()
            if touched or (_distances(self._blasts, shape, part) <= self._ruleset.blast.reach).any():
                return True
        shields = any(depth(field, shape) > 0 for field in self._fields for shape in outline(part))
        beside_npc = math.dist((part.x, part.y), (design.npc.x, design.npc.y)) < _size(part) + _PROP_REACH_PX
        return shields or (beside_npc and prop_of(replace(design, parts=(*design.parts, part))) != self._prop)

    def _enters(self, part: Part) -> bool:
        """Whether anything loose was ever in the part's field."""
        declared = PARTS[part.type]
        places = self._iron_places if declared.takes_only_iron else self.places
        return bool(declared.field and (_distances(places, declared.field(self._ruleset), part) <= MARGIN_PX).any())


def _distances(places: NDArray[np.complexfloating], shape: Convex, part: Part) -> NDArray[np.float64]:
    """To an upright rectangle or a circle, once it is put where `part` is."""
    local = (places - complex(part.x, part.y)) * cmath.rect(1, -part.angle)
    left, top, right, bottom = bounds([Convex(shape.points)])
    across, down = local.real - local.real.clip(left, right), local.imag - local.imag.clip(top, bottom)
    distances: NDArray[np.float64] = np.hypot(across, down) - shape.radius
    return distances


def _size(part: Part) -> float:
    """How far it reaches from the point that it is seen at."""
    declared = PARTS[part.type]
    reaches = (math.dist(at, declared.seen_at) + shape.radius for shape in declared.shapes(part) for at in shape.points)
    return max(reaches, default=0.0)
