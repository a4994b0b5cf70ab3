"""The tools in their pouches, the one in each hand, and the glow on what it is right for."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from game.bruce.play import aim
from game.bruce.sim.commands import Tool
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.snapshot import Snapshot
from game.bruce.view.looks.plumbers import PLUMBER_LOOKS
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


@dataclass
class Hand:
    """One player's. Places are on the page."""

    held: Tool | None = None
    """It goes back to the belt once its job is given."""
    at: Point | None = None
    picked_at: Point | None = None
    """While the press that picked the tool is still down."""
    dragging: bool = False
    aimed_at: Cell | None = None

    def stop_dragging(self) -> None:
        self.picked_at, self.dragging, self.aimed_at = None, False, None


class Toolbelt(Canvas):
    def __init__(self, parent: Layer, plan: Plan, tools: Sequence[Tool]) -> None:
        super().__init__(parent)
        self._plan = plan
        self.pouches = Pouches(tools)
        self.hands = [Hand() for _ in PLUMBER_LOOKS]
        """By `who`."""
        self._lift = dict.fromkeys(tools, 0.0)
        self._nudged_s = dict.fromkeys(tools, _NUDGE_S)
        self._flights: list[tuple[Tool, Point, Point, float]] = []
        Baked(self, self.pouches.paint_at_rest, _AREA, opaque=False)
        self._glow, self._lifted, self._loose = Canvas(self), Canvas(self), Canvas(self)

    def nudge(self, tool: Tool) -> None:
        """Wiggles a tool, to say "this one"."""
        self._nudged_s[tool] = 0

    def throw(self, tool: Tool, start: Point, end: Point) -> None:
        self._flights.append((tool, start, end, 0))

    def present(self, snapshot: Snapshot, time_s: float, dt: float) -> None:
        for canvas in (self._glow, self._lifted, self._loose):
            canvas.clear()
        pulse = wave(time_s, 0.8) * self.context.motion
        hands = self.hands[: len(snapshot.plumbers)]
        for tool, at in self.pouches.places.items():
            holders = [hand for hand in hands if hand.held is tool]
            self._lift[tool] = lift = approach(self._lift[tool], bool(holders), 14, dt)
            self._nudged_s[tool] += dt
            nudge = math.sin(math.pi * clamp(self._nudged_s[tool] / _NUDGE_S))
            if holders:
                self._lifted.sprite("bruce-hud/pouch-held", *at, scale=(1 + 0.06 * lift) * self.pouches.scale)
            if holders or nudge > 0.01:
                sway = 0.3 * nudge * wave(time_s, 0.36) * self.context.motion + 0.05 * lift * pulse
                tint = faded(WHITE, 0.25) if any(hand.dragging for hand in holders) else WHITE
                self.pouches.draw_pocket(self._lifted, tool, sway, 0.1 * lift + 0.2 * nudge, tint)
        for who, hand in enumerate(hands):
            if hand.held and not snapshot.report:
                self._light_targets(snapshot.seen_by(who), hand.held, hand.aimed_at, pulse)
            self._carry(hand, PLUMBER_LOOKS[who].tag if hands[1:] else None, who)
        self._fly(dt)

    def _light_targets(self, snapshot: Snapshot, tool: Tool, aimed_at: Cell | None, pulse: float) -> None:
        plan = self._plan
        for at in aim.targets(snapshot, tool):
            size = plan.scale * (1.25 if at == aimed_at else 1 + 0.08 * pulse)
            if TOOL_LOOKS[tool].works_on_floors:
                x, y = footing(at)
                surface = plan.to_page(x, min(y, snapshot.water_line * TILE - TREAD))
                self._glow.sprite("bruce-trouble/halo", *surface, scale=size * 0.7, scale_y=size * 0.32)
            else:
                self._glow.sprite("bruce-trouble/halo", *plan.page_of(at), scale=size)

    def _carry(self, hand: Hand, tag: str | None, who: int) -> None:
        """With two at the screen, a beanie shows whose each pointer is, and who has picked which tool."""
        if hand.held and hand.dragging and hand.at:
            (x, y), sprite = hand.at, TOOL_LOOKS[hand.held].picture
            self._loose.sprite(sprite, x + 8, y + 9, angle=TILT, scale=0.75, tint="#2d183850", silhouette=True)
            self._loose.sprite(sprite, x, y, angle=TILT, scale=0.75)
        if tag and hand.at:
            self._loose.sprite(tag, hand.at[0] - 24, hand.at[1] + 24, scale=0.7)
        if tag and hand.held:
            (x, y), corner = self.pouches.places[hand.held], 56 * self.pouches.scale
            self._loose.sprite(tag, x - corner, y + corner * (2 * who - 1))

    def _fly(self, dt: float) -> None:
        for tool, start, end, age_s in self._flights:
            share = smooth(age_s / _FLIGHT_S)
            x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
            self._loose.sprite(TOOL_LOOKS[tool].picture, x, y, angle=TILT - 2 * share, scale=0.75 - 0.4 * share)
        self._flights = [
            (tool, start, end, age_s + dt) for tool, start, end, age_s in self._flights if age_s < _FLIGHT_S
        ]
