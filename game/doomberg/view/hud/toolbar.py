"""The proscenium and its buttons: the title between its two tabs, the tray, and Run with its fellows."""

from collections.abc import Callable
from functools import partial

from game.core.words import N_, gettext
from game.doomberg.play.editor.editor import Editor
from game.doomberg.sim.design import Kind
from game.doomberg.view.hud.toggles import Toggles
from game.doomberg.view.hud.tray import Tray
from game.doomberg.view.modes.hud_state import HudState
from game.doomberg.view.modes.playback import Playback
from game.doomberg.view.scene.part_drawing import draw_stars
from game.doomberg.view.scene.theatre import APRON, APRON_Y, STAGE, paint_proscenium
from game.doomberg.view.scene.viewpoint import MOST_ZOOM
from game.stage.colours import CARD, CREAM, INK, PALE_GREEN, PLUM, PURPLE, YELLOW
from game.stage.geometry import Rect
from game.stage.input.events import Pointer
from game.stage.render.baked import Baked
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import SHOUT, Style, text_width
from game.stage.widgets.button import Button, Face

_ON, _GO, _UNLIT = "#e3d0ff", "#4fcb5c", "#ffffff48"
_SMALL_BUTTONS = (
    ("undo", 173, N_("Undo"), "ui/undo"),
    ("redo", 238, N_("Redo"), "ui/redo"),
    ("badges", 303, N_("Badges"), "doomberg/trophy"),
    ("remake", 303, N_("Change"), "doomberg/make"),
    ("make", 984, N_("Make"), "doomberg/make"),
    ("ideas", 1049, N_("Ideas"), "doomberg/bulb"),
    ("grid", 1114, N_("Grid"), "doomberg/grid"),
    ("sound", 1179, N_("Sound"), "ui/sound"),
    ("saves", 1244, N_("Saves"), "ui/folder"),
    ("share", 1244, N_("Share"), "doomberg/letter"),
)
_WIDE_BUTTONS = (
    ("sandbox", 402, N_("Sandbox"), "doomberg/bucket"),
    ("puzzles", 880, N_("Puzzles"), "doomberg/jigsaw"),
    ("terms", 1016, N_("Rules"), "doomberg-gadgets/cat-icon"),
    ("hint", 1016, N_("Hint"), "doomberg/bulb"),
)
_CURTAIN_BUTTONS = (
    ("sets", 24, 94, "doomberg-gadgets/sets"),
    ("zoom-in", 1256, 94, "doomberg-gadgets/zoom-in"),
    ("zoom-out", 1256, 140, "doomberg-gadgets/zoom-out"),
)
_CONDITION = Style(19, weight=0.25)
_TABS = ("sandbox", "puzzles")
_TRANSPORT = (
    ("pause", N_("Pause"), "doomberg/pause"),
    ("slow-mo", N_("Slow-mo"), "doomberg/snail"),
    ("reset", N_("Reset"), "ui/replay"),
    ("clear", N_("Clear All"), "ui/bin"),
)


def _paint_frame(canvas: Canvas, area: Rect) -> None:
    paint_proscenium(canvas, canvas.context.bounds)


