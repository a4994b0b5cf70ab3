"""The four tenants in their rooms, each above their own risers, with their bubbles and their patience."""

import math
from dataclasses import dataclass
from itertools import pairwise

from game.bruce.sim.level.grid import Side
from game.bruce.sim.level.tiles import TileKind
from game.bruce.sim.places import Fixture
from game.bruce.sim.snapshot import Mood, Snapshot
from game.bruce.view.looks.buildings import BuildingLook
from game.bruce.view.looks.tenants import FIXTURE_LOOKS, TENANT_LOOKS
from game.bruce.view.palette import CREAM, GREEN, ORANGE, RED
from game.bruce.view.plan import CEILING_PX, WALL_PX, Plan
from game.stage.colours import INK, WHITE, faded
from game.stage.easing import clamp, overshoot, wave
from game.stage.geometry import Rect, arc
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

_HALF_TENANT, _RISER_CLEARANCE = 31, 34
_BUBBLE_ROOM_PX, _BUBBLE_REACH_PX = 142, 130
_LOW_PATIENCE = 0.25
_WORRYING_FLOOD = 75
"""Where the meter turns red. It costs no face, but nobody should be smiling."""


@dataclass(frozen=True)
class TenantRoom:
    """On the page."""

    area: Rect
    scale: float
    fixtures: tuple[tuple[Fixture, float], ...]
    """Each with its x. The tenant's own comes first."""
    tenant_x: float

    @property
    def tenant_sits(self) -> bool:
        return FIXTURE_LOOKS[self.fixtures[0][0]].sat_in


def rooms_of(plan: Plan) -> list[TenantRoom]:
    board, floor = plan.board, plan.room.top - CEILING_PX
    scale = min(floor / 84, 1.25)
    rooms = []
    for tenant, risers, (left, right) in zip(board.level.tenants, board.risers, pairwise(_walls(plan)), strict=True):
        xs = [plan.page_of(at)[0] for at in risers] or [(left + right) / 2]
        half = FIXTURE_LOOKS[tenant.fixture].half_width * scale
        x = (xs[0] + xs[1]) / 2 if xs[1:] and xs[1] - xs[0] < 2.6 * half else xs[0]
        fixtures = [(tenant.fixture, clamp(x, left + half + 6, right - half - 6))]
        for at, riser_x in zip(risers, xs, strict=False):
            if all(abs(riser_x - other) > half + 24 * scale for _, other in fixtures):
                over_stack = board.tiles[Side.DOWN.of(at)].kind is TileKind.STACK
                fixtures.append((Fixture.TOILET if over_stack else Fixture.SINK, riser_x))
        area = Rect(left, -8, right, floor)
        rooms.append(TenantRoom(area, scale, tuple(fixtures), _standing_room(area, scale, fixtures)))
    return rooms


def _walls(plan: Plan) -> list[float]:
    """As near to equal shares as the risers allow."""
    left, right, risers = plan.room.left, plan.room.right, plan.board.risers
    even = [left + (right - left) * index / len(risers) for index in range(len(risers) + 1)]
    if not all(risers) or any(first[-1] > second[0] for first, second in pairwise(risers)):
        return even
    between = (
        clamp(x, plan.page_of(first[-1])[0] + _RISER_CLEARANCE, plan.page_of(second[0])[0] - _RISER_CLEARANCE)
        for x, (first, second) in zip(even[1:-1], pairwise(risers), strict=True)
    )
    return [left, *between, right]


def _standing_room(area: Rect, scale: float, fixtures: list[tuple[Fixture, float]]) -> float:
    own, own_x = fixtures[0]
    if FIXTURE_LOOKS[own].sat_in:
        return own_x + math.copysign(12 * scale, own_x - area.centre[0])

    def merit(x: float) -> float:
        clear = min(abs(x - at) / scale - FIXTURE_LOOKS[fixture].half_width for fixture, at in fixtures)
        for_a_bubble = min(max(x - area.left, area.right - x), _BUBBLE_ROOM_PX)
        return min(clear, _HALF_TENANT + 14) + for_a_bubble / 2 - abs(x - own_x) / 100

    margin = round(_HALF_TENANT * scale) + 6
    return max(range(int(area.left) + margin, int(area.right) - margin, 2), key=merit, default=area.centre[0])


def paint_rooms(plan: Plan, canvas: Canvas, look: BuildingLook) -> None:
    for room, colour in zip(rooms_of(plan), look.rooms, strict=True):
        left, top, right, floor = room.area
        canvas.fill(room.area.corners, colour)
        for x in range(int(left) + 26, int(right) - 6, 24):
            canvas.patch(x, room.area.centre[1], 11, room.area.height, faded(WHITE, 0.24))
        ends = (x + side * (FIXTURE_LOOKS[fixture].half_width - 28) for fixture, x in room.fixtures for side in (-1, 1))
        taken = (room.tenant_x, left - 20, right + 20, *ends)
        window = max(range(int(left), int(right), 4), key=lambda x: min(abs(x - other) for other in taken))
        if min(abs(window - other) for other in taken) > 58 * room.scale:
            canvas.sprite("bruce-rooms/window", window, floor - 34 * room.scale, scale=room.scale)
        canvas.fill([(left, top), (left + 16, top), (left + 16, floor - 12), (left, floor)], faded(INK, 0.14))
        canvas.fill([(left, floor), (left + 16, floor - 12), (right, floor - 12), (right, floor)], "#c99a6c")
        canvas.shape(Rect(left - 5, top, left + 3, floor).corners, look.frame, 2.4)


