"""A slider for a `// range` uniform, and a picker for a `// colour` one."""

import colorsys
import math
from collections.abc import Callable
from dataclasses import dataclass

from game.lab.handle import Handle
from game.stage.colours import CARD, INK, PURPLE, WHITE, YELLOW, darker, faded, lighter
from game.stage.easing import clamp, lerp
from game.stage.geometry import Rect
from game.stage.render.layer import Layer
from game.stage.shaders.library import Shaders
from game.stage.shaders.uniforms import Numbers, Uniform
from game.stage.text.layout import ROUND, Style
from game.stage.widgets.button import Button, Face

WIDTH_PX = 254
NAME = Style(19)
FIGURE = Style(15, faded(INK, 0.8), ROUND)
_CHANGED = Style(15, darker(PURPLE, 0.15), ROUND)
_SNAP_PX = 2.5
_SHADES = Rect(0, 6, WIDTH_PX - 42, 96)
_HUES = Rect(WIDTH_PX - 28, 6, WIDTH_PX, 96)
_STRIPS = 36

AskForValue = Callable[[str, str, bool, Callable[[Numbers], object]], object]
"""Given a name, the value as text and whether it is a colour, it hands on what the artist types."""


@dataclass(frozen=True)
class Setting:
    """One uniform's value in the running game."""

    shaders: Shaders
    uniform: Uniform
    one_game: bool
    """Whether a change is meant for the game in view alone."""
    ask: AskForValue

    @property
    def value(self) -> Numbers:
        return self.shaders.value_of(self.uniform)

    @property
    def scope(self) -> str:
        """A value or a file that is one game's already stays so."""
        scope, line = self.shaders.scope, self.uniform.line
        own_file = line.path.as_posix().endswith(f"/shaders/{scope}/{line.file}")
        return scope if self.one_game or own_file or self.shaders.values.holds(self.uniform, scope) else ""

    def reset(self) -> None:
        values = self.shaders.values.without(self.uniform, self.shaders.scope)
        self.shaders.set_values(values if self.one_game else values.without(self.uniform))

    def change(self, first: int, *parts: float) -> None:
        value = (*self.value[:first], *parts, *self.value[first + len(parts) :])
        if value != self.value:
            self.shaders.set_values(self.shaders.values.changed(self.uniform, value, self.scope))


class _Figure(Button):
    """A value in a box. A press asks for another to be typed."""

    def __init__(
        self, parent: Layer, name: str, x: float, y: float, on_press: Callable[[], object], width: float = 62
    ) -> None:
        super().__init__(parent, name, x, y, Face(width, 14), on_press)

    def paint(self) -> None:
        self.card(
            0, 0, self.face.width, 20, WHITE, radius=4, line=1.2, ink=faded(INK, 0.4), lip=0, shadow=0, wobble=0.2
        )
        self.text(self.face.label, 0, 0, self.face.style, fit=self.face.width - 6)


class Slider(Handle):
    """For one number of a uniform. A notch marks its initialiser, and catches the knob."""

    HEIGHT_PX = 40

    def __init__(self, parent: Layer, setting: Setting, part: int = 0) -> None:
        uniform = setting.uniform
        name = uniform.name + (f".{('rgba' if uniform.colour else 'xyzw')[part]}" if len(uniform.start) > 1 else "")
        super().__init__(parent, Rect(-12, 14, WIDTH_PX + 12, 42), name)
        self._setting, self._part, self._start = setting, part, uniform.start[part]
        self._low, self._high = uniform.limits or (0.0, 1.0)
        self._decimals = 0 if uniform.whole else max(0, 3 - math.ceil(math.log10(self._high - self._low)))
        self._figure = _Figure(self, f"{name}-value", WIDTH_PX - 28, 9, self._ask)

    def _ask(self) -> None:
        whole = self._setting.uniform.whole

        def take(numbers: Numbers) -> None:
            self._setting.change(self._part, float(round(numbers[0])) if whole else numbers[0])

        self._setting.ask(self.name, f"{self._setting.value[self._part]:.7g}", False, take)

    def drag_to(self, x: float, y: float) -> None:
        value = round(lerp(self._low, self._high, clamp(x / WIDTH_PX)), self._decimals)
        self._setting.change(self._part, self._start if abs(x - self._x_of(self._start)) < _SNAP_PX else float(value))

    def looks(self) -> object:
        return self._setting.value

    def paint(self) -> None:
        value, y = self._setting.value[self._part], 29
        x = self._x_of(value)
        self.patch(self._x_of(self._start), y, 2, 16, faded(INK, 0.55), radius=1)
        self.card(WIDTH_PX / 2, y, WIDTH_PX + 6, 8, WHITE, line=1.8, lip=0, shadow=0, wobble=0.4)
        self.patch(x / 2 - 1, y, x + 2, 5.5, lighter(PURPLE, 0.2), radius=3)
        self.knob(x, y, YELLOW)
        self.text(self.name, -2, 10, NAME, align=0, fit=WIDTH_PX - 70)
        self._figure.change(label=f"{value:.5g}", style=FIGURE if value == self._start else _CHANGED)

    def _x_of(self, value: float) -> float:
        return WIDTH_PX * clamp((value - self._low) / (self._high - self._low))


