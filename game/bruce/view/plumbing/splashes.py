"""What flies when something happens, and the blast in Bruce's face."""

import math
from dataclasses import replace
from functools import cache, partial

from game.bruce.sim import events
from game.bruce.sim.commands import UseTool
from game.bruce.sim.level.file import Cause
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.snapshot import Activity, Snapshot
from game.bruce.view.looks.fluids import FAT, FLUID_LOOKS, WATER, Liquid
from game.bruce.view.looks.tools import TOOL_LOOKS
from game.bruce.view.plan import TREAD, Plan, centre, footing
from game.bruce.view.plumbing.gush import gush
from game.stage.easing import clamp, wave
from game.stage.geometry import Point
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.render.particles import Burst, Particles

_UPWARDS = (-2.7, -0.45)
_SPARKS = Burst(("bruce-trouble/spark",), speed=(90, 260), life_s=(0.5, 0.9), gravity=120, drag=3, growth=-0.6)
_PUFFS = Burst(("bruce-trouble/cloud",), speed=(40, 130), scale=(0.15, 0.3), spin=(-1, 1), gravity=-90, drag=3)
_BOLTS = Burst(("bruce-trouble/bolt",), speed=(120, 240), direction=_UPWARDS, gravity=200, drag=3, growth=-0.7)
_TAPE = Burst(("bruce-trouble/tape-end",), direction=_UPWARDS, life_s=(0.9, 1.4), gravity=300, flutter=8)
_LET_FALL = Burst((), speed=(200, 240), direction=(-2, -1.1), life_s=(1.1, 1.1), scale=(1.3, 1.3), gravity=700)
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
        self._behind, self._particles = behind, Particles(self)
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
            case events.LeakFixed(at) | events.PumpRestarted(at) | events.MoppedUp(at):
                throw(_SPARKS, *centre(at), 14, spread=(14, 14))
            case events.ClogCleared(at):
                throw(_PUFFS, *centre(at), 7, spread=(14, 14))
                throw(_SPARKS, *centre(at), 12)
            case events.ValveTurned(at) | events.BoilerSwitched(at):
                throw(_SPARKS, *centre(at), 5, spread=(18, 18))
            case events.Clogged(at) | events.SteamBlocked(at) | events.WrongTool(at):
                throw(_PUFFS, *centre(at), 6, spread=(14, 14))
            case events.PumpShorted(at) | events.PumpStillWet(at):
                throw(_BOLTS, *centre(at), 7)
            case events.Mopped(at, fluid):
                throw(_flecks(FLUID_LOOKS[fluid].loose), *footing(at), 6, spread=(22, 0))
            case events.JobDropped(job):
                token = TOOL_LOOKS[job.tool].badge if isinstance(job, UseTool) else "bruce-trouble/cancel"
                throw(_PUFFS, *centre(job.at), 5, spread=(18, 18))
                throw(replace(_LET_FALL, sprites=(token,)), *centre(job.at), 1)
            case events.Slid(at):
                throw(_flecks(FAT), *footing(at), 7, spread=(20, 0))

    def present(self, snapshot: Snapshot, feet: Point, face: Point, water_y: float, time_s: float, dt: float) -> None:
        self.clear()
        self._behind.clear()
        bruce = snapshot.bruce
        if bruce.activity is Activity.SOAKED and bruce.target and bruce.progress < _BLAST_SHARE:
            look, force = _look_at(snapshot, bruce.target), clamp((_BLAST_SHARE - bruce.progress) * 8)
            leak = centre(bruce.target)
            gush(self._behind, leak, face, (16 * force, 44 * force), look)
            back = math.atan2(leak[1] - face[1], leak[0] - face[0]) + math.pi / 2
            size = force * (0.8 + 0.08 * wave(time_s, 0.13) * self.context.motion)
            self._behind.sprite(look.sprite("splash"), *face, angle=back, scale=size, scale_y=size)
            self._sprinkle(look, (face[0], face[1] - 44), _BLAST_FLECKS_A_SECOND * dt)
        elif bruce.activity is Activity.WALK and water_y < feet[1]:
            self._sprinkle(WATER, (feet[0], water_y), _WADING_FLECKS_A_SECOND * dt)
        self._particles.advance(dt)

    def _sprinkle(self, look: Liquid, at: Point, flecks: float) -> None:
        count, self._flecks_due = divmod(self._flecks_due + flecks, 1)
        if count:
            self._particles.throw(_flecks(look), *at, int(count), spread=(10, 4), floor=self._floor)


def _look_at(snapshot: Snapshot, at: Cell) -> Liquid:
    return next((FLUID_LOOKS[leak.fluid].loose for leak in snapshot.leaks if leak.at == at), WATER)
