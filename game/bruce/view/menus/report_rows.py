"""The rows of the report: each thing that was counted, as so many little pictures."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from game.bruce.sim.scoring.grading import Report
from game.bruce.sim.snapshot import Snapshot
from game.bruce.view.looks.tenants import TENANT_LOOKS
from game.bruce.view.menus.menu import lettering
from game.bruce.view.palette import COLD, FOAM
from game.core.words import gettext
from game.stage.colours import WHITE, faded
from game.stage.easing import clamp, lerp, overshoot, smooth
from game.stage.render.canvas import Canvas

HEIGHT_PX, PITCH_PX, FIRST_Y = 60, 66, -68
_LEFT, _MIDDLE, _BESIDE_STAMP, _RIGHT = -230, -4, 62, 226
_BADGE_PX = 68
_WIDEST_PX, _ROOM_FOR_A_TICK_PX, _SMALLEST = 44, 28, 0.85
_CAPTION = lettering(12.5, "#85705f")


@dataclass(frozen=True)
class Picture:
    sprite: str
    scale: float
    angle: float = 0
    ticked: bool = False
    left_undone: bool = False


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

    @property
    def y(self) -> float:
        return FIRST_Y + PITCH_PX * self.line


def rows_of(snapshot: Snapshot, report: Report) -> list[ReportRow]:
    tally = report.tally
    leaks = [Picture("bruce-kit/drop", 1.65, ticked=True)] * tally.leaks_fixed
    leaks += [Picture("bruce-kit/drop", 1.65, left_undone=True)] * len(snapshot.leaks)
    clogs = [Picture("bruce-report/unclogged", 0.36, ticked=True)] * tally.clogs_cleared
    clogs += [Picture("bruce-kit/clog", 0.36, left_undone=True)] * len(snapshot.clogs)
    bodges = [Picture("bruce-map/tape", 0.72)] * tally.bodges_failed or [Picture("bruce-report/tick", 1.4)]
    tenants = [
        Picture(TENANT_LOOKS[tenant.who].sprite("-angry" if mood.angry else ""), 0.58)
        for tenant, mood in zip(snapshot.board.level.tenants, snapshot.moods, strict=True)
    ]
    valves = [Picture("bruce-kit/valve-open", 0.6, ticked=True)] * tally.valves_open
    valves += [Picture("bruce-kit/valve-shut", 0.6)] * tally.valves_left_shut
    medals = [Picture("bruce-report/medal", 0.88)] * tally.best_streak
    wide, short = (_LEFT, _RIGHT), (_LEFT, _BESIDE_STAMP)
    wrench, plunger = Picture("bruce-kit/wrench", 0.37, 0.6), Picture("bruce-kit/plunger", 0.35, 0.6)
    tape, waves = Picture("bruce-map/tape", 0.78), Picture("bruce-report/waves", 1)
    complaint, valve = Picture("bruce-report/complaint", 1), Picture("bruce-kit/valve-open", 0.68)
    valve_caption = gettext("VALVES LEFT CLOSED  {count}     +{bonus}").format(
        count=tally.valves_left_shut, bonus=report.valve_bonus
    )
    streak_caption = gettext("DONE PROPERLY ×{count}     +{bonus}").format(
        count=tally.best_streak, bonus=tally.streak_bonus
    )
    leak_caption = gettext("LEAKS FIXED  {count}").format(count=tally.leaks_fixed)
    clog_caption = gettext("CLOGS CLEARED  {count}").format(count=tally.clogs_cleared)
    bodge_caption = gettext("OLD BODGES FAILED  {count}").format(count=tally.bodges_failed)
    flood_caption = gettext("PEAK FLOOD  {percent}%").format(percent=tally.peak_flood)
    complaint_caption = gettext("COMPLAINTS  {count}").format(count=tally.complaints)
    return [
        ReportRow(leak_caption, wrench, "#fad3c7", 0, *wide, leaks),
        ReportRow(clog_caption, plunger, "#f0d7dd", 1, _LEFT, _MIDDLE - 4, clogs),
        ReportRow(bodge_caption, tape, "#d2ecdb", 1, _MIDDLE + 4, _RIGHT, bodges),
        ReportRow(flood_caption, waves, "#d5eaeb", 2, *wide, flood=tally.peak_flood),
        ReportRow(complaint_caption, complaint, "#ffe4c1", 3, *short, tenants),
        ReportRow(valve_caption, valve, "#ffefb7", 4, *short, valves),
        ReportRow(streak_caption, Picture("bruce-report/medal", 1), "#e6dcf5", 5, *short, medals),
    ]


def abridged(pictures: Sequence[Picture], slots: int) -> Sequence[Picture]:
    """A plus stands for those that do not fit. What was left undone comes last, and some of it always shows."""
    if len(pictures) <= slots:
        return pictures
    undone = [picture for picture in pictures if picture != pictures[0]][: max(1, slots // 3)]
    return [*[pictures[0]] * (slots - 1 - len(undone)), _AND_MORE, *undone]


def draw_blank(canvas: Canvas, row: ReportRow) -> None:
    width, badge = row.right - row.left, row.badge
    canvas.patch(row.left + width / 2, row.y, width, HEIGHT_PX, "#f5e8ca", radius=18)
    canvas.disc(row.left + 32, row.y, 28, row.colour, line=2.4)
    canvas.sprite(badge.sprite, row.left + 32, row.y, angle=badge.angle, scale=badge.scale)


def draw_caption(canvas: Canvas, row: ReportRow) -> None:
    room = row.right - row.left - _BADGE_PX - 8
    canvas.text(row.caption, row.left + _BADGE_PX, row.y - 21, _CAPTION, align=0, fit=room)


def draw_count(canvas: Canvas, row: ReportRow, progress: float) -> None:
    """Its pictures pop in from left to right. They shrink a little to fit."""
    left, right, y = row.left + _BADGE_PX, row.right - 10, row.y + (7 if canvas.context.show_text else 0)
    if row.flood is not None:
        _draw_flood(canvas, left, right, y, row.flood / 100 * smooth(progress))
        return
    if not row.pictures:
        return
    first = row.pictures[0]
    box = canvas.context.sprites[first.sprite].area
    room, width = right - left, min(first.scale * (box[2] - box[0]) + 1, _WIDEST_PX)
    shrink = clamp(room / (width * len(row.pictures)), _SMALLEST, 1)
    slots = math.floor(room / (width * shrink) + 0.01)
    pictures = abridged(row.pictures, slots)
    pitch = min(_WIDEST_PX + 6, room / len(pictures))
    for index, picture in enumerate(pictures):
        x, size = left + pitch * (index + 0.5), shrink * overshoot(2 * progress - index / len(pictures))
        tint = faded(WHITE, 0.35 if picture.left_undone else 1)
        canvas.sprite(picture.sprite, x, y, scale=picture.scale * size, tint=tint)
        if picture.ticked and pitch >= _ROOM_FOR_A_TICK_PX:
            canvas.sprite("bruce-report/tick", x + 11 * size, y + 11 * size, scale=0.9 * size)


def _draw_flood(canvas: Canvas, left: float, right: float, y: float, share: float) -> None:
    end = lerp(left + 26, right, share)
    canvas.card((left + right) / 2, y, right - left, 28, WHITE, radius=14, line=2.8, lip=0, shadow=0)
    canvas.patch((left + end) / 2, y, end - left - 2, 26.5, COLD, radius=13)
    canvas.stroke([(left + 13, y - 5), (end - 13, y - 5)], 3.2, faded(FOAM, 0.7))
    canvas.sprite("bruce-kit/duck", min(end, right - 18), y + 3, scale=0.78)