class Upstairs(Canvas):
    def __init__(self, parent: Layer, plan: Plan) -> None:
        super().__init__(parent)
        self._rooms = rooms_of(plan)
        self._faces = [TENANT_LOOKS[tenant.who] for tenant in plan.board.level.tenants]
        self._people, self._bubbles, self._timers = Canvas(self), Canvas(self), Canvas(self)
        self._people.clip(Rect(plan.room.left, -8, plan.room.right, plan.room.top - CEILING_PX - 1))
        self._walls = plan.room.left - WALL_PX, plan.room.right + WALL_PX
        self._upset_s = [0.0] * len(self._rooms)
        self._angry_s = [0.0] * len(self._rooms)
        self._flooding = False

    def present(self, snapshot: Snapshot, time_s: float, dt: float) -> None:
        for canvas in self.children:
            canvas.clear()
        angry = [room for room, mood in zip(self._rooms, snapshot.moods, strict=True) if mood.angry]
        if self.cleared_for(angry):
            for room in angry:
                self.fill(room.area.grown(-3).corners, faded("#f4604e", 0.42))
        self._flooding = snapshot.flood >= _WORRYING_FLOOD
        for index, (room, mood) in enumerate(zip(self._rooms, snapshot.moods, strict=True)):
            self._upset_s[index] = self._upset_s[index] + dt if mood.bubble else 0
            self._angry_s[index] = self._angry_s[index] + dt if mood.angry else 0
            if room.tenant_sits:
                self._tenant(index, mood, time_s)
        for room, mood in zip(self._rooms, snapshot.moods, strict=True):
            self._fixtures(room, mood, time_s)
        for index, (room, mood) in enumerate(zip(self._rooms, snapshot.moods, strict=True)):
            if not room.tenant_sits:
                self._tenant(index, mood, time_s)
            if mood.bubble:
                self._bubble(room, mood, overshoot(self._upset_s[index] / 0.3), time_s)

    def _tenant(self, index: int, mood: Mood, time_s: float) -> None:
        room, motion = self._rooms[index], self.context.motion
        worried = mood.bubble or self._flooding
        fuss = 0.35 if mood.angry else 0.8 if worried else 3.1
        swell = 1 + 0.25 * math.sin(math.pi * clamp(self._angry_s[index] / 0.5))
        y = room.area.bottom - (28 + wave(time_s, 2.3, index * 2) * motion) * room.scale
        self._people.sprite(
            self._faces[index].sprite("-angry" if mood.angry else "-worried" if worried else ""),
            room.tenant_x,
            y - 14 * room.scale * room.tenant_sits,
            angle=0.05 * wave(time_s, fuss, index) * motion,
            scale=room.scale * swell,
        )

    def _fixtures(self, room: TenantRoom, mood: Mood, time_s: float) -> None:
        floor, scale = room.area.bottom - 2, room.scale
        for fixture, x in room.fixtures:
            look = FIXTURE_LOOKS[fixture]
            if look.spout and not mood.bubble:
                across, up = look.spout
                y = floor + (up + 2 * (time_s * 5 % 1)) * scale
                self._people.sprite("bruce-rooms/running", x + across * scale, y, scale=scale)
            self._people.sprite(look.sprite, x, floor, scale=scale)

    def _bubble(self, room: TenantRoom, mood: Mood, grown: float, time_s: float) -> None:
        side = 1 if room.tenant_x < room.area.centre[0] else -1
        if not self._walls[0] < room.tenant_x + side * _BUBBLE_REACH_PX < self._walls[1]:
            side = -side
        urgent = mood.patience < _LOW_PATIENCE
        scale = min(room.scale, 1) * grown * (1 + 0.04 * urgent * wave(time_s, 0.6) * self.context.motion)
        x, y = room.tenant_x + side * (26 * room.scale + 48), room.area.bottom - 34 * room.scale
        canvas = self._bubbles
        canvas.sprite("bruce-hud/complaint", x, y, scale=scale, flip=side > 0)
        canvas.sprite(f"bruce-hud/{mood.bubble}", x, y - 1, scale=scale * 0.92)
        x, y = x + side * 42 * scale, y + 25 * scale
        canvas.disc(x, y, 15 * scale, CREAM, line=2.6)
        left = arc(x, y, 7.5 * scale, start=math.tau * (0.75 - mood.patience), end=math.tau * 0.75)
        self._timers.stroke(left, 8 * scale, RED if urgent else ORANGE if mood.patience < 0.55 else GREEN, wobble=0)
