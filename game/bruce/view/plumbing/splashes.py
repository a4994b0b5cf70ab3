"""What flies when something happens, the blast in a plumber's face, and the jetter's torrent."""

import cmath
import math
from collections.abc import Mapping
from functools import cache, partial

from game.bruce.sim import events
from game.bruce.sim.level.file import Cause
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.snapshot import Activity, PlumberState, Snapshot
from game.bruce.view.crew.figure import PlumberFigure
from game.bruce.view.looks.fluids import FAT, FLUID_LOOKS, WATER, Liquid
from game.bruce.view.palette import ORANGE
from game.bruce.view.plan import TREAD, Plan, centre, footing
from game.bruce.view.plumbing.gush import gush
from game.stage.colours import INK
from game.stage.easing import clamp, wave
from game.stage.geometry import Point, spline
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.render.particles import Burst, Particles

_UPWARDS = (-2.7, -0.45)
_SPARKS = Burst(("bruce-trouble/spark",), speed=(90, 260), life_s=(0.5, 0.9), gravity=120, drag=3, growth=-0.6)
_PUFFS = Burst(("bruce-trouble/cloud",), speed=(40, 130), scale=(0.15, 0.3), spin=(-1, 1), gravity=-90, drag=3)
_BOLTS = Burst(("bruce-trouble/bolt",), speed=(120, 240), direction=_UPWARDS, gravity=200, drag=3, growth=-0.7)
_TAPE = Burst(("bruce-trouble/tape-end",), direction=_UPWARDS, life_s=(0.9, 1.4), gravity=300, flutter=8)
_SOOT = Burst(("bruce-marks/soot",), speed=(60, 200), life_s=(0.8, 1.5), spin=(-1, 1), gravity=-90, drag=3, growth=0.6)
_BUBBLES = Burst(("bruce-trouble/bubble",), speed=(20, 70), scale=(0.8, 1.6), spin=(0, 0), gravity=-160, drag=2)
_BLAST_FLECKS_A_SECOND, _WADING_FLECKS_A_SECOND = 20, 8
_BLAST_SHARE = 0.7
"""Of the soaking. For the rest of it he drips."""


@cache
def _flecks(look: Liquid) -> Burst:
    sprites = (look.sprite("fleck"),)
    return Burst(sprites, speed=(130, 330), direction=_UPWARDS, scale=(0.6, 1.15), gravity=900, drag=0.4, align=True)


