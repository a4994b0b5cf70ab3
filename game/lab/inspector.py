"""The chosen effect's controls, made from its uniforms' comments, in a list that scrolls."""

from functools import partial

from game.core.words import N_, gettext
from game.lab.controls import FIGURE, NAME, WIDTH_PX, AskForValue, ColourRow, Picker, Setting, Slider
from game.lab.handle import Handle
from game.stage.assets.sprites import Sprite
from game.stage.colours import INK, KRAFT, faded
from game.stage.easing import clamp
from game.stage.geometry import Rect
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.shaders.library import Shaders, Version
from game.stage.shaders.uniforms import Uniform
from game.stage.text.layout import Style, wrapped

_HINT = Style(19, faded(INK, 0.7))
_NO_CONTROLS = N_(
    "Nothing to adjust yet. End a uniform's line with\n// range 0 1 for a slider,\n// colour for a picker, or\n"
    "// picture NAME.png to load one."
)
_PICTURE_ROW_PX = 44


class Inspector(Canvas):
    def __init__(self, parent: Layer, shaders: Shaders, ask: AskForValue) -> None:
        super().__init__(parent)
        self._shaders, self._ask = shaders, ask
        self.one_game = False
        """Whether changes are for the game in view alone."""
        self.effect = ""
        self.height = self.content_px = self.scrolled_px = 0.0
        self._picking = ""
        self._built_for: object = None
        self._list = Canvas(self)
        self._bar = _ScrollBar(self)

    def versions(self) -> list[Version]:
        return [p.version for p in self._shaders.programs.values() if p.fragment == f"{self.effect}.frag"]

    def uniforms(self) -> list[Uniform]:
        found = {uniform.name: uniform for version in self.versions() for uniform in version.build.uniforms}
        return [uniform for uniform in found.values() if uniform.adjustable or uniform.picture]

    def reset(self) -> None:
        for uniform in self.uniforms():
            self._setting(uniform).reset()

    def scroll_to(self, px: float) -> None:
        self.scrolled_px = clamp(px, 0, max(0.0, self.content_px - self.height))

    def animate(self, dt: float) -> None:
        if (wanted := (self.effect, self.versions(), self._picking, self.height, self.one_game)) != self._built_for:
            self._built_for = wanted
            self._build()
            self.clip(Rect(-20, 0, WIDTH_PX + 34, self.height))
        self.scroll_to(self.scrolled_px)
        self._list.place(0, -self.scrolled_px)
        self._bar.visible = self.content_px > self.height

    def _build(self) -> None:
        self._list.remove()
        self._list, self.content_px = Canvas(self, order=-1), 2.0
        for uniform in self.uniforms():
            setting = self._setting(uniform)
            parts = range(len(uniform.start))
            if uniform.picture:
                self._show_picture(self._row(_PICTURE_ROW_PX), uniform)
            elif uniform.colour:
                parts = parts[3:]
                ColourRow(self._row(ColourRow.HEIGHT_PX), setting, partial(self._pick, uniform.name))
                if self._picking == uniform.name:
                    Picker(self._row(Picker.HEIGHT_PX), setting)
                    self.scrolled_px = max(self.scrolled_px, self.content_px - self.height)
            for part in parts:
                Slider(self._row(Slider.HEIGHT_PX), setting, part)
        if not self._list.children:
            self._list.text(wrapped(gettext(_NO_CONTROLS), _HINT, WIDTH_PX), 0, 66, _HINT, align=0)

    def _setting(self, uniform: Uniform) -> Setting:
        return Setting(self._shaders, uniform, self.one_game, self._ask)

    def _row(self, height: float) -> Canvas:
        row = Canvas(self._list)
        row.place(0, self.content_px)
        self.content_px += height
        return row

    def _pick(self, name: str) -> None:
        self._picking = "" if self._picking == name else name

    def _show_picture(self, row: Canvas, sampler: Uniform) -> None:
        texture = next(
            version.pictures[sampler.name] for version in self.versions() if sampler.name in version.pictures
        )
        x, y = WIDTH_PX - 17, _PICTURE_ROW_PX / 2
        row.card(x, y, 38, 38, radius=2, line=2.2, lip=0, shadow=2)
        row.sprite(Sprite(texture, (-17, -17, 17, 17), (0, 0, 1, 1)), x, y)
        row.text(sampler.name, -2, y - 1, NAME, align=0, fit=100)
        row.text(sampler.picture, WIDTH_PX - 44, y, FIGURE, align=1, fit=106)


class _ScrollBar(Handle):
    _X = WIDTH_PX + 15

    def __init__(self, inspector: Inspector) -> None:
        super().__init__(inspector, Rect(0, 0, 0, 0), "scroll")
        self._inspector = inspector

    def drag_to(self, x: float, y: float) -> None:
        shown = self._inspector
        shown.scroll_to(y / shown.height * shown.content_px - shown.height / 2)

    def looks(self) -> object:
        return self._inspector.height, self._inspector.content_px, self._inspector.scrolled_px

    def paint(self) -> None:
        shown = self._inspector
        self.area = Rect(self._X - 4, 0, self._X + 12, shown.height)
        share = (shown.height - 4) / shown.content_px
        self.patch(self._X, shown.height / 2, 2, shown.height - 4, faded(INK, 0.25), radius=1)
        y = 2 + (shown.scrolled_px + shown.height / 2) * share
        self.card(self._X, y, 8, shown.height * share, KRAFT, line=1.8, lip=0, shadow=0, wobble=0.3)
