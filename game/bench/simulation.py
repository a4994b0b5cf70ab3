"""What a simulated second costs, with the snapshot that a view takes each tick, beside bare pymunk."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from game import catalog
from game.bench.figure import Figure
from game.bench.piles import pile
from game.bruce.play.campaign import campaign, replay_path, shipped_board
from game.core.clock import TICK_S, ticks_in
from game.core.round import Round
from game.doomberg.play import rules as doomberg
from game.doomberg.sim import assembly, npc
from game.doomberg.sim.physics import load_physics
from game.doomberg.sim.world import STEPS_PER_TICK, World

_PILE_S = 5.0
_RUNS = 5

Ticker = Callable[[], object]


def measure(case: str, quick: bool) -> Iterator[Figure]:
    runs, pile_ticks = (1, ticks_in(0.5)) if quick else (_RUNS, ticks_in(_PILE_S))
    ours, bare = {}, {}
    for count in (30, 100, 300):
        # Turn and turn about, so that a busy moment on the machine slows both.
        pairs = [(_cost(_machine(count), pile_ticks), _cost(_bare(count), pile_ticks)) for _ in range(runs)]
        ours[count], bare[count] = map(min, zip(*pairs, strict=True))
    yield Figure("simulation/doomberg/100-parts", ours[100], "ms/s", 1.6, bare[100], "bare pymunk")
    growth, bare_growth = ours[300] / ours[30], bare[300] / bare[30]
    yield Figure("simulation/doomberg/300-over-30", growth, "times", 1.5, bare_growth, "bare pymunk's growth")

    largest = max(campaign().shifts, key=lambda name: len(shipped_board(name).tiles))
    shift = partial(catalog.open_round, replay_path(largest))
    whole = shift()
    whole.run()
    bruce = min(_cost(shift().tick, whole.ticks // (10 if quick else 1)) for _ in range(runs))
    yield Figure("simulation/bruce/largest-board", bruce, "ms/s", 1, ours[100], "the 100-part pile")


def _cost(tick: Ticker, ticks: int) -> float:
    """Milliseconds of processor time a simulated second."""
    started = time.process_time()
    for _ in range(ticks):
        tick()
    return 1000 * (time.process_time() - started) / (ticks * TICK_S)


def _machine(count: int) -> Ticker:
    played: Round[Any, Any, Any] = Round(doomberg.RULES, doomberg.setup_of(pile(count)))
    return played.tick


def _bare(count: int) -> Ticker:
    """The same bodies in the same space, with none of our rules."""
    world, contraption = World(load_physics()), pile(count)
    assembly.add_arena(world)
    for index, part in enumerate(contraption.parts):
        assembly.add_part(world, index, part)
    npc.stand(world, contraption.npc)

    def tick() -> None:
        for _ in range(STEPS_PER_TICK):
            world.space.step(TICK_S / STEPS_PER_TICK)

    return tick
