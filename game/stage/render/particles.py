"""Confetti, dust and droplets: sprites that are thrown, all moved and drawn as one array."""

import cmath
import math
import random
from dataclasses import dataclass

import numpy as np
from panda3d.core import Texture

from game.stage.colours import WHITE, rgba
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

MOST_PARTICLES = 1500
Range = tuple[float, float]

# After the 20 columns that sprite.vert reads.
_VELOCITY, _SPIN, _AGE, _LIFE, _GRAVITY, _DRAG, _GROWTH, _FLOOR, _FLUTTER, _ALIGN = slice(20, 22), *range(22, 31)
_SHEET = 31


@dataclass(frozen=True)
class Burst:
    """What to throw. Each pair is a range to pick from."""

    sprites: tuple[str, ...]
    colours: tuple[str, ...] = (WHITE,)
    speed: Range = (60, 220)
    direction: Range = (0, math.tau)
    life_s: Range = (0.4, 0.8)
    scale: Range = (0.7, 1.2)
    spin: Range = (-6, 6)
    gravity: float = 500
    drag: float = 1.0
    """Speed falls by this factor of e each second."""
    growth: float = 0
    """Share of its size that it gains over its life; -1 shrinks it to nothing."""
    flutter: float = 0
    """Radians a second at which it tumbles edge-on, like paper."""
    align: bool = False
    """Whether its x axis points the way that it flies."""


class Particles(Canvas):
    """The owner calls `advance`, so that a pause holds them."""

    def __init__(self, parent: Layer, *, order: int = 0, seed: int = 0) -> None:
        super().__init__(parent, order=order)
        self._luck = random.Random(seed)
        self._live = np.zeros((0, _SHEET + 1))
        self._sheets: dict[Texture, int] = {}
        self._aligns = self._flutters = False

    def __len__(self) -> int:
        return len(self._live)

    def throw(
        self, burst: Burst, x: float, y: float, count: int, *, spread: Range = (0, 0), floor: float = math.inf
    ) -> None:
        """Throws from within `spread` of x and y. A particle that falls to `floor` is gone."""
        self._aligns, self._flutters = self._aligns or burst.align, self._flutters or bool(burst.flutter)
        pick, count = self._luck.uniform, math.ceil(count * self.context.particle_share)
        new = [self._one(burst, x + pick(-1, 1) * spread[0], y + pick(-1, 1) * spread[1], floor) for _ in range(count)]
        if new:
            self._live = np.concatenate((self._live, new))[-MOST_PARTICLES:]

    def _one(self, burst: Burst, x: float, y: float, floor: float) -> tuple[float, ...]:
        pick, choose = self._luck.uniform, self._luck.choice
        sprite, scale = self.context.sprites[choose(burst.sprites)], pick(*burst.scale)
        place = (x, y, pick(0, math.tau) if any(burst.spin) else 0, 0)
        look = (*[side * scale for side in sprite.box], *sprite.patch, *rgba(choose(burst.colours)), 0, 0, 0, 0)
        velocity = cmath.rect(pick(*burst.speed), pick(*burst.direction))
        flight = (velocity.real, velocity.imag, pick(*burst.spin), 0, pick(*burst.life_s), burst.gravity, burst.drag)
        sheet = self._sheets.setdefault(sprite.texture, len(self._sheets))
        return *place, *look, *flight, burst.growth, floor, burst.flutter * pick(0.6, 1.4), burst.align, sheet

    def empty(self) -> None:
        self._live = self._live[:0]
        self.clear()

    def advance(self, dt: float) -> None:
        live = self._live
        if not len(live):
            return
        live[:, _AGE] += dt
        velocity = live[:, _VELOCITY]
        velocity[:, 1] += live[:, _GRAVITY] * dt
        velocity *= np.exp(-live[:, _DRAG, None] * dt)
        live[:, :2] += velocity * dt
        live[:, 2] += live[:, _SPIN] * dt
        if self._aligns:
            live[:, 2] = np.where(live[:, _ALIGN], np.arctan2(velocity[:, 1], velocity[:, 0]), live[:, 2])
        spent = live[:, _AGE] / live[:, _LIFE]
        flying = (spent < 1) & ((live[:, 1] <= live[:, _FLOOR]) | (velocity[:, 1] <= 0))
        if len(kept := flying.nonzero()[0]) < len(live):
            self._live = live = live.take(kept, axis=0)
            spent = spent.take(kept)

        self.clear()
        if len(live):
            rows = live[:, :20].copy()
            rows[:, 4:8] *= (1 + live[:, _GROWTH] * spent)[:, None]
            if self._flutters:
                rows[:, 5:8:2] *= np.cos(live[:, _AGE] * live[:, _FLUTTER])[:, None]
            rows[:, 15] *= np.minimum(1, (1 - spent) * 4)
            for texture, sheet in self._sheets.items():
                if len(on_sheet := rows[live[:, _SHEET] == sheet]):
                    self._atlas("sprite", texture).rows.extend(on_sheet)
