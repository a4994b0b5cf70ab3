"""Portals, which come in pairs: what enters one leaves the other."""

import cmath
from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from game.core.rulesets import FIRST_RULES
from game.core.words import N_
from game.doomberg.sim.chain import How
from game.doomberg.sim.design import Kind, Part
from game.doomberg.sim.events import Teleported
from game.doomberg.sim.part_type import Behaviour, PartType, Tab, always
from game.doomberg.sim.shapes import disc
from game.doomberg.sim.world import VX, VY, Piece, X

PORTAL_RADIUS = 30.0


def twins(parts: Sequence[Part]) -> dict[int, int]:
    """Each portal's twin, both ways round. Those of one link pair off in order, and an odd one out does nothing."""
    waiting: dict[object, int] = {}
    pairs = {}
    for index, part in enumerate(parts):
        if part.type is Kind.PORTAL and (first := waiting.setdefault(part.link, index)) != index:
            pairs[first], pairs[index] = index, waiting.pop(part.link)
    return pairs


def linked(part: Part, others: Sequence[Part]) -> Part:
    """A portal about to join `others`, as the twin of the first that has none, or else as half of a new pair."""
    if part.type is not Kind.PORTAL:
        return part
    paired = twins(others)
    links = {index: other.link for index, other in enumerate(others) if other.type is Kind.PORTAL}
    unused = next(link for link in count(1) if link not in links.values())
    return replace(part, link=next((link for index, link in links.items() if index not in paired), unused))


class Portal(Behaviour):
    def build(self) -> Piece:
        self._twin = twins(self.run.design.parts).get(self.index)
        self.field_reach = 0.0 if self._twin is None else PORTAL_RADIUS
        return self.add_fixed([])

    def force_on(self, piece: Piece, offset: complex) -> complex:
        return 0

    def on_entry(self, piece: Piece) -> int | None:
        """Out of the middle of the twin, the way that it points, as fast as it went in. A rope holds a part back."""
        if self._twin is None or any(other.holds(piece.owner) for other in self.everyone):
            return None
        world, twin, row = self.world, self.everyone[self._twin].part, self.world.rows[piece.id]
        self.run.chains.act_on(piece.owner, self.index, How.TELEPORTED, at_rest=False)
        velocity = cmath.rect(abs(complex(world.motion.item(row, VX), world.motion.item(row, VY))), twin.angle)
        piece.body.position, piece.body.velocity = (twin.x, twin.y), (velocity.real, velocity.imag)
        world.motion[row, X : VY + 1] = twin.x, twin.y, velocity.real, velocity.imag
        self.everyone[piece.owner].on_teleport(twin.angle)
        self.run.events.append(Teleported(piece.owner, self.index, self._twin))
        return self._twin


PORTAL = PartType(
    kind=Kind.PORTAL,
    share_id=10,
    label=N_("Portal"),
    tab=Tab.BUILD,
    first_rules=FIRST_RULES,
    shapes=always(disc(PORTAL_RADIUS)),
    behaviour=Portal,
    symmetry_degrees=360,
    field=lambda _: disc(PORTAL_RADIUS),
    acts_only_nearby=True,
)
