"""The report card, filled in before the player's eyes: the rows, then the stars one at a time, then the stamp."""

from game.bruce.play.campaign import namesakes
from game.bruce.sim.scoring.grading import Report
from game.bruce.sim.snapshot import Snapshot
from game.bruce.view.looks.buildings import BUILDING_LOOKS
from game.bruce.view.looks.modes import MODE_LOOKS
from game.bruce.view.menus import report_rows
from game.bruce.view.menus.menu import lettering, minutes
from game.bruce.view.menus.props import Prop, turn_round
from game.bruce.view.palette import CREAM, GOLD, GREEN, RED
from game.core.words import gettext
from game.stage.colours import WHITE, faded
from game.stage.easing import clamp, overshoot
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

PLACE = (738, 368, 0.028)
STARS = ((-128, -198, 0.95, -0.2), (0, -202, 1.14, 0.0), (128, -198, 0.95, 0.2))
STAMP = (148, 172)
STARS_AT_S, STAMP_AT_S, BADGE_AT_S = (0.7, 1.2, 1.7), 2.7, 3.1
FILLED_IN_S = 3.6
_FALL_S, _ROW_S, _BETWEEN_ROWS_S = 0.22, 0.7, 0.26
_BADGE, _STAR_POINTS = (-232, -250), (222, -160)


class Clipboard(Canvas):
    def __init__(self, parent: Layer, snapshot: Snapshot, report: Report, *, new_best: bool) -> None:
        super().__init__(parent)
        self.rows = report_rows.rows_of(snapshot, report)
        self._level, self._report, self._new_best = snapshot.board.level, report, new_best
        self._title = gettext(self._level.title) if namesakes(self._level) else self._level.title
        self._star = MODE_LOOKS[snapshot.mode].star
        self.place(*PLACE)

    def star_props(self) -> list[Prop]:
        """The stars as they lie once they have landed, for poking."""
        return [
            Prop(self._star, x, y, turn_round, "twinkle", scale=scale, angle=angle, pitch=0.8 + 0.2 * index)
            for index, (x, y, scale, angle) in enumerate(STARS[: self._report.stars])
        ]

    def paint_blank(self, parent: Layer) -> None:
        """All that never moves, for baking."""
        canvas = Canvas(parent)
        canvas.place(*PLACE)
        canvas.card(0, 4, 544, 664, "#b97a47", radius=30, line=4, lip=8, shadow=12)
        canvas.card(2, 15, 492, 602, "#e9dcc0", radius=8, line=2.6, lip=0, shadow=0)
        canvas.shape([(-248, -294), (244, -294), (244, 274), (212, 306), (-248, 306)], CREAM, 3)
        canvas.shape([(244, 274), (215, 277), (212, 306)], "#e3d3b4", 2.6)
        canvas.sprite("bruce-report/clip", 0, -284)
        for x, y, scale, angle in STARS:
            canvas.sprite("bruce-report/no-star", x, y, scale=scale, angle=angle)
        for row in self.rows:
            report_rows.draw_blank(canvas, row)

    def fill_in(self, time_s: float) -> None:
        """Draws it as it stands so long after it was handed over."""
        self.clear()
        for index, row in enumerate(self.rows):
            report_rows.draw_count(self, row, clamp((time_s - 0.2 - index * _BETWEEN_ROWS_S) / _ROW_S))
        self.text(gettext("SHIFT REPORT"), 0, -301, lettering(19, "#5c6384"), fit=160)
        building = gettext(BUILDING_LOOKS[self._level.building].site)
        site = gettext("SITE: {building} — {shift}").format(building=building, shift=self._title.upper())
        self.text(site, 0, -271, lettering(13, "#85705f"), fit=370)
        for row in self.rows:
            report_rows.draw_caption(self, row)
        for (x, y, scale, angle), lands_s in zip(STARS[: self._report.stars], STARS_AT_S, strict=False):
            if size := _falling(time_s - lands_s):
                tint = faded(WHITE, 3 - size)
                if time_s < FILLED_IN_S:  # then `star_props` take their place
                    self.sprite(self._star, x, y, scale=scale * size, angle=angle + size - 1, tint=tint)
                self.sprite("ui/spark", x - 56, y - 40, scale=1.1 * overshoot((time_s - lands_s) * 4), tint=GOLD)
        if size := _falling(time_s - STAMP_AT_S):
            self._stamp(size)
        if time_s >= STAMP_AT_S:
            self._verdict(overshoot((time_s - STAMP_AT_S) * 4))
        if size := _falling(time_s - BADGE_AT_S):
            self._honours(size)

    def _stamp(self, size: float) -> None:
        self.sprite("bruce-report/stamp", *STAMP, scale=size, angle=-0.2, tint=faded(WHITE, 3 - size))
        if self.context.show_text:
            self.text(self._report.grade, *STAMP, lettering(84 * size, RED), angle=-0.2, fit=104 * size)
        else:
            self.sprite("bruce-kit/wrench", *STAMP, scale=0.7 * size, angle=0.5, tint=RED, silhouette=True)
        self.sprite("bruce-report/stamp-wear", *STAMP, scale=size)

    def _verdict(self, size: float) -> None:
        if not self.context.show_text or size < 0.05:
            return
        colour = (RED, "#3f8fdc", GREEN)[self._report.stars - 1]
        self.card(0, -124, 430 * size, 34, colour, radius=8, line=2.6, angle=-0.015, lip=4, shadow=2)
        words = gettext('VERDICT: "{verdict}"').format(verdict=gettext(self._report.verdict))
        self.text(words, 0, -125, lettering(20, CREAM, outline=1.6), angle=-0.015, fit=400 * size)
        report_rows.draw_points(self, self._report.star_points, *_STAR_POINTS)
        self.text(f"{self._report.score}", STAMP[0] + 14 * self._new_best, 272, lettering(28), fit=96 * size)

    def _honours(self, size: float) -> None:
        x, y = _BADGE
        if self._new_best:
            self.sprite("bruce-report/cup", STAMP[0] - 54, 271, scale=0.8 * size, angle=-0.12)
        if self._level.endless:
            self.card(x, y, 104 * size, 96 * size, CREAM, radius=18, angle=-0.15)
            self.sprite("bruce-map/stopwatch", x - 2, y - 14, scale=1.1 * size, angle=-0.15)
            self.text(minutes(self._report.tally.seconds), x + 4, y + 25, lettering(26), angle=-0.15, fit=88)
            report_rows.draw_points(self, self._report.time_points, x + 44, y + 66)
        elif self._report.dry_boots:
            self.sprite("bruce-map/dry-boots", x, y, scale=1.25 * size, angle=-0.2)
            self.text(gettext("DRY BOOTS"), x + 9, y + 46, lettering(19, CREAM, outline=3), angle=-0.2, fit=130)


def _falling(since_landing_s: float) -> float:
    """The size of something that is dropped onto the paper: 0 until it starts to fall, and 1 once it has settled."""
    if since_landing_s < -_FALL_S:
        return 0.0
    if since_landing_s < 0:
        return 1 + 2 * (since_landing_s / _FALL_S) ** 2
    return 0.8 + 0.2 * overshoot(since_landing_s / 0.3)
