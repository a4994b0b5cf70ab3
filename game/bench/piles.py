"""Doomberg's test loads: parts in loose rows, which tumble into a heap."""

import random
from collections.abc import Sequence

from game.doomberg.sim import arena
from game.doomberg.sim.design import Contraption, Kind, Part, Spot

INERT = (Kind.BALL, Kind.BOX, Kind.DOMINO)
WITH_BLASTS = (*INERT * 3, Kind.EXPLOSIVE)
WITH_SPRINGS = (*INERT, Kind.SPRING)
_COLUMNS, _PITCH_PX, _JITTER_PX = 17, 62, 2


def pile(count: int, kinds: Sequence[Kind] = INERT) -> Contraption:
    luck = random.Random(count)
    parts = []
    for place in range(count):
        row, column = divmod(place, _COLUMNS)
        x = 50 + (column + row % 2 * 0.4) * _PITCH_PX + luck.uniform(-_JITTER_PX, _JITTER_PX)
        parts.append(Part(kinds[place % len(kinds)], x, arena.GROUND - 90 - row * _PITCH_PX, luck.uniform(-0.2, 0.2)))
    return Contraption("Pile", tuple(parts), Spot(arena.RIGHT - 30))
