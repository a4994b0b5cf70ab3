"""The hats on the van's lid. Under each is a gauge, which fills with gold towards a star."""

from collections.abc import Callable
from functools import partial

from game.bruce.play.keepsakes import HATS
from game.bruce.play.records import Profile
from game.bruce.view.menus.van.body import BRASS, RAIL
from game.bruce.view.palette import CREAM, GOLD
from game.stage.colours import INK, WHITE, faded
from game.stage.geometry import star
from game.stage.render.layer import Layer
from game.stage.widgets.button import Button, Face

_LOCKED, _LOCKED_TAG, _NO_STAR = "#2a2752", "#34326c", "#8686c4"
_BRIM_Y, _TAG_Y = -24, 32
_PITCH_PX = (RAIL.width - 10) / len(HATS)
_GAUGE_PX, _FAR_OFF, _NEXT = 50, 0.66, 0.36
"""How deep in shadow a locked hat hangs. The next to be earned is coming out of it."""


class HatButton(Button):
    def __init__(self, parent: Layer, hat: str, on_press: Callable[[], object]) -> None:
        place = list(HATS).index(hat)
        self.peg_x = x = RAIL.left + 5 + _PITCH_PX * (place + 0.5)
        super().__init__(parent, f"hat-{hat}", x, RAIL.centre[1], Face(_PITCH_PX - 8, 124), on_press, sound="pokes/pop")
        self.hat, self._tilt = hat, 0.08 * (-1) ** (place + 1)
        self._stars, self.earned, self.worn = 0, False, False

    def show(self, profile: Profile) -> None:
        self.earned, self.worn = self.hat in profile.hats, self.hat == profile.hat
        self.sound = "pokes/pop" if self.earned else "ui/deny"
        self.show_stars(profile.stars)

    def show_stars(self, stars: int) -> None:
        self._stars = stars
        self.repaint()

    def paint(self) -> None:
        self.area = self.area._replace(top=-88, bottom=52)
        self.card(0, -12, 8, 30, BRASS, radius=4, line=2, lip=0, shadow=0)
        self.stroke([(0, 6), (0, _TAG_Y)], 2, CREAM, wobble=0)
        self._paint_tag()
        sprite = f"bruce-hats/{self.hat}"
        box = self.context.sprites[sprite].area
        scale = min(0.64, (_PITCH_PX - 3) / box.width, -58 / box.top)
        hat = partial(self.sprite, sprite, angle=self._tilt, scale=scale)
        if self.worn:
            self.disc(0, _BRIM_Y - 14, 26, faded(WHITE, 0.45), blur=34)
            hat(0, _BRIM_Y, tint=faded(WHITE, 0.3), silhouette=True)
            self.disc(0, _BRIM_Y - 6, 7, BRASS, line=2)
        elif self.earned:
            hat(4, _BRIM_Y + 3, tint=faded(_LOCKED, 0.45), silhouette=True)
            hat(0, _BRIM_Y)
        else:
            is_next = HATS[self.hat] == min((needed for needed in HATS.values() if needed > self._stars), default=0)
            hat(0, _BRIM_Y)
            hat(0, _BRIM_Y, tint=faded(_LOCKED, _NEXT if is_next else _FAR_OFF), silhouette=True)

    def _paint_tag(self) -> None:
        if self.earned:
            self.card(0, _TAG_Y, 32, 27, CREAM, radius=13, line=2, lip=0, shadow=2)
            self.shape(star(0, _TAG_Y, 10, 5), GOLD, 1.5, INK)
            return
        left, full = -_GAUGE_PX / 2 - 5, (_GAUGE_PX - 10) * self._stars / HATS[self.hat]
        self.card(-5, _TAG_Y, _GAUGE_PX + 6, 18, _LOCKED_TAG, radius=9, line=2, ink=CREAM, lip=0, shadow=2)
        if full:
            self.patch(left + (full + 4) / 2, _TAG_Y, full + 4, 12, GOLD, radius=min(6, full / 2 + 2))
        self.shape(star(_GAUGE_PX / 2 - 3, _TAG_Y - 1, 14, 7), _NO_STAR, 2, CREAM)
