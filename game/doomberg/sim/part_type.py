"""How a kind of part is declared: its `PartType`, and the `Behaviour` that it has while a machine runs."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from pymunk import Vec2d

from game.core.rulesets import FIRST_RULES
from game.doomberg.sim import npc
from game.doomberg.sim.chain import How
from game.doomberg.sim.design import Kind, Part
from game.doomberg.sim.events import Doom, Phase
from game.doomberg.sim.ruleset import Ruleset, Stuff, tuning_of
from game.doomberg.sim.run import Run
from game.doomberg.sim.shapes import Convex, Point, placed_point
from game.doomberg.sim.world import Contact, Piece, fixed_body, loose_body

T = TypeVar("T")

BUMP_PX_S = 25.0
"""A slower touch works no latch or button."""


class Tab(Enum):
    TOYS = auto()
    BUILD = auto()
    ROPES = auto()
    POWER = auto()
    FIRE = auto()
    SCENERY = auto()
    """Furniture and characters, which count for nothing in a score."""


class Stretch(NamedTuple):
    least: float
    usual: float
    most: float


class Behaviour:
    """One part in a running machine. As it stands, it is solid and does nothing; a subclass overrides some hooks.

    `on_contact` is called in the middle of a step, when bodies may not come or go: leave that to `on_timer`.
    """

    field_reach = 0.0
    """Within this distance, `force_on` is asked about every loose piece."""
    knocked = How.STRUCK
    """How the story tells of its being moved by a touch."""

    def __init__(self, run: Run, index: int, declared: "PartType", everyone: Sequence["Behaviour"]) -> None:
        self.run, self.world, self.index, self.type = run, run.world, index, declared
        self.part = run.design.parts[index]
        self.everyone = everyone
        """Every part's behaviour, by index. It is complete from `connect` on."""
        self.wired = False
        """Whether a wire leads to it. It is known from `start` on."""
        self.stuff = run.ruleset.parts.get(declared.kind, declared.stuff)
        if piece := self.build():
            run.pieces[index] = piece

    def build(self) -> Piece | None:
        """Puts the part into the world, and gives the piece that it is seen by."""
        return self.add_loose() if self.type.moves else self.add_fixed(self.type.shapes(self.part))

    def connect(self, indices: Mapping[str, int]) -> None:
        """Every part has been built, and may be found by its id."""

    def start(self) -> None:
        """Every part has been connected."""

    def before_step(self) -> None:
        """For forces, which pymunk forgets after each step."""

    def on_tick(self) -> None:
        """Once a tick, after its steps."""

    def on_timer(self) -> None:
        """The time given to `set_timer` has passed."""

    def on_contact(self, other: Piece, contact: Contact) -> None:
        """One of its pieces has just met another, at any speed."""

    def on_signal(self, by: int) -> None:
        """Its wire has gone live."""

    def on_tug(self, by: int) -> None:
        """A rope has pulled hard on it."""

    def on_blast(self, by: int) -> None:
        """A blast has reached it. A loose piece has been thrown already."""

    def on_wind(self, by: int) -> None:
        """It has come into a fan's stream."""

    def on_flame(self, by: int, at: Point, radius: float) -> None:
        """There is a flame somewhere on the stage, which may or may not be near."""

    def on_blades(self, by: int, at: Point, radius: float) -> None:
        """Scissors have closed somewhere on the stage."""

    def on_punch(self, by: int) -> None:
        """A glove has hit it. A loose piece has been thrown already."""

    def on_teleport(self, heading: float) -> None:
        """It has come out of a portal that points that way."""

    def on_refit(self, part: int) -> None:
        """Another part has a new body, or none any more."""

    def on_doom(self) -> None:
        """Its blow has just doomed a victim."""

    def holds(self, part: int) -> bool:
        """Whether it ties that part to something."""
        return False

    def force_on(self, piece: Piece, offset: complex) -> complex | None:
        """The force on a piece near its field, both in its own frame. None if the piece is not in the field."""
        return None

    def on_entry(self, piece: Piece) -> int | None:
        """A piece has come into its field. If that moves the piece into another part's field, it says whose."""
        return None

    def blow(self, piece: Piece, contact: Contact) -> tuple[Doom, Vec2d] | None:
        """What a fast touch of one of its pieces does to a victim, and the velocity that it gives. None is harmless."""
        share = piece.body.mass / (piece.body.mass + npc.MASS)
        return (self.type.doom, self.world.velocity_before(piece) * share) if self.type.doom else None

    @property
    def piece(self) -> Piece:
        return self.run.pieces[self.index]

    @property
    def phase(self) -> Phase:
        return self.run.phases[self.index]

    def enter(self, phase: Phase, at: Point | None = None) -> None:
        self.run.enter(self.index, phase, at)

    def set_timer(self, seconds: float = 0.0) -> None:
        self.run.set_timer(self.index, seconds)

    def tuning(self, shape: type[T]) -> T:
        return tuning_of(self.run.ruleset, self.type.kind, shape)

    def point(self, local: Point) -> Vec2d:
        """Where a point of the part is now."""
        return self.piece.body.local_to_world(local)

    def is_near(self, spot: Convex, at: Point, radius: float) -> bool:
        """Whether a circle of the part's, such as its fuse, meets one in the world."""
        return math.dist(self.point(spot.points[0]), at) <= spot.radius + radius

    def spread_flame(self, at: Point, radius: float) -> None:
        for other in self.everyone:
            if other.type.burns and other is not self:
                other.on_flame(self.index, at, radius)

    def add_fixed(self, shapes: Sequence[Convex]) -> Piece:
        part = self.part
        body = fixed_body(part.x, part.y, 0.0 if self.type.upright else part.angle)
        return self.world.add(self.index, None, body, shapes, self.stuff.restitution)

    def add_loose(self) -> Piece:
        """Its inertia is that of its first shape."""
        part, shapes = self.part, self.type.shapes(self.part)
        angle = 0.0 if self.type.upright else part.angle
        body = loose_body(self.stuff.mass, shapes[0], part.x, part.y, angle, self.run.ruleset.inertia_factor)
        return self.world.add(self.index, part.type, body, shapes, self.stuff.restitution)


