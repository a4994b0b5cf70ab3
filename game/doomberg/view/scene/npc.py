"""The NPC's corner of the stage: the figure, its small talk, and tea things that fly when the blow lands."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from game.core.words import N_, gettext
from game.doomberg.play.editor.placement import part_at
from game.doomberg.sim import arena
from game.doomberg.sim.design import Part, Spot
from game.doomberg.view.looks.look import Pose
from game.doomberg.view.scene.npc_drawing import SIP_PERIOD_S, SIP_STARTS_S, DizzyStars, draw_at_tea, draw_limp
from game.stage.colours import CARD
from game.stage.easing import clamp, overshoot
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import Style, text_width

SMALL_TALK = (
    N_("Lovely."),
    N_("Nice day for it."),
    N_("So peaceful."),
    N_("Ooh, Earl Grey."),
    N_("What could\ngo wrong?"),
)
OBLIVIOUS = (N_("Bit draughty."), N_("Was that thunder?"), N_("Noisy neighbours."))
SMUG = (N_("Missed me."), N_("More tea, I think."), N_("Nothing ever\nhappens here."))
_SPEECH = Style(22, weight=0.2)
_SPEECH_S, _CHAT_EVERY_S = 3.2, 2 * SIP_PERIOD_S
_TABLE_X, _TABLE_HALF_PX = 58, 14
_GRAVITY, _BOUNCE = 900.0, 0.45


@dataclass
class _Crockery:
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


def _table_offset(spot: Spot, floors: Sequence[Part], clutter: Sequence[Part]) -> int | None:
    """To the NPC's right or left, wherever there is room and something to stand on."""
    for offset in (_TABLE_X, -_TABLE_X):
        x = spot.x + offset
        stands = spot.y >= arena.GROUND or part_at(floors, x + math.copysign(6, offset), spot.y + 4, 2) is not None
        in_view = arena.LEFT + 30 < x < arena.RIGHT - 30
        if stands and in_view and all(part_at(clutter, x, spot.y - up, _TABLE_HALF_PX) is None for up in (20, 45)):
            return offset
    return None


class NpcLayer(Canvas):
    def __init__(self, parent: Layer) -> None:
        super().__init__(parent)
        self.spot = Spot()
        self.startled = False
        self._table: int | None = _TABLE_X
        self._stood_for: object = None
        self._standing, self._bubble = Canvas(self), Canvas(self)
        self._dizzy = DizzyStars(self)
        self._crockery: list[_Crockery] = []
        self._time_s = self._spoke_s = 0.0
        self._lines_said = 0
        self.say(SMALL_TALK)

    def say(self, lines: Sequence[str]) -> None:
        line = gettext(lines[self._lines_said % len(lines)])
        self._lines_said, self._spoke_s = self._lines_said + 1, self._time_s
        width, height = text_width(line, _SPEECH) + 32, 38 + 26 * line.count("\n")
        x = min(width / 2 - 24, arena.RIGHT - 8 - self.spot.x - 14 - width / 2)
        self._bubble.clear()
        self._bubble.card(x, -12 - height / 2, width, height, radius=15, line=2.4, lip=0, shadow=4)
        self._bubble.fill([(0, -16), (-2, 0), (14, -16)], CARD)
        self._bubble.stroke([(0, -12), (-2, 0), (12, -12)], 2.4, wobble=0)
        self._bubble.text(line, x, -13 - height / 2, _SPEECH)

    def stand(self, spot: Spot, parts: Sequence[Part], bolted: frozenset[int]) -> None:
        """The tea table gives way to a puzzle's scenery, but not to what the player puts down."""
        if (spot, parts, bolted) != self._stood_for:
            self._stood_for = (spot, parts, bolted)
            floors = [part for part in parts if part.type.crosses]
            self._table = _table_offset(spot, floors, [parts[index] for index in bolted])
        if spot != self.spot:
            self.spot, self._spoke_s = spot, self._time_s - _SPEECH_S  # its bubble was cut for where it stood

    def drop_everything(self, push: tuple[float, float]) -> None:
        feet, shove = complex(self.spot.x, self.spot.y), clamp(push[0] * 0.4, -160, 160)
        self._crockery = [
            _Crockery("doomberg/cup", feet + (24 - 66j), shove - 70 - 430j, 6),
            _Crockery("doomberg/saucer", feet + (-24 - 57j), shove - 150 - 300j, 4),
        ]
        if self._table:
            self._crockery.append(_Crockery("doomberg/pot", feet + (self._table - 47j), -35 - 620j, 9))

    def revive(self) -> None:
        self._crockery, self.startled = [], False

    def present(self, dt: float, limbs: Sequence[Pose]) -> None:
        """`limbs` is empty while the NPC stands."""
        x, y = self.spot.x, self.spot.y
        was_sips, self._time_s = (self._time_s - SIP_STARTS_S - 0.6) // SIP_PERIOD_S, self._time_s + dt
        self.clear()
        self._standing.clear()
        self._standing.place(x, y)
        self._dizzy.visible = bool(limbs)
        if self._table:
            self.sprite("doomberg/table", x + self._table, y)
            if not limbs:
                self.sprite("doomberg/pot", x + self._table, y - 47)
        if limbs:
            draw_limp(self, limbs, self._dizzy, self._time_s * self.context.motion)
        else:
            draw_at_tea(self._standing, self._time_s, self.context.motion, startled=self.startled)
            if self._time_s - self._spoke_s > _CHAT_EVERY_S:
                self.say(SMALL_TALK)
            if (self._time_s - SIP_STARTS_S - 0.6) // SIP_PERIOD_S > was_sips:
                self.context.mixer.play("doomberg/sip", pan=0.6)
        for piece in self._crockery:
            piece.fly(min(dt, 0.05))
            self.sprite(piece.sprite, piece.at.real, piece.at.imag, angle=piece.angle)
        spoken_s = self._time_s - self._spoke_s
        self._bubble.visible = spoken_s < _SPEECH_S and not limbs
        self._bubble.place(x + 14, y - 116, math.radians(4), overshoot(min(spoken_s, _SPEECH_S - spoken_s) / 0.25))
