"""The plumbing grid as tiles that know their joins."""

from dataclasses import dataclass
from enum import StrEnum

from game.bruce.sim.level.grid import Cell, LevelFault, Side, symbols_in


class TileKind(StrEnum):
    STRAIGHT = "straight"
    ELBOW = "elbow"
    TEE = "tee"
    CROSS = "cross"
    VALVE = "valve"
    PUMP = "pump"
    BOILER = "boiler"
    TRAP = "trap"
    STACK = "stack"
    DRAIN = "drain"
    GAUGE = "gauge"
    RISER = "riser"
    MAIN = "main"


@dataclass(frozen=True)
class Tile:
    at: Cell
    kind: TileKind
    sides: tuple[Side, ...]
    """Where pipe leaves it, counting a main's wall, a riser's ceiling and the floor under the stack."""
    iron: bool
    """Cast iron carries waste, and copper carries supply."""
    tenant: int | None = None
    """Whose riser it is, from 0."""


PIPES = (TileKind.STRAIGHT, TileKind.ELBOW, TileKind.TEE, TileKind.CROSS)

_COPPER = "─│┌┐└┘├┤┬┴┼"
_IRON = "═║╔╗╚╝╠╣╦╩╬"
_SHAPES = ("LR", "UD", "RD", "LD", "RU", "LU", "RUD", "LUD", "LRD", "LRU", "LRUD")
_SIDES = {
    symbol: tuple(side for side in Side if side.name[0] in shape)
    for symbol, shape in zip(_COPPER + _IRON, _SHAPES * 2, strict=True)
}
_FITTINGS = {
    "M": TileKind.MAIN,
    "V": TileKind.VALVE,
    "G": TileKind.GAUGE,
    "B": TileKind.BOILER,
    "P": TileKind.PUMP,
    "T": TileKind.TRAP,
    "S": TileKind.STACK,
    "D": TileKind.DRAIN,
    **dict.fromkeys("1234", TileKind.RISER),
}
_KEY = "plumbing"


def parse_tiles(drawing: str, width: int, height: int) -> dict[Cell, Tile]:
    symbols = symbols_in(_KEY, drawing, "".join((*_SIDES, *_FITTINGS)), width, height)
    joins = {at: _joins(at, symbols) for at in symbols}
    iron = _metals(symbols, joins)
    tiles = {}
    for at, symbol in symbols.items():
        kind = _FITTINGS.get(symbol) or _pipe_kind(joins[at])
        way_out = _way_out(at, kind, width, height)
        sides = tuple(side for side in Side if side in joins[at] or side is way_out)
        tiles[at] = Tile(at, kind, sides, iron.get(at, False), int(symbol) - 1 if kind is TileKind.RISER else None)
        _check_fitting(tiles[at])
    return tiles


def _offers(symbol: str, side: Side) -> bool:
    """Whether a tile can take a pipe on this side."""
    if symbol in _SIDES:
        return side in _SIDES[symbol]
    return side is Side.DOWN if _FITTINGS[symbol] is TileKind.RISER else _FITTINGS[symbol] is not TileKind.DRAIN


def _joins(at: Cell, symbols: dict[Cell, str]) -> tuple[Side, ...]:
    joined = tuple(
        side
        for side in Side
        if _offers(symbols[at], side) and side.of(at) in symbols and _offers(symbols[side.of(at)], side.opposite)
    )
    for side in _SIDES.get(symbols[at], ()):
        if side not in joined:
            raise LevelFault(_KEY, f"this pipe has an open end, facing {side.name.lower()}", at)
    return joined


def _metals(symbols: dict[Cell, str], joins: dict[Cell, tuple[Side, ...]]) -> dict[Cell, bool]:
    """Whether each tile is iron. Valves, gauges and risers take the metal of what they join."""
    iron = {at: symbol in _IRON + "PTSD" for at, symbol in symbols.items() if symbol not in "VG1234"}
    known = list(iron)
    for at in known:
        for side in joins[at]:
            if side.of(at) not in iron:
                iron[side.of(at)] = iron[at]
                known.append(side.of(at))
            elif iron[side.of(at)] != iron[at]:
                raise LevelFault(_KEY, "copper meets iron here; supply and waste must not join", at)
    return iron


def _pipe_kind(sides: tuple[Side, ...]) -> TileKind:
    if len(sides) == 2:
        return TileKind.STRAIGHT if sides[0] is sides[1].opposite else TileKind.ELBOW
    return TileKind.TEE if len(sides) == 3 else TileKind.CROSS


def _way_out(at: Cell, kind: TileKind, width: int, height: int) -> Side | None:
    """The side on which a tile leaves the board, once it is known to stand where it may."""
    column, row = at
    if kind is TileKind.MAIN:
        if column not in (0, width - 1):
            raise LevelFault(_KEY, "the main must come through a side wall, in the first or last column", at)
        return Side.LEFT if column == 0 else Side.RIGHT
    if kind is TileKind.RISER:
        if row != 0:
            raise LevelFault(_KEY, "a riser must be in the top row", at)
        return Side.UP
    if kind in (TileKind.DRAIN, TileKind.PUMP) and row != height - 1:
        raise LevelFault(_KEY, f"a {kind} must be in the bottom row", at)
    return Side.DOWN if kind is TileKind.STACK and row == height - 1 else None


def _check_fitting(tile: Tile) -> None:
    if tile.kind in (TileKind.VALVE, TileKind.GAUGE):
        if len(tile.sides) != 2 or _pipe_kind(tile.sides) is not TileKind.STRAIGHT:
            raise LevelFault(_KEY, f"a {tile.kind} must sit in a straight run, joined on two opposite sides", tile.at)
    elif tile.kind not in (TileKind.DRAIN, TileKind.PUMP) and len(tile.sides) < 2:
        raise LevelFault(_KEY, f"this {tile.kind} needs a pipe in and a pipe out", tile.at)
