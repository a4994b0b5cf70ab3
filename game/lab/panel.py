"""The clipboard at the lab's right: the effects in view with their costs, and the chosen one's controls."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.core.words import gettext
from game.lab.controls import FIGURE
from game.lab.costs import WHOLE
from game.lab.host import Host
from game.lab.inspector import Inspector
from game.stage.colours import BLUE, CARD, GREEN, INK, KRAFT, ORANGE, PALE_GREEN, PURPLE, RED, WHITE, faded, lighter
from game.stage.geometry import Rect
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import SHOUT, Style
from game.stage.widgets.button import Button, Face

PANEL_PX = 320
DESK = "#c98d52"
LABEL = Style(20, font=SHOUT, weight=0.25)
_TITLE = Style(34, (RED, ORANGE, GREEN, BLUE, PURPLE), SHOUT, 0.7, outline=2.2, drop=2, spacing=2, jumble=3)
_HEADING = Style(21, font=SHOUT, weight=0.4)
_LEFT, _RIGHT, _MIDDLE = 26, 296, 161
_CHIPS_TOP, _CHIP_PITCH_PX = 158, 31


class Panel(Canvas):
    def __init__(self, parent: Layer, lab: Host) -> None:
        super().__init__(parent)
        self._lab = lab
        self._laid_out_for: object = None
        self._total_ms = ""
        self._chips, self._total = Canvas(self), Canvas(self)
        self.inspector = Inspector(self, lab.stage.context.shaders, lab.ask_for_value)
        face = Face(272, 40, icon="ui/map", icon_scale=0.85, style=LABEL, line=3, tilt_degrees=-0.7)
        self._subject = Button(self, "subject", _MIDDLE, 92, face, lab.choose_subject)
        face = Face(130, 44, style=LABEL, icon_scale=0.75, line=3)
        reset = replace(face, label=gettext("Reset"), icon="ui/undo", tilt_degrees=-1)
        save = replace(face, label=gettext("Save"), icon="ui/tick", colour=PALE_GREEN, tilt_degrees=1.2)
        self._reset = Button(self, "reset", _MIDDLE - 71, 0, reset, self.inspector.reset)
        self._save = Button(self, "save", _MIDDLE + 71, 0, save, lab.save_values)
        copy = replace(face, width=272, label=gettext("Copy our shaders in"), icon="ui/folder", beckons=True)
        self._fill = Button(self, "fill", _MIDDLE, 0, copy, lab.fill_folder)
        self._scope = Button(self, "scope", _RIGHT - 52, 0, Face(104, 26, style=Style(17), line=2), self._toggle_scope)

    def _toggle_scope(self) -> None:
        self.inspector.one_game = not self.inspector.one_game

    def choose(self, effect: str) -> None:
        self.inspector.effect, self.inspector.scrolled_px = effect, 0.0

    def animate(self, dt: float) -> None:
        lab, costs = self._lab, self._lab.costs
        if costs.effects and self.inspector.effect not in costs.effects:
            self.choose(costs.effects[0])
        wanted = (lab.stage.context.window_area, tuple(costs.effects), self.inspector.effect, lab.can_fill)
        if wanted != self._laid_out_for:
            self._laid_out_for = wanted
            self._lay_out(lab.stage.context.window_area)
        self._subject.change(label=lab.timeline.subject.name)
        self._scope.visible = bool(lab.stage.context.shaders.scope)
        one_game = self.inspector.one_game = self.inspector.one_game and self._scope.visible
        scope = gettext("Here only") if one_game else gettext("Everywhere")
        self._scope.change(label=scope, colour=lighter(PURPLE, 0.6) if one_game else WHITE)
        self._save.change(beckons=lab.unsaved)
        for chip in self._chips.children:
            if isinstance(chip, _Chip):
                cost = gettext("baked") if chip.effect in costs.baked else _ms(costs.milliseconds.get(chip.effect))
                chip.change(label=cost, colour=lighter(PURPLE, 0.6) if chip.effect == self.inspector.effect else WHITE)
        if (total := _ms(costs.milliseconds.get(WHOLE))) != self._total_ms:
            self._total_ms = total
            self._total.clear()
            self._total.text(
                gettext("{milliseconds} ms a frame").format(milliseconds=total), _RIGHT, 138, FIGURE, align=1, fit=150
            )

    def _lay_out(self, window: Rect) -> None:
        height, effects = window.height, self._lab.costs.effects
        self.place(window.right - PANEL_PX, window.top)
        self.clear()
        self.fill(Rect(0, -2, PANEL_PX + 2, height + 2).corners, DESK)
        self.card(_MIDDLE + 3, height / 2 + 4, 300, height - 22, KRAFT, radius=7, line=3, lip=0, shadow=0)
        self.card(_MIDDLE - 1, height / 2, 300, height - 22, CARD, radius=7, line=3, lip=5, shadow=0)
        rule = _CHIPS_TOP + (len(effects) + 1) // 2 * _CHIP_PITCH_PX + 6
        self._fill.visible, self._fill.y = self._lab.can_fill, height - 104
        self._reset.y = self._save.y = height - 50
        foot = height - (136 if self._fill.visible else 82)
        self.stroke([(0, 0), (0, self._lab.stage.context.bounds.height)], 3.5, wobble=0)
        for y in (rule, foot):
            self.stroke([(_LEFT, y), (_RIGHT, y)], 1.6, faded(INK, 0.4), dash=(5, 6))
        self.sprite("ui/tape", PANEL_PX - 26, 22, angle=0.7)
        self.text(gettext("Shader lab"), _MIDDLE, 42, _TITLE, fit=240)
        self.text(gettext("Effects"), _LEFT, 136, _HEADING, align=0, fit=110)
        self.text(f"{self.inspector.effect}.frag", _LEFT, rule + 19, _HEADING, align=0, fit=_RIGHT - _LEFT - 112)
        self._scope.y = rule + 20
        self.inspector.place(_LEFT + 2, rule + 36)
        self.inspector.height = max(40.0, foot - rule - 40)
        if [chip.effect for chip in self._chips.children if isinstance(chip, _Chip)] != effects:
            for chip in self._chips.children[:]:
                chip.remove()
            for place, effect in enumerate(effects):
                x, y = _MIDDLE + 70 * (place % 2 * 2 - 1), _CHIPS_TOP + 12 + place // 2 * _CHIP_PITCH_PX
                _Chip(self._chips, effect, x, y, partial(self.choose, effect))


class _Chip(Button):
    def __init__(self, parent: Layer, effect: str, x: float, y: float, on_press: Callable[[], object]) -> None:
        super().__init__(parent, f"effect-{effect}", x, y, Face(132, 24), on_press)
        self.effect = effect

    def paint(self) -> None:
        self.card(0, 0, 132, 25, self.face.colour, radius=7, line=2, lip=2.5, shadow=0, wobble=0.5)
        self.text(self.effect, -58, -2, Style(19), align=0, fit=72)
        self.text(self.face.label, 58, -1, FIGURE, align=1, fit=40)


def _ms(milliseconds: float | None) -> str:
    return "…" if milliseconds is None else f"{milliseconds:.{2 if milliseconds < 1 else 1}f}"
