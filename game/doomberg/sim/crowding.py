"""The limit on parts that start inside each other, each pair of which the solver has to push apart at every step."""

from collections.abc import Sequence

import numpy as np

from game.doomberg.sim.design import Part
from game.doomberg.sim.overlap import bounds, depth
from game.doomberg.sim.parts import PARTS, outline

MOST_OVERLAPS = 5000
"""Pairs of shapes. A hundred balls on one spot, which is the worst that the browser game could make, are 4,950."""
_TOUCH_PX = 1.0


def is_too_crowded(parts: Sequence[Part]) -> bool:
    """Parts that may cross each other, such as ramps, are not counted against each other."""
    shapes = [(index, shape) for index, part in enumerate(parts) for shape in outline(part)]
    if len(shapes) * (len(shapes) - 1) / 2 <= MOST_OVERLAPS:
        return False
    owners = np.array([index for index, _ in shapes])
    crosses = np.array([PARTS[parts[index].type].crosses for index, _ in shapes])
    left, top, right, bottom = np.array([bounds([shape]) for _, shape in shapes]).T
    reaches = (left[:, None] + _TOUCH_PX < right) & (top[:, None] + _TOUCH_PX < bottom)
    near = reaches & reaches.T & (owners[:, None] < owners) & ~(crosses[:, None] & crosses)
    firsts, seconds = near.nonzero()
    overlaps, unchecked = 0, len(firsts)
    for first, second in zip(firsts, seconds, strict=True):
        if overlaps > MOST_OVERLAPS or overlaps + unchecked <= MOST_OVERLAPS:
            break
        overlaps += depth(shapes[first][1], shapes[second][1]) > _TOUCH_PX
        unchecked -= 1
    return overlaps > MOST_OVERLAPS
