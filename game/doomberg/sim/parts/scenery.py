"""What a puzzle maker dresses a set with: furniture, the cat, and the NPC's twin."""

from game.core.words import N_
from game.doomberg.sim import npc
from game.doomberg.sim.design import Kind, Part, Spot
from game.doomberg.sim.events import Phase
from game.doomberg.sim.part_type import Behaviour, PartType, Stretch, Tab, always
from game.doomberg.sim.shapes import Convex, slab
from game.doomberg.sim.world import Contact, Piece

BLOCK_LENGTHS, BLOCK_HEIGHTS = Stretch(20, 120, 1180), Stretch(20, 120, 580)
TABLE_LENGTHS, TABLE_HEIGHTS = Stretch(80, 200, 700), Stretch(40, 110, 400)
SHELF_LENGTHS = Stretch(40, 160, 900)
TABLE_TOP_PX, TABLE_LEG_PX, TABLE_LEG_INSET_PX = 14.0, 12.0, 20.0


def _table(part: Part) -> list[Convex]:
    length, height = part.length or TABLE_LENGTHS.usual, part.height or TABLE_HEIGHTS.usual
    leg_x = length / 2 - TABLE_LEG_INSET_PX
    legs = [slab(TABLE_LEG_PX, height - TABLE_TOP_PX, x, TABLE_TOP_PX / 2) for x in (-leg_x, leg_x)]
    return [slab(length, TABLE_TOP_PX, 0, (TABLE_TOP_PX - height) / 2), *legs]


class Cat(Behaviour):
    """It sleeps, until anything that would doom the NPC reaches it."""

    def on_contact(self, other: Piece, contact: Contact) -> None:
        if other.kind and self.everyone[other.owner].type.doom and contact.speed > self.run.ruleset.doom_speed:
            self._startle()

    def on_blast(self, by: int) -> None:
        self._startle()

    def on_punch(self, by: int) -> None:
        self._startle()

    def _startle(self) -> None:
        if self.phase is Phase.WAITING:
            self.run.cat_startled = True
            self.enter(Phase.DONE)


class Twin(Behaviour):
    """A second victim. The run is scored once both are doomed."""

    def build(self) -> Piece:
        victim = self.run.victims[self.index] = npc.Victim(self.world, self.index, Spot(self.part.x, self.part.y))
        return victim.statue


BLOCK = PartType(
    kind=Kind.BLOCK,
    share_id=28,
    label=N_("Block"),
    tab=Tab.SCENERY,
    shapes=lambda part: [slab(part.length or BLOCK_LENGTHS.usual, part.height or BLOCK_HEIGHTS.usual)],
    crosses=True,
    upright=True,
    lengths=BLOCK_LENGTHS,
    heights=BLOCK_HEIGHTS,
    counts=False,
    acts_only_nearby=True,
)
TABLE = PartType(
    kind=Kind.TABLE,
    share_id=29,
    label=N_("Table"),
    tab=Tab.SCENERY,
    shapes=_table,
    crosses=True,
    upright=True,
    lengths=TABLE_LENGTHS,
    heights=TABLE_HEIGHTS,
    counts=False,
    acts_only_nearby=True,
)
SHELF = PartType(
    kind=Kind.SHELF,
    share_id=30,
    label=N_("Shelf"),
    tab=Tab.SCENERY,
    shapes=lambda part: [slab(part.length or SHELF_LENGTHS.usual, 12)],
    crosses=True,
    symmetry_degrees=180,
    lengths=SHELF_LENGTHS,
    counts=False,
    acts_only_nearby=True,
)
CAT = PartType(
    kind=Kind.CAT,
    share_id=31,
    label=N_("Cat"),
    tab=Tab.SCENERY,
    shapes=always(slab(44, 36)),
    behaviour=Cat,
    upright=True,
    counts=False,
)
TWIN = PartType(
    kind=Kind.TWIN,
    share_id=32,
    label=N_("Twin"),
    tab=Tab.SCENERY,
    shapes=always(*npc.STANDING),
    behaviour=Twin,
    upright=True,
    counts=False,
)
