"""Parts that are only solid: they fall, or they stay where they are put."""

from game.core.rulesets import FIRST_RULES
from game.core.words import N_
from game.doomberg.sim.chain import How
from game.doomberg.sim.design import Kind
from game.doomberg.sim.events import Doom
from game.doomberg.sim.part_type import Behaviour, PartType, Stretch, Tab, always
from game.doomberg.sim.ruleset import Stuff
from game.doomberg.sim.shapes import disc, slab
from game.doomberg.sim.world import Piece

BEAM_LENGTHS = Stretch(40, 200, 700)
_BUCKET_WALL_FRICTION, _BUCKET_STEADINESS = 1.0, 4.0


class Bucket(Behaviour):
    knocked = How.FILLED

    def build(self) -> Piece:
        piece = self.add_loose()
        # A load that lands off centre should not tip it out again.
        piece.body.moment *= _BUCKET_STEADINESS
        for shape in piece.body.shapes:
            shape.friction = _BUCKET_WALL_FRICTION
        return piece


BALL = PartType(
    kind=Kind.BALL,
    share_id=0,
    label=N_("Ball"),
    tab=Tab.TOYS,
    first_rules=FIRST_RULES,
    shapes=always(disc(20)),
    moves=True,
    ties=((0, 0),),
)
BOX = PartType(
    kind=Kind.BOX,
    share_id=1,
    label=N_("Box"),
    tab=Tab.TOYS,
    first_rules=FIRST_RULES,
    shapes=always(slab(40, 40)),
    moves=True,
    symmetry_degrees=90,
    ties=((0, -20), (20, 0), (0, 20), (-20, 0)),
)
DOMINO = PartType(
    kind=Kind.DOMINO,
    share_id=2,
    label=N_("Domino"),
    tab=Tab.TOYS,
    first_rules=FIRST_RULES,
    shapes=always(slab(10, 60)),
    moves=True,
    symmetry_degrees=180,
    ties=((0, -28), (0, 28)),
)
RAMP = PartType(
    kind=Kind.RAMP,
    share_id=3,
    label=N_("Ramp"),
    tab=Tab.BUILD,
    first_rules=FIRST_RULES,
    shapes=always(slab(120, 10)),
    stuff=Stuff(mass=1, restitution=1),
    crosses=True,
    symmetry_degrees=180,
    first_degrees=-17,
    acts_only_nearby=True,
)
PLATFORM = PartType(
    kind=Kind.PLATFORM,
    share_id=4,
    label=N_("Platform"),
    tab=Tab.BUILD,
    first_rules=FIRST_RULES,
    shapes=always(slab(150, 10)),
    stuff=Stuff(mass=1, restitution=1),
    crosses=True,
    symmetry_degrees=180,
    acts_only_nearby=True,
)
BEAM = PartType(
    kind=Kind.BEAM,
    share_id=11,
    label=N_("Beam"),
    tab=Tab.BUILD,
    shapes=lambda part: [slab(part.length or BEAM_LENGTHS.usual, 10)],
    crosses=True,
    symmetry_degrees=180,
    lengths=BEAM_LENGTHS,
    acts_only_nearby=True,
)
ANVIL = PartType(
    kind=Kind.ANVIL,
    share_id=12,
    label=N_("Anvil"),
    tab=Tab.ROPES,
    shapes=always(slab(70, 44)),
    moves=True,
    upright=True,
    iron=True,
    doom=Doom.FLATTENED,
    ties=((0, -26),),
)
BUCKET = PartType(
    kind=Kind.BUCKET,
    share_id=13,
    label=N_("Bucket"),
    tab=Tab.ROPES,
    shapes=always(slab(86, 14, 0, 30), slab(8, 70, -39, -2), slab(8, 70, 39, -2)),
    behaviour=Bucket,
    moves=True,
    upright=True,
    ties=((0, -66),),
)
