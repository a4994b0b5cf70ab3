"""The hats on the van's lid. Under each is a tag, whose stars fill as the hat is earned."""

from collections.abc import Callable
from functools import partial

from game.bruce.play.keepsakes import HATS
from game.bruce.play.records import Profile
from game.bruce.view.menus.menu import lettering
from game.bruce.view.menus.van.body import BRASS, RAIL
from game.bruce.view.palette import CREAM, GOLD
from game.stage.colours import INK, WHITE, faded
from game.stage.geometry import star
from game.stage.render.layer import Layer
from game.stage.widgets.button import Button, Face

_LOCKED, _LOCKED_TAG, _NO_STAR = "#2a2752", "#8686c4", "#42407e"
_BRIM_Y, _TAG_Y = -24, 32
_PITCH_PX = (RAIL.width - 10) / len(HATS)
_TAG_STARS = 3


class HatButton(Button):
    def __init__(self, parent: Layer, hat: str, on_press: Callable[[], object]) -> None:
        place = list(HATS).index(hat)
        x = RAIL.left + 5 + _PITCH_PX * (place + 0.5)
        super().__init__(parent, f"hat-{hat}", x, RAIL.centre[1], Face(_PITCH_PX - 8, 124), on_press, sound="pokes/pop")
        self.hat, self._tilt = hat, 0.08 * (-1) ** (place + 1)
        self._stars, self.earned, self.worn = 0, False, False

    def show(self, profile: Profile) -> None:
        self._stars, self.earned, self.worn = profile.stars, self.hat in profile.hats, self.hat == profile.hat
        self.sound = "pokes/pop" if self.earned else "ui/deny"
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
            hat(0, _BRIM_Y, tint=_LOCKED, silhouette=True)
            self.text(f"{self._stars}/{HATS[self.hat]}", 0, _BRIM_Y - 6, lettering(16, CREAM, outline=2), fit=56)

    def _paint_tag(self) -> None:
        """A child, who cannot read how many stars are wanted, sees how near the tag is to full."""
        needed = HATS[self.hat]
        count = 1 if self.earned else _TAG_STARS
        width = 20 * count + 12
        self.card(0, _TAG_Y, width, 27, CREAM if self.earned else _LOCKED_TAG, radius=13, line=2, lip=0, shadow=2)
        for index in range(count):
            lit = self.earned or self._stars * _TAG_STARS >= needed * (index + 1)
            self.shape(star(20 * (index - (count - 1) / 2), _TAG_Y, 10, 5), GOLD if lit else _NO_STAR, 1.5, INK)
