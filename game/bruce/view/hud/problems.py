"""What deserves a badge in a snapshot: each problem, with its tool and how bad it is."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from game.bruce.play.queries import is_mopping
from game.bruce.sim.commands import Tool
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.plumber.tools.mop import wet_cells
from game.bruce.sim.snapshot import Snapshot

_FLOOD_WORTH_A_BADGE = 15


class Problem(NamedTuple):
    at: Cell
    tool: Tool
    pips: int
    """None for what has yet to fail."""
    ring: float = 0
    ready: bool = False
    """A leak whose pipe is still. Its badge turns green, for go."""


def problems(snapshot: Snapshot) -> Iterator[tuple[Hashable, Problem]]:
    """Each with a key that stays the same while it lasts."""
    for leak in snapshot.leaks:
        yield (Tool.WRENCH, leak.at), Problem(leak.at, Tool.WRENCH, leak.severity, leak.escalation, not leak.live)
    for clog in snapshot.clogs:
        yield (Tool.PLUNGER, clog.at), Problem(clog.at, Tool.PLUNGER, _pips(clog.swelling, 0.45, 0.75), clog.swelling)
    if (gas := snapshot.gas) and gas.found:
        yield "gas", Problem(gas.found, Tool.WRENCH, _pips(gas.thickness, 0.3, 0.6), ready=not gas.cock.open)
    for at in snapshot.renewable:
        if at not in snapshot.streams:
            yield ("worn", at), Problem(at, Tool.WRENCH, 0, ready=True)
    yield from _messes(snapshot)


def faulty(snapshot: Snapshot) -> list[Cell]:
    return [leak.at for leak in snapshot.leaks] + [clog.at for clog in snapshot.clogs]


def _messes(snapshot: Snapshot) -> Iterator[tuple[Hashable, Problem]]:
    """One a floor, on its worst."""
    walkways, messes = snapshot.board.walkways, {}
    for deck in walkways.decks:
        if slick := sorted(at for at in snapshot.grease if walkways.deck_at[at] is deck):
            messes[deck] = Problem(_clearest(slick, snapshot), Tool.MOP, _pips(len(slick), 3, 6))
    mopping = [walkways.deck_at.get(plumber.cell) for plumber in snapshot.plumbers if is_mopping(plumber.running)]
    for pool in snapshot.pools:
        ground = pool is snapshot.pools[-1]
        worth_it = pool.sewage_l or not snapshot.leaks or (ground and snapshot.flood >= _FLOOD_WORTH_A_BADGE)
        if worth_it and pool.deck not in mopping and (wet := wet_cells(pool)):
            pips = 3 if pool.sewage_l else _pips(snapshot.flood * ground, 25, 55)
            if pool.deck not in messes or messes[pool.deck].pips < pips:
                messes[pool.deck] = Problem(_clearest(wet, snapshot), Tool.MOP, pips)
    yield from (((Tool.MOP, deck), mess) for deck, mess in messes.items())


def _clearest(cells: list[Cell], snapshot: Snapshot) -> Cell:
    """The one near their middle that is furthest from other trouble, so that its badge is not taken for theirs."""
    others, middle = [at[0] for at in (*faulty(snapshot), *snapshot.board.valves)], cells[len(cells) // 2][0]
    return max(cells, key=lambda at: min(2, *(abs(at[0] - other) for other in others), 2) - abs(at[0] - middle) / 20)


def _pips(amount: float, two_from: float, three_from: float) -> int:
    return 1 + (amount >= two_from) + (amount >= three_from)
