"""Bruce on the board: picks his clip, face and tool from what the shift says that he is doing."""

import math
from collections.abc import Iterable

from game.bruce.sim import events
from game.bruce.sim.commands import Tool
from game.bruce.sim.snapshot import Activity, PlumberState, Snapshot
from game.bruce.view import actor
from game.bruce.view.actor import Actor, Expression
from game.bruce.view.looks.tools import TOOL_LOOKS
from game.bruce.view.stance import MODEL_PX_PER_TILE
from game.stage.assets.models.rig import Puppet
from game.stage.colours import SHADOW, faded
from game.stage.easing import approach, wave
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.render.particles import Burst, Particles

_BLASTED_SWELL = 1.3
"""He looms larger in the blast, so that the joke reads on the widest board."""
_CLIMB_CLIP_S_PER_TILE = 0.6
_CHEERFUL_CHAOS, _OVERJOYED_CHAOS = 0.3, 0.6
_EAR_FROM_NECK, _CHEEK_FROM_NECK = (78, -42), (66, -44)
_MOST_DRIPS_PER_S, _DUST_PUFFS_PER_S = 5, 4
_STARTLED_S = 0.8
_CHIN_TILES = 0.7

_JOBS = {Activity.REPAIR: "repair", Activity.TURN_VALVE: "valve", Activity.PLUNGE: "plunge", Activity.SWITCH: "press"}
_CLIPS = {
    Activity.STAIRS: "hustle",
    Activity.JET: "plunge-low",
    Activity.WALK: "hustle",
    Activity.SOAKED: "blasted",
    Activity.STEAMED: "blasted",
}
"""Any other activity that is no job has a clip of its own name."""
_PLAYED_ONCE = ("recoil", "shrug", "moment")
_EXPRESSIONS = {
    "blasted": actor.SPLUTTERING,
    "wobble": actor.AGHAST,
    "moment": actor.AGHAST,
    "recoil": actor.AGHAST,
    "slide": actor.CHEERFUL,
    "tiptoe": actor.INTENT,
    "baffled": actor.PUZZLED,
    "shrug": actor.PUZZLED,
    "plunge": actor.STRAINING,
    "celebrate": actor.OVERJOYED,
    "thumbs": actor.OVERJOYED,
}
_WITH_A_TOOL = ("hustle", "repair", "plunge", "recoil", "mop", "baffled")

_DRIP = Burst(("bruce-kit/drop",), speed=(5, 30), life_s=(0.4, 0.55), scale=(0.35, 0.5), spin=(0, 0), gravity=420)
_DUST = Burst(("ui/puff",), speed=(8, 26), life_s=(0.25, 0.4), scale=(0.35, 0.55), gravity=-40, growth=0.5)


