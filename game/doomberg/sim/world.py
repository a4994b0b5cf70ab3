"""The pymunk space, read in batches: a Python call a body or a contact would cost more than the physics."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from struct import Struct
from typing import NamedTuple

import numpy as np
import pymunk
from numpy.typing import NDArray
from pymunk import batch

from game.core.clock import TICK_S
from game.doomberg.sim import arena
from game.doomberg.sim.design import Kind, SetName
from game.doomberg.sim.events import FLOOR
from game.doomberg.sim.ruleset import Ruleset
from game.doomberg.sim.shapes import Convex, slab

STEPS_PER_TICK = 2
STEP_S = TICK_S / STEPS_PER_TICK
SOLVER_ITERATIONS = 10
STILL_PX_S = 15.0
"""Slower than this, a part counts as at rest when something sets it off."""
SPIN_ARM_PX = 25.0
"""Turns a spin into a speed, for judging whether a part is at rest."""

_Body, _Arbiter = batch.BodyFields, batch.ArbiterFields
_MOTION = _Body.ANGLE | _Body.POSITION | _Body.VELOCITY | _Body.ANGULAR_VELOCITY
_CONTACT = _Arbiter.BODY_A_ID | _Arbiter.BODY_B_ID | _Arbiter.IS_FIRST_CONTACT | _Arbiter.NORMAL | _Arbiter.POINT_A_1
_MEETING, _PLACE, _ROW = Struct("3P"), Struct("4d"), Struct("6d")
"""For picking a few records out of a batch, which numpy is slow to do."""
ANGLE, X, Y, VX, VY, SPIN = range(6)
"""The columns of `World.motion`."""
_SHORT_OF_PX = 3.0
_FIXED, _LOOSE = pymunk.ShapeFilter(categories=1), pymunk.ShapeFilter(categories=2)
_ONLY_FIXED = pymunk.ShapeFilter(mask=_FIXED.categories)


class Piece(NamedTuple):
    """One body, and whose it is: a part's, the NPC's or the arena's."""

    owner: int
    kind: Kind | None
    """Only the moving body of a part has one."""
    body: pymunk.Body
    id: int
    hinged: bool = False
    """It only turns, about its own position."""


@dataclass(slots=True)
class Contact:
    """Two pieces that have just met, with their motion from before they did."""

    first: Piece
    second: Piece
    x: float
    y: float
    normal: tuple[float, float]
    """From the first to the second."""
    speed: float
    """Of one against the other, in px/s."""
    closing: float
    """The part of that speed which is head-on."""
    first_still: bool
    second_still: bool


