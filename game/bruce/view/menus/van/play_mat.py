"""Finds that are out of their cubbies. A tap sets one going, and a drag carries it, throws it or stacks it."""

import math
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from game.bruce.view.looks.finds import FIND_LOOKS, VANS_OWN, FindLook, find_sprite
from game.bruce.view.menus.van.body import MAT, ROAD_Y
from game.bruce.view.menus.van.shelves import Shelves, cubbies
from game.bruce.view.palette import CREAM
from game.bruce.view.pokes import poke_strength
from game.stage.colours import SHADOW, faded
from game.stage.easing import approach, clamp, smooth, wave
from game.stage.geometry import PAGE, Point, Rect
from game.stage.input.events import Phase, Pointer
from game.stage.render.layer import Layer
from game.stage.render.particles import Burst, Particles
from game.stage.widgets.widget import Widget

MAT_Y = MAT.bottom - 10
_GRAVITY, _BOUNCE, _SETTLES_UNDER, _GRIP_PER_S = 1700, 0.35, 220, 5
_TAP_PX, _FASTEST_THROW, _STACKS_WITHIN_PX = 14, 900, 42
_EDGE_PX, _NESTLES_PX = 34, 15
_SCALE, _LARGE_SCALE = 1.2, 1.65
_ON_THE_MAT_X, _ON_THE_ROAD_X = (440, 670, 900), (550, 710, 1000)
_TRAIL_EVERY_S = 0.14
_RIM = ((-2.2, 0), (2.2, 0), (0, -2.2), (0, 2.2))


@dataclass(eq=False)
class Perch:
    """Something that a find can be stood on."""

    x: float
    top: float


@dataclass(eq=False)
class LooseFind(Perch):
    name: str
    y: float
    box: Rect
    """Of its sprite."""
    scale: float
    vx: float = 0
    vy: float = 0
    heading: int = 1
    trick_s: float = math.inf
    """Since its trick began."""
    rides: Perch | None = None
    dropped: bool = False
    """Only what the player lets go of lands on other things, or every trick would end in a heap."""
    going_home: bool = False

    @property
    def look(self) -> FindLook:
        return VANS_OWN.get(self.name) or FIND_LOOKS[self.name]

    @property
    def performing(self) -> bool:
        return self.trick_s < self.look.trick.seconds

    @property
    def below_px(self) -> float:
        return (self.box.bottom - 4) * self.scale

    @property
    def middle(self) -> Point:
        return self.x, self.y + self.box.centre[1] * self.scale

    @property
    def reach_px(self) -> float:
        return max(36, 0.42 * self.box.height) * self.scale

    def stands_on(self, other: Perch) -> bool:
        return self.rides is other or (isinstance(self.rides, LooseFind) and self.rides.stands_on(other))


