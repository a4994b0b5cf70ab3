"""Water and sewage on the floors: falling, seeping down, draining away and being mopped."""

from dataclasses import dataclass, field

from game.bruce.sim.beat import BEAT_S, ML_PER_L, ml_in, ml_per_beat
from game.bruce.sim.level.board import Board
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.level.network import Fluid
from game.bruce.sim.level.walkways import Deck
from game.bruce.sim.ruleset import tuning
from game.bruce.sim.snapshot import Fall, Pool

_UPPER_POOL_DEPTH = 0.12


@dataclass
class Ledger:
    """Millilitres. What leaked always equals what is standing plus the other three."""

    leaked: int = 0
    drained: int = 0
    mopped: int = 0
    overflowed: int = 0


@dataclass
class FloorFluid:
    deck: Deck
    water_ml: int = 0
    sewage_ml: int = 0
    puddles: list[int] = field(default_factory=list)
    brown: tuple[float, float] | None = None

    @property
    def ml(self) -> int:
        return self.water_ml + self.sewage_ml

    def take(self, ml: int, *, sewage: bool) -> int:
        taken = min(ml, self.sewage_ml if sewage else self.water_ml)
        if sewage:
            self.sewage_ml -= taken
        else:
            self.water_ml -= taken
        if not self.sewage_ml:
            self.brown = None
        if not self.ml:
            self.puddles.clear()
        return taken


class Pools:
    def __init__(self, board: Board, ledger: Ledger) -> None:
        self._board, self._walkways, self._ledger = board, board.walkways, ledger
        self.floors = [FloorFluid(deck) for deck in board.walkways.decks if deck.solid]
        self.ground = self.floors[-1]
        self.falls: list[Fall] = []
        self._draining = False
        self._catches: dict[Cell, FloorFluid] = {}

    def under(self, at: Cell) -> FloorFluid:
        """The floor on which fluid from this cell lands."""
        if at not in self._catches:
            deck = self._walkways.deck_below(at, solid=True)
            self._catches[at] = next(floor for floor in self.floors if floor.deck is deck)
        return self._catches[at]

    def pour(self, at: Cell, ml: int, *, sewage: bool) -> None:
        floor, column = self.under(at), at[0]
        if column not in floor.puddles:
            floor.puddles.append(column)
        if sewage:
            floor.sewage_ml += ml
            left, right = floor.brown or (column, column + 1)
            floor.brown = min(left, column), max(right, column + 1)
        else:
            floor.water_ml += ml

    def beat(self, pumping: bool) -> None:
        rules = tuning().fluids
        self.falls = []
        for floor in self.floors:
            if floor.brown:
                spread = rules.sewage_tiles_per_s * BEAT_S
                left, right = floor.brown
                floor.brown = max(floor.deck.left, left - spread), min(floor.deck.right + 1, right + spread)
            if floor is not self.ground and floor.ml:
                self._run_down(floor)
        self._drain(pumping)
        for sewage in (False, True):
            if (excess := self.ground.ml - ml_in(rules.full_l)) > 0:
                self._ledger.overflowed += self.ground.take(excess, sewage=sewage)

    def depth(self, floor: FloorFluid) -> float:
        if floor is self.ground:
            return floor.ml / ml_in(tuning().fluids.full_l) * tuning().fluids.full_depth
        return min(1, floor.ml / self._brim_ml(floor.deck)) * _UPPER_POOL_DEPTH

    def shown(self) -> tuple[Pool, ...]:
        return tuple(
            Pool(
                floor.deck,
                floor.water_ml / ML_PER_L,
                floor.sewage_ml / ML_PER_L,
                self.depth(floor),
                tuple(floor.puddles),
                floor.brown,
                draining=self._draining and floor is self.ground,
            )
            for floor in self.floors
        )

    def _brim_ml(self, deck: Deck) -> int:
        return ml_in(tuning().fluids.upper_floor_l) * (deck.right - deck.left + 1)

    def _run_down(self, floor: FloorFluid) -> None:
        """An upper floor drips through where it is wet, and what it cannot hold pours over its nearest edge."""
        deck, wet = floor.deck, floor.puddles[-1]
        if (excess := floor.ml - self._brim_ml(deck)) > 0:
            edges = [column for column in (deck.left - 1, deck.right + 1) if 0 <= column < self._board.width]
            edges += [column for column, row in self._walkways.ladders if self._is_hatch(column, row, deck)]
            self._drop(floor, min(edges, key=lambda column: abs(column - wet), default=wet), excess, pouring=True)
        self._drop(floor, wet, ml_per_beat(tuning().fluids.seep_lps), pouring=False)

    def _is_hatch(self, column: int, row: int, deck: Deck) -> bool:
        return row == deck.row + 1 and deck.left <= column <= deck.right

    def _drop(self, floor: FloorFluid, column: int, ml: int, *, pouring: bool) -> None:
        below = (column, floor.deck.row + 1)
        fluid = Fluid.SEWAGE if floor.sewage_ml else Fluid.COLD
        self.falls.append(Fall(column, floor.deck.row, self.under(below).deck.row, fluid, pouring))
        for sewage in (True, False):
            if taken := floor.take(ml, sewage=sewage):
                self.pour(below, taken, sewage=sewage)
                ml -= taken

    def _drain(self, pumping: bool) -> None:
        rules = tuning().fluids
        rate = rules.drain_lps if self._board.pump is None else rules.pumped_drain_lps if pumping else 0
        # A pool that sewage has touched cannot be drained away.
        ml = 0 if self.ground.sewage_ml else ml_per_beat(rate) * len(self._board.floor_drains)
        drained = self.ground.take(ml, sewage=False)
        self._ledger.drained += drained
        self._draining = drained > 0
