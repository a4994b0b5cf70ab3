"""The picture map, a place to a page. Every shift is open; the water has reached the next one, which pulses."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from pathlib import Path

from game.bruce.play.campaign import DAILY
from game.bruce.play.profiles import PROFILES, Profiles
from game.bruce.sim.commands import Tool
from game.bruce.sim.modes import Mode
from game.bruce.sim.places import Building
from game.bruce.view import actor
from game.bruce.view.looks import toys
from game.bruce.view.looks.buildings import BUILDING_LOOKS
from game.bruce.view.menus import street
from game.bruce.view.menus.map_buttons import ModeButton, PageButton, ProfileButton
from game.bruce.view.menus.map_pages import Page, map_pages
from game.bruce.view.menus.menu import Menu, lettering
from game.bruce.view.menus.mode_choice import ModeChoice
from game.bruce.view.menus.portrait import Portrait
from game.bruce.view.menus.props import Prop, Props, tenant_prop
from game.bruce.view.menus.stops import DailyButton, SharedButton, ShiftButton, VanButton, paint_best_times
from game.bruce.view.palette import COLD, CREAM, FOAM
from game.bruce.view.pokes import Pokes
from game.bruce.view.soundtrack import BruceSoundtrack
from game.core.words import gettext
from game.stage.colours import WHITE, faded
from game.stage.easing import wave
from game.stage.geometry import Rect
from game.stage.render.baked import Baked
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.widgets.button import Button, Face, round_face
from game.stage.widgets.tab import GamesTab

HAND_AFTER_S = 5.0
_TABS, _WIDEST_TAB_PX = Rect(164, 10, 800, 106), 108
_OFFER_S = 4.0
_BRUCE_X, _TENANT_X, _DAILY_X = 420, 856, 1056


@dataclass(frozen=True)
class Doors:
    """Where the map leads."""

    play: Callable[[str], object]
    open_file: Callable[[Path], object]
    to_van: Callable[[], object]
    leave: Callable[[], object]


class BuildingButton(Button):
    def __init__(self, parent: Layer, page: Page, on_press: Callable[[], object]) -> None:
        super().__init__(parent, "", street.BUILDING_X, street.GROUND_Y - 6, Face(0, 0), on_press)
        self._page = page

    def paint(self) -> None:
        scale, box = self._page.street.building_scale, self.context.sprites[self._page.sprite].area
        lift = 0 if self._page.building else (4 - box.bottom) * scale
        self.area = Rect(0.85 * box.left * scale, box.top * scale + lift, 0.85 * box.right * scale, 0)
        self.sprite(self._page.sprite, 0, lift, scale=scale)


class MapMenu(Menu):
    """It opens at `building`, or else at the next shift."""

    def __init__(
        self, parent: Layer, soundtrack: BruceSoundtrack, profiles: Profiles, doors: Doors, building: Building | None
    ) -> None:
        super().__init__(parent, soundtrack)
        self._profiles, self._doors = profiles, doors
        self.pages = map_pages()
        self.shifts: list[ShiftButton] = []
        self.choice: ModeChoice | None = None
        self._offer: Button | None = None
        self._offered_at_s = 0.0
        self._behind = Canvas(self)
        self._scene = Canvas(self._behind)
        pitch = min(_WIDEST_TAB_PX, _TABS.width / len(self.pages))
        self._tabs = [
            PageButton(
                self,
                f"page-{index + 1}",
                page,
                _TABS.left + pitch * (index + 0.5),
                _TABS.centre[1],
                0.84 * pitch,
                partial(self.turn_to, index),
            )
            for index, page in enumerate(self.pages)
        ]
        self._mascots = [
            ProfileButton(self, index, 862 + 92 * index, 54, partial(self._offer_profile, index))
            for index in range(PROFILES)
        ]
        self._mode = ModeButton(self, 1190, 58, self._toggle_choice)
        GamesTab(self, 44, gettext("Games"), doors.leave)
        self._hand = Canvas(self, order=1)
        self._prompted, self._stirred_at_s = False, 0.0
        self.page_number = 0
        self._show_profile(building)

    @property
    def page(self) -> Page:
        return self.pages[self.page_number]

    def turn_to(self, number: int) -> None:
        way = -1 if number < self.page_number else 1
        self.page_number, self._stirred_at_s = number, self.time_s
        self._scene.remove()
        self._scene = Canvas(self._behind)
        self._set_scene(way)
        for index, tab in enumerate(self._tabs):
            tab.show(self._profiles.current, shown=index == number)

    def on_action(self, action: str) -> bool:
        if action == "confirm" and self.shifts:
            self._play_fewest_stars()
        return action == "confirm"

    def advance(self, dt: float) -> None:
        if self.time_s - self._offered_at_s > _OFFER_S:
            self._withdraw_offer()
        if self._flow.cleared_for(shift := -46 * self.time_s * self.context.motion):
            self._flow.stroke(self._live_main, 13, COLD, wobble=0)
            self._flow.stroke(self._live_main, 4.5, FOAM, wobble=0, dash=(6, 16), dash_shift=shift)
        waving = (self.time_s - self._stirred_at_s) % 7 < 2
        self.bruce.act("wave" if waving else "idle", actor.CONTENT, talking=self.is_speaking("bruce"))
        self.bruce.advance(dt)
        self._hand.clear()
        waited_s = self.time_s - self._stirred_at_s - HAND_AFTER_S
        if waited_s > 0 and (stop := next((button for button in self.shifts if button.face.beckons), None)):
            away = 12 + 12 * wave(self.time_s, 1.1) * self.context.motion
            tint = faded(WHITE, 3 * waited_s)
            self._hand.sprite("bruce-kit/glove", stop.x + 10 + away / 2, stop.y + 4 + away, scale=0.9, tint=tint)
            if not self._prompted:
                self._prompted = True
                self.soundtrack.say("teach-map")

    def _forget_all_but(self, building: Building) -> None:
        """Or leafing through the map would keep every building's sheets."""
        others = (look for other, look in BUILDING_LOOKS.items() if other is not building)
        if not self.context.shaders.faults:  # or an artist would lose the last good version of a broken file
            self.context.sprites.forget(*(sheet for look in others for sheet in look.sheets))

    def _set_scene(self, way: int) -> None:
        page, profile, scene = self.page, self._profiles.current, self._scene
        self._stops = street.stops_for(len(page.shifts or page.shared))
        Baked(scene, self._paint)
        props = Props(scene, page.street.props)
        BuildingButton(scene, page, self._play_fewest_stars).arrive()
        self._flow = Canvas(scene)
        self._lay_stops()
        if page.building:
            tenant = BUILDING_LOOKS[page.building].cast[page.street.at_the_door]
            props.props.append(tenant_prop(tenant, _TENANT_X, street.GROUND_Y - 6, 1.1))
            self._forget_all_but(page.building)
        props.props.append(Prop("bruce-map-props/worm", 14, 690, toys.wobble, "squeak", "heart", angle=0.4))
        finds = page.building.finds if page.building else ()
        VanButton(scene, finds, profile.finds, way, self._doors.to_van)
        self.bruce = Portrait(scene, _BRUCE_X, street.GROUND_Y - 2, 0.62, hat=profile.hat, say=self.say_now)
        self.bruce.actor.tool = Tool.WRENCH
        self.pokes = Pokes(scene, (self.bruce.pokes, props.pokes))
        if page.endless:
            tower = ("bruce-map/water-tower", street.ENDLESS_STOP[0], street.GROUND_Y - 6)
            props.props.append(Prop(*tower, toys.wobble, "bubble", "bubble"))

    def _lay_stops(self) -> None:
        page, profile, scene, midway = self.page, self._profiles.current, self._scene, self._profiles.all_left_midway()
        stops = dict(zip(page.shifts, self._stops, strict=False))
        if page.endless:
            stops[page.endless] = street.Stop(*street.ENDLESS_STOP, 96)
        self.shifts = [
            ShiftButton(scene, name, stop, profile, partial(self._play, name), midway=name in midway)
            for name, stop in stops.items()
        ]
        for level, stop in zip(page.shared, self._stops, strict=False):
            SharedButton(scene, level, stop, partial(self._doors.open_file, level.path))
        DailyButton(scene, _DAILY_X, date.today(), profile, partial(self._play, DAILY), midway=DAILY in midway)
        for place, button in enumerate(self.shifts):
            button.arrive(0.04 * place)
        reached = next((count for count, name in enumerate(page.shifts, 1) if name not in profile.bests), None)
        self._live_main = street.main_through(self._stops[:reached], self.context.bounds.left - 20)

    def _paint(self, canvas: Canvas, area: Rect) -> None:
        street.paint_page(canvas, area, self.page.street, self.page.wall, self._stops)
        if endless := self.page.endless:
            street.paint_downpipe(canvas)
            paint_best_times(canvas, self._profiles.current.best_times(endless))
        title = lettering(22, CREAM, outline=3)
        canvas.text(gettext(self.page.title), street.BUILDING_X, street.GROUND_Y + 16, title, fit=420)

    def _show_profile(self, building: Building | None) -> None:
        profile = self._profiles.current
        for index, mascot in enumerate(self._mascots):
            mascot.show(self._profiles.all[index], chosen=index == self._profiles.chosen)
        self._mode.show(profile.mode)
        here = [number for number, page in enumerate(self.pages) if building in (None, page.building)] or [0]
        self.turn_to(next((number for number in here if profile.next_shift in self.pages[number].shifts), here[0]))
        self._close_choice()
        if not profile.mode_chosen:
            self._toggle_choice()

    def _play(self, name: str) -> None:
        if not self._profiles.current.mode_chosen:
            self._profiles.set_mode(self._profiles.current.mode)
        self._doors.play(name)

    def _play_fewest_stars(self) -> None:
        won = self._profiles.current.bests
        if self.page.shifts:
            self._play(min(self.page.shifts, key=lambda name: won[name].stars if name in won else 0))

    def _offer_profile(self, index: int) -> None:
        """A mascot looks like a toy, so poking one changes nothing until the tick under it is pressed."""
        self._withdraw_offer()
        if index != self._profiles.chosen:
            face, choose = round_face(54, "bruce-report/tick", CREAM), partial(self._choose_profile, index)
            self._offer = Button(
                self, "switch-profile", self._mascots[index].x, 128, replace(face, icon_scale=1.7), choose
            )
            self._offer.arrive()
            self._offered_at_s = self.time_s

    def _withdraw_offer(self) -> None:
        if self._offer:
            self._offer.remove()
            self._offer = None

    def _choose_profile(self, index: int) -> None:
        self._withdraw_offer()
        self._profiles.choose(index)
        self._show_profile(None)

    def _toggle_choice(self) -> None:
        if self.choice:
            self._close_choice()
        else:
            self.choice = ModeChoice(self, self._profiles.current.mode, self._choose_mode)
            self.say_now("choose-mode")

    def _close_choice(self) -> None:
        if self.choice:
            self.choice.remove()
            self.choice = None

    def _choose_mode(self, mode: Mode) -> None:
        self._profiles.set_mode(mode)
        self._show_profile(self.page.building)
        self.say_now(f"mode-{mode}")
