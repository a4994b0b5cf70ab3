"""The stage and all that is on it, in world pixels: the design at rest, or a run in motion."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from game.core.clock import TICK_S
from game.core.words import gettext
from game.doomberg.play.editor.placement import GRID_PX
from game.doomberg.play.progress import is_secret
from game.doomberg.sim import arena, events
from game.doomberg.sim.design import Contraption, Kind, Part
from game.doomberg.sim.events import NPC, Doomed, Event, Phase, Scored
from game.doomberg.sim.machine import Snapshot
from game.doomberg.sim.parts import PARTS, outline
from game.doomberg.view.hud.sign import HangingSign
from game.doomberg.view.looks import LOOKS
from game.doomberg.view.looks.look import Pose, Toy
from game.doomberg.view.scene import part_drawing
from game.doomberg.view.scene.backdrop import Backdrop
from game.doomberg.view.scene.connections import Connections
from game.doomberg.view.scene.dooms import DOOMS
from game.doomberg.view.scene.effects import RunEffects, pan_of
from game.doomberg.view.scene.field_sounds import FieldSounds
from game.doomberg.view.scene.force_fields import ForceFields
from game.doomberg.view.scene.npc import OBLIVIOUS, SMUG
from game.doomberg.view.scene.parts import Moment, PartsLayer
from game.doomberg.view.scene.piano_gag import LatePiano
from game.doomberg.view.scene.story_marks import StoryMarks
from game.doomberg.view.scene.theatre import SPOTLIGHT, STAGE, WORLD_X, WORLD_Y
from game.doomberg.view.scene.trails import Trails
from game.doomberg.view.scene.victims import Victims
from game.doomberg.view.scene.viewpoint import Viewpoint
from game.doomberg.view.scene.zones import ZoneLayer
from game.doomberg.view.sets import SETS
from game.stage.colours import ORANGE, RED, faded
from game.stage.easing import wave
from game.stage.geometry import Rect
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.render.runs import Effect
from game.stage.render.shader_warmup import ShaderWarmup

_LIT = faded(ORANGE, 0.85)
_FAINTEST_SHAKE_PX, _LEAP_PX, _EXHAUST_EVERY_TICKS = 0.05, 4, 7
_TRAILS_UNDER_STORY = 0.3
_LONGEST_STEP_PX = 32
"""Further than top speed goes in a tick: the part went through a portal."""


def _blended(before: np.ndarray, now: np.ndarray, blend: float) -> np.ndarray:
    if before.shape != now.shape:
        return now
    step = now - before
    step[abs(step)[:, :2].max(axis=1, initial=0) > _LONGEST_STEP_PX] = 0
    between: np.ndarray = now - step * (1 - blend)
    return between


class Playfield(Layer):
    def __init__(self, parent: Layer) -> None:
        super().__init__(parent)
        self.clip(STAGE)
        ShaderWarmup(self, Effect(SPOTLIGHT))
        self.viewpoint = Viewpoint()
        self._zoomed = Layer(self)
        self._backdrop = Backdrop(self._zoomed, parent)
        self.world = world = Layer(self._zoomed)
        self.grid = Canvas(world)
        self._fields, self._field_sounds = ForceFields(world), FieldSounds(self.context.mixer)
        self.marks = Canvas(world)
        """Under the parts, for the editor's highlights."""
        wash, furniture = Layer(world), Canvas(world)
        self.zones = ZoneLayer(world, wash)
        self.trails = Trails(world)
        self.ghosts = Canvas(world)
        """For a moment of the last run."""
        behind, solids, in_front = Layer(world), Layer(world), Layer(world)
        self._parts = PartsLayer(solids, furniture)
        self._fixings = Canvas(solids)
        self._connections = Connections(behind, in_front)
        self.victims = Victims(world)
        self.effects = RunEffects(world, behind)
        self._piano = LatePiano(world, self._piano_landed)
        self.story = StoryMarks(world, behind)
        self.hand = Canvas(world)
        """Over everything, for what the pointer holds."""
        self.board = HangingSign(self)
        self.bolted: frozenset[int] = frozenset()
        """The parts that are a puzzle's scenery."""
        self._drawn: object = None
        self._at_rest = Moment(np.zeros((0, 3)))
        self._time_s = 0.0
        self._doomed = False

    def wobble(self, part: int) -> None:
        self._parts.wobble([part])

    def bring_on(self, parts: int) -> None:
        """A whole design has just arrived."""
        self.trails.clear()
        self.viewpoint.show_all()
        self._parts.wobbles.clear()
        self._parts.wobble(range(parts))

    def change_scene(self, fixed: int) -> None:
        self.bolted = frozenset(range(fixed))
        self.zones.show(())
        self.trails.clear()
        self.viewpoint.show_all()

    def redraw(self) -> None:
        self._drawn = None

    def reset(self) -> None:
        self._doomed = False
        self._parts.wobbles.clear()
        self._field_sounds.stop()
        self.effects.empty()
        self.victims.revive()
        self.story.empty()
        self.trails.fade(1)
        self._piano.cancel()

    def toys_at(self, design: Contraption, poses: Sequence[Pose], spent: frozenset[int] = frozenset()) -> list[Rect]:
        """The boxes round the parts that words and cards should keep off."""
        toys = ((index, part) for index, part in enumerate(design.parts) if PARTS[part.type].counts and outline(part))
        return [part_drawing.area_of(part, poses[index]) for index, part in toys if index not in spent]

    def react(self, event: Event, design: Contraption, now: Snapshot) -> None:
        match event:
            case events.Struck():
                self.effects.knock(event, design.parts)
                for owner in (event.first, event.second):
                    if owner >= 0 and event.speed > 150 and LOOKS[design.parts[owner].type].bouncy:
                        self.wobble(owner)
            case events.Changed():
                self._show_change(event, design, now)
            case events.Linked(count, _, x, _):
                self.context.mixer.play("doomberg/link", volume=0.5, pitch=2 ** (min(count, 16) / 12), pan=pan_of(x))
            case events.Catapulted(seesaw):
                self.context.mixer.play("doomberg/catapult", pan=pan_of(design.parts[seesaw].x))
            case events.Caught(source):
                self._field_sounds.swell(design.parts[source].type)
                self.wobble(source)
            case events.Teleported(part, entrance, way_out):
                twin = design.parts[way_out]
                self.trails.jump(part, twin.x, twin.y)
                self.effects.warp(design.parts[entrance], twin)
                self._parts.wobble((entrance, way_out))
            case events.Exploded(_, x, y):
                self.effects.blast(x, y)
                self._backdrop.hangings.jolt()
                self.victims.npc.say(OBLIVIOUS)
            case Doomed():
                self._show_doom(event, design, now)
                spot = self.victims.figures[event.victim].spot
                self.effects.doom(spot.x, spot.y, DOOMS[event.doom].sound)
                if is_secret(event.time_s):
                    self._piano.order_one()
            case events.CameToRest():
                self.victims.npc.say(SMUG)

    def jump(self, design: Contraption, now: Snapshot) -> None:
        """Shows another moment of the run as if it had been reached, in silence."""
        self.reset()
        self.trails.begin(design.parts, now.poses.tolist())
        for doom in now.dooms:
            self._show_doom(doom, design, now)
        self.effects.words.present(1.0)

    def _show_doom(self, doom: Doomed, design: Contraption, now: Snapshot) -> None:
        self._doomed = True
        self.victims.cast(design, self.bolted)
        victim = self.victims.figures[doom.victim]
        victim.fall(doom)
        x, y = victim.spot.x, victim.spot.y
        taken = [*self.toys_at(design, now.poses.tolist(), now.spent), Rect(x - 90, y - 135, x + 90, y)]
        self.effects.words.pop(gettext(DOOMS[doom.doom].word), RED, (x - 90, y - 120), taken, loud=True, stays=True)

    def tell_story(self, run: Scored, design: Contraption, now: Snapshot) -> list[Rect]:
        """Letters the links. It gives what nothing may cover: the victims, and the last link."""
        poses = now.poses.tolist()
        last = [link.part for link in run.story[-1:] if outline(design.parts[link.part]) and link.part not in now.spent]
        sacred = [
            *self.victims.areas,
            *(part_drawing.area_of(design.parts[part], poses[part]).grown(10) for part in last),
        ]
        taken = [*self.toys_at(design, poses, now.spent), *self.effects.words.areas]
        spots = (self.victims.figures[doom.victim].spot for doom in now.dooms)
        self.story.tell(run, design, poses, taken, sacred, [(spot.x, spot.y) for spot in spots])
        self.trails.fade(_TRAILS_UNDER_STORY)
        return [*sacred, *self.story.letters[-1:]]

    def show_design(self, dt: float, design: Contraption, tints: Mapping[int, str], ghost: Part | None = None) -> None:
        """`ghost` is the part in hand, whose field shows before it is placed."""
        parts = design.parts
        self._drawn, last = (design, tints, self.bolted, bool(self._parts.wobbles)), self._drawn
        self.zones.faint = False
        self._dress(dt, design, running=False)
        self._fields.present(replace(design, parts=(*parts, ghost)) if ghost else design, self._clock_s)
        self._parts.set_design(design, self.bolted, frozenset())
        lively = self.context.motion and any(LOOKS[part.type].spins or LOOKS[part.type].trim for part in parts)
        if self._drawn != last:
            self._at_rest = Moment(np.array([part_drawing.resting_pose(part) for part in parts]).reshape(-1, 3))
            self._connections.draw(parts, self._at_rest)
            self._at_rest.spins = self._connections.spins
        if self._drawn != last or self._parts.wobbles or lively:
            self._parts.draw(self._at_rest, tints, self._time_s, dt)
        self.victims.present(dt, 0, {}, ())
        self._present(dt, 1)

    def show_run(
        self, dt: float, pace: float, design: Contraption, before: Snapshot, now: Snapshot, blend: float
    ) -> None:
        self._drawn, self.zones.faint = None, True
        self._dress(dt, design, running=True)
        extras = {at: _blended(before.extras.get(at, rows), rows, blend).tolist() for at, rows in now.extras.items()}
        moment = Moment(_blended(before.poses, now.poses, blend), now.phases, now.since, now.tick - 1 + blend, extras)
        poses = moment.poses.tolist()
        self._parts.set_design(design, self.bolted, now.spent)
        shots = {index: rows for index, rows in extras.items() if LOOKS[design.parts[index].type].shot}
        for index, ((x, y, _), *_) in shots.items():
            self.trails.follow_shot(index, x, y)
        self.trails.follow(poses, shots, now.spent)
        leaping = (abs(now.poses - before.poses)[:, :2].max(axis=1, initial=0) > _LEAP_PX).nonzero()[0].tolist()
        self.victims.startle([poses[index] for index in leaping])
        self._fields.present(design, self._clock_s, now.phases)

        def working(kind: Kind) -> list[int]:
            return [index for index in self._parts.of_kind(kind) if now.phases[index] is Phase.ON]

        self._field_sounds.play(dt, design.parts, working, 0 if self._doomed else pace)
        self._connections.draw(design.parts, moment)
        moment.spins = self._connections.spins
        glowing = [index for index in now.lit if not LOOKS[design.parts[index].type].reactions]
        self._parts.draw(moment, dict.fromkeys(glowing, _LIT), self._time_s, dt * pace)
        limbs = {**extras, NPC: _blended(before.limbs, now.limbs, blend).tolist()}
        self.victims.present(dt * pace, moment.tick * TICK_S, limbs, poses)
        self._present(dt * pace, pace)

    def after_tick(self, design: Contraption, now: Snapshot) -> None:
        """Whatever burns as it flies leaves puffs behind it."""
        for kind, look in LOOKS.items() if now.tick % _EXHAUST_EVERY_TICKS == 0 else ():
            for index in self._parts.of_kind(kind) if look.exhaust else ():
                if now.phases[index] is Phase.ON:
                    self.effects.exhaust(*Toy(design.parts[index], now.poses[index].tolist()).at(-look.exhaust, 0))

    @property
    def _clock_s(self) -> float:
        return self._time_s * self.context.motion

    def _show_change(self, event: events.Changed, design: Contraption, now: Snapshot) -> None:
        part = design.parts[event.part]
        if reaction := LOOKS[part.type].reactions.get(event.phase):
            poses = now.poses.tolist()
            at = Toy(part, poses[event.part]).at(*reaction.at) if outline(part) else (event.x, event.y)
            self.effects.react(reaction, *at)
            if reaction.word and not self._doomed:
                taken = [*self.toys_at(design, poses, now.spent), *self.victims.areas]
                self.effects.words.pop(gettext(reaction.word), reaction.colour, at, taken, loud=reaction.loud)

    def _dress(self, dt: float, design: Contraption, *, running: bool) -> None:
        view, mixer = self.viewpoint, self.context.mixer
        view.glide(dt, whole_stage=running, at_once=not self.context.motion)
        self._zoomed.place(*view.shift, scale=view.zoom)
        self._backdrop.show(design.set, zoomed=view.zoom > 1)
        mixer.music(SETS[design.set].tune)
        mixer.set_intensity(float(running and not self._doomed))
        self.victims.cast(design, self.bolted)
        self.ghosts.visible = not running
        if self._fixings.cleared_for(design.parts, self.bolted, running):
            part_drawing.draw_fixings(self._fixings, [design.parts[at] for at in sorted(self.bolted)], running=running)
        if self.grid.visible and self.grid.cleared_for(design.set):
            self._paint_grid(SETS[design.set].grid)

    def _present(self, dt: float, pace: float) -> None:
        self._time_s += dt
        self._backdrop.hangings.present(dt, self._doomed)
        self._piano.present(dt, self.victims.npc.head[0])
        self.effects.present(dt, pace)
        shake = self.effects.shake_px * self.context.motion
        shake *= shake > _FAINTEST_SHAKE_PX
        self.world.place(WORLD_X + shake * wave(self._time_s, 0.11), WORLD_Y + 0.6 * shake * wave(self._time_s, 0.083))

    def _piano_landed(self, x: float, y: float) -> None:
        self.effects.dust(x, y - 10, 16, spread=70)
        self.effects.shake_px = 9.0
        self._backdrop.hangings.jolt()

    def _paint_grid(self, ink: str) -> None:
        for x in range(GRID_PX, arena.WIDTH, GRID_PX):
            self.grid.patch(x, arena.GROUND / 2, 1.3, arena.GROUND, ink)
        for y in range(GRID_PX, round(arena.GROUND), GRID_PX):
            self.grid.patch(arena.WIDTH / 2, y, arena.WIDTH, 1.3, ink)
