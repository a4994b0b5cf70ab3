"""Master Plumber's gas: a thin yellow line, its cock, and the canary. The leak itself is never drawn."""

import math

from game.bruce.sim.snapshot import Gas
from game.bruce.view.plan import Plan, centre
from game.stage.colours import INK, lighter
from game.stage.easing import approach, smooth, wave
from game.stage.geometry import Point
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

_YELLOW = "#ffd84a"
_PERCHED_ABOVE_PX, _HOVERS_ABOVE_PX = 50, 36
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

    def settle(self) -> None:
        self.canary = None

    def present(self, gas: Gas, cock: Canvas, bird: Canvas, time_s: float, dt: float) -> None:
        if self.cleared_for(gas.cock.open):
            self._line(gas)
        x, y = centre(gas.cock.at)
        before, after = (
            centre(gas.line.cells[min(gas.line.cells.index(gas.cock.at) + step, len(gas.line.cells) - 1)])
            for step in (0, 1)
        )
        along = math.atan2(after[1] - before[1], after[0] - before[0])
        if cock.cleared_for(gas.cock):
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
        x, y = centre((0, 0))
        to_x, to_y = (
            2 * x * gas.canary[0],
            2 * y * gas.canary[1] - (_HOVERS_ABOVE_PX if gas.alarmed else _PERCHED_ABOVE_PX),
        )
        x, y = self.canary or (to_x, to_y)
        self.canary = x, y = approach(x, to_x, 7, dt), approach(y, to_y, 7, dt)
        self._facing = int(math.copysign(1, to_x - x)) if abs(to_x - x) > 2 else self._facing
        flying = gas.alarmed or math.dist(self.canary, (to_x, to_y)) > 4
        sprite = ("canary-up" if wave(time_s * motion, _WINGBEAT_S) >= 0 else "canary-down") if flying else "canary"
        size = self._plan.mark_scale * (1.3 if gas.alarmed else 1)
        canvas.clear()
        if gas.alarmed:
            canvas.sprite(
                "bruce-moments/exclaim", x, y - 34 * size, scale=0.55 * size, angle=0.12 * wave(time_s, 0.7) * motion
            )
        if gas.found:
            canvas.sprite("bruce-trouble/shudder", *centre(gas.found), scale=0.5 + 0.05 * wave(time_s, 0.5) * motion)
        canvas.sprite(
            f"bruce-marks/{sprite}", x, y + 4 * flying * wave(time_s, 0.7) * motion, scale=size, flip=self._facing < 0
        )
