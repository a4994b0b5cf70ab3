"""Fans, magnets and portals: the parts that act on others without touching them."""

import cmath
from collections.abc import Sequence

import numpy as np
from pymunk import Vec2d

from game.doomberg.sim import blast
from game.doomberg.sim.design import FAN_DEPTH, PORTAL_RADIUS, Convex, Kind, Part, disc, slab, twins
from game.doomberg.sim.events import Caught, Event, Teleported
from game.doomberg.sim.physics import load_physics
from game.doomberg.sim.world import VX, VY, Piece, World, X

_GRILLE_PX = FAN_DEPTH / 2 + 0.5
"""From a fan's centre to just outside its own housing, where the wind starts."""


def field_of(part: Part) -> Convex | None:
    """Where a loose part's centre has to be for this one to act on it."""
    physics = load_physics()
    if part.type is Kind.FAN:
        wind = slab(physics.fan.reach, physics.fan.width, _GRILLE_PX + physics.fan.reach / 2)
        return wind.placed(part.x, part.y, part.angle)
    if part.type is Kind.MAGNET:
        return disc(physics.magnet.reach, part.x, part.y)
    return disc(PORTAL_RADIUS, part.x, part.y) if part.type is Kind.PORTAL else None


class Fields:
    """Places are complex numbers here, so that one subtraction and one product put everything in each field's frame."""

    def __init__(self, world: World, parts: Sequence[Part]) -> None:
        self._world, self._parts, self._twins = world, parts, twins(parts)
        self._sources = [
            index for index, part in enumerate(parts) if part.type in (Kind.FAN, Kind.MAGNET) or index in self._twins
        ]
        sources = [parts[index] for index in self._sources]
        self._centres = np.array([complex(part.x, part.y) for part in sources], np.complex128)
        self._unturn = np.array([cmath.rect(1, -part.angle) for part in sources], np.complex128)
        fan = world.physics.fan
        reaches = {
            Kind.FAN: abs(complex(_GRILLE_PX + fan.reach, fan.width / 2)),
            Kind.MAGNET: world.physics.magnet.reach,
            Kind.PORTAL: PORTAL_RADIUS,
        }
        self._reaches = np.array([reaches[part.type] for part in sources])
        self._loose: list[Piece] = []
        self._rows = np.zeros(0, np.intp)
        self._forces: dict[Piece, complex] = {}
        self._held: list[tuple[int, int]] = []
        """Each field with a part that is in it. A portal takes nothing that it already holds."""

    def recount(self) -> None:
        """Call it after a body has come or gone."""
        self._loose = [piece for piece in self._world.pieces.values() if piece.kind and piece.kind is not Kind.SEESAW]
        self._rows = np.array([self._world.rows[piece.id] for piece in self._loose], np.intp)

    def survey(self) -> list[Event]:
        """Works out this tick's forces, and sends parts through portals."""
        places = self._world.motion[self._rows, X:VX].view(np.complex128)
        offsets = (places - self._centres) * self._unturn
        before, self._held, self._forces = set(self._held), [], {}
        events: list[Event] = []
        jumps: dict[Piece, int] = {}
        near = (np.abs(offsets) < self._reaches).nonzero()
        for row, column in zip(near[0].tolist(), near[1].tolist(), strict=True):
            piece, source = self._loose[row], self._sources[column]
            part, pair = self._parts[source], (source, piece.owner)
            if part.type is Kind.PORTAL:
                self._held.append(pair)
                if pair not in before:
                    jumps.setdefault(piece, source)
            elif force := self._force(part, piece, offsets.item(row, column)):
                self._held.append(pair)
                self._forces[piece] = self._forces.get(piece, 0) + force * cmath.rect(1, part.angle)
                if pair not in before:
                    events.append(Caught(*pair))
        return events + [self._send(piece, entrance) for piece, entrance in jumps.items()]

    def push(self) -> None:
        """pymunk forgets a force after each step."""
        for piece, force in self._forces.items():
            piece.body.force = force.real, force.imag

    def state(self) -> object:
        return self._held

    def _force(self, source: Part, piece: Piece, offset: complex) -> complex:
        physics = self._world.physics
        if source.type is Kind.MAGNET:
            if not (piece.kind and piece.kind.iron and offset):
                return 0
            pull = physics.magnet.pull * (1 - abs(offset) / physics.magnet.reach)
            return -offset / abs(offset) * pull * physics.parts[piece.kind].mass
        along = offset.real - _GRILLE_PX
        if not 0 < along < physics.fan.reach or abs(offset.imag) > physics.fan.width / 2:
            return 0
        grille = Vec2d(source.x, source.y) + Vec2d(_GRILLE_PX, offset.imag).rotated(source.angle)
        if not blast.in_sight(self._world, grille, piece.body.position):
            return 0
        return physics.fan.ball_push * physics.parts[Kind.BALL].mass * (1 - along / physics.fan.reach)

    def _send(self, piece: Piece, entrance: int) -> Teleported:
        """Out of the middle of the twin, the way that it points, as fast as it went in."""
        world, way_out = self._world, self._twins[entrance]
        twin, row = self._parts[way_out], world.rows[piece.id]
        velocity = cmath.rect(abs(complex(world.motion.item(row, VX), world.motion.item(row, VY))), twin.angle)
        piece.body.position, piece.body.velocity = (twin.x, twin.y), (velocity.real, velocity.imag)
        world.motion[row, X : VY + 1] = twin.x, twin.y, velocity.real, velocity.imag
        self._forces.pop(piece, None)
        self._held.append((way_out, piece.owner))
        return Teleported(piece.owner, entrance, way_out)
