"""The doodle motorbike, and how its rider sits on it."""

import cmath
import math
from dataclasses import replace

from game.bridge.sim.pose import SEATED, Pose, RiderJoints
from game.bridge.view.scene.outfits import PLAIN_SCARF
from game.bridge.view.scene.rider import paint_cut_out, paint_far_limbs, paint_rider, paint_scarf
from game.stage.colours import CARD, INK, PENCIL, SHADOW, WHITE, faded
from game.stage.easing import approach, clamp, lerp, wave
from game.stage.geometry import Point, placed
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

FULL_TILT_SPEED = 260
"""At which the rider crouches, his scarf streams and the engine sings."""
_BREEZE = complex(-0.3, -0.03)
_LEAN_STIFFNESS, _LEAN_DAMPING = 110.0, 9.0
_STANDS_UP_PX, _DEEPEST_SAG_PX = 8, 7
_SAG_STIFFNESS, _SAG_DAMPING = 260.0, 13.0
_CHEERS_RISING_SPEED = 170
_SCARED_FALLING_SPEED = 330
_SCARED_TILT = 0.75
_BLINK_EVERY_S, _BLINK_S = 3.4, 0.13
_CAST_SHADOW = faded(SHADOW, 0.13)


def pose_between(before: Pose, now: Pose, blend: float) -> Pose:
    def mixed(start: Point, end: Point) -> Point:
        return lerp(start[0], end[0], blend), lerp(start[1], end[1], blend)

    ragdoll = RiderJoints(*map(mixed, before.ragdoll, now.ragdoll)) if before.ragdoll and now.ragdoll else now.ragdoll
    rear, front, turns = map(mixed, (before.rear, before.front, before.turns), (now.rear, now.front, now.turns))
    return replace(now, rear=rear, front=front, turns=turns, ragdoll=ragdoll)


