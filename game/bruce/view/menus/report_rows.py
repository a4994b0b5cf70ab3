"""The rows of the report: each thing that was counted, as so many little pictures."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from game.bruce.play.queries import star_floods
from game.bruce.sim.scoring.grading import Report
from game.bruce.sim.snapshot import Snapshot
from game.bruce.view.building.tenants import WORRYING_FLOOD
from game.bruce.view.looks.buildings import cast_of
from game.bruce.view.menus.menu import lettering
from game.bruce.view.palette import COLD, FOAM, RED
from game.core.words import gettext
from game.stage.colours import WHITE, faded
from game.stage.easing import clamp, lerp, overshoot, smooth
from game.stage.render.canvas import Canvas

HEIGHT_PX, PITCH_PX, FIRST_Y = 60, 66, -68
_LEFT, _MIDDLE, _BESIDE_STAMP, _RIGHT = -230, -4, 62, 226
_BADGE_PX, _POINTS_PX, _CLEAR_OF_POINTS_PX = 68, 50, 36
_WIDEST_PX, _ROOM_FOR_A_TICK_PX, _SMALLEST = 44, 28, 0.85
_CAPTION = lettering(12.5, "#85705f")


@dataclass(frozen=True)
class Picture:
    sprite: str
    scale: float
    angle: float = 0
    ticked: bool = False
    left_undone: bool = False
    lost: bool = False
    """It cost marks, and wears a red minus."""
    drop: float = 0
    """For a sprite that stands on its origin."""


_AND_MORE = Picture("ui/plus", 0.7)


@dataclass(frozen=True)
class ReportRow:
    caption: str
    badge: Picture
    colour: str
    line: int
    left: float
    right: float
    pictures: Sequence[Picture] = ()
    flood: int | None = None
    """A percentage, for the row that is a bar."""
    stars_go_at: Sequence[float] = ()
    """The floods at which the third star is lost, and the second."""
    points: int = 0

    @property
    def is_a_loss(self) -> bool:
        return any(picture.lost for picture in self.pictures)

    @property
    def y(self) -> float:
        return FIRST_Y + PITCH_PX * self.line


def rows_of(snapshot: Snapshot, report: Report) -> list[ReportRow]:
    tally = report.tally
    leaks = [Picture("bruce-kit/drop", 1.65, ticked=True)] * tally.leaks_fixed
    leaks += [Picture("bruce-marks/canary", 0.66, ticked=True)] * tally.gas_leaks_fixed
    leaks += [Picture("bruce-kit/drop", 1.65, left_undone=True, lost=report.too_few_mends)] * len(snapshot.leaks)
    clogs = [Picture("bruce-report/unclogged", 0.36, ticked=True)] * tally.clogs_cleared
    clogs += [Picture("bruce-kit/clog", 0.36, left_undone=True, lost=report.too_few_mends)] * len(snapshot.clogs)
    bodges = [Picture("bruce-map/tape", 0.72, ticked=True)] * tally.prevented
    bodges += [Picture("bruce-map/tape", 0.72)] * tally.bodges_failed
    flooded = tally.peak_flood >= WORRYING_FLOOD
    tenants = [
        Picture(look.sprite("-angry" if mood.angry else "-worried" if flooded else ""), 0.42, drop=19)
        for look, mood in zip(cast_of(snapshot.board.level), snapshot.moods, strict=True)
    ]
    valves = [Picture("bruce-kit/valve-open", 0.6, ticked=True)] * tally.valves_open
    valves += [Picture("bruce-kit/valve-shut", 0.6, lost=True)] * tally.valves_left_shut
    medals = [Picture("bruce-report/medal", 0.88)] * tally.best_streak
    wide, short = (_LEFT, _RIGHT), (_LEFT, _BESIDE_STAMP)
    wrench, plunger = Picture("bruce-kit/wrench", 0.37, 0.6), Picture("bruce-kit/plunger", 0.35, 0.6)
    tape, waves = Picture("bruce-map/tape", 0.78), Picture("bruce-report/waves", 1)
    complaint, valve = Picture("bruce-report/complaint", 1), Picture("bruce-kit/valve-open", 0.68)
    valve_caption = gettext("VALVES LEFT CLOSED  {count}").format(count=tally.valves_left_shut)
    streak_caption = gettext("DONE PROPERLY ×{count}").format(count=tally.best_streak)
    leak_caption = gettext("LEAKS FIXED  {count}").format(count=tally.leaks_fixed)
    clog_caption = gettext("CLOGS CLEARED  {count}").format(count=tally.clogs_cleared)
    bodge_caption = gettext("OLD BODGES FAILED  {count}").format(count=tally.bodges_failed)
    flood_caption = gettext("PEAK FLOOD  {percent}%").format(percent=tally.peak_flood)
    complaint_caption = gettext("COMPLAINTS  {count}").format(count=tally.complaints)
    return [
        ReportRow(leak_caption, wrench, "#fad3c7", 0, *wide, leaks, points=report.mend_points),
        ReportRow(clog_caption, plunger, "#f0d7dd", 1, _LEFT, _MIDDLE - 4, clogs),
        ReportRow(
            bodge_caption, tape, "#d2ecdb", 1, _MIDDLE + 4, _RIGHT, bodges or [Picture("bruce-report/tick", 1.4)]
        ),
        ReportRow(
            flood_caption,
            waves,
            "#d5eaeb",
            2,
            *wide,
            flood=tally.peak_flood,
            stars_go_at=star_floods(snapshot),
            points=report.flood_points,
        ),
        ReportRow(complaint_caption, complaint, "#ffe4c1", 3, *short, tenants, points=report.tenant_points),
        ReportRow(valve_caption, valve, "#ffefb7", 4, *short, valves, points=report.valve_bonus),
        ReportRow(
            streak_caption, Picture("bruce-report/medal", 1), "#e6dcf5", 5, *short, medals, points=tally.streak_bonus
        ),
    ]


def abridged(pictures: Sequence[Picture], slots: int) -> Sequence[Picture]:
    """A plus stands for those that do not fit. What was left undone comes last, and some of it always shows."""
    if len(pictures) <= slots:
        return pictures
    undone = [picture for picture in pictures if picture != pictures[0]][: max(1, slots // 3)]
    return [*[pictures[0]] * (slots - 1 - len(undone)), _AND_MORE, *undone]


def draw_blank(canvas: Canvas, row: ReportRow) -> None:
    width, badge = row.right - row.left, row.badge
    canvas.patch(row.left + width / 2, row.y, width, HEIGHT_PX, "#fbcfc4" if row.is_a_loss else "#f5e8ca", radius=18)
    canvas.disc(row.left + 32, row.y, 28, row.colour, line=2.4)
    canvas.sprite(badge.sprite, row.left + 32, row.y, angle=badge.angle, scale=badge.scale)


def draw_caption(canvas: Canvas, row: ReportRow) -> None:
    room = row.right - row.left - _BADGE_PX - 8 - _POINTS_PX * bool(row.points)
    draw_points(canvas, row.points, row.right - 12, row.y - 20)
    canvas.text(row.caption, row.left + _BADGE_PX, row.y - 21, _CAPTION, align=0, fit=room)


def draw_points(canvas: Canvas, points: int, right: float, y: float) -> None:
    if points:
        style = lettering(15, RED if points < 0 else "#3c9a4c")
        canvas.text(f"{points:+}", right, y, style, align=1, fit=_POINTS_PX - 4)


def draw_count(canvas: Canvas, row: ReportRow, progress: float) -> None:
    """Its pictures pop in from left to right. They shrink a little to fit."""
    left, right, y = row.left + _BADGE_PX, row.right - 10, row.y + (7 if canvas.context.show_text else 0)
    if row.flood is not None:
        _draw_flood(canvas, left, right, y, row.flood / 100 * smooth(progress), row.stars_go_at)
        return
    if not row.pictures:
        return
    first = row.pictures[0]
    if first.drop:  # tenants are tall enough to reach the row's points
        right -= _CLEAR_OF_POINTS_PX
    box = canvas.context.sprites[first.sprite].area
    room, width = right - left, min(first.scale * (box[2] - box[0]) + 1, _WIDEST_PX)
    shrink = clamp(room / (width * len(row.pictures)), _SMALLEST, 1)
    slots = math.floor(room / (width * shrink) + 0.01)
    pictures = abridged(row.pictures, slots)
    pitch = min(_WIDEST_PX + 6, room / len(pictures))
    for index, picture in enumerate(pictures):
        x, size = left + pitch * (index + 0.5), shrink * overshoot(2 * progress - index / len(pictures))
        tint = faded(WHITE, 0.35 if picture.left_undone else 1)
        canvas.sprite(picture.sprite, x, y + picture.drop * size, scale=picture.scale * size, tint=tint)
        if picture.lost and size:
            canvas.sprite(
                "bruce-report/no-star", x + 21 * size, y - 4, scale=0.2 * size, angle=0.5, tint=RED, silhouette=True
            )
            canvas.stroke([(x + 17 * size, y - 4), (x + 25 * size, y - 4)], 2.6, WHITE, wobble=0)
        if picture.ticked and pitch >= _ROOM_FOR_A_TICK_PX:
            canvas.sprite("bruce-report/tick", x + 11 * size, y + 11 * size, scale=0.9 * size)


def _draw_flood(
    canvas: Canvas, left: float, right: float, y: float, share: float, stars_go_at: Sequence[float]
) -> None:
    end = lerp(left + 26, right, share)
    canvas.card((left + right) / 2, y, right - left, 28, WHITE, radius=14, line=2.8, lip=0, shadow=0)
    canvas.patch((left + end) / 2, y, end - left - 2, 26.5, COLD, radius=13)
    canvas.stroke([(left + 13, y - 5), (end - 13, y - 5)], 3.2, faded(FOAM, 0.7))
    for flood in stars_go_at:
        star = "no-star" if share * 100 > flood else "star"
        canvas.sprite(f"bruce-report/{star}", lerp(left + 26, right - 12, flood / 100), y, scale=0.21)
    canvas.sprite("bruce-kit/duck", min(end, right - 18), y + 3, scale=0.78)
