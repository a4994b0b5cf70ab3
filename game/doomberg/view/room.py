"""Finds a place on the stage for something that must not hide what is there: buttons, words, letters and cards."""

from collections.abc import Sequence

import numpy as np

from game.stage.geometry import Point, Rect

IN_VIEW = Rect(24, 46, 1176, 578)
"""What the curtains leave of the world."""
_STEP_PX = 10
_PX_A_HIDDEN_PX2 = 1.0
"""How much further off it is worth going, so as to hide one square pixel less."""
_SACRED = 1000.0


def find_room(
    size: Point,
    near: Point,
    clear_of: Sequence[Rect],
    *,
    never_over: Sequence[Rect] = (),
    within: Rect = IN_VIEW,
    reach_px: float = 2000,
) -> Rect:
    """The nearest place that hides nothing, or else the one that hides least, and `never_over` least of all."""
    half = np.array(size) / 2
    low, high = np.array(within[:2]) + half, np.array(within[2:]) - half
    middle = np.clip(near, low, high)
    low, high = np.maximum(low, middle - reach_px), np.minimum(high, middle + reach_px)
    xs, ys = (
        np.clip(np.arange(at - np.ceil((at - least) / _STEP_PX) * _STEP_PX, most + _STEP_PX, _STEP_PX), least, most)
        for at, least, most in zip(middle, low, high, strict=True)
    )
    cost = np.hypot(xs[:, None] - near[0], ys[None, :] - near[1])
    for areas, weight in ((clear_of, _PX_A_HIDDEN_PX2), (never_over, _SACRED)):
        if areas:
            boxes = np.array(areas)
            across, down = (
                np.clip(np.minimum(at[:, None] + reach, far) - np.maximum(at[:, None] - reach, close), 0, None)
                for at, reach, close, far in ((xs, half[0], *boxes.T[::2]), (ys, half[1], *boxes.T[1::2]))
            )
            cost += weight * np.einsum("xb,yb->xy", across, down)
    column, row = np.unravel_index(cost.argmin(), cost.shape)
    return Rect.around(float(xs[column]), float(ys[row]), *size)


def overlap(first: Rect, second: Rect) -> bool:
    return (
        first.left < second.right
        and second.left < first.right
        and first.top < second.bottom
        and second.top < first.bottom
    )
