"""The room darkens as it fills. Then its lamp and its beacon light it, and a storm gathers outside."""

import cmath
import math
from collections.abc import Iterator

from game.bruce.sim.snapshot import Snapshot
from game.bruce.view.building.loft import gable_of
from game.bruce.view.building.site import Site
from game.bruce.view.looks.toys import swing
from game.bruce.view.plan import CEILING_PX, TILE, WALL_PX
from game.bruce.view.pokes import Poke, Wiggle
from game.stage.colours import faded
from game.stage.easing import approach, smooth, wave
from game.stage.geometry import Rect
from game.stage.render.baked import Baked
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.render.runs import Effect
from game.stage.render.shader_warmup import ShaderWarmup

BEACON_TURN_S = 3.2
"""It has two beams, so a wall is lit twice in this time."""
_DARK, _DARKEST, _STORM, _ALARM = "#12144e", 0.79, "#23264f", "#ff4658"
_DARKENS_FROM, _DARK_BY = 20, 80
"""On the flood meter."""
_GLOOM_STEPS, _BEAM = 40, "#ffeca0"
_BULB_PX, _LAMP_REACH_PX, _BEACON_REACH_PX = 56, 430, 330
_STORM_FROM, _RAIN = 0.45, "#a9c4f5"


class Lighting(Canvas):
    """The darkness is drawn on this canvas, and the beams over it. The lamp and the beacon go on `fittings`."""

    def __init__(self, parent: Layer, site: Site, backdrop: Baked, snapshot: Snapshot) -> None:
        super().__init__(parent)
        self._site, self._backdrop = site, backdrop
        self._beams, self._rain = Canvas(self), Canvas(self)
        self._fittings: Canvas | None = None
        self._flood, self._alarm = snapshot.flood, float(snapshot.alarm)
        self._lamp = Wiggle(swing)
        self._warmed_up = False
        self.gloom = 0.0
        """From 0 in a dry room to 1 in a full one."""

    def hang_on(self, fittings: Canvas) -> None:
        self._fittings = fittings

    def pokes(self) -> Iterator[Poke]:
        x, top = self._site.lamp_x, self._site.plan.room.top
        yield Poke("lamp", Rect(x - 32, top + 20, x + 32, top + 72), "creak", "star", self._lamp.start)

    def settle(self, snapshot: Snapshot) -> None:
        self._flood, self._alarm = snapshot.flood, float(snapshot.alarm)

    def present(self, snapshot: Snapshot, water_y: float, time_s: float, dt: float) -> None:
        site, motion = self._site, self.context.motion
        self._flood = approach(self._flood, snapshot.flood, 2, dt)
        self._alarm = approach(self._alarm, snapshot.alarm and not snapshot.report, 3, dt)
        self.gloom = (
            round(smooth((self._flood - _DARKENS_FROM) / (_DARK_BY - _DARKENS_FROM)) * _GLOOM_STEPS) / _GLOOM_STEPS
        )
        self._darken()
        self._storm(time_s * motion)
        angle = (0.02 + 0.2 * snapshot.chaos) * wave(time_s, 2.9) * motion
        angle += self._lamp.advance(dt, motion).angle
        self._shine(angle, math.tau * time_s * motion / BEACON_TURN_S + 0.5, water_y)
        if fittings := self._fittings:
            top = site.plan.room.top
            fittings.clear()
            fittings.sprite(f"{site.look.sheet}/lamp", site.lamp_x, top, angle=angle)
            if self._alarm > 0.02:
                fittings.sprite("bruce-marks/beacon-lit", site.beacon_x, top, scale_y=self._alarm)

    def _outdoors(self) -> tuple[Rect, Rect]:
        bounds, room = self.context.bounds, self._site.plan.room
        sky = bounds._replace(bottom=room.top - CEILING_PX)
        return sky._replace(right=room.left - WALL_PX), sky._replace(left=room.right + WALL_PX)

    def _darken(self) -> None:
        if self.cleared_for(self.gloom, self.context.bounds) and self.gloom:
            loft = self._site.loft
            for outline in (self._site.under_the_eaves.corners, *([gable_of(loft)] if loft else ())):
                self.fill(outline, faded(_DARK, _DARKEST * self.gloom))
            for sky in self._outdoors() if self._site.look.wall else ():
                self.fill(sky.corners, faded(_STORM, 0.92 * self.gloom), to=faded(_STORM, 0.55 * self.gloom))
            if self.gloom > 0.8 and self._site.look.wall:
                self.sprite("bruce-marks/lightning", 1146, 52, scale=0.9)  # it holds still, and never flashes

    def _storm(self, time_s: float) -> None:
        self._rain.clear()
        if self.gloom > _STORM_FROM and self._site.look.wall and self.context.decorations:
            colour = faded(_RAIN, self.gloom - 0.3)
            for sky in self._outdoors():
                slant = min(0.3 * sky.height, sky.width / 3)
                for x in range(int(sky.left + slant), int(sky.right), 17):
                    streak, fallen = [(x, sky.top), (x - slant, sky.bottom)], x * 29.7 + 170 * time_s
                    self._rain.stroke(streak, 1.6, colour, wobble=0, dash=(13, 44), dash_shift=-fallen)

    def _shine(self, lamp_angle: float, beacon_angle: float, water_y: float) -> None:
        site, beams, bounds = self._site, self._beams, self.context.bounds
        room = site.plan.room
        beams.clear()
        if not self._backdrop.texture:
            return
        light = Effect(
            "lamplight", {"u_room": (bounds.left, bounds.top, bounds.width, bounds.height)}, self._backdrop.texture
        )
        if not self._warmed_up:
            self._warmed_up = bool(ShaderWarmup(self, light))
        floors = (
            site.plan.to_page(0, (deck.row + 1) * TILE)[1] for deck in site.plan.board.walkways.decks if deck.solid
        )
        beams.clip(room._replace(bottom=round(min(water_y, next(floors)))))
        if self.gloom:
            hook, colour = complex(site.lamp_x, room.top), faded(_BEAM, 0.95 * self.gloom)
            _beam(beams, light, hook, lamp_angle + math.pi / 2, 0.56, _LAMP_REACH_PX, colour, _BULB_PX)
        if self._alarm > 0.02:
            for turn in (beacon_angle, beacon_angle + math.pi) if self.context.decorations else ():
                colour = faded(_ALARM, self._alarm * (0.45 + 0.25 * self.gloom))
                _beam(beams, light, complex(site.beacon_x, room.top + 32), turn, 0.32, _BEACON_REACH_PX, colour)
            beams.disc(site.beacon_x, room.top + 32, 70, faded(_ALARM, 0.55 * self._alarm), blur=80)


def _beam(
    canvas: Canvas,
    light: Effect,
    source: complex,
    angle: float,
    spread: float,
    reach: float,
    colour: str,
    start: float = 0,
) -> None:
    """A wedge of light, which begins `start` px from its source."""
    near = start / reach
    uvs = [(near, -near), (1, -1), (1, 1), (near, -near), (1, 1), (near, near)]
    corners = [source + cmath.rect(reach, angle) * complex(along, across * spread) for along, across in uvs]
    canvas.mesh([(corner.real, corner.imag) for corner in corners], uvs, colour, effect=light)
