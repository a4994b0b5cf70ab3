"""The plumbing grid as tiles that know their joins."""

from dataclasses import dataclass
from enum import StrEnum

from game.bruce.sim.level.grid import Cell, LevelFault, Side, symbols_in
from game.core.words import N_, gettext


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
    FIXTURE = "fixture"
    """Where a pipe ends at a tenant's tap or plughole, inside the board. A riser leads to one upstairs."""


TILE_NAMES = {
    TileKind.STRAIGHT: N_("straight"),
    TileKind.ELBOW: N_("elbow"),
    TileKind.TEE: N_("tee"),
    TileKind.CROSS: N_("cross"),
    TileKind.VALVE: N_("valve"),
    TileKind.PUMP: N_("pump"),
    TileKind.BOILER: N_("boiler"),
    TileKind.TRAP: N_("trap"),
    TileKind.STACK: N_("stack"),
    TileKind.DRAIN: N_("drain"),
    TileKind.GAUGE: N_("gauge"),
    TileKind.RISER: N_("riser"),
    TileKind.MAIN: N_("main"),
    TileKind.FIXTURE: N_("fixture"),
}


@dataclass(frozen=True)
class Tile:
    at: Cell
    kind: TileKind
    sides: tuple[Side, ...]
    """Where pipe leaves it, counting a main's wall, a riser's ceiling and the floor under the stack."""
    iron: bool
    """Cast iron carries waste, and copper carries supply."""
    tenant: int | None = None
    """Whose riser or fixture it is, from 0."""


PIPES = (TileKind.STRAIGHT, TileKind.ELBOW, TileKind.TEE, TileKind.CROSS)

COPPER = "─│┌┐└┘├┤┬┴┼"
IRON = "═║╔╗╚╝╠╣╦╩╬"
_SHAPES = ("LR", "UD", "RD", "LD", "RU", "LU", "RUD", "LUD", "LRD", "LRU", "LRUD")
PIPE_SIDES = {
    symbol: tuple(side for side in Side if side.name[0] in shape)
    for symbol, shape in zip(COPPER + IRON, _SHAPES * 2, strict=True)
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
_OPEN_ENDS = {
    Side.LEFT: N_("this pipe has an open end, facing left"),
    Side.RIGHT: N_("this pipe has an open end, facing right"),
    Side.UP: N_("this pipe has an open end, facing up"),
    Side.DOWN: N_("this pipe has an open end, facing down"),
}


def tile_fault(cause: str, kind: TileKind, at: Cell) -> LevelFault:
    """`cause` is translated already, and has a `{tile}` in it."""
    return LevelFault(_KEY, cause.format(tile=gettext(TILE_NAMES[kind])), at)


def parse_tiles(drawing: str, width: int, height: int) -> dict[Cell, Tile]:
    symbols = symbols_in(_KEY, drawing, "".join((*PIPE_SIDES, *_FITTINGS)), width, height)
    joins = {at: _joins(at, symbols) for at in symbols}
    iron = _metals(symbols, joins)
    tiles = {}
    for at, symbol in symbols.items():
        kind = _FITTINGS.get(symbol) or _pipe_kind(joins[at])
        if kind is TileKind.RISER and at[1] > 0:
            kind = TileKind.FIXTURE
        way_out = _way_out(at, kind, width, height)
        sides = tuple(side for side in Side if side in joins[at] or side is way_out)
        tiles[at] = Tile(at, kind, sides, iron.get(at, False), int(symbol) - 1 if symbol.isdigit() else None)
        _check_fitting(tiles[at])
    return tiles


def offers(symbol: str, at: Cell, side: Side) -> bool:
    """Whether a tile can take a pipe on this side."""
    if symbol in PIPE_SIDES:
        return side in PIPE_SIDES[symbol]
    if symbol.isdigit() and at[1] == 0:
        return side is Side.DOWN
    return _FITTINGS.get(symbol, TileKind.DRAIN) is not TileKind.DRAIN


def _joins(at: Cell, symbols: dict[Cell, str]) -> tuple[Side, ...]:
    def joins(side: Side) -> bool:
        own, other = symbols[at], symbols.get(side.of(at), ".")
        return offers(own, at, side) and offers(other, side.of(at), side.opposite) and not (own + other).isdigit()

    joined = tuple(filter(joins, Side))
    for side in PIPE_SIDES.get(symbols[at], ()):
        if side not in joined:
            raise LevelFault(_KEY, gettext(_OPEN_ENDS[side]), at)
    return joined


def _metals(symbols: dict[Cell, str], joins: dict[Cell, tuple[Side, ...]]) -> dict[Cell, bool]:
    """Whether each tile is iron. Valves, gauges and risers take the metal of what they join."""
    iron = {at: symbol in IRON + "PTSD" for at, symbol in symbols.items() if symbol not in "VG1234"}
    known = list(iron)
    for at in known:
        for side in joins[at]:
            if side.of(at) not in iron:
                iron[side.of(at)] = iron[at]
                known.append(side.of(at))
            elif iron[side.of(at)] != iron[at]:
                raise LevelFault(_KEY, gettext("copper meets iron here; supply and waste must not join"), at)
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
            raise LevelFault(_KEY, gettext("the main must come through a side wall, in the first or last column"), at)
        return Side.LEFT if column == 0 else Side.RIGHT
    if kind is TileKind.RISER:
        return Side.UP
    if kind in (TileKind.DRAIN, TileKind.PUMP) and row != height - 1:
        raise tile_fault(gettext("a {tile} must be in the bottom row"), kind, at)
    return Side.DOWN if kind is TileKind.STACK and row == height - 1 else None


def _check_fitting(tile: Tile) -> None:
    if tile.kind in (TileKind.VALVE, TileKind.GAUGE):
        if len(tile.sides) != 2 or _pipe_kind(tile.sides) is not TileKind.STRAIGHT:
            cause = gettext("a {tile} must sit in a straight run, joined on two opposite sides")
            raise tile_fault(cause, tile.kind, tile.at)
    elif tile.kind is TileKind.FIXTURE:
        if len(tile.sides) != 1:
            cause = gettext("below the top row a number is a fixture, and needs exactly one pipe")
            raise LevelFault(_KEY, cause, tile.at)
    elif tile.kind not in (TileKind.DRAIN, TileKind.PUMP) and len(tile.sides) < 2:
        raise tile_fault(gettext("this {tile} needs a pipe in and a pipe out"), tile.kind, tile.at)
