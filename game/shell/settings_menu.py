"""The settings sheet. Every row is a pair of arrows, so that a finger or a controller can work it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from game.core import words
from game.core.languages import language_names
from game.core.words import N_, gettext
from game.shell.controls_page import ControlsPage
from game.shell.credits import draw_credits
from game.shell.language_picker import LanguagePicker
from game.shell.settings import Settings
from game.stage.colours import CARD, CREAM, DARK_GREEN, YELLOW, faded, lighter
from game.stage.render.canvas import Canvas
from game.stage.stage import Stage
from game.stage.text.layout import SHOUT, Style
from game.stage.widgets.button import Button, Face
from game.stage.widgets.dialog import Dialog

_ROW_PITCH_PX = 72
_FIRST_ROW_Y = -112
_LABEL_PX, _TABS_PX = 485, 870


@dataclass(frozen=True)
class Row:
    setting: str
    label: str
    choices: Sequence[Any]
    note: str = ""
    describe: Callable[[Any], str] = lambda on: gettext("On") if on else gettext("Off")


def _share(value: float) -> str:
    return gettext("{percent}%").format(percent=round(100 * value)) if value else gettext("Off")


def _size(size: tuple[int, int] | None) -> str:
    return "{} × {}".format(*size) if size else gettext("Automatic")


def _rate(fps: int) -> str:
    return gettext("{fps} a second").format(fps=fps) if fps else gettext("As the display")


_SWITCH = (False, True)
_VOLUMES = tuple(step / 10 for step in range(11))
_SIZES = ((800, 600), (1024, 576), (1280, 720), (1280, 800), (1600, 900), (1920, 1080), (2560, 1440), (3840, 2160))
_QUALITIES = {"auto": N_("Automatic"), "low": N_("Low"), "normal": N_("Normal"), "high": N_("High")}
_TABS = {
    "sound": N_("Sound"),
    "picture": N_("Picture"),
    "play": N_("Gameplay"),
    "controls": N_("Controls"),
    "mods": N_("Mods"),
    "credits": N_("Credits"),
}

_SOUND = (
    Row("voice_volume", N_("Voice"), _VOLUMES, describe=_share),
    Row("effects_volume", N_("Effects"), _VOLUMES, describe=_share),
    Row("music_volume", N_("Music"), _VOLUMES, describe=_share),
    Row("subtitles", N_("Subtitles"), _SWITCH, N_("What Bruce says, in writing")),
)
_PLAY = (
    Row("game_speed", N_("Game speed"), (0.5, 0.75, 1.0, 1.25, 1.5), describe=_share),
    Row("reduced_motion", N_("Reduced motion"), _SWITCH, N_("No boiling lines, shakes or pulses")),
    Row("rumble", N_("Rumble"), _SWITCH, N_("The controller shakes gently at a bump or a blast")),
    Row("child_lock", N_("Child lock"), _SWITCH, N_("Stays in Bruce until the padlock is held for 3 seconds")),
)


def _picture_rows(desktop: tuple[int, int]) -> tuple[Row, ...]:
    sizes = [size for size in _SIZES if not all(desktop) or (size[0] <= desktop[0] and size[1] <= desktop[1])]
    return (
        Row("fullscreen", N_("Full screen"), _SWITCH, N_("F11 switches too")),
        Row("window_size", N_("Window size"), (None, *sizes), describe=_size),
        Row("ui_scale", N_("Menu size"), (0.85, 1.0, 1.15, 1.3, 1.5), describe=_share),
        Row("frame_cap", N_("Frame cap"), (30, 60, 120, 144, 0), describe=_rate),
        Row("quality", N_("Quality"), tuple(_QUALITIES), describe=lambda level: gettext(_QUALITIES[level])),
    )


class SettingsMenu(Dialog):
    def __init__(
        self,
        stage: Stage,
        settings: Settings,
        mods_page: Callable[[Canvas], object],
        apply: Callable[[str], object],
        on_close: Callable[[], object],
        tab: str = "sound",
    ) -> None:
        super().__init__(stage.overlay, 940, 610, gettext("Settings"), tilt_degrees=-0.5, order=150, on_close=on_close)
        self._settings, self._apply = settings, apply
        self._pages: dict[str, Callable[[Canvas], object]] = {
            "sound": partial(self._add_rows, _SOUND),
            "picture": partial(self._add_rows, _picture_rows(stage.display.desktop_px)),
            "play": partial(self._add_rows, _PLAY),
            "controls": lambda page: ControlsPage(page, settings, stage.pads.family, partial(apply, "keys")),
            "mods": mods_page,
            "credits": draw_credits,
        }
        self._tabs = {
            name: Button(
                self.sheet,
                f"tab-{name}",
                (place - (len(_TABS) - 1) / 2) * _TABS_PX / len(_TABS),
                -190,
                Face(_TABS_PX / len(_TABS) - 12, 50, gettext(_TABS[name]), line=3, tilt_degrees=(1.2, -1.5)[place % 2]),
                partial(self._turn_to, name),
            )
            for place, name in enumerate(self._pages)
        }
        self.add_close_button()
        language = Face(230, 50, language_names().get(words.language(), ""), "ui/globe", line=3, tilt_degrees=-1.5)
        Button(self.sheet, "language", -300, -254, language, partial(LanguagePicker, self, self._choose_language))
        self._page = Canvas(self.sheet)
        self._turn_to(tab)

    def _choose_language(self, code: str) -> None:
        self._settings.set("language", code)
        self.close()
        self._apply("language")

    def _turn_to(self, name: str) -> None:
        for tab, button in self._tabs.items():
            button.change(colour=lighter(YELLOW, 0.2) if tab == name else CREAM)
        self._page.remove()
        self._page = Canvas(self.sheet)
        self._pages[name](self._page)

    def _add_rows(self, rows: Sequence[Row], page: Canvas) -> None:
        for place, row in enumerate(rows):
            y = _FIRST_ROW_Y + place * _ROW_PITCH_PX
            page.stroke([(-410, y + 36), (410, y + 36)], 1.3, faded("#9cc2e0", 0.9))
            page.text(gettext(row.label), -404, y - 10 * bool(row.note), Style(30, weight=0.3), align=0, fit=_LABEL_PX)
            page.text(gettext(row.note), -404, y + 19, Style(20, "#6f6572"), align=0, fit=_LABEL_PX)
            value = Canvas(page)
            value.place(250, y)
            self._show(row, value)
            for step, icon, name in ((-1, "ui/back", "less"), (1, "ui/next", "more")):
                face = Face(58, 50, icon=icon, icon_scale=0.85, colour=CARD, line=3, tilt_degrees=2 * step)
                change = partial(self._step, row, step, value)
                Button(page, f"{row.setting}-{name}", 250 + 128 * step, y, face, change, sound="ui/toggle")

    def _step(self, row: Row, step: int, value: Canvas) -> None:
        values = row.choices
        now = self._settings.get(row.setting)
        place = values.index(now) + step if now in values else 0
        place = place % 2 if row.choices is _SWITCH else min(max(place, 0), len(values) - 1)
        self._settings.set(row.setting, values[place])
        self._apply(row.setting)
        self._show(row, value)

    def _show(self, row: Row, value: Canvas) -> None:
        value.clear()
        value.text(row.describe(self._settings.get(row.setting)), 0, 0, Style(27, DARK_GREEN, SHOUT, 0.4), fit=180)
