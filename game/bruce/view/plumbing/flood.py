"""Standing water: puddles at first, then a surface that waves, browns with sewage and floats things."""

import math
from collections.abc import Mapping

from game.bruce.sim.plumber.tools.mop import wet_cells
from game.bruce.sim.snapshot import Pool, Snapshot
from game.bruce.view.looks.fluids import SEWAGE, WATER
from game.bruce.view.palette import CREAM
from game.bruce.view.plan import TILE, Plan, footing
from game.bruce.view.plumbing.slick import runs_of, slick
from game.bruce.view.stance import HEIGHT_TILES
from game.stage.colours import WHITE, faded
from game.stage.easing import approach, clamp, overshoot, wave
from game.stage.geometry import Point
from game.stage.render.baked import Baked
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.render.runs import Effect
from game.stage.render.shader_warmup import ShaderWarmup

_SHEET_FROM, _SHEET_BY = 0.04, 0.08
"""Depths in tiles, between which the puddles give way to one sheet."""
_FULL_SWELL_DEPTH = 0.5
_FAR_SHORE_PX = 22
_WAVE_ROOM_PX = 16
_NO_SEWAGE = (9000.0, 9000.0)
_FLOTSAM = (
    ("bruce-kit/duck", 0.12, 0.27, 1.0, 0.0),
    ("bruce-kit/plunger", 0.45, 0.13, 0.5, 1.4),
    ("bruce-hud/bark-boots", 0.7, 0.72, 0.9, -0.5),
)
"""A sprite, the depth that floats it, its place across the room, its scale and its angle."""


