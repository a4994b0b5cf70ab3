"""What stands on the floors: falling, seeping down, draining away and being mopped."""

from dataclasses import dataclass, field

from game.bruce.sim.beat import BEAT_S, ML_PER_L, ml_in, ml_per_beat
from game.bruce.sim.fluids.kinds import LOOSE, Fluid, foulness
from game.bruce.sim.level.board import Board
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.level.walkways import Deck
from game.bruce.sim.snapshot import Fall, Pool

_UPPER_POOL_DEPTH = 0.12


@dataclass
class Ledger:
    """Millilitres. What leaked or was jetted in always equals what is standing plus the other three."""

    leaked: int = 0
    drained: int = 0
    mopped: int = 0
    overflowed: int = 0


@dataclass
class FloorFluid:
    deck: Deck
    ml: int = 0
    ml_of: dict[Fluid, int] = field(default_factory=dict)
    """Only the fluids that it has any of."""
    puddles: list[int] = field(default_factory=list)
    brown: tuple[float, float] | None = None

    @property
    def foulest(self) -> Fluid:
        return max(self.ml_of, key=foulness, default=Fluid.COLD)

    def add(self, ml: int, fluid: Fluid, column: int) -> None:
        if column not in self.puddles:
            self.puddles.append(column)
        if ml:
            self.ml += ml
            self.ml_of[fluid] = self.ml_of.get(fluid, 0) + ml
        if fluid.behaviour.reeks:
            left, right = self.brown or (column, column + 1)
            self.brown = min(left, column), max(right, column + 1)

    def take(self, ml: int, fluid: Fluid) -> int:
        taken = min(ml, self.ml_of.get(fluid, 0))
        if taken:
            self.ml -= taken
            self.ml_of[fluid] -= taken
            if not self.ml_of[fluid]:
                del self.ml_of[fluid]
        if self.brown and not any(other.behaviour.reeks for other in self.ml_of):
            self.brown = None
        if not self.ml:
            self.puddles.clear()
        return taken

    def take_cleanest(self, ml: int) -> int:
        left = ml
        for fluid in sorted(self.ml_of, key=foulness):
            left -= self.take(left, fluid)
        return ml - left


