"""The NPC, or its twin: the figure at its pastime, its small talk, and belongings that fly when the blow lands."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from game.core.words import N_, gettext
from game.doomberg.sim import arena
from game.doomberg.sim.design import Spot
from game.doomberg.sim.events import Doomed
from game.doomberg.view.looks.look import Pose
from game.doomberg.view.room import overlap
from game.doomberg.view.scene.dooms import DOOMS, Fallen
from game.doomberg.view.scene.effects import pan_of
from game.doomberg.view.scene.npc_drawing import DizzyStars
from game.doomberg.view.sets.pastimes import PERIOD_S, STARTS_S, TEA, Moment, draw_at_pastime
from game.stage.colours import CARD
from game.stage.easing import clamp, overshoot
from game.stage.geometry import Point, Rect
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import Style, text_width

OBLIVIOUS = (N_("Bit draughty."), N_("Was that thunder?"), N_("Noisy neighbours."))
SMUG = (N_("Missed me."), N_("Is that all?"), N_("Nothing ever\nhappens here."))
_SPEECH = Style(22, weight=0.2)
_SPEECH_S, _CHAT_EVERY_S = 3.2, 2 * PERIOD_S
_GRAVITY, _BOUNCE, _SETTLES_S, _STEP_S = 900.0, 0.45, 4.0, 0.05
_TABLE_PX, _ORNAMENT_PX = 38, 9
"""The height at which a table is drawn, and how far its ornament's origin is above it."""


@dataclass
class _Belonging:
    """Only a picture: it touches nothing but the floor and the walls."""

    sprite: str
    at: complex
    velocity: complex
    radius: float
    angle: float = 0.0

    def fly(self, dt: float) -> None:
        self.velocity += 1j * _GRAVITY * dt
        self.at += self.velocity * dt
        self.angle += self.velocity.real * dt / self.radius
        x, y = clamp(self.at.real, arena.LEFT + 14, arena.RIGHT - 14), min(self.at.imag, arena.GROUND - self.radius)
        if x != self.at.real:
            self.velocity = -self.velocity.conjugate()
        if y != self.at.imag:
            self.velocity = self.velocity.conjugate() * _BOUNCE
        self.at = complex(x, y)


