"""Grease: it oozes from a full trap, creeps along whatever it lands on, and pays the drains no heed."""

from collections.abc import Container

from game.bruce.sim.beat import BEAT_S, ml_in, ml_per_beat
from game.bruce.sim.fluids.kinds import Fluid
from game.bruce.sim.fluids.pools import Ledger
from game.bruce.sim.level.board import Board
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.level.walkways import Deck
from game.bruce.sim.snapshot import Fall

_SHARE_THROUGH_A_CATWALK = 0.4


class Grease:
    def __init__(self, board: Board, ledger: Ledger) -> None:
        self._board, self._walkways, self._ledger = board, board.walkways, ledger
        self._rules = board.rules.grease
        self.ml: dict[Cell, int] = {}
        """What lies on the footing under each cell."""
        self.falls: list[Fall] = []
        self.neglect = 0.0
        """Greased tiles times seconds, since the last clog that it seeded."""
        self.source: Cell | None = None
        """The trap that overflowed last."""
        self.trap_of: dict[Cell, Cell] = {}
        """The trap that each tile's grease last came from."""

    def beat(self, overflowing: list[Cell]) -> None:
        self.falls = []
        for trap in overflowing:
            ml = ml_per_beat(self._rules.overflow_lps)
            self._ledger.leaked += ml
            self.source = trap
            self._land(trap, ml)
        self.neglect += min(len(self.ml), self._rules.most_clogging_tiles) * BEAT_S

    def seeds_a_clog(self) -> bool:
        if self.neglect < self._rules.clog_tile_s:
            return False
        self.neglect = 0
        return True

    def on(self, deck: Deck) -> list[Cell]:
        return [at for at in self.ml if self._walkways.deck_at[at] is deck]

    def mop(self, middle: Cell, *, last_pass: bool) -> None:
        """The first pass thins a tile and its two neighbours, and the second lifts them."""
        for at in ((middle[0] + across, middle[1]) for across in (-1, 0, 1)):
            if at in self.ml:
                lifted = self.ml[at] if last_pass else self.ml[at] // 2
                self._ledger.mopped += lifted
                self.ml[at] -= lifted
                if not self.ml[at]:
                    del self.ml[at]

    def wash_away(self, traps: Container[Cell]) -> None:
        for at in [at for at in self.ml if self.trap_of[at] in traps]:
            self._ledger.drained += self.ml.pop(at)
        if not self.ml:
            self.neglect = 0

    def shown(self) -> dict[Cell, float]:
        return {at: ml / ml_in(self._rules.thick_l) for at, ml in self.ml.items()}

    def _land(self, at: Cell, ml: int) -> None:
        """Fills the nearest tiles that have room, dripping through a catwalk and over any edge that it gets to."""
        column, deck = at[0], self._walkways.deck_below(at, solid=False)
        ml = self._coat((column, deck.row), ml)
        if ml and not deck.solid:
            through = round(ml * _SHARE_THROUGH_A_CATWALK)
            self._fall(column, deck, through)
            ml -= through
        for onward in sorted(range(self._board.width), key=lambda other: abs(other - column)):
            if not ml:
                return
            if not deck.left <= onward <= deck.right:
                self._fall(onward, deck, ml)
                return
            ml = self._coat((onward, deck.row), ml)
        self._ledger.overflowed += ml

    def _coat(self, at: Cell, ml: int) -> int:
        """Returns what the tile had no room for."""
        added = min(ml, ml_in(self._rules.thick_l) - self.ml.get(at, 0))
        if added:
            self.ml[at] = self.ml.get(at, 0) + added
            self.trap_of[at] = self.source or at
        return ml - added

    def _fall(self, column: int, deck: Deck, ml: int) -> None:
        below = (column, deck.row + 1)
        self.falls.append(
            Fall(column, deck.row, self._walkways.deck_below(below, solid=False).row, Fluid.GREASE, False)
        )
        self._land(below, ml)
