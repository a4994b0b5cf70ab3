"""Keeps ropes to their length.

pymunk's slide joint holds a rope that has no pulley, or that has one end fixed. A rope that runs over pulleys between
two loose ends has no such joint: its last tension is applied as a force before each step, and corrected after it.
A joint acts only once it has been overstretched, so every rope is also stopped here from doing that in the next step.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

import pymunk

from game.doomberg.sim.shapes import Point
from game.doomberg.sim.world import ANGLE, SPIN, STEP_S, VX, VY, Piece, World, X, Y

END_STOP_PX = 8.0
"""How near an end can be hauled to its pulley."""
_JOINT_GIVE = 1.002
"""A joint has to be a little stretched before it takes any load."""
_MOST_STRETCH = 1.008
_CORRECTED_SHARE, _FASTEST_CORRECTION_PX_S = 0.2, 100.0
_TENSION_SMOOTHING = 0.12
_CLOSE_ENOUGH = 0.002
_MOST_PASSES = 40

_Motion = list[float]
"""A row of `World.motion`."""


class End(NamedTuple):
    piece: Piece | None
    """None if the end is fixed."""
    tie: Point
    """On the piece, or else in the world."""
    guide: Point | None
    """Where the rope meets the first pulley from this end."""

    def place(self) -> Point:
        return self.piece.body.local_to_world(self.tie) if self.piece else self.tie


@dataclass(slots=True)
class _Pull:
    """One end, with its numbers laid out for the inner loop."""

    id: int
    """Of its body, or 0 if it is fixed."""
    tie: Point
    guide: Point | None
    lightness: float
    turnability: float


class Line:
    """The physical side of one rope. `length` leaves out what lies between its pulleys."""

    def __init__(self, world: World, ends: tuple[End, End], length: float) -> None:
        self.ends, self.length = ends, length
        self.runs = all(end.piece and end.guide for end in ends)
        self.limit = length if self.runs else length * _JOINT_GIVE
        self.pulls = (_pull(ends[0]), _pull(ends[1]))
        self.joints = self._joints(world.space.static_body)
        self.impulse = 0.0
        """What the solver here gave it in the last step, with the force before the step."""
        self.earlier_impulse = 0.0
        self.tension = 0.0
        """Smoothed, so that taking up the load at Run is no tug."""

    def _joints(self, ground: pymunk.Body) -> list[pymunk.SlideJoint]:
        first, second = self.ends
        if not first.guide:
            bodies = [end.piece.body if end.piece else ground for end in self.ends]
            joined = bodies[0] is not bodies[1]
            return [pymunk.SlideJoint(bodies[0], bodies[1], first.tie, second.tie, 0, self.length)] if joined else []
        joints = []
        for end, other in ((first, second), (second, first)):
            if end.piece and end.guide and other.guide:
                beyond = math.dist(other.place(), other.guide)
                reach = self.length - (min(END_STOP_PX, beyond) if other.piece else beyond)
                joints.append(pymunk.SlideJoint(ground, end.piece.body, end.guide, end.tie, 0, max(reach, 1.0)))
        return joints


class RopeSolver:
    def __init__(self, world: World) -> None:
        self._world = world
        self.lines: list[Line] = []

    def add(self, ends: tuple[End, End], length: float) -> Line:
        line = Line(self._world, ends, length)
        self._world.space.add(*line.joints)
        self.lines.append(line)
        return line

    def remove(self, line: Line) -> None:
        self._world.space.remove(*line.joints)
        self.lines.remove(line)

    def before_step(self) -> None:
        for line in self.lines:
            # The smaller of the last two, so that one jerk is not given twice.
            expected = min(line.impulse, line.earlier_impulse) if line.runs else 0.0
            last_step = (line.impulse + sum(joint.impulse for joint in line.joints)) / STEP_S
            line.tension += (last_step - line.tension) * _TENSION_SMOOTHING
            line.earlier_impulse, line.impulse = line.impulse, expected
            for piece, tie, guide in line.ends if expected else ():
                if piece and guide:
                    place = piece.body.local_to_world(tie)
                    piece.body.apply_force_at_world_point((guide - place).normalized() * (expected / STEP_S), place)

    def after_step(self) -> None:
        world = self._world
        motions: dict[int, _Motion] = {0: [0.0] * 6}
        for line in self.lines:
            for pull in line.pulls:
                if pull.id not in motions:
                    motions[pull.id] = world.motion[world.rows[pull.id]].tolist()
        moved: set[int] = set()
        lengths = self._haul_in(motions, moved)
        for changed in (moved | self._hold(motions, lengths)) - {0}:
            body, motion = world.pieces[changed].body, motions[changed]
            world.motion[world.rows[changed]] = motion
            body.velocity, body.angular_velocity = (motion[VX], motion[VY]), motion[SPIN]
            if changed in moved:
                body.position, body.angle = (motion[X], motion[Y]), motion[ANGLE]

    def _haul_in(self, motions: dict[int, _Motion], moved: set[int]) -> list[float]:
        """Moves the ends of a rope that collisions have overstretched all the same. Gives every rope's length."""
        lengths: list[float] = []
        for _ in range(_MOST_PASSES):
            lengths, settled = [], True
            for line in self.lines:
                length, ease, ways = _measure(line, motions, 0.0)
                lengths.append(length)
                if length > line.length * _MOST_STRETCH and ease:
                    settled = False
                    _push(line, motions, ways, (length - line.limit) / ease, (X, Y, ANGLE))
                    moved.update(pull.id for pull in line.pulls)
            if settled:
                break
        return lengths

    def _hold(self, motions: dict[int, _Motion], lengths: list[float]) -> set[int]:
        """Changes velocities so that no rope is too long after the next step. Gives the bodies that it changed."""
        changed: set[int] = set()
        for _ in range(_MOST_PASSES):
            settled = True
            for line, now in zip(self.lines, lengths, strict=True):
                stretch = max(0.0, now - line.limit)
                allowed = line.limit + stretch - min(stretch * _CORRECTED_SHARE, _FASTEST_CORRECTION_PX_S * STEP_S)
                length, ease, ways = _measure(line, motions, STEP_S)
                impulse = max((length - allowed) / (ease * STEP_S), -line.impulse) if ease else 0.0
                if impulse:
                    line.impulse += impulse
                    _push(line, motions, ways, impulse, (VX, VY, SPIN))
                    changed.update(pull.id for pull in line.pulls)
                    settled = settled and length - allowed < line.length * _CLOSE_ENOUGH
            if settled:
                break
        return changed


