"""Finds each toy a place in a board's building, clear of what can be played."""

import random
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.bruce.sim.level.tiles import PIPES, TileKind
from game.bruce.view.looks.toys import Mount, Toy
from game.bruce.view.plan import TILE, TREAD, Plan
from game.stage.geometry import Rect

_CELL_PX, _STEP_PX = 4, 12
_PIPE, _WALKWAY, _PICTURE, _FITTING, _TAKEN = 1.0, 0.8, 0.7, 12.0, 30.0
"""How bad it is for a toy to lie behind or over each."""
_TENANT = 2.2
"""A tenant may stand in front of one end of a piece of furniture."""
_SHRUNK = (1, 0.85, 0.72, 0.6)
"""The sizes at which a toy is tried, until it fits."""
_HIGH_AND_DRY = 0.3
"""And for one that floats to stand on a walkway, which the flood may never reach."""
_FAR_APART_PX = 190
CORD_PX = 16
"""How far below its hook a hanging toy begins, to clear the edge of a walkway."""

Places = NDArray[np.float64]


class PlacedToy(NamedTuple):
    toy: Toy
    x: float
    y: float
    scale: float
    body: Rect
    """Round x and y, at its scale."""
    ceiling: float
    """It floats no higher."""
    in_the_open: bool
    """Whether no pipe passes in front of it."""


