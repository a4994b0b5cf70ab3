"""One mod on the Mods page: its picture, name and state, and the buttons that act on it."""

import functools
import math
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from PIL import ImageOps

from game.core.errors import FileError
from game.core.mods.library import Mod
from game.core.words import N_, gettext
from game.stage.assets.sprites import Sprite
from game.stage.assets.textures import open_picture
from game.stage.colours import CARD, CREAM, GREEN, KRAFT, ORANGE, RED, WHITE, YELLOW, darker, faded, lighter
from game.stage.easing import approach
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import SHOUT, Style
from game.stage.widgets.button import Button, Face

PITCH_PX = 84
_PICTURE_PX = (112, 63)
_TEXT_LEFT, _TEXT_PX = -272, 350
SHIPPED_NAMES = (N_("Blueprint"), N_("Chalkboard"), N_("Watercolour"))
"""As our own mods' manifests have them, so that they are translated."""
_NAME, _ASIDE = Style(29, weight=0.3), Style(20, "#6f6572")


@dataclass(frozen=True)
class RowState:
    mod: Mod
    on: bool
    warnings: tuple[str, ...]
    hidden_by: str
    first: bool
    last: bool


@dataclass(frozen=True)
class RowActions:
    switch: Callable[[], object]
    move: Callable[[int], object]
    edit: Callable[[], object]
    explain: Callable[[], object]
    publish: Callable[[], object] | None


class ModRow(Canvas):
    def __init__(self, parent: Layer, state: RowState, actions: RowActions, *, was_on: bool) -> None:
        super().__init__(parent)
        mod, name = state.mod, f"mod-{state.mod.place.stem}"
        self.stroke([(-410, PITCH_PX / 2), (410, PITCH_PX / 2)], 1.3, faded("#9cc2e0", 0.9))
        self._draw_picture(mod)
        taken_px = 52 * bool(actions.publish)
        title = gettext(mod.manifest.name) if mod.source.ours else mod.manifest.name
        self.text(title, _TEXT_LEFT, -13, _NAME, align=0, fit=_TEXT_PX - taken_px)
        aside, style = _aside(state)
        self.text(aside, _TEXT_LEFT, 18, style, align=0, fit=_TEXT_PX - taken_px)
        if mod.problem or state.warnings:
            colour = lighter(RED, 0.3) if mod.problem else YELLOW
            face = Face(42, 42, "!", colour=colour, style=Style(28, font=SHOUT, weight=0.8), round=True, line=3)
            Button(self, f"{name}-warnings", 108 - taken_px, 0, face, actions.explain)
        if actions.publish:
            face = Face(46, 42, icon="ui/letter", icon_scale=0.8, line=3, tilt_degrees=2)
            Button(self, f"{name}-publish", 110, 0, face, actions.publish)
        for x, step, word, stuck in ((164, -1, "up", state.first), (214, 1, "down", state.last)):
            face = Face(42, 42, line=3, tilt_degrees=2 * step, enabled=not stuck)
            _Arrow(self, f"{name}-{word}", x, face, functools.partial(actions.move, step), step)
        face = Face(50, 46, line=3, colour=CREAM, tilt_degrees=-2, enabled=mod.root is not None)
        draw_flask(Canvas(Button(self, f"{name}-lab", 276, 0, face, actions.edit)))
        _Switch(self, f"{name}-switch", 364, actions.switch, on=state.on, was_on=was_on)

    def _draw_picture(self, mod: Mod) -> None:
        x, (width, height) = -348, _PICTURE_PX
        angle = 0.03 * (-1) ** len(mod.id)
        path = mod.manifest.picture_in(mod.root) if mod.root else None
        picture = _thumbnail(path, path.stat().st_mtime_ns) if path else None
        self.card(
            x, 0, width + 8, height + 8, WHITE if picture else KRAFT, radius=3, line=2.5, lip=0, shadow=3, angle=angle
        )
        self.sprite(picture or "ui/folder", x, 0, angle=angle, scale=1 if picture else 1.3)


def draw_flask(canvas: Canvas, y: float = -2) -> None:
    """The lab's icon."""
    canvas.place(0, y)
    glass = [(-4, -13), (4, -13), (4, -4), (12, 10), (10, 13), (-10, 13), (-12, 10), (-4, -4)]
    canvas.fill(glass, WHITE)
    canvas.fill([(-7.5, 2), (7.5, 2), *glass[3:7]], ORANGE)
    canvas.stroke(glass, 2.3, closed=True, wobble=0.2)
    canvas.stroke([(-6.5, -13), (6.5, -13)], 2.6, wobble=0)
    canvas.disc(-2, 8, 1.8, CARD)


def _aside(state: RowState) -> tuple[str, Style]:
    author = state.mod.manifest.author
    if state.mod.problem:
        return gettext("It cannot be used."), Style(20, darker(RED))
    if state.hidden_by:
        return gettext("Partly hidden by {name}").format(name=state.hidden_by), Style(20, darker(ORANGE, 0.35))
    return gettext("by {author}").format(author=author) if author else "", _ASIDE


@functools.lru_cache(maxsize=16)
def _thumbnail(path: Path, saved_at: int) -> Sprite | None:
    try:
        picture = open_picture(path).convert("RGBA")
    except FileError:
        return None
    return Sprite.of(ImageOps.fit(picture, (3 * _PICTURE_PX[0], 3 * _PICTURE_PX[1])), *_PICTURE_PX)


class _Arrow(Button):
    def __init__(
        self, parent: Layer, name: str, x: float, face: Face, on_press: Callable[[], object], step: int
    ) -> None:
        super().__init__(parent, name, x, 0, face, on_press, sound="ui/toggle")
        self._step = step

    def paint(self) -> None:
        self.paint_paper()
        tint = faded(WHITE, 1 if self.face.enabled else 0.3)
        self.sprite("ui/next", 0, -2, angle=self._step * math.pi / 2, scale=0.7, tint=tint)


class _Switch(Button):
    _THROW_PX = 19

    def __init__(
        self, parent: Layer, name: str, x: float, on_press: Callable[[], object], *, on: bool, was_on: bool
    ) -> None:
        face = Face(88, 46, colour=GREEN if on else CREAM, round=True, line=3)
        super().__init__(parent, name, x, 0, face, on_press, sound="ui/toggle")
        self.on, self._thrown = on, float(was_on)
        self._knob = Canvas(self)
        self._knob.disc(0, -1, 17, CARD, line=3)
        self._knob.sprite("ui/tick" if on else "ui/cross", 0, -1, scale=0.6)

    def animate(self, dt: float) -> None:
        super().animate(dt)
        self._thrown = approach(self._thrown, self.on, 22, dt)
        self._knob.place(round(self._THROW_PX * (2 * self._thrown - 1), 1), 0)
