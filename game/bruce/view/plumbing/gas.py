"""Master Plumber's gas: a thin yellow line, its cock, and the canary. The leak itself is never drawn."""

import math
from collections.abc import Iterator

from game.bruce.sim.snapshot import Gas
from game.bruce.view.looks.toys import hop
from game.bruce.view.plan import TILE, Plan, centre
from game.bruce.view.pokes import Poke, Wiggle
from game.stage.colours import INK, WHITE, faded, lighter
from game.stage.easing import approach, smooth, wave
from game.stage.geometry import Point, Rect
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

_YELLOW, _HALO = "#ffd84a", "#3c2a6e"
_PERCHED_ABOVE_PX, _ALARMED_SIZE = 50, 1.5
_LIFT_PX = 9
"""From where the simulation has the canary, to where its feet meet the perch."""
_WINGBEAT_S = 0.36


class GasLine(Canvas):
    """The line lies on this canvas, behind the plumbing. The cock and the canary are given their own, in front."""

    def __init__(self, parent: Layer, plan: Plan) -> None:
        super().__init__(parent)
        plan.hold(self)
        self._plan = plan
        self.canary: Point | None = None
        """In board pixels."""
        self._facing = 1
        self._perched = False
        self._hop = Wiggle(hop)

    def pokes(self) -> Iterator[Poke]:
        """Only while it sits. A tap on a canary that is pointing out a leak is meant for the leak."""
        if self._perched and self.canary:
            x, y = self._plan.to_page(*self.canary)
            yield Poke("canary", Rect.around(x, y - 6, 44, 40), "tweet", "note", self._hop.start)

    def settle(self) -> None:
        self.canary = None

    def present(self, gas: Gas, cock: Canvas, bird: Canvas, time_s: float, dt: float) -> None:
        if self.cleared_for(gas.cock.open):
            self._line(gas)
        x, y = centre(gas.cock.at)
        if cock.cleared_for(gas.cock):
            cells = gas.line.cells
            next_x, next_y = centre(cells[min(cells.index(gas.cock.at) + 1, len(cells) - 1)])
            along = math.atan2(next_y - y, next_x - x)
            cock.sprite("bruce-marks/perch", x, y - _PERCHED_ABOVE_PX)
            cock.sprite("bruce-marks/gas-cock", x, y, scale=1.2)
            cock.sprite(
                "bruce-marks/gas-lever", x, y, angle=along + math.pi / 2 * smooth(1 - gas.cock.openness), scale=1.1
            )
            if not gas.cock.open:
                cock.sprite("bruce-marks/no_gas", x + 34, y + 26, scale=0.5)
        self._canary(gas, bird, time_s, dt)

    def _line(self, gas: Gas) -> None:
        cells, inside = gas.line.cells, self._plan.inside
        path = [(inside.right if cells[0][0] else inside.left, centre(cells[0])[1]), *map(centre, cells)]
        path += [(path[-1][0], inside.top)] if cells[-1][1] == 0 else []
        cock = cells.index(gas.cock.at) + 1
        self.stroke(path, 12, INK, wobble=0)
        self.stroke(path[: cock + 1], 7.5, _YELLOW, wobble=0)
        self.stroke(path[cock:], 7.5, _YELLOW if gas.cock.open else lighter("#b8b0a0"), wobble=0)
        for at in gas.line.joints:
            upright = cells[cells.index(at) - 1][0] == at[0]
            self.sprite("bruce-marks/gas-joint", *centre(at), angle=math.pi / 2 * upright, scale=1.15)

    def _canary(self, gas: Gas, canvas: Canvas, time_s: float, dt: float) -> None:
        motion = self.context.motion
        to_x, to_y = gas.canary[0] * TILE, gas.canary[1] * TILE - _LIFT_PX
        x, y = self.canary or (to_x, to_y)
        self.canary = x, y = approach(x, to_x, 7, dt), approach(y, to_y, 7, dt)
        self._facing = int(math.copysign(1, to_x - x)) if abs(to_x - x) > 2 else self._facing
        flying = gas.alarmed or math.dist(self.canary, (to_x, to_y)) > 4
        sprite = ("canary-up" if wave(time_s * motion, _WINGBEAT_S) >= 0 else "canary-down") if flying else "canary"
        size = self._plan.mark_scale * (_ALARMED_SIZE if gas.alarmed else 1)
        canvas.clear()
        if gas.alarmed:  # a dark halo lifts it off any wall
            canvas.disc(x, y - 4 * size, 30 * size, faded(_HALO, 0.8), blur=16)
            wag = 0.12 * wave(time_s, 0.7) * motion
            canvas.sprite(
                "bruce-moments/exclaim", x + self._facing * 30 * size, y - 24 * size, angle=wag, scale=size / 2
            )
        if gas.found:
            hiss = 0.5 + 0.05 * wave(time_s, 0.5) * motion
            canvas.sprite("bruce-trouble/shudder", *centre(gas.found), scale=hiss, tint=WHITE, silhouette=True)
        self._perched = not flying
        y += 4 * flying * wave(time_s, 0.7) * motion
        self._hop.advance(dt, motion).draw(canvas, f"bruce-marks/{sprite}", x, y, scale=size, flip=self._facing < 0)
