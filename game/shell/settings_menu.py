"""The settings sheet. Every row is a pair of arrows, so that a finger or a controller can work it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from game.shell.controls_page import ControlsPage
from game.shell.credits import draw_credits
from game.shell.settings import Settings
from game.stage.colours import CARD, CREAM, DARK_GREEN, YELLOW, faded, lighter
from game.stage.render.canvas import Canvas
from game.stage.stage import Stage
from game.stage.text.layout import SHOUT, Style
from game.stage.widgets.button import Button, Face
from game.stage.widgets.dialog import Dialog

_ROW_PITCH_PX = 72
_FIRST_ROW_Y = -112


@dataclass(frozen=True)
class Row:
    setting: str
    label: str
    choices: Sequence[tuple[Any, str]]
    note: str = ""


_SWITCH = ((False, "Off"), (True, "On"))
_VOLUMES = tuple((step / 10, f"{step * 10}%" if step else "Off") for step in range(11))
_SIZES = ((800, 600), (1024, 576), (1280, 720), (1280, 800), (1600, 900), (1920, 1080), (2560, 1440), (3840, 2160))

_SOUND = (
    Row("voice_volume", "Voice", _VOLUMES),
    Row("effects_volume", "Effects", _VOLUMES),
    Row("music_volume", "Music", _VOLUMES),
    Row("subtitles", "Subtitles", _SWITCH, "What Bruce says, in writing"),
)
_PLAY = (
    Row("game_speed", "Game speed", [(speed, f"{speed:.0%}") for speed in (0.5, 0.75, 1.0, 1.25, 1.5)]),
    Row("reduced_motion", "Reduced motion", _SWITCH, "No boiling lines, shakes or pulses"),
    Row("child_lock", "Child lock", _SWITCH, "Stays in Bruce until the padlock is held for 3 seconds"),
)


def _picture_rows(desktop: tuple[int, int]) -> tuple[Row, ...]:
    sizes = [size for size in _SIZES if not all(desktop) or (size[0] <= desktop[0] and size[1] <= desktop[1])]
    return (
        Row("fullscreen", "Full screen", _SWITCH, "F11 switches too"),
        Row("window_size", "Window size", [(None, "Automatic"), *((size, "{} × {}".format(*size)) for size in sizes)]),
        Row("ui_scale", "Menu size", [(scale, f"{scale:.0%}") for scale in (0.85, 1.0, 1.15, 1.3, 1.5)]),
        Row("frame_cap", "Frame cap", [*((fps, f"{fps} a second") for fps in (30, 60, 120, 144)), (0, "None")]),
        Row("quality", "Quality", [(level, level.capitalize()) for level in ("low", "normal", "high")]),
    )


class SettingsMenu(Dialog):
    def __init__(
        self, stage: Stage, settings: Settings, apply: Callable[[str], object], on_close: Callable[[], object]
    ) -> None:
        super().__init__(stage.overlay, 940, 610, "Settings", tilt_degrees=-0.5, order=150, on_close=on_close)
        self._settings, self._apply = settings, apply
        pad = stage.controller.state
        self._pages: dict[str, Callable[[Canvas], object]] = {
            "Sound": partial(self._add_rows, _SOUND),
            "Picture": partial(self._add_rows, _picture_rows(stage.display.desktop_px)),
            "Play": partial(self._add_rows, _PLAY),
            "Controls": lambda page: ControlsPage(
                page, settings, pad.family if pad else "xbox", partial(apply, "keys")
            ),
            "Credits": draw_credits,
        }
        self._tabs = {
            name: Button(
                self.sheet,
                f"tab-{name.lower()}",
                (place - 2) * 172,
                -190,
                Face(158, 50, name, line=3, tilt_degrees=(1.2, -1.5)[place % 2]),
                partial(self._turn_to, name),
            )
            for place, name in enumerate(self._pages)
        }
        self.add_close_button()
        self._page = Canvas(self.sheet)
        self._turn_to("Sound")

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
            page.text(row.label, -404, y - 10 * bool(row.note), Style(30, weight=0.3), align=0)
            page.text(row.note, -404, y + 19, Style(20, "#6f6572"), align=0)
            value = Canvas(page)
            value.place(250, y)
            self._show(row, value)
            for step, icon, name in ((-1, "ui/back", "less"), (1, "ui/next", "more")):
                face = Face(58, 50, icon=icon, icon_scale=0.85, colour=CARD, line=3, tilt_degrees=2 * step)
                change = partial(self._step, row, step, value)
                Button(page, f"{row.setting}-{name}", 250 + 128 * step, y, face, change, sound="ui/toggle")

    def _step(self, row: Row, step: int, value: Canvas) -> None:
        values = [choice for choice, _ in row.choices]
        now = self._settings.get(row.setting)
        place = values.index(now) + step if now in values else 0
        place = place % 2 if row.choices is _SWITCH else min(max(place, 0), len(values) - 1)
        self._settings.set(row.setting, values[place])
        self._apply(row.setting)
        self._show(row, value)

    def _show(self, row: Row, value: Canvas) -> None:
        now = self._settings.get(row.setting)
        own = "{} × {}".format(*now) if isinstance(now, tuple) else str(now)
        value.clear()
        value.text(dict(row.choices).get(now, own), 0, 0, Style(27, DARK_GREEN, SHOUT, 0.4), fit=180)
