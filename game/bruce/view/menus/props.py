"""The sprites that stand about on a menu and answer a poke."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from game.bruce.view.looks import toys
from game.bruce.view.looks.tenants import TenantLook
from game.bruce.view.pokes import POKE_S, Poke, poke_strength
from game.stage.colours import WHITE
from game.stage.geometry import Rect
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

_LEAST_SIDE_PX = 56
"""Of what a small finger can be expected to hit."""


@dataclass(frozen=True)
class Prop:
    sprite: str
    x: float
    y: float
    move: toys.Move
    sound: str
    """Inside assets/sounds/pokes."""
    throws: str = "star"
    """A sprite of the `bruce-moments` sheet."""
    scale: float = 1
    angle: float = 0
    pitch: float = 1
    silhouette: str = ""
    """A colour to fill it with."""
    on_poke: Callable[[], object] | None = None


def tenant_prop(look: TenantLook, x: float, y: float, scale: float = 1) -> Prop:
    return Prop(look.sprite(), x, y, toys.hop, look.laugh, "heart", scale, pitch=look.pitch)


def turn_round(share: float) -> toys.Nudge:
    """A whole turn, like a wheel's, that slows to a stop."""
    return toys.Nudge(angle=6.283 * (1 - (1 - share) ** 2))


class Props(Canvas):
    """It is redrawn only while one of them moves."""

    def __init__(self, parent: Layer, props: Iterable[Prop] = ()) -> None:
        super().__init__(parent)
        self.props = list(props)
        self._poked_s: dict[Prop, float] = {}

    def pokes(self) -> Iterator[Poke]:
        for prop in self.props:
            box = self.context.sprites[prop.sprite].area
            middle = (prop.x + box.centre[0] * prop.scale, prop.y + box.centre[1] * prop.scale)
            sides = (max(side * prop.scale, _LEAST_SIDE_PX) for side in (box.width, box.height))
            area = Rect.around(*self.to_page(*middle), *sides)
            yield Poke(prop.sprite, area, prop.sound, prop.throws, partial(self._poke, prop), prop.pitch)

    def stir(self, prop: Prop) -> None:
        self._poked_s[prop] = 0

    def animate(self, dt: float) -> None:
        self._poked_s = {prop: age_s + dt for prop, age_s in self._poked_s.items() if age_s + dt < POKE_S}
        if self.cleared_for(len(self.props), *self._poked_s.values()):
            for prop in self.props:
                self._draw(prop)

    def _poke(self, prop: Prop) -> None:
        self.stir(prop)
        if prop.on_poke:
            prop.on_poke()

    def _draw(self, prop: Prop) -> None:
        nudge = prop.move(self._poked_s[prop] / POKE_S) if prop in self._poked_s else toys.Nudge()
        x, y, angle, wide, tall = (part * poke_strength(self.context.motion) for part in nudge)
        self.sprite(
            prop.sprite,
            prop.x + x,
            prop.y + y,
            angle=prop.angle + angle,
            scale=prop.scale * (1 + wide),
            scale_y=prop.scale * (1 + tall),
            tint=prop.silhouette or WHITE,
            silhouette=bool(prop.silhouette),
        )
