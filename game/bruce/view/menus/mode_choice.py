"""Three pictures to choose a way to play by: a bigger plumber in deeper water each time."""

from collections.abc import Callable
from functools import partial

from game.bruce.sim.modes import Mode
from game.bruce.view import actor
from game.bruce.view.actor import Actor
from game.bruce.view.looks.modes import MODE_LOOKS
from game.bruce.view.menus.menu import lettering
from game.bruce.view.menus.street import GROUND_Y
from game.bruce.view.palette import FOAM
from game.core.words import gettext
from game.stage.assets.models.rig import Puppet
from game.stage.colours import SHADOW, faded
from game.stage.geometry import Rect
from game.stage.input.events import Phase, Pointer
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.widgets.button import Button, Face
from game.stage.widgets.widget import Widget

_CARD = Face(280, 290, line=4.5)
_PITCH_PX, _MIDDLE = 320, (640, 278)
_BOOTS_Y, _WATER_PX_PER_DROP = 92, 15
_DROPS = ((92, -30), (-96, -62), (104, -84), (-108, -108), (-70, -118), (70, -118))


class ModeCard(Button):
    def __init__(self, parent: Layer, mode: Mode, x: float, on_press: Callable[[], object]) -> None:
        super().__init__(parent, f"mode-{mode}", x, _MIDDLE[1], _CARD, on_press, sound="ui/toggle")
        self.mode, self._look = mode, MODE_LOOKS[mode]
        self._bruce = Actor("bruce/plumber", Puppet("idle"), tool=self._look.tool, hat=self._look.hat)
        self._figure = Canvas(self)
        self.change(colour=self._look.colour, tilt_degrees=(x - _MIDDLE[0]) / 200)

    def paint(self) -> None:
        look, bottom = self._look, _BOOTS_Y + 8
        self.paint_paper()
        depth = 6 + _WATER_PX_PER_DROP * look.drops
        self.patch(0, bottom - depth / 2, _CARD.width - 26, depth, "#7fd0f5", radius=10)
        self.stroke([(-116, bottom - depth + 6), (116, bottom - depth + 6)], 3, FOAM, dash=(26, 16), wobble=1.5)
        for x, y in _DROPS[: look.drops]:
            self.sprite("bruce-kit/drop", x, y, scale=1.5)
        self.sprite(look.companion, -94, bottom - depth - 10)
        self.text(gettext(look.name), 0, bottom + 21, lettering(26), fit=_CARD.width - 30)
        if self.face.beckons:
            self.sprite("bruce-report/tick", _CARD.width / 2 - 8, 8 - _CARD.height / 2, scale=2.6)

    def animate(self, dt: float) -> None:
        super().animate(dt)
        self._bruce.expression = actor.OVERJOYED if self.hovered else actor.CONTENT
        self._bruce.advance(dt)
        self._figure.clear()
        self._bruce.draw(self._figure, 0, _BOOTS_Y, self._look.plumber_scale)


class ModeChoice(Widget):
    """It covers only the street, so that a child who takes no notice of it is still one tap from a shift."""

    def __init__(self, parent: Layer, mode: Mode, choose: Callable[[Mode], object]) -> None:
        super().__init__(parent, Rect(-4000, 118, 4000, GROUND_Y + 14))
        self._choose, self._mode = choose, mode
        self.patch(_MIDDLE[0], self.area.centre[1], self.area.width, self.area.height, faded(SHADOW, 0.55), blur=10)
        for index, each in enumerate(Mode):
            card = ModeCard(self, each, _MIDDLE[0] + _PITCH_PX * (index - 1), partial(choose, each))
            card.change(beckons=each is mode)
            card.arrive(0.08 * index)

    def on_pointer(self, pointer: Pointer) -> None:
        """A tap beside the pictures keeps the one that is ticked."""
        if pointer.phase is Phase.RELEASE and self.holds(pointer.x, pointer.y):
            self._choose(self._mode)