class Toolbar(Layer):
    def __init__(self, parent: Layer, act: Callable[[str], object], carry: Callable[[Kind, Pointer], object]) -> None:
        super().__init__(parent)
        self._frame, self._sign = Layer(self), Canvas(self)
        self._boards = Layer(parent, order=APRON)
        self.apron = apron = Layer(parent, order=APRON)
        self.top, self.over_apron = Layer(self), Layer(self)
        """Between them, they and the apron hold every button."""
        self._buttons: dict[str, Button] = {}
        self._hud: HudState | None = None
        self._shown_for: object = None
        self.puzzles_beckon = False

        def add(action: str, x: float, y: float, face: Face) -> None:
            self._buttons[action] = Button(apron if y > APRON_Y else self.top, action, x, y, face, partial(act, action))

        small, plain = Style(16, weight=0.25), Style(18, weight=0.22)
        for place, (action, x, label, icon) in enumerate(_SMALL_BUTTONS):
            tilt = 1.4 * (-1) ** place
            add(
                action,
                x,
                29,
                Face(59, 50, gettext(label), icon, CARD, 0.72, style=small, stacked=True, line=2.8, tilt_degrees=tilt),
            )
        for place, (action, x, label, icon) in enumerate(_WIDE_BUTTONS):
            add(action, x, 29, Face(122, 48, gettext(label), icon, line=3.2, tilt_degrees=-1.6 * (-1) ** place))
        for action, x, y, icon in _CURTAIN_BUTTONS:
            add(action, x, y, Face(40, 40, icon=icon, icon_scale=0.9, round=True, line=2.6))
        self._top_row = list(self._buttons)
        self.tray = Tray(apron, self.over_apron, act, carry)
        shout = Style(35, CARD, SHOUT, weight=1, outline=2.5, spacing=3)
        add(
            "run",
            850,
            676,
            Face(170, 68, "", "ui/play-light", _GO, 1.15, style=shout, line=4, tilt_degrees=-1.5),
        )
        for place, (action, label, icon) in enumerate(_TRANSPORT):
            face = Face(
                76, 68, gettext(label), icon, CREAM, style=plain, stacked=True, line=3, tilt_degrees=1.3 * (-1) ** place
            )
            add(action, 987 + 82 * place, 676, face)

    def layout(self, bounds: Rect) -> None:
        for strip in self._frame.children + self._boards.children:
            strip.remove()
        left, top, right, bottom = bounds
        sides = (Rect(left, 66, 64, APRON_Y - 4), Rect(1216, 66, right, APRON_Y - 4))
        pieces = (Rect(left, top, right, 66), *sides, Rect(left, APRON_Y - 4, right, STAGE.bottom + 1))
        Baked(self._frame, _paint_frame, bounds._replace(bottom=STAGE.bottom + 1), opaque=False, pieces=pieces)
        Baked(self._boards, _paint_frame, Rect(left, STAGE.bottom - 1, right, bottom))

    def present(
        self, dt: float, hud: HudState, editor: Editor, playback: Playback | None, toggles: Toggles, zoom: float
    ) -> None:
        slow, sound = toggles.slow, toggles.sound
        buttons, paused = self._buttons, bool(playback and playback.paused)
        if hud != self._hud:
            self._hud = hud
            self._put_up(hud)
        self.tray.present(dt, hud.stock, hud.note, editor.tool, hud.set)
        hopeless = bool(playback and (playback.lost or playback.dragging_on))
        phase = playback and (paused, bool(playback.doom), hopeless)
        beckon = self.puzzles_beckon and not editor.parts
        if (
            now := (beckon, editor.can_undo, editor.can_redo, editor.grid, slow, sound, phase, zoom)
        ) == self._shown_for:
            return
        self._shown_for = now
        buttons["zoom-in"].change(enabled=zoom < MOST_ZOOM and not playback)
        buttons["zoom-out"].change(enabled=zoom > 1 and not playback)
        buttons["puzzles"].change(beckons=beckon)
        buttons["undo"].change(enabled=editor.can_undo)
        buttons["redo"].change(enabled=editor.can_redo)
        buttons["grid"].change(colour=_ON if editor.grid else CARD)
        buttons["sound"].change(
            icon="ui/sound" if sound else "ui/muted", label=gettext("Sound") if sound else gettext("Muted")
        )
        buttons["pause"].change(
            label=gettext("Play") if paused else gettext("Pause"),
            icon="doomberg/play" if paused else "doomberg/pause",
            beckons=paused,
        )
        buttons["run"].change(colour=PALE_GREEN if playback and not playback.doom else _GO)
        buttons["slow-mo"].change(
            colour=_ON if slow else CREAM, label=gettext("¼ speed") if slow else gettext("Slow-mo")
        )
        buttons["reset"].change(colour=YELLOW if playback else CREAM, beckons=hopeless)

    def _put_up(self, hud: HudState) -> None:
        for action in self._top_row:
            self._buttons[action].visible = action in (*_TABS, "sound", "zoom-in", "zoom-out", *hud.buttons)
        for action in (*_TABS, "hint"):
            lit = action == hud.tab
            self._buttons[action].change(
                colour=PURPLE if lit else CARD, style=Style(23, CARD if lit else INK, weight=0.3)
            )
        self._buttons["hint"].change(label=hud.hint or gettext("Hint"))
        self._buttons["run"].change(label=gettext(hud.go))
        sign = self._sign
        sign.clear()
        self._hang_conditions(hud.conditions)
        sign.card(640, 33, 336, 56, YELLOW, angle=-0.01)
        for side in (-1, 1):
            sign.disc(640 + 156 * side, 31 - 1.6 * side, 3, INK)
        size, y = (24, 21) if hud.subtitle else (28, 31)
        lettering = Style(size, font=SHOUT, weight=0.6, jumble=2.5, spacing=0.4)
        sign.text(hud.title, 640, y, lettering, angle=-0.01, fit=290)
        starred = hud.stars is not None
        sign.text(hud.subtitle, 640 - 34 * starred, 44, Style(18, weight=0.25), angle=-0.01, fit=290 - 70 * starred)
        if hud.stars is not None:
            sign.card(752, 43, 72, 24, PLUM, radius=12, line=0, angle=-0.01, lip=0, shadow=0)
            draw_stars(sign, hud.stars, 752, 43, 0.19, unearned=_UNLIT)

    def _hang_conditions(self, conditions: tuple[str, ...]) -> None:
        widths = [text_width(words, _CONDITION) + 26 for words in conditions]
        x = 640 - (sum(widths) + 8 * len(widths)) / 2
        for place, (words, width) in enumerate(zip(conditions, widths, strict=True)):
            middle, tilt = x + width / 2 + 4, 0.02 * (-1) ** place
            self._sign.card(middle, 73, width, 28, "#ffd9d2", radius=4, line=2.2, angle=tilt, lip=0, shadow=3)
            self._sign.text(words, middle, 73, _CONDITION, angle=tilt)
            x += width + 8
