"""A level made ready to play: everything about it that never changes during a shift."""

from enum import IntEnum

from game.bruce.sim.level.file import Level
from game.bruce.sim.level.grid import Cell, LevelFault, rows_of, symbols_in
from game.bruce.sim.level.network import ALL_OPEN, Network
from game.bruce.sim.level.tiles import PIPES, TileKind, parse_tiles
from game.bruce.sim.level.walkways import Walkways
from game.core.paths import cached_data

WIDEST, TALLEST = 22, 12
MOST_VALVES = 16


class Severity(IntEnum):
    """Also the number of pips."""

    DRIP = 1
    SPRAY = 2
    BURST = 3


class Board:
    """Read-only. A level that cannot be built raises LevelFault; `play.proof` finds what makes one unfair."""

    def __init__(self, level: Level) -> None:
        self.level = level
        rows = rows_of(level.plumbing)
        self.width, self.height = max(map(len, rows), default=0), len(rows)
        if not (2 <= self.width <= WIDEST and 2 <= self.height <= TALLEST):
            size = f"{self.width}×{self.height}"
            raise LevelFault("plumbing", f"is {size}, but must be from 2×2 to {WIDEST}×{TALLEST} tiles")
        self.tiles = parse_tiles(level.plumbing, self.width, self.height)
        self.walkways = Walkways(level.floors, self.width, self.height)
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

    def _at_most(self, most: int, kind: TileKind) -> tuple[Cell, ...]:
        found = self.network.of_kind(kind)
        if len(found) > most:
            raise LevelFault("plumbing", f"one {kind} too many; a level may have {most}", found[most])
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
                fits, need = at in self.walkways.steps, "a floor, a catwalk or a ladder"
            elif symbol == "K":
                fits, need = kind is TileKind.VALVE, "a valve"
            elif symbol == "C":
                fits, need = kind in (*PIPES, TileKind.TRAP), "a pipe or a grease trap"
            else:
                fits, need = (
                    kind in (*PIPES, TileKind.STACK) and at in self.carries,
                    "a pipe or stack that carries water",
                )
            if not fits:
                raise LevelFault("marks", f"{symbol} must be on {need}", at)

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
def board_of(level: Level) -> Board:
    return Board(level)
