"""What a run's events look and sound like: knocks, dust, blasts and the sign that marks the doom."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from game.core.words import gettext
from game.doomberg.sim import arena
from game.doomberg.sim.design import Part
from game.doomberg.sim.events import NPC, Struck
from game.doomberg.view.dialogs.score_card import stands_right_of
from game.doomberg.view.looks import LOOKS
from game.doomberg.view.scene.theatre import WORLD_X
from game.stage.colours import KRAFT, ORANGE, RED, WHITE, YELLOW, faded
from game.stage.easing import approach, clamp, overshoot, smooth, wave
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.render.particles import Burst, Particles
from game.stage.text.layout import SHOUT, Style

AUDIBLE_PX_S, DUSTY_PX_S, LOUDEST_PX_S = 40.0, 190.0, 800.0
KNOCKS_A_FRAME = 3
BURST_S = 0.75
MOST_BURSTS = 5
_UPSTAGED = 0.6
"""The share of its size that a burst shrinks to when the next goes off, so that a chain is no wall."""
SHOUTED = Style(58, RED, SHOUT, weight=1.5, outline=3, drop=3, spacing=4, jumble=5)

DUST = Burst(("ui/puff",), speed=(25, 80), life_s=(0.25, 0.5), scale=(0.3, 0.55), gravity=-30, drag=3, growth=0.5)
CHIPS = Burst(
    ("ui/chip",), (YELLOW, ORANGE, KRAFT), (260, 620), life_s=(1.2, 2.4), scale=(0.8, 1.4), gravity=330, drag=1.7
)
TWINKLE = Burst(("ui/spark",), (WHITE, YELLOW), (90, 240), life_s=(0.25, 0.5), gravity=0, drag=4, growth=-0.8)
TEA = Burst(("ui/dot",), ("#b9763a",), (120, 330), (3.5, 5.9), (0.7, 1.1), (0.4, 0.8), gravity=800)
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
PLUME = Burst(
    ("doomberg/smoke",),
    speed=(95, 105),
    direction=(5.1, 5.25),
    life_s=(1.7, 1.9),
    scale=(1.25, 1.4),
    spin=(0, 0),
    gravity=-25,
    drag=0.2,
    growth=-0.7,
)
_PUFF_EVERY_S, _SIGN_PX = 0.5, 150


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
        self._word, self._sign = Canvas(self), Canvas(self)
        self._blasts: list[_Blast] = []
        self._knocks: list[tuple[float, str, float, float]] = []
        self._glow = (0.0, 0.0, 0.0)
        self._sign_at: tuple[float, float, float] | None = None
        self._sign_age_s = self.shake_px = 0.0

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

    def doom(self, x: float, y: float, by_blast: bool) -> None:
        """A cardboard sign pops up beside the NPC, and stays while the score is read."""
        self._sign.clear()
        self._sign.sprite("doomberg/burst", 0, 0)
        _shout(self._sign, 0, 0, 1, gettext("BOOM!") if by_blast else gettext("BONK!"), 0)
        aside, top, size = (150, 150, 1.0) if by_blast else (135, 120, 0.62)
        side = -1 if stands_right_of(x + WORLD_X) else 1  # away from the score card, if there is room
        if not _SIGN_PX * size < x + side * aside < arena.WIDTH - _SIGN_PX * size:
            side = -side
        self._sign_at = (x + side * aside, max(top, y - 175), size)
        self._sign_age_s = -BURST_S if by_blast else 0.0  # it would hide what the blast throws
        for puff_x, puff_y, size in ((-102, 62, 1), (108, 38, 0.8)) if by_blast else ():
            self._sign.sprite("doomberg/smoke", puff_x, puff_y, scale=size)
        self._bits.throw(TEA, x + 22, y - 68, 12, floor=arena.GROUND)
        self.twinkle(x, y - 80)
        self.shake_px = max(self.shake_px, 4.0)
        self.context.mixer.play("doomberg/doom", pan=pan_of(x))

    def empty(self) -> None:
        self._smoke.empty()
        self._bits.empty()
        self._sign.clear()
        self._blasts, self._knocks, self._sign_at, self.shake_px = [], [], None, 0.0
        self._sign_age_s = 0.0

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
        if self._sign_at:
            self._sign_age_s += dt
            x, y, size = self._sign_at
            sway = 0.025 * wave(self._sign_age_s, 2.8) * self.context.motion
            self._smoulder(x, y, size, dt)
            self._sign.place(x, y, sway, size * overshoot(self._sign_age_s / 0.22))

    def _smoulder(self, x: float, y: float, size: float, dt: float) -> None:
        """The sign keeps puffing and spitting for as long as it hangs there."""
        if self._sign_age_s > 0 and self._sign_age_s % _PUFF_EVERY_S < dt and self.context.motion:
            self._bits.throw(
                CHIPS if size == 1 else TWINKLE, x, y, 7, spread=(90 * size, 60 * size), floor=arena.GROUND
            )
            if size == 1:
                self._smoke.throw(PLUME, x - 10, y - 80, 1)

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
            if newest_of_all and self._sign_age_s <= 0:
                _shout(self._word, blast.x, blast.y, size, gettext("BOOM!"), tilt / 2)
