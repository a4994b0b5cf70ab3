"""What a Master Plumber reads: the clock, the flood and the pressure, as numbers."""

from game.bruce.sim.level.grid import Cell, Side
from game.bruce.sim.level.tiles import TileKind
from game.bruce.sim.snapshot import PressureZone, Snapshot
from game.bruce.view.hud.instruments import CLOCK_AT, METER_AT, TUBE, minutes_and_seconds
from game.bruce.view.palette import CREAM, GOLD
from game.bruce.view.plan import Plan
from game.core.clock import TICKS_PER_SECOND
from game.core.words import gettext
from game.stage.colours import INK, faded
from game.stage.geometry import Point
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import ROUND, Style, text_width

_ZONE_COLOURS = {PressureZone.GREEN: "#a8f0a0", PressureZone.AMBER: GOLD, PressureZone.RED: "#ff9088"}
_WORST_PRESSURE_AT = (float(METER_AT[0]), 590.0)


class MasterNumbers(Canvas):
    def __init__(self, parent: Layer, plan: Plan) -> None:
        super().__init__(parent)
        network = plan.board.network
        self._gauges = [(network.section_of[at], *_reading_at(plan, at)) for at in network.of_kind(TileKind.GAUGE)]

    def present(self, snapshot: Snapshot) -> None:
        left = snapshot.length_ticks and -((snapshot.tick - snapshot.length_ticks) // TICKS_PER_SECOND)
        pressures = [(round(100 * section.pressure), section.zone) for section in snapshot.sections]
        if not self.cleared_for(left, round(snapshot.flood), pressures):
            return
        if left is not None:
            self._label(minutes_and_seconds(left), CLOCK_AT[0], CLOCK_AT[1] + 62, 20)
        self._label(_percent(round(snapshot.flood)), METER_AT[0], TUBE.bottom + 4, 20)
        worst, zone = max(pressures)
        x, y = _WORST_PRESSURE_AT
        self._label(_percent(worst), x + 16, y, 18, _ZONE_COLOURS[zone])
        self.sprite("bruce-hud/bark-gauge", x - 30, y, scale=0.7)
        for section, x, y in self._gauges:
            pressure, zone = pressures[section]
            self._label(_percent(pressure), x, y, 14, _ZONE_COLOURS[zone])

    def _label(self, text: str, x: float, y: float, size: float, colour: str = CREAM) -> None:
        style = Style(size, colour, ROUND)
        if self.context.show_text:
            self.patch(x, y, text_width(text, style) + 0.8 * size, 1.3 * size, faded(INK, 0.9), radius=0.6 * size)
            self.text(text, x, y, style)


def _reading_at(plan: Plan, gauge: Cell) -> Point:
    """Under the gauge, or over it where a valve or the boiler is under it."""
    (x, y), board = plan.page_of(gauge), plan.board
    side = -1 if Side.DOWN.of(gauge) in (*board.valves, board.boiler) else 1
    return x, y + side * (0.42 * plan.tile_px + 8)


def _percent(number: int) -> str:
    return gettext("{number}%").format(number=number)
