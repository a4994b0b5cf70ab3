"""Shows the same moment twice: with the earlier shaders and values on the left, and today's on the right."""

from game.core.words import gettext
from game.lab.easel import Easel
from game.lab.handle import Handle
from game.stage.assets.sprites import Sprite
from game.stage.colours import CARD, INK, YELLOW
from game.stage.context import Context
from game.stage.easing import clamp
from game.stage.geometry import PAGE, Rect
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import SHOUT, Style

_TAG = Style(20, font=SHOUT, weight=0.3)


class Wipe(Canvas):
    def __init__(self, parent: Layer, easel: Easel, game: Context) -> None:
        super().__init__(parent)
        self._easel, self._game = easel, game
        self.visible = False
        self._drawn_for: object = None
        self._before = self._game.shaders.look()
        self._earlier = Canvas(self)
        self._edge = _Edge(self, game)

    def pin(self) -> None:
        """Makes the present look the one to compare with."""
        self._before, self._drawn_for = self._game.shaders.look(), None

    def keep_up(self, moment: object) -> None:
        """Draws the earlier look again if the moment or the window has changed. Call it between frames."""
        shaders, bounds = self._game.shaders, self._game.bounds
        now = shaders.look()
        for program, version in now.versions.items():  # one that has only just come into view
            self._before.versions.setdefault(program, version)
        if self.visible and (moment, bounds, self._game.scale) != self._drawn_for:
            self._drawn_for = (moment, bounds, self._game.scale)
            shaders.wear(self._before)
            picture = self._easel.picture()
            shaders.wear(now)
            self._earlier.clear()
            self._earlier.sprite(Sprite.of(picture, bounds.width, bounds.height), *bounds.centre)

    def animate(self, dt: float) -> None:
        self._earlier.clip(self._game.bounds._replace(right=self._edge.x))


class _Edge(Handle):
    def __init__(self, parent: Layer, game: Context) -> None:
        super().__init__(parent, PAGE, "wipe-edge")
        self._game = game
        self.x = PAGE.centre[0]

    def drag_to(self, x: float, y: float) -> None:
        self.x = clamp(x, self.area.left + 2, self.area.right - 2)

    def looks(self) -> object:
        self.area = self._game.bounds
        return self.x, self.area

    def paint(self) -> None:
        area: Rect = self.area
        x, y = self.x, area.centre[1]
        self.patch(x, y, 7, area.height, CARD)
        self.patch(x, y, 3, area.height, INK)
        self.knob(x, y, YELLOW, 21)
        tags = [(word, x + 62 * side, 0.03 * side) for word, side in ((gettext("before"), -1), (gettext("after"), 1))]
        for _, tag_x, angle in tags:
            self.card(tag_x, y, 68, 30, line=2.5, lip=3, shadow=3, angle=angle)
        for side in (-1, 1):
            self.stroke([(x + 5 * side, y - 7), (x + 12 * side, y), (x + 5 * side, y + 7)], 3, wobble=0)
        for word, tag_x, angle in tags:
            self.text(word, tag_x, y - 2, _TAG, angle=angle, fit=58)
