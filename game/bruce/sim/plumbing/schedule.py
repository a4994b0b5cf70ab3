"""When and where trouble is due. It depends on the level and the seed alone."""

import heapq
import itertools
import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from game.bruce.sim.level.board import Board
from game.bruce.sim.level.file import Cause
from game.bruce.sim.level.grid import Cell
from game.core.clock import ticks_in

DEALT_CAUSES = (Cause.RUST, Cause.CLOG, Cause.BODGE, Cause.TRAP, Cause.SEWAGE)
_GAP_JITTER = 0.2
_SHORTEST_GAP_S = 1.0

T = TypeVar("T")


@dataclass(frozen=True)
class Deal:
    tick: int
    cause: Cause
    at: Cell | None
    """None on a board with nowhere for it."""


def shift_seconds(board: Board, little: bool) -> float:
    capped = little and not board.level.endless
    return min(board.level.seconds, board.rules.little.longest_s) if capped else board.level.seconds


def places_for(board: Board, cause: Cause) -> tuple[Cell, ...]:
    match cause:
        case Cause.CLOG:
            return board.cloggable
        case Cause.BODGE:
            return board.bodges
        case Cause.TRAP:
            return board.traps
        case Cause.SEWAGE:
            return board.cleanouts
    return tuple(at for at in board.joints if at not in board.cleanouts and at not in board.bodges)


def schedule(board: Board, seed: int, little: bool) -> Iterator[Deal]:
    """In order of time, and without end: the shift stops dealing when its time is nearly up."""
    chance = random.Random(seed)
    return _placed(board, heapq.merge(_cues(board, little), _ramp(board, little, chance)), chance)


def extra_schedule(board: Board, seed: int, little: bool) -> Iterator[Deal]:
    """What is dealt on top while there are two plumbers. It leaves the tape to the level's own cues."""
    chance, rate = random.Random(f"two {seed}"), board.rules.crew.extra_deals
    due = _ramp(board, little, chance, rate) if rate else iter(())
    return _placed(board, ((seconds, Cause.RUST if cause is Cause.BODGE else cause) for seconds, cause in due), chance)


def lull_schedule(board: Board, seed: int) -> Iterator[Deal]:
    """The drips that fill lulls. They have places, but no times."""
    return _placed(board, itertools.repeat((0, Cause.RUST)), random.Random(f"lull {seed}"))


def _placed(board: Board, due: Iterable[tuple[float, Cause]], chance: random.Random) -> Iterator[Deal]:
    rounds = {cause: _places_in_turn(board, cause, chance) for cause in DEALT_CAUSES}
    for seconds, cause in due:
        # Tape lets go only once, so a level that has run out of it gets rust instead.
        at = next(rounds.get(cause, iter(())), None)
        if at is None:
            cause, at = Cause.RUST, next(rounds[Cause.RUST], None)
        yield Deal(ticks_in(seconds), cause, at)


def _places_in_turn(board: Board, cause: Cause, chance: random.Random) -> Iterator[Cell]:
    """Each place has its turn before any has a second, and the visibly rusty ones go first."""
    places = shuffled(places_for(board, cause), chance)
    if cause is Cause.RUST:
        places.sort(key=lambda at: at not in board.rusty)
    return iter(places) if cause is Cause.BODGE else itertools.cycle(places)


def shuffled(items: Iterable[T], chance: random.Random) -> list[T]:
    # Only `random()` is promised to give the same numbers in every version of Python.
    return sorted(items, key=lambda _: chance.random())


def _cues(board: Board, little: bool) -> Iterator[tuple[float, Cause]]:
    earliest = board.rules.shift.calm_start_s
    for cue in sorted(board.level.director.cues, key=lambda cue: cue.at):
        seconds = max(cue.at * shift_seconds(board, little), board.rules.shift.calm_start_s)
        if seconds >= earliest:
            yield seconds, cue.cause
            earliest = seconds + (board.rules.little.cue_gap_s if little else 0)


def _ramp(board: Board, little: bool, chance: random.Random, rate_times: float = 1) -> Iterator[tuple[float, Cause]]:
    """The rate rises slowly, then fast. Causes are drawn from a bag, so every seed gets the level's mix."""
    ramp = board.level.director
    bag = [cause for cause in DEALT_CAUSES for _ in range(getattr(ramp, cause))]
    slowed = (board.rules.little.gap_times if little else 1) / rate_times
    first, last = 1 / ramp.first_gap_s, 1 / ramp.last_gap_s
    seconds = 0.0
    while bag:
        for cause in shuffled(bag, chance):
            gone = seconds / shift_seconds(board, little)
            rate = max(first + (last - first) * gone * gone, min(first, last))
            jitter = 1 + _GAP_JITTER * (2 * chance.random() - 1)
            seconds = max(seconds + max(slowed * jitter / rate, _SHORTEST_GAP_S), board.rules.shift.calm_start_s)
            yield seconds, cause
