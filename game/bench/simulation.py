"""What a simulated second costs, with the snapshot that a view takes each tick, beside bare pymunk."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import pymunk

from game import catalog
from game.bench.figure import Figure
from game.bench.piles import WITH_SPRINGS, pile, roped_pile
from game.bruce.play.campaign import campaign, replay_path, shipped_board
from game.core.clock import TICK_S, ticks_in
from game.core.round import Round
from game.core.rulesets import FIRST_RULES
from game.doomberg.play import rules as doomberg
from game.doomberg.sim.design import Contraption
from game.doomberg.sim.machine import Machine
from game.doomberg.sim.world import STEPS_PER_TICK

PILE_S = 5.0
RUNS = 5

Ticker = Callable[[], object]


def measure(case: str, quick: bool) -> Iterator[Figure]:
    runs, pile_ticks = (1, ticks_in(0.5)) if quick else (RUNS, ticks_in(PILE_S))

    def ours_and_bare(heap: Contraption) -> tuple[float, float]:
        # Turn and turn about, so that a busy moment on the machine slows both.
        pairs = [(cost(machine(heap), pile_ticks), cost(_bare(heap), pile_ticks)) for _ in range(runs)]
        return min(ours for ours, _ in pairs), min(bare for _, bare in pairs)

    ours, bare = {}, {}
    for count in (30, 100, 300):
        ours[count], bare[count] = ours_and_bare(pile(count))
    yield Figure("simulation/doomberg/100-parts", ours[100], "ms/s", 1.5, bare[100], "bare pymunk")
    lively, bare_lively = ours_and_bare(pile(100, WITH_SPRINGS))
    yield Figure("simulation/doomberg/with-springs", lively, "ms/s", None, bare_lively, "bare pymunk")
    classic, bare_classic = ours_and_bare(pile(100, rules=FIRST_RULES))
    yield Figure("simulation/doomberg/classic", classic, "ms/s", 1.5, bare_classic, "bare pymunk")
    roped = min(cost(machine(roped_pile(100, 10)), pile_ticks) for _ in range(runs))
    yield Figure("simulation/doomberg/ten-ropes", roped, "ms/s", 4, ours[100], "the 100-part pile")
    growth, bare_growth = ours[300] / ours[30], bare[300] / bare[30]
    yield Figure("simulation/doomberg/300-over-30", growth, "times", 1.5, bare_growth, "bare pymunk's growth")

    largest = max(campaign().shifts, key=lambda name: len(shipped_board(name).tiles))
    shift = partial(catalog.open_round, replay_path(largest))
    whole = shift()
    whole.run()
    bruce = min(cost(shift().tick, whole.ticks // (10 if quick else 1)) for _ in range(runs))
    yield Figure("simulation/bruce/largest-board", bruce, "ms/s", 1, ours[100], "the 100-part pile")


def cost(tick: Ticker, ticks: int) -> float:
    """Milliseconds of processor time a simulated second."""
    started = time.process_time()
    for _ in range(ticks):
        tick()
    return 1000 * (time.process_time() - started) / (ticks * TICK_S)


def machine(heap: Contraption) -> Ticker:
    played: Round[Any, Any, Any] = Round(doomberg.RULES, doomberg.setup_of(heap))
    return played.tick


def bare_space(heap: Contraption) -> pymunk.Space:
    """The same bodies in the same space, with none of our rules."""
    return Machine(heap).world.space


def _bare(heap: Contraption) -> Ticker:
    space = bare_space(heap)

    def tick() -> None:
        for _ in range(STEPS_PER_TICK):
            space.step(TICK_S / STEPS_PER_TICK)

    return tick
