"""The crash as a comic tells it: red strokes, bursts and loud words."""

import math
import random
from dataclasses import dataclass

from game.core.words import N_, gettext
from game.stage.colours import CARD, INK, ORANGE, PENCIL, RED, SHADOW, YELLOW, faded
from game.stage.easing import clamp, overshoot
from game.stage.geometry import PAGE, Point, Points, Rect, placed
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.render.particles import Burst, Particles
from game.stage.text.layout import SHOUT, Style, text_width

WORDS = (N_("BAM!"), N_("OW!"), N_("BONK!"), N_("CRASH!"))
_LABEL = Style(74, RED, SHOUT, weight=2.8, outline=3.2, drop=4, spacing=9, jumble=6)
_WORD = Style(36, RED, SHOUT, weight=1.3, outline=2.1, drop=2, halo=2.5, spacing=5, jumble=7)
_THUMP = Style(30, YELLOW, SHOUT, weight=1.1, outline=2, drop=2, spacing=4, jumble=6)
_LOUD_LANDING_SPEED = 330
_FROM_BELOW = N_("I'm okay!")
_WORD_S, _WORDS_APART_S = 1.1, 0.45
_STROKES_S = 1.1
_LABELS = [Rect.around(x, 275, 440, 190) for x in range(250, 1031, 65)]
_ROOM_FOR_THE_WRECK_PX = 90
_CALL = Style(27, PENCIL, weight=0.35, jumble=3)
_SPARKS = Burst(("ui/dash",), (RED, RED, INK), (220, 520), life_s=(0.3, 0.7), gravity=300, drag=3, align=True)
_BITS = Burst(("ui/chip", "ui/spark"), (RED, YELLOW, ORANGE), (120, 420), (-3.1, 0), (0.7, 1.3), gravity=700)
_DUST = Burst(("ui/puff",), (CARD,), (30, 130), life_s=(0.5, 0.9), scale=(0.6, 1.2), gravity=-50, drag=3, growth=0.6)


@dataclass
class _Pop:
    canvas: Canvas
    at: Point
    angle: float
    life_s: float
    rise_px_per_s: float = 0
    age_s: float = 0


def _place_for_label(crash: Point, ink: Points, leftmost_x: float) -> Point:
    """As near to the crash as it can be, clear of the wreck and, if there is room, of the bridge that caused it."""

    def faults(label: Rect) -> tuple[float, ...]:
        covers_wreck = label.grown(_ROOM_FOR_THE_WRECK_PX).holds(*crash)
        return (
            label.left < leftmost_x,
            covers_wreck,
            sum(label.holds(*point) for point in ink),
            math.dist(label.centre, crash),
        )

    return min(_LABELS, key=faults).centre


