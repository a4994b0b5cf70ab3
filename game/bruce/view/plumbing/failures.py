"""Each failure's own silhouette: the drip, the fountain of a spray, the crown of a burst, steam, clogs and grease."""

import math
from collections.abc import Mapping

from game.bruce.sim.level.board import Severity
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.snapshot import Activity, Clog, Fall, Leak, Snapshot
from game.bruce.view.looks.fluids import FAT, FLUID_LOOKS, Liquid
from game.bruce.view.palette import CREAM, FOAM
from game.bruce.view.plan import TILE, TREAD, Plan, centre, footing
from game.bruce.view.plumbing import pipework
from game.bruce.view.plumbing.gush import POUR, gush
from game.bruce.view.plumbing.slick import runs_of, slick
from game.bruce.view.plumbing.wear import joint_of
from game.stage.colours import WHITE, faded
from game.stage.easing import approach, overshoot, wave
from game.stage.geometry import Point
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.render.shader_warmup import ShaderWarmup

_GRAVITY = 700
_DRIP_GAP_S = 0.55
_ARRIVAL_TICKS = 18
_SUNK_PX = 14
_PLUMES = {Severity.DRIP: (4, 7, 0.85), Severity.SPRAY: (10, 15, 1.05), Severity.BURST: (20, 32, 1.4)}
"""The number of bubbles, how far they spread, and their size."""
_SIZE_BY_NEIGHBOURS = (1.0, 0.72, 0.56)
_CROWDED_CLOG = 0.76


def _sizes(snapshot: Snapshot) -> dict[Cell, float]:
    """How large each leak's water is drawn. Neighbours shrink, so that each stays apart and its pipe shows."""
    live = {leak.at for leak in snapshot.leaks if leak.live}

    def size(column: int, row: int) -> float:
        others = sum((column + across, row + down) in live for across in (-1, 0, 1) for down in (-1, 0, 1)) - 1
        return _SIZE_BY_NEIGHBOURS[min(others, len(_SIZE_BY_NEIGHBOURS) - 1)]

    return {leak.at: size(*leak.at) if leak.live else 0 for leak in snapshot.leaks}


def _is_crowded(clog: Clog, snapshot: Snapshot) -> bool:
    others = (*(other.at for other in snapshot.clogs), *(leak.at for leak in snapshot.leaks))
    return any(math.dist(clog.at, at) == 1 for at in others)


