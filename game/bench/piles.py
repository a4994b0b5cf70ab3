"""Doomberg's test loads: parts in loose rows, which tumble into a heap."""

import random
from collections.abc import Sequence
from dataclasses import replace

from game.core.rulesets import NEWEST_RULES
from game.doomberg.sim import arena
from game.doomberg.sim.design import Contraption, Kind, Part, Spot

INERT = (Kind.BALL, Kind.BOX, Kind.DOMINO)
WITH_BLASTS = (*INERT * 3, Kind.EXPLOSIVE)
WITH_SPRINGS = (*INERT, Kind.SPRING)
_COLUMNS, _PITCH_PX, _JITTER_PX = 17, 62, 2


def pile(count: int, kinds: Sequence[Kind] = INERT, rules: int = NEWEST_RULES) -> Contraption:
    luck = random.Random(count)
    parts = []
    for place in range(count):
        row, column = divmod(place, _COLUMNS)
        x = 50 + (column + row % 2 * 0.4) * _PITCH_PX + luck.uniform(-_JITTER_PX, _JITTER_PX)
        parts.append(Part(kinds[place % len(kinds)], x, arena.GROUND - 90 - row * _PITCH_PX, luck.uniform(-0.2, 0.2)))
    return Contraption("Pile", tuple(parts), Spot(arena.RIGHT - 30), rules)


def roped_pile(count: int, ropes: int, kinds: Sequence[Kind] = INERT) -> Contraption:
    """Each rope runs over a pulley between two loose parts, which is the dearest kind. The count includes both."""
    heap = pile(count - 2 * ropes, kinds)
    parts = list(heap.parts)
    boxes = [index for index, part in enumerate(parts) if part.type is Kind.BOX][-2 * ropes :]
    for rope in range(ropes):
        ends = (f"left-{rope}", f"right-{rope}")
        for index, name in zip(boxes[2 * rope :], ends, strict=False):
            parts[index] = replace(parts[index], id=name)
        x, y = 100 + 100 * rope, min(part.y for part in heap.parts) - 80
        parts += [
            Part(Kind.PULLEY, x, y, id=f"pulley-{rope}"),
            Part(Kind.ROPE, x, y, ends=ends, over=(f"pulley-{rope}",)),
        ]
    return replace(heap, parts=tuple(parts))
