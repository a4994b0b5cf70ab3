"""What can be pressed on a page of the map: its shifts, its endless shift, the daily shift and the van."""

import math
from collections.abc import Callable, Collection, Sequence
from datetime import date

from game.bruce.play.campaign import daily_shift, shipped_level
from game.bruce.play.records import BEST_TIMES_KEPT, Profile
from game.bruce.view.looks.buildings import BUILDING_LOOKS
from game.bruce.view.looks.finds import find_sprite
from game.bruce.view.looks.modes import MODE_LOOKS
from game.bruce.view.looks.shifts import picture_of
from game.bruce.view.menus.menu import fitted, lettering, minutes
from game.bruce.view.menus.street import GROUND_Y, Stop
from game.bruce.view.palette import COLD, CREAM, GOLD
from game.core.mods.levels import SharedLevel
from game.core.words import gettext
from game.stage.colours import INK, WHITE, faded
from game.stage.easing import clamp, wave
from game.stage.geometry import Rect
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.widgets.button import Button, Face, round_face

_NEXT, _EMPTY = "#8fdc86", "#8d7c78"
_BOARD = Rect(1032, 474, 1236, 682)
_MEDALS = (GOLD, "#d5dde6", "#e2a06a")
_VAN_X, _VAN_WHEELS, _DRIVE_S = 236, (-62, 70), 0.7


def _paint_stars(canvas: Canvas, won: int, star: str, y: float, size: float) -> None:
    for index, (x, rise) in enumerate(((-26, 7), (0, 0), (26, 7))):
        at, sprite = (x * size, y - rise * size), star if index < won else "bruce-report/no-star"
        canvas.sprite(
            sprite, *at, scale=0.335 * size, angle=-x / 90, tint=INK if index < won else _EMPTY, silhouette=True
        )
        canvas.sprite(sprite, *at, scale=0.28 * size, angle=-x / 90)


def _paint_pause(canvas: Canvas, x: float, y: float) -> None:
    canvas.disc(x, y, 20, GOLD, line=3)
    canvas.sprite("ui/pause", x, y, scale=0.6)


class ShiftButton(Button):
    def __init__(
        self, parent: Layer, name: str, stop: Stop, profile: Profile, on_press: Callable[[], object], *, midway: bool
    ) -> None:
        is_next = name == profile.next_shift
        face = round_face(stop.size + 10 * is_next, "", _NEXT if is_next else CREAM)
        super().__init__(parent, name, stop.x, stop.y, face, on_press)
        self.best, self.midway, self._star = profile.bests.get(name), midway, MODE_LOOKS[profile.mode].star
        self.change(beckons=is_next)

    def paint(self) -> None:
        level, side = shipped_level(self.name), self.face.width
        self.paint_paper()
        sprite, scale, angle = picture_of(self.name, level)
        self.sprite(sprite, 0, -4, scale=scale * side / 80, angle=angle)
        corner = 0.39 * side
        if self.midway:
            _paint_pause(self, -corner, -corner)
        elif level.best_with_two:
            self.disc(-corner, -corner, 22, WHITE, line=2.6)
            self.sprite("bruce-map-props/two-beanies", -corner, -corner, scale=0.9)
        _paint_stars(self, self.best.stars if self.best else 0, self._star, side / 2 + 4, side / 84)
        if self.best and self.best.dry_boots:
            self.sprite("bruce-map/dry-boots", corner, -corner, scale=0.48, angle=0.2)
        self.text(gettext(level.title), 0, side / 2 + 33, lettering(15, faded(INK, 0.8)), fit=1.45 * side)


class SharedButton(Button):
    def __init__(self, parent: Layer, level: SharedLevel, stop: Stop, on_press: Callable[[], object]) -> None:
        face = round_face(stop.size, "", CREAM)
        super().__init__(parent, f"shared-{level.path.stem}", stop.x, stop.y, face, on_press)
        self._level = level

    def paint(self) -> None:
        side = self.face.width
        self.paint_paper()
        self.sprite("bruce-map-props/parcel", -2, 2, scale=side / 100)
        self.text(self._level.path.stem, 0, side / 2 + 16, lettering(16), fit=1.45 * side)
        self.text(self._level.mod, 0, side / 2 + 33, lettering(13, faded(INK, 0.7)), fit=1.45 * side)