class ColourRow(Button):
    """The colour, and its numbers to copy into the shader. A press opens or shuts its picker."""

    HEIGHT_PX = 32

    def __init__(self, parent: Layer, setting: Setting, on_press: Callable[[], object]) -> None:
        face = Face(WIDTH_PX, self.HEIGHT_PX - 8)
        super().__init__(parent, setting.uniform.name, WIDTH_PX / 2, self.HEIGHT_PX / 2, face, on_press)
        self._setting = setting

    def animate(self, dt: float) -> None:
        colour = self._setting.value[:3]
        self.change(colour=_hex(colour), label=", ".join(f"{part:.2f}" for part in colour))
        super().animate(dt)

    def paint(self) -> None:
        edge, changed = WIDTH_PX / 2, self._setting.value != self._setting.uniform.start
        self.card(edge - 17, 0, 38, 22, self.face.colour, radius=6, line=2.2, lip=0, shadow=2)
        self.text(self.name, -edge - 2, -1, NAME, align=0, fit=100)
        self.text(self.face.label, edge - 44, 0, _CHANGED if changed else FIGURE, align=1, fit=106)


class Picker(Handle):
    """A square of shades beside a bar of hues, and under them the colour in hex."""

    HEIGHT_PX = 128

    def __init__(self, parent: Layer, setting: Setting) -> None:
        super().__init__(parent, Rect(-8, 0, WIDTH_PX + 8, _SHADES.bottom + 4), "picker")
        self._setting = setting
        self._hsv = (0.0, 0.0, 0.0)
        """Kept here, because a grey has no hue to read back."""
        self._on_hues: bool | None = None
        self._figure = _Figure(self, "picker-hex", 50, _SHADES.bottom + 17, self._ask, width=100)

    def _ask(self) -> None:
        setting = self._setting
        setting.ask(
            setting.uniform.name,
            _hex(setting.value[:3]),
            True,
            lambda parts: setting.change(0, *parts[: len(setting.value)]),
        )

    def drag_to(self, x: float, y: float) -> None:
        if self._on_hues is None:
            self._on_hues = x > _SHADES.right + 7
        hue, saturation, brightness = self._hsv
        down = clamp((y - _SHADES.top) / _SHADES.height)
        self._hsv = (down, saturation, brightness) if self._on_hues else (hue, clamp(x / _SHADES.width), 1 - down)
        self._setting.change(0, *self._rgb())

    def looks(self) -> object:
        if not self.held:
            self._on_hues = None
        if self._rgb() != self._setting.value[:3]:
            self._hsv = colorsys.rgb_to_hsv(*map(clamp, self._setting.value[:3]))
        return self._hsv

    def paint(self) -> None:
        hue, saturation, brightness = self._hsv
        self._figure.change(label=_hex(self._setting.value[:3]), style=FIGURE)
        for strip in range(_STRIPS):
            shades = _SHADES._replace(left=_SHADES.width * strip / _STRIPS, right=_SHADES.width * (strip + 1) / _STRIPS)
            self.fill(shades.corners, _hex(colorsys.hsv_to_rgb(hue, strip / (_STRIPS - 1), 1)), to="#000000")
        for sixth in range(6):
            top, bottom = (lerp(_HUES.top, _HUES.bottom, edge / 6) for edge in (sixth, sixth + 1))
            upper, lower = (_hex(colorsys.hsv_to_rgb(edge / 6, 1, 1)) for edge in (sixth, sixth + 1))
            self.fill(_HUES._replace(top=top, bottom=bottom).corners, upper, to=lower)
        for box in (_SHADES, _HUES):
            self.stroke(box.corners, 2.4, closed=True, wobble=0.4)
        x, y = _SHADES.width * saturation, lerp(_SHADES.bottom, _SHADES.top, brightness)
        self.knob(x, y, CARD)
        self.disc(x, y, 4.5, _hex(self._rgb()))
        self.card(_HUES.centre[0], lerp(_HUES.top, _HUES.bottom, hue), 36, 9, line=2.2, lip=0, shadow=0)

    def _rgb(self) -> Numbers:
        return tuple(round(part, 3) for part in colorsys.hsv_to_rgb(*self._hsv))


def _hex(colour: Numbers) -> str:
    return "#" + bytes(round(255 * clamp(part)) for part in colour).hex()
