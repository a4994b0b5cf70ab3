"""The tools in their pouches, the one in hand, and the glow on what it is right for."""

import math
from collections.abc import Sequence

from game.bruce.play import aim
from game.bruce.sim.commands import Tool
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.snapshot import Snapshot
from game.bruce.view.looks.tools import TOOL_LOOKS
from game.bruce.view.plan import TILE, TREAD, Plan, footing
from game.stage.colours import WHITE, faded, lighter
from game.stage.easing import approach, clamp, smooth, wave
from game.stage.geometry import Point, Rect
from game.stage.render.baked import Baked
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

_X, _LEATHER = 1198, "#a8683c"
_TOP, _BOTTOM, _PITCH = 159, 705, 182
"""Where the pouches may hang, and the room that one takes at full size."""
_AREA = Rect(_X - 78, 108, _X + 78, 740)
TILT = 0.45
_NUDGE_S, _FLIGHT_S = 0.9, 0.28


class Pouches:
    """Where each tool hangs. The pouches shrink until they all fit."""

    def __init__(self, tools: Sequence[Tool]) -> None:
        self._pitch = min(_PITCH, (_BOTTOM - _TOP) / len(tools))
        self.scale = self._pitch / _PITCH
        self.places: dict[Tool, Point] = {
            tool: (_X, _TOP + self._pitch * (row + 0.5)) for row, tool in enumerate(tools)
        }

    def tool_at(self, x: float, y: float) -> Tool | None:
        return next((tool for tool, at in self.places.items() if Rect.around(*at, 164, self._pitch).holds(x, y)), None)

    def paint_at_rest(self, canvas: Canvas, area: Rect) -> None:
        strap = Rect(_X - 31, 120, _X + 31, area.bottom - 4)
        canvas.card(*strap.centre, strap.width, strap.height, _LEATHER, radius=10, line=3, shadow=0, lip=0)
        for x in (strap.left + 8, strap.right - 8):
            canvas.stroke([(x, strap.top + 8), (x, strap.bottom - 8)], 2, lighter(_LEATHER, 0.45), dash=(7, 6))
        canvas.sprite("bruce-hud/buckle", _X, 136)
        for tool, at in self.places.items():
            canvas.sprite("bruce-hud/pouch", *at, scale=self.scale)
            self.draw_pocket(canvas, tool)

    def draw_pocket(self, canvas: Canvas, tool: Tool, sway: float = 0, swell: float = 0, tint: str = WHITE) -> None:
        (x, y), look, scale = self.places[tool], TOOL_LOOKS[tool], self.scale
        canvas.sprite(look.pocket, x, y, scale=scale)
        at = x + look.pocket_shift * scale, y - 3 * scale
        canvas.sprite(look.picture, *at, angle=TILT + sway, scale=(0.92 + swell) * scale, tint=tint)


class Toolbelt(Canvas):
    def __init__(self, parent: Layer, plan: Plan, tools: Sequence[Tool]) -> None:
        super().__init__(parent)
        self._plan = plan
        self.pouches = Pouches(tools)
        self.held: Tool | None = None
        """It stays in hand after it is used, so that the next tap on a problem uses it again."""
        self.seeking = False
        """Whether the tool in hand has yet to be used."""
        self.dragged_to: Point | None = None
        self.aimed_at: Cell | None = None
        self._lift = dict.fromkeys(tools, 0.0)
        self._nudged_s = dict.fromkeys(tools, _NUDGE_S)
        self._flight: tuple[Tool, Point, Point, float] | None = None
        Baked(self, self.pouches.paint_at_rest, _AREA, opaque=False)
        self._glow, self._lifted, self._loose = Canvas(self), Canvas(self), Canvas(self)

    def nudge(self, tool: Tool) -> None:
        """Wiggles a tool, to say "this one"."""
        self._nudged_s[tool] = 0

    def throw(self, tool: Tool, start: Point, end: Point) -> None:
        self._flight = (tool, start, end, 0)

    def present(self, snapshot: Snapshot, time_s: float, dt: float) -> None:
        for canvas in (self._glow, self._lifted, self._loose):
            canvas.clear()
        pulse = wave(time_s, 0.8) * self.context.motion
        for tool, at in self.pouches.places.items():
            self._lift[tool] = lift = approach(self._lift[tool], tool is self.held, 14, dt)
            self._nudged_s[tool] += dt
            nudge = math.sin(math.pi * clamp(self._nudged_s[tool] / _NUDGE_S))
            if tool is self.held:
                self._lifted.sprite("bruce-hud/pouch-held", *at, scale=(1 + 0.06 * lift) * self.pouches.scale)
            if tool is self.held or nudge > 0.01:
                sway = 0.3 * nudge * wave(time_s, 0.22) + 0.05 * lift * pulse * self.seeking
                away = self.dragged_to is not None and tool is self.held
                self.pouches.draw_pocket(
                    self._lifted, tool, sway, 0.1 * lift + 0.2 * nudge, faded(WHITE, 0.25) if away else WHITE
                )
        if self.held and self.seeking and not snapshot.report:
            self._light_targets(snapshot, self.held, pulse)
        self._carry(dt)

    def _light_targets(self, snapshot: Snapshot, tool: Tool, pulse: float) -> None:
        plan = self._plan
        for at in aim.targets(snapshot, tool):
            size = plan.scale * (1.25 if at == self.aimed_at else 1 + 0.08 * pulse)
            if TOOL_LOOKS[tool].works_on_floors:
                x, y = footing(at)
                surface = plan.to_page(x, min(y, snapshot.water_line * TILE - TREAD))
                self._glow.sprite("bruce-trouble/halo", *surface, scale=size * 0.7, scale_y=size * 0.32)
            else:
                self._glow.sprite("bruce-trouble/halo", *plan.page_of(at), scale=size)

    def _carry(self, dt: float) -> None:
        if self.held and self.dragged_to:
            (x, y), sprite = self.dragged_to, TOOL_LOOKS[self.held].picture
            self._loose.sprite(sprite, x + 8, y + 9, angle=TILT, scale=0.75, tint="#2d183850", silhouette=True)
            self._loose.sprite(sprite, x, y, angle=TILT, scale=0.75)
        if self._flight:
            tool, start, end, age_s = self._flight
            share = smooth(age_s / _FLIGHT_S)
            x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
            self._loose.sprite(TOOL_LOOKS[tool].picture, x, y, angle=TILT - 2 * share, scale=0.75 - 0.4 * share)
            self._flight = (tool, start, end, age_s + dt) if age_s < _FLIGHT_S else None