class Pools:
    def __init__(self, board: Board, ledger: Ledger) -> None:
        self._board, self._walkways, self._ledger = board, board.walkways, ledger
        self.floors = [FloorFluid(deck) for deck in board.walkways.decks if deck.solid]
        self.ground = self.floors[-1]
        self.falls: list[Fall] = []
        self._rules, self._full_ml = board.rules.fluids, ml_in(board.rules.fluids.full_l)
        self._weights = {fluid: fluid.behaviour.meter_weight(self._rules) for fluid in Fluid}
        rate, pumped_rate = self._rules.drain_lps, self._rules.pumped_drain_lps
        self._drain_ml = ml_per_beat(pumped_rate if board.pump else rate) * len(board.floor_drains)
        self._ground_share = 0.0
        self._line = float(board.height)
        self._draining = False
        self._catches: dict[Cell, FloorFluid] = {}

    def under(self, at: Cell) -> FloorFluid:
        """The floor on which fluid from this cell lands."""
        if at not in self._catches:
            deck = self._walkways.deck_below(at, solid=True)
            self._catches[at] = next(floor for floor in self.floors if floor.deck is deck)
        return self._catches[at]

    def pour(self, at: Cell, ml: int, fluid: Fluid) -> None:
        """Fluid that is new to the room."""
        self._ledger.leaked += ml
        self.under(at).add(ml, LOOSE[fluid], at[0])

    def beat(self, pumping: bool) -> None:
        self.falls = []
        for floor in self.floors:
            if floor.brown:
                spread = self._rules.sewage_tiles_per_s * BEAT_S
                left, right = floor.brown
                floor.brown = max(floor.deck.left, left - spread), min(floor.deck.right + 1, right + spread)
            if floor.ml and floor is not self.ground:
                self._run_down(floor)
        self._drain(pumping)
        if (excess := self.ground.ml - self._full_ml) > 0:
            self._ledger.overflowed += self.ground.take_cleanest(excess)

    def measure(self, grease_ml: int) -> float:
        """Brings the water line up to date, and returns the meter."""
        weights = self._weights
        nasty_ml = grease_ml * weights[Fluid.GREASE]
        for floor in self.floors:
            elsewhere_ml = nasty_ml
            for fluid, ml in floor.ml_of.items():
                nasty_ml += ml * weights[fluid]
        # The ground comes last. Its water is at the top just as the meter is, whatever lies elsewhere.
        self._ground_share = min(1, (nasty_ml - elsewhere_ml) / max(self._full_ml / 2, self._full_ml - elsewhere_ml))
        self._line = self._board.height - self.depth(self.ground)
        return min(100, 100 * nasty_ml / self._full_ml)

    def depth(self, floor: FloorFluid) -> float:
        rules, share = self._rules, self._ground_share
        if floor is not self.ground:
            return min(1, floor.ml / self._brim_ml(floor.deck)) * _UPPER_POOL_DEPTH
        if not rules.full_share_of_room:
            return floor.ml / self._full_ml * rules.full_depth
        curved = share * (1 - rules.depth_curve + rules.depth_curve * share)
        return curved * rules.full_share_of_room * self._board.room_height

    def depth_at(self, y: float) -> float:
        """How far under the flood's surface a height is. Above it, this is negative."""
        return y - self._line

    def is_over_head(self, y: float) -> bool:
        return y - self._line >= self._rules.swim_depth

    def shown(self) -> tuple[Pool, ...]:
        return tuple(
            Pool(
                floor.deck,
                {fluid: ml / ML_PER_L for fluid, ml in floor.ml_of.items()},
                self.depth(floor),
                tuple(floor.puddles),
                floor.brown,
                draining=self._draining and floor is self.ground,
                worth_mopping=bool(floor.brown) or floor.ml >= ml_in(self._rules.puddle_l),
            )
            for floor in self.floors
        )

    def _brim_ml(self, deck: Deck) -> int:
        return ml_in(self._rules.upper_floor_l) * (deck.right - deck.left + 1)

    def _run_down(self, floor: FloorFluid) -> None:
        """An upper floor drips through where it is wet, and what it cannot hold pours over its nearest edge."""
        deck, wet = floor.deck, floor.puddles[-1]
        if self._rules.full_share_of_room and self.depth_at(deck.row + 1) > 0:
            for fluid in list(floor.ml_of):
                self.ground.add(floor.take(floor.ml, fluid), fluid, wet)
            return
        if (excess := floor.ml - self._brim_ml(deck)) > 0:
            edges = [column for column in (deck.left - 1, deck.right + 1) if 0 <= column < self._board.width]
            edges += [at[0] for at in self._walkways.hatches if self._walkways.deck_at.get(at) is deck]
            self._drop(floor, min(edges, key=lambda column: abs(column - wet), default=wet), excess, pouring=True)
        self._drop(floor, wet, ml_per_beat(self._rules.seep_lps), pouring=False)

    def _drop(self, floor: FloorFluid, column: int, ml: int, *, pouring: bool) -> None:
        below = self.under((column, floor.deck.row + 1))
        self.falls.append(Fall(column, floor.deck.row, below.deck.row, floor.foulest, pouring))
        for fluid in sorted(floor.ml_of, key=foulness, reverse=True):
            if taken := floor.take(ml, fluid):
                below.add(taken, fluid, column)
                ml -= taken

    def _drain(self, pumping: bool) -> None:
        ground, works = self.ground, self._drain_ml and (pumping or not self._board.pump)
        self._draining = bool(works and ground.ml) and not any(one.behaviour.stops_drains for one in ground.ml_of)
        if self._draining:
            self._ledger.drained += ground.take_cleanest(self._drain_ml)
