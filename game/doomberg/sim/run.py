"""What the parts of one running machine share: the world, the clock, and the record of what has happened."""

from pymunk import Vec2d

from game.core.clock import TICKS_PER_SECOND, ticks_in
from game.doomberg.sim.chain import Chains
from game.doomberg.sim.collisions import Collisions
from game.doomberg.sim.design import Contraption
from game.doomberg.sim.events import NPC, Changed, Doom, Doomed, Event, Phase
from game.doomberg.sim.npc import Victim
from game.doomberg.sim.rope_solver import RopeSolver
from game.doomberg.sim.ruleset import Ruleset
from game.doomberg.sim.shapes import Point
from game.doomberg.sim.world import Contact, Piece, World


class Run:
    def __init__(self, design: Contraption, ruleset: Ruleset) -> None:
        self.design, self.ruleset = design, ruleset
        self.world = World(ruleset, design.set)
        self.ropes = RopeSolver(self.world)
        self.tick = 0
        self.events: list[Event] = []
        self.pieces: dict[int, Piece] = {}
        """The piece that each part is seen by, while it has one."""
        self.last_poses = {index: (part.x, part.y, part.angle) for index, part in enumerate(design.parts)}
        """For the parts that have none."""
        self.extras: dict[int, list[Piece]] = {}
        """Further pieces of a part that a view has to draw."""
        self.cuts: dict[int, Point] = {}
        self.phases = [Phase.WAITING] * len(design.parts)
        self.since = [0] * len(design.parts)
        self.timers: dict[int, int] = {}
        """The tick at which each waiting part's `on_timer` is due."""
        self.chains = Chains(design.parts, self.place_of)
        self.collisions = Collisions()
        self.victims: dict[int, Victim] = {}
        """By the owner of their pieces."""
        self.dooms: list[Doomed] = []
        self.set_off_by_npc: set[int] = set()
        """Explosives that the falling NPC set off, which earn nothing."""
        self.cat_startled = False
        self.changes = 0
        """Counts every change of phase or of bodies, so that what depends on them is worked out only then."""

    @property
    def all_doomed(self) -> bool:
        return len(self.dooms) == len(self.victims)

    def add_npc(self) -> None:
        self.victims[NPC] = Victim(self.world, NPC, self.design.npc)

    def struck_the_npc(self, contact: Contact) -> bool:
        """The NPC's own fall counts for nothing, so once it is limp the part must bring the speed."""
        part = contact.second if contact.first.owner == NPC else contact.first
        return not self.victims[NPC].doomed or self.world.velocity_before(part).length > self.ruleset.collision_speed

    def place_of(self, part: int) -> Point:
        x, y = self.pieces[part].body.position if part in self.pieces else self.last_poses[part][:2]
        return x, y

    def enter(self, part: int, phase: Phase, at: Point | None = None) -> None:
        self.phases[part], self.since[part] = phase, self.tick
        self.changes += 1
        self.events.append(Changed(part, phase, *(at or self.place_of(part))))

    def set_timer(self, part: int, seconds: float = 0.0) -> None:
        self.timers[part] = self.tick + ticks_in(seconds)

    def remove(self, part: int) -> None:
        """Takes a part's piece out of the world. Call `recount` afterwards."""
        piece = self.pieces.pop(part)
        self.last_poses[part] = (*piece.body.position, piece.body.angle)
        self.world.remove(piece)

    def recount(self) -> None:
        """Call it after a body has come, gone or been pushed. Never while a step's contacts are being handled."""
        self.world.refresh()
        self.changes += 1

    def doom(self, victim: int, part: int, doom: Doom, blow_at: Point, push: Vec2d) -> None:
        doomed = Doomed(part, self.tick / TICKS_PER_SECOND, doom is Doom.SOOTY, (push.x, push.y), doom, victim)
        self.dooms.append(doomed)
        self.events.append(doomed)
        if self.ruleset.staged_dooms and doom is not Doom.DAZED:
            self.victims[victim].vanish()
        else:
            self.victims[victim].go_limp(blow_at, push)
        if victim != NPC:
            del self.pieces[victim]
            self.extras[victim] = self.victims[victim].limbs
            self.enter(victim, Phase.DONE)
        self.recount()
