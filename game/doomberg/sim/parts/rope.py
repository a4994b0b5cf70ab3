"""Ropes and the pulleys that turn them. `rope_solver.py` has their physics."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

from game.core.words import N_
from game.doomberg.sim.chain import How
from game.doomberg.sim.design import Kind
from game.doomberg.sim.events import Phase
from game.doomberg.sim.part_type import Behaviour, PartType, Tab, always
from game.doomberg.sim.rope_route import length_of, route_of
from game.doomberg.sim.rope_solver import End, Line
from game.doomberg.sim.ruleset import NotNegative, Positive
from game.doomberg.sim.shapes import Point, disc, nearest_on_segment

PULLEY_RADIUS = 16.0
_JUST_NOW_TICKS = 4


@dataclass(frozen=True)
class RopeTuning:
    tug_mass: Positive
    burn_s: NotNegative


class Rope(Behaviour):
    def build(self) -> None:
        self._line: Line | None = None
        self._ends: list[int] = []

    def connect(self, indices: Mapping[str, int]) -> None:
        ends, pulleys = (
            [self.everyone[indices[name]] for name in names or ()] for names in (self.part.ends, self.part.over)
        )
        self._route = route_of(
            self.part, [(end.part, end.type) for end in ends], [(at.part, at.type) for at in pulleys]
        )
        self._ends = [end.index for end in ends]
        self._bends = self._route.points[1:-1]
        self._were_still = [True] * len(ends)
        self._burning_at = self._route.points[0]
        self._tug = self.tuning(RopeTuning).tug_mass * self.world.gravity
        (x, y), (far_x, far_y) = self._route.points[:2]
        self.run.last_poses[self.index] = ((x + far_x) / 2, (y + far_y) / 2, 0.0)
        self._tie()

    def holds(self, part: int) -> bool:
        return self._line is not None and part in self._ends

    def on_tick(self) -> None:
        """Passes a cause on: to a fixed end that is pulled hard, or to a loose one that starts to follow the other."""
        if not self._line or len(self._ends) < 2:
            return
        run, line = self.run, self._line  # tugged scissors may cut this very rope
        still = [not end.piece or self.world.is_still(end.piece) for end in line.ends]
        for side, (end, other) in enumerate((self._ends, self._ends[::-1])):
            if not line.ends[side].piece:
                if run.phases[end] is Phase.WAITING and line.tension > self._tug:
                    run.chains.cause(self.index, other, How.TUGGED)
                    self.everyone[end].on_tug(self.index)
            elif self._were_still[side] and not still[side] and not still[1 - side] and self._follows(end):
                run.chains.cause(self.index, other, How.TUGGED)
                run.chains.cause(end, self.index, How.TUGGED)
        self._were_still = still

    def on_flame(self, by: int, at: Point, radius: float) -> None:
        """A candle or a rocket spares the rope that it is on."""
        if self.phase is Phase.WAITING and by not in self._ends and (nearest := self._within(at, radius)):
            self._burning_at = nearest
            self.run.chains.cause(self.index, by, How.BURNT)
            self.enter(Phase.LIT, nearest)
            self.set_timer(self.tuning(RopeTuning).burn_s)

    def on_timer(self) -> None:
        self._part_at(self._burning_at)

    def on_blades(self, by: int, at: Point, radius: float) -> None:
        if nearest := self._within(at, radius):
            self.run.chains.cause(self.index, by, How.CUT)
            self._part_at(nearest)

    def on_refit(self, part: int) -> None:
        if not self._line or part not in self._ends:
            return
        if part in self.run.pieces:
            self.run.ropes.remove(self._line)
            self._tie()
        else:
            self.run.chains.cause(self.index, part, How.RELEASED)
            self._part_at(self.run.place_of(part))

    def _follows(self, end: int) -> bool:
        """Whether nothing else has just set that end off. At Run, both ends start together."""
        return self.run.tick - self.run.chains.set_off_at.get(end, 0) > _JUST_NOW_TICKS

    def _tie(self) -> None:
        guides = (self._bends[0], self._bends[-1]) if self._bends else (None, None)
        ends = [End(None, self._route.points[side], guides[side]) for side in (0, -1)]
        for side, (index, tie) in enumerate(zip(self._ends, self._route.ties, strict=True)):
            if (piece := self.run.pieces[index]).kind:
                ends[side] = End(piece, tie, guides[side])
        self._line = self.run.ropes.add((ends[0], ends[1]), self._route.length - length_of(self._bends))

    def _within(self, at: Point, radius: float) -> Point | None:
        """The nearest point of the rope, if it is that near."""
        if not self._line:
            return None
        first, second = self._line.ends
        spans = pairwise((first.place(), *self._bends, second.place()))
        nearest = min((nearest_on_segment(at, *span) for span in spans), key=lambda point: math.dist(point, at))
        return nearest if math.dist(nearest, at) <= radius else None

    def _part_at(self, place: Point) -> None:
        if not self._line:
            return
        self.run.ropes.remove(self._line)
        self._line = None
        self.run.cuts[self.index] = place
        self.enter(Phase.DONE, place)
        for end in self._ends:
            if end in self.run.pieces and self.run.pieces[end].kind:
                self.run.chains.cause(end, self.index, How.RELEASED)


ROPE = PartType(
    kind=Kind.ROPE,
    share_id=14,
    label=N_("Rope"),
    tab=Tab.ROPES,
    shapes=always(),
    behaviour=Rope,
    burns=True,
    connects=True,
)
PULLEY = PartType(
    kind=Kind.PULLEY,
    share_id=15,
    label=N_("Pulley"),
    tab=Tab.ROPES,
    shapes=always(disc(PULLEY_RADIUS)),
    guide_radius=PULLEY_RADIUS,
    acts_only_nearby=True,
)
