"""Bruce and, while she is in, the apprentice: each placed between two ticks, and each there to be poked."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from game.bruce.sim import events
from game.bruce.sim.snapshot import Activity, Snapshot
from game.bruce.view.crew.figure import PlumberFigure
from game.bruce.view.crew.stance import step_tiles
from game.bruce.view.looks.plumbers import PLUMBER_LOOKS
from game.bruce.view.plan import TILE, TREAD, Plan
from game.bruce.view.pokes import Poke
from game.stage.easing import approach, clamp, lerp
from game.stage.render.layer import Layer

_WALKS_FROM_TILES, _TILES_PER_S = 0.4, 4
"""An idle plumber walks to a better place that is further off than this."""


def _walking(seen: Snapshot, facing: int) -> Snapshot:
    walker = replace(seen.plumber, activity=Activity.WALK, facing=facing)
    return replace(seen, plumbers=tuple(walker if each.who == walker.who else each for each in seen.plumbers))


class Crew(Layer):
    def __init__(self, parent: Layer, plan: Plan, hat: str | None) -> None:
        super().__init__(parent)
        self._plan = plan
        self.figures = {0: PlumberFigure(self, hat=hat, order=1)}
        """By `who`, those who are in."""
        self._steps: dict[int, float] = {}

    def hear(self, happened: Iterable[events.Event]) -> None:
        for event in happened:
            for figure in self.figures.values():
                figure.hear([event])

    def settle(self) -> None:
        self._steps.clear()
        for figure in self.figures.values():
            figure.settle()

    def pokes(self) -> Iterator[Poke]:
        for who, figure in self.figures.items():
            yield Poke(f"plumber-{who}", figure.area, "giggle", "heart", figure.poke, PLUMBER_LOOKS[who].laugh_pitch)

    def present(self, now: Snapshot, earlier: Snapshot, blend: float, water_y: float, dt: float) -> None:
        for who in self.figures.keys() - range(len(now.plumbers)):
            self.figures.pop(who).remove()
        for who, plumber in enumerate(now.plumbers):
            if who not in self.figures:
                self.figures[who] = PlumberFigure(self, who)
            seen, before = now.seen_by(who), earlier.plumbers[who] if who < len(earlier.plumbers) else plumber
            step = step_tiles(seen)
            to_go = step - self._steps.setdefault(who, step)
            if plumber.activity is Activity.IDLE and abs(to_go) > _WALKS_FROM_TILES:
                self._steps[who] += clamp(to_go, -_TILES_PER_S * dt, _TILES_PER_S * dt)
                seen = _walking(seen, 1 if to_go > 0 else -1)
            else:
                self._steps[who] = approach(self._steps[who], step, 12, dt)
            x, y = lerp(before.x, plumber.x, blend) + self._steps[who], lerp(before.y, plumber.y, blend)
            feet = self._plan.to_page(x * TILE, y * TILE - TREAD)
            self.figures[who].follow(seen, *feet, self._plan.tile_px, dt, water_y)
