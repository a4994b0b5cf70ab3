"""The map's buttons: a shift, a building, a profile and the Little Plumber switch."""

from collections.abc import Callable

from game.bruce.play.campaign import campaign
from game.bruce.play.records import Profile
from game.bruce.view.menus.menu import lettering, minutes
from game.bruce.view.menus.street import GROUND_Y, Site, Stop
from game.bruce.view.palette import CREAM, GOLD, GREEN
from game.core.words import gettext
from game.stage.colours import WHITE, faded
from game.stage.render.layer import Layer
from game.stage.widgets.button import Button, Face, round_face

_WRENCH = ("bruce-kit/wrench", 0.46, 0.6)
_WHAT_IT_BRINGS = {
    "granny-1": _WRENCH,
    "granny-2": ("bruce-kit/mop", 0.42, 0.6),
    "granny-3": ("bruce-kit/plunger", 0.42, 0.6),
    "heights-1": ("bruce-map/ladder", 1, 0),
    "heights-2": ("bruce-map/boiler", 1, 0),
    "heights-3": ("bruce-map/tape", 1, 0),
    "restaurant-1": ("bruce-map/grease", 0.95, 0),
    "restaurant-2": ("bruce-map/pump", 1, 0),
    "sewer-1": ("bruce-map/sewage", 0.95, 0),
    "sewer-2": ("bruce-map/loop", 0.95, 0),
    "dollhouse-1": ("bruce-map/floors", 0.95, 0),
    "dollhouse-2": ("bruce-kit/duck", 1.1, 0),
    "endless": ("bruce-map/endless", 0.9, 0),
}
_MASCOTS = (("bruce-kit/duck", "#9fdcf7"), ("bruce-map/koala", "#ffd9e4"), ("bruce-map/frog", "#fff0a8"))


class ShiftButton(Button):
    def __init__(self, parent: Layer, stop: Stop, profile: Profile, on_press: Callable[[], object]) -> None:
        super().__init__(parent, stop.shift, stop.x, stop.y, round_face(stop.size, "", CREAM), on_press)
        self._size = stop.size
        self.show(profile, None)

    def show(self, profile: Profile, left_midway: str | None) -> None:
        self.midway = self.name == left_midway
        self.best, self.best_times = profile.shifts.get(self.name), profile.best_times()
        is_next = self.name == (profile.next_shift or campaign().endless)
        side = self._size + 14 * is_next
        self.change(beckons=is_next, colour="#8fdc86" if is_next else CREAM, width=side, height=side)
        self.repaint()

    def paint(self) -> None:
        self.paint_paper()
        sprite, scale, angle = _WHAT_IT_BRINGS.get(self.name, _WRENCH)
        self.sprite(sprite, 0, -3, scale=scale * self.face.width / 80, angle=angle)
        if self.midway:
            self.disc(-35, -35, 22, GOLD, line=3)
            self.sprite("ui/pause", -35, -35, scale=0.66)
        below = self.face.height / 2 + 4
        if self.name == campaign().endless:
            self._paint_best_times(below + 24)
            return
        small = self._size / 80
        for star, (x, rise) in enumerate(((-26, 7), (0, 0), (26, 7))):
            won = self.best is not None and star < self.best.stars
            self.sprite(
                f"bruce-report/{'star' if won else 'no-star'}",
                x * small,
                below - rise,
                scale=0.31 * small,
                angle=-x / 90,
            )
        if self.best and self.best.dry_boots:
            self.sprite("bruce-map/dry-boots", 31, -31, scale=0.44, angle=0.2)

    def _paint_best_times(self, y: float) -> None:
        best = self.best_times[:3]
        if best:
            lines_px = (12 + 22 * len(best)) * self.context.show_text
            self.card(0, y + 4 + lines_px / 2, 76, 60 + lines_px, CREAM, line=2.6, lip=3, shadow=2)
            self.sprite("bruce-report/cup", 0, y + 2, scale=0.8)
        for place, seconds in enumerate(best):
            self.text(minutes(seconds), 0, y + 40 + 23 * place, lettering(16 if place else 23), fit=66)


class BuildingButton(Button):
    def __init__(self, parent: Layer, site: Site, on_press: Callable[[], object]) -> None:
        super().__init__(parent, "", site.x - 6, GROUND_Y - 4, Face(0, 0), on_press)
        self._sprite = site.sprite

    def paint(self) -> None:
        self.area = self.context.sprites[self._sprite].area
        self.sprite(self._sprite, 0, 0)


class ProfileButton(Button):
    def __init__(self, parent: Layer, index: int, x: float, y: float, on_press: Callable[[], object]) -> None:
        self._mascot, colour = _MASCOTS[index]
        super().__init__(parent, f"profile-{index + 1}", x, y, round_face(66, "", colour), on_press, sound="ui/toggle")
        self._stars, self._chosen = 0, False

    def show(self, profile: Profile, *, chosen: bool) -> None:
        self._stars, self._chosen = sum(best.stars for best in profile.shifts.values()), chosen
        self.change(width=82 if chosen else 62, height=82 if chosen else 62)
        self.repaint()

    def paint(self) -> None:
        side = self.face.width
        if self._chosen:
            self.disc(0, 0, side / 2 + 7, GOLD, line=3)
        self.paint_paper()
        self.sprite(self._mascot, 0, -1, scale=side / 80, tint=faded(WHITE, 1 if self._chosen else 0.8))
        if self._chosen:
            self.sprite("bruce-report/tick", 33, -31, scale=1.4)
        if self._stars and self.context.show_text:
            self.card(0, side / 2 + 4, 58, 24, CREAM, radius=12, line=2.4, lip=0, shadow=2)
            self.sprite("bruce-report/star", -15, side / 2 + 4, scale=0.18)
            self.text(str(self._stars), 10, side / 2 + 4, lettering(17))


class LittleSwitch(Button):
    def __init__(self, parent: Layer, x: float, y: float, on_press: Callable[[], object]) -> None:
        face = Face(132, 62, round=True)
        super().__init__(parent, "little", x, y, face, on_press, sound="ui/toggle")
        self._on = False

    def show(self, *, on: bool) -> None:
        self._on = on
        self.change(colour=GREEN if on else "#cfd3dc")

    def paint(self) -> None:
        self.paint_paper()
        knob = 34 if self._on else -34
        self.disc(knob, -1, 33, CREAM, line=3.5)
        self.sprite("bruce-map/little-plumber", knob, 2, scale=0.92, tint=faded(WHITE, 1 if self._on else 0.6))
        if self._on:
            self.stroke([(-44, -1), (-34, 10), (-17, -13)], 7, WHITE, wobble=0)
        else:
            self.card(32, -2, 22, 22, "#cfd3dc", radius=11, line=5, ink="#9298ae", lip=0, shadow=0)
        self.text(gettext("Little Plumber"), 0, 48, lettering(17), fit=190)
