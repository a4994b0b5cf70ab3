"""The table of parts: every `PartType` that the modules of this folder declare."""

import functools

from game.doomberg.sim.design import Kind, Part
from game.doomberg.sim.part_type import PartType
from game.doomberg.sim.parts import (
    balloon,
    conveyor,
    explosive,
    fire,
    forces,
    glove,
    mallet,
    plain,
    portal,
    rope,
    scenery,
    scissors,
    seesaw,
    signals,
    spring,
    trapdoor,
)
from game.doomberg.sim.ruleset import Ruleset
from game.doomberg.sim.shapes import Convex

_MODULES = (
    balloon,
    conveyor,
    explosive,
    fire,
    forces,
    glove,
    mallet,
    plain,
    portal,
    rope,
    scenery,
    scissors,
    seesaw,
    signals,
    spring,
    trapdoor,
)
_DECLARED = {found.kind: found for module in _MODULES for found in vars(module).values() if isinstance(found, PartType)}

PARTS: dict[Kind, PartType] = {kind: _DECLARED[kind] for kind in Kind}


@functools.lru_cache(maxsize=2048)
def outline(part: Part) -> tuple[Convex, ...]:
    """The space that a part takes up before Run. A rope or a wire takes up none."""
    declared = PARTS[part.type]
    return tuple(
        shape.placed(part.x, part.y, 0.0 if declared.upright else part.angle) for shape in declared.shapes(part)
    )


def field_of(part: Part, ruleset: Ruleset) -> Convex | None:
    """Where a loose part's centre has to be for this one to act on it."""
    field = PARTS[part.type].field
    return field(ruleset).placed(part.x, part.y, part.angle) if field else None


def size_of(part: Part) -> tuple[float, float]:
    """Its length and its height, with 0 for one that cannot be stretched."""
    lengths, heights = PARTS[part.type].lengths, PARTS[part.type].heights
    return part.length or lengths.usual if lengths else 0.0, part.height or heights.usual if heights else 0.0
