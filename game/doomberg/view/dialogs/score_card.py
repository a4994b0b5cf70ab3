"""The score's breakdown: a slip whose rows land one by one, with a photograph, and tags for any honours."""

from collections.abc import Sequence

from game.core.words import gettext, grouped
from game.doomberg.play.badge_art import badge_sprite
from game.doomberg.view.dialogs.results import Result
from game.doomberg.view.room import find_room, overlap
from game.doomberg.view.scene.npc_drawing import DizzyStars, draw_portrait, draw_shoulders
from game.doomberg.view.scene.story_marks import telling_s
from game.doomberg.view.scene.theatre import APRON_Y, OPENING, SPOTLIGHT
from game.stage.colours import CARD, DARK_GREEN, INK, RED, WHITE, YELLOW, faded
from game.stage.easing import approach, clamp, overshoot, wave
from game.stage.geometry import Point, Rect
from game.stage.input.events import Phase, Pointer
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.render.runs import Effect
from game.stage.text.layout import SHOUT, Style
from game.stage.widgets.button import Button, Face
from game.stage.widgets.widget import Widget

_SLIP = Rect(-105, -122, 235, 122)
_WIDTH, _TAG_PITCH_PX, _PHOTO_AT = 480, 36, (-168, -44)
_ROW_S, _FIRST_ROW_S, _LANDING_S, _SWINGING_S = 0.13, 0.25, 0.2, 1.4
_TOTAL_AT_S = _FIRST_ROW_S + 5 * _ROW_S
_TAGS_AT_S = _TOTAL_AT_S + 0.7
_GLANCE_S, _READ_S = 1.0, 5.0
"""If it would hide part of the story, it waits for a glance at all the letters, and folds itself away once read."""
_LETTER_WEIGHT = 8
_DUSK = faded("#241538", 0.22)
_LABEL, _DETAIL = Style(21, weight=0.25), Style(18, "#6f6572")
_VALUE, _LAST_VALUE = Style(21, INK, SHOUT, weight=0.3), Style(21, RED, SHOUT, weight=0.3)


def _row_y(row: int) -> float:
    return _SLIP.top + 30 + row * 30


def _tags_of(result: Result) -> list[tuple[str, str]]:
    """Each is its words and its picture."""
    honours = result.honours
    tags = [(gettext(badge.title), badge_sprite(badge.id)) for badge in honours.badges]
    tags += [(gettext("New best!"), "doomberg/trophy")] * honours.new_best
    tags += [(gettext("Longest chain yet!"), "doomberg-gadgets/links")] * honours.new_longest
    return [*([(result.against_maker, "doomberg/letter")] if result.challenge else []), *tags]


