"""The stage and all that is on it, in world pixels: the design at rest, or a run in motion."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from game.doomberg.play.editor.placement import GRID_PX
from game.doomberg.play.progress import is_secret
from game.doomberg.sim import arena
from game.doomberg.sim.design import Contraption, Part
from game.doomberg.sim.events import CameToRest, Catapulted, Caught, Doomed, Event, Exploded, Struck, Teleported
from game.doomberg.sim.machine import Snapshot
from game.doomberg.view.dialogs.score_card import SPOTLIGHT
from game.doomberg.view.hud.sign import HangingSign
from game.doomberg.view.looks import LOOKS
from game.doomberg.view.looks.look import Pose, Toy
from game.doomberg.view.scene import part_drawing
from game.doomberg.view.scene.effects import RunEffects, pan_of
from game.doomberg.view.scene.field_sounds import FieldSounds
from game.doomberg.view.scene.force_fields import ForceFields
from game.doomberg.view.scene.npc import OBLIVIOUS, SMUG, NpcLayer
from game.doomberg.view.scene.parts import PartsLayer
from game.doomberg.view.scene.piano_gag import LatePiano
from game.doomberg.view.scene.sky import Sky
from game.doomberg.view.scene.theatre import BACKDROP, STAGE, WORLD_X, WORLD_Y, paint_backdrop
from game.doomberg.view.scene.trails import Trails
from game.doomberg.view.scene.zones import ZoneLayer
from game.stage.colours import ORANGE, WHITE, faded
from game.stage.easing import wave
from game.stage.render.baked import Baked
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.render.runs import Effect
from game.stage.render.shader_warmup import ShaderWarmup

_LIT = faded(ORANGE, 0.85)
_STARTLE_PX, _FAINTEST_SHAKE_PX = 135, 0.05
_LONGEST_STEP_PX = 32
"""Further than top speed goes in a tick: the part went through a portal."""


class Playfield(Layer):
    def __init__(self, parent: Layer) -> None:
        super().__init__(parent)
        Baked(parent, paint_backdrop, order=BACKDROP)
        self.clip(STAGE)
        ShaderWarmup(self, Effect(SPOTLIGHT))
        self._sky = Sky(self)
        self.world = Layer(self)
        self.grid = Canvas(self.world)
        self.zones = ZoneLayer(self.world)
        self._fields, self._field_sounds = ForceFields(self.world), FieldSounds(self.context.mixer)
        self.trails = Trails(self.world)
        self.marks = Canvas(self.world)
        """Under the parts, for the editor's highlights."""
        behind_the_parts = Layer(self.world)
        self._parts, self._fixings, self._trims = PartsLayer(self.world), Canvas(self.world), Canvas(self.world)
        self.npc = NpcLayer(self.world)
        self.effects = RunEffects(self.world, behind_the_parts)
        self._piano = LatePiano(self.world, self._piano_landed)
        self.hand = Canvas(self.world)
        """Over everything, for what the pointer holds."""
        self.board = HangingSign(self)
        self.bolted: frozenset[int] = frozenset()
        """The parts that are a puzzle's scenery."""
        self._drawn: object = None
        self._fixed_for: object = None
        self._time_s = 0.0
        self._doomed = False
        self._paint_grid()

    def wobble(self, part: int) -> None:
        self._parts.wobble([part])

    def bring_on(self, parts: int) -> None:
        """A whole design has just arrived."""
        self.trails.clear()
        self._parts.wobbles.clear()
        self._parts.wobble(range(parts))

    def change_scene(self, fixed: int) -> None:
        self.bolted = frozenset(range(fixed))
        self.zones.show(())
        self.trails.clear()

    def redraw(self) -> None:
        self._drawn = self._fixed_for = None

    def reset(self) -> None:
        self._doomed = False
        self._parts.wobbles.clear()
        self._field_sounds.stop()
        self.effects.empty()
        self.npc.revive()
        self._piano.cancel()

    def react(self, event: Event, design: Contraption) -> None:
        match event:
            case Struck():
                self.effects.knock(event, design.parts)
                for owner in (event.first, event.second):
                    if owner >= 0 and event.speed > 150 and LOOKS[design.parts[owner].type].bouncy:
                        self.wobble(owner)
            case Catapulted(seesaw):
                self.context.mixer.play("doomberg/catapult", pan=pan_of(design.parts[seesaw].x))
            case Caught(source):
                self._field_sounds.swell(design.parts[source].type)
                self.wobble(source)
            case Teleported(part, entrance, way_out):
                twin = design.parts[way_out]
                self.trails.jump(part, twin.x, twin.y)
                self.effects.warp(design.parts[entrance], twin)
                self._parts.wobble((entrance, way_out))
            case Exploded(_, x, y):
                self.effects.blast(x, y)
                self._sky.jolt()
                self.npc.say(OBLIVIOUS)
            case Doomed():
                self._doomed = True
                self.npc.drop_everything(event.push)
                self.effects.doom(design.npc.x, design.npc.y, event.by_blast)
                if is_secret(event.time_s):
                    self._piano.order_one()
            case CameToRest():
                self.npc.say(SMUG)

    def show_design(self, dt: float, design: Contraption, tints: Mapping[int, str], ghost: Part | None = None) -> None:
        """`ghost` is the part in hand, whose field shows before it is placed."""
        parts = design.parts
        self._drawn, last = (parts, tints, self.bolted, bool(self._parts.wobbles)), self._drawn
        self.zones.faint = False
        self._fields.present(
            replace(design, parts=(*parts, ghost)) if ghost else design, self._time_s * self.context.motion
        )
        poses = [part_drawing.resting_pose(part) for part in parts]
        self._parts.set_parts(parts, self.bolted, frozenset())
        spinning = self.context.motion and any(LOOKS[part.type].spins for part in parts)
        self._draw_trimmings(parts, poses, running=False)
        if self._drawn != last or self._parts.wobbles or spinning:
            self._parts.draw(np.array(poses), tints, self._time_s, dt)
        self._present(dt, 1, [])

    def show_run(
        self, dt: float, pace: float, design: Contraption, before: Snapshot, now: Snapshot, blend: float
    ) -> None:
        parts = design.parts
        self._drawn, self.zones.faint = None, True
        step = now.poses - before.poses
        lengths = abs(step)[:, :2].max(axis=1, initial=0)
        step[lengths > _LONGEST_STEP_PX] = 0
        between = now.poses - step * (1 - blend)
        poses = between.tolist()
        limbs = before.limbs + (now.limbs - before.limbs) * blend if len(before.limbs) else now.limbs
        self._parts.set_parts(parts, self.bolted, now.spent)
        self.trails.follow(poses, now.spent)
        head = (self.npc.spot.x, self.npc.spot.y - 80)
        leaping = (lengths > 4).nonzero()[0].tolist()
        self.npc.startled = any(math.dist(poses[index][:2], head) < _STARTLE_PX for index in leaping)
        self._fields.present(design, self._time_s * self.context.motion)
        self._field_sounds.play(dt, parts, self._parts.of_kind, 0 if self._doomed else pace)
        self._draw_trimmings(parts, poses, running=True)
        self._parts.draw(between, dict.fromkeys(now.lit, _LIT), self._time_s, dt * pace)
        self._present(dt * pace, pace, limbs.tolist())

    def _draw_trimmings(self, parts: Sequence[Part], poses: Sequence[Pose], *, running: bool) -> None:
        self._trims.clear()
        time_s = self._time_s * self.context.motion
        for kind, look in LOOKS.items():
            for index in self._parts.of_kind(kind) if look.trim else ():
                part_drawing.draw_trim(self._trims, Toy(parts[index], poses[index], time_s=time_s))
        if (now := (parts, self.bolted, running)) != self._fixed_for:
            self._fixed_for = now
            self._fixings.clear()
            part_drawing.draw_fixings(self._fixings, [parts[index] for index in sorted(self.bolted)], running=running)

    def _present(self, dt: float, pace: float, limbs: Sequence[Pose]) -> None:
        self._time_s += dt
        self._sky.present(dt, self._doomed)
        self.npc.present(dt, limbs)
        self._piano.present(dt, limbs[0][0] if limbs else 0)
        self.effects.present(dt, pace)
        shake = self.effects.shake_px * self.context.motion
        shake *= shake > _FAINTEST_SHAKE_PX
        self.world.place(WORLD_X + shake * wave(self._time_s, 0.11), WORLD_Y + 0.6 * shake * wave(self._time_s, 0.083))

    def _piano_landed(self, x: float, y: float) -> None:
        self.effects.dust(x, y - 10, 16, spread=70)
        self.effects.shake_px = 9.0
        self._sky.jolt()

    def _paint_grid(self) -> None:
        ink = faded(WHITE, 0.42)
        for x in range(GRID_PX, arena.WIDTH, GRID_PX):
            self.grid.patch(x, arena.GROUND / 2, 1.3, arena.GROUND, ink)
        for y in range(GRID_PX, round(arena.GROUND), GRID_PX):
            self.grid.patch(arena.WIDTH / 2, y, arena.WIDTH, 1.3, ink)