class Triggered(Behaviour):
    """A fixed part that a bump, a wire, a tug, a punch or a blast sets off."""

    def fire(self) -> None:
        raise NotImplementedError

    def is_worked_by(self, contact: Contact) -> bool:
        return contact.speed > BUMP_PX_S

    def on_contact(self, other: Piece, contact: Contact) -> None:
        if self.phase is Phase.WAITING and other.kind and self.is_worked_by(contact):
            self.run.chains.knock(self.index, other.owner, self.knocked)
            self.fire()

    def on_signal(self, by: int) -> None:
        self._set_off(by, How.SIGNALLED)

    def on_tug(self, by: int) -> None:
        self._set_off(by, How.TUGGED)

    def on_blast(self, by: int) -> None:
        self._set_off(by, self.knocked)

    def on_punch(self, by: int) -> None:
        self._set_off(by, How.PUNCHED)

    def _set_off(self, by: int, how: How) -> None:
        if self.phase is Phase.WAITING:
            self.run.chains.cause(self.index, by, how)
            self.fire()


class Powered(Behaviour):
    """A part that is on from the start, unless it has a wire to wait for."""

    def switch_on(self) -> None:
        self.enter(Phase.ON)

    def start(self) -> None:
        if not self.wired:
            self.switch_on()

    def on_signal(self, by: int) -> None:
        if self.phase is not Phase.ON:
            self.run.chains.cause(self.index, by, How.SIGNALLED)
            self.switch_on()


class Fused(Behaviour):
    """A part with a fuse, which a flame, a wire or a blast lights. `on_timer` follows when it has burnt down."""

    fuse: Convex

    def fuse_s(self) -> float:
        raise NotImplementedError

    def on_flame(self, by: int, at: Point, radius: float) -> None:
        if self.phase is Phase.WAITING and self.is_near(self.fuse, at, radius):
            self.light(by, self.fuse_s())

    def on_signal(self, by: int) -> None:
        self.light(by, self.fuse_s())

    def on_blast(self, by: int) -> None:
        self.light(by, self.fuse_s())

    def light(self, by: int, seconds: float) -> None:
        if self.phase is Phase.WAITING:
            self.run.chains.cause(self.index, by, How.LIT)
            self.enter(Phase.LIT)
            self.set_timer(seconds)


@dataclass(frozen=True, kw_only=True)
class PartType:
    kind: Kind
    share_id: int
    """Its number in share codes, which never changes."""
    label: str
    tab: Tab
    shapes: Callable[[Part], Sequence[Convex]]
    """The space that it takes up before Run, about its own position and at angle 0."""
    behaviour: type[Behaviour] = Behaviour
    first_rules: int = FIRST_RULES + 1
    """The ruleset that it arrived with."""
    stuff: Stuff = Stuff(mass=50.0, restitution=0.5)  # noqa: RUF009
    """Unless the ruleset has a row for it under `[parts]`."""
    moves: bool = False
    """Whether it falls at Run, and so is seated on what lies just below it."""
    crosses: bool = False
    """Parts that cross may overlap each other: that is how bigger things are built of them."""
    iron: bool = False
    """Whether a magnet pulls it."""
    burns: bool = False
    """Whether its `on_flame` is called."""
    doom: Doom | None = Doom.DAZED
    """What its blow does to the NPC. None is harmless."""
    symmetry_degrees: int = 0
    """The smallest turn after which it acts the same. At 0 it cannot be turned."""
    upright: bool = False
    """Whether it ignores an angle that a file gives it."""
    first_degrees: int = 0
    """How it is turned when it is taken from the tray."""
    flips: bool = False
    lengths: Stretch | None = None
    heights: Stretch | None = None
    ties: tuple[Point, ...] = ()
    """Where a rope may be tied, from the piece that it is seen by."""
    seen_at: Point = (0.0, 0.0)
    """Where that piece is, from the part's own position."""
    guide_radius: float = 0.0
    """A rope can run round a part that has one."""
    sends: bool = False
    receives: bool = False
    """Whether a wire can start from it, and end at it."""
    terminal: Point = (0.0, 0.0)
    """Where a wire meets it."""
    connects: bool = False
    """It has `ends` in place of a body."""
    counts: bool = True
    """Whether it counts as a part, and as a kind, in a score."""
    field: Callable[[Ruleset], Convex] | None = None
    """Where a loose part's centre has to be for it to act on that part, in its own frame."""
    takes_only_iron: bool = False
    """Whether its field leaves everything else alone."""
    acts_only_nearby: bool = False
    """A promise to proofs: it never moves, and changes nothing unless something comes to its shapes or its field."""

    @property
    def turns(self) -> bool:
        return self.symmetry_degrees > 0

    @property
    def aims(self) -> bool:
        """Whether half a turn makes a difference."""
        return self.symmetry_degrees == 360

    def start_pose(self, part: Part) -> tuple[float, float, float]:
        angle = 0.0 if self.upright else part.angle
        return (*placed_point(self.seen_at, part.x, part.y, angle), angle)


def always(*shapes: Convex) -> Callable[[Part], Sequence[Convex]]:
    """The `shapes` of a part that has one size."""
    return lambda _: shapes