class CrashEffects(Canvas):
    """`behind` is a layer under the bike, for what must not hide the rider."""

    def __init__(self, parent: Layer, behind: Layer) -> None:
        super().__init__(parent)
        self.said: list[str] = []
        self.leftmost_x = 0.0
        """The label keeps to the right of this."""
        self._behind = behind
        self._particles = Particles(behind)
        self._pops: list[_Pop] = []
        self._luck = random.Random(0)
        self._quiet_s = self._shake = 0.0

    @property
    def shake(self) -> Point:
        reach = self._shake**2 * 9 * self.context.motion
        return reach * math.sin(self._shake * 47), reach * math.cos(self._shake * 31)

    def crash(self, x: float, y: float, ink: Points, *, labelled: bool) -> None:
        """A crash that a dare asks for is not `labelled`: the label would hide where the rider goes."""
        self._shake = 1.0
        self._strike(x, y, 1.0)
        self._particles.throw(_DUST, x, y + 8, 7, spread=(24, 6))
        if labelled:
            self.put_up_label(x, y, ink)
        self._say(x - 30, y + 30)

    def put_up_label(self, x: float, y: float, ink: Points, age_s: float = 0) -> None:
        label = self._pop(self._behind, _place_for_label((x, y), ink, self.leftmost_x), -0.08, math.inf)
        self._pops[-1].age_s = age_s
        burst = self._jagged(14, 200, 82)
        label.fill(placed(burst, 8, 10), faded(SHADOW, 0.22))
        label.fill(burst, "#fff3b0")
        label.hatch(placed(burst, scale=0.9), faded(YELLOW, 0.8), 6, width=2.6)
        label.text(gettext("CRASH!"), 0, 0, _LABEL, fit=320)
        label.stroke(burst, 4.5, closed=True, wobble=1, boil=True)
        self.said.append("CRASH!")

    def bump(self, x: float, y: float, speed: float) -> None:
        self._shake = max(self._shake, clamp(speed / 700))
        if self._quiet_s <= 0 and y < self.context.bounds.bottom:  # one landing is several bumps, and gets one burst
            self._strike(x, y, clamp(speed / 600, 0.5, 0.75))
            self._say(x, y)

    def thump(self, x: float, y: float, speed: float) -> None:
        self._shake = max(self._shake, clamp(speed / 800))
        if speed > _LOUD_LANDING_SPEED:
            self._pop(self._behind, (x - 80, y - 40), -0.16, 0.6, 30).text(gettext("THUMP!"), 0, 0, _THUMP)

    def call_from_below(self, x: float) -> None:
        """He has fallen out of sight, and wants it known that he is all right."""
        if _FROM_BELOW not in self.said:
            self.said.append(_FROM_BELOW)
            bubble = self._pop(self, (x, min(self.context.bounds.bottom, PAGE.bottom + 150) - 14), -0.08, math.inf)
            words = gettext(_FROM_BELOW)
            bubble.card(0, -44, text_width(words, _CALL) + 24, 44, radius=18, line=2.6, lip=0, shadow=4)
            bubble.fill([(-8, -26), (4, 0), (12, -26)], CARD)
            bubble.stroke([(-7, -22), (4, 0), (11, -22)], 2.6, wobble=0)
            bubble.text(words, 0, -45, _CALL)

    def tidy(self) -> None:
        for pop in self._pops:
            pop.canvas.remove()
        self._pops, self.said, self._shake = [], [], 0.0
        self._particles.empty()

    def advance(self, dt: float) -> None:
        self._quiet_s -= dt
        self._shake = max(0.0, self._shake - dt / 0.4)
        self._particles.advance(dt)
        for pop in self._pops[:]:
            pop.age_s += dt
            y = pop.at[1] - pop.age_s * pop.rise_px_per_s
            pop.canvas.place(pop.at[0], y, pop.angle, overshoot(pop.age_s / 0.2))
            pop.canvas.fade(clamp((pop.life_s - pop.age_s) / 0.25))
            if pop.age_s > pop.life_s:
                pop.canvas.remove()
                self._pops.remove(pop)

    def _strike(self, x: float, y: float, force: float) -> None:
        self._particles.throw(_SPARKS, x, y, round(16 * force))
        self._particles.throw(_BITS, x, y, round(18 * force))
        strokes, count, pick = self._pop(self._behind, (x, y), 0, _STROKES_S), round(6 + 8 * force), self._luck.uniform
        for index in range(count):
            ray = [(pick(42, 54) * force, 0), (pick(68, 98) * force, 0)]
            strokes.stroke(placed(ray, angle=(index + pick(0, 0.6)) * math.tau / count), pick(3, 5), RED, boil=True)

    def _say(self, x: float, y: float) -> None:
        self._quiet_s = _WORDS_APART_S
        word = self._luck.choice([word for word in WORDS if word not in self.said[-2:]])
        side = 1 if len(self.said) % 2 == 0 else -1
        self.said.append(word)
        at = clamp(x + side * 85, 80, PAGE.right - 80), clamp(y - 70, 120, 520)
        self._pop(self, at, side * 0.2, _WORD_S, 26).text(gettext(word), 0, 0, _WORD)

    def _pop(self, parent: Layer, at: Point, angle: float, life_s: float, rise_px_per_s: float = 0) -> Canvas:
        self._pops.append(_Pop(Canvas(parent), at, angle, life_s, rise_px_per_s))
        return self._pops[-1].canvas

    def _jagged(self, spikes: int, half_width: float, half_height: float) -> list[Point]:
        reaches = (self._luck.uniform(*((0.76, 0.84) if corner % 2 else (1, 1.2))) for corner in range(2 * spikes))
        turns = ((reach, corner * math.pi / spikes) for corner, reach in enumerate(reaches))
        return [(half_width * reach * math.cos(turn), half_height * reach * math.sin(turn)) for reach, turn in turns]
