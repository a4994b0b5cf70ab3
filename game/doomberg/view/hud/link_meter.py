"""The live count of links, as a chain that lights up."""

from game.core.words import gettext
from game.stage.colours import CARD, CLEAR, YELLOW
from game.stage.easing import approach
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import SHOUT, Style

_RINGS, _RING_PITCH_PX, _UNLIT = 12, 14, "#82688a"
_COUNT_X = _RINGS * _RING_PITCH_PX + 26


class LinkMeter(Canvas):
    """Its origin is the left end of the chain."""

    def __init__(self, parent: Layer) -> None:
        super().__init__(parent)
        self.links = 0
        self._count = Canvas(self)
        self._swell = 0.0

    def present(self, dt: float, links: int) -> None:
        self._swell = 0.8 * self.context.motion if links > self.links else approach(self._swell, 0, 9, dt)
        self.links = links
        self._count.place(_COUNT_X, 0, scale=round(1 + self._swell, 2))
        if self.cleared_for(links):
            for ring in range(_RINGS):
                ink = YELLOW if ring < links else _UNLIT
                self.card(
                    9 + ring * _RING_PITCH_PX, 1, 17, 10, CLEAR, radius=5, line=2.4, ink=ink, lip=0, shadow=0, wobble=0
                )
            self.text(gettext("Links"), -8, 0, Style(20, CARD), align=1, fit=76)
            self._count.clear()
            self._count.text(str(links), 0, 0, Style(22, YELLOW if links else _UNLIT, SHOUT, weight=0.6))
