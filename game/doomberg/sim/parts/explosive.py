"""The explosive: what sets it off, what its blast reaches, and how hard that pushes."""

import pymunk
from pymunk import Vec2d

from game.core.rulesets import FIRST_RULES
from game.core.words import N_
from game.doomberg.sim import npc
from game.doomberg.sim.chain import How
from game.doomberg.sim.design import Kind
from game.doomberg.sim.events import NPC, Doom, Exploded, Phase
from game.doomberg.sim.part_type import Fused, PartType, Tab, always
from game.doomberg.sim.shapes import disc
from game.doomberg.sim.world import Contact, Piece

RADIUS = 18.0
UP = Vec2d(0, -1)


class Explosive(Fused):
    fuse = disc(RADIUS + 4)

    def fuse_s(self) -> float:
        return self.run.ruleset.blast.flame_fuse_s

    def on_contact(self, other: Piece, contact: Contact) -> None:
        run = self.run
        if contact.speed <= run.ruleset.collision_speed or self._lands_softly(other, contact):
            return
        self.set_timer()
        if other.kind and self.world.velocity_before(other).length > self.world.velocity_before(self.piece).length:
            run.chains.knock(self.index, other.owner)
        if other.owner == NPC and not run.struck_the_npc(contact):
            run.set_off_by_npc.add(self.index)

    def blow(self, piece: Piece, contact: Contact) -> tuple[Doom, Vec2d] | None:
        """It goes off as it strikes."""
        blow = super().blow(piece, contact)
        return (Doom.SOOTY, blow[1]) if blow and self.run.ruleset.staged_dooms else blow

    def on_blast(self, by: int) -> None:
        if self.index not in self.run.timers:
            self.light(by, self.run.ruleset.blast.fuse_s)
        if by in self.run.set_off_by_npc:
            self.run.set_off_by_npc.add(self.index)

    def on_punch(self, by: int) -> None:
        self.light(by, self.fuse_s())

    def on_timer(self) -> None:
        run, centre = self.run, self.piece.body.position
        run.chains.blow_up(self.index)
        run.remove(self.index)
        self.enter(Phase.GONE)
        run.events.append(Exploded(self.index, centre.x, centre.y))
        for other in self.everyone:
            other.on_refit(self.index)
        for piece in self._throw(centre):
            if piece.kind and self.index not in run.set_off_by_npc:
                run.collisions.touches.add((min(self.index, piece.owner), max(self.index, piece.owner)))
                run.collisions.throws.append((self.index, piece.owner))
                run.collisions.launched.add(piece.owner)
            if piece.kind:
                self.everyone[piece.owner].on_blast(self.index)
                run.chains.cause(piece.owner, self.index, How.BLASTED)
        self._jolt_fixed_parts(centre)
        if not self._doom_victims(centre):
            run.recount()

    def _lands_softly(self, other: Piece, contact: Contact) -> bool:
        """It can be put down from a little way up, and can roll from one plank onto the next."""
        ruleset, falling = self.run.ruleset, self.world.velocity_before(self.piece).y
        on_top = contact.y - self.piece.body.position.y > RADIUS / 2
        waiting = other.owner not in self.run.victims and self.world.velocity_before(other).length < max(falling, 0) + 1
        return on_top and waiting and 0 < ruleset.blast.landing_speed > contact.closing

    def _velocity_at(self, centre: Vec2d, target: Vec2d, mass: float) -> Vec2d:
        """The kick for a body of some mass: straight away from the centre, and fading to nothing at the rim."""
        ruleset = self.run.ruleset
        offset = target - centre
        strength = max(0.0, 1 - offset.length / ruleset.blast.reach) * ruleset.parts[Kind.BALL].mass / mass
        return (offset.normalized() if offset.length else UP) * ruleset.blast.ball_speed * strength

    def _throw(self, centre: Vec2d) -> list[Piece]:
        """Pushes every loose body in reach, and says which they were."""
        ruleset = self.run.ruleset
        thrown = []
        for piece in self.world.pieces.values():
            body = piece.body
            if body.body_type != pymunk.Body.DYNAMIC:
                continue
            target = body.position
            if target.get_distance(centre) >= ruleset.blast.reach or not self.world.in_sight(centre, target):
                continue
            # A limb is pushed as if it were a ball, or the ragdoll would be torn apart.
            mass = body.mass if piece.kind else ruleset.parts[Kind.BALL].mass
            # Pushing a little off centre, towards the side that faces the blast, sets long things spinning.
            hits = (shape.point_query(centre) for shape in body.shapes)
            nearest = min(hits, key=lambda hit: (hit.distance, hit.point)).point
            kick = self._velocity_at(centre, nearest if piece.hinged else target, mass)
            body.apply_impulse_at_world_point(kick * body.mass, target.interpolate_to(nearest, 0.5))
            thrown.append(piece)
        return thrown

    def _jolt_fixed_parts(self, centre: Vec2d) -> None:
        for index, piece in list(self.run.pieces.items()):
            if piece.kind or self.everyone[index].type.crosses or not piece.body.shapes:
                continue
            hits = (shape.point_query(centre) for shape in piece.body.shapes)
            nearest = min(hits, key=lambda hit: (hit.distance, hit.point))
            if nearest.distance <= self.run.ruleset.blast.jolt_reach and self.world.in_sight(
                centre, nearest.point, index
            ):
                self.everyone[index].on_blast(self.index)

    def _doom_victims(self, centre: Vec2d) -> bool:
        run, doomed = self.run, False
        for owner, victim in run.victims.items():
            if not victim.doomed and (limb := victim.exposed_limb(centre, run.ruleset.blast.doom_reach)):
                run.collisions.throws.append((self.index, owner))
                run.doom(owner, self.index, Doom.SOOTY, limb, self._velocity_at(centre, limb, npc.MASS))
                doomed = True
        return doomed


EXPLOSIVE = PartType(
    kind=Kind.EXPLOSIVE,
    share_id=7,
    label=N_("Explosive"),
    tab=Tab.FIRE,
    first_rules=FIRST_RULES,
    shapes=always(disc(RADIUS)),
    behaviour=Explosive,
    moves=True,
    iron=True,
    burns=True,
    ties=((0, 0),),
    receives=True,
)
