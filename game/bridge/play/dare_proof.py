"""Proves the dare book: each dare can be done, by an unsteady hand too, and calls for a drawing of its own."""

import random
from collections.abc import Iterator, Sequence

from game.bridge.play.drawing import Drawing
from game.bridge.sim.commands import Drive
from game.bridge.sim.crossing import Crossing
from game.bridge.sim.dares.attempt import Attempt
from game.bridge.sim.dares.book import DARES
from game.bridge.sim.dares.dare import GOLD, Dare
from game.bridge.sim.ink import smoothed
from game.bridge.sim.world import Samples
from game.core.parallel import parallel_map

WOBBLE_PX = 3
WOBBLY_TRIES = 10
LEAST_SHARE_MET = 0.8
STRAIGHT_LINES: list[Samples] = [
    ((left, left_y), (right, right_y))
    for left, right in ((350, 1100), (430, 900), (455, 876))
    for left_y, right_y in ((519, 519), (522, 522), (514, 514), (523, 514), (514, 523), (500, 500), (540, 540))
]
_WATCHES_TUMBLE = next(dare for dare in DARES.values() if dare.watches_tumble)


def attempt_with(stroke: Samples, dare: Dare = _WATCHES_TUMBLE) -> Attempt:
    """A dare only measures, so by default this is the ride that any of them would judge."""
    crossing = Crossing(Drawing.for_dare(dare).ruleset, stroke, dare=dare)
    crossing.tick([Drive()])
    while not crossing.finished:
        crossing.tick(())
    return crossing.snapshot().attempt


def wobbled(dare: Dare, stroke: Samples, seed: int) -> Samples:
    """Odd seeds shake every sample of a slow drag. Even ones move the stroke's own points, which changes its shape."""
    luck = random.Random(seed)
    samples = smoothed(stroke, Drawing.for_dare(dare).ruleset) if seed % 2 else stroke
    return tuple((x + luck.uniform(-1, 1) * WOBBLE_PX, y + luck.uniform(-1, 1) * WOBBLE_PX) for x, y in samples)


def share_met(dare: Dare, seeds: Sequence[int]) -> float:
    attempts = (attempt_with(wobbled(dare, dare.gold_stroke, seed), dare) for seed in seeds)
    return sum(dare.judge(attempt).stickers > 0 for attempt in attempts) / len(seeds)


def dare_faults(name: str) -> tuple[str, ...]:
    dare, faults = DARES[name], []
    attempt = attempt_with(dare.gold_stroke)
    golden = [other.name for other in DARES.values() if other.judge(attempt).stickers == GOLD]
    if name not in golden:
        faults.append("its gold stroke does not earn gold")
    faults += [f"its gold stroke earns gold in {other} too" for other in golden if other != name]
    if (share := share_met(dare, range(WOBBLY_TRIES))) < LEAST_SHARE_MET:
        faults.append(f"with a wobble of {WOBBLE_PX} px its gold stroke earns a sticker in only {share:.0%} of tries")
    return tuple(faults)


def met_by_straight_lines() -> list[str]:
    attempts = [attempt_with(line) for line in STRAIGHT_LINES]
    return [name for name, dare in DARES.items() if any(dare.judge(attempt).stickers for attempt in attempts)]


def book_faults() -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each dare's name and faults, in the book's order."""
    too_easy = met_by_straight_lines()
    for name, faults in zip(DARES, parallel_map(dare_faults, list(DARES)), strict=True):
        shared = name in too_easy and len(too_easy) > 1
        yield name, (*faults, *(["it is not the only dare that a straight line meets"] if shared else []))
