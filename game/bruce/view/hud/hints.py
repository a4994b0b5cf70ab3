"""Teaching without words: the arrow over what wants a tap, Bruce's line of sight, and the ghost hand."""

import math

from game.bruce.play.hint_hand import Gesture
from game.bruce.sim.commands import UseTool
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.snapshot import Activity, Snapshot
from game.bruce.view.hud.toolbelt import TILT, Pouches
from game.bruce.view.looks.tools import TOOL_LOOKS
from game.bruce.view.palette import GOLD
from game.bruce.view.plan import Plan
from game.bruce.view.plumbing.fittings import calling
from game.stage.colours import INK, WHITE, faded
from game.stage.easing import clamp, smooth, wave
from game.stage.geometry import PAGE, Point
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

_DRAG_S, _TAP_S = 2.8, 1.2
_TRAIL_DOTS, _GLOVE_PX = 16, 85


def valves_for(at: Cell | None, snapshot: Snapshot) -> list[tuple[Cell, Cell]]:
    """A leak, with each valve that is pulsing to be shut for it. A drain's may be on a supply pipe across the room."""
    stilling = [valve for leak in snapshot.leaks if leak.at == at for valve in leak.valves]
    return [(at, valve) for valve in calling(snapshot) if valve in stilling] if at and stilling else []


class Hints(Canvas):
    def __init__(self, parent: Layer, behind_the_crew: Canvas, plan: Plan, pouches: Pouches) -> None:
        super().__init__(parent)
        self._plan, self._pouches, self._dots = plan, pouches, behind_the_crew
        self.gesture: Gesture | None = None
        self.arrows: list[Point] = []
        self._age_s = 0.0
        self._blasted_by: Cell | None = None
        self._ring: tuple[Point, float] | None = None

    def ring(self, x: float, y: float) -> None:
        """Answers a tap, even one on nothing."""
        self._ring = (x, y), 0

    def present(self, snapshot: Snapshot, gesture: Gesture | None, feet: Point, time_s: float, dt: float) -> None:
        self.clear()
        self._dots.clear()
        self.arrows.clear()
        plan, plumber = self._plan, snapshot.plumber
        if plumber.activity is Activity.SOAKED:
            self._blasted_by = plumber.target
        if ties := valves_for(self._blasted_by, snapshot):
            for leak, valve in ties:
                self._line_of_sight(plan.page_of(leak), plan.page_of(valve), time_s)
        elif plumber.activity is Activity.POINT and plumber.target:
            self._line_of_sight((feet[0], feet[1] - 1.3 * plan.tile_px), plan.page_of(plumber.target), time_s)
        if self._ring:
            at, age_s = self._ring
            self.sprite("bruce-trouble/halo", *at, scale=0.2 + 1.6 * age_s, tint=faded(WHITE, 1 - age_s / 0.3))
            self._ring = (at, age_s + dt) if age_s < 0.3 else None
        for at in [at for at in calling(snapshot) if not gesture or gesture.job.at == at][:1]:  # one hint at a time
            (x, y), hop = plan.page_of(at), abs(wave(time_s, 1.8)) * self.context.motion
            above = 82 if at == snapshot.board.boiler else 48
            self.arrows.append((x, y - (above + 12) * plan.scale))
            self.sprite(
                "bruce-trouble/arrow", x, y - (above + 12 * hop) * plan.scale, scale=plan.scale * plan.mark_scale
            )
        self._age_s = self._age_s + dt if gesture == self.gesture else 0
        self.gesture = gesture
        if gesture and isinstance(gesture.job, UseTool):
            self._drag(gesture.job, self._age_s / _DRAG_S % 1)
        elif gesture:
            at = plan.page_of(gesture.job.at)
            self._tap(at, -1 if 0 < feet[0] - at[0] < 2 * plan.tile_px else 1, self._age_s / _TAP_S % 1)

    def _line_of_sight(self, start: Point, end: Point, time_s: float) -> None:
        length, clear = math.dist(start, end), 0.8 * self._plan.tile_px
        if length > 2 * clear:
            shares = (clear / length, 1 - clear / length)
            line = [(start[0] + (end[0] - start[0]) * t, start[1] + (end[1] - start[1]) * t) for t in shares]
            for width, colour in ((12, INK), (8, GOLD)):
                shift = -time_s * 60 * self.context.motion
                self._dots.stroke(line, width, colour, dash=(1, 20), dash_shift=shift, wobble=0)

    def _drag(self, job: UseTool, progress: float) -> None:
        start, end = self._pouches.places[job.tool], self._plan.page_of(job.at)

        def along(share: float) -> Point:
            lift = 0.5 * abs(end[0] - start[0]) * share * (1 - share)
            return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share - lift

        carried, shown = smooth((progress - 0.2) / 0.55), clamp(min(progress, 1 - progress) * 10)
        ghost, (x, y) = faded(WHITE, 0.92 * shown), along(carried)
        if carried:
            trail = [along(carried * dot / _TRAIL_DOTS) for dot in range(_TRAIL_DOTS + 1)]
            for width, colour in ((10, INK), (6.5, WHITE)):
                self.stroke(trail, width, faded(colour, 0.8 * shown), dash=(1, 22), wobble=0)
        self.sprite("bruce-trouble/halo", *end, scale=self._plan.scale * (0.8 + 0.3 * carried), tint=ghost)
        holding = 0.14 < progress < 0.82
        if holding:
            self.sprite(TOOL_LOOKS[job.tool].picture, x, y, angle=TILT, scale=0.75, tint=faded(WHITE, 0.75))
        size, down = 0.9 if holding else 1.1, _hangs(end)
        self.sprite("bruce-kit/glove", x + 4, y + 10 * down, scale=size, scale_y=size * down, tint=ghost)

    def _tap(self, at: Point, side: int, progress: float) -> None:
        """The glove comes from the side where Bruce is not."""
        away = abs(math.cos(math.pi * progress))
        if progress > 0.5:
            self.sprite("bruce-trouble/halo", *at, scale=1.6 * progress - 0.4, tint=faded(WHITE, 2 - 2 * progress))
        ghost = faded(WHITE, 0.92 * clamp(self._age_s * 4))
        size, down = 0.9 + 0.18 * away, _hangs(at)
        x, y = at[0] + side * (4 + 18 * away), at[1] + (6 + 26 * away) * down
        self.sprite("bruce-kit/glove", x, y, scale=size, scale_y=size * down, flip=side < 0, tint=ghost)


def _hangs(at: Point) -> int:
    """1 if the glove comes from below, or -1 from above, where below would be off the page."""
    return -1 if at[1] > PAGE.bottom - _GLOVE_PX else 1