def paint_best_times(canvas: Canvas, times: Sequence[float]) -> None:
    """Each is a bar as well as a number, so that a child can see which is longest."""
    canvas.card(*_BOARD.centre, _BOARD.width, _BOARD.height, "#3d5a66", radius=12, line=3, lip=0, shadow=3)
    pitch = (_BOARD.height - 14) / BEST_TIMES_KEPT
    left, room = _BOARD.left + 34, _BOARD.width - (98 if canvas.context.show_text else 46)
    for place in range(BEST_TIMES_KEPT):
        y = _BOARD.top + 7 + pitch * (place + 0.5)
        canvas.disc(_BOARD.left + 18, y, 9, _MEDALS[place] if place < min(len(_MEDALS), len(times)) else "#9db8c2")
        canvas.patch(left + room / 2, y, room, 11, "#334c58", radius=5)
    if not times:
        canvas.sprite("bruce-map/stopwatch", _BOARD.centre[0] + 8, _BOARD.centre[1], scale=1.3, angle=0.15)
    for place, seconds in enumerate(times):
        y, length = _BOARD.top + 7 + pitch * (place + 0.5), max(11, room * seconds / max(times[0], 1))
        canvas.patch(left + length / 2, y, length, 11, COLD if place else GOLD, radius=5)
        canvas.text(minutes(seconds), _BOARD.right - 10, y, lettering(15, CREAM), align=1, fit=48)
    for place in range(BEST_TIMES_KEPT):
        canvas.text(str(place + 1), _BOARD.left + 18, _BOARD.top + 7 + pitch * (place + 0.5), lettering(12), fit=15)


class DailyButton(Button):
    """A calendar, whose page shows the building of the day."""

    def __init__(
        self, parent: Layer, x: float, today: date, profile: Profile, on_press: Callable[[], object], *, midway: bool
    ) -> None:
        super().__init__(parent, "daily", x, GROUND_Y - 6, Face(0, 0), on_press)
        self._today, self._midway = today, midway
        self.best, self._star = profile.daily_best(today), MODE_LOOKS[profile.mode].star

    def paint(self) -> None:
        self.area = Rect(-56, -186, 56, -40)
        self.sprite("bruce-map-props/calendar", 0, 0)
        building = shipped_level(daily_shift(self._today)[0]).building
        fitted(self, BUILDING_LOOKS[building].on_map, Rect(-42, -141, 42, -70))
        if self.context.show_text:
            self.text(gettext("TODAY"), 0, -158, lettering(17, CREAM), fit=88)
        else:
            self.sprite("bruce-map/sun", 0, -161, scale=0.22)
        _paint_stars(self, self.best.stars if self.best else 0, self._star, -50, 1.1)
        if self._midway:
            _paint_pause(self, -50, -178)


class VanButton(Button):
    """It drives in from the side that the last page was on. Over it are the finds that hide in this place."""

    def __init__(
        self, parent: Layer, finds: Sequence[str], found: Collection[str], way: int, on_press: Callable[[], object]
    ) -> None:
        super().__init__(parent, "van", _VAN_X, GROUND_Y - 4, Face(0, 0), on_press, sound="pokes/honk")
        self._finds, self._found, self._way = finds, found, way
        self._body, self._driven_s = Canvas(self), 0.0

    def paint(self) -> None:
        self.area = Rect(-116, -222, 128, 0)
        if self._finds:
            self.card(4, -202, 38 * len(self._finds) + 14, 46, CREAM, radius=23, line=2.6, lip=3, shadow=3)
        for index, find in enumerate(self._finds):
            x, hidden = 4 + 38 * (index - (len(self._finds) - 1) / 2), find not in self._found
            self.sprite(find_sprite(find), x, -203, scale=0.5, tint="#cdbfb4" if hidden else WHITE, silhouette=hidden)

    def animate(self, dt: float) -> None:
        super().animate(dt)
        self._driven_s += dt
        to_go = (1 - clamp(self._driven_s / _DRIVE_S)) ** 3 * self.context.motion
        if self._body.cleared_for(to_go):
            x = -420 * to_go * self._way
            bump = -3 * abs(wave(self._driven_s, 0.4)) * math.sqrt(to_go)
            self._body.sprite("bruce-map-props/small-van", x, bump)
            for along in _VAN_WHEELS:
                self._body.sprite("bruce-map-props/small-wheel", x + along, -18, angle=x / 22)
