"""Proves that a level is fair: whatever fails, Bruce can still it, get to it and mend it."""

from collections.abc import Iterator

from game.bruce.sim.level.board import Board
from game.bruce.sim.level.file import Cause
from game.bruce.sim.level.grid import Cell, LevelFault
from game.bruce.sim.level.network import LARGEST_CUT
from game.bruce.sim.plumbing.schedule import DEALT_CAUSES, places_for

_NEEDS = {
    Cause.RUST: "a pipe with a joint",
    Cause.CLOG: "an iron pipe with a joint",
    Cause.BODGE: "tape, marked T",
    Cause.TRAP: "a grease trap",
    Cause.SEWAGE: "a cleanout: a tile of the stack that is marked J",
}


def faults_in(board: Board) -> list[LevelFault]:
    """Steam is judged last, because a valve that is out of reach would be reported again as a trap."""
    faults = [*_out_of_reach(board), *_never_still(board), *_undealable(board), *_homeless(board), *_unsafe_gas(board)]
    return faults or list(_steam_traps(board))


def _out_of_reach(board: Board) -> Iterator[LevelFault]:
    walkways = board.walkways
    region = set(walkways.region(board.start))
    machines = (at for at in (board.boiler, board.pump) if at)
    for at in sorted({*board.joints, *board.opening_clogs, *board.traps, *board.valves, *machines}, key=_reading_order):
        if region.isdisjoint(walkways.spots(at)):
            cause = (
                f"Bruce cannot reach this {board.tiles[at].kind}; he needs a way to stand beside it or one row below"
            )
            yield LevelFault("plumbing", cause, at)
    for deck in walkways.decks:
        if (deck.left, deck.row) not in region:
            yield LevelFault(
                "floors", "Bruce cannot get here to mop; it needs a ladder or stairs", (deck.left, deck.row)
            )


def _never_still(board: Board) -> Iterator[LevelFault]:
    for at in board.joints:
        if not board.network.smallest_cuts[at]:
            cause = f"this {board.tiles[at].kind} can leak, but no {LARGEST_CUT} valves or fewer still it"
            yield LevelFault("plumbing", cause, at)


def _undealable(board: Board) -> Iterator[LevelFault]:
    ramp = board.level.director
    asked = [(f"director.{cause}", cause) for cause in DEALT_CAUSES if getattr(ramp, cause)]
    asked += [(f"director.cues[{index}]", cue.cause) for index, cue in enumerate(ramp.cues)]
    for key, cause in asked:
        if cause not in DEALT_CAUSES:
            yield LevelFault(key, f"the director deals only {', '.join(DEALT_CAUSES)}")
        elif not places_for(board, cause):
            yield LevelFault(key, f"{cause} needs {_NEEDS[cause]}")


def _homeless(board: Board) -> Iterator[LevelFault]:
    for tenant, home in enumerate(board.homes):
        if home and board.rooms and not board.room_at(home):
            yield LevelFault("rooms", f"tenant {tenant + 1} stands here, under their fixture, and needs a room", home)


def _unsafe_gas(board: Board) -> Iterator[LevelFault]:
    """A line that is laid for the level is within reach already."""
    line, region = board.gas_line if board.level.gas.strip() else None, set(board.walkways.region(board.start))
    for at in (line.cock, *line.joints) if line else ():
        if region.isdisjoint(board.walkways.spots(at)):
            yield LevelFault("gas", "Bruce cannot reach this; he needs a way to stand beside it or one row below", at)


def _steam_traps(board: Board) -> Iterator[LevelFault]:
    """Takes the worst case, with every hot joint steaming at once, from each place where he can stand."""
    hot = board.can_steam.intersection(board.joints)
    judged: set[Cell] = set()
    for start in sorted(board.walkways.region(board.start), key=_reading_order) if hot else ():
        if start in judged:
            continue
        if start not in hot:
            judged.update(board.walkways.region(start, hot))
        if not _can_clear(board, start, hot):
            yield LevelFault("floors", "steam can shut Bruce in here, away from its valves and the boiler", start)


def _can_clear(board: Board, start: Cell, steam: frozenset[Cell]) -> bool:
    while steam:
        region = set(board.walkways.region(start, steam)) - steam
        if board.boiler and not region.isdisjoint(board.walkways.spots(board.boiler)):
            return True
        shut = frozenset(valve for valve in board.valves if not region.isdisjoint(board.walkways.spots(valve)))
        left = steam.intersection(board.network.supply(shut).live)
        if left == steam:
            return False
        steam = left
    return True


def _reading_order(at: Cell) -> tuple[int, int]:
    return at[1], at[0]