class ScoreCard(Widget):
    """It keeps off the `sacred` areas of the page, and if it can, off the story's letters and the toys."""

    def __init__(
        self, parent: Layer, result: Result, sacred: Sequence[Rect], letters: Sequence[Rect], toys: Sequence[Rect]
    ) -> None:
        self.result, self.score = result, result.score
        self._tags = _tags_of(result)
        below_px = _TAG_PITCH_PX * -(-len(self._tags) // 2)
        size = (_WIDTH, _SLIP.height + below_px + 16)
        area = find_room(
            size, OPENING.centre, [*toys, *[*letters] * _LETTER_WEIGHT], never_over=sacred, within=OPENING.grown(-10)
        )
        super().__init__(parent, area, order=50)
        self._at: Point = (area.centre[0], area.centre[1] - below_px / 2)
        self._folds_at_s = _READ_S if any(overlap(area, shown) for shown in (*letters, *toys)) else float("inf")
        self._waits_s = (telling_s(len(letters)) + _GLANCE_S) * any(overlap(area, letter) for letter in letters)
        self._spotlight = sacred[0].centre
        self.is_open = self.visible = not self._waits_s
        self._ducks = False
        self.age_s = self._unfolded = 0.0
        self._shade, self._sheet = Canvas(self, order=-1), Canvas(self)
        self._rows, self._photo = Canvas(self._sheet), Canvas(self._sheet)
        self._portrait = Canvas(self._photo)
        self._dizzy = DizzyStars(self._portrait, 1.9)
        self._cues = [(0.0, "ui/open", 1.0)]
        self._cues += [(_FIRST_ROW_S + row * _ROW_S, "doomberg/tally", 1 + row * 0.06) for row in range(5)]
        self._cues += [(_TAGS_AT_S, "doomberg/badge", 1.0)] * (len(self._tags) > bool(result.challenge))
        self._paint_paper()
        cross = Face(34, 34, icon="ui/cross", icon_scale=0.62, round=True, line=2.4)
        Button(self._sheet, "fold", _SLIP.right - 8, _SLIP.top + 6, cross, self.toggle, sound="ui/close")

    def toggle(self) -> None:
        self.is_open, self.visible = not self.is_open, True
        self._waits_s, self._folds_at_s = 0.0, float("inf")

    def present(self, dt: float, heads: Sequence[Point]) -> None:
        """It counts down to its entrance, and ducks while a victim flies by behind it."""
        if self._waits_s:
            self._waits_s = max(0.0, self._waits_s - dt)
            self.is_open = not self._waits_s
        self._ducks = any(self.area.holds(*head) for head in heads)
        self.visible = self.visible or (self.is_open and not self._ducks)

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.phase is Phase.PRESS:
            self.age_s, self._cues, self._folds_at_s = max(self.age_s, _TAGS_AT_S), [], float("inf")

    def animate(self, dt: float) -> None:
        self.age_s += dt
        if self.age_s > self._folds_at_s and not self.hovered:
            self.toggle()
        while self._cues and self._cues[0][0] <= self.age_s:
            _, sound, pitch = self._cues.pop(0)
            self.context.mixer.play(sound, pitch=pitch)
        wanted = self.is_open and not self._ducks
        self._unfolded = approach(self._unfolded, wanted, 16, dt)
        unfolded = round(self._unfolded, 2)
        self.visible = wanted or unfolded > 0.05
        self._sheet.place(*self._at, -0.02, unfolded)
        self._shade.fade(unfolded)
        if self._shade.cleared_for(self.context.bounds):
            stage = self.context.bounds.grown(2)._replace(bottom=APRON_Y)
            self._shade.fill(stage.corners, _DUSK, effect=Effect(SPOTLIGHT, {"u_centre": self._spotlight}))
        swing = 0.1 * clamp(1 - self.age_s / _SWINGING_S) ** 2 * wave(self.age_s, 0.7) * self.context.motion
        self._photo.place(*_PHOTO_AT, -0.1 + swing, 0.72 * overshoot(self.age_s / 0.3 - 1))
        self._portrait.clear()
        draw_portrait(self._portrait, self._dizzy, self.age_s * self.context.motion)
        if self._rows.cleared_for(age_s := min(self.age_s, _TAGS_AT_S + 0.3 + 0.15 * len(self._tags))):
            self._paint_rows(age_s)
            self._paint_tags(age_s - _TAGS_AT_S)

    def _paint_paper(self) -> None:
        sheet, x = self._sheet, _SLIP.centre[0]
        sheet.card(*_SLIP.centre, _SLIP.width, _SLIP.height, CARD, radius=8, line=3.4, shadow=8)
        sheet.card(x, _SLIP.bottom - 40, _SLIP.width - 30, 48, "#ffe285", radius=1, line=0, lip=0, shadow=0, wobble=1.4)
        for row in range(len(self.result.rows)):
            sheet.patch(x, _row_y(row) + 15, _SLIP.width - 36, 1.2, "#9cc2e0")
        self._photo.card(0, 16, 172, 196, WHITE, radius=2, lip=0, shadow=8)
        self._photo.text(self.result.epitaph, 0, 91, Style(24, weight=0.25), fit=156)
        draw_shoulders(self._photo)
        mount = Canvas(self._photo)
        mount.stroke(Rect.around(0, 0, 148, 140).corners, 2.4, closed=True)
        mount.sprite("ui/tape", 0, -84, angle=0.07, scale=1.15)

    def _paint_rows(self, age_s: float) -> None:
        canvas, rows, left, right = self._rows, self.result.rows, _SLIP.left, _SLIP.right
        arrivals = [overshoot((age_s - _FIRST_ROW_S - row * _ROW_S) / _LANDING_S) for row in range(len(rows))]
        landing = [(_row_y(row), arrived, rows[row]) for row, arrived in enumerate(arrivals) if arrived > 0]
        for y, arrived, row in landing:
            canvas.disc(left + 24, y, 6 * arrived, row.colour, line=1.8)
        for y, arrived, row in landing:
            canvas.text(row.label, left + 38, y, _LABEL, align=0, fit=96)
            canvas.text(row.detail, left + 140, y + 1, _DETAIL, align=0, fit=112)
            style = _LAST_VALUE if row is rows[-1] else _VALUE
            canvas.text(row.value, right - 24 + 20 * (1 - arrived), y, style, align=1, fit=62)
        if age_s > _TOTAL_AT_S:
            y = _SLIP.bottom - 40
            canvas.text(grouped(self.score.total), right - 24, y, Style(40, font=SHOUT, weight=0.9), align=1)
            canvas.text(self.result.verdict, left + 24, y, Style(29, DARK_GREEN, weight=0.5), align=0, fit=170)

    def _paint_tags(self, age_s: float) -> None:
        for place, (words, picture) in enumerate(self._tags):
            x, y = 124 - place % 2 * 232, _SLIP.bottom + 24 + place // 2 * _TAG_PITCH_PX
            if (arrived := overshoot((age_s - place * 0.15) / 0.3)) > 0:
                self._rows.card(x, y, 220 * arrived, 30, YELLOW, radius=5, line=2.4, lip=3, shadow=3)
                self._rows.sprite(picture, x - 92, y - 2, scale=(0.6 if "badge" in picture else 0.85) * arrived)
            if arrived > 0.9:
                self._rows.text(words, x + 16, y - 2, Style(20, weight=0.25), fit=172)
