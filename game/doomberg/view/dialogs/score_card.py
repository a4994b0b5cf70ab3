"""The score card: rows that land one by one, then the total, the stars and any new badges."""

from collections.abc import Callable
from functools import partial

from game.core.words import N_, gettext
from game.doomberg.view.dialogs.results import Result
from game.doomberg.view.scene.npc_drawing import DizzyStars, draw_portrait, draw_shoulders
from game.doomberg.view.scene.theatre import APRON_Y, TRAY_Y
from game.stage.colours import DARK_GREEN, INK, PALE_GREEN, RED, WHITE, YELLOW, faded
from game.stage.easing import clamp, overshoot, smooth, wave
from game.stage.geometry import Point, Rect
from game.stage.input.events import Phase, Pointer
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.render.particles import Burst, Particles
from game.stage.render.runs import Effect
from game.stage.text.layout import SHOUT, Style
from game.stage.widgets.button import Button, Face
from game.stage.widgets.dialog import Dialog

CAPTIONS = (N_("Tea is cancelled."), N_("One lump, or two?"), N_("Should have had coffee."), N_("Feeling a bit flat."))
SPOTLIGHT = "doomberg-spotlight"
_WIDTH, _HEIGHT = 464, 456
_ROW_S, _FIRST_ROW_S, _LANDING_S, _COUNT_S, _STAR_S = 0.13, 0.25, 0.2, 0.4, 0.22
_TOTAL_AT_S = _FIRST_ROW_S + 5 * _ROW_S
_STARS_AT_S = _TOTAL_AT_S + 0.2
_BADGES_AT_S = _STARS_AT_S + 3 * _STAR_S
_STARS = ((-100, -215, 0.82, -0.24), (0, -232, 1.05, 0.0), (100, -215, 0.82, 0.24))
_SPARKS = Burst(("ui/spark",), (YELLOW, WHITE), (140, 320), life_s=(0.3, 0.55), gravity=200, drag=3, growth=-0.6)
_DUSK = faded("#241538", 0.45)
_LABEL, _DETAIL, _SMALL = Style(25, weight=0.25), Style(21, "#6f6572"), Style(17, weight=0.25)
_VALUE, _LAST_VALUE = Style(26, INK, SHOUT, weight=0.3), Style(26, RED, SHOUT, weight=0.3)
_LEFTMOST_X, _LEFT_X, _RIGHT_X = 410.0, 486.0, 960.0
_ROOM_TO_FALL_PX, _BORDER_PX, _DIMMING_S, _SWINGING_S = 85, 14, 0.4, 1.4


def _row_y(row: int) -> float:
    return -82 + row * 34


def _frame(outer: Rect, inner: Rect) -> list[Point]:
    """Triangles that fill what lies between two rectangles."""
    far, near = outer.corners, inner.corners
    return [corner for i in range(4) for corner in (far[i - 1], far[i], near[i], far[i - 1], near[i], near[i - 1])]


def stands_right_of(npc_x: float) -> bool:
    """Whether the card will come down to the right of an NPC at this x on the page."""
    return npc_x < (_LEFTMOST_X + _RIGHT_X) / 2


def _clear_of(npc_x: float) -> float:
    """Where the card's middle goes, so that the doomed NPC stays in view."""
    if stands_right_of(npc_x):
        return _RIGHT_X
    return min(max(npc_x - _ROOM_TO_FALL_PX - _WIDTH / 2, _LEFTMOST_X), _LEFT_X)