class NpcLayer(Canvas):
    def __init__(self, parent: Layer, *, talks: bool = True) -> None:
        super().__init__(parent)
        self.spot, self.pastime = Spot(), TEA
        self.startled = False
        self.doom: Doomed | None = None
        self.head: Point = (0, 0)
        self.toys: Sequence[Rect] = ()
        """What its speech keeps off."""
        self.furniture: Sequence[Rect] = ()
        self._tail: Point = (0, 0)
        self._talks = talks
        self._table: tuple[float, float] | None = None
        self._standing, self._bubble = Canvas(self), Canvas(self)
        self._dizzy = DizzyStars(self)
        self._belongings: list[_Belonging] = []
        self._flown_s = self._spoke_s = 0.0
        self._time_s = 0.0 if talks else PERIOD_S / 2
        self._lines_said = 0
        self._said_for: object = None

    @property
    def area(self) -> Rect:
        """What must not be covered."""
        x, y = self.head
        return Rect(x - 85, y - 50, x + 135, y + 85) if self.doom else Rect(x - 35, y - 45, x + 45, y + 80)

    def say(self, lines: Sequence[str]) -> None:
        line = gettext(lines[self._lines_said % len(lines)])
        self._lines_said, self._spoke_s = self._lines_said + 1, self._time_s
        width, height = text_width(line, _SPEECH) + 32, 38 + 26 * line.count("\n")
        x, y = self.spot.x, self.spot.y
        above = (x + 14, y - 116 - 6 * bool(self.pastime.hat))
        places = {  # by the tip of its tail
            above: Rect.around(min(width / 2 - 24, arena.RIGHT - 22 - x - width / 2), -12 - height / 2, width, height),
            (x - 26, y - 78): Rect.around(-12 - width / 2, 0, width, height),
            (x + 30, y - 92): Rect.around(12 + width / 2, 0, width, height),
        }
        self._tail, box = min(places.items(), key=lambda place: self._hidden_by(place[1], *place[0]))
        tail: list[Point] = [(0, -14), (-2, 0), (13, -14)]
        if self._tail != above:
            tail = [(math.copysign(14, box.left), -6), (0, 2), (math.copysign(14, box.left), 7)]
        self._bubble.clear()
        self._bubble.card(*box.centre, width, height, radius=15, line=2.4, lip=0, shadow=4)
        self._bubble.fill(tail, CARD)
        self._bubble.stroke([(across * 0.88, down * 0.88) for across, down in tail], 2.4, wobble=0)
        self._bubble.text(line, box.centre[0], box.centre[1] - 1, _SPEECH)

    def _hidden_by(self, box: Rect, x: float, y: float) -> float:
        """How many toys a bubble would cover, with its tail at x and y."""
        there = Rect(box.left + x, box.top + y, box.right + x, box.bottom + y)
        in_view = there.left >= arena.LEFT and there.right <= arena.RIGHT
        return sum(overlap(there, toy) for toy in self.toys) if in_view else math.inf

    def stand(self, spot: Spot, table: tuple[float, float] | None) -> None:
        """`table` is the x and the height of what stands beside it."""
        if self.pastime != self._said_for:
            self.spot, self._said_for, self._lines_said = spot, self.pastime, 0
            self.say(self.pastime.small_talk)
        elif spot != self.spot:
            self.spot, self._spoke_s = spot, self._time_s - _SPEECH_S  # its bubble was cut for where it stood
        self._table = table

    def fall(self, doom: Doomed) -> None:
        self.doom, self._flown_s = doom, 0.0
        feet, shove = complex(self.spot.x, self.spot.y), clamp(doom.push[0] * 0.4, -160, 160)
        held = self.pastime.stance(Moment(0, 0)).held
        self._belongings = [
            _Belonging(thing.sprite, feet + complex(thing.x, thing.y), shove - 70 - 80 * n - (430 - 130 * n) * 1j, 6)
            for n, thing in enumerate(held)
        ]
        if self.pastime.hat:
            self._belongings.append(_Belonging(self.pastime.hat, feet - 91j, shove - 110 - 480j, 8))
        if self._table:
            self._belongings.append(
                _Belonging(self.pastime.ornament, complex(self._table[0], feet.imag - 50), -35 - 620j, 9)
            )

    def revive(self) -> None:
        self._belongings, self.startled, self.doom = [], False, None

    def present(self, dt: float, run_s: float = 0, limbs: Sequence[Pose] = (), poses: Sequence[Pose] = ()) -> None:
        """In a run, `limbs` are its ragdoll's poses and `poses` the parts'."""
        x, y = self.spot.x, self.spot.y
        deeds, self._time_s = self._deeds_done(), self._time_s + dt
        self.clear()
        self._standing.clear()
        if self._table:
            across, height = self._table
            self.sprite(self.pastime.table, across, y, scale=1.1, scale_y=height / _TABLE_PX)
            if not self.doom:
                self.sprite(self.pastime.ornament, across, y - height - _ORNAMENT_PX)
        if self.doom:
            self._draw_doomed(self.doom, max(0.0, run_s - self.doom.time_s), limbs, poses)
        else:
            self.head, self._dizzy.visible = (x, y - 80), False
            self._standing.place(x, y)
            draw_at_pastime(self._standing, self.pastime, self._time_s, self.context.motion, startled=self.startled)
            if self._time_s - self._spoke_s > _CHAT_EVERY_S:
                self.say(self.pastime.small_talk)
            if self._deeds_done() > deeds:
                self.context.mixer.play(self.pastime.sound, pan=pan_of(x))
        spoken_s = self._time_s - self._spoke_s
        self._bubble.visible = self._talks and spoken_s < _SPEECH_S and not self.doom
        size = overshoot(min(spoken_s, _SPEECH_S - spoken_s) / 0.25)
        self._bubble.place(*self._tail, math.radians(4), size)

    def _deeds_done(self) -> float:
        return (self._time_s - STARTS_S - 0.6) // PERIOD_S

    def _draw_doomed(self, doom: Doomed, age_s: float, limbs: Sequence[Pose], poses: Sequence[Pose]) -> None:
        while (owed_s := min(age_s, _SETTLES_S) - self._flown_s) > 1e-6:
            self._flown_s += min(owed_s, _STEP_S)
            for piece in self._belongings:
                piece.fly(min(owed_s, _STEP_S))
        for piece in self._belongings:
            self.sprite(piece.sprite, piece.at.real, piece.at.imag, angle=piece.angle)
        look, time_s = DOOMS[doom.doom], self._time_s * self.context.motion
        fallen = Fallen(self.spot, age_s, doom.push, limbs, poses[doom.part], time_s, self.furniture)
        self.head = look.draw(self, fallen)
        self._dizzy.visible = look.sees_stars
        self._dizzy.circle(self.head[0], self.head[1] - 29, time_s)
