"""Finds the loose pieces in each part's field, such as a fan's wind, and applies the forces that it gives them."""

import cmath
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from game.doomberg.sim.part_type import Behaviour
from game.doomberg.sim.world import VX, Piece, World, X


class Fields:
    """Places are complex numbers here, so that one subtraction and one product put everything in each field's frame."""

    def __init__(self, world: World, sources: Sequence[Behaviour]) -> None:
        self._world, self._sources = world, sources
        self._centres = np.array([complex(source.part.x, source.part.y) for source in sources], np.complex128)
        self._unturn = np.array([cmath.rect(1, -source.part.angle) for source in sources], np.complex128)
        self._reaches = np.array([source.field_reach for source in sources])
        self._loose: list[Piece] = []
        self._rows = np.zeros(0, np.intp)
        self._forces: dict[Piece, complex] = {}
        self._held: list[tuple[int, int]] = []
        """Each field with a part that is in it."""

    def recount(self) -> None:
        """Call it after a body has come or gone."""
        self._loose = [piece for piece in self._world.pieces.values() if piece.kind and not piece.hinged]
        self._rows = np.array([self._world.rows[piece.id] for piece in self._loose], np.intp)

    def survey(self) -> None:
        """Works out this tick's forces, and tells each field what has entered it."""
        before, self._held, self._forces = set(self._held), [], {}
        entries = []
        offsets, near = self._offsets()
        rows, columns = near.nonzero()
        for row, column in zip(rows.tolist(), columns.tolist(), strict=True):
            piece, source = self._loose[row], self._sources[column]
            force = source.force_on(piece, offsets.item(row, column))
            if force is None:
                continue
            self._held.append((source.index, piece.owner))
            if force:
                self._forces[piece] = self._forces.get(piece, 0) + force * cmath.rect(1, source.part.angle)
            if self._held[-1] not in before:
                entries.append((source, piece))
        moved = set()
        for source, piece in entries:
            if piece not in moved and (now_in := source.on_entry(piece)) is not None:
                moved.add(piece)
                self._forces.pop(piece, None)
                self._held.append((now_in, piece.owner))

    def push(self) -> None:
        """pymunk forgets a force after each step."""
        for piece, force in self._forces.items():
            piece.body.force = force.real, force.imag

    def state(self) -> object:
        return self._held

    def _offsets(self) -> tuple[NDArray[np.complexfloating], NDArray[np.bool_]]:
        """A row for each loose piece and a column for each field, and which of them are within reach."""
        apart = self._world.motion[self._rows, X:VX].view(np.complex128) - self._centres
        if not self._world.ruleset.plain_arithmetic:
            offsets = apart * self._unturn
            return offsets, np.abs(offsets) < self._reaches
        # numpy's complex product and `abs` round differently on different processors. Real arithmetic does not.
        x, y, cos, sin = apart.real, apart.imag, self._unturn.real, self._unturn.imag
        near = x * x + y * y < self._reaches * self._reaches
        apart.real, apart.imag = x * cos - y * sin, x * sin + y * cos
        return apart, near
