"""The flood: a surface that waves and sloshes, and the lit water under it. It lies behind all that can be played."""

import math
from collections.abc import Mapping, Sequence

from game.bruce.sim.level.grid import Side
from game.bruce.sim.snapshot import Pool, Snapshot
from game.bruce.view.building.site import Site
from game.bruce.view.plan import TILE
from game.stage.colours import WHITE, faded
from game.stage.easing import approach, clamp, wave
from game.stage.geometry import Point
from game.stage.render.baked import Baked
from game.stage.render.canvas import Canvas
from game.stage.render.runs import Effect
from game.stage.render.shader_warmup import ShaderWarmup

SHEET_FROM, SHEET_BY = 0.04, 0.08
"""Depths in tiles, between which the puddles give way to one sheet."""
_FULL_SWELL_DEPTH = 0.9
_FAR_SHORE_PX, _WAVE_ROOM_PX = 22, 26
_NO_SEWAGE = (9000.0, 9000.0)
_SLOSHES, _SLOSH_FADES_PER_S = 4, 1.1
_FISH_FROM_PX = 130


class Flood:
    """In page pixels. `behind` and `in_front` go on either side of what floats, and `over_pipes` after the pipes."""

    def __init__(self, behind: Canvas, in_front: Canvas, over_pipes: Canvas, site: Site, room: Baked) -> None:
        self._behind, self._in_front, self._over_pipes = behind, in_front, over_pipes
        self._site, self._plan, self._room = site, site.plan, room
        self.depth = 0.0
        """As drawn, in tiles. It eases towards the simulation's."""
        self.sloshes: dict[int, float] = {}
        """How hard the surface is heaving, by x."""
        self._brown: tuple[float, float] | None = None
        self._warmed_up = False

    @property
    def line_y(self) -> float:
        return self._plan.room.bottom - self.depth * self._plan.tile_px

    def settle(self, snapshot: Snapshot) -> None:
        """Shows it as it stands, at once."""
        self.depth, self._brown, self.sloshes = snapshot.pools[-1].depth, None, {}

    def slosh(self, x: float, force: float) -> None:
        """Something has landed in it."""
        near = next((at for at in self.sloshes if abs(at - x) < TILE), round(x))
        self.sloshes[near] = max(force, self.sloshes.get(near, 0))

    def rise(self, snapshot: Snapshot, dt: float) -> None:
        pool = snapshot.pools[-1]
        self.depth = approach(self.depth, pool.depth, 5, dt)
        self._spread_sewage(pool, dt)
        fading = math.exp(-_SLOSH_FADES_PER_S * dt)
        self.sloshes = {x: force * fading for x, force in self.sloshes.items() if force > 0.02}

    def present(self, swimmers: Sequence[Point], gloom: float, time_s: float) -> None:
        """`swimmers` are the plumbers' middles."""
        for canvas in (self._behind, self._in_front, self._over_pipes):
            canvas.clear()
        if not self._room.texture:
            return
        if not self._warmed_up:
            self._warmed_up = True
            for front, submerged in ((False, False), (False, True), (True, False), (True, True)):
                ShaderWarmup(self._in_front, self._water({}, front=front, submerged=submerged))
        if self.depth > SHEET_FROM:
            inputs = self._inputs(swimmers[0], gloom)
            self._surface(self._behind, self.line_y - _FAR_SHORE_PX, inputs, front=False)
            if self._behind.context.decorations:
                self._life(time_s * self._behind.context.motion)
            self._surface(self._in_front, self.line_y, inputs, front=True)
            self._collars(time_s)

    def _spread_sewage(self, pool: Pool, dt: float) -> None:
        if not pool.brown:
            self._brown = None
            return
        # Once it reaches a wall, its wavy edge goes out of sight.
        left = pool.brown[0] - 9 * (pool.brown[0] <= pool.deck.left) * self.depth
        right = pool.brown[1] + 9 * (pool.brown[1] > pool.deck.right) * self.depth
        was = self._brown or pool.brown
        self._brown = approach(was[0], left, 4, dt), approach(was[1], right, 4, dt)

    def _inputs(self, swimmer: Point, gloom: float) -> dict[str, object]:
        bounds = self._behind.context.bounds
        hardest = sorted(self.sloshes.items(), key=lambda slosh: -slosh[1])
        xs, forces = zip(*(*hardest, *[(0, 0.0)] * _SLOSHES)[:_SLOSHES], strict=True)
        return {
            "u_room": (bounds.left, bounds.top, bounds.width, bounds.height),
            "u_wader": (*swimmer, self._plan.tile_px),
            "u_swell": clamp(self.depth / _FULL_SWELL_DEPTH, 0.2),
            "u_brown": tuple(self._plan.to_page(x * TILE, 0)[0] for x in self._brown) if self._brown else _NO_SEWAGE,
            "u_slosh_x": xs,
            "u_slosh": forces,
            "u_lamp": (self._site.lamp_x, gloom),
            "u_drains": float(self._site.look.green_water),
        }

    def _surface(self, canvas: Canvas, level: float, inputs: Mapping[str, object], *, front: bool) -> None:
        room = self._plan.room
        left, right, floor = room.left + 1.5, room.right - 1.5, room.bottom - 1.5
        calm = min(round(self.line_y + _WAVE_ROOM_PX), floor)
        shown = faded(WHITE, (self.depth - SHEET_FROM) / (SHEET_BY - SHEET_FROM))
        for top, bottom in ((level - _WAVE_ROOM_PX, calm), (calm, floor)):
            if bottom > top:
                corners = [(left, top), (right, top), (right, bottom), (left, top), (right, bottom), (left, bottom)]
                water = self._water({**inputs, "u_front": float(front)}, front=front, submerged=top == calm)
                canvas.mesh(corners, [(x, y - level) for x, y in corners], shown, effect=water)

    def _water(self, inputs: Mapping[str, object], *, front: bool, submerged: bool) -> Effect:
        return Effect("water", inputs, self._room.texture, defines=("IN_FRONT",) * front + ("SUBMERGED",) * submerged)

    def _life(self, time_s: float) -> None:
        """Bubbles and, once it is deep enough, fish."""
        canvas, room, deep_px = self._behind, self._plan.room, self.depth * self._plan.tile_px
        for bubble in range(min(22, int(deep_px / 9) - 2)):
            risen = (time_s * 30 / max(deep_px, 100) + bubble * 0.37) % 1
            x = room.left + 20 + (room.width - 40) * (bubble * 0.618 % 1) + 4 * math.sin(risen * 9)
            canvas.sprite("bruce-moments/bubble", x, room.bottom - 6 - risen * (deep_px - 12), scale=0.2 + risen / 3)
        for fish in range(5 if deep_px > _FISH_FROM_PX else 0):
            swum = time_s * math.tau / 47 - 0.11 * fish + 2 * (fish > 2)
            x, y = (
                room.centre[0] + 0.44 * room.width * math.sin(swum),
                room.bottom - 26 - 17 * (fish * 2 % 3) - 60 * (fish > 2),
            )
            size = (1.15 - 0.08 * fish) * clamp((deep_px - _FISH_FROM_PX) / 20)
            canvas.sprite("bruce-moments/fish", x, y + 3 * wave(time_s, 1.7, fish), scale=size, flip=math.cos(swum) > 0)

    def _collars(self, time_s: float) -> None:
        """The water laps round each pipe that stands in it."""
        plan, board = self._plan, self._plan.board
        row, share = divmod(board.height - self.depth, 1)
        for column in range(board.width) if self.depth > SHEET_BY else ():
            tile = board.tiles.get((column, int(row)))
            if tile and (Side.UP if share < 0.5 else Side.DOWN) in tile.sides:
                y = self.line_y + 2 * wave(time_s, 3.7, column) * self._over_pipes.context.motion
                self._over_pipes.sprite(
                    "bruce-moments/collar", plan.page_of(tile.at)[0], y, scale=plan.scale * (1.2 if tile.iron else 1)
                )
