"""The note beside a dare: its measure as the ride goes on, the three marks, and a tick for each condition."""

from dataclasses import replace

from game.bridge.sim.dares.dare import Dare, Verdict
from game.bridge.view.dares.figures import STICKERS, figure
from game.bridge.view.hud.fit import HudFit
from game.core.words import gettext
from game.stage.colours import DARK_GREEN, INK, PENCIL, RED, SHADOW, WHITE, YELLOW, faded
from game.stage.geometry import Rect, placed
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import SHOUT, Style

_WIDTH, _HEAD_PX, _ROW_PX = 300, 146, 25
_BESIDE_THE_PAGE = (18, 160)
_UNDER_THE_PIT_Y = 690
_LABEL = Style(22, PENCIL, weight=0.25)
_VALUE = Style(38, font=SHOUT, weight=0.7)
_SMALL = Style(19, weight=0.2)


class Meter(Canvas):
    def __init__(self, parent: Layer) -> None:
        super().__init__(parent)
        self.reading = ""
        self._live = Canvas(self)
        self._height = 0.0
        self._fit = HudFit()

    def layout(self, fit: HudFit) -> None:
        """It lies where no ink can: over the run-up or, in a tall window, under the page."""
        self._fit = fit
        zoom = min(fit.zoom * 1.25, (fit.drawing_area.bottom - _UNDER_THE_PIT_Y - 20) / max(self._height, 1))
        if zoom > 1.1:
            self.place(fit.bounds.centre[0] - zoom * _WIDTH / 2, _UNDER_THE_PIT_Y, -0.012, zoom)
        else:
            self.place(*_BESIDE_THE_PAGE, -0.018)

    def set_up(self, dare: Dare) -> None:
        self._height = _HEAD_PX + _ROW_PX * len(dare.conditions) + 10
        paper = Rect(0, 0, _WIDTH, self._height)
        self.clear()
        self.stroke(placed(paper.corners[1:], 2, 4), 8, faded(SHADOW, 0.26), blur=9, wobble=0)
        self.shape(paper.corners, "#fffbea", 2.6)
        self.stroke([(14, _HEAD_PX - 4), (_WIDTH - 14, _HEAD_PX - 4)], 1.4, faded(PENCIL, 0.45), dash=(6, 6))
        self.sprite("ui/tape", _WIDTH - 16, 6, angle=0.6, scale=0.7)
        self.sprite(f"bridge-book/{dare.name}", 52, 45, scale=0.76)
        for row, condition in enumerate(dare.conditions):
            self.text(gettext(condition.label), 44, self._row_y(row), _SMALL, align=0, fit=_WIDTH - 54)
        self.layout(self._fit)

    def show(self, dare: Dare, verdict: Verdict, time_s: float, *, ended: bool) -> None:
        live, measure = self._live, dare.measure
        label = gettext(measure.riding_label).format(seconds=time_s) if time_s else ""
        if not live.cleared_for(dare.name, verdict, label, ended):
            return
        self.reading = figure(dare, verdict.value)
        met = verdict.stickers if ended else dare.marks_met(verdict.value)
        if met:
            x = 54 + 96 * (met - 1)
            live.stroke([(x - 26, 127), (x + 26, 125)], 20, faded(YELLOW, 0.6), wobble=1.2)
        for row, (condition, holds) in enumerate(zip(dare.conditions, verdict.held, strict=True)):
            x, y = 25, self._row_y(row)
            live.stroke(Rect.around(x, y, 15, 15).corners, 1.8, PENCIL, closed=True)
            if holds:
                live.stroke([(x - 6, y - 1), (x - 1, y + 6), (x + 10, y - 10)], 3.6, DARK_GREEN)
            elif ended or condition.is_limit:
                for side in (-8, 8):
                    live.stroke([(x - side, y - 8), (x + side, y + 8)], 3.6, RED)
        for place, sticker in enumerate(STICKERS):
            tint = WHITE if place < met else faded(WHITE, 0.5)
            live.sprite(sticker, 54 + 96 * place, 101, scale=0.66 if place < met else 0.52, tint=tint)
        for place, mark in enumerate(dare.marks):
            live.text(figure(dare, mark), 54 + 96 * place, 127, _SMALL, fit=90)
        live.text(label or gettext(measure.label), 196, 24, _LABEL, fit=170)
        live.text(self.reading, 196, 58, replace(_VALUE, colour=DARK_GREEN if met else INK), fit=185)

    def _row_y(self, row: int) -> float:
        return _HEAD_PX + _ROW_PX * (row + 0.5)
