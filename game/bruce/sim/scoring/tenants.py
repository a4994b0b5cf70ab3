"""The people upstairs: their bubbles, their patience and their four angry faces."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.bruce.sim import events
from game.bruce.sim.beat import BEAT_S
from game.bruce.sim.fluids.kinds import Fluid
from game.bruce.sim.level.board import Board
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.level.network import Shut, Stream
from game.bruce.sim.places import Fixture
from game.bruce.sim.plumbing.faults import Emit
from game.bruce.sim.snapshot import Grievance, Mood
from game.core.clock import ticks_in


@dataclass
class Temper:
    """One timer. Each tenant has one for their plumbing. The smell, a wet room and gas have one each, for all."""

    tenant: int
    lasts_s: float
    grievance: Grievance | None = None
    patience: float = 1


class Tenants:
    def __init__(self, board: Board, little: bool, has_gas: bool, emit: Emit) -> None:
        self._board, self._rules, self._emit = board, board.rules.tenants, emit
        lasts_s = board.level.patience_s * (board.rules.little.patience_times if little else 1)
        self.angry = [False for _ in board.risers]
        self._plumbing = [Temper(tenant, lasts_s) for tenant in range(len(board.risers))]
        self._smell = Temper(0, lasts_s * self._rules.smell_patience_times)
        self._damp = Temper(0, lasts_s * self._rules.wet_patience_times)
        fixtures = [tenant.fixture for tenant in board.level.tenants]
        self._gas = Temper(fixtures.index(Fixture.KITCHEN) if Fixture.KITCHEN in fixtures else 0, lasts_s)
        self._shared = [self._smell, *[self._damp] * bool(board.rooms), *[self._gas] * has_gas]
        self.tempers = [*self._plumbing, *self._shared]
        self.next_face_tick = 0
        self._wet: Sequence[int] = ()
        self._haste = self._gas_haste = 1.0
        self._streams: object = None

    @property
    def faces(self) -> int:
        return sum(self.angry)

    def mind_taps(self, streams: Mapping[Cell, Stream], shut: Shut) -> None:
        if streams is not self._streams:
            self._streams = streams
            for temper in self._plumbing:
                self._upset(temper, self._grievance(temper.tenant, streams, shut))

    def mind_smell(self, sewage_at: Cell | None) -> None:
        if sewage_at and not self._smell.grievance:
            self._smell.tenant = min(self._plumbing, key=lambda temper: self._nose_rank(temper, sewage_at)).tenant
        self._upset(self._smell, Grievance.SMELL if sewage_at else None)
        self._haste = self._rules.sewage_times if sewage_at else 1

    def mind_wet_rooms(self, wet: Sequence[int]) -> None:
        """`wet` are the tenants into whose rooms water is coming. One of them at a time speaks up."""
        self._wet = wet
        if self._damp.tenant not in wet:
            self._upset(self._damp, None)
        if wet and not self._damp.grievance:
            self._damp.tenant = wet[0]
            self._upset(self._damp, Grievance.WET)

    def mind_gas(self, grievance: Grievance | None, haste: float) -> None:
        self._upset(self._gas, grievance)
        self._gas_haste = haste

    def startle(self) -> None:
        """A backfire uses up all their patience with the gas."""
        self._gas.patience = 0

    def beat(self, tick: int) -> None:
        haste = max(self._haste, self._gas_haste)
        for temper in self.tempers:
            if temper.grievance:
                temper.patience = max(0, temper.patience - BEAT_S * haste / temper.lasts_s)
                if not temper.patience and tick >= self.next_face_tick and not all(self.angry):
                    self._complain(temper, temper.grievance, tick)
            elif temper.patience < 1:
                temper.patience = min(1, temper.patience + BEAT_S / self._rules.refill_s)

    def moods(self) -> tuple[Mood, ...]:
        shown = list(self._plumbing)
        for temper in self._shared:
            other = shown[temper.tenant]
            if temper.grievance and (not other.grievance or temper.patience < other.patience):
                shown[temper.tenant] = temper
        return tuple(
            Mood(self.angry[one.tenant], one.grievance, one.patience, one.tenant in self._wet) for one in shown
        )

    def _grievance(self, tenant: int, streams: Mapping[Cell, Stream], shut: Shut) -> Grievance | None:
        starved = self._board.network.supply(shut).starved
        for riser in sorted(self._board.risers[tenant], key=lambda at: self._board.tiles[at].iron):
            if self._board.carries.get(riser) is Fluid.HOT:
                if riser in starved or streams[riser].fluid is not Fluid.HOT:
                    return Grievance.NO_HOT_WATER
            elif riser in starved:
                return Grievance.BLOCKED_DRAIN if riser in streams else Grievance.NO_WATER
        return None

    def _nose_rank(self, temper: Temper, sewage_at: Cell) -> tuple[bool, int]:
        """The smell goes to the nearest tenant who has no bubble yet."""
        columns = (abs(riser[0] - sewage_at[0]) for riser in self._board.risers[temper.tenant])
        return temper.grievance is not None, min(columns, default=self._board.width)

    def _upset(self, temper: Temper, grievance: Grievance | None) -> None:
        if grievance is not temper.grievance:
            temper.grievance = grievance
            self._emit(
                events.TenantUpset(temper.tenant, grievance) if grievance else events.TenantRelieved(temper.tenant)
            )

    def _complain(self, temper: Temper, grievance: Grievance, tick: int) -> None:
        in_turn = ((temper.tenant + step) % len(self.angry) for step in range(len(self.angry)))
        tenant = next(tenant for tenant in in_turn if not self.angry[tenant])
        self.angry[tenant] = True
        temper.patience = 1
        self.next_face_tick = tick + ticks_in(self._rules.face_gap_s)
        self._emit(events.Complained(tenant, grievance, self.faces))
