"""The buttons along the top of the map: its pages, the profiles, and the way to play."""

from collections.abc import Callable

from game.bruce.play.records import Profile
from game.bruce.sim.modes import Mode
from game.bruce.view.looks.modes import MODE_LOOKS
from game.bruce.view.menus.map_pages import Page
from game.bruce.view.menus.menu import fitted, lettering
from game.bruce.view.palette import CREAM, GOLD, GREEN
from game.core.words import gettext
from game.stage.colours import WHITE, faded, lighter
from game.stage.geometry import Rect
from game.stage.render.layer import Layer
from game.stage.widgets.button import Button, Face, round_face

_MASCOTS = (("bruce-kit/duck", "#9fdcf7"), ("bruce-map/koala", "#ffd9e4"), ("bruce-map/frog", "#fff0a8"))


class PageButton(Button):
    """A small picture of the building, over a bar that fills with its stars."""

    def __init__(
        self, parent: Layer, name: str, page: Page, x: float, y: float, width: float, on_press: Callable[[], object]
    ) -> None:
        super().__init__(parent, name, x, y, Face(width, 92, colour=CREAM), on_press, sound="ui/toggle")
        self.page, self.share = page, 0.0
        self._shown = self._holds_next = False

    def show(self, profile: Profile, *, shown: bool) -> None:
        shifts, bests = self.page.shifts, profile.bests
        self.share = sum(bests[name].stars for name in shifts if name in bests) / max(1, 3 * len(shifts))
        self._shown, self._holds_next = shown, profile.next_shift in shifts
        self._star = MODE_LOOKS[profile.mode].star
        self.change(colour=lighter(self.page.street.sky[1], 0.35) if shown else CREAM, tilt_degrees=-3 * shown)
        self.repaint()

    def paint(self) -> None:
        width, height = self.face.width, self.face.height
        if self._shown:
            self.card(0, 0, width + 13, height + 13, GOLD, radius=15, line=3, lip=0)
        self.paint_paper()
        fitted(self, self.page.sprite, Rect.around(0, -9, width - 14, 64))
        if self.page.shifts:
            bar = width - 22
            self.card(0, 32, bar, 11, "#e3d6bc", radius=5, line=1.8, lip=0, shadow=0)
            if self.share:
                filled = max(9, bar * self.share - 2)
                self.patch((filled - bar) / 2 + 1, 32, filled, 9, GOLD, radius=4)
                self.sprite(self._star, filled - bar / 2 - 2, 31, scale=0.19)
        if self._holds_next and not self._shown:
            self.disc(width / 2 - 5, 6 - height / 2, 14, GREEN, line=2.6)
            self.sprite("ui/play-light", width / 2 - 5, 6 - height / 2, scale=0.55)


class ProfileButton(Button):
    def __init__(self, parent: Layer, index: int, x: float, y: float, on_press: Callable[[], object]) -> None:
        self._mascot, colour = _MASCOTS[index]
        super().__init__(parent, f"profile-{index + 1}", x, y, round_face(66, "", colour), on_press, sound="ui/toggle")
        self._stars, self._chosen = 0, False

    def show(self, profile: Profile, *, chosen: bool) -> None:
        self._stars, self._chosen = profile.stars, chosen
        self.change(width=78 if chosen else 62, height=78 if chosen else 62)
        self.repaint()

    def paint(self) -> None:
        side = self.face.width
        if self._chosen:
            self.disc(0, 0, side / 2 + 7, GOLD, line=3)
        self.paint_paper()
        self.sprite(self._mascot, 0, -1, scale=side / 80, tint=faded(WHITE, 1 if self._chosen else 0.8))
        if self._chosen:
            self.sprite("bruce-report/tick", 32, -30, scale=1.4)
        if self._stars and self.context.show_text:
            self.card(0, side / 2 + 4, 62, 24, CREAM, radius=12, line=2.4, lip=0, shadow=2)
            self.sprite("bruce-report/star", -17, side / 2 + 4, scale=0.18)
            self.text(str(self._stars), 10, side / 2 + 4, lettering(17), fit=32)


class ModeButton(Button):
    def __init__(self, parent: Layer, x: float, y: float, on_press: Callable[[], object]) -> None:
        super().__init__(parent, "mode", x, y, Face(132, 92), on_press, sound="ui/toggle")
        self._look = MODE_LOOKS[Mode.LITTLE]

    def show(self, mode: Mode) -> None:
        self._look = MODE_LOOKS[mode]
        self.change(colour=self._look.colour, tilt_degrees=2)

    def paint(self) -> None:
        self.paint_paper()
        self.sprite(self._look.face, 0, -8 * self.context.show_text, scale=1 if self.context.show_text else 1.25)
        self.text(gettext(self._look.name), 0, 29, lettering(16), fit=self.face.width - 14)
