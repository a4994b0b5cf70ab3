"""The fan and the magnet, which push and pull without touching."""

from pymunk import Vec2d

from game.core.rulesets import FIRST_RULES
from game.core.words import N_
from game.doomberg.sim.chain import How
from game.doomberg.sim.design import Kind
from game.doomberg.sim.events import Caught, Phase
from game.doomberg.sim.part_type import PartType, Powered, Tab, always
from game.doomberg.sim.ruleset import Stuff
from game.doomberg.sim.shapes import disc, slab
from game.doomberg.sim.world import Piece

FAN_DEPTH = 30.0
_GRILLE_PX = FAN_DEPTH / 2 + 0.5
"""From a fan's centre to just outside its own housing, where the wind starts."""


class Fan(Powered):
    def start(self) -> None:
        fan = self.run.ruleset.fan
        self.field_reach = abs(complex(_GRILLE_PX + fan.reach, fan.width / 2))
        super().start()

    def force_on(self, piece: Piece, offset: complex) -> complex | None:
        ruleset, part = self.run.ruleset, self.part
        along = offset.real - _GRILLE_PX
        if self.phase is not Phase.ON or not 0 < along < ruleset.fan.reach or abs(offset.imag) > ruleset.fan.width / 2:
            return None
        grille = Vec2d(part.x, part.y) + Vec2d(_GRILLE_PX, offset.imag).rotated(part.angle)
        if not self.world.in_sight(grille, piece.body.position):
            return None
        return ruleset.fan.ball_push * ruleset.parts[Kind.BALL].mass * (1 - along / ruleset.fan.reach)

    def on_entry(self, piece: Piece) -> None:
        self.run.events.append(Caught(self.index, piece.owner))
        self.run.chains.act_on(piece.owner, self.index, How.BLEW, at_rest=self.world.is_still(piece))
        self.everyone[piece.owner].on_wind(self.index)


class Magnet(Powered):
    def start(self) -> None:
        self.field_reach = self.run.ruleset.magnet.reach
        super().start()

    def force_on(self, piece: Piece, offset: complex) -> complex | None:
        magnet, pulled = self.run.ruleset.magnet, self.everyone[piece.owner]
        if self.phase is not Phase.ON or not pulled.type.iron or not offset:
            return None
        pull = magnet.pull * (1 - abs(offset) / magnet.reach)
        return -offset / abs(offset) * pull * pulled.stuff.mass or None

    def on_entry(self, piece: Piece) -> None:
        self.run.events.append(Caught(self.index, piece.owner))
        self.run.chains.act_on(piece.owner, self.index, How.ATTRACTED, at_rest=self.world.is_still(piece))


FAN = PartType(
    kind=Kind.FAN,
    share_id=8,
    label=N_("Fan"),
    tab=Tab.POWER,
    first_rules=FIRST_RULES,
    shapes=always(slab(FAN_DEPTH, 50)),
    behaviour=Fan,
    stuff=Stuff(mass=1, restitution=1),
    symmetry_degrees=360,
    receives=True,
    field=lambda ruleset: slab(ruleset.fan.reach, ruleset.fan.width, _GRILLE_PX + ruleset.fan.reach / 2),
    acts_only_nearby=True,
)
MAGNET = PartType(
    kind=Kind.MAGNET,
    share_id=9,
    label=N_("Magnet"),
    tab=Tab.POWER,
    first_rules=FIRST_RULES,
    shapes=always(disc(20)),
    behaviour=Magnet,
    stuff=Stuff(mass=1, restitution=1),
    receives=True,
    field=lambda ruleset: disc(ruleset.magnet.reach),
    takes_only_iron=True,
    acts_only_nearby=True,
)
