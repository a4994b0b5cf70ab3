"""A plumber on the board: picks a clip, a face and a tool from what the shift says that he or she is doing."""

import math
from collections.abc import Iterable

from game.bruce.sim import events
from game.bruce.sim.commands import BRUCE, Tool
from game.bruce.sim.snapshot import Activity, PlumberState, Snapshot
from game.bruce.view import actor
from game.bruce.view.actor import Actor, Expression
from game.bruce.view.crew.stance import HEIGHT_TILES, MODEL_PX_PER_TILE, ON_THE_MOVE, SWIMS_ABOVE_TILES, facing_of
from game.bruce.view.looks.plumbers import PLUMBER_LOOKS
from game.bruce.view.looks.tools import TOOL_LOOKS
from game.stage.assets.models.rig import Puppet
from game.stage.colours import SHADOW, faded
from game.stage.easing import approach, clamp, overshoot, wave
from game.stage.geometry import Point, Rect
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.render.particles import Burst, Particles

_SWELLS = {"blasted": 1.08, "moment": 1.15, "swim": 1.15, "slide": 1.1}
"""He looms larger in these clips, so that each joke reads on the widest board."""
_CLIMB_CLIP_S_PER_TILE = 0.6
_CHEERFUL_CHAOS, _OVERJOYED_CHAOS = 0.3, 0.6
_EAR_FROM_NECK, _CHEEK_FROM_NECK, _SNORKEL_FROM_NECK = (78, -42), (66, -44), (-68, -144)
_MOST_DRIPS_PER_S, _DUST_PUFFS_PER_S = 5, 4
_ARRIVAL_S = 0.35
_HIGHEST_SWIM_TILES, _LOWEST_SWIM_TILES = 0.9, (-0.1, -1.4)
"""Above his boots' place. He may dip lower past a catwalk than along a solid floor."""
_CAST_SHADOW = faded("#24123a", 0.42)

_JOBS = {
    Activity.REPAIR: "repair",
    Activity.TURN_VALVE: "valve",
    Activity.PLUNGE: "plunge",
    Activity.SWITCH: "press",
    Activity.JET: "jet",
}
_CLIPS = {Activity.WALK: "hustle", Activity.STAIRS: "hustle", Activity.SOAKED: "blasted", Activity.STEAMED: "blasted"}
"""Any other activity that is no job has a clip of its own name."""
_PLAYED_ONCE = ("recoil", "shrug", "moment")
_EXPRESSIONS = {
    "blasted": actor.SPLUTTERING,
    "wobble": actor.AGHAST,
    "moment": actor.AGHAST,
    "recoil": actor.AGHAST,
    "slide": actor.CHEERFUL,
    "swim": actor.CHEERFUL,
    "tiptoe": actor.INTENT,
    "baffled": actor.PUZZLED,
    "shrug": actor.PUZZLED,
    "plunge": actor.STRAINING,
    "jet": actor.OVERJOYED,
    "giggle": actor.OVERJOYED,
    "celebrate": actor.OVERJOYED,
    "thumbs": actor.OVERJOYED,
}
_RELISHED = ("valve", "repair", "mop")
_WITH_A_TOOL = ("slide", "repair", "plunge", "recoil", "mop", "baffled", "jet")
_WITH_THE_WRENCH = ("idle", "wave", "swim", "hustle")
"""Unless he has another tool out."""
_FIDGETS = ("idle", "tread")
"""These tell the player nothing, so reduced motion holds them still."""
_FLIPPERS_TILES = 2.2
_REACTIONS: dict[type[events.Event], tuple[str, float]] = {
    events.ShiftStarted: ("wave", 1.5),
    events.PlumberJoined: ("wave", 1.5),
    events.ThreeAtOnce: ("moment", 1.6),
    events.TheMoment: ("moment", 1.6),
    events.MaxChaos: ("speech", 5),
    events.DoneProperly: ("celebrate", 1.4),
    events.JobRefused: ("shrug", 0.9),
    events.PartnerSoaked: ("thumbs-up", 4),
    **dict.fromkeys(
        (events.LeakFixed, events.ClogCleared, events.MoppedUp, events.PumpRestarted, events.GasFixed, events.Renewed),
        ("thumbs-up", 1.5),
    ),
}
"""A clip for when the plumber is next idle, and the seconds within which that must be."""

_DRIP = Burst(("bruce-kit/drop",), speed=(5, 30), life_s=(0.4, 0.55), scale=(0.35, 0.5), spin=(0, 0), gravity=420)
_DUST = Burst(("ui/puff",), speed=(8, 26), life_s=(0.25, 0.4), scale=(0.35, 0.55), gravity=-40, growth=0.5)