class Failures(Canvas):
    """Slicks are drawn on this canvas, and everything else over them."""

    def __init__(self, parent: Layer, plan: Plan) -> None:
        super().__init__(parent)
        plan.hold(self)
        self.clip(plan.inside._replace(top=plan.inside.top - TILE))  # a spray stops at the walls
        self._board = plan.board
        self._fountain = 1.3 / max(plan.scale, 0.92)
        """The scale of a spray, which is larger where tiles are small."""
        self._gushes, self._over, self._clogs = Canvas(self), Canvas(self), Canvas(self)
        ShaderWarmup(parent, POUR)
        self._force: dict[Cell, float] = {}
        self._clouds: dict[Cell, float] = {}
        self._time_s = self._water_y = 0.0
        self.landings: list[tuple[float, float]] = []
        """The x and the force of all that is pouring into the flood."""

    def present(self, snapshot: Snapshot, water_y: float, time_s: float, dt: float) -> None:
        self._time_s, self._water_y, self.landings = time_s, water_y, []
        for canvas in self.children:
            canvas.clear()
        self._grease(snapshot)
        for fall in snapshot.falls:
            (x, y), look = footing((fall.column, fall.from_row)), FLUID_LOOKS[fall.fluid].loose
            if fall.pouring and look.runny:
                self._pour(self._lip(fall), self._landing(fall.to_row), (18, 24), look)
            elif look.runny:
                self._drip((x, y + 24), self._landing(fall.to_row), look, 1.1, 0.8)
            else:
                self._ooze((x + 14, y), self._landing(fall.to_row), look)
        sizes = _sizes(snapshot)
        self._force = {at: approach(self._force.get(at, 0), size, 7, dt) for at, size in sizes.items()}
        for leak in snapshot.leaks:
            self._leak(leak, self._force[leak.at], hot=leak.at in snapshot.steam)
        for clog in snapshot.clogs:
            self._clog(clog, snapshot)
        self._steam(snapshot, sizes, dt)

    def settle(self, snapshot: Snapshot) -> None:
        self._force = _sizes(snapshot)
        self._clouds = {at: self._force.get(at, 1) for at in snapshot.steam}

    def _sprite(
        self, name: str, x: float, y: float, scale: float = 1, scale_y: float | None = None, angle: float = 0
    ) -> None:
        self._over.sprite(f"bruce-trouble/{name}", x, y, scale=scale, scale_y=scale_y, angle=angle)

    def _liquid(
        self,
        look: Liquid,
        shape: str,
        x: float,
        y: float,
        scale: float = 1,
        scale_y: float | None = None,
        angle: float = 0,
    ) -> None:
        self._over.sprite(look.sprite(shape), x, y, scale=scale, scale_y=scale_y, angle=angle)

    def _lip(self, fall: Fall) -> Point:
        """Where it leaves its floor: through a hatch, or over the very end."""
        (x, y), deck_at = footing((fall.column, fall.from_row)), self._board.walkways.deck_at
        if (fall.column, fall.from_row) in deck_at:
            return x, y + TREAD
        return x + (-TILE / 2 if (fall.column - 1, fall.from_row) in deck_at else TILE / 2 + 4), y - 3

    def _landing(self, row: int) -> float:
        return min((row + 1) * TILE - TREAD, self._water_y - TREAD)

    def _grease(self, snapshot: Snapshot) -> None:
        """It floats on a flood, and hangs in dribbles from a catwalk."""
        slicks = []
        for run in runs_of(snapshot.grease):
            y = self._landing(run[0][1])
            if footing(run[0])[1] - y < TREAD:
                slicks.append((run, y))
                continue
            for at in run[::2]:  # in blobs, which leave the surface in view
                bob, lump = 3 * wave(self._time_s, 3.7, at[0]) * self.context.motion, math.sin(at[0] * 2.4)
                self._liquid(FAT, "puddle", footing(at)[0], y + bob, 0.8 + 0.15 * lump, 1.2 + 0.2 * lump)
                self._sprite("dribble", footing(at)[0] + 4, y + bob + 5, 0.8)
        if self.cleared_for(slicks):
            for run, y in slicks:
                slick(self, run, y, FAT)
        for at, thickness in snapshot.grease.items():
            if at[1] < self._board.height - 1 and footing(at)[1] < self._water_y:
                (x, y), sag = footing(at), 1.1 + 0.2 * wave(self._time_s, 3, at[0]) * self.context.motion
                self._sprite("dribble", x + 9, y + 4, scale_y=thickness * sag)

    def _leak(self, leak: Leak, force: float, *, hot: bool) -> None:
        tile, look = self._board.tiles[leak.at], FLUID_LOOKS[leak.fluid].loose
        (x, y), angle = joint_of(tile)
        lands_y, throb = self._landing(leak.lands_row), wave(self._time_s, 0.23, x) * self.context.motion
        burst = leak.severity is Severity.BURST
        self._sprite("gap" if burst else f"hole-{leak.severity}", x, y, angle=angle)
        if force > 0.1 and y > self._water_y + _SUNK_PX:
            self._plume(x, y, "boil" if hot else look.bubble, leak.severity, force)
        elif force > 0.1:
            if burst:
                size = force * look.burst_size
                self._pour((x, y), lands_y, (44 * size, 70 * size), look)
                self._liquid(look, "crown", x, y, size * (1 + 0.04 * throb), size * (1 - 0.05 * throb))
                self._fling(x, y - 40, look, 6, 150 * force)
            elif leak.severity is Severity.SPRAY:
                size = force * self._fountain
                self._liquid(look, "fountain", x, y - 2, size * (1 + 0.04 * throb), size * (1 - 0.05 * throb))
                for side in (-1, 1):
                    self._drip((x + side * 44 * size, y - 26 * size), lands_y, look, 0.17, force)
            else:
                self._drip((x, y + 24), lands_y, look, _DRIP_GAP_S, 1.5 * force)
            if look.reeks:
                self._reek(x, y)
        if burst:
            self._sprite("torn-iron" if tile.iron else "torn-copper", x, y, angle=angle)

    def _plume(self, x: float, y: float, bubble: str, severity: Severity, force: float) -> None:
        """Under water a drip is a string of bubbles, a spray a column of them and a burst a cloud."""
        count, width, size = _PLUMES[severity]
        tall = min(y - self._water_y, TILE * (0.8 + 0.6 * severity))
        self._gushes.disc(x, y - 12, 22 + 7 * severity, faded(FOAM, 0.5 * force), blur=26)
        for number in range(count):
            risen = (self._time_s * (0.3 + 0.5 * self.context.motion) + number / count) % 1
            across = width * (0.25 + risen) * math.sin(number * 2.4 + 2 * risen)
            grown = force * size * (0.8 + 0.25 * math.sin(number * 1.7)) * min(1, 5 * (1 - risen), 0.5 + 4 * risen)
            self._over.sprite(f"bruce-moments/{bubble}", x + across, y - 18 - (tall - 18) * risen, scale=grown)
        if y - tall <= self._water_y + 1:
            self.landings.append((x, 0.15 * severity))

    def _pour(self, start: Point, lands_y: float, widths: tuple[float, float], look: Liquid) -> None:
        x, size = start[0], widths[1] / 64
        if lands_y > start[1]:
            gush(self._gushes, start, (x, lands_y), widths, look)
            self.landings += [(x, min(1, size))] if lands_y >= self._water_y - TREAD else []
            churn = 0.12 * wave(self._time_s, 0.31, x) * self.context.motion
            self._liquid(look, "splash", x, lands_y, size * (1 - churn / 3), size * (1 + churn))

    def _ooze(self, start: Point, lands_y: float, look: Liquid) -> None:
        """A thick, slow rope, with lumps that slide down it."""
        x, y = start
        if lands_y > y:
            lumps = [
                y + (lands_y - y) * ((self._time_s * self.context.motion * 0.3 + lump / 3) % 1) for lump in range(3)
            ]
            for rim, colour in ((4.5, look.ink), (0, look.colour)):
                self._gushes.stroke([(x, y), (x, lands_y)], 17 + rim, colour, wobble=1.6)
                for lump in lumps:
                    self._gushes.stroke([(x, max(y, lump - 12)), (x, lump)], 27 + rim, colour, wobble=0)
            self._gushes.stroke([(x - 2, y + 8), (x - 2, lands_y - 8)], 2.8, FOAM, dash=(26, 34))

    def _drip(self, start: Point, lands_y: float, look: Liquid, gap_s: float, size: float) -> None:
        """A drop swells, falls and rings the floor. Under water it is a string of bubbles."""
        x, y = start
        time_s = self._time_s + x * 0.37
        if lands_y <= y:
            self._sprite("bubble", x + 4 * wave(time_s, 0.6), y - 20 - 30 * (time_s % 1))
            return
        fall_s = math.sqrt(2 * (lands_y - y) / _GRAVITY)
        age_s = time_s % gap_s
        self._liquid(look, "drop", x, y, size * (0.55 + 0.45 * age_s / gap_s))
        while age_s < fall_s + 0.35:
            if age_s < fall_s:
                self._liquid(look, "drop", x, y + _GRAVITY * age_s**2 / 2, size * 0.9, size)
            else:
                spread = (age_s - fall_s) / 0.35
                ring = faded(WHITE, round(1 - spread, 1))
                self._over.sprite("bruce-trouble/ripple", x, lands_y, scale=0.2 + 0.6 * spread * size, tint=ring)
            age_s += gap_s

    def _fling(self, x: float, y: float, look: Liquid, count: int, speed: float) -> None:
        for drop in range(count) if self.context.decorations else ():
            age_s = (self._time_s * self.context.motion + drop * 0.37) % 0.6
            across, down = speed * (2 * drop / (count - 1) - 1), -170 + _GRAVITY * age_s
            place = x + across * (age_s + 0.25), y - 170 * age_s + _GRAVITY * age_s**2 / 2
            self._liquid(look, "fleck", *place, angle=math.atan2(down, across))

    def _reek(self, x: float, y: float) -> None:
        for wisp in (-1, 1):
            risen = (self._time_s * 0.6 * self.context.motion + wisp / 4) % 1
            self._sprite("stink", x + wisp * 38, y - 20 - 34 * risen, 0.9 * math.sin(math.pi * risen) ** 0.4)

    def _clog(self, clog: Clog, snapshot: Snapshot) -> None:
        tile = self._board.tiles[clog.at]
        grown = overshoot(0.3 + (snapshot.tick - clog.since_tick) / _ARRIVAL_TICKS)
        plunged = any(
            plumber.activity is Activity.PLUNGE and plumber.target == clog.at for plumber in snapshot.plumbers
        )
        heave = wave(self._time_s, 0.4 if plunged else 0.9) * (0.12 if plunged else 0.04) * self.context.motion
        if clog.at in self._board.traps:
            self._sprite("overflow", *centre(clog.at), 1.15 * grown, 1.2 * grown + heave)
            return
        (x, y), angle = joint_of(tile)
        size = grown * (0.92 + 0.16 * clog.swelling) * (_CROWDED_CLOG if _is_crowded(clog, snapshot) else 1)
        self._sprite("shudder", x, y, size * (1 + heave), angle=angle + math.pi / 2)
        x += 1.5 * clog.swelling * wave(self._time_s, 0.11) * self.context.motion
        if pipework.upright(tile):
            sprite, wide, tall = "bruce-kit/clog", size * (1 + heave), size * (0.92 - heave)
        else:
            sprite, wide, tall = "bruce-trouble/bulge", size * (1 - heave), size * (1 + heave)
        self._clogs.sprite(sprite, x, y, scale=wide + 0.07, scale_y=tall + 0.07, tint=CREAM, silhouette=True)
        self._clogs.sprite(sprite, x, y, scale=wide, scale_y=tall)

    def _steam(self, snapshot: Snapshot, sizes: Mapping[Cell, float], dt: float) -> None:
        for at in snapshot.steam:
            self._clouds.setdefault(at, 0.1)
        for at, size in list(self._clouds.items()):
            self._clouds[at] = approach(size, sizes.get(at, 1) * (at in snapshot.steam), 4, dt)
            if size < 0.08:
                del self._clouds[at]
            x, y = centre(at)
            if y > self._water_y + _SUNK_PX:
                self._plume(x, y, "boil", Severity.SPRAY, size)
                continue
            billow = 0.06 * wave(self._time_s, 1.1, x) * self.context.motion
            for side in (-1, 1):  # the two clouds part over the pipe, so that the leak still shows
                self._sprite(
                    "cloud", x + side * 43, y - 10 + side * 9, size * (0.78 + side * billow), angle=side * billow
                )
            risen = (self._time_s * 0.5 * self.context.motion + 0.5) % 1
            self._sprite("cloud", x - 44, y - 44 - 40 * risen, 0.34 * size * math.sin(math.pi * risen))