_Way = tuple[float, float, float]
"""How fast a rope lengthens as one end moves across, moves down and turns."""


def _pull(end: End) -> _Pull:
    if not end.piece:
        return _Pull(0, end.tie, end.guide, 0.0, 0.0)
    body = end.piece.body
    return _Pull(end.piece.id, end.tie, end.guide, 0.0 if end.piece.hinged else 1 / body.mass, 1 / body.moment)


def _measure(line: Line, motions: dict[int, _Motion], ahead_s: float) -> tuple[float, float, tuple[_Way, _Way]]:
    """A rope's length a moment ahead, how much a unit of impulse changes its rate, and which way each end pulls."""
    first, second = line.pulls
    ax, ay, arx, ary = _tie_point(first, motions[first.id], ahead_s)
    bx, by, brx, bry = _tie_point(second, motions[second.id], ahead_s)
    (gax, gay), (gbx, gby) = first.guide or (bx, by), second.guide or (ax, ay)
    aux, auy, bux, buy = ax - gax, ay - gay, bx - gbx, by - gby
    a_span, b_span = math.hypot(aux, auy) or 1e-9, math.hypot(bux, buy) or 1e-9
    aux, auy, bux, buy = aux / a_span, auy / a_span, bux / b_span, buy / b_span
    a_turn, b_turn = arx * auy - ary * aux, brx * buy - bry * bux
    ease = first.lightness + second.lightness + first.turnability * a_turn**2 + second.turnability * b_turn**2
    # A hinged part that is pulled straight from its hinge cannot give at all.
    ease = ease if ease > 1e-4 else 0.0
    return a_span + b_span if first.guide else a_span, ease, ((aux, auy, a_turn), (bux, buy, b_turn))


def _tie_point(pull: _Pull, motion: _Motion, ahead_s: float) -> tuple[float, float, float, float]:
    """In the world, and then from the body's centre."""
    angle, x, y, vx, vy, spin = motion
    u, v = pull.tie
    cos, sin = math.cos(angle + spin * ahead_s), math.sin(angle + spin * ahead_s)
    across, down = u * cos - v * sin, u * sin + v * cos
    return x + vx * ahead_s + across, y + vy * ahead_s + down, across, down


def _push(
    line: Line, motions: dict[int, _Motion], ways: tuple[_Way, _Way], amount: float, columns: tuple[int, int, int]
) -> None:
    for pull, (across, down, turn) in zip(line.pulls, ways, strict=True):
        motion = motions[pull.id]
        motion[columns[0]] -= amount * across * pull.lightness
        motion[columns[1]] -= amount * down * pull.lightness
        motion[columns[2]] -= amount * turn * pull.turnability