class ScoreCard(Dialog):
    """It leaves the buttons round the stage alive, so that Reset and Run still work."""

    modal = False
    tape_side = 1  # the photograph covers the other corner

    def __init__(self, parent: Layer, result: Result, npc: Point, act: Callable[[str], object]) -> None:
        spotlight = (npc[0] - 90 if npc[0] > 440 else npc[0] + 90, npc[1] - 110)
        at = (_clear_of(npc[0]), 362.0)
        super().__init__(
            parent, _WIDTH, _HEIGHT, at=at, dim=0, tilt_degrees=-1.5, on_close=lambda: act("reset"), order=50
        )
        self.area = Rect.around(*at, _WIDTH, _HEIGHT)
        self.result, self.score, self._spotlight = result, result.score, spotlight
        self._honours = honours = result.honours
        self._shade = Canvas(self, order=-1)
        self._rows, self._figures, self._photo = Canvas(self.sheet), Canvas(self.sheet), Canvas(self.sheet)
        self._portrait = Canvas(self._photo)
        self._dizzy = DizzyStars(self._portrait, 1.9)
        self._sparks = Particles(self.sheet, order=1)
        self._cued, self._painted_s = 0, 0.0
        self._dimmed_for: object = None
        self.sheet.card(0, 108, 400, 52, "#ffe285", radius=1, line=0, lip=0, shadow=0, wobble=1.4)
        for row in range(len(result.rows)):
            self.sheet.card(0, _row_y(row) + 17, 389, 1.2, "#9cc2e0", radius=0.6, line=0, lip=0, shadow=0)
        self._paint_photo()
        self.sheet.text(
            result.heading, 0, -137, Style(56, RED, SHOUT, weight=1.5, outline=2.4, drop=3, spacing=6, jumble=3)
        )
        film = Face(72, 56, gettext("Watch"), "ui/film", icon_scale=0.8, style=_SMALL, stacked=True, tilt_degrees=2)
        Button(self.sheet, "rewatch", -172, 180, film, partial(act, "rewatch"))
        plain, green = result.choices
        face = Face(154, 56, gettext(plain.label), plain.icon, tilt_degrees=-1.5)
        Button(self.sheet, plain.name, -48, 180, face, partial(act, plain.action))
        face = Face(170, 58, gettext(green.label), green.icon, PALE_GREEN, tilt_degrees=1.5)
        Button(self.sheet, green.name, 122, 180, face, partial(act, green.action), action="confirm")
        self._cues = [(_FIRST_ROW_S + row * _ROW_S, "doomberg/tally", 1 + row * 0.06) for row in range(5)]
        self._cues += [(_STARS_AT_S + star * _STAR_S, "ui/star", 1 + star * 0.12) for star in range(result.stars)]
        self._cues += [(_BADGES_AT_S, "doomberg/badge", 1.0)] if honours.badges or honours.new_best else []

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.phase is Phase.PRESS:
            self.age_s, self._cued = max(self.age_s, _BADGES_AT_S), len(self._cues)

    def animate(self, dt: float) -> None:
        super().animate(dt)
        while self._cued < len(self._cues) and self._cues[self._cued][0] <= self.age_s:
            _, sound, pitch = self._cues[self._cued]
            self.context.mixer.play(sound, pitch=pitch)
            if sound == "ui/star":
                self._sparks.throw(_SPARKS, *_STARS[self._cued - 5][:2], 10)
            self._cued += 1
        self._sparks.advance(dt)
        self._dim_the_lights()
        swing = 0.1 * clamp(1 - self.age_s / _SWINGING_S) ** 2 * wave(self.age_s, 0.7) * self.context.motion
        self._photo.place(-308, -142, -0.12 + swing, overshoot(self.age_s / 0.3 - 1))
        self._portrait.clear()
        draw_portrait(self._portrait, self._dizzy, self.age_s * self.context.motion)
        if self._painted_s < _TOTAL_AT_S + _LANDING_S:
            self._paint_rows()
        if self._painted_s < _BADGES_AT_S + 0.3 + 0.15 * len(self._honours.badges):
            self._paint_figures()
        self._painted_s = self.age_s

    def _dim_the_lights(self) -> None:
        """The status line stays lit. Once the card has landed, nothing need be dimmed behind it."""
        lit = smooth(self.age_s / _DIMMING_S)
        self._shade.fade(lit)
        if (now := (self.context.bounds, lit == 1)) != self._dimmed_for:
            self._dimmed_for = now
            self._shade.clear()
            window = self.context.bounds.grown(2)
            stage = window._replace(bottom=APRON_Y)
            corners = _frame(stage, self.area.grown(-_BORDER_PX) if lit == 1 else Rect.around(*self.at, 0, 0))
            uvs = [((x - window.left) / window.width, (y - window.top) / window.height) for x, y in corners]
            beam = Effect(SPOTLIGHT, {"u_centre": self._spotlight})
            self._shade.mesh(corners, uvs, _DUSK, effect=beam)
            tray = _frame(window._replace(top=TRAY_Y), Rect.around(self.at[0], TRAY_Y, 0, 0))
            self._shade.mesh(tray, tray, _DUSK)

    def _paint_photo(self) -> None:
        self._photo.card(0, 16, 172, 196, WHITE, radius=2, lip=0, shadow=8)
        caption = CAPTIONS[0 if self.result.stars == 3 else self.score.total % len(CAPTIONS)]
        self._photo.text(gettext(caption), 0, 91, Style(22, weight=0.2), fit=152)
        draw_shoulders(self._photo)
        mount = Canvas(self._photo)
        mount.stroke(Rect.around(0, 0, 148, 140).corners, 2.4, closed=True)
        mount.sprite("ui/tape", 0, -84, angle=0.07, scale=1.15)

    def _paint_rows(self) -> None:
        canvas, rows = self._rows, self.result.rows
        canvas.clear()
        arrivals = [overshoot((self.age_s - _FIRST_ROW_S - row * _ROW_S) / _LANDING_S) for row in range(len(rows))]
        landing = [(_row_y(row), arrived, rows[row]) for row, arrived in enumerate(arrivals) if arrived > 0]
        for y, arrived, row in landing:
            canvas.disc(-186, y, 7 * arrived, row.colour, line=2)
        for y, _, row in landing:
            canvas.text(row.label, -168, y, _LABEL, align=0, fit=120)
            canvas.text(row.detail, -42, y + 1, _DETAIL, align=0, fit=150)
        for y, arrived, row in landing:
            canvas.text(row.value, 194 + 30 * (1 - arrived), y, _LAST_VALUE if row is rows[-1] else _VALUE, align=1)

    def _paint_figures(self) -> None:
        canvas, result, age_s = self._figures, self.result, self.age_s
        canvas.clear()
        if (counted := clamp((age_s - _TOTAL_AT_S) / _COUNT_S)) > 0:
            canvas.text(
                f"{round(result.score.total * counted):,}", 192, 108, Style(50, font=SHOUT, weight=0.9), align=1
            )
        if counted == 1:
            canvas.text(result.verdict, -186, 108, Style(34, DARK_GREEN, weight=0.5), align=0, fit=150)
        for star, (x, y, size, tilt) in enumerate(_STARS):
            landed = overshoot((age_s - _STARS_AT_S - star * _STAR_S) / 0.25) if star < result.stars else 0
            if landed < 1:
                canvas.sprite("ui/star-empty", x, y, angle=tilt, scale=size * 0.9)
            canvas.sprite("ui/star", x, y, angle=tilt + 1 - landed, scale=size * landed)
        self._paint_honours(canvas, age_s - _BADGES_AT_S)

    def _paint_honours(self, canvas: Canvas, age_s: float) -> None:
        if self._honours.new_best and age_s > 0:
            canvas.card(12, 100, 92, 28, RED, radius=4, line=2.2, angle=-0.16, lip=3, shadow=2)
            canvas.text(gettext("New best!"), 12, 99, Style(19, WHITE, weight=0.25), fit=84, angle=-0.16)
        top = 10
        if (challenge := self.result.challenge) and age_s > 0:
            top, size, won = 84, overshoot(age_s / 0.3), self.score.total > challenge
            canvas.card(-314, 22, 200 * size, 68 * size, YELLOW if won else WHITE, radius=5, line=2.8, angle=0.04)
            canvas.text(
                gettext("Challenge: {score:,}").format(score=challenge),
                -314,
                7,
                Style(24, weight=0.3),
                fit=184,
                angle=0.04,
            )
            canvas.text(self.result.against_maker, -315, 33, Style(21, weight=0.2), angle=0.04, fit=184)
        pitch = min(56, (225 - top) / max(1, len(self._honours.badges)))
        for place, badge in enumerate(self._honours.badges):
            y, arrived = top + place * pitch, overshoot((age_s - place * 0.15) / 0.3)
            if arrived > 0:
                canvas.card(-300, y, 176 * arrived, 34, radius=5, line=2.4, lip=3, shadow=4)
                canvas.sprite(f"doomberg/badge-{badge.id}", -392, y - 2, scale=0.8 * arrived)
            if arrived > 0.9:
                canvas.text(gettext(badge.title), -293, y - 2, Style(20, weight=0.2), fit=148)
