"""The open set's backdrop, baked once at the window's size, and once at double size if the stage is zoomed."""

from game.doomberg.sim.design import SetName
from game.doomberg.view.scene.hangings import Hangings
from game.doomberg.view.scene.theatre import BACKDROP, STAGE, paint_surround
from game.doomberg.view.scene.viewpoint import MOST_ZOOM
from game.doomberg.view.sets import SETS
from game.stage.geometry import PAGE, Rect
from game.stage.render.baked import Baked
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

_CLOSE_UP = Rect(0, 0, PAGE.right * MOST_ZOOM, STAGE.bottom * MOST_ZOOM)


class Backdrop(Layer):
    """It lies in the layer that zooms. The whole view is baked in `root`, which does not."""

    def __init__(self, parent: Layer, root: Layer) -> None:
        super().__init__(parent)
        self.set_name: SetName | None = None
        self._whole = Baked(root, self._paint, order=BACKDROP)
        self._close_up: Baked | None = None
        self.hangings = Hangings(self)

    def show(self, set_name: SetName, *, zoomed: bool) -> None:
        if set_name is not self.set_name:
            self.set_name = set_name
            self._whole.rebake()
            self.hangings.hang(SETS[set_name])
            if self._close_up:
                self._close_up.rebake()
        if zoomed and not self._close_up:
            self._close_up = Baked(self, self._paint_close_up, _CLOSE_UP, order=-1)
            self._close_up.place(0, 0, scale=1 / MOST_ZOOM)
        if self._close_up:
            self._close_up.visible = zoomed

    def _paint(self, canvas: Canvas, area: Rect) -> None:
        look = SETS[self.set_name or SetName.GARDEN]
        look.paint(canvas, area)
        paint_surround(canvas, area, look.wing, look.floor)

    def _paint_close_up(self, canvas: Canvas, area: Rect) -> None:
        enlarged = Canvas(canvas)
        enlarged.place(0, 0, scale=MOST_ZOOM)
        self._paint(enlarged, PAGE)
