"""The spring, which gives back more than it gets."""

from game.core.rulesets import FIRST_RULES
from game.core.words import N_
from game.doomberg.sim.chain import How
from game.doomberg.sim.design import Kind
from game.doomberg.sim.part_type import Behaviour, PartType, Tab, always
from game.doomberg.sim.shapes import disc
from game.doomberg.sim.world import Contact, Piece


class Spring(Behaviour):
    def on_contact(self, other: Piece, contact: Contact) -> None:
        if other.kind and contact.closing > self.run.ruleset.collision_speed:
            self.run.collisions.launched.add(other.owner)
            at_rest = contact.first_still if other is contact.first else contact.second_still
            self.run.chains.act_on(other.owner, self.index, How.BOUNCED, at_rest=at_rest)
            # A spring that rolls into a seesaw's lip has to stay aboard.
            if not other.hinged:
                self._rebound(contact, self.everyone[other.owner].stuff.restitution)

    def _rebound(self, contact: Contact, other_restitution: float) -> None:
        """pymunk multiplies restitutions, so a box would thud on a spring. This scales that bounce up to its own."""
        wanted = self.stuff.restitution
        shortfall = (1 + wanted) / (1 + wanted * other_restitution) - 1
        if shortfall <= 0:
            return
        nx, ny = contact.normal
        for piece in (contact.first, contact.second):
            dvx, dvy = self.world.jolt(piece)
            extra = (dvx * nx + dvy * ny) * shortfall
            self.world.kick(piece, extra * nx, extra * ny)


SPRING = PartType(
    kind=Kind.SPRING,
    share_id=6,
    label=N_("Spring"),
    tab=Tab.TOYS,
    first_rules=FIRST_RULES,
    shapes=always(disc(15)),
    behaviour=Spring,
    moves=True,
    iron=True,
    ties=((0, 0),),
)
