"""Where things went in a run. A fixed part that none of them came near cannot change how it ends."""

import cmath
import math

import numpy as np
from numpy.typing import NDArray

from game.core.clock import TICK_S
from game.doomberg.play.editor.overlap import bounds, depth
from game.doomberg.sim.design import PLANK, SHAPES, Contraption, Convex, Kind, Part, outline, twins
from game.doomberg.sim.events import CameToRest, Caught, Event, Exploded
from game.doomberg.sim.fields import field_of
from game.doomberg.sim.machine import Machine
from game.doomberg.sim.physics import load_physics

MARGIN_PX = 1.0


class Sweep:
    def __init__(self, design: Contraption, limit_s: float) -> None:
        self._parts = parts = design.parts
        loose = [index for index, part in enumerate(parts) if part.type.moves]
        physics, machine = load_physics(), Machine(design, limit_s)
        poses = [machine.snapshot().poses[loose]]
        events: list[Event] = []
        while not machine.finished and CameToRest() not in events[-1:]:
            events += machine.tick()
            poses.append(machine.snapshot().poses[loose])
        self._places = np.array(poses) @ (1, 1j, 0)
        """A row for each tick and a column for each loose part."""
        strides = np.abs(np.diff(self._places, axis=0, append=self._places[-1:]))
        sizes = [_size(parts[index].type) for index in loose]
        self._radii = np.minimum(strides, physics.top_speed * TICK_S) + sizes + MARGIN_PX
        self._iron = [column for column, index in enumerate(loose) if parts[index].type.iron]
        self._blasts = np.array([complex(event.x, event.y) for event in events if isinstance(event, Exploded)])
        self._fans = [
            parts[index]
            for index in dict.fromkeys(event.field for event in events if isinstance(event, Caught))
            if parts[index].type is Kind.FAN
        ]

    def may_be_changed_by(self, part: Part) -> bool:
        if part.type.moves:
            return True
        if part.type is Kind.PORTAL:
            twin = twins((*self._parts, part)).get(len(self._parts))
            return twin is not None and (self._enters(part) or self._enters(self._parts[twin]))
        shape = SHAPES[part.type]
        touched = (_distances(self._places, shape, part) <= self._radii).any()
        shields = (_distances(self._blasts, shape, part) <= load_physics().blast.reach).any()
        return bool(touched or shields) or self._enters(part) or any(_in_wind(part, fan) for fan in self._fans)

    def _enters(self, part: Part) -> bool:
        """Whether anything that the part's field acts on was ever in it."""
        field = field_of(Part(part.type, 0, 0))
        places = self._places[:, self._iron] if part.type is Kind.MAGNET else self._places
        return field is not None and bool((_distances(places, field, part) <= MARGIN_PX).any())


def _distances(places: NDArray[np.complexfloating], shape: Convex, part: Part) -> NDArray[np.float64]:
    """To an upright rectangle or a circle, once it is put where `part` is."""
    local = (places - complex(part.x, part.y)) * cmath.rect(1, -part.angle)
    left, top, right, bottom = bounds([Convex(shape.points)])
    across, down = local.real - local.real.clip(left, right), local.imag - local.imag.clip(top, bottom)
    distances: NDArray[np.float64] = np.hypot(across, down) - shape.radius
    return distances


def _in_wind(part: Part, fan: Part) -> bool:
    wind = field_of(fan)
    return wind is not None and any(depth(wind, shape) > 0 for shape in outline(part))


def _size(kind: Kind) -> float:
    shapes = PLANK if kind is Kind.SEESAW else [SHAPES[kind]]
    return max(math.hypot(x, y) + shape.radius for shape in shapes for x, y in shape.points)
