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
from game.doomberg.sim.design import Convex, Kind
from game.doomberg.sim.physics import Physics

STEPS_PER_TICK = 2
SOLVER_ITERATIONS = 10

_Body, _Arbiter = batch.BodyFields, batch.ArbiterFields
_MOTION = _Body.ANGLE | _Body.POSITION | _Body.VELOCITY | _Body.ANGULAR_VELOCITY
_CONTACT = _Arbiter.BODY_A_ID | _Arbiter.BODY_B_ID | _Arbiter.IS_FIRST_CONTACT | _Arbiter.NORMAL | _Arbiter.POINT_A_1
_MEETING, _PLACE, _ROW = Struct("3P"), Struct("4d"), Struct("6d")
"""For picking a few records out of a batch, which numpy is slow to do."""
ANGLE, X, Y, VX, VY, SPIN = range(6)
"""The columns of `World.motion`."""
_VELOCITY_AT = VX * np.dtype(np.float64).itemsize
_TIE_PX_S = 1e-6
_OVER = 2
"""A body stands at 0 under the top speed, at 1 if it ties with it, and at this over it."""


class Piece(NamedTuple):
    """One body, and whose it is: a part's, the NPC's or the arena's."""

    owner: int
    kind: Kind | None
    """Only the moving body of a part has one."""
    body: pymunk.Body
    id: int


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


class World:
    def __init__(self, physics: Physics) -> None:
        self.physics = physics
        self.space = pymunk.Space()
        self.space.gravity = (0, physics.gravity)
        self.space.damping = physics.air_keeps
        self.space.iterations = SOLVER_ITERATIONS
        self.pieces: dict[int, Piece] = {}
        self.rows: dict[int, int] = {}
        """Each body's row in `motion`, by the body's id."""
        self.motion: NDArray[np.float64] = np.zeros((0, 6))
        self._before = self.motion
        self._buffer = batch.Buffer()
        self._around_top_speed = physics.top_speed + np.array([-_TIE_PX_S, _TIE_PX_S])

    def add(
        self, owner: int, kind: Kind | None, body: pymunk.Body, shapes: Iterable[Convex], restitution: float = 1.0
    ) -> Piece:
        self.space.add(body)
        for convex in shapes:
            shape = _shape(body, convex)
            # pymunk multiplies the two sides' friction.
            shape.friction, shape.elasticity = math.sqrt(self.physics.friction), restitution
            self.space.add(shape)
        self.pieces[body.id] = Piece(owner, kind, body, body.id)
        return self.pieces[body.id]

    def remove(self, piece: Piece) -> None:
        self.space.remove(*piece.body.shapes, piece.body)
        del self.pieces[piece.id]

    def refresh(self) -> None:
        """Reads every body again. Call it after adding, removing or pushing any."""
        self._buffer.clear()
        batch.get_space_bodies(self.space, _Body.BODY_ID, self._buffer)
        self.rows = {body: row for row, body in enumerate(np.frombuffer(self._buffer.int_buf(), np.uintp).tolist())}
        self._read_motion()

    def step(self) -> list[Contact]:
        self._before = self.motion
        self.space.step(TICK_S / STEPS_PER_TICK)
        self._read_motion()
        return self._new_contacts()

    def velocity_before(self, piece: Piece) -> pymunk.Vec2d:
        """How a piece moved going into the last step."""
        return pymunk.Vec2d(*self._before[self.rows[piece.id], VX:SPIN].tolist())

    def jolt(self, piece: Piece) -> tuple[float, float]:
        """How the last step changed a piece's velocity."""
        row, now, before = self.rows[piece.id], self.motion.item, self._before.item
        return now(row, VX) - before(row, VX), now(row, VY) - before(row, VY)

    def kick(self, piece: Piece, dvx: float, dvy: float) -> None:
        row = self.rows[piece.id]
        vx, vy = self.motion.item(row, VX) + dvx, self.motion.item(row, VY) + dvy
        if (speed := math.hypot(vx, vy)) > self.physics.top_speed:
            share = self.physics.top_speed / speed
            vx, vy = vx * share, vy * share
        piece.body.velocity = self.motion[row, VX], self.motion[row, VY] = vx, vy

    def _read_motion(self) -> None:
        """Reads where the same bodies now are, and holds them to the top speed."""
        self._buffer.clear()
        batch.get_space_bodies(self.space, _MOTION, self._buffer)
        data, count = bytearray(self._buffer.float_buf()), len(self.rows)
        self.motion = np.ndarray((count, 6), np.float64, data)
        velocities = np.ndarray(count, np.complex128, data, _VELOCITY_AT, (_ROW.size,))
        # numpy's abs, max and comparisons use wide instructions, after which some Xeons run everything a third slower.
        # So `abs` only settles ties, where how a stored run ends depends on its last bit.
        standings = self._around_top_speed.searchsorted(np.hypot(velocities.real, velocities.imag))
        for row in standings.nonzero()[0].tolist():
            if standings.item(row) == _OVER or np.abs(velocities)[row] > self.physics.top_speed:
                self.kick(self.pieces[list(self.rows)[row]], 0, 0)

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
            contacts.append(Contact(pieces[a], pieces[b], x, y, (nx, ny), max(math.hypot(vx, vy), closing), closing))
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


def _shape(body: pymunk.Body, convex: Convex) -> pymunk.Shape:
    if len(convex.points) == 1:
        return pymunk.Circle(body, convex.radius, convex.points[0])
    return pymunk.Poly(body, convex.points, radius=convex.radius)
