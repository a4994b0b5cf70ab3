"""The picture map of the campaign. Every shift is open; the water has reached the next one, which pulses."""

from collections.abc import Callable
from functools import partial

from game.bruce.play.campaign import shipped_level
from game.bruce.play.profiles import PROFILES, Profiles
from game.bruce.sim.commands import Tool
from game.bruce.sim.modes import Mode
from game.bruce.view.actor import Actor
from game.bruce.view.menus import street
from game.bruce.view.menus.map_buttons import BuildingButton, LittleSwitch, ProfileButton, ShiftButton
from game.bruce.view.menus.menu import Menu, lettering
from game.bruce.view.palette import COLD, CREAM, FOAM, ORANGE
from game.bruce.view.soundtrack import BruceSoundtrack
from game.core.words import gettext
from game.stage.assets.models.rig import Puppet
from game.stage.colours import WHITE, faded
from game.stage.easing import clamp, wave
from game.stage.render.baked import Baked
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import ROUND, Style
from game.stage.widgets.tab import GamesTab

HAND_AFTER_S = 5.0
_TITLE = Style(50, ORANGE, ROUND, weight=0.4, outline=3.6, drop=3, halo=4, jumble=3)
_WALK_PX_PER_S = 420
_STANDS_BACK_PX = 28


class MapMenu(Menu):
    def __init__(
        self,
        parent: Layer,
        soundtrack: BruceSoundtrack,
        profiles: Profiles,
        *,
        play: Callable[[str], object],
        leave: Callable[[], object],
    ) -> None:
        super().__init__(parent, soundtrack)
        self._profiles, self._play = profiles, play
        sites = street.sites()
        self._stops = [stop for site in sites for stop in site.stops]
        self._stands = [stop.x - _STANDS_BACK_PX for stop in self._stops]
        self._stands[: len(sites[0].stops)] = self._stands[:1] * len(sites[0].stops)  # further on he would hide Granny
        Baked(self, street.paint_street)
        Canvas(self).text(gettext("Bruce the Plumber"), 450, 52, _TITLE, angle=-0.02, fit=560)
        for site in sites:
            BuildingButton(self, site, partial(self._visit, site))
        self._moving = Canvas(self)
        self.shifts = [ShiftButton(self, stop, profiles.current, partial(play, stop.shift)) for stop in self._stops]
        self._mascots = [
            ProfileButton(self, index, 812 + 96 * index, 56, partial(self._choose, index)) for index in range(PROFILES)
        ]
        self._little = LittleSwitch(self, 1170, 50, self._switch_little)
        GamesTab(self, 44, gettext("Games"), leave)
        self._hand = Canvas(self)
        self._bruce = Actor("bruce/plumber", Puppet("wave"), tool=Tool.WRENCH)
        self._show_profile()
        self._bruce_x = self._stands[max(0, self._next - 1)]
        self._prompted = False

    def on_action(self, action: str) -> bool:
        if action == "confirm":
            self.shifts[self._next].press()
        return action == "confirm"

    def advance(self, dt: float) -> None:
        canvas, stop = self._moving, self._stops[self._next]
        canvas.clear()
        live = street.main_through(self._stops[: self._next + 1], self.context.bounds.left - 20)
        canvas.stroke(live, 11, COLD, wobble=0)
        canvas.stroke(live, 4, FOAM, wobble=0, dash=(6, 16), dash_shift=-46 * self.time_s * self.context.motion)
        self._walk_bruce(self._stands[self._next], dt)
        if pointed_at := next((button for button in self.shifts if button.hovered), None):
            title = gettext(shipped_level(pointed_at.name).title)
            canvas.text(title, clamp(pointed_at.x, 120, 1160), 704, lettering(20, CREAM))
        self._hand.clear()
        if self.time_s > HAND_AFTER_S:
            away = 12 + 12 * wave(self.time_s, 1.1) * self.context.motion
            tint = faded(WHITE, 3 * (self.time_s - HAND_AFTER_S))
            self._hand.sprite("bruce-kit/glove", stop.x + 10 + away / 2, stop.y + 4 + away, scale=0.9, tint=tint)
            if not self._prompted:
                self._prompted = True
                self.soundtrack.say("teach-map")

    def _walk_bruce(self, to_x: float, dt: float) -> None:
        bruce, gap = self._bruce, to_x - self._bruce_x
        self._bruce_x += clamp(gap, -_WALK_PX_PER_S * dt, _WALK_PX_PER_S * dt)
        resting = "wave" if self.time_s % 7 < 2 else "idle"
        bruce.puppet.play("hustle" if abs(gap) > 1 else resting)
        bruce.talking = self.soundtrack.spoken is not None
        bruce.advance(dt)
        self._moving.disc(self._bruce_x, street.GROUND_Y - 50, 56, faded(CREAM, 0.85), blur=26)
        bruce.draw(self._moving, self._bruce_x, street.GROUND_Y + 6, 0.48, facing=-1 if gap < -1 else 1)

    def _show_profile(self) -> None:
        profile, left_midway = self._profiles.current, self._profiles.left_midway()
        for button in self.shifts:
            button.show(profile, left_midway)
        for index, mascot in enumerate(self._mascots):
            mascot.show(self._profiles.all[index], chosen=index == self._profiles.chosen)
        self._little.show(on=profile.little)
        self._next = next(index for index, button in enumerate(self.shifts) if button.face.beckons)

    def _visit(self, site: street.Site) -> None:
        """A tap on a building starts the shift there that has the fewest stars."""
        won = self._profiles.current.shifts
        self._play(min(site.stops, key=lambda stop: won[stop.shift].stars if stop.shift in won else 0).shift)

    def _choose(self, index: int) -> None:
        self._profiles.choose(index)
        self._show_profile()
        for place, button in enumerate(self.shifts):
            button.arrive(0.025 * place)

    def _switch_little(self) -> None:
        self._profiles.set_mode(Mode.PLUMBER if self._profiles.current.little else Mode.LITTLE)
        self._show_profile()