class Splashes(Canvas):
    """The blast goes on `behind`, a board canvas under Bruce: it bursts round his head, and his face stays in view."""

    def __init__(self, parent: Layer, behind: Canvas, plan: Plan) -> None:
        super().__init__(parent)
        plan.hold(self)
        self._plan, self._behind = plan, behind
        self._particles, self._soot = Particles(self), Particles(self)
        self._faces: dict[int, Point] = {}
        self._flecks_due, self._floor = 0.0, plan.inside.bottom - TREAD

    def hear(self, event: events.Event, snapshot: Snapshot) -> None:
        throw = partial(self._particles.throw, floor=self._floor)
        match event:
            case events.LeakSprang(at, severity, fluid, cause):
                throw(_flecks(FLUID_LOOKS[fluid].loose), *centre(at), 6 * severity)
                if cause is Cause.BODGE:
                    throw(_TAPE, *centre(at), 3)
            case events.LeakWorsened(at, severity):
                throw(_flecks(_look_at(snapshot, at)), *centre(at), 7 * severity)
            case (
                events.LeakFixed(at)
                | events.PumpRestarted(at)
                | events.MoppedUp(at)
                | events.GasFixed(at)
                | events.Renewed(at)
            ):
                throw(_SPARKS, *centre(at), 14, spread=(14, 14))
            case events.ClogCleared(at):
                throw(_PUFFS, *centre(at), 7, spread=(14, 14))
                throw(_SPARKS, *centre(at), 12)
            case events.ValveTurned(at) | events.BoilerSwitched(at) | events.GasCockTurned(at):
                throw(_SPARKS, *centre(at), 5, spread=(18, 18))
            case (
                events.Clogged(at)
                | events.SteamBlocked(at)
                | events.WrongTool(at)
                | events.GasJointSound(at)
                | events.BoilerWontLight(at)
            ):
                throw(_PUFFS, *centre(at), 6, spread=(14, 14))
            case events.PumpShorted(at) | events.PumpStillWet(at):
                throw(_BOLTS, *centre(at), 7)
            case events.Mopped(at, fluid):
                throw(_flecks(FLUID_LOOKS[fluid].loose), *footing(at), 6, spread=(22, 0))
            case events.BoilerBackfired(at):
                self._soot.throw(_SOOT, *centre(at), 14, spread=(20, 20))
            case events.Jetted(_, run):
                for at in run:
                    throw(_SPARKS, *centre(at), 3, spread=(14, 14))
            case events.PlumberJoined() | events.PlumberLeft():
                throw(_PUFFS, *(self._faces.get(event.who) or centre(snapshot.bruce.cell)), 12, spread=(24, 40))
            case events.Slid(at):
                throw(_flecks(FAT), *footing(at), 7, spread=(20, 0))

    def splash(self, surface: Point, under: Point) -> None:
        self._particles.throw(_flecks(WATER), *surface, 10, spread=(16, 2), floor=surface[1] + TREAD)
        self._particles.throw(_BUBBLES, *under, 7, spread=(20, 10))

    def present(
        self, snapshot: Snapshot, figures: Mapping[int, PlumberFigure], water_y: float, time_s: float, dt: float
    ) -> None:
        self._behind.clear()
        self._faces = {who: self._plan.to_board(*figure.area.centre) for who, figure in figures.items()}
        for plumber in snapshot.plumbers:
            feet = self._plan.to_board(*figures[plumber.who].feet)
            if plumber.activity is Activity.SOAKED and plumber.target and plumber.progress < _BLAST_SHARE:
                face, force = (
                    self._plan.to_board(*figures[plumber.who].cheek),
                    clamp((_BLAST_SHARE - plumber.progress) * 8),
                )
                self._blast(_look_at(snapshot, plumber.target), centre(plumber.target), face, force, time_s, dt)
            elif plumber.activity is Activity.JET and plumber.target:
                self._jet(plumber, centre(plumber.target), feet, time_s, dt)
            elif plumber.activity is Activity.WALK and water_y < feet[1] and not plumber.swimming:
                self._sprinkle(WATER, (feet[0], water_y), _WADING_FLECKS_A_SECOND * dt)
        self._particles.advance(dt)
        self._soot.advance(dt)

    def _blast(self, look: Liquid, leak: Point, face: Point, force: float, time_s: float, dt: float) -> None:
        gush(self._behind, leak, face, (16 * force, 44 * force), look)
        back = math.atan2(leak[1] - face[1], leak[0] - face[0]) + math.pi / 2
        size = force * (0.8 + 0.08 * wave(time_s, 0.13) * self.context.motion)
        self._behind.sprite(look.sprite("splash"), *face, angle=back, scale=size, scale_y=size)
        self._sprinkle(look, (face[0], face[1] - 44), _BLAST_FLECKS_A_SECOND * dt)

    def _jet(self, plumber: PlumberState, opening: Point, feet: Point, time_s: float, dt: float) -> None:
        """A hose writhes behind him, foam races up the run, and the backwash comes out at the opening."""
        (x, y), back, time_s = feet, -plumber.facing, time_s * self.context.motion
        hose = [
            (x, y - 40),
            *((x + back * 26 * step, y - 5 - 9 * abs(wave(time_s, 0.8, step * 1.3))) for step in range(1, 7)),
        ]
        for width, colour in ((12, INK), (7, ORANGE)):
            self._behind.stroke(spline(hose, steps=4), width, colour, wobble=0)
        run = sorted(
            set(plumber.hose).difference(self._plan.board.valves), key=lambda at: math.dist(centre(at), opening)
        )
        for number, at in enumerate(run[: math.ceil(len(run) * clamp(1.4 * plumber.progress))]):
            for turn in (0, 2.1, 4.2):
                froth = complex(*centre(at)) + cmath.rect(15, turn + 7 * time_s + number)
                self._behind.sprite(
                    "bruce-moments/boil", froth.real, froth.imag, scale=1.1 + 0.2 * math.sin(turn + number)
                )
        self._behind.sprite(WATER.sprite("splash"), *opening, angle=back * 0.9, scale=0.8 + 0.06 * wave(time_s, 0.35))
        self._sprinkle(WATER, opening, 2 * _BLAST_FLECKS_A_SECOND * dt)

    def _sprinkle(self, look: Liquid, at: Point, flecks: float) -> None:
        count, self._flecks_due = divmod(self._flecks_due + flecks, 1)
        if count:
            self._particles.throw(_flecks(look), *at, int(count), spread=(10, 4), floor=self._floor)


def _look_at(snapshot: Snapshot, at: Cell) -> Liquid:
    return next((FLUID_LOOKS[leak.fluid].loose for leak in snapshot.leaks if leak.at == at), WATER)
