"""The prop of the NPC's pastime, such as its tea table, which is as solid as anything else on the stage."""

from game.doomberg.sim import arena
from game.doomberg.sim.design import Contraption, Spot
from game.doomberg.sim.overlap import bounds, bounds_meet, depth
from game.doomberg.sim.parts import PARTS, outline
from game.doomberg.sim.ruleset import load_ruleset
from game.doomberg.sim.shapes import Convex, disc, slab

PROP_WIDTH, PROP_HEIGHT, PROP_BESIDE_PX = 44.0, 47.0, 58.0
_IN_VIEW_PX = 30.0
_TOUCH_PX = 0.5


def prop_of(design: Contraption) -> Convex | None:
    """To the NPC's right, or else its left: wherever it has room, and the ground or a fixed part to stand on."""
    if not load_ruleset(design.rules).solid_props:
        return None
    spot = design.npc
    around = (spot.x - 2 * PROP_BESIDE_PX, spot.y - PROP_HEIGHT, spot.x + 2 * PROP_BESIDE_PX, spot.y + 10)
    shapes = [(shape, PARTS[part.type].crosses) for part in design.parts for shape in outline(part)]
    shapes = [(shape, crosses) for shape, crosses in shapes if bounds_meet(bounds([shape]), around)]
    for x in (spot.x + PROP_BESIDE_PX, spot.x - PROP_BESIDE_PX):
        prop = slab(PROP_WIDTH, PROP_HEIGHT, x, spot.y - PROP_HEIGHT / 2)
        in_view = arena.LEFT + _IN_VIEW_PX < x < arena.RIGHT - _IN_VIEW_PX
        stands = _has_footing(spot, x, [shape for shape, crosses in shapes if crosses])
        if in_view and stands and all(depth(prop, shape) < _TOUCH_PX for shape, _ in shapes):
            return prop
    return None


def _has_footing(spot: Spot, x: float, floors: list[Convex]) -> bool:
    feet = (disc(2, x + side, spot.y + 4) for side in (-10, 10))
    return spot.y >= arena.GROUND or all(any(depth(foot, floor) > 0 for floor in floors) for foot in feet)