class Flood:
    """In page pixels. `behind` and `in_front` go on either side of Bruce."""

    def __init__(self, behind: Canvas, in_front: Canvas, plan: Plan, room: Baked, snapshot: Snapshot) -> None:
        self._behind, self._in_front, self._plan, self._room = behind, in_front, plan, room
        self.depth = snapshot.pools[-1].depth
        """As drawn, in tiles. It eases towards the simulation's."""
        self._brown: tuple[float, float] | None = None
        self._rehearsed: list[ShaderWarmup] = []

    @property
    def line_y(self) -> float:
        return self._plan.room.bottom - self.depth * self._plan.tile_px

    def present(self, snapshot: Snapshot, bruce: Point, time_s: float, dt: float) -> None:
        """`bruce` is between his boots."""
        pool = snapshot.pools[-1]
        self.depth = approach(self.depth, pool.depth, 5, dt)
        self._spread_sewage(pool, dt)
        self._behind.clear()
        self._in_front.clear()
        if self._room.texture and not self._rehearsed:
            self._rehearsed = [ShaderWarmup(self._in_front, self._water({}, front=front)) for front in (False, True)]
        if self.depth > _SHEET_FROM and self._room.texture:
            tall = HEIGHT_TILES * self._plan.tile_px
            self._surface(self._behind, self.line_y - _FAR_SHORE_PX, front=False)
            self._light_up(bruce, tall)
            self._float_things(bruce, time_s)
            self._surface(self._in_front, self.line_y, front=True, wader=(bruce[0], bruce[1] - tall / 2, 0.8 * tall))
            self._bubbles(time_s)

    def _spread_sewage(self, pool: Pool, dt: float) -> None:
        if not pool.brown:
            self._brown = None
            return
        # Once it reaches a wall, its wavy edge goes out of sight.
        left = pool.brown[0] - 9 * (pool.brown[0] <= pool.deck.left) * self.depth
        right = pool.brown[1] + 9 * (pool.brown[1] > pool.deck.right) * self.depth
        was = self._brown or pool.brown
        self._brown = approach(was[0], left, 4, dt), approach(was[1], right, 4, dt)

    def _surface(self, canvas: Canvas, level: float, *, front: bool, wader: tuple[float, ...] = (0, 0, 0)) -> None:
        room, bounds = self._plan.room, canvas.context.bounds
        left, top, right, bottom = room.left + 1.5, level - _WAVE_ROOM_PX, room.right - 1.5, room.bottom - 1.5
        corners = [(left, top), (right, top), (right, bottom), (left, top), (right, bottom), (left, bottom)]
        inputs = {
            "u_room": (bounds.left, bounds.top, bounds.width, bounds.height),
            "u_front": float(front),
            "u_wader": wader,
            "u_swell": clamp(self.depth / _FULL_SWELL_DEPTH, 0.2),
            "u_brown": tuple(self._plan.to_page(x * TILE, 0)[0] for x in self._brown) if self._brown else _NO_SEWAGE,
        }
        shown = faded(WHITE, (self.depth - _SHEET_FROM) / (_SHEET_BY - _SHEET_FROM))
        uvs = [(x, y - level) for x, y in corners]
        canvas.mesh(corners, uvs, shown, effect=self._water(inputs, front=front))

    def _water(self, inputs: Mapping[str, object], *, front: bool) -> Effect:
        return Effect("water", inputs, self._room.texture, defines=("IN_FRONT",) if front else ())

    def _light_up(self, bruce: Point, tall: float) -> None:
        """The water is pale behind him, or he would be brown on brown."""
        if (sunk := clamp(2 * (bruce[1] - self.line_y) / tall - 0.4)) > 0:
            glow = faded(CREAM, 0.7 * sunk)
            self._behind.patch(bruce[0], bruce[1] - 0.48 * tall, 0.85 * tall, 0.9 * tall, glow, radius=tall, blur=22)

    def _float_things(self, bruce: Point, time_s: float) -> None:
        canvas, plan, motion = self._in_front, self._plan, self._in_front.context.motion
        sunk_tiles = (bruce[1] - self.line_y) / plan.tile_px
        for sprite, floats_at, across, scale, angle in _FLOTSAM:
            if self.depth > floats_at:
                x = plan.room.left + plan.room.width * (across + 0.07 * wave(time_s, 31, across * 9))
                aside = (x - bruce[0]) / plan.tile_px  # he pushes it out of his way
                x += plan.tile_px * math.tanh(12 * aside) * math.exp(-abs(aside)) * clamp(2 * sunk_tiles)
                bob = wave(time_s, 3.7, across * 20) * motion
                size = scale * min(plan.scale, 1.1) * overshoot((self.depth - floats_at) / 0.03)
                canvas.sprite(sprite, x, self.line_y - 11 + 3 * bob, angle=angle + 0.13 * bob, scale=size)
        if -0.1 < sunk_tiles < HEIGHT_TILES - 0.3 and self.depth > _SHEET_BY:
            size = plan.scale * (1.2 + 0.1 * wave(time_s, 1.1))
            canvas.sprite("bruce-trouble/ripple", bruce[0], self.line_y - 7, scale=size)

    def _bubbles(self, time_s: float) -> None:
        room, deep_px = self._plan.room, self.depth * self._plan.tile_px
        for bubble in range(min(12, int(deep_px / 5) - 3)):
            risen = (time_s * 0.3 + bubble * 0.37) % 1
            x = room.left + 20 + (room.width - 40) * (bubble * 0.618 % 1) + 4 * math.sin(risen * 9)
            self._in_front.sprite(
                "bruce-trouble/bubble", x, room.bottom - 6 - risen * (deep_px - 12), scale=0.4 + risen / 2
            )


class Puddles(Canvas):
    """Shallow water on the basement's floor, and all water on the floors above it."""

    def __init__(self, parent: Layer, plan: Plan) -> None:
        super().__init__(parent)
        plan.hold(self)

    def present(self, snapshot: Snapshot, flood_depth: float, time_s: float) -> None:
        self.clear()
        for pool in snapshot.pools:
            ground = pool is snapshot.pools[-1]
            if pool.depth < (_SHEET_BY if ground else _SHEET_FROM):
                self._puddles(pool, largest=1.9 if ground else 1.0)
            elif not ground:
                for run in runs_of(wet_cells(pool)):
                    slick(self, run, footing(run[0])[1], SEWAGE if pool.brown else WATER)
        if snapshot.pools[-1].draining:
            for at in snapshot.board.floor_drains:
                x, y = footing(at)
                for ring in range(2):
                    self.sprite(
                        "bruce-trouble/ripple", x, y - flood_depth * TILE, scale=1.2 * (1 - (time_s + ring / 2) % 1)
                    )

    def _puddles(self, pool: Pool, largest: float) -> None:
        for column in pool.puddles:
            size = clamp(math.sqrt((pool.water_l + pool.sewage_l) / len(pool.puddles)) / 2.2, 0.3, largest)
            look = SEWAGE if pool.brown and pool.brown[0] <= column + 0.5 <= pool.brown[1] else WATER
            at = footing((column, pool.deck.row))
            self.sprite(look.sprite("puddle"), *at, scale=size, scale_y=min(size + 0.3, 1.1))