class PlayMat(Widget):
    """`head` is the top of Bruce's, which its owner keeps up to date. `name_aloud` hears of each find taken out."""

    def __init__(self, parent: Layer, shelves: Shelves, head: Perch, name_aloud: Callable[[str], object]) -> None:
        super().__init__(parent, PAGE)
        self.loose: dict[str, LooseFind] = {}
        self._shelves, self._head, self._name_aloud = shelves, head, name_aloud
        self._trails = Particles(self)
        self._luck = random.Random(3)
        self._carried: LooseFind | None = None
        self._pressed_at = self._hand = (0.0, 0.0)
        self._dragged = False
        self._since_trail_s = 0.0

    @property
    def finds_out(self) -> list[str]:
        return [name for name in self.loose if name not in VANS_OWN]

    def set_out_the_vans_own(self, *, on_the_mat: bool) -> None:
        """On the mat the last of them shows what it can do. Otherwise they wait on the road."""
        for place, name in enumerate(VANS_OWN):
            x, box = (
                ((_ON_THE_MAT_X if on_the_mat else _ON_THE_ROAD_X)[place]),
                self.context.sprites[find_sprite(name)].area,
            )
            self.loose[name] = toy = LooseFind(x, 0, name, 0, box, _SCALE, heading=VANS_OWN[name].faces)
            toy.y = (MAT_Y if on_the_mat else ROAD_Y) - toy.below_px
        if on_the_mat and self.context.motion:
            toy.trick_s = 0

    def holds(self, x: float, y: float) -> bool:
        return self._at(x, y) is not None

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.phase is Phase.PRESS and (find := self._at(pointer.x, pointer.y)):
            self._pick_up(find, pointer)
        elif self._carried and pointer.phase is Phase.MOVE:
            self._hand = (pointer.x, pointer.y)
            self._dragged |= math.dist(self._hand, self._pressed_at) > _TAP_PX
        elif self._carried and pointer.phase is Phase.RELEASE:
            self._let_go(self._carried)

    def touch_cubby(self, name: str, pointer: Pointer) -> None:
        """A press takes a find out of its cubby, or calls it back to an empty one."""
        if pointer.phase is not Phase.PRESS:
            self.on_pointer(pointer)
        elif name in self.loose:
            self._send_home(self.loose[name])
        else:
            (x, y), box = self._shelves.home_of(name), self.context.sprites[find_sprite(name)].area
            self.loose[name] = LooseFind(x, y, name, y, box, FIND_LOOKS[name].scale)
            self._pick_up(self.loose[name], pointer)
            self._name_aloud(name)

    def advance(self, dt: float) -> None:
        for find in list(self.loose.values()):
            find.trick_s += dt
            if find.going_home:
                self._fly_home(find, dt)
            else:
                find.scale = approach(find.scale, _SCALE if find.look.cells == (1, 1) else _LARGE_SCALE, 12, dt)
                if find is self._carried:
                    self._follow_hand(find, dt)
                elif find.rides:
                    find.x, find.y = approach(find.x, find.rides.x, 30, dt), find.rides.top - find.below_px
                else:
                    self._move(find, dt)
            find.top = find.y + find.box.top * find.scale + _NESTLES_PX
        self._leave_trails(dt)
        self._draw()

    def _at(self, x: float, y: float) -> LooseFind | None:
        near = [find for find in self.loose.values() if math.dist((x, y), find.middle) < find.reach_px]
        return min(near, key=lambda find: math.dist((x, y), find.middle), default=None)

    def _pick_up(self, find: LooseFind, pointer: Pointer) -> None:
        self.loose[find.name] = self.loose.pop(find.name)  # to the front
        find.trick_s, find.rides, find.going_home = math.inf, None, False
        find.vx = find.vy = 0
        self._carried, self._dragged = find, False
        self._pressed_at = self._hand = (pointer.x, pointer.y)
        self.context.mixer.play(f"pokes/{find.look.sound}", pitch=find.look.pitch, pan=find.x / 800 - 0.8)

    def _let_go(self, find: LooseFind) -> None:
        self._carried, find.dropped = None, self._dragged
        if not self._dragged:
            find.trick_s, find.vy = 0, -260
            find.heading = self._luck.choice((-1, 1)) if find.y > MAT.top - 40 else 1 if find.x < 680 else -1
        elif find.name in cubbies() and cubbies()[find.name].holds(*self._hand):
            self._send_home(find)

    def _send_home(self, find: LooseFind) -> None:
        find.going_home, find.rides, find.trick_s = True, None, math.inf
        for rider in self.loose.values():
            if rider.rides is find:
                rider.rides = None
        self.context.mixer.play("ui/whoosh")

    def _fly_home(self, find: LooseFind, dt: float) -> None:
        x, y = self._shelves.home_of(find.name)
        find.x, find.y = approach(find.x, x, 14, dt), approach(find.y, y, 14, dt)
        find.scale = approach(find.scale, find.look.scale, 14, dt)
        if math.dist((x, y), (find.x, find.y)) < 3:
            del self.loose[find.name]
            self._shelves.stir(find.name)
            self.context.mixer.play("pokes/pop")

    def _follow_hand(self, find: LooseFind, dt: float) -> None:
        if self._dragged and dt:
            bounds = self.context.bounds
            x = approach(find.x, clamp(self._hand[0], bounds.left, bounds.right), 35, dt)
            y = approach(
                find.y, clamp(self._hand[1] + find.y - find.middle[1], bounds.top, ROAD_Y - find.below_px), 35, dt
            )
            find.vx = clamp((x - find.x) / dt, -_FASTEST_THROW, _FASTEST_THROW)
            find.vy = clamp((y - find.y) / dt, -_FASTEST_THROW, _FASTEST_THROW)
            find.x, find.y = x, y

    def _move(self, find: LooseFind, dt: float) -> None:
        trick, feet = find.look.trick, find.y + find.below_px
        over_mat = MAT.left <= find.x <= MAT.right and feet <= MAT_Y + 2
        ground = MAT_Y if over_mat else ROAD_Y
        find.vy += _GRAVITY * dt
        if find.performing:
            find.vx = trick.run * find.heading
            if trick.climb:
                rising = find.trick_s < trick.seconds / 2 and find.y > self.context.bounds.top + 60
                find.vy = approach(find.vy - _GRAVITY * dt, -trick.climb if rising else trick.climb, 5, dt)
        elif feet >= ground - 1:
            find.vx = approach(find.vx, 0, _GRIP_PER_S, dt)
        self._go_across(find, MAT if over_mat and find.performing else self.context.bounds.grown(-_EDGE_PX), dt)
        find.y += find.vy * dt
        if find.dropped and (perch := next(self._perches(find, feet), None)):
            find.rides, find.dropped, find.vx, find.vy = perch, False, 0, 0
            self.context.mixer.play("pokes/pop", pitch=1.3)
        elif find.y + find.below_px >= ground:
            self._land(find, ground)

    def _go_across(self, find: LooseFind, within: Rect, dt: float) -> None:
        x = find.x + find.vx * dt
        find.x = clamp(x, within.left, within.right)
        if find.x != x:
            find.vx, find.heading = -find.vx, -find.heading

    def _perches(self, find: LooseFind, feet_were: float) -> Iterator[Perch]:
        """What a falling find has just reached the top of."""
        others = (other for other in self.loose.values() if other is not find and not other.going_home)
        for perch in (self._head, *(other for other in others if not other.stands_on(find))):
            taken = any(other.rides is perch for other in self.loose.values())
            reached = feet_were - 2 * find.below_px <= perch.top <= find.y + find.below_px
            if reached and not taken and abs(perch.x - find.x) < _STACKS_WITHIN_PX * (1 + (perch is self._head)):
                yield perch

    def _land(self, find: LooseFind, ground: float) -> None:
        find.y, find.dropped = ground - find.below_px, False
        if find.vy > 2 * _SETTLES_UNDER:
            self.context.mixer.play("bruce/step", pan=find.x / 800 - 0.8)
        if find.performing and find.look.trick.jump:
            find.vy = -find.look.trick.jump
        else:
            find.vy = -_BOUNCE * find.vy if find.vy > _SETTLES_UNDER else 0

    def _leave_trails(self, dt: float) -> None:
        self._since_trail_s += dt
        if self._since_trail_s > _TRAIL_EVERY_S:
            self._since_trail_s = 0
            for find in self.loose.values():
                if find.performing and (trail := find.look.trick.trail):
                    behind = find.x - math.copysign(36, find.vx) * bool(find.vx)
                    self._trails.throw(_trail(trail), behind, find.y + 16, 1)
        self._trails.advance(dt)

    def _draw(self) -> None:
        self.clear()
        for find in self.loose.values():
            if MAT.left <= find.x <= MAT.right and find.y < MAT_Y and not find.going_home:
                wide = 60 * clamp(1 - (MAT_Y - find.y) / 500, 0.3)
                self.patch(find.x + 3, MAT_Y + 1, wide, 8, faded(SHADOW, 0.25), radius=4)
        for find in self.loose.values():
            angle, (wide, tall) = self._bearing(find)
            sprite, flip = find_sprite(find.name), find.heading != find.look.faces and not find.going_home
            y = find.y + (1 - tall / find.scale) * find.below_px
            for dx, dy in _RIM:
                at = (find.x + dx, y + dy)
                self.sprite(sprite, *at, angle=angle, scale=wide, scale_y=tall, flip=flip, tint=CREAM, silhouette=True)
            self.sprite(sprite, find.x, y, angle=angle, scale=wide, scale_y=tall, flip=flip)

    def _bearing(self, find: LooseFind) -> tuple[float, Point]:
        """Its angle, and its width and height as scales."""
        if not find.performing:
            return clamp(find.vx / 2200, -0.4, 0.4), (find.scale, find.scale)
        trick = find.look.trick
        beat = wave(find.trick_s, trick.beat_s) * poke_strength(self.context.motion)
        turned = math.tau * trick.spin * smooth(find.trick_s / trick.seconds) * find.heading * self.context.motion
        squash = trick.squash * beat
        return trick.sway * beat + turned, (find.scale * (1 + squash / 2), find.scale * (1 - squash))


def _trail(sprite: str) -> Burst:
    sprites = (f"bruce-moments/{sprite}",)
    return Burst(
        sprites, speed=(15, 50), direction=(-2.4, -0.7), scale=(0.6, 0.9), spin=(0, 0), gravity=-60, growth=-0.5
    )
