"""What can be poked outside the building: the sun or the moon, and whatever lies on the ground."""

from collections.abc import Iterator

from game.bruce.view.building.site import Site
from game.bruce.view.looks.toys import OutdoorToy, spin
from game.bruce.view.pokes import Poke, Wiggle
from game.stage.geometry import Rect
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

_ORB_AT = (1154, 30)


class OutdoorToys(Canvas):
    def __init__(self, parent: Layer, site: Site) -> None:
        super().__init__(parent)
        orb = [OutdoorToy(site.sky.orb, _ORB_AT, spin, "twinkle", scale=0.85)] if site.look.wall else []
        self._toys = {toy: Wiggle(toy.move) for toy in (*orb, *site.look.outdoor_toys)}

    def pokes(self) -> Iterator[Poke]:
        for toy, wiggle in self._toys.items():
            (x, y), area = toy.at, self.context.sprites[toy.sprite].area
            left, top, right, bottom = (side * toy.scale for side in area)
            name = toy.sprite.partition("/")[2]
            yield Poke(name, Rect(x + left, y + top, x + right, y + bottom), toy.sound, "star", wiggle.start)

    def present(self, dt: float) -> None:
        nudges = [wiggle.advance(dt, self.context.motion) for wiggle in self._toys.values()]
        if self.cleared_for(nudges):
            for toy, nudge in zip(self._toys, nudges, strict=True):
                nudge.draw(self, toy.sprite, *toy.at, scale=toy.scale)