class BruceFigure(Canvas):
    def __init__(self, parent: Layer, *, order: int = 0) -> None:
        super().__init__(parent, order=order)
        self._front = Actor("bruce/plumber", Puppet("idle"))
        self._back = Actor("bruce/plumber-behind", Puppet("climb"))
        self.actor = self._front
        self._drops, self._dust = Particles(self), Particles(self)
        self._swell = 1.0
        self._time_s = self._drops_due = self._dust_due = 0.0
        self._reaction, self._reaction_left_s = "", 0.0
        self._straining = False
        self.cheek = (0.0, 0.0)
        """On the page, while he is being soaked: where the water hits him."""
        for model in (self._front.model, self._back.model, *(look.model for look in TOOL_LOOKS.values())):
            self.context.models[model]  # now, so that the first ladder or plunge does not stall a frame

    def hear(self, happened: Iterable[events.Event]) -> None:
        for event in happened:
            match event:
                case events.ThreeAtOnce() | events.MaxChaos():
                    self._reaction, self._reaction_left_s = "moment", 1.6
                case events.LeakFixed() | events.ClogCleared() | events.MoppedUp() | events.PumpRestarted():
                    self._reaction, self._reaction_left_s = "thumbs-up", 1.5
                case events.DoneProperly():
                    self._reaction, self._reaction_left_s = "celebrate", 1.4
                case events.ShiftStarted():
                    self._reaction, self._reaction_left_s = "wave", 1.5
                case events.ValveStuck() | events.ValveTurned() | events.JobDropped():
                    self._straining = isinstance(event, events.ValveStuck)

    def follow(self, snapshot: Snapshot, x: float, y: float, tile_px: float, dt: float) -> None:
        """Draws him with his boots at x and y."""
        bruce = snapshot.bruce
        self._swell = approach(self._swell, _BLASTED_SWELL if bruce.activity is Activity.SOAKED else 1, 14, dt)
        scale = tile_px / MODEL_PX_PER_TILE * (1 + (self._swell - 1) * self.context.motion)
        self._time_s += dt
        self._reaction_left_s -= dt
        self.clear()
        if bruce.activity is Activity.CLIMB:
            self.actor = self._back
            self.actor.puppet.time_s = y / tile_px * _CLIMB_CLIP_S_PER_TILE
        else:
            self.actor = self._front
            self._act(snapshot, dt)
            self.patch(x, y, 110 * scale, 15 * scale, faded(SHADOW, 0.25), radius=7 * scale, blur=5)
        self.actor.sogginess = bruce.sogginess
        self.actor.under_water = bruce.y - snapshot.water_line > _CHIN_TILES
        self.actor.draw(self, x, y, scale, facing=bruce.facing, rim=True)
        if bruce.activity is Activity.SOAKED:
            along, down, _ = self.actor.beside(self, "head", _CHEEK_FROM_NECK)
            self.cheek = x + bruce.facing * along * scale, y + down * scale
        self._drip_and_puff(bruce, x, y, scale, dt)

    def _act(self, snapshot: Snapshot, dt: float) -> None:
        bruce, front = snapshot.bruce, self._front
        clip = self._reaction if bruce.activity is Activity.IDLE and self._reaction_left_s > 0 else _clip_for(bruce)
        kind = clip.partition("-")[0]
        front.puppet.play(clip, loop=clip not in _PLAYED_ONCE)
        front.expression = _EXPRESSIONS.get(kind) or self._mood(snapshot, kind)
        front.tool = Tool.WRENCH if kind in ("idle", "wave") else bruce.tool if kind in _WITH_A_TOOL else None
        front.talking = self.context.mixer.speaking and kind != "blasted"
        front.advance(dt)

    def _mood(self, snapshot: Snapshot, kind: str) -> Expression:
        if self._reaction == "moment" and self._reaction_left_s > _STARTLED_S:
            return actor.AGHAST  # too busy to stop, but he has seen it
        if kind == "valve" and self._straining:
            return actor.STRAINING
        if snapshot.chaos >= _OVERJOYED_CHAOS and kind != "point" and wave(self._time_s, 3) > -0.3:
            return actor.OVERJOYED
        return actor.CHEERFUL if snapshot.chaos >= _CHEERFUL_CHAOS else actor.CONTENT

    def _drip_and_puff(self, bruce: PlumberState, x: float, y: float, scale: float, dt: float) -> None:
        self._drops_due += dt * _MOST_DRIPS_PER_S * bruce.sogginess
        self._dust_due += dt * _DUST_PUFFS_PER_S * (bruce.activity is Activity.WALK)
        if bruce.activity is Activity.STEAMED:
            for puff in (-1, 1):
                along, down, _ = self.actor.beside(self, "head", (puff * _EAR_FROM_NECK[0], _EAR_FROM_NECK[1]))
                size = scale * (1.7 + 0.4 * wave(self._time_s, 0.2, puff) * self.context.motion)
                self.sprite("ui/puff", x + bruce.facing * along * scale, y + down * scale, angle=puff, scale=size)
        if self._drops_due >= 1 and not self.actor.under_water:
            side = math.copysign(60 * scale, wave(self._time_s, 0.37))
            self._drops.throw(_DRIP, x + side, y - 150 * scale, 1, spread=(4, 12), floor=y)
        if self._dust_due >= 1:
            self._dust.throw(_DUST, x - bruce.facing * 40 * scale, y - 4, 1)
        self._drops_due %= 1
        self._dust_due %= 1
        self._drops.advance(dt)
        self._dust.advance(dt)


def _overhead(bruce: PlumberState) -> bool:
    return bruce.target is not None and bruce.target[1] < bruce.cell[1]


def _clip_for(bruce: PlumberState) -> str:
    if bruce.activity in _JOBS:
        return f"{_JOBS[bruce.activity]}-{'high' if _overhead(bruce) else 'low'}"
    if bruce.activity is Activity.POINT and bruce.target:
        across, down = abs(bruce.target[0] - bruce.cell[0]), bruce.target[1] - bruce.cell[1]
        return "point-ahead" if 2 * abs(down) <= across else "point-down" if down > 0 else "point-up"
    return _CLIPS.get(bruce.activity, bruce.activity.value)