class ToyPlacer:
    """In page pixels. `pictures` are parts of the back wall on which nothing should be hung."""

    def __init__(
        self, plan: Plan, pictures: Iterable[Rect], taken: Iterable[Rect], tenants: Iterable[Rect], seed: int
    ) -> None:
        self._plan, self._luck = plan, random.Random(seed)
        self._harm = np.zeros((int(plan.room.bottom) // _CELL_PX + 2, int(plan.room.right) // _CELL_PX + 2))
        self._pictures = np.zeros_like(self._harm)
        self.placed: list[PlacedToy] = []
        board, tile_px = plan.board, plan.tile_px
        for at, tile in board.tiles.items():
            x, y = plan.page_of(at)
            plain = tile.kind in (*PIPES, TileKind.STACK, TileKind.RISER, TileKind.MAIN, TileKind.DRAIN)
            wide = 1 if any(side.value[0] for side in tile.sides) else 0.5
            tall = 1 if any(side.value[1] for side in tile.sides) else 0.5
            area = (
                Rect.around(x, y, wide * tile_px, tall * tile_px)
                if plain
                else Rect.around(x, y, 1.3 * tile_px, 1.3 * tile_px)
            )
            self._harm[_cells(area)] += _PIPE if plain else _FITTING
        for at in board.walkways.ladders:
            self._harm[_cells(Rect.around(*plan.page_of(at), 0.7 * tile_px, tile_px))] += 2 * _WALKWAY
        for flight in board.walkways.flights:
            for x, y in np.linspace(plan.page_of(flight.foot), plan.page_of(flight.head), 12):
                self._harm[_cells(Rect.around(x, y + 0.2 * tile_px, 0.8 * tile_px, tile_px))] += _WALKWAY
        for deck in self._decks()[:-1]:
            self._harm[_cells(deck._replace(top=deck.top + 2))] += 6 * _WALKWAY
        for area in taken:
            self._harm[_cells(area)] += _TAKEN
        for area in tenants:
            self._harm[_cells(area)] += _TENANT
        for area in pictures:
            self._pictures[_cells(area)] = _PICTURE

    def place(self, toy: Toy, body: Rect, scale: float, within: Rect, worst: float = np.inf) -> None:
        """Leaves it out if its best place is worse than `worst` at every size."""
        for share in _SHRUNK:
            if self._try(toy, body, scale * share, within, worst):
                return

    def _try(self, toy: Toy, body: Rect, scale: float, within: Rect, worst: float) -> bool:
        scale = 1 if toy.at else scale
        body = Rect(*(side * scale for side in body))
        places = np.array([toy.at]) if toy.at else self._options(toy.mount, body, within)
        if not len(places):
            return False
        harm = _mean_over(self._harm + self._pictures * (0.3 if toy.mount is Mount.STANDS else 2), places, body)
        harm += _HIGH_AND_DRY * toy.floats * (places[:, 1] < self._plan.room.bottom - self._plan.tile_px)
        others = np.array([complex(other.x, other.y + other.body.centre[1]) for other in self.placed] or [np.inf])
        apart = np.abs((places @ (1, 1j) + 1j * body.centre[1])[:, None] - others).min(axis=1)
        whim = np.random.default_rng(self._luck.getrandbits(32)).random(len(places))
        best = int((harm - 0.3 * np.minimum(apart / _FAR_APART_PX, 1) + 0.08 * whim).argmin())
        fits = bool(toy.at or harm[best] <= worst)
        if fits:
            x, y = places[best].tolist()
            in_the_open = bool(_mean_over(self._harm, places[best : best + 1], body)[0] < 0.02)
            self._harm[_cells(Rect(x + body.left, y + body.top, x + body.right, y + body.bottom).grown(3))] += _TAKEN
            self.placed.append(PlacedToy(toy, x, y, scale, body, self._ceiling_over(x, y), in_the_open))
        return fits

    def _decks(self) -> list[Rect]:
        """From where things stand on each to its underside."""
        plan = self._plan
        return [
            Rect(
                *plan.to_page(deck.left * TILE, (deck.row + 1) * TILE - TREAD - 2),
                *plan.to_page((deck.right + 1) * TILE, (deck.row + 1) * TILE + 10),
            )
            for deck in plan.board.walkways.decks
        ]

    def _ceiling_over(self, x: float, y: float) -> float:
        decks = zip(self._plan.board.walkways.decks, self._decks(), strict=True)
        above = (area.bottom for deck, area in decks if deck.solid and area.left <= x <= area.right and area.bottom < y)
        return max(above, default=self._plan.room.top)

    def _options(self, mount: Mount, body: Rect, within: Rect) -> Places:
        decks, room = self._decks(), self._plan.room
        rows: dict[Mount, list[tuple[float, float, float]]] = {
            Mount.STANDS: [(deck.left, deck.right, deck.top) for deck in decks],
            Mount.HANGS: [
                (room.left, room.right, room.top + CORD_PX),
                *((deck.left, deck.right, deck.bottom + CORD_PX) for deck in decks[:-1]),
            ],
            Mount.ON_WALL: [
                (room.left, room.right, y)
                for y in range(int(within.top) + 22, int(within.bottom - body.bottom) - 62, _STEP_PX)
            ],
        }
        return np.array(
            [
                (x, y)
                for left, right, y in rows[mount]
                if within.top <= y + body.top and y + body.bottom <= within.bottom + 6
                for x in range(
                    int(max(left, within.left + 22) - body.left),
                    int(min(right, within.right - 6) - body.right),
                    _STEP_PX,
                )
            ],
            dtype=float,
        )


def _cells(area: Rect) -> tuple[slice, slice]:
    left, top, right, bottom = (max(0, round(side / _CELL_PX)) for side in area)
    return slice(top, bottom), slice(left, right)


def _mean_over(grid: Places, places: Places, body: Rect) -> Places:
    """Of the grid under a body at each place."""
    sums = np.pad(grid.cumsum(axis=0).cumsum(axis=1), ((1, 0), (1, 0)))
    sides = np.rint((np.tile(places, 2) + body) / _CELL_PX).astype(int)
    left, top, right, bottom = sides.clip(0, np.tile(grid.shape[::-1], 2)).T
    total = sums[bottom, right] - sums[top, right] - sums[bottom, left] + sums[top, left]
    mean: Places = total / np.maximum((right - left) * (bottom - top), 1)
    return mean
