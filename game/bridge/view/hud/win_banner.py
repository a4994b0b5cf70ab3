"""The banner of a numbered level's win, with the records."""

from collections.abc import Callable

from game.bridge.play.records import WinScore
from game.bridge.view.hud.banner import TITLE, WIDTH, Banner
from game.core.words import gettext
from game.stage.colours import DARK_GREEN, GREEN, INK, faded
from game.stage.geometry import Point
from game.stage.render.layer import Layer
from game.stage.text.layout import Style, text_width
from game.stage.widgets.button import Button, round_face

_SCORE = Style(24, weight=0.3)
_BEST = Style(21, faded(INK, 0.72))
_NEW_BEST = Style(21, DARK_GREEN, weight=0.5)
_REMARK_PX = 150


class WinBanner(Banner):
    def __init__(
        self,
        parent: Layer,
        behind: Layer,
        replay: Callable[[], object],
        home: Callable[[], object],
        next_level: Callable[[], object],
    ) -> None:
        super().__init__(parent, behind)
        self.score: WinScore | None = None
        self.buttons = (
            Button(self, "again", 502, 376, round_face(106, "ui/replay"), replay, action="replay"),
            Button(self, "first-level", 634, 374, round_face(106, "ui/home"), home),
            Button(self, "next", 772, 372, round_face(118, "ui/next-light", GREEN), next_level, action="drive"),
        )

    def unfurl(self, score: WinScore, flag: Point, *, earned: bool, at_once: bool = False) -> None:
        """A watched win has not `earned` anything, and claims no record."""
        self.open(*flag, at_once=at_once)
        self.score, before = score, score.before
        self.sheet.text(gettext("IT’S GREAT"), 0, -17, TITLE, fit=WIDTH - 70)
        best_time = (
            gettext("new best!")
            if score.fastest
            else gettext("best {seconds:.2f} s").format(seconds=before.best_time_s)
        )
        least_ink = (
            gettext("new best!") if score.thriftiest else gettext("least {cm:.1f} cm").format(cm=before.least_ink_cm)
        )
        for x, icon, figure, remark, new in (
            (-140, "stopwatch", gettext("{seconds:.2f} s").format(seconds=score.time_s), best_time, score.fastest),
            (140, "drop", gettext("{cm:.1f} cm").format(cm=score.ink_cm), least_ink, score.thriftiest),
        ):
            self._paint_record(x, icon, figure, remark if earned or not new else "", _NEW_BEST if new else _BEST)

    def _paint_record(self, x: float, icon: str, figure: str, remark: str, style: Style) -> None:
        figure_px = text_width(figure, _SCORE) + 12
        left, y = x - (figure_px + min(text_width(remark, style), _REMARK_PX) - 22) / 2, 46
        self.sheet.sprite(f"bridge/{icon}", left - 18, y, scale=0.85)
        self.sheet.text(figure, left, y, _SCORE, align=0)
        self.sheet.text(remark, left + figure_px, y + 1, style, align=0, fit=_REMARK_PX)
