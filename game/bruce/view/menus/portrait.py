"""A plumber as the menus show one: large, in a hat, as wet as the shift left them, and ticklish."""

import math
from collections.abc import Callable, Iterator

from game.bruce.view import actor
from game.bruce.view.actor import Actor, Expression
from game.bruce.view.looks.plumbers import PLUMBER_LOOKS
from game.bruce.view.palette import CREAM, GOLD
from game.bruce.view.pokes import Poke
from game.stage.assets.models.rig import Puppet
from game.stage.colours import WHITE, faded
from game.stage.easing import wave
from game.stage.geometry import Point, Rect
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.render.particles import Burst, Particles

_DRIPS = ((-74, -159), (-69, -71), (79, -94), (75, -173), (67, -61), (-80, -103))
_SPARKS = ((79, -190, 0.93), (-75, -196, 0.65), (96, -167, 0.47))
"""From his boots, in the model's pixels."""
_CROWN, _CROWN_OF_HAT = (2, -50), (2, -70)
_DUCK_ON_BEANIE = (2, -58)
_GIGGLE_S = 0.9
_PORTRAIT_FROM_SCALE = 1.0
_POKE_BARKS = (("poke", "poke", "poke-again"), ("poke-apprentice",))
_PUFF = Burst(("ui/spark",), (GOLD, CREAM), speed=(120, 300), life_s=(0.35, 0.6), gravity=0, drag=4, growth=-0.5)


class Portrait(Canvas):
    """The wetter they got, the more they drip; soggy enough and hatless, they wear a duck. `say` takes a bark."""

    def __init__(
        self,
        parent: Layer,
        x: float,
        boots_y: float,
        scale: float,
        *,
        say: Callable[[str], object],
        who: int = 0,
        hat: str | None = None,
        sogginess: float = 0,
        facing: int = 1,
    ) -> None:
        super().__init__(parent)
        self._large = scale > _PORTRAIT_FROM_SCALE
        model = PLUMBER_LOOKS[who].model + ("-portrait" if self._large else "")
        self.actor = Actor(model, Puppet("idle"), sogginess=sogginess, hat=hat)
        self.with_duck = sogginess >= actor.SOGGY
        self.x, self.facing = x, facing
        self._boots_y, self._scale, self._who, self._say = boots_y, scale, who, say
        self._puffs = Particles(self)
        self._time_s, self._poked_at_s, self._times_poked = 0.0, -math.inf, 0

    @property
    def crown(self) -> Point:
        """The top of the beanie or the hat."""
        return self._on_page(*self.actor.beside(self, "hat", _CROWN_OF_HAT if self.actor.hat else _CROWN)[:2])

    def act(self, clip: str, expression: Expression, *, talking: bool = False, loop: bool = True) -> None:
        """A poke interrupts it."""
        if self._time_s - self._poked_at_s < _GIGGLE_S:
            clip, expression, loop = "giggle" if self.context.motion else clip, actor.OVERJOYED, True
        self.actor.puppet.play(clip, loop=loop)
        self.actor.expression, self.actor.talking = expression, talking

    def put_on(self, hat: str | None) -> None:
        self.actor.hat = hat
        self._puffs.throw(_PUFF, *self.crown, 16, spread=(30 * self._scale, 10))

    def pokes(self) -> Iterator[Poke]:
        height = actor.HEIGHT_PX * self._scale
        area = Rect.around(self.x, self._boots_y - height / 2, 0.55 * height, height)
        yield Poke(self.actor.model, area, "giggle", "heart", self._giggle, PLUMBER_LOOKS[self._who].laugh_pitch)

    def advance(self, dt: float) -> None:
        self._time_s += dt
        self.actor.advance(dt)
        self._puffs.advance(dt)
        self.clear()
        self.actor.draw(self, self.x, self._boots_y, self._scale, facing=self.facing, rim=not self._large)
        if self.with_duck and not self.actor.hat:
            along, down, angle = self.actor.beside(self, "hat", _DUCK_ON_BEANIE)
            self.sprite("bruce-kit/duck", *self._on_page(along, down), angle=angle, scale=0.82 * self._scale)
        for index, (along, down) in enumerate(_DRIPS[: round(self.actor.sogginess * 9)]):
            age = (0.7 * self._time_s * self.context.motion + 0.37 * index) % 1
            tint = faded(WHITE, 5 * min(age + 0.1, 1 - age))
            self.sprite(
                "bruce-kit/drop", *self._on_page(along, down + 46 * age**2), scale=0.65 * self._scale, tint=tint
            )
        for index, (along, down, size) in enumerate(_SPARKS if self._large else ()):
            twinkle = 1 + 0.3 * wave(self._time_s, 1.3, 2 * index) * self.context.motion
            self.sprite("ui/spark", *self._on_page(along, down), scale=size * self._scale * twinkle, tint=GOLD)

    def _giggle(self) -> None:
        barks = _POKE_BARKS[self._who]
        self._say(barks[self._times_poked % len(barks)])
        self._poked_at_s, self._times_poked = self._time_s, self._times_poked + 1

    def _on_page(self, along: float, down: float) -> Point:
        return self.x + self.facing * along * self._scale, self._boots_y + down * self._scale