class PlumberFigure(Canvas):
    def __init__(self, parent: Layer, who: int = BRUCE, *, hat: str | None = None, order: int = 0) -> None:
        super().__init__(parent, order=order)
        self._who, model = who, PLUMBER_LOOKS[who].model
        self._front = Actor(model, Puppet("idle"), hat=hat)
        self._back = Actor(f"{model}-behind", Puppet("climb"), hat=hat)
        self.actor = self._front
        self._drops, self._dust = Particles(self), Particles(self)
        self._swell, self._lift, self._facing = 1.0, 0.0, 1
        self._time_s = 0.0 if who else _ARRIVAL_S
        self._drops_due = self._dust_due = 0.0
        self._reaction, self._reaction_left_s = "wave" * who, 1.5 * who
        self._interrupts = self._straining = False
        self.feet: Point = (0.0, 0.0)
        self.area = Rect(0, 0, 0, 0)
        self.cheek: Point = (0.0, 0.0)
        """On the page, as are the two above: where the water hits him while he is being soaked."""
        for each in (self._front.model, self._back.model, *(look.model for look in TOOL_LOOKS.values())):
            self.context.models[each]  # now, so that the first ladder or plunge does not stall a frame

    def hear(self, happened: Iterable[events.Event]) -> None:
        for event in (event for event in happened if event.who == self._who):
            if reaction := _REACTIONS.get(type(event)):
                self._reaction, self._reaction_left_s = reaction
                self._interrupts = isinstance(event, events.TheMoment)
            if isinstance(event, events.ValveStuck | events.ValveTurned | events.JobDropped):
                self._straining = isinstance(event, events.ValveStuck)

    def poke(self) -> None:
        self._reaction, self._reaction_left_s, self._interrupts = "giggle", 1.0, False
        self._swell = 1.16

    def shrug(self) -> None:
        self._reaction, self._reaction_left_s, self._interrupts = "shrug", 1.2, False

    def settle(self) -> None:
        self._reaction_left_s, self._swell, self._time_s = 0, 1, max(self._time_s, _ARRIVAL_S)

    def follow(
        self, snapshot: Snapshot, x: float, y: float, tile_px: float, dt: float, water_y: float = math.inf
    ) -> None:
        """Draws the snapshot's own plumber, with his boots at x and y."""
        plumber, motion, self._facing = snapshot.plumber, self.context.motion, facing_of(snapshot)
        self._time_s += dt
        self._reaction_left_s -= dt
        self._swell = approach(self._swell, _SWELLS.get(self.actor.puppet.clip, 1), 9, dt)
        scale = (
            tile_px / MODEL_PX_PER_TILE * (1 + (self._swell - 1) * motion) * overshoot(0.1 + self._time_s / _ARRIVAL_S)
        )
        self.clear()
        if plumber.activity is Activity.CLIMB and not plumber.swimming:
            self.actor = self._back
            self.actor.puppet.time_s = y / tile_px * _CLIMB_CLIP_S_PER_TILE
        else:
            self.actor = self._front
            self._act(snapshot, dt)
            if not plumber.swimming:
                self.patch(x, y, 110 * scale, 15 * scale, faded(SHADOW, 0.25), radius=7 * scale, blur=5)
        clip = self.actor.puppet.clip
        lift = SWIMS_ABOVE_TILES * (clip in ("swim", "tread"))
        if clip == "swim":  # under the surface, and well clear of the floor if the water has the depth
            deck = snapshot.board.walkways.deck_at.get(plumber.cell)
            lowest = _LOWEST_SWIM_TILES[bool(deck and not deck.solid)]
            lift = clamp((y - water_y) / tile_px - HEIGHT_TILES - 0.6, lowest, _HIGHEST_SWIM_TILES)
        self._lift = approach(self._lift, lift, 6, dt) if dt else lift
        y -= self._lift * tile_px * (1 + 0.2 * wave(self._time_s, 2.6) * motion)
        half = tile_px * (1.2 if clip == "swim" else 0.68)
        self.feet, self.area = (x, y), Rect(x - half, y - HEIGHT_TILES * tile_px, x + half, y)
        if plumber.activity is Activity.SLIDE and not plumber.swimming:
            self.sprite("bruce-moments/bow-wave", x, y, scale=1.5 * scale, flip=plumber.facing < 0)
        self.actor.sogginess, self.actor.under_water = plumber.sogginess, plumber.swimming
        if plumber.activity not in (Activity.SOAKED, Activity.JET):  # it would dull the jet behind him
            self._cast_shadow(scale, lying=clip == "swim")
        self.actor.draw(self, x, y, scale, facing=self._facing, rim=True)
        if plumber.activity is Activity.SOAKED:
            self.cheek = self._on_head(_CHEEK_FROM_NECK, scale)
        self._in_water(plumber, water_y, scale)
        self._drip_and_puff(plumber, water_y, scale, dt)

    def _act(self, snapshot: Snapshot, dt: float) -> None:
        plumber, front = snapshot.plumber, self._front
        reacting = self._reaction_left_s > 0 and (self._interrupts or plumber.activity is Activity.IDLE)
        clip = self._reaction if reacting else _clip_for(plumber)
        room_behind = plumber.x if plumber.facing > 0 else snapshot.board.width - plumber.x
        if clip == "swim" and room_behind < _FLIPPERS_TILES:  # upright, until he is clear of the wall
            clip = "tread"
        kind = clip.partition("-")[0]
        front.puppet.play(clip, loop=clip not in _PLAYED_ONCE)
        front.expression = self._mood(snapshot, kind)
        front.tool = (
            (plumber.tool or Tool.WRENCH)
            if kind in _WITH_THE_WRENCH
            else plumber.tool
            if kind in _WITH_A_TOOL
            else None
        )
        front.talking = self._who == BRUCE and self.context.mixer.speaking and kind != "blasted"
        front.advance(dt)
        if clip in _FIDGETS and not self.context.motion:
            front.puppet.time_s = 0

    def _mood(self, snapshot: Snapshot, kind: str) -> Expression:
        if self._reaction in ("moment", "giggle") and self._reaction_left_s > 0.3 and kind != "slide":
            return _EXPRESSIONS[self._reaction]  # perhaps too busy to stop, but it shows
        if kind in _EXPRESSIONS:
            return _EXPRESSIONS[kind]
        if kind == "valve" and self._straining:
            return actor.STRAINING
        if kind in _RELISHED:
            return actor.OVERJOYED if wave(self._time_s, 1.9) > 0 else actor.CHEERFUL
        if snapshot.chaos >= _OVERJOYED_CHAOS and kind != "point" and wave(self._time_s, 3) > -0.3:
            return actor.OVERJOYED
        return actor.CHEERFUL if snapshot.chaos >= _CHEERFUL_CHAOS else actor.CONTENT

    def _cast_shadow(self, scale: float, *, lying: bool) -> None:
        """It falls on the pipes as well as the wall, which is what puts him in front of them."""
        (x, y), (wide, tall) = self.feet, (210, 110) if lying else (140, 200)
        if self.context.decorations:
            at = x + 14 * scale, y - 100 * scale
            self.patch(*at, wide * scale, tall * scale, _CAST_SHADOW, radius=60 * scale, blur=34 * scale)

    def _on_head(self, offset: Point, scale: float) -> Point:
        along, down, _ = self.actor.beside(self, "head", offset)
        return self.feet[0] + self._facing * along * scale, self.feet[1] + down * scale

    def _in_water(self, plumber: PlumberState, water_y: float, scale: float) -> None:
        """It laps round him, or he blows bubbles."""
        x, y = self.feet
        if self.area.top + 60 * scale < water_y < y and self.actor.puppet.clip != "swim":
            self.sprite(
                "bruce-moments/collar",
                x,
                water_y,
                scale=scale * (2.5 + 0.2 * wave(self._time_s, 1.1) * self.context.motion),
                scale_y=1,
            )
        elif plumber.swimming:
            x, y = self._on_head(_SNORKEL_FROM_NECK, scale)
            for bubble in range(3):
                risen = (self._time_s * 0.7 * self.context.motion + bubble / 3) % 1
                if y - 56 * risen > water_y:
                    self.sprite(
                        "bruce-moments/bubble", x + 5 * math.sin(7 * risen), y - 56 * risen, scale=0.4 + 0.4 * risen
                    )

    def _drip_and_puff(self, plumber: PlumberState, water_y: float, scale: float, dt: float) -> None:
        x, y = self.feet
        self._drops_due += dt * _MOST_DRIPS_PER_S * plumber.sogginess
        self._dust_due += dt * _DUST_PUFFS_PER_S * (plumber.activity is Activity.WALK and y < water_y)
        if plumber.activity is Activity.STEAMED:
            for side in (-1, 1):
                size = scale * (1.7 + 0.4 * wave(self._time_s, 0.4, side) * self.context.motion)
                self.sprite(
                    "ui/puff",
                    *self._on_head((side * _EAR_FROM_NECK[0], _EAR_FROM_NECK[1]), scale),
                    angle=side,
                    scale=size,
                )
        if self._drops_due >= 1 and not plumber.swimming:
            aside = math.copysign(60 * scale, wave(self._time_s, 0.37))
            self._drops.throw(_DRIP, x + aside, y - 150 * scale, 1, spread=(4, 12), floor=min(y, water_y))
        if self._dust_due >= 1:
            self._dust.throw(_DUST, x - plumber.facing * 40 * scale, y - 4, 1)
        self._drops_due %= 1
        self._dust_due %= 1
        self._drops.advance(dt)
        self._dust.advance(dt)


def _clip_for(plumber: PlumberState) -> str:
    activity, target, (column, row) = plumber.activity, plumber.target, plumber.cell
    if activity in _JOBS:
        return f"{_JOBS[activity]}-{'high' if target and target[1] < row else 'low'}"
    if activity is Activity.POINT and target:
        across, down = abs(target[0] - column), target[1] - row
        return "point-ahead" if 2 * abs(down) <= across else "point-down" if down > 0 else "point-up"
    if plumber.swimming and activity in (*ON_THE_MOVE, Activity.IDLE):
        return "tread" if activity in (Activity.IDLE, Activity.CLIMB, Activity.WOBBLE) else "swim"
    return _CLIPS.get(activity, activity.value)
