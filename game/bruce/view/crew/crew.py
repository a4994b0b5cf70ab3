"""Bruce and, while she is in, the apprentice: each placed between two ticks, and each there to be poked."""

from collections.abc import Iterable, Iterator

from game.bruce.sim import events
from game.bruce.sim.snapshot import Snapshot
from game.bruce.view.crew.figure import PlumberFigure
from game.bruce.view.crew.stance import step_tiles
from game.bruce.view.looks.plumbers import PLUMBER_LOOKS
from game.bruce.view.plan import TILE, TREAD, Plan
from game.bruce.view.pokes import Poke
from game.stage.easing import approach, lerp
from game.stage.render.layer import Layer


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
            self._steps[who] = approach(self._steps.get(who, step), step, 12, dt)
            x, y = lerp(before.x, plumber.x, blend) + self._steps[who], lerp(before.y, plumber.y, blend)
            feet = self._plan.to_page(x * TILE, y * TILE - TREAD)
            self.figures[who].follow(seen, *feet, self._plan.tile_px, dt, water_y)
