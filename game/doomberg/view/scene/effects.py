"""What a run's events look and sound like: knocks, dust, smoke and blasts."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from game.core.words import gettext
from game.doomberg.sim import arena
from game.doomberg.sim.design import Part
from game.doomberg.sim.events import NPC, Struck
from game.doomberg.view.looks import LOOKS
from game.doomberg.view.looks.look import Reaction
from game.doomberg.view.scene.sound_words import SHOUTED, SoundWords
from game.stage.colours import KRAFT, ORANGE, WHITE, YELLOW, faded
from game.stage.easing import approach, clamp, overshoot, smooth
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.render.particles import Burst, Particles

AUDIBLE_PX_S, DUSTY_PX_S, LOUDEST_PX_S = 40.0, 190.0, 800.0
KNOCKS_A_FRAME = 3
BURST_S = 0.75
MOST_BURSTS = 5
_UPSTAGED = 0.6
"""The share of its size that a burst shrinks to when the next goes off, so that a chain is no wall."""

DUST = Burst(("ui/puff",), speed=(25, 80), life_s=(0.25, 0.5), scale=(0.3, 0.55), gravity=-30, drag=3, growth=0.5)
CHIPS = Burst(
    ("ui/chip",), (YELLOW, ORANGE, KRAFT), (260, 620), life_s=(1.2, 2.4), scale=(0.8, 1.4), gravity=330, drag=1.7
)
TWINKLE = Burst(("ui/spark",), (WHITE, YELLOW), (90, 240), life_s=(0.25, 0.5), gravity=0, drag=4, growth=-0.8)
SMOKE = Burst(
    ("doomberg/smoke",),
    speed=(70, 210),
    life_s=(1.2, 2.4),
    scale=(0.6, 1.2),
    spin=(0, 0),
    gravity=-170,
    drag=2,
    growth=-0.5,
)
PUFF = Burst(("ui/puff",), speed=(20, 90), life_s=(0.6, 1.1), scale=(0.5, 0.9), gravity=-50, drag=2.5, growth=0.6)
EXHAUST = Burst(("doomberg/smoke",), speed=(4, 14), life_s=(2.2, 2.6), scale=(0.4, 0.55), gravity=-6, growth=-0.7)


def pan_of(x: float) -> float:
    return 1.4 * (x / arena.WIDTH - 0.5)


def _shout(canvas: Canvas, x: float, y: float, scale: float, word: str, angle: float) -> None:
    if scale > 0.5:
        canvas.text(word, x, y, SHOUTED, angle=angle - 0.16, fit=round(190 * scale / 4) * 4)


@dataclass
class _Blast:
    x: float
    y: float
    age_s: float = 0.0
    size: float = 1.0


class RunEffects(Layer):
    """Blasts and their smoke go on `behind`, under the parts, so that what they throw stays in view."""

    def __init__(self, parent: Layer, behind: Layer) -> None:
        super().__init__(parent)
        self._smoke, self._bursts = Particles(behind, seed=1), Canvas(behind)
        self._bits = Particles(self, seed=2)
        self._word = Canvas(self)
        self.words = SoundWords(self)
        self._blasts: list[_Blast] = []
        self._knocks: list[tuple[float, str, float, float]] = []
        self._glow = (0.0, 0.0, 0.0)
        self.shake_px = 0.0

    def dust(self, x: float, y: float, count: int = 3, spread: float = 0) -> None:
        self._bits.throw(DUST, x, y, count, spread=(spread, 0))

    def twinkle(self, x: float, y: float) -> None:
        self._bits.throw(TWINKLE, x, y, 7)

    def knock(self, event: Struck, parts: Sequence[Part]) -> None:
        if event.speed >= AUDIBLE_PX_S:
            looks = [LOOKS[parts[owner].type] for owner in (event.first, event.second) if owner >= 0]
            soft = event.first == NPC or not looks
            sound = "doomberg/flop" if soft else max(looks, key=lambda look: look.loudness).sound
            self._knocks.append((event.speed, sound, event.x, event.y))

    def warp(self, entrance: Part, way_out: Part) -> None:
        for portal in (entrance, way_out):
            self.twinkle(portal.x, portal.y)
        self.context.mixer.play(LOOKS[way_out.type].sound, pan=pan_of(way_out.x))

    def blast(self, x: float, y: float) -> None:
        self._blasts = [*self._blasts[1 - MOST_BURSTS :], _Blast(x, min(y, arena.GROUND - 60))]
        self._smoke.throw(SMOKE, x, y - 20, 5, spread=(40, 20))
        self._bits.throw(CHIPS, x, y, 14, floor=arena.GROUND)
        self.shake_px = 7.0
        self.context.mixer.play("doomberg/boom", pan=pan_of(x))

    def react(self, reaction: Reaction, x: float, y: float) -> None:
        self.context.mixer.play(reaction.sound, pan=pan_of(x))
        if reaction.bits:
            self._bits.throw(reaction.bits, x, y, 9, floor=arena.GROUND)
        if reaction.smoke:
            self._smoke.throw(PUFF, x, y, 6, spread=(8, 8))
        if reaction.loud:
            self.shake_px = max(self.shake_px, 3.0)

    def exhaust(self, x: float, y: float) -> None:
        self._smoke.throw(EXHAUST, x, y, 1)

    def doom(self, x: float, y: float, sound: str) -> None:
        self.twinkle(x, y - 80)
        self.dust(x, y - 6, 8, spread=40)
        self.shake_px = max(self.shake_px, 5.0)
        for heard in dict.fromkeys(("doomberg/doom", sound)):
            self.context.mixer.play(heard, pan=pan_of(x))

    def empty(self) -> None:
        self._smoke.empty()
        self._bits.empty()
        self.words.empty()
        self._blasts, self._knocks, self.shake_px = [], [], 0.0

    def present(self, dt: float, pace: float) -> None:
        """`dt` is simulated time, and `pace` how fast that is passing."""
        for speed, sound, x, y in sorted(self._knocks, reverse=True)[:KNOCKS_A_FRAME]:
            force = clamp(speed / LOUDEST_PX_S)
            pitch = (0.92 + 0.2 * force) * (1 if pace >= 1 else 0.6)
            self.context.mixer.play(sound, volume=0.15 + 0.85 * force**0.7, pitch=pitch, pan=pan_of(x))
            if speed > DUSTY_PX_S:
                self.dust(x, y, 2 + round(3 * force))
        self._knocks.clear()
        self._smoke.advance(dt)
        self._bits.advance(dt)
        self.shake_px = approach(self.shake_px, 0, 7, dt)
        self._draw_blasts(dt)
        self.words.present(dt)

    def _draw_blasts(self, dt: float) -> None:
        self._bursts.clear()
        self._word.clear()
        for blast in self._blasts:
            blast.age_s += dt
        self._blasts = [blast for blast in self._blasts if blast.age_s < BURST_S]
        # One glow glides along a chain and fades once, so that quick blasts never strobe.
        x, y, glow = self._glow
        if self._blasts:
            newest = self._blasts[-1]
            x, y = (
                (approach(x, newest.x, 14, dt), approach(y, newest.y, 14, dt)) if glow > 0.05 else (newest.x, newest.y)
            )
        self._glow = (x, y, glow := approach(glow, bool(self._blasts), 8, dt))
        if glow > 0.05:
            self._bursts.disc(x, y, 130, faded("#ffb347", 0.4 * glow), blur=90)
        for blast in self._blasts:
            size = 0.7 * overshoot(blast.age_s / 0.14) * smooth((BURST_S - blast.age_s) / 0.3)
            tilt, newest_of_all = 0.3 * math.sin(blast.x), blast is self._blasts[-1]
            blast.size = approach(blast.size, 1 if newest_of_all else _UPSTAGED, 9, dt)
            self._bursts.sprite("doomberg/burst", blast.x, blast.y, angle=tilt, scale=size * blast.size)
            if newest_of_all:
                _shout(self._word, blast.x, blast.y, size, gettext("BOOM!"), tilt / 2)
