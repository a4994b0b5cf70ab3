"""A chapter of the book: six dares, each with its picture, its line, its stickers and the best drawing."""

from collections.abc import Callable, Sequence
from functools import partial

from game.bridge.play.dare_records import BestRide, DareRecords
from game.bridge.play.drawing import Drawing
from game.bridge.sim.dares.dare import Dare
from game.bridge.sim.ink import bridge_of
from game.bridge.view.book import leaf
from game.bridge.view.dares.figures import NO_STICKER, STICKERS, figure
from game.bridge.view.scene.outfits import PEN_LOOKS, PLAIN_PEN, PenLook
from game.core.words import gettext
from game.stage.colours import PENCIL, WHITE, YELLOW, faded
from game.stage.geometry import Rect
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import wrapped
from game.stage.widgets.button import Button, Face

_TEXT_X = -122


class _DareButton(Button):
    def __init__(
        self, parent: Layer, row: int, dare: Dare, best: BestRide | None, pen: PenLook, choose: Callable[[], object]
    ) -> None:
        face = Face(leaf.WIDTH - 56, leaf.ROW_PX - 16, tilt_degrees=(-0.5, 0.4, -0.3)[row])
        y = leaf.FIRST_ROW_Y + leaf.ROW_PX * row
        super().__init__(parent, dare.name, leaf.WIDTH / 2, y, face, choose, sound="bridge/page")
        self._dare, self._best, self._pen = dare, best, pen
        self._was_hovered = False

    def animate(self, dt: float) -> None:
        if self.hovered != self._was_hovered:
            self._was_hovered = self.hovered
            self.repaint()
        super().animate(dt)

    def paint(self) -> None:
        dare, best = self._dare, self._best
        corners = Rect.around(0, 0, self.face.width, self.face.height).corners
        if self.hovered:
            self.fill(corners, faded(YELLOW, 0.2))
        self.stroke(corners, 1.8, faded(PENCIL, 0.6), closed=True, wobble=1.3, grain=0.6)
        self.sprite(f"bridge-book/{dare.name}", -190, 0, scale=1.1)
        room = 238 if best else 366
        if best:
            self._paint_best(best)
        for place, sticker in enumerate(STICKERS):
            earned = best is not None and place < best.stickers
            x, angle = _TEXT_X + 20 + 43 * place, 0.2 * (place - 1) * earned
            self.sprite(sticker if earned else NO_STICKER, x, 51, angle=angle, scale=0.84 if earned else 0.74)
        self.text(gettext(dare.title), _TEXT_X, -52, leaf.NAME, align=0, fit=room)
        self.text(_two_lines(gettext(dare.goal), room), _TEXT_X, -3, leaf.NOTE, align=0, fit=room)

    def _paint_best(self, best: BestRide) -> None:
        world = Drawing.for_dare(self._dare).ruleset
        self.card(186, 2, 126, 122, WHITE, radius=2, line=1.6, lip=0, shadow=4)
        leaf.paint_small_drawing(self, Rect(130, -42, 242, 28), world, bridge_of(best.stroke, world), self._pen)
        self.sprite("ui/tape", 186, -58, angle=-0.06, scale=0.55)
        self.text(figure(self._dare, best.value), 186, 46, leaf.NOTE, fit=112)


def _two_lines(words: str, width: float) -> str:
    """It may come out wider than `width`, and is then drawn smaller."""
    while (lines := wrapped(words, leaf.NOTE, width)).count("\n") > 1:
        width *= 1.1
    return lines


def fill_with_dares(
    leaves: Sequence[Canvas], dares: Sequence[Dare], records: DareRecords, choose: Callable[[Dare], object]
) -> None:
    pen = PEN_LOOKS.get(records.pen, PLAIN_PEN)
    for place, dare in enumerate(dares):
        side, row = divmod(place, leaf.ROWS)
        _DareButton(leaves[side], row, dare, records.best.get(dare.name), pen, partial(choose, dare))