class World:
    def __init__(self, ruleset: Ruleset, set_name: SetName = SetName.GARDEN) -> None:
        self.ruleset = ruleset
        self.gravity = ruleset.set_gravity.get(set_name, ruleset.gravity)
        self.space = pymunk.Space()
        self.space.gravity = (0, self.gravity)
        self.space.damping = ruleset.air_keeps
        self.space.iterations = SOLVER_ITERATIONS
        self.pieces: dict[int, Piece] = {}
        self.rows: dict[int, int] = {}
        """Each body's row in `motion`, by the body's id."""
        self.motion: NDArray[np.float64] = np.zeros((0, 6))
        self._before = self.motion
        self._buffer = batch.Buffer()
        self._ids: list[int] = []
        for number, (left, top, right, bottom) in enumerate(arena.SLABS):
            body = fixed_body((left + right) / 2, (top + bottom) / 2)
            self.add(FLOOR - number, None, body, [slab(right - left, bottom - top)])

    def add(
        self,
        owner: int,
        kind: Kind | None,
        body: pymunk.Body,
        shapes: Iterable[Convex],
        restitution: float = 1.0,
        *,
        hinged: bool = False,
    ) -> Piece:
        self.space.add(body)
        for convex in shapes:
            shape = shape_of(body, convex)
            # pymunk multiplies the two sides' friction.
            shape.friction, shape.elasticity = math.sqrt(self.ruleset.friction), restitution
            shape.filter = _FIXED if body.body_type == pymunk.Body.STATIC else _LOOSE
            self.space.add(shape)
        self.pieces[body.id] = Piece(owner, kind, body, body.id, hinged)
        return self.pieces[body.id]

    def add_mount(self, part: int, body: pymunk.Body, shape: Convex, restitution: float = 1.0) -> Piece:
        """A post or the like. It is numbered on from the arena's slabs, so that hitting it sets nothing off."""
        return self.add(FLOOR - len(arena.SLABS) - part, None, body, [shape], restitution)

    def remove(self, piece: Piece) -> None:
        self.space.remove(*piece.body.shapes, piece.body)
        del self.pieces[piece.id]

    def refresh(self) -> None:
        """Reads every body again. Call it after adding, removing or pushing any."""
        self._buffer.clear()
        batch.get_space_bodies(self.space, _Body.BODY_ID, self._buffer)
        self._ids = np.frombuffer(self._buffer.int_buf(), np.uintp).tolist()
        self.rows = {body: row for row, body in enumerate(self._ids)}
        self._read_motion()

    def step(self) -> list[Contact]:
        if self.ruleset.tunnel_guard_speed:
            self._guard_fast_bodies(self.ruleset.tunnel_guard_speed)
        self._before = self.motion
        self.space.step(STEP_S)
        self._read_motion()
        return self._new_contacts()

    def velocity_before(self, piece: Piece) -> pymunk.Vec2d:
        """How a piece moved going into the last step."""
        return pymunk.Vec2d(*self._before[self.rows[piece.id], VX:SPIN].tolist())

    def spin_before(self, piece: Piece) -> float:
        return self._before.item(self.rows[piece.id], SPIN)

    def jolt(self, piece: Piece) -> tuple[float, float]:
        """How the last step changed a piece's velocity."""
        row, now, before = self.rows[piece.id], self.motion.item, self._before.item
        return now(row, VX) - before(row, VX), now(row, VY) - before(row, VY)

    def kick(self, piece: Piece, dvx: float, dvy: float) -> None:
        row = self.rows[piece.id]
        vx, vy = self.motion.item(row, VX) + dvx, self.motion.item(row, VY) + dvy
        if (speed := math.hypot(vx, vy)) > self.ruleset.top_speed:
            share = self.ruleset.top_speed / speed
            vx, vy = vx * share, vy * share
        piece.body.velocity = self.motion[row, VX], self.motion[row, VY] = vx, vy

    def set_velocity(self, piece: Piece, vx: float, vy: float) -> None:
        row = self.rows[piece.id]
        self.kick(piece, vx - self.motion.item(row, VX), vy - self.motion.item(row, VY))

    def is_still(self, piece: Piece) -> bool:
        vx, vy, spin = self.motion[self.rows[piece.id], VX:].tolist()
        return bool(abs(vx) + abs(vy) + abs(spin) * SPIN_ARM_PX < STILL_PX_S)

    def touching(self, piece: Piece) -> list[Piece]:
        """The loose pieces that are in contact with one, in the order of their parts."""
        ids: set[int] = set()
        piece.body.each_arbiter(lambda arbiter: ids.update(body.id for body in arbiter.bodies))
        return self._sorted(found for found in ids if found != piece.id and self.pieces[found].kind)

    def overlapping(self, convex: Convex) -> list[Piece]:
        """The pieces that reach into a shape, in the order of their parts."""
        probe = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        hits = self.space.shape_query(shape_of(probe, convex))
        return self._sorted({hit.shape.body.id for hit in hits if hit.shape.body})

    def in_sight(self, start: pymunk.Vec2d, target: pymunk.Vec2d, of_part: int = FLOOR) -> bool:
        """Fixed parts shield what is behind them, though not themselves."""
        for hit in self.space.segment_query(start, target, 0, _ONLY_FIXED):
            body = hit.shape.body
            if body and body.body_type == pymunk.Body.STATIC and 0 <= self.pieces[body.id].owner != of_part:
                return False
        return True

    def _sorted(self, ids: Iterable[int]) -> list[Piece]:
        """pymunk lists things in order of memory address, which differs from run to run."""
        return sorted((self.pieces[found] for found in ids), key=lambda piece: (piece.owner, *piece.body.position))

    def _read_motion(self) -> None:
        """Reads where the same bodies now are."""
        self._buffer.clear()
        batch.get_space_bodies(self.space, _MOTION, self._buffer)
        self.motion = np.ndarray((len(self.rows), 6), np.float64, bytearray(self._buffer.float_buf()))
        if not self.ruleset.tunnel_guard_speed:
            speeds = np.abs(self.motion[:, VX:SPIN].view(np.complex128)[:, 0])
            for row in (speeds > self.ruleset.top_speed).nonzero()[0].tolist():
                self.kick(self.pieces[self._ids[row]], 0, 0)

    def _guard_fast_bodies(self, guard_speed: float) -> None:
        """Holds them to the top speed, and ends a step short where it would take a centre into anything fixed."""
        vx, vy = self.motion[:, VX], self.motion[:, VY]
        for row in (vx * vx + vy * vy > guard_speed * guard_speed).nonzero()[0].tolist():
            piece = self.pieces[self._ids[row]]
            self.kick(piece, 0, 0)
            start, stride = piece.body.position, piece.body.velocity * STEP_S
            short = stride.normalized() * _SHORT_OF_PX
            hit = self.space.segment_query_first(start, start + stride + short, 0, _ONLY_FIXED)
            if hit and hit.alpha and not piece.hinged and hit.shape.body is not piece.body:
                piece.body.position = hit.point - short - stride

    def _new_contacts(self) -> list[Contact]:
        self._buffer.clear()
        batch.get_space_arbiters(self.space, _CONTACT, self._buffer)
        meetings = self._buffer.int_buf()
        new = np.frombuffer(meetings, np.uintp)[2::3].nonzero()[0].tolist()
        if not new:
            return []
        places, before, rows, pieces = self._buffer.float_buf(), self._before.data, self.rows, self.pieces
        found = []
        for meeting in new:
            a, b, _ = _MEETING.unpack_from(meetings, meeting * _MEETING.size)
            found.append((rows[a], rows[b], _PLACE.unpack_from(places, meeting * _PLACE.size), a, b))
        found.sort()  # pymunk lists contacts in order of memory address, which differs from run to run
        contacts = []
        for row_a, row_b, (nx, ny, x, y), a, b in found:
            _, ax, ay, avx, avy, aspin = _ROW.unpack_from(before, row_a * _ROW.size)
            _, bx, by, bvx, bvy, bspin = _ROW.unpack_from(before, row_b * _ROW.size)
            vx, vy = avx - bvx, avy - bvy
            # The tip of a plank or a domino strikes faster than its centre moves.
            swing = aspin * ((x - ax) * ny - (y - ay) * nx) - bspin * ((x - bx) * ny - (y - by) * nx)
            closing = vx * nx + vy * ny + swing
            speed = max(math.hypot(vx, vy), closing)
            a_still = abs(avx) + abs(avy) + abs(aspin) * SPIN_ARM_PX < STILL_PX_S
            b_still = abs(bvx) + abs(bvy) + abs(bspin) * SPIN_ARM_PX < STILL_PX_S
            contacts.append(Contact(pieces[a], pieces[b], x, y, (nx, ny), speed, closing, a_still, b_still))
        return contacts


def fixed_body(x: float = 0.0, y: float = 0.0, angle: float = 0.0) -> pymunk.Body:
    body = pymunk.Body(body_type=pymunk.Body.STATIC)
    body.position, body.angle = (x, y), angle
    return body


def loose_body(mass: float, shape: Convex, x: float, y: float, angle: float = 0.0, inertia: float = 1.0) -> pymunk.Body:
    if len(shape.points) == 1:
        moment = pymunk.moment_for_circle(mass, 0, shape.radius)
    elif len(shape.points) == 2:
        moment = pymunk.moment_for_segment(mass, shape.points[0], shape.points[1], shape.radius)
    else:
        moment = pymunk.moment_for_poly(mass, shape.points)
    body = pymunk.Body(mass, moment * inertia)
    body.position, body.angle = (x, y), angle
    return body


def shape_of(body: pymunk.Body, convex: Convex) -> pymunk.Shape:
    if len(convex.points) == 1:
        return pymunk.Circle(body, convex.radius, convex.points[0])
    return pymunk.Poly(body, convex.points, radius=convex.radius)