class Bike(Canvas):
    def __init__(self, parent: Layer, *, ghost: bool = False) -> None:
        super().__init__(parent)
        self.cheering = False
        self.dazed = False
        self.scarf = PLAIN_SCARF
        self.exhaust: Point = (0, 0)
        self._ghost = ghost
        self._time_s = self._flutter = self._cheer = self._lean = self._lean_speed = 0.0
        self._stand = self._sag = self._sag_speed = 0.0
        self._stream = _BREEZE
        self._head: complex | None = None

    def park(self) -> None:
        """It has been put back at the start, and did not drive there."""
        self.cheering = self.dazed = False
        self._cheer, self._head = 0.0, None
        self._stand = self._sag = self._sag_speed = 0.0

    def thump(self, speed: float) -> None:
        """A landing presses the frame down on its springs, and throws the rider over the handlebars."""
        self._sag_speed += speed * 0.45
        self._lean_speed += speed * 0.016

    def advance(self, dt: float, pose: Pose) -> None:
        self._time_s += dt
        rear, front = complex(*pose.rear), complex(*pose.front)
        middle, angle = (rear + front) / 2, cmath.phase(front - rear)
        x, y = middle.real, middle.imag
        if not pose.ragdoll:
            y += 0.45 * wave(self._time_s, 0.11) * self.context.motion  # the engine shakes it
            y += clamp(self._sag, -2, _DEEPEST_SAG_PX)
        self.exhaust = placed([(-42, -17)], x, y, angle)[0]
        figure = pose.ragdoll or RiderJoints(*placed(self._seated(dt, pose, angle), x, y, angle))
        self._blow_scarf(dt, complex(*figure.head), pose)

        self.clear()
        ghost = self._ghost
        ink, tint = (PENCIL, PENCIL) if ghost else (INK, WHITE)
        if not ghost:
            self._paint_backing(pose, figure, x, y, angle)
        if pose.ragdoll:
            self._paint_machine(pose, x, y, angle, tint)
            paint_cut_out(self, figure)
        if not ghost:
            paint_scarf(self, figure, self._stream, self._flutter, self.scarf)
        paint_far_limbs(self, figure, ink)
        if not pose.ragdoll:  # he is astride it
            self._paint_machine(pose, x, y, angle, tint)
        paint_rider(self, figure, None if ghost else self._mood(pose, angle), ink, self.scarf)
        if self.dazed:
            self._paint_stars(*figure.head)

    def _paint_machine(self, pose: Pose, x: float, y: float, angle: float, tint: str) -> None:
        for wheel, turn in zip((pose.rear, pose.front), pose.turns, strict=True):
            self.sprite("bridge/wheel", *wheel, angle=turn, tint=tint, silhouette=self._ghost)
        self.sprite("bridge/frame", x, y, angle=angle, tint=tint, silhouette=self._ghost)

    def _paint_backing(self, pose: Pose, figure: RiderJoints, x: float, y: float, angle: float) -> None:
        """The bike is a paper cut-out: it has pale wheels, and casts a shadow on the page."""
        if pose.grounded and not pose.ragdoll:
            under = placed([(6, 12)], x, y, angle)[0]
            self.card(*under, 84, 8, faded(INK, 0.22), radius=4, line=0, lip=0, shadow=0, blur=4, angle=angle)
        for (part_x, part_y), radius in ((pose.rear, 15), (pose.front, 15), (figure.head, 11), ((x, y - 14), 15)):
            self.disc(part_x + 7, part_y + 2, radius, _CAST_SHADOW, blur=7)
        for wheel in (pose.rear, pose.front):
            self.disc(*wheel, 14, CARD)

    def _seated(self, dt: float, pose: Pose, angle: float) -> RiderJoints:
        """He crouches at speed and keeps upright on slopes. In flight he stands, and leans the way that it goes."""
        self._stand = approach(self._stand, not pose.grounded, 9, dt)
        crouch = 0.36 * clamp(pose.velocity[0] / FULL_TILT_SPEED) - self._stand * clamp(
            pose.velocity[1] / 700, -0.4, 0.5
        )
        wanted = clamp(crouch - 0.55 * angle, -0.3, 0.9) + 0.03 * wave(self._time_s, 2.6) * self.context.motion
        if self.cheering:
            wanted = -0.1
        for _ in range(2):  # small steps keep the spring stable on a slow frame
            step = min(dt, 0.05) / 2
            self._lean_speed += (_LEAN_STIFFNESS * (wanted - self._lean) - _LEAN_DAMPING * self._lean_speed) * step
            self._lean += self._lean_speed * step
            self._sag_speed -= (_SAG_STIFFNESS * self._sag + _SAG_DAMPING * self._sag_speed) * step
            self._sag += self._sag_speed * step
        self._cheer = approach(self._cheer, self.cheering, 12, dt)
        seat = SEATED.hip
        hip = (seat[0] + 2 * self._stand, seat[1] - _STANDS_UP_PX * self._stand)
        head, chest = placed(placed(SEATED[:2], -seat[0], -seat[1]), *hip, self._lean)
        fist = (chest[0] + 23 + 2 * wave(self._time_s, 0.45), chest[1] - 21 - 4 * wave(self._time_s, 0.45))
        hand = (lerp(SEATED.far_hand[0], fist[0], self._cheer), lerp(SEATED.far_hand[1], fist[1], self._cheer))
        return SEATED._replace(head=head, chest=chest, hip=hip, far_hand=hand)

    def _blow_scarf(self, dt: float, head: complex, pose: Pose) -> None:
        velocity = complex(*pose.velocity)
        if pose.ragdoll and self._head is not None and dt:
            velocity = (head - self._head) / dt
        self._head = head
        self._stream += (_BREEZE - velocity / FULL_TILT_SPEED - self._stream) * (1 - math.exp(-9 * dt))
        self._flutter += dt * (3 + 17 * min(1.0, abs(self._stream))) * self.context.motion

    def _mood(self, pose: Pose, angle: float) -> str:
        if pose.ragdoll:
            return "dazed" if self.dazed else "scared"
        if self.cheering or (not pose.grounded and pose.velocity[1] < -_CHEERS_RISING_SPEED):
            return "cheering"
        if abs(angle) > _SCARED_TILT or (not pose.grounded and pose.velocity[1] > _SCARED_FALLING_SPEED):
            return "scared"
        return "blinking" if self._time_s % _BLINK_EVERY_S > _BLINK_EVERY_S - _BLINK_S else "smiling"

    def _paint_stars(self, x: float, y: float) -> None:
        for index in range(3):
            turn = self._time_s * 5 * self.context.motion + index * math.tau / 3
            at = x + 19 * math.cos(turn), y - 25 + 5 * math.sin(turn)
            self.sprite("ui/star", *at, angle=turn, scale=0.125 + 0.025 * math.sin(turn))
