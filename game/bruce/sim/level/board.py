"""A level made ready to play: everything about it that never changes during a shift."""

import functools
from enum import IntEnum

from game.bruce.sim.level.file import Level
from game.bruce.sim.level.gas_line import GasLine, drawn_gas_line, laid_gas_line
from game.bruce.sim.level.grid import Cell, LevelFault, rows_of, symbols_in
from game.bruce.sim.level.network import ALL_OPEN, Network, Shut
from game.bruce.sim.level.rooms import Room, rooms_in
from game.bruce.sim.level.tiles import PIPES, TILE_NAMES, TileKind, parse_tiles
from game.bruce.sim.level.walkways import Steam, Walkways
from game.bruce.sim.ruleset import Ruleset
from game.core.paths import cached_data
from game.core.words import gettext

WIDEST, TALLEST = 22, 12
MOST_VALVES = 16
_LOWEST_ROOM, _ROOM_HEIGHT_PER_WIDTH = 6.5, 0.59
"""The room that is drawn round a low board is taller than the board."""


class Severity(IntEnum):
    """Also the number of pips."""

    DRIP = 1
    SPRAY = 2
    BURST = 3


class Board:
    """Read-only. A level that cannot be built raises LevelFault; `play.proof` finds what makes one unfair."""

    def __init__(self, level: Level, rules: Ruleset) -> None:
        self.level, self.rules = level, rules
        rows = rows_of(level.plumbing)
        self.width, self.height = max(map(len, rows), default=0), len(rows)
        if not (2 <= self.width <= WIDEST and 2 <= self.height <= TALLEST):
            cause = gettext("is {size}, but must be from 2×2 to {largest} tiles")
            size, largest = f"{self.width}×{self.height}", f"{WIDEST}×{TALLEST}"
            raise LevelFault("plumbing", cause.format(size=size, largest=largest))
        self.room_height = max(self.height, self.width * _ROOM_HEIGHT_PER_WIDTH, _LOWEST_ROOM)
        """In tiles."""
        self.tiles = parse_tiles(level.plumbing, self.width, self.height)
        self.walkways = Walkways(level.floors, self.width, self.height, rules.bruce)
        self.rooms = rooms_in(level.rooms, self.width, self.height)
        self.network = Network(self.tiles, level.tenants)

        self.valves = self._at_most(MOST_VALVES, TileKind.VALVE)
        self.boiler = next(iter(self._at_most(1, TileKind.BOILER)), None)
        self.pump = next(iter(self._at_most(1, TileKind.PUMP)), None)
        self.traps, self.floor_drains = self.network.of_kind(TileKind.TRAP), self.network.of_kind(TileKind.DRAIN)
        self.risers = tuple(
            tuple(at for at in self.network.risers if self.tiles[at].tenant == tenant)
            for tenant in range(len(level.tenants))
        )
        """Each tenant's risers, supply and waste, from left to right."""
        self.homes = tuple(map(self._home_of, self.risers))
        """The cell in which each tenant stands, under their first fixture. None for one who lives upstairs."""
        self.carries = {at: stream.fluid for at, stream in self.network.streams(ALL_OPEN, True, False).items()}
        """What each tile carries while all is well."""
        self.can_steam = self._beyond(self.boiler) if self.boiler else frozenset()
        """Where hot water can get to. If a loop bypasses the boiler, that is more than carries it while all is well."""

        self._marks = symbols_in("marks", level.marks, "123CRTJWK@", self.width, self.height)
        self._check_marks()
        self.start = next(iter(self._marked("@")), (self.width // 2, self.height - 1))
        self.opening_leaks = {at: Severity(int(self._marks[at])) for at in self._marked("123")}
        self.opening_clogs, self.stuck_valves = self._marked("C"), self._marked("K")
        self.rusty, self.bodges = self._marked("R"), self._marked("T")
        self.joints = tuple(at for at in self.tiles if self._has_joint(at))
        """The tiles that can leak."""
        self.cleanouts = tuple(at for at in self.joints if self.tiles[at].kind is TileKind.STACK)
        """The joints of the soil stack."""
        self.cloggable = tuple(at for at in self.joints if self.tiles[at].iron and at not in self.cleanouts)
        self.openings = (*self.traps, *self.cleanouts, *self.network.stack_feet)
        """Where the jetter's hose goes in."""
        self._drawn_gas = drawn_gas_line(level.gas, self.tiles, self.walkways, self.width, self.height)

    @functools.cached_property
    def gas_line(self) -> GasLine | None:
        """None on a board that is too crowded for one."""
        return self._drawn_gas or laid_gas_line(self.tiles, self.walkways, self.start, self.width, self.height)

    def kindest_cut(self, leak: Cell, shut: Shut, steam: Steam, start: Cell) -> tuple[Cell, ...]:
        """The valves that still a leak and starve the fewest, among those that steam does not bar from `start`."""
        ticks_to = self.walkways.ticks_to
        cuts = self.network.cuts(leak, shut)
        return next((cut for cut in cuts if all(start in ticks_to(valve, steam) for valve in cut)), ())

    def room_at(self, at: Cell) -> Room | None:
        return next((room for room in self.rooms if room.holds(at)), None)

    def _home_of(self, risers: tuple[Cell, ...]) -> Cell | None:
        fixtures = sorted((self.tiles[at].iron, at) for at in risers if self.tiles[at].kind is TileKind.FIXTURE)
        return next(((at[0], self.walkways.deck_below(at, solid=False).row) for _, at in fixtures), None)

    def _at_most(self, most: int, kind: TileKind) -> tuple[Cell, ...]:
        found = self.network.of_kind(kind)
        if len(found) > most:
            cause = gettext("one {tile} too many; a level may have {most}")
            raise LevelFault("plumbing", cause.format(tile=gettext(TILE_NAMES[kind]), most=most), found[most])
        return found

    def _beyond(self, boiler: Cell) -> frozenset[Cell]:
        outlets = self.network.streams(ALL_OPEN, True, False)[boiler].leaves
        return frozenset(self.network.spread(tuple(side.of(boiler) for side in outlets), frozenset({boiler})))

    def _marked(self, symbols: str) -> tuple[Cell, ...]:
        return tuple(at for at, symbol in self._marks.items() if symbol in symbols)

    def _check_marks(self) -> None:
        for at, symbol in self._marks.items():
            kind = self.tiles[at].kind if at in self.tiles else None
            if symbol == "@":
                fits, cause = at in self.walkways.steps, gettext("{mark} must be on a floor, a catwalk or a ladder")
            elif symbol == "K":
                fits, cause = kind is TileKind.VALVE, gettext("{mark} must be on a valve")
            elif symbol == "C":
                fits, cause = kind in (*PIPES, TileKind.TRAP), gettext("{mark} must be on a pipe or a grease trap")
            else:
                fits = kind in (*PIPES, TileKind.STACK) and at in self.carries
                cause = gettext("{mark} must be on a pipe or stack that carries water")
            if not fits:
                raise LevelFault("marks", cause.format(mark=symbol), at)

    def _has_joint(self, at: Cell) -> bool:
        """Bends and branches have one unless welded. A straight length has one only where it is fair to."""
        kind = self.tiles[at].kind
        if self._marks.get(at, "@") in "123RTJ":
            return True
        if kind not in PIPES or at not in self.carries or self._marks.get(at) == "W":
            return False
        if kind is not TileKind.STRAIGHT:
            return True
        steams_up_a_walkway = at in self.can_steam and at in self.walkways.steps
        return bool(self.walkways.spots(at) and self.network.smallest_cuts[at]) and not steams_up_a_walkway


@cached_data
def board_of(level: Level, rules: Ruleset) -> Board:
    return Board(level, rules)
