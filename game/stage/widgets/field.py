"""One line of typing."""

import bisect
from collections.abc import Callable

from game.stage.colours import INK, PURPLE, WHITE, faded
from game.stage.geometry import Rect
from game.stage.input.events import Key, Phase, Pointer, Typed
from game.stage.input.router import DOUBLE_CLICK_S
from game.stage.render.layer import Layer
from game.stage.text.layout import Style, text_width
from game.stage.widgets.button import Button, Face
from game.stage.widgets.keyboard import Keyboard
from game.stage.widgets.line_editor import LineEditor
from game.stage.widgets.widget import Widget

_STYLE = Style(26)
_BLINK_S = 1.1
_INSET_PX = 14
_MOST_LETTERS_SHOWN = 200


class TextField(Widget):
    """While it is `focused` it takes every key but Esc, so that typing an R does not restart a game."""

    def __init__(
        self,
        parent: Layer,
        name: str,
        area: Rect,
        *,
        value: str = "",
        prompt: str = "",
        longest: int = 30,
        on_enter: Callable[[], object] | None = None,
        keyboard: bool = True,
    ) -> None:
        super().__init__(parent, area, name=name)
        self.editor = LineEditor(value, longest)
        self.prompt, self.on_enter = prompt, on_enter
        self.focused = True
        self._time_s = 0.0
        """Since the caret last moved."""
        self._clicked_at: int | None = None
        self._by_word = False
        self._first_shown = 0
        self._room_px = area.width - 30
        self._has_keyboard = keyboard
        if keyboard:
            face = Face(46, area.height - 12, icon="ui/keyboard", line=2.5)
            Button(self, f"{name}-keyboard", area.right - 31, area.centre[1], face, self._open_keyboard)
            self._room_px -= 50

    @property
    def value(self) -> str:
        return self.editor.text

    @value.setter
    def value(self, text: str) -> None:
        self.editor = LineEditor(text, self.editor.longest)

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.cancelled:
            return
        editor, place = self.editor, self._place_at(self.from_page(pointer.x, pointer.y)[0])
        if pointer.phase is not Phase.PRESS:
            if not self._by_word:
                editor.select(editor.anchor, place)
            return
        self._focus()
        if self.context.pad_in_use and self._has_keyboard:
            self._by_word = True
            self._open_keyboard()
            return
        self._by_word = place == self._clicked_at and self._time_s < DOUBLE_CLICK_S
        self._clicked_at, self._time_s = place, 0.0
        editor.select(editor.anchor if "shift" in self.context.input.modifiers else place, place)
        if self._by_word:
            editor.select_word()

    def on_key(self, key: Key | Typed) -> bool:
        if not self.focused:
            return False
        before = self.value
        match key:
            case Typed(text):
                self.editor.insert(text)
            case Key(name) if name in ("escape", "f11", "alt-enter") or name.startswith(("wheel", "pad-")):
                return False
            case Key("enter", repeat=False) if self.on_enter:
                self.on_enter()
                return True
            case Key("tab" | "shift-tab" as name):
                fields = sorted(self._fields(), key=lambda field: field.area.top, reverse=name != "tab")
                fields[(fields.index(self) + 1) % len(fields)]._focus()
            case Key(name):
                self.editor.press(name)
        self._time_s, self._clicked_at = 0.0, None
        if self.editor.overflowed or self.value != before:
            self.context.mixer.play("ui/deny" if self.editor.overflowed else "ui/type")
        return True

    def animate(self, dt: float) -> None:
        self._time_s += dt
        editor = self.editor
        caret = self.focused and self._time_s % _BLINK_S < _BLINK_S * 0.6
        if not self.cleared_for(editor.text, editor.anchor, editor.caret, self.focused, caret):
            return
        area, (x, y) = self.area, self.area.centre
        self.card(x, y, area.width, area.height, WHITE, line=3, ink=PURPLE if self.focused else INK, lip=0, shadow=0)
        self._scroll_to_caret()
        shown = self._shown()
        start, end, at = (self._x_of(place, shown) for place in (*editor.selection, editor.caret))
        if self.focused and start < end:
            self.patch((start + end) / 2, y, end - start + 2, 32, faded(PURPLE, 0.3), radius=3)
        style = _STYLE if shown else Style(24, faded(INK, 0.45))
        self.text(shown or self.prompt, area.left + _INSET_PX, y, style, align=0, fit=self._room_px + 2)
        if caret:
            self.stroke([(at, y - 12), (at, y + 12)], 2, PURPLE, wobble=0)

    def _fields(self) -> list["TextField"]:
        return [field for field in (self.parent.children if self.parent else [self]) if isinstance(field, TextField)]

    def _focus(self) -> None:
        for field in self._fields():
            field.focused = field is self

    def _open_keyboard(self) -> None:
        def make_field(parent: Layer, area: Rect) -> TextField:
            twin = TextField(parent, "", area, keyboard=False)
            twin.editor = self.editor
            return twin

        self._focus()
        corners = (*self.to_page(*self.area[:2]), *self.to_page(*self.area[2:]))
        if not self.context.system_keyboard(self.context.in_window(Rect(*corners))):
            Keyboard(self.overlay, make_field)

    def _scroll_to_caret(self) -> None:
        """No further than it must, and never so far that there is room to spare at the end."""
        least = self._earliest_that_shows(self.editor.caret)
        most = min(self.editor.caret, self._earliest_that_shows(len(self.value)))
        self._first_shown = max(least, min(self._first_shown, most))

    def _earliest_that_shows(self, end: int) -> int:
        starts = range(max(0, end - _MOST_LETTERS_SHOWN), end + 1)
        return starts[bisect.bisect(starts, False, key=lambda start: _width(self.value[start:end]) <= self._room_px)]

    def _shown(self) -> str:
        rest = self.value[self._first_shown : self._first_shown + _MOST_LETTERS_SHOWN]
        return rest[: bisect.bisect(range(len(rest)), self._room_px, key=lambda last: _width(rest[: last + 1]))]

    def _x_of(self, place: int, shown: str) -> float:
        return self.area.left + _INSET_PX + _width(shown[: max(0, place - self._first_shown)])

    def _place_at(self, x: float) -> int:
        """The gap between letters that is nearest. Past either side it is one more, so that a drag scrolls."""
        shown, along = self._shown(), x - self.area.left - _INSET_PX
        gap = bisect.bisect(range(len(shown)), 2 * along, key=lambda at: _width(shown[:at]) + _width(shown[: at + 1]))
        beyond = (along > self._room_px + _INSET_PX) - (along < -_INSET_PX)
        return min(max(self._first_shown + gap + beyond, 0), len(self.value))


def _width(text: str) -> float:
    return text_width(text, _STYLE)
